// Converts the schema nodes of generated code back to the keywords of a CRD.
import type { KindDescriptor, SchemaNode } from '@crdkit/runtime/internal'
import { formatApiVersion, NUMBER_KEYWORDS, SIZE_KEYWORDS } from '@crdkit/runtime/internal'
import { isObjectMeta } from '../built-in/built-in-type.ts'
import { QUANTITY_PATTERN } from '../model/quantity-pattern.ts'
import { ANY_OBJECT, INT_OR_STRING, type JsonSchema, mergeKeys } from './json-schema.ts'

export const QUANTITY: JsonSchema = { ...INT_OR_STRING, pattern: QUANTITY_PATTERN }

const STRING_MAP: JsonSchema = { type: 'object', additionalProperties: { type: 'string' } }

/** The part of `ObjectMeta` that a template sets. The server prunes the undeclared fields of nested metadata. */
export const TEMPLATE_METADATA: JsonSchema = {
  type: 'object',
  properties: {
    annotations: STRING_MAP,
    finalizers: { type: 'array', items: { type: 'string' }, 'x-kubernetes-list-type': 'atomic' },
    labels: STRING_MAP,
    name: { type: 'string' },
    namespace: { type: 'string' },
  },
}

const COPIED_KEYWORDS = ['type', 'format', 'nullable', 'enum', ...NUMBER_KEYWORDS, ...SIZE_KEYWORDS] as const

/** Returns the schema of a whole object of a kind, as a field of another. */
export function convertKind(descriptor: KindDescriptor): JsonSchema {
  const schema = descriptor.builtIn ? convertBuiltInNode(descriptor.schema) : convertCustomNode(descriptor.schema)
  return addResourceFields(schema, formatApiVersion(descriptor), descriptor.kind)
}

/** Returns `schema` with the required fields `apiVersion`, `kind` and `metadata`. */
export function addResourceFields(schema: JsonSchema, apiVersion: string, kind: string): JsonSchema {
  const fields = {
    apiVersion: { type: 'string', enum: [apiVersion] },
    kind: { type: 'string', enum: [kind] },
    metadata: TEMPLATE_METADATA,
  }
  const required = [...new Set([...Object.keys(fields), ...(schema.required ?? [])])]
  return { ...schema, required, properties: { ...schema.properties, ...fields } }
}

/**
 * Converts a node of a built-in kind. It loses its defaults, which depend on the kind that the value ends up in: a
 * pod's `restartPolicy: Always` is invalid in a Job. `ancestors` are the fields of the structs that enclose it.
 */
export function convertBuiltInNode(node: SchemaNode, ancestors: readonly object[] = []): JsonSchema {
  const { properties, format, items, listMapKeys } = node
  if (isObjectMeta(node)) return TEMPLATE_METADATA
  if (properties && ancestors.includes(properties)) return ANY_OBJECT
  if (node.intOrString) return format === 'quantity' ? QUANTITY : INT_OR_STRING
  const schema = convertNode(node, (child) =>
    convertBuiltInNode(child, properties ? [...ancestors, properties] : ancestors),
  )
  const required = node.required?.filter((name) => properties?.[name]?.default === undefined).sort()
  return mergeKeys(schema, {
    format: format === 'micro-time' ? 'date-time' : format,
    // The server then drops a null, as it does for a built-in kind.
    nullable: undefined,
    required: required?.length ? required : undefined,
    items: items && listMapKeys ? addKeyDefaults(schema.items as JsonSchema, items, listMapKeys) : schema.items,
  })
}

/** The server rejects a CRD in which a key of a list is neither required nor defaulted. */
function addKeyDefaults(item: JsonSchema, itemNode: SchemaNode, keys: readonly string[]): JsonSchema {
  const keyFields = keys
    .filter((key) => !item.required?.includes(key))
    .map((key) => {
      const { default: value, type } = itemNode.properties?.[key] ?? {}
      return [
        key,
        mergeKeys(item.properties?.[key] ?? {}, {
          default: value ?? (type === 'string' ? '' : 0),
        }),
      ]
    })
  return { ...item, properties: { ...item.properties, ...Object.fromEntries(keyFields) } }
}

function convertCustomNode(node: SchemaNode): JsonSchema {
  return mergeKeys(convertNode(node, convertCustomNode), {
    default: node.default,
    pattern: node.pattern?.source,
    allOf: node.allOf?.map(convertCustomNode),
    anyOf: node.anyOf?.map(convertCustomNode),
    oneOf: node.oneOf?.map(convertCustomNode),
    not: node.not && convertCustomNode(node.not),
    'x-kubernetes-validations': node.rules?.map((rule) => mergeKeys(rule, { patterns: undefined })),
  })
}

/** Converts the keywords that built-in and custom nodes have in common. */
function convertNode(node: SchemaNode, convertChild: (child: SchemaNode) => JsonSchema): JsonSchema {
  const { type, properties, additionalProperties, items } = node
  return mergeKeys(Object.fromEntries(COPIED_KEYWORDS.map((keyword) => [keyword, node[keyword]])), {
    required: node.required,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, convertChild(field)])),
    additionalProperties:
      typeof additionalProperties === 'object' ? convertChild(additionalProperties) : additionalProperties,
    items: items && convertChild(items),
    'x-kubernetes-int-or-string': node.intOrString,
    'x-kubernetes-preserve-unknown-fields': node.preserveUnknownFields,
    'x-kubernetes-embedded-resource': node.embeddedResource,
    'x-kubernetes-list-type': type === 'array' ? (node.listType ?? 'atomic') : undefined,
    'x-kubernetes-list-map-keys': node.listMapKeys,
    'x-kubernetes-map-type': node.mapType,
  })
}
