// The lists of a resource. The left operand's `x-kubernetes-list-type` decides what `==` and `+` mean.
// The quirks are those of `unstructuredSetList` and `unstructuredMapList` in apiserver's
// pkg/cel/common/valuesunstructured.go. From 1.37 on, most of them are replaced by the lists of keyed-lists.ts.

import { getOwn, serverHas } from '@crdkit/runtime/internal'
import { countOperations } from '../cost/meter.ts'
import { escapeName } from '../syntax/names.ts'
import { BuiltList, ListValue } from '../values/collections.ts'
import { Double } from '../values/numbers.ts'
import { CelError, createNoOverloadError, createUnhashablePanic, leftEquals, type Result } from '../values/value.ts'
import { KeyedList, SetList } from './keyed-lists.ts'
import { getGoType, getScalarKey, isRawObject, type Raw, toRaw } from './raw.ts'
import type { ViewSchema } from './view-schema.ts'

/** An atomic list, read in place. */
export class PlainListView extends ListValue {
  readonly raw: readonly Raw[]
  protected readonly item: ViewSchema
  protected readonly schema: ViewSchema

  constructor(raw: readonly Raw[], item: ViewSchema, schema: ViewSchema) {
    super()
    this.raw = raw
    this.item = item
    this.schema = schema
  }

  get goType(): string {
    return getGoType(this.raw)
  }

  size(): number {
    return this.raw.length
  }

  at(index: number): Result {
    return this.item.read(this.raw[index])
  }

  contains(value: Result): boolean | CelError {
    if (value instanceof CelError) return value
    let error: CelError | undefined
    for (let index = 0; index < this.raw.length; index++) {
      const result = leftEquals(this.at(index), value)
      if (result === true) return true
      if (result instanceof CelError) error ??= result
    }
    return error ?? false
  }

  concat(other: ListValue): ListValue | CelError {
    if (serverHas('typedListItems')) return new BuiltList(this.toArray().concat(other.toArray()))
    countOperations(this.raw.length)
    return new PlainListView(this.raw.concat(other.toArray().map(toRaw)), this.item, this.schema)
  }

  equals(other: Result): boolean | CelError {
    if (!(other instanceof ListValue)) return createNoOverloadError(other)
    if (other.size() !== this.raw.length) return false
    countOperations(this.raw.length)
    for (let index = 0; index < this.raw.length; index++) {
      const result = this.matches(other.at(index), index)
      if (result !== true) return result
    }
    return true
  }

  /** Returns true if `value`, the item at `index` of a list of the same length, has an equal item in this list. */
  protected matches(value: Result, index: number): boolean | CelError {
    return leftEquals(this.at(index), value)
  }
}

/** Server quirk: a set is a Go map of raw items, so one of objects, lists or bytes is an internal error. */
function getMemberKey(raw: Raw, searched?: ReadonlySet<unknown>): unknown {
  const type = getGoType(raw)
  if (type.includes('[')) throw createUnhashablePanic(type, searched?.size === 0)
  // NaN equals nothing, not even itself.
  return raw instanceof Double && Number.isNaN(raw.value) ? Symbol() : getScalarKey(raw)
}

export class SetView extends PlainListView {
  private keys: Set<unknown> | undefined

  private getMembers(): Set<unknown> {
    if (!this.keys) {
      countOperations(this.raw.length)
      // Server quirk: if an item cannot be hashed, the half-filled set is kept, and the node's next rule uses it.
      this.keys = new Set()
      for (const raw of this.raw) this.keys.add(getMemberKey(raw))
    }
    return this.keys
  }

  /**
   * Server quirk: the set holds the JSON of its items, but is searched for CEL values. So a set of durations, or of
   * doubles that were written as integers, differs from itself.
   */
  protected override matches(value: Result): boolean {
    const getMembers = this.getMembers()
    return getMembers.has(getMemberKey(toRaw(value), getMembers))
  }

  override equals(other: Result): boolean | CelError {
    return serverHas('typedListItems') ? new SetList(this.toArray()).equals(other) : super.equals(other)
  }

  override concat(other: ListValue): ListValue | CelError {
    if (serverHas('typedListItems')) return new SetList(this.toArray()).concat(other)
    // Server quirk: `+` also adds to the left operand's own members, which later uses of `==` and `+` on it see.
    const getMembers = this.getMembers()
    const items = [...this.raw]
    countOperations(items.length)
    for (const raw of other.toArray().map(toRaw)) {
      const key = getMemberKey(raw, getMembers)
      if (!getMembers.has(key)) items.push(raw)
      getMembers.add(key)
    }
    return new SetView(items, this.item, this.schema)
  }
}

export class MapListView extends PlainListView {
  private byKey: Map<unknown, number> | undefined
  private keyNames: readonly string[] | undefined

  private getItemKey(raw: Raw): unknown {
    if (!isRawObject(raw)) return Symbol()
    // Server quirk: keys are looked up by their escaped names, so all items keyed by `namespace` share one key.
    this.keyNames ??= (this.schema.node.listMapKeys ?? []).map((name) => escapeName(name) ?? name)
    return this.keyNames.map((name) => getScalarKey(getOwn(raw, name))).join()
  }

  /** Returns the index of the last item that has the same key as `raw`. */
  private findIndexByKey(raw: Raw): number | undefined {
    if (!this.byKey) {
      countOperations(this.raw.length)
      this.byKey = new Map(this.raw.map((item, index) => [this.getItemKey(item), index]))
    }
    return this.byKey.get(this.getItemKey(raw))
  }

  protected override matches(value: Result): boolean | CelError {
    const index = this.findIndexByKey(toRaw(value))
    return index !== undefined && leftEquals(this.at(index), value)
  }

  override equals(other: Result): boolean | CelError {
    const result = super.equals(other)
    if (result !== true || !serverHas('typedListItems')) return result
    // `other` may repeat one key and lack another.
    const matched = new Set((other as ListValue).toArray().map((item) => this.findIndexByKey(toRaw(item))))
    return matched.size === (this.byKey?.size ?? 0)
  }

  override concat(other: ListValue): ListValue {
    if (serverHas('typedListItems'))
      return new KeyedList(this.toArray(), this.schema.node.listMapKeys ?? []).concat(other)
    const items = [...this.raw]
    countOperations(items.length)
    for (const raw of other.toArray().map(toRaw)) items[this.findIndexByKey(raw) ?? items.length] = raw
    return new MapListView(items, this.item, this.schema)
  }
}
