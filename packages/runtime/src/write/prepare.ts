// The second stage of a write: the fields that the server removes from the object, and adds to it, before validation.

import { createBadRequestIssue, createIssue } from '../issues/builders.ts'
import { toInt64 } from '../json/exact.ts'
import { deepEqual, omitKey } from '../json/values.ts'
import { dedupeOwnerReferences } from '../metadata/owners.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { ObjectMeta } from '../model/meta.ts'
import type { IssueCollector, ResourceJson, Write } from './request.ts'
import type { Strategy } from './strategy.ts'

const SERVER_OWNED = [
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'deletionGracePeriodSeconds',
  'managedFields',
  'selfLink',
]

/**
 * Returns `write` with the object that the server would store. It may mutate `write.object`, but never `write.old`.
 * If the two differ in name, namespace or uid, adds an issue to `collector` and returns undefined.
 */
export function prepareWrite(strategy: Strategy, write: Write, collector: IssueCollector): Write | undefined {
  const { operation, object, old } = write
  if (operation === 'read') return write
  const mismatch = old && findIdentityMismatch(object.metadata, old.metadata)
  if (mismatch) return collector.reject('request', [mismatch])
  if (object.metadata.ownerReferences) collector.warn(dedupeOwnerReferences(object.metadata))

  const prepared = { operation, object: buildStoredObject(strategy, write), old }
  strategy.prepare?.(prepared, object)
  return prepared
}

function buildStoredObject(strategy: Strategy, { operation, object, old }: Write): ResourceJson {
  if (!old) return prepareCreate(strategy, object)
  return operation === 'updateStatus' ? prepareStatusUpdate(object, old) : prepareUpdate(strategy, object, old)
}

/** Returns the object that a create stores. */
function prepareCreate(strategy: Strategy, object: ResourceJson): ResourceJson {
  const { metadata } = object
  for (const key in metadata) if (SERVER_OWNED.includes(key)) delete metadata[key as keyof ObjectMeta]
  return strategy.hasStatus ? replaceStatus(object, undefined) : object
}

/** Returns the object that an update stores. It keeps the provided `resourceVersion`, so that it can be sent. */
function prepareUpdate(strategy: Strategy, object: ResourceJson, old: ResourceJson): ResourceJson {
  const next = strategy.hasStatus ? replaceStatus(object, old.status) : object
  const { metadata } = next
  const { uid, generation, creationTimestamp, deletionTimestamp, deletionGracePeriodSeconds } = old.metadata
  delete metadata.generation
  delete metadata.creationTimestamp
  delete metadata.selfLink
  if (uid) metadata.uid = uid
  if (creationTimestamp) metadata.creationTimestamp = creationTimestamp
  if (deletionTimestamp) metadata.deletionTimestamp = deletionTimestamp
  if (deletionGracePeriodSeconds !== undefined) metadata.deletionGracePeriodSeconds ??= deletionGracePeriodSeconds
  if (generation) {
    metadata.generation = deepEqual(omitKey(next, 'metadata'), omitKey(old, 'metadata'))
      ? generation
      : incrementGeneration(generation)
  }
  return next
}

/** Returns the object that a status update stores: `old`, with the status of `object`. */
function prepareStatusUpdate(object: ResourceJson, old: ResourceJson): ResourceJson {
  const { resourceVersion } = object.metadata
  const metadata = resourceVersion ? { ...old.metadata, resourceVersion } : old.metadata
  return replaceStatus({ ...old, metadata } as ResourceJson, object.status)
}

/** Returns an issue if `metadata` and `old` differ in name, namespace or uid. */
function findIdentityMismatch(metadata: ObjectMeta, old: ObjectMeta): Issue | undefined {
  const { name = '', namespace, uid } = metadata
  if (name !== (old.name ?? '')) {
    const message = `the name of the object (${name}) does not match the name on the URL (${old.name ?? ''})`
    return createBadRequestIssue(['metadata', 'name'], message)
  }
  if (namespace && old.namespace && namespace !== old.namespace) {
    const message = 'the namespace of the provided object does not match the namespace sent on the request'
    return createBadRequestIssue(['metadata', 'namespace'], message)
  }
  if (uid && old.uid && uid !== old.uid) {
    const message = `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${old.uid}`
    return createIssue(['metadata', 'uid'], 'Conflict', message)
  }
  return undefined
}

function replaceStatus(object: JsonObject, status: JsonValue | undefined): ResourceJson {
  if (status === undefined && object.status === undefined) return object as ResourceJson
  return (status === undefined ? omitKey(object, 'status') : { ...object, status }) as ResourceJson
}

/** `generation` is a `bigint` at run time if it is outside the safe range. */
function incrementGeneration(generation: number): number {
  return toInt64(BigInt.asIntN(64, BigInt(generation) + 1n))
}
