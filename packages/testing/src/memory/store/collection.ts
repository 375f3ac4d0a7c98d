import type { ResourceJson } from '@crdkit/runtime/internal'
import { compareCodePoints } from '@crdkit/runtime/internal'

/** One write. A create has no `before`, and a delete no `after`. */
export interface StoredChange {
  readonly revision: number
  readonly before: ResourceJson | undefined
  readonly after: ResourceJson | undefined
}

/** Returns `namespace/name`. Lists are sorted by this key, as in etcd. */
export function getStorageKey({ metadata }: ResourceJson): string {
  return `${metadata.namespace ?? ''}/${metadata.name}`
}

/** Returns the index of the first of the sorted `objects` whose key is greater than `key`. */
export function findIndexAfterKey(objects: readonly ResourceJson[], key: string): number {
  return findPartitionPoint(objects, (object) => compareCodePoints(getStorageKey(object), key) > 0)
}

/** Returns, by binary search, the index of the first item that satisfies `predicate`. All later items must too. */
function findPartitionPoint<T>(items: readonly T[], predicate: (item: T) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (predicate(items[middle] as T)) high = middle
    else low = middle + 1
  }
  return low
}

/** The objects of one kind, in all its versions, and a log of their recent changes. Stored objects are immutable. */
export class Collection {
  /** Each is called after every change. */
  readonly listeners = new Set<() => void>()
  readonly historyLength: number
  readonly #namespaces = new Map<string, Map<string, ResourceJson>>()
  readonly #changeLog: StoredChange[] = []
  readonly #currentLists = new Map<string, readonly ResourceJson[]>()
  #compactedRevision = 0
  /** The last result of `list`, so that a paginated list is sorted once. */
  #cachedList: { namespace: string; revision: number; objects: ResourceJson[] } | undefined

  /** The log retains between `historyLength` and twice as many changes, so that compaction is rare. */
  constructor(historyLength: number) {
    this.historyLength = historyLength
  }

  get isEmpty(): boolean {
    return this.#namespaces.size === 0
  }

  hasObjectsInNamespace(namespace: string): boolean {
    return this.#namespaces.has(namespace)
  }

  get(namespace: string, name: string): ResourceJson | undefined {
    return this.#namespaces.get(namespace)?.get(name)
  }

  /**
   * Returns the objects in `namespace` (all if empty) at `revision`, sorted by key. `revision` must not be compacted.
   */
  list(namespace: string, revision: number): readonly ResourceJson[] {
    if (this.#cachedList?.namespace === namespace && this.#cachedList.revision === revision)
      return this.#cachedList.objects
    const objectsByKey = new Map<string, ResourceJson>()
    for (const objects of namespace ? [this.#namespaces.get(namespace)] : this.#namespaces.values()) {
      for (const object of objects?.values() ?? []) objectsByKey.set(getStorageKey(object), object)
    }
    for (const { before, after } of this.getChangesAfter(revision).reverse()) {
      if (after) objectsByKey.delete(getStorageKey(after))
      if (before && (!namespace || before.metadata.namespace === namespace))
        objectsByKey.set(getStorageKey(before), before)
    }
    const objects = [...objectsByKey.keys()].sort(compareCodePoints).map((key) => objectsByKey.get(key) as ResourceJson)
    this.#cachedList = { namespace, revision, objects }
    return objects
  }

  /** Returns the current objects in `namespace` (all if empty), as the same array until the collection changes. */
  listCurrent(namespace: string): readonly ResourceJson[] {
    return this.#currentLists.getOrInsertComputed(namespace, () =>
      this.list(namespace, this.#changeLog.at(-1)?.revision ?? 0),
    )
  }

  /** Returns true if the log has every change after `revision`. */
  hasHistorySince(revision: number): boolean {
    return revision >= this.#compactedRevision
  }

  getChangesAfter(revision: number, limit = Number.POSITIVE_INFINITY): StoredChange[] {
    const first = findPartitionPoint(this.#changeLog, (change) => change.revision > revision)
    return this.#changeLog.slice(first, first + limit)
  }

  /** Applies `change`, logs it and notifies the listeners. Only `ObjectStore`, which assigns revisions, calls this. */
  recordChange(change: StoredChange): void {
    const { namespace = '', name = '' } = ((change.after ?? change.before) as ResourceJson).metadata
    const objects = this.#namespaces.getOrInsertComputed(namespace, () => new Map())
    if (change.after) objects.set(name, change.after)
    else objects.delete(name)
    if (objects.size === 0) this.#namespaces.delete(namespace)
    this.#currentLists.clear()

    if (this.#changeLog.push(change) >= 2 * this.historyLength) {
      this.#compactedRevision = (this.#changeLog.splice(0, this.historyLength).at(-1) as StoredChange).revision
    }
    for (const listener of this.listeners) listener()
  }
}
