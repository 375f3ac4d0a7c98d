import type { Indexer, ListOptions, Stored } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import type { LabelSelector } from '@crdkit/runtime/internal'

/** Selects the objects of a kind that the operator caches, and therefore those that it reconciles or watches. */
export interface CacheOptions<K extends Kind = Kind> extends Pick<ListOptions<K>, 'labelSelector' | 'fieldSelector'> {
  /** Default: the operator's `namespaces`. */
  namespaces?: readonly string[] | undefined
  /** Lets the operator run while the server does not serve the kind. The cache is then empty. */
  optional?: boolean | undefined
  /** Returns the value to cache for `object`, as `withoutManagedFields` does. It must not mutate `object`. */
  transform?: { method(object: Stored<K>): Stored<K> }['method'] | undefined
}

/** Selects among the cached objects. */
export interface CacheListOptions {
  namespace?: string | undefined
  /** The labels that must all match, or a selector from another object. */
  labelSelector?: Record<string, string> | LabelSelector | undefined
}

/**
 * The objects of one kind, updated by a watch and overlaid with the operator's own writes. `get` returns a copy; the
 * objects from `list` and `index` are shared and frozen. Reads throw until the cache is synced.
 */
export interface Cache<K extends Kind = Kind> {
  /** False while the CRD of an optional kind is not installed. */
  readonly isServed: boolean
  get(name: string, options?: { namespace?: string | undefined }): Stored<K> | undefined
  /** Returns the cached objects in `options.namespace`, or all of them if it is omitted. */
  list(options?: CacheListOptions): Stored<K>[]
  /** Adds an index, and returns a function that looks up the objects for which `indexer` returned `value`. */
  index(indexer: Indexer<K>): (value: string) => Stored<K>[]
}
