// Converts the status that a reconcile provides to the one that is sent.
import { withCondition } from '@crdkit/client'
import type { JsonObject, JsonValue, Kind } from '@crdkit/runtime'
import { deepEqual, getDescriptor, isObject, parseJson, type SchemaNode, stringifyJson } from '@crdkit/runtime/internal'
import { fieldSets } from '@crdkit/runtime/internal/apply'
import type { AnyStored } from '../support/identity.ts'
import { redactText } from '../support/redact-text.ts'
import { getAppliedFields } from './field-managers.ts'
import { extractFields, getFieldSchema } from './status-merge.ts'

export interface StatusCondition extends JsonObject {
  type: string
  status: string
}

/** For a `message` without a `maxLength`. A longer one could take the object over etcd's size limit. */
const MAX_MESSAGE_LENGTH = 131_072

export function getStatusSchema(kind: Kind): SchemaNode {
  const root = getDescriptor(kind).schema
  return root.properties?.status ?? (root.preserveUnknownFields ? { preserveUnknownFields: true } : {})
}

export function getConditions(status: unknown): StatusCondition[] {
  return isObject(status) && Array.isArray(status.conditions) ? (status.conditions as StatusCondition[]) : []
}

/** Returns the fields of `status` that `manager` has applied according to the `managedFields` of `object`. */
export function extractStatus(kind: Kind, object: AnyStored, manager: string, status = object.status): JsonObject {
  const fields = fieldSets.getChildSet(getAppliedFields(object, manager), 'f:status')
  return (extractFields(status as JsonValue, fields, getStatusSchema(kind)) ?? {}) as JsonObject
}

/**
 * Returns `provided` as JSON, with `observedGeneration` and `lastTransitionTime` where the schema has them, and with
 * its messages redacted and truncated. `reconciled` is the argument of the reconcile, and `stored` its latest known
 * state.
 */
export function prepareStatus(
  provided: unknown,
  { kind, manager, reconciled, stored }: { kind: Kind; manager: string; reconciled: AnyStored; stored: AnyStored },
): JsonObject {
  if (!isObject(provided)) throw new TypeError('status must be an object')
  const schema = getStatusSchema(kind)
  // Drops `undefined` and serializes dates, so that the result compares equal to a stored status.
  const status = parseJson(stringifyJson(provided)) as JsonObject
  // Without the subresource, a status write increments the generation, so `observedGeneration` could never match.
  const generation = kind.subresources.status ? reconciled.metadata.generation : undefined

  /** Sets `target.observedGeneration` if it is absent, or copied from `old` as `{ ...object.status }` does. */
  function setObservedGeneration(target: JsonObject, targetSchema: SchemaNode, old: unknown): void {
    if (generation === undefined || !hasField(targetSchema, 'observedGeneration')) return
    const { observedGeneration = null } = target
    const wasCopied = isObject(old) && observedGeneration === old.observedGeneration
    if (observedGeneration === null || wasCopied) target.observedGeneration = generation
  }

  setObservedGeneration(status, schema, reconciled.status)
  redactMessage(status)
  const conditionSchema = getConditionSchema(schema)
  if (Array.isArray(status.conditions)) {
    const ownConditions = getConditions(extractStatus(kind, stored, manager))
    status.conditions = getConditions(status).map((condition) => {
      const isSameType = ({ type }: { type?: string | undefined }): boolean => type === condition.type
      const old = getConditions(reconciled.status).find(isSameType)
      // An unchanged copy of another writer's condition keeps its `observedGeneration`.
      if (deepEqual(condition, old) && !ownConditions.some(isSameType)) return condition
      setObservedGeneration(condition, conditionSchema, old)
      // Kubernetes' standard condition requires the field, and allows it to be empty.
      if (conditionSchema.required?.includes('message')) condition.message ??= ''
      redactMessage(condition)
      if (!hasField(conditionSchema, 'lastTransitionTime')) return condition
      const wasTimeCopied = old !== undefined && condition.lastTransitionTime === old.lastTransitionTime
      if (wasTimeCopied) delete condition.lastTransitionTime
      return withCondition(getConditions(stored.status), condition).find(isSameType) as StatusCondition
    })
  }
  return truncateMessages(status, schema) as JsonObject
}

/** Returns a minimal replacement for a condition that the server rejected. It quotes no part of the status. */
export function createFallbackCondition(kind: Kind, { type, status }: StatusCondition): StatusCondition {
  const schema = getConditionSchema(getStatusSchema(kind))
  return {
    type,
    status,
    ...(hasField(schema, 'reason') && { reason: 'StatusRejected' }),
    ...(hasField(schema, 'message') && { message: "The server rejected the status; see the operator's log" }),
  }
}

/** Redacts `target.message`, which is often a server error that may quote a Secret's value. */
function redactMessage(target: JsonObject): void {
  if (typeof target.message === 'string') target.message = redactText(target.message)
}

export function getConditionSchema(statusSchema: SchemaNode): SchemaNode {
  return statusSchema.properties?.conditions?.items ?? { ...statusSchema, properties: {} }
}

/** Truncates each `message` and `reason` in `value` to its `maxLength`, since the server would reject the whole status. */
function truncateMessages(value: JsonValue, schema: SchemaNode, name = ''): JsonValue {
  if (Array.isArray(value)) return value.map((item) => truncateMessages(item, schema.items ?? {}))
  if (isObject(value)) {
    const entries = Object.entries(value)
    return Object.fromEntries(
      entries.map(([key, field]) => [key, truncateMessages(field, getFieldSchema(schema, key), key)]),
    )
  }
  if (typeof value !== 'string' || (name !== 'message' && name !== 'reason')) return value
  const { maxLength = MAX_MESSAGE_LENGTH } = schema
  // The server counts code points.
  return value.length <= maxLength ? value : Iterator.from(value).take(maxLength).toArray().join('')
}

export function hasField(node: SchemaNode, name: string): boolean {
  return node.properties?.[name] !== undefined || node.preserveUnknownFields === true
}
