// Generates concrete values from a `PartialValue`. They are candidates, and are not guaranteed to be valid.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject, omitKey, stringifyJson } from '@crdkit/runtime/internal'
import {
  getAdditionalFieldsSchema,
  getFieldSchema,
  getItemSchema,
  isUndeclared,
  probeValue,
} from '@crdkit/schema/internal/analysis'
import { countIssues, type ExampleSearch } from '@crdkit/schema/internal/example'
import { EMPTY_SCHEMA, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'
import type { PartialValue } from '../findings/violation.ts'
import { hasManyRules } from '../proof/related-rules.ts'
import { solveAllRules } from '../proof/valid-partial-values.ts'
import { sliceSchema } from './slice-schema.ts'

/** Size limits of an example, below etcd's 1.5 MiB. A finding that needs a larger one has none. */
const MAX_TEXT_LENGTH = 1_400_000
const MAX_FIELDS = 20_000
const MAX_VALUES_PER_PARTIAL = 3
const MAX_PATTERN_MATCHES = 20

export function isValidValue(schema: Schema, value: JsonValue, stored?: JsonValue): boolean {
  // The parent's schema determines whether null is valid.
  if (value === null) return true
  const result = probeValue(sliceSchema(schema, [value, stored ?? null]), value, stored)
  return result.ok && !result.isPruned
}

export function* generateMatchingValues(
  partial: PartialValue,
  schema: Schema,
  search: ExampleSearch,
): Generator<JsonValue> {
  if (partial.value !== undefined) yield partial.value
  else if (schema.checks.enum)
    yield* generateValidValues(narrowSchema(schema, partial.checks), MAX_VALUES_PER_PARTIAL, search)
  else if (schema.type === 'object') yield* generateObjectsForAllRules(partial, schema, search)
  else if (schema.type === 'array') yield* generateMatchingLists(partial, schema, search)
  else yield* generateMatchingScalars(partial, schema, search)
}

/** Returns the first valid value that matches `partial`, or else any valid value of `schema`. */
function findMatchingValue(partial: PartialValue, schema: Schema, search: ExampleSearch): JsonValue | undefined {
  for (const value of generateMatchingValues(partial, schema, search)) {
    if (isValidValue(schema, value)) return value
    const [repaired] = isObject(value)
      ? search.searchObjects(value, schema, (candidate) => countIssues(schema, candidate))
      : []
    if (repaired) return repaired
  }
  return search.takeValues(schema, 1)[0]
}

/** A proof omits most rules of a node that has many. If they reject `partial`, it gets the fields that they need. */
function* generateObjectsForAllRules(
  partial: PartialValue,
  schema: Schema,
  search: ExampleSearch,
): Generator<JsonObject> {
  const baseObject = hasManyRules(schema) ? getBaseObject(schema, search) : undefined
  for (const object of generateMatchingObjects(partial, schema, search)) {
    if (!baseObject || isValidValue(schema, object)) yield object
    else yield* generateMatchingObjects(partial, schema, search, baseObject)
  }
}

const baseObjects = new WeakMap<Schema, JsonObject | undefined>()

/** Returns an object that satisfies all rules of `schema`, or undefined if its required fields do. */
function getBaseObject(schema: Schema, search: ExampleSearch): JsonObject | undefined {
  return baseObjects.getOrInsertComputed(schema, () => {
    const smallest = search.addRequiredFields(schema)
    if (smallest && isValidValue(schema, smallest)) return undefined
    return generateMatchingObjects(solveAllRules(schema) ?? {}, schema, search).next().value ?? undefined
  })
}

function* generateMatchingObjects(
  { fields = new Map(), decidedKeys, elements = [], checks }: PartialValue,
  schema: Schema,
  search: ExampleSearch,
  baseObject: JsonObject = {},
): Generator<JsonObject> {
  const entries = new Map<string, JsonValue>()
  const addField = (key: string, partial: PartialValue): void => {
    const field = getFieldSchema(schema, key)
    const value = field && !entries.has(key) ? findMatchingValue(partial, field, search) : undefined
    if (value !== undefined) entries.set(key, value)
  }
  for (const [key, partial] of fields) addField(key, partial)
  for (const [index, partial] of elements.entries()) addField(createMapKey(index), partial)
  const inherited = [...(decidedKeys ?? [])].reduce(
    (object, key) => (entries.has(key) || !Object.hasOwn(object, key) ? object : (omitKey(object, key) as JsonObject)),
    baseObject,
  )
  const start = search.addRequiredFields(schema, { ...inherited, ...Object.fromEntries(entries) })
  if (!start) return
  const minProperties = Math.min(MAX_FIELDS, Math.max(checks?.minProperties ?? 0, schema.checks.minProperties ?? 0))
  if (minProperties === 0) return yield start

  for (const [key, value] of Object.entries(start)) entries.set(key, value)
  const extraKeys = Array.from({ length: getAdditionalFieldsSchema(schema) ? minProperties : 0 }, (_, index) =>
    createMapKey(index),
  )
  for (const key of [...schema.properties.keys(), ...extraKeys]) if (entries.size < minProperties) addField(key, {})
  yield Object.fromEntries(entries)
}

export function createMapKey(index: number): string {
  return `key${index || ''}`
}

function* generateMatchingLists(
  { elements = [], checks }: PartialValue,
  schema: Schema,
  search: ExampleSearch,
): Generator<JsonValue[]> {
  const items = elements
    .map((partial) => findMatchingValue(partial, getItemSchema(schema), search))
    .filter((item) => item !== undefined)
  // Two elements of a partial value may represent the same item.
  const subsets = items.length > 1 ? [...items.map((item) => [item]), items.slice(0, 2)] : []
  for (const initialItems of [items, ...subsets]) {
    yield* generatePaddedLists(initialItems, schema, search, checks?.minItems)
  }
}

/** Yields `initialItems` padded to the minimum length: with copies of one item, then with distinct items. */
export function* generatePaddedLists(
  initialItems: JsonValue[],
  schema: Schema,
  search: ExampleSearch,
  minItems = 0,
): Generator<JsonValue[]> {
  const missingCount = Math.max(minItems, schema.checks.minItems ?? 0) - initialItems.length
  if (missingCount <= 0) return yield initialItems
  const item = getItemSchema(schema)
  const [first] = search.takeValues(item, 1)
  if (first === undefined || missingCount * (stringifyJson(first).length + 1) > MAX_TEXT_LENGTH) return
  yield [...initialItems, ...new Array<JsonValue>(missingCount).fill(first)]
  const keys = schema.extensions.listMapKeys ?? []
  yield [
    ...initialItems,
    ...Array.from({ length: missingCount }, (_, index) => deriveDistinctValue(first, index + 1, keys)),
  ]
  yield [...initialItems, ...search.takeValues(item, initialItems.length + missingCount).slice(initialItems.length)]
}

/** Returns `value` varied by `number`. In an object it varies the first of `keys`, or every field if there are none. */
function deriveDistinctValue(value: JsonValue, number: number, keys: readonly string[]): JsonValue {
  if (typeof value === 'string') return `${value}${number}`
  if (typeof value === 'number') return value + number
  if (typeof value === 'bigint') return value + BigInt(value > 0n ? -number : number)
  if (!isObject(value)) return value
  const isVaried = (key: string): boolean =>
    keys.length === 0 || key === keys.find((candidate) => Object.hasOwn(value, candidate))
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, isVaried(key) ? deriveDistinctValue(field, number, []) : field]),
  )
}

function* generateMatchingScalars(
  { checks }: PartialValue,
  schema: Schema,
  search: ExampleSearch,
): Generator<JsonValue> {
  const length = checks?.minLength ?? 0
  // Padding a valid string is much faster than searching a pattern for a long match.
  for (const short of length > 1 && length <= MAX_TEXT_LENGTH ? search.takeValues(schema, 1) : []) {
    if (typeof short !== 'string' || short === '' || short.length >= length) continue
    const padded = [short.padEnd(length, short.at(-1)), short.padStart(length, short.at(0))]
    // Server quirk: the numbers of some formats, such as `ipv4`, may have leading zeros.
    yield* [...padded, short.padStart(length, '0')].filter((text) => isValidValue(schema, text))
  }
  // Strings of different lengths take different branches of a pattern.
  const count = checks?.pattern ? MAX_PATTERN_MATCHES : MAX_VALUES_PER_PARTIAL
  yield* generateValidValues(narrowSchema(schema, checks), count, search)
  // The prover does not relate all patterns, so those of one partial value may contradict each other.
  if (checks?.pattern && checks.allOf)
    yield* generateValidValues(narrowSchema(schema, { ...checks, allOf: [] }), count, search)
}

/** Yields the results of `search.takeValues` lazily. */
export function* generateValidValues(schema: Schema, maxCount: number, search: ExampleSearch): Generator<JsonValue> {
  for (let index = 0; index < maxCount; index++) {
    const value = search.takeValues(schema, index + 1)[index]
    if (value === undefined) return
    yield value
  }
}

/** Returns `schema` with `checks` added. Where both set a keyword, `checks` guides generation and both validate. */
function narrowSchema(schema: Schema, checks: ValueChecks = {}): Schema {
  if (Object.keys(checks).length === 0 || isUndeclared(schema)) return schema
  const allOf = [{ ...EMPTY_SCHEMA, checks: schema.checks }, ...(checks.allOf ?? [])]
  const { exclusiveMinimum, exclusiveMaximum, ...inclusive } = schema.checks
  return { ...schema, default: undefined, checks: { ...inclusive, ...checks, allOf } }
}
