// A cache for reading CRDs: a `properties:` block whose text equals that of an earlier one is not parsed again. CRDs
// have no references, so two thirds of their text are such repeats, and the cache saves about 15% of `generate`.
//
// Each new block is parsed as a separate document, with a placeholder for each nested block. The placeholders are then
// replaced with the values of those blocks.
//
// That is correct because an indented YAML block is independent of its context, with two exceptions. Anchors and lone
// CRs have effects outside a block, so a text that has one is not cached. And a line `properties:` may be part of a
// string; its placeholder is then not parsed as a value, and the whole document is parsed without the cache.
// `block-cache.test.ts` compares the results with and without the cache, also for invalid documents.
import { isObject } from '@crdkit/runtime/internal'
import { needsDialectCheck } from './dialect.ts'
import { MAX_NESTING } from './limits.ts'
import { loadYaml } from './load-yaml.ts'
import { SourceTextError } from './source-text-error.ts'

/**
 * The prefix of a placeholder. No document contains U+0085, since `splitChunks` replaces it with a line break. Inside
 * `{ }` the comma splits the placeholder in two, so that a block which YAML would not allow there is not substituted.
 */
const PLACEHOLDER_PREFIX = '\x85,'

/** Matches every anchor, and some text that only resembles one. */
export const YAML_ANCHOR: RegExp = /&(?<![^\s,[{]&)[\w-]/

/** An anchor is visible outside its block, and a lone CR is a line break that the block search does not detect. */
const CONTEXT_DEPENDENT_SYNTAX = new RegExp(`${YAML_ANCHOR.source}|\\r(?!\\n)`)

const BLOCK_START = '\\n( +)properties:(?=\\r?\\n)'

/** The length of the prefix that is a block's cache key. A shorter block is cheap to parse again. */
const PREFIX_LENGTH = 120

/** The maximum number of cached blocks with one prefix. A lookup compares the text with each of them. */
const MAX_BLOCKS_PER_PREFIX = 16

/** A block's text runs from the line break after its key up to and including its last line break. */
interface Block {
  readonly text: string
  /** The indentation of its key. */
  readonly indent: number
  readonly value: object
}

/** Caches parsed blocks. Documents that are read with the same cache share objects, so they must not be mutated. */
export class YamlBlockCache {
  readonly #blocksByPrefix = new Map<string, Block[]>()
  readonly #boundaryPatterns = [new RegExp(BLOCK_START, 'g')]

  /** Returns what `loadYaml` would for `document`, or `undefined` if it must be parsed without the cache. */
  load(document: string): object | undefined {
    return document.includes('properties:') ? this.#parseBlock(document, 0, 0)?.value : undefined
  }

  /** Parses the block at `start`, whose key is indented by `indent`. If `indent` is 0, parses the whole document. */
  #parseBlock(document: string, start: number, indent: number): Block | undefined {
    const nestedValues: object[] = []
    let skeleton = ''
    for (let offset = start; ;) {
      const found = this.#findNextBoundary(document, offset, indent)
      const innerIndent = found?.[1]?.length
      if (!found || innerIndent === undefined) {
        const end = (found?.index ?? document.length) + 1
        const value = parseSkeleton(skeleton + document.slice(offset, end), nestedValues)
        return value && { text: document.slice(start, end), indent, value }
      }
      // Each level is indented further, so this bounds the recursion.
      if (innerIndent > MAX_NESTING) return undefined
      const innerStart = found.index + found[0].length
      const block = this.#getOrParseBlock(document, innerStart, innerIndent)
      if (!block) return undefined
      skeleton += `${document.slice(offset, innerStart)} ${PLACEHOLDER_PREFIX}${nestedValues.push(block.value) - 1}`
      offset = innerStart + block.text.length - 1
    }
  }

  #getOrParseBlock(document: string, start: number, indent: number): Block | undefined {
    const prefix = document.slice(start, start + PREFIX_LENGTH)
    const candidates = this.#blocksByPrefix.get(prefix) ?? []
    for (const block of candidates) {
      const end = start + block.text.length
      const hasSameBounds = block.indent === indent && isBlockEnd(document, end, indent)
      if (hasSameBounds && document.slice(start, end) === block.text) return block
    }
    const block = this.#parseBlock(document, start, indent)
    if (block) this.#blocksByPrefix.set(prefix, [block, ...candidates].slice(0, MAX_BLOCKS_PER_PREFIX))
    return block
  }

  /** Finds the first line after `offset` that starts a nested block, or ends the block whose key has `indent`. */
  #findNextBoundary(document: string, offset: number, indent: number): RegExpExecArray | null {
    const boundary = this.#boundaryPatterns[indent] ?? new RegExp(`\\n {0,${indent}}[^ #\\r\\n]|${BLOCK_START}`, 'g')
    this.#boundaryPatterns[indent] = boundary
    boundary.lastIndex = offset
    return boundary.exec(document)
  }
}

/** Returns true if the line at `offset` is indented by at most `indent`, and is neither blank nor a comment. */
function isBlockEnd(document: string, offset: number, indent: number): boolean {
  if (document[offset - 1] !== '\n') return false
  let index = offset
  while (index < offset + indent && document[index] === ' ') index++
  return offset === document.length || !' #\r\n'.includes(document.charAt(index))
}

/**
 * Parses `skeleton` and replaces its placeholders with `nestedValues`. Returns `undefined` if that needs its context.
 */
function parseSkeleton(skeleton: string, nestedValues: readonly object[]): object | undefined {
  if (needsDialectCheck(skeleton) || CONTEXT_DEPENDENT_SYNTAX.test(skeleton)) return undefined
  try {
    const value = loadYaml(skeleton)
    return isObject(value) &&
      (nestedValues.length === 0 || replacePlaceholders(value, nestedValues) === nestedValues.length)
      ? value
      : undefined
  } catch (error) {
    if (error instanceof SourceTextError) return undefined
    throw error
  }
}

/** Replaces each placeholder in `value` with its item of `nestedValues`, in place. Returns the number replaced. */
function replacePlaceholders(value: unknown, nestedValues: readonly object[]): number {
  if (typeof value !== 'object' || value === null) return 0
  const container = value as Record<string, unknown>
  let replacedCount = 0
  for (const key in container) {
    const child = container[key]
    const isPlaceholder = key === 'properties' && typeof child === 'string' && child.startsWith(PLACEHOLDER_PREFIX)
    const block = isPlaceholder && nestedValues[Number(child.slice(PLACEHOLDER_PREFIX.length))]
    if (block) container[key] = block
    replacedCount += block ? 1 : replacePlaceholders(child, nestedValues)
  }
  return replacedCount
}
