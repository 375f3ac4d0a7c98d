import { Bytes } from '../values/bytes.ts'
import type { Value } from '../values/value.ts'
import { CompileError } from './ast.ts'

export interface Token {
  /** Keywords are symbols. A number keeps its text, because its range depends on the sign before it. */
  readonly kind: 'name' | 'quotedName' | 'number' | 'quoted' | 'symbol' | 'end'
  readonly text: string
  readonly offset: number
  /** The string or bytes of a `quoted` token. */
  readonly value: Value
}

const SPACE_AND_COMMENTS = /(?:[\t\n\f\r ]|\/\/[^\n]*)*/y
const OPENING_QUOTE = /[bB]?[rR]?(?:"""|'''|"|')/y
const NAME = /[a-zA-Z_]\w*/y
const QUOTED_NAME = /`[\w./ -]+`/y
const NUMBER = /0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+|[uU])?/y
const SYMBOL = /[=!<>]=|&&|\|\||[<>[\]{}().,!?:+*/%-]/y
const ESCAPE = /\\(?:[abfnrtv"'\\?`]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y
const KEYWORDS = ['true', 'false', 'null', 'in']

/** Returns the first token of `source` at or after the offset `from`. */
export function readToken(source: string, from: number): Token {
  const offset = from + matchAt(SPACE_AND_COMMENTS, source, from).length
  const opening = matchAt(OPENING_QUOTE, source, offset)
  if (opening) return readQuoted(source, offset, opening)
  const name = matchAt(NAME, source, offset)
  if (name) return { kind: KEYWORDS.includes(name) ? 'symbol' : 'name', text: name, offset, value: null }
  const quotedName = matchAt(QUOTED_NAME, source, offset)
  if (quotedName) return { kind: 'quotedName', text: quotedName, offset, value: null }
  const number = matchAt(NUMBER, source, offset)
  if (number) return { kind: 'number', text: number, offset, value: null }
  const symbol = matchAt(SYMBOL, source, offset)
  if (symbol) return { kind: 'symbol', text: symbol, offset, value: null }
  if (offset === source.length) return { kind: 'end', text: '', offset, value: null }

  const character = String.fromCodePoint(source.codePointAt(offset) ?? 0)
  throw new CompileError(`Syntax error: unexpected character ${JSON.stringify(character)}`, offset)
}

/** Returns the match of the sticky `pattern` at `offset`, or the empty string. */
function matchAt(pattern: RegExp, source: string, offset: number): string {
  pattern.lastIndex = offset
  return pattern.exec(source)?.[0] ?? ''
}

function readQuoted(source: string, offset: number, opening: string): Token {
  const isRaw = opening.toLowerCase().includes('r')
  const isBytes = opening.toLowerCase().includes('b')
  const quote = opening.slice(Number(isRaw) + Number(isBytes))
  // Text, and for each escape its code: a byte in a bytes literal, else a code point.
  const pieces: (string | number)[] = []
  let start = offset + opening.length
  let end = start
  const addText = (): number => pieces.push(source.slice(start, end).replaceAll('\r\n', '\n').replaceAll('\r', '\n'))

  while (!source.startsWith(quote, end)) {
    const character = source[end]
    if (character === undefined || (quote.length === 1 && (character === '\n' || character === '\r'))) {
      throw new CompileError('Syntax error: the string is not closed', offset)
    }
    if (character !== '\\' || isRaw) {
      end++
      continue
    }
    const sequence = matchAt(ESCAPE, source, end)
    if (!sequence || (isBytes && /^.u/i.test(sequence))) {
      throw new CompileError('Syntax error: invalid escape; double the backslash, or put r before the quote', end)
    }
    addText()
    pieces.push(decodeEscape(sequence, end))
    start = end += sequence.length
  }
  addText()
  const value = isBytes ? joinBytes(pieces) : joinText(pieces)
  return { kind: 'quoted', text: source.slice(offset, end + quote.length), offset, value }
}

function decodeEscape(sequence: string, offset: number): number {
  const letter = sequence.charAt(1)
  if (sequence.length === 2) return ('\x07\b\f\n\r\t\v'['abfnrtv'.indexOf(letter)] ?? letter).charCodeAt(0)
  const code = letter <= '3' ? Number.parseInt(sequence.slice(1), 8) : Number.parseInt(sequence.slice(2), 16)
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    throw new CompileError('invalid unicode code point', offset)
  }
  return code
}

function joinText(pieces: (string | number)[]): string {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : String.fromCodePoint(piece))).join('')
}

function joinBytes(pieces: (string | number)[]): Bytes {
  const parts = pieces.map((piece) => (typeof piece === 'string' ? Bytes.of(piece).latin1 : piece))
  return new Bytes(joinText(parts))
}
