// Builds the probe objects that show how the server decodes a kind. They must be decodable, but need not be valid.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { getReferencedTypeName, type OpenApiSchema, type OpenApiTypes } from './served.ts'

/** The category of a value's Go type, which determines the values that a probe can send. */
export type GoType =
  | { readonly category: 'struct'; readonly type: string; readonly fields: Readonly<Record<string, OpenApiSchema>> }
  | { readonly category: 'list' | 'map'; readonly element: OpenApiSchema }
  | Scalar
  | { readonly category: 'opaque' }

interface Scalar {
  readonly category: 'scalar'
  /** A time has no zero that could be sent. */
  readonly zero: JsonValue | undefined
  readonly samples: readonly JsonValue[]
  readonly isEnum?: true
}

/** By the last segment of the type name. */
const SPECIAL_SCALARS: Readonly<Record<string, GoType>> = {
  Quantity: { category: 'scalar', zero: '0', samples: ['1', '2'] },
  IntOrString: { category: 'scalar', zero: 0, samples: [1, 'a'] },
  Time: { category: 'scalar', zero: undefined, samples: ['2025-01-01T00:00:00Z'] },
  MicroTime: { category: 'scalar', zero: undefined, samples: ['2025-01-01T00:00:00.000000Z'] },
}

/** Greater than the depth of any non-recursive type. */
const MAX_DEPTH = 12
/** No enum that a default depends on is longer. */
const MAX_ENUM_MEMBERS = 4
const RANDOM_PROBE_COUNT = 64

export function getGoType(schema: OpenApiSchema, types: OpenApiTypes): GoType {
  const type = getReferencedTypeName(schema)
  if (type) {
    const target = types.get(type) ?? {}
    if (target.properties) return { category: 'struct', type, fields: target.properties }
    return SPECIAL_SCALARS[type.split('.').at(-1) ?? ''] ?? { category: 'opaque' }
  }
  if (schema.items) return { category: 'list', element: schema.items }
  if (schema.additionalProperties) return { category: 'map', element: schema.additionalProperties }
  if (schema.type === 'boolean') return { category: 'scalar', zero: false, samples: [true] }
  if (schema.type !== 'string') return { category: 'scalar', zero: 0, samples: [1, 2] }
  if (schema.enum) return { category: 'scalar', zero: '', samples: schema.enum, isEnum: true }
  return { category: 'scalar', zero: '', samples: schema.format === 'byte' ? ['YQ=='] : ['a', 'b:1'] }
}

/** The strategy that builds one probe. */
interface ProbePlan {
  /** Returns true to set a field that contains structs, in a struct at `depth`. */
  shouldDescend(depth: number): boolean
  /** Returns the value for `scalar`, or undefined to omit it. */
  fill(scalar: Scalar): JsonValue | undefined
}

/**
 * Returns deterministic probe objects for `type`. Most are truncated at each depth in turn, so that every struct is
 * both absent and present with each choice of scalars. Random ones reveal defaults that depend on one other field.
 */
export function createProbes(type: string, types: OpenApiTypes): JsonObject[] {
  const fills: ProbePlan['fill'][] = [() => undefined, ({ zero }) => zero]
  for (let index = 0; index < MAX_ENUM_MEMBERS; index++) {
    const getSample = ({ samples }: Scalar): JsonValue | undefined => samples[index % samples.length]
    fills.push(getSample, (scalar) => (scalar.isEnum ? getSample(scalar) : undefined))
  }
  const plans: ProbePlan[] = []
  for (let end = 0; end < MAX_DEPTH; end++)
    for (const fill of fills) plans.push({ shouldDescend: (depth) => depth < end, fill })

  const random = createRandomGenerator()
  const randomPlan: ProbePlan = {
    shouldDescend: () => random() < 0.85,
    fill: (scalar) => fills[Math.floor(random() * fills.length)]?.(scalar),
  }
  plans.push(...new Array<ProbePlan>(RANDOM_PROBE_COUNT).fill(randomPlan))
  const texts = plans.map((plan) => JSON.stringify(createProbeValue({ $ref: type }, types, plan, [])))
  return [...new Set(texts)].map((text) => JSON.parse(text))
}

/**
 * Builds a value for `schema`, or returns undefined to omit the field. `ancestors` are the types of the enclosing
 * structs.
 */
function createProbeValue(
  schema: OpenApiSchema,
  types: OpenApiTypes,
  plan: ProbePlan,
  ancestors: readonly string[],
): JsonValue | undefined {
  const goType = getGoType(schema, types)
  switch (goType.category) {
    case 'opaque':
      return undefined
    case 'scalar':
      return plan.fill(goType)
    case 'struct': {
      if (ancestors.includes(goType.type) || (ancestors.length > 0 && !plan.shouldDescend(ancestors.length - 1)))
        return undefined
      const fieldAncestors = [...ancestors, goType.type]
      const fields = Object.entries(goType.fields).map(([name, field]) => [
        name,
        createProbeValue(field, types, plan, fieldAncestors),
      ])
      return Object.fromEntries(fields)
    }
    default: {
      const element = createProbeValue(goType.element, types, plan, ancestors)
      return element === undefined ? undefined : goType.category === 'list' ? [element] : { a: element }
    }
  }
}

/** The Park-Miller generator. */
function createRandomGenerator(): () => number {
  let state = 1
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}
