import { deepFreeze } from '@crdkit/runtime/internal'
import { addAbortListener, LinkedAbortController } from '../abort.ts'
import type { Endpoint } from '../calls/endpoint.ts'
import type { StoredObject } from '../types/objects.ts'
import type { CallOptions, InformerHandlers, InformerOptions } from '../types/options.ts'
import type { Indexer, Informer } from '../types/watching.ts'
import type { CollectionUpdate } from './events.ts'
import { Reflector } from './reflector.ts'
import { getStoreKey, Store } from './store.ts'
import { Subscription } from './subscription.ts'

/** An informer that applies the updates of a `Reflector` to a `Store`, and passes the changes to handlers. */
export class CachingInformer implements Informer {
  readonly done: Promise<void>
  readonly #endpoint: Endpoint
  readonly #options: InformerOptions
  readonly #store = new Store()
  readonly #subscriptions = new Set<Subscription>()
  readonly #controller: LinkedAbortController
  #initialSync: Promise<void> | undefined
  readonly #resolveDone: (outcome?: Promise<void>) => void
  /** The first error of a handler that had no `onError`. */
  #handlerFailure: { error: unknown } | undefined

  constructor(endpoint: Endpoint, options: InformerOptions) {
    this.#endpoint = endpoint
    this.#options = options
    const { promise, resolve } = Promise.withResolvers<void>()
    this.done = promise
    this.#resolveDone = resolve
    this.#controller = new LinkedAbortController(options.signal, endpoint.connection.closed)
    addAbortListener(this.#controller.signal, () => {
      if (!this.#initialSync) this.#resolveDone()
    })
    this.subscribe(options)
  }

  get synced(): boolean {
    return this.#store.isSynced
  }

  async start(): Promise<void> {
    this.#controller.signal.throwIfAborted()
    this.#initialSync ??= new Promise((resolve, reject) => {
      const running = this.#run(resolve)
      this.#resolveDone(running)
      const rejectStart = (error: unknown): void => {
        if (this.synced) return
        // `start` reports this failure, so `done` need not raise it a second time as an unhandled rejection.
        this.done.catch(() => {})
        reject(error)
      }
      running.then(() => rejectStart(this.#controller.signal.reason), rejectStart)
    })
    return this.#initialSync
  }

  stop(): void {
    this.#controller.abort(new DOMException('The informer was stopped', 'AbortError'))
  }

  get(name: string, { namespace = this.#options.namespace }: CallOptions = {}): StoredObject | undefined {
    this.#assertSynced()
    return this.#store.get(getStoreKey({ namespace: this.#endpoint.resolveNamespace({ namespace }), name }))
  }

  list(): StoredObject[] {
    this.#assertSynced()
    return this.#store.list()
  }

  subscribe(handlers: InformerHandlers): () => void {
    const subscription = new Subscription(this.#store, handlers, this.#controller.signal, (error) => {
      this.#handlerFailure ??= { error }
      this.stop()
    })
    this.#subscriptions.add(subscription)
    return () => {
      subscription.cancel()
      // `done` still waits for a handler that is running.
      void subscription.idle.then(() => this.#subscriptions.delete(subscription))
    }
  }

  index(indexer: Indexer): (value: string) => StoredObject[] {
    const index = this.#store.addIndex(indexer)
    return (value) => {
      this.#assertSynced()
      return index.get(value)
    }
  }

  #assertSynced(): void {
    if (!this.synced) throw new Error("The informer's cache is not synced yet: await start() first")
  }

  async #run(onSynced: () => void): Promise<void> {
    const options = {
      ...this.#options,
      resourceVersion: undefined,
      signal: this.#controller.signal,
      skipsOutageEvents: true,
    }
    try {
      for await (const update of new Reflector(this.#endpoint, options).listAndWatch()) {
        const version = update.type === 'list' ? update.version : update.events.at(-1)?.object.metadata.resourceVersion
        this.#store.applyUpdate(transformUpdate(update, (object) => deepFreeze(options.transform?.(object) ?? object)))
        if (version) options.onProgress?.(version)
        onSynced()
        // Backpressure: waiting for the handlers keeps events from accumulating in memory.
        await this.#waitForHandlers()
      }
    } finally {
      this.stop()
      await this.#waitForHandlers()
    }
    if (this.#handlerFailure) throw this.#handlerFailure.error
  }

  #waitForHandlers(): Promise<unknown> {
    return Promise.all(Array.from(this.#subscriptions, ({ idle }) => idle))
  }
}

function transformUpdate(
  update: CollectionUpdate,
  transform: (object: StoredObject) => StoredObject,
): CollectionUpdate {
  if (update.type === 'list') return { ...update, objects: update.objects.map((object) => transform(object)) }
  return { ...update, events: update.events.map(({ type, object }) => ({ type, object: transform(object) })) }
}
