import type { Path } from '@crdkit/runtime/internal'
import { CrdIssueCollector, type ExemptionPredicate } from '../issues/issue-collector.ts'
import type { SchemaPool } from './schema-pool.ts'

/** Called for each key that the server drops, and that kubectl's default strict validation rejects. */
export type UnknownFieldListener = (path: Path, knownKeys: readonly string[]) => void

/** The state of decoding one CRD. */
export class DecodeContext extends CrdIssueCollector {
  /** Undefined inside subtrees in which the server does not detect unknown keys. */
  onUnknownField: UnknownFieldListener | undefined
  /** Undefined if there is an `onUnknownField`, which must be called for every copy of a schema. */
  readonly pool: SchemaPool | undefined

  constructor(
    document: unknown,
    exemptions: ExemptionPredicate,
    pool: SchemaPool,
    onUnknownField?: UnknownFieldListener,
  ) {
    super(document, exemptions)
    this.onUnknownField = onUnknownField
    this.pool = onUnknownField ? undefined : pool
  }
}
