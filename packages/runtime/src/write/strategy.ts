import type { Decoded } from '../decode/state.ts'
import type { Formats } from '../model/descriptor.ts'
import type { Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import type { KubernetesVersion } from '../model/versions.ts'
import type { InlineValidator } from '../schema/inline-validator.ts'
import type { SchemaPlan } from '../schema/plan.ts'
import type { IssueCollector, ResourceJson, Write } from './request.ts'

/**
 * The kind-specific part of a write. The stages in `decode.ts`, `prepare.ts` and `validate.ts` implement what all kinds
 * share and delegate the rest to the strategy, as k8s.io/apiserver's pkg/registry/rest does.
 */
export interface Strategy {
  readonly kubernetesVersion: KubernetesVersion
  readonly apiVersion: string
  readonly kind: string
  readonly isNamespaced: boolean
  /** Whether `status` is written through its subresource only. */
  readonly hasStatus: boolean
  readonly root: SchemaPlan
  readonly formats: Formats | undefined
  /** The warnings of every response: the deprecation, and the rules that were skipped. */
  readonly staticWarnings: readonly string[]

  /**
   * Returns a decoded copy of `input`, which is a request body or a stored object.
   *
   * @throws {SerializationError} if `input` cannot be serialized as JSON.
   */
  decode(input: unknown, inlineValidator?: InlineValidator): Decoded

  /** Returns a defaulted copy of `input`, without pruning. */
  applyDefaults(input: unknown): JsonValue | undefined

  /** Returns the values of the request body `input` that a write drops, each with the feature gate that is off. */
  findDroppedFields?(input: unknown, old: unknown): { path: Path; gate: string }[]

  /** Mutates `write.object` as the server does for this kind. `sent` is the object before its status was reset. */
  prepare?(write: Write, sent: ResourceJson): void

  /**
   * Adds the kind's own issues to `collector`. `isPrevalidated` skips the checks that the `InlineValidator` has passed.
   */
  validate(write: Write, collector: IssueCollector, isPrevalidated: boolean): void
}
