// Converts the fields of a built-in object to CEL values. As in Go, an absent field has its zero value.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { TypePlan } from '@crdkit/runtime/internal'
import { getOwn, isSet } from '@crdkit/runtime/internal'
import { rawToInt } from '../schema/raw.ts'
import { stripSchema } from '../schema/untyped.ts'
import { BuiltList, BuiltMap } from '../values/collections.ts'
import { Double } from '../values/numbers.ts'
import { CelError, type Result, type Value } from '../values/value.ts'

/** Returns the CEL value of the decoded `value`, or the zero value of `plan` if `value` is undefined. */
export function toGoCelValue(plan: TypePlan, value: JsonValue | undefined): Result {
  if (plan.preservesUnknown) return stripSchema((value ?? null) as Result)
  if (typeof value === 'string') return value
  if (plan.items) return new GoList(plan.items, (value ?? []) as JsonValue[])
  if (plan.values) return new GoMap(plan.values, (value ?? {}) as JsonObject)
  if (plan.hasFields || plan.node.type === 'object') return new GoStruct(plan, (value ?? {}) as JsonObject)
  if (typeof value === 'number') return rawToInt(value) ?? new Double(value)
  if (value !== undefined) return value as Value
  const { type, format } = plan.node
  if (format === 'quantity') return '0'
  return type === 'string' ? '' : type === 'boolean' ? false : 0
}

class GoList extends BuiltList {
  readonly #items: TypePlan
  readonly #list: readonly JsonValue[]

  constructor(items: TypePlan, list: readonly JsonValue[]) {
    super(list as readonly Result[])
    this.#items = items
    this.#list = list
  }

  override at(index: number): Result {
    return toGoCelValue(this.#items, this.#list[index])
  }
}

class GoMap extends BuiltMap {
  /** The schema of a map's values, or of the struct itself. */
  protected readonly plan: TypePlan
  protected readonly object: JsonObject

  constructor(plan: TypePlan, object: JsonObject) {
    super()
    this.plan = plan
    this.object = object
  }

  override size(): number {
    return this.keys().length
  }

  override keys(): string[] {
    return Object.keys(this.object)
  }

  override find(key: Value): Result | undefined {
    const value = typeof key === 'string' ? getOwn(this.object, key) : undefined
    return value === undefined ? undefined : toGoCelValue(this.plan, value)
  }
}

/** A struct. Its size and keys are those of the fields that are set. */
class GoStruct extends GoMap {
  override keys(): string[] {
    return super.keys().filter((key) => !this.isUnset(key))
  }

  override find(key: Value): Result {
    const field = this.plan.getProperty(String(key))
    return field ? toGoCelValue(field, getOwn(this.object, String(key))) : new CelError(`no such field: ${key}`)
  }

  override isUnset(key: Value): boolean {
    return !isSet(this.plan.node, this.object, String(key))
  }
}
