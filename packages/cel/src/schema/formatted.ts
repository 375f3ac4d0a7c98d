// Strings whose `format` gives them another CEL type. The server reads them with other parsers than those that
// validated them, so a valid string can still be an evaluation error.
// The quirks are those of `UnstructuredToVal` in apiserver's pkg/cel/common/valuesunstructured.go.

import { parseDate, parseDurationFormat, parseRfc3339, quoteGoString } from '@crdkit/runtime/internal'
import { Bytes } from '../values/bytes.ts'
import { Duration, Timestamp } from '../values/time.ts'
import { CelError, type Result } from '../values/value.ts'

/** The elements of Go's date-time layout: Go's notation, the pattern that it matches, and its valid range. */
const LAYOUT: readonly (readonly [part: string, pattern: RegExp, unit?: string, min?: number, max?: number])[] = [
  ['2006', /^\d{4}/],
  ['-', /^-/],
  ['01', /^\d\d/, 'month', 1, 12],
  ['-', /^-/],
  ['02', /^\d\d/],
  ['T', /^T/],
  ['15', /^\d\d?/, 'hour', 0, 23],
  [':', /^:/],
  ['04', /^\d\d/, 'minute', 0, 59],
  [':', /^:/],
  ['05', /^\d\d(?:[.,]\d+)?/, 'second', 0, 59],
]
const DATE_PART_COUNT = 5

/** Returns Go's error message for parsing `text` with the first `partCount` elements of `LAYOUT`. */
function formatTimeError(text: string, partCount: number): string {
  const layout = LAYOUT.slice(0, partCount)
  const start = `parsing time ${quoteGoString(text)}`
  let rest = text
  for (const [part, pattern, unit, min = 0, max = 0] of layout) {
    const found = pattern.exec(rest)?.[0]
    if (!found) {
      return `${start} as "${layout.map(([name]) => name).join('')}": cannot parse ${quoteGoString(rest)} as "${part}"`
    }
    const number = Number.parseInt(found, 10)
    if (unit && (number < min || number > max)) return `${start}: ${unit} out of range`
    rest = rest.slice(found.length)
  }
  return rest ? `${start}: extra text: ${quoteGoString(rest)}` : `${start}: day out of range`
}

function readDate(text: string): Result {
  const seconds = parseDate(text)
  if (seconds !== undefined) return new Timestamp({ seconds, nanos: 0, offsetSeconds: 0 })
  return new CelError(`Invalid date formatted string ${text}: ${formatTimeError(text, DATE_PART_COUNT)}`)
}

function readDateTime(text: string): Result {
  // Server quirks: a time without a zone is in UTC, and an empty string is the start of 1970.
  const instant = parseRfc3339(text) ?? parseRfc3339(`${text || '1970-01-01T00:00:00'}Z`)
  if (instant) return new Timestamp(instant)
  return new CelError(`Invalid date-time formatted string ${text}: ${formatTimeError(text, LAYOUT.length)}`)
}

function readDuration(text: string): Result {
  const nanos = parseDurationFormat(text)
  if (nanos !== undefined) return new Duration(nanos)
  return new CelError(`Invalid duration ${text}: unable to parse ${text} as duration`)
}

/** Returns the index at which Go fails to decode `text` as padded URL-safe base64, or undefined if it is valid. */
function findBase64ErrorIndex(text: string): number | undefined {
  const digits = text.search(/[^\w-]|$/)
  const inLastGroup = digits % 4
  if (digits === text.length) return inLastGroup === 0 ? undefined : digits - inLastGroup
  if (text[digits] !== '=' || inLastGroup < 2) return digits
  const end = digits + 4 - inLastGroup
  if (end > text.length) return text.length
  if (text[end - 1] !== '=') return digits
  return end === text.length ? undefined : end
}

function readBytes(text: string): Result {
  const encoded = text.replace(/[\r\n]/g, '')
  // Server quirk: validated as standard base64 but decoded as URL-safe, so `+` and `/` are errors.
  const index = findBase64ErrorIndex(encoded)
  if (index === undefined) return new Bytes(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')))
  return new CelError(`Invalid byte formatted string ${text}: illegal base64 data at input byte ${index}`)
}

/** Returns the CEL type and the reader for `format`, if it has them. `datetime`, without a dash, has none. */
export function getFormatReader(
  format: string | undefined,
): [type: string, read: (text: string) => Result] | undefined {
  if (format === 'date') return ['timestamp', readDate]
  if (format === 'date-time') return ['timestamp', readDateTime]
  if (format === 'duration') return ['duration', readDuration]
  return format === 'byte' ? ['bytes', readBytes] : undefined
}
