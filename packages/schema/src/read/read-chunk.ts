// Parses the text between two document separators, and creates its documents.
import { isObject, type Path, parseJson, stringifyJson } from '@crdkit/runtime/internal'
import type { YamlBlockCache } from './block-cache.ts'
import { checkCharacters, checkDialect, needsDialectCheck } from './dialect.ts'
import { MAX_BYTES_PER_COST } from './limits.ts'
import { ITEMS_KEY_LINE, ITEMS_PLACEHOLDER, type SplitList, splitYamlList } from './list-items.ts'
import { isList, unpackList } from './lists.ts'
import { loadYaml, RepeatedKeyError } from './load-yaml.ts'
import { applyMerges } from './merges.ts'
import { type ExpansionBudget, type NormalizedDocument, normalizeYaml, SourceValueError } from './normalize-yaml.ts'
import { tryParseChunkTree } from './positions.ts'
import { findRepeatedKeys, groupRepeatsByObject, type RepeatedKeyOffsets } from './repeated-keys.ts'
import { mayContainSecret } from './secrets.ts'
import type { Location, RepeatedKey, SourceDocument } from './source.ts'
import type { ObjectOrigin, SourceText } from './source-text.ts'
import { SourceTextError } from './source-text-error.ts'
import type { DocumentChunk } from './split.ts'
import { findTemplateError } from './template.ts'
import { parseYamlTree } from './yaml-tree.ts'

export interface ReadContext {
  readonly source: SourceText
  readonly budget: ExpansionBudget
  readonly blockCache: YamlBlockCache | undefined
  /**
   * True to pass each YAML value through JSON, which adds a quarter to the time and halves its memory. js-yaml's strings
   * are slices that retain its own copy of the text.
   */
  readonly compactsValues: boolean
}

/** Returns the objects of `chunk`. @throws SourceTextError with an offset in the file. */
export function readChunk(chunk: DocumentChunk, context: ReadContext): SourceDocument[] {
  const list = chunk.json ? undefined : splitYamlList(chunk)
  return (list && readSplitList(list, context)) ?? readWholeChunk(chunk, context)
}

/** Returns `undefined` if `list` has an error, a repeated key or an item that is no object, or is no List. */
function readSplitList(list: SplitList, context: ReadContext): SourceDocument[] | undefined {
  const { source, budget } = context
  const ownBudget = { ...budget }
  const ownContext = { ...context, budget: ownBudget }
  const readPart = (text: string): unknown => {
    const { normalized, repeats } = readYaml(text, ownContext)
    return repeats?.length ? undefined : normalized.value
  }
  try {
    const header = readPart(list.header)
    if (!isList(header) || header.items !== ITEMS_PLACEHOLDER) return undefined
    const headerCost = budget.remaining - ownBudget.remaining
    const documents: SourceDocument[] = []
    for (const chunk of list.items) {
      const { remaining } = ownBudget
      const part = readPart(ITEMS_KEY_LINE + chunk.text)
      if (!isObject(part)) return undefined
      const [value] = unpackList({ apiVersion: header.apiVersion, kind: header.kind, items: part.items })
      if (!isObject(value)) return undefined
      const cost = headerCost + remaining - ownBudget.remaining
      documents.push(createDocument({ source, chunk, value, itemIndex: 0, layout: 'item' }, cost))
    }
    budget.remaining = ownBudget.remaining
    return documents
  } catch (error) {
    if (error instanceof SourceTextError || error instanceof SourceValueError) return undefined
    throw error
  }
}

function readWholeChunk(chunk: DocumentChunk, context: ReadContext): SourceDocument[] {
  const { source, budget } = context
  try {
    const { remaining } = budget
    const { normalized, repeats } = chunk.json ? readJson(chunk, budget) : readYaml(chunk.text, context)
    const { value: root, itemCosts } = normalized
    if (root === null || root === undefined) return []
    const hasItems = isList(root)
    const layout = hasItems ? (chunk.json && !repeats ? 'jsonList' : 'list') : 'document'
    const origins = (hasItems ? unpackList(root) : [root]).map(
      (value, itemIndex): ObjectOrigin => ({ source, chunk, value, itemIndex, layout }),
    )
    // A missing separator merges two documents, and the later header overwrites that of a Secret.
    if (repeats?.some(({ path }) => path.at(-1) === 'kind') && mayContainSecret(chunk.text)) source.hideLines(chunk)
    const repeatedKeys =
      repeats &&
      groupRepeatsByObject(repeats, hasItems, (index) => {
        const origin = origins[index]
        return origin && ((offset) => source.locateRange(origin, chunk.start + offset))
      })
    const headerCost = itemCosts.reduce((cost, itemCost) => cost - itemCost, remaining - budget.remaining)
    return origins.map((origin, index) => {
      const cost = hasItems ? headerCost + (itemCosts[index] as number) : remaining - budget.remaining
      return createDocument(origin, cost, repeatedKeys?.get(index))
    })
  } catch (error) {
    if (error instanceof SourceValueError)
      throw new SourceTextError(chunk.start + source.findOffsets(chunk, error.path)[0], error.message)
    if (!(error instanceof SourceTextError)) throw error
    const { offset, message, hint } = findTemplateError(chunk.text, error) ?? error
    throw new SourceTextError(chunk.start + offset, message, hint)
  }
}

function createDocument(origin: ObjectOrigin, cost: number, repeatedKeys?: RepeatedKey[]): SourceDocument {
  const { value, source } = origin
  // A bound function takes less than half the memory of a closure with its scope.
  return {
    value,
    file: source.file,
    repeatedKeys,
    maxJsonBytes: cost * MAX_BYTES_PER_COST,
    locate: locateInOrigin.bind(origin),
  }
}

function locateInOrigin(this: ObjectOrigin, path: Path, part?: 'key' | 'value', index?: number): Location {
  return this.source.locatePath(this, path, part, index)
}

interface ParsedChunk {
  readonly normalized: NormalizedDocument
  readonly repeats?: readonly RepeatedKeyOffsets[]
}

/** `JSON.parse` does not report a repeated key, so one is detected by comparing key counts with the text. */
function readJson(chunk: DocumentChunk, budget: ExpansionBudget): ParsedChunk {
  const normalized = normalizeYaml(chunk.json, budget)
  if (normalized.keyCount === chunk.keyCount) return { normalized }
  return { normalized, repeats: findRepeatedKeys(tryParseChunkTree(chunk)) }
}

function readYaml(text: string, context: ReadContext): ParsedChunk {
  const parsed = parseYaml(text, context)
  const { normalized } = parsed
  if (context.compactsValues && isObject(normalized.value))
    normalized.value = parseJson(stringifyJson(normalized.value))
  return parsed
}

function parseYaml(text: string, context: ReadContext): ParsedChunk {
  const { budget } = context
  const { remaining } = budget
  const normalized = readYamlWithoutPositions(text, context)
  if (normalized && !normalized.needsDialectCheck) return { normalized }
  budget.remaining = remaining
  checkCharacters(text)
  const tree = parseYamlTree(text)
  checkDialect(text, tree)
  if (tree) applyMerges(tree, budget)
  return { normalized: normalizeYaml(tree?.value, budget), repeats: findRepeatedKeys(tree) }
}

/** The fast path: parses `text` once, without positions. Returns `undefined` if the document needs positions. */
function readYamlWithoutPositions(
  text: string,
  { budget, blockCache, compactsValues }: ReadContext,
): NormalizedDocument | undefined {
  const assembled = blockCache?.load(text)
  if (!assembled && needsDialectCheck(text)) return undefined
  try {
    return assembled
      ? normalizeYaml(assembled, budget)
      : normalizeYaml(loadYaml(text), budget, !compactsValues && !mayHaveAlias(text))
  } catch (error) {
    if (error instanceof RepeatedKeyError) return undefined
    throw error
  }
}

function mayHaveAlias(text: string): boolean {
  return text.includes('&') && text.includes('*')
}
