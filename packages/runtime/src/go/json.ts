// JSON values as Go represents and formats them.
import { stringifyJson } from '../json/exact.ts'
import { escapeUnicode, isObject } from '../json/values.ts'
import type { JsonValue } from '../model/json.ts'
import { formatGoFloat } from './float.ts'
import { compareCodePoints } from './text.ts'

const NEEDS_ESCAPE = /[^ -~]|["&<>\\]/

/** Returns true if the server decodes `value` as an int64. It decodes all other numbers as float64. */
export function isInt64(value: unknown): boolean {
  return Number.isInteger(value) ? Math.abs(value as number) < 2 ** 63 : typeof value === 'bigint'
}

/** Returns true if `value` is a `number` or a `bigint`. */
export function isNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint'
}

/** Serializes `value` as Go serializes a map. Keys are sorted, so equal values give equal strings. */
export function formatGoJson(value: JsonValue): string {
  if (typeof value === 'string' && !NEEDS_ESCAPE.test(value)) return `"${value}"`
  if (Array.isArray(value)) return `[${value.map(formatGoJson).join()}]`
  if (!isObject(value)) return isInt64(value) ? String(value) : formatGoStructJson(value)
  const keys = Object.keys(value).sort(compareCodePoints)
  return `{${keys.map((key) => `${formatGoJson(key)}:${formatGoJson(value[key] as JsonValue)}`).join()}}`
}

/** Serializes `value` as Go serializes a struct: keys keep their order, and HTML special characters are escaped. */
export function formatGoStructJson(value: unknown): string {
  return stringifyJson(value).replace(/[<>&\u2028\u2029]/g, escapeUnicode)
}

/** Returns the Go type of a decoded JSON `value`, as `%T` prints it. */
export function getGoTypeName(value: JsonValue): string {
  if (value === null) return '<nil>'
  if (Array.isArray(value)) return '[]interface {}'
  if (typeof value === 'object') return 'map[string]interface {}'
  if (isNumber(value)) return isInt64(value) ? 'int64' : 'float64'
  return typeof value === 'boolean' ? 'bool' : 'string'
}

/** Formats `value` as Go's `%v` does. */
export function formatGoValue(value: JsonValue): string {
  if (value === null) return '<nil>'
  if (Array.isArray(value)) return `[${value.map(formatGoValue).join(' ')}]`
  if (typeof value === 'number' && !isInt64(value)) return formatGoFloat(value)
  if (typeof value !== 'object') return String(value)
  const keys = Object.keys(value).sort()
  return `map[${keys.map((key) => `${key}:${formatGoValue(value[key] as JsonValue)}`).join(' ')}]`
}
