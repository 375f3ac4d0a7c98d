// Runs a single watch request. The `Reflector` decides what follows it.
import { LinkedAbortController, sleep } from '../abort.ts'
import type { Endpoint } from '../calls/endpoint.ts'
import { buildSelectorQuery } from '../calls/selectors.ts'
import { splitLines } from '../connection/lines.ts'
import type { WatchOptions } from '../types/options.ts'
import { type CollectionUpdate, parseWatchEvents } from './events.ts'
import { createVersionTooLargeError, isServerBehind } from './restore.ts'

/** Where a stream starts. */
export interface StreamStart {
  version: string
  /** Whether `version` comes from a list that has just arrived, so that the server has certainly reached it. */
  isFromList: boolean
}

export interface StreamResult {
  /** The version of the last event or bookmark, from which the next stream can resume. */
  version: string
  /** Whether the server accepted the watch. */
  wasOpen: boolean
  /** Whether the stream delivered an event or a bookmark, or stayed open long enough, to reset the backoff. */
  wasHealthy: boolean
  /** Whether an event was lost, so that a new list is required. */
  hasLostEvents: boolean
  /** `undefined` if the server ended the stream normally. */
  error: unknown
}

/** How long after `timeoutSeconds` a stream may stay open before the client treats the connection as dead. */
const MAX_GRACE_PERIOD_MS = 30_000

const MIN_HEALTHY_DURATION_MS = 5000

/** How long a resumed stream may be idle before the client checks that the server has reached its resourceVersion. */
const RESTORE_CHECK_DELAY_MS = 500

/**
 * Yields the events of each chunk, and returns how the stream ended. Calls `onSkip` for each line that is not an event.
 */
export async function* streamEvents(
  endpoint: Endpoint,
  start: StreamStart,
  options: WatchOptions,
  onSkip: () => void,
): AsyncGenerator<CollectionUpdate, StreamResult> {
  // A dead connection raises no error. So the request sets `timeoutSeconds`, and the client aborts if the server
  // exceeds it.
  const timeoutSeconds = Math.ceil((options.reconnectAfterMs ?? 300_000 * (1 + Math.random())) / 1000) || 1
  const lifetimeMs = timeoutSeconds * 1000
  const watchQuery = { watch: true, resourceVersion: start.version, allowWatchBookmarks: true, timeoutSeconds }
  const query = { ...watchQuery, ...buildSelectorQuery(options) }
  const request = { path: endpoint.getListPath(options), query, accept: endpoint.getAcceptHeader('object') }

  const controller = new LinkedAbortController(options.signal)
  const { signal } = controller
  controller.abortAfter(lifetimeMs + Math.min(MAX_GRACE_PERIOD_MS, lifetimeMs / 2), 'The server did not end the watch')

  const result: StreamResult = {
    version: start.version,
    wasOpen: false,
    wasHealthy: false,
    hasLostEvents: false,
    error: undefined,
  }
  let openedAt = Number.POSITIVE_INFINITY

  function onOpen(): void {
    result.wasOpen = true
    openedAt = performance.now()
    // The sleep rejects if the stream ends first, and then there is nothing to check.
    if (!start.isFromList) sleep(RESTORE_CHECK_DELAY_MS, signal).then(abortIfServerIsBehind, () => {})
  }

  async function abortIfServerIsBehind(): Promise<void> {
    const hasNoEvents = result.version === start.version
    if (hasNoEvents && (await isServerBehind(endpoint, start.version, { ...options, signal }))) {
      controller.abort(createVersionTooLargeError(start.version))
    }
  }

  try {
    const chunks = endpoint.connection.stream({ ...endpoint.prepare(request, options), signal, onOpen })
    for await (const lines of splitLines(chunks, 'events')) {
      const { events, version, skippedCount, error } = parseWatchEvents(lines)
      result.version = version ?? result.version
      // The server ends a stream at an event that it cannot send, and would do so again from the same version.
      result.hasLostEvents ||= skippedCount > 0 || (error !== undefined && error.code !== 429)
      for (let count = 0; count < skippedCount; count++) onSkip()
      yield {
        type: 'events',
        events: events.map(({ type, object }) => ({ type, object: endpoint.addTypeMeta(object) })),
      }
      if (error) throw error
    }
  } catch (error) {
    result.error = error
  } finally {
    controller.abort()
  }
  const isLongLived = performance.now() - openedAt >= Math.min(MIN_HEALTHY_DURATION_MS, lifetimeMs / 2)
  return { ...result, wasHealthy: isLongLived || result.version !== start.version }
}
