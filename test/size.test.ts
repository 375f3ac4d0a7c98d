// Keeps docs/bundle-sizes.md up to date, so that a change in size shows in review. `npm run sizes` rewrites it.
import { readFileSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buildSync } from 'esbuild'
import { expect, it } from 'vitest'
import { createTempDirectory, runCrdkit } from './support/cli.ts'

const root = join(import.meta.dirname, '..')
const vendorData = process.env.CRDKIT_VENDOR_DATA

const PAGE = join(root, 'docs/bundle-sizes.md')
const HEADER = `# Bundle sizes

What a program loads at startup, bundled and minified by esbuild, in KB of 1,000 bytes. \`npm run sizes\` writes this
page, and the tests fail if it is stale or a size is over its ceiling. The last row is measured only where there is
[vendor data](development.md#vendor-data).

| Imports | KB | Ceiling |
|---|---|---|
`

/** Bundles `contents`, and describes the chunks that load at startup. */
function bundleProgram(contents: string, resolveDir = root) {
  const options = { bundle: true, minify: true, format: 'esm', write: false, metafile: true, tsconfigRaw: {} } as const
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir },
    ...options,
    splitting: true,
    outdir: 'out',
  })
  const startupChunks = new Set(['out/stdin.js'])
  for (const chunk of startupChunks) {
    for (const { path, kind } of metafile.outputs[chunk]!.imports)
      if (kind === 'import-statement') startupChunks.add(path)
  }
  const chunks = [...startupChunks]
  const inputs = chunks.flatMap((chunk) => Object.entries(metafile.outputs[chunk]!.inputs))
  const text = chunks.map((chunk) => outputFiles.find(({ path }) => path === resolve(chunk))!.text).join('')
  return {
    bytes: Buffer.byteLength(text),
    text,
    sources: inputs.flatMap(([path, input]) => (input.bytesInOutput > 0 ? path : [])).join('\n'),
  }
}

const withoutRules = bundleProgram("export { validateXStore } from '@crdkit/polardbx'")
const secret = bundleProgram("export { validateSecret } from '@crdkit/kubernetes/core/v1'")
const withRules = bundleProgram("export { validateCluster } from '@crdkit/kubeblocks'")
const client = bundleProgram("export { createXStoreClient } from '@crdkit/polardbx'")

function formatSizeRow(imports: string, { bytes }: { bytes: number }, ceiling: number): string {
  expect(bytes / 1000, imports).toBeLessThanOrEqual(ceiling)
  return `| ${imports} | ${Math.round(bytes / 1000)} | ${ceiling} |\n`
}

async function measureVendorRow(data: string): Promise<string> {
  const cwd = createTempDirectory()
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'))
  const inputs = ['polardbx', 'gateway-api'].map((family) => join(data, 'crds', family))
  expect(await runCrdkit(['generate', ...inputs, '-o', 'out'], { cwd })).toMatchObject({ status: 0 })
  const program = `
    export { validateXStore } from './out/polardbx.aliyun.com/v1/index.js'
    export { validateHTTPRoute } from './out/gateway.networking.k8s.io/v1/index.js'`
  return formatSizeRow("`validateXStore` and Gateway API's `validateHTTPRoute`", bundleProgram(program, cwd), 140)
}

const readCommittedLastRow = (): string => `${readFileSync(PAGE, 'utf8').trimEnd().split('\n').at(-1)}\n`

it('has the sizes in docs/bundle-sizes.md, which `npm run sizes` writes', async () => {
  const rows = [
    formatSizeRow('`validateXStore`, a kind without rules', withoutRules, 60),
    formatSizeRow("KubeBlocks' `validateCluster`, a kind with rules", withRules, 140),
    formatSizeRow('`createXStoreClient`', client, 90),
    formatSizeRow('`admitRequest`', bundleProgram("export { admitRequest } from '@crdkit/runtime/apply'"), 110),
    vendorData ? await measureVendorRow(vendorData) : readCommittedLastRow(),
  ]
  await expect(HEADER + rows.join('')).toMatchFileSnapshot(PAGE)
})

it('excludes CEL and the client from a bundle without rules', () => {
  expect(withoutRules.sources).toContain('packages/runtime')
  expect(withoutRules.sources).not.toMatch(/packages\/(cel|client)/)
})

it('excludes server-side apply from the startup chunks of a client', () => {
  expect(client.sources).toContain('packages/client')
  expect(client.sources).not.toMatch(/admit-request|json-patch/)
})

it('excludes re2js and the other kinds from a bundle with rules', () => {
  expect(withRules.sources).toContain('packages/cel')
  expect(withRules.sources).not.toMatch(/re2js|OpsRequest/)
})

it('excludes the Pod schema from a bundle for Secret', () => {
  expect(secret.text).toContain('stringData')
  expect(secret.text).not.toMatch(/containers|imagePullPolicy/)
})

it('bundles a constructor without the schema of its kind', () => {
  const program =
    "export { buildCluster } from '@crdkit/kubeblocks'; export { buildPod } from '@crdkit/kubernetes/core/v1'"
  // With `splitting`, esbuild adds the part of the runtime that the client's lazy chunk shares with it.
  const stdin = { contents: program, resolveDir: root }
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false, tsconfigRaw: {} })
  expect(outputFiles[0]!.text.length).toBeLessThan(500)
})
