// Upstream: cel-go's ext/formatting.go.
import { compareCodePoints, OLDEST_VERSION, quoteGoString } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import { countOperations } from '../cost/meter.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { Bytes } from '../values/bytes.ts'
import { ListValue, MapValue } from '../values/collections.ts'
import { Double, Uint } from '../values/numbers.ts'
import { toHexBytes } from '../values/text.ts'
import { Duration, Timestamp } from '../values/time.ts'
import { CelError, getTypeName, type Int, type Result } from '../values/value.ts'
import { type Clause, fillTemplate, validateClauseType } from './format-clauses.ts'
import { formatFixed, formatScientific, formatUngroupedFixed } from './format-numbers.ts'

/** The `format` method of strings. */
export const stringFormatLibrary: Library = {
  name: 'stringFormat',
  define: (): LibraryDefinition => ({
    since: OLDEST_VERSION,
    functions: { '(string).format(list(dyn)): string': { run: format, cost: SCAN } },
  }),
}

type Text = string | CelError

const RADIX: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16, X: 16 }

function format(template: string, args: ListValue): Result {
  return fillTemplate(template, args.size(), (clause, index) =>
    countTextOperations(formatValue(clause, args.at(index))),
  )
}

function countTextOperations(text: Text): Text {
  if (typeof text === 'string') countOperations(text.length)
  return text
}

function formatValue({ verb, precision }: Clause, argument: Result): Text {
  const takesDouble = verb === 'f' || verb === 'e'
  const isNonFiniteString = takesDouble && (argument === 'NaN' || argument === 'Infinity' || argument === '-Infinity')
  const value = isNonFiniteString ? new Double(Number(argument)) : argument
  const error = validateClauseType(verb, getTypeName(value))
  if (error) return error
  if (verb === 's') return formatAsString(value)
  if (value instanceof Double) return (verb === 'f' ? formatFixed : formatScientific)(value.value, precision)

  const isText = typeof value === 'string' || value instanceof Bytes
  const digits = isText
    ? toHexBytes(value).join('')
    : BigInt(value instanceof Uint ? value.value : (value as Int | boolean)).toString(RADIX[verb])
  return verb === 'X' ? digits.toUpperCase() : digits
}

/** Formats `value` for the verb `%s`. */
function formatAsString(value: Result): Text {
  if (value instanceof ListValue) return joinMembers('[', value.toArray().map(formatMember), ']')
  if (value instanceof MapValue) return formatMap(value)
  if (!(value instanceof Bytes)) return String(value)
  const text = value.decode()
  return text instanceof CelError
    ? new CelError(`could not convert argument ${quoteGoString(text.message)} to string`)
    : text
}

/** Server quirk: inside a list or map a value is written more like a CEL literal, and a double with six decimals. */
function formatMember(value: Result): Text {
  if (validateClauseType('s', getTypeName(value)))
    return new CelError(`no formatting function for ${getTypeName(value)}`)
  if (value instanceof Double) return Number.isFinite(value.value) ? formatUngroupedFixed(value.value) : `"${value}"`
  const text = countTextOperations(formatAsString(value))
  if (text instanceof CelError) return text
  if (value instanceof Timestamp) return `timestamp("${text}")`
  if (value instanceof Duration) return `duration("${text}")`
  if (value instanceof Bytes) return `b${quoteGoString(text)}`
  return typeof value === 'string' ? quoteGoString(text) : text
}

function formatMap(map: MapValue): Text {
  const entries: [key: string, value: string][] = []
  for (const key of map.keys()) {
    if (typeof key === 'object' && !(key instanceof Uint)) {
      return new CelError(`no formatting function for map key of type ${getTypeName(key)}`)
    }
    const found = map.find(key)
    const value = found === undefined ? new CelError(`could not find key: ${formatMember(key)}`) : formatMember(found)
    if (value instanceof CelError) return value
    entries.push([formatMember(key) as string, value])
  }
  entries.sort(([left], [right]) => compareCodePoints(left, right))
  return joinMembers(
    '{',
    entries.map((entry) => entry.join(':')),
    '}',
  )
}

function joinMembers(opening: string, members: readonly Text[], closing: string): Text {
  return members.find((member) => member instanceof CelError) ?? `${opening}${members.join(', ')}${closing}`
}
