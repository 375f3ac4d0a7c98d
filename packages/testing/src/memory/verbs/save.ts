// Stores the result of the write handler. The server quirks here are those of k8s.io/apiserver's
// registry/generic/registry/store.go.
import {
  createAlreadyExistsError,
  createIdentifier,
  getNamespaceFinalizers,
  type WriteResult,
} from '@crdkit/apiserver/internal'
import { deepEqual, type ResourceJson } from '@crdkit/runtime/internal'
import { decodeStored, findStored, type VerbCall } from './call.ts'

/** Stores a new object. If the name exists, a POST fails; another verb gets `undefined`, and retries as an update. */
export async function saveNewObject(
  call: VerbCall,
  { encoded }: WriteResult,
  dryRun: boolean,
): Promise<ResourceJson | undefined> {
  const { state, served, route } = call
  const { name, generateName } = encoded.metadata
  const existing = findStored(call, name)
  if (existing && route.verb !== 'create') return undefined
  if (existing) {
    const isTerminating = Boolean(existing.metadata.deletionTimestamp)
    throw createAlreadyExistsError(createIdentifier(served.kind, name), isTerminating, Boolean(generateName))
  }
  if (served.traits.isUnenforced)
    call.warnings.push(`the in-memory API server stores a ${served.kind.kind}, but does not act on it`)
  return decodeStored(call, dryRun ? encoded : state.store.put(served.collection, undefined, encoded))
}

/** Replaces `stored`. Returns `undefined` if another write has already replaced it. */
export async function saveUpdatedObject(
  call: VerbCall,
  { object, encoded }: WriteResult,
  stored: ResourceJson,
  dryRun: boolean,
): Promise<ResourceJson | undefined> {
  const { state, served } = call
  if (findStored(call) !== stored) return undefined
  // Server quirk: the write that removes the last finalizer is not stored, though the response shows it.
  if (isFinalized(call, object, stored)) {
    if (!dryRun) state.store.remove(served.collection, stored)
    return object
  }
  const isSkipped = dryRun || deepEqual(encoded, stored)
  return decodeStored(call, isSkipped ? encoded : state.store.put(served.collection, stored, encoded))
}

/** Returns true if only finalizers blocked the removal of the old object, and `object` has none. */
function isFinalized({ served }: VerbCall, object: ResourceJson, { metadata: old }: ResourceJson): boolean {
  if (!old.deletionTimestamp || old.deletionGracePeriodSeconds || object.metadata.finalizers?.length) return false
  return served.collection !== 'namespaces' || getNamespaceFinalizers(object).length === 0
}
