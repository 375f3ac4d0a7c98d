// The same suite on kube-apiserver: kubectl installs the generated manifests, and the operator uses their service
// account.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { createConnection } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import { createClusterRoleClient } from '@crdkit/kubernetes/rbac/v1'
import { jsonLogger } from '@crdkit/operator'
import { manifestsOf, toYaml } from '@crdkit/operator/manifests'
import { startOperator } from '@crdkit/operator/testing'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { KUBECTL } from '../../../test/apply/kubectl.ts'
import { createCertificateAuthority, createServerCertificate } from '../../../test/client/support/certificate.ts'
import { createTempDirectory, runCrdkit, writeFiles } from '../../../test/support/cli.ts'
import { describeWithServer } from '../../../test/support/server.ts'
import { waitUntil } from '../../../test/support/wait-until.ts'
import crd from '../api/store.crd.ts'
import { createStoreClient } from '../src/generated/example.com/v1/index.ts'
import { createStoreOperator } from '../src/operator.ts'
import { createStore, itBehavesAsTheStoreOperator } from './behaviour.ts'
import { runStoreOperator } from './run-operator.ts'

const namespace = 'stores'
const POLLING = { timeoutMs: 60_000, intervalMs: 100 }

// As in OpenShift, where setting an owner reference requires additional permissions.
const args = ['--enable-admission-plugins=OwnerReferencesPermissionEnforcement']

describeWithServer('on a real server', { args }, (server) => {
  const directory = createTempDirectory()
  const webhooks = { port: 0, host: '127.0.0.1', certificateFolder: directory, drainMs: 0 }
  let manifests: any[]
  let accountConnection: ReturnType<typeof createConnection>
  let running: Awaited<ReturnType<typeof runStoreOperator>>

  async function runKubectl(...kubectlArgs: string[]): Promise<{ stdout: string; stderr: string }> {
    return promisify(execFile)(
      KUBECTL,
      ['--kubeconfig', server().kubeconfig, '--cache-dir', directory, ...kubectlArgs],
      {
        cwd: directory,
      },
    )
  }

  /** Points the webhook configurations at this process, since the Service has no pods. */
  async function routeWebhooks(port: number | undefined): Promise<void> {
    const toUrl = (key: string, value: any) =>
      key === 'clientConfig'
        ? { caBundle: value.caBundle, url: `https://127.0.0.1:${port}${value.service.path}` }
        : value
    writeFiles(directory, { 'routed.yaml': toYaml(JSON.parse(JSON.stringify(manifests, toUrl))) })
    await runKubectl('apply', '-f', 'routed.yaml')
  }

  beforeAll(async () => {
    const ca = await createCertificateAuthority('test')
    const { cert, key } = await createServerCertificate(['127.0.0.1'], ca)
    const certificate = { secretName: 'store-tls', ca: ca.cert }
    manifests = manifestsOf(createStoreOperator, {
      namespace,
      image: 'example.com/store-operator:1',
      crds: [crd],
      certificate,
    })
    writeFiles(directory, { 'tls.crt': cert, 'tls.key': key, 'install.yaml': toYaml(manifests) })

    const labels = { 'pod-security.kubernetes.io/warn': 'restricted' }
    await server().cluster.request({
      method: 'POST',
      path: '/api/v1/namespaces',
      body: { metadata: { name: namespace, labels } },
    })
    expect((await runKubectl('apply', '-f', 'install.yaml')).stderr).toBe('')
    const token = (await runKubectl('create', 'token', 'store-operator', '--namespace', namespace)).stdout.trim()
    accountConnection = createConnection(nodeTransport({ server: server().url, token, tls: { ca: server().ca } }), {
      namespace,
    })

    running = await waitUntil(() => runStoreOperator(accountConnection, { webhooks }), POLLING)
    // A restarted operator must listen on the same port.
    webhooks.port = running.getWebhookPort()!
    await routeWebhooks(webhooks.port)
    await waitUntil(async () => {
      const stores = createStoreClient(server().cluster)
      await expect(stores.create(createStore('1st'), { dryRun: true })).rejects.toThrow('must be a letter')
      expect((await stores.create(createStore('trial'), { dryRun: true })).metadata.annotations).toBeDefined()
    }, POLLING)
  })
  afterAll(() => running?.stop())

  itBehavesAsTheStoreOperator(() => ({ cluster: server().cluster, restart: running.restart }))

  it('has manifests that crdkit validate passes', async () => {
    const { status, stdout } = await runCrdkit(['validate', 'install.yaml', '--strict', '--fail-on-warnings'], {
      cwd: directory,
    })
    expect(status, stdout).toBe(0)
  })

  it('does not start without a permission, and names it', async () => {
    await createClusterRoleClient(server().cluster).mutate('store-operator', (role) => {
      for (const rule of role.rules ?? []) {
        if (rule.resources?.includes('secrets')) rule.verbs = ['get', 'list', 'patch']
      }
      return role
    })
    await waitUntil(async () => {
      const operator = createStoreOperator(accountConnection, {
        probes: undefined,
        webhooks: undefined,
        logger: jsonLogger('silent'),
      })
      const attempt = startOperator(operator).then(({ stop }) => stop())
      await expect(attempt).rejects.toThrow('The operator lacks permission to watch, create secrets in all namespaces')
    }, POLLING)
  })
})
