/** An instant, with the offset from UTC that it was written in. */
export interface GoTime {
  /** Since 1970-01-01T00:00:00Z. */
  seconds: number
  nanos: number
  offsetSeconds: number
}

/** Returns the Unix time in seconds of a `YYYY-MM-DD` date in UTC, or undefined if the date is invalid. */
export function parseDate(text: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return undefined
  const date = new Date(text)
  // `Date` rolls 30 February over into March.
  return date.getUTCDate() === Number(text.slice(8)) ? date.getTime() / 1000 : undefined
}

// More lenient than RFC 3339, as Go is: a one-digit hour, a comma before the fraction, and offsets up to 24:60.
const TIMESTAMP = /^(.{10})T([01]?\d|2[0-3]):([0-5]\d):([0-5]\d)(?:[.,](\d+))?(?:Z|([+-])([01]\d|2[0-4]):([0-5]\d|60))$/

/** Reads a timestamp as Go's `time.Parse(time.RFC3339, …)` does. */
export function parseRfc3339(text: string): GoTime | undefined {
  const [, day = '', hour, minute, second, fraction = '', sign, zoneHour = 0, zoneMinute = 0] =
    TIMESTAMP.exec(text) ?? []
  const midnight = parseDate(day)
  if (midnight === undefined) return undefined
  const offset = Number(zoneHour) * 3600 + Number(zoneMinute) * 60
  const offsetSeconds = sign === '-' ? 0 - offset : offset
  return {
    seconds: midnight + Number(hour) * 3600 + Number(minute) * 60 + Number(second) - offsetSeconds,
    nanos: Number(fraction.slice(0, 9).padEnd(9, '0')),
    offsetSeconds,
  }
}
