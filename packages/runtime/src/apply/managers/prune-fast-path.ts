// Recognizes an apply that prunes nothing, as most do. Pruning computes about ten field sets of the whole object.
//
// `pruneUnappliedFields` removes only fields of the last apply that are missing once every unowned field is gone. If
// the manager applies all of them again, each is owned, and so are the list items and map keys above it. A scalar or an
// atomic value then stays, and keeps its ancestors. So the general code is needed only in three more cases:
// - It applies a null or an empty container. Removing what the live object has there may leave no field behind.
// - Another manager owns a list item but not one of its keys. Without that key, it may duplicate an applied item.
// - An entry of another API version makes it convert the object, which can fail or change it.
// prune-fast-path.test.ts checks that it changes nothing otherwise.
import type { JsonValue } from '../../model/json.ts'
import { type FieldSet, getChildSet, isSubset } from '../fields/field-set.ts'
import type { MergeSchema } from '../fields/merge-schema.ts'
import type { ManagerEntry } from './entries.ts'

/** An apply by a manager that has applied before. */
export interface RepeatedApply {
  readonly schema: MergeSchema
  readonly apiVersion: string
  readonly applied: JsonValue
  /** The fields of `applied` that the manager comes to own. */
  readonly fields: FieldSet
  readonly last: ManagerEntry
  readonly others: readonly ManagerEntry[]
}

/** Returns true only if `pruneUnappliedFields` would return the merged object unchanged. */
export function canSkipPruning({ schema, apiVersion, applied, fields, last, others }: RepeatedApply): boolean {
  return (
    isSubset(last.fields, fields) &&
    !containsEmptyValue(applied) &&
    !others.some((entry) => hasItemWithoutKey(schema, entry.fields)) &&
    [last, ...others].every((entry) => entry.apiVersion === apiVersion)
  )
}

/** Returns true if `set` contains an item of a map list, but not all of its key fields. */
function hasItemWithoutKey(schema: MergeSchema | undefined, set: FieldSet): boolean {
  if (!schema || set.children.size === 0) return false
  const keyNames = schema.items.isAtomic('map') ? [] : (schema.node.listMapKeys ?? [])
  for (const [element, child] of set.children) {
    if (child.isMember && keyNames.some((name) => !getChildSet(child, `f:${name}`).isMember)) return true
    if (hasItemWithoutKey(schema.getChildSchema(element), child)) return true
  }
  return false
}

/** Returns true if `value` is or contains a null, an empty object or an empty list. */
function containsEmptyValue(value: JsonValue): boolean {
  if (typeof value !== 'object') return false
  const children = Array.isArray(value) ? value : Object.values(value ?? {})
  return children.length === 0 || children.some(containsEmptyValue)
}
