// Converts keyword violations to the server's status causes.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/validation/validation.go.

import { formatGoFloat } from '../go/float.ts'
import { isInt64, isNumber } from '../go/json.ts'
import { quoteGoString } from '../go/text.ts'
import {
  createInvalidIssue,
  createNotSupportedIssue,
  createPreformattedInvalidIssue,
  createRequiredIssue,
  createTooFewIssue,
  createTooLongIssue,
  createTooManyIssue,
  createTooShortIssue,
  createTypeInvalidIssue,
  formatValue,
  MAX_ISSUES_PER_PASS,
} from '../issues/builders.ts'
import { attachExplanation } from '../issues/explain.ts'
import { type FieldPath, formatPath } from '../issues/field-path.ts'
import { getOwn } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { Issue, Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import { getNumberFormat } from './number-ranges.ts'
import { type Arithmetic, getEffectiveBound } from './scalars.ts'
import type { Violation } from './violation.ts'

/**
 * Returns the deduplicated issues for `violations` under the node `root`, whose path in the object is `base`.
 * Server quirk: `base` is part of an issue's field, but not of the name inside its message.
 */
export function createViolationIssues(violations: readonly Violation[], root: SchemaNode, base: Path): Issue[] {
  const issues = new Map<string, Issue>()
  for (const violation of violations.slice(0, MAX_ISSUES_PER_PASS)) {
    const issue = createViolationIssue(violation, formatValueName(violation.path, root), base)
    const text = `${issue.field} ${issue.message}`
    const explanation = { check: violation.keyword, node: violation.node, branchOf: violation.branch?.combinator }
    if (!issues.has(text)) issues.set(text, attachExplanation(issue, explanation))
  }
  return [...issues.values()]
}

/** Returns the name of the value at `path`, as it appears inside a message. */
function formatValueName(path: Path, root: SchemaNode): string {
  return path.reduce<string>((name, segment, index) => {
    if (typeof segment === 'number') return `${name}[${segment}]`
    // Server quirk: a map's key follows a dot even where nothing precedes it.
    const isRootMapKey = index === 0 && root.additionalProperties && !getOwn(root.properties, segment)
    return name || isRootMapKey ? `${name}.${segment}` : segment
  }, '')
}

function createFieldPath(name: string, base: Path, path: Path): FieldPath {
  // Server quirk: one leading dot is lost, even if it is part of a key.
  const relative = name.replace(/^\./, '')
  return { field: formatPath(relative ? [...base, relative] : base), path: [...base, ...path] }
}

function createViolationIssue(violation: Violation, name: string, base: Path): Issue {
  const { keyword, node, value, path, detail } = violation
  const fieldPath = createFieldPath(name, base, path)
  const limit = node[keyword] as number
  const createShouldIssue = (displayed: JsonValue, requirement: string): Issue =>
    createInvalidIssue(fieldPath, displayed, `${name} in body should ${requirement}`)
  const createNumberIssue = (requirement: string): Issue => {
    const displayed = detail === 'float' ? formatGoFloat(Number(value)) : formatValue(value)
    return createPreformattedInvalidIssue(fieldPath, displayed, `${name} in body should ${requirement}`)
  }
  const createTypeIssue = (type: unknown, displayed: string): Issue =>
    createTypeInvalidIssue(fieldPath, displayed, `${name} in body must be of type ${type}: ${quoteGoString(displayed)}`)
  // Server quirk: the summary of a combinator has no field of its own.
  const createCombinatorIssue = (requirement: string): Issue =>
    createInvalidIssue(createFieldPath('', base, path), '', `${quoteGoString(name)} must ${requirement}`)

  switch (keyword) {
    case 'type':
      // Server quirk: a known format replaces the type, and is compared with Go's type name for a number.
      if (detail) return createTypeIssue(detail, !isNumber(value) ? '' : isInt64(value) ? 'int64' : 'float64')
      return createTypeIssue(node.intOrString ? 'integer,string' : node.type, getTypeName(value))
    case 'format': {
      if (typeof value === 'string') return createTypeIssue(node.format, value)
      const format = getNumberFormat(node) ? `with format ${node.format}` : '(default format)'
      return createInvalidIssue(
        createFieldPath('', base, path),
        '',
        `${detail} value must be of type ${node.type} ${format} in ${name}`,
      )
    }
    case 'enum':
      return createNotSupportedIssue(fieldPath, value, node.enum ?? [])
    case 'required':
      return createRequiredIssue(createFieldPath(`${name}.${detail}`, base, [...path, `${detail}`]))
    case 'additionalProperties': {
      const key = `${detail}`
      return createInvalidIssue(
        createFieldPath(name, base, [...path, key]),
        key,
        `${name}.${key} in body is a forbidden property`,
      )
    }
    case 'pattern':
      return createShouldIssue(value, `match '${node.pattern?.source}'`)
    case 'minLength':
      if (serverHas('lowerBoundReasons')) return createTooShortIssue(fieldPath, limit)
      return createShouldIssue(value, `be at least ${limit} chars long`)
    case 'maxLength':
      return createTooLongIssue(fieldPath, limit)
    case 'minimum':
    case 'maximum': {
      const isExclusive = keyword === 'minimum' ? node.exclusiveMinimum : node.exclusiveMaximum
      const relation = `${keyword === 'minimum' ? 'greater' : 'less'} than${isExclusive ? '' : ' or equal to'}`
      return createNumberIssue(`be ${relation} ${formatBound(limit, detail as Arithmetic)}`)
    }
    case 'multipleOf': {
      const factor = getEffectiveBound(limit, detail as Arithmetic)
      const displayed = formatBound(limit, detail as Arithmetic)
      if (factor > 0) return createNumberIssue(`be a multiple of ${displayed}`)
      return createPreformattedInvalidIssue(
        fieldPath,
        displayed,
        `factor MultipleOf declared for ${name} must be positive: ${displayed}`,
      )
    }
    case 'minItems':
    case 'minProperties':
      if (serverHas('lowerBoundReasons')) return createTooFewIssue(fieldPath, getSize(value), limit)
      return createShouldIssue(
        getSize(value),
        `have at least ${limit} ${keyword === 'minItems' ? 'items' : 'properties'}`,
      )
    case 'maxItems':
    case 'maxProperties':
      return createTooManyIssue(fieldPath, getSize(value), limit)
    case 'anyOf':
      return createCombinatorIssue('validate at least one schema (anyOf)')
    case 'oneOf': {
      const found = detail ? `${detail} valid alternatives` : 'none valid'
      return createCombinatorIssue(`validate one and only one schema (oneOf). Found ${found}`)
    }
    case 'allOf':
      return createCombinatorIssue(`validate all the schemas (allOf)${detail ? '' : '. None validated'}`)
    case 'not':
      return createCombinatorIssue('not validate the schema (not)')
  }
}

function getTypeName(value: JsonValue): string {
  if (value === null) return 'null'
  if (Array.isArray(value)) return 'array'
  return isInt64(value) ? 'integer' : typeof value
}

function getSize(container: JsonValue): number {
  return Object.keys(container as object).length
}

function formatBound(bound: number, arithmetic: Arithmetic): string {
  return arithmetic === 'integer' ? String(BigInt(getEffectiveBound(bound, arithmetic))) : formatGoFloat(bound)
}
