// Upstream: cel-go's common/types/timestamp.go and duration.go.
import { OLDEST_VERSION, quoteGoString } from '@crdkit/runtime/internal'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Implementation } from '../declarations/overload.ts'
import { toInt } from '../values/numbers.ts'
import { type Duration, SECOND, type Timestamp } from '../values/time.ts'
import { CelError, type Result } from '../values/value.ts'

/** The `get…` methods of timestamps, with time zones, and of durations. */
export const timeLibrary: Library = { name: 'time', define }

const DAY = 86_400_000

/** Each accessor takes a `Date` whose UTC fields hold the local time. */
const ACCESSORS: Readonly<Record<string, (local: Date) => number>> = {
  getFullYear: (local) => local.getUTCFullYear(),
  getMonth: (local) => local.getUTCMonth(),
  getDayOfYear: (local) => (local.getTime() - new Date(local).setUTCMonth(0, 1)) / DAY,
  getDayOfMonth: (local) => local.getUTCDate() - 1,
  getDate: (local) => local.getUTCDate(),
  getDayOfWeek: (local) => local.getUTCDay(),
  getHours: (local) => local.getUTCHours(),
  getMinutes: (local) => local.getUTCMinutes(),
  getSeconds: (local) => local.getUTCSeconds(),
  getMilliseconds: (local) => local.getUTCMilliseconds(),
}

function define(): LibraryDefinition {
  const createDurationGetter = (unit: bigint) => (duration: Duration) => Math.trunc(duration.toUnit(unit)) + 0
  const functions: Record<string, Implementation> = {
    '(duration).getHours(): int': createDurationGetter(3600n * SECOND),
    '(duration).getMinutes(): int': createDurationGetter(60n * SECOND),
    '(duration).getSeconds(): int': createDurationGetter(SECOND),
    // Server quirk: the whole duration, not the sub-second part that the CEL specification requires.
    '(duration).getMilliseconds(): int': ({ nanos }: Duration) => toInt(nanos / 1_000_000n),
  }
  for (const [name, read] of Object.entries(ACCESSORS)) {
    const run = ({ instant }: Timestamp, zone = ''): Result => {
      const time = instant.seconds * 1000 + Math.floor(instant.nanos / 1e6)
      const offset = zone.includes(':') ? parseFixedOffset(zone) : getZoneOffset(zone, time)
      return offset instanceof CelError ? offset : read(new Date(time + offset * 1000))
    }
    functions[`(timestamp).${name}(): int`] = run
    functions[`(timestamp).${name}(string): int`] = run
  }
  return { since: OLDEST_VERSION, functions }
}

/** Returns the offset in seconds of a `zone` such as `-08:00`. Server quirk: any two integers are accepted. */
function parseFixedOffset(zone: string): number | CelError {
  const colon = zone.indexOf(':')
  const parts = [zone.slice(0, colon), zone.slice(colon + 1)]
  for (const part of parts) {
    const syntaxError = !/^[+-]?\d+$/.test(part)
      ? 'invalid syntax'
      : Math.abs(Number(part)) > 2 ** 63 && 'value out of range'
    if (syntaxError) return new CelError(`strconv.Atoi: parsing ${quoteGoString(part)}: ${syntaxError}`)
  }
  const [hours = 0n, minutes = 0n] = parts.map(BigInt)
  const total = hours * 60n + (zone.startsWith('-') ? -minutes : minutes)
  return Number(BigInt.asIntN(64, total * 60n * SECOND) / SECOND)
}

const formatters = /* @__PURE__ */ new Map<string, Intl.DateTimeFormat>()

/** Returns the UTC offset in seconds of the named `zone` at `time`, in milliseconds since 1970. */
function getZoneOffset(zone: string, time: number): number | CelError {
  // `Local` is the server's own zone, which is UTC wherever it runs in a container.
  if (zone === '' || zone === 'UTC' || zone === 'Local') return 0
  if (/^[/\\]|\.\./.test(zone)) return new CelError('time: invalid location name')
  const formatter = formatters.get(zone) ?? createZoneFormatter(zone)
  if (!formatter) return new CelError(`unknown time zone ${zone}`)
  formatters.set(zone, formatter)
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(formatter.format(time)) ?? []
  return (sign === '+' ? 1 : -1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))
}

/**
 * Returns a formatter for `zone`, or undefined if Go would not know the zone. `Intl` also accepts offsets, any letter
 * case, and abbreviations such as `PST`; Go does not.
 */
function createZoneFormatter(zone: string): Intl.DateTimeFormat | undefined {
  const isAbbreviation = /^[A-Z]{3}$/i.test(zone) && !/^(?:[CEMW]ET|[EHM]ST|GMT|PRC|RO[CK]|UCT)$/.test(zone)
  if (isAbbreviation || /(?:^|\/)[^A-Z]/.test(zone)) return undefined
  try {
    const formatter = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' })
    const known = formatter.resolvedOptions().timeZone
    return known === zone || known.toLowerCase() !== zone.toLowerCase() ? formatter : undefined
  } catch {
    return undefined
  }
}
