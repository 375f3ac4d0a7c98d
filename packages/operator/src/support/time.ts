import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_TIMER_MS } from '@crdkit/runtime/internal'

/** Calls `setTimeout` with `ms` clamped to the range from 0 to `MAX_TIMER_MS`. */
export function startTimer(ms: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(callback, Math.min(Math.max(ms, 0), MAX_TIMER_MS))
}

/** Resolves after `ms`, or as soon as `signal` aborts. It never rejects. */
export function sleepUnlessAborted(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(Math.min(ms, MAX_TIMER_MS), undefined, { signal }).catch(() => {})
}

/** Returns true if `work` resolves within `ms`. A timeout does not cancel `work`. */
export async function waitWithTimeout(ms: number, work: Promise<unknown>): Promise<boolean> {
  const timerController = new AbortController()
  try {
    return await Promise.race([work.then(() => true), sleepUnlessAborted(ms, timerController.signal).then(() => false)])
  } finally {
    timerController.abort()
  }
}

export function waitForAbort(signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve()
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(), { once: true }))
}

/** Returns the current time with the six decimals that Kubernetes requires of a `MicroTime`. */
export function getCurrentMicroTime(): string {
  return new Date().toISOString().replace('Z', '000Z')
}

export function getElapsedSeconds(startedAt: number): number {
  return (performance.now() - startedAt) / 1000
}

/** A token bucket with the capacity `burst`, which gains one token every `intervalMs`. */
export class TokenBucket {
  readonly #burst: number
  readonly #intervalMs: number
  /** The time at which the bucket is full again. */
  #refilledAt = Number.NEGATIVE_INFINITY

  constructor({ burst, intervalMs }: { burst: number; intervalMs: number }) {
    this.#burst = burst
    this.#intervalMs = intervalMs
  }

  /** The time until a token is available. */
  get delayMs(): number {
    return Math.max(0, this.#refilledAt - performance.now() - (this.#burst - 1) * this.#intervalMs)
  }

  /** Reserves a token, and returns the time until it is available. */
  reserve(): number {
    const { delayMs } = this
    this.#refilledAt = Math.max(this.#refilledAt, performance.now()) + this.#intervalMs
    return delayMs
  }
}
