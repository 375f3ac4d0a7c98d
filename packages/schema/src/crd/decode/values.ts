// The server decodes a CRD into Go structs: a wrong type is an error, an unknown key is dropped, and null is absent.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import {
  createBadRequestIssue,
  isInInt64Range,
  isInt64,
  isNumber,
  isObject,
  narrowInteger,
  setOwn,
  toJsonValue,
} from '@crdkit/runtime/internal'
import { MAX_NESTING } from '../../read/limits.ts'
import { CrdError } from '../issues/crd-error.ts'
import type { DecodeContext } from './decode-context.ts'

/** Decodes `value`, which is at `key` in the current object or list. Returns `undefined` for null or an error. */
export type Decoder<T> = (value: unknown, key: string | number, context: DecodeContext) => T | undefined

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'object') return 'an object'
  return typeof value === 'string' ? 'a string' : `the ${isNumber(value) ? 'number' : typeof value} ${String(value)}`
}

/** Reports that `value` is not of the type `expected`, unless it is null or undefined. */
export function reportWrongType(
  value: unknown,
  key: string | number,
  context: DecodeContext,
  expected: string,
): undefined {
  if (value === null || value === undefined) return undefined
  const needsQuotes = expected === 'a string' && typeof value !== 'object'
  context.addMalformed(
    [key],
    `must be ${expected}, not ${describeValue(value)}${needsQuotes ? '; put it in quotes' : ''}`,
  )
  return undefined
}

export const decodeString: Decoder<string> = (value, key, context) =>
  typeof value === 'string' ? value : reportWrongType(value, key, context, 'a string')

export const decodeBoolean: Decoder<boolean> = (value, key, context) =>
  typeof value === 'boolean' ? value : reportWrongType(value, key, context, 'true or false')

/** Decodes a float64. Like the server, it rounds an integer beyond 2^53. */
export const decodeFloat: Decoder<number> = (value, key, context) =>
  typeof value === 'bigint' || Number.isFinite(value) ? Number(value) : reportWrongType(value, key, context, 'a number')

export const decodeInt32: Decoder<number> = (value, key, context) =>
  typeof value === 'number' && value === (value | 0) ? value : reportWrongType(value, key, context, 'a 32-bit integer')

/** Decodes a limit on a length or a count. No value is large enough for rounding beyond 2^53 to matter. */
export const decodeInt64: Decoder<number> = (value, key, context) =>
  (typeof value === 'bigint' ? isInInt64Range(value) : isInt64(value))
    ? Number(value)
    : reportWrongType(value, key, context, 'a 64-bit integer')

export const decodeObject: Decoder<JsonObject> = (value, key, context) =>
  isObject(value) ? value : reportWrongType(value, key, context, 'an object')

/** Returns a decoder for a list. A null item is decoded as `zero`. */
export function createListDecoder<T>(decodeItem: Decoder<T>, zero: JsonValue): Decoder<T[]> {
  return (value, key, context) => {
    if (!Array.isArray(value)) return reportWrongType(value, key, context, 'a list')
    context.path.push(key)
    const items = Array.from(value, (element, index) => decodeItem(element ?? zero, index, context))
    context.path.pop()
    return items.filter((element) => element !== undefined)
  }
}

export const decodeStringList: Decoder<string[]> = createListDecoder(decodeString, '')

/** Returns a decoder for an object with the optional `fields`, which keeps their order. */
export function createStructDecoder<T>(fields: { readonly [Key in keyof T]: Decoder<T[Key]> }): Decoder<Partial<T>> {
  const names = Object.keys(fields) as (keyof T & string)[]
  return (value, key, context) => {
    if (!isObject(value)) return reportWrongType(value, key, context, 'an object')
    const result: Partial<T> = {}
    context.path.push(key)
    for (const name of names) {
      const field = fields[name](value[name], name, context)
      if (field !== undefined) result[name] = field
    }
    reportUnknownKeys(value, names, context)
    context.path.pop()
    return result
  }
}

/** Calls `context.onUnknownField` for each key of `value` that is not in `knownKeys`. */
export function reportUnknownKeys(value: JsonObject, knownKeys: readonly string[], context: DecodeContext): void {
  if (!context.onUnknownField) return
  for (const name of Object.keys(value))
    if (!knownKeys.includes(name)) context.onUnknownField(context.resolvePath(name), knownKeys)
}

/** Throws a `CrdError` if `context.path` has reached `MAX_NESTING`, as it does in a cyclic object. */
export function assertDepthLimit(context: DecodeContext): void {
  if (context.path.length < MAX_NESTING) return
  const message = `the document is cyclic, or nested more than ${MAX_NESTING} deep, which is crdkit's limit`
  throw new CrdError([createBadRequestIssue(context.path.slice(0, 8), message)])
}

/** Decodes any value, including null. Keys are sorted, so that equal values serialize identically. */
export const decodeJson: Decoder<JsonValue> = (rawValue, key, context) => {
  const value = toJsonValue(rawValue, key)
  if (typeof value === 'bigint') {
    return isInInt64Range(value) ? narrowInteger(value) : reportWrongType(value, key, context, 'a 64-bit integer')
  }
  if (typeof value !== 'object' || value === null) return value as JsonValue | undefined
  context.path.push(key)
  assertDepthLimit(context)
  const copy = Array.isArray(value)
    ? Array.from(value, (item, index) => decodeJson(item, index, context) ?? null)
    : copyWithSortedKeys(value as JsonObject, context)
  context.path.pop()
  return copy
}

function copyWithSortedKeys(value: JsonObject, context: DecodeContext): JsonObject {
  const copy: JsonObject = {}
  for (const name of Object.keys(value).sort()) {
    const child = decodeJson(value[name], name, context)
    if (child !== undefined) setOwn(copy, name, child)
  }
  return copy
}
