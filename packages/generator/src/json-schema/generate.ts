import type { JsonObject } from '@crdkit/runtime'
import { formatApiVersion, OBJECT_META, type SchemaNode, stringifyJson } from '@crdkit/runtime/internal'
import { getEffectiveRootSchema } from '@crdkit/schema/internal/analysis'
import type { CrdModel, CrdVersion, Schema } from '@crdkit/schema/internal/model'
import { EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import type { OutputFile } from '../output-file.ts'
import { translateBuiltIn } from './built-in.ts'
import { translateSlot } from './translate.ts'

/** The latest draft that ajv's default class, yaml-language-server and kubeconform all support. */
const DRAFT = 'http://json-schema.org/draft-07/schema#'

/**
 * Returns one self-contained JSON Schema file per kind and served version, at a path that kubeconform's templates can
 * express.
 */
export function generateJsonSchemas(crds: readonly CrdModel[]): OutputFile[] {
  return crds.flatMap((crd) =>
    crd.versions
      .filter(({ served }) => served)
      .map((version) => ({
        // kubeconform uses the text before the slash of `apiVersion` as the group, which is `v1` for the core group.
        path: `${crd.group || version.name}/${crd.names.kind.toLowerCase()}_${version.name}.json`,
        text: `${stringifyJson(createJsonSchema(crd, version), 2)}\n`,
      })),
  )
}

/** Returns a JSON Schema that accepts every manifest that the server accepts, and rejects as many others as it can. */
export function createJsonSchema(crd: CrdModel, version: CrdVersion): JsonObject {
  const identity = { apiVersion: formatApiVersion({ group: crd.group, version: version.name }), kind: crd.names.kind }
  if (version.builtIn) return { $schema: DRAFT, title: crd.names.kind, ...translateBuiltIn(version.schema, identity) }
  const root = getEffectiveRootSchema(version.schema)
  const properties = new Map(root.properties).set('metadata', createMetadataSchema(root))
  for (const [key, value] of Object.entries(identity)) {
    const { description } = properties.get(key) ?? EMPTY_SCHEMA
    properties.set(key, { ...EMPTY_SCHEMA, type: 'string', description, checks: { enum: [value] } })
  }
  const json = translateSlot({ schema: { ...root, properties }, position: 'root' })
  const fields = json.properties as JsonObject | undefined
  // The server ignores a manifest's status if it is a subresource. Editors can still describe its fields.
  if (version.subresources.status && fields?.status) fields.status = { anyOf: [fields.status, {}] }
  return { $schema: DRAFT, title: crd.names.kind, ...json }
}

/** Returns the schema of `ObjectMeta`, with the constraints that `root` declares for `name` and `generateName`. */
function createMetadataSchema(root: Schema): Schema {
  const metadata = convertNodeToSchema(OBJECT_META)
  const declared = root.properties.get('metadata')?.properties
  const names = ['name', 'generateName'].map((key) => [key, declared?.get(key) ?? EMPTY_SCHEMA] as const)
  return {
    ...metadata,
    properties: new Map([...metadata.properties, ...names]),
    checks: { anyOf: names.map(([key]) => ({ ...EMPTY_SCHEMA, checks: { required: [key] } })) },
  }
}

function convertNodeToSchema({
  type,
  properties = {},
  additionalProperties,
  items,
  preserveUnknownFields,
}: SchemaNode): Schema {
  return {
    ...EMPTY_SCHEMA,
    type,
    properties: new Map(Object.entries(properties).map(([key, property]) => [key, convertNodeToSchema(property)])),
    additionalProperties:
      typeof additionalProperties === 'object' ? convertNodeToSchema(additionalProperties) : undefined,
    items: items && convertNodeToSchema(items),
    extensions: preserveUnknownFields ? { preserveUnknownFields } : {},
  }
}
