// The symbolic value of an expression: a list of cases, each a condition and the term that applies under it.
import { type CelValue, celTypeName } from '@crdkit/cel/internal'
import { getLiteralKey, isMapSchema } from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import type { KnownValue } from '../keywords/known-value.ts'
import type { ValueChange } from '../keywords/value-change.ts'
import { and, type BoolFormula, FALSE, not, or, TRUE } from './formula.ts'
import type { SymbolicValue } from './symbolic-value.ts'

/** Invariant of every proof: terms with the same key have the same value. */
interface Keyed {
  readonly key: string
}

export interface ConstantTerm extends Keyed {
  readonly kind: 'constant'
  readonly value: CelValue
}

/** A scalar in the object, or the result of an opaque computation. */
export interface UnknownTerm extends Keyed {
  readonly kind: 'unknown'
  /** Its CEL type name, if known. */
  readonly type?: string | undefined
  /** The constraints from its schema, if it has one. */
  readonly known?: KnownValue | undefined
}

/** A value in the object, under the old or the new schema. */
export interface ValueTerm extends Keyed {
  readonly kind: 'part'
  readonly part: SymbolicValue
  readonly schema: Schema
  /** The differences from the old CRD's result for the same request. Paths are relative to this value. */
  readonly changes: readonly ValueChange[]
}

/** A list that the rule builds. After a filter, each item is present only under its condition. */
export interface ListTerm extends Keyed {
  readonly kind: 'list'
  readonly items: readonly { readonly when: BoolFormula; readonly value: Cases }[]
}

export interface OptionalTerm extends Keyed {
  readonly kind: 'optional'
  readonly value: Term | undefined
}

export type Term = ConstantTerm | UnknownTerm | ValueTerm | ListTerm | OptionalTerm | (Keyed & { kind: 'error' })

/** Exactly one case applies to each object. */
export type Cases = readonly { readonly when: BoolFormula; readonly term: Term }[]

/** The conditions under which a value is true and false. If neither holds, it is an error. */
export interface TruthConditions {
  readonly isTrue: BoolFormula
  readonly isFalse: BoolFormula
}

/** The `type` of an unknown list whose items are all strings, such as the result of `split`. */
export const STRING_LIST_TYPE = 'list(string)'

export const ERROR: Term = { kind: 'error', key: 'error' }
export const FAILURE: Cases = createSingleCase(ERROR)

export function createSingleCase(term: Term): Cases {
  return [{ when: TRUE, term }]
}

/** Returns a constant. A value without a literal form needs the `key` of its computation, as its text is not unique. */
export function createConstant(value: CelValue, key = getLiteralKey(value)): Cases {
  return createSingleCase({ kind: 'constant', key, value })
}

export function createOptionalTerm(value: Term | undefined): Cases {
  return createSingleCase({ kind: 'optional', key: `optional(${value?.key ?? ''})`, value })
}

export function createListTerm(items: ListTerm['items']): Cases {
  return createSingleCase({
    kind: 'list',
    key: `[${items.map(({ when, value }) => `${when.id}?${getCasesKey(value)}`)}]`,
    items,
  })
}

export function getCasesKey(cases: Cases): string {
  return `{${cases.map(({ when, term }) => `${when.id}:${term.key}`).sort()}}`
}

/** Wraps an operand that an opaque computation may not evaluate, so that its errors do not propagate. */
export function createLazyTerm(cases: Cases): Term {
  return { kind: 'unknown', key: getCasesKey(cases) }
}

/** Merges `branches`, of whose conditions exactly one holds. Branches whose condition is `FALSE` are not evaluated. */
export function mergeBranches(branches: readonly (readonly [when: BoolFormula, value: () => Cases])[]): Cases {
  const merged = new Map<string, Cases[number]>()
  for (const [condition, value] of branches) {
    if (condition === FALSE) continue
    for (const { when, term } of value()) {
      const either = or(merged.get(term.key)?.when ?? FALSE, and(condition, when))
      if (either !== FALSE) merged.set(term.key, { when: either, term })
    }
  }
  return [...merged.values()]
}

export function chooseCases(condition: BoolFormula, getWhenTrue: () => Cases, getWhenFalse: () => Cases): Cases {
  return mergeBranches([
    [condition, getWhenTrue],
    [not(condition), getWhenFalse],
  ])
}

/** Applies `next` to the term of each case. Errors propagate. */
export function flatMapCases(cases: Cases, next: (term: Term) => Cases): Cases {
  return mergeBranches(cases.map(({ when, term }) => [when, () => (term.kind === 'error' ? FAILURE : next(term))]))
}

/** Applies `next` to each combination of the terms of `values`. */
export function flatMapCombinations(
  values: readonly Cases[],
  next: (terms: Term[]) => Cases,
  chosen: Term[] = [],
): Cases {
  const value = values[chosen.length]
  return value ? flatMapCases(value, (term) => flatMapCombinations(values, next, [...chosen, term])) : next(chosen)
}

export function getMatchCondition(cases: Cases, test: (term: Term) => boolean): BoolFormula {
  return or(...cases.filter(({ term }) => test(term)).map(({ when }) => when))
}

export function getErrorCondition(cases: Cases): BoolFormula {
  return getMatchCondition(cases, ({ kind }) => kind === 'error')
}

export function createBoolCases(isTrue: BoolFormula, isFalse: BoolFormula = not(isTrue)): Cases {
  return mergeBranches([
    [isTrue, () => createConstant(true)],
    [isFalse, () => createConstant(false)],
    [not(or(isTrue, isFalse)), () => FAILURE],
  ])
}

/** Returns the number of `conditions` that hold, as cases. */
export function countTrueConditions(conditions: readonly BoolFormula[]): Cases {
  let exactly = [TRUE]
  for (const condition of conditions) {
    const before = exactly
    exactly = [...before, FALSE].map((same, count) =>
      or(and(condition, before[count - 1] ?? FALSE), and(not(condition), same)),
    )
  }
  return mergeBranches(exactly.map((when, count) => [when, () => createConstant(count)]))
}

/** Returns the CEL type name of the scalar `term`, if known. */
export function getTermType(term: Term): string | undefined {
  if (term.kind === 'constant') return celTypeName(term.value)
  return term.kind === 'unknown' ? term.type : undefined
}

/** Returns true if `term` is a list or a map in the object. */
export function isCollectionTerm(term: Term): term is ValueTerm {
  return term.kind === 'part' && (term.schema.type === 'array' || isMapSchema(term.schema))
}

export function canBeOptional(term: Term): boolean {
  if (term.kind === 'unknown') return term.type === undefined && term.known === undefined
  return term.kind === 'optional' || getTermType(term) === 'optional_type'
}
