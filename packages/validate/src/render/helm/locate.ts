// Finds the template line or the values entry that set a field of a rendered object. Helm records only the name of the
// template, so the keys of the field are searched in its text, and the value in the values.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import { containsSecret, type Location, type SourceDocument } from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'
import { countExistingSegments, getString, isScalar, omitExcerpt } from '../documents.ts'
import type { SourceFile } from '../source-file.ts'

const KEY_LINE = /^(\s*(?:- +)*)["']?([^\s"':{#]+)["']?:(?: +|$)/
const VALUES_REFERENCE = /\.Values((?:\.\w+)+)/g
/** The number of lines before a key in which a `with` or `range` may select its values. */
const CONTEXT_LINE_COUNT = 2

export interface ChartSources {
  /** Undefined if the template is in an archive. */
  readonly template: SourceFile | undefined
  /** The values documents, in order of increasing precedence. */
  readonly values: readonly SourceDocument[]
  /** Where an object without a `template` is reported. */
  readonly release: SourceDocument
}

interface TemplateMatch {
  readonly location: Location
  /** True if the template has every key of the path. */
  readonly isComplete: boolean
  /** True if the line has no action. */
  readonly isLiteral: boolean
  /** The paths of the values that the template reads for the deepest key that it has. */
  readonly references: readonly string[][]
}

/** Returns `rendered` with the locations of its `sources`. */
export function createChartDocument(rendered: SourceDocument, sources: ChartSources): SourceDocument {
  const locate: SourceDocument['locate'] = (path, part, index) => {
    const location = locateField(rendered.value, sources, path, part, index)
    return containsSecret(rendered.value) ? omitExcerpt(location) : location
  }
  const repeatedKeys = rendered.repeatedKeys?.map(({ path }) => {
    const location = locate(path, 'key')
    return { path, location, first: location }
  })
  return { ...rendered, file: sources.template?.name ?? sources.release.file, repeatedKeys, locate }
}

/** Returns a function that gives the template in the last `# Source:` comment of `output` before a line, and its line. */
export function indexSourceComments(output: string): (line: number) => { path: string; line: number } | undefined {
  let comment: { path: string; line: number } | undefined
  const comments = output.split('\n').map((text, index) => {
    if (text.startsWith('# Source: ')) comment = { path: text.slice('# Source: '.length).trim(), line: index + 1 }
    return comment
  })
  return (line) => comments[line - 1]
}

function locateField(
  object: unknown,
  { template, values, release }: ChartSources,
  path: Path,
  part?: 'key' | 'value',
  index?: number,
): Location {
  if (template && !template.text.includes('{{')) {
    const document = template.documents.find(({ value }) => deepEqual(value as JsonValue, object as JsonValue))
    if (document) return document.locate(path, part, index)
  }
  const existingPath = path.slice(0, countExistingSegments(object, path))
  const isExact = existingPath.length === path.length
  const match = template && matchTemplate(template, object, existingPath, isExact && part !== 'key')
  const value = getValueAtPath(object, existingPath)
  const isInTemplate =
    match?.isComplete &&
    (isScalar(value) ? match.isLiteral || part === 'key' : !isObject(value) || match.references.length === 0)
  const entry =
    existingPath.length === 0 || isInTemplate ? undefined : findValuesEntry(values, existingPath, value, match)
  if (entry) return entry.document.locate(entry.path, isExact ? part : 'key', isExact ? index : undefined)
  return match?.location ?? release.locate([])
}

function matchTemplate(template: SourceFile, object: unknown, path: Path, isValue: boolean): TemplateMatch {
  const lines = template.text.split(/\r?\n/)
  const kindLine = lines.findIndex(
    (line) => /^kind: *["']?(\w+)/.exec(line)?.[1] === getString({ value: object }, 'kind'),
  )
  const documentStart = lines.findLastIndex((line, index) => index < kindLine && line.startsWith('---')) + 1
  let lineIndex = Math.max(kindLine, 0)
  let block = { start: documentStart, end: findBlockEnd(lines, documentStart - 1, -1) }
  let isComplete = true
  for (const [depth, segment] of path.entries()) {
    const found =
      typeof segment === 'number'
        ? findItemLine(lines, block, segment, getValueAtPath(object, path.slice(0, depth + 1)))
        : findKeyLine(lines, block, segment)
    if (found === undefined) {
      isComplete = false
      break
    }
    lineIndex = found
    const indentation = typeof segment === 'number' ? (lines[found]?.indexOf('-') ?? 0) : getKeyColumn(lines[found])
    block = {
      start: typeof segment === 'number' ? found : found + 1,
      end: findBlockEnd(lines, found, indentation, typeof segment === 'string'),
    }
  }
  const lineText = lines[lineIndex] ?? ''
  const [keyText = '', keyIndentation = ''] = KEY_LINE.exec(lineText) ?? /^(\s*(?:- +)?)/.exec(lineText) ?? []
  const column = (isComplete && isValue ? keyText.length : keyIndentation.length) + 1
  // The lines of nested keys read values for those keys.
  const context = lines
    .slice(Math.max(lineIndex - CONTEXT_LINE_COUNT, 0), Math.max(block.end, lineIndex + 1))
    .filter((line) => line === lineText || !KEY_LINE.test(line))
  const end = { line: lineIndex + 1, column: lineText.trimEnd().length + 1 }
  return {
    location: { file: template.name, line: lineIndex + 1, column, end, lineText },
    isComplete,
    isLiteral: !lineText.includes('{{'),
    references: [...context.join('\n').matchAll(VALUES_REFERENCE)].map(([, keys = '']) => keys.slice(1).split('.')),
  }
}

interface LineRange {
  readonly start: number
  readonly end: number
}

function getKeyColumn(line = ''): number {
  return KEY_LINE.exec(line)?.[1]?.length ?? Number.POSITIVE_INFINITY
}

/** Returns the index of the first line after `start` that is not nested in what begins there at `indentation`. */
function findBlockEnd(lines: readonly string[], start: number, indentation: number, isKey = false): number {
  const end = lines.findIndex((line, index) => {
    if (index <= start || /^\s*(\{\{|#|$)/.test(line)) return false
    // The items of a list may have the indentation of its key.
    const column = line.search(/\S/) + (isKey && /^\s*- /.test(line) ? 1 : 0)
    return line.startsWith('---') || column <= indentation
  })
  return end < 0 ? lines.length : end
}

function findKeyLine(lines: readonly string[], { start, end }: LineRange, key: string): number | undefined {
  const block = lines.slice(start, end)
  const column = block.reduce((minimum, line) => Math.min(minimum, getKeyColumn(line)), Number.POSITIVE_INFINITY)
  const offset = block.findIndex((line) => getKeyColumn(line) === column && KEY_LINE.exec(line)?.[2] === key)
  return offset < 0 ? undefined : start + offset
}

/** Returns the line of the item that has the name of `item`, or else of the one at `index`, or else of a loop's item. */
function findItemLine(
  lines: readonly string[],
  { start, end }: LineRange,
  index: number,
  item: unknown,
): number | undefined {
  const columns = lines.slice(start, end).map((line) => /^(\s*)- /.exec(line)?.[1]?.length ?? Number.POSITIVE_INFINITY)
  const column = columns.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE)
  const itemLines = columns.flatMap((itemColumn, offset) => (itemColumn === column ? [start + offset] : []))
  const isLoop = lines.slice(start, end).some((line) => /\{\{-?\s*range\b/.test(line))
  return (
    itemLines.find((line) => lines[line]?.trim() === `- name: ${toRecord(item).name}`) ??
    itemLines[index] ??
    (isLoop ? itemLines.at(-1) : undefined)
  )
}

/** Returns the entry of `documents` that most probably became `value` at `path`. */
function findValuesEntry(
  documents: readonly SourceDocument[],
  path: Path,
  value: unknown,
  match: TemplateMatch | undefined,
): { document: SourceDocument; path: Path } | undefined {
  let best: { document: SourceDocument; path: Path; score: number } | undefined
  for (const document of documents) {
    for (const [entryPath, entry] of listEntries(document.value, [])) {
      // The values of a subchart are beneath its name.
      const isReferenced = match?.references.some((keys) =>
        [0, 1].some((offset) => keys.every((key, index) => entryPath[index + offset] === key)),
      )
      const suffixLength = countCommonSuffix(path, entryPath)
      const isEqual = isScalar(value)
        ? isScalar(entry) && String(entry) === String(value)
        : deepEqual(entry as JsonValue, value as JsonValue)
      const isText = typeof entry === 'string' && entry.length > 3
      const isPart =
        isReferenced && typeof entry === 'string' && entry !== '' && typeof value === 'string' && value.includes(entry)
      const isMergedMap = isObject(entry) && isObject(value) && suffixLength > (isReferenced ? 0 : 1)
      if (!(isEqual && (isReferenced || suffixLength > 0 || isText)) && !isPart && !isMergedMap) continue
      const score = (isReferenced ? 100 : 0) + (isEqual ? 10 : 0) + suffixLength
      // Of the parts of one text, the one in the last document overrides a default, so it is the likelier cause.
      if (score >= (best?.score ?? 0)) best = { document, path: entryPath, score }
    }
  }
  return best
}

function* listEntries(value: unknown, path: Path): Iterable<[Path, unknown]> {
  const children = Array.isArray(value) ? value.entries() : Object.entries(toRecord(value))
  for (const [segment, child] of children) {
    yield [[...path, segment], child]
    yield* listEntries(child, [...path, segment])
  }
}

/** Returns the number of keys that `a` and `b` have in common at their ends. Any two indexes match. */
function countCommonSuffix(a: Path, b: Path): number {
  let keyCount = 0
  for (let offset = 1; offset <= Math.min(a.length, b.length); offset++) {
    const [first, second] = [a.at(-offset), b.at(-offset)]
    if (typeof first === 'number' && typeof second === 'number') continue
    if (first !== second) break
    keyCount++
  }
  return keyCount
}
