import type { Kind } from '@crdkit/runtime'
import type { RawRequest } from '../connection/connection.ts'
import { isStatus } from '../connection/responses.ts'
import type { NameOrObject, StoredObject } from '../types/objects.ts'
import type { DeleteCollectionOptions, DeleteOptions } from '../types/options.ts'
import type { Endpoint } from './endpoint.ts'
import { ignoreNotFoundError } from './read.ts'
import { buildSelectorQuery } from './selectors.ts'
import { getObjectIdentity, mapUidMismatchToNotFound } from './target.ts'

/** Deletes `target`. Returns the object if its deletion is still pending, and otherwise `undefined`. */
export async function deleteObject(
  endpoint: Endpoint,
  target: NameOrObject,
  options: DeleteOptions,
): Promise<StoredObject | undefined> {
  const response = await requestDeletion(endpoint, target, options, (path, body) => ({ method: 'DELETE', path, body }))
  if (!response || isStatus(response)) return undefined
  // Some built-in kinds respond with the last state of the deleted object instead of a `Status`.
  return !endpoint.kind.builtIn || isDeletionPending(response) ? response : undefined
}

/**
 * Sends the delete or eviction request that `createRequest` builds from the object's path, the `DeleteOptions` and the
 * name. If `target` is an object, its `uid` becomes a precondition.
 */
export async function requestDeletion(
  endpoint: Endpoint,
  target: NameOrObject,
  options: DeleteOptions,
  createRequest: (path: string, body: object, name: string | undefined) => RawRequest,
): Promise<StoredObject | undefined> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options)
  const { uid = identity.uid, resourceVersion } = options.preconditions ?? {}
  if (identity.uid && uid !== identity.uid) {
    throw new TypeError(`options.preconditions.uid (${uid}) differs from the object's uid (${identity.uid})`)
  }
  const body = createDeleteOptions(
    endpoint.kind,
    uid ? { ...options, preconditions: { uid, resourceVersion } } : options,
  )
  const call = mapUidMismatchToNotFound(
    endpoint,
    identity,
    options,
    endpoint.send(createRequest(path, body, identity.name), options),
  )
  return options.ignoreNotFound ? ignoreNotFoundError(call) : call
}

/** Returns true if a finalizer or a Pod's grace period delays the removal of a deleted object. */
export function isDeletionPending({ apiVersion, kind, metadata, spec }: StoredObject): boolean {
  // A Namespace also has `spec.finalizers`, which remain until its contents are deleted.
  const isNamespace = apiVersion === 'v1' && kind === 'Namespace'
  const namespaceFinalizers = isNamespace ? (spec as { finalizers?: string[] } | undefined)?.finalizers : undefined
  return Boolean(metadata.finalizers?.length || namespaceFinalizers?.length || metadata.deletionGracePeriodSeconds)
}

export async function deleteCollection(endpoint: Endpoint, options: DeleteCollectionOptions): Promise<StoredObject[]> {
  if ((options as { allNamespaces?: boolean }).allNamespaces)
    throw new TypeError('deleteCollection does not support options.allNamespaces; set options.namespace instead')
  const query = buildSelectorQuery(options)
  if (!query.labelSelector && !query.fieldSelector && !options.all) {
    throw new TypeError('deleteCollection requires a non-empty labelSelector or fieldSelector, or { all: true }')
  }
  const request = {
    method: 'DELETE' as const,
    path: endpoint.getCollectionPath(options),
    query,
    body: createDeleteOptions(endpoint.kind, options),
  }
  const { items } = await endpoint.send<{ items?: StoredObject[] | null }>(request, options)
  return (items ?? []).map((item) => endpoint.addTypeMeta(item))
}

/**
 * Returns the body of a DELETE request. It holds all options, because the server then ignores `dryRun` in the query.
 */
function createDeleteOptions(
  kind: Kind,
  { propagationPolicy, gracePeriodSeconds, preconditions, dryRun }: DeleteOptions,
): object {
  return {
    apiVersion: 'v1',
    kind: 'DeleteOptions',
    // By default, the server orphans the Pods of a Job or a ReplicationController.
    propagationPolicy: propagationPolicy ?? (kind.builtIn ? 'Background' : undefined),
    gracePeriodSeconds,
    preconditions,
    dryRun: dryRun ? ['All'] : undefined,
  }
}
