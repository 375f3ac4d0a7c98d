// Proves that values that satisfy the old schema satisfy the new schema's combinators. Comparing branches pairwise is
// unsound: a looser branch makes `not` stricter, and may give `oneOf` a second match. If no proof is found, the change
// is reported as breaking.

import { acceptsNull, getValueTypes, probeValue } from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import { getExactFingerprint } from '../findings/fingerprint.ts'
import { findUnmetKeywords } from './keywords.ts'
import {
  assumeBranch,
  enumerateValues,
  getKeywordValues,
  getKnownField,
  getKnownItems,
  isFieldGuaranteed,
  type KnownValue,
} from './known-value.ts'

export const COMBINATORS = ['allOf', 'anyOf', 'oneOf', 'not'] as const

export type CombinatorKeyword = (typeof COMBINATORS)[number]

/** The step limit of one proof, because nested case splits are exponential. */
const MAX_STEPS = 20_000

/** Returns the combinators of `target` that a non-null value described by `known` may fail. */
export function findUnmetCombinators(known: KnownValue, target: Schema): CombinatorKeyword[] {
  return COMBINATORS.filter(
    (name) => target.checks[name] && !new CombinatorProof().meetsCombinator(known, target, name),
  )
}

/** Null skips combinators, so every method except `#impliesChild` and `#excludesChild` assumes a non-null value. */
class CombinatorProof {
  #stepCount = 0
  /** The `not` branches on the current call stack, to prevent circular reasoning. */
  readonly #activeNegations = new Set<Schema>()

  meetsCombinator(known: KnownValue, { checks }: Schema, name: CombinatorKeyword): boolean {
    if (!checks[name]) return true
    const expected = getExactFingerprint(checks[name])
    if (getKeywordValues(known, name).some((existing) => getExactFingerprint(existing) === expected)) return true
    if (name === 'not') return this.#excludes(known, checks.not as Schema)
    const branches = checks[name]
    if (name === 'allOf') return branches.every((branch) => this.#implies(known, branch))
    if (name === 'anyOf')
      return this.#holdsInEveryCase(known, (knownCase) => branches.some((branch) => this.#implies(knownCase, branch)))
    return this.#holdsInEveryCase(known, (knownCase) => this.#matchesExactlyOne(knownCase, branches))
  }

  #matchesExactlyOne(known: KnownValue, branches: readonly Schema[]): boolean {
    const match = branches.findIndex((branch) => this.#implies(known, branch))
    return match >= 0 && branches.every((branch, index) => index === match || this.#excludes(known, branch))
  }

  /** Returns true if `predicate` holds for `known`, or for every case of one of its case splits. */
  #holdsInEveryCase(known: KnownValue, predicate: (known: KnownValue) => boolean): boolean {
    return predicate(known) || getCaseSplits(known).some((cases) => cases.every(predicate))
  }

  /** Returns true if every value described by `known` satisfies `branch`. */
  #implies(known: KnownValue, branch: Schema): boolean {
    if (++this.#stepCount > MAX_STEPS) return false
    if (
      known.schemas.some(
        (schema) => schema !== known.node && getExactFingerprint(schema) === getExactFingerprint(branch),
      )
    )
      return true
    if (enumerateValues(known)?.every((member) => probeValue(branch, member).ok)) return true
    return (
      known.types.every((type) => getValueTypes(branch).includes(type)) &&
      findUnmetKeywords(known, branch).length === 0 &&
      (!known.types.includes('object') || this.#impliesFields(known, branch)) &&
      (!known.types.includes('array') || !branch.items || this.#impliesChild(getKnownItems(known), branch.items)) &&
      COMBINATORS.every((name) => this.meetsCombinator(known, branch, name))
    )
  }

  #impliesFields(known: KnownValue, { checks, properties }: Schema): boolean {
    if (!(checks.required ?? []).every((key) => isFieldGuaranteed(known, key))) return false
    return [...properties].every(([key, property]) => {
      const field = getKnownField(known, key)
      return !field || this.#impliesChild(field, property)
    })
  }

  #impliesChild(known: KnownValue, branch: Schema): boolean {
    return !(branch.checks.enum && canBeNull(known)) && this.#implies(known, branch)
  }

  /** Returns true if no value described by `known` satisfies `branch`. */
  #excludes(known: KnownValue, branch: Schema): boolean {
    if (++this.#stepCount > MAX_STEPS) return false
    const { allOf, anyOf, oneOf, not } = branch.checks
    const combined = assumeBranch(known, branch)
    return (
      combined.types.length === 0 ||
      enumerateValues(combined)?.every((member) => !probeValue(branch, member).ok) ||
      (combined.types.every((type) => type === 'object') && this.#excludesByField(known, combined, branch)) ||
      getKeywordValues(known, 'not').some((negatedBranch) => this.#contradicts(combined, negatedBranch)) ||
      (not !== undefined && this.#implies(known, not)) ||
      (allOf ?? []).some((part) => this.#excludes(known, part)) ||
      [anyOf, oneOf].some((parts) => parts?.every((part) => this.#excludes(known, part)))
    )
  }

  /** Returns true if `known` implies `negatedBranch`, which the value is known to fail. */
  #contradicts(known: KnownValue, negatedBranch: Schema): boolean {
    if (this.#activeNegations.has(negatedBranch)) return false
    this.#activeNegations.add(negatedBranch)
    const isImplied = this.#implies(known, negatedBranch)
    this.#activeNegations.delete(negatedBranch)
    return isImplied
  }

  /** Returns true if a required field cannot exist, or cannot have a value that `branch` accepts. */
  #excludesByField(known: KnownValue, combined: KnownValue, branch: Schema): boolean {
    const keys = [...(branch.checks.required ?? []), ...branch.properties.keys()]
    return keys.some((key) => {
      if (!isFieldGuaranteed(combined, key)) return false
      const [field, property] = [getKnownField(known, key), branch.properties.get(key)]
      return !field || (property !== undefined && this.#excludesChild(field, property))
    })
  }

  #excludesChild(known: KnownValue, branch: Schema): boolean {
    return (branch.checks.enum !== undefined || !canBeNull(known)) && this.#excludes(known, branch)
  }
}

/** Returns the partitions of `known`: by type, and by the matching branch of each `anyOf` and `oneOf`. */
function getCaseSplits(known: KnownValue): KnownValue[][] {
  const byType = known.types.length > 1 ? [known.types.map((type) => ({ ...known, types: [type] }))] : []
  const byAnyOf = getKeywordValues(known, 'anyOf').map((branches) =>
    branches.map((branch) => assumeBranch(known, branch)),
  )
  const byOneOf = getKeywordValues(known, 'oneOf').map((branches) =>
    branches.map((branch, index) =>
      branches.toSpliced(index, 1).map(negateBranch).reduce(assumeBranch, assumeBranch(known, branch)),
    ),
  )
  return [...byType, ...byAnyOf, ...byOneOf]
}

function negateBranch(branch: Schema): Schema {
  return { ...EMPTY_SCHEMA, checks: { not: branch } }
}

function canBeNull({ node }: KnownValue): boolean {
  return acceptsNull(node)
}
