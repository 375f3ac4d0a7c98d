import type { Schema } from '../../model/schema.ts'
import { MAX_NESTING } from '../../read/limits.ts'

/** A higher limit would find a few more copies, at the cost of more failed comparisons. */
const MAX_ENTRIES_PER_NAME = 8

/**
 * A cache of decoded schemas by field name. CRDs have no references, so five in six of their schemas are copies.
 * Comparing one costs less than decoding it, and later stages can memoize their results by identity.
 */
export class SchemaPool {
  readonly #recent = new Map<string, { rawSchema: unknown; schema: Schema }[]>()

  /** Returns the model of a recent schema of the field `name` that equals `rawSchema`. */
  find(name: string, rawSchema: unknown): Schema | undefined {
    return this.#recent.get(name)?.find((entry) => isDeepEqual(entry.rawSchema, rawSchema, MAX_NESTING))?.schema
  }

  add(name: string, rawSchema: unknown, schema: Schema): void {
    const recent = this.#recent.get(name)
    if (!recent) this.#recent.set(name, [{ rawSchema, schema }])
    else if (recent.unshift({ rawSchema, schema }) > MAX_ENTRIES_PER_NAME) recent.pop()
  }
}

/** Key-order-sensitive deep equality. Distinct non-plain objects, and any beyond `remainingDepth`, are unequal. */
function isDeepEqual(a: unknown, b: unknown, remainingDepth: number): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null || remainingDepth === 0) return false
  if (Array.isArray(a)) return Array.isArray(b) && areArraysDeepEqual(a, b, remainingDepth)
  if (Object.getPrototypeOf(a) !== Object.prototype || Object.getPrototypeOf(b) !== Object.prototype) return false
  const names = Object.keys(b)
  let count = 0
  for (const name in a) {
    if (name !== names[count++]) return false
    if (!isDeepEqual(a[name as keyof object], b[name as keyof object], remainingDepth - 1)) return false
  }
  return count === names.length
}

/** A separate function, because a closure in `isDeepEqual` would make each of its calls allocate. */
function areArraysDeepEqual(a: readonly unknown[], b: readonly unknown[], remainingDepth: number): boolean {
  return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index], remainingDepth - 1))
}
