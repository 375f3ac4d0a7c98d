// Keyword checks for scalars, with Go's conversions between integers, floats and strings.
// The server quirks here are those of kube-openapi's pkg/validation/validate/values.go and validator.go.

import { isInt64, isNumber } from '../go/json.ts'
import { countCodePoints } from '../go/text.ts'
import { normalizeInteger } from '../json/exact.ts'
import { deepEqual } from '../json/values.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { JsonValue } from '../model/json.ts'
import type { Bounds } from './plan.ts'

/** The Go type in which a number is compared with a bound or divided by a factor. */
export type Arithmetic = 'integer' | 'float'

/**
 * Server quirk: a float counts as an integer within a relative error of about a billionth. Older servers allow only
 * a float just above a positive integer.
 */
export function isNearlyInteger(value: number): boolean {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return false
  if (Number.isInteger(value)) return true
  if (serverHas('roundedIntegers')) return Math.abs(value - Math.round(value)) < 1e-9 * Math.abs(Math.round(value))
  const whole = Math.trunc(value)
  return whole > 0 && (value - whole) / (value + whole) < 1e-9
}

/** Returns the first keyword that `text` violates; the server reports no others. Lengths are in code points. */
export function findFailedStringKeyword(
  bounds: Bounds,
  text: string,
): 'maxLength' | 'minLength' | 'pattern' | undefined {
  const { maxLength, minLength, matchesPattern } = bounds
  // A code point is one or two UTF-16 units, so most texts need no counting.
  if (text.length > maxLength && countCodePoints(text) > maxLength) return 'maxLength'
  if (text.length < 2 * minLength - 1 && countCodePoints(text) < minLength) return 'minLength'
  return matchesPattern && !matchesPattern(text) ? 'pattern' : undefined
}

/** Returns `bound`, a limit or factor, converted for `arithmetic`. */
export function getEffectiveBound(bound: number, arithmetic: Arithmetic): number {
  if (arithmetic === 'float') return bound
  // Server quirk: for an integer the bound is truncated to an int64, and becomes the minimum int64 on overflow.
  return Math.abs(bound) < 2 ** 63 ? Math.trunc(bound) : -(2 ** 63)
}

/** Returns true if `value` is above `bound` for `direction` 1, or below it for -1. */
export function exceedsBound(
  value: number | bigint,
  bound: number,
  direction: 1 | -1,
  exclusive: boolean,
  arithmetic: Arithmetic,
): boolean {
  const limit = getEffectiveBound(bound, arithmetic)
  const exact = arithmetic === 'float' ? Number(value) : normalizeInteger(value)
  if (direction === 1) return exclusive ? exact >= limit : exact > limit
  return exclusive ? exact <= limit : exact < limit
}

/** Server quirk: floats are divided in floating point, so up to 1.36, 19.99 is no multiple of 0.01. */
export function isMultiple(value: number | bigint, multipleOf: number, arithmetic: Arithmetic): boolean {
  const factor = getEffectiveBound(multipleOf, arithmetic)
  if (factor <= 0) return false
  // The server reads the printed digits, which beyond 2^53 are not the number's exact value.
  if (arithmetic === 'integer') return BigInt(String(value)) % BigInt(factor) === 0n
  return isNearlyInteger(factor < 1 ? (1 / factor) * Number(value) : Number(value) / factor)
}

/** Returns true if `value` matches one of the enum's `members`. */
export function isEnumMember(value: JsonValue, members: readonly JsonValue[]): boolean {
  // Server quirk: null matches nothing, not even a listed null.
  if (value === null) return false
  if (typeof value === 'object') return members.some((member) => deepEqual(value, member))
  if (members.includes(value)) return true
  if (!isNumber(value)) return false
  // Server quirk: a number is converted to each member's type, so 1.9 matches 1 and 65 matches "A".
  if (!isInt64(value)) return members.includes(Math.trunc(Number(value)))
  const integer = normalizeInteger(value)
  return members.some((member) => {
    if (typeof member === 'string') return member === toCharacter(value)
    return isInt64(member) ? normalizeInteger(member) === integer : member === Number(value)
  })
}

function toCharacter(code: number | bigint): string {
  const isCharacter = code >= 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)
  return isCharacter ? String.fromCodePoint(Number(code)) : '\ufffd'
}
