import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { CRD_COLLECTION } from '@crdkit/apiserver/internal'
import type { Connection, ConnectionOptions, Transport } from '@crdkit/client'
import type { FeatureGates, Kind, KubernetesVersion, Resource, UnknownResource } from '@crdkit/runtime'
import { assertVersion, DEFAULT_VERSION, isInVersionRange } from '@crdkit/runtime/internal'
import { createTestConnection } from '../connection.ts'
import { writeKubeconfig } from '../kubeconfig.ts'
import { type CrdDocument, type CrdSource, readCrds } from '../read-crds.ts'
import { assertNamesAccepted, storeCrd } from '../store-crd.ts'
import { ApiServer } from './api-server.ts'
import type { Faults } from './faults/faults.ts'
import type { LoggedRequest } from './faults/request-log.ts'
import type { Hook } from './hooks/hook.ts'
import { seedObjects } from './seed.ts'
import type { PodLogs } from './store/pod-logs.ts'
import { createInProcessTransport } from './transports/in-process.ts'
import { startHttpListener } from './transports/listener.ts'

export interface MemoryServerOptions {
  /** The server version to emulate, from `'1.30'` to `'1.38'`. Default: `'1.36'`. */
  kubernetesVersion?: KubernetesVersion | undefined
  /** Overrides the feature gates of built-in kinds, as in `{ HPAScaleToZero: true }`. */
  featureGates?: FeatureGates | undefined
  /** CRDs to validate and serve, as for `startServer`. */
  crds?: CrdSource | readonly CrdSource[] | undefined
  /** Generated kinds to serve without a CRD. Of several versions of a kind, the first is the storage version. */
  kinds?: readonly Kind[] | undefined
  /** Created in order, with their namespaces. They keep their status, `uid`, `generation` and timestamps. */
  objects?: readonly (Resource | UnknownResource)[] | undefined
  /** Simulated admission and conversion webhooks. They are also called for `objects`. */
  hooks?: readonly Hook[] | undefined
  /** Deletes the dependents of a deleted owner and the contents of a deleted namespace. Default: false. */
  collectGarbage?: boolean | undefined
  /** False leaves `requests` empty, for a long run whose memory is measured. Default: true. */
  logRequests?: boolean | undefined
  /** The minimum number of changes retained per kind. A watch that lags further is disconnected. Default: 5,000. */
  historyLength?: number | undefined
  /** The time in milliseconds, for the timestamps in objects. Default: `Date.now`. */
  now?: (() => number) | undefined
  /** Options of the connection, such as `fieldManager`. */
  connection?: ConnectionOptions | undefined
}

/** An API server in this process. It has no nodes, and no controllers for workloads. */
export interface MemoryServer extends AsyncDisposable {
  /** A connection with full permissions, in the namespace `default`. It uses no network. */
  readonly cluster: Connection
  /** The transport of `cluster`. Pass it to `createConnection` for another connection. */
  readonly transport: Transport
  /** The path of a kubeconfig, which is written on first access. */
  readonly kubeconfig: string
  /** Plain HTTP on loopback. */
  readonly url: string
  /** The bearer token. It is optional, but a request with a different one gets a 401. */
  readonly token: string
  readonly faults: Faults
  /** Sets what a request for a Pod's log returns. */
  readonly logs: PodLogs
  /** Every request since the start, in order of arrival. Set its `length` to 0 to clear it. */
  readonly requests: LoggedRequest[]
  /** Returns a function that removes the hook again. */
  addHook(hook: Hook): () => void
  /** Creates or replaces CRDs. Rejects with an `ApiError` if the server rejects one. */
  installCrds(crds: CrdSource | readonly CrdSource[]): Promise<void>
  /** Resets every watch and connection, and keeps the data. */
  restart(): Promise<void>
  stop(): Promise<void>
}

/** Starts an in-memory API server that responds as kube-apiserver does. It also serves the built-in kinds. */
export async function startMemoryServer(options: MemoryServerOptions = {}): Promise<MemoryServer> {
  const { now = () => Date.now(), historyLength = 5000, collectGarbage = false, logRequests = true } = options
  if (!(historyLength >= 1)) throw new RangeError(`historyLength must be at least 1, not ${historyLength}`)
  const { kubernetesVersion = DEFAULT_VERSION } = options
  assertVersion(kubernetesVersion)
  const featureGates = await selectFeatureGates(options.featureGates, kubernetesVersion)
  const apiServer = new ApiServer({ kubernetesVersion, featureGates, now, historyLength, collectGarbage, logRequests })
  apiServer.state.registry.defineKinds(options.kinds ?? [])
  for (const hook of options.hooks ?? []) apiServer.state.hooks.add(hook)
  await using cleanup = new AsyncDisposableStack()
  const server = cleanup.use(await createMemoryServer(apiServer, options.connection))
  await server.installCrds(options.crds ?? [])
  await apiServer.seed(() => seedObjects(server.cluster, apiServer.state, options.objects ?? []))
  server.requests.length = 0
  cleanup.move()
  return server
}

/** Returns `provided`, validated. Mutating policies are on in the versions that have them as a beta, so that tests can store them. */
async function selectFeatureGates(
  provided: FeatureGates | undefined,
  version: KubernetesVersion,
): Promise<FeatureGates | undefined> {
  const defaults = isInVersionRange(version, { since: '1.34', until: '1.35' })
    ? { MutatingAdmissionPolicy: true }
    : undefined
  if (!provided) return defaults
  const { resolveFeatureGates } = await import('@crdkit/apiserver/internal/feature-gates')
  return { ...defaults, ...resolveFeatureGates(provided, version) }
}

async function createMemoryServer(apiServer: ApiServer, options: ConnectionOptions | undefined): Promise<MemoryServer> {
  const { token, faults, requests, state } = apiServer
  const listener = await startHttpListener(apiServer.handleRequest)
  const { url } = listener
  const transport = createInProcessTransport(url, apiServer.handleRequest)
  const cluster = createTestConnection(transport, options)
  let kubeconfig: string | undefined

  function removeKubeconfig(): void {
    process.off('exit', removeKubeconfig)
    if (kubeconfig) rmSync(dirname(kubeconfig), { recursive: true, force: true })
  }

  return {
    cluster,
    transport,
    url,
    token,
    faults,
    logs: state.logs,
    requests,
    get kubeconfig() {
      if (kubeconfig) return kubeconfig
      kubeconfig = writeKubeconfig(join(mkdtempSync(join(tmpdir(), 'crdkit-server-')), 'kubeconfig'), { url, token })
      process.on('exit', removeKubeconfig)
      return kubeconfig
    },
    addHook(hook) {
      state.hooks.add(hook)
      return () => void state.hooks.delete(hook)
    },
    async installCrds(sources) {
      for (const crd of await readCrds(sources)) {
        await storeCrd(cluster, crd)
        await apiServer.controllers.pendingDrain
        assertNamesAccepted(
          state.store.getCollection(CRD_COLLECTION).get('', crd.metadata.name) as unknown as CrdDocument,
        )
      }
    },
    async restart() {
      cluster.closed.throwIfAborted()
      faults.cutWatches()
      state.logs.resetConnections()
      listener.closeAllConnections()
    },
    stop() {
      cluster.close()
      apiServer.stop()
      removeKubeconfig()
      return listener.close()
    },
    [Symbol.asyncDispose](this: MemoryServer) {
      return this.stop()
    },
  }
}
