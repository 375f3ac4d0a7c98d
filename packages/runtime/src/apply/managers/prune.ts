// Removes the fields that a manager has stopped applying.
// The server quirks here are those of structured-merge-diff's merge/update.go.
import type { JsonObject } from '../../model/json.ts'
import { EMPTY, type FieldSet, intersectSets, subtractSets, unionAllSets } from '../fields/field-set.ts'
import { type MergeSchema, toObjectOrEmpty } from '../fields/merge-schema.ts'
import { addParentFields, removeFields, toFieldSet } from '../fields/removal.ts'
import { convertToVersion, type FieldManagerContext } from './context.ts'
import type { ManagerEntry } from './entries.ts'

/**
 * Removes from `object` the fields of the manager's `last` apply that no entry of `entries` owns.
 *
 * It removes all fields of `last`, and adds back the owned ones. The fields of `last` that are then still missing are
 * pruned. So a container is removed with its last owned field, together with its unowned fields.
 */
export function pruneUnappliedFields(
  context: FieldManagerContext,
  object: JsonObject,
  last: ManagerEntry,
  entries: readonly ManagerEntry[],
): JsonObject {
  const errorPrefix = 'failed to prune fields'
  const schema = context.getVersionSchema(last.apiVersion)
  const merged = convertToVersion(
    context,
    object,
    last.apiVersion,
    `${errorPrefix}: failed to convert merged object to last applied version`,
  )
  const lastAppliedFields = addParentFields(schema, last.fields)
  const mergedFields = getAllFields(schema, merged)

  let pruned = omitFields(schema, merged, lastAppliedFields)
  for (const [apiVersion, owned] of groupOwnedFieldsByVersion(entries, last.apiVersion)) {
    const addBackErrorPrefix = `${errorPrefix}: failed add back owned items: failed to convert merged object at version ${apiVersion}`
    const versionSchema = context.getVersionSchema(apiVersion)
    const converted = convertToVersion(context, merged, apiVersion, addBackErrorPrefix)
    const missing = subtractSets(
      converted === merged ? mergedFields : getAllFields(versionSchema, converted),
      getAllFields(versionSchema, convertToVersion(context, pruned, apiVersion, addBackErrorPrefix)),
    )
    pruned = omitFields(versionSchema, converted, subtractSets(missing, addParentFields(versionSchema, owned)))
  }
  const kept = convertToVersion(context, pruned, last.apiVersion, errorPrefix)
  const missing = kept === merged ? EMPTY : subtractSets(mergedFields, getAllFields(schema, kept))
  return convertToVersion(
    context,
    omitFields(schema, merged, intersectSets(missing, lastAppliedFields)),
    context.apiVersion,
    errorPrefix,
  )
}

/** Returns the union of the fields of `entries` for each API version, with `firstVersion` first. */
function groupOwnedFieldsByVersion(entries: readonly ManagerEntry[], firstVersion: string): Map<string, FieldSet> {
  const groups = Map.groupBy(entries, ({ apiVersion }) => apiVersion)
  const owned = new Map<string, FieldSet>(groups.has(firstVersion) ? [[firstVersion, EMPTY]] : [])
  for (const [apiVersion, group] of groups) owned.set(apiVersion, unionAllSets(group.map(({ fields }) => fields)))
  return owned
}

/** Returns the fields of `object`, including those that only have descendants. */
function getAllFields(schema: MergeSchema, object: JsonObject): FieldSet {
  return addParentFields(schema, toFieldSet(schema, object))
}

function omitFields(schema: MergeSchema, object: JsonObject, removed: FieldSet): JsonObject {
  return toObjectOrEmpty(removeFields(schema, object, removed))
}
