import type { ScalePaths } from '@crdkit/runtime'
import {
  acceptsNull,
  getEffectiveRootSchema,
  getFieldSchema,
  getSchemaTypeName,
  probeValue,
} from '@crdkit/schema/internal/analysis'
import type { CrdVersion, Schema } from '@crdkit/schema/internal/model'
import { EMPTY_SCHEMA } from '@crdkit/schema/internal/model'
import { type Difference, describeChange } from '../findings/finding.ts'
import { canSegmentsOverlap, formatSchemaPath } from '../findings/schema-path.ts'
import {
  ANY_TYPE_PARTIALS,
  createAnyValueViolation,
  createKeywordViolation,
  createMissingFieldViolation,
  createNullViolation,
  createViolation,
  type ValueViolation,
} from '../findings/violation.ts'
import { findUnmetKeywords } from '../keywords/keywords.ts'
import { assumeBranch, createKnownValue } from '../keywords/known-value.ts'
import { getChangeIdentity, type ValueChange } from '../keywords/value-change.ts'

/** The server's constraint on the value at a scale path, independent of the schema. */
interface ScaleConstraint {
  readonly schema: Schema
  readonly text: string
}

const REPLICAS_CONSTRAINT: ScaleConstraint = {
  schema: { ...EMPTY_SCHEMA, type: 'integer', checks: { minimum: 0, maximum: 2 ** 31 - 1 } },
  text: 'an integer from 0 to 2147483647',
}

const SCALE_CONSTRAINTS: Record<keyof ScalePaths, ScaleConstraint> = {
  specReplicasPath: REPLICAS_CONSTRAINT,
  statusReplicasPath: REPLICAS_CONSTRAINT,
  labelSelectorPath: { schema: { ...EMPTY_SCHEMA, type: 'string' }, text: 'a string' },
}

export function compareSubresources(old: CrdVersion, next: CrdVersion, changes: readonly ValueChange[]): Difference[] {
  return [...compareStatus(old, next), ...compareScale(old, next, changes)]
}

/** Returns true if `difference` tightens a replica count only to values that the old scale subresource enforced. */
export function isImpliedByScale(
  { check, violation, identity }: Difference,
  old: CrdVersion,
  next: CrdVersion,
): boolean {
  if (!violation || (check !== 'bound-tightened' && check !== 'format-changed')) return false
  const { specReplicasPath, statusReplicasPath } = old.subresources.scale ?? {}
  const segments = [specReplicasPath, statusReplicasPath]
    .map((path) => path?.split('.').slice(1))
    .find((path) => path && formatSchemaPath(path) === formatSchemaPath(violation.path))
  const [before, after] = [old, next].map(({ schema }) =>
    segments?.reduce<Schema | undefined>((node, key) => node && getFieldSchema(node, key), schema),
  )
  if (before?.type !== 'integer' || !after) return false
  const unmet = findUnmetKeywords(assumeBranch(createKnownValue(before), REPLICAS_CONSTRAINT.schema), after)
  return !unmet.some((name) => name === identity?.[0])
}

function compareStatus(old: CrdVersion, next: CrdVersion): Difference[] {
  const check = 'status-subresource'
  if (!next.subresources.status) {
    const message = 'the status subresource was removed, so writes to it fail'
    return old.subresources.status ? [{ check, message, identity: ['removed'] }] : []
  }
  // If the old schema has no `status`, no client writes one. A root-level check may still depend on a new default.
  const isHarmless =
    !getFieldSchema(getEffectiveRootSchema(old.schema), 'status') &&
    next.schema.properties.get('status')?.default === undefined
  if (!old.subresources.status && !isHarmless) {
    const message = 'the status subresource was added, so a write to the object no longer changes its status'
    return [{ check, message, identity: ['added'], violation: createAnyValueViolation(['status']) }]
  }
  // A create drops `status` after defaulting, so a default does not satisfy `required` here.
  const isStatusRequired = ({ schema }: CrdVersion): boolean => schema.checks.required?.includes('status') ?? false
  if (isStatusRequired(old) || !isStatusRequired(next)) return []
  const message = 'is required but dropped from every create, so all of them fail'
  return [{ check, path: 'status', message, violation: createViolation([], () => true) }]
}

function compareScale(old: CrdVersion, next: CrdVersion, changes: readonly ValueChange[]): Difference[] {
  const check = 'scale-subresource'
  const [before, after] = [old.subresources.scale, next.subresources.scale]
  if (!after) return before ? [{ check, message: 'the scale subresource was removed, so autoscalers fail' }] : []

  return (Object.keys(SCALE_CONSTRAINTS) as (keyof ScalePaths)[]).flatMap((name): Difference[] => {
    const [oldPath, path] = [before?.[name], after[name]]
    if (oldPath && oldPath !== path) {
      return [{ check, message: describeChange(`the scale's ${name}`, oldPath, path), identity: [name, oldPath, path] }]
    }
    if (!path) return []
    const segments = path.split('.').slice(1)
    const constraint = SCALE_CONSTRAINTS[name]
    const found = { check, path: formatSchemaPath(segments) } as const
    if (!oldPath && !isAlwaysMet(getEffectiveRootSchema(old.schema), segments, constraint)) {
      const message = `must now be ${constraint.text} for the scale subresource; the schema allowed more`
      const violation = createKeywordViolation(segments, constraint.schema, constraint.schema.checks, [
        { value: -1 },
        { value: 2 ** 31 },
        ...ANY_TYPE_PARTIALS,
      ])
      return [{ ...found, message, identity: [name], violation }]
    }
    const change = changes.find((candidate) => violatesScaleConstraint(candidate, segments, constraint))
    if (!change) return []
    const message = `${change.cause} can violate the scale subresource, which needs ${constraint.text}`
    return [
      {
        ...found,
        message,
        identity: [name, getChangeIdentity(change)],
        violation: createScaleViolation(change, segments),
      },
    ]
  })
}

/**
 * Returns a violation for requests whose value at the changed path is missing or null. In a map only the key in
 * `segments` is relevant, and only a rejection demonstrates the change.
 */
function createScaleViolation({ path, value }: ValueChange, segments: readonly string[]): ValueViolation {
  const key = path.at(-1)
  const prefix = segments.slice(0, path.length)
  if (value !== null && typeof key === 'string') return createMissingFieldViolation(prefix.slice(0, -1), key, undefined)
  return { ...createNullViolation(prefix), isDataLoss: false }
}

function isAlwaysMet(schema: Schema, [segment, ...rest]: readonly string[], constraint: ScaleConstraint): boolean {
  if (segment === undefined) {
    const hasType = getSchemaTypeName(schema) === constraint.schema.type && !acceptsNull(schema)
    return hasType && findUnmetKeywords(createKnownValue(schema), constraint.schema).length === 0
  }
  const field = getFieldSchema(schema, segment)
  return schema.type === 'object' && (!field || isAlwaysMet(field, rest, constraint))
}

/** Returns true if a value change puts a value that violates `constraint` at the scale path `segments`. */
function violatesScaleConstraint(
  { path, value }: ValueChange,
  segments: readonly string[],
  constraint: ScaleConstraint,
): boolean {
  if (
    value === undefined ||
    !path.every((segment, index) => segments[index] !== undefined && canSegmentsOverlap(segment, segments[index]))
  )
    return false
  let found = value
  for (const segment of segments.slice(path.length)) {
    if (found === null) return false
    if (typeof found !== 'object' || Array.isArray(found)) return true
    if (!Object.hasOwn(found, segment)) return false
    found = found[segment] ?? null
  }
  return found === null || !probeValue(constraint.schema, found).ok
}
