// Installs an operator's manifests on a real API server, and runs the operator in this process as their service account.
import { once } from 'node:events'
import { mkdtempDisposable, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Connection, createConnection } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import type { UnknownResource } from '@crdkit/runtime'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import { getOperatorDeclarations, getOperatorInternals } from '../declarations.ts'
import { checkPermissions } from '../manager/permissions.ts'
import { manifestsOf } from '../manifests/manifests.ts'
import type { ManifestOptions } from '../manifests/options.ts'
import { getSafeMessage } from '../support/errors.ts'
import { jsonLogger } from '../support/logger.ts'
import type { Operator } from '../types.ts'
import { type RunningOperator, type StartOptions, startOperator } from './start.ts'

/** The members of `startServer`'s result that an installation uses. */
export interface InstallationServer {
  readonly cluster: Connection
  readonly url: string
  readonly ca: string
  installCrds(crds: readonly object[]): Promise<void>
  createServingCertificate(): Promise<{ cert: string; key: string }>
}

export interface InstallOptions extends StartOptions, Partial<Omit<ManifestOptions, 'certificate'>> {}

export interface InstalledOperator extends RunningOperator {
  readonly operator: Operator
  /** A connection as the operator's service account. */
  readonly connection: Connection
}

const HOST = '127.0.0.1'
const POLL_INTERVAL_MS = 50
const PROBE_LABEL = 'crdkit-webhook-probe'

/**
 * Applies the result of `manifestsOf`, and starts the operator with only the generated permissions. Resolves once the
 * server calls its webhooks, on a loopback port. `stop` deletes the webhook configurations.
 */
export async function installOperator(
  server: InstallationServer,
  defineOperator: (connection: Connection) => Operator,
  options: InstallOptions = {},
): Promise<InstalledOperator> {
  if (typeof server?.createServingCertificate !== 'function')
    throw new TypeError('server must be a result of startServer. With the in-memory API server, use startOperator')
  const { namespace = 'operator-system', image = 'operator:test', timeoutMs = 30_000 } = options
  const { cluster } = server
  await using cleanup = new AsyncDisposableStack()
  const { cert, key } = await server.createServingCertificate()
  const { path: directory } = cleanup.use(await mkdtempDisposable(join(tmpdir(), 'crdkit-operator-')))
  await writeFile(join(directory, 'tls.crt'), cert)
  await writeFile(join(directory, 'tls.key'), key)

  // Chosen in advance, since the operator's first list may already need its conversion webhook.
  const port = await findFreePort()
  const certificate = { secretName: 'webhook-certificate', ca: cert }
  const manifests = routeWebhooks(manifestsOf(defineOperator, { ...options, namespace, image, certificate }), port)
  const { crds = [], configurations = [], others = [] } = Object.groupBy(manifests, getManifestCategory)
  await server.installCrds(crds)
  for (const name of new Set(others.flatMap(({ metadata }) => metadata.namespace ?? [])))
    await applyManifest(cluster, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
  for (const manifest of others) await applyManifest(cluster, manifest)

  const account = others.find(({ kind }) => kind === 'ServiceAccount') as UnknownResource
  const connection = await connectAsServiceAccount(server, account)
  cleanup.defer(() => connection.close())
  const operator = defineOperator(connection)
  const {
    options: { probes, webhooks },
    permissions,
  } = getOperatorDeclarations(operator)
  getOperatorInternals(operator).overrideOptions({
    probes: probes && { ...probes, host: HOST, port: 0 },
    webhooks: webhooks && { host: HOST, port, certificateFolder: directory, drainMs: 0 },
  })
  // The authorizer observes new roles asynchronously.
  const required = permissions.map((permission) => ({ ...permission, isOptional: false }))
  const services = { connection, log: jsonLogger('silent'), signal: connection.closed }
  await retryUntilResolved(() => checkPermissions(required, services), timeoutMs)

  for (const configuration of configurations) {
    await applyManifest(cluster, addProbeWebhook(configuration, port))
    cleanup.defer(async () => {
      await cluster.request({ method: 'DELETE', path: getManifestPath(configuration) })
      await waitForProbeWebhook(cluster, configuration, { port, isActive: false, timeoutMs })
    })
    await waitForProbeWebhook(cluster, configuration, { port, isActive: true, timeoutMs })
  }
  const running = cleanup.use(await startOperator(operator, options))
  const resources = cleanup.move()
  const stop = (): Promise<void> => resources.disposeAsync()
  return { ...running, operator, connection, stop, [Symbol.asyncDispose]: stop }
}

function getManifestCategory({ kind }: UnknownResource): 'crds' | 'configurations' | 'others' {
  if (kind === 'CustomResourceDefinition') return 'crds'
  return kind.endsWith('WebhookConfiguration') ? 'configurations' : 'others'
}

/** Points each webhook at `port` of this process, since the Service has no pods. */
function routeWebhooks(manifests: UnknownResource[], port: number): UnknownResource[] {
  type Routable = { clientConfig?: { service?: { path: string } | undefined; url?: string } }
  const copies = parseJson(stringifyJson(manifests)) as UnknownResource[]
  for (const { webhooks = [], spec } of copies) {
    const conversion = (spec as { conversion?: { webhook?: Routable } } | undefined)?.conversion?.webhook
    for (const { clientConfig } of [...(webhooks as Routable[]), conversion ?? {}]) {
      if (!clientConfig?.service) continue
      clientConfig.url = `https://${HOST}:${port}${clientConfig.service.path}`
      delete clientConfig.service
    }
  }
  return copies
}

function getProbeName({ kind }: UnknownResource, port: number): string {
  return `probe-${port}.${kind.toLowerCase()}.invalid`
}

/**
 * The server reports nowhere that it has loaded a configuration. So this adds a webhook to it that matches only a
 * ConfigMap with the probe label, and whose call always fails.
 */
function addProbeWebhook(configuration: UnknownResource, port: number): UnknownResource {
  const probe = {
    name: getProbeName(configuration, port),
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { url: `https://${HOST}:${port}/probe` },
    objectSelector: { matchLabels: { [PROBE_LABEL]: getProbeName(configuration, port) } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['CREATE'] }],
  }
  return { ...configuration, webhooks: [...(configuration.webhooks as object[]), probe] }
}

function waitForProbeWebhook(
  cluster: Connection,
  configuration: UnknownResource,
  { port, isActive, timeoutMs }: { port: number; isActive: boolean; timeoutMs: number },
): Promise<void> {
  const name = getProbeName(configuration, port)
  // The operator's own webhooks exclude the built-in objects of `kube-system`.
  const path = '/api/v1/namespaces/kube-system/configmaps'
  const body = { metadata: { name: PROBE_LABEL, labels: { [PROBE_LABEL]: name } } }
  return retryUntilResolved(async () => {
    const response = cluster.request({ method: 'POST', path, query: { dryRun: 'All' }, body, retries: 0 })
    const message = await response.then(() => '', getSafeMessage)
    if (message.includes(name) !== isActive)
      throw new Error(`The server did not observe the change to the ${configuration.kind} within ${timeoutMs} ms`)
  }, timeoutMs)
}

async function connectAsServiceAccount(server: InstallationServer, account: UnknownResource): Promise<Connection> {
  const { status } = await server.cluster.request<{ status: { token: string } }>({
    method: 'POST',
    path: `${getManifestPath(account)}/token`,
    body: { spec: {} },
  })
  const transport = nodeTransport({ server: server.url, token: status.token, tls: { ca: server.ca } })
  return createConnection(transport, { namespace: account.metadata.namespace })
}

async function applyManifest(cluster: Connection, manifest: UnknownResource): Promise<void> {
  await cluster.request({
    method: 'PATCH',
    path: getManifestPath(manifest),
    query: { fieldManager: 'crdkit-install', force: true, fieldValidation: 'Strict' },
    contentType: 'application/apply-patch+yaml',
    body: manifest,
  })
}

/** The plural of every kind that `manifestsOf` generates is its name with an `s`. */
function getManifestPath({ apiVersion, kind, metadata: { name, namespace } }: UnknownResource): string {
  const prefix = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`
  return `${prefix}${namespace ? `/namespaces/${namespace}` : ''}/${kind.toLowerCase()}s/${name}`
}

/** Calls `attempt` until it resolves. Rejects with its last error after `timeoutMs`. */
async function retryUntilResolved(attempt: () => Promise<void>, timeoutMs: number): Promise<void> {
  const deadline = performance.now() + timeoutMs
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (performance.now() > deadline) throw error
      await sleep(POLL_INTERVAL_MS)
    }
  }
}

async function findFreePort(): Promise<number> {
  await using listener = createServer().listen(0, HOST)
  await once(listener, 'listening')
  return (listener.address() as AddressInfo).port
}
