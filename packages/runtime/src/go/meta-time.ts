// Timestamps as apimachinery's pkg/apis/meta/v1 reads and writes them, in time.go and micro_time.go.
import { quoteGoString } from './text.ts'
import { parseRfc3339 } from './time.ts'

/** Matches a time as the server writes it, on a day that every month has. */
const NORMAL_TIME = /^2\d{3}-(0[1-9]|1[012])-(?!00|29)[012]\dT([01]\d|2[0-3])(:[0-5]\d){2}Z$/

/**
 * Returns `text` in UTC, in whole seconds or with six decimals. Returns undefined for Go's zero time, which is omitted.
 */
export function normalizeTimestamp(text: string, precision: 'seconds' | 'microseconds'): string | undefined | Error {
  const isMicro = precision === 'microseconds'
  if (!isMicro && NORMAL_TIME.test(text)) return text
  const time = parseRfc3339(text)
  if (!time || (isMicro && !/[.,]\d{6}(?!\d)/.test(text))) {
    return new Error(`cannot parse ${quoteGoString(text)} as an RFC 3339 time${isMicro ? ' with six decimals' : ''}`)
  }
  const fraction = isMicro ? `.${String(time.nanos / 1000).padStart(6, '0')}` : ''
  const normal = new Date(time.seconds * 1000).toISOString().replace('.000', fraction)
  return /^0001-01-01T00:00:00(\.0+)?Z$/.test(normal) ? undefined : normal
}
