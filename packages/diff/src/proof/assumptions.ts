// The assumptions that hold for every object that the old CRD accepts, beyond the keywords that reading a value
// applies: each value's rules and combinators, what each `all` and `exists` implies for each element, and what
// each `==` of objects implies for each field.
import { acceptsNull } from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { getIdFingerprint } from '../findings/fingerprint.ts'
import { COMBINATORS } from '../keywords/combinators.ts'
import { createKnownValue } from '../keywords/known-value.ts'
import { generateFieldEqualities } from './equalities.ts'
import { evaluateSymbolically } from './evaluate.ts'
import { and, type BoolFormula, catchProofAbort, FALSE, implies, not, or, TRUE } from './formula.ts'
import { encodeInstances, getQuantifierDepth } from './instances.ts'
import type { ParsedRule } from './parsed-rule.ts'
import { createView, encodePresence, getSymbolicField, isTyped, readView } from './read-values.ts'
import { SymbolicState } from './symbolic-state.ts'
import { createSymbolicValue, type SymbolicValue } from './symbolic-value.ts'
import { countTrueConditions, getMatchCondition } from './terms.ts'

/** Nested loops over the same list would create elements without bound. */
const MAX_ELEMENTS = 12

/** Selects the assumptions of a proof. One that aborts can be repeated with fewer. */
export interface AssumptionOptions {
  /** Returns the rules of `value` that the proof assumes. */
  selectRules(value: SymbolicValue): readonly ParsedRule[]
  /** A rule whose quantifiers nest deeper than this is only instantiated, which is weaker and much cheaper. */
  readonly maxQuantifierDepth: number
}

/** Yields the assumptions about the values read since the last call. Evaluating them reads further values. */
export function* generateNewAssumptions(
  state: SymbolicState,
  processed: Set<SymbolicValue>,
  { selectRules, maxQuantifierDepth }: AssumptionOptions,
): Generator<BoolFormula> {
  for (const value of state.readValues.difference(processed)) {
    processed.add(value)
    const { node } = value.known
    if (value.exists === FALSE || value.region === 'metadata' || !isTyped(node)) continue
    for (const rule of selectRules(value)) {
      if (rule.runsOn === 'writes' && isTractable(rule, node))
        yield implies(value.exists, encodeRule(rule, value, state, maxQuantifierDepth))
    }
    if (node.type === 'object') yield implies(value.exists, encodeCombinators(value, node, state))
  }
  for (const equality of [...state.equalities.values()]) yield* generateFieldEqualities(equality, state)
  for (const { range, covered, getAssumption } of [...state.quantifiers.values()]) {
    for (const element of [...range.elements.values()].slice(0, MAX_ELEMENTS)) {
      if (covered.has(element)) continue
      covered.add(element)
      yield getAssumption(element)
    }
  }
}

/** Returns a condition that holds if `value` satisfies a rule. */
function encodeRule(
  { tree }: ParsedRule,
  value: SymbolicValue,
  state: SymbolicState,
  maxQuantifierDepth: number,
): BoolFormula {
  const variables = new Map([['self', readView(createView(value), state)]])
  if (getQuantifierDepth(tree) > maxQuantifierDepth) return encodeInstances(tree, true, variables, state)
  return state.getTruthConditions(evaluateSymbolically(tree, variables, state)).isTrue
}

const tractabilityCache = new WeakMap<ParsedRule, boolean>()

/** Returns false if `rule` of `node` alone exceeds the limits of a proof, so that assuming it would abort every one. */
function isTractable(rule: ParsedRule, node: Schema): boolean {
  return tractabilityCache.getOrInsertComputed(rule, () => {
    const value = createSymbolicValue('self', createKnownValue(node), TRUE, 'body')
    return catchProofAbort(() => encodeRule(rule, value, new SymbolicState(), 1)) !== undefined
  })
}

function encodeCombinators(value: SymbolicValue, { checks }: Schema, state: SymbolicState): BoolFormula {
  const encodeBranches = (branches: readonly Schema[]): BoolFormula[] =>
    branches.map((branch) => encodeBranch(value, branch, state))
  const { allOf = [], anyOf, oneOf, not: negatedBranch } = checks
  return and(
    ...encodeBranches(allOf),
    anyOf?.length ? or(...encodeBranches(anyOf)) : TRUE,
    oneOf?.length
      ? getMatchCondition(
          countTrueConditions(encodeBranches(oneOf)),
          (term) => term.kind === 'constant' && term.value === 1,
        )
      : TRUE,
    negatedBranch ? not(encodeBranch(value, negatedBranch, state)) : TRUE,
  )
}

/**
 * Returns the condition under which `value` satisfies `branch`. Keywords other than `required` and the combinators
 * become one free variable.
 */
function encodeBranch(value: SymbolicValue, branch: Schema, state: SymbolicState): BoolFormula {
  const modeledKeywords: readonly string[] = ['required', ...COMBINATORS]
  const hasOtherKeywords =
    branch.properties.size > 0 || Object.keys(branch.checks).some((name) => !modeledKeywords.includes(name))
  const encodeKeyPresence = (key: string): BoolFormula => {
    const field = getSymbolicField(value, key, state)
    if (!field) return FALSE
    const isNull = acceptsNull(field.known.node) ? state.table.getVariable(`null ${field.key}`) : FALSE
    return or(encodePresence(value, key, state), isNull)
  }
  return and(
    ...(branch.checks.required ?? []).map(encodeKeyPresence),
    encodeCombinators(value, branch, state),
    hasOtherKeywords ? state.table.getVariable(`${value.key} meets ${getIdFingerprint(branch)}`) : TRUE,
  )
}
