import { type Backoff, getBackoffDelayMs, isTransientError } from '../connection/retry.ts'
import { ApiError } from '../errors.ts'

const RECONNECT_BACKOFF: Backoff = { initialMs: 200, maxMs: 10_000 }

/** A server that has just restarted can briefly respond with 401, 403 or 404. More in a row than this are fatal. */
const MAX_CONSECUTIVE_REJECTIONS = 4

/** Decides whether a `Reflector` retries after an error, and with what delay. */
export class WatchRetryPolicy {
  #hasSucceeded = false
  #failureCount = 0
  #rejectionCount = 0

  /** Records a successful list, which proves that the kind, the selectors and the credentials are valid. */
  recordList(): void {
    this.#hasSucceeded = true
  }

  /** Records that the server accepted a watch request. */
  recordOpenStream(): void {
    this.#hasSucceeded = true
    this.#rejectionCount = 0
  }

  /** Resets the backoff, after a stream that delivered events or stayed open long enough. */
  recordHealthyStream(): void {
    this.#failureCount = 0
  }

  /**
   * Counts `error`, and returns true if it is retryable. After the first success, only repeated rejections by the
   * server are fatal: a failing credential plugin or token file can recover.
   */
  shouldRetry(error: unknown): boolean {
    if (isTransientError(error)) return true
    if (!this.#hasSucceeded) return false
    return !(error instanceof ApiError) || ++this.#rejectionCount <= MAX_CONSECUTIVE_REJECTIONS
  }

  /** Advances the backoff and returns its delay. It also grows after a stream that ended at once without an error. */
  computeNextDelayMs(error?: unknown): number {
    return getBackoffDelayMs(++this.#failureCount, RECONNECT_BACKOFF, error)
  }
}
