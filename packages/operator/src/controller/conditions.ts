// The failure condition, and which of an object's stored conditions a controller may write.
import type { JsonObject, Kind } from '@crdkit/runtime'
import { omitKey, type SchemaNode } from '@crdkit/runtime/internal'
import type { AnyStored } from '../support/identity.ts'
import {
  extractStatus,
  getConditionSchema,
  getConditions,
  getStatusSchema,
  hasField,
  type StatusCondition,
} from './status.ts'

/** The settings of a controller that concern conditions. */
export interface ConditionSettings {
  kind: Kind
  statusManager: string
  failureCondition: string | undefined
}

/** The reason of the condition and of the Event that report a failed reconcile. */
export const FAILURE_REASON = 'ReconcileFailed'

/** Returns `Ready` if a custom kind's schema allows that condition. On a built-in kind it has effects, as on a Pod. */
export function getDefaultFailureCondition(kind: Kind): string | false {
  const { type, status, reason } = getStatusSchema(kind).properties?.conditions?.items?.properties ?? {}
  const allows = (field: SchemaNode | undefined, value: string): boolean =>
    field?.type === 'string' && (field.enum?.includes(value) ?? true)
  return !kind.builtIn && allows(type, 'Ready') && allows(status, 'False') && allows(reason, FAILURE_REASON) && 'Ready'
}

export function createFailureCondition(kind: Kind, type: string, message: string): StatusCondition {
  const hasMessage = hasField(getConditionSchema(getStatusSchema(kind)), 'message')
  return { type, status: 'False', reason: FAILURE_REASON, ...(hasMessage && { message }) }
}

export function findFailureCondition(
  { failureCondition }: ConditionSettings,
  status: unknown,
): StatusCondition | undefined {
  return getConditions(status).find(({ type, reason }) => type === failureCondition && reason === FAILURE_REASON)
}

/** Returns `status` without the failure condition of an earlier reconcile, which it may have kept or copied. */
export function omitFailureCondition(settings: ConditionSettings, status: JsonObject): JsonObject {
  const failure = findFailureCondition(settings, status)
  if (!failure) return status
  const conditions = getConditions(status).filter((condition) => condition !== failure)
  return conditions.length > 0 ? { ...status, conditions } : omitKey(status, 'conditions')
}

/** Returns true if the conditions have one field manager, since their list is not of type `map`. */
export function hasAtomicConditions(kind: Kind): boolean {
  return !getStatusSchema(kind).properties?.conditions?.listMapKeys
}

export function getOwnConditions({ kind, statusManager }: ConditionSettings, object: AnyStored): StatusCondition[] {
  return getConditions(extractStatus(kind, object, statusManager))
}

/** Returns the stored conditions that an apply must repeat to keep them: all, if their list is atomic. */
export function getRetainedConditions(settings: ConditionSettings, object: AnyStored): StatusCondition[] {
  return hasAtomicConditions(settings.kind) ? getConditions(object.status) : getOwnConditions(settings, object)
}

/** Returns false if a write of the failure condition would take its type, or its atomic list, from another writer. */
export function mayWriteFailureCondition(settings: ConditionSettings, object: AnyStored): boolean {
  const isAffected = ({ type, status }: StatusCondition): boolean =>
    status !== undefined && (hasAtomicConditions(settings.kind) || type === settings.failureCondition)
  return !getConditions(object.status).some(isAffected) || getOwnConditions(settings, object).some(isAffected)
}
