// Applies small schema-guided mutations to valid objects. Most make the object invalid, and many do not.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { SchemaNode } from '@crdkit/runtime/internal'
import type { RandomSource } from '../support/arbitraries/random.ts'
import { EDGE_NUMBERS, EDGE_QUANTITIES, EDGE_STRINGS, EDGE_TIMES, STRING_EDITS } from './edge-values.ts'
import { type Seed, seeds } from './seeds.ts'

/** A mutated copy of an object, and descriptions of its mutations. */
export interface Mutant {
  readonly object: JsonObject
  readonly changes: string[]
}

/** A field or item to mutate. `value` is undefined if a struct lacks a field of its schema. */
interface MutationTarget {
  readonly parent: any
  readonly key: string | number
  readonly path: string
  readonly node: SchemaNode
  readonly value: JsonValue | undefined
}

/** The server or the URL determines these fields, so they are not mutated. */
const EXCLUDED_PATHS = /^\.(apiVersion|kind|metadata\.(?!name$|generateName|labels|annotations|finalizers|owner).*)$/

function listTargets(node: SchemaNode, parent: JsonValue | undefined, parentPath = ''): MutationTarget[] {
  if (typeof parent !== 'object' || parent === null) return []
  const keys = Array.isArray(parent) ? [...parent.keys()] : Object.keys(node.properties ?? parent)
  return keys.flatMap((key) => {
    const childNode = node.properties?.[key] ?? node.items ?? node.additionalProperties
    const path = `${parentPath}.${key}`
    if (typeof childNode !== 'object' || EXCLUDED_PATHS.test(path)) return []
    const value = (parent as any)[key]
    return [{ parent, key, path, node: childNode, value }, ...listTargets(childNode, value, path)]
  })
}

/** Returns a target's last field name with its type, so that `ports` of one kind can be tried in another. */
function getFieldSignature({ path, node }: MutationTarget): string {
  return `${/[^.]*(?=[.\d]*$)/.exec(path)?.[0]} ${node.type} ${Object.keys(node.properties ?? {})}`
}

const targetsBySignature = Map.groupBy(
  seeds.flatMap(({ schema, object }) => listTargets(schema, object)).filter(({ value }) => value !== undefined),
  getFieldSignature,
)

/** Returns a random value of the JSON type of `node`. */
function generateValue(random: RandomSource, node: SchemaNode, depth = 0): JsonValue {
  if (node.enum && random.pickBoolean(0.8)) return random.pick(node.enum)
  if (node.format === 'quantity') return random.pick(EDGE_QUANTITIES)
  if (node.format?.endsWith('time')) return random.pick(EDGE_TIMES)
  if (node.type === 'boolean') return random.pickBoolean(0.5)
  if (node.type === 'integer' || (node.intOrString && random.pickBoolean(0.5))) return random.pick(EDGE_NUMBERS)
  if (node.items) return [generateValue(random, node.items, depth)]
  if (typeof node.additionalProperties === 'object') {
    return { [generateValue(random, {}) as string]: generateValue(random, node.additionalProperties, depth) }
  }
  if (node.type !== 'object') return random.pickBoolean(0.25) ? 'other' : random.pick(EDGE_STRINGS)
  const fields = Object.entries(depth < 3 ? (node.properties ?? {}) : {})
  const chosen = fields.filter(([key]) => random.pickBoolean(node.required?.includes(key) ? 0.9 : 0.2))
  return Object.fromEntries(chosen.map(([key, field]) => [key, generateValue(random, field, depth + 1)]))
}

/** Returns a value that some seed has in a field of the same name and type, or else a random one. */
function pickSeedValue(random: RandomSource, target: MutationTarget): JsonValue {
  const candidates = targetsBySignature.get(getFieldSignature(target))
  return candidates ? structuredClone(random.pick(candidates).value as JsonValue) : generateValue(random, target.node)
}

/** Returns a new value for a `target` that has one, or undefined to remove it. */
function generateReplacement(
  random: RandomSource,
  target: MutationTarget,
  filled: MutationTarget[],
): JsonValue | undefined {
  const { value, node } = target
  const percentile = random.pickInteger(1, 100)
  if (percentile <= 15) return undefined
  if (percentile <= 17) return null
  if (percentile <= 20) return random.pick<JsonValue>(['text', 7, true, [], ['text'], { unknown: 1 }])
  if (percentile <= 27) return Array.isArray(value) ? [] : { object: {}, string: '', number: 0 }[typeof value as string]
  if (percentile <= 42) return pickSeedValue(random, target)
  if (percentile <= 52) {
    const sameType = filled.filter(
      (other) => other.node.type === node.type && other.node.properties === node.properties,
    )
    return structuredClone(random.pick(sameType).value)
  }
  if (Array.isArray(value)) return mutateList(random, target, value)
  if (typeof value === 'object' && value !== null) return mutateObject(random, node, value)
  if (typeof value === 'string' && percentile <= 67) return random.pick(STRING_EDITS)(value)
  if (typeof value === 'number' && percentile <= 62) return random.pick([value + 1, value - 1, -value, String(value)])
  return generateValue(random, node)
}

function mutateList(random: RandomSource, target: MutationTarget, list: JsonValue[]): JsonValue {
  const percentile = random.pickInteger(1, 10)
  if (percentile <= 4) return [...list, structuredClone(random.pick(list)) ?? null]
  if (percentile === 5) return list.toReversed()
  return list.concat(percentile <= 8 ? pickSeedValue(random, target) : generateValue(random, target.node))
}

/** Adds an unknown field to a struct or regenerates it. Adds a key to a map or renames one. */
function mutateObject(random: RandomSource, node: SchemaNode, object: JsonObject): JsonValue {
  const [entry, ...others] = random.pickSubset(Object.entries(object), 100, 100)
  if (node.properties || !entry)
    return random.pickBoolean(0.2) ? { ...object, unknown: 1 } : generateValue(random, node)
  const key = random.pickBoolean(0.5) ? random.pick(STRING_EDITS)(entry[0]) : random.pick(EDGE_STRINGS)
  return { ...(random.pickBoolean(0.5) ? object : Object.fromEntries(others)), [key]: entry[1] }
}

/** Applies one mutation to `object` in place, and returns its description. */
function applyMutation(random: RandomSource, schema: SchemaNode, object: JsonObject): string {
  const targets = listTargets(schema, object)
  const filled = targets.filter(({ value }) => value !== undefined)
  const empty = targets.filter(({ value }) => value === undefined)
  const target = random.pick(filled.length > 0 && (empty.length === 0 || random.pickBoolean(0.75)) ? filled : empty)
  const generateNewValue = (): JsonValue =>
    random.pickBoolean(0.6) ? pickSeedValue(random, target) : generateValue(random, target.node)
  const value = target.value === undefined ? generateNewValue() : generateReplacement(random, target, filled)
  if (value !== undefined) target.parent[target.key] = value
  else if (Array.isArray(target.parent)) target.parent.splice(target.key as number, 1)
  else delete target.parent[target.key]
  return `${target.path.slice(1)} ${value === undefined ? 'removed' : `= ${JSON.stringify(value).slice(0, 240)}`}`
}

/** Returns a copy of `base`, a seed or its stored form, with one mutation or sometimes two. */
export function generateMutant(random: RandomSource, { schema }: Seed, base: JsonObject): Mutant {
  const object = structuredClone(base)
  const count = random.pickBoolean(0.2) ? 2 : 1
  return { object, changes: Array.from({ length: count }, () => applyMutation(random, schema, object)) }
}
