// Creates issues in the format of Kubernetes' field errors. Each function takes a `FieldPath`, or a `Path` that needs
// no special formatting.
import { formatGoFloat } from '../go/float.ts'
import { formatGoJson, isInt64 } from '../go/json.ts'
import { quoteGoString } from '../go/text.ts'
import type { Issue, Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import { type FieldPath, toFieldPath } from './field-path.ts'

type IssueLocation = FieldPath | Path

/** The number of issues after which a validation pass stops. Building a million takes longer than ten seconds. */
export const MAX_ISSUES_PER_PASS = 10_000

/** Returns an issue with the message `message: detail`, or only `message` if `detail` is empty. */
export function createIssue(location: IssueLocation, reason: string, message: string, detail = ''): Issue {
  const { field, path } = Array.isArray(location) ? toFieldPath(location) : location
  return { reason, field, message: detail ? `${message}: ${detail}` : message, path: [...path] }
}

/** Formats `value` as the server does in a message. */
export function formatValue(value: JsonValue): string {
  if (typeof value === 'string') return quoteGoString(value)
  return typeof value === 'number' && !isInt64(value) ? formatGoFloat(value) : formatGoJson(value)
}

/** `Invalid value: VALUE: detail` */
export function createInvalidIssue(location: IssueLocation, value: JsonValue, detail: string): Issue {
  return createPreformattedInvalidIssue(location, formatValue(value), detail)
}

/** Like `createInvalidIssue`, for a value that is already formatted. */
export function createPreformattedInvalidIssue(location: IssueLocation, formattedValue: string, detail: string): Issue {
  return createIssue(location, 'FieldValueInvalid', `Invalid value: ${formattedValue}`, detail)
}

/** Has the message of `createInvalidIssue`, but a reason that prevents CEL rules from running. */
export function createTypeInvalidIssue(location: IssueLocation, value: JsonValue, detail: string): Issue {
  return { ...createInvalidIssue(location, value, detail), reason: 'FieldValueTypeInvalid' }
}

/** `Required value: detail` */
export function createRequiredIssue(location: IssueLocation, detail?: string): Issue {
  return createIssue(location, 'FieldValueRequired', 'Required value', detail)
}

/** `Forbidden: detail` */
export function createForbiddenIssue(location: IssueLocation, detail: string): Issue {
  return createIssue(location, 'FieldValueForbidden', 'Forbidden', detail)
}

/** `Duplicate value: VALUE` */
export function createDuplicateIssue(location: IssueLocation, value: JsonValue): Issue {
  return createIssue(location, 'FieldValueDuplicate', 'Duplicate value', formatValue(value))
}

/** `Unsupported value: VALUE: supported values: "a", "b"` */
export function createNotSupportedIssue(
  location: IssueLocation,
  value: JsonValue,
  supported: readonly JsonValue[],
): Issue {
  const names = supported.map((member) => quoteGoString(typeof member === 'string' ? member : formatGoJson(member)))
  const message = `Unsupported value: ${formatValue(value)}`
  return createIssue(location, 'FieldValueNotSupported', message, `supported values: ${names.join(', ')}`)
}

/** `Too long: may not be more than N bytes` */
export function createTooLongIssue(location: IssueLocation, max: number): Issue {
  const detail = max < 0 ? 'value is too long' : `may not be more than ${formatCount(max, 'byte')}`
  return createIssue(location, 'FieldValueTooLong', 'Too long', detail)
}

/** `Too many: N: must have at most M items` */
export function createTooManyIssue(location: IssueLocation, actual: number, max: number): Issue {
  const detail = max < 0 ? 'has too many items' : `must have at most ${formatCount(max, 'item')}`
  return createIssue(location, 'FieldValueTooMany', `Too many: ${actual}`, detail)
}

/** `Too short: must be at least N characters` */
export function createTooShortIssue(location: IssueLocation, min: number): Issue {
  return createIssue(location, 'FieldValueTooShort', 'Too short', `must be at least ${formatCount(min, 'character')}`)
}

/** `Too few: N: must have at least M items` */
export function createTooFewIssue(location: IssueLocation, actual: number, min: number): Issue {
  return createIssue(
    location,
    'FieldValueTooFew',
    `Too few: ${actual}`,
    `must have at least ${formatCount(min, 'item')}`,
  )
}

/** Returns the issue for a 400 response. That has no causes, so the reason is that of the whole `Status`. */
export function createBadRequestIssue(location: IssueLocation, message: string): Issue {
  return createIssue(location, 'BadRequest', message)
}

function formatCount(amount: number, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`
}
