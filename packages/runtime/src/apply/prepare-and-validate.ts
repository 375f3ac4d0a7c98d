// The part of a request after mutating admission: preconditions, then the prepare and validate stages of `admit`.
// The server quirks here are those of k8s.io/apiserver's pkg/registry/generic/registry/store.go.

import { createInvalidIssue } from '../issues/builders.ts'
import { deepEqual } from '../json/values.ts'
import { dedupeOwnerReferences } from '../metadata/owners.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import type { ManagedFieldsEntry } from '../model/meta.ts'
import { prepareWrite } from '../write/prepare.ts'
import type { Operation, ResourceJson } from '../write/request.ts'
import { getStrategy } from '../write/strategy-cache.ts'
import { validateWrite } from '../write/validate.ts'
import type { DecodedRequest } from './decode-request.ts'
import { replaceManagedFields } from './endpoint.ts'
import { toObjectOrEmpty } from './fields/merge-schema.ts'
import { restoreEmptyMetadataFields } from './hidden-metadata.ts'
import type { WriteRequest } from './request.ts'
import { createInvalidError, createPreconditionError, createStatusError } from './status-error.ts'

/**
 * Returns the object that the server would store for `received`.
 *
 * @throws {StatusError} if a precondition or validation fails.
 */
export function prepareAndValidate(received: DecodedRequest): ResourceJson {
  const { kind, request, collector } = received
  const strategy = getStrategy(kind)
  const object = replaceManagedFields(received.object)
  const old = received.old && replaceManagedFields(received.old)
  const operation: Operation = !old ? 'create' : request.subresource === 'status' ? 'updateStatus' : 'update'
  const uidIssues = checkUid(received, object)
  if (object.metadata.ownerReferences)
    collector.warn(dedupeOwnerReferences(object.metadata, ' after mutating admission happens'))
  const write = prepareWrite(strategy, { operation, object, old }, collector)
  if (!write) throw createStatusError(400, collector.issues[0]?.message as string, collector.issues)
  checkResourceVersion(received)

  collector.reject('metadata', uidIssues)
  const [entries, oldEntries] = [received.object, received.old].map((side) => side?.metadata.managedFields ?? [])
  // Server quirk: a rule that compares whole objects, and its ratcheting, see `managedFields` and the empty metadata
  // fields that an apply sent.
  const hiddenMetadata = operation === 'update' ? received.hiddenMetadata : undefined
  const withEntries = replaceManagedFields(write.object, entries)
  const checked = hiddenMetadata ? restoreEmptyMetadataFields(withEntries, hiddenMetadata) : withEntries
  validateWrite(strategy, { operation, object: checked, old: received.old }, collector)
  const { name } = write.object.metadata
  if (collector.issues.length > 0) {
    throw createInvalidError({ group: kind.group, kind: object.kind as string, name }, collector.issues)
  }

  const isUnchanged =
    !hiddenMetadata &&
    deepEqual(omitTimes(entries), omitTimes(oldEntries)) &&
    deepEqual(copyResourceVersion(write.object, old), old)
  // A write that would change only a `managedFields` timestamp keeps the old timestamp.
  return replaceManagedFields(write.object, isUnchanged ? oldEntries : entries)
}

/**
 * Checks `metadata.uid` against the old object's. A mismatch is a failed precondition in a PUT, which throws, but an
 * invalid field in a patch, for which this returns issues and removes the `uid` from `object`.
 */
function checkUid({ kind, request, old }: DecodedRequest, object: ResourceJson): Issue[] {
  const { uid, name = '' } = object.metadata
  const path = ['metadata', 'uid']
  if (uid && !old && request.type === 'apply') {
    const cause = `uid mismatch: the provided object specified uid ${uid}, and no existing object was found`
    throw createPreconditionError(kind, name, path, cause)
  }
  if (!uid || !old?.metadata.uid || uid === old.metadata.uid) return []
  if (request.type === 'update') {
    const cause = `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${old.metadata.uid}`
    throw createPreconditionError(kind, name, path, cause)
  }
  delete object.metadata.uid
  const createImmutableIssue = (): Issue => createInvalidIssue(path, uid, 'field is immutable')
  return request.subresource ? [] : [createImmutableIssue(), createImmutableIssue()]
}

/** Throws a `StatusError` if the request's `resourceVersion` was cleared or differs from the stored one. */
function checkResourceVersion({ kind, request, object: { metadata }, old }: DecodedRequest): void {
  if (old && !kind.builtIn && !metadata.resourceVersion && isResourceVersionCleared(request)) {
    const issue = createInvalidIssue(['metadata', 'resourceVersion'], 0, 'must be specified for an update')
    throw createInvalidError({ group: kind.group, kind: kind.plural, name: metadata.name }, [issue])
  }
  const stored = old?.metadata.resourceVersion
  if (!stored || !metadata.resourceVersion || metadata.resourceVersion === stored) return
  const cause = 'the object has been modified; please apply your changes to the latest version and try again'
  throw createPreconditionError(kind, metadata.name ?? '', ['metadata', 'resourceVersion'], cause)
}

/** Returns true if `request` is an apply whose `resourceVersion` is null or empty, which replaces the stored one. */
function isResourceVersionCleared({ type, subresource, body }: WriteRequest): boolean {
  if (type !== 'apply' || subresource === 'scale') return false
  const { resourceVersion } = toObjectOrEmpty(toObjectOrEmpty(body as JsonValue).metadata)
  return resourceVersion === null || resourceVersion === ''
}

function omitTimes(entries: readonly ManagedFieldsEntry[] = []): JsonValue {
  return entries.map(({ time: _, ...entry }) => entry as JsonValue)
}

function copyResourceVersion(object: ResourceJson, old: ResourceJson | undefined): ResourceJson {
  const resourceVersion = old?.metadata.resourceVersion
  return resourceVersion ? ({ ...object, metadata: { ...object.metadata, resourceVersion } } as ResourceJson) : object
}
