// Field management for a create, a PUT or a patch that is not an apply.
import type { JsonObject } from '../../model/json.ts'
import { EMPTY, subtractSets, unionSets } from '../fields/field-set.ts'
import { formatObjectIdentity } from '../fields/format.ts'
import {
  assertValidTyped,
  createChangeLookup,
  type FieldManagerContext,
  reconcileEntries,
  removeChangedFields,
  UNMANAGED_FIELDS,
} from './context.ts'
import { capUpdateManagers, type ManagerEntry, type ManagerId, splitEntries } from './entries.ts'

/**
 * Returns `entries` after an update from `live` to `next`. Its manager takes over every field that it adds or changes.
 *
 * @throws {TypedValidationError} if either object does not conform to the merge schema.
 */
export function trackUpdate(
  context: FieldManagerContext,
  entries: readonly ManagerEntry[],
  live: JsonObject,
  next: JsonObject,
): readonly ManagerEntry[] {
  const { manager, apiVersion, subresource, schema, time } = context
  assertValidTyped(schema, next, `failed to convert new object (${formatObjectIdentity(next)}) to smd typed`)
  assertValidTyped(schema, live, `failed to convert live object (${formatObjectIdentity(live)}) to smd typed`)
  const getChanges = createChangeLookup(context, live, next)
  const remaining = removeChangedFields(reconcileEntries(context, entries, live), getChanges)
  const acquired = subtractSets(getChanges(apiVersion).written, UNMANAGED_FIELDS)
  if (acquired === EMPTY) return capUpdateManagers(remaining)

  const managerId: ManagerId = { manager, operation: 'Update', apiVersion, subresource }
  const { own, others } = splitEntries(remaining, managerId)
  return capUpdateManagers([...others, { ...managerId, time, fields: unionSets(own?.fields ?? EMPTY, acquired) }])
}
