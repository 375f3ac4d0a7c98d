// Evaluates operators and functions. Calls on constants run in the real evaluator. On unknown values, comparisons,
// sizes and membership are modeled, and any other result is opaque.
import {
  type Call,
  CelError,
  type CelValue,
  CompileError,
  celTypeName,
  compileExpression,
  compilePattern,
  type Expression,
  getFullEnvironment,
  type Invocation,
  PatternError,
  resolveInvocation,
  runExpression,
} from '@crdkit/cel/internal'
import type { Pattern } from '@crdkit/runtime/internal'
import { type Evaluator, evaluateKeyMembership } from './access.ts'
import { and, type BoolFormula, FALSE, not, or, TRUE } from './formula.ts'
import { createSizeTerm, isLongEnum } from './scalars.ts'
import { quotePattern } from './string-tests.ts'
import type { SymbolicState } from './symbolic-state.ts'
import {
  type Cases,
  countTrueConditions,
  createBoolCases,
  createConstant,
  createLazyTerm,
  createOptionalTerm,
  createSingleCase,
  FAILURE,
  flatMapCases,
  flatMapCombinations,
  getTermType,
  isCollectionTerm,
  type ListTerm,
  STRING_LIST_TYPE,
  type Term,
} from './terms.ts'

const PREDICATES = new Set(['_==_', '_<_', '_<=_', '_>_', '_>=_', '@in'])
/** These never fail on strings. Each maps to a function that returns an equivalent pattern for its quoted argument. */
const STRING_PREDICATES = new Map<string, (quoted: string) => string>([
  ['contains', (quoted) => quoted],
  ['startsWith', (quoted) => `^${quoted}`],
  ['endsWith', (quoted) => `${quoted}$`],
])
const ARITHMETIC = new Set(['_+_', '_-_', '_*_', '_/_', '_%_', '-_'])
/** The types that a result is trusted to have if its signature says so. */
const SCALAR_TYPES: ReadonlySet<string | undefined> = new Set(['bool', 'string', 'int', 'google.protobuf.Duration'])

export function evaluateCall(call: Call, evaluate: Evaluator, state: SymbolicState): Cases {
  const invocation = resolveInvocation(call, getFullEnvironment())
  const { name, args } = invocation
  if (name === '!_') {
    const { isTrue, isFalse } = state.getTruthConditions(evaluate(args[0] as Expression))
    return createBoolCases(isFalse, isTrue)
  }
  if (name === 'or' || name === 'orValue') return evaluateFallback(invocation, evaluate, state)
  const operands = args.map(evaluate)
  // Server quirk: `x in []` is false even if `x` fails.
  if (name === '@in' && args[1]?.kind === 'list' && args[1].items.length === 0) return createConstant(false)
  return flatMapCombinations(operands, (terms) => applyFunction(invocation, terms, state))
}

/** Evaluates `or` and `orValue`, which use their argument only if the optional is empty. */
function evaluateFallback({ name, args }: Invocation, evaluate: Evaluator, state: SymbolicState): Cases {
  const [preferred, fallback] = args as [Expression, Expression]
  return flatMapCases(evaluate(preferred), (term) => {
    if (term.kind !== 'optional') return state.createOpaque(name, [term, createLazyTerm(evaluate(fallback))])
    if (!term.value) return evaluate(fallback)
    return createSingleCase(name === 'or' ? term : term.value)
  })
}

export function applyFunction(
  invocation: Pick<Invocation, 'name' | 'isMethod'>,
  terms: readonly Term[],
  state: SymbolicState,
): Cases {
  const { name, isMethod } = invocation
  state.table.countStep()
  if (name === '_!=_') {
    // Server quirk: values that cannot be compared differ, where `==` would fail.
    return createBoolCases(
      not(state.getTruthConditions(applyFunction({ name: '_==_', isMethod }, terms, state)).isTrue),
    )
  }
  if (terms.some(isLongEnum) && !isConstantComparison(name, terms)) {
    const operands = terms.map((term) => state.scalars.expandLongEnum(term))
    return flatMapCombinations(operands, (members) => applyFunction(invocation, members, state))
  }
  if (name === '_==_') state.recordEquality(terms)
  const result = applyModeledFunction(name, terms, state) ?? foldConstants(invocation, terms)
  if (result) return result
  const isTotal = STRING_PREDICATES.has(name) && terms.every((term) => getTermType(term) === 'string')
  const opaque = state.createOpaque(isMethod ? `.${name}` : name, terms, inferResultType(name, terms), !isTotal)
  const [subject, argument] = terms
  if (isTotal && subject?.kind === 'unknown' && argument?.kind === 'constant') {
    const source = STRING_PREDICATES.get(name)?.(quotePattern(argument.value as string)) as string
    state.stringTests.add(subject, state.getTruthConditions(opaque).isTrue, () => compileConstantPattern(source))
  }
  return opaque
}

/** Returns true for `==` with a string constant and for `in` with a list of strings, which need no enum's cases. */
function isConstantComparison(name: string, terms: readonly Term[]): boolean {
  const isString = (term: Term): boolean => term.kind === 'constant' && typeof term.value === 'string'
  if (name === '_==_') return terms.some(isString)
  const list = name === '@in' ? terms[1] : undefined
  return list?.kind === 'list' && list.items.every(({ value }) => value.every(({ term }) => isString(term)))
}

function applyModeledFunction(name: string, terms: readonly Term[], state: SymbolicState): Cases | undefined {
  const [first, second] = terms
  if (name === 'optional.none') return createOptionalTerm(undefined)
  if (!first) return undefined
  if (name === 'optional.of') return createOptionalTerm(first)
  if (first.kind === 'optional' && name === 'hasValue') return createConstant(first.value !== undefined)
  if (first.kind === 'optional' && name === 'value') return first.value ? createSingleCase(first.value) : FAILURE
  if (!second) return name === 'size' ? evaluateSize(first) : undefined
  if (name === '@in' && second.kind === 'part' && first.kind === 'constant')
    return evaluateKeyMembership(second, first, state)
  if (name === 'matches' && first.kind === 'unknown' && first.type === 'string' && second.kind === 'constant') {
    state.hasCostlyOperation = true
    const pattern = compileConstantPattern(second.value)
    if (!pattern) return undefined
    const isMatch = state.scalars.matches(first, pattern)
    state.stringTests.add(first, isMatch, () => pattern)
    return createBoolCases(isMatch)
  }
  const isTrue =
    name === '@in' && second.kind === 'list'
      ? evaluateListMembership(first, second, state)
      : evaluateRelation(name, first, second, state)
  return isTrue && createBoolCases(isTrue)
}

function evaluateSize(term: Term): Cases | undefined {
  if (term.kind === 'list') return countTrueConditions(term.items.map(({ when }) => when))
  if (term.kind === 'unknown' && term.type === 'string') return createSingleCase(createSizeTerm(term.key, term.known))
  return isCollectionTerm(term) ? createSingleCase(createSizeTerm(term.part.key, term.part.known)) : undefined
}

function evaluateRelation(name: string, left: Term, right: Term, { scalars }: SymbolicState): BoolFormula | undefined {
  if (left.kind === 'constant' && right.kind === 'constant') {
    // Two strings need no evaluator, which matters for a long enum.
    if (name !== '_==_' || typeof left.value !== 'string' || typeof right.value !== 'string') return undefined
    return left.value === right.value ? TRUE : FALSE
  }
  if (name === '_==_') return scalars.equals(left, right)
  const [smaller, larger] = name === '_<_' || name === '_>=_' ? [left, right] : [right, left]
  const isLess = /^_[<>]=?_$/.test(name) ? scalars.isLess(smaller, larger) : undefined
  return isLess && (name.includes('=') ? not(isLess) : isLess)
}

/** Returns the condition under which the scalar `value` is in a list whose items all have its type. */
function evaluateListMembership(value: Term, { items }: ListTerm, state: SymbolicState): BoolFormula | undefined {
  const type = getTermType(value)
  const members = items.flatMap((item) =>
    item.value.filter(({ term }) => term.kind !== 'error').map((each) => ({ item, each })),
  )
  if (!SCALAR_TYPES.has(type) || members.some(({ each }) => getTermType(each.term) !== type)) return undefined
  // Two different constants need no evaluator, which matters for a long enum in a long list.
  const canEqual = (term: Term): boolean =>
    value.kind !== 'constant' || term.kind !== 'constant' || typeof value.value === 'object' || term.key === value.key
  return members
    .filter(({ each }) => canEqual(each.term))
    .reduce((any, { item, each: { when, term } }) => {
      const { isTrue } = state.getTruthConditions(
        applyFunction({ name: '_==_', isMethod: false }, [value, term], state),
      )
      return or(any, and(item.when, when, isTrue))
    }, FALSE)
}

/** Runs a call in the real evaluator if all `terms` are constants. Returns undefined otherwise. */
function foldConstants(
  { name, isMethod }: Pick<Invocation, 'name' | 'isMethod'>,
  terms: readonly Term[],
): Cases | undefined {
  if (!terms.every((term) => term.kind === 'constant')) return undefined
  const literals = terms.map(({ value }): Expression => ({ kind: 'literal', value, offset: 0 }))
  const [target, ...rest] = literals
  const call: Call = {
    kind: 'call',
    name,
    offset: 0,
    ...(isMethod && target ? { target, args: rest } : { args: literals }),
  }
  const patterns = { getLiteralPattern: compilePattern, getDynamicCompiler: () => compilePattern }
  try {
    const value = runExpression(
      compileExpression(call, { environment: getFullEnvironment(), patterns, calls: undefined }),
      [],
    )
    if (value instanceof CelError) return FAILURE
    return isScalar(value) ? createConstant(value) : createConstant(value, `${name}(${terms.map(({ key }) => key)})`)
  } catch (error) {
    if (error instanceof CompileError || error instanceof PatternError) return undefined
    throw error
  }
}

function compileConstantPattern(source: CelValue): Pattern | undefined {
  const pattern = typeof source === 'string' ? getFullEnvironment().compileDynamicPattern?.(source) : undefined
  return pattern instanceof CelError ? undefined : pattern
}

function isScalar(value: CelValue): boolean {
  return typeof value !== 'object' || celTypeName(value) === 'double'
}

function inferResultType(name: string, terms: readonly Term[]): string | undefined {
  if (PREDICATES.has(name) || STRING_PREDICATES.has(name) || name === 'matches') return 'bool'
  if (name === 'size') return 'int'
  if (name === 'split' || name === 'findAll') return STRING_LIST_TYPE
  const types = ARITHMETIC.has(name)
    ? terms.map(getTermType)
    : (getFullEnvironment().getOverloads(name) ?? []).map(({ result }) => result.name)
  return new Set(types).size === 1 && SCALAR_TYPES.has(types[0]) ? types[0] : undefined
}
