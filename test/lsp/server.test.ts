// The protocol: documents, files on disk, workspace folders and the life of the process.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from '../cli/fixtures.ts'
import { CLI } from '../support/cli.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { LspClient } from '../support/lsp-client.ts'
import { waitUntil } from '../support/wait-until.ts'
import { listCodes, startServer, toUri, waitForCodes } from './support.ts'

const VALID = createWidgetYaml('web', 'size: 5')
const INVALID = createWidgetYaml('web', 'size: 0')
const STRICTER_CRD = WIDGET_CRD.replace('minimum: 1\n', 'minimum: 7\n')

const cacheDirectory = createTempDirectory()
const client = await startServer([], {
  capabilities: { workspace: { workspaceFolders: true } },
  env: { CRDKIT_CACHE_DIR: cacheDirectory },
})
afterAll(() => client[Symbol.asyncDispose]())

function addWorkspaceFolder(files: Record<string, string>): string {
  const directory = createTempDirectory(files)
  const added = [{ uri: toUri(directory), name: 'added' }]
  client.notify('workspace/didChangeWorkspaceFolders', { event: { added, removed: [] } })
  return directory
}

/** Opens `path` in `directory`, waits for the diagnostics with `codes`, and returns its URI. */
async function openFile(directory: string, path: string, text: string, ...codes: string[]): Promise<string> {
  const uri = toUri(directory, path)
  client.openDocument(uri, text)
  await waitForCodes(client, uri, ...codes)
  return uri
}

describe('without a workspace folder', () => {
  it('checks untitled buffers with each other', async () => {
    client.openDocument('untitled:Untitled-1', INVALID)
    await waitForCodes(client, 'untitled:Untitled-1', 'MissingCrd')
    client.openDocument('untitled:Untitled-2', WIDGET_CRD)
    await waitForCodes(client, 'untitled:Untitled-1', 'FieldValueInvalid')
    client.closeDocument('untitled:Untitled-2')
    await waitForCodes(client, 'untitled:Untitled-1', 'MissingCrd')
    client.closeDocument('untitled:Untitled-1')
    await waitUntil(() => expect(client.published.get('untitled:Untitled-1')?.diagnostics).toEqual([]))
  })

  it("uses the CRDs of a file's git repository, or else of its directory", async () => {
    const repository = createTempDirectory({ '.git/HEAD': '', 'api/crd.yaml': WIDGET_CRD })
    await openFile(repository, 'apps/web.yaml', INVALID, 'FieldValueInvalid')
    await openFile(createTempDirectory({ 'crd.yaml': WIDGET_CRD }), 'web.yaml', INVALID, 'FieldValueInvalid')
    await openFile(createTempDirectory({ 'other/crd.yaml': WIDGET_CRD }), 'web.yaml', INVALID, 'MissingCrd')
  })
})

describe('in workspace folders', () => {
  it('keeps the CRDs of each apart', async () => {
    await openFile(addWorkspaceFolder({ 'a/crd.yaml': WIDGET_CRD }), 'web.yaml', VALID)
    await openFile(addWorkspaceFolder({ 'a/crd.yaml': STRICTER_CRD }), 'web.yaml', VALID, 'FieldValueInvalid')
  })

  it('counts columns in UTF-16 code units, after CRLF and a byte order mark', async () => {
    const directory = addWorkspaceFolder({ 'crd.yaml': WIDGET_CRD })
    const header = '"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "web"}'
    const texts = {
      'a b/é.yaml': createWidgetYaml('web', '{note: "😀😀", size: -12}').replaceAll('\n', '\r\n'),
      'web.json': `\ufeff{${header}, "spec": {"note": "😀", "size": -12}}`,
    }
    for (const [path, text] of Object.entries(texts)) {
      const [diagnostic] = await client.waitForDiagnostics(await openFile(directory, path, text, 'FieldValueInvalid'))
      const { start, end } = diagnostic!.range
      expect(text.split('\r\n')[start.line]?.slice(start.character, end.character)).toBe('-12')
    }
  })

  it('follows an unsaved edit to a CRD, and caches none of it on disk', async () => {
    const directory = addWorkspaceFolder({ 'crd.yaml': WIDGET_CRD })
    const uri = await openFile(directory, 'web.yaml', VALID)
    const crdUri = await openFile(directory, 'crd.yaml', WIDGET_CRD)
    const cacheEntries = readdirSync(cacheDirectory, { recursive: true })
    client.editDocument(crdUri, WIDGET_CRD.replace('minimum: 1\n', 'minimum: 8\n'))
    await waitForCodes(client, uri, 'FieldValueInvalid')
    client.editDocument(crdUri, WIDGET_CRD.replace('self.limit', 'self.limt'))
    await waitForCodes(client, crdUri, 'FieldValueInvalid')
    expect(await waitForCodes(client, uri, 'UnusableCrd')).toMatchObject([
      { severity: 2, relatedInformation: [{ location: { uri: crdUri } }] },
    ])
    client.closeDocument(crdUri)
    await waitForCodes(client, uri)
    expect(cacheEntries.length).toBeGreaterThan(0)
    expect(readdirSync(cacheDirectory, { recursive: true })).toEqual(cacheEntries)
  })

  it('applies the nearest config file, and shares unsaved CRDs between them', async () => {
    const directory = addWorkspaceFolder({ 'api/crdkit.config.yaml': 'validate: {skip: [example.com]}\n' })
    await openFile(directory, 'api/crd.yaml', WIDGET_CRD)
    await openFile(directory, 'api/web.yaml', INVALID)
    const uri = await openFile(directory, 'web.yaml', VALID)
    client.editDocument(toUri(directory, 'api/crd.yaml'), STRICTER_CRD)
    await waitForCodes(client, uri, 'FieldValueInvalid')
  })

  it('watches the disk for a client that cannot', async () => {
    const directory = addWorkspaceFolder({})
    const uri = await openFile(directory, 'web.yaml', VALID, 'MissingCrd')
    writeFiles(directory, { 'new/api/crd.yaml': WIDGET_CRD })
    await waitForCodes(client, uri)
    rmSync(join(directory, 'new'), { recursive: true })
    await waitForCodes(client, uri, 'MissingCrd')
    writeFiles(directory, { 'new/api/crd.yaml': WIDGET_CRD })
    await waitForCodes(client, uri)
    writeFiles(directory, { 'new/api/crd.yaml': STRICTER_CRD })
    await waitForCodes(client, uri, 'FieldValueInvalid')
  })

  it('follows the config file, and works without it while it has an error', async () => {
    const directory = addWorkspaceFolder({ 'crd.yaml': WIDGET_CRD })
    const uri = await openFile(directory, 'web.yaml', `${VALID}  size: 6\n`, 'RepeatedKey')
    const waitForSeverity = (severity: number) =>
      client.waitForDiagnostics(uri, ([first]) => first?.severity === severity)
    writeFiles(directory, { 'crdkit.config.yaml': 'validate: {strict: true}\n' })
    await waitForSeverity(1)
    writeFiles(directory, { 'crdkit.config.yaml': 'validate: {strcit: true}\n' })
    await waitForSeverity(2)
    const configUri = toUri(directory, 'crdkit.config.yaml')
    expect(await waitForCodes(client, configUri, 'UnusableInput')).toMatchObject([
      { range: { start: { line: 0, character: 11 } } },
    ])
    expect(client.messages.splice(0)).toEqual([expect.stringContaining('strcit')])
    client.openDocument(configUri, 'validate: {strict: true}\n')
    await waitForCodes(client, configUri)
  })

  it('reads the CRDs and the baseline that the config file names', async () => {
    const vendor = createTempDirectory({ 'crd.yaml': WIDGET_CRD })
    const config = `validate: {crds: [${vendor}, missing/], baseline: accepted.yaml, exclude: [old/]}\n`
    const directory = addWorkspaceFolder({ 'crdkit.config.yaml': config, 'accepted.yaml': 'format: 1\naccepted: []\n' })
    const uri = await openFile(directory, 'web.yaml', INVALID, 'FieldValueInvalid')
    await openFile(directory, 'old/web.yaml', INVALID)
    expect(await waitForCodes(client, toUri(directory, 'crdkit.config.yaml'), 'UnusableInput')).toMatchObject([
      { message: 'cannot read missing/: no such file or directory' },
    ])
    writeFiles(directory, { 'web.yaml': INVALID })
    const args = [CLI, 'validate', 'web.yaml', '--crds', vendor, '--update-baseline']
    spawn(process.execPath, args, { cwd: directory, stdio: 'ignore' })
    await waitForCodes(client, uri)
  })

  it('publishes the result of a burst of edits, and none for an earlier version after it', async () => {
    const uri = await openFile(addWorkspaceFolder({ 'crd.yaml': WIDGET_CRD }), 'web.yaml', VALID)
    const versions: number[] = []
    client.events.on('diagnostics', (params) => params.uri === uri && versions.push(params.version))
    const range = { start: { line: 4, character: 8 }, end: { line: 4, character: 9 } }
    for (let index = 1; index <= 300; index++) client.editDocument(uri, String(index % 10), range)
    await waitForCodes(client, uri, 'FieldValueInvalid')
    expect(versions).toEqual(versions.toSorted((a, b) => a - b))
  })

  it('checks a large file, and meanwhile the others', async () => {
    const directory = addWorkspaceFolder({ 'crd.yaml': WIDGET_CRD })
    const documents = Array.from({ length: 3000 }, (_, index) => createWidgetYaml(`w${index}`, 'size: 1'))
    const largeUri = toUri(directory, 'large.yaml')
    client.openDocument(largeUri, joinDocuments(...documents, INVALID))
    await openFile(directory, 'web.yaml', INVALID, 'FieldValueInvalid')
    expect(await client.waitForDiagnostics(largeUri)).toMatchObject([{ range: { start: { line: 3000 * 6 + 4 } } }])
    client.openDocument(toUri(directory, 'crd.yaml'), createCrdYaml('Widget', { versions: ['v2'] }))
    await client.waitForDiagnostics(largeUri, ({ length }) => length === 3001)
    client.closeDocument(largeUri)
    expect(client.messages).toEqual([])
  })
})

describe.concurrent('a server of its own', () => {
  it('registers for file events, and exits with 0 after shutdown', async () => {
    const directory = createTempDirectory()
    const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } }
    await using server = await startServer([directory], { capabilities })
    const uri = toUri(directory, 'web.yaml')
    server.openDocument(uri, VALID)
    expect(listCodes(await server.waitForDiagnostics(uri))).toEqual(['MissingCrd'])
    expect(server.registrations).toEqual(['workspace/didChangeWatchedFiles'])
    writeFiles(directory, { 'crds/widget.yaml': WIDGET_CRD })
    server.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: toUri(directory, 'crds'), type: 1 }] })
    await waitForCodes(server, uri)
    await server.connection.sendRequest('shutdown')
    server.notify('exit', {})
    expect(await server.exitCode).toBe(0)
    expect(server.messages).toEqual([])
  })

  it('exits when the process of its client has ended', async () => {
    const parent = spawn(process.execPath, ['--version'], { stdio: 'ignore' })
    await once(parent, 'exit')
    await using server = await LspClient.start({ args: [CLI, 'lsp', '--stdio', `--clientProcessId=${parent.pid}`] })
    expect(await server.exitCode).toBe(1)
  })

  it('exits when its input ends', async () => {
    await using server = await startServer([])
    await server.connection.sendRequest('shutdown')
    server.process.stdin.end()
    expect(await server.exitCode).toBe(0)
  })
})
