// Serializes a request body so that the server stores exactly the numbers that the caller provided.
import { isInInt64Range, stringifyJson } from '@crdkit/runtime/internal'

/** A `number` above this magnitude is no rounded int64, and the server stores it as the same float64. */
const INT64_MAGNITUDE = 2 ** 63

/** Returns `body` as JSON text, with each `bigint` as an integer. Throws a `RangeError` for an inexact number. */
export function serializeBody(body: unknown): string {
  assertExactNumbers(body)
  return stringifyJson(body)
}

/** Throws a `RangeError` that names the field path of the first number in `value` that JSON cannot transfer exactly. */
export function assertExactNumbers(value: unknown): void {
  const inexact = findInexactNumber(value)
  if (inexact) throw new RangeError(`${inexact.path.join('.') || 'The value'} ${inexact.reason}`)
}

function findInexactNumber(value: unknown): { path: string[]; reason: string } | undefined {
  const toJSON = typeof value === 'object' && (value as { toJSON?: unknown } | null)?.toJSON
  const serialized: unknown = typeof toJSON === 'function' ? toJSON.call(value) : value
  if (typeof serialized !== 'object' || serialized === null) {
    const reason = getInexactReason(serialized)
    return reason === undefined ? undefined : { path: [], reason }
  }
  for (const key of Object.keys(serialized)) {
    const inexact = findInexactNumber((serialized as Record<string, unknown>)[key])
    if (inexact) return { ...inexact, path: [key, ...inexact.path] }
  }
  return undefined
}

function getInexactReason(value: unknown): string | undefined {
  if (typeof value === 'bigint') {
    return isInInt64Range(value) ? undefined : 'is outside the int64 range, so the server would round it'
  }
  if (typeof value !== 'number') return undefined
  // JSON would have `null` for NaN and Infinity, which removes the field.
  if (!Number.isFinite(value)) return 'is not a finite number'
  const magnitude = Math.abs(value)
  if (magnitude <= Number.MAX_SAFE_INTEGER || magnitude > INT64_MAGNITUDE) return undefined
  return 'is beyond 2^53, where a number may have been rounded: pass a bigint'
}
