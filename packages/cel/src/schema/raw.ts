// The raw data of a view, as the server's Go code sees it. Several server quirks come from operating on this data
// instead of on CEL values.
import { isInt64 } from '@crdkit/runtime/internal'
import { Double } from '../values/numbers.ts'
import { Optional } from '../values/optional.ts'
import { Boxed, CelError, type Int, type Result, TypeValue } from '../values/value.ts'

/** A JSON value from the object, or a boxed value that `+` appended to one of its lists. */
export type Raw = unknown

export type RawObject = Readonly<Record<string, Raw>>

// `+` on a list of the object stores the Go data of the new items. These symbols represent that of null and of an
// error, and their descriptions are the Go types in error messages.
const APPENDED_NULL = /* @__PURE__ */ Symbol('structpb.NullValue')
const APPENDED_ERROR = /* @__PURE__ */ Symbol('*errors.errorString')

/** Unwraps `value` as the server does to append it to a list or to look it up in a set. */
export function toRaw(value: Result): Raw {
  if (value instanceof CelError) return APPENDED_ERROR
  if (!(value instanceof Boxed)) return value ?? APPENDED_NULL
  if (value instanceof Optional) return value.value === undefined ? null : toRaw(value.value)
  if (value instanceof TypeValue) return value.name
  return 'raw' in value ? value.raw : value
}

export function isRawObject(raw: Raw): raw is RawObject {
  return typeof raw === 'object' && raw !== null && !Array.isArray(raw) && !(raw instanceof Boxed)
}

/** Returns the int that the server decodes from the JSON form of `raw`, or undefined if it decodes no int. */
export function rawToInt(raw: Raw): Int | undefined {
  // Adding zero turns -0 into 0.
  if (Number.isSafeInteger(raw)) return (raw as number) + 0
  if (typeof raw === 'bigint') return raw
  return isInt64(raw) ? BigInt(String(raw)) : undefined
}

/** Returns the Go type of `raw`, as in the server's errors. */
export function getGoType(raw: Raw): string {
  if (typeof raw === 'string') return 'string'
  if (typeof raw === 'boolean') return 'bool'
  if (typeof raw === 'number' || typeof raw === 'bigint') return rawToInt(raw) === undefined ? 'float64' : 'int64'
  if (typeof raw === 'symbol') return raw.description ?? ''
  if (raw === null || raw === undefined) return '<nil>'
  if (raw instanceof Boxed) return raw.goType
  return Array.isArray(raw) ? '[]interface {}' : 'map[string]interface {}'
}

/** Returns a key that is the same for two scalars if Go finds them equal, in both type and value. */
export function getScalarKey(raw: Raw): string {
  const value = raw instanceof Double ? raw.value : (raw ?? null)
  return `${getGoType(raw)} ${JSON.stringify(String(value))}`
}
