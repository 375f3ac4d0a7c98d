// Objects and maps of a resource, as rules see them.
// The quirks are those of `unstructuredMap` in apiserver's pkg/cel/common/valuesunstructured.go.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, getOwn, serverHas, stringifyJson } from '@crdkit/runtime/internal'
import { countOperations } from '../cost/meter.ts'
import { escapeName, unescapeName } from '../syntax/names.ts'
import { MapValue } from '../values/collections.ts'
import { Double } from '../values/numbers.ts'
import { Boxed, type CelError, createNoOverloadError, leftEquals, type Result, type Value } from '../values/value.ts'
import { getGoType, type Raw, type RawObject, toRaw } from './raw.ts'
import type { ViewSchema } from './view-schema.ts'

/** An object or a map of the resource, read in place. */
export class ObjectView extends MapValue {
  readonly raw: RawObject
  readonly schema: ViewSchema
  private count: number | undefined

  constructor(raw: RawObject, schema: ViewSchema) {
    super()
    this.raw = raw
    this.schema = schema
  }

  get goType(): string {
    return getGoType(this.raw)
  }

  /** Null and preserved unknown fields count, though no rule can read them. */
  size(): number {
    if (this.count === undefined) {
      this.count = Object.keys(this.raw).length
      countOperations(this.count)
    }
    return this.count
  }

  find(name: Value): Result | undefined {
    if (typeof name !== 'string') return createNoOverloadError()
    const isObject = this.schema.properties !== undefined
    const key = isObject ? unescapeName(name) : name
    if (key === undefined) return undefined
    const raw = getOwn(this.raw, key)
    // A null field is absent, but a null in a map is a value.
    return raw === undefined || (raw === null && isObject) ? undefined : this.schema.getField(key)?.read(raw)
  }

  keys(): string[] {
    const keys = Object.keys(this.raw)
    countOperations(keys.length)
    if (!this.schema.properties) return this.schema.getElement() ? keys : []
    return keys.filter((key) => this.schema.getField(key)).map((key) => escapeName(key) ?? key)
  }

  /** Server quirk: only the sizes and the left side's keys are compared, so `{a: null}` equals `{b: 1}`. */
  equals(other: Result): boolean | CelError {
    if (!(other instanceof MapValue)) return createNoOverloadError(other)
    if (other.size() !== this.size()) return false
    countOperations(this.size())
    for (const key of Object.keys(this.raw)) {
      const result = this.schema.getField(key) ? this.fieldEquals(key, other) : this.unknownFieldEquals(key, other)
      if (result !== true) return result
    }
    return true
  }

  private fieldEquals(key: string, other: MapValue): boolean | CelError {
    // Server quirk: the key is unescaped though it was never escaped, so a change to `x__y__z` goes unseen.
    const right = other.find(key)
    if (!serverHas('absentFieldsEqual')) {
      // Older servers look up only the right side, so such a field, or a null one, is unequal to itself.
      return (
        right !== undefined && leftEquals((this.schema.getField(key) as ViewSchema).read(this.raw[key] as Raw), right)
      )
    }
    const left = this.find(key)
    return left === undefined || right === undefined ? left === right : leftEquals(left, right)
  }

  private unknownFieldEquals(key: string, other: MapValue): boolean | CelError {
    if (!(other instanceof ObjectView)) return createNoOverloadError()
    // Server quirk: an unknown field that the other side lacks is skipped.
    return !Object.hasOwn(other.raw, key) || deepEqual(this.raw[key] as JsonValue, other.raw[key] as JsonValue)
  }
}

/** A value whose schema has no type. It is reachable only by comparing its parent. */
export class Preserved extends Boxed {
  readonly raw: Raw

  constructor(raw: Raw) {
    super()
    this.raw = raw
  }

  get type(): string {
    return 'unknown'
  }

  get goType(): string {
    return getGoType(this.raw)
  }

  equals(other: Result): boolean {
    return deepEqual(this.raw as JsonValue, (other instanceof Double ? other.value : toRaw(other)) as JsonValue)
  }

  toString(): string {
    return stringifyJson(this.raw)
  }
}
