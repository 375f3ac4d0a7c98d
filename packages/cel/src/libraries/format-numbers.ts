// Formats doubles as the server's `format` does: in the English locale, unlike C's printf.
// Upstream: cel-go's ext/formatting.go.

import { serverHas } from '@crdkit/runtime/internal'
import { countOperations } from '../cost/meter.ts'

const DEFAULT_PRECISION = 6

/** Returns the absolute value of the finite `value` times 10 ** `power`, rounded exactly, ties to even. */
function scaleAndRound(value: number, power: number): bigint {
  let magnitude = Math.abs(value)
  let denominator = 10n ** BigInt(Math.max(-power, 0))
  for (; !Number.isInteger(magnitude); magnitude *= 2) denominator *= 2n
  const numerator = BigInt(magnitude) * 10n ** BigInt(Math.max(power, 0))
  const quotient = numerator / denominator
  const twiceRemainder = (numerator % denominator) * 2n
  return twiceRemainder > denominator || (twiceRemainder === denominator && quotient % 2n === 1n)
    ? quotient + 1n
    : quotient
}

/** Go's plain `%.6f`, which `%s` uses for a finite double inside a list or map. */
export function formatUngroupedFixed(value: number, precision = DEFAULT_PRECISION): string {
  countOperations(precision * 100)
  const digits = String(scaleAndRound(value, precision)).padStart(precision + 1, '0')
  const point = digits.length - precision
  const sign = value < 0 || Object.is(value, -0) ? '-' : ''
  return `${sign}${digits.slice(0, point)}${precision > 0 ? '.' : ''}${digits.slice(point)}`
}

function formatNonFinite(value: number): string | undefined {
  if (Number.isFinite(value)) return undefined
  return Number.isNaN(value) ? 'NaN' : value > 0 ? '∞' : '-∞'
}

/** `%f`. Server quirk: thousands are grouped. */
export function formatFixed(value: number, precision?: number): string {
  const groupThousands = (whole: string): string => whole.replace(/\B(?=(?:\d{3})+$)/g, ',')
  return formatNonFinite(value) ?? formatUngroupedFixed(value + 0, precision).replace(/\d+/, groupThousands)
}

/** `%e`. Server quirks: the exponent is in superscript, and the precision is used as a width. */
export function formatScientific(value: number, width = DEFAULT_PRECISION): string {
  countOperations(width)
  return (formatNonFinite(value) ?? formatWithExponent(value)).padStart(width)
}

function formatWithExponent(value: number): string {
  let exponent = Number(value.toExponential().split('e')[1])
  let digits = String(scaleAndRound(value, DEFAULT_PRECISION - exponent)).padEnd(DEFAULT_PRECISION + 1, '0')
  // Rounding 9.9999999 carries into the exponent.
  if (digits.length > DEFAULT_PRECISION + 1) {
    digits = digits.slice(0, -1)
    exponent++
  }
  const power = String(Math.abs(exponent))
    .padStart(2, '0')
    .replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)))
  const times = serverHas('compactExponent') ? '×' : '\u202f×\u202f'
  return `${value < 0 ? '-' : ''}${digits.charAt(0)}.${digits.slice(1)}${times}10${exponent < 0 ? '⁻' : ''}${power}`
}
