import type { Formats, SchemaNode } from '../model/descriptor.ts'
import type { Issue, Path } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import { findViolations } from './check.ts'
import type { Correlation } from './correlation.ts'
import { createViolationIssues } from './messages.ts'
import { getSchemaPlan, type SchemaPlan } from './plan.ts'
import { isRatcheted } from './ratchet.ts'

/** Validates `value` against the keywords of `plan`. With `update`, violations in unchanged values are ratcheted. */
export function checkSchema(
  plan: SchemaPlan,
  value: JsonValue,
  formats: Formats | undefined,
  update?: Correlation,
  base: Path = [],
): Issue[] {
  const violations = findViolations(plan, value, { formats })
  if (violations.length === 0) return []
  return createViolationIssues(
    update ? violations.filter((violation) => !isRatcheted(violation, update)) : violations,
    plan.node,
    base,
  )
}

/**
 * Validates `value`, such as a default, against `node` without pruning or defaulting. Issue paths and fields start at
 * `base`, and the names inside messages start at `value`.
 */
export function checkValue(node: SchemaNode, value: JsonValue, formats?: Formats, base: Path = []): Issue[] {
  return createViolationIssues(
    findViolations(getSchemaPlan(node), value, { formats, keepsAllFormats: true }),
    node,
    base,
  )
}
