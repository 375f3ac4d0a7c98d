// A YAML tree with source offsets. The parser's listener costs time and memory, so most documents are parsed without
// it.
import type { Path } from '@crdkit/runtime/internal'
import type { State } from 'js-yaml'
import { loadYaml } from './load-yaml.ts'
import { MERGE_KEY } from './yaml-schema.ts'

/** A parsed value and its source range. */
export interface YamlNode {
  readonly value: unknown
  /** The start offset, including its anchor and tag. */
  readonly start: number
  readonly end: number
  /** The entries of a map in source order, including repeated keys and merge keys. */
  readonly entries?: readonly YamlMapEntry[]
  /** The items of a list. An empty item has no node. */
  readonly items?: readonly (YamlNode | undefined)[]
  /** The anchored node, for an alias to a map or list. */
  readonly target?: YamlNode
}

export interface YamlMapEntry {
  readonly key: YamlNode
  readonly value: YamlNode | undefined
}

/** Returns the first offset of `text` at or after `offset` that is neither whitespace nor in a comment. */
export function skipTrivia(text: string, offset: number): number {
  let inComment = false
  for (let index = offset; index < text.length; index++) {
    const char = text[index]
    if (char === '\n' || char === '\r') inComment = false
    else if (char === '#') inComment = true
    else if (!inComment && char !== ' ' && char !== '\t') return index
  }
  return text.length
}

/** Parses the document `text` into a tree with source offsets. Returns `undefined` if it is empty. */
export function parseYamlTree(text: string): YamlNode | undefined {
  const roots: YamlNode[] = []
  const openNodes: { offset: number; children: YamlNode[] }[] = []
  const anchoredNodes = new Map<unknown, YamlNode>()
  loadYaml(text, (event, state) => {
    if (event === 'open') {
      openNodes.push({ offset: state.position, children: [] })
      return
    }
    const { anchor, tag } = state as State & { anchor: string | null; tag: string | null }
    // js-yaml does not resolve the tag "!" through the schema. With it, kubectl reads an empty node as "", and still
    // merges.
    if (tag === '!') state.result = state.result === '<<' ? MERGE_KEY : (state.result ?? '')
    const { offset, children } = openNodes.pop() as (typeof openNodes)[number]
    const node = createNode(text, state, offset, children, anchoredNodes)
    if ((node.entries || node.items) && anchor) anchoredNodes.set(node.value, node)
    ;(openNodes.at(-1)?.children ?? roots).push(node)
  })
  return roots[0]
}

/** Returns the node that the parser has just closed. It was opened at `offset`. */
function createNode(
  text: string,
  { result: value, kind, position: end }: State,
  offset: number,
  children: YamlNode[],
  anchoredNodes: Map<unknown, YamlNode>,
): YamlNode {
  // The parser first tries each node as a map key, so it can report the same value twice.
  const [onlyChild] = children
  if (
    onlyChild &&
    children.length === 1 &&
    onlyChild.value === value &&
    onlyChild.end > onlyChild.start &&
    !isCyclic(onlyChild, kind)
  )
    return onlyChild
  const start = Math.min(skipTrivia(text, offset), end)
  if (kind === 'mapping') return { value, start, end, entries: buildMapEntries(text, children) }
  if (kind === 'sequence') return { value, start, end, items: buildListItems(text, value as unknown[], children) }
  return { value, start, end, target: anchoredNodes.get(value) }
}

/** Returns true for a list whose only item `child` is an alias to that list. It resembles a value reported twice. */
function isCyclic(child: YamlNode, kind: string): boolean {
  return kind === 'sequence' && !child.items
}

function isKey(text: string, node: YamlNode): boolean {
  return text[skipTrivia(text, node.end)] === ':'
}

function buildMapEntries(text: string, nodes: readonly YamlNode[]): YamlMapEntry[] {
  const entries: YamlMapEntry[] = []
  for (let i = 0; i < nodes.length; i++) {
    const key = nodes[i] as YamlNode
    if (isKey(text, key)) entries.push({ key, value: nodes[++i] })
    else if (key.end > key.start) entries.push({ key, value: undefined })
  }
  return entries
}

/** Returns the node of each of `values`. The parser reports no node for an empty item, and two for `[key: value]`. */
function buildListItems(
  text: string,
  values: readonly unknown[],
  nodes: readonly YamlNode[],
): (YamlNode | undefined)[] {
  let nodeIndex = 0
  return values.map((value) => {
    const node = nodes[nodeIndex]
    if (!node || (value === null && node.value !== null)) return undefined
    nodeIndex++
    if (node.value === value) return node
    const entry = { key: node, value: isKey(text, node) ? nodes[nodeIndex++] : undefined }
    return { value, start: node.start, end: (entry.value ?? node).end, entries: [entry] }
  })
}

/** Returns the maps that a `<<` entry merges, in ascending order of precedence. */
export function getMergeSources({ value }: YamlMapEntry): (YamlNode | undefined)[] {
  return (value?.items ?? [value]).map((node) => node?.target ?? node).reverse()
}

const keyIndexCache = new WeakMap<YamlNode, Map<string, YamlMapEntry>>()

/** Returns the effective entry of each key of `map`, after merges and repeated keys. The result is cached. */
function getKeyIndex(map: YamlNode): Map<string, YamlMapEntry> {
  let index = keyIndexCache.get(map)
  if (index) return index
  index = new Map()
  keyIndexCache.set(map, index)
  for (const entry of map.entries ?? []) {
    if (entry.key.value !== MERGE_KEY) index.set(getKeyText(entry.key), entry)
    else
      for (const source of getMergeSources(entry))
        for (const pair of source ? getKeyIndex(source) : []) index.set(...pair)
  }
  return index
}

/** Returns the property name of `key`, or an empty string if it is a map or a list. */
export function getKeyText(key: YamlNode): string {
  return key.entries || key.items || key.target ? '' : String(key.value)
}

/** Returns the node at `path`, or its key, as `part` selects. If it is missing, returns its deepest ancestor's key. */
export function findNode(root: YamlNode, path: Path, part: 'key' | 'value'): YamlNode {
  let node = root
  let keyNode = root
  for (const segment of path) {
    const parent = node.target ?? node
    const entry = parent.entries && getKeyIndex(parent).get(String(segment))
    const child = entry ? entry.value : parent.items?.[Number(segment)]
    keyNode = entry?.key ?? child ?? keyNode
    if (!child || child.start === child.end) return keyNode
    node = child
  }
  return part === 'key' ? keyNode : node
}

/** Calls `visit` for `node` and its descendants in post-order. It does not follow aliases. */
export function visitYamlTree(node: YamlNode | undefined, visit: (node: YamlNode) => void): void {
  if (!node) return
  for (const item of node.items ?? []) visitYamlTree(item, visit)
  for (const entry of node.entries ?? []) {
    visitYamlTree(entry.key, visit)
    visitYamlTree(entry.value, visit)
  }
  visit(node)
}
