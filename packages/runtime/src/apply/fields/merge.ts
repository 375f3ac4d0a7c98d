// Merges an applied value into a live one. `removal.ts` removes fields.
// The server quirks here are those of structured-merge-diff's typed/merge.go.
import { getOwn, setOwn } from '../../json/values.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { PathElement } from './field-set.ts'
import { isEmptyContainer, type MergeSchema, toListOrEmpty, toObjectOrEmpty } from './merge-schema.ts'

/**
 * Returns `applied` merged into `live`. The result shares references with both.
 * Server quirk: a null leaves a granular container unchanged, unless that is empty.
 */
export function mergeValues(schema: MergeSchema, live: JsonValue | undefined, applied: JsonValue): JsonValue {
  const atomKind = schema.getAtomKind(applied)
  if (live === undefined || schema.isAtomic(atomKind)) return applied
  const merged =
    atomKind === 'map'
      ? mergeFields(schema, toObjectOrEmpty(live), toObjectOrEmpty(applied))
      : mergeItems(schema, toListOrEmpty(live), toListOrEmpty(applied))
  return isEmptyContainer(merged) ? applied : merged
}

function mergeFields(schema: MergeSchema, live: JsonObject, applied: JsonObject): JsonObject {
  const merged = { ...live }
  for (const key of Object.keys(applied)) {
    const liveValue = getOwn(live, key)
    const value = applied[key] as JsonValue
    if (value !== liveValue)
      setOwn(merged, key, mergeValues(schema.getFieldSchema(key) as MergeSchema, liveValue, value))
  }
  return merged
}

/**
 * Merges two sets or map lists. The items of `applied` keep their order. Each is preceded by the live-only items up to
 * the next item that both lists have; if that item was passed already or there is none, by all remaining ones.
 */
function mergeItems(schema: MergeSchema, live: JsonValue[], applied: JsonValue[]): JsonValue[] {
  const liveElements = live.map((item) => schema.getItemElement(item))
  // Live items with duplicate keys are replaced, not merged.
  const liveItems = new Map<PathElement, JsonValue | undefined>()
  for (const [index, element] of liveElements.entries())
    liveItems.set(element, liveItems.has(element) ? undefined : live[index])
  const appliedItems = new Map<PathElement, JsonValue>()
  for (const item of applied) appliedItems.set(schema.getItemElement(item), item)
  const pendingShared = [...appliedItems.keys()].filter((element) => liveItems.has(element)).reverse()
  const merged: JsonValue[] = []
  let liveIndex = 0

  const appendLiveItemsUntil = (isStop: (shared: PathElement) => boolean): void => {
    for (; liveIndex < live.length; liveIndex++) {
      const element = liveElements[liveIndex] as PathElement
      if (!appliedItems.has(element)) merged.push(live[liveIndex] as JsonValue)
      else if (isStop(element)) return
    }
  }

  for (const [element, item] of appliedItems) {
    const next = pendingShared.at(-1)
    appendLiveItemsUntil((shared) => next === undefined || shared === next)
    if (next === undefined || next === element) {
      pendingShared.pop()
      liveIndex++
    }
    merged.push(mergeValues(schema.items, liveItems.get(element), item))
  }
  appendLiveItemsUntil(() => false)
  return merged
}
