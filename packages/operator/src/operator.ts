import { randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import type { Connection } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { assertNamespaces, Caches } from './cache/caches.ts'
import type { Cache, CacheOptions } from './cache/types.ts'
import { type ControllerServices, KindController } from './controller/controller.ts'
import { assertDnsLabel, createControllerPlan, getControllerPermissions } from './controller/plan.ts'
import type { Controller, ControllerOptions } from './controller/types.ts'
import { INTERNALS, type OperatorInternals } from './declarations.ts'
import { fenceConnection, instrumentConnection } from './manager/connection.ts'
import { LeaderElector } from './manager/election.ts'
import { EventRecorder } from './manager/events.ts'
import { DEFAULT_STOP_TIMEOUT_MS, Lifecycle, type OperatorPorts } from './manager/lifecycle.ts'
import { runWithProcessSignals } from './manager/signals.ts'
import { Clock } from './support/clock.ts'
import { assertPositive } from './support/errors.ts'
import { formatGroupResource, isOfKind } from './support/identity.ts'
import { createRedactingLogger, jsonLogger, type Logger } from './support/logger.ts'
import { Metrics } from './support/metrics.ts'
import type { ResolvedPermission } from './support/permission.ts'
import { addRedaction } from './support/sensitive-values.ts'
import { createStorageMigration, getMigrationPermissions } from './tasks/storage-migration.ts'
import { LeaderTask, type TaskHandler, type TaskOptions } from './tasks/task.ts'
import type { Operator, OperatorOptions, RunOptions } from './types.ts'
import {
  type AdmissionHandler,
  type AdmissionOptions,
  createAdmissionWebhook,
  type MutationOptions,
} from './webhooks/admission.ts'
import { type Conversion, createConversionWebhook, defineConversion } from './webhooks/conversion.ts'
import type { AdmissionWebhook, Webhook } from './webhooks/webhook.ts'

/** Creates an operator, which sends no request and opens no port until `run`. */
export function createOperator(connection: Connection, options: OperatorOptions): Operator {
  if (typeof connection?.request !== 'function') {
    throw new TypeError('An operator needs a connection, such as the result of `await connect()`')
  }
  assertDnsLabel('operator', options?.name)
  assertNamespaces(options.namespaces)
  const { startTimeoutMs, stopTimeoutMs, webhooks } = options
  assertPositive({ startTimeoutMs, stopTimeoutMs, reloadMs: webhooks?.reloadMs })
  // The class is not generic in the kind. The interface adds the types of each call.
  return new DeclaredOperator(connection, options) as Operator
}

/** Collects the declared controllers, caches and webhooks, and passes them to a `Lifecycle`. */
class DeclaredOperator {
  readonly name: string
  readonly started: Promise<OperatorPorts>
  #options: OperatorOptions
  readonly #connection: Connection
  readonly #log: Logger
  readonly #metrics = new Metrics()
  readonly #caches: Caches
  readonly #election: LeaderElector | undefined
  readonly #events: EventRecorder
  readonly #controllers: KindController[] = []
  readonly #tasks: LeaderTask[] = []
  readonly #migratedKinds: Kind[] = []
  readonly #clock = new Clock()
  readonly #webhooks: Webhook[] = []
  readonly #conversions = new Map<string, Conversion[]>()
  readonly #startup = Promise.withResolvers<OperatorPorts>()
  #lifecycle: Lifecycle | undefined
  #hasWorkers = true

  constructor(baseConnection: Connection, options: OperatorOptions) {
    const { name, namespaces, logger = jsonLogger(), leaderElection } = options
    const log = createRedactingLogger(logger)
    const connection = instrumentConnection(addRedaction(baseConnection), name, this.#metrics)
    const electionOptions = typeof leaderElection === 'object' ? leaderElection : {}
    const { identity = `${hostname()}_${randomUUID()}`, name: leaseName = name } = electionOptions
    this.name = name
    this.#options = options
    this.#connection = connection
    this.#log = log
    this.#caches = new Caches(namespaces, { connection, log })
    this.#events = new EventRecorder({ connection, log, controller: name, instance: identity })
    if (leaderElection) {
      const services = {
        connection,
        log,
        metrics: this.#metrics,
        onLost: (error: Error) => this.#lifecycle?.fail(error),
      }
      this.#election = new LeaderElector({ ...electionOptions, name: leaseName, identity }, services)
    }
    this.started = this.#startup.promise
    // Avoids an unhandled rejection: `run` reports the same error, and most programs await only that.
    this.started.catch(() => {})
  }

  get isLeader(): boolean {
    return this.#election?.isLeading ?? (this.#lifecycle !== undefined && !this.#lifecycle.isStopping)
  }

  control(kind: Kind, options: ControllerOptions): Controller {
    this.#assertNotStarted()
    const plan = createControllerPlan(kind, options, this.name, this.#caches)
    for (const { plan: other } of this.#controllers) {
      if (other.name === plan.name)
        throw new TypeError(`Two controllers are named ${plan.name}: set a distinct options.name`)
      if (
        plan.finalizer &&
        other.finalizer === plan.finalizer &&
        formatGroupResource(other.kind) === formatGroupResource(kind)
      ) {
        throw new TypeError(
          `Two controllers of ${kind.kind} have the finalizer ${plan.finalizer}: set a distinct options.finalizer`,
        )
      }
    }
    for (const { plan: other } of this.#controllers) {
      if (formatGroupResource(other.kind) !== formatGroupResource(kind)) continue
      other.siblings.push(plan)
      plan.siblings.push(other)
    }
    const controller = new KindController(plan, this.#createControllerServices())
    this.#controllers.push(controller)
    return { name: controller.name, trigger: (key) => controller.trigger(key) }
  }

  addTask(name: string, handler: TaskHandler, options: TaskOptions = {}): void {
    this.#assertNotStarted()
    assertDnsLabel('task', name)
    this.#addTask(name, handler, options)
  }

  migrateStorage(kind: Kind): void {
    this.#assertNotStarted()
    this.#addTask(`migrate/${formatGroupResource(kind)}`, createStorageMigration(kind), {})
    this.#migratedKinds.push(kind)
  }

  cache(kind: Kind, options?: CacheOptions): Cache {
    this.#assertNotStarted()
    const cache = this.#caches.declare(kind, options)
    return {
      get isServed() {
        return cache.isServed
      },
      get: (name, location) => structuredClone(cache.get(name, location)),
      list: (location) => cache.list(location),
      index: (indexer) => cache.index(indexer),
    }
  }

  validate(kind: Kind, handler: AdmissionHandler, options?: AdmissionOptions): void {
    this.#addAdmissionWebhook('validating', kind, handler, options)
  }

  mutate(kind: Kind, handler: AdmissionHandler, options?: MutationOptions): void {
    this.#addAdmissionWebhook('mutating', kind, handler, options)
  }

  convert(conversion: Conversion): void {
    this.#assertNotStarted()
    const { hub, spoke } = defineConversion(conversion)
    const conversions = this.#conversions.getOrInsert(formatGroupResource(hub), [])
    if (conversions.some((other) => other.hub.version !== hub.version || other.spoke.version === spoke.version)) {
      throw new TypeError(`The conversions of ${hub.kind} must have the same hub and distinct spokes`)
    }
    if (conversions.length === 0) this.#webhooks.push(createConversionWebhook(hub, conversions, this.#log))
    conversions.push(conversion)
  }

  async run({ signal }: RunOptions = {}): Promise<void> {
    if (this.#lifecycle) throw new Error('run can be called only once: create another operator')
    const { probes, webhooks, startTimeoutMs = 120_000, stopTimeoutMs = DEFAULT_STOP_TIMEOUT_MS } = this.#options
    const permissions = this.#options.checkPermissions === false ? [] : this.#getPermissions()
    for (const controller of this.#controllers) controller.declareUnfilteredCache(this.#caches)
    const lifecycle = new Lifecycle({
      connection: this.#connection,
      log: this.#log,
      metrics: this.#metrics,
      caches: this.#caches,
      controllers: this.#controllers,
      workers: this.#hasWorkers ? [...this.#controllers, ...this.#tasks] : [],
      webhooks: this.#webhooks,
      election: this.#election,
      events: this.#events,
      permissions,
      probeOptions: probes,
      webhookOptions: webhooks,
      startTimeoutMs,
      stopTimeoutMs,
    })
    this.#lifecycle = lifecycle
    const runUntilAborted = (stop: AbortSignal): Promise<void> => lifecycle.run(stop, this.#startup.resolve)
    try {
      await (signal ? runUntilAborted(signal) : runWithProcessSignals(runUntilAborted))
      this.#startup.reject(new Error('The operator was stopped before it had started'))
    } catch (error) {
      this.#startup.reject(error)
      throw error
    }
  }

  metrics(): Promise<string> {
    return this.#metrics.formatText()
  }

  [INTERNALS](): OperatorInternals {
    return {
      getDeclarations: () => ({
        options: this.#options,
        permissions: this.#getPermissions(),
        webhooks: this.#webhooks,
        hasLeaderWork: this.#controllers.length + this.#tasks.length > 0,
      }),
      overrideOptions: (options) => {
        this.#options = { ...this.#options, ...options }
      },
      disableWorkers: () => {
        this.#hasWorkers = false
      },
      defaultNamespace: this.#connection.namespace,
      caches: this.#caches,
      clock: this.#clock,
      controllers: this.#controllers,
      tasks: this.#tasks,
      events: this.#events,
    }
  }

  #addTask(name: string, handler: TaskHandler, options: TaskOptions): void {
    if (this.#tasks.some((task) => task.name === name)) throw new TypeError(`Two tasks are named ${name}`)
    this.#tasks.push(new LeaderTask(name, handler, options, this.#createControllerServices()))
  }

  #addAdmissionWebhook(
    type: AdmissionWebhook['type'],
    kind: Kind,
    handler: AdmissionHandler,
    options: MutationOptions = {},
  ): void {
    this.#assertNotStarted()
    const getFinalizers = (): string[] =>
      this.#controllers.flatMap(({ plan }) => (isOfKind(plan.kind, kind) && plan.finalizer) || [])
    const services = { log: this.#log, fieldManager: this.name, getFinalizers }
    const webhook = createAdmissionWebhook(type, kind, handler, options, services)
    assertDnsLabel('webhook', webhook.name)
    if (this.#webhooks.some(({ path }) => path === webhook.path)) {
      throw new TypeError(`${kind.kind} has two ${type} webhooks named ${webhook.name}: set a distinct options.name`)
    }
    this.#webhooks.push(webhook)
  }

  #createControllerServices(): ControllerServices {
    const assertLeading = (): void => this.#election?.assertLeading()
    return {
      connection: fenceConnection(this.#connection, this.#caches, assertLeading),
      log: this.#log,
      metrics: this.#metrics,
      clock: this.#clock,
      assertLeading,
      stopTimeoutMs: this.#options.stopTimeoutMs ?? DEFAULT_STOP_TIMEOUT_MS,
      fail: (error) => this.#lifecycle?.fail(error),
      recordEvent: this.#options.events === false ? () => {} : (object, report) => this.#events.record(object, report),
    }
  }

  #getPermissions(): ResolvedPermission[] {
    const { namespaces, events = true, permissions = [] } = this.#options
    const plans = this.#controllers.map(({ plan }) => plan)
    return [
      ...this.#caches.permissions,
      ...plans.flatMap(getControllerPermissions),
      ...(events ? plans : []).map(({ kind, cache }) =>
        EventRecorder.getPermission(kind.scope === 'Cluster' ? ['default'] : cache.namespaces),
      ),
      ...this.#migratedKinds.flatMap(getMigrationPermissions),
      ...(this.#election?.permissions ?? []),
      ...permissions.map((permission) => ({
        ...permission,
        namespaces: permission.kind.scope === 'Cluster' ? undefined : (permission.namespaces ?? namespaces),
      })),
    ]
  }

  #assertNotStarted(): void {
    if (this.#lifecycle) throw new Error('Controllers, tasks, caches and webhooks must be declared before run')
  }
}
