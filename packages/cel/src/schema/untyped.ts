// Parts of a resource that a rule reaches through an optional. The server's `applyQualifiers`, in cel-go's
// interpreter/attributes.go, unwraps the optional to plain Go data, so these are read without their schema.
import { getOwn } from '@crdkit/runtime/internal'
import { countOperations } from '../cost/meter.ts'
import { BuiltList, BuiltMap } from '../values/collections.ts'
import { Double } from '../values/numbers.ts'
import { Boxed, CelError, type Result, type Value } from '../values/value.ts'
import { getGoType, type Raw, type RawObject, rawToInt, toRaw } from './raw.ts'

/** A list that a rule reaches without its schema. Items are converted as they are read. */
class UntypedList extends BuiltList {
  readonly raw: readonly Raw[]

  constructor(raw: readonly Raw[]) {
    super(raw as readonly Result[])
    this.raw = raw
  }

  override at(index: number): Result {
    return fromRaw(this.raw[index])
  }
}

/** An object or map that a rule reaches without its schema. */
class UntypedMap extends BuiltMap {
  readonly raw: RawObject

  constructor(raw: RawObject) {
    super()
    this.raw = raw
  }

  override size(): number {
    return this.keys().length
  }

  override find(key: Value): Result | undefined {
    // One lookup instead of `getOwn`'s two: of the inherited properties, only `__proto__` is not a function.
    const raw =
      typeof key !== 'string' ? undefined : key === '__proto__' ? getOwn(this.raw, key) : Reflect.get(this.raw, key)
    return raw === undefined || typeof raw === 'function' ? undefined : fromRaw(raw)
  }

  override keys(): string[] {
    const keys = Object.keys(this.raw)
    countOperations(keys.length)
    return keys
  }
}

/** Returns the CEL value of the JSON value `raw`. */
export function fromRaw(raw: Raw): Result {
  if (typeof raw === 'number') return rawToInt(raw) ?? new Double(raw)
  if (typeof raw === 'symbol') return null
  if (typeof raw !== 'object' || raw === null || raw instanceof Boxed) return raw as Value
  return Array.isArray(raw) ? new UntypedList(raw) : new UntypedMap(raw as RawObject)
}

/**
 * Returns `value` after the server's round trip through plain Go data. A part of the object loses its schema: formats,
 * escaped names and list types do not apply, and an integral `number` below it is an int.
 */
export function stripSchema(value: Result): Result {
  const raw = toRaw(value)
  // The server cannot wrap an error again, nor most of the libraries' types.
  if (!(value instanceof CelError || (raw instanceof Boxed && raw.isForeign?.()))) return fromRaw(raw)
  return new CelError(`unsupported conversion to ref.Val: (${getGoType(raw)})${value}`)
}
