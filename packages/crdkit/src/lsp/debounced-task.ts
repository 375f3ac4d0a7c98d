/** Runs an action once it has not been scheduled for a delay, and never twice at the same time. */
export class DebouncedTask {
  readonly #action: () => Promise<void>
  readonly #delayMs: number
  readonly #onError: (error: unknown) => void
  #timer: NodeJS.Timeout | undefined
  #isRunning = false
  #isDue = false

  constructor(delayMs: number, action: () => Promise<void>, onError: (error: unknown) => void) {
    this.#delayMs = delayMs
    this.#action = action
    this.#onError = onError
  }

  schedule(): void {
    this.cancel()
    this.#timer = setTimeout(() => void this.#run(), this.#delayMs)
  }

  /** A running action is not interrupted. */
  cancel(): void {
    clearTimeout(this.#timer)
    this.#isDue = false
  }

  async #run(): Promise<void> {
    this.#isDue = true
    if (this.#isRunning) return
    this.#isRunning = true
    while (this.#isDue) {
      this.#isDue = false
      await this.#action().catch(this.#onError)
    }
    this.#isRunning = false
  }
}
