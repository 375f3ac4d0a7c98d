// Formats the validation constraints of a schema, other than its type, as Markdown or in another markup.

import type { JsonValue } from '@crdkit/runtime'
import type { Rule } from '@crdkit/runtime/internal'
import { stringifyJson } from '@crdkit/runtime/internal'
import {
  isImmutabilityRule,
  isQuantityPattern,
  joinWrappedLines,
  type Schema,
  toExactBound,
  type ValueChecks,
} from '@crdkit/schema/internal/model'
import { resolvePlainScalar } from '@crdkit/schema/internal/read'
import { escapeMarkdown, renderCodeSpan } from '../markdown/index.ts'

/** Converts plain text to the output format. */
export interface Markup {
  renderText(raw: string): string
  renderCode(raw: string): string
  renderStrong(raw: string): string
}

const MARKDOWN: Markup = { renderText: escapeMarkdown, renderCode: renderCodeSpan, renderStrong: (raw) => `**${raw}**` }

const NUMERIC_KEYWORD_LABELS = [
  ['multipleOf', 'Multiple of'],
  ['minLength', 'Minimum length'],
  ['maxLength', 'Maximum length'],
  ['minItems', 'Minimum items'],
  ['maxItems', 'Maximum items'],
  ['minProperties', 'Minimum fields'],
  ['maxProperties', 'Maximum fields'],
] as const

const COMBINATOR_LABELS = [
  ['allOf', 'All of'],
  ['anyOf', 'At least one of'],
  ['oneOf', 'Exactly one of'],
] as const

/** Returns one line per constraint of `schema`, including those of its items or map values. */
export function renderConstraints(schema: Schema, markup: Markup = MARKDOWN): string[] {
  const { items, additionalProperties: values, checks, extensions } = schema
  const rules = extensions.rules ?? []
  return [
    ...(rules.some(isImmutabilityRule) ? [markup.renderStrong('Immutable')] : []),
    ...(schema.default === undefined ? [] : [`Default: ${renderValue(schema.default, markup)}`]),
    ...renderValueChecks(checks, markup),
    ...renderExtensionConstraints(schema, markup),
    ...rules.map((rule) => renderRule(rule, markup)),
    ...(schema.example === undefined ? [] : [`Example: ${renderValue(schema.example, markup)}`]),
    ...(items ? prefixLines('Each item', renderConstraints(items, markup)) : []),
    ...(typeof values === 'object' ? prefixLines('Each value', renderConstraints(values, markup)) : []),
  ]
}

/** Prefixes each of `lines` with `subject`, which is already rendered, and lowercases the line's first letter. */
export function prefixLines(subject: string, lines: readonly string[]): string[] {
  return lines.map((line) => `${subject}: ${line.replace(/^[A-Z]/, (letter) => letter.toLowerCase())}`)
}

function renderValueChecks(checks: ValueChecks, markup: Markup): string[] {
  const { minimum, maximum, format, pattern, not } = checks
  const lines: string[] = []
  if (checks.enum) lines.push(`Values: ${checks.enum.map((value) => renderValue(value, markup)).join(', ')}`)
  if (format) lines.push(`Format: ${markup.renderCode(format)}`)
  if (pattern)
    lines.push(
      isQuantityPattern(pattern.source)
        ? `Such as ${markup.renderCode('500m')} or ${markup.renderCode('1Gi')}`
        : `Pattern: ${markup.renderCode(pattern.source)}`,
    )
  if (minimum !== undefined)
    lines.push(`Minimum: ${toExactBound(minimum)}${checks.exclusiveMinimum ? ' (exclusive)' : ''}`)
  if (maximum !== undefined)
    lines.push(`Maximum: ${toExactBound(maximum)}${checks.exclusiveMaximum ? ' (exclusive)' : ''}`)
  for (const [keyword, label] of NUMERIC_KEYWORD_LABELS)
    if (checks[keyword] !== undefined) lines.push(`${label}: ${toExactBound(checks[keyword])}`)
  for (const [keyword, label] of COMBINATOR_LABELS) {
    const branches = checks[keyword]?.filter((branch) => !isIntOrStringBranch(branch)) ?? []
    if (branches.length > 0)
      lines.push(`${label}: ${branches.map((branch) => renderBranch(branch, markup)).join('; ')}`)
  }
  return not ? [...lines, `Not: ${renderBranch(not, markup)}`] : lines
}

/**
 * Returns true for a branch of the int-or-string idiom, the only branch that may have a type. The field's type already
 * shows it.
 */
function isIntOrStringBranch({ type, checks }: Schema): boolean {
  return type !== undefined || (checks.anyOf?.some((branch) => branch.type) ?? false)
}

function renderBranch(branch: Schema, markup: Markup): string {
  const parts = renderBranchConstraints(branch, markup)
  const isNested = parts.length > 1 || parts.some((part) => part.includes('; '))
  return isNested ? `(${parts.join(' and ')})` : (parts[0] ?? 'anything')
}

function renderBranchConstraints({ checks, properties, items }: Schema, markup: Markup): string[] {
  return [
    ...(checks.required ?? []).map((key) => `${markup.renderCode(key)} is set`),
    ...renderValueChecks(checks, markup).map((line) => line.replace(/^[A-Z]/, (letter) => letter.toLowerCase())),
    ...[...properties].flatMap(([key, property]) =>
      prefixLines(markup.renderCode(key), renderBranchConstraints(property, markup)),
    ),
    ...(items ? prefixLines('each item', renderBranchConstraints(items, markup)) : []),
  ]
}

function renderExtensionConstraints({ extensions }: Schema, markup: Markup): string[] {
  const { listType, listMapKeys, mapType, embeddedResource } = extensions
  return [
    ...(listType === 'set' ? ['Items are unique'] : []),
    ...(listMapKeys ? [`Items are unique by ${listMapKeys.map(markup.renderCode).join(', ')}`] : []),
    ...(mapType === 'atomic' ? ['Applied as a whole, not field by field'] : []),
    ...(embeddedResource ? ['A whole Kubernetes object'] : []),
  ]
}

function renderRule({ rule, message }: Rule, markup: Markup): string {
  return `Rule: ${markup.renderCode(joinWrappedLines(rule))}${message ? ` (${markup.renderText(joinWrappedLines(message))})` : ''}`
}

/** Renders `value` as JSON in a code span. A string is unquoted if YAML would parse that text as the same string. */
function renderValue(value: JsonValue, markup: Markup): string {
  const isPlain = typeof value === 'string' && /^[^\s"'[{](?:.*\S)?$/.test(value) && !resolvePlainScalar(value)
  return markup.renderCode(isPlain ? value : stringifyJson(value))
}
