/** Returns true if `a` and `b` are equal as JSON, ignoring key order and `undefined` fields. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))]
  const keys = new Set([...left.keys(), ...right.keys()])
  return Array.isArray(a) === Array.isArray(b) && [...keys].every((key) => isSameJson(left.get(key), right.get(key)))
}

/** Returns true if `superset` has every string, number and boolean of `subset` at the same field path. */
export function isJsonSubset(subset: unknown, superset: unknown): boolean {
  if (subset === undefined || subset === null) return true
  if (typeof subset !== 'object') return subset === superset
  return Object.entries(subset).every(([key, value]) =>
    isJsonSubset(value, (superset as Record<string, unknown>)?.[key]),
  )
}
