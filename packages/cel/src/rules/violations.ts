// Converts rule violations to issues, with the server's messages.
// Upstream: apiextensions-apiserver's pkg/apiserver/schema/cel/validation.go.
import type { Issue, JsonValue } from '@crdkit/runtime'
import type { Rule } from '@crdkit/runtime/internal'
import {
  createDuplicateIssue,
  createForbiddenIssue,
  createInvalidIssue,
  createIssue,
  createRequiredIssue,
  type FieldPath,
  getUtf8Length,
} from '@crdkit/runtime/internal'
import { LIMIT_EXCEEDED } from '../cost/meter.ts'
import { trimSpace } from '../values/text.ts'
import type { CelError, Result } from '../values/value.ts'
import { type FieldPathSegment, formatSegments } from './field-path.ts'

const MAX_MESSAGE_BYTES = 5120

export const OUT_OF_BUDGET = 'due to running out of cost budget, no further validation rules will be run'

/**
 * A rule that was false, returned an error or exceeded the budget. The traversal appends to `segments` as it unwinds,
 * so that a valid object allocates no paths.
 */
export interface RuleViolation {
  /** From the value up to the root. */
  readonly segments: FieldPathSegment[]
  /** From the value down to the rule's `fieldPath`. */
  readonly fieldPathSegments?: readonly FieldPathSegment[] | undefined
  /** What the message shows as the value: the value, the name of its type, or nothing. */
  readonly displayedValue: JsonValue | undefined
  readonly detail: string
  readonly reason?: string | undefined
  /** True if ratcheting has downgraded it to a warning. */
  readonly isRatcheted?: boolean
}

function getRuleLabel({ message, rule }: Rule): string {
  return trimSpace(message || rule)
}

/** Returns the issue detail for a `rule` whose evaluation returned an error. */
export function formatErrorDetail({ message }: CelError, rule: Rule): string {
  if (message === LIMIT_EXCEEDED) {
    return `'${message}': no further validation rules will be run due to call cost exceeds limit for rule: ${getRuleLabel(rule)}`
  }
  if (!message.startsWith('no such overload')) return `${message} evaluating rule: ${getRuleLabel(rule)}`
  return `'${message}': call arguments did not match a supported operator, function or macro signature for rule: ${getRuleLabel(rule)}`
}

/**
 * Returns the issue detail for a `rule` that is false. `computed` is the result of its `messageExpression`, which the
 * server ignores if it is an error, blank, too long or multi-line.
 */
export function formatFailureDetail(rule: Rule, computed: Result): string {
  const text = typeof computed === 'string' ? trimSpace(computed) : ''
  if (text && !text.includes('\n') && getUtf8Length(text) <= MAX_MESSAGE_BYTES) return text
  return rule.message ? getRuleLabel(rule) : `failed rule: ${getRuleLabel(rule)}`
}

function getViolationPath({ segments, fieldPathSegments = [] }: RuleViolation): FieldPath {
  const toValue = segments.toReversed()
  // Server quirk: `fieldPath` is appended as one field, so a key of a map reads `spec.labels.[app]`.
  const shown =
    fieldPathSegments.length > 0 ? [...toValue, { key: formatSegments(fieldPathSegments), isField: true }] : toValue
  return { field: formatSegments(shown) || '<nil>', path: [...toValue, ...fieldPathSegments].map(({ key }) => key) }
}

export function violationToIssue(violation: RuleViolation): Issue {
  const { displayedValue, detail, reason } = violation
  const fieldPath = getViolationPath(violation)
  if (reason === 'FieldValueForbidden') return createForbiddenIssue(fieldPath, detail)
  if (reason === 'FieldValueRequired') return createRequiredIssue(fieldPath, detail)
  // Server quirk: a duplicate loses its message.
  if (reason === 'FieldValueDuplicate') {
    return displayedValue === undefined
      ? createIssue(fieldPath, reason, 'Duplicate value')
      : createDuplicateIssue(fieldPath, displayedValue)
  }
  return displayedValue === undefined
    ? createIssue(fieldPath, 'FieldValueInvalid', 'Invalid value', detail)
    : createInvalidIssue(fieldPath, displayedValue, detail)
}
