// The fast path of `admit`: validates values while they are decoded, so a valid object is traversed once, not four
// times.
//
// The slow path decodes an object and then traverses it for schema keywords, list types and embedded resources. An
// `InlineValidator` instead checks each value as the decoder finishes it, and determines only whether those three
// traversals would find no issue. It reports none itself: if it cannot prove validity, the slow path runs.
//
// This is safe only if the object does not change between decoding and validation. So only `admit` uses it, since no
// caller can run between its stages. The prepare stage changes only the root's own keys and `metadata`, which
// `isValidObject` checks again. `write/stages.test.ts` compares the two paths.
import type { Formats } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { checkNode, createPassFailState, type SchemaCheckState } from './check.ts'
import { getTypeBit } from './json-types.ts'
import { findDuplicates } from './list-types.ts'
import type { SchemaPlan } from './plan.ts'

/** Validates the values of one request while it is decoded. */
export class InlineValidator {
  readonly #state: SchemaCheckState

  constructor(formats: Formats | undefined) {
    this.#state = createPassFailState({ formats }, false)
  }

  /** Checks a decoded `value`, whose fields or items have been checked already. */
  checkValue(plan: SchemaPlan, value: JsonValue): void {
    if (value === null || (plan.unconstrainedTypes & getTypeBit(value)) === 0) this.#checkKeywords(plan, value)
  }

  /** Checks the required keys of a defaulted `object`. */
  checkRequired({ required }: SchemaPlan, object: JsonObject): void {
    if (required) for (const key of required) if (!Object.hasOwn(object, key)) this.#markFailed()
  }

  /** Returns true if the prepared `object` is known to pass schema, list type and embedded resource validation. */
  isValidObject(root: SchemaPlan, object: JsonObject): boolean {
    this.checkValue(root, object)
    this.checkRequired(root, object)
    const metadata = root.getProperty('metadata')
    if (this.#state.failed || !metadata) return !this.#state.failed
    const metadataState = createPassFailState(this.#state.options, true)
    checkNode(metadataState, metadata, object.metadata as JsonValue)
    return !metadataState.failed
  }

  #checkKeywords(plan: SchemaPlan, value: JsonValue): void {
    if (this.#state.failed) return
    checkNode(this.#state, plan, value)
    const mayRepeat = plan.listType !== undefined && Array.isArray(value) && value.length > 1
    if (plan.isEmbedded || (mayRepeat && findDuplicates(plan, value).length > 0)) this.#markFailed()
  }

  #markFailed(): void {
    this.#state.failed = true
  }
}
