import type { Kind } from '@crdkit/runtime'
import type { Stored } from './objects.ts'
import type { CallOptions, InformerHandlers } from './options.ts'

/** One change to one object. */
export interface WatchEvent<K extends Kind = Kind> {
  /** `DELETED` also stands for an object that no longer matches the selectors. */
  type: 'ADDED' | 'MODIFIED' | 'DELETED'
  /** For an object that was deleted while the watch was disconnected, its last observed state. */
  object: Stored<K>
}

/** Returns the index values of `object`: one, several or none. */
export type Indexer<K extends Kind = Kind> = (object: Stored<K>) => string | readonly string[] | undefined

/** A cache of a collection, which a watch keeps current. Its objects are shared, so copy one before changing it. */
export interface Informer<K extends Kind = Kind> {
  /** Resolves once the cache is synced. Another call opens no second watch, and does not restart a stopped informer. */
  start(): Promise<void>
  /** Closes the watch. A handler that is running finishes, and no other starts. */
  stop(): void
  /** Resolves after `stop` or an abort, once no handler runs. Rejects if a handler or the watch failed permanently. */
  readonly done: Promise<void>
  /**
   * Whether the cache holds the initial list. Until then `get` and `list` throw, rather than report missing objects.
   */
  readonly synced: boolean
  get(name: string, options?: Pick<CallOptions<K>, 'namespace'>): Stored<K> | undefined
  list(): Stored<K>[]
  /**
   * Adds `handlers`, before or after `start`, and returns a function that removes them. `onAdd` is first called for
   * each cached object. All subscribers share the informer's watch.
   */
  subscribe(handlers: InformerHandlers<K>): () => void
  /** Adds an index, before or after `start`, and returns a function that looks up the objects with an index value. */
  index(indexer: Indexer<K>): (value: string) => Stored<K>[]
}
