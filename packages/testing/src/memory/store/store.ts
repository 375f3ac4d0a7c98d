import { setMetadata } from '@crdkit/apiserver/internal'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { Collection, type StoredChange } from './collection.ts'

/** The equivalent of etcd: holds every object, with one revision counter. */
export class ObjectStore {
  /** Each is called after every change, with the name of its collection. */
  readonly listeners = new Set<(collectionName: string, change: StoredChange) => void>()
  /** By names such as `deployments.apps`. */
  readonly collections = new Map<string, Collection>()
  readonly #historyLength: number
  #revision = 1
  #expiredBefore = 0

  constructor(historyLength: number) {
    this.#historyLength = historyLength
  }

  get revision(): number {
    return this.#revision
  }

  getCollection(name: string): Collection {
    return this.collections.getOrInsertComputed(name, () => new Collection(this.#historyLength))
  }

  /** Replaces `before` with `object` in the collection `name`. Returns it with its new `resourceVersion`. */
  put(name: string, before: ResourceJson | undefined, object: ResourceJson): ResourceJson {
    const revision = ++this.#revision
    const after = setMetadata(object, { resourceVersion: String(revision) })
    this.#recordChange(name, { revision, before, after })
    return after
  }

  remove(name: string, before: ResourceJson): void {
    this.#recordChange(name, { revision: ++this.#revision, before, after: undefined })
  }

  /** Returns true if a list or a watch of the collection `name` can start at `revision`. */
  hasHistorySince(name: string, revision: number): boolean {
    return revision >= this.#expiredBefore && this.getCollection(name).hasHistorySince(revision)
  }

  /** Expires every revision issued so far. */
  expireRevisions(): void {
    this.#expiredBefore = ++this.#revision
  }

  #recordChange(name: string, change: StoredChange): void {
    this.getCollection(name).recordChange(change)
    for (const listener of this.listeners) listener(name, change)
  }
}
