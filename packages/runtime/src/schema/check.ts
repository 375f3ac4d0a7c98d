// Validates a pruned and defaulted value against the OpenAPI keywords of its schema.
// The server quirks here are those of kube-openapi's pkg/validation/validate/schema.go, type.go and schema_props.go.

import { isInt64 } from '../go/json.ts'
import type { Combinator, Keyword } from '../issues/explain.ts'
import { getOwn } from '../json/values.ts'
import type { Formats } from '../model/descriptor.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { Path } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { ARRAY, FLOAT, getTypeBit, INTEGER, OBJECT, STRING } from './json-types.ts'
import { isInFormatRange } from './number-ranges.ts'
import type { Combinators, SchemaPlan } from './plan.ts'
import {
  type Arithmetic,
  exceedsBound,
  findFailedStringKeyword,
  isEnumMember,
  isMultiple,
  isNearlyInteger,
} from './scalars.ts'
import type { Branch, Violation } from './violation.ts'

/** The string formats that a validation knows. */
export interface FormatOptions {
  readonly formats: Formats | undefined
  /** Applies a string format to a node of any type. Otherwise that depends on the Kubernetes version. */
  readonly keepsAllFormats?: boolean
}

/** The state of one validation of a value and its descendants. */
export interface SchemaCheckState {
  readonly options: FormatOptions
  readonly path: Path
  /** Undefined if only `failed` is needed. */
  readonly violations: Violation[] | undefined
  /** Whether fields, items and `required` are checked too. */
  readonly isDeep: boolean
  branch: Branch | undefined
  failed: boolean
  /**
   * Server quirk: of the failing branches, the one with the highest score is reported. The score counts the checks that
   * the server's validator runs, whether they pass or not.
   */
  score: number
}

const SCORE = { value: 4, stringOrObject: 1, numberOrList: 2, type: 1, matchingType: 1, format: 1 }

/** Returns every keyword violation of `value` and its descendants, in the server's order. */
export function findViolations(plan: SchemaPlan, value: JsonValue, options: FormatOptions): Violation[] {
  const violations: Violation[] = []
  checkNode({ ...createPassFailState(options, true), violations }, plan, value)
  return violations
}

/** Returns a state that records only whether validation failed, and collects no violations. */
export function createPassFailState(options: FormatOptions, isDeep: boolean): SchemaCheckState {
  return { options, path: [], violations: undefined, isDeep, branch: undefined, failed: false, score: 0 }
}

function reportViolation(
  state: SchemaCheckState,
  keyword: Keyword,
  plan: SchemaPlan,
  value: JsonValue,
  detail?: string | number,
): void {
  state.failed = true
  state.violations?.push({ keyword, node: plan.node, value, path: [...state.path], detail, branch: state.branch })
}

/** Validates `value` against `plan`, and records the result in `state`. */
export function checkNode(state: SchemaCheckState, plan: SchemaPlan, value: JsonValue): void {
  if (value === null) {
    checkNull(state, plan)
    return
  }
  const type = getTypeBit(value)
  const format = plan.format === undefined ? undefined : findStringFormat(state.options, plan)
  state.score += SCORE.value
  if (plan.types !== 0 || format) checkType(state, plan, value, type, format !== undefined)
  if (plan.combinators) checkCombinators(state, plan, value, plan.combinators)
  // Server quirk: a wrong type does not stop validation; the keywords for the value's own type still apply.
  if (type === STRING) checkString(state, plan, value as string, format)
  else if (type === ARRAY) checkList(state, plan, value as JsonValue[])
  else if (type === INTEGER || type === FLOAT) checkNumber(state, plan, value as number | bigint)
  if (plan.enum && !isEnumMember(value, plan.enum)) reportViolation(state, 'enum', plan, value)
  if (type === OBJECT) checkObject(state, plan, value as JsonObject)
}

/** Returns the validator of the string format of `plan`, unless the server ignores that format. */
function findStringFormat({ formats, keepsAllFormats }: FormatOptions, plan: SchemaPlan): Formats[string] | undefined {
  const allowsStrings = plan.types === 0 || (plan.types & STRING) !== 0
  return allowsStrings || keepsAllFormats || !serverHas('formatsByType')
    ? getOwn(formats, plan.format as string)
    : undefined
}

/** Server quirk: null skips every keyword except `type` and `enum`, including combinators. */
function checkNull(state: SchemaCheckState, plan: SchemaPlan): void {
  if (plan.types !== 0 && !plan.nullable) reportViolation(state, 'type', plan, null)
  else state.score += SCORE.matchingType
  if (plan.enum) reportViolation(state, 'enum', plan, null)
}

function checkType(
  state: SchemaCheckState,
  plan: SchemaPlan,
  value: JsonValue,
  type: number,
  hasFormat: boolean,
): void {
  const isStringOrList = type === STRING || type === ARRAY
  const isMatch =
    (plan.types & type) !== 0 ||
    (type === FLOAT && (plan.types & INTEGER) !== 0 && isNearlyInteger(value as number)) ||
    // Server quirk: with a known format, any string or list passes for a type that is not numeric.
    (hasFormat && isStringOrList && (plan.types & INTEGER) === 0)
  state.score += SCORE.type
  if (isMatch) state.score += SCORE.matchingType
  else {
    const namesFormat = hasFormat || (plan.numberFormat !== undefined && serverHas('formatsByType'))
    reportViolation(state, 'type', plan, value, namesFormat && !isStringOrList ? plan.node.format : undefined)
  }
}

function checkString(
  state: SchemaCheckState,
  plan: SchemaPlan,
  text: string,
  format: Formats[string] | undefined,
): void {
  state.score += SCORE.stringOrObject
  const keyword = plan.bounds && findFailedStringKeyword(plan.bounds, text)
  if (keyword) reportViolation(state, keyword, plan, text)
  if (!format) return
  state.score += SCORE.format
  if (!format(text)) reportViolation(state, 'format', plan, text)
}

function checkNumber(state: SchemaCheckState, plan: SchemaPlan, value: number | bigint): void {
  state.score += SCORE.numberOrList
  checkRange(state, plan, value, value, 'Checked')
  if (!plan.bounds) return
  const { multipleOf, minimum, exclusiveMinimum, maximum, exclusiveMaximum } = plan.bounds
  if (multipleOf !== undefined) {
    const arithmetic = checkRange(state, plan, value, multipleOf, 'MultipleOf')
    if (!isMultiple(value, multipleOf, arithmetic)) reportViolation(state, 'multipleOf', plan, value, arithmetic)
  }
  if (minimum !== undefined) {
    const arithmetic = checkRange(state, plan, value, minimum, 'Minimum boundary')
    if (exceedsBound(value, minimum, -1, exclusiveMinimum, arithmetic))
      reportViolation(state, 'minimum', plan, value, arithmetic)
  }
  if (maximum !== undefined) {
    const arithmetic = checkRange(state, plan, value, maximum, 'Maximum boundary')
    if (exceedsBound(value, maximum, 1, exclusiveMaximum, arithmetic))
      reportViolation(state, 'maximum', plan, value, arithmetic)
  }
}

/**
 * Reports a violation for `value` if `number`, which is the value or a bound, is outside the range of the node's type
 * and format. Returns the arithmetic in which the server compares `value` with that bound.
 */
function checkRange(
  state: SchemaCheckState,
  plan: SchemaPlan,
  value: number | bigint,
  number: number | bigint,
  label: string,
): Arithmetic {
  const isFloat = !isInFormatRange(number, plan.node) && serverHas('numberRanges')
  if (isFloat) reportViolation(state, 'format', plan, value, label)
  return isFloat || !isInt64(value) ? 'float' : 'integer'
}

function checkList(state: SchemaCheckState, plan: SchemaPlan, list: JsonValue[]): void {
  state.score += SCORE.numberOrList
  if (state.isDeep && plan.items) {
    for (let index = 0; index < list.length; index++) checkChild(state, plan.items, list[index] as JsonValue, index)
  }
  if (!plan.bounds) return
  const { minItems, maxItems } = plan.bounds
  if (list.length < minItems) reportViolation(state, 'minItems', plan, list)
  if (list.length > maxItems) reportViolation(state, 'maxItems', plan, list)
}

function checkObject(state: SchemaCheckState, plan: SchemaPlan, object: JsonObject): void {
  state.score += SCORE.stringOrObject
  if (plan.bounds) {
    const { minProperties, maxProperties } = plan.bounds
    const size = Object.keys(object).length
    if (size < minProperties) reportViolation(state, 'minProperties', plan, object)
    if (size > maxProperties) reportViolation(state, 'maxProperties', plan, object)
  }
  if ((state.isDeep && plan.hasFields) || plan.allowsOtherKeys === false) {
    for (const key of Object.keys(object)) {
      const child = plan.getField(key)
      if (child) checkChild(state, child, object[key] as JsonValue, key)
      else if (plan.allowsOtherKeys === false) reportViolation(state, 'additionalProperties', plan, object, key)
    }
  }
  if (!plan.required || !state.isDeep) return
  for (const key of plan.required)
    if (!Object.hasOwn(object, key)) reportViolation(state, 'required', plan, object, key)
}

function checkChild(state: SchemaCheckState, plan: SchemaPlan, value: JsonValue, segment: string | number): void {
  if (state.violations) state.path.push(segment)
  checkNode(state, plan, value)
  if (state.violations) state.path.pop()
}

function checkCombinators(
  state: SchemaCheckState,
  plan: SchemaPlan,
  value: JsonValue,
  { anyOf, oneOf, allOf, not }: Combinators,
): void {
  if (anyOf.length > 0) checkAlternatives(state, plan, value, 'anyOf', anyOf)
  if (oneOf.length > 0) checkAlternatives(state, plan, value, 'oneOf', oneOf)
  if (allOf.length > 0) {
    let matches = 0
    for (const branch of allOf) if (mergeBranchResult(state, 'allOf', tryBranch(state, branch, value), value)) matches++
    if (matches < allOf.length) reportViolation(state, 'allOf', plan, value, matches)
  }
  if (not && tryBranch(state, not, value).passed) reportViolation(state, 'not', plan, value)
}

function checkAlternatives(
  state: SchemaCheckState,
  plan: SchemaPlan,
  value: JsonValue,
  combinator: 'anyOf' | 'oneOf',
  branches: readonly SchemaPlan[],
): void {
  let matches = 0
  let best: BranchResult | undefined
  for (const branch of branches) {
    const result = tryBranch(state, branch, value)
    if (matches === 0 && (result.passed || !best || result.score > best.score)) best = result
    if (result.passed) matches++
    if (result.passed && combinator === 'anyOf') break
  }
  if (matches !== 1) reportViolation(state, combinator, plan, value, matches)
  if (matches <= 1 && best) mergeBranchResult(state, combinator, best, value)
}

interface BranchResult {
  readonly plan: SchemaPlan
  readonly passed: boolean
  readonly score: number
}

/** Validates `value` against one branch without collecting violations, since most valid objects fail some branch. */
function tryBranch(state: SchemaCheckState, plan: SchemaPlan, value: JsonValue): BranchResult {
  const result = createPassFailState(state.options, true)
  checkNode(result, plan, value)
  return { plan, passed: !result.failed, score: result.score }
}

/** Adds a branch's score to `state` and, if the branch failed, its violations. Returns true if it passed. */
function mergeBranchResult(
  state: SchemaCheckState,
  combinator: Combinator,
  result: BranchResult,
  value: JsonValue,
): boolean {
  state.score += result.score
  if (!result.passed && state.violations) {
    checkNode({ ...state, branch: state.branch ?? { combinator, depth: state.path.length } }, result.plan, value)
  }
  return result.passed
}
