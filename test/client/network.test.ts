// The network layer: TLS, proxies, TCP keep-alive and compression. The servers are mocks, so that each can have its own
// certificate, and the real kubectl connects to them for comparison.
import { constants } from 'node:buffer'
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { createServer } from 'node:net'
import { dirname, join } from 'node:path'
import type { TLSSocket } from 'node:tls'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { ConnectionError, createConnection, fetchTransport } from '@crdkit/client'
import { connect, nodeTransport } from '@crdkit/client/node'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { readClusterCrds } from '../../packages/crdkit/src/input/cluster.ts'
import { describeWithBinaries } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { createCertificateAuthority, createServerCertificate } from './support/certificate.ts'
import {
  expectErrorWithoutSecret,
  getHomeDirectory,
  runKubectl,
  SECRET,
  saveKubeconfig,
  useEmptyHome,
  writeHomeFile,
} from './support/home.ts'
import { listenOnLoopback, startTunnel } from './support/tunnels.ts'

const root = await createCertificateAuthority('root')
const intermediate = await createCertificateAuthority('intermediate', root)
const sibling = await createCertificateAuthority('sibling', root)
const leaf = await createServerCertificate(['127.0.0.1', '127.0.0.2', 'localhost'], intermediate)
const chain = { key: leaf.key, cert: `${leaf.cert}\n${intermediate.cert}` }
const path = '/hello'

useEmptyHome()

/** Responds with the SNI name that the client sent in the TLS handshake. */
const respondWithServerName: http.RequestListener = (request, response) => {
  response.end(JSON.stringify({ serverName: (request.socket as TLSSocket).servername }))
}

async function startHttpsServer(handler = respondWithServerName): Promise<string> {
  return `https://127.0.0.1:${await listenOnLoopback(https.createServer(chain, handler))}`
}

async function startHttpServer(handler: http.RequestListener): Promise<string> {
  return `http://127.0.0.1:${await listenOnLoopback(http.createServer(handler))}`
}

function buildCaSetting({ cert }: { cert: string }): object {
  return { 'certificate-authority-data': btoa(cert) }
}

async function sendRequest(kubeconfig: string): Promise<unknown> {
  return (await connect({ kubeconfig, retries: 0 })).request({ path })
}

async function expectBothConnect(cluster: object): Promise<void> {
  const kubeconfig = saveKubeconfig(cluster)
  const kubectlResult = await runKubectl(kubeconfig, 'get', '--raw', path)
  expect(await sendRequest(kubeconfig)).toEqual(kubectlResult)
}

async function expectBothReject(cluster: object): Promise<void> {
  const kubeconfig = saveKubeconfig(cluster)
  await expect(runKubectl(kubeconfig, 'get', '--raw', path)).rejects.toThrow('failed to verify certificate')
  await expect(sendRequest(kubeconfig)).rejects.toBeInstanceOf(ConnectionError)
}

describeWithBinaries('TLS, compared with kubectl', () => {
  it.each(Object.entries({ root, intermediate, leaf }))('the CA may be the %s', async (_, trusted) => {
    await expectBothConnect({ server: await startHttpsServer(), ...buildCaSetting(trusted) })
  })

  it('an intermediate CA does not validate the servers of its sibling', async () => {
    await expectBothReject({ server: await startHttpsServer(), ...buildCaSetting(sibling) })
  })

  it.each(['SSL_CERT_FILE', 'SSL_CERT_DIR'])('the system trust store is used if no CA is set: %s', async (name) => {
    const server = await startHttpsServer()
    await expectBothReject({ server })
    const file = writeHomeFile('store/root.pem', root.cert)
    vi.stubEnv(name, name === 'SSL_CERT_DIR' ? dirname(file) : file)
    // Node reads the system's store once for each process.
    const script = `import { connect } from '@crdkit/client/node'
      const connection = await connect({ kubeconfig: process.argv[1], retries: 0 })
      console.log(JSON.stringify(await connection.request({ path: '${path}' })))`
    const requestInNewProcess = (kubeconfig: string) =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, kubeconfig], {
        cwd: import.meta.dirname,
      })
    const kubeconfig = saveKubeconfig({ server })
    expect(JSON.parse((await requestInNewProcess(kubeconfig)).stdout)).toEqual(
      await runKubectl(kubeconfig, 'get', '--raw', path),
    )
    await expect(requestInNewProcess(saveKubeconfig({ server, ...buildCaSetting(sibling) }))).rejects.toThrow(
      'ConnectionError',
    )
  })

  it.each(['127.0.0.2', 'localhost'])('tls-server-name may be %s', async (name) => {
    await expectBothConnect({ server: await startHttpsServer(), ...buildCaSetting(root), 'tls-server-name': name })
  })

  it('an address as tls-server-name must be in the certificate', async () => {
    await expectBothReject({
      server: await startHttpsServer(),
      ...buildCaSetting(root),
      'tls-server-name': '127.0.0.3',
    })
  })
})

describeWithBinaries('a proxy, compared with kubectl', () => {
  describe.each(['http', 'https', 'socks5'] as const)('over %s', (scheme) => {
    it("receives the proxy credentials and the server's host name", async () => {
      const server = (await startHttpsServer()).replace('127.0.0.1', 'localhost')
      const { url, hosts, logins } = await startTunnel(scheme, server, chain)
      await expectBothConnect({
        server,
        ...buildCaSetting(intermediate),
        'proxy-url': url.replace('//', '//me:p%40ss@'),
      })
      expect(new Set(hosts)).toEqual(new Set(['localhost']))
      expect(new Set(logins)).toEqual(new Set(['me:p@ss']))
    })

    it("does not affect the verification of the server's certificate", async () => {
      const port = await listenOnLoopback(
        https.createServer(await createServerCertificate(['localhost'], root), respondWithServerName),
      )
      const server = `https://127.0.0.1:${port}`
      const proxy = await startTunnel(scheme, server, chain)
      await expectBothReject({ server, ...buildCaSetting(root), 'proxy-url': proxy.url })
      await expectBothConnect({
        server,
        ...buildCaSetting(root),
        'proxy-url': proxy.url,
        'tls-server-name': 'localhost',
      })
      await expectBothConnect({ server, 'insecure-skip-tls-verify': true, 'proxy-url': proxy.url })
    })
  })
})

describe('a proxy that opens no tunnel', () => {
  const requestThroughProxy = async (proxyUrl: string) =>
    sendRequest(saveKubeconfig({ server: await startHttpsServer(), ...buildCaSetting(root), 'proxy-url': proxyUrl }))

  it("has its response reported as a proxy error, not as the server's", async () => {
    const port = await listenOnLoopback(createServer((client) => client.end('HTTP/1.1 404 Not Found\r\n\r\n')))
    await expectErrorWithoutSecret(
      requestThroughProxy(`http://me:${SECRET}@127.0.0.1:${port}`),
      'the proxy responded with HTTP 404',
    )
  })

  it('keeps its password out of errors', async () => {
    const port = await listenOnLoopback(createServer((client) => client.end(Uint8Array.of(5, 255))))
    await expectErrorWithoutSecret(requestThroughProxy(`socks5://me:${SECRET}@127.0.0.1:${port}`), 'The connection to')
    await expectErrorWithoutSecret(requestThroughProxy(`ftp://me:${SECRET}@127.0.0.1:${port}`), 'must start with')
  })

  it('times out after 30 seconds without a response', async () => {
    const proxy = createServer()
    const [server, proxyUrl] = [await startHttpsServer(), `http://127.0.0.1:${await listenOnLoopback(proxy)}`]
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    proxy.on('connection', () => vi.advanceTimersByTime(30_000))
    const connection = createConnection(nodeTransport({ server, proxyUrl }), { retries: 0, timeoutMs: 60_000 })
    await expect(connection.request({ path })).rejects.toThrow('The proxy did not respond within 30000 ms')
  })
})

describe.runIf(process.platform === 'linux')('TCP keep-alive', () => {
  /** In /proc/net/tcp, column 3 is the remote address and column 6 the timer, where 02 is the keep-alive timer. */
  function hasKeepAliveTimer(url: string): boolean {
    const remote = `0100007F:${Number(new URL(url).port).toString(16).toUpperCase().padStart(4, '0')}`
    const rows = readFileSync('/proc/net/tcp', 'utf8').split('\n')
    return rows.map((row) => row.trim().split(/\s+/)).some((row) => row[2] === remote && row[5]?.startsWith('02:'))
  }

  it.each([undefined, 'http', 'socks5'] as const)(
    "is enabled for a connection's first watch, with proxy: %s",
    async (scheme) => {
      const server = await startHttpsServer((_, response) => response.write('{}\n'))
      const proxyUrl = scheme && (await startTunnel(scheme, server)).url
      const connection = createConnection(nodeTransport({ server, proxyUrl, tls: { ca: root.cert } }))
      onTestFinished(() => connection.close())
      await connection.stream({ path })[Symbol.asyncIterator]().next()
      await waitUntil(() => expect(hasKeepAliveTimer(proxyUrl ?? server)).toBe(true))
    },
  )
})

describe('compression', () => {
  async function readCompressed(body: Buffer): Promise<unknown> {
    const server = await startHttpServer((_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(body),
    )
    return createConnection(nodeTransport({ server }), { retries: 0, timeoutMs: 120_000 }).request({ path })
  }

  it.each([nodeTransport, fetchTransport])('is requested for a read, and never for a stream: %o', async (transport) => {
    const server = await startHttpServer(({ headers }, response) => response.end(`"${headers['accept-encoding']}"`))
    const connection = createConnection(transport({ server }))
    expect(await connection.request({ path })).toContain('gzip')
    const { value } = await connection.stream({ path })[Symbol.asyncIterator]().next()
    expect(Buffer.from(value).toString()).not.toContain('gzip')
    connection.close()
  })

  it('is not requested with disable-compression', async () => {
    const server = await startHttpServer(({ headers }, response) => response.end(JSON.stringify(headers)))
    expect(await sendRequest(saveKubeconfig({ server }))).toHaveProperty('accept-encoding', 'gzip')
    expect(await sendRequest(saveKubeconfig({ server, 'disable-compression': true }))).not.toHaveProperty(
      'accept-encoding',
    )
  })

  it('rejects a truncated response', async () => {
    const compressed = gzipSync('{"a":"é"}')
    expect(await readCompressed(compressed)).toEqual({ a: 'é' })
    await expect(readCompressed(compressed.subarray(0, -4))).rejects.toBeInstanceOf(ConnectionError)
  })

  it('does not decompress beyond the maximum string length', async () => {
    const size = 2 ** 20
    const members = Array(Math.ceil(constants.MAX_STRING_LENGTH / size) + 1).fill(gzipSync(Buffer.alloc(size, ' ')))
    await expect(readCompressed(Buffer.concat(members))).rejects.toThrow('The response is larger than')
  })
})

it('a cluster: input gets 120 seconds for each page', async () => {
  let delaysMs = [119_000, 119_000]
  const server = await startHttpServer((_, response) => {
    vi.advanceTimersByTime(delaysMs.shift() ?? 0)
    const metadata = { continue: delaysMs.length > 0 ? 'more' : '' }
    response.end(JSON.stringify({ metadata, items: [{ metadata: { name: 'widgets.example.com' } }] }))
  })
  saveKubeconfig({ server })
  const read = () => readClusterCrds('cluster:', { context: undefined, kubeconfig: join(getHomeDirectory(), 'config') })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  expect(await read()).toHaveLength(2)
  delaysMs = [120_000]
  await expect(read()).rejects.toThrow('got no response within 120000 ms')
})
