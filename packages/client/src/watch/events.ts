// The updates that a watch produces, and the parser for the lines of a watch stream.
import { createApiError, tryParseJson } from '../connection/responses.ts'
import type { ApiError, Status } from '../errors.ts'
import type { StoredObject } from '../types/objects.ts'
import type { WatchEvent } from '../types/watching.ts'

/** An update to a collection: either a complete list or a batch of events. */
export type CollectionUpdate =
  | {
      type: 'list'
      objects: StoredObject[]
      version: string
      /** Whether etcd may have been restored from a backup since the last update. */
      mayBeRestored: boolean
      /** Whether this is the state at the caller's `resourceVersion`, which is not reported as a change. */
      isBaseline?: boolean
    }
  | { type: 'events'; events: WatchEvent[] }

/** The result of parsing some lines of a watch stream. */
export interface ParsedEvents {
  events: WatchEvent[]
  /** The version of the last event or bookmark. */
  version: string | undefined
  /** The number of lines that could not be parsed. */
  skippedCount: number
  /** The `ERROR` event with which the server ended the stream. */
  error: ApiError | undefined
}

interface UncheckedEvent {
  type?: string
  object?: { metadata?: { resourceVersion?: string } }
}

/** Parses one event from each of `lines`, up to the first `ERROR` event. */
export function parseWatchEvents(lines: string[]): ParsedEvents {
  const parsed: ParsedEvents = { events: [], version: undefined, skippedCount: 0, error: undefined }
  for (const line of lines) {
    const { type, object } = (tryParseJson(line) ?? {}) as UncheckedEvent
    if (type === 'ERROR') return { ...parsed, error: createApiError((object ?? {}) as Status) }
    if (type === 'BOOKMARK') {
      parsed.version = object?.metadata?.resourceVersion || parsed.version
    } else if ((type === 'ADDED' || type === 'MODIFIED' || type === 'DELETED') && hasNameAndVersion(object)) {
      parsed.version = object.metadata.resourceVersion
      parsed.events.push({ type, object })
    } else if (line.trim() !== '') {
      parsed.skippedCount++
    }
  }
  return parsed
}

/** Returns true if `value` has the name and resourceVersion that a watch requires. Other fields are not checked. */
export function hasNameAndVersion(value: unknown): value is StoredObject {
  const metadata = (value as Partial<StoredObject> | null | undefined)?.metadata
  return typeof metadata?.name === 'string' && typeof metadata.resourceVersion === 'string'
}
