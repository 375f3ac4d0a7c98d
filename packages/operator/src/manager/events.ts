// Records Events of events.k8s.io/v1 on a best-effort basis: it must never block or fail a reconcile.
import { randomUUID } from 'node:crypto'
import { ApiError, type Client, type Connection } from '@crdkit/client'
import { createEventClient, type Event, EventKind } from '@crdkit/kubernetes/events/v1'
import { validateDns1123Subdomain } from '@crdkit/runtime/internal'
import type { EventReport } from '../controller/types.ts'
import { getSafeMessage, hasStatusReason } from '../support/errors.ts'
import type { AnyStored } from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import { redactText } from '../support/redact-text.ts'
import { getCurrentMicroTime, sleepUnlessAborted, TokenBucket, waitWithTimeout } from '../support/time.ts'

/** One Event and its repeats. */
interface Series {
  event: Event & { metadata: { name: string; namespace: string } }
  count: number
  lastObservedTime: string
  lastObservedAt: number
  /** The count that was last sent or dropped. */
  sentCount: number
}

const MAX_PENDING_EVENTS = 1000
const MAX_LRU_ENTRIES = 4096
const FLUSH_INTERVAL_MS = 60_000
const SERIES_IDLE_TIMEOUT_MS = 6 * 60_000
/** Limits the distinct Events of one object and type, so that a note with a counter cannot flood the server. */
const PER_OBJECT_RATE_LIMIT = { burst: 25, intervalMs: 5 * 60_000 }
const MAX_SEND_ATTEMPTS = 12
const RETRY_DELAY_MS = 10_000
const FINAL_FLUSH_TIMEOUT_MS = 2000

interface RecorderOptions {
  connection: Connection
  log: Logger
  controller: string
  instance: string
}

export class EventRecorder {
  readonly #options: RecorderOptions
  readonly #events: Client<EventKind>
  readonly #series = new Map<string, Series>()
  readonly #rateLimiters = new Map<string, TokenBucket>()
  readonly #pending = new Set<Series>()
  readonly #stopController = new AbortController()
  #sendLoop: Promise<void> | undefined
  #flushTimer: NodeJS.Timeout | undefined

  constructor(options: RecorderOptions) {
    this.#options = options
    this.#events = createEventClient(options.connection)
  }

  /** Returns the permission for Events in `namespaces`. The Events of a cluster-scoped kind are in `default`. */
  static getPermission(namespaces: readonly string[] | undefined): ResolvedPermission {
    return { kind: EventKind, namespaces, verbs: ['create', 'patch'], isOptional: true }
  }

  get isSending(): boolean {
    return this.#sendLoop !== undefined
  }

  record(object: AnyStored, report: EventReport): void {
    if (this.#stopController.signal.aborted) return
    const event = this.#createEvent(object, report)
    // The series key includes the note, which is immutable, but not the resourceVersion, which each write changes.
    const rateLimitKey = `${object.metadata.uid} ${event.type}`
    const key = JSON.stringify([rateLimitKey, event.reason, event.action, event.note])
    const existingSeries = this.#series.get(key)
    if (!existingSeries && !this.#tryAcquireToken(rateLimitKey)) return

    const series = existingSeries ?? { event, count: 0, sentCount: 0, lastObservedTime: '', lastObservedAt: 0 }
    series.count++
    series.lastObservedTime = getCurrentMicroTime()
    series.lastObservedAt = performance.now()
    setLruEntry(this.#series, key, series)
    // Later repeats are only counted, until the next flush.
    if (series.count <= 2) this.#enqueue(series)
    this.#flushTimer ??= setInterval(() => this.#flush(), FLUSH_INTERVAL_MS).unref()
  }

  /** Flushes the pending Events, and waits up to `FINAL_FLUSH_TIMEOUT_MS` for them to be sent. */
  async stop(): Promise<void> {
    clearInterval(this.#flushTimer)
    this.#flush()
    if (this.#sendLoop) await waitWithTimeout(FINAL_FLUSH_TIMEOUT_MS, this.#sendLoop)
    this.#stopController.abort()
  }

  #tryAcquireToken(rateLimitKey: string): boolean {
    const limiter = this.#rateLimiters.get(rateLimitKey) ?? new TokenBucket(PER_OBJECT_RATE_LIMIT)
    setLruEntry(this.#rateLimiters, rateLimitKey, limiter)
    if (limiter.delayMs > 0) return false
    limiter.reserve()
    return true
  }

  #createEvent(
    { apiVersion, kind, metadata }: AnyStored,
    { type, reason, action, note }: EventReport,
  ): Series['event'] {
    const { name, namespace, uid, resourceVersion } = metadata
    const eventName = `${name}.${Date.now().toString(16)}${randomUUID().slice(0, 5)}`
    return {
      apiVersion: 'events.k8s.io/v1',
      kind: 'Event',
      metadata: {
        name: validateDns1123Subdomain(eventName).length === 0 ? eventName : randomUUID(),
        namespace: namespace ?? 'default',
      },
      regarding: { apiVersion, kind, name, uid, resourceVersion, ...(namespace && { namespace }) },
      eventTime: getCurrentMicroTime(),
      type: type ?? 'Normal',
      reason: truncateUtf8(reason, 128),
      action: truncateUtf8(action || 'Reconcile', 128),
      note: truncateUtf8(redactText(String(note ?? '')), 1024),
      reportingController: this.#options.controller,
      reportingInstance: truncateUtf8(this.#options.instance, 128),
    }
  }

  #flush(): void {
    for (const [key, series] of this.#series) {
      if (series.count > series.sentCount) this.#enqueue(series)
      if (performance.now() - series.lastObservedAt > SERIES_IDLE_TIMEOUT_MS) this.#series.delete(key)
    }
  }

  #enqueue(series: Series): void {
    if (this.#pending.size >= MAX_PENDING_EVENTS) return
    this.#pending.add(series)
    this.#sendLoop ??= this.#sendPending()
  }

  async #sendPending(): Promise<void> {
    for (const series of this.#pending) {
      this.#pending.delete(series)
      await this.#sendWithRetries(series)
    }
    this.#sendLoop = undefined
  }

  async #sendWithRetries(series: Series): Promise<void> {
    const { signal } = this.#stopController
    for (let attempt = 1; !signal.aborted && series.count > series.sentCount; attempt++) {
      const { count } = series
      try {
        await this.#sendSeries(series)
      } catch (error) {
        const isFinal = error instanceof ApiError || attempt === MAX_SEND_ATTEMPTS
        if (!isFinal) {
          await sleepUnlessAborted(RETRY_DELAY_MS, signal)
          continue
        }
        this.#options.log.warn({ reason: series.event.reason, cause: getSafeMessage(error) }, 'An Event was dropped')
      }
      series.sentCount = count
      return
    }
  }

  async #sendSeries({ event, count, sentCount, lastObservedTime }: Series): Promise<void> {
    const { name, namespace } = event.metadata
    const options = { namespace, signal: this.#stopController.signal }
    const seriesFields = count > 1 ? { series: { count, lastObservedTime } } : {}
    try {
      if (sentCount > 0) return void (await this.#events.patch(name, seriesFields, options))
    } catch (error) {
      // The server deletes an Event after an hour.
      if (!hasStatusReason(error, 'NotFound')) throw error
    }
    await this.#events.create({ ...event, ...seriesFields }, options).catch((error: unknown) => {
      // An earlier attempt succeeded, but its response was lost.
      if (!hasStatusReason(error, 'AlreadyExists')) throw error
    })
  }
}

/** Sets `key` as the newest entry of `map`, and evicts the oldest one beyond `MAX_LRU_ENTRIES`. */
function setLruEntry<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key)
  map.set(key, value)
  if (map.size > MAX_LRU_ENTRIES) map.delete(map.keys().next().value as string)
}

/** Truncates a string to `maxBytes` of UTF-8, since the server rejects an Event with a longer field. */
function truncateUtf8(value: string, maxBytes: number): string {
  const text = String(value ?? '')
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read)
}
