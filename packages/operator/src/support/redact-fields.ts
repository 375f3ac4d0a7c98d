// Makes the fields of a log entry safe for any serializer: redacted, acyclic and of bounded depth.
import { REDACTED, redactText } from './redact-text.ts'

const MAX_DEPTH = 64

/**
 * Returns `fields` with `redactText` applied to every string in its errors, arrays and plain objects, and with each
 * reference to an ancestor replaced by `[circular]`. It copies only the parts that change, and mutates nothing.
 */
export function redactFields<T extends object>(fields: T): T {
  const results = new Map<object, unknown>()

  function visit(value: unknown, depth: number): unknown {
    if (typeof value === 'string') return redactText(value)
    if (!isError(value) && !Array.isArray(value) && !isPlainObject(value)) return value
    if (results.has(value)) return results.get(value)
    if (depth > MAX_DEPTH) return '[truncated]'
    results.set(value, '[circular]')
    const visitChild = (child: unknown): unknown => visit(child, depth + 1)
    const result = isError(value) ? redactError(value, visitChild) : mapProperties(value, visitChild)
    results.set(value, result)
    return result
  }
  return visit(fields, 0) as T
}

/** `Error.isError` recognizes an error of another realm, and `instanceof` one that only inherits from `Error`. */
export function isError(value: unknown): value is Error {
  return value instanceof Error || Error.isError(value)
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

function mapProperties(container: object, visit: (value: unknown) => unknown): object {
  const entries = Object.entries(container)
  const mapped = entries.map(([key, value]) => [key, visit(value)] as const)
  if (mapped.every(([, value], index) => Object.is(value, entries[index]?.[1]))) return container
  return Array.isArray(container) ? mapped.map(([, value]) => value) : Object.fromEntries(mapped)
}

/** A copy is a plain `Error` with the original's properties, since a subclass's accessors may need its private state. */
function redactError(error: Error, visit: (value: unknown) => unknown): Error {
  const copy = new Error()
  let isChanged = false
  for (const key of new Set(['name', 'message', 'stack', ...Reflect.ownKeys(error)])) {
    const original: unknown = Reflect.get(error, key)
    let value: unknown
    if (key === 'stack' && typeof original === 'string') value = redactStack(original, String(error.message))
    else if (key === 'input' && Reflect.get(error, 'code') === 'ERR_INVALID_URL') value = REDACTED
    else value = visit(original)
    isChanged ||= !Object.is(value, original)
    const enumerable = key === 'name' || Object.prototype.propertyIsEnumerable.call(error, key)
    Object.defineProperty(copy, key, { value, enumerable, writable: true, configurable: true })
  }
  return isChanged ? copy : error
}

/** Redacts `message` apart from the frames, which a rule that runs to the end of the text would remove. */
function redactStack(stack: string, message: string): string {
  const end = stack.includes(message) ? stack.indexOf(message) + message.length : 0
  return stack.startsWith('\n    at ', end)
    ? redactText(stack.slice(0, end)) + redactText(stack.slice(end))
    : redactText(stack)
}
