// Indexes count code points, as they do on the server.
// Upstream: cel-go's ext/strings.go.

import { countCodePoints, OLDEST_VERSION, quoteGoString, serverHas } from '@crdkit/runtime/internal'
import { SCAN, SCAN_TWICE, TRAVERSAL } from '../cost/cost.ts'
import { countOperations } from '../cost/meter.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declaration, Declarations } from '../declarations/overload.ts'
import { type ListValue, StringList } from '../values/collections.ts'
import { trimSpace } from '../values/text.ts'
import { CelError, getTextSize, type Int, type Result } from '../values/value.ts'

/** `charAt`, `indexOf`, `join`, `lastIndexOf`, `lowerAscii`, `replace`, `split`, `strings.quote`, `substring`, `trim`, `upperAscii`. */
export const stringsLibrary: Library = { name: 'strings', define }

function define(): LibraryDefinition {
  const joinDeclaration: Declaration = {
    run: join,
    cost: SCAN_TWICE,
    estimate: SCAN,
    resultSize: 'joined',
    isBilledByResult: true,
  }
  const functions: Declarations = {
    '(string).charAt(int): string': charAt,
    '(string).indexOf(string): int': { run: indexOf, cost: TRAVERSAL },
    '(string).indexOf(string, int): int': { run: indexOf, cost: TRAVERSAL },
    '(string).lastIndexOf(string): int': { run: lastIndexOf, cost: TRAVERSAL },
    '(string).lastIndexOf(string, int): int': { run: lastIndexOf, cost: TRAVERSAL },
    '(string).substring(int): string': { run: substring, cost: SCAN, resultSize: 'same' },
    '(string).substring(int, int): string': { run: substring, cost: SCAN, resultSize: 'same' },
    '(string).replace(string, string): string': { run: replace, cost: SCAN_TWICE, resultSize: 'replaced' },
    '(string).replace(string, string, int): string': { run: replace, cost: SCAN_TWICE, resultSize: 'replaced' },
    '(string).split(string): list(string)': { run: split, cost: SCAN_TWICE, resultSize: 'split' },
    '(string).split(string, int): list(string)': { run: split, cost: SCAN_TWICE, resultSize: 'split' },
    '(list(string)).join(): string': joinDeclaration,
    '(list(string)).join(string): string': joinDeclaration,
    '(string).lowerAscii(): string': {
      run: (text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
      cost: SCAN,
      resultSize: 'same',
    },
    '(string).upperAscii(): string': {
      run: (text: string) => text.replace(/[a-z]+/g, (run) => run.toUpperCase()),
      cost: SCAN,
      resultSize: 'same',
    },
    '(string).trim(): string': { run: trimSpace, cost: SCAN, resultSize: 'same' },
    'strings.quote(string): string': { run: quote, cost: SCAN, resultSize: 'quoted' },
  }
  return { since: OLDEST_VERSION, functions }
}

const createRangeError = (index: Int): CelError => new CelError(`index out of range: ${index}`)

/** Converts the code point `index` to a UTF-16 index in `text`. Returns undefined if it is out of range. */
function toUtf16Index(text: string, index: Int): number | undefined {
  if (index < 0 || index > text.length) return undefined
  if (getTextSize(text) === text.length) return Number(index)
  countOperations(Number(index))
  let unit = 0
  for (let count = 0; count < index; count++) unit += (text.codePointAt(unit) ?? 0) > 0xffff ? 2 : 1
  return unit <= text.length ? unit : undefined
}

function toCodePointIndex(text: string, unit: number): number {
  return unit < 0 ? -1 : countCodePoints(text.slice(0, unit))
}

function charAt(text: string, index: Int): Result {
  const unit = toUtf16Index(text, index)
  if (unit === undefined) return createRangeError(index)
  return unit === text.length ? '' : String.fromCodePoint(text.codePointAt(unit) as number)
}

function search(method: 'indexOf' | 'lastIndexOf', text: string, part: string, from: Int): Result {
  // Server quirk: older servers find the empty string at any index, even a negative one.
  if (part === '' && !serverHas('checkedEmptySearch')) return from
  if (from < 0) return createRangeError(from)
  if (part === '') return Math.min(Number(from), getTextSize(text))
  const unit = toUtf16Index(text, from) ?? text.length
  if (unit === text.length) return serverHas('searchPastEnd') ? -1 : createRangeError(from)
  return toCodePointIndex(text, text[method](part, unit))
}

function indexOf(text: string, part: string, from: Int = 0): Result {
  return search('indexOf', text, part, from)
}

function lastIndexOf(text: string, part: string, from?: Int): Result {
  if (from !== undefined) return search('lastIndexOf', text, part, from)
  if (text === '' && part !== '' && !serverHas('searchInEmptyText')) return createRangeError(-1)
  return toCodePointIndex(text, text.lastIndexOf(part))
}

function substring(text: string, start: Int, end?: Int): Result {
  if (end !== undefined && start > end) return new CelError(`invalid substring range. start: ${start}, end: ${end}`)
  const from = toUtf16Index(text, start)
  if (from === undefined) return createRangeError(start)
  const to = end === undefined ? text.length : toUtf16Index(text, end)
  return to === undefined ? createRangeError(end as Int) : text.slice(from, to)
}

/**
 * Returns at most `limit` pieces, of which the last is the remainder joined by `separator`. A negative `limit` means no
 * limit.
 */
function limitPieces(pieces: string[], separator: string, limit: number): string[] {
  if (limit < 0 || limit >= pieces.length) return pieces
  return limit === 0 ? [] : [...pieces.slice(0, limit - 1), pieces.slice(limit - 1).join(separator)]
}

function split(text: string, separator: string, limit: Int = -1): Result {
  return new StringList(limitPieces(separator === '' ? [...text] : text.split(separator), separator, Number(limit)))
}

function replace(text: string, old: string, replacement: string, count: Int = -1): Result {
  const pieces = old === '' ? ['', ...text, ''] : text.split(old)
  const kept = limitPieces(pieces, old, count < 0 ? -1 : Number(count) + 1)
  countOperations(kept.length * replacement.length)
  return kept.join(replacement)
}

function join(list: ListValue, separator = ''): Result {
  const items = list.toArray()
  for (const item of items) {
    if (typeof item !== 'string') return new CelError(`join: invalid input: ${item}`)
    countOperations(item.length + separator.length)
  }
  return items.join(separator)
}

/** Unlike Go's `%q`, it leaves other unprintable characters as they are. */
function quote(text: string): string {
  const escaped = [...text].map((character) =>
    '\x07\b\f\n\r\t\v\\"'.includes(character) ? quoteGoString(character).slice(1, -1) : character,
  )
  return `"${escaped.join('')}"`
}
