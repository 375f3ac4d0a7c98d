// Maps cache events to the keys to reconcile.
import type { Kind } from '@crdkit/runtime'
import type { CacheChange } from '../cache/kind-cache.ts'
import { type AnyStored, formatObjectKey, resolveObjectKey } from '../support/identity.ts'
import { type ObjectEvent, toObjectEvent } from './backoff-guard.ts'
import type { ControllerPlan, WatchedSource } from './plan.ts'
import type { Targets, UpdateFilter } from './types.ts'

/** An update filter that passes spec changes, but not changes to labels, annotations or a status subresource. */
export function generationChanged(
  object: { metadata: { generation?: number | undefined } },
  old: { metadata: { generation?: number | undefined } },
): boolean {
  // Kinds such as ConfigMap have no generation.
  return object.metadata.generation === undefined || object.metadata.generation !== old.metadata.generation
}

/** Returns true if `filter` accepts the change. A creation, a deletion and the start of one always pass. */
export function matchesUpdateFilter(filter: UpdateFilter<Kind> | undefined, { object, old }: CacheChange): boolean {
  if (!filter || !object || !old || object.metadata.uid !== old.metadata.uid) return true
  return object.metadata.deletionTimestamp !== old.metadata.deletionTimestamp || filter(object, old)
}

/** Calls `enqueue` for each controlled object that is affected by a change to an owned or watched object. */
export function watchRelatedKinds(plan: ControllerPlan, enqueue: (key: string, event: ObjectEvent) => void): void {
  const sources = [
    ...plan.owned.map(({ cache }) => ({
      cache,
      filter: plan.options.childFilter,
      isChild: true,
      getKeys: (child: AnyStored) => getTargetKeys(plan.kind, plan.ownership.findOwnerKey(child), child),
    })),
    ...plan.watched.map((source) => ({ ...source, isChild: false, getKeys: createKeyMapper(plan, source) })),
  ]
  for (const { cache, filter, isChild, getKeys } of sources) {
    cache.addChangeListener((change) => {
      if (!matchesUpdateFilter(filter, change)) return
      const event = toObjectEvent(change, isChild)
      const enqueued = new Set<string>()
      const enqueueOnce = (key: string): void => {
        if (!enqueued.has(key)) enqueue(key, event)
        enqueued.add(key)
      }
      try {
        // The old state is mapped too, so that a former owner is reconciled.
        if (change.old) getKeys(change.old).forEach(enqueueOnce)
      } finally {
        // Runs even if the mapping threw for the old state, since this change may have fixed the object.
        if (change.object) getKeys(change.object).forEach(enqueueOnce)
      }
    })
  }
}

/** Returns a function that maps a watched object to the keys to reconcile, through `references` and `map`. */
function createKeyMapper(
  plan: ControllerPlan,
  { kind, references, map }: WatchedSource,
): (object: AnyStored) => string[] {
  const findReferrers = references && plan.cache.index((object) => getTargetKeys(kind, references(object), object))
  return (object) => [
    ...(findReferrers?.(formatObjectKey(object.metadata)) ?? []).map(({ metadata }) => formatObjectKey(metadata)),
    ...getTargetKeys(plan.kind, map?.(object), object),
  ]
}

function getTargetKeys(kind: Kind, targets: Targets, sourceObject: AnyStored): string[] {
  return [targets || []]
    .flat()
    .map((target) => formatObjectKey(resolveObjectKey(kind, target, sourceObject.metadata.namespace)))
}
