import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { afterAll, expect, test } from 'vitest'
import { createTempDirectory, type Run, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml } from './fixtures.ts'

const BODY = createCrdYaml('Widget')
const DIGEST = createHash('sha256').update(BODY).digest('hex')
const REDIRECTS: Record<string, string> = { '/moved': '/crd.yaml', '/loop': '/loop', '/plain': 'http://127.0.0.1/' }

const certificate = await generate([{ name: 'commonName', value: 'localhost' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
})
const cwd = createTempDirectory({ 'ca.pem': certificate.cert, 'widget.yaml': createWidgetYaml('a') })

async function startHttpsServer(): Promise<{ origin: string; stop: () => Promise<unknown> }> {
  const server = createServer({ key: certificate.private, cert: certificate.cert }, ({ url = '' }, response) => {
    const location = REDIRECTS[url]?.replace('127.0.0.1', `127.0.0.1:${port}`)
    if (location) response.writeHead(302, { location }).end()
    else if (url.startsWith('/crd.yaml')) response.end(BODY)
    else response.writeHead(404).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  return { origin: `https://127.0.0.1:${port}`, stop: () => once(server.close(), 'close') }
}

function validateWithCrdUrl(url: string, cache = createTempDirectory(), caFile = join(cwd, 'ca.pem')): Promise<Run> {
  const env = { CRDKIT_CACHE_DIR: cache, NODE_EXTRA_CA_CERTS: caFile }
  return runCrdkit(['validate', 'widget.yaml', '--crds', url], { cwd, env })
}

const { origin, stop } = await startHttpsServer()
afterAll(stop)

test.concurrent('a pinned URL is downloaded once, and a corrupt cache entry is not used', async () => {
  const dedicatedServer = await startHttpsServer()
  const [url, cache] = [`${dedicatedServer.origin}/moved#sha256=${DIGEST}`, createTempDirectory()]
  expect(await validateWithCrdUrl(url, cache)).toMatchObject({ status: 0, stderr: '' })
  await dedicatedServer.stop()
  expect(await validateWithCrdUrl(url, cache)).toMatchObject({ status: 0, stderr: '' })

  writeFiles(cache, { [`sha256/${DIGEST}`]: createCrdYaml('Forged') })
  expect(await validateWithCrdUrl(url, cache)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ECONNREFUSED/),
  })
})

test.concurrent('a URL without a pin works, and the warning has its digest but not its query', async () => {
  const { status, stderr } = await validateWithCrdUrl(`${origin}/crd.yaml?token=secret`)
  expect(status).toBe(0)
  expect(stderr).toContain(`#sha256=${DIGEST}`)
  expect(stderr).not.toContain('secret')
})

test.concurrent('content that does not match its pin is neither used nor cached', async () => {
  const cache = createTempDirectory()
  const { status, stderr } = await validateWithCrdUrl(`${origin}/crd.yaml#sha256=${'0'.repeat(64)}`, cache)
  expect({ status, cached: readFiles(cache) }).toEqual({ status: 2, cached: {} })
  expect(stderr).toContain(`downloaded: sha256=${DIGEST}`)
})

test.concurrent('an untrusted certificate is rejected', async () => {
  const { status, stderr } = await validateWithCrdUrl(`${origin}/crd.yaml`, createTempDirectory(), '')
  expect(status).toBe(2)
  expect(stderr).toMatch(/self-signed certificate/)
})

test.concurrent.each([
  ['https://HOST/absent', /responded with 404/],
  ['https://HOST/loop', /redirects more than 10 times/],
  ['https://HOST/plain', /redirects to http:.*not https/],
  ['https://HOST/crd.yaml#sha256=abc', /64 hexadecimal digits/],
  ['https://user:secret@HOST/crd.yaml', /contains credentials/],
  ['http://HOST/crd.yaml', /only https/],
])('%s is rejected', async (url, message) => {
  const { status, stderr } = await validateWithCrdUrl(url.replace('HOST', new URL(origin).host))
  expect(status).toBe(2)
  expect(stderr).toMatch(message)
  expect(stderr).not.toContain('secret')
})
