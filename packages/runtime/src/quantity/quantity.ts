import { isNumber } from '../go/json.ts'
import {
  BINARY_SUFFIXES,
  DECIMAL_SUFFIXES,
  MAX_EXPANDED_EXPONENT,
  NANO,
  parseQuantity,
  type QuantityNotation,
} from './parse.ts'

/** An amount of a resource, such as `'500m'`, `'1Gi'` or `2`. In an object, a number must be an integer. */
export type Quantity = string | number

/** The exact value of a quantity. */
export interface QuantityValue {
  /** In billionths, the finest unit that Kubernetes keeps. */
  readonly nanos: bigint
  readonly notation: QuantityNotation
}

const NANOS_PER_UNIT = 1_000_000_000n

function tryParseQuantity(quantity: Quantity): QuantityValue | undefined {
  const parsed = parseQuantity(String(quantity))
  // The server's parser reads `Mi` as zero, but every CRD's quantity pattern rejects it.
  if (typeof parsed === 'string' || !/^[+-]?\.?\d/.test(String(quantity))) return undefined
  const { digits, exponent, notation } = parsed
  if (digits === 0n) return { nanos: 0n, notation }
  return exponent > MAX_EXPANDED_EXPONENT ? undefined : { nanos: digits * 10n ** BigInt(exponent - NANO), notation }
}

function parse(quantity: Quantity): QuantityValue {
  const value = tryParseQuantity(quantity)
  if (!value) throw new RangeError(`${JSON.stringify(String(quantity))} is not a quantity, such as 500m or 1Gi`)
  return value
}

/** Divides by `base` while that leaves no remainder, at most `limit` times. */
function factorOutBase(value: bigint, base: bigint, limit: number): { rest: bigint; times: number } {
  let rest = value
  let times = 0
  for (; times < limit && rest % base === 0n; times++) rest /= base
  return { rest, times }
}

function formatQuantity({ nanos, notation }: QuantityValue): string {
  if (nanos === 0n) return '0'
  if (
    notation === 'binary' &&
    nanos % NANOS_PER_UNIT === 0n &&
    (nanos < 0n ? -nanos : nanos) >= 1024n * NANOS_PER_UNIT
  ) {
    const { rest, times } = factorOutBase(nanos / NANOS_PER_UNIT, 1024n, BINARY_SUFFIXES.length - 1)
    return `${rest}${BINARY_SUFFIXES[times]}`
  }
  if (notation === 'exponent') {
    const { rest, times } = factorOutBase(nanos, 1000n, MAX_EXPANDED_EXPONENT)
    const exponent = times * 3 + NANO
    return exponent === 0 ? `${rest}` : `${rest}e${exponent}`
  }
  const { rest, times } = factorOutBase(nanos, 1000n, DECIMAL_SUFFIXES.length - 1)
  return `${rest}${DECIMAL_SUFFIXES[times]}`
}

/** The sum has the notation of `a`, unless that is zero. */
export function addValues(a: QuantityValue, b: QuantityValue): QuantityValue {
  return { nanos: a.nanos + b.nanos, notation: (a.nanos === 0n ? b : a).notation }
}

/** Exact arithmetic on quantities. All but `isValid` throw a `RangeError` for text that is not a quantity. */
export const Quantity = {
  /** Returns true if `value` is a string or number that the other functions accept. */
  isValid(value: unknown): value is Quantity {
    return (typeof value === 'string' || isNumber(value)) && tryParseQuantity(String(value)) !== undefined
  },

  /** Returns the exact value. Anything finer than a billionth is rounded away from zero, as in Kubernetes. */
  parse,

  /** Returns Kubernetes' canonical form: `'1.5Gi'` gives `'1536Mi'`, and `0.5` gives `'500m'`. */
  format(quantity: Quantity | QuantityValue): string {
    return formatQuantity(typeof quantity === 'object' ? quantity : parse(quantity))
  },

  /** Returns -1, 0 or 1 if `a` is less than, equal to or greater than `b`. Usable with `Array.prototype.sort`. */
  compare(a: Quantity, b: Quantity): -1 | 0 | 1 {
    const difference = parse(a).nanos - parse(b).nanos
    return difference < 0n ? -1 : difference > 0n ? 1 : 0
  },

  /** Returns the sum of `terms`, in the notation of the first that is not zero. */
  add(...terms: Quantity[]): string {
    return formatQuantity(terms.map(parse).reduce(addValues, { nanos: 0n, notation: 'decimal' }))
  },

  /** Returns `a` minus `b`, in the notation of `a` unless that is zero. */
  subtract(a: Quantity, b: Quantity): string {
    const { nanos, notation } = parse(b)
    return formatQuantity(addValues(parse(a), { nanos: -nanos, notation }))
  },

  /** Returns the nearest `number`. */
  toNumber(quantity: Quantity): number {
    return Number(`${parse(quantity).nanos}e${NANO}`)
  },
}
