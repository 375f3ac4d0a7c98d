// Computes the table for `kubectl get`, as apiextensions-apiserver's registry/customresource/tableconvertor does.
import type { JsonValue, Kind, PrinterColumn } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { formatGoJson } from '@crdkit/runtime/internal'
import { compileJsonPath } from './json-path.ts'

const NAME_COLUMN: PrinterColumn = {
  name: 'Name',
  type: 'string',
  format: 'name',
  jsonPath: '.metadata.name',
  description: 'The name of the object',
}
const AGE_COLUMN: PrinterColumn = {
  name: 'Age',
  type: 'date',
  jsonPath: '.metadata.creationTimestamp',
  description: 'The time since the object was created',
}

const SECOND = { seconds: 1, sign: 's' }
const MINUTE = { seconds: 60, sign: 'm' }
const HOUR = { seconds: 3600, sign: 'h' }
const DAY = { seconds: 86_400, sign: 'd' }
const YEAR = { seconds: 365 * 86_400, sign: 'y' }

/** The units in which to format an age of less than `below` seconds. */
const AGE_FORMATS = [
  { below: 2 * MINUTE.seconds, units: [SECOND] },
  { below: 10 * MINUTE.seconds, units: [MINUTE, SECOND] },
  { below: 3 * HOUR.seconds, units: [MINUTE] },
  { below: 8 * HOUR.seconds, units: [HOUR, MINUTE] },
  { below: 2 * DAY.seconds, units: [HOUR] },
  { below: 8 * DAY.seconds, units: [DAY, HOUR] },
  { below: 2 * YEAR.seconds, units: [DAY] },
  { below: 8 * YEAR.seconds, units: [YEAR, DAY] },
]

export interface TableColumns {
  readonly definitions: object[]
  getCells(object: ResourceJson, now: number): JsonValue[]
}

export function createTableColumns({ printerColumns }: Kind): TableColumns {
  const columns = [NAME_COLUMN, ...(printerColumns.length > 0 ? printerColumns : [AGE_COLUMN])]
  const readers = columns.map(({ type, jsonPath }) => ({ type, find: compileJsonPath(jsonPath) }))
  return {
    definitions: columns.map(({ name, type, format = '', description, priority = 0, jsonPath }) => {
      description ??= `Custom resource definition column (in JSONPath format): ${jsonPath}`
      return { name, type, format, description, priority }
    }),
    getCells: (object, now) => readers.map(({ type, find }) => formatCell(type, find(object)[0], now)),
  }
}

/** Returns the cell for `value`, or `null` if it is not of the column's `type`. A string column accepts any value. */
function formatCell(type: string, value: JsonValue | undefined, now: number): JsonValue {
  if (value === undefined) return null
  if (type === 'string') return value === null ? '<no value>' : typeof value === 'string' ? value : formatGoJson(value)
  if (type === 'date') return typeof value === 'string' ? formatAge((now - Date.parse(value)) / 1000) : null
  if (typeof value === 'bigint') return type === 'integer' ? value : type === 'number' ? Number(value) : null
  if (type === 'integer') return typeof value === 'number' ? Math.trunc(value) : null
  return typeof value === type ? value : null
}

/** Formats an age in `seconds`, such as `90s`, `5m10s` or `3d`. */
function formatAge(seconds: number): string {
  if (!(seconds > -2)) return '<invalid>'
  let remainingSeconds = Math.max(0, seconds)
  const units = AGE_FORMATS.find(({ below }) => seconds < below)?.units ?? [YEAR]
  const parts = units.map((unit, index) => {
    const count = Math.floor(remainingSeconds / unit.seconds)
    remainingSeconds -= count * unit.seconds
    return count > 0 || index === 0 ? `${count}${unit.sign}` : ''
  })
  return parts.join('')
}
