// Finds keys and string literals in the arguments of a call. A scan of tokens is enough for that, and the compiler takes
// most of a second to load.
import type { Location } from '@crdkit/schema/internal/read'

/** A comment, a string literal, a word or a parenthesis. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`(?:[^`\\]|\\[\s\S])*`|[\w$]+|[()]/g
const ESCAPED_CHARACTERS: { readonly [letter: string]: string } = { n: '\n', r: '\r', t: '\t' }

export interface Token {
  readonly start: number
  readonly end: number
  /** A word, or the value of a string literal. */
  readonly value: string
  readonly role: 'key' | 'string' | 'word' | '(' | ')'
}

/** The text of one TypeScript file. */
export class SourceText {
  readonly tokens: readonly Token[]
  readonly #file: string
  readonly #text: string
  readonly #lineStarts: readonly number[]

  constructor(file: string, text: string) {
    this.#file = file
    this.#text = text
    this.#lineStarts = [0, ...text.matchAll(/\r\n?|[\n\u2028\u2029]/g).map((match) => match.index + match[0].length)]
    this.tokens = [...text.matchAll(TOKEN)]
      .filter(([raw]) => !raw.startsWith('/'))
      .map(({ 0: raw, index: start }) => {
        const end = start + raw.length
        if (raw === '(' || raw === ')') return { start, end, value: raw, role: raw }
        const isString = /^['"`]/.test(raw)
        const value = isString ? decodeString(raw) : raw
        return { start, end, value, role: text[end] === ':' ? 'key' : isString ? 'string' : 'word' }
      })
  }

  getOffset(line: number, column: number): number {
    return (this.#lineStarts[line - 1] ?? 0) + column - 1
  }

  /** Returns the tokens in the arguments of the call at `offset`, without those of nested calls. */
  getArgumentTokens(offset: number): Token[] {
    const tokens: Token[] = []
    let depth = 0
    for (const token of this.tokens.values().filter(({ start }) => start >= offset)) {
      if (token.role === '(') depth++
      else if (token.role === ')') {
        if (--depth <= 0) break
      } else if (depth === 1) tokens.push(token)
    }
    return tokens
  }

  /** Returns the location of `token`, or of the character at `index` in its value if it is a string without escapes. */
  locateToken({ start, end, value, role }: Token, index?: number): Location {
    const isVerbatim = role === 'string' && end - start === value.length + 2
    return index !== undefined && isVerbatim ? this.locate(start + 1 + index) : this.locate(start, end)
  }

  /** Returns the location of a range. Without `end`, it covers the word at `start`. */
  locate(start: number, end?: number): Location {
    const getPosition = (offset: number): { line: number; column: number } => {
      const lineIndex = this.#lineStarts.findLastIndex((lineStart) => lineStart <= offset)
      return { line: lineIndex + 1, column: offset - (this.#lineStarts[lineIndex] ?? 0) + 1 }
    }
    const position = getPosition(start)
    const lineText = this.#text.slice(this.#lineStarts[position.line - 1], this.#lineStarts[position.line]).trimEnd()
    const wordLength = /^[\w$]+/.exec(lineText.slice(position.column - 1))?.[0].length ?? 1
    return { file: this.#file, ...position, end: getPosition(end ?? start + wordLength), lineText }
  }
}

function decodeString(literal: string): string {
  return literal.slice(1, -1).replace(/\\(.)/gs, (_, character: string) => ESCAPED_CHARACTERS[character] ?? character)
}
