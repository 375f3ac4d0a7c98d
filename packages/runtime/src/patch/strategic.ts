// Strategic merge patch, which built-in kinds take: a merge patch that merges some lists by a key, and has directives.
// The server quirks here are those of apimachinery's pkg/util/strategicpatch/patch.go.
import { formatGoValue } from '../go/json.ts'
import { getOwn, isObject, omitKey, setOwn } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { omitNulls } from './merge-patch.ts'
import { PatchError } from './patch-error.ts'

export const SET_ORDER = '$setElementOrder/'
export const DELETE_FROM = '$deleteFromPrimitiveList/'

/** A node of a kind's schema, with access to its children. */
export interface PatchSchema {
  readonly node: SchemaNode
  readonly items: PatchSchema
  getFieldSchema(key: string): PatchSchema | undefined
}

type OptionalSchema = PatchSchema | undefined

export function hasStrategy(schema: OptionalSchema, strategy: 'merge' | 'replace' | 'retainKeys'): boolean {
  return schema?.node.patchStrategy?.includes(strategy) === true
}

/** Returns the value of the merge key of `item`, or `item` itself if the list has no merge key. */
export function getMergeIdentity(schema: OptionalSchema, item: JsonValue): JsonValue {
  const key = schema?.node.patchMergeKey
  if (!key) return item
  const identity = isObject(item) ? getOwn(item, key) : undefined
  if (identity !== undefined) return identity
  throw new PatchError(500, `map: ${formatGoValue(item)} does not contain declared merge key: ${key}`)
}

/**
 * Returns `object` with `patch` applied.
 *
 * @throws {PatchError} for an invalid directive, or an item without its merge key.
 */
export function applyStrategicPatch(schema: OptionalSchema, object: JsonObject, patch: JsonObject): JsonObject {
  if (patch.$patch === 'replace') return omitKey(patch, '$patch')
  if (patch.$patch === 'delete') return {}
  if (patch.$patch !== undefined) throw createUnknownDirectiveError(patch)

  const result = patch.$retainKeys === undefined ? { ...object } : retainKeys(object, patch)
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith(SET_ORDER)) {
      const name = key.slice(SET_ORDER.length)
      const list = mergeInOrder(schema?.getFieldSchema(name), getOwn(result, name), getOwn(patch, name), value)
      if (list) setOwn(result, name, list)
    } else if (!isDirective(key) && !Object.hasOwn(patch, SET_ORDER + key)) {
      const merged = mergeValue(schema?.getFieldSchema(key), getOwn(result, key), value)
      if (merged === undefined) delete result[key]
      else setOwn(result, key, merged)
    }
  }
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith(DELETE_FROM)) deleteFromList(result, key.slice(DELETE_FROM.length), value)
  }
  return result
}

function isDirective(key: string): boolean {
  return key === '$retainKeys' || key.startsWith(SET_ORDER) || key.startsWith(DELETE_FROM)
}

/** Returns the fields of `object` that `$retainKeys` lists. It must list every field that `patch` sets. */
function retainKeys(object: JsonObject, patch: JsonObject): JsonObject {
  const retained = new Set(Array.isArray(patch.$retainKeys) ? patch.$retainKeys : [])
  const isAllowed = (key: string): boolean => patch[key] === null || isDirective(key) || retained.has(key)
  if (!Array.isArray(patch.$retainKeys) || !Object.keys(patch).every(isAllowed)) {
    throw new PatchError(400, 'invalid patch format of retainKeys')
  }
  return Object.fromEntries(Object.entries(object).filter(([key]) => retained.has(key)))
}

function deleteFromList(object: JsonObject, key: string, members: JsonValue): void {
  const list = getOwn(object, key)
  if (!Array.isArray(list) || !Array.isArray(members)) return
  const removed = new Set(members)
  const kept = list.filter((member) => !removed.has(member))
  setOwn(object, key, kept)
}

/** Returns the patched value of a field, or undefined if the field is deleted. */
function mergeValue(schema: OptionalSchema, value: JsonValue | undefined, patch: JsonValue): JsonValue | undefined {
  if (patch === null) return undefined
  if (isObject(value) && isObject(patch)) {
    return hasStrategy(schema, 'replace') ? patch : applyStrategicPatch(schema, value, patch)
  }
  if (Array.isArray(value) && Array.isArray(patch)) {
    return hasStrategy(schema, 'merge') ? mergeList(schema, value, patch).arranged : patch
  }
  return omitDirectives(omitNulls(patch))
}

/** Server quirk: where there is nothing to merge with, an object with any `$patch` is dropped. */
function omitDirectives(value: JsonValue): JsonValue | undefined {
  if (Array.isArray(value)) return value.map(omitDirectives).filter((item) => item !== undefined)
  if (!isObject(value)) return value
  if (value.$patch !== undefined) return undefined
  const fields = Object.entries(value).map(([key, field]) => [key, omitDirectives(field)])
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as JsonObject
}

/** Merges `patch` into `list`. `appended` has the new items at the end, and `arranged` is in the final order. */
function mergeList(
  schema: OptionalSchema,
  list: JsonValue[],
  patch: JsonValue[],
): Record<'appended' | 'arranged', JsonValue[]> {
  if (!schema?.node.patchMergeKey) {
    const appended = [...new Set([...list, ...patch])]
    return { appended, arranged: orderItems(schema, appended, patch, list) }
  }
  const items = patch.filter((item) => getDirective(item) === undefined)
  const deleted = new Set<JsonValue>()
  for (const item of patch) {
    const directive = getDirective(item)
    if (directive === 'delete') deleted.add(getMergeIdentity(schema, item))
    else if (directive === 'merge') throw new PatchError(500, 'merging lists cannot yet be specified in the patch')
    else if (directive !== undefined && directive !== 'replace') throw createUnknownDirectiveError(item as JsonObject)
  }
  if (patch.some((item) => getDirective(item) === 'replace')) {
    return { appended: list, arranged: orderItems(schema, items, [], items) }
  }

  const kept = list.filter((item) => !deleted.has(getMergeIdentity(schema, item)))
  const appended = [...kept]
  const indexes = indexByIdentity(schema, kept)
  for (const item of items) {
    const identity = getMergeIdentity(schema, item)
    const index = indexes.get(identity)
    if (index === undefined) indexes.set(identity, appended.push(item) - 1)
    else appended[index] = applyStrategicPatch(schema.items, appended[index] as JsonObject, item as JsonObject)
  }
  return { appended, arranged: orderItems(schema, appended, items, kept) }
}

/** Merges a list that has the `$setElementOrder` directive `order`. */
function mergeInOrder(
  schema: OptionalSchema,
  list: JsonValue | undefined,
  patch: JsonValue | undefined,
  order: JsonValue,
): JsonValue[] | undefined {
  const [before, items, expectedOrder] = [requireList(list), requireList(patch), requireList(order)]
  assertSameOrder(schema, items, expectedOrder)
  if (list === undefined && patch === undefined) return undefined
  if (before.length + items.length === 0) throw new PatchError(500, 'no elements in any of the given slices')
  if (list === undefined) return orderItems(schema, omitDirectives(items) as JsonValue[], expectedOrder, [])
  if (!hasStrategy(schema, 'merge')) return orderItems(schema, patch ? items : before, expectedOrder, before)
  const { appended, arranged } = mergeList(schema, before, items)
  // Server quirk: for each deleted item, one new item is ordered as if it had been at the end of the old list.
  return orderItems(schema, arranged, expectedOrder, appended.slice(0, before.length))
}

function assertSameOrder(schema: OptionalSchema, patch: JsonValue[], order: JsonValue[]): void {
  if (order.length === 0) return
  const identities = order.map((item) => getMergeIdentity(schema, item))
  let from = 0
  for (const item of patch.filter((candidate) => getDirective(candidate) === undefined)) {
    from = identities.indexOf(getMergeIdentity(schema, item), from) + 1
    if (from > 0) continue
    const lists = `patch list:\n${formatGoValue(patch)}\n doesn't match $setElementOrder list:\n${formatGoValue(order)}\n`
    throw new PatchError(500, `The order in ${lists}`)
  }
}

/** Sorts `items` by `order`. An unlisted item goes before the first listed item that it preceded in `before`. */
function orderItems(schema: OptionalSchema, items: JsonValue[], order: JsonValue[], before: JsonValue[]): JsonValue[] {
  const [orderIndexes, old] = [indexByIdentity(schema, order), indexByIdentity(schema, before)]
  const indexed = items.map((item) => {
    const identity = getMergeIdentity(schema, item)
    return { item, orderIndex: orderIndexes.get(identity) ?? -1, old: old.get(identity) ?? -1 }
  })
  const others = indexed.filter((entry) => entry.orderIndex < 0).sort((a, b) => a.old - b.old)
  const arranged: JsonValue[] = []
  let otherIndex = 0
  for (const named of indexed.filter((entry) => entry.orderIndex >= 0).sort((a, b) => a.orderIndex - b.orderIndex)) {
    for (
      let other = others[otherIndex];
      other && other.old >= 0 && other.old < named.old;
      other = others[++otherIndex]
    ) {
      arranged.push(other.item)
    }
    arranged.push(named.item)
  }
  return arranged.concat(others.slice(otherIndex).map(({ item }) => item))
}

/** Maps the identity of each item of `list` to its first index. */
function indexByIdentity(schema: OptionalSchema, list: JsonValue[]): Map<JsonValue, number> {
  return new Map(list.map((item, index) => [getMergeIdentity(schema, item), index] as const).reverse())
}

function getDirective(item: JsonValue): JsonValue | undefined {
  return isObject(item) ? item.$patch : undefined
}

function requireList(value: JsonValue | undefined = []): JsonValue[] {
  if (Array.isArray(value)) return value
  throw new PatchError(500, `expected a list, but received ${formatGoValue(value)}`)
}

function createUnknownDirectiveError(patch: JsonObject): PatchError {
  return new PatchError(
    500,
    `unknown patch type: ${formatGoValue(patch.$patch ?? null)} in map: ${formatGoValue(patch)}`,
  )
}
