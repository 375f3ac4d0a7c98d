// Leader election on a Lease. It follows client-go's protocol, so that Go and TypeScript replicas can share one.
import type { Client, Connection, Stored } from '@crdkit/client'
import { createLeaseClient, LeaseKind } from '@crdkit/kubernetes/coordination/v1'
import { assertPositive, getSafeMessage, hasStatusReason, LeaseLostError } from '../support/errors.ts'
import type { Logger } from '../support/logger.ts'
import type { Metrics } from '../support/metrics.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import { getCurrentMicroTime, sleepUnlessAborted, startTimer } from '../support/time.ts'

export interface LeaderElectionOptions {
  /** The name of the Lease. Default: the operator's name. */
  name?: string | undefined
  /** The namespace of the Lease. Default: the connection's, which in a pod is the pod's. */
  namespace?: string | undefined
  /** Must differ between replicas. Default: the hostname and a random suffix. */
  identity?: string | undefined
  /** How long other replicas wait for a Lease that is not renewed, rounded up to seconds. Default: 15,000. */
  leaseDurationMs?: number | undefined
  /** How long the leader continues without a successful renewal. Default: 10,000. */
  renewDeadlineMs?: number | undefined
  /** The interval between attempts to acquire or renew the Lease. Default: 2,000. */
  retryPeriodMs?: number | undefined
}

type ElectionSettings = { [Name in keyof LeaderElectionOptions]-?: NonNullable<LeaderElectionOptions[Name]> }

interface ElectionServices {
  connection: Connection
  log: Logger
  metrics: Metrics
  onLost(error: LeaseLostError): void
}

/** A candidate adds a random delay of up to this many retry periods, which desynchronizes the candidates. */
const JITTER = 1.2

export class LeaderElector {
  readonly #settings: ElectionSettings
  readonly #services: ElectionServices
  readonly #leases: Client<LeaseKind>
  readonly #stopController = new AbortController()
  /** The last observed Lease, and the local monotonic time at which its `spec` last changed. */
  #observed: { lease: Stored<LeaseKind>; observedAt: number } | undefined
  /** The monotonic time at which this replica's leadership expires. `undefined` unless it is the leader. */
  #leadershipExpiresAt: number | undefined
  #expiryTimer: NodeJS.Timeout | undefined
  #renewLoop: Promise<void> | undefined
  #lastError: unknown

  constructor(options: LeaderElectionOptions & { name: string; identity: string }, services: ElectionServices) {
    const { name, identity, namespace = services.connection.namespace } = options
    const { leaseDurationMs = 15_000, renewDeadlineMs = 10_000, retryPeriodMs = 2000 } = options
    assertPositive({ leaseDurationMs, renewDeadlineMs, retryPeriodMs })
    if (leaseDurationMs <= renewDeadlineMs || renewDeadlineMs <= JITTER * retryPeriodMs) {
      throw new RangeError(
        `Leader election needs leaseDurationMs > renewDeadlineMs > ${JITTER} × retryPeriodMs, but they are ${leaseDurationMs}, ${renewDeadlineMs} and ${retryPeriodMs}`,
      )
    }
    this.#settings = { name, namespace, identity, leaseDurationMs, renewDeadlineMs, retryPeriodMs }
    this.#services = services
    // Half the deadline, so that a request that times out leaves time for a retry.
    this.#leases = createLeaseClient(services.connection, { namespace, timeoutMs: renewDeadlineMs / 2 })
    services.metrics.leadership.set({ name }, 0)
  }

  get permissions(): ResolvedPermission[] {
    const { name, namespace } = this.#settings
    // RBAC cannot limit a create to a name.
    return [
      { kind: LeaseKind, namespaces: [namespace], verbs: ['create'] },
      { kind: LeaseKind, namespaces: [namespace], verbs: ['get', 'update'], name },
    ]
  }

  /** Reads the clock, because after a blocked event loop other callbacks can run before the expiry timer. */
  get isLeading(): boolean {
    return this.#leadershipExpiresAt !== undefined && performance.now() < this.#leadershipExpiresAt
  }

  assertLeading(): void {
    if (this.isLeading) return
    if (this.#leadershipExpiresAt !== undefined) this.#handleRenewTimeout()
    throw new LeaseLostError(`This replica does not hold the Lease ${this.#settings.name}`)
  }

  /** Resolves once this replica is the leader, or `signal` has aborted. The Lease is then renewed until `stop`. */
  async acquire(signal: AbortSignal): Promise<void> {
    const { name, identity, retryPeriodMs } = this.#settings
    const { log, metrics } = this.#services
    log.info({ lease: name, identity }, 'Waiting for the lease')
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      const sentAt = await this.#tryAcquireOrRenew()
      if (sentAt === undefined) {
        // A permission or the namespace is missing. On later attempts, a restarting server can cause the same errors.
        if (isFirst && hasStatusReason(this.#lastError, 'Forbidden', 'NotFound')) throw this.#lastError
        await sleepUnlessAborted(retryPeriodMs * (1 + Math.random() * JITTER), signal)
        continue
      }
      this.#extendLeadership(sentAt)
      metrics.leadership.set({ name }, 1)
      log.info({ lease: name, identity }, 'Became the leader')
      this.#renewLoop = this.#runRenewLoop()
      return
    }
  }

  /** Stops renewing. `release` frees the Lease at once, which is safe only if no reconcile is running. */
  async stop({ release }: { release: boolean }): Promise<void> {
    const wasLeading = this.isLeading
    this.#clearLeadership()
    if (!release || !wasLeading) return
    await this.#renewLoop
    try {
      const lease = await this.#leases.get(this.#settings.name)
      if (lease.spec.holderIdentity !== this.#settings.identity) return
      const spec = { ...lease.spec, holderIdentity: '', leaseDurationSeconds: 1, renewTime: getCurrentMicroTime() }
      await this.#leases.update({ ...lease, spec })
    } catch (err) {
      this.#services.log.warn({ err }, 'The lease was not released, so the next leader waits for it to expire')
    }
  }

  async #runRenewLoop(): Promise<void> {
    const { signal } = this.#stopController
    while (true) {
      await sleepUnlessAborted(this.#settings.retryPeriodMs, signal)
      const sentAt = this.isLeading ? await this.#tryAcquireOrRenew() : undefined
      if (signal.aborted) return
      const holder = this.#observed?.lease.spec.holderIdentity
      if (holder && holder !== this.#settings.identity) return this.#handleLeaseLoss(`it is held by ${holder}`)
      if (!this.isLeading) return this.#handleRenewTimeout()
      if (sentAt !== undefined) this.#extendLeadership(sentAt)
    }
  }

  /**
   * Returns the time just before the write that acquired or renewed the Lease, or `undefined` if there was none. No
   * other replica can have observed the write earlier.
   */
  async #tryAcquireOrRenew(): Promise<number | undefined> {
    const { name, identity } = this.#settings
    const observedLease = this.#observed?.lease
    try {
      // The leader usually has the current resourceVersion, and can skip the read.
      const isCacheCurrent = observedLease?.spec.holderIdentity === identity && this.#lastError === undefined
      const lease = isCacheCurrent ? observedLease : await this.#leases.find(name)
      if (lease) this.#recordObservation(lease)
      if (this.#isHeldByAnother()) return undefined
      const sentAt = performance.now()
      this.#recordObservation(await this.#writeLease(lease))
      this.#lastError = undefined
      return sentAt
    } catch (error) {
      this.#lastError = error
      const isRace = hasStatusReason(error, 'Conflict', 'AlreadyExists')
      if (!isRace) this.#services.log.warn({ lease: name, cause: getSafeMessage(error) }, 'A Lease request failed')
      return undefined
    }
  }

  #recordObservation(lease: Stored<LeaseKind>): void {
    const isUnchanged = JSON.stringify(lease.spec) === JSON.stringify(this.#observed?.lease.spec)
    this.#observed = {
      lease,
      observedAt: isUnchanged && this.#observed ? this.#observed.observedAt : performance.now(),
    }
  }

  /**
   * Returns true if another replica's lease has not expired. The Lease's timestamps come from another clock, so expiry
   * is measured from the last observed change. That also applies to a deleted Lease, whose holder may still be
   * reconciling.
   */
  #isHeldByAnother(): boolean {
    if (!this.#observed) return false
    const { holderIdentity, leaseDurationSeconds = 0 } = this.#observed.lease.spec
    if (!holderIdentity || holderIdentity === this.#settings.identity) return false
    return performance.now() < this.#observed.observedAt + leaseDurationSeconds * 1000
  }

  /** Creates or updates the Lease as its holder. Fails if another replica has written since `lease` was read. */
  #writeLease(lease: Stored<LeaseKind> | undefined): Promise<Stored<LeaseKind>> {
    const { name, identity, leaseDurationMs } = this.#settings
    const now = getCurrentMicroTime()
    const holderFields = {
      holderIdentity: identity,
      leaseDurationSeconds: Math.ceil(leaseDurationMs / 1000),
      renewTime: now,
    }
    if (!lease) {
      const spec = { ...holderFields, acquireTime: now, leaseTransitions: 0 }
      return this.#leases.create({ apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: { name }, spec })
    }
    const transitionFields = { acquireTime: now, leaseTransitions: (lease.spec.leaseTransitions ?? 0) + 1 }
    const spec = { ...lease.spec, ...holderFields, ...(lease.spec.holderIdentity !== identity && transitionFields) }
    return this.#leases.update({ ...lease, spec })
  }

  #extendLeadership(sentAt: number): void {
    this.#leadershipExpiresAt = sentAt + this.#settings.renewDeadlineMs
    clearTimeout(this.#expiryTimer)
    this.#expiryTimer = startTimer(this.#leadershipExpiresAt - performance.now(), () => this.#handleRenewTimeout())
  }

  #handleRenewTimeout(): void {
    this.#handleLeaseLoss(`it was not renewed within ${this.#settings.renewDeadlineMs} ms`)
  }

  #handleLeaseLoss(reason: string): void {
    this.#clearLeadership()
    this.#services.onLost(
      new LeaseLostError(`Lost the Lease ${this.#settings.name}: ${reason}`, { cause: this.#lastError }),
    )
  }

  #clearLeadership(): void {
    this.#leadershipExpiresAt = undefined
    clearTimeout(this.#expiryTimer)
    this.#stopController.abort()
    this.#services.metrics.leadership.set({ name: this.#settings.name }, 0)
  }
}
