// Restoring etcd from a backup lowers its revision. kube-apiserver then accepts a watch from a future resourceVersion,
// and sends no events until it reaches that version, so the client has to check for this.
import { type Endpoint, getMetadataAcceptHeader } from '../calls/endpoint.ts'
import { buildSelectorQuery } from '../calls/selectors.ts'
import { ApiError } from '../errors.ts'
import type { ListOptions } from '../types/options.ts'

const VERSION_TOO_LARGE_REASON = 'ResourceVersionTooLarge'

/**
 * Returns true if the server's latest resourceVersion is lower than `version`. Lists with `limit=1`, and returns false
 * if that fails, since a watch from a resourceVersion needs no permission to list.
 */
export async function isServerBehind(endpoint: Endpoint, version: string, options: ListOptions): Promise<boolean> {
  // A label selector would make the server search for a match. A field selector stays: RBAC may allow only one name.
  const query = { fieldSelector: buildSelectorQuery(options).fieldSelector, limit: 1 }
  try {
    const request = { path: endpoint.getListPath(options), query, accept: getMetadataAcceptHeader('list') }
    const { metadata } = await endpoint.send(request, options)
    // The versions of one resource are etcd revisions. An aggregated API's may be no integers, and those throw here.
    return BigInt(metadata.resourceVersion) < BigInt(version)
  } catch {
    return false
  }
}

/** Returns the error that the server itself sends when it detects that `version` is in the future. */
export function createVersionTooLargeError(version: string): ApiError {
  return new ApiError(`The server has not reached resourceVersion ${version}`, {
    code: 504,
    reason: VERSION_TOO_LARGE_REASON,
  })
}

export function isVersionTooLarge(error: unknown): boolean {
  return error instanceof ApiError && [error, ...error.causes].some(({ reason }) => reason === VERSION_TOO_LARGE_REASON)
}
