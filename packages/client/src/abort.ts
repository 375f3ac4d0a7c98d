import { MAX_TIMER_MS } from '@crdkit/runtime/internal'
import { TimeoutError } from './errors.ts'

/** Calls `callback` when `signal` aborts, or at once if it has. Returns a function that removes the listener. */
export function addAbortListener(signal: AbortSignal, callback: () => void): () => void {
  if (signal.aborted) callback()
  else signal.addEventListener('abort', callback)
  return () => signal.removeEventListener('abort', callback)
}

/**
 * An abort controller that also aborts when any of its parent signals does, or after a timeout. `signal` is not the
 * result of `AbortSignal.any` itself, which stays in memory as long as its parents if a transport leaves a listener on
 * it.
 */
export class LinkedAbortController {
  readonly #controller = new AbortController()
  #unlink: (() => void) | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  readonly signal: AbortSignal = this.#controller.signal

  constructor(...parents: (AbortSignal | undefined)[]) {
    const anyParent = AbortSignal.any(parents.filter((parent) => parent != null))
    this.#unlink = addAbortListener(anyParent, () => this.abort(anyParent.reason))
  }

  /**
   * Aborts with a `TimeoutError` after `ms`, replacing any earlier timeout; `Infinity` cancels it. The error message is
   * "`messagePrefix` within … ms".
   */
  abortAfter(ms: number, messagePrefix: string): void {
    clearTimeout(this.#timer)
    if (ms > MAX_TIMER_MS || this.signal.aborted) return
    this.#timer = setTimeout(() => this.abort(new TimeoutError(`${messagePrefix} within ${ms} ms`)), ms)
  }

  abort(reason?: unknown): void {
    this.release()
    this.#controller.abort(reason)
  }

  /** Clears the timeout and stops listening to the parent signals, without aborting. */
  release(): void {
    clearTimeout(this.#timer)
    this.#unlink?.()
  }
}

/** Resolves after `ms`. If `signal` aborts first, clears the timer and rejects with the signal's reason. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const onTimeout = (): void => {
      unlink()
      resolve()
    }
    const timer = setTimeout(onTimeout, Math.min(ms, MAX_TIMER_MS))
    const unlink = addAbortListener(signal, () => {
      clearTimeout(timer)
      reject(signal.reason)
    })
  })
}

/** Settles like `promise`, or rejects with the reason of `signal` if that aborts first. Does not cancel `promise`. */
export function raceWithSignal<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const unlink = addAbortListener(signal, () => reject(signal.reason))
    promise.then(resolve, reject).finally(unlink)
  })
}
