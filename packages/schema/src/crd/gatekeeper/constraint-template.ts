// Derives the CRD that Gatekeeper would install for a ConstraintTemplate.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject, type Path } from '@crdkit/runtime/internal'
import type { CrdDerivation } from '../derivation.ts'
import { readCrdNames, toObjectOrEmpty } from '../summary.ts'
import { CONSTRAINT_PRINTER_COLUMNS, CONSTRAINT_SPEC_FIELDS } from './constraint-fields.ts'

const CONSTRAINT_GROUP = 'constraints.gatekeeper.sh'
const PRESERVE_UNKNOWN_FIELDS = { 'x-kubernetes-preserve-unknown-fields': true }
const CRD_SPEC_PATH = ['spec', 'crd', 'spec']

export const TEMPLATE_DERIVATION: CrdDerivation = {
  group: 'templates.gatekeeper.sh',
  kind: 'ConstraintTemplate',
  deriveCrds: (template) => [deriveCrd(template)],
  toSourcePath(path): Path {
    const index = path.indexOf('parameters')
    if (index >= 0) return [...CRD_SPEC_PATH, 'validation', 'openAPIV3Schema', ...path.slice(index + 1)]
    return [...CRD_SPEC_PATH, 'names', path[2] === 'shortNames' ? 'shortNames' : 'kind']
  },
}

function deriveCrd(template: JsonObject): JsonObject {
  const { names, validation } = toObjectOrEmpty(toObjectOrEmpty(toObjectOrEmpty(template.spec).crd).spec)
  const { kind, shortNames } = readCrdNames(names)
  const plural = kind.toLowerCase()
  const parameters = deriveParametersSchema(template, toObjectOrEmpty(validation))
  const openAPIV3Schema = {
    type: 'object',
    properties: {
      metadata: { type: 'object', properties: { name: { type: 'string', maxLength: 63 } } },
      spec: { type: 'object', properties: { ...CONSTRAINT_SPEC_FIELDS, ...(parameters && { parameters }) } },
      status: PRESERVE_UNKNOWN_FIELDS,
    },
  }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${CONSTRAINT_GROUP}` },
    spec: {
      group: CONSTRAINT_GROUP,
      scope: 'Cluster',
      names: { kind, plural, shortNames: [...shortNames], categories: ['constraint', 'constraints'] },
      versions: ['v1beta1', 'v1alpha1'].map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        subresources: { status: {} },
        additionalPrinterColumns: CONSTRAINT_PRINTER_COLUMNS,
        schema: { openAPIV3Schema },
      })),
    },
  }
}

/** Returns the schema of `spec.parameters`, if the kind has that field. Before `v1`, `legacySchema` defaults to true. */
function deriveParametersSchema({ apiVersion }: JsonObject, validation: JsonObject): JsonValue | undefined {
  const isLegacy = validation.legacySchema ?? !`${apiVersion}`.endsWith('/v1')
  return isLegacy ? allowUnknownFields(validation.openAPIV3Schema ?? {}) : (validation.openAPIV3Schema ?? undefined)
}

/** Returns a copy of a legacy `schema` in which every object and every untyped value preserves unknown fields. */
function allowUnknownFields(schema: JsonValue): JsonValue {
  if (!isObject(schema)) return schema
  const { type, properties, additionalProperties } = schema
  const items = schema.items ?? (type === 'array' ? {} : undefined)
  const convertProperty = ([name, property]: [string, JsonValue]): [string, JsonValue] => [
    name,
    allowUnknownFields(property),
  ]
  return {
    ...schema,
    ...((!type || type === 'object') && PRESERVE_UNKNOWN_FIELDS),
    ...(isObject(properties) && { properties: Object.fromEntries(Object.entries(properties).map(convertProperty)) }),
    ...(items && { items: allowUnknownFields(items) }),
    ...(additionalProperties && { additionalProperties: allowUnknownFields(additionalProperties) }),
  }
}
