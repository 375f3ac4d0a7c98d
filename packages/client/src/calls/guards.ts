// Client-side checks for writes that the server would accept, but that would lose data or be ignored.
import type { Issue, Kind } from '@crdkit/runtime'
import { createApiError } from '../connection/responses.ts'
import type { StoredObject } from '../types/objects.ts'
import type { JsonPatchOperation } from '../types/patches.ts'
import type { Endpoint } from './endpoint.ts'
import { isSameJson } from './same-json.ts'

/** The subresource that a write targets; `undefined` is the main resource. */
export type StatusSubresource = 'status' | undefined

/** Throws if `body` comes from a metadata-only client: writing it would erase the object's other fields. */
export function assertNotMetadataOnly(body: object): void {
  if ((body as { metadataOnly?: unknown }).metadataOnly !== true) return
  throw new TypeError('The object holds only the metadata. Pass it to patch or mutate, which keep the other fields')
}

/**
 * Throws if `patch` sets `status` on the main resource, or another field on the status subresource. The server would
 * respond with 200 and ignore that field.
 */
export function assertPatchNotIgnored({ kind }: Endpoint, patch: object, subresource: StatusSubresource): void {
  if (!kind.subresources.status) return
  const fields = Array.isArray(patch) ? getJsonPatchFields(patch) : getMergePatchFields(patch)
  const ignored = fields.find((field) => (field === 'status') !== (subresource === 'status'))
  if (ignored === undefined) return
  throw new TypeError(
    subresource === 'status'
      ? `patchStatus would ignore ${JSON.stringify(ignored)}: it takes { status: … }. Use patch for other fields`
      : `patch would ignore the status of a ${kind.kind}: use patchStatus`,
  )
}

/** Returns the top-level fields that `operations` modify. */
function getJsonPatchFields(operations: JsonPatchOperation[]): string[] {
  return operations
    .filter(({ op, path }) => op !== 'test' && path !== '/metadata/resourceVersion')
    .flatMap(({ path }) => path.split('/')[1] ?? [])
}

/** Returns the top-level fields that `patch` sets, except those that only identify the object or its version. */
function getMergePatchFields(patch: { metadata?: object }): string[] {
  const identityFields = ['name', 'namespace', 'uid', 'resourceVersion']
  const hasOnlyIdentityFields = Object.keys(patch.metadata ?? {}).every((field) => identityFields.includes(field))
  const skipped = ['apiVersion', 'kind', ...(hasOnlyIdentityFields ? ['metadata'] : [])]
  return Object.entries(patch).flatMap(([field, value]) =>
    value === undefined || skipped.includes(field) ? [] : field,
  )
}

/**
 * Throws unless `next`, the result of a `change` callback, is an object with the stored object's name and namespace.
 */
export function assertSameIdentity(
  { metadata: old }: StoredObject,
  next: { metadata?: { name?: string; namespace?: string } } | null,
): void {
  if (!next?.metadata)
    throw new TypeError('The change function must return the whole object, or undefined to skip the write')
  const { name = old.name, namespace = old.namespace } = next.metadata
  if (name !== old.name || namespace !== old.namespace) {
    throw new TypeError('The change function may not change metadata.name or metadata.namespace')
  }
}

/**
 * Throws if `next` differs from `old` in a field that a write to `subresource` ignores; the server would respond with
 * 200. A field that `next` omits does not count as removed.
 */
export function assertChangeNotIgnored(
  { kind }: Endpoint,
  old: StoredObject,
  next: object,
  subresource: StatusSubresource,
): void {
  if (!kind.subresources.status) return
  for (const [field, value] of Object.entries(next)) {
    const isWritten = field === 'metadata' || (field === 'status') === (subresource === 'status')
    if (isWritten || value === undefined || isSameJson(value, old[field])) continue
    const [usedMethod, requiredMethod] = subresource ? ['mutateStatus', 'mutate'] : ['mutate', 'mutateStatus']
    throw new TypeError(`${usedMethod} would ignore the change to ${JSON.stringify(field)}: use ${requiredMethod}`)
  }
}

/** Throws `issues` as the server's 422 Invalid error, so that callers handle local and server validation alike. */
export function throwInvalidError(kind: Kind, name: string, issues: Issue[]): never {
  const summary = issues.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; ')
  throw createApiError({
    apiVersion: 'v1',
    kind: 'Status',
    status: 'Failure',
    code: 422,
    reason: 'Invalid',
    message: `${kind.kind} ${JSON.stringify(name)} is invalid, and was not sent: ${summary}`,
    details: { group: kind.group, kind: kind.kind, name, causes: issues },
  })
}
