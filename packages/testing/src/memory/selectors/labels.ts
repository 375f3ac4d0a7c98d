// Label selectors, with the grammar and the messages of apimachinery's pkg/labels.

import { createBadRequestError, type StatusError } from '@crdkit/apiserver/internal'
import { getOwn, quoteGoString, validateLabelValue, validateQualifiedName } from '@crdkit/runtime/internal'

type Labels = { readonly [key: string]: string } | undefined

/** Returns true if a label's `value` (`undefined` if absent) satisfies a requirement with `values`. */
type LabelOperator = (value: string | undefined, values: string[]) => boolean

const isInValues: LabelOperator = (value, values) => value !== undefined && values.includes(value)
const isNotInValues: LabelOperator = (value, values) => !isInValues(value, values)
const parseInteger = (text = ''): number => (/^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN)

const OPERATORS = new Map<string, LabelOperator>([
  ['=', isInValues],
  ['==', isInValues],
  ['in', isInValues],
  ['!=', isNotInValues],
  ['notin', isNotInValues],
  ['>', (value, [bound]) => parseInteger(value) > parseInteger(bound)],
  ['<', (value, [bound]) => parseInteger(value) < parseInteger(bound)],
])

const TOKENS = /==|!=|[=!(),<>]|[^=!(),<> \t\r\n]+/g
const isIdentifier = (token: string | undefined): token is string => /^[^=!(),<>]/.test(token ?? '')

/** @throws {StatusError} if the selector is malformed. */
export function parseLabelSelector(selector: string): (labels: Labels) => boolean {
  const tokens: string[] = selector.match(TOKENS) ?? []
  const requirements: ((labels: Labels) => boolean)[] = []
  while (tokens.length > 0) {
    if (!isIdentifier(tokens[0]) && tokens[0] !== '!') {
      throw createBadRequestError(`found '${tokens[0]}', expected: !, identifier, or 'end of string'`)
    }
    requirements.push(parseRequirement(tokens))
    const next = tokens.shift()
    if (next === undefined) break
    if (next !== ',') throw createBadRequestError(`found '${next}', expected: ',' or 'end of string'`)
    if (!isIdentifier(tokens[0]) && tokens[0] !== '!') {
      throw createBadRequestError(`found '${tokens[0] ?? ''}', expected: identifier after ','`)
    }
  }
  return (labels) => requirements.every((matchesRequirement) => matchesRequirement(labels))
}

function parseRequirement(tokens: string[]): (labels: Labels) => boolean {
  const isNegated = tokens[0] === '!' && tokens.shift() !== undefined
  const key = tokens.shift()
  if (!isIdentifier(key)) throw createRequirementError(`found '${key ?? ''}', expected: identifier`)
  assertNoErrors('<nil>', key, validateQualifiedName(key))
  if (isNegated || tokens.length === 0 || tokens[0] === ',') {
    return (labels) => (getOwn(labels, key) === undefined) === isNegated
  }

  const operator = tokens.shift() as string
  const matchesValue = OPERATORS.get(operator)
  if (!matchesValue) throw createRequirementError(`found '${operator}', expected: in, notin, =, ==, !=, gt, lt`)
  const values = operator.endsWith('in') ? parseValueSet(tokens) : [parseValue(tokens)]
  for (const [index, value] of values.entries()) {
    if ('<>'.includes(operator) && Number.isNaN(parseInteger(value))) {
      assertNoErrors('values[0]', value, ["for 'Gt', 'Lt' operators, the value must be an integer"])
    }
    assertNoErrors(`values[${index}][${key}]`, value, validateLabelValue(value))
  }
  return (labels) => matchesValue(getOwn(labels, key), values)
}

/** Consumes one value from `tokens`. It may be empty. */
function parseValue(tokens: string[]): string {
  if (tokens.length === 0 || tokens[0] === ',') return ''
  if (!isIdentifier(tokens[0])) throw createRequirementError(`found '${tokens[0]}', expected: identifier`)
  return tokens.shift() as string
}

function parseValueSet(tokens: string[]): string[] {
  if (tokens[0] !== '(') throw createRequirementError(`found '${tokens[0] ?? ''}' expected: '('`)
  const values: string[] = []
  while (tokens.shift() !== ')') {
    values.push(isIdentifier(tokens[0]) ? (tokens.shift() as string) : '')
    const next: string = tokens[0] ?? ''
    if (next !== ',' && next !== ')') throw createRequirementError(`found '${next}', expected: ',' or ')'`)
  }
  return values.sort()
}

function assertNoErrors(field: string, value: string, errors: string[]): void {
  if (errors.length > 0)
    throw createRequirementError(`${field}: Invalid value: ${quoteGoString(value)}: ${errors.join('; ')}`)
}

function createRequirementError(detail: string): StatusError {
  return createBadRequestError(`unable to parse requirement: ${detail}`)
}
