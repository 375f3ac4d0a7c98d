// Random value-validation keywords, which do not change a schema's structure.
import type { OpenApiSchema } from './crd.ts'
import type { RandomSource } from './random.ts'
import { BOUNDS, FACTORS, FORMATS, PATTERNS } from './sample-values.ts'
import { generateValue } from './values.ts'

/** Returns bounds, a pattern or a format that suit the type of `schema`, each with the probability `rate`. */
export function generateConstraints(random: RandomSource, schema: OpenApiSchema, rate = 0.12): OpenApiSchema {
  const { type } = schema
  const constraints: OpenApiSchema = {}
  const setRandomly = <Key extends keyof OpenApiSchema>(key: Key, options: readonly OpenApiSchema[Key][]): void => {
    if (random.pickBoolean(rate)) constraints[key] = random.pick(options)
  }
  if (type === 'string' || type === undefined) {
    setRandomly('minLength', [1, 2])
    setRandomly('maxLength', [3, 2, 40])
    setRandomly('pattern', PATTERNS)
    setRandomly('format', Object.keys(FORMATS))
  }
  if (type === 'integer' || type === 'number' || type === undefined) {
    setRandomly('minimum', BOUNDS)
    setRandomly(
      'maximum',
      BOUNDS.map((bound) => bound + 3),
    )
    setRandomly('multipleOf', FACTORS)
    if (constraints.minimum !== undefined) setRandomly('exclusiveMinimum', [true])
    if (constraints.maximum !== undefined) setRandomly('exclusiveMaximum', [true])
    if (type) setRandomly('format', ['int32', 'int64', 'double', 'byte'])
  }
  if (type === 'array') {
    setRandomly('minItems', [1, 2])
    setRandomly('maxItems', [3, 2, 1])
  }
  if (type === 'object') {
    setRandomly('minProperties', [1, 2])
    setRandomly('maxProperties', [4, 3, 1])
  }
  return constraints
}

/**
 * Returns one or two of `anyOf`, `oneOf`, `allOf` and `not`, whose branches constrain the fields and items of `schema`.
 */
export function generateCombinators(random: RandomSource, schema: OpenApiSchema): OpenApiSchema {
  const combinators: OpenApiSchema = {}
  for (const name of random.pickSubset(
    ['anyOf', 'oneOf', 'allOf', 'not'] as const,
    1,
    random.pickBoolean(0.2) ? 2 : 1,
  )) {
    if (name === 'not') combinators.not = generateBranch(random, schema)
    else combinators[name] = random.generateArray(1, 3, () => generateBranch(random, schema))
  }
  return combinators
}

function generateBranch(random: RandomSource, schema: OpenApiSchema): OpenApiSchema {
  const branch = generateConstraints(random, schema, 0.25)
  // The server allows no field named `metadata` in a branch.
  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => name !== 'metadata')
  if (fields.length > 0 && random.pickBoolean(0.5))
    branch.required = random.pickSubset(fields, 1, 2).map(([name]) => name)
  if (fields.length > 0 && random.pickBoolean(0.5)) {
    branch.properties = Object.fromEntries(
      random.pickSubset(fields, 1, 2).map(([name, field]) => [name, generateBranch(random, field)]),
    )
  }
  if (schema.items && random.pickBoolean(0.5)) branch.items = generateBranch(random, schema.items)
  // A failed enum shows the value, and the root's holds metadata that the server generates.
  const isRoot = schema.properties?.status !== undefined
  if (!isRoot && random.pickBoolean(0.15))
    branch.enum = random.generateArray(1, 3, () => generateValue(random, schema, 0))
  return random.pickBoolean(0.1) ? { ...branch, ...generateCombinators(random, schema) } : branch
}
