// Server-side apply: merges, prunes, and finds conflicts.
// The server quirks here are those of structured-merge-diff's merge/update.go.
import { deepEqual } from '../../json/values.ts'
import type { JsonObject } from '../../model/json.ts'
import { EMPTY, intersectSets, subtractSets, subtractSubtrees } from '../fields/field-set.ts'
import { formatObjectIdentity } from '../fields/format.ts'
import { mergeValues } from '../fields/merge.ts'
import { toFieldSet } from '../fields/removal.ts'
import {
  assertValidTyped,
  createChangeLookup,
  type FieldManagerContext,
  reconcileEntries,
  removeChangedFields,
  TypedValidationError,
  UNMANAGED_FIELDS,
} from './context.ts'
import { type ManagerEntry, type ManagerId, splitEntries } from './entries.ts'
import { pruneUnappliedFields } from './prune.ts'
import { canSkipPruning } from './prune-fast-path.ts'
import { trackUpdate } from './update.ts'

/** The result of an apply that has no conflicts or is forced. */
export interface ApplyResult {
  /** The live object itself, if nothing changes. */
  readonly object: JsonObject
  readonly entries: readonly ManagerEntry[]
  /** The entries that would lose fields, each reduced to those fields. */
  readonly conflicts: readonly ManagerEntry[]
}

/**
 * Merges `applied` into `live`, and updates the managed fields entries `stored`.
 *
 * @throws {TypedValidationError} if either object does not conform to the merge schema.
 */
export function applyFields(
  context: FieldManagerContext,
  stored: readonly ManagerEntry[],
  live: JsonObject,
  applied: JsonObject,
): ApplyResult {
  const { manager, apiVersion, subresource, schema } = context
  const entries = stored.length > 0 ? stored : createBeforeFirstApplyEntries(context, live)
  assertValidTyped(schema, applied, `failed to create typed patch object (${formatObjectIdentity(applied)})`, false)
  assertValidTyped(schema, live, `failed to create typed live object (${formatObjectIdentity(live)})`)

  const managerId: ManagerId = { manager, operation: 'Apply', apiVersion, subresource }
  const { own: last, others } = splitEntries(reconcileEntries(context, entries, live), managerId)
  const fields = subtractSubtrees(toFieldSet(schema, applied), context.ignored)
  const merged = mergeValues(schema, live, applied) as JsonObject
  const mayPrune = last && !canSkipPruning({ schema, apiVersion, applied, fields, last, others })
  const object = mayPrune ? pruneUnappliedFields(context, merged, last, [...others, { ...managerId, fields }]) : merged

  const getChanges = createChangeLookup(context, live, object)
  const conflicts = others
    .map((entry) => ({ ...entry, fields: intersectSets(entry.fields, getChanges(entry.apiVersion).written) }))
    .filter((entry) => entry.fields !== EMPTY)
  const isSame = deepEqual(live, object)
  const own: ManagerEntry = {
    ...managerId,
    time: isSame ? last?.time : context.time,
    fields: subtractSets(fields, UNMANAGED_FIELDS),
  }
  return { object: isSame ? live : object, entries: [...removeChangedFields(others, getChanges), own], conflicts }
}

/** Returns entries that assign all fields of `live` to the manager `before-first-apply`, so an apply can conflict. */
function createBeforeFirstApplyEntries(context: FieldManagerContext, live: JsonObject): readonly ManagerEntry[] {
  try {
    return trackUpdate({ ...context, manager: 'before-first-apply' }, [], context.emptyObject, live)
  } catch (error) {
    if (error instanceof TypedValidationError)
      error.message = `failed to create manager for existing fields: ${error.message}`
    throw error
  }
}
