import { countCodePoints } from '@crdkit/runtime/internal'
import { EvaluationAbortedError } from '../cost/meter.ts'

/**
 * A CEL value. An int is a `number` while it is a safe integer and a `bigint` only beyond, so that `===` compares
 * ints and common rules never allocate. Every type without a primitive of its own is boxed.
 */
export type Value = null | boolean | string | Int | Boxed

export type Int = number | bigint

/** An evaluation error. It is returned rather than thrown, because `||`, `&&`, `all` and `exists` may discard it. */
export class CelError {
  readonly message: string

  constructor(message: string) {
    this.message = message
  }

  /** True if it stands for a value that is not known, which propagates as an error does. See policy/unknown.ts. */
  get isUnknown(): boolean {
    return false
  }

  /** Returns the result of `&&` or `||` if one operand is this error and a `later` one is an error too. */
  combine(later: CelError): CelError {
    return later.isUnknown ? later : this
  }

  /** Used when an error message prints a list that has an invalid item. */
  toString(): string {
    return this.message
  }
}

export type Result = Value | CelError

/** Returns the server's panic for a Go map key of the unhashable `goType`. Go's message differs for an empty map. */
export function createUnhashablePanic(goType: string, isLookUpInEmptyMap = false): EvaluationAbortedError {
  const prefix = isLookUpInEmptyMap ? 'hash of unhashable type:' : 'runtime error: hash of unhashable type'
  return new EvaluationAbortedError(`internal error: ${prefix} ${goType}`)
}

/** Returns the server's panic for casting an operand that is an error to a list. */
export function createNotListerPanic(): EvaluationAbortedError {
  return new EvaluationAbortedError(
    'internal error: interface conversion: *types.Err is not traits.Lister: missing method Add',
  )
}

/** Returns `operand` if it is an error, or else a "no such overload" error. */
export function createNoOverloadError(operand?: Result): CelError {
  return operand instanceof CelError ? operand : new CelError('no such overload')
}

/** Returns the error of `&&`, `||`, `all` or `exists` after an `operand` that is not a bool. */
export function addOperandError(error: CelError | undefined, operand: Result): CelError {
  const later = createNoOverloadError(operand)
  return error?.combine(later) ?? later
}

/** A value of any type that has no JavaScript primitive. */
export abstract class Boxed {
  /** The name that `type()` returns. */
  abstract get type(): string

  /** The Go type of the value once unwrapped, which some of the server's errors name. */
  abstract get goType(): string

  /** Equality depends on the type of the left operand, which is `this`. */
  abstract equals(other: Result): boolean | CelError

  /** The result of `string()` for the types that have one. Errors show a value this way too. */
  abstract toString(): string

  /** The result of `size()`, which also sets the cost of a comparison. */
  size?(): number

  /** For a library type, the size that determines the cost of that library's functions. */
  innerSize?(): number
  /** Negative, zero or positive, for the types that have an order. */
  compare?(other: Result): number | CelError

  /** Returns true if `optional.ofNonZeroValue` treats the value as absent. */
  isZero?(): boolean

  /** Returns true if the server cannot convert its Go data back to a CEL value, as for an IP. See `stripSchema`. */
  isForeign?(): boolean
}

/** A type as a value, such as `int` in `type(self) == int`. */
export class TypeValue extends Boxed {
  readonly name: string

  constructor(name: string) {
    super()
    this.name = name
  }

  get type(): string {
    return 'type'
  }

  get goType(): string {
    return 'string'
  }

  equals(other: Result): boolean {
    return other instanceof TypeValue && other.name === this.name
  }

  toString(): string {
    return this.name
  }
}

export function isInt(value: unknown): value is Int {
  return typeof value === 'number' || typeof value === 'bigint'
}

/** Returns the name of the CEL type of `value`. */
export function getTypeName(value: Result): string {
  if (typeof value === 'string') return 'string'
  if (typeof value === 'boolean') return 'bool'
  if (typeof value !== 'object') return 'int'
  if (value === null) return 'null_type'
  return value instanceof CelError ? 'error' : value.type
}

const lastLongText = { text: '', size: 0 }

/**
 * Returns the length of `text` in code points. `size()` costs one unit, so a loop may measure a megabyte a million
 * times within the cost limit. Caching the last long string keeps that from taking minutes.
 */
export function getTextSize(text: string): number {
  if (text.length < 1000) return countCodePoints(text)
  if (text !== lastLongText.text) Object.assign(lastLongText, { text, size: countCodePoints(text) })
  return lastLongText.size
}

/** Returns the CEL `size()` of `value`, or undefined for a type without one. */
export function getValueSize(value: Result): number | undefined {
  if (typeof value === 'string') return getTextSize(value)
  return value instanceof Boxed ? value.size?.() : undefined
}

/** Compares by the equality of `left`. A list or map from the object returns an error, not false, against null. */
export function leftEquals(left: Result, right: Result): boolean | CelError {
  if (typeof left !== 'object' || left === null) {
    // An int equals a double or a uint of the same value.
    return left === right || (isInt(left) && right instanceof Boxed && right.compare?.(left) === 0)
  }
  return left instanceof CelError ? left : left.equals(right)
}

/** The `==` operator, under which anything may be compared with null. */
export function equals(left: Result, right: Result): boolean | CelError {
  return right === null ? left === null : leftEquals(left, right)
}

/** Returns -1, 0 or 1 if `left` is less than, equal to or greater than `right`. */
export function comparePrimitives<Key extends Int | string | boolean>(left: Key, right: Key): number {
  return left < right ? -1 : left > right ? 1 : 0
}
