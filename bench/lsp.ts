// `crdkit lsp` and yaml-language-server, over stdio, on one manifest in a workspace with 400 CRDs. The peer is set up as
// docs/schema.md says, with a comment that names the JSON Schema of the manifest's kind, and with its downloads off.
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { dump } from 'js-yaml'
import type { CompletionItem, CompletionList, Diagnostic, Range } from 'vscode-languageserver'
import { LspClient } from '../test/support/lsp-client.ts'
import { CLI, crds, getSample, PEERS_DIRECTORY, SCRATCH_DIRECTORY, writeYaml } from './corpus.ts'
import { measureMilliseconds } from './growth.ts'
import { formatInteger, formatMilliseconds, formatRatio, getMedian, type Row, runNode } from './measure.ts'

const CRD_COUNT = 400
const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 5)
const TIMED_EDITS = 10 * ROUNDS
const HEAP_EDITS = 2000 * ROUNDS
const BURST_EDITS = 1000
const LARGE_FILE_LENGTH = 5_000_000
const LARGE_FILE_TIMEOUT_MS = 20_000

const WORKSPACE_DIRECTORY = join(SCRATCH_DIRECTORY, 'lsp')
const SCHEMA_DIRECTORY = join(SCRATCH_DIRECTORY, 'lsp-schemas')
const MANIFEST_URI = pathToFileURL(join(WORKSPACE_DIRECTORY, 'manifest.yaml')).href
const LARGE_URI = pathToFileURL(join(WORKSPACE_DIRECTORY, 'large.yaml')).href

const SERVER_ARGS = {
  crdkit: [CLI, 'lsp', '--stdio'],
  peer: [join(PEERS_DIRECTORY, 'node_modules/yaml-language-server/bin/yaml-language-server'), '--stdio'],
}
type ServerName = keyof typeof SERVER_ARGS

/** Makes a server print the size of its heap on SIGUSR2. */
const HEAP_REPORTER = 'process.on("SIGUSR2", () => { gc(); console.error("heap", process.memoryUsage().heapUsed) })'

const { crd, version, object } = getSample('Cluster', 'v1')
const SCHEMA_COMMENT = `# yaml-language-server: $schema=${SCHEMA_DIRECTORY}/${crd.spec.group}/cluster_${version}.json\n`
/** The first line of `spec` is an unknown field, which each edit renames. */
const MANIFEST = SCHEMA_COMMENT + dump(object).replace(/^spec:\n/m, 'spec:\n  field000000: 1\n')
const FIELD_LINE = MANIFEST.split('\n').indexOf('spec:') + 1
const FIELD_RANGE: Range = { start: { line: FIELD_LINE, character: 2 }, end: { line: FIELD_LINE, character: 13 } }

let editCount = 0

export async function benchmarkLanguageServer(): Promise<Row[]> {
  writeWorkspace()
  const startTimes: Record<ServerName, number[]> = { crdkit: [], peer: [] }
  // The first round fills the caches.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const name of ['crdkit', 'peer'] as const) {
      const start = performance.now()
      await using _client = await openManifest(name)
      if (round > 0) startTimes[name].push(performance.now() - start)
    }
  }
  const [crdkit, peer] = [await measureEditing('crdkit'), await measureEditing('peer')]
  const [heapBefore, heapAfter] = await measureHeap()
  return [
    createRow(
      `Start to the first diagnostic, ${CRD_COUNT} CRDs`,
      getMedian(startTimes.crdkit),
      getMedian(startTimes.peer),
    ),
    createRow('An edit to its diagnostics, median', crdkit.diagnostics, peer.diagnostics),
    createRow('An edit to its completions, median', crdkit.completions, peer.completions),
    createRow(`A burst of ${formatInteger(BURST_EDITS)} edits to its diagnostics`, crdkit.burst, peer.burst),
    createRow('Opening a 5 MB file to its diagnostics', crdkit.largeFile, peer.largeFile),
    createRow('The slowest hover in another file meanwhile', crdkit.slowestHover, peer.slowestHover),
    {
      workload: `The server's heap before and after ${formatInteger(HEAP_EDITS)} edits`,
      crdkit: [heapBefore, heapAfter].map((bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`).join(', '),
      peer: '',
      ratio: '',
    },
  ]
}

/** A time of `Infinity` is a timeout. */
function createRow(workload: string, crdkitMs: number, peerMs: number): Row {
  const formatTime = (ms: number): string => {
    if (ms === Infinity) return `over ${LARGE_FILE_TIMEOUT_MS / 1000} s`
    return ms < 100 ? `${ms.toFixed(1)} ms` : formatMilliseconds(ms)
  }
  const ratio = Number.isFinite(peerMs + crdkitMs) ? formatRatio(peerMs / crdkitMs) : ''
  return { workload, crdkit: formatTime(crdkitMs), peer: `yaml-language-server ${formatTime(peerMs)}`, ratio }
}

/** Writes the vendors' CRDs, and copies of them in other groups. */
function writeWorkspace(): void {
  mkdirSync(join(WORKSPACE_DIRECTORY, 'crds'), { recursive: true })
  const others = crds.filter(({ metadata }) => metadata.name !== crd.metadata.name)
  for (let index = 1; index < CRD_COUNT; index++) {
    const { metadata, spec, ...header } = others[index % others.length] as typeof crd
    const group = `copy${index}.example.com`
    const name = metadata.name.replace(spec.group, group)
    writeYaml(`lsp/crds/${name}.yaml`, [{ ...header, metadata: { name }, spec: { ...spec, group } }])
  }
  runNode([CLI, 'schema', writeYaml('lsp/crds/cluster.yaml', [crd]), '-o', SCHEMA_DIRECTORY], SCRATCH_DIRECTORY)
}

/** Starts a server, and waits for the diagnostic of the manifest. */
async function openManifest(name: ServerName, nodeFlags: readonly string[] = []): Promise<LspClient> {
  const client = await LspClient.start({
    args: [...nodeFlags, ...SERVER_ARGS[name]],
    workspaceDirectories: [WORKSPACE_DIRECTORY],
    capabilities: { workspace: { configuration: true }, textDocument: { completion: {} } },
    configuration: { yaml: { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } } },
  })
  client.openDocument(MANIFEST_URI, MANIFEST)
  await waitForField(client, MANIFEST_URI, 'field000000')
  return client
}

/** The peer's diagnostics have no version, so each edit is recognised by the name of its unknown field. */
async function waitForField(client: LspClient, uri: string, field: string, timeoutMs = 30_000): Promise<void> {
  const signal = AbortSignal.timeout(timeoutMs)
  const hasField = ({ message }: Diagnostic): boolean => String(message).includes(field)
  while (!client.published.get(uri)?.diagnostics.some(hasField)) await once(client.events, 'diagnostics', { signal })
}

/** Returns the new name of the unknown field. */
function renameField(client: LspClient): string {
  const field = `field${String(++editCount).padStart(6, '0')}`
  client.editDocument(MANIFEST_URI, field, FIELD_RANGE)
  return field
}

async function measureEditing(name: ServerName) {
  await using client = await openManifest(name)
  const times = { diagnostics: [] as number[], completions: [] as number[] }
  for (let index = 0; index < TIMED_EDITS; index++)
    times.diagnostics.push(await measureMilliseconds(() => waitForField(client, MANIFEST_URI, renameField(client))))
  for (let index = 0; index < TIMED_EDITS; index++)
    times.completions.push(await measureMilliseconds(() => completeField(client)))
  const burst = await measureMilliseconds(() => {
    const fields = Array.from({ length: BURST_EDITS }, () => renameField(client))
    return waitForField(client, MANIFEST_URI, fields.at(-1) as string)
  })
  return {
    diagnostics: getMedian(times.diagnostics),
    completions: getMedian(times.completions),
    burst,
    ...(await measureLargeFile(client)),
  }
}

async function completeField(client: LspClient): Promise<void> {
  renameField(client)
  const params = { textDocument: { uri: MANIFEST_URI }, position: { line: FIELD_LINE, character: 3 } }
  const result = await client.connection.sendRequest<CompletionList | CompletionItem[]>(
    'textDocument/completion',
    params,
  )
  const items = Array.isArray(result) ? result : result.items
  if (items.length === 0) throw new Error(`no completion on line ${FIELD_LINE + 1} of the manifest`)
}

async function measureLargeFile(client: LspClient): Promise<{ largeFile: number; slowestHover: number }> {
  const createDocument = (index: number): string => dump({ ...object, metadata: { name: `copy-${index}` } })
  const documents = Array.from({ length: LARGE_FILE_LENGTH / createDocument(0).length }, (_, index) =>
    createDocument(index),
  )
  const text = [...documents.map((document) => SCHEMA_COMMENT + document), MANIFEST].join('---\n')
  let largeFile: number | undefined
  void measureMilliseconds(() => {
    client.openDocument(LARGE_URI, text)
    return waitForField(client, LARGE_URI, 'field000000', LARGE_FILE_TIMEOUT_MS)
  }).then(
    (ms) => (largeFile = ms),
    () => (largeFile = Infinity),
  )
  const params = { textDocument: { uri: MANIFEST_URI }, position: { line: FIELD_LINE - 1, character: 1 } }
  let slowestHover = 0
  while (largeFile === undefined) {
    const hover = measureMilliseconds(() => client.connection.sendRequest('textDocument/hover', params)).catch(
      () => Infinity,
    )
    slowestHover = Math.max(
      slowestHover,
      await Promise.race([hover, setTimeout(LARGE_FILE_TIMEOUT_MS, Infinity, { ref: false })]),
    )
    await setTimeout(20)
  }
  return { largeFile, slowestHover }
}

/** Returns the bytes in use after a garbage collection: once the server is warm, and after the edits. */
async function measureHeap(): Promise<[number, number]> {
  await using client = await openManifest('crdkit', [
    '--expose-gc',
    '--import',
    `data:text/javascript,${HEAP_REPORTER}`,
  ])
  client.process.stderr.unpipe().resume()
  async function measureAfterEdits(count: number): Promise<number> {
    for (let index = 0; index < count; index++) {
      if (index % 10 === 0) await completeField(client)
      else await waitForField(client, MANIFEST_URI, renameField(client))
    }
    client.process.kill('SIGUSR2')
    const [output] = await once(client.process.stderr, 'data')
    return Number(/heap (\d+)/.exec(String(output))?.[1])
  }
  return [await measureAfterEdits(500), await measureAfterEdits(HEAP_EDITS)]
}
