// Random whole objects, and random edits of them.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import type { CrdDocument, OpenApiSchema } from './crd.ts'
import { generateMetadata } from './metadata.ts'
import type { RandomSource } from './random.ts'
import { generateFields, generateValue } from './values.ts'

/** Returns an object for a create request. */
export function generateObject(random: RandomSource, { spec }: CrdDocument, errorRate: number): JsonObject {
  const [{ name: version, schema }] = spec.versions
  const name = random.pickBoolean(errorRate) ? random.pick(['Fresh', 'far-too-long', '']) : 'fresh'
  return {
    ...generateFields(random, schema.openAPIV3Schema, errorRate),
    apiVersion: `${spec.group}/${version}`,
    kind: random.pickBoolean(errorRate / 3) ? 'Gadget' : spec.names.kind,
    metadata: { name, ...generateMetadata(random, errorRate) },
  }
}

/** Returns an object for an update of `old`. */
export function generateUpdate(
  random: RandomSource,
  { spec }: CrdDocument,
  old: JsonObject,
  errorRate: number,
): JsonObject {
  const edited = editFields(random, spec.versions[0].schema.openAPIV3Schema, old, errorRate)
  const metadata = { ...(old.metadata as JsonObject), ...generateMetadata(random, errorRate) }
  return structuredClone({ ...edited, apiVersion: old.apiVersion!, kind: old.kind!, metadata })
}

function editValue(random: RandomSource, schema: OpenApiSchema, value: JsonValue, errorRate: number): JsonValue {
  if (random.pickBoolean(0.3)) return value
  if (random.pickBoolean(0.15)) return generateValue(random, schema, errorRate)
  if (isObject(value)) return editFields(random, schema, value, errorRate)
  if (!Array.isArray(value) || !schema.items) return value
  const items = value.map((item) => editValue(random, schema.items!, item, errorRate))
  if (random.pickBoolean(0.2)) items.push(generateValue(random, schema.items, errorRate))
  if (random.pickBoolean(0.1)) items.shift()
  return random.pickBoolean(0.3) ? items.reverse() : items
}

function editFields(random: RandomSource, schema: OpenApiSchema, object: JsonObject, errorRate: number): JsonObject {
  const kept = Object.entries(object).filter(() => !random.pickBoolean(0.05))
  const edited = kept.map(([key, value]): [string, JsonValue] => {
    const child = getOwn(schema.properties, key) ?? schema.additionalProperties
    return [key, typeof child === 'object' ? editValue(random, child, value, errorRate) : value]
  })
  return {
    ...(random.pickBoolean(0.15) ? generateFields(random, schema, errorRate) : {}),
    ...Object.fromEntries(edited),
  }
}
