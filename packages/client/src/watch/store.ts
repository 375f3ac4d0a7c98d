import { isSameJson } from '../calls/same-json.ts'
import type { StoredObject } from '../types/objects.ts'
import type { Indexer, WatchEvent } from '../types/watching.ts'
import type { CollectionUpdate } from './events.ts'
import { StoreIndex } from './store-index.ts'

/** One change to a store. */
export interface StoreChange extends WatchEvent {
  /** The object that was previously stored under the same key, if any. */
  old: StoredObject | undefined
}

/** Called with the changes of one update, after all of them are applied to the store and its indexes. */
export type Subscriber = (changes: StoreChange[]) => void

interface StoreEntry {
  object: StoredObject
  // These are copies, because `watch` yields the object to a caller who may mutate it.
  uid: string
  resourceVersion: string
}

/** Returns `namespace/name`, which identifies an object among those of its kind. */
export function getStoreKey({ namespace, name }: { namespace?: string | undefined; name: string }): string {
  return `${namespace ?? ''}/${name}`
}

/** The last known state of each object of a collection. It does no I/O: a `Reflector` supplies its updates. */
export class Store {
  readonly #entries = new Map<string, StoreEntry>()
  readonly #indexes: StoreIndex[] = []
  readonly #subscribers = new Set<Subscriber>()
  #isSynced = false

  /** Whether a complete list has been applied. Until then, an object that is not in the store may still exist. */
  get isSynced(): boolean {
    return this.#isSynced
  }

  get(key: string): StoredObject | undefined {
    return this.#entries.get(key)?.object
  }

  list(): StoredObject[] {
    return Array.from(this.#entries.values(), ({ object }) => object)
  }

  /** Adds an index over the current and future objects of the store. */
  addIndex(indexer: Indexer): StoreIndex {
    const index = new StoreIndex(indexer)
    for (const [key, { object }] of this.#entries) index.set(key, object)
    this.#indexes.push(index)
    return index
  }

  /** Calls `subscriber` at once with every object as `ADDED`, then for each update. Returns an unsubscribe function. */
  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber)
    subscriber(this.list().map((object) => ({ type: 'ADDED', object, old: undefined })))
    return () => void this.#subscribers.delete(subscriber)
  }

  /** Applies the whole `update` and then notifies the subscribers, so that none observes a partially applied list. */
  applyUpdate(update: CollectionUpdate): StoreChange[] {
    const events = update.type === 'list' ? this.#diffAgainstList(update) : update.events
    const changes = events.map((event) => this.#applyEvent(event))
    if (update.type === 'list') this.#isSynced = true
    for (const subscriber of [...this.#subscribers]) subscriber(changes)
    return changes
  }

  #applyEvent({ type, object }: WatchEvent): StoreChange {
    const key = getStoreKey(object.metadata)
    const old = this.get(key)
    if (type === 'DELETED') {
      this.#entries.delete(key)
      for (const index of this.#indexes) index.delete(key)
    } else {
      this.#entries.set(key, { object, uid: object.metadata.uid, resourceVersion: object.metadata.resourceVersion })
      for (const index of this.#indexes) index.set(key, object)
    }
    return { type, object, old }
  }

  /**
   * Returns the events that turn the store's contents into the list `objects`. A changed `uid` is `DELETED`, then
   * `ADDED`.
   */
  #diffAgainstList({ objects, mayBeRestored }: CollectionUpdate & { type: 'list' }): WatchEvent[] {
    const listed = new Map(objects.map((object) => [getStoreKey(object.metadata), object]))
    const events: WatchEvent[] = []
    for (const [key, { object, uid }] of this.#entries) {
      const listedObject = listed.get(key)
      if (!listedObject || listedObject.metadata.uid !== uid) events.push({ type: 'DELETED', object })
    }
    for (const [key, object] of listed) {
      const old = this.#entries.get(key)
      if (!old || old.uid !== object.metadata.uid) {
        events.push({ type: 'ADDED', object })
        continue
      }
      // A restored etcd reuses resourceVersions, so equal versions do not imply equal contents.
      const isSame =
        old.resourceVersion === object.metadata.resourceVersion && (!mayBeRestored || isSameJson(old.object, object))
      if (!isSame) events.push({ type: 'MODIFIED', object })
    }
    return events
  }
}
