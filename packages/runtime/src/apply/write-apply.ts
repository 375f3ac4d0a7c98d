// Handles a server-side apply up to mutating admission.
import { createBadRequestIssue } from '../issues/builders.ts'
import { isObject } from '../json/values.ts'
import type { JsonValue } from '../model/json.ts'
import { type DefaultedObject, replaceManagedFields, toFieldManagerInput, type WriteEndpoint } from './endpoint.ts'
import { EMPTY, subtractSets } from './fields/field-set.ts'
import { formatGroupVersionKind } from './fields/format.ts'
import { toObjectOrEmpty } from './fields/merge-schema.ts'
import { applyFields } from './managers/apply.ts'
import { describeConflicts } from './managers/conflicts.ts'
import { decodeManagedFields, encodeManagedFields } from './managers/entries.ts'
import { getUnchangedLastAppliedFields, updateLastApplied } from './managers/last-applied.ts'
import { createApplyConflictError, createStatusError } from './status-error.ts'

/** Returns the defaulted result of applying `body`. Throws a 409 `StatusError` for conflicts, unless `force` is set. */
export function handleApply(endpoint: WriteEndpoint, body: JsonValue, force: boolean): DefaultedObject {
  const { strategy, fieldManagerContext: context } = endpoint
  if (!isObject(body))
    throw createStatusError(400, 'error decoding YAML: expected an object with apiVersion, kind and metadata')
  if (body.apiVersion !== strategy.apiVersion || body.kind !== strategy.kind) {
    rejectField(
      [body.kind === strategy.kind ? 'apiVersion' : 'kind'],
      `invalid object type: ${formatGroupVersionKind(body)}`,
    )
  }
  if (Array.isArray(toObjectOrEmpty(body.metadata).managedFields)) {
    rejectField(['metadata', 'managedFields'], 'metadata.managedFields must be nil')
  }

  const live = toFieldManagerInput(endpoint, endpoint.live)
  const applied = applyFields(context, decodeManagedFields(endpoint.live?.metadata.managedFields), live, body)
  const isKubectl = context.manager === 'kubectl'
  if (!force && applied.conflicts.length > 0) {
    const transferable = isKubectl ? getUnchangedLastAppliedFields(context.schema, live) : EMPTY
    const conflicts = applied.conflicts
      .map((entry) => ({ ...entry, fields: subtractSets(entry.fields, transferable) }))
      .filter(({ fields }) => fields !== EMPTY)
    const { message, issues } = describeConflicts(conflicts, context.schema, body)
    if (issues.length > 0) throw createApplyConflictError(message, issues)
  }
  const defaulted = endpoint.setDefaults(isKubectl ? updateLastApplied(applied.object, body) : applied.object, body)
  return { ...defaulted, object: replaceManagedFields(defaulted.object, encodeManagedFields(applied.entries)) }
}

function rejectField(path: string[], message: string): never {
  throw createStatusError(400, message, [createBadRequestIssue(path, message)])
}
