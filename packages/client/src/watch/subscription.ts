import type { InformerHandlers } from '../types/options.ts'
import type { Store, StoreChange } from './store.ts'

/** Calls one set of handlers for the changes of a store, one at a time and in order. */
export class Subscription {
  readonly #handlers: InformerHandlers
  readonly #signal: AbortSignal
  readonly #unsubscribe: () => void
  #queue: Promise<void> = Promise.resolve()
  #isCancelled = false

  /** No handler starts once `signal` has aborted. `onFailure` receives the errors that `onError` does not handle. */
  constructor(store: Store, handlers: InformerHandlers, signal: AbortSignal, onFailure: (error: unknown) => void) {
    this.#handlers = handlers
    this.#signal = signal
    this.#unsubscribe = store.subscribe((changes) => {
      this.#queue = this.#queue.then(() => this.#deliverChanges(changes)).catch(onFailure)
    })
  }

  /** Resolves once the changes so far have been handled. It never rejects. */
  get idle(): Promise<void> {
    return this.#queue
  }

  /** Unsubscribes. A running handler finishes, and no other starts. */
  cancel(): void {
    this.#isCancelled = true
    this.#unsubscribe()
  }

  async #deliverChanges(changes: StoreChange[]): Promise<void> {
    for (const change of changes) {
      if (this.#isCancelled || this.#signal.aborted) return
      await this.#callHandler(change)
    }
  }

  async #callHandler({ type, object, old }: StoreChange): Promise<void> {
    const { onAdd, onUpdate, onDelete, onError } = this.#handlers
    try {
      if (type === 'DELETED') await onDelete?.(object)
      else if (old) await onUpdate?.(object, old)
      else await onAdd?.(object)
    } catch (error) {
      // A handler that throws the abort reason during shutdown has not failed.
      if (this.#signal.aborted && error === this.#signal.reason) return
      if (!onError) throw error
      await onError(error, object)
    }
  }
}
