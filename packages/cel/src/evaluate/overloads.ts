// Dynamic dispatch. A rule runs without static types, so the argument values select the overload and its cost.
import { ONE_UNIT } from '../cost/cost.ts'
import type { Overload } from '../declarations/overload.ts'
import type { Invocation } from '../declarations/resolve-names.ts'
import { isTypeParameter, type Type } from '../declarations/signature.ts'
import { getOperatorOverloads } from '../standard/operator-overloads.ts'
import { ListValue } from '../values/collections.ts'
import { VALUE_SIZES } from '../values/sizes.ts'
import { getTypeName, type Result, type Value } from '../values/value.ts'
import type { Compiled } from './program.ts'

/** Returns true if `values` match the overload's parameter types. */
export function acceptsArguments({ params, trustsItsList }: Overload, values: readonly Value[]): boolean {
  if (trustsItsList) return values.every((value) => value instanceof ListValue)
  return params.every((param, index) => hasType(param, values[index] as Value))
}

/** Returns true if `value` has the type `type`. As on the server, only the first item of a list is checked. */
function hasType(type: Type, value: Result): boolean {
  if (isWildcardType(type)) return true
  if (type.name !== getTypeName(value)) return false
  return !(value instanceof ListValue) || value.size() === 0 || hasType(type.params[0] as Type, value.at(0))
}

function isWildcardType(type: Type): boolean {
  return isTypeParameter(type) || type.name === 'dyn'
}

export type BinaryCost = (left: Value, right: Value) => number

/**
 * Returns a function that computes the operator's cost for two values, from the overload that they match. The cost is
 * one unit for most overloads, and if none matches.
 */
export function compileOperatorCost({ name, isMethod }: Invocation, ...operands: Compiled[]): BinaryCost {
  // A constant operand excludes overloads at compile time: `size(x) > 0` never compares strings.
  const mayMatch = (param: Type, index: number): boolean => {
    const constant = operands[index]?.constant
    return !constant || hasType(param, constant.value)
  }
  const sizeDependent = (getOperatorOverloads(name) ?? []).filter(
    (overload) => overload.cost !== ONE_UNIT && overload.isMethod === isMethod && overload.params.every(mayMatch),
  )
  return sizeDependent.reduceRight(addOverloadCost, getUnitCost)
}

const getUnitCost: BinaryCost = () => 1

/** Returns a cost function that uses `cost` if the operands match `params`, and `fallback` otherwise. */
function addOverloadCost(fallback: BinaryCost, { params, cost }: Overload): BinaryCost {
  if (params.every(isWildcardType)) return (left, right) => cost(VALUE_SIZES, left, right)
  const [leftType, rightType] = params as [Type, Type]
  return (left, right) =>
    hasType(leftType, left) && hasType(rightType, right) ? cost(VALUE_SIZES, left, right) : fallback(left, right)
}
