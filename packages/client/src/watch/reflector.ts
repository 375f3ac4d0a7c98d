import { getErrorMessage } from '@crdkit/runtime/internal'
import { sleep } from '../abort.ts'
import type { Endpoint } from '../calls/endpoint.ts'
import { listObjects } from '../calls/read.ts'
import { isTransientError } from '../connection/retry.ts'
import { ApiError, TimeoutError } from '../errors.ts'
import type { WatchOptions } from '../types/options.ts'
import { type CollectionUpdate, hasNameAndVersion } from './events.ts'
import { isServerBehind, isVersionTooLarge } from './restore.ts'
import { WatchRetryPolicy } from './retry-policy.ts'
import { type StreamResult, type StreamStart, streamEvents } from './stream.ts'

export interface ReflectorOptions extends Omit<WatchOptions, 'since'> {
  signal: AbortSignal
  /** Whether the consumer already has the collection as it was at `resourceVersion`. */
  hasBaseline?: boolean
  /** After an outage, lists the latest state instead of replaying the events of the outage. */
  skipsOutageEvents?: boolean
}

/**
 *     listing ──▶ streaming ──▶ waiting ──▶ streaming, from the last version seen
 *        ▲                         │
 *        └─────────────────────────┘ after lost events, a rejected resourceVersion, or an outage
 */
type ReflectorState = Listing | Streaming | Waiting

interface Listing {
  name: 'listing'
  /** Whether etcd may have been restored from a backup since the last list. */
  mayBeRestored: boolean
  /** Lists at this resourceVersion instead of the latest, so that the next stream replays every later event. */
  exactVersion?: string
}

interface Streaming extends StreamStart {
  name: 'streaming'
}

interface Waiting {
  name: 'waiting'
  delayMs: number
  next: Listing | Streaming
}

const LISTING: Listing = { name: 'listing', mayBeRestored: false }
const LISTING_AFTER_RESTORE: Listing = { name: 'listing', mayBeRestored: true }

/** Lists and watches a collection until its signal aborts. It holds no objects: its updates are for a `Store`. */
export class Reflector {
  readonly #endpoint: Endpoint
  readonly #options: ReflectorOptions
  readonly #retryPolicy = new WatchRetryPolicy()
  /** Whether the consumer has the whole collection, without which a new list cannot reveal deletions. */
  #hasBaseline: boolean

  constructor(endpoint: Endpoint, options: ReflectorOptions) {
    this.#endpoint = endpoint
    this.#options = options
    this.#hasBaseline = options.hasBaseline ?? false
  }

  /** Yields each list, and the events of each chunk of a stream. Returns on abort, and throws a non-retryable error. */
  async *listAndWatch(): AsyncGenerator<CollectionUpdate> {
    const { signal, resourceVersion: version } = this.#options
    // The server treats "" and "0" as "send the existing objects, in any order", from which a watch cannot resume.
    let state: ReflectorState = LISTING
    if (version && version !== '0')
      state = this.#hasBaseline ? createResumeState(version) : { ...LISTING, exactVersion: version }
    try {
      while (true) {
        if (state.name === 'listing') state = yield* this.#list(state)
        else if (state.name === 'streaming') state = yield* this.#stream(state)
        else state = await this.#wait(state)
      }
    } catch (error) {
      if (!signal.aborted) throw error
    }
  }

  async *#list(state: Listing): AsyncGenerator<CollectionUpdate, ReflectorState> {
    const { exactVersion, mayBeRestored } = state
    // During an outage, the retries of each request would multiply those of this loop.
    const options = exactVersion ? { ...this.#options, retries: 0 } : this.#options
    if (exactVersion && (await isServerBehind(this.#endpoint, exactVersion, options))) {
      return LISTING_AFTER_RESTORE
    }
    try {
      const { metadata, items } = await listObjects(this.#endpoint, options, exactVersion)
      const version = metadata.resourceVersion
      this.#retryPolicy.recordList()
      const isBaseline = exactVersion !== undefined && !mayBeRestored
      // An aggregated API may ignore resourceVersionMatch.
      if (isBaseline && version !== exactVersion) return createResumeState(exactVersion)
      const objects = items.filter(hasNameAndVersion)
      if (objects.length < items.length)
        this.#reportRetry(new Error('An object without metadata.name or metadata.resourceVersion was skipped'))
      this.#hasBaseline = true
      yield { type: 'list', objects, version, mayBeRestored, isBaseline }
      return { name: 'streaming', version, isFromList: true }
    } catch (error) {
      if (!exactVersion || !(error instanceof ApiError) || isTransientError(error))
        return this.#handleFailure(error, state)
      // A watch needs no permission to list, and the watch cache can serve a version that etcd has compacted.
      return this.#hasBaseline ? LISTING_AFTER_RESTORE : createResumeState(exactVersion)
    }
  }

  async *#stream(state: Streaming): AsyncGenerator<CollectionUpdate, ReflectorState> {
    const onSkip = (): void => this.#reportRetry(new Error('An event that could not be parsed was skipped'))
    const result = yield* streamEvents(this.#endpoint, state, this.#options, onSkip)
    if (result.wasOpen) this.#retryPolicy.recordOpenStream()
    if (result.wasHealthy) this.#retryPolicy.recordHealthyStream()

    const next = result.hasLostEvents ? LISTING : createResumeState(result.version)
    if (result.error === undefined) return this.#createWaitingState(next)
    if (isVersionTooOld(result.error) && !this.#hasBaseline) throw result.error
    if (!isOutage(result)) return this.#handleFailure(result.error, next)
    // Only a list reveals a restored etcd whose revision has already passed `end.version` again.
    const replaysEvents = !this.#options.skipsOutageEvents && !result.hasLostEvents
    return this.#handleFailure(result.error, {
      ...LISTING_AFTER_RESTORE,
      ...(replaysEvents && { exactVersion: result.version }),
    })
  }

  async #wait({ delayMs, next }: Waiting): Promise<ReflectorState> {
    await sleep(delayMs, this.#options.signal)
    return next
  }

  /**
   * Returns the backoff state before `next`, or before a list if the server rejected the resourceVersion. Throws
   * `error` if it is not retryable.
   */
  #handleFailure(error: unknown, next: Listing | Streaming): Waiting {
    this.#options.signal.throwIfAborted()
    if (isVersionTooLarge(error)) return this.#createWaitingState(LISTING_AFTER_RESTORE, error)
    if (isVersionTooOld(error)) return this.#createWaitingState(next.name === 'listing' ? next : LISTING, error)
    if (!this.#retryPolicy.shouldRetry(error)) throw error
    this.#reportRetry(error instanceof Error ? error : new Error(getErrorMessage(error)))
    return this.#createWaitingState(next, error)
  }

  #createWaitingState(next: Listing | Streaming, error?: unknown): Waiting {
    return { name: 'waiting', delayMs: this.#retryPolicy.computeNextDelayMs(error), next }
  }

  #reportRetry(error: Error): void {
    const { onRetry } = this.#options
    const warning = `The watch of ${this.#endpoint.kind.plural} continues after an error: ${error.message}`
    if (onRetry) onRetry(error)
    else this.#endpoint.warn(warning, this.#options)
  }
}

function createResumeState(version: string): Streaming {
  return { name: 'streaming', version, isFromList: false }
}

function isVersionTooOld(error: unknown): boolean {
  return error instanceof ApiError && error.code === 410
}

/** Returns true if the server was unreachable for an unknown time. The disconnect of an open stream does not count. */
function isOutage({ error, wasOpen }: StreamResult): boolean {
  if (wasOpen) return error instanceof TimeoutError
  return !(error instanceof ApiError) || error.code >= 500
}
