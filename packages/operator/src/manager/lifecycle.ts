// The startup and shutdown sequences of an operator.
import type { Connection } from '@crdkit/client'
import type { Caches } from '../cache/caches.ts'
import type { KindController } from '../controller/controller.ts'
import { LeaseLostError } from '../support/errors.ts'
import { formatGroupResource } from '../support/identity.ts'
import type { Listener } from '../support/listener.ts'
import type { Logger } from '../support/logger.ts'
import type { Metrics } from '../support/metrics.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import { sleepUnlessAborted, startTimer, waitForAbort, waitWithTimeout } from '../support/time.ts'
import { serveWebhooks, type WebhookServerOptions } from '../webhooks/server.ts'
import type { Webhook } from '../webhooks/webhook.ts'
import type { LeaderElector } from './election.ts'
import type { EventRecorder } from './events.ts'
import { checkPermissions } from './permissions.ts'
import { type ProbeChecks, type ProbeOptions, serveProbes } from './probes.ts'

/** The ports that an operator has opened. */
export interface OperatorPorts {
  probes?: number | undefined
  webhooks?: number | undefined
}

/** The components and settings of one operator. */
export interface OperatorComponents {
  connection: Connection
  log: Logger
  metrics: Metrics
  caches: Caches
  controllers: readonly KindController[]
  /** The controllers and tasks that the leader runs. */
  workers: readonly Pick<KindController, 'start' | 'stop' | 'abortRequests'>[]
  webhooks: readonly Webhook[]
  election: LeaderElector | undefined
  events: EventRecorder
  /** The permissions to check at startup. */
  permissions: readonly ResolvedPermission[]
  probeOptions: ProbeOptions | undefined
  webhookOptions: WebhookServerOptions | undefined
  startTimeoutMs: number
  stopTimeoutMs: number
}

export const DEFAULT_DRAIN_MS = 10_000
export const DEFAULT_STOP_TIMEOUT_MS = 30_000

/** One call of `operator.run`. */
export class Lifecycle {
  readonly #components: OperatorComponents
  /** Aborts on a stop request or a fatal error. */
  readonly #stopController = new AbortController()
  readonly #watchController = new AbortController()
  /** Aborts on a fatal error, which skips the waits of the shutdown. */
  readonly #failureController = new AbortController()
  #probes: Listener | undefined
  #webhooks: Listener | undefined

  constructor(components: OperatorComponents) {
    this.#components = components
  }

  get isStopping(): boolean {
    return this.#stopController.signal.aborted
  }

  /** Makes `run` reject with `error`. Aborts all reconciles at once, since another replica may hold the lease. */
  fail(error: unknown): void {
    if (this.#failureController.signal.aborted) return
    this.#components.log.error({ err: error }, 'The operator is stopping after a fatal error')
    this.#failureController.abort(error)
    this.#stopController.abort(error)
    for (const worker of this.#components.workers) {
      void worker.stop(error)
      worker.abortRequests(error)
    }
  }

  async run(signal: AbortSignal, onStarted: (ports: OperatorPorts) => void): Promise<void> {
    const { connection, election, workers, log } = this.#components
    const stop = (): void => this.#stopController.abort(new DOMException('The operator is stopping', 'AbortError'))
    const failOnClose = (): void => this.fail(connection.closed.reason)
    if (signal.aborted) return
    connection.closed.throwIfAborted()
    signal.addEventListener('abort', stop)
    connection.closed.addEventListener('abort', failOnClose)
    try {
      await this.#start()
      onStarted({ probes: this.#probes?.port, webhooks: this.#webhooks?.port })
      await election?.acquire(this.#stopController.signal)
      if (!this.isStopping) for (const worker of workers) worker.start()
      await waitForAbort(this.#stopController.signal)
    } catch (error) {
      if (!this.isStopping) this.fail(error)
    }
    signal.removeEventListener('abort', stop)
    connection.closed.removeEventListener('abort', failOnClose)
    await this.#stop()
    this.#failureController.signal.throwIfAborted()
    log.info({}, 'Stopped')
  }

  /** Starts the webhooks before the caches, because a list may need this process's own conversion webhook. */
  async #start(): Promise<void> {
    const { probeOptions, webhookOptions, webhooks, permissions, connection, metrics, log } = this.#components
    if (probeOptions) {
      const sources = {
        health: this.#createHealthChecks(),
        readiness: this.#createReadinessChecks(),
        metrics: () => metrics.formatText(),
        log,
      }
      this.#probes = await serveProbes(probeOptions, sources)
    }
    if (webhookOptions) this.#webhooks = await serveWebhooks(webhooks, webhookOptions, { metrics, log })
    else if (webhooks.length > 0) log.info({}, 'The webhooks are not served, since options.webhooks is not set')
    await checkPermissions(permissions, { connection, log, signal: this.#stopController.signal })
    await this.#syncCaches()
    this.#stopController.signal.throwIfAborted()
    log.info({ probes: this.#probes?.port, webhooks: this.#webhooks?.port }, 'Started')
  }

  async #syncCaches(): Promise<void> {
    const { caches, startTimeoutMs } = this.#components
    const timeoutTimer = startTimer(startTimeoutMs, () => {
      const names = caches.all.filter(({ isSynced }) => !isSynced).map(({ kind }) => formatGroupResource(kind))
      this.fail(new Error(`Could not list ${names.join(', ')} within ${startTimeoutMs} ms`))
    })
    try {
      // A permanent watch failure is fatal. Otherwise the operator would report healthy and receive no events.
      const syncs = caches.all.map((cache) => cache.start(this.#watchController.signal, (error) => this.fail(error)))
      await Promise.race([Promise.all(syncs), waitForAbort(this.#stopController.signal)])
    } finally {
      clearTimeout(timeoutTimer)
    }
  }

  #createHealthChecks(): ProbeChecks {
    return {
      operator: () => !this.#failureController.signal.aborted,
      reconciles: () => !this.#components.controllers.some((controller) => controller.hasHungReconcile),
    }
  }

  /** Readiness does not depend on the lease, or a rolling update would never complete. */
  #createReadinessChecks(): ProbeChecks {
    const { caches, webhooks, webhookOptions } = this.#components
    // The server cannot list these kinds until this pod is ready, and so reachable.
    const convertedResources = webhooks
      .filter(({ type }) => type === 'conversion')
      .map(({ kind }) => formatGroupResource(kind))
    return {
      running: () => !this.isStopping,
      webhooks: () => !webhookOptions || this.#webhooks !== undefined,
      caches: () =>
        caches.all.every(({ isSynced, kind }) => isSynced || convertedResources.includes(formatGroupResource(kind))),
    }
  }

  async #stop(): Promise<void> {
    const { election, events, webhookOptions, log } = this.#components
    log.info({}, 'Stopping')
    this.#webhooks?.startDraining()
    // Reviews keep arriving until the removal of this pod's endpoint has propagated.
    const drained =
      this.#webhooks && sleepUnlessAborted(webhookOptions?.drainMs ?? DEFAULT_DRAIN_MS, this.#failureController.signal)
    const isIdle = await this.#stopWorkers()
    // Nothing below needs the lease, so the next leader need not wait for the webhooks to drain.
    await election?.stop({ release: isIdle })
    await drained
    await this.#webhooks?.close()
    this.#watchController.abort()
    await this.#probes?.close()
    await events.stop()
  }

  /** Returns true if every reconcile and task ended within `stopTimeoutMs`. The lease is renewed during the wait. */
  async #stopWorkers(): Promise<boolean> {
    const { workers, stopTimeoutMs } = this.#components
    const { signal: failureSignal } = this.#failureController
    if (failureSignal.reason instanceof LeaseLostError) return false
    let isIdle = false
    const idle = Promise.all(workers.map((worker) => worker.stop(this.#stopController.signal.reason))).then(() => {
      isIdle = true
    })
    const hasEnded = await waitWithTimeout(
      stopTimeoutMs,
      failureSignal.aborted ? idle : Promise.race([idle, waitForAbort(failureSignal)]),
    )
    if (!hasEnded)
      this.fail(new Error(`A task or reconcile was still running ${stopTimeoutMs} ms after the stop began`))
    return isIdle
  }
}
