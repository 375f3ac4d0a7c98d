// The server quirks here are those of apimachinery's pkg/api/resource/quantity.go and suffix.go.
import { serverHas } from '../model/emulated-version.ts'

/** How a quantity is written: `1Ki`, `1k` or `1e3`. */
export type QuantityNotation = 'binary' | 'decimal' | 'exponent'

/** A quantity as the server represents it. Its value is `digits` times ten to the `exponent`. */
export interface ParsedQuantity {
  readonly digits: bigint
  readonly exponent: number
  readonly notation: QuantityNotation
  /** Whether the server keeps it in an int64. Only then may CEL's `isInteger` be true. */
  readonly isInt64: boolean
}

/** From 1024⁰ upwards. */
export const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei']
/** From 1000⁻³ upwards. */
export const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E']

/** The exponent of the server's precision. Anything finer is rounded away from zero. */
export const NANO = -9
const MAX_INT64 = 0x7fff_ffff_ffff_ffffn
/** A quantity with a larger exponent is not expanded, so that `1e999999999` is cheap to parse. */
export const MAX_EXPANDED_EXPONENT = 1000

interface Suffix {
  notation: QuantityNotation
  powerOfTen: number
  powerOfTwo: number
}

function readSuffix(text: string): Suffix | undefined {
  const decimal = DECIMAL_SUFFIXES.indexOf(text)
  if (decimal >= 0) return { notation: 'decimal', powerOfTen: decimal * 3 + NANO, powerOfTwo: 0 }
  const binary = BINARY_SUFFIXES.indexOf(text)
  if (binary >= 0) return { notation: 'binary', powerOfTen: 0, powerOfTwo: binary * 10 }
  if (!/^[eE][+-]?\d+$/.test(text)) return undefined
  const power = BigInt(text.slice(1))
  // Server quirk: the exponent must fit 64 bits, and is then cut to 32.
  if (BigInt.asIntN(64, power) !== power) return undefined
  return { notation: 'exponent', powerOfTen: Number(BigInt.asIntN(32, power)), powerOfTwo: 0 }
}

/** Returns true if the server uses an int64. It decides by the number of digits, not by the value. */
function fitsInt64(whole: string, fraction: string, { notation, powerOfTen, powerOfTwo }: Suffix): boolean {
  const length = Math.max(whole.length, 1)
  if (notation === 'binary') return fraction === '' && length + (powerOfTwo / 10) * 3 <= 14
  const digitCount = length + fraction.length
  const hasInt64Digits =
    digitCount <= 18 || (digitCount === 19 && serverHas('reworkedQuantities') && BigInt(whole + fraction) <= MAX_INT64)
  return hasInt64Digits && powerOfTen - fraction.length >= NANO
}

function toNanos(magnitude: bigint, exponent: number): bigint {
  if (exponent >= NANO) return magnitude * 10n ** BigInt(exponent - NANO)
  if (NANO - exponent > magnitude.toString().length) return 1n
  const divisor = 10n ** BigInt(NANO - exponent)
  return (magnitude + divisor - 1n) / divisor
}

/** Parses `text` as the server does. A string result is the server's error. */
export function parseQuantity(text: string): ParsedQuantity | string {
  const parts = /^([+-]?)(\d*)(?:\.(\d*))?(?![\d.])([eEinumkKMGTP]*[+-]?\d*)$/.exec(text)
  if (!parts || text === '') {
    return "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
  }
  const [, minus, whole = '', fraction = '', suffixText = ''] = parts
  const suffix = readSuffix(suffixText)
  if (!suffix) return "unable to parse quantity's suffix"

  const { notation } = suffix
  const sign = minus === '-' ? -1n : 1n
  const magnitude = BigInt(whole + fraction) << BigInt(suffix.powerOfTwo)
  const exponent = suffix.powerOfTen - fraction.length
  // Server quirk: with no digit at all, `.` and `Mi` are zero, but `Pi` is an error.
  if (fitsInt64(whole.replace(/^0+/, ''), fraction, suffix))
    return { digits: sign * magnitude, exponent, notation, isInt64: true }
  if (whole + fraction === '') return 'unable to parse numeric part of quantity'
  if (magnitude === 0n || exponent > MAX_EXPANDED_EXPONENT)
    return { digits: sign * magnitude, exponent, notation, isInt64: false }

  const nanos = toNanos(magnitude, exponent)
  // Server quirk: only binary quantities are capped at the largest int64.
  if (notation === 'binary' && nanos > MAX_INT64 * 1_000_000_000n) {
    return { digits: sign * MAX_INT64, exponent: 0, notation, isInt64: false }
  }
  return { digits: sign * nanos, exponent: NANO, notation, isInt64: false }
}
