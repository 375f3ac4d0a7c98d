// Translates a built-in kind to JSON Schema. The server does not enforce the `required` and `enum` of its OpenAPI, so
// this checks only what decoding checks: field names and types. Structs become definitions, because some are recursive.
import type { JsonObject } from '@crdkit/runtime'
import type { Schema } from '@crdkit/schema/internal/model'
import { collectTypeDefinitions } from '@crdkit/schema/internal/model'

/** Returns the JSON Schema of the whole object. `identity` holds its `apiVersion` and `kind`. */
export function translateBuiltIn(root: Schema, identity: Readonly<Record<string, string>>): JsonObject {
  const { properties, ...rest } = translateStruct(root)
  const identityProperties = Object.entries(identity).map(([key, value]) => [key, { type: 'string', enum: [value] }])
  const definitions = [...collectTypeDefinitions(root.properties.values())].map(({ id, schema }) => [
    id,
    translateStruct(schema),
  ])
  return {
    ...rest,
    type: 'object',
    required: Object.keys(identity),
    properties: { ...(properties as JsonObject), ...Object.fromEntries(identityProperties) },
    definitions: Object.fromEntries(definitions),
  }
}

function translateStruct({ description, properties }: Schema): JsonObject {
  return {
    ...(description && { description }),
    type: ['object', 'null'],
    properties: Object.fromEntries([...properties].map(([name, field]) => [name, translateField(field)])),
    additionalProperties: false,
  }
}

function translateField(schema: Schema): JsonObject {
  const { description, default: defaultValue, checks } = schema
  const annotations = {
    ...(description && { description }),
    ...(defaultValue !== undefined && { default: defaultValue }),
    // Editors suggest `examples`, and validators do not enforce them.
    ...(checks.enum && { examples: [...checks.enum] }),
  }
  const value = translateValue(schema)
  // Draft 7 ignores the sibling keywords of `$ref`.
  return value.$ref && Object.keys(annotations).length > 0
    ? { ...annotations, allOf: [value] }
    : { ...annotations, ...value }
}

/** Returns the type keywords of a value. Every type allows null, as Go's decoder does. */
function translateValue({
  type,
  definition,
  items,
  additionalProperties: values,
  checks,
  extensions,
}: Schema): JsonObject {
  if (definition)
    return { $ref: `#/definitions/${encodeURIComponent(definition.id.replaceAll('~', '~0').replaceAll('/', '~1'))}` }
  if (extensions.intOrString) {
    return { anyOf: [{ type: ['string', 'null'] }, { type: checks.format === 'quantity' ? 'number' : 'integer' }] }
  }
  if (type === undefined) return {}
  // Go also decodes bytes from an array of numbers.
  if (checks.format === 'byte') return { anyOf: [{ type: ['string', 'null'] }, { type: 'array' }] }
  const isEmptyStruct = type === 'object' && values === undefined && !extensions.preserveUnknownFields
  return {
    type: [type, 'null'],
    ...(items && { items: translateValue(items) }),
    ...(typeof values === 'object' && { additionalProperties: translateValue(values) }),
    ...(isEmptyStruct && { additionalProperties: false }),
  }
}
