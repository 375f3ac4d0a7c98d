import { ApiError, type Connection, createClient, type Indexer, type Informer, metadataOf } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { deepFreeze } from '@crdkit/runtime/internal'
import {
  type AnyStored,
  formatGroupResource,
  formatObjectKey,
  type ObjectKey,
  resolveObjectKey,
} from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import { retryNotFound } from './missing-resource.ts'
import { createObjectFilter } from './object-filter.ts'
import { OwnWrites } from './own-writes.ts'
import type { Cache, CacheListOptions, CacheOptions } from './types.ts'

/** A change to one object: an addition has no `old`, and a deletion no `object`. */
export interface CacheChange {
  object?: AnyStored | undefined
  old?: AnyStored | undefined
}

/** The informer of one namespace, or of all namespaces. */
interface CacheShard {
  informer: Informer
  ownWrites: OwnWrites
  lookups: Map<Indexer, (value: string) => AnyStored[]>
  /** True from a 404 until the next successful list. */
  isCrdMissing: boolean
}

const ALL_NAMESPACES = ''

/** The cache of one kind, which all controllers share. Its objects are frozen. Until `start` it only collects options. */
export class KindCache implements Cache {
  readonly kind: Kind
  /** True until the kind is declared without `metadataOf`. */
  isMetadataOnly = true
  options: CacheOptions
  /** For each use of the kind by a controller, whether it is optional. */
  readonly optionalFlags: boolean[] = []
  readonly #connection: Connection
  readonly #log: Logger
  readonly #shards = new Map<string, CacheShard>()
  readonly #indexers: Indexer[] = []
  readonly #listeners = new Set<(change: CacheChange) => void>()
  readonly #servingListeners = new Set<() => void>()
  #isSynced = false

  constructor(kind: Kind, options: CacheOptions, { connection, log }: { connection: Connection; log: Logger }) {
    this.kind = kind
    this.options = options
    this.#connection = connection
    this.#log = log.child({ cache: formatGroupResource(kind) })
  }

  get isSynced(): boolean {
    return this.#isSynced
  }

  get isOptional(): boolean {
    return this.optionalFlags.length > 0 ? this.optionalFlags.every(Boolean) : this.options.optional === true
  }

  get isServed(): boolean {
    this.#assertSynced()
    return this.#shards.values().every((shard) => this.#isReadable(shard))
  }

  /** `undefined` means all namespaces. */
  get namespaces(): readonly string[] | undefined {
    return this.kind.scope === 'Cluster' ? undefined : this.options.namespaces
  }

  get hasSelector(): boolean {
    return Boolean(this.options.labelSelector || this.options.fieldSelector)
  }

  /** Resolves once the cache is synced. Calls `onFailure` if a watch later fails permanently. */
  async start(signal: AbortSignal, onFailure: (error: unknown) => void): Promise<void> {
    const syncs = Array.from(new Set(this.namespaces ?? [ALL_NAMESPACES]), (namespace) => {
      const crdMissing = Promise.withResolvers<void>()
      const shard = this.#createShard(namespace, signal, crdMissing.resolve)
      this.#shards.set(namespace, shard)
      shard.informer.done.catch(onFailure)
      return Promise.race([shard.informer.start(), crdMissing.promise])
    })
    await Promise.all(syncs)
    this.#isSynced = true
  }

  get(name: string, { namespace }: { namespace?: string | undefined } = {}): AnyStored | undefined {
    this.#assertSynced()
    const key = resolveObjectKey(this.kind, name, namespace)
    const shard = this.#findShard(key)
    const write = shard?.ownWrites.get(formatObjectKey(key))
    if (write) return write.isRemoved ? undefined : write.object
    return shard?.informer.get(name, { namespace: key.namespace })
  }

  list(options: CacheListOptions = {}): AnyStored[] {
    const matches = createObjectFilter(options)
    return this.#selectObjects(({ informer }) => informer.list().filter(matches), matches)
  }

  index(userIndexer: Indexer): (value: string) => AnyStored[] {
    // An indexer that throws for one object must not end the shared watch.
    const indexer: Indexer = (object) => {
      try {
        return userIndexer(object)
      } catch (err) {
        const { namespace, name } = object.metadata
        this.#log.error({ err, namespace, name }, 'An indexer threw, so the object is not in its index')
        return undefined
      }
    }
    this.#indexers.push(indexer)
    for (const { informer, lookups } of this.#shards.values()) lookups.set(indexer, informer.index(indexer))
    return (value) =>
      this.#selectObjects(
        ({ lookups }) => lookups.get(indexer)?.(value) ?? [],
        (object) => [indexer(object)].flat().includes(value),
      )
  }

  /** Calls `listener` for each later change, but not for the objects that are already cached. */
  addChangeListener(listener: (change: CacheChange) => void): void {
    this.#listeners.add(listener)
  }

  /** Calls `listener` whenever the kind is served after its CRD was absent, and when an optional kind stops being served. */
  addServingListener(listener: () => void): void {
    this.#servingListeners.add(listener)
  }

  /** Returns true if a selector or the namespace list can exclude the object `key` from this cache. */
  mayExclude(key: ObjectKey): boolean {
    return this.hasSelector || !this.#findShard(key)
  }

  /** Records `object`, the response to an own write, so that the next read returns it. */
  recordWrite(object: AnyStored, isRemoved: boolean): void {
    if (!this.#isSynced) return
    const { apiVersion, kind, metadata } = object
    const cached = this.isMetadataOnly ? { apiVersion, kind, metadata, metadataOnly: true } : object
    // The caller of the write also gets the response, and may mutate it.
    const copy = structuredClone(cached)
    this.#findShard(metadata)?.ownWrites.recordWrite(deepFreeze(this.options.transform?.(copy) ?? copy), isRemoved)
  }

  /** Records `live`, read from the server, so that a retry after a conflict does not wait for the watch. */
  recordRead(key: ObjectKey, live: AnyStored | undefined): void {
    const object = live ?? this.get(key.name, key)
    if (object) this.recordWrite(object, !live)
  }

  /** Returns true if the watches have delivered every change that the server has stored. It lists the kind. */
  async matchesServer(): Promise<boolean> {
    const { labelSelector, fieldSelector } = this.options
    const client = createClient<Kind>(metadataOf(this.kind), this.#connection)
    for (const [namespace, { informer, isCrdMissing }] of this.#shards) {
      const list = await client.list({ ...getListScope(namespace), labelSelector, fieldSelector }).catch((error) => {
        if (!(error instanceof ApiError && error.code === 404)) throw error
      })
      if (!list !== isCrdMissing) return false
      if (!list) continue
      const versions = new Set(informer.list().map(({ metadata }) => metadata.resourceVersion))
      if (versions.size !== list.items.length) return false
      if (!list.items.every(({ metadata }) => versions.has(metadata.resourceVersion))) return false
    }
    return true
  }

  /** Calls `onCrdMissing` if the kind is optional and not served. The informer then keeps retrying its list. */
  #createShard(namespace: string, signal: AbortSignal, onCrdMissing: () => void): CacheShard {
    const { labelSelector, fieldSelector, transform } = this.options
    const kind: Kind = this.isMetadataOnly ? metadataOf(this.kind) : this.kind
    const setCrdMissing = (isMissing: boolean): void => {
      if (shard.isCrdMissing === isMissing) return
      shard.isCrdMissing = isMissing
      if (this.isOptional) this.#log.info({ isServed: !isMissing }, 'The availability of an optional kind changed')
      if (!isMissing || this.isOptional) for (const listener of this.#servingListeners) listener()
    }
    const connection = retryNotFound(this.#connection, () => {
      if (!this.#isSynced && !this.isOptional) return false
      setCrdMissing(true)
      onCrdMissing()
      return true
    })
    const informer = createClient(kind, connection).informer({
      ...getListScope(namespace),
      labelSelector,
      fieldSelector,
      transform,
      signal,
      onProgress: (version) => {
        ownWrites.advanceTo(version)
        setCrdMissing(false)
      },
      onAdd: (object) => this.#notifyListeners({ object }),
      onUpdate: (object, old) => this.#notifyListeners({ object, old }),
      onDelete: (old) => this.#notifyListeners({ old }),
      onRetry: ({ message }) => {
        if (this.#isReadable(shard)) this.#log.warn({ cause: message }, 'A watch failed, and will be retried')
      },
    })
    const ownWrites: OwnWrites = new OwnWrites({
      getInformerObject: ({ metadata }) => informer.get(metadata.name, { namespace: metadata.namespace }),
      onMissedDelete: (old) => this.#notifyListeners({ old }),
      hasSelector: this.hasSelector,
    })
    const shard: CacheShard = {
      informer,
      ownWrites,
      isCrdMissing: false,
      lookups: new Map(
        this.#indexers.map((registeredIndexer) => [registeredIndexer, informer.index(registeredIndexer)]),
      ),
    }
    return shard
  }

  #findShard({ namespace = ALL_NAMESPACES }: ObjectKey): CacheShard | undefined {
    const shard = this.#shards.get(ALL_NAMESPACES) ?? this.#shards.get(namespace)
    return shard && this.#isReadable(shard) ? shard : undefined
  }

  /** A required kind keeps its last state while its CRD is absent, and an optional one has no objects. */
  #isReadable({ isCrdMissing }: CacheShard): boolean {
    return !isCrdMissing || !this.isOptional
  }

  /** Returns the results of `queryShard` for all shards, overlaid with the own writes that pass `matches`. */
  #selectObjects(queryShard: (shard: CacheShard) => AnyStored[], matches: (object: AnyStored) => boolean): AnyStored[] {
    this.#assertSynced()
    const shards = [...this.#shards.values()].filter((shard) => this.#isReadable(shard))
    return shards.flatMap((shard) => [
      ...queryShard(shard).filter(({ metadata }) => !shard.ownWrites.get(formatObjectKey(metadata))),
      ...shard.ownWrites.listWrites().flatMap(({ object, isRemoved }) => (!isRemoved && matches(object) ? object : [])),
    ])
  }

  #notifyListeners(change: CacheChange): void {
    for (const listener of this.#listeners) {
      try {
        listener(change)
      } catch (err) {
        const { namespace, name } = (change.object ?? change.old)?.metadata ?? {}
        this.#log.error({ err, namespace, name }, 'A filter or a mapping threw, so a watch event was skipped')
      }
    }
  }

  #assertSynced(): void {
    if (!this.#isSynced) throw new Error(`The cache of ${formatGroupResource(this.kind)} is not synced yet`)
  }
}

function getListScope(namespace: string): { allNamespaces: true } | { namespace: string } {
  return namespace === ALL_NAMESPACES ? { allNamespaces: true } : { namespace }
}
