// Sets and map lists from Kubernetes 1.37 on, which compare and merge CEL values instead of their JSON.
// Upstream: `refValSetList` and `refValMapList` in apiserver's pkg/cel/common/valuesreflect.go.
import type { JsonValue } from '@crdkit/runtime'
import { stringifyJson } from '@crdkit/runtime/internal'
import { escapeName } from '../syntax/names.ts'
import { BuiltList, ListValue, MapValue } from '../values/collections.ts'
import { Double } from '../values/numbers.ts'
import { CelError, createNoOverloadError, leftEquals, type Result } from '../values/value.ts'
import { getScalarKey, isRawObject, toRaw } from './raw.ts'

/** A set. `==` ignores the order of its items, and `+` is the union. */
export class SetList extends BuiltList {
  override concat(other: ListValue): ListValue | CelError {
    const items = this.toArray()
    const added = other.toArray()
    if (!items.concat(added).every(isScalar)) return createNonScalarError()
    const keys = new Set(items.map(getValueKey))
    return new SetList(items.concat(added.filter((item) => keys.size < keys.add(getValueKey(item)).size)))
  }

  override equals(other: Result): boolean | CelError {
    if (!(other instanceof ListValue)) return createNoOverloadError(other)
    if (other.size() !== this.size()) return false
    const items = this.toArray()
    if (!items.every(isScalar)) return createNonScalarError()
    const keys = new Set(items.map(getValueKey))
    const seen = new Set<unknown>()
    for (const item of other.toArray()) {
      if (!isScalar(item)) return createNonScalarError()
      const key = getValueKey(item)
      if (!keys.has(key)) return false
      seen.add(key)
    }
    return seen.size === keys.size
  }
}

/** A map list. `==` pairs items by the fields `keyNames`, and `+` replaces the item that has the same key. */
export class KeyedList extends BuiltList {
  private readonly keyNames: readonly string[]

  constructor(items: readonly Result[], keyNames: readonly string[]) {
    super(items)
    this.keyNames = keyNames
  }

  override concat(other: ListValue): ListValue {
    const items = this.toArray()
    const indexes = new Map(items.map((item, index) => [this.getItemKey(item), index]))
    for (const item of other.toArray()) items[indexes.get(this.getItemKey(item)) ?? items.length] = item
    return new KeyedList(items, this.keyNames)
  }

  override equals(other: Result): boolean | CelError {
    if (!(other instanceof ListValue)) return createNoOverloadError(other)
    if (other.size() !== this.size()) return false
    const itemsByKey = new Map(this.toArray().map((item) => [this.getItemKey(item), item]))
    const seen = new Set<string>()
    for (const item of other.toArray()) {
      const key = this.getItemKey(item)
      const result = itemsByKey.has(key) && leftEquals(itemsByKey.get(key) as Result, item)
      if (result !== true) return result
      seen.add(key)
    }
    return seen.size === itemsByKey.size
  }

  private getItemKey(item: Result): string {
    const values = this.keyNames.map((name) =>
      item instanceof MapValue ? item.find(escapeName(name) ?? name) : undefined,
    )
    return values
      .map((value) => (value === undefined || value instanceof CelError ? '' : getScalarKey(toRaw(value))))
      .join()
  }
}

function isScalar(value: Result): boolean {
  return !(value instanceof ListValue || value instanceof MapValue)
}

function createNonScalarError(): CelError {
  return new CelError('listSet operations are only supported on lists of scalar values')
}

/** Returns a key that is the same for two set members of equal type and value. An error or NaN equals nothing. */
function getValueKey(value: Result): unknown {
  if (value instanceof CelError || (value instanceof Double && Number.isNaN(value.value))) return Symbol()
  const raw = toRaw(value)
  return isRawObject(raw) || Array.isArray(raw) ? stringifyJson(raw as JsonValue) : getScalarKey(raw)
}
