import { LinkedAbortController } from '../abort.ts'

/** Long enough for an interactive login with a browser and a second factor. */
const LOGIN_TIMEOUT_MS = 300_000

/** Aborts one request, including its retries, after `timeoutMs`. `requestLabel` is its method and path. */
export class Deadline extends LinkedAbortController {
  readonly #timeoutMs: number
  readonly #requestLabel: string
  #startedAt = 0

  constructor(parents: (AbortSignal | undefined)[], timeoutMs: number, requestLabel: string) {
    super(...parents)
    this.#timeoutMs = timeoutMs
    this.#requestLabel = requestLabel
    this.#start()
  }

  get remainingMs(): number {
    return this.#startedAt + this.#timeoutMs - performance.now()
  }

  /** Awaits `login` under the longer login timeout, and then restarts the request's timeout. */
  readonly duringLogin = <T>(login: Promise<T>): Promise<T> => {
    this.abortAfter(
      Math.max(LOGIN_TIMEOUT_MS, this.#timeoutMs),
      `The credential plugin for ${this.#requestLabel} did not finish`,
    )
    return login.finally(() => this.#start())
  }

  cancelTimeout(): void {
    this.abortAfter(Number.POSITIVE_INFINITY, '')
  }

  #start(): void {
    this.#startedAt = performance.now()
    this.abortAfter(this.#timeoutMs, `${this.#requestLabel} got no response`)
  }
}
