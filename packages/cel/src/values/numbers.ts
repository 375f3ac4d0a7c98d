// Doubles, uints and the range of ints. cel-go compares numbers of different types in common/types/compare.go.
import { formatGoFloat } from '@crdkit/runtime/internal'
import { Boxed, CelError, comparePrimitives, createNoOverloadError, type Int, isInt, type Result } from './value.ts'

/** Returns `value` in the canonical `Int` representation, or an overflow error if it exceeds 64 bits. */
export function toInt(value: bigint): Int | CelError {
  const small = Number(value)
  if (Number.isSafeInteger(small)) return small
  return BigInt.asIntN(64, value) === value ? value : new CelError('integer overflow')
}

/** Returns `value` as a uint, or an overflow error if it is negative or exceeds 64 bits. */
export function toUint(value: bigint): Uint | CelError {
  return BigInt.asUintN(64, value) === value ? new Uint(value) : new CelError('unsigned integer overflow')
}

export class Double extends Boxed {
  readonly value: number

  constructor(value: number) {
    super()
    this.value = value
  }

  get type(): string {
    return 'double'
  }

  get goType(): string {
    return 'float64'
  }

  equals(other: Result): boolean {
    return this.compare(other) === 0
  }

  override compare(other: Result): number | CelError {
    const number = other instanceof Double || other instanceof Uint ? other.value : other
    if (Number.isNaN(this.value) || Number.isNaN(number)) return new CelError('NaN values cannot be ordered')
    // Server quirk: an integer is rounded to a double before the two are compared.
    return isInt(number) ? comparePrimitives(this.value, Number(number)) : createNoOverloadError(other)
  }

  override isZero(): boolean {
    return this.value === 0
  }

  toString(): string {
    return formatGoFloat(this.value)
  }
}

export class Uint extends Boxed {
  readonly value: bigint

  constructor(value: bigint) {
    super()
    this.value = value
  }

  get type(): string {
    return 'uint'
  }

  get goType(): string {
    return 'uint64'
  }

  equals(other: Result): boolean {
    return this.compare(other) === 0
  }

  override compare(other: Result): number | CelError {
    if (other instanceof Double) return new Double(Number(this.value)).compare(other)
    const number = other instanceof Uint ? other.value : other
    return isInt(number) ? comparePrimitives<Int>(this.value, number) : createNoOverloadError(other)
  }

  override isZero(): boolean {
    return this.value === 0n
  }

  toString(): string {
    return String(this.value)
  }
}

/** Returns the int that equals the int, uint or double `value`, if there is one. */
export function toExactInt(value: Result): Int | undefined {
  if (isInt(value)) return value
  const isWhole = value instanceof Uint || (value instanceof Double && Number.isInteger(value.value))
  const int = isWhole ? toInt(BigInt(value.value)) : undefined
  return isInt(int) ? int : undefined
}
