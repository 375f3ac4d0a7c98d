// The constraints of a check that need neither CEL nor a function.

import { deepEqual, isObject } from '../../json/values.ts'
import type { Check } from '../../model/check.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { SIZE_KEYWORDS } from '../../model/keywords.ts'
import { Quantity } from '../../quantity/quantity.ts'
import { findViolations } from '../../schema/check.ts'
import { getSchemaPlan, type SchemaPlan } from '../../schema/plan.ts'
import { isSet } from '../../schema/read-as-go.ts'
import { type FieldContext, getChildContext, getContextPath, listChildSegments } from './field-context.ts'
import { parseSelector, selectFields } from './selector.ts'

/** A violated constraint. The check may override its reason, detail and field path. */
export interface ConstraintViolation {
  readonly context: FieldContext
  readonly reason: NonNullable<Check['reason']>
  readonly detail?: string
}

export function hasFieldConstraint({ required, forbidden, atLeastOne, atMostOne }: Check): boolean {
  return (required ?? forbidden ?? atLeastOne ?? atMostOne) !== undefined
}

/** Returns the violations of `required`, `forbidden`, `atLeastOne` and `atMostOne`. */
export function findFieldViolations(
  { required, forbidden, atLeastOne, atMostOne }: Check,
  context: FieldContext,
): ConstraintViolation[] {
  if (!isObject(context.value)) return []
  const hasField = (field: string): boolean => isSet(context.plan.node, context.value as JsonObject, field)
  const violations: ConstraintViolation[] = []
  for (const field of required ?? [])
    if (!hasField(field)) violations.push({ context: getChildContext(context, field), reason: 'Required' })
  for (const field of forbidden ?? [])
    if (hasField(field)) violations.push({ context: getChildContext(context, field), reason: 'Forbidden' })
  if (atLeastOne && !atLeastOne.some(hasField)) {
    violations.push({ context, reason: 'Required', detail: `must have one of: ${atLeastOne.join(', ')}` })
  }
  const [first, ...others] = atMostOne?.filter(hasField) ?? []
  for (const field of others) {
    violations.push({
      context: getChildContext(context, field),
      reason: 'Forbidden',
      detail: `may not be set together with ${first}`,
    })
  }
  return violations
}

const KEYWORDS = ['enum', 'minimum', 'maximum', ...SIZE_KEYWORDS]

/** Returns a schema plan for the OpenAPI keywords of `check`, or undefined if it has none. */
export function getKeywordPlan(check: Check): SchemaPlan | undefined {
  const keywords = Object.entries(check).filter(([key]) => KEYWORDS.includes(key))
  return keywords.length > 0 ? getSchemaPlan(Object.fromEntries(keywords)) : undefined
}

/** Returns the keywords of `plan` that the value violates, with the server's messages for built-in kinds. */
export function findKeywordViolations(plan: SchemaPlan, context: FieldContext): ConstraintViolation[] {
  return findViolations(plan, context.value as JsonValue, { formats: undefined }).map(
    ({ keyword }): ConstraintViolation => {
      const limit = plan.node[keyword as keyof SchemaNode]
      if (keyword === 'enum') {
        const names = plan.enum?.map((member) => JSON.stringify(member)).join(', ')
        return { context, reason: 'NotSupported', detail: `supported values: ${names}` }
      }
      if (keyword === 'minimum' || keyword === 'maximum')
        return { context, reason: 'Invalid', detail: formatRange(plan.node) }
      if (keyword === 'maxLength') return { context, reason: 'TooLong', detail: `may not be more than ${limit} bytes` }
      if (keyword === 'minLength') return { context, reason: 'Invalid', detail: `must be at least ${limit} bytes long` }
      if (keyword.startsWith('max')) return { context, reason: 'TooMany', detail: `must have at most ${limit} items` }
      return { context, reason: 'Invalid', detail: `must have at least ${limit} items` }
    },
  )
}

function formatRange({ minimum, maximum }: SchemaNode): string {
  if (maximum === undefined) return `must be greater than or equal to ${minimum}`
  if (minimum === undefined) return `must be less than or equal to ${maximum}`
  return `must be between ${minimum} and ${maximum}, inclusive`
}

/** Returns true if an update changes the value at `context`, ignoring the relative paths in `except`. */
export function isChanged(context: FieldContext, except: readonly string[] = []): boolean {
  if (deepEqual(context.value, context.old)) return false
  const getPathKey = (each: FieldContext): string => JSON.stringify(getContextPath(each))
  const mutablePaths = new Set(except.flatMap((path) => selectFields(context, parseSelector(path))).map(getPathKey))
  const hasChange = (current: FieldContext): boolean => {
    if (deepEqual(current.value, current.old) || isSameQuantity(current) || mutablePaths.has(getPathKey(current)))
      return false
    const segments = new Set([...listChildSegments(current.value), ...listChildSegments(current.old)])
    return segments.size === 0 || [...segments].some((segment) => hasChange(getChildContext(current, segment)))
  }
  return hasChange(context)
}

/**
 * Returns true if the old and new values are equal quantities, such as `1Ki` and `1024`, which are stored as written.
 */
function isSameQuantity({ plan, value, old }: FieldContext): boolean {
  const areQuantities = plan.node.format === 'quantity' && Quantity.isValid(value) && Quantity.isValid(old)
  return areQuantities && Quantity.compare(value, old) === 0
}
