import type { Path } from '@crdkit/runtime/internal'
import type { Locator, Position } from './source.ts'
import { SourceTextError } from './source-text-error.ts'
import type { DocumentChunk } from './split.ts'
import { findNode, parseYamlTree, skipTrivia, type YamlNode } from './yaml-tree.ts'

/** A token ends at whitespace, a flow delimiter or the colon after a key. */
const TOKEN_END = /[\s,}\]]|:(?!\S)|$/

/** Returns the `Locator` of `text`. The lines are indexed on its first call. */
export function createLocator(file: string, text: string): Locator {
  let starts: number[] | undefined

  function getPosition(offset: number): Position {
    starts ??= findLineStarts(text)
    let low = 0
    for (let high = starts.length - 1; low < high;) {
      const middle = Math.ceil((low + high) / 2)
      if ((starts[middle] as number) <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 }
  }

  return (start, end = start + text.slice(start).search(TOKEN_END)) => {
    const { line, column } = getPosition(start)
    const lineStart = start - column + 1
    let lineEnd = starts?.[line] ?? text.length
    while (lineEnd > lineStart && (text[lineEnd - 1] === '\n' || text[lineEnd - 1] === '\r')) lineEnd--
    return { file, line, column, end: getPosition(end), lineText: text.slice(lineStart, lineEnd) }
  }
}

function findLineStarts(text: string): number[] {
  const starts = [0]
  const lineBreak = /\r\n?|\n/g
  while (lineBreak.test(text)) starts.push(lineBreak.lastIndex)
  return starts
}

/** Returns the offsets of a value within `chunk`. A whole document and a character of a string have no `end`. */
export type OffsetFinder = (
  chunk: DocumentChunk,
  path: Path,
  part?: 'key' | 'value',
  index?: number,
) => [start: number, end?: number]

/** A tree is several times the size of its text, so only one tree of the chunks shorter than this is cached. */
const MIN_RETAINED_LENGTH = 100_000

/** Returns the `OffsetFinder` of one file. A chunk is parsed again, with positions, on the first lookup. */
export function createOffsetFinder(): OffsetFinder {
  const treeCache = new Map<DocumentChunk, YamlNode | undefined>()
  let lastShortChunk: DocumentChunk | undefined

  function getTree(chunk: DocumentChunk): YamlNode | undefined {
    return treeCache.getOrInsertComputed(chunk, () => {
      if (chunk.text.length < MIN_RETAINED_LENGTH) {
        if (lastShortChunk) treeCache.delete(lastShortChunk)
        lastShortChunk = chunk
      }
      return tryParseChunkTree(chunk)
    })
  }

  return (chunk, path, part, index) => {
    const root = path.length > 0 ? getTree(chunk) : undefined
    if (!root) return [skipTrivia(chunk.text, 0)]
    const node = findNode(root, path, part ?? 'value')
    return index === undefined
      ? [node.start, findEndOffset(chunk.text, node)]
      : [findCharacterOffset(chunk.text, node, index)]
  }
}

/** Returns the offset after the last character of `node`. The parser's `end` includes trailing whitespace and comments. */
function findEndOffset(text: string, node: YamlNode): number {
  const lastEntry = node.entries?.at(-1)
  const lastChild = [lastEntry?.value, lastEntry?.key, node.items?.findLast(Boolean)].find(
    (child) => child && child.end > child.start,
  )
  const isFlowCollection = '[{'.includes(text.charAt(node.start))
  if (lastChild && !isFlowCollection) return findEndOffset(text, lastChild)
  return node.start + text.slice(node.start, node.end).trimEnd().length
}

/** Returns the tree of a YAML or JSON chunk that has already been read, or `undefined` if it does not parse as YAML. */
export function tryParseChunkTree({ text, json }: DocumentChunk): YamlNode | undefined {
  try {
    // JSON is YAML, once each colon is on the line of its key.
    return parseYamlTree(json ? text.replace(/"([ \t]*[\r\n]\s*):/g, '":$1') : text)
  } catch (error) {
    // JSON that exceeds the nesting limit has no tree, and its error still needs a location.
    if (error instanceof SourceTextError) return undefined
    throw error
  }
}

/**
 * Returns the source offset of character `index` of a string node. Quoting, folding and indentation only add
 * characters, so the string's non-whitespace characters occur in the source in the same order.
 */
function findCharacterOffset(text: string, { value, start, end }: YamlNode, index: number): number {
  if (typeof value !== 'string') return start
  const source = text.slice(start, end)
  const [opening = ''] = /^([&!]\S*\s+)*([|>].*|["'])?/.exec(source) ?? []
  let searchOffset = opening.length
  for (const char of value.slice(0, index).replace(/\s/g, '')) {
    const found = source.indexOf(char, searchOffset)
    if (found < 0) return start
    searchOffset = found + char.length
  }
  const target = value.slice(index).trimStart().charAt(0)
  return start + Math.max(source.indexOf(target, searchOffset), searchOffset)
}
