// Evaluates lists of expressions within the server's cost budgets.
// Upstream: apiserver's pkg/admission/plugin/cel/activation.go and webhook/matchconditions/matcher.go.
import {
  Activation,
  type ActivationInputs,
  CelError,
  type CelResult,
  type PolicyExpression,
} from '@crdkit/cel/internal/policy'
import { combineUnknowns, isUnknown, type UnknownValue } from './unknown-inputs.ts'

/** The budget of one invocation's validations and messages, of its audit annotations, and of each of its mutations. */
export const POLICY_BUDGET = 10_000_000
const CONDITIONS_BUDGET = 2_500_000

export const BUDGET_EXCEEDED =
  'validation failed due to running out of cost budget, no further validation rules will be run'

/** Returns the result of each of `expressions`, or undefined if their total cost exceeds `budget`. */
export function evaluateAll(
  activation: Activation,
  expressions: readonly (PolicyExpression | undefined)[],
  budget = POLICY_BUDGET,
): CelResult[] | undefined {
  const results: CelResult[] = []
  for (const expression of expressions) {
    const result = expression ? activation.evaluate(expression) : null
    if (activation.cost > budget) return undefined
    const isError = result instanceof CelError && !result.isUnknown
    results.push(
      isError ? new CelError(`expression '${expression?.source}' resulted in error: ${result.message}`) : result,
    )
  }
  return results
}

/**
 * Returns whether all match `conditions` hold, or their errors. A false one overrides the errors of the others, so an
 * unknown one makes those unknown too.
 */
export function matchConditions(
  conditions: readonly PolicyExpression[],
  inputs: ActivationInputs,
  params: CelResult,
): boolean | CelError | UnknownValue {
  if (conditions.length === 0) return true
  const results = evaluateAll(new Activation(inputs, params), conditions, CONDITIONS_BUDGET)
  if (!results) return new CelError(BUDGET_EXCEEDED)
  if (results.includes(false)) return false
  const errors = results.filter((result) => result instanceof CelError)
  if (errors.length === 0) return true
  const messages = [...new Set(errors.filter((error) => !isUnknown(error)).map(({ message }) => message))]
  const error = messages.length > 1 ? new CelError(`[${messages.join(', ')}]`) : errors[0]
  return combineUnknowns(...errors) ?? (error as CelError)
}
