import { ApiError, ConnectionError, TimeoutError } from '../errors.ts'

/** The bounds of an exponential backoff, which doubles with each failure. */
export interface Backoff {
  initialMs: number
  maxMs: number
}

/**
 * Returns the delay after `failureCount` consecutive failures (at least 1): the `Retry-After` of `error` plus the
 * backoff. Jitter keeps clients that failed together from retrying together.
 */
export function getBackoffDelayMs(failureCount: number, { initialMs, maxMs }: Backoff, error?: unknown): number {
  const backoffMs = Math.min(maxMs, initialMs * 2 ** (failureCount - 1))
  const retryAfterMs = error instanceof ApiError ? (error.retryAfterMs ?? 0) : 0
  return retryAfterMs + backoffMs * (0.5 + Math.random() / 2)
}

/** Returns true if `error` is a 429, a 5xx, a connection error or a timeout, after which a retry may succeed. */
export function isTransientError(error: unknown): boolean {
  if (error instanceof ApiError) return error.code === 429 || error.code >= 500
  return error instanceof ConnectionError || error instanceof TimeoutError
}

/**
 * Returns true if a request with `method` may be retried after `error`. A write is retried only after a 429, which the
 * server sends before processing it. After a connection error or a 5xx the write may have been applied: a second create
 * could create a second object, and a second update would fail with a conflict.
 */
export function isSafeToRetry(method: string, error: unknown): boolean {
  return method === 'GET' ? isTransientError(error) : error instanceof ApiError && error.code === 429
}
