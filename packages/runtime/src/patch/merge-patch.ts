// JSON merge patch (RFC 7396), as the server applies it and as kubectl creates it.
// The server quirks here are those of merge.go in evanphx/json-patch, version 4.
import { apply } from 'tiny-merge-patch'
import { deepEqual, getOwn, isObject, setOwn } from '../json/values.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { escapeKeys, unescapeKeys } from './safe-keys.ts'

export function applyMergePatch(object: JsonObject, patch: JsonObject): JsonValue {
  return unescapeKeys(apply(escapeKeys(object), escapeKeys(omitNullsInLists(patch, object))) as JsonValue)
}

/** Server quirk: the objects in a list lose their null fields too, unless the list replaces an object. */
function omitNullsInLists(patch: JsonValue, target: JsonValue | undefined): JsonValue {
  if (!isObject(target)) return omitNulls(patch)
  if (!isObject(patch)) return patch
  return Object.fromEntries(
    Object.entries(patch).map(([key, value]) => [key, omitNullsInLists(value, getOwn(target, key))]),
  )
}

/** Returns a copy of `value` without null fields, at any depth. Null list items are kept. */
export function omitNulls(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.map(omitNulls)
  if (!isObject(value)) return value
  const kept = Object.entries(value).filter(([, field]) => field !== null)
  return Object.fromEntries(kept.map(([key, field]) => [key, omitNulls(field)]))
}

/**
 * Returns a patch that sets the fields of `manifest` that differ from `live`, and deletes those only in `lastApplied`.
 */
export function createThreeWayMergePatch(lastApplied: JsonObject, manifest: JsonObject, live: JsonObject): JsonObject {
  const patch: JsonObject = {}
  for (const key of Object.keys(lastApplied)) if (!Object.hasOwn(manifest, key)) setOwn(patch, key, null)
  for (const [key, value] of Object.entries(manifest)) {
    const [before, current] = [getOwn(lastApplied, key), getOwn(live, key)]
    if (isObject(value)) {
      const childPatch = createThreeWayMergePatch(
        isObject(before) ? before : {},
        value,
        isObject(current) ? current : {},
      )
      const isNewAndEmpty = !isObject(current) && Object.keys(value).length === 0
      if (isNewAndEmpty || Object.keys(childPatch).length > 0) setOwn(patch, key, childPatch)
    } else if (value === null ? before !== null : !deepEqual(value, current)) {
      // A null deletes the field only if the last applied manifest did not have that null too.
      setOwn(patch, key, value)
    }
  }
  return patch
}
