import type { StoredObject } from '../types/objects.ts'
import type { Indexer } from '../types/watching.ts'

/** Indexes the objects of a store by the values that an `Indexer` computes, such as the `uid` of an owner. */
export class StoreIndex {
  readonly #indexer: Indexer
  readonly #objectsByValue = new Map<string, Map<string, StoredObject>>()
  /** The index values of each store key, so that removing an object does not require a deterministic indexer. */
  readonly #valuesByKey = new Map<string, string[]>()

  constructor(indexer: Indexer) {
    this.#indexer = indexer
  }

  get(value: string): StoredObject[] {
    return [...(this.#objectsByValue.get(value)?.values() ?? [])]
  }

  set(key: string, object: StoredObject): void {
    const values = [this.#indexer(object) ?? []].flat()
    this.delete(key)
    this.#valuesByKey.set(key, values)
    for (const value of values) this.#objectsByValue.getOrInsertComputed(value, () => new Map()).set(key, object)
  }

  delete(key: string): void {
    for (const value of this.#valuesByKey.get(key) ?? []) {
      const objects = this.#objectsByValue.get(value)
      objects?.delete(key)
      if (objects?.size === 0) this.#objectsByValue.delete(value)
    }
    this.#valuesByKey.delete(key)
  }
}
