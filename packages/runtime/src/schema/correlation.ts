// The server quirks here are those of k8s.io/apiserver's pkg/cel/common/equality.go and maplist.go.

import { isInt64 } from '../go/json.ts'
import { normalizeInteger } from '../json/exact.ts'
import { deepEqual, getOwn, isObject } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'

/** A value of an update, paired with its counterpart in the stored object. Children and comparisons are cached. */
export class Correlation {
  readonly node: SchemaNode
  readonly value: JsonValue
  readonly old: JsonValue
  #unchanged: boolean | undefined
  #children: Map<string | number, Correlation> | undefined
  #oldItems: Map<unknown, JsonValue> | undefined

  constructor(node: SchemaNode, value: JsonValue, old: JsonValue) {
    this.node = node
    this.value = value
    this.old = old
  }

  /** Returns the correlation of the root objects `value` and `old`. */
  static createForResource(schema: SchemaNode, value: JsonObject, old: JsonObject): Correlation {
    const root = new Correlation(schema, value, old)
    // Server quirk: stored metadata always has fields without a schema, so the root never counts as unchanged.
    root.#unchanged = false
    return root
  }

  /** Returns the correlation at `segment`. There is none without a schema, nor in a list other than a map list. */
  getChild(segment: string | number): Correlation | undefined {
    const cached = this.#children?.get(segment)
    if (cached) return cached
    const child = typeof segment === 'string' ? this.#correlateField(segment) : this.#correlateItem(segment)
    // A scalar is cheaper to correlate again than to cache.
    if (typeof child?.value === 'object') {
      this.#children ??= new Map()
      this.#children.set(segment, child)
    }
    return child
  }

  /** True if the value equals the old one, so that its violations are ratcheted. */
  get unchanged(): boolean {
    this.#unchanged ??= this.#compareValues()
    return this.#unchanged
  }

  #correlateField(key: string): Correlation | undefined {
    const { node, value, old } = this
    if (!isObject(value) || !isObject(old)) return undefined
    return createCorrelation(
      getOwn(node.properties, key) ?? node.additionalProperties,
      getOwn(value, key),
      getOwn(old, key),
    )
  }

  #correlateItem(index: number): Correlation | undefined {
    const { node, value, old } = this
    if (node.listType !== 'map' || !Array.isArray(value) || !Array.isArray(old)) return undefined
    const identity = getListItemKey(value[index], node)
    if (identity === undefined) return undefined
    if (!this.#oldItems) {
      this.#oldItems = new Map()
      // Reversed, so that the first of several old items with one identity wins.
      for (const item of old.toReversed()) this.#oldItems.set(getListItemKey(item, node), item)
    }
    return createCorrelation(node.items, value[index], this.#oldItems.get(identity))
  }

  #compareValues(): boolean {
    const { node, value, old } = this
    if (isObject(value) && isObject(old)) {
      const keys = Object.keys(value)
      // Server quirk: a key without a schema has no correlation, so it counts as changed even if it is not.
      return keys.length === Object.keys(old).length && keys.every((key) => this.getChild(key)?.unchanged)
    }
    if (node.listType === 'map' && Array.isArray(value) && Array.isArray(old)) {
      return value.length === old.length && value.every((_, index) => this.getChild(index)?.unchanged)
    }
    return deepEqual(value, old)
  }
}

function createCorrelation(node?: SchemaNode | boolean, value?: JsonValue, old?: JsonValue): Correlation | undefined {
  const isComplete = typeof node === 'object' && value !== undefined && old !== undefined
  return isComplete ? new Correlation(node, value, old) : undefined
}

/** Returns the key of `item` in the map list `list`, or undefined unless all its key fields are present scalars. */
function getListItemKey(item: JsonValue | undefined, list: SchemaNode): unknown {
  if (!isObject(item)) return undefined
  const keys = (list.listMapKeys ?? []).map((name) => getOwn(item, name))
  if (keys.some((key) => key === undefined || typeof key === 'object')) return undefined
  if (keys.length === 1) return normalizeInteger(keys[0])
  // Server quirk: where there are several keys, floats among them are compared to six decimal places.
  const isRounded = (key: unknown): key is number => typeof key === 'number' && !isInt64(key)
  return keys
    .map((key) => (isRounded(key) ? key.toFixed(6) : typeof key === 'string' ? JSON.stringify(key) : key))
    .join()
}
