// Formats the server's issues as readable findings. A server message that is already clear is kept.

import type { Issue, JsonValue } from '@crdkit/runtime'
import {
  checkValue,
  formatPath,
  getExplanation,
  getOwn,
  getValueAtPath,
  isNumber,
  OBJECT_META,
  type Path,
  type SchemaNode,
  stringifyJson,
} from '@crdkit/runtime/internal'
import { isQuantityPattern } from '@crdkit/schema/internal/model'
import { containsSecret, type SourceDocument } from '@crdkit/schema/internal/read'
import { getIssueCheck, type IssueGroup, isKeyIssue } from '../manifests/issue-groups.ts'
import type { Replacement, ValidationFinding } from '../report/report.ts'
import { findClosestMatch, formatSuggestion, formatTruncatedList } from '../text/format.ts'
import { escapeUnprintable } from '../text/safe-text.ts'
import { getApplyHint } from './apply/hints.ts'
import { isPlaceholder } from './unrendered/placeholders.ts'

interface IssueDescription {
  readonly message: string
  readonly hint?: string | undefined
  readonly replacement?: Replacement | undefined
}

const MAX_VALUE_LENGTH = 80
const MAX_MESSAGE_LENGTH = 600
const MAX_ENUM_VALUES = 20
const MAX_DETAILS = 5

const UNRENDERED_HINT = 'If this value is filled in or decrypted later, pass --unrendered.'

const TYPE_NAMES = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'true or false',
}

/** Server-side apply checks types before the schema does, and prints the value in Go's syntax. */
const APPLY_TYPE_ERROR = /expected (map|list|string|numeric|boolean)\b.*, got /
const APPLY_TYPES = { map: 'object', list: 'array', string: 'string', numeric: 'number', boolean: 'boolean' } as const

/** Text to remove from the server's messages, by check: the value or type that a rule shows, and a name's regex. */
const REDUNDANT_TEXT_PATTERNS: Record<string, RegExp> = {
  rule: /^Invalid value: (?:(?:"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*|true|false): )?/,
  metadata: /, regex used for validation is '[^']*'/,
  builtIn: /, regex used for validation is '[^']*'/,
}

/** Returns the finding for `issueGroup`, with its message, its hints and its location in `document`. */
export function createIssueFinding(issueGroup: IssueGroup, document: SourceDocument): ValidationFinding {
  const { issue, details, suggestedPath } = issueGroup
  const { message, hint, replacement = getKeyReplacement(issueGroup, document) } = describeIssue(issue, document.value)
  const detailMessages = new Set(
    details.slice(0, MAX_DETAILS).map((detail) => describeIssue(detail, document.value).message),
  )
  detailMessages.delete(message)
  const prefix =
    getIssueCheck(issue) === 'anyOf' || getIssueCheck(issue) === 'oneOf' ? 'In the nearest alternative: ' : 'Also: '
  const notes = hint === undefined ? [...detailMessages].map((text) => prefix + text) : [hint]
  if (suggestedPath) notes.push(`Did you mean ${JSON.stringify(suggestedPath.join('.'))}?`)
  // A block's value starts on the line after its key, and a missing field has only its parent's key.
  const value = getValueAtPath(document.value, issue.path)
  const extraHint = isPlaceholder(value) && !isKeyIssue(issue) ? UNRENDERED_HINT : getApplyHint(issue, document.value)
  if (extraHint) notes.push(extraHint)
  const isScalar = value !== undefined && typeof value !== 'object'
  const location = document.locate(issue.path, isScalar && !isKeyIssue(issue) ? 'value' : 'key')
  return {
    severity: 'error',
    reason: issue.reason,
    message,
    location,
    hint: notes.join('\n') || undefined,
    issue,
    replacement,
  }
}

/** Returns the correction of a misspelt or under-indented key, unless the object has the suggested field too. */
function getKeyReplacement(
  { issue, suggestedPath = [] }: IssueGroup,
  document: SourceDocument,
): Replacement | undefined {
  const [to, parentKey] = suggestedPath.toReversed()
  if (to === undefined) return undefined
  const isPresent = getValueAtPath(document.value, [...issue.path.slice(0, -1), ...suggestedPath]) !== undefined
  return isPresent ? undefined : { from: String(issue.path.at(-1)), to, parentKey }
}

const secretCache = new WeakMap<object, boolean>()

/** Memoizes `containsSecret`, which walks the whole object and would otherwise run once for each finding. */
function hasSecret(object: unknown): boolean {
  return secretCache.getOrInsertComputed(Object(object), () => containsSecret(object))
}

function describeIssue(issue: Issue, object: unknown): IssueDescription {
  const { check, node } = getExplanation(issue) ?? {}
  const field = formatFieldName(issue.path)
  const value = getValueAtPath(object, issue.path)
  if (check === 'unknownField') return { message: `unknown field "${field}"`, hint: getVersionHint(node, issue.path) }
  if (check === 'required') return { message: `${field} is required` }
  if (check === 'additionalProperties') return { message: `${field} is not allowed` }
  if (check === 'request' && value !== undefined)
    return describeMetadataTypeError(issue, value) ?? formatServerMessage(issue)
  const appliedType = issue.reason === 'InternalError' ? APPLY_TYPE_ERROR.exec(issue.message)?.[1] : undefined
  if (appliedType && value !== undefined && !hasSecret(object))
    return describeTypeError(field, value, { type: APPLY_TYPES[appliedType as keyof typeof APPLY_TYPES] })
  if (!node || value === undefined) return formatServerMessage(issue)

  if (node.format === 'quantity') return { message: describeInvalidQuantity(field, value).message }
  if (check === 'type' && hasSecret(object))
    return { ...describeTypeError(field, value, node), message: `${field} has the wrong type` }
  if (node.format === 'byte' && check === 'format' && hasSecret(object)) {
    return { message: `${field} is not base64`, hint: 'Encode it, or put the plain text in stringData.' }
  }
  const isQuantity = node.pattern !== undefined && isQuantityPattern(node.pattern.source)
  if (isQuantity && (check === 'pattern' || check === 'type')) return describeInvalidQuantity(field, value)
  switch (check) {
    case 'type':
      return describeTypeError(field, value, node)
    case 'enum':
      return describeEnumError(field, value, node)
    case 'pattern':
      return { message: `${field}: ${formatValue(value)} does not match the pattern ${node.pattern?.source}` }
    case 'format':
      return describeFormatError(field, value, node, issue)
    case 'anyOf':
    case 'oneOf':
      return describeFieldAlternatives(field, value, check, node) ?? describeCombinatorError(field, issue)
    case 'not':
      return { message: `${field} has a form that the schema rules out (not)`, hint: getForbiddenFieldsHint(node) }
    default:
      return formatServerMessage(issue)
  }
}

/** Returns the Kubernetes versions that have the last field of `path`, if `parent` is a built-in type that knows it. */
function getVersionHint(parent: SchemaNode | undefined, path: Path): string | undefined {
  const { since, until } = getOwn(parent?.history, String(path.at(-1))) ?? {}
  if (!since && !until) return undefined
  const range = since === until ? ` ${since} only` : `${since ? ` from ${since}` : ''}${until ? ` up to ${until}` : ''}`
  return `This field is in Kubernetes${range}. Specify the version of your cluster with --kubernetes-version.`
}

/**
 * Returns the server's message for `issue`, without the repeated field name or the text in `REDUNDANT_TEXT_PATTERNS`.
 */
function formatServerMessage(issue: Issue): IssueDescription {
  const { field, path, message } = issue
  const redundantText = REDUNDANT_TEXT_PATTERNS[getIssueCheck(issue) ?? ''] ?? `${field} in body `
  const text = truncateMiddle(message.replace(redundantText, ''), MAX_MESSAGE_LENGTH)
  return { message: path.length === 0 ? text : `${formatFieldName(path)}: ${text}` }
}

/** Describes a type error in `metadata`, such as the label `port: 80`, for which the server returns a Go error. */
function describeMetadataTypeError({ path }: Issue, value: unknown): IssueDescription | undefined {
  const start = path.lastIndexOf('metadata')
  const node = start < 0 ? undefined : path.slice(start + 1).reduce(getMetadataChildSchema, OBJECT_META)
  return node && checkValue(node, value as JsonValue).length > 0
    ? describeTypeError(formatFieldName(path), value, node)
    : undefined
}

function getMetadataChildSchema(node: SchemaNode | undefined, segment: string | number): SchemaNode | undefined {
  const child = getOwn(node?.properties, String(segment)) ?? node?.items ?? node?.additionalProperties
  return typeof child === 'object' ? child : undefined
}

function describeFormatError(field: string, value: unknown, { format }: SchemaNode, issue: Issue): IssueDescription {
  if (typeof value === 'string') return { message: `${field}: ${formatValue(value)} is not a valid ${format}` }
  const numberFormat = format === 'int32' || format === 'float' ? format : 'int64'
  const keyword = /: (Minimum|Maximum|MultipleOf) /.exec(issue.message)?.[1]?.replace('M', 'm')
  if (!keyword) return { message: `${field}: ${formatValue(value)} is not a valid ${numberFormat}` }
  return {
    message: `${field}: the schema's ${keyword} is not a valid ${numberFormat}, so the server rejects every number`,
    hint: `Correct ${keyword} or format in the CRD. Servers before 1.36 do not check this.`,
  }
}

function describeInvalidQuantity(field: string, value: unknown): IssueDescription {
  return {
    message: `${field}: ${formatValue(value)} is not a quantity, such as 500m or 1Gi`,
    hint: typeof value === 'number' ? `A number that is not whole needs quotes: "${value}".` : undefined,
  }
}

function describeTypeError(field: string, value: unknown, node: SchemaNode): IssueDescription {
  const expectedType = node.intOrString ? 'an integer or a string' : TYPE_NAMES[node.type ?? 'string']
  return { message: `${field} must be ${expectedType}, not ${formatValue(value)}`, hint: getQuotingHint(value, node) }
}

function getQuotingHint(value: unknown, { type, intOrString }: SchemaNode): string | undefined {
  if (value === null) return 'Give it a value, or remove it.'
  if (type === 'string' || intOrString) {
    if (typeof value === 'boolean') return 'Put it in quotes: YAML reads y, n, yes, no, on and off as booleans too.'
    return isNumber(value) ? 'Put it in quotes.' : undefined
  }
  const unquoted = { integer: /^-?\d+$/, number: /^-?\d+(\.\d+)?$/, boolean: /^(true|false)$/ }[type as string]
  return typeof value === 'string' && unquoted?.test(value) ? 'Remove the quotes.' : undefined
}

function describeEnumError(field: string, value: unknown, node: SchemaNode): IssueDescription {
  const members = node.enum ?? []
  const names = members.filter((member) => typeof member === 'string')
  const similarName = typeof value === 'string' ? findClosestMatch(value, names) : undefined
  return {
    message: `${field}: ${formatValue(value)} is not one of ${formatTruncatedList(members.map(formatJsonValue), MAX_ENUM_VALUES)}`,
    hint: typeof value === 'string' ? formatSuggestion(value, names) : undefined,
    replacement: similarName === undefined ? undefined : { from: value as string, to: similarName },
  }
}

/** Describes a failed `anyOf` or `oneOf` if its branches only require fields, as most do. */
function describeFieldAlternatives(
  field: string,
  value: unknown,
  check: 'anyOf' | 'oneOf',
  node: SchemaNode,
): IssueDescription | undefined {
  const branches = node[check] ?? []
  const alternatives = branches.map(formatRequiredFields)
  if (alternatives.includes(undefined)) return undefined
  const names = new Set(branches.flatMap(({ required = [] }) => required))
  const present = [...names].filter((name) => isPresent(getValueAtPath(value, [name]), getOwn(node.properties, name)))
  return {
    message: `${field} must have ${check === 'oneOf' ? 'exactly' : 'at least'} one of: ${alternatives.join(', ')}`,
    hint: `It has ${present.join(' and ') || 'none'}.`,
  }
}

/** Returns true if a field with `rawValue` satisfies `required`, which runs after null pruning and defaulting. */
function isPresent(rawValue: unknown, node: SchemaNode | undefined): boolean {
  return node?.default !== undefined || (rawValue === null ? node?.nullable === true : rawValue !== undefined)
}

/** The server's summary of a combinator starts with an empty value and the quoted field. */
function describeCombinatorError(field: string, { message }: Issue): IssueDescription {
  return { message: `${field} ${message.slice(message.lastIndexOf('must validate'))}` }
}

function getForbiddenFieldsHint({ not }: SchemaNode): string | undefined {
  const fields = not && formatRequiredFields(not)
  return fields && `It must not have ${fields}.`
}

/** Returns the required fields of `branch` as `a and b`, if `required` is its only keyword. */
function formatRequiredFields(branch: SchemaNode): string | undefined {
  return Object.keys(branch).length === 1 ? branch.required?.join(' and ') : undefined
}

/** Formats `path` for a message, with control characters such as line breaks escaped. */
function formatFieldName(path: Path): string {
  return path.length === 0 ? 'the object' : truncateMiddle(escapeUnprintable(formatPath(path)), MAX_MESSAGE_LENGTH)
}

function formatValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return formatJsonValue(value)
  return Array.isArray(value) ? 'a list' : 'an object'
}

function formatJsonValue(value: unknown): string {
  return truncateMiddle(stringifyJson(value), MAX_VALUE_LENGTH)
}

/** Truncates `text` to `length` in the middle, where a message has the value. The cause is at its end. */
function truncateMiddle(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length / 2)}…${text.slice(-length / 2)}` : text
}
