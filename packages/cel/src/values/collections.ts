// Lists and maps. The quirks are those of cel-go's common/types/list.go and map.go.
import { countOperations } from '../cost/meter.ts'
import { Bytes } from './bytes.ts'
import { Double, toExactInt, Uint } from './numbers.ts'
import { Duration, Timestamp } from './time.ts'
import {
  Boxed,
  CelError,
  createNoOverloadError,
  createUnhashablePanic,
  equals,
  leftEquals,
  type Result,
  TypeValue,
  type Value,
} from './value.ts'

/** A list: one that a rule built, or a view of one in the object. The two differ in how they treat errors. */
export abstract class ListValue extends Boxed {
  get type(): string {
    return 'list'
  }

  abstract override size(): number

  /** Returns the item at `index`, which must be in range. */
  abstract at(index: number): Result

  abstract contains(value: Result): boolean | CelError

  abstract concat(other: ListValue): ListValue | CelError

  toArray(): Result[] {
    const items: Result[] = []
    countOperations(this.size())
    for (let index = 0; index < this.size(); index++) items.push(this.at(index))
    return items
  }

  toString(): string {
    return `[${this.toArray().map(String).join(', ')}]`
  }
}

/** A map that a rule built, or a view of a map or an object. */
export abstract class MapValue extends Boxed {
  get type(): string {
    return 'map'
  }

  abstract override size(): number

  /** Returns the value at `key`, or undefined. */
  abstract find(key: Value): Result | undefined

  abstract keys(): Value[]

  /**
   * Returns true if `has` is false for a key although `find` returns a value: the zero value of a Go struct's field.
   */
  isUnset(_key: Value): boolean {
    return false
  }

  toString(): string {
    const entries = this.keys().map((key) => `${key}: ${this.find(key)}`)
    return `{${entries.join(', ')}}`
  }
}

export class BuiltList extends ListValue {
  private readonly items: readonly Result[]

  constructor(items: readonly Result[]) {
    super()
    this.items = items
  }

  get goType(): string {
    return '[]ref.Val'
  }

  size(): number {
    return this.items.length
  }

  at(index: number): Result {
    return this.items[index] as Result
  }

  contains(value: Result): boolean | CelError {
    return this.items.some((_, index) => leftEquals(value, this.at(index)) === true)
  }

  concat(other: ListValue): ListValue | CelError {
    // Server quirk: `[] + list` returns `list` itself, so a set stays a set.
    if (this.items.length === 0) return other
    return other.size() === 0 ? this : new JoinedList(this, other)
  }

  equals(other: Result): boolean | CelError {
    if (!(other instanceof ListValue) || other.size() !== this.items.length) return false
    countOperations(this.items.length)
    // Server quirk: items that cannot be compared count as equal.
    return this.items.every((_, index) => equals(this.at(index), other.at(index)) !== false)
  }

  override isZero(): boolean {
    return this.items.length === 0
  }
}

/**
 * The result of `+` on a built list. `in` delegates to each part, so a part from the object still reports its invalid
 * items.
 */
class JoinedList extends BuiltList {
  private readonly parts: readonly ListValue[]

  constructor(first: ListValue, second: ListValue) {
    super(first.toArray().concat(second.toArray()))
    this.parts = [first, second]
  }

  override contains(value: Result): boolean | CelError {
    const results = this.parts.map((part) => part.contains(value))
    return results.includes(true) || (results.find((result) => result instanceof CelError) ?? false)
  }

  override equals(other: Result): boolean | CelError {
    if (!(other instanceof ListValue) || other.size() !== this.size()) return false
    const results = this.toArray().map((item, index) => equals(item, other.at(index)))
    return !results.includes(false) && (results.find((result) => result instanceof CelError) ?? true)
  }
}

/** A list that a library function returns as a Go `[]string`, which a mutation cannot put into an `Object{…}`. */
export class StringList extends BuiltList {
  override get goType(): string {
    return '[]string'
  }
}

export class BuiltMap extends MapValue {
  /** Created by the first `set`. The views that extend this class never need it, and are allocated for every field read. */
  private entries: Map<unknown, readonly [key: Value, value: Result]> | undefined

  get goType(): string {
    return 'map[ref.Val]ref.Val'
  }

  size(): number {
    return this.entries?.size ?? 0
  }

  find(key: Value): Result | undefined {
    return this.entries?.size ? this.entries.get(getKeyIdentity(key))?.[1] : undefined
  }

  keys(): Value[] {
    countOperations(this.size())
    return Array.from(this.entries?.values() ?? [], ([key]) => key)
  }

  /** Only for the code that builds the map. An undefined `value` removes `key`. */
  set(key: Value, value: Result | undefined): void {
    this.entries ??= new Map()
    if (value === undefined) this.entries.delete(getKeyIdentity(key))
    else this.entries.set(getKeyIdentity(key), [key, value])
  }

  equals(other: Result): boolean {
    if (!(other instanceof MapValue) || other.size() !== this.size()) return false
    return this.keys().every((key) => {
      const value = other.find(key)
      return value !== undefined && equals(this.find(key) as Result, value) !== false
    })
  }

  override isZero(): boolean {
    return this.size() === 0
  }
}

/** Returns true if `value` is a string, a bool or a number. */
export function isSimpleKey(value: Value): boolean {
  return typeof value !== 'object' || value instanceof Double || value instanceof Uint
}

/**
 * Returns the JavaScript `Map` or `Set` key for the CEL `key`. Equal ints, uints and doubles share one, and lists and
 * maps compare by reference. Times and types become a string that starts with NUL, so a string's own leading NUL is
 * doubled.
 */
export function getKeyIdentity(key: Value): unknown {
  if (typeof key === 'string') return key.startsWith('\0') ? `\0${key}` : key
  // Server quirk: bytes pass the type check as keys, but Go cannot hash them.
  if (key instanceof Bytes) throw createUnhashablePanic('types.Bytes')
  if (key instanceof Double || key instanceof Uint) return toExactInt(key) ?? (Number.isNaN(key.value) ? {} : key.value)
  const isComparable = key instanceof Duration || key instanceof Timestamp || key instanceof TypeValue
  return isComparable ? `\0${key.type} ${key instanceof Duration ? key.nanos : key}` : key
}

/** The `in` operator. */
export function isIn(value: Value, collection: Value): boolean | CelError {
  if (collection instanceof ListValue) return collection.contains(value)
  if (!(collection instanceof MapValue)) return createNoOverloadError()
  const found = collection.find(value)
  return found instanceof CelError ? found : found !== undefined
}
