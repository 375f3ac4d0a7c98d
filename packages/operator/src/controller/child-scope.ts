// The inputs of the writes to one owner's children, and the checks that those writes share.
import { type Connection, createClient } from '@crdkit/client'
import type { KindCache } from '../cache/kind-cache.ts'
import type { AnyStored } from '../support/identity.ts'
import type { ChildHistory } from './child-history.ts'
import type { ChildManagers } from './field-managers.ts'
import type { ControllerPlan } from './plan.ts'
import type { ReadSet } from './read-set.ts'
import type { ReconciledObject } from './reconciled-object.ts'
import { hasSameDesiredState, StaleReadError } from './stale-read.ts'

/** The inputs for writing the children of one owner during one reconcile. */
export interface ChildScope {
  owner: AnyStored
  reconciled: ReconciledObject
  plan: ControllerPlan
  connection: Connection
  managers: ChildManagers
  history: ChildHistory
  reads: ReadSet
  /** The caches whose kinds were not served when the reconcile began. */
  unservedCaches: ReadonlySet<KindCache>
}

/**
 * Throws a `StaleReadError` if the live owner differs from the reconciled one. After a failover, the cached owner can
 * be older than the spec for which the previous leader created a child.
 */
export async function assertOwnerCurrent({ plan, connection, reconciled }: ChildScope): Promise<void> {
  const owner = reconciled.latestOwnState
  const { name, namespace } = owner.metadata
  const live = await createClient(plan.kind, connection).find(name, { namespace })
  const transformed = live && (plan.cache.options.transform?.(live) ?? live)
  if (transformed && !transformed.metadata.deletionTimestamp && hasSameDesiredState(owner, transformed)) return
  throw new StaleReadError(owner.kind, name)
}
