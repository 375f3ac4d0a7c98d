import { type Connection, createClient } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import type { KindCache } from '../cache/kind-cache.ts'
import { createObjectFilter } from '../cache/object-filter.ts'
import type { CacheListOptions } from '../cache/types.ts'
import type { Clock } from '../support/clock.ts'
import { type AnyStored, isMetadataKind, isSameVersion, type ObjectKey, resolveObjectKey } from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import { interceptRequests } from '../support/requests.ts'
import type { ReconcileCancellation } from './cancellation.ts'
import { deleteChild } from './child-deletion.ts'
import type { Children } from './children.ts'
import type { ObservedSecrets } from './observed-secrets.ts'
import { type ControllerPlan, findOwnedSource } from './plan.ts'
import type { ReconciledObject } from './reconciled-object.ts'
import type { StatusCondition } from './status.ts'
import type { ChildOptions, Context, EventReport } from './types.ts'

/** The state and dependencies of one reconcile. */
export interface ReconcileScope {
  plan: ControllerPlan
  reconciled: ReconciledObject
  children: Children
  cancellation: ReconcileCancellation
  connection: Connection
  secrets: ObservedSecrets
  clock: Clock
  log: Logger
  recordEvent(object: AnyStored, report: EventReport): void
}

/** Returns the `context` argument. Its members are plain functions, so that a reconciler can destructure them. */
export function createReconcileContext(scope: ReconcileScope): Context<Kind, Kind, Kind> {
  const { plan, reconciled, children, cancellation, connection, secrets, log } = scope
  const { namespace: defaultNamespace } = reconciled.object.metadata
  const { owner, reads, history, unservedCaches } = children.scope
  const ownedKinds = plan.owned.map(({ cache }) => cache.kind)
  const clientConnection = interceptRequests(connection, (request, outcome) => {
    secrets.record([request.body, outcome])
    reads.recordRequest(ownedKinds, request, outcome)
    if ((request.method ?? 'GET') !== 'GET') history.preexistingUids.delete((outcome as AnyStored)?.metadata?.uid)
  })

  function getCache(kind: Kind): KindCache {
    const source = [plan, ...plan.owned, ...plan.watched].find(({ cache }) => isSameVersion(cache.kind, kind))
    if (!source) throw new TypeError(`To read a ${kind.kind} from a cache, add its kind to owns or watches`)
    return source.cache
  }

  async function getObject(kind: Kind, target: string | ObjectKey): Promise<AnyStored | undefined> {
    const cache = getCache(kind)
    const key = resolveObjectKey(kind, target, defaultNamespace)
    const cached = cache.get(key.name, key)
    const isCacheSufficient = cached
      ? isMetadataKind(kind) || !cache.isMetadataOnly
      : !cache.isServed || !cache.mayExclude(key)
    const object = isCacheSufficient
      ? cached
      : await createClient(kind, connection).find(key.name, { namespace: key.namespace })
    reads.recordGet(cache.kind, key, secrets.record(object))
    return structuredClone(object)
  }

  function listObjects(kind: Kind, options: CacheListOptions = {}): AnyStored[] {
    const cache = getCache(kind)
    const namespace = kind.scope === 'Cluster' ? undefined : (options.namespace ?? defaultNamespace)
    const selection = { ...options, namespace }
    const objects = secrets.record(cache.list(selection))
    reads.recordList(cache.kind, objects, createObjectFilter(selection))
    return [...objects]
  }

  function listChildren(kind: Kind, options: CacheListOptions = {}): AnyStored[] {
    const source = findOwnedSource(plan, kind)
    if (!source) throw new TypeError(`To list the children of kind ${kind.kind}, add it to owns`)
    const matches = createObjectFilter(options)
    const objects = secrets.record(source.listChildren(owner).filter(matches))
    reads.recordList(source.cache.kind, objects, (object) => plan.ownership.isChildOf(object, owner) && matches(object))
    return structuredClone(objects)
  }

  return {
    apply: async (child: AnyStored, options?: ChildOptions) =>
      secrets.record(await children.apply(secrets.record(child), options)),
    create: async (child: AnyStored, options?: ChildOptions) =>
      secrets.record(await children.create(secrets.record(child), options)),
    delete: (kind: Kind, target: string | ObjectKey | AnyStored) => deleteChild(children.scope, kind, target),
    isServed: (kind: Kind) => !unservedCaches.has(getCache(kind)),
    get: getObject,
    list: listObjects,
    children: listChildren,
    async setStatus(status) {
      cancellation.assertActive()
      await reconciled.mergeStatus(status)
    },
    setCondition(condition: unknown) {
      cancellation.assertActive()
      reconciled.setCondition(condition as StatusCondition)
    },
    now: () => new Date(scope.clock.getTime()),
    event: (report) => scope.recordEvent(reconciled.object, report),
    client: (kind) => createClient(kind, clientConnection, { namespace: defaultNamespace }),
    signal: cancellation.signal,
    log,
  } as Context<Kind, Kind, Kind>
}
