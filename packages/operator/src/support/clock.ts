import { startTimer } from './time.ts'

interface ClockTimer {
  dueAt: number
  delayMs: number
  timeout: NodeJS.Timeout
  fire(): void
}

/** The time of `context.now`, and the timers of requeues, retries and resyncs. A test can move it forward. */
export class Clock {
  readonly #timers = new Set<ClockTimer>()
  #offsetMs = 0

  /** True if a timer without a delay has not fired yet. */
  get hasImmediateTimer(): boolean {
    return this.#timers.values().some(({ delayMs }) => delayMs <= 0)
  }

  /** The time at which the next timer fires, or `Infinity`. */
  get nextDueAt(): number {
    return this.#timers.values().reduce((earliest, { dueAt }) => Math.min(earliest, dueAt), Number.POSITIVE_INFINITY)
  }

  /** Returns the time in milliseconds since the epoch. */
  getTime(): number {
    return Date.now() + this.#offsetMs
  }

  /** Calls `callback` after `delayMs`. Returns a function that cancels the timer. */
  startTimer(delayMs: number, callback: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer.timeout)
      this.#timers.delete(timer)
    }
    const fire = (): void => {
      cancel()
      callback()
    }
    const timer: ClockTimer = { dueAt: this.getTime() + delayMs, delayMs, timeout: startTimer(delayMs, fire), fire }
    this.#timers.add(timer)
    return cancel
  }

  /** Moves the clock forward to `time`, and fires the timers that are then due. */
  advanceTo(time: number): void {
    this.#offsetMs += Math.max(0, time - this.getTime())
    for (const timer of [...this.#timers]) {
      const remainingMs = timer.dueAt - this.getTime()
      clearTimeout(timer.timeout)
      if (remainingMs <= 0) timer.fire()
      else timer.timeout = startTimer(remainingMs, timer.fire)
    }
  }
}
