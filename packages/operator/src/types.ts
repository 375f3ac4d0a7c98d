import type { Kind } from '@crdkit/runtime'
import type { Cache, CacheOptions } from './cache/types.ts'
import type { Controller, ControllerOptions, OwnedKind } from './controller/types.ts'
import type { LeaderElectionOptions } from './manager/election.ts'
import type { OperatorPorts } from './manager/lifecycle.ts'
import type { ProbeOptions } from './manager/probes.ts'
import type { Logger } from './support/logger.ts'
import type { Permission } from './support/permission.ts'
import type { TaskHandler, TaskOptions } from './tasks/task.ts'
import type { AdmissionHandler, AdmissionOptions, MutationHandler, MutationOptions } from './webhooks/admission.ts'
import type { Conversion } from './webhooks/conversion.ts'
import type { WebhookServerOptions } from './webhooks/server.ts'

export interface OperatorOptions {
  /** A DNS label. It names the field manager, the finalizer, the Lease and the manifests, so it must never change. */
  name: string
  /** The namespaces to watch. Default: all. */
  namespaces?: readonly string[] | undefined
  /** Lets only one of several replicas reconcile. Default: `false`. */
  leaderElection?: boolean | LeaderElectionOptions | undefined
  /** Opens a port for `/healthz`, `/readyz` and `/metrics`. */
  probes?: ProbeOptions | undefined
  /** Opens a port for the webhooks. */
  webhooks?: WebhookServerOptions | undefined
  /** Default: `jsonLogger()`. */
  logger?: Logger | undefined
  /** With `false`, `context.event` does nothing, and the operator needs no permission for Events. */
  events?: boolean | undefined
  /** The permissions that requests through `context.client` need. */
  permissions?: readonly Permission[] | undefined
  /** With `false`, the permissions are not checked at startup. */
  checkPermissions?: boolean | undefined
  /** The timeout for syncing the caches. Default: 120,000. */
  startTimeoutMs?: number | undefined
  /** How long a reconcile may continue after a stop or its timeout before `run` rejects. Default: 30,000. */
  stopTimeoutMs?: number | undefined
}

export interface RunOptions {
  /** Stops the operator when it aborts. Without it, SIGTERM and SIGINT do. */
  signal?: AbortSignal | undefined
}

/** Controllers and webhooks that share a connection, caches and a lease. Declare them all, then call `run`. */
export interface Operator {
  readonly name: string
  /** Adds a controller. */
  control<
    K extends Kind,
    const Owned extends readonly (Kind | OwnedKind)[] = [],
    const Watched extends readonly Kind[] = [],
  >(kind: K, options: ControllerOptions<K, Owned, Watched>): Controller
  /** Adds a function that only the leader runs, once or at an interval. A failure is retried with backoff. */
  addTask(name: string, handler: TaskHandler, options?: TaskOptions): void
  /** Adds a task that rewrites every object in `kind`, the CRD's storage version, and then updates `storedVersions`. */
  migrateStorage(kind: Kind): void
  /** Returns the shared cache of `kind`, for mappings and webhooks. Only one call for a kind may pass `options`. */
  cache<K extends Kind>(kind: K, options?: CacheOptions<K>): Cache<K>
  /** Adds a validating webhook. */
  validate<K extends Kind>(kind: K, handler: AdmissionHandler<K>, options?: AdmissionOptions): void
  /** Adds a mutating webhook. */
  mutate<K extends Kind>(kind: K, handler: MutationHandler<K>, options?: MutationOptions): void
  /** Adds a version to the conversion webhook of its kind. */
  convert<Hub extends Kind, Spoke extends Kind>(conversion: Conversion<Hub, Spoke>): void

  /** Resolves after a clean stop. Rejects if startup fails, the lease is lost, or a watch fails permanently. */
  run(options?: RunOptions): Promise<void>
  /** Resolves once the ports are open and the caches are synced, before any election. Rejects if `run` ends first. */
  readonly started: Promise<OperatorPorts>
  /** True if this replica may currently reconcile. */
  readonly isLeader: boolean
  /** Returns the operator's metrics in Prometheus' text format, as `/metrics` does. */
  metrics(): Promise<string>
}
