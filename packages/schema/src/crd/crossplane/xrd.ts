// Derives the CRDs that Crossplane would install for a CompositeResourceDefinition (XRD).
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { Path } from '@crdkit/runtime/internal'
import { isObject } from '@crdkit/runtime/internal'
import type { CrdDerivation } from '../derivation.ts'
import { toObjectList, toObjectOrEmpty } from '../summary.ts'
import {
  type CompositeVariant,
  getStandardPrinterColumns,
  getStandardSpecFields,
  getStandardStatusFields,
} from './standard-fields.ts'

const GROUP = 'apiextensions.crossplane.io'

/** The name becomes the value of a label. */
const MAX_NAME_LENGTH = 63

/**
 * The keywords that Crossplane keeps at the root, `status` and `spec`. It also keeps the properties of the last two.
 */
const KEPT_AT_ROOT = ['description', 'x-kubernetes-validations']
const KEPT_IN_STATUS = [...KEPT_AT_ROOT, 'required', 'oneOf']
const KEPT_IN_SPEC = [...KEPT_IN_STATUS, 'x-kubernetes-preserve-unknown-fields']

export const XRD_DERIVATION: CrdDerivation = {
  group: GROUP,
  kind: 'CompositeResourceDefinition',
  deriveCrds: deriveCrdsFromXrd,
  toSourcePath: (path, crdIndex) => (crdIndex > 0 ? toClaimPath(path) : path),
}

/** Returns the CRD of the composite resource, and that of its claim if `xrd` offers one. */
function deriveCrdsFromXrd(xrd: JsonObject): JsonObject[] {
  const { scope, claimNames } = toObjectOrEmpty(xrd.spec)
  const variant = scope ?? (xrd.apiVersion === `${GROUP}/v1` ? 'LegacyCluster' : 'Namespaced')
  return [deriveCrd(xrd, variant as CompositeVariant), ...(claimNames ? [deriveCrd(xrd, 'Claim')] : [])]
}

function toClaimPath(path: Path): Path {
  return path[0] === 'spec' && path[1] === 'names' ? ['spec', 'claimNames', ...path.slice(2)] : path
}

function deriveCrd(xrd: JsonObject, variant: CompositeVariant): JsonObject {
  const spec = toObjectOrEmpty(xrd.spec)
  const isClaim = variant === 'Claim'
  const names = toObjectOrEmpty(isClaim ? spec.claimNames : spec.names)
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      ...pickKeys(toObjectOrEmpty(spec.metadata), ['annotations']),
      ...(isClaim ? { name: `${names.plural}.${spec.group}` } : pickKeys(toObjectOrEmpty(xrd.metadata), ['name'])),
    },
    spec: {
      ...pickKeys(spec, ['group', 'conversion']),
      scope: isClaim ? 'Namespaced' : variant === 'LegacyCluster' ? 'Cluster' : variant,
      names: { ...names, categories: appendItems(names.categories, [isClaim ? 'claim' : 'composite']) },
      versions: toObjectList(spec.versions).map((version) => deriveVersion(version, variant, spec)),
    },
  }
}

function deriveVersion(version: JsonObject, variant: CompositeVariant, xrd: JsonObject): JsonObject {
  const rawSchema = toObjectOrEmpty(version.schema).openAPIV3Schema
  return {
    ...pickKeys(version, ['name', 'served', 'deprecated', 'deprecationWarning']),
    storage: version.referenceable ?? false,
    subresources: { status: {}, ...pickKeys(toObjectOrEmpty(version.subresources), ['scale']) },
    additionalPrinterColumns: appendItems(version.additionalPrinterColumns, getStandardPrinterColumns(variant)),
    schema: { openAPIV3Schema: isObject(rawSchema) ? deriveSchema(rawSchema, variant, xrd) : (rawSchema ?? null) },
  }
}

function deriveSchema(root: JsonObject, variant: CompositeVariant, xrd: JsonObject): JsonObject {
  const { metadata, spec, status } = toObjectOrEmpty(root.properties)
  const { maxLength } = toObjectOrEmpty(toObjectOrEmpty(toObjectOrEmpty(metadata).properties).name)
  const name = {
    type: 'string',
    maxLength: Math.min(typeof maxLength === 'number' ? maxLength : Infinity, MAX_NAME_LENGTH),
  }
  return {
    ...pickKeys(root, KEPT_AT_ROOT),
    type: 'object',
    required: ['spec'],
    properties: {
      apiVersion: { type: 'string' },
      kind: { type: 'string' },
      metadata: { type: 'object', properties: { name } },
      spec: addStandardFields(toObjectOrEmpty(spec), KEPT_IN_SPEC, getStandardSpecFields(variant, xrd)),
      status: addStandardFields(toObjectOrEmpty(status), KEPT_IN_STATUS, getStandardStatusFields(variant)),
    },
  }
}

/** Returns `schema` with only `keptKeywords`, and with `fields` added. They replace properties of the same name. */
function addStandardFields(schema: JsonObject, keptKeywords: readonly string[], fields: JsonObject): JsonObject {
  const own = schema.properties ?? {}
  return { ...pickKeys(schema, keptKeywords), type: 'object', properties: isObject(own) ? { ...own, ...fields } : own }
}

function pickKeys(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)))
}

function appendItems(list: JsonValue | undefined, items: JsonValue[]): JsonValue {
  return Array.isArray(list) ? [...list, ...items] : (list ?? items)
}
