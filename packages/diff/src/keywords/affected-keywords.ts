import type { Schema } from '@crdkit/schema/internal/model'
import { EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import type { DifferenceReporter } from '../findings/finding.ts'
import { getIdFingerprint } from '../findings/fingerprint.ts'
import type { SchemaPath } from '../findings/schema-path.ts'
import { createDuplicateViolation, createKeywordViolation, type PartialValue } from '../findings/violation.ts'
import { findAffectedKeywords, getChangeIdentity, UNIQUENESS, type ValueChange } from './value-change.ts'

/** Reports the keywords of `node` that `change`, which is below it, can violate. */
export function reportAffectedKeywords(
  node: Schema,
  path: SchemaPath,
  change: ValueChange,
  report: DifferenceReporter,
): void {
  const relativePath = change.path.slice(path.length)
  const affected = findAffectedKeywords(node, relativePath, change)
  if (affected.length === 0) return
  const [omitted, nulled, explicit] = [undefined, null, change.value].map((value) =>
    createPartialAtPath(relativePath, value),
  )
  const partials = [omitted, nulled] as PartialValue[]
  // An item that omits the value may become equal to an item that sets it explicitly.
  const duplicatePairs = partials.map(({ elements = [] }) => ({
    elements: [...elements, ...(explicit?.elements ?? [])],
  }))
  const violation =
    affected[0] === UNIQUENESS
      ? createDuplicateViolation(path, node, duplicatePairs)
      : createKeywordViolation(path, node, node.checks, partials)
  const identity = [
    getIdFingerprint({ ...EMPTY_SCHEMA, checks: node.checks }),
    getChangeIdentity({ ...change, path: relativePath }),
  ]
  report('value-trips-check', `${change.cause} can violate ${affected.join(' and ')}`, { identity, violation })
}

/** Returns a partial value that has `value` at a path, or omits the last field if `value` is undefined. */
function createPartialAtPath([segment, ...rest]: SchemaPath, value: PartialValue['value']): PartialValue {
  if (segment === undefined) return { value: value ?? null }
  if (typeof segment !== 'string') return { elements: [createPartialAtPath(rest, value)] }
  return rest.length === 0 && value === undefined
    ? {}
    : { fields: new Map([[segment, createPartialAtPath(rest, value)]]) }
}
