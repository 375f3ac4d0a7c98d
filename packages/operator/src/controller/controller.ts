import { type Connection, createClient, TimeoutError } from '@crdkit/client'
import type { Caches } from '../cache/caches.ts'
import type { CacheChange, KindCache } from '../cache/kind-cache.ts'
import type { Clock } from '../support/clock.ts'
import { TerminalError } from '../support/errors.ts'
import {
  type AnyStored,
  formatObjectKey,
  type ObjectKey,
  parseObjectKey,
  resolveObjectKey,
} from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import type { Metrics } from '../support/metrics.ts'
import { interceptRequests } from '../support/requests.ts'
import { getElapsedSeconds, startTimer } from '../support/time.ts'
import { BackoffGuard, type ObjectEvent, toObjectEvent } from './backoff-guard.ts'
import { ReconcileCancellation } from './cancellation.ts'
import { ChildHistory } from './child-history.ts'
import { Children } from './children.ts'
import { FailureReporter } from './failure-report.ts'
import { ChildManagers } from './field-managers.ts'
import { MissedCleanups } from './missed-cleanups.ts'
import { ObservedSecrets } from './observed-secrets.ts'
import { OwnWriteFilter } from './own-write-filter.ts'
import type { ControllerPlan } from './plan.ts'
import { type RequeueAction, WorkQueue } from './queue.ts'
import { ReadSet } from './read-set.ts'
import { reconcileOnce } from './reconcile.ts'
import { ReconciledObject } from './reconciled-object.ts'
import { matchesUpdateFilter, watchRelatedKinds } from './sources.ts'
import { StaleReadError } from './stale-read.ts'
import type { Controller, EventReport } from './types.ts'

/** How long a reconcile has to react to its aborted signal before `/healthz` fails. */
const MAX_ABORT_GRACE_MS = 5000

/** The operator's dependencies that each controller uses. */
export interface ControllerServices {
  connection: Connection
  log: Logger
  metrics: Metrics
  clock: Clock
  /** Throws if this replica's lease has expired. */
  assertLeading(): void
  recordEvent(object: AnyStored, report: EventReport): void
  /** How long a reconcile may continue after its signal has aborted. */
  stopTimeoutMs: number
  /** Stops the operator with `error`. */
  fail(error: Error): void
}

/** Enqueues keys for cache events, and calls `reconcile` or `finalize` for each key. */
export class KindController implements Controller {
  readonly name: string
  readonly plan: ControllerPlan
  readonly queue: WorkQueue
  readonly #services: ControllerServices
  readonly #failureReporter = new FailureReporter()
  readonly #ownWriteFilter = new OwnWriteFilter()
  readonly #backoffGuard = new BackoffGuard()
  readonly #missedCleanups = new MissedCleanups()
  readonly #histories = new Map<string, ChildHistory>()
  /** By key, the time at which a reconcile that is still running timed out. */
  readonly #timedOutAt = new Map<string, number>()
  readonly #cancellations = new Set<ReconcileCancellation>()
  /** With a selector, the metadata of all objects, since one that stops matching still has the finalizer. */
  #unfilteredCache: KindCache | undefined
  #cancelResync: (() => void) | undefined
  #state: 'waiting' | 'running' | 'stopped' = 'waiting'

  constructor(plan: ControllerPlan, services: ControllerServices) {
    const { name, concurrency, backoff } = plan
    const { metrics, clock } = services
    this.name = name
    this.plan = plan
    this.#services = services
    this.queue = new WorkQueue({
      name,
      concurrency,
      backoff,
      metrics,
      clock,
      processKey: (key, releaseWorker) => this.#processKey(key, releaseWorker),
    })
    metrics.addController(name, () => this.queue.load)
    metrics.maxWorkers.set({ controller: name }, concurrency)
  }

  /** True if a reconcile has timed out and ignored its signal. */
  get hasHungReconcile(): boolean {
    const graceMs = Math.min(this.plan.timeoutMs, MAX_ABORT_GRACE_MS)
    return this.#timedOutAt.values().some((time) => performance.now() - time >= graceMs)
  }

  trigger(key: ObjectKey): void {
    const located = resolveObjectKey(this.plan.kind, key, undefined)
    if (this.#state === 'running') this.queue.add(formatObjectKey(located))
  }

  /** Declares `#unfilteredCache` if it is needed. Called after all declarations, before the caches start. */
  declareUnfilteredCache(caches: Caches): void {
    const { kind, cache, finalizer } = this.plan
    if (!finalizer || !cache.hasSelector) return
    this.#unfilteredCache = caches.declarePrivateCache(kind, {
      namespaces: cache.namespaces,
      transform: omitLargeMetadata,
    })
  }

  /** Starts reconciling. Called once the caches are synced and this replica is the leader. */
  start(): void {
    this.#state = 'running'
    this.plan.cache.addChangeListener((change) => this.#handleChange(change))
    watchRelatedKinds(this.plan, (key, event) => this.#enqueue(key, event))
    for (const { cache } of [...this.plan.owned, ...this.plan.watched])
      cache.addServingListener(() => {
        this.queue.requeueRunningKeys()
        this.#enqueueAll()
      })
    this.#unfilteredCache?.addChangeListener(({ object }) => this.#enqueueIfAwaitingCleanup(object))
    for (const object of this.#unfilteredCache?.list() ?? []) this.#enqueueIfAwaitingCleanup(object)
    this.#enqueueAll()
  }

  /** Reconciles `key` once, for a test. The controller must not have been started, so nothing is requeued. */
  async reconcileKey(key: ObjectKey): Promise<{ requeueAfterMs: number | undefined }> {
    const errors: unknown[] = []
    const action = await this.#processKey(formatObjectKey(key), () => {}, errors)
    if (errors.length > 0) throw errors[0]
    return { requeueAfterMs: action.type === 'after' ? action.delayMs : undefined }
  }

  /** Stops starting reconciles, aborts the signals of the running ones, and resolves once they have ended. */
  stop(reason: unknown): Promise<void> {
    this.#state = 'stopped'
    this.#cancelResync?.()
    const idle = this.queue.stop()
    for (const cancellation of this.#cancellations) cancellation.cancel(reason)
    return idle
  }

  /** Aborts the requests of the running reconciles, and rejects their later ones. */
  abortRequests(reason: unknown): void {
    for (const cancellation of this.#cancellations) cancellation.abort(reason)
  }

  #enqueueAll(): void {
    if (this.#state !== 'running') return
    this.#cancelResync?.()
    const objects = this.plan.cache.list()
    // Objects that changed while no operator was running come first. A queued key keeps its position.
    for (const { metadata } of [...objects.filter(hasUnobservedChange), ...objects])
      this.queue.addToBacklog(formatObjectKey(metadata))
    this.#cancelResync = this.#services.clock.startTimer(this.plan.resyncMs * (1 + Math.random() / 10), () =>
      this.#enqueueAll(),
    )
  }

  #handleChange(change: CacheChange): void {
    const { object, old } = change
    const key = formatObjectKey(((object ?? old) as AnyStored).metadata)
    if (!object) this.#missedCleanups.recordDeletion(old as AnyStored, this.plan.finalizer)
    const isUpdate = object && object.metadata.uid === old?.metadata.uid
    if (
      isUpdate &&
      !this.#ownWriteFilter.shouldEnqueue(
        key,
        object.metadata.resourceVersion,
        matchesUpdateFilter(this.plan.options.filter, change),
      )
    )
      return
    if (isUpdate) this.#enqueue(key, toObjectEvent(change, false))
    else this.queue.add(key)
  }

  #enqueue(key: string, event: ObjectEvent): void {
    if (this.#backoffGuard.shouldEnqueue(key, event)) this.queue.add(key)
  }

  #enqueueIfAwaitingCleanup(object: AnyStored | undefined): void {
    if (this.#isAwaitingCleanup(object)) this.queue.add(formatObjectKey(object.metadata))
  }

  #isAwaitingCleanup(object: AnyStored | undefined): object is AnyStored {
    const { deletionTimestamp, finalizers = [] } = object?.metadata ?? {}
    return deletionTimestamp !== undefined && finalizers.some((finalizer) => finalizer === this.plan.finalizer)
  }

  /** Never rejects: the error of a failed reconcile is appended to `errors`. */
  async #processKey(key: string, releaseWorker: () => void, errors: unknown[] = []): Promise<RequeueAction> {
    const { name: controller, plan } = this
    const { metrics, stopTimeoutMs, fail } = this.#services
    const log = this.#services.log.child({ controller, ...parseObjectKey(key) })
    const startedAt = performance.now()
    const cancellation = new ReconcileCancellation()
    // A promise cannot be cancelled, so a timed-out reconcile releases its worker but keeps its key locked.
    let timeoutTimer = startTimer(plan.timeoutMs, () => {
      metrics.timeouts.inc({ controller })
      log.error({ timeoutMs: plan.timeoutMs }, 'A reconcile timed out. Its object is blocked until it ends')
      cancellation.abort(new TimeoutError(`The reconcile did not end within ${plan.timeoutMs} ms`))
      releaseWorker()
      this.#timedOutAt.set(key, performance.now())
      timeoutTimer = startTimer(stopTimeoutMs, () =>
        fail(
          new Error(
            `The reconcile of ${plan.kind.kind} ${key} was still running ${stopTimeoutMs} ms after it timed out`,
          ),
        ),
      ).unref()
    })
    this.#cancellations.add(cancellation)
    this.#ownWriteFilter.beginReconcile(key)
    this.#backoffGuard.beginReconcile(key)
    const { name, namespace } = parseObjectKey(key)
    const ownerUid = plan.cache.get(name, { namespace })?.metadata.uid ?? ''
    try {
      const delayMs = await this.#reconcile(key, cancellation, log)
      metrics.reconciles.inc({ controller, result: delayMs === undefined ? 'success' : 'requeue_after' })
      return delayMs === undefined ? { type: 'none' } : { type: 'after', delayMs }
    } catch (error) {
      errors.push(error)
      return this.#handleFailure(key, error, log)
    } finally {
      clearTimeout(timeoutTimer)
      this.#timedOutAt.delete(key)
      cancellation.end()
      this.#cancellations.delete(cancellation)
      metrics.reconcileTime.observe({ controller }, getElapsedSeconds(startedAt))
      for (const version of this.#ownWriteFilter.endReconcile(key))
        this.#enqueue(key, { uid: ownerUid, version, isChild: false })
      if (this.#backoffGuard.endReconcile(key, { hasFailed: errors.length > 0, ownerUid })) this.queue.add(key)
    }
  }

  async #reconcile(key: string, cancellation: ReconcileCancellation, log: Logger): Promise<number | undefined> {
    const { plan } = this
    const { assertLeading, recordEvent, clock } = this.#services
    const uncancellable = interceptRequests(this.#services.connection, (request, outcome) =>
      this.#backoffGuard.recordRequest(key, request, outcome),
    )
    const connection = cancellation.wrapConnection(uncancellable)
    const { name, namespace } = parseObjectKey(key)
    const deleted = await this.#missedCleanups.find(key, createClient(plan.kind, connection))
    const object =
      deleted ??
      plan.cache.get(name, { namespace }) ??
      (await this.#findExcludedObject({ name, namespace }, connection))
    if (!object) {
      this.#histories.delete(key)
      this.#failureReporter.deleteKey(key)
      this.#ownWriteFilter.deleteKey(key)
      return undefined
    }

    const reconciled = new ReconciledObject(object, plan, connection, (version) =>
      this.#ownWriteFilter.recordOwnWrite(key, version),
    )
    const cachedChildren = plan.owned.flatMap(({ listChildren }) => listChildren(object))
    const history = this.#getHistory(key, object, cachedChildren)
    history.beginReconcile(
      object.metadata.generation,
      cachedChildren.some(({ metadata }) => metadata.deletionTimestamp),
    )
    const siblings = plan.siblings.map((sibling) => sibling.name)
    const managers = new ChildManagers({ operator: plan.operatorName, controller: plan.name, siblings, owner: name })
    const unservedCaches = new Set(
      [...plan.owned, ...plan.watched].flatMap(({ cache }) => (cache.isServed ? [] : cache)),
    )
    const reads = new ReadSet()
    const children = new Children({
      owner: object,
      reconciled,
      plan,
      connection,
      managers,
      history,
      reads,
      unservedCaches,
    })
    if (plan.finalizer && !object.metadata.finalizers?.includes(plan.finalizer))
      this.#missedCleanups.trackObject(object)
    const secrets = new ObservedSecrets()
    secrets.record(object)
    const scope = { plan, reconciled, children, cancellation, connection, secrets, clock, log, recordEvent }
    const delayMs = await reconcileOnce(scope, assertLeading).catch(async (error: unknown) => {
      if (this.#state !== 'stopped' && !(error instanceof StaleReadError))
        await this.#failureReporter.reportFailure(key, error, scope, uncancellable)
      throw error
    })
    this.#failureReporter.deleteKey(key)
    if (!deleted || delayMs !== undefined) return delayMs
    this.#missedCleanups.markFinalized(key)
    // Requeues at once, since a new object may have the same name.
    return 0
  }

  #getHistory(key: string, { metadata: { uid } }: AnyStored, children: AnyStored[]): ChildHistory {
    if (this.#histories.get(key)?.ownerUid !== uid) this.#histories.delete(key)
    return this.#histories.getOrInsertComputed(
      key,
      () =>
        new ChildHistory(
          uid,
          children.map(({ metadata }) => metadata.uid),
        ),
    )
  }

  /** Returns the live object if it is terminating with the finalizer, although the cache's selector excludes it. */
  async #findExcludedObject({ name, namespace }: ObjectKey, connection: Connection): Promise<AnyStored | undefined> {
    if (!this.#isAwaitingCleanup(this.#unfilteredCache?.get(name, { namespace }))) return undefined
    const object = await createClient(this.plan.kind, connection).find(name, { namespace })
    return this.#isAwaitingCleanup(object) ? object : undefined
  }

  /** Logs and counts the reconcile error `err`, and returns whether to retry `key`. */
  #handleFailure(key: string, err: unknown, log: Logger): RequeueAction {
    if (this.#state === 'stopped') {
      log.debug({ err }, 'A reconcile ended because the operator is stopping')
      return { type: 'none' }
    }
    const { metrics } = this.#services
    const labels = { controller: this.name }
    if (err instanceof StaleReadError) {
      metrics.reconciles.inc({ ...labels, result: 'requeue' })
      log.info({ cause: err.message }, 'A reconcile read an outdated object, and will be retried')
      return { type: 'retry' }
    }
    metrics.reconciles.inc({ ...labels, result: 'error' })
    metrics.errors.inc(labels)
    if (err instanceof TypeError || err instanceof ReferenceError) metrics.panics.inc(labels)

    // `finalize` is always retried: no later event would requeue the object, and its deletion would never complete.
    const { name, namespace } = parseObjectKey(key)
    const isCleanup =
      this.#missedCleanups.has(key) ||
      this.#isAwaitingCleanup((this.#unfilteredCache ?? this.plan.cache).get(name, { namespace }))
    if (err instanceof TerminalError && !isCleanup) {
      metrics.terminalErrors.inc(labels)
      log.error({ err }, 'A reconcile failed with a TerminalError, and is not retried until the next event')
      return { type: 'none' }
    }
    log.error({ err }, 'A reconcile failed, and will be retried')
    return { type: 'retry' }
  }
}

/** Returns true if the object is terminating, has no status, or has an outdated `observedGeneration`. */
function hasUnobservedChange({ metadata, status }: AnyStored): boolean {
  if (!status || metadata.deletionTimestamp) return true
  const { observedGeneration = metadata.generation } = status as { observedGeneration?: number }
  return observedGeneration !== metadata.generation
}

/** Returns `object` without the large metadata fields, which are not needed to detect a pending finalizer. */
function omitLargeMetadata(object: AnyStored): AnyStored {
  const { labels: _, annotations: _annotations, managedFields: _fields, ...metadata } = object.metadata
  return { ...object, metadata }
}
