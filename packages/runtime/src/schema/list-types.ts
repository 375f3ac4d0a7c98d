// Finds duplicates in sets and map lists.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/schema/listtype/validation.go.

import { formatGoJson } from '../go/json.ts'
import { createDuplicateIssue, createInvalidIssue } from '../issues/builders.ts'
import type { FieldPath } from '../issues/field-path.ts'
import { normalizeInteger } from '../json/exact.ts'
import { getOwn, isObject } from '../json/values.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { SchemaPlan } from './plan.ts'
import { resolveFieldPath, visitContainers } from './visit.ts'

/** Checks every set and map list in a decoded value. */
export function checkListTypes(root: SchemaPlan, value: JsonValue): Issue[] {
  const issues: Issue[] = []
  visitContainers(root, value, (plan, list, path) => {
    if (!plan.listType || !Array.isArray(list)) return
    const getItemPath = (index: number): FieldPath => resolveFieldPath(root, [...path, index])
    const keys = plan.listMapKeys
    const nonObjectIndex = keys ? list.findIndex((item) => item !== null && !isObject(item)) : -1
    // Server quirk: a non-object item suppresses the duplicate errors of its map list.
    if (nonObjectIndex >= 0) {
      issues.push(
        createInvalidIssue(
          getItemPath(nonObjectIndex),
          list[nonObjectIndex] as JsonValue,
          'must be an object for an array of list-type map',
        ),
      )
      return
    }
    for (const index of findDuplicates(plan, list)) {
      const item = list[index] as JsonValue
      issues.push(createDuplicateIssue(getItemPath(index), keys ? pickKeys(item, keys) : item))
    }
  })
  return issues
}

/**
 * Returns the indexes of duplicates in a set or map list. Server quirk: the second occurrence counts, but not a third.
 */
export function findDuplicates({ listMapKeys: keys }: SchemaPlan, list: readonly JsonValue[]): number[] {
  const indexes: number[] = []
  const counts = new Map<unknown, number>()
  for (let index = 0; index < list.length; index++) {
    const item = list[index] as JsonValue
    const identity = keys ? getMapItemIdentity(item, keys) : getValueIdentity(item)
    const seen = counts.get(identity) ?? 0
    if (seen === 1) indexes.push(index)
    counts.set(identity, seen + 1)
  }
  return indexes
}

/** Server quirk: keys may be missing, and missing keys equal each other. */
function getMapItemIdentity(item: JsonValue, keys: readonly string[]): unknown {
  const object = isObject(item) ? item : undefined
  if (keys.length === 1) return getValueIdentity(getOwn(object, keys[0] as string))
  const values = keys.map((key) => getOwn(object, key))
  return values
    .map((value) =>
      value === undefined ? '' : typeof value === 'string' ? JSON.stringify(value) : formatGoJson(value),
    )
    .join()
}

/**
 * Returns a `Map` key that is equal for equal values. An object or list becomes its JSON prefixed by a lone surrogate,
 * which cannot collide with a string: decoding has replaced every lone surrogate in those.
 */
function getValueIdentity(value: JsonValue | undefined): unknown {
  return typeof value === 'object' ? `\ud800${formatGoJson(value)}` : normalizeInteger(value)
}

function pickKeys(item: JsonValue, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(item ?? {}).filter(([key]) => keys.includes(key)))
}
