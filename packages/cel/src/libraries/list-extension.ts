// Upstream: cel-go's ext/lists.go.
import { serverHas } from '@crdkit/runtime/internal'
import { CALL, type Cost, LIST_LITERAL_UNITS } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { type Declaration, type Declarations, declareForTypes } from '../declarations/overload.ts'
import { compare } from '../standard/operators.ts'
import { Bytes } from '../values/bytes.ts'
import { BuiltList, ListValue } from '../values/collections.ts'
import { CelError, getTypeName, type Int, leftEquals, type Result } from '../values/value.ts'

/** `distinct`, `flatten`, `lists.range`, `reverse`, `slice`, `sort` and `sortBy`. */
export const listExtensionLibrary: Library = { name: 'listExtension', define }

/** The base cost of every function here: a call that constructs a list. */
const BASE_COST = CALL + LIST_LITERAL_UNITS

const COPY_COST: Cost = (sizes, list) => BASE_COST + sizes.size(list)

/** The cost of comparing two items. */
const PAIR_UNITS = 2
const TEXT_PAIR_UNITS = 2.1

/**
 * The cost of comparing all pairs of items. At run time, the first item determines whether they are strings or bytes.
 */
const PAIRWISE_COST: Cost = (sizes, list) => {
  const first = list instanceof ListValue && list.size() > 0 ? list.at(0) : undefined
  const units = typeof first === 'string' || first instanceof Bytes ? TEXT_PAIR_UNITS : PAIR_UNITS
  return BASE_COST + Math.floor(sizes.size(list) ** 2 * units)
}

function createPairwiseEstimate(units: number): Cost {
  return (sizes, list) => BASE_COST + Math.ceil(sizes.size(list) ** 2 * units)
}

function swapOperands(cost: Cost): Cost {
  return (sizes, first, second) => cost(sizes, second, first)
}

function declareSortOverloads(types: string, units: number): Declarations {
  const estimate = createPairwiseEstimate(units)
  const byKeys: Declaration = {
    run: sortBy,
    cost: swapOperands(PAIRWISE_COST),
    estimate: swapOperands(estimate),
    trustsItsList: true,
  }
  return {
    ...declareForTypes(types, '(list(T)).sort(): list(T)', {
      run: sortBy,
      cost: PAIRWISE_COST,
      estimate,
      resultSize: 'squared',
      trustsItsList: true,
    }),
    ...declareForTypes(types, '(list(A)).@sortBy(list(T)): list(A)', { ...byKeys, resultSize: 'keysSquared' }),
  }
}

function define(): LibraryDefinition {
  const functions: Declarations = {
    ...declareSortOverloads('int uint double bool duration timestamp', PAIR_UNITS),
    ...declareSortOverloads('string bytes', TEXT_PAIR_UNITS),
    '(list(A)).distinct(): list(A)': {
      run: removeDuplicates,
      cost: PAIRWISE_COST,
      estimate: createPairwiseEstimate(PAIR_UNITS),
      resultSize: 'squared',
      trustsItsList: true,
    },
    '(list(A)).reverse(): list(A)': {
      run: (list: ListValue) => new BuiltList(list.toArray().reverse()),
      cost: COPY_COST,
      resultSize: 'same',
    },
    '(list(A)).slice(int, int): list(A)': { run: slice, cost: COPY_COST, resultSize: 'sliced', isBilledByResult: true },
    '(list(list(A))).flatten(): list(A)': { run: flatten, cost: COPY_COST, resultSize: 'same' },
    '(list(dyn)).flatten(int): list(dyn)': {
      run: flatten,
      cost: (sizes, list, depth) => BASE_COST + sizes.size(list) * sizes.amount(depth),
      resultSize: 'same',
    },
    'lists.range(int): list(int)': {
      run: createRange,
      cost: (sizes, length) => BASE_COST + sizes.amount(length),
      resultSize: 'amount',
    },
  }
  return { since: '1.35', functions }
}

function createRange(length: Int): Result {
  if (length < 0 && serverHas('checkedRanges'))
    return new CelError(`lists.range: size must be non-negative, got ${length}`)
  return new BuiltList(Array.from({ length: Math.max(0, Number(length)) }, (_, index) => index))
}

function removeDuplicates(list: ListValue): Result {
  const kept: Result[] = []
  for (const item of list.toArray()) if (!kept.some((other) => leftEquals(item, other) === true)) kept.push(item)
  // An empty list is returned as it is, so a set stays a set.
  return kept.length === 0 ? list : new BuiltList(kept)
}

function slice(list: ListValue, start: Int, end: Int): Result {
  const createError = (cause: string): CelError => new CelError(`cannot slice(${start}, ${end}), ${cause}`)
  if (start < 0 || end < 0) return createError('negative indexes not supported')
  if (start > end) return createError('start index must be less than or equal to end index')
  if (end > list.size()) return createError(`list is length ${list.size()}`)
  return new BuiltList(
    Array.from({ length: Number(end) - Number(start) }, (_, index) => list.at(Number(start) + index)),
  )
}

function flatten(list: ListValue, depth: Int = 1): Result {
  const flattenItems = (outer: ListValue, levels: number): Result[] =>
    outer
      .toArray()
      .flatMap((item) => (levels > 0 && item instanceof ListValue ? flattenItems(item, levels - 1) : [item]))
  return depth < 0 ? new CelError('level must be non-negative') : new BuiltList(flattenItems(list, Number(depth)))
}

function sortBy(list: ListValue, keyList: ListValue = list): Result {
  if (list.size() === 0) return list
  const keys = keyList.toArray()
  const first = keys[0] as Result
  if (compare(first, first) === undefined) return new CelError('list elements must be comparable')
  const types = new Set(keys.map((key) => (key instanceof CelError ? 'error' : getTypeName(key))))
  if (types.size > 1) return new CelError('list elements must have the same type')
  const compareByKey = (left: number, right: number): number =>
    Number(compare(keys[left] as Result, keys[right] as Result)) || 0
  return new BuiltList([...keys.keys()].sort(compareByKey).map((index) => list.at(index)))
}
