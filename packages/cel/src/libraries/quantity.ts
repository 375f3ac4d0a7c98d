// Unlike the runtime's `Quantity` helpers, these functions expose the server's representation, quirks included.
// Upstream: apiserver's pkg/cel/library/quantity.go and pkg/cel/quantity.go.

import { OLDEST_VERSION, parseQuantity, serverHas } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import { countOperations } from '../cost/meter.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { Double, toInt } from '../values/numbers.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { CelError, comparePrimitives, createNoOverloadError, type Int, type Result } from '../values/value.ts'

/** `quantity`, `isQuantity`, `sign`, and the methods of a quantity. */
export const quantityLibrary: Library = { name: 'quantity', define }

/** `digits` times ten to the `exponent`. */
interface Decimal {
  digits: bigint
  exponent: number
}

interface QuantityData {
  /** Server quirk: unless `isInt64`, Go's copies of a quantity share this, so up to 1.36 `add` and `sub` alter their receiver. */
  readonly decimal: Decimal
  /** Whether the server holds the digits in an int64, rather than in a decimal of any size. */
  isInt64: boolean
  /** Whether it came from `add` or `sub`. */
  readonly isComputed: boolean
}

type CelQuantity = Opaque<QuantityData>

const QUANTITY_TYPE: OpaqueType<QuantityData> = {
  name: 'kubernetes.Quantity',
  goType: '*resource.Quantity',
  format: ({ decimal }) => `${decimal.digits}e${decimal.exponent}`,
  // Server quirk: `q == r.add(1)` is an error, though `r.add(1) == q` is not.
  equals: (left, right) =>
    right.isComputed ? createNoOverloadError() : compareDecimals(left.decimal, right.decimal) === 0,
}

function define(): LibraryDefinition {
  const functions: Declarations = {
    'quantity(string): kubernetes.Quantity': { run: toQuantity, cost: SCAN },
    'isQuantity(string): bool': { run: (text: string) => !(toQuantity(text) instanceof CelError), cost: SCAN },
    'sign(kubernetes.Quantity): int': ({ data }: CelQuantity) => comparePrimitives(data.decimal.digits, 0n),
    '(kubernetes.Quantity).isInteger(): bool': ({ data }: CelQuantity) => toInteger(data) !== undefined,
    '(kubernetes.Quantity).asInteger(): int': ({ data }: CelQuantity) =>
      toInteger(data) ?? new CelError('cannot convert value to integer'),
    '(kubernetes.Quantity).asApproximateFloat(): double': ({ data: { decimal } }: CelQuantity) =>
      new Double(Number(decimal.digits) * computePowerOfTen(decimal.exponent)),
    '(kubernetes.Quantity).compareTo(kubernetes.Quantity): int': compare,
    '(kubernetes.Quantity).isLessThan(kubernetes.Quantity): bool': (left: CelQuantity, right: CelQuantity) =>
      compare(left, right) < 0,
    '(kubernetes.Quantity).isGreaterThan(kubernetes.Quantity): bool': (left: CelQuantity, right: CelQuantity) =>
      compare(left, right) > 0,
    '(kubernetes.Quantity).add(kubernetes.Quantity): kubernetes.Quantity': createAddition(1n),
    '(kubernetes.Quantity).add(int): kubernetes.Quantity': createAddition(1n),
    '(kubernetes.Quantity).sub(kubernetes.Quantity): kubernetes.Quantity': createAddition(-1n),
    '(kubernetes.Quantity).sub(int): kubernetes.Quantity': createAddition(-1n),
  }
  return { since: OLDEST_VERSION, functions }
}

function toQuantity(text: string): Result {
  const parsed = parseQuantity(text)
  if (typeof parsed === 'string') return new CelError(parsed)
  const { digits, exponent, isInt64 } = parsed
  return new Opaque(QUANTITY_TYPE, { decimal: { digits, exponent }, isInt64, isComputed: false })
}

const fitsInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value

/** Returns the digits of the same number at `lowerExponent`. */
function rescaleDigits({ digits, exponent }: Decimal, lowerExponent: number): bigint {
  if (digits === 0n) return 0n
  // A short string such as `1e999999999` can denote a huge number.
  countOperations((exponent - lowerExponent) * 100)
  return digits * 10n ** BigInt(exponent - lowerExponent)
}

/** Server quirk: the result depends on the representation, not the value, so `1000m` and `1.0` are not integers. */
function toInteger({ decimal, isInt64 }: QuantityData): Int | undefined {
  if (!isInt64 || decimal.exponent < 0 || (decimal.exponent > 18 && decimal.digits !== 0n)) return undefined
  const value = toInt(rescaleDigits(decimal, 0))
  return value instanceof CelError ? undefined : value
}

/** Go's `math.Pow10`, which multiplies two entries of its tables and so is not always the nearest double. */
function computePowerOfTen(exponent: number): number {
  const size = Math.abs(exponent)
  const fine = Number(`1e${size % 32}`)
  const coarse = size - (size % 32)
  if (exponent >= 0) return Number(`1e${coarse}`) * fine
  return exponent < -323 ? 0 : Number(`1e-${coarse}`) / fine
}

function compareDecimals(left: Decimal, right: Decimal): number {
  const sign = comparePrimitives(left.digits, 0n)
  const getMagnitude = ({ digits, exponent }: Decimal): number => String(digits).length + exponent
  const coarse =
    comparePrimitives(sign, comparePrimitives(right.digits, 0n)) ||
    sign * comparePrimitives(getMagnitude(left), getMagnitude(right))
  if (coarse || sign === 0) return coarse + 0
  const exponent = Math.min(left.exponent, right.exponent)
  return comparePrimitives(rescaleDigits(left, exponent), rescaleDigits(right, exponent))
}

function compare({ data: left }: CelQuantity, { data: right }: CelQuantity): number {
  // Server quirk: comparing with a big decimal turns the receiver into one too, which `isInteger` then shows.
  if (!serverHas('reworkedQuantities')) left.isInt64 &&= right.isInt64
  return compareDecimals(left.decimal, right.decimal)
}

function createAddition(sign: bigint): (left: CelQuantity, right: CelQuantity | Int) => CelQuantity {
  return ({ data: left }, right) => {
    const { decimal, isInt64 } =
      right instanceof Opaque ? right.data : { decimal: { digits: BigInt(right), exponent: 0 }, isInt64: true }
    const addend = { digits: sign * decimal.digits, exponent: decimal.exponent }
    const int64Sum = left.isInt64 && isInt64 ? addInt64(left.decimal, addend) : undefined
    const sum =
      int64Sum ??
      Object.assign(
        left.isInt64 || serverHas('additionCopiesQuantity') ? {} : left.decimal,
        addDecimals(left.decimal, addend),
      )
    return new Opaque(QUANTITY_TYPE, { decimal: sum, isInt64: int64Sum !== undefined, isComputed: true })
  }
}

function addDecimals(left: Decimal, right: Decimal): Decimal {
  const exponent = Math.min(left.exponent, right.exponent)
  return { digits: rescaleDigits(left, exponent) + rescaleDigits(right, exponent), exponent }
}

/** Returns the sum, or undefined if the server's 64-bit arithmetic would overflow. */
function addInt64(left: Decimal, addend: Decimal): Decimal | undefined {
  // Server quirk: subtracting the minimum int adds it.
  const right = { ...addend, digits: BigInt.asIntN(64, addend.digits) }
  if (right.digits !== addend.digits && serverHas('reworkedQuantities')) return undefined
  if (right.digits === 0n) return { ...left }
  if (left.digits === 0n) return right
  const sum = addDecimals(left, right)
  return [sum.digits, rescaleDigits(left, sum.exponent), rescaleDigits(right, sum.exponent)].every(fitsInt64)
    ? sum
    : undefined
}
