// Builds valid values bottom-up, validating each with `admit`. An object starts with its required fields and is mutated
// one field at a time, in a best-first search by issue count.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { formatGoJson, getOwn, isObject } from '@crdkit/runtime/internal'
import {
  getAdditionalFieldsSchema,
  getFieldSchema,
  getItemSchema,
  getValueTypes,
  isUndeclared,
} from '../analysis/effective-schema.ts'
import { probeValue } from '../analysis/probe.ts'
import type { Schema } from '../model/index.ts'
import { collectSearchHints, type SearchHints } from './hints.ts'
import { LazyList } from './lazy-list.ts'
import { generateNumbers, generateStrings } from './scalars.ts'

/** Returns the issue count of `object`, where 0 means valid. */
export type ObjectScorer = (object: JsonObject) => number

/** The maximum number of values that one search tries. It terminates a search that has no solution. */
const MAX_ATTEMPTS = 5000
/** The maximum number of objects whose mutations are explored, for one node. */
const MAX_EXPANSIONS = 40
/** The number of values that are tried for each field. */
const VALUES_PER_FIELD = 6
/** In characters of JSON. The size of nested lists grows exponentially. */
const MAX_LIST_SIZE = 4000

export class ExampleSearch {
  readonly #validValues = new Map<Schema, LazyList<JsonValue>>()
  /** Every expansion of an object tries the same values for a field, and each value is validated first. */
  readonly #fieldValues = new Map<SearchHints | undefined, Map<Schema, LazyList<JsonValue>>>()
  #attemptCount = 0

  /** Returns up to `count` distinct valid values of `schema`, the simplest first. */
  takeValues(schema: Schema, count: number): JsonValue[] {
    const values = this.#validValues.getOrInsertComputed(schema, () => new LazyList(this.#generateValidValues(schema)))
    return values.take(count)
  }

  /** Yields the mutations of `start`, itself included, for which `scoreObject` returns 0. */
  *searchObjects(start: JsonObject, schema: Schema, scoreObject: ObjectScorer): Generator<JsonObject> {
    const hints = collectSearchHints(schema)
    const seen = new Set<string>()
    const frontier: { object: JsonObject; issues: number }[] = []
    let candidates: Iterable<JsonObject> = [start]
    for (let expansions = 0; expansions < MAX_EXPANSIONS; expansions++) {
      for (const object of candidates) {
        if (!this.#recordAttempt(object, seen)) continue
        const issues = scoreObject(object)
        if (issues === 0) yield object
        frontier.push({ object, issues })
      }
      const best = frontier.sort((a, b) => a.issues - b.issues).shift()
      if (!best || this.#attemptCount > MAX_ATTEMPTS) return
      candidates = this.#generateMutations(best.object, schema, hints)
    }
  }

  /** Returns `provided` with a value for each required field without a default, or undefined if one has no value. */
  addRequiredFields(schema: Schema, provided: JsonObject = {}): JsonObject | undefined {
    const entries: [string, JsonValue][] = []
    for (const key of schema.checks.required ?? []) {
      const field = getFieldSchema(schema, key)
      if (Object.hasOwn(provided, key) || schema.properties.get(key)?.default !== undefined) continue
      const [value] = field ? this.takeValues(field, 1) : []
      if (value === undefined) return undefined
      entries.push([key, value])
    }
    return { ...provided, ...Object.fromEntries(entries) }
  }

  *#generateValidValues(schema: Schema): Generator<JsonValue> {
    const seen = new Set<string>()
    for (const value of this.#generateCandidates(schema)) {
      if (this.#attemptCount > MAX_ATTEMPTS) return
      if (value !== null && this.#recordAttempt(value, seen) && probeValue(schema, value).ok) yield value
    }
  }

  *#generateCandidates(schema: Schema): Generator<JsonValue> {
    const { example, default: fallback, checks } = schema
    yield* [example, fallback].filter((value) => value !== undefined && typeof value !== 'object') as JsonValue[]
    if (checks.enum) return yield* checks.enum
    // The children of an undeclared schema are undeclared too, so a search would re-enter its own generator.
    if (isUndeclared(schema)) return yield* generateStrings(schema)
    const types = getValueTypes(schema)
    if (types.includes('object')) yield* this.#generateObjects(schema)
    if (types.includes('array')) yield* this.#generateLists(schema)
    if (types.includes('boolean')) yield* [true, false]
    // An int-or-string with a pattern is mostly written as a string.
    if (types.includes('integer') && !checks.pattern) yield* generateNumbers(schema)
    if (types.includes('string')) yield* generateStrings(schema)
    yield* collectSearchHints(schema).values
    if (types.includes('integer')) yield* generateNumbers(schema)
    if (fallback !== undefined) yield fallback
  }

  *#generateObjects(schema: Schema): Generator<JsonObject> {
    const embedded = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'example' } }
    const identities = schema.extensions.embeddedResource ? [embedded, {}] : [{}]
    for (const identity of identities) {
      const start = this.addRequiredFields(schema, identity)
      if (start) yield* this.searchObjects(start, schema, (object) => countIssues(schema, object))
    }
  }

  *#generateLists(schema: Schema): Generator<JsonValue[]> {
    const { minItems = 0 } = schema.checks
    const item = getItemSchema(schema)
    const length = Math.max(minItems, 1)
    for (let skipped = 0; skipped < VALUES_PER_FIELD; skipped++) {
      const [first] = this.takeValues(item, skipped + 1).slice(skipped)
      if (first === undefined || formatGoJson(first).length * length > MAX_LIST_SIZE) break
      yield new Array(length).fill(first)
      if (length > 1) yield this.#takeDistinctItems(schema, length, skipped)
    }
    yield []
    if (length > 1) return
    for (const longer of [2, 3]) yield this.#takeDistinctItems(schema, longer, 0)
  }

  #takeDistinctItems(list: Schema, length: number, skipped: number): JsonValue[] {
    const keys = list.extensions.listMapKeys
    const getItemKey = (item: JsonValue): string =>
      formatGoJson(keys && isObject(item) ? keys.map((key) => getOwn(item, key) ?? null) : item)
    const pool = this.takeValues(getItemSchema(list), skipped + length * (keys ? VALUES_PER_FIELD : 1)).slice(skipped)
    return [...new Map(pool.reverse().map((item) => [getItemKey(item), item])).values()].reverse().slice(0, length)
  }

  /** Yields `object` with one field added or changed: first the fields in `hints`, then the existing fields. */
  *#generateMutations(object: JsonObject, schema: Schema, hints: SearchHints): Generator<JsonObject> {
    const size = Object.keys(object).length
    const entryKeys = getAdditionalFieldsSchema(schema)
      ? [`key${size || ''}`, ...hints.values.filter((value) => typeof value === 'string')]
      : []
    const mentioned = [...hints.keys].filter((key) => getFieldSchema(schema, key))
    const needsMore = mentioned.length === 0 || size < (schema.checks.minProperties ?? 0)
    const others = needsMore ? [...schema.properties.keys(), ...entryKeys] : []
    for (const key of new Set([...mentioned, ...Object.keys(object), ...others])) {
      const field = getFieldSchema(schema, key)
      if (!field) continue
      for (const value of this.#getFieldValues(field, hints.keys.has(key) ? hints : undefined))
        yield { ...object, [key]: value }
    }
  }

  #getFieldValues(field: Schema, hints: SearchHints | undefined): Iterable<JsonValue> {
    return this.#fieldValues
      .getOrInsertComputed(hints, () => new Map())
      .getOrInsertComputed(field, () => new LazyList(this.#generateFieldValues(field, hints)))
  }

  *#generateFieldValues(field: Schema, hints: SearchHints | undefined): Generator<JsonValue> {
    for (let count = 1; count <= VALUES_PER_FIELD; count++) yield* this.takeValues(field, count).slice(count - 1)
    if (!hints) return
    yield* hints.values.filter((value) => value !== null && probeValue(field, value).ok)
    // A rule may read nested fields that the field's own search would not set.
    const [first] = this.takeValues(field, 1)
    if (!isObject(first) || ![...hints.keys].some((key) => field.properties.has(key))) return
    for (const changed of this.#generateMutations(first, field, hints)) if (probeValue(field, changed).ok) yield changed
  }

  /** Adds `value` to `seen`. Returns true if it was new and `MAX_ATTEMPTS` is not exceeded. */
  #recordAttempt(value: JsonValue, seen: Set<string>): boolean {
    const text = formatGoJson(value)
    return !seen.has(text) && Boolean(seen.add(text)) && ++this.#attemptCount <= MAX_ATTEMPTS
  }
}

export function countIssues(schema: Schema, value: JsonValue): number {
  const result = probeValue(schema, value)
  return result.ok ? 0 : result.issues.length
}
