// Compares `crdkit validate` to kubectl-validate on built-in kinds.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { CLI, SCRATCH_DIRECTORY, writeScratchFile, writeYaml } from './corpus.ts'
import { measureMilliseconds } from './growth.ts'
import { createDeployment, createObjects } from './manifests.ts'
import { formatInteger, formatRatio, formatSeconds, measureInterleaved, type Row, runNode } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)
const OBJECT_COUNT = 5000
/** kubectl-validate embeds the schemas of this version. */
const KUBERNETES_VERSION = '1.34'

/** Returns the real objects that the server accepted, without the Services whose copies would conflict. */
function readAcceptedObjects(): { metadata: object }[] {
  return readFileSync(resolve(process.env.CRDKIT_VENDOR_DATA as string, 'conformance/built-in/cases.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .filter((line) => !/"(nodePort|healthCheckNodePort)":|"clusterIP":"\d/.test(line))
    .map((line) => JSON.parse(line))
    .filter(({ origin, op, answer }) => origin === 'real' && op === 'create' && answer.accepted)
    .map(({ object }) => object)
}

/** Starts a server that responds with 404. kubectl-validate uses its own schemas only after a cluster has failed to give any. */
export async function startEmptyCluster(): Promise<AsyncDisposable & { url: string }> {
  const server = createServer((_request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return Object.assign(server, { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` })
}

/** Runs kubectl-validate with `serverUrl` as its cluster and as its proxy, so that it connects to nothing else. */
export function runKubectlValidate(program: string, file: string, serverUrl: string): Promise<void> {
  const kubeconfig = {
    clusters: [{ name: 'empty', cluster: { server: serverUrl } }],
    contexts: [{ name: 'empty', context: { cluster: 'empty' } }],
    'current-context': 'empty',
  }
  const env = { KUBECONFIG: writeScratchFile('kubeconfig.json', JSON.stringify(kubeconfig)), HTTPS_PROXY: serverUrl }
  const options = { cwd: SCRATCH_DIRECTORY, env, maxBuffer: 1e9 }
  return new Promise((resolve, reject) => {
    execFile(program, [file, '--version', KUBERNETES_VERSION], options, (error, _stdout, stderr) => {
      // It rejects some objects that the server accepts, such as a ClusterRole with a colon in its name.
      const hasFailed = error && (error.code !== 1 || stderr.split('\n').length > OBJECT_COUNT / 10)
      if (hasFailed) reject(error)
      else resolve()
    })
  })
}

export async function benchmarkKubectlValidate(): Promise<Row[]> {
  const { CRDKIT_KUBECTL_VALIDATE: program } = process.env
  if (!program) {
    console.error('Skipped "kubectl-validate": set CRDKIT_KUBECTL_VALIDATE; see docs/development.md.')
    return []
  }
  const accepted = readAcceptedObjects()
  const inputs = {
    'built-in objects of real projects': createObjects(OBJECT_COUNT, (index) => {
      const object = accepted[index % accepted.length]
      return { ...object, metadata: { ...object?.metadata, namespace: `team-${index}` } }
    }),
    Deployments: createObjects(OBJECT_COUNT, createDeployment),
  }
  await using cluster = await startEmptyCluster()
  const rows: Row[] = []
  for (const [name, objects] of Object.entries(inputs)) {
    const file = writeYaml('built-in.yaml', objects)
    const { crdkit } = measureInterleaved(ROUNDS, {
      crdkit: () => runNode([CLI, 'validate', file, '--kubernetes-version', KUBERNETES_VERSION], SCRATCH_DIRECTORY),
    })
    const peer = await measureMilliseconds(() => runKubectlValidate(resolve(program), file, cluster.url))
    rows.push({
      workload: `${formatInteger(OBJECT_COUNT)} ${name}`,
      crdkit: formatSeconds(crdkit),
      peer: `kubectl-validate ${formatSeconds(peer)}`,
      ratio: `${formatRatio(peer / crdkit)} the speed`,
    })
  }
  return rows
}
