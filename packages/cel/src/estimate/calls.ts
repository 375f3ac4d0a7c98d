// Estimates calls of functions and operators, by the formulas that their overloads declare.
// The quirks are those of cel-go's checker/cost.go and apiserver's pkg/cel/library/cost.go.
import { hasBehaviour } from '@crdkit/runtime/internal'
import { CALL, getScanCost, type SizeProvider } from '../cost/cost.ts'
import type { Overload } from '../declarations/overload.ts'
import type { Call } from '../syntax/ast.ts'
import {
  type Estimator,
  getLiteralCount,
  mergeEntrySizes,
  mergeSizeRanges,
  type Operand,
  type SizeRange,
  UNLIMITED,
  type Variable,
} from './operand.ts'
import { RESULT_SIZES } from './result-sizes.ts'

/** The bytes of an IPv6 address. */
const MAX_PREFIX_BYTES = 16

/** The size that the server assumes for a named format. */
const FORMAT_SIZE = 64

/** Estimates the cost and result size of `call`, as the maximum over `overloads`: with `dyn`, several can match. */
export function estimateCall(
  call: Call,
  overloads: readonly Overload[],
  variables: ReadonlyMap<string, Variable>,
  estimator: Estimator,
): Operand {
  const { name, isMethod, library } = overloads[0] as Overload
  // The server visits the target last, which matters because one path can overwrite another.
  const operands = call.args.map((argument) => estimateOperand(argument, variables, estimator))
  if (isMethod && call.target) operands.unshift(estimateOperand(call.target, variables, estimator))
  // Server quirk: a library looks an unknown size up again, by a path that a later operand may have overwritten.
  for (const operand of library ? operands : [])
    if (!estimator.findSize(operand)) operand.path ??= operand.unresolvedPath
  const [first, second, third] = operands as [Operand, Operand, Operand]
  const operandsCost = operands.reduce((sum, { cost }) => sum + cost, 0)
  if (name === 'dyn' && estimator.derivesSizes) {
    return {
      expression: call,
      cost: operandsCost + CALL,
      size: estimator.findSize(first),
      entrySizes: first.entrySizes,
    }
  }

  const sizes = createMaxSizeProvider(estimator)
  let cost = 0
  let size: SizeRange | undefined
  for (const { estimate, resultSize, isBilledByResult } of overloads) {
    const result = resultSize && RESULT_SIZES[resultSize](estimator, first, second, third)
    const costOperand = isBilledByResult ? { expression: call, cost: 0, size: result } : first
    cost = Math.max(cost, estimate(sizes, costOperand, second))
    if (result) size = size ? mergeSizeRanges(size, result) : result
  }
  if (name === '_==_') cost = getLibraryEqualityCost(first, second, estimator) ?? cost
  const contents = name === '_+_' && size ? mergeEntrySizes(first.entrySizes, second.entrySizes) : undefined
  return { expression: call, cost: operandsCost + estimator.capCost(cost, operands), size, entrySizes: contents }
}

/**
 * Estimates an operand of a call. Newer servers resolve its size at once, before another path can overwrite its own.
 */
export function estimateOperand(
  expression: Operand['expression'],
  variables: ReadonlyMap<string, Variable>,
  estimator: Estimator,
): Operand {
  const operand = estimator.estimate(expression, variables)
  if (estimator.derivesSizes) estimator.resolveSize(operand)
  return operand
}

/** Returns a `SizeProvider` that measures each operand by its maximum size. */
function createMaxSizeProvider(estimator: Estimator): SizeProvider<Operand> {
  const size = (operand: Operand): number => estimator.getSize(operand).max
  return {
    size,
    traversal(operand) {
      const [itemType] = estimator.getType(operand).params
      if (!itemType) return getScanCost(size(operand))
      const isText = itemType.name === 'string' || itemType.name === 'bytes'
      return size(operand) * (1 + (isText ? getScanCost(estimator.getItemSize(operand).max) : 0))
    },
    innerSize: () => MAX_PREFIX_BYTES,
    amount: (operand) => getLiteralCount(operand, UNLIMITED),
  }
}

/**
 * Returns the cost of `==` on two values of one Kubernetes library type, or undefined for other types.
 * Server quirk: `!=` has no such case, and treats them as unbounded.
 */
function getLibraryEqualityCost(left: Operand, right: Operand, estimator: Estimator): number | undefined {
  const { name } = estimator.getType(left)
  const isLibraryType = name.startsWith('kubernetes.') || name.startsWith('net.')
  if (!isLibraryType || name !== estimator.getType(right).name) return undefined
  if (!hasBehaviour(estimator.version, 'libraryValueSizes')) return undefined
  if (name === 'kubernetes.URL') return getScanCost(estimator.findSize(right)?.max ?? 1)
  return name === 'kubernetes.NamedFormat' ? getScanCost(FORMAT_SIZE) : CALL
}
