import { stringifyJson } from '@crdkit/runtime/internal'
import type { ValueViolation } from './violation.ts'

/** A `breaking` change rejects or loses data that clients send or have stored. A `warning` affects only readers. */
export type Severity = 'breaking' | 'warning'

/** Every check with its severity. Pipelines match on these ids, so none is ever renamed. */
export const CHECKS = {
  'crd-removed': 'breaking',
  'scope-changed': 'breaking',
  'kind-changed': 'breaking',
  'name-removed': 'warning',
  'version-removed': 'breaking',
  'version-unserved': 'breaking',
  'version-deprecated': 'warning',
  'storage-changed': 'warning',
  'storage-drops-field': 'breaking',
  'versions-disagree': 'warning',
  'field-not-stored': 'breaking',
  'status-subresource': 'breaking',
  'scale-subresource': 'breaking',
  'field-removed': 'breaking',
  'field-declared': 'breaking',
  'field-undeclared': 'warning',
  'unknown-fields-pruned': 'breaking',
  'embedded-resource': 'breaking',
  'type-changed': 'breaking',
  'type-widened': 'warning',
  'required-added': 'breaking',
  'required-removed': 'warning',
  'enum-narrowed': 'breaking',
  'enum-widened': 'warning',
  'null-refused': 'breaking',
  'nullable-added': 'warning',
  'default-changed': 'warning',
  'default-invalid': 'breaking',
  'value-trips-check': 'breaking',
  'pattern-changed': 'breaking',
  'format-changed': 'breaking',
  'bound-tightened': 'breaking',
  'combinator-tightened': 'breaking',
  'list-type-tightened': 'breaking',
  'merge-changed': 'warning',
  'rule-added': 'breaking',
  'rule-changed': 'breaking',
  immutable: 'breaking',
  'over-budget': 'breaking',
  'refused-by-server': 'breaking',
  other: 'warning',
} as const satisfies Record<string, Severity>

export type CheckId = keyof typeof CHECKS

/** The structured data of a difference. */
export interface DifferenceDetails {
  /**
   * JSON values that distinguish it from other differences of the same check at the same path. The ids in users'
   * baselines are computed from these, so their format must not change.
   */
  readonly identity?: readonly unknown[] | undefined
  /** Tests whether a value demonstrates the difference. Absent if the difference is not about values. */
  readonly violation?: ValueViolation | undefined
  /** The version of the old CRD whose objects are affected, if it differs from the finding's version. */
  readonly sourceVersion?: string
  /** The text of the new rule, and of the old rule that it replaces. */
  readonly rule?: string
  readonly oldRule?: string
  /** The `message` of the new rule. */
  readonly ruleMessage?: string | undefined
}

/** The result of one check at one schema path. */
export interface Difference extends DifferenceDetails {
  readonly check: CheckId
  /** Such as `spec.ports[*].name`, or `(root)`. Absent if the difference lies outside the schema. */
  readonly path?: string | undefined
  /** Contains unescaped text from the CRD. The caller must escape it for the output format. */
  readonly message: string
}

/** One consequence of an upgrade. */
export interface DiffFinding extends Difference {
  readonly severity: Severity
  /** `<plural>.<group>` */
  readonly crd: string
  /** Absent if the finding concerns the whole CRD. */
  readonly version?: string | undefined
}

/** Records a difference. The path is bound by the creator of the function. */
export type DifferenceReporter = (check: CheckId, message: string, details?: DifferenceDetails) => void

export function isBreaking({ check }: Difference): boolean {
  return CHECKS[check] === 'breaking'
}

/** Formats a value from a CRD for a message. */
export function formatJsonValue(value: unknown): string {
  return stringifyJson(value)
}

/** JSON for a finding's id, in which a `bigint` is rounded to a `number`. Stored baselines depend on that form. */
export function stringifyRounded(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? Number(part) : part))
}

/** Returns a message for the change of `name` from `before` to `after`, where `undefined` means unset. */
export function describeChange(name: string, before: string | undefined, after: string | undefined): string {
  if (before === undefined) return `${name} ${after} was added`
  if (after === undefined) return `${name} ${before} was removed`
  return `${name} changed from ${before} to ${after}`
}

/**
 * Returns the values that identify a difference, excluding its path. `rule-changed` maps to `rule-added`, because rule
 * messages determine which of the two is reported.
 */
export function getDifferenceIdentity({ check, identity = [] }: Difference): unknown[] {
  return [check === 'rule-changed' ? 'rule-added' : check, ...identity]
}
