// Cost formulas for calls, in the server's cost units. Each overload declares one.
// A formula depends only on sizes, so the same one computes the runtime cost of a call from the sizes of its values,
// and its estimated cost from the bounds in a schema.
// Upstream: cel-go's interpreter/runtimecost.go and checker/cost.go, and apiserver's pkg/cel/library/cost.go.

/** Measures an operand, which is a value at run time and an expression during cost estimation. */
export interface SizeProvider<Operand> {
  /** Returns the number of code points, bytes, items or entries in `operand`; 1 for a type without a size. */
  size(operand: Operand): number
  /** Returns the cost of traversing `operand` recursively. */
  traversal(operand: Operand): number
  /**
   * Returns the size of a value of a library type: the bytes of a CIDR's prefix, or the length of a format's pattern.
   */
  innerSize(operand: Operand): number
  /** Returns the value of the int `operand`, or 0 if it is negative. */
  amount(operand: Operand): number
}

/**
 * Names the formula that estimates a call's result size. The formulas are in `estimate/result-sizes.ts`, which is
 * excluded from users' bundles.
 */
export type ResultSize =
  | 'same'
  | 'atMost'
  | 'sum'
  | 'squared'
  | 'keysSquared'
  | 'amount'
  | 'encoded'
  | 'decoded'
  | 'quoted'
  | 'replaced'
  | 'split'
  | 'joined'
  | 'sliced'
  | 'url'
  | 'urlPart'
  | 'escapedUrlPart'

/** Returns the cost of a call from its first two operands. A method's target is `first`. */
export type Cost = <Operand>(sizes: SizeProvider<Operand>, first: Operand, second: Operand) => number

/** Returns the cost of one pass over `size` characters or items: one unit per ten. */
export function getScanCost(size: number): number {
  return Math.ceil(size / 10)
}

/** Returns the cost of a regex match: one pass over the text for every four characters of the pattern. */
export function getRegexMatchCost(textSize: number, patternSize: number): number {
  return getScanCost(1 + textSize) * Math.ceil(patternSize / 4)
}

export const FREE: Cost = () => 0

/** The cost of every overload that declares no other. */
export const ONE_UNIT: Cost = () => 1

export const SCAN: Cost = (sizes, text) => getScanCost(sizes.size(text))

export const SCAN_TWICE: Cost = (sizes, text) => getScanCost(2 * sizes.size(text))

export const SCAN_SECOND: Cost = (sizes, _text, part) => getScanCost(sizes.size(part))

export const SCAN_SHORTER: Cost = (sizes, left, right) => getScanCost(Math.min(sizes.size(left), sizes.size(right)))

export const SCAN_BOTH: Cost = (sizes, left, right) => getScanCost(sizes.size(left) + sizes.size(right))

export const TRAVERSAL: Cost = (sizes, value) => sizes.traversal(value)

export const LIST_SEARCH: Cost = (sizes, _item, list) => sizes.size(list)

export const TEXT_SEARCH: Cost = (sizes, text, part) => getScanCost(sizes.size(text)) * getScanCost(sizes.size(part))

export const REGEX_MATCH: Cost = (sizes, text, pattern) => getRegexMatchCost(sizes.size(text), sizes.size(pattern))

/** The cost of constructing a list or a map from a non-constant literal. */
export const LIST_LITERAL_UNITS = 10
export const MAP_LITERAL_UNITS = 30

/** The cost of reading a variable or a field, and of a call that declares no cost. Macros expand to several of each. */
export const READ = 1
export const CALL = 1
