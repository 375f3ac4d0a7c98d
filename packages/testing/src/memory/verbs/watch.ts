// Opens a watch, and encodes each change as an event. `store/watch.ts` iterates over the change log.

import {
  createGenericError,
  createVersionTooLargeError,
  parseResourceVersion,
  StatusError,
  setMetadata,
  toStatusError,
} from '@crdkit/apiserver/internal'
import type { ObjectMeta } from '@crdkit/runtime'
import { type ResourceJson, stringifyJson } from '@crdkit/runtime/internal'
import type { HttpResponse } from '../protocol/http.ts'
import { parseListOptions } from '../protocol/options.ts'
import { type ObjectSelector, parseObjectSelector } from '../selectors/object-selector.ts'
import type { StoredChange } from '../store/collection.ts'
import { CHANGES_PER_CHUNK, Watch } from '../store/watch.ts'
import { decodeStored, type VerbCall } from './call.ts'
import { listCandidates } from './list.ts'

/** Caches the JSON of each object, for all the watches that send it untransformed. */
const serializedObjects = new WeakMap<ResourceJson, string>()

export async function handleWatch(call: VerbCall): Promise<HttpResponse> {
  const { state, served, route } = call
  const { store } = state
  const selector = parseObjectSelector(served, route)
  const { resourceVersion, sendInitialEvents, ...options } = parseListOptions(route.query, true)
  const requestedRevision = parseResourceVersion(resourceVersion, (detail) =>
    createGenericError(`resourceVersion: Invalid value: "${resourceVersion}": ${detail}`),
  )
  const shouldSendInitialEvents = sendInitialEvents ?? requestedRevision === 0
  const isExpired =
    !shouldSendInitialEvents && requestedRevision > 0 && !store.hasHistorySince(served.collection, requestedRevision)
  const revision = shouldSendInitialEvents || isExpired || requestedRevision === 0 ? store.revision : requestedRevision
  const existing = shouldSendInitialEvents ? listCandidates(call, selector, revision) : []

  function encodeBookmark(bookmarkRevision: number, annotations?: ObjectMeta['annotations']): string {
    if (!options.allowWatchBookmarks) return ''
    const { apiVersion, kind } = served.kind
    const object = {
      apiVersion,
      kind,
      metadata: { ...(annotations && { annotations }), resourceVersion: String(bookmarkRevision) },
    }
    return encodeEvent(call, 'BOOKMARK', object)
  }

  async function* encodeInitialEvents(): AsyncGenerator<string> {
    if (isExpired) throw new StatusError(410, 'Expired', 'The resourceVersion for the provided watch is too old.')
    if (requestedRevision > revision && shouldSendInitialEvents)
      throw createVersionTooLargeError(requestedRevision, revision)
    for (let first = 0; first < existing.length; first += CHANGES_PER_CHUNK) {
      const objects = existing.slice(first, first + CHANGES_PER_CHUNK)
      yield await encodeEvents(
        call,
        selector,
        objects.map((after) => ({ revision, before: undefined, after })),
      )
    }
    if (sendInitialEvents) yield encodeBookmark(revision, { 'k8s.io/initial-events-end': 'true' })
  }

  const body = new Watch({
    store,
    collection: served.collection,
    revision,
    timeoutMs: options.timeoutSeconds * 1000,
    openWatches: state.watches,
    encoder: {
      encodeInitialEvents,
      encodeBookmark,
      encodeChanges: (changes) => encodeEvents(call, selector, changes),
      encodeError: (error) => `${stringifyJson({ type: 'ERROR', object: toStatusError(error).status })}\n`,
    },
  })
  return { code: 200, headers: { 'content-type': 'application/json' }, body }
}

/**
 * Returns the event lines for `changes`. An object that starts to match `selector` is `ADDED`. One that stops matching
 * is `DELETED`, with its last matching state.
 */
async function encodeEvents(
  call: VerbCall,
  selector: ObjectSelector,
  changes: readonly StoredChange[],
): Promise<string> {
  const { route, served } = call
  let lines = ''
  for (const { revision, before, after } of changes) {
    if (route.namespace && (after ?? before)?.metadata.namespace !== route.namespace) continue
    const newObject = after && (served.readCache.get(after) ?? (await decodeStored(call, after)))
    if (newObject && selector.isEmpty) {
      lines += encodeEvent(call, before ? 'MODIFIED' : 'ADDED', newObject)
      continue
    }
    const oldObject = before && (served.readCache.get(before) ?? (await decodeStored(call, before)))
    const didMatch = oldObject !== undefined && selector.matches(oldObject)
    if (newObject && selector.matches(newObject)) lines += encodeEvent(call, didMatch ? 'MODIFIED' : 'ADDED', newObject)
    else if (didMatch)
      lines += encodeEvent(call, 'DELETED', setMetadata(oldObject, { resourceVersion: String(revision) }))
  }
  return lines
}

function encodeEvent({ view }: VerbCall, type: string, object: ResourceJson): string {
  const text = view.isPlain
    ? serializedObjects.getOrInsertComputed(object, () => stringifyJson(object))
    : stringifyJson(view.renderObject(object))
  return `{"type":"${type}","object":${text}}\n`
}
