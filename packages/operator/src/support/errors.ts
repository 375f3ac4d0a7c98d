import { ApiError } from '@crdkit/client'
import { redactText } from './redact-text.ts'

/** Thrown by `reconcile` to prevent retries. The object is reconciled again on its next event. */
export class TerminalError extends Error {
  override readonly name = 'TerminalError'
}

/** This replica has lost the leadership. `run` rejects with this error, and the process should exit. */
export class LeaseLostError extends Error {
  override readonly name = 'LeaseLostError'
}

export function hasStatusReason(error: unknown, ...reasons: string[]): error is ApiError {
  return error instanceof ApiError && reasons.includes(error.reason)
}

/**
 * Returns the message of any thrown value without the field values that the server quoted in it, for a log entry, an
 * Event or a condition. The messages in an `AggregateError` are appended, and an empty message is replaced by that of
 * `cause`.
 */
export function getSafeMessage(error: unknown): string {
  const visited = new Set<unknown>()

  function formatMessage(value: unknown): string {
    if (typeof value !== 'object' || value === null) return redactText(String(value))
    if (visited.has(value)) return ''
    visited.add(value)
    const { name, message, cause, errors } = value as Partial<AggregateError>
    if (typeof message !== 'string') return redactText('toString' in value ? String(value) : '[object Object]')
    const members = name === 'AggregateError' || value instanceof AggregateError ? errors : undefined
    const nested = members ?? (message === '' && cause !== undefined ? [cause] : [])
    const details = nested.map(formatMessage).filter(Boolean).join('; ')
    return [redactText(message), details].filter(Boolean).join(': ') || String(name)
  }
  return formatMessage(error)
}

/** Throws a `RangeError` if a defined value of `options` is not above 0, which would cause a hang or a busy loop. */
export function assertPositive(options: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !(value > 0)) throw new RangeError(`${name} must be above 0, but is ${value}`)
  }
}
