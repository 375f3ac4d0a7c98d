// Detects YAML that js-yaml accepts, while kubectl rejects it or parses it differently. A fast text search selects the
// documents that may contain any; only those are parsed with positions and checked.

import { MAX_KEY_LENGTH } from './normalize-yaml.ts'
import { SourceTextError } from './source-text-error.ts'
import { INVALID_KEY, KeyOrValue } from './yaml-schema.ts'
import { skipTrivia, type YamlMapEntry, type YamlNode } from './yaml-tree.ts'

/** Control characters, and the two that Unicode reserves as non-characters. */
const CONTROL_CHARACTER = /[^\t\n\r\x20-\x7e\x85\xa0-\ufffd]/
/** A superset of `CONTROL_CHARACTER`, so that one pass is enough for most documents. */
const RARE_CHARACTER = /[^\n\r\x20-\x7e\x85\xa0-\u2027\u202a-\ufffd]/

/**
 * A line needs the dialect check if it contains `substring`, which is fast to find, and matches `pattern`. A
 * superlinear pattern matches any long line outright, because matching it would cost more than the check.
 */
const DIALECT_LINE_PATTERNS: readonly (readonly [substring: string, pattern: RegExp])[] = [
  ['<<', /<<\s*:/],
  ['\\', /^(?=.*\\(\/|u[dD]|U))(.*[\s,:[{])?"/s],
  // Escapes can make a key too long for kubectl, though its text is short.
  ['\\', new RegExp(String.raw`^(?=.{${MAX_KEY_LENGTH}}).*[^\\]":`)],
  ['?', /^[\s\S]{2000}|(^|- )\s*\?\s*($|[[{#*]|- )|(^|[:-]\s)\s*[[{].*\?/],
  ['&', /(^|[\s,[{])&[\w-]*[^\w\s&-]/],
  [']:', /^[\s-]*\[/],
]

/** Returns true if `text` may need {@link checkDialect}, or has a merge key. */
export function needsDialectCheck(text: string): boolean {
  return (
    RARE_CHARACTER.test(text) ||
    DIALECT_LINE_PATTERNS.some(([substring, pattern]) => hasMatchingLine(text, substring, pattern))
  )
}

/** Returns true if a line of `text` contains `substring` and matches `pattern`. */
function hasMatchingLine(text: string, substring: string, pattern: RegExp): boolean {
  for (let position = text.indexOf(substring); position >= 0;) {
    const newline = text.indexOf('\n', position)
    const end = newline < 0 ? text.length : newline
    const line = text.slice(text.lastIndexOf('\n', position) + 1, end).trimStart()
    if (pattern.test(line)) return true
    position = text.indexOf(substring, end)
  }
  return false
}

/** Throws if `text` has a control character. Call it before parsing, as js-yaml's message does not name the cause. */
export function checkCharacters(text: string): void {
  const position = text.search(CONTROL_CHARACTER)
  if (position < 0) return
  const hint =
    text[position] === '\0' ? 'If the file is UTF-16, save it with a byte order mark, or as UTF-8.' : undefined
  throw new SourceTextError(position, `YAML does not allow the character ${formatCodePoint(text, position)}`, hint)
}

/** The offset up to which `text` has been checked. */
interface TextCursor {
  readonly text: string
  offset: number
  isAfterPlainScalar: boolean
}

/** Throws at the first construct in `text` that kubectl would not parse as js-yaml did. `root` is its parsed tree. */
export function checkDialect(text: string, root: YamlNode | undefined): void {
  const cursor = { text, offset: 0, isAfterPlainScalar: false }
  checkNode(cursor, root, false)
  checkGap(cursor, text.length, false)
}

function checkNode(cursor: TextCursor, node: YamlNode | undefined, inFlow: boolean): void {
  if (!node) return
  const { text } = cursor
  const start = skipProperties(text, node)
  if (node.entries || node.items) {
    const opensFlow = !inFlow && (text[start] === '[' || text[start] === '{')
    if (opensFlow) checkGap(cursor, start, false)
    for (const entry of node.entries ?? []) checkKey(text, entry)
    const children = node.items ?? node.entries?.flatMap(({ key, value }) => [key, value]) ?? []
    for (const child of children) checkNode(cursor, child, inFlow || opensFlow)
    if (opensFlow) checkGap(cursor, node.end, true)
  } else if (start < node.end) {
    checkGap(cursor, start, inFlow)
    // The parser ends an alias after the whitespace and comments that follow it.
    const source = text[start] === '*' ? '*' : text.slice(start, node.end)
    checkScalar(source, start, inFlow)
    if (inFlow && !/^["']/.test(source) && /^:[,[\]{}]/.test(text.slice(node.end, node.end + 2))) {
      throw new SourceTextError(
        node.end,
        'kubectl would read this colon as text',
        'Add a space after it, or use quotes.',
      )
    }
    cursor.offset = start + source.length
    cursor.isAfterPlainScalar = !/^["'|>*]/.test(source)
  }
}

function formatCodePoint(text: string, offset: number): string {
  return `U+${text.charCodeAt(offset).toString(16).toUpperCase().padStart(4, '0')}`
}

const NODE_PROPERTY = /[&!][^\s,[\]{}]*/y

/** Returns the offset of the content of `node`, after its anchor and tag. Throws if the anchor name is invalid. */
function skipProperties(text: string, node: YamlNode): number {
  let position = node.start
  for (NODE_PROPERTY.lastIndex = position; position < node.end; NODE_PROPERTY.lastIndex = position) {
    const [property] = NODE_PROPERTY.exec(text) ?? []
    if (!property) break
    if (/^&.*[^\w-]/.test(property)) {
      throw new SourceTextError(position, 'kubectl allows only letters, digits, "-" and "_" in the name of an anchor')
    }
    position = skipTrivia(text, position + property.length)
  }
  return position
}

function checkKey(text: string, { key }: YamlMapEntry): void {
  const { value } = key
  if (value === null || (value instanceof KeyOrValue && value.key === INVALID_KEY)) {
    throw new SourceTextError(key.start, 'kubectl cannot turn this key into JSON', 'Put it in quotes.')
  }
  if (typeof value === 'object' && !(value instanceof KeyOrValue)) {
    throw new SourceTextError(key.start, 'a map or a list cannot be a key')
  }
  if (key.end - key.start > MAX_KEY_LENGTH && text[key.end] === ':' && !text.endsWith('? ', key.start)) {
    throw new SourceTextError(
      key.start,
      `kubectl reads a key of more than ${MAX_KEY_LENGTH} characters only after "? "`,
    )
  }
}

const TAB_AS_INDENT = /(?<=[\r\n]) *(- +)*-?\t/
/** Directly after an unquoted scalar, kubectl accepts a tab if enough spaces come first. */
const TAB_AFTER_PLAIN_SCALAR = /(?<=[\r\n])( *(- +)*- *)?\t/

/** Checks the text between two scalars (indentation, punctuation and comments), and advances `cursor` to `end`. */
function checkGap(cursor: TextCursor, end: number, inFlow: boolean): void {
  // From one character earlier, to see whether the gap starts a line.
  const start = cursor.offset - 1
  const gap = (cursor.text[start] ?? '\n') + cursor.text.slice(cursor.offset, end)
  rejectLineSeparator(gap, start, /[\u2028\u2029]/)
  const tab = inFlow ? null : (cursor.isAfterPlainScalar ? TAB_AFTER_PLAIN_SCALAR : TAB_AS_INDENT).exec(gap)
  if (tab)
    throw new SourceTextError(start + tab.index + tab[0].length - 1, 'kubectl does not allow a tab here', 'Use spaces.')
  if (!inFlow) checkEmptyItems(gap, start)
  cursor.offset = end
  cursor.isAfterPlainScalar = false
}

/**
 * Throws if a nested list in `gap` ends in an empty item: js-yaml would assign the next outer item to the inner list.
 */
function checkEmptyItems(gap: string, start: number): void {
  let emptyItem: { column: number; offset: number } | undefined
  for (const { 0: dashes, index } of gap.matchAll(/(?<=[\r\n]) *-( +-)*/g)) {
    if (emptyItem && dashes.indexOf('-') < emptyItem.column) {
      throw new SourceTextError(
        emptyItem.offset,
        'this list ends in an empty item',
        'Remove the dash, or write "null" after it.',
      )
    }
    emptyItem = { column: dashes.length - 1, offset: start + index + dashes.length - 1 }
  }
}

const UNSUPPORTED_ESCAPE = /^\\(\/|u[dD][89a-fA-F]|U(0000[dD][89a-fA-F]|(?!000|0010)))/

function checkScalar(source: string, start: number, inFlow: boolean): void {
  const isQuoted = source[0] === '"' || source[0] === "'"
  if (inFlow && !isQuoted && source.includes('?')) {
    throw new SourceTextError(
      start,
      'kubectl does not read an unquoted "?" inside [ ] or { }',
      'Put the text in quotes.',
    )
  }
  // In a quoted scalar, kubectl keeps a line separator but drops the whitespace around it.
  rejectLineSeparator(source, start, isQuoted ? /(?<=[\s\\])[\u2028\u2029]|[\u2028\u2029](?=\s)/ : /[\u2028\u2029]/)
  if (source[0] !== '"') return
  for (const { index } of source.matchAll(/\\./gs)) {
    const [, rest] = UNSUPPORTED_ESCAPE.exec(source.slice(index, index + 10)) ?? []
    if (rest === undefined) continue
    const hint = rest === '/' ? 'Write "/" without the backslash.' : 'Write the character itself, or as in \\U0001F600.'
    throw new SourceTextError(start + index, 'kubectl does not read this escape in YAML', hint)
  }
}

function rejectLineSeparator(source: string, start: number, pattern: RegExp): void {
  const position = source.search(pattern)
  if (position < 0) return
  throw new SourceTextError(
    start + position,
    `kubectl treats the invisible character ${formatCodePoint(source, position)} as a line break`,
    'Remove it, or write it as an escape between double quotes.',
  )
}
