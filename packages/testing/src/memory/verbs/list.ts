// Lists and pagination. The server quirks here are those of k8s.io/apiserver's pkg/storage/etcd3/store.go.

import { createBadRequestError, createVersionTooLargeError, StatusError } from '@crdkit/apiserver/internal'
import type { ListMeta } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { type ListParameters, parseListOptions, parseReadRevision } from '../protocol/options.ts'
import { type ObjectSelector, parseObjectSelector } from '../selectors/object-selector.ts'
import { findIndexAfterKey, getStorageKey } from '../store/collection.ts'
import { decodeStored, findStored, type VerbCall } from './call.ts'

/** The content of a `continue` token. Revision 0 means the latest. */
interface ListCursor {
  readonly revision: number
  readonly afterKey: string
}

export interface StoredPage {
  readonly objects: ResourceJson[]
  readonly metadata: ListMeta
}

export async function handleList(call: VerbCall): Promise<HttpResponse> {
  const { objects, metadata } = await readPage(call)
  return createJsonResponse(200, call.view.renderList(objects, metadata))
}

export async function readPage(call: VerbCall): Promise<StoredPage> {
  const selector = parseObjectSelector(call.served, call.route)
  const options = parseListOptions(call.route.query, false)
  const { revision, afterKey } = resolveListCursor(call, options)
  const stored = listCandidates(call, selector, revision)
  const limit = options.limit > 0 ? options.limit : Number.POSITIVE_INFINITY
  const objects: ResourceJson[] = []
  let nextIndex = findIndexAfterKey(stored, afterKey)
  while (nextIndex < stored.length && objects.length < limit) {
    const object = await decodeStored(call, stored[nextIndex++] as ResourceJson)
    if (selector.matches(object)) objects.push(object)
  }

  const metadata: ListMeta = { resourceVersion: String(revision) }
  // Server quirk: there is a token if any object is left, even if none of them matches.
  if (nextIndex < stored.length) {
    metadata.continue = encodeContinueToken({
      revision,
      afterKey: getStorageKey(stored[nextIndex - 1] as ResourceJson),
    })
    if (selector.isEmpty) metadata.remainingItemCount = stored.length - nextIndex
  }
  return { objects, metadata }
}

/** Returns the stored objects at `revision` that may match the selector, sorted by key. */
export function listCandidates(call: VerbCall, { name }: ObjectSelector, revision: number): readonly ResourceJson[] {
  const { state, served, route } = call
  const isOneObject = name !== undefined && (route.namespace !== '' || served.kind.scope === 'Cluster')
  if (isOneObject && revision === state.store.revision) return [findStored(call, name) ?? []].flat()
  return state.store.getCollection(served.collection).list(route.namespace, revision)
}

function resolveListCursor({ state: { store }, served }: VerbCall, options: ListParameters): ListCursor {
  const { resourceVersion, resourceVersionMatch: match, limit } = options
  const requestedRevision = parseReadRevision(resourceVersion)
  const cursor = options.continue ? decodeContinueToken(options.continue) : undefined
  if (cursor && requestedRevision > 0)
    throw createBadRequestError('specifying resource version is not allowed when using continue')
  // Server quirk: a `limit` makes `resourceVersion` exact, unless `resourceVersionMatch` is set.
  const isExact = match === 'Exact' || (match === '' && limit > 0)
  const revision = cursor?.revision || (isExact && requestedRevision) || store.revision
  if (Math.max(requestedRevision, revision) > store.revision)
    throw createVersionTooLargeError(Math.max(requestedRevision, revision), store.revision)
  if (store.hasHistorySince(served.collection, revision)) return { revision, afterKey: cursor?.afterKey ?? '' }

  if (!cursor) throw new StatusError(410, 'Expired', 'The resourceVersion for the provided list is too old.')
  const message =
    'The provided continue parameter is too old to display a consistent list result. ' +
    'Start a new list, or continue with the token in this response, which gives an inconsistent list.'
  throw new StatusError(410, 'Expired', message, undefined, {
    continue: encodeContinueToken({ ...cursor, revision: 0 }),
  })
}

function encodeContinueToken({ revision, afterKey }: ListCursor): string {
  return Buffer.from(`${revision} ${afterKey}`).toString('base64url')
}

function decodeContinueToken(token: string): ListCursor {
  const [, revision, afterKey] = /^(\d+) (.+)$/s.exec(Buffer.from(token, 'base64url').toString()) ?? []
  if (!afterKey) throw createBadRequestError('invalid continue token: continue key is not valid')
  return { revision: Number(revision), afterKey }
}
