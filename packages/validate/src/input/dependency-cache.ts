interface CacheEntry {
  readonly dependencies: readonly unknown[]
  readonly value: unknown
}

interface CacheTable {
  readonly entries: WeakMap<object, CacheEntry>
  /** Those of the last entry. Consecutive entries often have equal dependencies, and then share the array. */
  lastDependencies: readonly unknown[]
}

/**
 * Caches values that are derived from immutable objects. An invalidated file gets a new `Source`, and so new documents
 * and models: the entries of the old ones are never found again, and are garbage-collected with them.
 */
export class DependencyCache {
  readonly #tables = new Map<string, CacheTable>()

  /** Returns the value of `key` in a table. Calls `compute` unless each of `dependencies` is identical to the last call's. */
  memoize<T>(tableName: string, key: object, dependencies: readonly unknown[], compute: () => T): T {
    const table = this.#tables.getOrInsertComputed(tableName, () => ({ entries: new WeakMap(), lastDependencies: [] }))
    const entry = table.entries.get(key)
    if (entry && haveIdenticalItems(entry.dependencies, dependencies)) return entry.value as T
    const value = compute()
    if (!haveIdenticalItems(table.lastDependencies, dependencies)) table.lastDependencies = dependencies
    table.entries.set(key, { dependencies: table.lastDependencies, value })
    return value
  }
}

function haveIdenticalItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}
