// Instantiates the quantifiers of an old rule on the elements that the proof has already chosen. The general
// assumptions of `loops.ts` add a witness for each loop and each element, so nested or many loops abort a proof.
import type { Expression, Macro } from '@crdkit/cel/internal'
import { getSubexpressions } from '@crdkit/cel/internal'
import { bindMacroVariables, evaluateSymbolically, type RuleVariables } from './evaluate.ts'
import { and, type BoolFormula, implies, or } from './formula.ts'
import { getLoopValues, isQuantifier } from './loops.ts'
import type { SymbolicState } from './symbolic-state.ts'
import { isCollectionTerm } from './terms.ts'

/** Returns the nesting depth of `all` and `exists` in `expression`. */
export function getQuantifierDepth(expression: Expression): number {
  const innerDepth = getSubexpressions(expression).reduce((max, child) => Math.max(max, getQuantifierDepth(child)), 0)
  return innerDepth + Number(expression.kind === 'macro' && isQuantifier(expression))
}

/** Returns a condition that holds whenever `expression` evaluates to `expected`. The converse need not hold. */
export function encodeInstances(
  expression: Expression,
  expected: boolean,
  variables: RuleVariables,
  state: SymbolicState,
): BoolFormula {
  const encodeChild = (child: Expression, result = expected): BoolFormula =>
    encodeInstances(child, result, variables, state)
  if (expression.kind === 'and' || expression.kind === 'or') {
    const terms = expression.terms.map((term) => encodeChild(term))
    return (expression.kind === 'and') === expected ? and(...terms) : or(...terms)
  }
  if (expression.kind === 'call' && expression.name === '!_')
    return encodeChild(expression.args[0] as Expression, !expected)
  if (expression.kind === 'conditional') {
    const { condition, whenTrue, whenFalse } = expression
    // As a branch, `has` may give an optional. That is neither true nor false, so the implication still holds.
    return or(
      and(encodeChild(condition, true), encodeChild(whenTrue)),
      and(encodeChild(condition, false), encodeChild(whenFalse)),
    )
  }
  if (expression.kind === 'macro' && expression.name === (expected ? 'all' : 'exists'))
    return encodeEveryElement(expression, expected, variables, state)
  const { isTrue, isFalse } = state.getTruthConditions(evaluateSymbolically(expression, variables, state))
  return expected ? isTrue : isFalse
}

/** Returns a condition that holds if the body of `macro` evaluates to `expected` for every element of its range. */
function encodeEveryElement(
  macro: Macro,
  expected: boolean,
  variables: RuleVariables,
  state: SymbolicState,
): BoolFormula {
  const ranges = evaluateSymbolically(macro.range, variables, state).filter(({ term }) => term.kind !== 'error')
  const conditions = ranges.map(({ when, term }) => {
    if (!isCollectionTerm(term)) return when
    const instances = [...term.part.elements.values()].map((element) => {
      const scope = bindMacroVariables(macro, getLoopValues(macro, term, element, state), variables)
      return implies(element.exists, encodeInstances(macro.body, expected, scope, state))
    })
    return and(when, ...instances)
  })
  return or(...conditions)
}
