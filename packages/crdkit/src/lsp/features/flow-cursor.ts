// Finds the cursor in JSON or flow-style YAML, in one pass that allocates nothing for a collection without the cursor.
import { type Cursor, createToken, type MapEntry, type Parent, type Token } from './cursor.ts'

const PLAIN_SCALAR = /(?:[^,[\]{}:#\r\n]|:(?![\s,[\]{}]|$)|(?<=\S)#)+/y
const SINGLE_QUOTED = /'(?:[^'\r\n]|'')*'?/y
const COMMENT = /#.*/y
const PUNCTUATION = ',:[]{}'

/**
 * Returns the cursor in the collections from `start` to `end`, which need not be closed. Undefined if `offset` is
 * outside of them, or in a comment.
 */
export function findFlowCursor(text: string, start: number, end: number, offset: number): Cursor | undefined {
  /** The offsets of the tokens of the open collections. Of a closed one, only its opening bracket remains. */
  const tokens: number[] = []
  /** The index in `tokens` of each open bracket. */
  const brackets: number[] = []
  let cursor: Cursor | undefined

  function closeCollection(closingOffset: number): void {
    const bracketIndex = brackets.pop()
    if (bracketIndex === undefined) return
    const openingOffset = tokens[bracketIndex] as number
    if (openingOffset < offset && offset <= closingOffset)
      cursor = addParent(text, text[openingOffset] === '{', tokens.slice(bracketIndex + 1), offset, cursor)
    tokens.length = bracketIndex + 1
  }

  for (let index = start; index < end && (index < offset || brackets.length > 0); index++) {
    if (text.charCodeAt(index) <= 0x20) continue
    const character = text[index]
    if (character === '}' || character === ']') {
      closeCollection(index)
    } else if (character === '#') {
      const commentEnd = findMatchEnd(COMMENT, text, index)
      if (index < offset && offset <= commentEnd) return undefined
      index = commentEnd
    } else {
      if (character === '{' || character === '[') brackets.push(tokens.length)
      tokens.push(index)
      index = findTokenEnd(text, index) - 1
    }
  }
  while (brackets.length > 0) closeCollection(end)
  return cursor
}

/** Returns `inner` within the collection whose tokens start at `starts`, or without it the cursor in that collection. */
function addParent(text: string, isMap: boolean, starts: number[], offset: number, inner: Cursor | undefined): Cursor {
  const readToken = (start: number | undefined): Token =>
    start === undefined || PUNCTUATION.includes(text.charAt(start))
      ? createToken(offset)
      : createToken(start, text.slice(start, findTokenEnd(text, start)).trimEnd())
  const isColon = (index: number): boolean => text[starts[index] ?? -1] === ':'
  const lastIndex = starts.findLastIndex((start) => start < offset + (PUNCTUATION.includes(text.charAt(start)) ? 0 : 1))
  const lastToken = readToken(starts[lastIndex])
  const isOnToken = inner !== undefined || (lastToken.start < lastToken.end && offset <= lastToken.end)
  const token = isOnToken ? truncateUnclosed(text, lastToken, offset) : createToken(offset)
  const previousIndex = isOnToken ? lastIndex - 1 : lastIndex
  const isValue = !isMap || isColon(previousIndex)

  let parent: Parent = 'list'
  if (isMap) {
    const entries = new Map<string, MapEntry>()
    for (const index of starts.keys().filter((each) => isColon(each + 1))) {
      const key = readToken(starts[index])
      if (isValue || key.start !== token.start) entries.set(key.text, { key, value: readToken(starts[index + 2]) })
    }
    parent = { key: isValue ? readToken(starts[previousIndex - 1]).text : token.text, entries }
  }
  if (inner) return { ...inner, parents: [parent, ...inner.parents] }
  const role = isValue ? 'value' : isOnToken && isColon(lastIndex + 1) ? 'key' : 'word'
  return { parents: [parent], role, token, isFlow: true }
}

/** A string without a closing quote extends to the end of its line, but only the text before `offset` belongs to it. */
function truncateUnclosed(text: string, token: Token, offset: number): Token {
  const isUnclosed = token.quote !== '' && token.end - token.start < token.text.length + 2
  return isUnclosed ? createToken(token.start, text.slice(token.start, offset)) : token
}

function findTokenEnd(text: string, start: number): number {
  switch (text[start]) {
    case '"':
      return findStringEnd(text, start)
    case "'":
      return findMatchEnd(SINGLE_QUOTED, text, start)
    case ',':
    case ':':
    case '[':
    case '{':
      return start + 1
    default:
      return findMatchEnd(PLAIN_SCALAR, text, start)
  }
}

/** Most of a JSON file is short strings, for which a loop is faster than a regular expression. */
function findStringEnd(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index++) {
    const character = text[index]
    if (character === '"') return index + 1
    if (character === '\n') return index
    if (character === '\\') index++
  }
  return text.length
}

function findMatchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start
  return pattern.test(text) ? pattern.lastIndex : start + 1
}
