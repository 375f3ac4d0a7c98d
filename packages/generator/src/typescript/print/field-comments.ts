// Prints the JSDoc of a field: its description, and the constraints that its TypeScript type cannot express.

import {
  isImmutabilityRule,
  isQuantityPattern,
  memoize,
  NO_KEYWORDS,
  type Schema,
  toExactBound,
} from '@crdkit/schema/internal/model'
import { formatDescriptionPrefix } from '../types/descriptions.ts'
import type { Description, Field } from '../types/model.ts'
import {
  escapeJsDocLine,
  escapeJsDocText,
  printCodeSpan,
  printComment,
  printJsDocJson,
  printVersionTags,
} from './jsdoc.ts'

const NUMERIC_KEYWORD_LABELS = [
  { keyword: 'multipleOf', label: 'Multiple of' },
  { keyword: 'minLength', label: 'Minimum length' },
  { keyword: 'maxLength', label: 'Maximum length' },
  { keyword: 'minItems', label: 'Minimum items' },
  { keyword: 'maxItems', label: 'Maximum items' },
  { keyword: 'minProperties', label: 'Minimum entries' },
  { keyword: 'maxProperties', label: 'Maximum entries' },
] as const

/** Go's convention, and the variations on it that CRDs use. */
const DEPRECATED = /D(?<=(?:^|\n|\. {1,2})D)(?:eprecated|EPRECATED)(?:[:.,]|$| -)/

/** Prints the JSDoc of a field, indented for an interface. */
export function printFieldComment({ type, schema, descriptions }: Field): string {
  if (!schema) return printComment(descriptions.map(printDescription), '  ')
  const isMetadata = type.form === 'runtime' && type.name === 'ObjectMeta'
  const [first] = descriptions
  const hasOwnDescription = first
    ? first.appliesTo.length === 0 && first.text === schema.description
    : !schema.description
  if (hasOwnDescription && !isMetadata) return printSchemaComment(schema)
  // The shared `ObjectMeta` type cannot document this schema's constraints on `name` and `generateName`.
  const metadataConstraints = isMetadata
    ? [...schema.properties].flatMap(([name, field]) => printConstraints(field, printCodeSpan(name)))
    : []
  return printCommentWithConstraints(schema, descriptions, metadataConstraints)
}

/** Memoized, because most comments depend only on the schema, and one schema occurs in many types and versions. */
const printSchemaComment = memoize((schema: Schema): string => {
  return printCommentWithConstraints(
    schema,
    schema.description ? [{ text: schema.description, appliesTo: [] }] : [],
    [],
  )
})

function printCommentWithConstraints(
  schema: Schema,
  descriptions: readonly Description[],
  extraConstraints: readonly string[],
): string {
  const tags = schema.default === undefined ? [] : [`@default ${printJsDocJson(schema.default)}`]
  tags.push(...printVersionTags(schema.versions))
  if (isDeprecated(descriptions[0])) tags.push('@deprecated')
  const lines = printConstraints(schema).concat(extraConstraints)
  return printComment([...descriptions.map(printDescription), lines.join('\n'), tags.join('\n')], '  ')
}

/** Returns the constraints of `schema` and of its elements as escaped JSDoc lines, each prefixed with `subject`. */
export function printConstraints(schema: Schema, subject = ''): string[] {
  const { items, additionalProperties: values, checks, extensions } = schema
  const lines = checks === NO_KEYWORDS && extensions === NO_KEYWORDS ? [] : printOwnConstraints(schema, subject)
  const element = items ?? values
  if (typeof element !== 'object') return lines
  return lines.concat(printConstraints(element, `Each ${subject && 'inner '}${items ? 'item' : 'value'}`))
}

function printOwnConstraints(schema: Schema, subject: string): string[] {
  const { rules = [] } = schema.extensions
  const prefix = subject && `${subject}: `
  const sentences = formatValueChecks(schema)
  const lines = rules.some(isImmutabilityRule) ? [escapeJsDocLine(`${subject || 'This field'} is immutable.`)] : []
  if (sentences.length > 0) lines.push(escapeJsDocLine(prefix + sentences.join(' ')))
  for (const rule of rules) {
    if (isImmutabilityRule(rule)) continue
    // A message may state either the requirement or the violation, so it is quoted as the server's error.
    const message = rule.message?.trim()
    const text = message
      ? `May be rejected with: ${message}`
      : `Rule: ${printCodeSpan(rule.rule.trim().replace(/\s+/g, ' '))}`
    lines.push(escapeJsDocText(`- ${prefix}${text}`))
  }
  return lines
}

function printDescription(description: Description): string {
  return escapeJsDocText(formatDescriptionPrefix(description, printCodeSpan) + description.text)
}

function isDeprecated(description: Description | undefined): boolean {
  return description?.appliesTo.length === 0 && DEPRECATED.test(description.text)
}

function formatValueChecks({ type, checks, extensions }: Schema): string[] {
  const { minimum, maximum, format, pattern } = checks
  const sentences: string[] = []
  if (minimum !== undefined)
    sentences.push(`Minimum: ${toExactBound(minimum)}${checks.exclusiveMinimum ? ' (exclusive)' : ''}.`)
  if (maximum !== undefined)
    sentences.push(`Maximum: ${toExactBound(maximum)}${checks.exclusiveMaximum ? ' (exclusive)' : ''}.`)
  for (const { keyword, label } of NUMERIC_KEYWORD_LABELS)
    if (checks[keyword] !== undefined) sentences.push(`${label}: ${toExactBound(checks[keyword])}.`)
  if (format && type === 'string') sentences.push(`Format: ${printCodeSpan(format)}.`)
  if (pattern && !isQuantityPattern(pattern.source)) sentences.push(`Pattern: ${printCodeSpan(pattern.source)}.`)
  else if (pattern && !extensions.intOrString) sentences.push('A quantity, such as `500m` or `1Gi`.')
  if (extensions.listType === 'set') sentences.push('Items are unique.')
  if (extensions.listMapKeys)
    sentences.push(`Items are unique by ${extensions.listMapKeys.map(printCodeSpan).join(', ')}.`)
  if (checks.oneOf) sentences.push(...formatFieldChoice('exactly one', checks.oneOf))
  if (checks.anyOf) sentences.push(...formatFieldChoice('at least one', checks.anyOf))
  return sentences
}

/** Describes a `oneOf` or `anyOf`, if each of its `branches` only requires one field. */
function formatFieldChoice(quantifier: string, branches: readonly Schema[]): string[] {
  const fields = branches.map(getOnlyRequiredField).filter((field) => field !== undefined)
  const isChoice = fields.length > 1 && fields.length === branches.length
  return isChoice ? [`Set ${quantifier} of ${fields.map(printCodeSpan).join(', ')}.`] : []
}

function getOnlyRequiredField({ checks, properties }: Schema): string | undefined {
  const keywords = Object.values(checks).filter((value) => value !== undefined)
  return keywords.length === 1 && properties.size === 0 && checks.required?.length === 1
    ? checks.required[0]
    : undefined
}
