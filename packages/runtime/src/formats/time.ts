// The server quirks here are those of kube-openapi's pkg/validation/strfmt/time.go and duration.go.
import { parseGoDuration } from '../go/duration.ts'
import { parseDate } from '../go/time.ts'

/** `format: date` */
export function date(text: string): boolean {
  return parseDate(text) !== undefined
}

// Server quirks: any character may precede the fraction, any digits make an offset, and text after a second T is
// ignored.
const TIME_OF_DAY = /^[Tt](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[^\nTt]\d+)?(?:[Zz]|[+-]\d\d:\d\d)(?:[Tt]|$)/u

/** `format: date-time` */
export function datetime(text: string): boolean {
  return date(text.slice(0, 10)) && TIME_OF_DAY.test(text.slice(10))
}

/** Each unit is a whole abbreviation, or any word that starts with its long name. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(ns$|nano)/i, 1],
  [/^([uµ]s$|micro)/i, 1e3],
  [/^(ms$|milli)/i, 1e6],
  [/^(s$|sec)/i, 1e9],
  [/^(m$|min)/i, 60e9],
  [/^(hr?$|hour)/i, 3600e9],
  [/^(d$|day)/i, 86_400e9],
  [/^(wk?$|week)/i, 604_800e9],
]

/**
 * Parses a `format: duration` string into nanoseconds: Go's syntax, or else the sum of every integer with a known unit.
 * Server quirk: all other text is ignored, so `1.5d` is five days and `-2d` two.
 */
export function parseDurationFormat(text: string): bigint | undefined {
  let total = parseGoDuration(text)
  if (total !== undefined) return total
  for (const [, digits = '', word] of text.matchAll(/(\d+)[\t\n\f\r ]*([A-Za-zµ]*)/g)) {
    if (!word) continue
    const count = BigInt(digits)
    if (count >> 63n) return undefined
    const nanos = UNITS.find(([unit]) => unit.test(word))?.[1]
    if (nanos) total = BigInt.asIntN(64, (total ?? 0n) + count * BigInt(nanos))
  }
  return total
}

/** `format: duration` */
export function duration(text: string): boolean {
  return parseDurationFormat(text) !== undefined
}
