// The data that the cost estimator tracks for each subexpression.
import { hasBehaviour, type KubernetesVersion } from '@crdkit/runtime/internal'
import type { Type } from '../declarations/signature.ts'
import type { Expression } from '../syntax/ast.ts'
import type { ValuePath } from './value-path.ts'

/**
 * The server uses saturating unsigned 64-bit arithmetic. Doubles are exact far beyond any budget, and saturating here
 * too, instead of reaching infinity, keeps a product with zero at zero.
 */
export const UNLIMITED: number = 2 ** 64

/** The minimum and maximum number of characters, bytes, items or entries in a value. Only `replace` uses `min`. */
export interface SizeRange {
  readonly min: number
  readonly max: number
}

export const ANY_SIZE: SizeRange = { min: 0, max: UNLIMITED }

export function createExactSize(size: number): SizeRange {
  return { min: size, max: size }
}

/** Returns the smallest range that contains both `left` and `right`. */
export function mergeSizeRanges(left: SizeRange, right: SizeRange): SizeRange {
  return { min: Math.min(left.min, right.min), max: Math.max(left.max, right.max) }
}

/** The sizes of the keys and values of a list or map that a rule constructs. */
export interface EntrySizes {
  readonly isList: boolean
  readonly key: SizeRange
  readonly value: SizeRange
}

export function mergeEntrySizes(left: EntrySizes | undefined, right: EntrySizes | undefined): EntrySizes | undefined {
  return (
    left &&
    right && { ...left, key: mergeSizeRanges(left.key, right.key), value: mergeSizeRanges(left.value, right.value) }
  )
}

/** The estimate for one subexpression. */
export interface Operand {
  readonly expression: Expression
  /** Its worst-case cost, including that of its subexpressions. */
  readonly cost: number
  path?: ValuePath | undefined
  /** The former `path`, after `resolveSize` found no size for it. */
  unresolvedPath?: ValuePath | undefined
  /** The size derived from the expression, or cached by `resolveSize`. */
  size?: SizeRange | undefined
  /** The size of a macro variable, used if neither its path nor its type determines one. */
  readonly boundSize?: SizeRange | undefined
  readonly entrySizes?: EntrySizes | undefined
}

/** A variable of a macro. */
export type Variable = () => Omit<Operand, 'expression' | 'cost'>

/** The estimator's interface to the modules that estimate calls and macros. */
export interface Estimator {
  readonly version: KubernetesVersion
  /** True if the server propagates sizes through literals, macros and `dyn`, as it does from cel-go 0.23 on. */
  readonly derivesSizes: boolean
  estimate(expression: Expression, variables: ReadonlyMap<string, Variable>): Operand
  getType(operand: Operand): Type
  /** Returns the size of `operand`, or undefined if the server cannot determine it. */
  findSize(operand: Operand): SizeRange | undefined
  /** Like `findSize`, but defaults to {@link ANY_SIZE}. */
  getSize(operand: Operand): SizeRange
  /** Looks up the size of `operand` by its path, and caches it in `operand.size`. */
  resolveSize(operand: Operand): void
  /** Returns the size of the items of `list` according to its schema, or else {@link ANY_SIZE}. */
  getItemSize(list: Operand): SizeRange
  /**
   * Caps `cost` at `UNLIMITED`. If an unknown size makes it exceed every budget, records which of `operands` has it.
   */
  capCost(cost: number, operands: readonly Operand[]): number
}

/** Returns the value of `operand` if it is an int literal. */
export function getIntLiteral(operand: Operand | undefined): number | undefined {
  const value = operand?.expression.kind === 'literal' ? operand.expression.value : undefined
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : undefined
}

/** Returns the value of `operand` if it is an int literal, or else `fallback`. A negative value becomes 0. */
export function getLiteralCount(operand: Operand | undefined, fallback: number): number {
  return Math.max(0, getIntLiteral(operand) ?? fallback)
}

const SCALAR = /^(?:bool|int|uint|double|google\.protobuf\.(?:Duration|Timestamp))$/

/** Returns true if all values of `type` have the size 1. */
export function isScalar(type: Type, version: KubernetesVersion): boolean {
  if (type.name === 'type') return hasBehaviour(version, 'typeValueSize')
  if (type.name !== 'optional_type') return SCALAR.test(type.name)
  return hasBehaviour(version, 'derivedSizes') && isScalar(type.params[0] as Type, version)
}
