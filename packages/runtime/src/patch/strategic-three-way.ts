// The strategic merge patch that `kubectl apply` sends for a built-in kind.
import { deepEqual, getOwn, isObject, setOwn } from '../json/values.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { DELETE_FROM, getMergeIdentity, hasStrategy, type PatchSchema, SET_ORDER } from './strategic.ts'

/** One value in the last applied manifest, in the new manifest, and in the live object. */
interface ThreeWayValues<T> {
  readonly lastApplied: T
  readonly manifest: T
  readonly live: T
}

/**
 * Returns a patch that sets the fields of `manifest` that differ from `live`, and deletes those only in `lastApplied`.
 * `retainsKeys` is for a union, such as a volume: every field that `manifest` lacks is removed, whoever set it.
 *
 * @throws {PatchError} if an item lacks its merge key.
 */
export function createThreeWayStrategicPatch(
  schema: PatchSchema | undefined,
  { lastApplied, manifest, live }: ThreeWayValues<JsonObject>,
  retainsKeys = false,
): JsonObject {
  const patch: JsonObject = {}
  for (const key of Object.keys(lastApplied)) if (!Object.hasOwn(manifest, key)) setOwn(patch, key, null)
  for (const [key, value] of Object.entries(manifest)) {
    const field = schema?.getFieldSchema(key)
    const [before, current] = [getOwn(lastApplied, key), getOwn(live, key)]
    if (isObject(value) && isObject(current) && !hasStrategy(field, 'replace')) {
      const values: ThreeWayValues<JsonObject> = {
        lastApplied: isObject(before) ? before : {},
        manifest: value,
        live: current,
      }
      const childPatch = createThreeWayStrategicPatch(field, values, hasStrategy(field, 'retainKeys'))
      if (Object.keys(childPatch).length > 0) setOwn(patch, key, childPatch)
    } else if (field && Array.isArray(value) && Array.isArray(current) && hasStrategy(field, 'merge')) {
      Object.assign(
        patch,
        createListPatch(field, key, {
          lastApplied: Array.isArray(before) ? before : [],
          manifest: value,
          live: current,
        }),
      )
    } else if (!deepEqual(value, current)) {
      setOwn(patch, key, value)
    }
  }
  if (!retainsKeys) return patch
  const retained = Object.keys(manifest).filter((key) => manifest[key] !== null)
  const isNeeded = Object.keys(patch).length > 0 || Object.keys(live).some((key) => !Object.hasOwn(manifest, key))
  return isNeeded && retained.length > 0 ? { ...patch, $retainKeys: retained.sort() } : patch
}

/** Returns the patch fields for the merged list `name`: its changed items, and its sibling directives. */
function createListPatch(
  schema: PatchSchema,
  name: string,
  { lastApplied, manifest, live }: ThreeWayValues<JsonValue[]>,
): JsonObject {
  const key = schema.node.patchMergeKey
  const getIdentity = (item: JsonValue): JsonValue => getMergeIdentity(schema, item)
  const createReference = (item: JsonValue): JsonValue => (key ? { [key]: getIdentity(item) } : item)
  const [lastItems, liveItems] = [Map.groupBy(lastApplied, getIdentity), Map.groupBy(live, getIdentity)]

  // Items that share a merge key are paired from the end.
  const changed = manifest.toReversed().flatMap((item): JsonValue[] => {
    const [before, current] = [lastItems.get(getIdentity(item))?.pop(), liveItems.get(getIdentity(item))?.pop()]
    if (current === undefined) return [item]
    if (!key) return []
    const values = { lastApplied: before ?? {}, manifest: item, live: current } as ThreeWayValues<JsonObject>
    const patch = createThreeWayStrategicPatch(schema.items, values, hasStrategy(schema, 'retainKeys'))
    return Object.keys(patch).length > 0 ? [{ ...patch, [key]: getIdentity(item) }] : []
  })
  const removed = [...lastItems.values()].flat()
  const deletions = key ? removed.map((item) => ({ [key]: getIdentity(item), $patch: 'delete' })) : []
  const items = [...changed.reverse(), ...deletions]
  const needsOrder = items.length + removed.length > 0 || !deepEqual(manifest.map(getIdentity), live.map(getIdentity))
  return {
    ...(items.length > 0 && { [name]: items }),
    ...(!key && removed.length > 0 && { [DELETE_FROM + name]: removed }),
    ...(needsOrder && manifest.length > 0 && { [SET_ORDER + name]: manifest.map(createReference) }),
  }
}
