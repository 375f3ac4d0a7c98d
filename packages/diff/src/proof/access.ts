// Evaluates chains of selections and indexes, such as `self.ports[0].?name`. Links after an optional link are optional.
import type { Expression, Has, Index, Select } from '@crdkit/cel/internal'
import { isMapSchema } from '@crdkit/schema/internal/analysis'
import { TRUE } from './formula.ts'
import { getSymbolicElement, type Lookup, lookUpName, readElement } from './read-values.ts'
import { createSizeTerm } from './scalars.ts'
import type { SymbolicState } from './symbolic-state.ts'
import {
  type Cases,
  type ConstantTerm,
  canBeOptional,
  chooseCases,
  createConstant,
  createOptionalTerm,
  createSingleCase,
  ERROR,
  FAILURE,
  flatMapCases,
  getCasesKey,
  getTermType,
  STRING_LIST_TYPE,
  type Term,
  type UnknownTerm,
  type ValueTerm,
} from './terms.ts'

export type Evaluator = (expression: Expression) => Cases

interface ChainLink {
  readonly key: Cases
  readonly isOptional: boolean
}

export function evaluateChain(end: Select | Has | Index, evaluate: Evaluator, state: SymbolicState): Cases {
  const links: ChainLink[] = []
  let start: Expression = end
  for (; start.kind === 'select' || start.kind === 'index' || start === end; start = (start as Select).operand) {
    const link = start as typeof end
    const key =
      link.kind === 'index'
        ? flatMapCases(evaluate(link.index), (term) => state.scalars.expandLongEnum(term))
        : createConstant(link.field)
    links.unshift({ key, isOptional: link.kind !== 'has' && link.optional })
  }
  const isPresenceTest = end.kind === 'has'
  const startKind = start.kind

  /** Applies the links from `linkIndex` to `term`. `wasOptional` is true if an earlier link was optional. */
  function followLinks(term: Term, linkIndex: number, wasOptional: boolean): Cases {
    const link = links[linkIndex]
    if (!link)
      return isPresenceTest ? createConstant(true) : wasOptional ? createOptionalTerm(term) : createSingleCase(term)
    const isOptional = wasOptional || link.isOptional
    const returnsPresence = isPresenceTest && (isOptional || linkIndex === links.length - 1)
    const evaluateMissing = (): Cases =>
      returnsPresence ? createConstant(false) : isOptional ? createOptionalTerm(undefined) : FAILURE
    return flatMapCases(link.key, (key) => {
      const found = term.kind === 'part' ? lookUpKey(term, key, state) : undefined
      if (found)
        return chooseCases(
          found.isPresent,
          () => flatMapCases(found.getValue(), (value) => followLinks(value, linkIndex + 1, isOptional)),
          evaluateMissing,
        )
      const rest = links.slice(linkIndex + 1).map(({ key, isOptional }) => `${isOptional}${getCasesKey(key)}`)
      // The server joins the links to the branches of a conditional, where an optional then keeps its schema.
      const form = `${startKind === 'conditional'} ${isOptional} ${isPresenceTest} ${rest}`
      const isStringItem = getTermType(term) === STRING_LIST_TYPE && !isOptional && rest.length === 0
      const type = isPresenceTest ? 'bool' : isStringItem ? 'string' : undefined
      return state.createOpaque(`chain ${form}`, [term, key], type)
    })
  }

  return flatMapCases(evaluate(start), (term) => followLinks(term, 0, false))
}

function lookUpKey(view: ValueTerm, key: Term, state: SymbolicState): Lookup | undefined {
  if (key.kind === 'unknown') {
    const element = [...view.part.elements.values()].find(
      (candidate) => createMapKeyTerm(candidate.key).key === key.key,
    )
    return element && { isPresent: TRUE, getValue: () => readElement(view, element, state) }
  }
  if (key.kind !== 'constant') return undefined
  const { value } = key
  if (typeof value === 'string') return lookUpName(view, value, state)
  if (view.schema.type !== 'array' || typeof value !== 'number' || value < 0) return undefined
  const isPresent = state.scalars.isLess(key, createSizeTerm(view.part.key, view.part.known))
  return (
    isPresent && {
      isPresent,
      getValue: () => readElement(view, getSymbolicElement(view.part, `${value}`, isPresent, state), state),
    }
  )
}

/** Returns the unknown map key of the element `elementKey`. */
export function createMapKeyTerm(elementKey: string): UnknownTerm {
  return { kind: 'unknown', key: `keyOf(${elementKey})`, type: 'string' }
}

/** Evaluates `'name' in map`. */
export function evaluateKeyMembership(view: ValueTerm, key: ConstantTerm, state: SymbolicState): Cases | undefined {
  const found =
    isMapSchema(view.schema) && typeof key.value === 'string' ? lookUpName(view, key.value, state) : undefined
  return (
    found &&
    chooseCases(
      found.isPresent,
      () => flatMapCases(found.getValue(), () => createConstant(true)),
      () => createConstant(false),
    )
  )
}

/** Server quirk: an optional that passes through a variable or a branch of `?:` may lose its value's schema. */
export function propagateOptional(cases: Cases, carrier: Expression, state: SymbolicState): Cases {
  return flatMapCases(cases, (term) => {
    if (!canBeOptional(term)) return createSingleCase(term)
    if (term.kind !== 'optional') return state.createOpaque(`through ${carrier.kind}`, [term], undefined, false)
    if (!term.value) return createSingleCase(term)
    const key = `through ${carrier.kind}(${term.value.key})`
    // A value of one of the libraries' types becomes an error inside the optional.
    return chooseCases(
      state.table.getVariable(`fails ${key}`),
      () => createOptionalTerm(ERROR),
      () => createOptionalTerm({ kind: 'unknown', key }),
    )
  })
}
