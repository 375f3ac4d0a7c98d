import type { Issue, JsonValue } from '@crdkit/runtime'
import type { FeatureVersion } from '@crdkit/runtime/internal'
import {
  createBadRequestIssue,
  createForbiddenIssue,
  createInvalidIssue,
  createNotSupportedIssue,
  createRequiredIssue,
  type Path,
} from '@crdkit/runtime/internal'

/** An error in a CRD, with the details that its diagnostic needs. */
export interface CrdIssue extends Issue {
  /** The offset of the error, if the value is a rule or a message expression. */
  offset?: number
  /** The rule may be valid on a newer server. */
  unsupported?: boolean
  /** The first Kubernetes version that accepts the rule. */
  since?: FeatureVersion
  /** The server reports it in addition to another issue that has the same cause. */
  isRedundant?: boolean
  /** The key to point at in the file, if the field that the server names is its ancestor or is not in the file. */
  sourcePath?: Path
}

/**
 * A constraint that later server versions added. The server keeps serving a stored CRD that violates one, and accepts
 * an update with the same violation.
 */
export type RatchetedConstraint =
  'pruning' | 'schemas' | 'structure' | 'approval' | 'atomicSetItems' | 'listKeys' | 'reviewVersions'

/** Returns true if the CRD is exempt from `constraint`. */
export type ExemptionPredicate = (constraint: RatchetedConstraint) => boolean

/**
 * Collects the issues of one CRD. `path` is the path of the value that is being checked, and the `segments` of each
 * method are relative to it.
 */
export class CrdIssueCollector {
  readonly issues: CrdIssue[] = []
  readonly path: Path = []
  /** One entry for each use of an exemption. */
  readonly usedExemptions: RatchetedConstraint[] = []
  readonly #document: unknown
  readonly #isExempt: ExemptionPredicate

  constructor(document: unknown, isExempt: ExemptionPredicate) {
    this.#document = document
    this.#isExempt = isExempt
  }

  /** Runs `check`, and discards its issues if the CRD is exempt from `constraint`. Returns true if it discarded any. */
  checkUnlessExempt(constraint: RatchetedConstraint, check: () => void): boolean {
    const issueCount = this.issues.length
    check()
    if (this.issues.length === issueCount || !this.#isExempt(constraint)) return false
    this.issues.length = issueCount
    this.usedExemptions.push(constraint)
    return true
  }

  /** Runs `callback` with `path` extended by `segments`. */
  runAtPath<T>(segments: Path, callback: () => T): T {
    this.path.push(...segments)
    const result = callback()
    this.path.length -= segments.length
    return result
  }

  /** Returns `path` extended by `segments`. */
  resolvePath(...segments: Path): Path {
    return [...this.path, ...segments]
  }

  /** Returns the document's value at `segments`, including the empty keywords that the model omits. */
  getRawValue(...segments: Path): unknown {
    return this.resolvePath(...segments).reduce(
      (value, segment) => (value as Record<string, unknown>)?.[segment],
      this.#document,
    )
  }

  add(issue: CrdIssue): void {
    this.issues.push(issue)
  }

  /** Adds `issue`, whose diagnostic points at the absolute `sourcePath` instead of the issue's field. */
  addWithSourcePath(sourcePath: Path, issue: Issue): void {
    this.add({ ...issue, sourcePath })
  }

  /** Reports a value that the server cannot decode, for which it responds with 400. */
  addMalformed(segments: Path, message: string): void {
    this.add(createBadRequestIssue(this.resolvePath(...segments), message))
  }

  addRequired(segments: Path, detail?: string): void {
    this.add(createRequiredIssue(this.resolvePath(...segments), detail))
  }

  addForbidden(segments: Path, detail: string): void {
    this.add(createForbiddenIssue(this.resolvePath(...segments), detail))
  }

  addInvalid(segments: Path, value: JsonValue, detail: string): void {
    this.add(createInvalidIssue(this.resolvePath(...segments), value, detail))
  }

  /** Reports a value as required if it is `undefined` or empty, and otherwise as invalid. */
  addRequiredOrInvalid(segments: Path, value: string | undefined, detail: string): void {
    if (value) this.addInvalid(segments, value, detail)
    else this.addRequired(segments, detail)
  }

  /** Reports `value` as invalid if name validation returned any `errors`. */
  addSyntaxErrors(segments: Path, value: string, errors: readonly string[]): void {
    if (errors.length > 0) this.addInvalid(segments, value, errors.join())
  }

  /** Returns `value` if it is in `supported`. Otherwise reports it and returns undefined. */
  checkOneOf<T extends string>(segments: Path, value: string, supported: readonly T[]): T | undefined {
    if (supported.includes(value as T)) return value as T
    this.add(createNotSupportedIssue(this.resolvePath(...segments), value, supported))
    return undefined
  }
}
