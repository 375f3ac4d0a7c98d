// Random values with the structure of a schema. They satisfy its bounds often, but not always.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { OpenApiSchema } from './crd.ts'
import { generateMetadata } from './metadata.ts'
import type { RandomSource } from './random.ts'
import { FLOATS, FORMATS, INTEGERS, MAP_KEYS, STRINGS } from './sample-values.ts'

/** `errorRate` is the probability that each value is null, of another type, missing or unknown. */
export function generateValue(random: RandomSource, schema: OpenApiSchema, errorRate: number): JsonValue {
  if (random.pickBoolean(schema.nullable ? 0.15 : errorRate)) return null
  if (random.pickBoolean(errorRate)) return generateJson(random)
  if (schema.enum && !random.pickBoolean(3 * errorRate)) return structuredClone(random.pick(schema.enum))
  if (schema['x-kubernetes-int-or-string'])
    return random.pickBoolean(0.5) ? generateNumber(random, schema) : generateString(random, schema)
  switch (schema.type) {
    case 'string':
      return generateString(random, schema)
    case 'integer':
    case 'number':
      return generateNumber(random, schema)
    case 'boolean':
      return !random.pickBoolean(0.3)
    case 'array':
      return random.generateArray(schema.minItems ?? 0, 3, () => generateValue(random, schema.items!, errorRate))
    case 'object':
      return generateFields(random, schema, errorRate)
    default:
      return generateJson(random)
  }
}

/** Returns the fields of an object of `schema`. */
export function generateFields(random: RandomSource, schema: OpenApiSchema, errorRate: number): JsonObject {
  const { properties = {}, required = [], additionalProperties: others } = schema
  const entries: [string, JsonValue][] = []
  for (const [name, field] of Object.entries(properties)) {
    const isOmitted = random.pickBoolean(required.includes(name) ? errorRate : 0.3)
    if (!isOmitted) entries.push([name, generateValue(random, field, errorRate)])
  }
  if (others || random.pickBoolean(schema['x-kubernetes-preserve-unknown-fields'] ? 0.5 : 2 * errorRate)) {
    for (const key of random.pickSubset(MAP_KEYS, 0, 3).filter((name) => !Object.hasOwn(properties, name))) {
      entries.push([key, typeof others === 'object' ? generateValue(random, others, errorRate) : generateJson(random)])
    }
  }
  if (schema['x-kubernetes-embedded-resource']) {
    const corruptRandomly = (valid: string): JsonValue =>
      random.pickBoolean(errorRate) ? random.pick(['', 'a/b/c', null, 1]) : valid
    if (!random.pickBoolean(errorRate))
      entries.push(['apiVersion', corruptRandomly('v1')], ['kind', corruptRandomly('Pod')])
    if (random.pickBoolean(0.5))
      entries.push(['metadata', { name: random.pick(['p', 'p', 'long', '']), ...generateMetadata(random, errorRate) }])
  }
  return Object.fromEntries(entries)
}

function generateJson(random: RandomSource, depth = 2): JsonValue {
  if (depth === 0 || !random.pickBoolean(0.4))
    return random.pick([random.pick(STRINGS), random.pick(INTEGERS), random.pick(FLOATS), true, null])
  if (random.pickBoolean(0.4)) return random.generateArray(0, 2, () => generateJson(random, depth - 1))
  return Object.fromEntries(random.pickSubset(MAP_KEYS, 0, 2).map((key) => [key, generateJson(random, depth - 1)]))
}

function generateString(random: RandomSource, { format }: OpenApiSchema): string {
  const examples = FORMATS[format ?? '']
  return random.pick(examples ?? (random.pickBoolean(0.3) ? STRINGS : STRINGS.slice(0, 3)))
}

function generateNumber(
  random: RandomSource,
  { type, minimum = -Infinity, maximum = Infinity }: OpenApiSchema,
): number {
  const numbers = type === 'number' || random.pickBoolean(0.03) ? [...FLOATS, ...INTEGERS] : INTEGERS
  const inRange = numbers.filter((number) => number >= minimum && number <= maximum)
  return random.pick(inRange.length > 0 && !random.pickBoolean(0.15) ? inRange : numbers)
}
