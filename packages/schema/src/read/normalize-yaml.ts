import type { Path } from '@crdkit/runtime/internal'
import { normalizeInteger } from '@crdkit/runtime/internal'
import { COST_PER_VALUE, MAX_NESTING } from './limits.ts'
import { NESTING_LIMIT_MESSAGE } from './load-yaml.ts'
import { INVALID_KEY, KeyOrValue } from './yaml-schema.ts'

export const EXPANSION_LIMIT_MESSAGE =
  "the aliases expand to more than crdkit's limit, which is 16 MiB beyond four times the file's size"

export const CYCLIC_ALIAS_MESSAGE = 'this alias is cyclic: it is inside its own anchor'

/** kubectl searches at most this many characters for the colon after a key. */
export const MAX_KEY_LENGTH = 1024

/** The unused part of a file's `getExpansionLimit`. */
export interface ExpansionBudget {
  remaining: number
}

/** An error in the parsed value at `path`. `readSource` converts the path to a source location. */
export class SourceValueError extends Error {
  readonly path: Path

  constructor(path: Path, message: string) {
    super(message)
    this.path = path
  }
}

/** A document as plain JSON, with data collected during the traversal. */
export interface NormalizedDocument {
  value: unknown
  /** True if a value indicates that the text needs `checkDialect`. */
  needsDialectCheck: boolean
  /** The total number of keys in all its maps. */
  keyCount: number
  /** The cost of each item of the top-level list `items`. */
  readonly itemCosts: number[]
}

interface NormalizeState extends NormalizedDocument {
  readonly budget: ExpansionBudget
  readonly copies: boolean
  readonly ancestors: object[]
  readonly path: Path
}

/**
 * Converts `parsed` to plain JSON, and enforces `MAX_NESTING` and `budget` with its aliases expanded, so that no later
 * stage needs its own limits.
 *
 * It works in place, unless `copies` is set, which is for a value whose nodes are not shared. js-yaml gives each map a hash
 * table for integer keys, and each list spare capacity: a copy takes a third of the memory, and is faster to enumerate.
 */
export function normalizeYaml(parsed: unknown, budget: ExpansionBudget, copies = false): NormalizedDocument {
  const state: NormalizeState = {
    value: undefined,
    needsDialectCheck: false,
    keyCount: 0,
    itemCosts: [],
    budget,
    copies,
    ancestors: [],
    path: [],
  }
  state.value = normalizeValue(parsed, 0, state)
  return state
}

function normalizeValue(value: unknown, depth: number, state: NormalizeState): unknown {
  state.budget.remaining -= typeof value === 'string' ? COST_PER_VALUE + value.length : COST_PER_VALUE
  if (state.budget.remaining < 0) throw createLimitError(state, depth, EXPANSION_LIMIT_MESSAGE)
  if (typeof value === 'number') return normalizeNumber(value, depth, state)
  if (typeof value !== 'object') return value
  if (value instanceof KeyOrValue) {
    return value.value === null ? null : normalizeValue(value.value, depth, state)
  }
  if (value === null) {
    // An empty node instead of an explicit `null`. js-yaml and kubectl differ most often on these.
    state.needsDialectCheck = true
    return null
  }
  if (depth === MAX_NESTING) throw createLimitError(state, depth, NESTING_LIMIT_MESSAGE)
  state.ancestors[depth] = value
  return Array.isArray(value)
    ? normalizeList(state.copies ? value.slice() : value, depth, state)
    : normalizeMap(value as Record<string, unknown>, depth, state)
}

/** kubectl sends a float such as `1e18` as digits, which the server reads as an int64. */
function normalizeNumber(value: number, depth: number, state: NormalizeState): number | bigint {
  if (Number.isFinite(value)) return normalizeInteger(value)
  const message = `JSON has no number for ${value}; if this is text, put it in quotes`
  throw new SourceValueError(state.path.slice(0, depth), message)
}

function normalizeList(list: unknown[], depth: number, state: NormalizeState): unknown[] {
  const isItemList = depth === 1 && state.path[0] === 'items'
  for (let index = 0; index < list.length; index++) {
    const { remaining } = state.budget
    state.path[depth] = index
    list[index] = normalizeValue(list[index], depth + 1, state)
    if (isItemList) state.itemCosts.push(remaining - state.budget.remaining)
  }
  return list
}

function normalizeMap(map: Record<string, unknown>, depth: number, state: NormalizeState): Record<string, unknown> {
  const keys = Object.keys(map)
  // Integer keys come first, and do need the hash table. Assigning to `__proto__` would set the prototype of a copy.
  const result = state.copies && !startsWithDigit(keys[0]) && !keys.includes('__proto__') ? {} : map
  state.keyCount += keys.length
  for (const key of keys) {
    // js-yaml converts a map that is used as a key to "[object Object]".
    if (key.length >= MAX_KEY_LENGTH || key === INVALID_KEY || key === '[object Object]') state.needsDialectCheck = true
    state.budget.remaining -= key.length
    state.path[depth] = key
    const child = map[key]
    const normalized = normalizeValue(child, depth + 1, state)
    if (result !== map || normalized !== child) result[key] = normalized
  }
  return result
}

function startsWithDigit(text = ''): boolean {
  const code = text.charCodeAt(0)
  return code >= 0x30 && code <= 0x39
}

/** Returns the error for an exceeded limit. A cycle always exceeds one, so cycles are detected only here. */
function createLimitError({ ancestors, path }: NormalizeState, depth: number, message: string): SourceValueError {
  const cycleDepth = ancestors.slice(0, depth).findIndex((value, index) => ancestors.indexOf(value) < index)
  if (cycleDepth >= 0) return new SourceValueError(path.slice(0, cycleDepth), CYCLIC_ALIAS_MESSAGE)
  return new SourceValueError(path.slice(0, depth), message)
}
