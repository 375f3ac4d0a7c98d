// What runs only in a trusted workspace: renderers, CRD modules, downloads and credential plugins.
import { once } from 'node:events'
import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createWidgetYaml, WIDGET_CRD } from '../cli/fixtures.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { TestRepository } from '../support/git.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { waitUntil } from '../support/wait-until.ts'
import { listCodes, startServer, toUri, validateFile, waitForCodes } from './support.ts'

const INVALID = createWidgetYaml('web', 'size: 0')

const temporaryDirectory = createTempDirectory()
const cacheDirectory = createTempDirectory()
const capabilities = { workspace: { workspaceFolders: true } }
const [trusted, untrusted] = await Promise.all([
  startServer([], {
    capabilities,
    initializationOptions: { trusted: true },
    env: { CRDKIT_CACHE_DIR: cacheDirectory, TMPDIR: temporaryDirectory },
  }),
  startServer([], {
    capabilities,
    initializationOptions: { trusted: 'true' },
    env: { CRDKIT_CACHE_DIR: createTempDirectory() },
  }),
])
afterAll(async () => {
  for (const client of [trusted, untrusted]) await client[Symbol.asyncDispose]()
})

/** Creates a directory with `files`, and makes it the only workspace folder of both servers. */
function createWorkspace(files: Record<string, string>): string {
  const directory = createTempDirectory(files)
  for (const client of [trusted, untrusted]) {
    for (const uri of client.published.keys()) client.closeDocument(uri)
    const added = [{ uri: toUri(directory), name: 'added' }]
    client.notify('workspace/didChangeWorkspaceFolders', { event: { added, removed: [] } })
  }
  return directory
}

function createModule(minimum: number, markerFile: string): string {
  return `import { writeFileSync } from 'node:fs'
import { defineCrd, s } from 'crdkit/define'
console.log()
writeFileSync(${JSON.stringify(markerFile)}, '')
const spec = s.object({ size: s.integer({ minimum: ${minimum} }) })
export default defineCrd({ group: 'example.com', kind: 'Widget', plural: 'widgets', scope: 'Namespaced', versions: { v1: { spec } } })
`
}

it('runs a CRD module only with trust, and again when it is saved', async () => {
  const markerFile = join(createTempDirectory(), 'has-run')
  const directory = createWorkspace({ 'api/widget.crd.ts': createModule(1, markerFile) })
  symlinkSync(join(import.meta.dirname, '../../node_modules'), join(directory, 'node_modules'))
  const uri = toUri(directory, 'web.yaml')
  untrusted.openDocument(uri, INVALID)
  expect(listCodes(await untrusted.waitForDiagnostics(uri))).toEqual(['MissingCrd'])
  expect(existsSync(markerFile)).toBe(false)

  trusted.openDocument(uri, INVALID)
  await waitForCodes(trusted, uri, 'FieldValueInvalid')
  expect(existsSync(markerFile)).toBe(true)
  writeFiles(directory, { 'api/widget.crd.ts': createModule(0, markerFile) })
  await waitForCodes(trusted, uri)
  writeFiles(directory, { 'api/widget.crd.ts': 'throw new Error("broken")\n' })
  await waitForCodes(trusted, toUri(directory, 'api/widget.crd.ts'), 'UnusableInput')
  expect(trusted.messages).toEqual([])
})

it('responds during a download, which only trust allows', async () => {
  let connectionCount = 0
  await using listener = createServer((socket) => {
    connectionCount++
    listener.once('release', () => socket.destroy())
  }).listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const url = `https://127.0.0.1:${(listener.address() as AddressInfo).port}/crd.yaml`
  const directory = createWorkspace({ 'crdkit.config.yaml': `validate: {crds: ['${url}']}\n` })
  const [uri, configUri] = [toUri(directory, 'web.yaml'), toUri(directory, 'crdkit.config.yaml')]
  const text = `${INVALID}---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndta: {}\n`

  untrusted.openDocument(uri, text)
  const [missingCrd] = await waitForCodes(untrusted, uri, 'MissingCrd', 'BadRequest')
  expect(missingCrd?.message).toContain('the workspace is not trusted')
  expect(connectionCount).toBe(0)

  trusted.openDocument(uri, text)
  await waitUntil(() => expect(connectionCount).toBe(1))
  trusted.editDocument(uri, `${text}\n`)
  expect(listCodes(await trusted.waitForDiagnostics(uri))).toEqual(['BadRequest'])
  listener.emit('release')
  await waitForCodes(trusted, uri, 'MissingCrd', 'BadRequest')
  const [problem] = await waitForCodes(trusted, configUri, 'UnusableInput')
  expect(problem?.message).toContain(`cannot download ${url}`)
})

it('fetches from the repository of a catalog project in the config file only with trust', async () => {
  const vendor = new TestRepository()
  vendor.commit({ 'crds/widget.yaml': WIDGET_CRD }, 'v1.0.0')
  const kinds = { 'example.com': ['Widget'] }
  const catalog = { widgets: { repository: vendor.url, latest: '1.0.0', crds: [{ paths: ['crds'] }], kinds } }
  const uri = toUri(createWorkspace({ 'crdkit.config.json': JSON.stringify({ catalog }) }), 'web.yaml')
  untrusted.openDocument(uri, INVALID)
  const [missingCrd] = await waitForCodes(untrusted, uri, 'MissingCrd')
  expect(missingCrd?.message).toContain('the workspace is not trusted')
  trusted.openDocument(uri, INVALID)
  await waitForCodes(trusted, uri, 'FieldValueInvalid')
})

it('runs the credential plugin of a cluster input only with trust', async () => {
  const markerFile = join(createTempDirectory(), 'has-run')
  const args = ['-e', `fs.writeFileSync(${JSON.stringify(markerFile)}, '')`]
  const exec = {
    apiVersion: 'client.authentication.k8s.io/v1',
    command: process.execPath,
    args,
    interactiveMode: 'Never',
  }
  const kubeconfig = {
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    clusters: [{ name: 'test', cluster: { server: 'https://127.0.0.1:1' } }],
    users: [{ name: 'test', user: { exec } }],
  }
  const config = "validate: {crds: ['cluster:'], old: ['cluster:'], policies: ['cluster:'], kubeconfig: kubeconfig}\n"
  const uri = toUri(
    createWorkspace({ 'crdkit.config.yaml': config, kubeconfig: JSON.stringify(kubeconfig) }),
    'web.yaml',
  )
  untrusted.openDocument(uri, INVALID)
  await waitForCodes(untrusted, uri, 'MissingCrd')
  expect(existsSync(markerFile)).toBe(false)
  trusted.openDocument(uri, INVALID)
  await waitForCodes(trusted, uri, 'MissingCrd')
  expect(existsSync(markerFile)).toBe(true)
})

describeWithRenderers('with trust', () => {
  it('reports what validate does after rendering the unsaved text', async () => {
    const template = createWidgetYaml('chart', 'size: {{ .Values.size }}')
    const directory = createWorkspace({
      'crd.yaml': WIDGET_CRD,
      'base/kustomization.yaml': 'resources: [web.yaml]\n',
      'base/web.yaml': createWidgetYaml('web', 'limit: 5'),
      'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: size.yaml}]\n',
      'prod/size.yaml': createWidgetYaml('web', 'size: 3'),
      'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
      'chart/values.yaml': 'size: 1\n',
      'chart/templates/widget.yaml': template,
    })
    const edits = {
      'prod/size.yaml': createWidgetYaml('web', 'size: 6'),
      'chart/templates/widget.yaml': `${template}  mode: fast\n`,
    }
    for (const [path, text] of Object.entries(edits)) trusted.openDocument(toUri(directory, path), text)
    const diagnostics = await Promise.all(
      Object.keys(edits).map((path) => trusted.waitForDiagnostics(toUri(directory, path), ({ length }) => length > 0)),
    )
    expect(readdirSync(cacheDirectory)).not.toContain('rendered')
    writeFiles(directory, edits)
    expect(diagnostics).toMatchObject(
      await Promise.all(Object.keys(edits).map((path) => validateFile(directory, path))),
    )

    trusted.editDocument(toUri(directory, 'prod/size.yaml'), createWidgetYaml('web', 'size: 4'))
    expect(await trusted.waitForDiagnostics(toUri(directory, 'prod/size.yaml'))).toEqual([])
  })
})

describe('on a signal', () => {
  it('leaves no temporary file', async () => {
    await trusted[Symbol.asyncDispose]()
    expect(readdirSync(temporaryDirectory)).toEqual([])
  })
})
