import type { Connection, RawRequest } from '@crdkit/client'

/** The cancellation state of one reconcile. `cancel` aborts its signal, and `abort` also aborts its requests. */
export class ReconcileCancellation {
  readonly #signalController = new AbortController()
  readonly #requestController = new AbortController()
  #hasEnded = false

  /** The value of `context.signal`. */
  get signal(): AbortSignal {
    return this.#signalController.signal
  }

  /** Aborts `signal`. Requests still succeed, so that a nearly complete reconcile can finish. */
  cancel(reason: unknown): void {
    this.#signalController.abort(reason)
  }

  abort(reason: unknown): void {
    this.#requestController.abort(reason)
    this.cancel(reason)
  }

  /** Rejects all later requests, since an unawaited write could race with the next reconcile of the key. */
  end(): void {
    this.#hasEnded = true
  }

  assertActive(): void {
    this.#requestController.signal.throwIfAborted()
    if (this.#hasEnded) throw new Error('The context was used after its reconcile had ended: is an await missing?')
  }

  /** Returns a wrapper of `connection` whose requests fail once this reconcile is aborted or has ended. */
  wrapConnection(connection: Connection): Connection {
    const addSignal = <Request extends RawRequest>(request: Request): Request => {
      this.assertActive()
      return { ...request, signal: request.signal ?? this.#requestController.signal }
    }
    return {
      ...connection,
      request: async (request) => connection.request(addSignal(request)),
      stream: (request) => connection.stream(addSignal(request)),
    }
  }
}
