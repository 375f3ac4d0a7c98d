// Finds values that the old schema of a node accepts and that demonstrate a violation.
import type { JsonValue } from '@crdkit/runtime'
import { formatGoJson, isObject } from '@crdkit/runtime/internal'
import { collectSearchHints, countIssues, type ExampleSearch, type SearchHints } from '@crdkit/schema/internal/example'
import type { Schema } from '@crdkit/schema/internal/model'
import type { PartialValue, ValueViolation } from '../findings/violation.ts'
import { generateMatchingValues, isValidValue } from './generate-values.ts'
import { generateSmallerValues, generateVariants } from './variants.ts'

/** In characters of JSON, plus `COST_PER_VALUE` for each value. It terminates a search that has no solution. */
const MAX_SEARCH_COST = 400_000
const COST_PER_VALUE = 200
/** The maximum number of violating but invalid values that the search tries to repair. */
const MAX_REPAIRS = 3
/** The number of keys, and of values, that the rules of the old node add to the hints. */
const MAX_OLD_HINTS = 16
/** Scalars share most of their variants, so only the first few are expanded. */
const MAX_EXPANDED_SCALARS = 3
/** The score of an object that does not demonstrate the violation. It exceeds any issue count. */
export const MISSING_VIOLATION_PENALTY = 1000

export class ValueSearch {
  readonly #schema: Schema
  readonly #violation: ValueViolation
  readonly #search: ExampleSearch
  #cost = 0
  #hints: SearchHints | undefined

  constructor(schema: Schema, violation: ValueViolation, search: ExampleSearch) {
    this.#schema = schema
    this.#violation = violation
    this.#search = search
  }

  /** Yields valid values that demonstrate the violation: as an update of `stored`, if that is provided. */
  *generateViolatingValues(partials: readonly PartialValue[], stored?: JsonValue): Generator<JsonValue> {
    const schema = this.#schema
    const isViolating = (value: JsonValue): boolean => this.#violation.isViolatedBy(value, stored)
    const isExample = (value: JsonValue): boolean => isViolating(value) && isValidValue(schema, value, stored)
    let repairCount = 0
    for (const value of this.generateCandidates(partials)) {
      if (!isViolating(value)) continue
      if (isValidValue(schema, value, stored)) {
        yield shrinkValue(value, isExample)
      } else if (isObject(value) && repairCount++ < MAX_REPAIRS) {
        const scoreObject = (object: JsonValue): number =>
          isViolating(object) ? countIssues(schema, object) : MISSING_VIOLATION_PENALTY
        for (const object of this.#search.searchObjects(value, schema, scoreObject).take(1))
          yield shrinkValue(object, isExample)
      }
    }
  }

  /** Yields the values that match `partials`, then their variants in breadth-first order. */
  *generateCandidates(partials: readonly PartialValue[]): Generator<JsonValue> {
    const schema = this.#schema
    const sources: Iterable<JsonValue>[] = partials.map((partial) =>
      generateMatchingValues(partial, schema, this.#search),
    )
    const seen = new Set<string>()
    for (const source of sources) {
      for (const value of source) {
        const text = formatGoJson(value)
        if (seen.has(text)) continue
        seen.add(text)
        if (this.#cost > MAX_SEARCH_COST) return
        this.#cost += text.length + COST_PER_VALUE
        yield value
        if (typeof value === 'object' || seen.size <= MAX_EXPANDED_SCALARS)
          sources.push(generateVariants(value, schema, this.#getHints(), this.#search))
      }
    }
  }

  /** Returns the hints of the new constraint, then those of the old node, whose rules an example must satisfy. */
  #getHints(): SearchHints {
    if (this.#hints) return this.#hints
    const [old, next] = [
      collectSearchHints(this.#schema),
      collectSearchHints(this.#violation.hintSchema ?? this.#schema),
    ]
    // Without keys, every field is mutated.
    const oldKeys = next.keys.size > 0 ? old.keys.values().take(MAX_OLD_HINTS) : []
    this.#hints = {
      keys: new Set([...next.keys, ...oldKeys]),
      values: [...new Set([...next.values, ...old.values.slice(0, MAX_OLD_HINTS)])],
    }
    return this.#hints
  }
}

/** Removes fields and items from `value` for as long as `isExample` holds, and returns the result. */
export function shrinkValue(value: JsonValue, isExample: (value: JsonValue) => boolean): JsonValue {
  for (const smaller of generateSmallerValues(value)) if (isExample(smaller)) return shrinkValue(smaller, isExample)
  return value
}
