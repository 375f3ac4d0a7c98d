import type { PartialValue } from '../findings/violation.ts'
import { isFieldGuaranteed } from '../keywords/known-value.ts'
import { type AssumptionOptions, generateNewAssumptions } from './assumptions.ts'
import {
  type Assignment,
  and,
  type BoolFormula,
  catchProofAbort,
  collectVariables,
  FALSE,
  generateAssignments,
  isSatisfied,
  not,
  or,
  TRUE,
} from './formula.ts'
import { encodeMembers } from './read-values.ts'
import type { SymbolicState } from './symbolic-state.ts'
import type { SymbolicValue } from './symbolic-value.ts'

/** Each round adds the assumptions about the values that the previous round read. */
const MAX_ROUNDS = 4
const MAX_ASSIGNMENTS = 4
const MAX_CONTRADICTIONS = 16

/** The set of objects that the assumptions from the old CRD have not excluded. */
export class CandidateSet {
  readonly #state: SymbolicState
  /** The assumptions that have not been applied, with their variables. */
  readonly #pendingAssumptions = new Map<BoolFormula, Set<number>>()
  /** The variables of the formulas that have been applied. */
  readonly #usedVariables = new Set<number>()
  #formula = TRUE

  constructor(state: SymbolicState) {
    this.#state = state
  }

  get isEmpty(): boolean {
    return this.#formula === FALSE
  }

  restrictTo(formula: BoolFormula): void {
    this.#formula = and(this.#formula, formula)
    for (const variable of collectVariables(formula)) this.#usedVariables.add(variable)
  }

  /** Applies the assumptions. One that shares no variable with the formula would only enlarge it, so it is deferred. */
  applyAssumptions(options: AssumptionOptions): void {
    const processed = new Set<SymbolicValue>()
    for (let round = 0; round < MAX_ROUNDS && !this.isEmpty; round++) {
      for (const assumption of generateNewAssumptions(this.#state, processed, options)) {
        const variables = collectVariables(assumption)
        this.#pendingAssumptions.set(assumption, variables)
        if (!variables.isDisjointFrom(this.#usedVariables)) this.#applyRelated()
        if (this.isEmpty) return
      }
    }
  }

  /** Excludes candidates until the smallest one has consistent test results for each of the strings `keys`. */
  excludeImpossibleStrings(keys: readonly string[]): void {
    for (let count = 0; count < MAX_CONTRADICTIONS && keys.length > 0; count++) {
      const [assignment] = generateAssignments(this.#formula)
      const contradictions = assignment
        ? keys.flatMap((key) => this.#state.stringTests.findContradiction(key, assignment) ?? [])
        : []
      if (contradictions.length === 0) return
      this.restrictTo(not(or(...contradictions)))
    }
  }

  /**
   * Yields some candidates as partial values of `parts`, those that satisfy `preferred` first. An absent value is
   * undefined. A condition that would exceed the step limit is ignored, since every candidate is validated later.
   */
  *samplePartialValues(
    parts: readonly SymbolicValue[],
    preferred: BoolFormula = TRUE,
  ): Generator<(PartialValue | undefined)[]> {
    const runWithNewBudget = <Result>(compute: () => Result): Result | undefined => {
      this.#state.table.resetStepCount()
      return catchProofAbort(compute)
    }
    const valid = runWithNewBudget(() => and(this.#formula, ...this.#pendingAssumptions.keys())) ?? this.#formula
    for (const formula of new Set([runWithNewBudget(() => and(valid, preferred)) ?? valid, valid])) {
      for (const assignment of generateAssignments(formula).take(MAX_ASSIGNMENTS)) {
        const partials = runWithNewBudget(() =>
          parts.map((part) =>
            isSatisfied(part.exists, assignment) ? this.#toPartialValue(part, assignment) : undefined,
          ),
        )
        if (partials) yield partials
      }
    }
  }

  #applyRelated(): void {
    const related = [...this.#pendingAssumptions].filter(
      ([, variables]) => !variables.isDisjointFrom(this.#usedVariables),
    )
    for (const [assumption] of related) {
      this.#pendingAssumptions.delete(assumption)
      this.restrictTo(assumption)
    }
    if (related.length > 0) this.#applyRelated()
  }

  #toPartialValue(part: SymbolicValue, assignment: Assignment): PartialValue {
    const state = this.#state
    const isPresent = (inner: SymbolicValue): boolean => isSatisfied(inner.exists, assignment)
    const member =
      state.readValues.has(part) && encodeMembers(part, state)?.find(([, when]) => isSatisfied(when, assignment))
    if (member) return { value: member[0] }
    const fields = [...part.fields].flatMap(([key, field]): [string, PartialValue][] => {
      if (isPresent(field)) return [[key, this.#toPartialValue(field, assignment)]]
      // To a rule, a null field is absent.
      return field.known.node.nullable && isFieldGuaranteed(part.known, key) ? [[key, { value: null }]] : []
    })
    const checks = state.scalars.deriveConstraints(part.key, part.known, assignment)
    return {
      checks: checks.enum ? checks : { ...checks, ...state.stringTests.deriveConstraints(part.key, assignment) },
      fields: new Map(fields),
      decidedKeys: new Set(part.fields.keys()),
      elements: [...part.elements.values()]
        .filter(isPresent)
        .map((element) => this.#toPartialValue(element, assignment)),
    }
  }
}
