// Deletes a child for `context.delete`, or so that it can be created with a different immutable field.
import { createClient, type DeleteOptions } from '@crdkit/client'
import type { Kind, Resource } from '@crdkit/runtime'
import type { KindCache } from '../cache/kind-cache.ts'
import { hasStatusReason } from '../support/errors.ts'
import { type AnyStored, type ObjectKey, resolveObjectKey } from '../support/identity.ts'
import { redactText } from '../support/redact-text.ts'
import { assertOwnerCurrent, type ChildScope } from './child-scope.ts'
import { findController } from './ownership.ts'
import { findOwnedSource } from './plan.ts'
import { hasSameDesiredState, MAX_WRITE_ATTEMPTS, StaleReadError } from './stale-read.ts'

/** The wordings of built-in kinds and of CEL rules. Other transition rules, such as "cannot shrink", do not match. */
const IMMUTABLE_FIELD =
  /\bimmutable\b|\b(?:may not|must not|can ?not) (?:be )?(?:change|modif|update)|\bcan only change\b|\bupdates to .* are forbidden|self == oldSelf/i

/** Implements `context.delete`. Returns false if there is no such child, or it is already terminating. */
export async function deleteChild(
  scope: ChildScope,
  kind: Kind,
  target: string | ObjectKey | AnyStored,
): Promise<boolean> {
  const { owner, plan, connection, reads, history } = scope
  const source = findOwnedSource(plan, kind)
  if (!source?.allowsDelete)
    throw new TypeError(`To delete a ${kind.kind}, declare it in owns as { kind, delete: true }`)
  const { cache } = source
  if (!cache.isServed) return false
  const provided = typeof target === 'object' && 'metadata' in target ? target : undefined
  const key = resolveObjectKey(kind, provided?.metadata ?? (target as string | ObjectKey), owner.metadata.namespace)
  const known = provided ?? reads.find(cache.kind, key)?.object ?? cache.get(key.name, key)
  if (known ? known.metadata.deletionTimestamp : !cache.mayExclude(key)) return false

  // The cached child may lack `managedFields`, and `provided` may have been modified.
  const live = await createClient(cache.kind, connection).find(key.name, { namespace: key.namespace })
  if (!live || live.metadata.deletionTimestamp || !isOwnChild(scope, live)) return false
  if (known && !hasSameDesiredState(known, cache.options.transform?.(live) ?? live)) {
    cache.recordRead(key, live)
    throw new StaleReadError(kind.kind, key.name)
  }
  if (!owner.metadata.deletionTimestamp) await assertOwnerCurrent(scope)
  await deleteUnchangedChild(scope, cache, live)
  reads.recordWrite(cache.kind, key)
  history.preexistingUids.delete(live.metadata.uid)
  return true
}

/** Returns true if `error` rejects an update for a change to an immutable field. */
export function isImmutableFieldError(error: unknown): boolean {
  // Redacted, so that a quoted value cannot match.
  return (
    hasStatusReason(error, 'Invalid') && error.causes.some(({ message }) => IMMUTABLE_FIELD.test(redactText(message)))
  )
}

/**
 * Deletes `current` once the server has accepted `replacement` in a dry run. Throws a `StaleReadError` while the
 * deletion is pending.
 */
export async function deleteForRecreation(
  scope: ChildScope,
  cache: KindCache,
  { id, current, replacement }: { id: string; current: AnyStored; replacement: Resource },
): Promise<void> {
  const { name, namespace, deletionTimestamp } = current.metadata
  if (!deletionTimestamp) {
    const description = `${current.kind} ${JSON.stringify(name)}`
    if (scope.history.isReplacementLooping(id)) {
      throw new Error(`${description} has a different immutable field in every reconcile, so it is not recreated again`)
    }
    // The server validates and admits a create before it finds that the name is in use.
    await createClient(cache.kind, scope.connection, { namespace })
      .create(replacement, { dryRun: true })
      .catch((error: unknown) => {
        if (!hasStatusReason(error, 'AlreadyExists')) throw error
      })
    await assertOwnerCurrent(scope)
    const isPending = await deleteUnchangedChild(
      scope,
      cache,
      current,
      ownsVolumeClaims(current) ? 'Orphan' : undefined,
    )
    scope.history.recordReplacement(id)
    if (!isPending) return
  }
  throw new StaleReadError(current.kind, name, 'is terminating, and is recreated once it is deleted')
}

/** An annotation alone is not sufficient, since controllers copy annotations to other objects. */
export function isOwnChild({ owner, plan, managers }: ChildScope, child: AnyStored): boolean {
  return plan.ownership.isChildOf(child, owner) && (findController(child) !== undefined || managers.hasWritten(child))
}

/** Deletes `child` unless more than its status has changed. Returns true if the deletion is pending. */
async function deleteUnchangedChild(
  scope: ChildScope,
  cache: KindCache,
  child: AnyStored,
  propagationPolicy?: DeleteOptions['propagationPolicy'],
): Promise<boolean> {
  const { name, namespace, uid } = child.metadata
  const client = createClient(cache.kind, scope.connection, { namespace })
  let { resourceVersion } = child.metadata
  for (let attempt = 1; attempt <= MAX_WRITE_ATTEMPTS; attempt++) {
    try {
      return (await client.delete(child, { preconditions: { uid, resourceVersion }, propagationPolicy })) !== undefined
    } catch (error) {
      if (!hasStatusReason(error, 'Conflict', 'NotFound')) throw error
      const live = await client.find(name)
      cache.recordRead(child.metadata, live)
      if (!live) return false
      if (!hasSameDesiredState(child, live) || !isOwnChild(scope, live)) break
      resourceVersion = live.metadata.resourceVersion
    }
  }
  throw new StaleReadError(child.kind, name)
}

/** Returns true for a StatefulSet whose cascading deletion would delete its PersistentVolumeClaims. */
function ownsVolumeClaims({ spec }: AnyStored): boolean {
  const statefulSetSpec = spec as { persistentVolumeClaimRetentionPolicy?: { whenDeleted?: string } } | undefined
  return statefulSetSpec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === 'Delete'
}
