// kubectl splits a file into documents before it parses any YAML.
import { parseJson } from '@crdkit/runtime/internal'
import { SourceTextError } from './source-text-error.ts'

/** The text of one document. */
export interface DocumentChunk {
  /** Its offset in the file. */
  readonly start: number
  readonly text: string
  /** Its value, if it was read as JSON. */
  readonly json?: object
  /** The number of keys in the JSON text, including repeated ones. */
  readonly keyCount?: number
}

const BOM = '\ufeff'

/**
 * Yields the documents of `text`. A file that starts with `{` is a stream of JSON objects, but falls back to YAML on an
 * error in the first two.
 */
export function* splitChunks(text: string): Generator<DocumentChunk> {
  let offset = 0
  for (let count = 0; ; count++) {
    const start = skipWhitespace(text, offset)
    if (start === text.length) return
    const chunk = text[start] === '{' ? parseJsonChunk(text, start) : undefined
    if (!chunk || chunk instanceof SyntaxError) {
      if (count >= 2) throw createJsonError(start, chunk)
      yield* splitYamlChunks(text, offset)
      return
    }
    yield chunk
    offset = start + chunk.text.length
  }
}

function skipWhitespace(text: string, offset: number): number {
  const nonWhitespace = /[^ \t\r\n]/g
  nonWhitespace.lastIndex = offset
  return nonWhitespace.exec(text)?.index ?? text.length
}

function createJsonError(start: number, error: SyntaxError | undefined): SourceTextError {
  const [, cause = 'expected another object', position = 0] =
    /^(.*) in JSON at position (\d+)/.exec(`${error?.message}`) ?? []
  return new SourceTextError(start + Number(position), `invalid JSON: ${cause}`)
}

const ESCAPE = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|(\\ud[89a-f][\da-f]{2})|\\./gi

function parseJsonChunk(file: string, start: number): DocumentChunk | SyntaxError {
  const { end, keyCount } = scanObject(file, start)
  let text = file.slice(start, end)
  // Go reads a lone surrogate as U+FFFD.
  if (/\\u[dD]/.test(text)) text = text.replace(ESCAPE, (match, loneSurrogate) => (loneSurrogate ? '\\ufffd' : match))
  try {
    return { start, text, json: parseJson(text) as object, keyCount }
  } catch (error) {
    if (error instanceof SyntaxError) return error
    throw error
  }
}

/** Returns the offset after the brace that closes the one at `start`, and the number of keys between them. */
function scanObject(text: string, start: number): { end: number; keyCount: number } {
  let keyCount = 0
  let depth = 0
  let inString = false
  for (let index = start; index < text.length; index++) {
    const char = text[index]
    if (char === '\\') index++
    else if (char === '"') inString = !inString
    else if (inString) continue
    else if (char === ':') keyCount++
    else if (char === '{') depth++
    else if (char === '}' && --depth === 0) return { end: index + 1, keyCount }
  }
  return { end: text.length, keyCount }
}

function* splitYamlChunks(text: string, offset: number): Generator<DocumentChunk> {
  let start = offset
  while (start < text.length) {
    const separator = text.startsWith('---', start) ? start : findNextLine(text, start, '---')
    const first = text[start] === BOM ? start + 1 : start
    // U+0085 ends a line in YAML 1.1.
    if (separator > first) yield { start: first, text: text.slice(first, separator).replaceAll('\x85', '\n') }
    start = findNextLine(text, separator)
    if (/^\s*[^\s#]/.test(text.slice(separator + 3, start))) {
      throw new SourceTextError(
        separator + 3,
        'kubectl allows only a comment after "---"',
        'Start the document on a new line.',
      )
    }
  }
}

/** Returns the offset of the first line after `offset` that starts with `prefix`, or else the length of `text`. */
function findNextLine(text: string, offset: number, prefix = ''): number {
  const newline = text.indexOf(`\n${prefix}`, offset)
  return newline < 0 ? text.length : newline + 1
}
