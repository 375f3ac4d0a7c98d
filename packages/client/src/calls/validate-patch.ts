// The option `validate` on a patch or an apply. It imports all of server-side apply, so it is loaded on first use.
import { admitRequest, type WriteRequest } from '@crdkit/runtime/apply'
import { hasReason } from '../errors.ts'
import type { StoredObject } from '../types/objects.ts'
import type { SaveOptions } from '../types/options.ts'
import type { Endpoint } from './endpoint.ts'
import { throwInvalidError } from './guards.ts'
import { findIssuesOfWrite } from './schema-skew.ts'
import type { ObjectIdentity } from './target.ts'

/** A patch or an apply, as it is about to be sent. */
export type PatchRequest = Omit<WriteRequest, 'old'>

/**
 * Reads the object, and throws if `request` would make it invalid. Conflicts are left to the server. If `validate` is
 * only the client's default, skips validation when the read is forbidden.
 */
export async function validatePatch(
  endpoint: Endpoint,
  identity: ObjectIdentity,
  request: PatchRequest,
  options: SaveOptions,
): Promise<void> {
  const kind = endpoint.validatedKind
  const isRequired = options.validate === true

  let old: StoredObject | undefined
  try {
    old = await endpoint.send({ path: endpoint.objectPath(identity, options, request.subresource) }, options)
  } catch (error) {
    if (!isRequired && hasReason(error, 'Forbidden')) return
    if (!hasReason(error, 'NotFound')) throw error
  }
  // The server reports a missing or recreated object.
  const isMissing = !old && (request.type !== 'apply' || request.subresource)
  if (isMissing || (identity.uid && identity.uid !== old?.metadata.uid)) return

  const issues = findIssuesOfWrite(kind, { body: request.body, old }, (body) => {
    const result = admitRequest(kind, { ...request, body, old })
    return result.ok || result.status.code === 409 ? [] : result.issues
  })
  if (issues.length > 0) throwInvalidError(kind, identity.name ?? '', issues)
}
