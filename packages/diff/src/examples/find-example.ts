// Searches for a small object that demonstrates a violation: first the value at its path, then an enclosing object.
// `admit` confirms every result.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import type { ExampleSearch } from '@crdkit/schema/internal/example'
import type { Schema } from '@crdkit/schema/internal/model'
import type { SearchSeed, ValueViolation } from '../findings/violation.ts'
import {
  addIdentityFields,
  type EnclosingContext,
  encloseWithRequiredFields,
  generateEnclosingObjects,
} from './enclosing-objects.ts'
import { ValueSearch } from './find-values.ts'
import { isValidValue } from './generate-values.ts'
import { findOccurrences, getSchemaAtPath, replaceValueAtPath, type ValueOccurrence } from './path-lookup.ts'
import { PooledSearch, type SearchPool } from './pooled-search.ts'
import type { BreakingExample, VersionPairValidator } from './version-pair-validator.ts'

const MAX_CANDIDATE_OBJECTS = 8
const MAX_STORED_CANDIDATES = 4
/**
 * An example in which the new CRD finds more issues than this is not narrowed to one of them. It serves every finding
 * that it demonstrates, so that the work for n findings in one object is not quadratic.
 */
const MAX_FIXED_ISSUES = 16
/** The number of such examples that are tried for each finding. */
const MAX_SHARED_EXAMPLES = 4

/** Finds the examples of one pair of versions. */
export class VersionExampleFinder {
  readonly validator: VersionPairValidator
  readonly #pool: SearchPool
  readonly #sharedExamples: BreakingExample[] = []

  constructor(validator: VersionPairValidator, pool: SearchPool) {
    this.validator = validator
    this.#pool = pool
  }

  /** `candidate` is an example of `violation` in another version with the same schemas, and is tried first. */
  findExample(violation: ValueViolation, candidate?: BreakingExample): BreakingExample | undefined {
    const confirmed = candidate && this.#confirmInThisVersion(violation, candidate)
    if (confirmed) return confirmed
    const schema = getSchemaAtPath(this.validator.oldRoot, violation.path)
    if (!schema) return undefined
    const shared = this.#findSharedExample(violation)
    if (shared) return shared
    const seeds = [...violation.getSeeds(), { value: {} }]
    const searched = violation.path.length === 0 ? this.#assumeIdentityFields(violation) : violation
    const example =
      (violation.readsStored === 'always' ? undefined : this.#findCreateExample(searched, seeds, schema)) ??
      (violation.readsStored ? this.#findUpdateExample(searched, seeds, schema) : undefined)
    return example && this.#fixUnrelatedIssues(example, violation)
  }

  #confirmInThisVersion(violation: ValueViolation, { object, stored }: BreakingExample): BreakingExample | undefined {
    const { apiVersion = null, kind = null } = this.validator.identityFields
    const retypedStored = violation.readsStored && stored && { ...stored, apiVersion, kind }
    return this.validator.confirmViolation(violation, { ...object, apiVersion, kind }, retypedStored)
  }

  /** Returns `violation` of the root, tested on a value as it is sent: with its `apiVersion`, `kind` and name. */
  #assumeIdentityFields(violation: ValueViolation): ValueViolation {
    const toRequest = (value: JsonValue): JsonValue =>
      isObject(value) ? addIdentityFields(value, this.validator.identityFields) : value
    return { ...violation, isViolatedBy: (value, stored) => violation.isViolatedBy(toRequest(value), stored) }
  }

  #findSharedExample(violation: ValueViolation): BreakingExample | undefined {
    if (violation.readsStored) return undefined
    return this.#sharedExamples.slice(-MAX_SHARED_EXAMPLES).findLast(({ object, subresource }) => {
      const writesPath = (subresource === 'status') === this.validator.isWrittenByStatusUpdate(violation.path)
      return writesPath && this.#hasViolatingValue(object, violation)
    })
  }

  #findCreateExample(
    violation: ValueViolation,
    seeds: readonly SearchSeed[],
    schema: Schema,
  ): BreakingExample | undefined {
    const { validator } = this
    const context = this.#createContext((value) => violation.isViolatedBy(value))
    const values = new ValueSearch(schema, violation, context.search).generateViolatingValues(
      seeds.map(({ value }) => value),
    )
    const { done, value: first } = values.next()
    if (done) return undefined
    const generateObjects = function* (): Generator<JsonObject> {
      // The required fields usually suffice, and then no level needs a validation of its own.
      const smallest = encloseWithRequiredFields(first, validator.oldRoot, violation.path, context)
      if (smallest) yield smallest
      const allValues = Iterator.concat([first], values)
      yield* generateEnclosingObjects(allValues, validator.oldRoot, violation.path, context).take(MAX_CANDIDATE_OBJECTS)
    }
    return generateObjects()
      .map((object) => validator.confirmViolation(violation, object))
      .find((example) => example !== undefined)
  }

  /**
   * Finds an update whose two objects differ only at `violation.path`, so that the server correlates the values there.
   */
  #findUpdateExample(
    violation: ValueViolation,
    seeds: readonly SearchSeed[],
    schema: Schema,
  ): BreakingExample | undefined {
    const { validator } = this
    const context = this.#createContext(() => true)
    const storedObjects = new ValueSearch(schema, violation, context.search)
      .generateCandidates(seeds.map(({ stored }) => stored ?? {}))
      .filter((value) => isValidValue(schema, value))
      .flatMap((value) => generateEnclosingObjects([value], validator.oldRoot, violation.path, context).take(1))
    for (const stored of storedObjects.take(MAX_STORED_CANDIDATES)) {
      const [{ fieldPath, value: before }] = findOccurrences(stored, validator.oldRoot, violation.path) as [
        ValueOccurrence,
      ]
      const values = new ValueSearch(schema, violation, context.search).generateViolatingValues(
        [...seeds.map(({ value }) => value), { value: before }],
        before,
      )
      for (const value of values.take(MAX_CANDIDATE_OBJECTS)) {
        const object = replaceValueAtPath(stored, fieldPath, value) as JsonObject
        const example = validator.confirmViolation(
          violation,
          addIdentityFields(object, validator.identityFields),
          stored,
        )
        if (example) return example
      }
    }
    return undefined
  }

  /** Returns `found` with the other fields that the new CRD rejects set to values that both accept, if any exist. */
  #fixUnrelatedIssues(found: BreakingExample, violation: ValueViolation): BreakingExample {
    const { validator } = this
    const result = validator.admitNew(found)
    if (result.ok) return found
    if (result.issues.length > MAX_FIXED_ISSUES) {
      if (!violation.readsStored) this.#sharedExamples.push(found)
      return found
    }
    if (found.stored) return found
    const search = this.#createSearch()
    let example = found
    for (const { path } of result.issues) {
      const schema = path.length > 0 ? getSchemaAtPath(validator.nextRoot, path) : undefined
      for (const value of schema ? search.takeValues(schema, 1) : []) {
        const object = replaceValueAtPath(example.object, path, value) as JsonObject
        if (this.#hasViolatingValue(object, violation))
          example = validator.confirmViolation(violation, object) ?? example
      }
    }
    return example
  }

  #hasViolatingValue(object: JsonObject, violation: ValueViolation): boolean {
    const occurrences = findOccurrences(object, this.validator.oldRoot, violation.path)
    return occurrences.some(({ value }) => violation.isViolatedBy(value))
  }

  #createSearch(): ExampleSearch {
    return new PooledSearch(this.#pool)
  }

  #createContext(isUsableValue: (value: JsonValue) => boolean): EnclosingContext {
    return { search: this.#createSearch(), identityFields: this.validator.identityFields, isUsableValue }
  }
}
