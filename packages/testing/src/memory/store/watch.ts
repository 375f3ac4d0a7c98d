import { setImmediate } from 'node:timers/promises'
import { MAX_TIMER_MS } from '@crdkit/runtime/internal'
import type { EventStream } from '../protocol/http.ts'
import type { Collection, StoredChange } from './collection.ts'
import type { ObjectStore } from './store.ts'

/** Encodes the events of one watch as JSON lines. */
export interface WatchEncoder {
  /** Yields the events that precede the first change. */
  encodeInitialEvents(): AsyncIterable<string>
  /** Returns the empty string if no change in `batch` matches the watch. */
  encodeChanges(batch: readonly StoredChange[]): Promise<string>
  /** Returns the empty string if the watch does not allow bookmarks. */
  encodeBookmark(revision: number): string
  encodeError(error: unknown): string
}

export interface WatchParameters {
  readonly store: ObjectStore
  readonly collection: string
  /** The watch sends the changes after this revision. */
  readonly revision: number
  /** 0 disables the timeout. */
  readonly timeoutMs: number
  readonly encoder: WatchEncoder
  /** The watch is a member of this set while it is open. */
  readonly openWatches: Set<Watch>
}

export const CHANGES_PER_CHUNK = 200
const BOOKMARK_INTERVAL_MS = 60_000

/**
 * A cursor into the change log of a collection. It has no buffer, so an unread watch uses no extra memory. Its
 * connection is reset if the log is compacted past the cursor.
 */
export class Watch implements EventStream {
  readonly collection: string
  readonly #parameters: WatchParameters
  readonly #source: Collection
  readonly #resetController = new AbortController()
  readonly #timers: NodeJS.Timeout[] = []
  #lastRevision: number
  #isEnding = false
  #isClosed = false
  #isPaused = false
  #isBookmarkPending = false
  #wakeReader = (): void => {}

  constructor(parameters: WatchParameters) {
    this.#parameters = parameters
    this.collection = parameters.collection
    this.#lastRevision = parameters.revision
    this.#source = parameters.store.getCollection(parameters.collection)
    this.#source.listeners.add(this.#onChange)
    parameters.openWatches.add(this)
    this.#timers.push(setInterval(() => this.sendBookmark(), BOOKMARK_INTERVAL_MS).unref())
    if (parameters.timeoutMs > 0) {
      this.#timers.push(setTimeout(() => this.end(), Math.min(parameters.timeoutMs, MAX_TIMER_MS)).unref())
    }
  }

  get resetSignal(): AbortSignal {
    return this.#resetController.signal
  }

  /** A paused watch stays open and sends no events. */
  set isPaused(isPaused: boolean) {
    this.#isPaused = isPaused
    this.#wakeReader()
  }

  sendBookmark(): void {
    this.#isBookmarkPending = true
    this.#wakeReader()
  }

  /** Ends the stream normally, after it has sent the pending changes. */
  end(): void {
    this.#isEnding = true
    this.sendBookmark()
  }

  /** Closes the watch, and makes the transport reset its connection. */
  resetConnection(): void {
    this.close()
    this.#resetController.abort()
  }

  close(): void {
    this.#isClosed = true
    this.#source.listeners.delete(this.#onChange)
    this.#parameters.openWatches.delete(this)
    for (const timer of this.#timers) clearTimeout(timer)
    this.#wakeReader()
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const { encoder } = this.#parameters
    try {
      for await (const lines of encoder.encodeInitialEvents()) {
        if (this.#isClosed) return
        if (lines) yield lines
      }
      while (!this.#isClosed) {
        const changes = this.#isPaused ? [] : this.#source.getChangesAfter(this.#lastRevision, CHANGES_PER_CHUNK)
        const isIdle = changes.length === 0 && (this.#isPaused || !this.#isBookmarkPending)
        if (isIdle && this.#isEnding) return
        if (isIdle) await new Promise<void>((resolve) => (this.#wakeReader = resolve))
        const lines = isIdle ? '' : await this.#encodeNextChunk(changes)
        if (!lines) continue
        yield lines
        if (changes.length < CHANGES_PER_CHUNK) await this.#waitForBatch()
      }
    } catch (error) {
      yield encoder.encodeError(error)
    } finally {
      this.close()
    }
  }

  /**
   * Waits one event loop iteration to batch a burst of writes. Resolves early, before compaction can drop the first.
   */
  #waitForBatch(): Promise<void> {
    const batchSize = Math.min(CHANGES_PER_CHUNK, this.#source.historyLength / 2)
    return new Promise((resolve) => {
      void setImmediate().then(resolve)
      this.#wakeReader = () => {
        if (this.#parameters.store.revision - this.#lastRevision >= batchSize) resolve()
      }
    })
  }

  /** Returns the event lines for `changes` and advances the cursor. If `changes` is empty, returns a bookmark. */
  async #encodeNextChunk(changes: StoredChange[]): Promise<string> {
    const { encoder, store } = this.#parameters
    if (changes.length === 0) {
      this.#isBookmarkPending = false
      return store.revision >= this.#lastRevision ? encoder.encodeBookmark(store.revision) : ''
    }
    const lines = await encoder.encodeChanges(changes)
    this.#lastRevision = (changes.at(-1) as StoredChange).revision
    return lines
  }

  readonly #onChange = (): void => {
    if (this.#source.hasHistorySince(this.#lastRevision)) this.#wakeReader()
    else this.resetConnection()
  }
}
