// The schedule and the time zone of a CronJob. The server reads a schedule with github.com/robfig/cron.
import { parseGoDuration } from '../../go/duration.ts'

interface CronField {
  readonly title: string
  readonly min: number
  readonly max: number
  /** The names of the values, from `min` on. */
  readonly names?: string
}

const FIELDS: readonly CronField[] = [
  { title: 'minute', min: 0, max: 59 },
  { title: 'hour', min: 0, max: 23 },
  { title: 'day of the month', min: 1, max: 31 },
  { title: 'month', min: 1, max: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec' },
  { title: 'day of the week', min: 0, max: 6, names: 'sun mon tue wed thu fri sat' },
]

const SHORTHANDS = ['@yearly', '@annually', '@monthly', '@weekly', '@daily', '@midnight', '@hourly']

/** Validates a cron schedule of five fields, or a shorthand such as `@daily`. */
export function cronSchedule(text: string): string[] {
  // Another check validates whether a time zone prefix is allowed.
  const schedule = /^(CRON_)?TZ=/.test(text) ? text.replace(/^\S*/, '').trim() : text
  if (schedule.startsWith('@')) {
    const isInterval = schedule.startsWith('@every ') && parseGoDuration(schedule.slice('@every '.length)) !== undefined
    return isInterval || SHORTHANDS.includes(schedule)
      ? []
      : [`must be one of ${SHORTHANDS.join(', ')}, or like @every 90m`]
  }
  const parts = schedule.match(/\P{White_Space}+/gu) ?? []
  if (parts.length !== FIELDS.length) {
    return [`has ${parts.length} fields, and needs five: ${FIELDS.map(({ title }) => title).join(', ')}`]
  }
  return FIELDS.filter((field, index) => !isCronList(parts[index] as string, field)).map(
    ({ title, min, max }) =>
      `the ${title} must be *, or numbers and ascending ranges from ${min} to ${max}, with an optional /step above 0`,
  )
}

function isCronList(list: string, { min, max, names }: CronField): boolean {
  const parseCronValue = (token: string): number => {
    const index = names?.split(' ').indexOf(token.toLowerCase()) ?? -1
    return index >= 0 ? min + index : /^\+?\d+$/.test(token) ? Number(token) : Number.NaN
  }
  return list.split(',').every((item) => {
    const [range = '', step = '1', extraStep] = item.split('/')
    const [first = '', last = first, extraEnd] = range.split('-')
    if (extraStep !== undefined || !/^\+?0*[1-9]\d*$/.test(step)) return false
    // Server quirk: an empty item is skipped, and so is the rest of a range that starts with a wildcard.
    if (item === '' || first === '*' || first === '?') return true
    return (
      extraEnd === undefined &&
      min <= parseCronValue(first) &&
      parseCronValue(first) <= parseCronValue(last) &&
      parseCronValue(last) <= max
    )
  })
}

/** The three-letter zones of the time zone database. JavaScript accepts more abbreviations, such as PST. */
const SHORT_ZONES = ['CET', 'EET', 'EST', 'GMT', 'HST', 'MET', 'MST', 'PRC', 'ROC', 'ROK', 'UCT', 'UTC', 'WET']

/** Validates an IANA time zone name. */
export function timeZone(name: string): string[] {
  return isTimeZone(name) ? [] : ['must be a name from the time zone database, such as Europe/Berlin or UTC']
}

function isTimeZone(name: string): boolean {
  if (name.length === 3) return SHORT_ZONES.includes(name)
  if (!name.split('/').every((part) => /^[A-Z]/.test(part))) return false
  try {
    // JavaScript ignores case, and the server does not.
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone
    return known === name || known.toLowerCase() !== name.toLowerCase()
  } catch {
    return false
  }
}
