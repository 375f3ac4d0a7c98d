// Deletes the children that a controller applied once and that a successful reconcile did not apply.
import { createClient, isOwnedBy } from '@crdkit/client'
import type { KindCache } from '../cache/kind-cache.ts'
import { hasStatusReason } from '../support/errors.ts'
import type { AnyStored } from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import { assertOwnerCurrent, type ChildScope } from './child-scope.ts'
import type { Children } from './children.ts'
import { getObjectId } from './read-set.ts'
import { StaleReadError } from './stale-read.ts'

interface ObsoleteChild {
  cache: KindCache
  id: string
  child: AnyStored
}

/** Throws if it detects an apply-prune cycle, so that the backoff limits the rate of reconciles. */
export async function pruneChildren({ scope, appliedIds, createdIds }: Children, log: Logger): Promise<void> {
  const { history } = scope
  const obsolete = await Array.fromAsync(findObsoleteChildren(scope, appliedIds.union(createdIds)))
  const { cyclic = [], prunable = [] } = Object.groupBy(obsolete, ({ id }) =>
    history.isInCycle(id) ? 'cyclic' : 'prunable',
  )
  for (const each of cyclic) await retainChild(scope, each)
  if (prunable.length > 0) await assertOwnerCurrent(scope)
  for (const each of prunable) {
    await pruneChild(scope, each)
    history.recordPrune(each.id)
    log.info({ kind: each.child.kind, child: each.child.metadata.name }, 'Pruned a child')
  }
  if (cyclic.length > 0) {
    const names = cyclic.map(({ child }) => `${child.kind} ${JSON.stringify(child.metadata.name)}`).join(', ')
    throw new Error(
      `Apply-prune cycle: reconcile omits ${names} but applies it again once it is absent. It is exempt from prune until its next apply; apply it in every reconcile`,
    )
  }
  if (history.isChurning) {
    throw new Error(
      'Apply-prune cycle: each reconcile prunes a child that the previous one created. Use stable names for children',
    )
  }
}

async function* findObsoleteChildren(scope: ChildScope, keptIds: Set<string>): AsyncGenerator<ObsoleteChild> {
  const { owner, plan, connection, unservedCaches } = scope
  for (const { cache, listChildren, isPruned } of plan.owned) {
    // A reconcile omits the children of a kind that it was told is not served.
    if (!isPruned || unservedCaches.has(cache)) continue
    for (const cached of listChildren(owner)) {
      const { name, namespace, managedFields, deletionTimestamp } = cached.metadata
      const id = getObjectId(cache.kind, cached.metadata)
      if (deletionTimestamp || keptIds.has(id)) continue
      const child = managedFields ? cached : await createClient(cache.kind, connection).find(name, { namespace })
      if (child && isOwnedBy(child, owner) && wasAppliedByController(scope, cache, child)) yield { cache, id, child }
    }
  }
}

function wasAppliedByController({ plan, managers, history }: ChildScope, cache: KindCache, child: AnyStored): boolean {
  if (managers.hasOwnEntry(child)) return true
  // Version 0.1.0 recorded no controller, and shared its field manager with `context.client`. Such a child is attributed
  // only while its owner is migrated, and only if no other controller can have applied it.
  return (
    history.isMigrating &&
    history.preexistingUids.has(child.metadata.uid) &&
    managers.isUnattributed(child) &&
    !plan.siblings.some(({ owned }) => owned.some((source) => source.cache === cache))
  )
}

async function pruneChild({ connection, managers }: ChildScope, { cache, child }: ObsoleteChild): Promise<void> {
  const { apiVersion, kind } = cache.kind
  const { name, namespace, uid, resourceVersion } = child.metadata
  const client = createClient(cache.kind, connection, { namespace })
  try {
    if (managers.hasSiblingEntry(child)) {
      // Another controller applies the child too, so only this controller's fields are removed.
      const body = { apiVersion, kind, metadata: { name, uid, resourceVersion } }
      await client.apply(body, { fieldManager: managers.own })
    } else {
      await client.delete(child, { preconditions: { uid, resourceVersion } })
    }
  } catch (error) {
    if (!hasStatusReason(error, 'Conflict', 'NotFound')) throw error
    cache.recordRead(child.metadata, await client.find(name))
    if (error.reason === 'Conflict') throw new StaleReadError(kind, name)
  }
}

/** Exempts a child from prune. That is stored in its `managedFields`, so that a restart does not resume the cycle. */
async function retainChild({ connection, managers }: ChildScope, { cache, child }: ObsoleteChild): Promise<void> {
  const { name, namespace, uid } = child.metadata
  const client = createClient(cache.kind, connection, { namespace })
  // The cached child may be outdated, and a conflict would let the next reconcile prune it.
  const live = await client.get(name)
  if (live.metadata.uid !== uid) return
  await client.patch(name, {
    metadata: { resourceVersion: live.metadata.resourceVersion, managedFields: managers.getRetainedEntries(live) },
  })
}
