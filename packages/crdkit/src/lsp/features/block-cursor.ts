// Finds the cursor in block-style YAML by indentation, outwards from its line.
import { type Cursor, createToken, type Parent, type Token } from './cursor.ts'
import { findFlowCursor } from './flow-cursor.ts'

/** What starts at one column of a line: the dash of an item, an entry of a map, or a value without a key. */
interface LineNode {
  readonly column: number
  readonly type: 'item' | 'entry' | 'value'
  /** Empty unless `type` is `entry`. */
  readonly key: Token
  /** Empty for an item, whose content is the next node of the line. */
  readonly value: Token
}

/** A collection that encloses the cursor. */
interface Block {
  readonly column: number
  readonly parent: Parent
}

/** Neither a key nor a value that can be completed is longer. */
const MAX_LINE_LENGTH = 2000
const DASH = /-(?: +|$)/y
/** An anchor and a tag. */
const PROPERTIES = /[ \t]*(?:[&!]\S*[ \t]*)*/y
const KEY = /("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'#[{](?:[^:#]|:(?=\S)|(?<=\S)#)*)[ \t]*:(?!\S)/y
const VALUE = /"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?|(?:[^#]|(?<=\S)#)*/y
/** `{{` starts an action of a template. */
const FLOW_START = /^(?:\[|\{(?!\{))/
const DOCUMENT_MARKER = /(?:---|\.\.\.)(?!\S)/y
const SPACE = 0x20

/** Reads only the lines that start from `start` to `end`. */
export function findBlockCursor(text: string, start: number, end: number, offset: number): Cursor | undefined {
  const lineStart = findLineStart(text, offset)
  if (isDocumentMarker(text, lineStart)) return undefined
  const nodes = parseLine(text, lineStart)
  const current = nodes.findLast(({ column }) => lineStart + column <= offset)
  const isKey = current?.type === 'entry' && offset <= current.key.end
  const isFlow = current !== undefined && !isKey && offset > current.value.start && startsFlow(current.value)
  const isValue = current?.type === 'entry' && !isKey
  const isWord = !isKey && !isValue && !isFlow
  const token = current && current.type !== 'item' ? current[isKey ? 'key' : 'value'] : createToken(offset)
  const column = isWord && token.start === token.end ? offset - lineStart : (current?.column ?? 0)

  const scanner = new BlockScanner(text, column)
  if (isValue) scanner.addNode(current, true)
  else if (isFlow) scanner.inlineValue = token
  else scanner.blocks.push({ column, parent: { key: token.text, entries: new Map() } })
  if (isValue && !isFlow) scanner.inlineValue = undefined
  scanner.addNodes(nodes.filter((node) => node.column < column))
  scanner.scanBackward(lineStart, start)
  const valueEnd = scanner.scanForward(lineStart, end)
  const parents = scanner.blocks.map(({ parent }) => parent).reverse()

  const { inlineValue } = scanner
  if (inlineValue) {
    const cursor = startsFlow(inlineValue) ? findFlowCursor(text, inlineValue.start, valueEnd, offset) : undefined
    return cursor && { ...cursor, parents: [...parents, ...cursor.parents] }
  }
  const isOnDash = current?.type === 'item' && offset <= lineStart + current.column + 1
  const isInIndentation = !current && nodes.length > 0
  const isInComment = text.slice(current && current.type !== 'item' ? token.end : lineStart, offset).includes('#')
  if (isOnDash || isInIndentation || isInComment) return undefined
  const role = isKey ? 'key' : isValue ? 'value' : 'word'
  const isBlank = token.start === token.end || offset < token.start
  return { parents, role, token: isBlank ? createToken(offset) : token, isFlow: false }
}

/** Collects the collections that enclose one line, and their entries. */
class BlockScanner {
  /** Innermost first. */
  blocks: Block[] = []
  /** The outermost value that starts on the line of its key or dash, and continues down to the cursor. */
  inlineValue: Token | undefined
  readonly #text: string
  /** A line that is indented further belongs to a sibling. */
  #column: number

  constructor(text: string, column: number) {
    this.#text = text
    this.#column = column
  }

  addNodes(nodes: readonly LineNode[]): void {
    for (const node of nodes.toReversed()) if (node.column <= this.#column) this.addNode(node)
  }

  /** Adds `node`, which precedes all nodes so far, as a sibling or as the next enclosing collection. */
  addNode({ column, type, key, value }: LineNode, isParent = false): void {
    const outermost = this.blocks.at(-1)?.parent
    if (type === 'value') {
      if (!startsFlow(value)) return
      this.#restart(value)
    } else if (!isParent && column === this.#column && typeof outermost === 'object') {
      if (type === 'entry') outermost.entries.set(key.text, { key, value })
    } else if (type === 'entry') {
      if (value.end > value.start) this.#restart(value)
      this.blocks.push({ column, parent: { key: key.text, entries: new Map([[key.text, { key, value }]]) } })
    } else if (column < this.#column) {
      this.blocks.push({ column, parent: 'list' })
    }
    this.#column = column
  }

  scanBackward(cursorLineStart: number, minOffset: number): void {
    const text = this.#text
    for (let start = cursorLineStart; start > minOffset;) {
      start = findLineStart(text, start - 1)
      const indentation = measureIndentation(text, start, this.#column)
      if (indentation > this.#column) continue
      if (indentation === 0 && isDocumentMarker(text, start)) return
      if (indentation < this.#column || !isItem(text, start + indentation)) this.addNodes(parseLine(text, start))
    }
  }

  /** Adds the later entries. Returns the offset at which the cursor's entry or item of the innermost block ends. */
  scanForward(cursorLineStart: number, maxOffset: number): number {
    const text = this.#text
    const openBlocks = this.blocks.toReversed()
    let maxColumn = openBlocks.at(-1)?.column ?? 0
    let valueEnd: number | undefined
    let start = text.indexOf('\n', cursorLineStart) + 1
    for (; start > 0 && start < maxOffset; start = text.indexOf('\n', start) + 1) {
      const indentation = measureIndentation(text, start, maxColumn)
      if (indentation > maxColumn || '#\r\n'.includes(text.charAt(start + indentation))) continue
      if (indentation === 0 && isDocumentMarker(text, start)) break
      if (this.blocks.length > 0) valueEnd ??= start
      const isSiblingItem = isItem(text, start + indentation)
      if (isSiblingItem && indentation === maxColumn) continue
      const [node] = parseLine(text, start)
      // A line of a template, or a half-typed one, ends no block.
      if (node === undefined || node.type === 'value') continue
      while ((openBlocks.at(-1)?.column ?? 0) > indentation) openBlocks.pop()
      maxColumn = openBlocks.at(-1)?.column ?? 0
      const map = openBlocks.findLast(({ column, parent }) => column === indentation && parent !== 'list')?.parent
      if (typeof map === 'object' && node.type === 'entry') map.entries.set(node.key.text, node)
    }
    return valueEnd ?? (start || text.length)
  }

  /** Discards the blocks so far, which are part of `value`. */
  #restart(value: Token): void {
    this.blocks = []
    this.inlineValue = value
  }
}

function parseLine(text: string, lineStart: number): LineNode[] {
  const [line = ''] = text.slice(lineStart, lineStart + MAX_LINE_LENGTH).split(/[\r\n]/, 1)
  const nodes: LineNode[] = []
  let index = line.search(/\S|$/)
  // A byte order mark has no width.
  const getColumn = (): number => index - (line.startsWith('\ufeff') ? 1 : 0)
  const consume = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = index
    const match = pattern.exec(line)
    index += match?.[0].length ?? 0
    return match
  }
  const emptyToken = createToken(lineStart)
  let column = getColumn()
  for (; consume(DASH); column = getColumn()) nodes.push({ column, type: 'item', key: emptyToken, value: emptyToken })
  consume(PROPERTIES)
  const key = createToken(lineStart + index, consume(KEY)?.[1]?.trimEnd())
  consume(PROPERTIES)
  const value = createToken(lineStart + index, consume(VALUE)?.[0].trimEnd())
  if (key.end > key.start) nodes.push({ column, type: 'entry', key, value })
  else if (value.end > value.start) nodes.push({ column, type: 'value', key, value })
  return nodes
}

export function findLineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1
}

/** Returns the number of spaces at `start`, and stops counting beyond `maxCount`. */
function measureIndentation(text: string, start: number, maxCount: number): number {
  let count = 0
  while (count <= maxCount && text.charCodeAt(start + count) === SPACE) count++
  return count
}

function startsFlow({ text, quote }: Token): boolean {
  return quote === '' && FLOW_START.test(text)
}

function isItem(text: string, offset: number): boolean {
  return text[offset] === '-' && ' \r\n'.includes(text.charAt(offset + 1))
}

function isDocumentMarker(text: string, lineStart: number): boolean {
  DOCUMENT_MARKER.lastIndex = lineStart
  return DOCUMENT_MARKER.test(text)
}
