// Encodes comparisons of unknown scalars. Each is built from the earlier ones on the same value, so that every
// assignment is consistent: a string equals at most one constant, and a number below 3 is below 5.

import { type CelValue, Double, Duration } from '@crdkit/cel/internal'
import type { Pattern } from '@crdkit/runtime/internal'
import { SIZE_KEYWORDS_BY_TYPE } from '@crdkit/runtime/internal'
import { findRegexWitness, probeValue } from '@crdkit/schema/internal/analysis'
import { EMPTY_SCHEMA, memoize, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'
import { findPatternMismatch } from '../keywords/keywords.ts'
import { createKnownValue, getKeywordValues, getLongEnumMembers, type KnownValue } from '../keywords/known-value.ts'
import { assumeFormatRange } from '../keywords/number-formats.ts'
import { meetsBound } from '../keywords/numbers.ts'
import {
  type Assignment,
  and,
  type BoolFormula,
  FALSE,
  type FormulaTable,
  isSatisfied,
  not,
  or,
  TRUE,
} from './formula.ts'
import {
  type Cases,
  type ConstantTerm,
  createConstant,
  createSingleCase,
  getTermType,
  mergeBranches,
  type Term,
  type UnknownTerm,
} from './terms.ts'

type Scalar = ConstantTerm | UnknownTerm

/** A point on the number line, immediately before or after `position`. */
interface Threshold {
  readonly position: number | bigint
  readonly isAfter: boolean
  readonly isBelow: BoolFormula
}

const ORDERED_TYPES: ReadonlySet<string | undefined> = new Set(['int', 'double', 'google.protobuf.Duration'])

/** Each pattern is compared with those before it, which is slow. */
const MAX_PATTERNS = 4

/**
 * Returns the string constraints of a schema without `format` and rules, which depend on the server and the request.
 */
const getStringConstraints = memoize(
  ({ checks: { format, ...checks } }: Schema): Schema => ({ ...EMPTY_SCHEMA, type: 'string', checks }),
)

/** Returns a term for the size of the string, list or map `key`. */
export function createSizeTerm(key: string, known: KnownValue | undefined): UnknownTerm {
  const [minKeyword, maxKeyword] = getSizeKeywords(known)
  const minimum = Math.max(0, ...(known ? getKeywordValues(known, minKeyword) : []))
  const maximum = Math.min(Number.MAX_SAFE_INTEGER, ...(known ? getKeywordValues(known, maxKeyword) : []))
  const checks = { minimum, maximum }
  return {
    kind: 'unknown',
    key: `size(${key})`,
    type: 'int',
    known: createKnownValue({ ...EMPTY_SCHEMA, type: 'integer', checks }),
  }
}

export function isLongEnum(term: Term): term is UnknownTerm & { readonly known: KnownValue } {
  return term.kind === 'unknown' && term.type === 'string' && !!term.known && getLongEnumMembers(term.known).size > 0
}

function getSizeKeywords(
  known: KnownValue | undefined,
): (typeof SIZE_KEYWORDS_BY_TYPE)[keyof typeof SIZE_KEYWORDS_BY_TYPE] {
  const type = known?.node.type
  return SIZE_KEYWORDS_BY_TYPE[type === 'array' || type === 'object' ? type : 'string']
}

/** The comparisons of one proof. */
export class ScalarComparisons {
  readonly #table: FormulaTable
  /** The thresholds of each number by key, in ascending order. */
  readonly #thresholds = new Map<string, Threshold[]>()
  /** For each string by key, the condition under which it equals each constant. */
  readonly #stringEqualities = new Map<string, Map<string, BoolFormula>>()
  /** For each string by key, the condition under which it equals none of those constants. */
  readonly #stringInequalities = new Map<string, BoolFormula>()
  readonly #patterns = new Map<string, [Pattern, isMatch: BoolFormula][]>()

  constructor(table: FormulaTable) {
    this.#table = table
  }

  /** Returns the condition `left == right`, if both are scalars of a modeled type. At least one must be unknown. */
  equals(left: Term, right: Term): BoolFormula | undefined {
    if (getTermType(left) !== 'string' || getTermType(right) !== 'string') {
      const [isLess, isGreater] = [this.isLess(left, right), this.isLess(right, left)]
      return isLess && isGreater && not(or(isLess, isGreater))
    }
    if (left.kind === 'constant') return this.#equalsString(right as UnknownTerm, left.value as string)
    if (right.kind === 'constant') return this.#equalsString(left as UnknownTerm, right.value as string)
    return left.key === right.key ? TRUE : this.#table.getVariable(`equal(${[left.key, right.key].sort()})`)
  }

  /** Returns the condition `left < right`, if both have the same ordered type. At least one must be unknown. */
  isLess(left: Term, right: Term): BoolFormula | undefined {
    const type = getTermType(left)
    if (!ORDERED_TYPES.has(type) || type !== getTermType(right) || ![left as Scalar, right as Scalar].every(isOrdered))
      return
    if (right.kind === 'constant') return this.#isBelow(left as UnknownTerm, toNumeric(right.value), false)
    if (left.kind === 'constant') return not(this.#isBelow(right as UnknownTerm, toNumeric(left.value), true))
    if (left.key === right.key) return FALSE
    const getLessVariable = (a: Term, b: Term): BoolFormula => this.#table.getVariable(`less(${a.key},${b.key})`)
    return left.key < right.key
      ? getLessVariable(left, right)
      : and(getLessVariable(left, right), not(getLessVariable(right, left)))
  }

  /** Returns the condition that a string matches `pattern`. Its schema or a narrower match can imply it. */
  matches({ key, known }: UnknownTerm, pattern: Pattern): BoolFormula {
    if (known && findPatternMismatch(known, pattern).outcome === 'none') return TRUE
    const earlier = this.#patterns.get(key) ?? []
    const isSubset = (inner: Pattern, outer: Pattern): boolean =>
      inner.source === outer.source || findRegexWitness({ matching: [inner], avoiding: [outer] }).outcome === 'none'
    const narrower = earlier.filter(([other]) => isSubset(other, pattern)).map(([, isMatch]) => isMatch)
    const wider = earlier.filter(([other]) => isSubset(pattern, other)).map(([, isMatch]) => isMatch)
    const isMatch = or(...narrower, and(...wider, this.#table.getVariable(`${key} matches ${pattern.source}`)))
    if (earlier.length < MAX_PATTERNS) this.#patterns.set(key, [...earlier, [pattern, isMatch]])
    return isMatch
  }

  /** Returns one constant for each member if `term` is a long enum, and otherwise `term` itself. */
  expandLongEnum(term: Term): Cases {
    if (!isLongEnum(term)) return createSingleCase(term)
    const members = [...getLongEnumMembers(term.known)]
    return mergeBranches(members.map((member) => [this.#equalsString(term, member), () => createConstant(member)]))
  }

  isEmpty(key: string, known: KnownValue | undefined): BoolFormula {
    return this.#isBelow(createSizeTerm(key, known), 0, true)
  }

  /** Returns the keywords that `assignment` implies for the value `key`. */
  deriveConstraints(key: string, known: KnownValue, assignment: Assignment): ValueChecks {
    const texts = [...(this.#stringEqualities.get(key) ?? [])]
    const text = texts.find(([, isEqual]) => isSatisfied(isEqual, assignment))
    if (text) return { enum: [text[0]] }
    const [minKeyword, maxKeyword] = getSizeKeywords(known)
    const size = this.#deriveRange(`size(${key})`, assignment)
    return {
      ...this.#deriveRange(key, assignment),
      ...(size.minimum !== undefined && { [minKeyword]: size.minimum + 1 }),
      ...(size.maximum !== undefined && { [maxKeyword]: size.maximum }),
      ...(texts.length > 0 && { not: { ...EMPTY_SCHEMA, checks: { enum: texts.map(([other]) => other) } } }),
    }
  }

  #deriveRange(key: string, assignment: Assignment): ValueChecks {
    const thresholds = this.#thresholds.get(key) ?? []
    const lower = thresholds.findLast(({ isBelow }) => !isSatisfied(isBelow, assignment))
    const upper = thresholds.find(({ isBelow }) => isSatisfied(isBelow, assignment))
    return {
      ...(lower && { minimum: Number(lower.position), ...(lower.isAfter && { exclusiveMinimum: true }) }),
      ...(upper && { maximum: Number(upper.position), ...(!upper.isAfter && { exclusiveMaximum: true }) }),
    }
  }

  #equalsString({ key, known }: UnknownTerm, text: string): BoolFormula {
    const members = known ? getLongEnumMembers(known) : undefined
    const isEnum = members !== undefined && members.size > 0
    if (isEnum ? !members.has(text) : known && !probeValue(getStringConstraints(known.node), text).ok) return FALSE
    const texts = this.#stringEqualities.getOrInsertComputed(
      key,
      () => new Map(isEnum ? [] : [['', this.isEmpty(key, known)]]),
    )
    return texts.getOrInsertComputed(text, () => {
      const isOther = this.#stringInequalities.get(key) ?? not(or(...texts.values()))
      const isLastMember = isEnum && texts.size === members.size - 1
      const isChosen = isLastMember ? TRUE : this.#table.getVariable(`${key}==${text}`)
      this.#stringInequalities.set(key, and(isOther, not(isChosen)))
      return and(isOther, isChosen)
    })
  }

  #isBelow(term: UnknownTerm, position: number | bigint, isAfter: boolean): BoolFormula {
    if (term.type === 'int' && !isAfter) return this.#isBelow(term, BigInt(position) - 1n, true)
    const certain = term.known && compareWithBounds(assumeFormatRange(term.known), Number(position), isAfter)
    if (certain) return certain

    const thresholds = this.#thresholds.get(term.key) ?? []
    const lower = thresholds.filter(
      (other) => other.position < position || (other.position <= position && isAfter && !other.isAfter),
    )
    const upper = thresholds.slice(lower.length)
    const [next] = upper
    if (next && next.position <= position && next.isAfter === isAfter) return next.isBelow
    const isInGap = and(next?.isBelow ?? TRUE, this.#table.getVariable(`${term.key}<${position} ${isAfter}`))
    const isBelow = or(lower.at(-1)?.isBelow ?? FALSE, isInGap)
    this.#thresholds.set(term.key, [...lower, { position, isAfter, isBelow }, ...upper])
    return isBelow
  }
}

/**
 * Returns `TRUE` or `FALSE` if the bounds of `known` put it below or above a threshold, and otherwise undefined. The
 * server truncates a fractional bound.
 */
function compareWithBounds(known: KnownValue, position: number, isAfter: boolean): BoolFormula | undefined {
  if (!Number.isSafeInteger(position) || known.node.type === 'string') return undefined
  if (meetsBound(known, { maximum: position, ...(!isAfter && { exclusiveMaximum: true }) }, 'maximum')) return TRUE
  return meetsBound(known, { minimum: position, ...(isAfter && { exclusiveMinimum: true }) }, 'minimum')
    ? FALSE
    : undefined
}

/** Returns false if `scalar` may be NaN, as a double that is not from the object may be. */
function isOrdered(scalar: Scalar): boolean {
  if (scalar.kind === 'constant') return !Number.isNaN(toNumeric(scalar.value))
  return scalar.type !== 'double' || scalar.known !== undefined
}

function toNumeric(value: CelValue): number | bigint {
  if (value instanceof Double) return value.value
  return value instanceof Duration ? value.nanos : (value as number | bigint)
}
