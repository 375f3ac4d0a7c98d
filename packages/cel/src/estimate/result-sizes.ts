// The formulas that estimate the result size of a call. An overload names one in `resultSize`.
// Upstream: cel-go's checker/cost.go and ext/lists.go, and apiserver's pkg/cel/library/cost.go.
import { hasBehaviour } from '@crdkit/runtime/internal'
import type { ResultSize } from '../cost/cost.ts'
import {
  createExactSize,
  type Estimator,
  getIntLiteral,
  getLiteralCount,
  type Operand,
  type SizeRange,
  UNLIMITED,
} from './operand.ts'

/** A method's target is the first operand. */
type Formula = (estimator: Estimator, first: Operand, second?: Operand, third?: Operand) => SizeRange | undefined

export const RESULT_SIZES: Readonly<Record<ResultSize, Formula>> = {
  same: (estimator, value) => estimator.getSize(value),
  atMost: (estimator, text) => ({ min: 0, max: estimator.getSize(text).max }),
  sum: (estimator, left, right) =>
    combineSizes(estimator.getSize(left), estimator.getSize(right as Operand), (a, b) => a + b),
  // Server quirk: the number of comparisons is also used as the length of the result.
  squared: (estimator, list) => squareSize(estimator.getSize(list)),
  keysSquared: (estimator, _list, keys) => squareSize(estimator.getSize(keys as Operand)),
  amount: (_estimator, length) => createExactSize(getLiteralCount(length, UNLIMITED)),
  encoded: (estimator, text) => combineSizes(estimator.getSize(text), { min: 1, max: 4 }, (a, b) => a * b),
  decoded: (estimator, bytes) =>
    combineSizes(estimator.getSize(bytes), { min: 4, max: 1 }, (a, b) => Math.floor(a / b)),
  quoted: (estimator, text) => combineSizes(estimator.getSize(text), { min: 1, max: 2 }, (a, b) => a * b + '""'.length),
  replaced: estimateReplaceSize,
  split: estimateSplitSize,
  joined: estimateJoinSize,
  sliced: estimateSliceSize,
  url: (estimator, text) =>
    hasBehaviour(estimator.version, 'libraryValueSizes') ? estimator.getSize(text) : undefined,
  urlPart: (estimator, url) => estimateUrlPartSize(estimator, url, 1),
  escapedUrlPart: (estimator, url) => estimateUrlPartSize(estimator, url, '%XX'.length),
}

/** `expansion` is the maximum number of characters that one character of the URL becomes. */
function estimateUrlPartSize(estimator: Estimator, url: Operand, expansion: number): SizeRange | undefined {
  if (!hasBehaviour(estimator.version, 'urlPartSizes')) return undefined
  return combineSizes(estimator.getSize(url), { min: 1, max: expansion }, (a, b) => a * b)
}

function combineSizes(left: SizeRange, right: SizeRange, combine: (left: number, right: number) => number): SizeRange {
  return {
    min: Math.min(UNLIMITED, combine(left.min, right.min)),
    max: Math.min(UNLIMITED, combine(left.max, right.max)),
  }
}

function squareSize(size: SizeRange): SizeRange {
  return combineSizes(size, size, (a, b) => a * b)
}

function estimateReplaceSize(estimator: Estimator, ...operands: (Operand | undefined)[]): SizeRange {
  const [text, old, next] = operands.map((operand) => estimator.getSize(operand as Operand)) as [
    SizeRange,
    SizeRange,
    SizeRange,
  ]
  const getResultLength = (length: number, oldLength: number, nextLength: number, keepsLength: boolean): number => {
    // The empty string matches before and after every character.
    if (oldLength === 0) return length + (length + 1) * nextLength
    return keepsLength ? length : Math.ceil(length / oldLength) * nextLength
  }
  return {
    min: getResultLength(text.min, old.max, next.min, next.min >= old.max),
    max: Math.min(UNLIMITED, getResultLength(text.max, old.min, next.max, next.max <= old.min)),
  }
}

/** Server quirk: a negative limit, which means none, is read as an unsigned number. */
function estimateSplitSize(estimator: Estimator, text: Operand, _separator?: Operand, limit?: Operand): SizeRange {
  const max = getIntLiteral(limit) ?? estimator.getSize(text).max
  return { min: 0, max: max < 0 ? UNLIMITED : max }
}

/** Server quirk: the items of a `dyn` list have the size 0. */
function estimateJoinSize(estimator: Estimator, list: Operand, separator?: Operand): SizeRange {
  const length = estimator.getSize(list)
  const item = estimator.getType(list).name === 'list' ? estimator.getItemSize(list) : createExactSize(0)
  const items = combineSizes(length, item, (count, size) => count * size)
  if (!separator) return items
  const separators = combineSizes(length, estimator.getSize(separator), (count, size) => Math.max(0, count - 1) * size)
  return combineSizes(items, separators, (a, b) => a + b)
}

/** Server quirk: if `start` exceeds `end`, the unsigned length wraps around. */
function estimateSliceSize(estimator: Estimator, list: Operand, start?: Operand, end?: Operand): SizeRange {
  const length = getLiteralCount(end, estimator.getSize(list).max) - getLiteralCount(start, 0)
  return createExactSize(length < 0 ? UNLIMITED : length)
}
