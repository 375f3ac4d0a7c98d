// The server defaults, drops or keeps a missing or null value before it validates it.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import {
  acceptsNull,
  allowsResolvedValue,
  isUndeclared,
  probeValue,
  type ResolvedValue,
  resolveMissingValue,
  resolveNullValue,
  type Slot,
} from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import {
  type DifferenceDetails,
  type DifferenceReporter,
  describeChange,
  formatJsonValue,
} from '../findings/finding.ts'
import { formatSchemaPath, type SchemaPath } from '../findings/schema-path.ts'
import { createMissingFieldViolation, createNullViolation } from '../findings/violation.ts'
import type { ValueChange } from '../keywords/value-change.ts'

/** Compares how two slots resolve a missing or null value. `old` is undefined if no old object can have the field. */
export function compareSlots(
  old: Slot | undefined,
  next: Slot,
  path: SchemaPath,
  report: DifferenceReporter,
): ValueChange[] {
  if (next.position === 'root') return []
  const missing = { before: old && resolveMissingValue(old), after: resolveMissingValue(next) }
  const nulled = old ? [{ before: resolveNullValue(old), after: resolveNullValue(next) }] : []
  const outcomes = [...(next.position === 'item' ? [] : [missing]), ...nulled].filter(
    ({ before }) => !old || allowsResolvedValue(old, before),
  )
  if (old && !isUndeclared(next.schema)) reportNullableAndDefault(old.schema, next.schema, report)

  const changes: ValueChange[] = []
  const nullDetails: DifferenceDetails = { violation: createNullViolation(path) }
  for (const { before, after } of outcomes) {
    if (after === null && !acceptsNull(next.schema)) {
      report(
        'null-refused',
        `null is now rejected${next.schema.nullable ? ': no enum accepts it, even if nullable' : ''}`,
        { ...nullDetails, identity: ['refused'] },
      )
    } else if (before === null && after !== null && old?.schema.nullable && !isUndeclared(old.schema)) {
      report('null-refused', `is no longer nullable, so null is ${after === undefined ? 'dropped' : 'defaulted'}`, {
        ...nullDetails,
        identity: ['replaced', after],
      })
    } else if (before === null && after === null && old?.schema.nullable && !next.schema.nullable) {
      // Server quirk: an item without a type may be null even if it is not nullable, but then a rule cannot read it.
      changes.push({ path, effect: 'retyped', cause: `a null in ${formatSchemaPath(path)}, which is not nullable,` })
    } else if (!deepEqual(before, after) || (old && isAppliedDifferently(old.schema, next.schema, after))) {
      changes.push(...deriveValueChanges(before, after, next, path, report))
    }
  }
  return old ? changes : changes.map((change) => ({ ...change, isNewField: true }))
}

/**
 * Returns true if the default `applied` contains a null and has another result under `next`. The server does not drop a
 * null in a default as it does in a request, so the analysis of request values does not cover it.
 */
function isAppliedDifferently(old: Schema, next: Schema, applied: ResolvedValue): boolean {
  if (!applied || !containsNull(applied)) return false
  const [before, after] = [probeValue(old), probeValue(next)]
  return before.ok && !(after.ok && deepEqual(before.value, after.value))
}

function containsNull(value: JsonValue): boolean {
  return value === null || (typeof value === 'object' && Object.values(value).some(containsNull))
}

function reportNullableAndDefault(old: Schema, next: Schema, report: DifferenceReporter): void {
  if (next.nullable && !old.nullable) report('nullable-added', 'is now nullable, so readers may meet null')
  if (!deepEqual(old.default, next.default)) {
    report('default-changed', describeChange('default', formatJsonValue(old.default), formatJsonValue(next.default)), {
      identity: [old.default, next.default],
    })
  }
}

/** Returns the value change from `before` to `after`, or reports `default-invalid` if the new default is invalid. */
function deriveValueChanges(
  before: ResolvedValue,
  after: ResolvedValue,
  slot: Slot,
  path: SchemaPath,
  report: DifferenceReporter,
): ValueChange[] {
  const effect = before === undefined ? 'appears' : 'replaced'
  const { schema } = slot
  const pathText = formatSchemaPath(path)
  if (after === null) return [{ path, effect, value: null, cause: `keeping null in ${pathText}` }]
  if (after === undefined) {
    const cause = before === null ? `dropping null from ${pathText}` : `removing the default of ${pathText}`
    return [{ path, effect: 'disappears', cause }]
  }
  // The server validates a default only as declared. With nested defaults applied, or in a map, it may be invalid.
  const result = probeValue(schema)
  if (result.ok) return [{ path, effect, value: result.value, cause: `the new default of ${pathText}` }]
  const violation =
    slot.position === 'field'
      ? createMissingFieldViolation(path.slice(0, -1), path.at(-1) as string, schema)
      : createNullViolation(path)
  const message = `the default ${formatJsonValue(after)} is rejected once it is applied: ${result.issues[0]?.message}`
  report('default-invalid', message, { identity: [after], violation })
  return []
}
