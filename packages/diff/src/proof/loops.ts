// Evaluates macros. Over a list that the rule builds, they are unrolled. Over a list or map in the object, `all` and
// `exists` are evaluated on one witness element, and their result yields an assumption about every other element.
import type { Expression, Macro } from '@crdkit/cel/internal'
import { isMapSchema } from '@crdkit/schema/internal/analysis'
import { createMapKeyTerm } from './access.ts'
import { and, type BoolFormula, FALSE, implies, not, or, TRUE } from './formula.ts'
import { getSymbolicElement, readElement } from './read-values.ts'
import type { SymbolicState } from './symbolic-state.ts'
import type { SymbolicValue } from './symbolic-value.ts'
import {
  type Cases,
  chooseCases,
  countTrueConditions,
  createBoolCases,
  createConstant,
  createLazyTerm,
  createListTerm,
  createSingleCase,
  FAILURE,
  flatMapCases,
  getErrorCondition,
  getMatchCondition,
  isCollectionTerm,
  type ListTerm,
  type Term,
  type TruthConditions,
  type ValueTerm,
} from './terms.ts'

/** Evaluates a subexpression of a macro, with `values` bound to the macro's variables. */
export type BodyEvaluator = (expression: Expression, values: readonly Cases[]) => Cases

export function evaluateLoop(macro: Macro, range: Cases, evaluate: BodyEvaluator, state: SymbolicState): Cases {
  const loop = new SymbolicLoop(macro, evaluate, state)
  return flatMapCases(range, (term) => loop.evaluateRange(term))
}

export function isQuantifier({ name }: Macro): boolean {
  return name === 'all' || name === 'exists'
}

/** Returns the values of the variables of `macro` for one `element` of `range`. */
export function getLoopValues(macro: Macro, range: ValueTerm, element: SymbolicValue, state: SymbolicState): Cases[] {
  const readValue = (): Cases => readElement(range, element, state)
  const isPair = macro.variables.length === 2
  if (isMapSchema(range.schema))
    return [createSingleCase(createMapKeyTerm(element.key)), ...(isPair ? [readValue()] : [])]
  return isPair
    ? [createSingleCase({ kind: 'unknown', key: `indexOf(${element.key})`, type: 'int' }), readValue()]
    : [readValue()]
}

class SymbolicLoop {
  readonly #macro: Macro
  readonly #evaluate: BodyEvaluator
  readonly #state: SymbolicState
  readonly #isQuantifier: boolean

  constructor(macro: Macro, evaluate: BodyEvaluator, state: SymbolicState) {
    this.#macro = macro
    this.#evaluate = evaluate
    this.#state = state
    this.#isQuantifier = isQuantifier(macro)
  }

  evaluateRange(range: Term): Cases {
    const { name, variables } = this.#macro
    const visitsElements = this.#isQuantifier || name === 'existsOne' || name === 'map'
    if (visitsElements && range.kind === 'list' && variables.length === 1) return this.#evaluateItems(range)
    this.#state.hasCostlyOperation = true
    if (visitsElements && isCollectionTerm(range)) {
      return this.#isQuantifier ? this.#evaluateQuantifier(range) : this.#evaluateComprehension(range)
    }
    // A variable may be an error, which an opaque value can represent.
    return this.#createOpaqueResult(range, (depth) =>
      variables.map((_, index) => this.#state.createOpaque(`variable ${depth} ${index}`, [])),
    )
  }

  #evaluateItems({ items }: ListTerm): Cases {
    const { name, filter, body } = this.#macro
    const evaluateConditions = (test: Expression | undefined): TruthConditions[] =>
      items.map(({ value }) =>
        this.#state.getTruthConditions(test ? this.#evaluate(test, [value]) : createConstant(true)),
      )
    const encodeAnyItem = (conditions: readonly BoolFormula[]): BoolFormula =>
      or(...items.map(({ when }, index) => and(when, conditions[index] as BoolFormula)))

    if (this.#isQuantifier) {
      const truths = evaluateConditions(body).map((truth) => this.#normalizeToAll(truth))
      const isTrue = not(encodeAnyItem(truths.map((truth) => not(truth.isTrue))))
      return this.#toResult({ isTrue, isFalse: encodeAnyItem(truths.map((truth) => truth.isFalse)) })
    }
    const truths = evaluateConditions(name === 'map' ? filter : body)
    const testFails = encodeAnyItem(truths.map(({ isTrue, isFalse }) => not(or(isTrue, isFalse))))
    const passes = items.map(({ when }, index) => and(when, (truths[index] as TruthConditions).isTrue))
    if (name === 'existsOne') {
      const isOne = getMatchCondition(
        countTrueConditions(passes),
        (term) => term.kind === 'constant' && term.value === 1,
      )
      return chooseCases(
        testFails,
        () => FAILURE,
        () => createBoolCases(isOne),
      )
    }
    const kept = items.map(({ value }, index) => ({
      when: passes[index] as BoolFormula,
      value: this.#evaluate(body, [value]),
    }))
    const fails = or(testFails, ...kept.map(({ when, value }) => and(when, getErrorCondition(value))))
    return chooseCases(
      fails,
      () => FAILURE,
      () => createListTerm(kept.filter(({ when }) => when !== FALSE)),
    )
  }

  /**
   * Evaluates `all` or `exists` on a witness: an element for which the body of `all` is false, else one for which it
   * fails, else any element.
   */
  #evaluateQuantifier(range: ValueTerm): Cases {
    const state = this.#state
    const { part } = range
    const evaluateBody = (element: SymbolicValue): TruthConditions =>
      this.#normalizeToAll(
        state.getTruthConditions(this.#evaluate(this.#macro.body, getLoopValues(this.#macro, range, element, state))),
      )
    const generic = this.#evaluateGenerically((depth) =>
      evaluateBody(getSymbolicElement(part, `any ${depth}`, FALSE, state)),
    )
    if (generic.isTrue === TRUE) return this.#toResult(generic)

    // Equivalent bodies have identical formulas, so they share the witness.
    const name = `deciding ${state.depth} ${generic.isTrue.id} ${generic.isFalse.id}`
    const isNonEmpty = not(state.scalars.isEmpty(part.key, part.known))
    const witness = getSymbolicElement(part, name, isNonEmpty, state)
    const { isTrue, isFalse } = evaluateBody(witness)
    const getAssumption = (element: SymbolicValue): BoolFormula => {
      const other = evaluateBody(element)
      return implies(element.exists, and(isNonEmpty, implies(isTrue, other.isTrue), implies(other.isFalse, isFalse)))
    }
    if (state.depth === 0 && !state.quantifiers.has(witness.key)) {
      state.quantifiers.set(witness.key, { range: part, covered: new Set([witness]), getAssumption })
    }
    return this.#toResult({ isTrue: implies(isNonEmpty, isTrue), isFalse: and(isNonEmpty, isFalse) })
  }

  /** Evaluates `map`, `filter` or `exists_one`. The result is opaque unless no element can satisfy the predicate. */
  #evaluateComprehension(range: ValueTerm): Cases {
    const { name, filter, body } = this.#macro
    const state = this.#state
    const getVariablesAtDepth = (depth: number): Cases[] =>
      getLoopValues(this.#macro, range, getSymbolicElement(range.part, `any ${depth}`, FALSE, state), state)
    const test = name === 'map' ? filter : body
    const passesNone =
      test &&
      this.#evaluateGenerically(
        (depth) => state.getTruthConditions(this.#evaluate(test, getVariablesAtDepth(depth))).isFalse,
      )
    if (passesNone === TRUE) return name === 'map' ? createListTerm([]) : createConstant(false)
    // The variables encode what is read from each element, so changes to other fields are irrelevant.
    return this.#createOpaqueResult({ kind: 'unknown', key: range.part.key }, getVariablesAtDepth)
  }

  #createOpaqueResult(range: Term, getVariablesAtDepth: (depth: number) => Cases[]): Cases {
    const { name, variables, filter, body } = this.#macro
    const parts = this.#evaluateGenerically((depth) =>
      [filter, body].map((part) =>
        createLazyTerm(part ? this.#evaluate(part, getVariablesAtDepth(depth)) : createConstant(true)),
      ),
    )
    const type = this.#isQuantifier || name === 'existsOne' ? 'bool' : undefined
    return this.#state.createOpaque(`${name} ${variables.length} ${this.#state.depth}`, [range, ...parts], type)
  }

  /** Runs `evaluate` for a generic element. The result is used only to distinguish loops. */
  #evaluateGenerically<Result>(evaluate: (depth: number) => Result): Result {
    const result = evaluate(++this.#state.depth)
    this.#state.depth--
    return result
  }

  /** Swaps the conditions for `exists`, because `exists(x, test)` is `!all(x, !test)`. */
  #normalizeToAll(truth: TruthConditions): TruthConditions {
    return this.#macro.name === 'exists' ? { isTrue: truth.isFalse, isFalse: truth.isTrue } : truth
  }

  #toResult(normalized: TruthConditions): Cases {
    const { isTrue, isFalse } = this.#normalizeToAll(normalized)
    return createBoolCases(isTrue, isFalse)
  }
}
