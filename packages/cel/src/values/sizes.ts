import { getUtf8Length } from '@crdkit/runtime/internal'
import type { SizeProvider } from '../cost/cost.ts'
import { Bytes } from './bytes.ts'
import { ListValue, MapValue } from './collections.ts'
import { Optional } from './optional.ts'
import { Boxed, getValueSize, type Result } from './value.ts'

/** Measures values for the runtime cost of a call. */
export const VALUE_SIZES: SizeProvider<Result> = {
  size: getCostSize,
  traversal: getTraversalCost,
  innerSize: (value) => (value instanceof Boxed ? value.innerSize?.() : undefined) ?? 1,
  amount: (value) => Math.max(0, Number(value)),
}

/** Returns the size of `value` for cost formulas. An optional has the size of its value. */
function getCostSize(value: Result): number {
  return getValueSize(value) ?? (value instanceof Optional && value.value !== undefined ? getCostSize(value.value) : 1)
}

/** Unlike other costs, this one counts a string in UTF-8 bytes and rounds down. */
function getTraversalCost(value: Result | undefined): number {
  if (typeof value === 'string') return Math.floor(getUtf8Length(value) / 10)
  if (value instanceof Bytes) return Math.floor(value.size() / 10)
  if (value instanceof ListValue) return sumCosts(value.toArray().map(getTraversalCost))
  if (value instanceof MapValue) {
    return sumCosts(value.keys().map((key) => getTraversalCost(key) + getTraversalCost(value.find(key))))
  }
  return 1
}

function sumCosts(costs: readonly number[]): number {
  return costs.reduce((sum, cost) => sum + cost, 0)
}
