// Evaluates a rule symbolically, for all possible objects. It mirrors `@crdkit/cel`'s compiler, one case per node kind.
import {
  type Expression,
  getSubexpressions,
  type ListLiteral,
  type Logical,
  type Macro,
  resolveTypeName,
} from '@crdkit/cel/internal'
import { type Evaluator, evaluateChain, propagateOptional } from './access.ts'
import { evaluateCall } from './calls.ts'
import { and, FALSE, not, or, TRUE } from './formula.ts'
import { evaluateLoop } from './loops.ts'
import type { SymbolicState } from './symbolic-state.ts'
import {
  type Cases,
  canBeOptional,
  chooseCases,
  createBoolCases,
  createConstant,
  createLazyTerm,
  createListTerm,
  createSingleCase,
  FAILURE,
  getErrorCondition,
  getMatchCondition,
  mergeBranches,
} from './terms.ts'

export type RuleVariables = ReadonlyMap<string, Cases>

export function evaluateSymbolically(expression: Expression, variables: RuleVariables, state: SymbolicState): Cases {
  state.table.countStep()
  const evaluateChild: Evaluator = (part) => evaluateSymbolically(part, variables, state)
  const type = resolveTypeName(expression, [...variables.keys()])
  if (type) return createSingleCase({ kind: 'unknown', key: `type ${type}`, type: 'type' })

  switch (expression.kind) {
    case 'literal':
      return createConstant(expression.value)
    case 'identifier':
      // A rule that only a newer server accepts may use other identifiers.
      return propagateOptional(
        variables.get(expression.name) ?? state.createOpaque(`name ${expression.name}`, []),
        expression,
        state,
      )
    case 'select':
    case 'has':
    case 'index':
      return evaluateChain(expression, evaluateChild, state)
    case 'call':
      return evaluateCall(expression, evaluateChild, state)
    case 'and':
    case 'or':
      return evaluateLogical(expression, evaluateChild, state)
    case 'conditional': {
      const { isTrue, isFalse } = state.getTruthConditions(evaluateChild(expression.condition))
      return mergeBranches([
        [isTrue, () => evaluateBranch(expression.whenTrue, evaluateChild, state)],
        [isFalse, () => evaluateBranch(expression.whenFalse, evaluateChild, state)],
        [not(or(isTrue, isFalse)), () => FAILURE],
      ])
    }
    case 'list':
      return evaluateList(expression, evaluateChild, state)
    case 'map':
      return createOpaqueLiteral('map', expression.entries, getSubexpressions(expression).map(evaluateChild), state)
    case 'macro': {
      const evaluateWithBindings = (part: Expression, values: readonly Cases[]): Cases =>
        evaluateSymbolically(part, bindMacroVariables(expression, values, variables), state)
      return evaluateLoop(expression, evaluateChild(expression.range), evaluateWithBindings, state)
    }
  }
}

/** Returns `variables` with the variables of `macro` bound to `values`. */
export function bindMacroVariables(macro: Macro, values: readonly Cases[], variables: RuleVariables): RuleVariables {
  const bound = macro.variables.map((name, index): [string, Cases] => [name, values[index] as Cases])
  return new Map([...variables, ...bound])
}

/** Evaluates `&&` or `||`. A short-circuiting term, such as a false one in `&&`, overrides an error in any other. */
function evaluateLogical({ kind, terms }: Logical, evaluateChild: Evaluator, state: SymbolicState): Cases {
  let [anyShortCircuits, noneShortCircuits] = [FALSE, TRUE]
  for (const term of terms) {
    if (anyShortCircuits === TRUE) break
    const { isTrue, isFalse } = state.getTruthConditions(evaluateChild(term))
    anyShortCircuits = or(anyShortCircuits, kind === 'or' ? isTrue : isFalse)
    noneShortCircuits = and(noneShortCircuits, kind === 'or' ? isFalse : isTrue)
  }
  return kind === 'or'
    ? createBoolCases(anyShortCircuits, noneShortCircuits)
    : createBoolCases(noneShortCircuits, anyShortCircuits)
}

function evaluateBranch(branch: Expression, evaluateChild: Evaluator, state: SymbolicState): Cases {
  // Server quirk: as a branch, `has(a.?b.c)` gives the optional in place of a bool.
  if (branch.kind === 'has' && getMatchCondition(evaluateChild(branch.operand), canBeOptional) !== FALSE) {
    return state.createOpaque(`branch ${branch.field}`, [createLazyTerm(evaluateChild(branch.operand))])
  }
  return propagateOptional(evaluateChild(branch), branch, state)
}

function evaluateList({ items }: ListLiteral, evaluateChild: Evaluator, state: SymbolicState): Cases {
  const values = items.map(({ value }) => evaluateChild(value))
  if (items.some(({ optional }) => optional)) return createOpaqueLiteral('list', items, values, state)
  const createList = (): Cases => createListTerm(values.map((value) => ({ when: TRUE, value })))
  return chooseCases(or(...values.map(getErrorCondition)), () => FAILURE, createList)
}

function createOpaqueLiteral(
  name: string,
  items: ListLiteral['items'],
  values: readonly Cases[],
  state: SymbolicState,
): Cases {
  return state.createOpaque(`${name} ${items.map(({ optional }) => optional)}`, values.map(createLazyTerm))
}
