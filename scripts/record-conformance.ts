// Records the responses in test/conformance again, from a real kube-apiserver and kubectl. See docs/conformance.md.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { connect } from '@crdkit/client/node'
import { escapeUnicode } from '@crdkit/runtime/internal'
import { startServer } from '@crdkit/testing'
import type { CrdDocument } from '../packages/testing/src/read-crds.ts'
import { installCrds } from '../packages/testing/src/real/install-crds.ts'
import {
  CASES_DIRECTORY,
  formatCauses,
  listSuiteFiles,
  type RecordedResponse,
  readSuites,
  readTexts,
  TEXTS_FILE,
} from '../test/conformance/cases.ts'
import { NOTE_CRD, recordText } from '../test/conformance/record-kubectl.ts'
import { recordSuite, type Target } from '../test/conformance/record-server.ts'

const { KUBEBUILDER_ASSETS } = process.env
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    check: { type: 'boolean', default: false },
    kubeconfig: { type: 'string' },
    etcd: { type: 'string' },
    kubectl: { type: 'string', default: KUBEBUILDER_ASSETS ? join(KUBEBUILDER_ASSETS, 'kubectl') : 'kubectl' },
  },
})

/** Suppresses the server's warnings about the unknown formats that some suites test. */
const IGNORE_WARNINGS = { onWarning: (): void => {} }

type Server = Target & { readonly kubeconfig: string; stop(): Promise<void> }

/** One line of a file. */
interface Line {
  readonly suite?: string
  readonly name?: string
  readonly answer: object
}

async function openServer(): Promise<Server> {
  const { kubeconfig, etcd } = options
  if (!kubeconfig && !etcd) return startServer({ connection: IGNORE_WARNINGS })
  if (!kubeconfig || !etcd) throw new Error('A server that is already running needs both --kubeconfig and --etcd')
  const cluster = await connect({ kubeconfig, ...IGNORE_WARNINGS })
  return {
    cluster,
    kubeconfig,
    etcdUrl: etcd,
    installCrds: (crds) => installCrds(cluster, crds as CrdDocument[], 90_000),
    stop: async () => cluster.close(),
  }
}

/** Replays the requests of `file`, and yields each recorded line with its new version. */
async function* replayFile(server: Server, file: string, cacheDirectory: string): AsyncGenerator<[Line, Line]> {
  if (file === TEXTS_FILE) {
    await server.installCrds([NOTE_CRD])
    const flags = [`--kubeconfig=${server.kubeconfig}`, `--cache-dir=${cacheDirectory}`]
    for (const text of readTexts()) yield [text, recordText(options.kubectl, flags, text)]
    return
  }
  for (const suite of readSuites(file)) {
    const { requests: before, ...head } = suite
    const { requests: after, ...newHead } = await recordSuite(server, suite)
    yield [head, newHead]
    for (const [index, request] of before.entries()) yield [request, after[index] as Line]
  }
}

/** Sorts the causes and warnings of a response, because the server returns them in random order. */
function normalizeResponse(response: Partial<RecordedResponse>): unknown {
  const causes = [formatCauses(response, 'reason'), formatCauses(response, 'message')]
  return { ...response, causes, warnings: response.warnings?.toSorted() }
}

/** Prints `line` as JSON, escaping the characters that editors hide or treat as a line break. */
function printLine(line: Line): string {
  return `${JSON.stringify(line).replace(/[\x7f-\x9f\u2028\u2029\ufeff]/g, escapeUnicode)}\n`
}

async function recordFile(server: Server, file: string, cacheDirectory: string): Promise<number> {
  const lines: Line[] = []
  let changeCount = 0
  for await (const [before, after] of replayFile(server, file, cacheDirectory)) {
    const isSame = isDeepStrictEqual(normalizeResponse(before.answer), normalizeResponse(after.answer))
    lines.push(isSame ? before : after)
    if (isSame) continue
    changeCount++
    console.log(
      `${before.suite ?? before.name}\n  was ${JSON.stringify(before.answer)}\n  now ${JSON.stringify(after.answer)}`,
    )
  }
  console.log(`${file}: ${changeCount} of ${lines.length} responses changed`)
  if (changeCount > 0 && !options.check) writeFileSync(join(CASES_DIRECTORY, file), lines.map(printLine).join(''))
  return changeCount
}

const server = await openServer()
const cacheDirectory = mkdtempSync(join(tmpdir(), 'crdkit-kubectl-'))
try {
  for (const file of positionals.length > 0 ? positionals : [...listSuiteFiles(), TEXTS_FILE]) {
    const changeCount = await recordFile(server, file, cacheDirectory)
    if (changeCount > 0 && options.check) process.exitCode = 1
  }
} finally {
  rmSync(cacheDirectory, { recursive: true })
  await server.stop()
}
