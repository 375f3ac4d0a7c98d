// Values that an offline run cannot know. An unknown propagates as an error does, so `false && unknown` is false. Where
// `&&` or `||` meets both, the unknown wins, because its value could still discard the error.
import { getOwn } from '@crdkit/runtime/internal'
import { isRawObject, type Raw, type RawObject } from '../schema/raw.ts'
import { fromRaw } from '../schema/untyped.ts'
import { MapValue } from '../values/collections.ts'
import { CelError, type Result, type Value } from '../values/value.ts'

/** A result that depends on `inputs`, which the caller defines. */
export class Unknown<Input = unknown> extends CelError {
  readonly inputs: readonly Input[]

  constructor(inputs: readonly Input[]) {
    super('the value is unknown')
    this.inputs = inputs
  }

  override get isUnknown(): boolean {
    return true
  }

  override combine(later: CelError): CelError {
    return later instanceof Unknown ? new Unknown([...new Set([...this.inputs, ...later.inputs])]) : this
  }
}

/** A field of an object whose presence and value are unknown. */
export interface UnknownField {
  readonly path: readonly string[]
  readonly value: Unknown
}

/** Makes a whole expression unknown, from an operation that cannot return an error. */
class UnknownResultError extends Error {
  readonly result: Unknown

  constructor(result: Unknown) {
    super(result.message)
    this.result = result
  }
}

/** Returns the unknown that `error` carries. Rethrows any other error. */
export function recoverUnknown(error: unknown): Unknown {
  if (error instanceof UnknownResultError) return error.result
  throw error
}

/** Returns the CEL value of the JSON value `raw`, in which `fields` are unknown. Their paths start at index `depth`. */
export function toPartialValue(raw: Raw, fields: readonly UnknownField[], depth = 0): Result {
  const [first] = fields
  if (!first) return fromRaw(raw)
  const whole = fields.find(({ path }) => path.length === depth)
  return whole?.value ?? (isRawObject(raw) ? new PartialMap(raw, fields, depth) : first.value)
}

/** An object with unknown fields at or below it. Its other fields can be read, but it cannot be iterated or compared. */
class PartialMap extends MapValue {
  readonly #raw: RawObject
  readonly #fields: readonly UnknownField[]
  readonly #depth: number
  readonly #children = new Map<string, Result | undefined>()

  constructor(raw: RawObject, fields: readonly UnknownField[], depth: number) {
    super()
    this.#raw = raw
    this.#fields = fields
    this.#depth = depth
  }

  get goType(): string {
    return 'map[string]interface {}'
  }

  /** Counts the known keys, because even `object != null` needs a size for its cost. */
  size(): number {
    return Object.keys(this.#raw).length
  }

  find(key: Value): Result | undefined {
    return typeof key === 'string' ? this.#children.getOrInsertComputed(key, this.#readChild) : undefined
  }

  keys(): never {
    throw new UnknownResultError(new Unknown(this.#fields.flatMap(({ value }) => value.inputs)))
  }

  equals(other: Result): boolean {
    return other instanceof MapValue && this.keys()
  }

  readonly #readChild = (key: string): Result | undefined => {
    const raw = getOwn(this.#raw, key)
    const fields = this.#fields.filter(({ path }) => path[this.#depth] === key)
    return raw === undefined && fields.length === 0 ? undefined : toPartialValue(raw, fields, this.#depth + 1)
  }
}
