/** Caches `compute` by key identity. The model interns schemas, so it runs once for each distinct schema. */
export function memoize<Key extends object, Value extends object | string | boolean>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>()
  return (key) => cache.getOrInsertComputed(key, compute)
}
