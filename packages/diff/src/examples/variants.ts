// Generates mutations of a value. They are the fallback if no partial value is a counterexample, because a rule may
// call functions that the prover treats as opaque.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject, omitKey } from '@crdkit/runtime/internal'
import {
  acceptsNull,
  getAdditionalFieldsSchema,
  getFieldSchema,
  getItemSchema,
  isUndeclared,
} from '@crdkit/schema/internal/analysis'
import type { ExampleSearch, SearchHints } from '@crdkit/schema/internal/example'
import type { Schema } from '@crdkit/schema/internal/model'
import { createMapKey, generateValidValues, isValidValue } from './generate-values.ts'

/** Enough to cover every string sample of `ExampleSearch`. */
const MAX_SCALARS = 60
const MAX_ALTERNATIVES = 4
/** Of a long list, only the first items are edited. */
const MAX_EDITED_ITEMS = 3
/** Removing each field of an object in turn takes quadratic time. */
const MAX_SHRUNK_FIELDS = 60

/** Yields copies of `value` with one mutation, at any depth. */
export function* generateVariants(
  value: JsonValue,
  schema: Schema,
  hints: SearchHints,
  search: ExampleSearch,
): Generator<JsonValue> {
  if (isUndeclared(schema)) return
  if (schema.nullable) yield null
  if (schema.checks.enum) return yield* schema.checks.enum
  if (isObject(value)) return yield* generateObjectVariants(value, schema, hints, search)
  if (!Array.isArray(value)) {
    yield* [...hints.values, '', 0, -1, 1000].filter((variant) => isValidValue(schema, variant))
    yield* generateValidValues(schema, MAX_SCALARS, search)
    if (typeof value === 'string') yield* editString(value).filter((variant) => isValidValue(schema, variant))
    return
  }
  const item = getItemSchema(schema)
  for (const added of [
    ...value.slice(0, 1),
    ...search.takeValues(item, MAX_ALTERNATIVES),
    ...(acceptsNull(item) ? [null] : []),
  ])
    yield [...value, added]
  if (value.length <= 1) yield* generateItemPairs(value[0] ?? search.takeValues(item, 1)[0], item, hints, search)
  for (const [index, element] of value.slice(0, MAX_EDITED_ITEMS).entries()) {
    for (const variant of generateVariants(element, item, hints, search)) yield value.with(index, variant)
  }
}

/** Returns near misses of `text`, which one parser or pattern may accept and another reject. */
function editString(text: string): string[] {
  const prefixed = ['0', ' ', '-', '.'].map((prefix) => `${prefix}${text}`)
  const suffixed = ['0', ' ', '-', '.', '/', '\n'].map((suffix) => `${text}${suffix}`)
  return [...prefixed, ...suffixed, text.toUpperCase(), text.slice(1), text.slice(0, -1)]
}

/** Yields lists of two copies of `item` that differ in one field, for the rules that compare items with each other. */
function* generateItemPairs(
  item: JsonValue | undefined,
  schema: Schema,
  hints: SearchHints,
  search: ExampleSearch,
): Generator<JsonValue[]> {
  if (!isObject(item)) return
  for (const key of hints.keys) {
    const field = schema.properties.get(key)
    if (field) yield search.takeValues(field, 2).map((value) => ({ ...item, [key]: value }))
  }
}

function* generateObjectVariants(
  object: JsonObject,
  schema: Schema,
  hints: SearchHints,
  search: ExampleSearch,
): Generator<JsonObject> {
  const keys = Object.keys(object)
  const stringHints = hints.values.filter((value) => typeof value === 'string')
  const propertyKeys = hints.keys.size > 0 ? [...hints.keys] : [...schema.properties.keys()].slice(0, MAX_ALTERNATIVES)
  const entryKeys = getAdditionalFieldsSchema(schema) ? [createMapKey(keys.length), ...stringHints, 'Not a name'] : []
  for (const key of [...propertyKeys, ...entryKeys].filter((element) => !keys.includes(element))) {
    const field = getFieldSchema(schema, key)
    for (const added of field ? search.takeValues(field, 2) : []) yield { ...object, [key]: added }
  }
  for (const key of keys.filter(
    (element) => hints.keys.size === 0 || hints.keys.has(element) || !schema.properties.has(element),
  )) {
    const field = getFieldSchema(schema, key)
    for (const variant of field ? generateVariants(object[key] ?? null, field, hints, search) : [])
      yield { ...object, [key]: variant }
  }
}

/** Yields copies of `value` with one field or item removed, at any depth. An object with many fields stays whole. */
export function* generateSmallerValues(value: JsonValue): Generator<JsonValue> {
  if (isObject(value)) {
    const keys = Object.keys(value)
    for (const key of keys.length > MAX_SHRUNK_FIELDS ? [] : keys) {
      yield omitKey(value, key) as JsonObject
      for (const smaller of generateSmallerValues(value[key] ?? null)) yield { ...value, [key]: smaller }
    }
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.slice(0, MAX_EDITED_ITEMS).entries()) {
      yield value.toSpliced(index, 1)
      for (const smaller of generateSmallerValues(item)) yield value.with(index, smaller)
    }
  }
}
