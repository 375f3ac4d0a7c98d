import type { JsonObject, JsonValue } from '@crdkit/runtime'

/** Returns `conditions` with `condition` in place of the one of its type. A new `status` gets `timestamp`. */
export function setCondition(
  conditions: JsonValue | undefined,
  condition: JsonObject,
  timestamp: string,
): JsonObject[] {
  const list = (conditions ?? []) as JsonObject[]
  const index = list.findIndex(({ type }) => type === condition.type)
  const old = list[index]
  const lastTransitionTime = (old?.status === condition.status && old?.lastTransitionTime) || timestamp
  return list.toSpliced(old ? index : list.length, 1, { ...condition, lastTransitionTime })
}
