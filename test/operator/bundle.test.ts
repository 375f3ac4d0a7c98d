import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createTempDirectory } from '../support/files.ts'
import { createConfigMap } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const PROGRAM = `
  import { connect } from '@crdkit/client/node'
  import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
  import { createOperator } from '@crdkit/operator'

  connect().then((connection) => {
    const stopController = new AbortController()
    const operator = createOperator(connection, { name: 'bundled', probes: { host: '127.0.0.1', port: 0 } })
    operator.control(ConfigMapKind, { reconcile: () => stopController.abort() })
    return operator.run(stopController).then(() => operator.metrics()).then(console.log)
  })`

/** Starts an HTTP proxy that tunnels each connection to the loopback port of `url`. */
async function startProxy(url: string) {
  const proxy = createServer().listen(0, '127.0.0.1')
  const onConnect = vi.fn((_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(Number(new URL(url).port), '127.0.0.1'), socket, () => {})
  })
  await once(proxy.on('connect', onConnect), 'listening')
  onTestFinished(() => void proxy.close())
  return { proxyUrl: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, onConnect }
}

it.each([
  ['esm', 'operator.mjs'],
  ['cjs', 'operator.cjs'],
] as const)('the built packages run from one %s bundle, through a proxy', async (format, fileName) => {
  const { server } = await createTestFixture({ crds: [], objects: [createConfigMap('a')] })
  const { proxyUrl, onConnect } = await startProxy(server.url)
  const kubeconfig = JSON.parse(readFileSync(server.kubeconfig, 'utf8'))
  kubeconfig.clusters[0].cluster['proxy-url'] = proxyUrl
  // The comment makes it YAML, whose parser is another dependency.
  const directory = createTempDirectory({ kubeconfig: `# YAML\n${JSON.stringify(kubeconfig)}` })
  const outfile = join(directory, fileName)
  const stdin = { contents: PROGRAM, resolveDir: import.meta.dirname }
  // An empty tsconfig, since the repository's would resolve the packages to their source.
  await build({ stdin, outfile, format, bundle: true, platform: 'node', tsconfigRaw: {} })
  const { stdout } = await promisify(execFile)(process.execPath, [outfile], {
    env: { KUBECONFIG: join(directory, 'kubeconfig') },
  })
  expect(stdout).toContain('controller_runtime_reconcile_total{controller="configmap",result="success"} 1')
  expect(onConnect).toHaveBeenCalled()
})
