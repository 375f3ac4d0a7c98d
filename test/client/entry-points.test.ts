import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import { createTempDirectory } from '../support/files.ts'

const resolveDir = join(import.meta.dirname, '../..')

async function bundleForBrowser(contents: string): Promise<string> {
  const options = {
    bundle: true,
    write: false,
    minify: true,
    format: 'esm',
    platform: 'browser',
    logLevel: 'silent',
  } as const
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir } })
  return outputFiles[0]!.text
}

it('the main entry point bundles for a browser, without Node APIs', async () => {
  expect(await bundleForBrowser(`export * from '@crdkit/client'`)).not.toMatch(/"node:|\bBuffer\b|\bprocess\./)
})

it('a bundle for a browser validates a patch', async () => {
  const program = await bundleForBrowser(`
    import { createConnection } from '@crdkit/client'
    import { createConfigMapClient } from '@crdkit/kubernetes/core/v1'
    const text = async () => '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a","namespace":"default"}}'
    const connection = createConnection({ server: '', send: async () => ({ status: 200, header() {}, text }) })
    await createConfigMapClient(connection).patch('a', { data: { 'not a key': '' } }, { validate: true })
      .catch((error) => console.log(error.message))`)
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input: program, encoding: 'utf8' })
  expect(stdout).toContain('is invalid, and was not sent')
})

it.each(['', 'http://127.0.0.1:1', 'socks5://127.0.0.1:1'])(
  'the CommonJS build connects without import() or require(esm), as under Jest (proxy-url: %j)',
  (proxyUrl) => {
    const config = `{ current-context: a, contexts: [{ name: a, context: { cluster: c } }],
      clusters: [{ name: c, cluster: { server: 'https://127.0.0.1:1', proxy-url: '${proxyUrl}' } }] }`
    const script = `
      require('node:module').registerHooks({
        resolve: (specifier, context, next) => (context.conditions.includes('import') ? undefined : next(specifier, context)),
      })
      require(${JSON.stringify(join(resolveDir, 'packages/client/dist/cjs/node/index.js'))})
        .connect({ kubeconfig: 'config', retries: 0 })
        .then((connection) => connection.request({ path: '/version' }))
        .catch((error) => console.log(error.message))`
    const options = { cwd: createTempDirectory({ config }), encoding: 'utf8' } as const
    const { stdout, stderr } = spawnSync(process.execPath, ['--no-require-module', '-e', script], options)
    expect(stdout + stderr).toMatch(/^The connection to .* ECONNREFUSED/)
  },
)
