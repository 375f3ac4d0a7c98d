// Converts a constraint violation to an issue in the format of Kubernetes' field errors.
import { createIssue, formatValue } from '../../issues/builders.ts'
import { attachExplanation, type Explanation } from '../../issues/explain.ts'
import type { FieldPath } from '../../issues/field-path.ts'
import type { Check } from '../../model/check.ts'
import type { Issue } from '../../model/issue.ts'
import type { SchemaPlan } from '../../schema/plan.ts'
import { resolveFieldPath } from '../../schema/visit.ts'
import type { ConstraintViolation } from './constraints.ts'
import { type FieldContext, getChildContext, getContextPath } from './field-context.ts'

/** The message prefix of each reason, and whether the value follows it. */
const MESSAGE_PREFIXES: {
  readonly [reason in ConstraintViolation['reason']]: readonly [text: string, showsValue: boolean]
} = {
  Invalid: ['Invalid value', true],
  Required: ['Required value', false],
  Forbidden: ['Forbidden', false],
  Duplicate: ['Duplicate value', true],
  NotFound: ['Not found', true],
  NotSupported: ['Unsupported value', true],
  TooLong: ['Too long', false],
  TooMany: ['Too many', false],
}

/** Formats only a short scalar: a whole spec would obscure the message, and a Secret's data must stay out of logs. */
function formatShortValue({ value, plan }: FieldContext): string | undefined {
  const isShort = typeof value !== 'object' && String(value).length <= 256
  return value !== undefined && isShort && plan.node.format !== 'byte' ? formatValue(value) : undefined
}

/** Returns the value at which `violation` is reported. */
export function getReportedContext({ at }: Check, { context }: ConstraintViolation): FieldContext {
  return at?.split('.').reduce(getChildContext, context) ?? context
}

export function createCheckIssue(root: SchemaPlan, check: Check, violation: ConstraintViolation): Issue {
  const context = getReportedContext(check, violation)
  const reason = check.reason ?? violation.reason
  const [prefix, showsValue] = MESSAGE_PREFIXES[reason]
  const message = [prefix, showsValue && formatShortValue(context), check.message ?? violation.detail]
    .filter(Boolean)
    .join(': ')
  const issue = createIssue(getReportedFieldPath(root, context, check.field), `FieldValue${reason}`, message)
  return attachExplanation(issue, createExplanation(check, violation))
}

/** Marks `enum` and `required` violations as such, so that the CLI formats them as it does for a custom kind. */
function createExplanation(check: Check, { reason, detail }: ConstraintViolation): Explanation {
  if (check.message || check.at) return { check: 'builtIn' }
  if (reason === 'NotSupported') return { check: 'enum', node: { enum: check.enum } }
  return { check: reason === 'Required' && !detail ? 'required' : 'builtIn' }
}

/** Returns the actual path of `context`, with the field name that the server reports. `field` is `Check.field`. */
export function getReportedFieldPath(root: SchemaPlan, context: FieldContext, field: string | undefined): FieldPath {
  const path = getContextPath(context)
  const substituteKey = (text: string): string => text.replace('[key]', () => `[${findNearestKey(context)}]`)
  if (field?.startsWith('/')) return { field: substituteKey(field.slice(1)), path }
  const reportedPath = [...path]
  for (const segment of field?.split('/') ?? []) {
    if (segment === '..') reportedPath.pop()
    else if (segment !== '[key]') reportedPath.push(segment)
  }
  return {
    field: resolveFieldPath(root, reportedPath).field + (field?.endsWith('[key]') ? substituteKey('[key]') : ''),
    path,
  }
}

/** Rewrites the `field` of the `issues` at or under `context` to use `alias`, in place. */
export function applyFieldAlias(
  root: SchemaPlan,
  context: FieldContext,
  alias: string,
  issues: readonly Issue[],
): void {
  if (issues.length === 0) return
  const { field, path } = getReportedFieldPath(root, context, undefined)
  for (const issue of issues) {
    if (!issue.field.startsWith(field) || path.some((segment, index) => issue.path[index] !== segment)) continue
    issue.field = getReportedFieldPath(root, context, alias).field + issue.field.slice(field.length)
  }
}

/** Returns the last list index or map key in the path of a field. */
function findNearestKey({ parent, segment }: FieldContext): string | number {
  return parent?.plan.node.properties ? findNearestKey(parent) : segment
}
