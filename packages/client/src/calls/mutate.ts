// The read-modify-write calls. Each write is conditional on the resourceVersion that was read.
import type { Kind } from '@crdkit/runtime'
import { getDescriptor } from '@crdkit/runtime/internal'
import { raceWithSignal } from '../abort.ts'
import { type ConditionChange, withCondition } from '../conditions.ts'
import type { Change } from '../types/client.ts'
import type { NameOrObject, StoredObject } from '../types/objects.ts'
import type { MutateOptions } from '../types/options.ts'
import { isDeletionPending } from './delete.ts'
import type { Endpoint } from './endpoint.ts'
import { assertChangeNotIgnored, assertSameIdentity, type StatusSubresource } from './guards.ts'
import { ignoreNotFoundError } from './read.ts'
import { isSameJson } from './same-json.ts'
import { getObjectIdentity, readThenWrite } from './target.ts'
import { sendMergePatch, updateObject } from './write.ts'

export async function mutateObject(
  endpoint: Endpoint,
  target: NameOrObject,
  { subresource, change }: { subresource?: StatusSubresource; change: Change<Kind> },
  options: MutateOptions,
): Promise<StoredObject> {
  const identity = getObjectIdentity(target)
  // Throws before the read if the kind lacks the subresource.
  endpoint.objectPath(identity, options, subresource)
  return readThenWrite(endpoint, identity, options, async (old, signal) => {
    const next = await raceWithSignal(Promise.resolve(change(structuredClone(old))), signal)
    if (next === undefined) return undefined
    assertSameIdentity(old, next)
    assertChangeNotIgnored(endpoint, old, next, subresource)
    // The write is conditional on the resourceVersion that `change` received, regardless of what it returned.
    const { name, namespace, resourceVersion } = old.metadata
    const metadata = { ...next.metadata, name, resourceVersion, ...(namespace && { namespace }) }
    return () => updateObject(endpoint, { ...next, metadata }, { subresource, old }, options)
  })
}

export async function addFinalizer(
  endpoint: Endpoint,
  target: NameOrObject,
  finalizer: string,
  options: MutateOptions,
): Promise<StoredObject> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options)
  return readThenWrite(endpoint, identity, options, ({ metadata: { finalizers = [], resourceVersion } }) => {
    if (finalizers.includes(finalizer)) return undefined
    const metadata = { resourceVersion, finalizers: [...finalizers, finalizer] }
    return () => sendMergePatch(endpoint, path, { metadata }, options)
  })
}

export async function removeFinalizer(
  endpoint: Endpoint,
  target: NameOrObject,
  finalizer: string,
  options: MutateOptions,
): Promise<StoredObject | undefined> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options)
  let completesDeletion = false
  const call = readThenWrite(endpoint, identity, options, (current) => {
    const { finalizers = [], resourceVersion, deletionTimestamp } = current.metadata
    const remainingFinalizers = finalizers.filter((other) => other !== finalizer)
    // The response to the patch that removes the last finalizer still contains the object.
    const next = { ...current, metadata: { ...current.metadata, finalizers: remainingFinalizers } }
    completesDeletion = deletionTimestamp !== undefined && !isDeletionPending(next)
    if (remainingFinalizers.length === finalizers.length) return undefined
    return () =>
      sendMergePatch(endpoint, path, { metadata: { resourceVersion, finalizers: remainingFinalizers } }, options)
  })
  const object = await ignoreNotFoundError(call)
  return completesDeletion ? undefined : object
}

export async function setCondition(
  endpoint: Endpoint,
  target: NameOrObject,
  condition: ConditionChange<{ observedGeneration?: unknown }>,
  options: MutateOptions,
): Promise<StoredObject> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options, endpoint.kind.subresources.status ? 'status' : undefined)
  // The condition describes the caller's copy, which may be older than the stored object.
  const observedGeneration = hasObservedGenerationField(endpoint.kind) ? identity.generation : undefined
  const change = { ...condition, observedGeneration: condition.observedGeneration ?? observedGeneration }
  return readThenWrite(endpoint, identity, options, ({ metadata: { resourceVersion }, status }) => {
    const old = (status as { conditions?: object[] } | null | undefined)?.conditions
    const conditions = withCondition(old, change)
    if (isSameJson(conditions, old)) return undefined
    return () => sendMergePatch(endpoint, path, { metadata: { resourceVersion }, status: { conditions } }, options)
  })
}

/**
 * Returns true if the schema of `kind` allows `status.conditions[].observedGeneration`. Many CRDs lack the field, and
 * the server would reject it as unknown.
 */
function hasObservedGenerationField(kind: Kind): boolean {
  let node = getDescriptor(kind).schema
  for (const field of ['status', 'conditions', 'observedGeneration']) {
    const child = node.properties?.[field]
    if (!child) return node.preserveUnknownFields === true
    node = child.items ?? child
  }
  return true
}
