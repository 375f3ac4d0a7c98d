import { memoize, type Schema } from '@crdkit/schema/internal/model'
import { and, type BoolFormula, FALSE, FormulaTable, not, or, ProofAbortedError, TRUE } from './formula.ts'
import { ScalarComparisons } from './scalars.ts'
import { StringTests } from './string-tests.ts'
import type { SymbolicValue } from './symbolic-value.ts'
import {
  type Cases,
  chooseCases,
  createBoolCases,
  createSingleCase,
  FAILURE,
  getTermType,
  type Term,
  type TruthConditions,
  type ValueTerm,
} from './terms.ts'

/** An `all` or `exists` over a list or map of the object. */
export interface Quantifier {
  readonly range: SymbolicValue
  /** The elements for which `getAssumption` has been called. */
  readonly covered: Set<SymbolicValue>
  /** Returns what the quantifier's result implies for `element`. */
  getAssumption(element: SymbolicValue): BoolFormula
}

/** Two objects that a rule compares with `==`. */
export interface ObjectEquality {
  readonly left: ValueTerm
  readonly right: ValueTerm
  /** The keys of the fields for which an assumption has been made. */
  readonly covered: Set<string>
}

/** A key contains the keys of its operands, so it can grow exponentially with nested loops. */
const MAX_KEY_LENGTH = 100_000

/** The mutable state of one proof. */
export class SymbolicState {
  readonly table: FormulaTable = new FormulaTable()
  readonly scalars: ScalarComparisons = new ScalarComparisons(this.table)
  readonly stringTests: StringTests = new StringTests()
  /** The values that rules have read. Their own rules add assumptions. */
  readonly readValues: Set<SymbolicValue> = new Set()
  /** Indexed by the key of the witness element. */
  readonly quantifiers: Map<string, Quantifier> = new Map()
  /** Indexed by the keys of both operands. */
  readonly equalities: Map<string, ObjectEquality> = new Map()
  /** The nesting depth of loops on a generic element. No assumption is made about such an element. */
  depth = 0
  /** True if a loop or function was applied to a value in the object, at a cost that grows with its size. */
  hasCostlyOperation = false
  /** True if an operation can abort the rule with an error that `||` does not absorb. */
  canAbort = false

  /** Records a comparison, if its operands are two objects of one schema. */
  recordEquality([left, right]: readonly Term[]): void {
    if (this.depth > 0 || left?.kind !== 'part' || right?.kind !== 'part' || left.schema !== right.schema) return
    this.equalities.getOrInsert(`${left.key} ${right.key}`, { left, right, covered: new Set() })
  }

  /** Returns the result of an uninterpreted function `name`: it is only known to be equal for equal `operands`. */
  createOpaque(name: string, operands: readonly Term[], type?: string, canFail = true): Cases {
    this.hasCostlyOperation = true
    this.canAbort ||= operands.some((operandValue) =>
      operandValue.kind === 'part' ? containsUnhashable(operandValue.schema) : getTermType(operandValue) === 'bytes',
    )
    const key = `${name}(${operands.map(({ key }) => key)})`
    if (key.length > MAX_KEY_LENGTH) throw new ProofAbortedError()
    const createValue = (): Cases =>
      type === 'bool' ? createBoolCases(this.table.getVariable(key)) : createSingleCase({ kind: 'unknown', key, type })
    return canFail ? chooseCases(this.table.getVariable(`fails ${key}`), () => FAILURE, createValue) : createValue()
  }

  /** Returns the conditions under which `cases` is true and false. A non-boolean value counts as an error. */
  getTruthConditions(cases: Cases): TruthConditions {
    const getCondition = (expected: boolean): BoolFormula =>
      or(...cases.map(({ when, term }) => and(when, this.#encodeEquality(term, expected))))
    return { isTrue: getCondition(true), isFalse: getCondition(false) }
  }

  #encodeEquality(term: Term, expected: boolean): BoolFormula {
    if (term.kind === 'constant') return term.value === expected ? TRUE : FALSE
    if (term.kind !== 'unknown' || term.type !== undefined) return FALSE
    const isTrue = this.table.getVariable(`true ${term.key}`)
    return expected ? isTrue : and(not(isTrue), this.table.getVariable(`false ${term.key}`))
  }
}

/** Server quirk: comparing a set of objects, lists or bytes is an internal error, and so are bytes as a key. */
const containsUnhashable: (schema: Schema) => boolean = memoize((schema) => {
  const { properties, additionalProperties: values, items, extensions } = schema
  const isHashable = items?.type !== 'object' && items?.type !== 'array' && items?.checks.format !== 'byte'
  if (extensions.listType === 'set' && !isHashable) return true
  return [...properties.values(), values, items].some((inner) => typeof inner === 'object' && containsUnhashable(inner))
})
