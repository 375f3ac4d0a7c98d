import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { type Connection, ConnectionError, createConnection } from '@crdkit/client'
import { connect, nodeTransport } from '@crdkit/client/node'
import { KubeConfig } from '@kubernetes/client-node'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createClientCertificate } from './support/certificate.ts'
import { FaultProxy } from './support/fault-proxy.ts'
import {
  expectErrorWithoutSecret,
  getHomeDirectory,
  runKubectl,
  SECRET,
  useEmptyHome,
  writeHomeFile,
} from './support/home.ts'
import { buildWidget, CRDS, createWidgetClient } from './support/kinds.ts'
import { startTunnel } from './support/tunnels.ts'

const root = join(tmpdir(), `crdkit-connect-${process.pid}`)
const [alice, bob] = await Promise.all([createClientCertificate('alice'), createClientCertificate('bob')])

beforeAll(() => {
  mkdirSync(root)
  writeFileSync(join(root, 'users.crt'), `${alice.cert}\n${bob.cert}`)
})
afterAll(() => rmSync(root, { recursive: true }))

useEmptyHome()

async function getUserInfo(
  connection: Connection,
  signal?: AbortSignal,
): Promise<{ username: string; groups: string[] }> {
  const path = '/apis/authentication.k8s.io/v1/selfsubjectreviews'
  return (await connection.request<any>({ method: 'POST', path, body: {}, signal })).status.userInfo
}

async function getUsername(connection: Connection): Promise<string> {
  return (await getUserInfo(connection)).username
}

/** Expects the server to authenticate the client and kubectl as the same user, and returns that user. */
async function expectSameUserAsKubectl(kubeconfig: string): Promise<object> {
  const clientResult = await getUserInfo(await connect({ kubeconfig }))
  expect(clientResult).toEqual((await runKubectl(kubeconfig, 'auth', 'whoami', '-o=json')).status.userInfo)
  return clientResult
}

describeWithServer('connect', { crds: CRDS, args: [`--client-ca-file=${join(root, 'users.crt')}`] }, (server) => {
  function buildKubeconfig(user: object, cluster: object = {}, namespace = 'first') {
    const address = { server: server().url, 'certificate-authority': writeHomeFile('ca.crt', server().ca) }
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'one',
      contexts: [
        { name: 'one', context: { cluster: 'c', user: 'u', namespace } },
        { name: 'two', context: { cluster: 'c', user: 'admin' } },
      ],
      clusters: [{ name: 'c', cluster: { ...address, ...cluster } }],
      users: [
        { name: 'u', user },
        { name: 'admin', user: { token: server().token } },
      ],
    }
  }
  const connectAs = (user: object, cluster?: object) =>
    connect({ kubeconfig: writeHomeFile('config', buildKubeconfig(user, cluster)) })
  const saveAliceCertificate = () => {
    writeHomeFile('user.crt', alice.cert)
    writeHomeFile('user.key', alice.key)
    return { 'client-certificate': 'user.crt', 'client-key': 'user.key' }
  }

  describe('a kubeconfig', () => {
    it('provides the server, user and namespace of a context', async () => {
      const config = buildKubeconfig(saveAliceCertificate())
      const incomplete = { name: 'three', context: { cluster: '' } }
      const kubeconfig = writeHomeFile('config', { ...config, contexts: [incomplete, ...config.contexts] })
      const [one, two] = [await connect({ kubeconfig }), await connect({ kubeconfig, context: 'two' })]
      expect([await getUsername(one), one.namespace, await getUsername(two), two.namespace]).toEqual([
        'alice',
        'first',
        'admin',
        'default',
      ])
      await expect(connect({ kubeconfig, context: 'three' })).rejects.toThrow('no cluster "". It has: "c"')
    })

    it('is found in KUBECONFIG, where the first file wins, or else in the home directory', async () => {
      await expect(connect()).rejects.toThrow("no kubeconfig at ~/.kube/config, and no pod's service account")
      const [a, b] = ['a', 'b'].map((name) => writeHomeFile(name, buildKubeconfig({}, {}, name)))
      writeHomeFile(
        '.kube/config',
        `\uFEFF${JSON.stringify(buildKubeconfig({}, {}, 'home'), null, 2).replaceAll('\n', '\r\n')}`,
      )
      expect((await connect()).namespace).toBe('home')
      vi.stubEnv('KUBECONFIG', [join(getHomeDirectory(), 'absent'), writeHomeFile('empty', ''), a, b].join(delimiter))
      expect((await connect()).namespace).toBe('a')
    })

    it("may be the caller's KubeConfig, which is not modified", async () => {
      const kubeconfig = new KubeConfig()
      kubeconfig.loadFromFile(writeHomeFile('config', buildKubeconfig(saveAliceCertificate())))
      const before = kubeconfig.exportConfig()
      const cluster = await connect({ kubeconfig, context: 'two', fieldManager: 'mine' })
      const { metadata } = await createWidgetClient(cluster).create(buildWidget('own'))
      expect(metadata.managedFields).toMatchObject([{ manager: 'mine' }])
      expect(kubeconfig.exportConfig()).toBe(before)
    })

    it('may impersonate', async () => {
      const extra = { 'example.com/team (EU)': ['a, b', '運用'], Scopes: ['100%'] }
      const user = { token: server().token, as: 'zoë', 'as-uid': '7', 'as-groups': ['a', 'b'], 'as-user-extra': extra }
      expect(await expectSameUserAsKubectl(writeHomeFile('config', buildKubeconfig(user)))).toEqual({
        username: 'zoë',
        uid: '7',
        groups: ['a', 'b', 'system:authenticated'],
        extra: { 'example.com/team (eu)': ['a, b', '運用'], scopes: ['100%'] },
      })
    })

    it('may take its identity from a merge key', async () => {
      const { users, ...config } = buildKubeconfig({})
      const lines = Object.entries(config).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      const user = `users: [{ name: u, user: { token: '${server().token}', <<: *viewer } }]`
      const text = ['viewer: &viewer { as: carol, as-groups: [viewers] }', ...lines, user].join('\n')
      expect(await expectSameUserAsKubectl(writeHomeFile('config', text))).toMatchObject({ username: 'carol' })
    })

    it('prefers tokenFile to token while the file can be read', async () => {
      writeHomeFile('token', server().token)
      for (const user of [
        { token: SECRET, tokenFile: 'token' },
        { token: server().token, tokenFile: 'absent' },
      ]) {
        expect(await expectSameUserAsKubectl(writeHomeFile('config', buildKubeconfig(user)))).toMatchObject({
          username: 'admin',
        })
      }
    })

    it('may impersonate over plain HTTP', async () => {
      const proxy = await FaultProxy.start(server())
      onTestFinished(() => proxy.close())
      const kubeconfig = writeHomeFile('config', buildKubeconfig({ token: SECRET, as: 'carol' }, { server: proxy.url }))
      expect(await expectSameUserAsKubectl(kubeconfig)).toMatchObject({ username: 'carol' })
    })

    it('may be UTF-16', async () => {
      const bytes = Buffer.from(`\uFEFF${JSON.stringify(buildKubeconfig(saveAliceCertificate()))}`, 'utf16le')
      expect(await expectSameUserAsKubectl(writeHomeFile('little', bytes))).toMatchObject({ username: 'alice' })
      expect(await expectSameUserAsKubectl(writeHomeFile('big', bytes.swap16()))).toMatchObject({ username: 'alice' })
    })

    it.each(['# nothing yet\r\n', '\uFEFF---\n  # nothing yet\n', 'null\n'])('may hold only %j', async (text) => {
      const [empty, full] = [
        writeHomeFile('empty', text),
        writeHomeFile('full', buildKubeconfig(saveAliceCertificate())),
      ]
      await expect(connect({ kubeconfig: empty })).rejects.toThrow(`only an empty kubeconfig at ${empty}`)
      vi.stubEnv('KUBECONFIG', [empty, full].join(delimiter))
      expect(await getUsername(await connect())).toBe('alice')
      expect((await runKubectl('', 'auth', 'whoami', '-o=json')).status.userInfo.username).toBe('alice')
    })

    it.each(['', '# nothing yet', 'apiVersion: v1\nkind: Config\nclusters: null\ncurrent-context: ""'])(
      "falls back to a pod's service account if it holds %j",
      async (text) => {
        vi.stubEnv('KUBERNETES_SERVICE_HOST', '127.0.0.1')
        vi.stubEnv('KUBERNETES_SERVICE_PORT', new URL(server().url).port)
        writeHomeFile('ca.crt', server().ca)
        writeHomeFile('token', server().token)
        writeHomeFile('.kube/config', text)
        expect(await getUsername(await connect({ serviceAccountPath: getHomeDirectory() }))).toBe('admin')
        await expect(connect({ serviceAccountPath: getHomeDirectory(), context: 'one' })).rejects.toThrow(
          'context "one"',
        )
      },
    )

    it('reports an expired oidc token', async () => {
      const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url')
      const connectWithOidcToken = (exp: number, overrides = {}) => {
        const token = `${encode({ alg: 'none' })}.${encode({ exp })}.${SECRET}`
        const config = { 'id-token': token, 'client-id': 'me', 'idp-issuer-url': server().url, ...overrides }
        return connectAs({ 'auth-provider': { name: 'oidc', config } })
      }
      await expect(getUsername(await connectWithOidcToken(2 ** 32))).rejects.toMatchObject({ code: 401 })
      const message = /oidc id-token of the kubeconfig's user "u" has expired.*log in again/
      await expectErrorWithoutSecret(getUsername(await connectWithOidcToken(1, { 'refresh-token': SECRET })), message)
      await expectErrorWithoutSecret(getUsername(await connectWithOidcToken(1)), message)
      await expect(runKubectl(join(getHomeDirectory(), 'config'), 'get', '--raw=/version')).rejects.toThrow(
        'No valid id-token',
      )
    })

    it("decides whether to trust the server's certificate", async () => {
      const [user, unknown] = [{ token: server().token }, { 'certificate-authority': undefined }]
      await expect(getUsername(await connectAs(user, unknown))).rejects.toBeInstanceOf(ConnectionError)
      await expect(getUsername(await connectAs(user, { 'tls-server-name': 'other.invalid' }))).rejects.toThrow(
        'other.invalid',
      )
      expect(await getUsername(await connectAs(user, { ...unknown, 'insecure-skip-tls-verify': true }))).toBe('admin')
    })

    it('may name a plain HTTP address with a path, which gets no token', async () => {
      const proxy = await FaultProxy.start(server())
      proxy.injectFaults([{ code: 200, body: '{}' }])
      await (await connectAs({ token: SECRET }, { server: `${proxy.url}/k8s/` })).request({ path: '/version' })
      await proxy.close()
      expect(proxy.requests).toMatchObject([{ path: '/k8s/version' }])
      expect(proxy.requests[0]?.headers.authorization).toBeUndefined()
    })

    it.each(['http', 'socks5'] as const)('may name a proxy, whose tunnel is reused: %s', async (scheme) => {
      const { url, hosts } = await startTunnel(scheme, server().url)
      const cluster = await connectAs(saveAliceCertificate(), { 'proxy-url': url })
      expect([await getUsername(cluster), await getUsername(cluster)]).toEqual(['alice', 'alice'])
      expect(hosts).toHaveLength(1)
    })

    it('is not quoted in an error', async () => {
      const broken = `users:\n- name: u\n  user:\n    token: ${SECRET}\n   oops: [\n`
      await expectErrorWithoutSecret(
        connect({ kubeconfig: writeHomeFile('config', broken) }),
        /config: invalid YAML at line 5/,
      )
      await expectErrorWithoutSecret(
        connect({ kubeconfig: writeHomeFile('config', `token: *${SECRET}`) }),
        'unidentified alias',
      )
      await expectErrorWithoutSecret(
        connect({ kubeconfig: writeHomeFile('config', Buffer.from(broken, 'utf16le')) }),
        'UTF-8',
      )
      await expectErrorWithoutSecret(getUsername(await connectAs({ token: SECRET })), 'Unauthorized')
      await expectErrorWithoutSecret(
        getUsername(await connectAs({ token: `${SECRET}\n!` })),
        'invalid in an HTTP header',
      )
      await expectErrorWithoutSecret(
        getUsername(await connectAs({}, { 'proxy-url': `http://me:${SECRET}@` })),
        'proxy URL is invalid',
      )
    })
  })

  it('a large list is compressed, and a watch is not', async () => {
    const proxy = await FaultProxy.start(server())
    onTestFinished(() => proxy.close())
    const annotations = { text: 'é'.repeat(100_000) }
    await createWidgetClient(server().cluster).create({
      ...buildWidget('large'),
      metadata: { name: 'large', annotations },
    })
    const proxied = proxy.connect()
    onTestFinished(() => proxied.close())
    expect((await createWidgetClient(proxied).list()).items).toEqual(
      (await createWidgetClient(server().cluster).list()).items,
    )
    await createWidgetClient(proxied).informer().start()
    await waitUntil(() => expect(proxy.openWatchCount).toBe(1))
    for (const { isWatch, headers } of proxy.requests) {
      expect(headers['accept-encoding']).toBe(isWatch ? undefined : 'gzip')
    }
  })

  describe('credentials that rotate', () => {
    it('in a pod are read again after a 401, and after 30 seconds', async () => {
      vi.stubEnv('KUBERNETES_SERVICE_HOST', '127.0.0.1')
      vi.stubEnv('KUBERNETES_SERVICE_PORT', new URL(server().url).port)
      writeHomeFile('ca.crt', server().ca)
      writeHomeFile('namespace', 'pods\n')
      writeHomeFile('token', SECRET)
      const cluster = await connect({ serviceAccountPath: getHomeDirectory() })
      expect(cluster.namespace).toBe('pods')
      await expect(getUsername(cluster)).rejects.toMatchObject({ code: 401 })

      writeHomeFile('token', `${server().token}\n`)
      expect(await getUsername(cluster)).toBe('admin')

      const path = '/api/v1/namespaces/default/serviceaccounts'
      await cluster.request({ method: 'POST', path, body: { metadata: { name: 'pod' } } })
      writeHomeFile(
        'token',
        (await cluster.request<any>({ method: 'POST', path: `${path}/pod/token`, body: {} })).status.token,
      )
      expect(await getUsername(cluster)).toBe('admin')
      vi.setSystemTime(Date.now() + 31_000)
      expect(await getUsername(cluster)).toBe('system:serviceaccount:default:pod')
    })

    it("are read again from a kubeconfig's tokenFile", async () => {
      writeHomeFile('token', SECRET)
      const cluster = await connectAs({ tokenFile: 'token' })
      await expect(getUsername(cluster)).rejects.toMatchObject({ code: 401 })
      writeHomeFile('token', `${server().token}\r\n`)
      expect(await getUsername(cluster)).toBe('admin')
    })

    it('get new connections if they are a certificate', async () => {
      const cluster = await connectAs(saveAliceCertificate())
      expect(await getUsername(cluster)).toBe('alice')
      writeHomeFile('user.crt', bob.cert)
      writeHomeFile('user.key', bob.key)
      vi.setSystemTime(Date.now() + 31_000)
      expect(await getUsername(cluster)).toBe('bob')
    })

    it('are used by a watch when it reconnects', async () => {
      const proxy = await FaultProxy.start(server())
      let token = 'old'
      const cluster = createConnection(nodeTransport({ server: proxy.url, token: () => token }), { onWarning() {} })
      await createWidgetClient(cluster).informer().start()
      await waitUntil(() => expect(proxy.openWatchCount).toBe(1))
      token = 'new'
      proxy.fault = ({ headers }) => (headers.authorization === 'Bearer new' ? undefined : { code: 401 })
      proxy.disconnectWatches()
      await waitUntil(() =>
        expect(proxy.requests.at(-1)).toMatchObject({ isWatch: true, headers: { authorization: 'Bearer new' } }),
      )
      cluster.close()
      await proxy.close()
    })
  })

  describe('an exec plugin', () => {
    const setPluginResponse = (content: object) => writeHomeFile('response.json', content)
    const readPluginRuns = () =>
      readFileSync(join(getHomeDirectory(), 'runs.jsonl'), 'utf8')
        .trim()
        .split('\n')
        .map((run) => JSON.parse(run))
    const buildPluginUser = (overrides: object = {}) => ({
      exec: {
        apiVersion: 'client.authentication.k8s.io/v1',
        interactiveMode: 'Never',
        command: process.execPath,
        args: [join(import.meta.dirname, 'support/credential-plugin.mjs'), `--client-secret=${SECRET}`],
        env: [{ name: 'PLUGIN_DIRECTORY', value: getHomeDirectory() }],
        ...overrides,
      },
    })

    it('runs once for many requests, and again when its credential expires', async () => {
      setPluginResponse({ status: { token: server().token, expirationTimestamp: new Date(Date.now() + 3_600_000) } })
      const cluster = await connectAs(buildPluginUser({ provideClusterInfo: true }))
      expect(await Promise.all(Array.from({ length: 10 }, () => getUsername(cluster)))).toEqual(Array(10).fill('admin'))
      vi.setSystemTime(Date.now() + 1_800_000)
      await getUsername(cluster)
      expect(readPluginRuns()).toMatchObject([
        { request: { kind: 'ExecCredential', spec: { cluster: { server: server().url } } } },
      ])

      setPluginResponse({ status: { clientCertificateData: bob.cert, clientKeyData: bob.key } })
      vi.setSystemTime(Date.now() + 1_800_001)
      expect(await getUsername(cluster)).toBe('bob')
    })

    it('runs again after a 401, and otherwise not for a credential without an expiry', async () => {
      setPluginResponse({ status: { token: SECRET } })
      const cluster = await connectAs(buildPluginUser())
      await expect(getUsername(cluster)).rejects.toMatchObject({ code: 401 })
      setPluginResponse({ status: { token: server().token } })
      await Promise.all([getUsername(cluster), getUsername(cluster), getUsername(cluster)])
      vi.setSystemTime(Date.now() + 86_400_000)
      expect(await getUsername(cluster)).toBe('admin')
      expect(readPluginRuns()).toHaveLength(3)
    })

    it('receives the same ExecCredential as from kubectl', async () => {
      setPluginResponse({ status: { token: server().token } })
      const extensions = [
        { name: 'other', extension: { a: 1 } },
        { name: 'client.authentication.k8s.io/exec', extension: { audience: 'here', nested: [1] } },
      ]
      for (const cluster of [{ extensions, 'disable-compression': true }, {}]) {
        await expectSameUserAsKubectl(
          writeHomeFile('config', buildKubeconfig(buildPluginUser({ provideClusterInfo: true }), cluster)),
        )
        const [clientResult, kubectlResult] = readPluginRuns().slice(-2)
        expect(clientResult.request).toEqual(kubectlResult.request)
      }
      expect(readPluginRuns()[0].request.spec.cluster.config).toEqual({ audience: 'here', nested: [1] })
    })

    it('does not run if the user has other credentials', async () => {
      setPluginResponse({ stderr: 'Please log in' })
      for (const others of [saveAliceCertificate(), { token: server().token }, { username: 'me', password: 'mine' }]) {
        const kubeconfig = writeHomeFile('config', buildKubeconfig({ ...buildPluginUser(), ...others }))
        const kubectlResult = await runKubectl(kubeconfig, 'get', '--raw=/version')
        expect(await (await connect({ kubeconfig })).request({ path: '/version' })).toEqual(kubectlResult)
      }
      expect(readPluginRuns).toThrow('ENOENT')
    })

    it('may exceed the request timeout, up to five minutes', async () => {
      setPluginResponse({ status: { token: server().token }, waitsFor: 'login' })
      const [completing, timingOut] = [await connectAs(buildPluginUser()), await connectAs(buildPluginUser())]
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
      const timedOutCall = getUsername(timingOut)
      vi.advanceTimersByTime(300_000)
      await expect(timedOutCall).rejects.toThrow(/credential plugin .* did not finish within 300000 ms/)

      const names = Promise.all([getUsername(completing), getUsername(completing)])
      vi.advanceTimersByTime(299_000)
      writeHomeFile('login', '')
      expect(await names).toEqual(['admin', 'admin'])
    })

    it('does not disable the request timeout', async () => {
      const proxy = await FaultProxy.start(server())
      onTestFinished(() => proxy.close())
      proxy.injectFaults(['stall'])
      setPluginResponse({ status: { token: SECRET } })
      const stalled = await connectAs(buildPluginUser(), { server: proxy.url, 'insecure-skip-tls-verify': true })
      await expect(stalled.request({ path: '/version', timeoutMs: 20 })).rejects.toThrow('got no response within 20 ms')
    })

    it.each([[['stderr']], [['stdout', 'stderr']]])(
      'may leave a child process that inherits its %j',
      async (childKeeps) => {
        const pids: number[] = []
        onTestFinished(() => {
          for (const pid of pids) process.kill(pid)
        })
        const call = async () =>
          getUsername(await connectAs(buildPluginUser())).finally(() => pids.push(readPluginRuns().at(-1).childPid))
        setPluginResponse({ status: { token: server().token }, childKeeps })
        expect(await call()).toBe('admin')
        setPluginResponse({ stderr: 'Please log in', childKeeps })
        await expect(call()).rejects.toThrow('failed (3): Please log in')
      },
    )

    it('fails with a CredentialError, and is not run again by the same call', async () => {
      setPluginResponse({ stderr: 'Please log in' })
      const call = (await connectAs(buildPluginUser())).request({ path: '/version' })
      await expect(call).rejects.toMatchObject({ name: 'CredentialError' })
      expect(readPluginRuns()).toHaveLength(1)
    })

    it('has its stderr reported, and neither its arguments nor its output', async () => {
      const cluster = await connectAs(buildPluginUser())
      setPluginResponse({ stderr: 'Please log in' })
      await expectErrorWithoutSecret(getUsername(cluster), 'failed (3): Please log in')
      setPluginResponse({ stdout: SECRET })
      await expectErrorWithoutSecret(getUsername(cluster), 'printed no ExecCredential')
      const missing = await connectAs(buildPluginUser({ command: './absent', installHint: 'Ask your admin.' }))
      await expectErrorWithoutSecret(
        getUsername(missing),
        `${join(getHomeDirectory(), 'absent')} was not found. Ask your admin.`,
      )
    })

    it('is terminated when no request waits for it', async () => {
      setPluginResponse({ waitsFor: 'nothing' })
      const controller = new AbortController()
      const call = getUserInfo(await connectAs(buildPluginUser()), controller.signal)
      const [{ pid }] = await waitUntil(readPluginRuns)
      controller.abort('why')
      await expect(call).rejects.toBe('why')
      await waitUntil(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'))
    })

    it("is run by the caller's KubeConfig, which can restrict plugins, and again after a 401", async () => {
      const kubeconfig = new KubeConfig()
      kubeconfig.loadFromFile(writeHomeFile('config', buildKubeconfig(buildPluginUser())))
      const cluster = await connect({ kubeconfig })
      const expirationTimestamp = new Date(Date.now() + 3_600_000)
      setPluginResponse({ status: { token: SECRET, expirationTimestamp } })
      await expect(getUsername(cluster)).rejects.toMatchObject({ code: 401 })
      setPluginResponse({ status: { token: server().token, expirationTimestamp } })
      expect(await getUsername(cluster)).toBe('admin')
      const restricted = new KubeConfig()
      restricted.loadFromFile(join(getHomeDirectory(), 'config'))
      restricted.setExecCredentialPluginPolicy({ credentialPluginPolicy: 'DenyAll' })
      await expect(getUsername(await connect({ kubeconfig: restricted }))).rejects.toMatchObject({
        name: 'CredentialError',
      })
    })
  })
})
