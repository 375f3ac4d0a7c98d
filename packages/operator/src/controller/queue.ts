import type { Clock } from '../support/clock.ts'
import type { Metrics, QueueLoad } from '../support/metrics.ts'
import { getElapsedSeconds, TokenBucket } from '../support/time.ts'

/** Whether and when a key is requeued after it was processed. */
export type RequeueAction = { type: 'none' } | { type: 'retry' } | { type: 'after'; delayMs: number }

export interface QueueOptions {
  name: string
  concurrency: number
  backoff: { firstMs: number; longestMs: number }
  metrics: Metrics
  clock: Clock
  /** Never rejects. `releaseWorker` lets another key start, while `key` stays locked until the promise resolves. */
  processKey(key: string, releaseWorker: () => void): Promise<RequeueAction>
}

interface RunningKey {
  startedAt: number
  /** True if the key was added while it was running. */
  isDirty: boolean
}

/** If both queues have keys, one in this many comes from the backlog, so that changes cannot starve it. */
const BACKLOG_INTERVAL = 10

/** A FIFO queue of distinct keys, each with its enqueue time. */
class KeyQueue {
  readonly enqueueTimes = new Map<string, number>()
  // The iterator is reused, since a new one would have to skip all the deleted entries.
  readonly #cursor = this.enqueueTimes.entries()

  /** Removes and returns the oldest entry. The queue must not be empty, or the iterator would end. */
  shift(): [key: string, enqueuedAt: number] {
    const entry = this.#cursor.next().value as [string, number]
    this.enqueueTimes.delete(entry[0])
    return entry
  }
}

/** A work queue that deduplicates keys and never runs one concurrently. A key added while it runs is requeued. */
export class WorkQueue {
  readonly #options: QueueOptions
  readonly #labels: { name: string; controller: string }
  readonly #changes = new KeyQueue()
  readonly #backlog = new KeyQueue()
  readonly #running = new Map<string, RunningKey>()
  readonly #workers = new Set<RunningKey>()
  /** By key, the function that cancels its backoff or requeue delay. */
  readonly #timerCancellers = new Map<string, () => void>()
  readonly #failureCounts = new Map<string, number>()
  /** Limits the total retry rate, so that keys that fail together do not overload the failing dependency. */
  readonly #retryLimiter = new TokenBucket({ burst: 100, intervalMs: 100 })
  #dispatchCount = 0
  #completedCount = 0
  #dispatchImmediate: NodeJS.Immediate | undefined
  #isStopped = false
  /** Resolved once the queue is stopped and no key is running. */
  readonly #idle = Promise.withResolvers<void>()

  constructor(options: QueueOptions) {
    this.#options = options
    this.#labels = { name: options.name, controller: options.name }
  }

  /** The number of keys processed so far, or `undefined` while one is queued or running. */
  get completedCountIfIdle(): number | undefined {
    const pendingCount = this.#changes.enqueueTimes.size + this.#backlog.enqueueTimes.size + this.#running.size
    return pendingCount === 0 ? this.#completedCount : undefined
  }

  get load(): QueueLoad {
    const runningSeconds = Array.from(this.#running.values(), ({ startedAt }) => getElapsedSeconds(startedAt))
    return {
      changeCount: this.#changes.enqueueTimes.size,
      backlogCount: this.#backlog.enqueueTimes.size,
      runningSeconds,
    }
  }

  /** Enqueues `key` ahead of the backlog, and cancels its backoff or requeue delay. */
  add(key: string): void {
    const running = this.#running.get(key)
    if (running) running.isDirty = true
    else if (!this.#changes.enqueueTimes.has(key)) this.#enqueue(this.#changes, key)
  }

  /** Enqueues `key` with low priority unless it is queued or running, for the initial list and a resync. */
  addToBacklog(key: string): void {
    const isQueuedOrRunning =
      this.#running.has(key) || this.#changes.enqueueTimes.has(key) || this.#backlog.enqueueTimes.has(key)
    if (!isQueuedOrRunning) this.#enqueue(this.#backlog, key)
  }

  /** Requeues the running keys once they end. */
  requeueRunningKeys(): void {
    for (const running of this.#running.values()) running.isDirty = true
  }

  /** Stops dispatching keys, and resolves once none is running. */
  stop(): Promise<void> {
    this.#isStopped = true
    clearImmediate(this.#dispatchImmediate)
    for (const cancelTimer of this.#timerCancellers.values()) cancelTimer()
    if (this.#running.size === 0) this.#idle.resolve()
    return this.#idle.promise
  }

  #enqueue(queue: KeyQueue, key: string): void {
    if (this.#isStopped) return
    this.#timerCancellers.get(key)?.()
    this.#timerCancellers.delete(key)
    this.#backlog.enqueueTimes.delete(key)
    queue.enqueueTimes.set(key, performance.now())
    this.#options.metrics.adds.inc(this.#labels)
    this.#scheduleDispatch()
  }

  /** Dispatches in a later event loop iteration, or reconciles without I/O would block the watches and the lease. */
  #scheduleDispatch(): void {
    if (this.#isStopped) return
    this.#dispatchImmediate ??= setImmediate(() => {
      this.#dispatchImmediate = undefined
      while (!this.#isStopped && this.#workers.size < this.#options.concurrency) {
        const queue = this.#selectQueue()
        if (!queue) return
        void this.#runKey(...queue.shift())
      }
    })
  }

  #selectQueue(): KeyQueue | undefined {
    if (this.#backlog.enqueueTimes.size === 0) return this.#changes.enqueueTimes.size > 0 ? this.#changes : undefined
    return this.#changes.enqueueTimes.size === 0 || ++this.#dispatchCount % BACKLOG_INTERVAL === 0
      ? this.#backlog
      : this.#changes
  }

  async #runKey(key: string, enqueuedAt: number): Promise<void> {
    const { metrics, processKey } = this.#options
    const running: RunningKey = { startedAt: performance.now(), isDirty: false }
    const releaseWorker = (): void => {
      if (this.#workers.delete(running)) this.#scheduleDispatch()
    }
    this.#running.set(key, running)
    this.#workers.add(running)
    metrics.queueTime.observe(this.#labels, getElapsedSeconds(enqueuedAt))

    const action = await processKey(key, releaseWorker)

    metrics.workTime.observe(this.#labels, getElapsedSeconds(running.startedAt))
    this.#running.delete(key)
    this.#completedCount++
    releaseWorker()
    if (action.type === 'retry') this.#failureCounts.set(key, (this.#failureCounts.get(key) ?? 0) + 1)
    else this.#failureCounts.delete(key)

    if (running.isDirty) this.add(key)
    else if (action.type === 'retry') this.#addAfter(key, this.#reserveRetryDelayMs(key))
    else if (action.type === 'after') this.#addAfter(key, action.delayMs)
    if (this.#isStopped && this.#running.size === 0) this.#idle.resolve()
  }

  #reserveRetryDelayMs(key: string): number {
    const { backoff, metrics } = this.#options
    metrics.retries.inc(this.#labels)
    const backoffMs = Math.min(backoff.longestMs, backoff.firstMs * 2 ** ((this.#failureCounts.get(key) ?? 1) - 1))
    // The jitter desynchronizes keys that failed together.
    return Math.max(backoffMs * (0.8 + Math.random() * 0.2), this.#retryLimiter.reserve())
  }

  #addAfter(key: string, delayMs: number): void {
    if (this.#isStopped) return
    this.#timerCancellers.set(
      key,
      this.#options.clock.startTimer(delayMs, () => this.add(key)),
    )
  }
}

/** Returns `ms`, or throws if it is not a number. NaN would cause a busy loop. */
export function validateDelay(ms: number | undefined): number | undefined {
  if (ms === undefined || (typeof ms === 'number' && !Number.isNaN(ms))) return ms
  throw new RangeError(`requeueAfterMs must be a number, but is ${ms}`)
}
