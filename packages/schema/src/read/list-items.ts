// Splits the text of a List into its items. A tree with positions takes tens of times the memory of its text, and even
// js-yaml's plain result several times that of the normalized value, so a large List is never parsed in one piece.
//
// An item of a block sequence is independent of its context, with these exceptions:
// - A line that looks like the key or like an item may be part of a quoted scalar or a flow collection. The header then
//   lacks the placeholder, or the preceding item is incomplete, and does not parse.
// - An alias may refer to an anchor in another part. In an item, it does not parse. A header with an alias is not split.
// - `CONTEXT_DEPENDENT_SYNTAX`.
// The caller reads the List in one piece after any error. `list-items.test.ts` compares values, locations and errors.
import type { DocumentChunk } from './split.ts'

/** The text that makes a YAML item a document with the same nesting depth. */
export const ITEMS_KEY_LINE = 'items:\n'

/** No document contains U+0085, since `splitChunks` replaces it. Inside `{ }`, the comma splits the placeholder. */
export const ITEMS_PLACEHOLDER = '\x85,'

/** The key, and the indentation of the first item. If no later line has the key, it is matched at the first. */
const YAML_ITEMS_START = /items: *\r?\n(?= *- )( *)/y

/** A lone CR is a line break, and the parser assigns the item after an empty one to the wrong list. */
const CONTEXT_DEPENDENT_SYNTAX = /\r(?!\n)|^[ \t]*(-[ \t]+)*-[ \t]*(#|$)/m

export interface SplitList {
  /** The document with `ITEMS_PLACEHOLDER` as the value of `items`. */
  readonly header: string
  /** Each is a sequence of one item. */
  readonly items: readonly DocumentChunk[]
}

/** Returns `undefined` unless the YAML `chunk` has a top-level key `items` whose value is a block sequence. */
export function splitYamlList({ start, text }: DocumentChunk): SplitList | undefined {
  YAML_ITEMS_START.lastIndex = text.indexOf('\nitems:') + 1
  const key = YAML_ITEMS_START.exec(text)
  if (!key || CONTEXT_DEPENDENT_SYNTAX.test(text)) return undefined
  const indentation = key[1] as string
  const nextLine = new RegExp(`\\n {0,${indentation.length}}[^ #\\r\\n]`, 'g')
  const items: DocumentChunk[] = []
  let offset = key.index + key[0].length - indentation.length
  while (text.startsWith(`${indentation}- `, offset)) {
    nextLine.lastIndex = offset
    const end = (nextLine.exec(text)?.index ?? text.length - 1) + 1
    items.push({ start: start + offset, text: text.slice(offset, end) })
    offset = end
  }
  const header = `${text.slice(0, key.index)}items: ${ITEMS_PLACEHOLDER}\n${text.slice(offset)}`
  const isNextLineIndented = text[offset] === ' ' || text[offset] === '\t'
  return isNextLineIndented || header.includes('*') ? undefined : { header, items }
}

/**
 * Returns each of the `items` of the JSON `chunk`, which must have no repeated key, as an array of one item. The result is
 * empty if an item is a scalar, or the key has an escape.
 */
export function splitJsonList({ start, text, json }: DocumentChunk): DocumentChunk[] {
  const items: DocumentChunk[] = []
  let depth = 0
  let isInItems = false
  let itemStart = 0
  let isInString = false
  let stringStart = 0
  for (let index = 0; index < text.length; index++) {
    const char = text[index]
    if (char === '\\') index++
    else if (char === '"') {
      isInString = !isInString
      if (isInString) stringStart = index
    } else if (isInString) continue
    else if (char === '{' || char === '[') {
      if (++depth === 2) isInItems = text.startsWith('"items"', stringStart)
      else if (depth === 3) itemStart = index
    } else if ((char === '}' || char === ']') && --depth === 2 && isInItems) {
      items.push({ start: start + itemStart - 1, text: `[${text.slice(itemStart, index + 1)}]`, json })
    }
  }
  return items.length === (json as { items: unknown[] }).items.length ? items : []
}
