// Relates the tests that rules apply to one string, such as `startsWith` and `matches`, by treating each as a pattern.
// Most are free variables of a proof, so an assignment may describe a string that does not exist.
import type { Pattern } from '@crdkit/runtime/internal'
import { findRegexWitness } from '@crdkit/schema/internal/analysis'
import { EMPTY_SCHEMA, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'
import { getKeywordValues } from '../keywords/known-value.ts'
import { type Assignment, and, type BoolFormula, isSatisfied, not } from './formula.ts'
import type { UnknownTerm } from './terms.ts'

/** A string is searched in the product of the automata of its tests. */
const MAX_TESTS_PER_STRING = 8

interface TestedString {
  /** The patterns of its schema. */
  readonly patterns: readonly Pattern[]
  /** For each test, the condition under which it passes, and a function that compiles its pattern. */
  readonly tests: Map<BoolFormula, () => Pattern | undefined>
}

/** The result of one test under an assignment. */
interface TestResult {
  readonly pattern: Pattern
  readonly isMatch: boolean
  /** The condition under which the test has this result. */
  readonly condition: BoolFormula
}

/** The string tests of one proof. */
export class StringTests {
  readonly #strings = new Map<string, TestedString>()

  /** Returns the keys of the strings that have been tested. */
  getKeys(): string[] {
    return [...this.#strings.keys()]
  }

  /** Records that `isMatch` holds if and only if the string matches the result of `getPattern`. */
  add({ key, known }: UnknownTerm, isMatch: BoolFormula, getPattern: () => Pattern | undefined): void {
    const { tests } = this.#strings.getOrInsertComputed(key, () => ({
      patterns: known ? getKeywordValues(known, 'pattern') : [],
      tests: new Map(),
    }))
    if (tests.size < MAX_TESTS_PER_STRING) tests.set(isMatch, getPattern)
  }

  /** If no string has the test results that `assignment` gives the string `key`, returns the condition for them. */
  findContradiction(key: string, assignment: Assignment): BoolFormula | undefined {
    const { patterns } = this.#strings.get(key) as TestedString
    const results = this.#getResults(key, assignment)
    const selectPatterns = (expected: boolean): Pattern[] =>
      results.filter(({ isMatch }) => isMatch === expected).map(({ pattern }) => pattern)
    const query = { matching: [...patterns, ...selectPatterns(true)], avoiding: selectPatterns(false) }
    // If the schema allows no string, every result is contradictory, but an object may still omit the string.
    const isContradictory =
      findRegexWitness(query).outcome === 'none' && findRegexWitness({ matching: patterns }).outcome === 'found'
    return isContradictory ? and(...results.map(({ condition }) => condition)) : undefined
  }

  /** Returns one pattern that the string `key` matches, if any, and in `allOf` the results of all its tests. */
  deriveConstraints(key: string, assignment: Assignment): ValueChecks {
    const results = this.#getResults(key, assignment)
    const allOf = results.map(({ pattern, isMatch }): Schema => {
      const matching = { ...EMPTY_SCHEMA, checks: { pattern } }
      return isMatch ? matching : { ...EMPTY_SCHEMA, checks: { not: matching } }
    })
    const pattern = results.find(({ isMatch }) => isMatch)?.pattern
    return pattern ? { pattern, allOf } : {}
  }

  #getResults(key: string, assignment: Assignment): TestResult[] {
    return [...(this.#strings.get(key)?.tests ?? [])].flatMap(([passes, getPattern]) => {
      const [pattern, isMatch] = [getPattern(), isSatisfied(passes, assignment)]
      return pattern ? [{ pattern, isMatch, condition: isMatch ? passes : not(passes) }] : []
    })
  }
}

/** Returns a pattern that matches `text` literally. */
export function quotePattern(text: string): string {
  return text.replace(/[^A-Za-z0-9]/gu, (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`)
}
