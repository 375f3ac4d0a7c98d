import type { JsonObject, JsonValue } from '../model/json.ts'
import { normalizeInteger } from './exact.ts'

/** Returns true if `value` is a JSON object: neither null nor an array. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Returns the own property `key`, ignoring `Object.prototype`, so that `constructor` is an ordinary key. */
export function getOwn<T>(object: { readonly [key: string]: T } | undefined, key: string): T | undefined {
  return object !== undefined && Object.hasOwn(object, key) ? object[key] : undefined
}

/** Sets the own property `key`, even if it is `__proto__`. */
export function setOwn(object: JsonObject, key: string, value: JsonValue): void {
  if (key !== '__proto__') object[key] = value
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true })
}

/** Calls `callback` with each own field of `object`. V8 reads fields several times faster so than by `Object.keys`. */
export function forEachField(object: JsonObject, callback: (value: JsonValue, key: string) => void): void {
  for (const key in object) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 optimizes this form away in `for in`, but not `Object.hasOwn`.
    if (Object.prototype.hasOwnProperty.call(object, key)) callback(object[key] as JsonValue, key)
  }
}

/** Returns a shallow copy of `object` without `omittedKey`. */
export function omitKey(object: JsonObject, omittedKey: string): JsonObject {
  const { [omittedKey]: _, ...rest } = object
  return rest
}

/** Returns true if `a` and `b` are equal JSON values. Key order is ignored; item order is not. */
export function deepEqual(a: JsonValue | undefined, b: JsonValue | undefined): boolean {
  if (a === b) return true
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => deepEqual(item, b[index]))
  }
  if (!isObject(a) || !isObject(b)) return normalizeInteger(a) === normalizeInteger(b)
  const keys = Object.keys(a)
  return keys.length === Object.keys(b).length && keys.every((key) => deepEqual(a[key], getOwn(b, key)))
}

/** Formats one UTF-16 code unit as `\uXXXX`. */
export function escapeUnicode(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
