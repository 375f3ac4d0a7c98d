// One operator on crdkit and on its peer, each a process with a namespace of its own on one real server. Each object
// gets a finalizer, a ConfigMap and a status. Writes are counted by the server. CRDKIT_RUNS is the number of objects.
import { type ChildProcess, fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createConfigMapClient, createNamespaceClient } from '@crdkit/kubernetes/core/v1'
import { startServer, type TestServer } from '@crdkit/testing'
import { BackupKind, createBackupClient } from '@crdkit/yugabyte'
import { formatInteger, formatRatio, formatSeconds, type Row } from './measure.ts'

const OBJECT_COUNT = Number(process.env.CRDKIT_RUNS ?? 5000)
/** Each round reconciles every object. */
const HEAP_ROUNDS = 20
/** The number of objects patched per round, so that the rounds include writes and their events. */
const CHANGES_PER_ROUND = Math.ceil(OBJECT_COUNT / 100)
const IDLE_MS = 5000
const POLL_MS = 200
/** Keeps this benchmark under five minutes. If the peer has not converged by then, the ratio is a lower bound. */
const PEER_TIMEOUT_MS = 190_000
/** The peer's timeout is always long enough to show whether this speed ratio is reached. */
const TARGET_SPEED_RATIO = 3
/** etcd takes at most 128 operations in a transaction. */
const BATCH_SIZE = 100

const { apiVersion, kind, group, plural } = BackupKind

/** Creates one object in `namespace` and stores copies directly in etcd, which is much faster than creating each. */
async function seedObjects(server: TestServer, namespace: string): Promise<void> {
  await createNamespaceClient(server.cluster).create({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name: namespace },
  })
  const spec = { backupType: 'PGSQL_TABLE_TYPE', keyspace: 'shop', storageConfig: 's3', universe: 'main' } as const
  const template = await createBackupClient(server.cluster).create({
    apiVersion,
    kind,
    metadata: { name: 'b0', namespace },
    spec,
  })
  const puts = Array.from({ length: OBJECT_COUNT - 1 }, (_, index) => {
    const metadata = { ...template.metadata, name: `b${index + 1}`, uid: randomUUID(), resourceVersion: undefined }
    const key = `/registry/${group}/${plural}/${namespace}/${metadata.name}`
    return { requestPut: { key: btoa(key), value: btoa(JSON.stringify({ ...template, metadata })) } }
  })
  while (puts.length > 0) {
    const body = JSON.stringify({ success: puts.splice(0, BATCH_SIZE) })
    const response = await fetch(`${server.etcdUrl}/v3/kv/txn`, { method: 'POST', body })
    const responseText = await response.text()
    if (!response.ok) throw new Error(`etcd rejected a transaction: ${responseText}`)
  }
}

/** Returns the server's count of writes, including rejected ones, to the operator's resources other than its Lease. */
async function getWriteCount({ cluster }: TestServer): Promise<number> {
  const text = await cluster.request<string>({ path: '/metrics', accept: 'text/plain', asText: true })
  const line =
    /^apiserver_request_total{.*resource="(?:backups|configmaps|events)".*verb="(?:POST|PUT|PATCH|APPLY|DELETE)".*} (\d+)$/gm
  return Array.from(text.matchAll(line)).reduce((sum, [, count]) => sum + Number(count), 0)
}

const running = new Set<ChildProcess>()

function startOperator(server: TestServer, script: string, namespace: string): ChildProcess {
  const env = { ...process.env, KUBECONFIG: server.kubeconfig }
  const child = fork(join(import.meta.dirname, script), [namespace], { env, execArgv: ['--expose-gc'] })
  running.add(child)
  child.on('exit', (code) => {
    if (running.delete(child)) throw new Error(`${script} exited with code ${code}`)
  })
  return child
}

async function stopOperator(child: ChildProcess): Promise<void> {
  running.delete(child)
  child.kill('SIGTERM')
  await once(child, 'exit')
}

/**
 * Times the operator `script` from process start until every object has a status. It polls the last object without one,
 * because watching all objects would use a tenth of the machine's CPU.
 */
async function measureConvergence(server: TestServer, script: string, namespace: string, timeoutMs: number) {
  await seedObjects(server, namespace)
  const backups = createBackupClient(server.cluster, { namespace })
  const findLastPendingName = async () => (await backups.list()).items.findLast(({ status }) => !status)?.metadata.name
  let pendingName = await findLastPendingName()
  const writesBefore = await getWriteCount(server)
  const startedAt = performance.now()
  const child = startOperator(server, script, namespace)
  let ms = 0
  while (pendingName && ms < timeoutMs) {
    await sleep(POLL_MS)
    const { status } = await backups.get(pendingName)
    ms = performance.now() - startedAt
    if (!status) continue
    // The objects that are reconciled concurrently with it finish at about the same time.
    await sleep(POLL_MS)
    ms = performance.now() - startedAt
    pendingName = await findLastPendingName()
  }
  const writes = (await getWriteCount(server)) - writesBefore
  const children = await createConfigMapClient(server.cluster, { namespace }).list()
  if (!pendingName && children.items.length !== OBJECT_COUNT)
    throw new Error(`${script} reported objects whose child is missing`)
  return { child, ms, writes, hasConverged: !pendingName }
}

async function reconcileAll(child: ChildProcess): Promise<{ reconciles: number; heap: number }> {
  child.send('reconcile')
  return (await once(child, 'message'))[0]
}

async function measureHeap(server: TestServer, child: ChildProcess): Promise<Row> {
  const backups = createBackupClient(server.cluster, { namespace: 'crdkit' })
  const first = await reconcileAll(child)
  const samples = [first]
  for (let round = 1; round <= HEAP_ROUNDS; round++) {
    const names = Array.from(
      { length: CHANGES_PER_ROUND },
      (_, index) => `b${(round * CHANGES_PER_ROUND + index) % OBJECT_COUNT}`,
    )
    await Promise.all(names.map((name) => backups.patch(name, { spec: { keyspace: `shop${round}` } })))
    const sample = await reconcileAll(child)
    if (round % (HEAP_ROUNDS / 5) === 0) samples.push(sample)
  }
  const reconciles = (samples.at(-1)?.reconciles ?? 0) - first.reconciles
  const megabytes = samples.map(({ heap }) => (heap / 2 ** 20).toFixed(1))
  return {
    workload: `Heap before, and after each fifth of ${formatInteger(reconciles)} reconciles`,
    crdkit: `${megabytes.join(', ')} MB`,
    peer: '',
    ratio: '',
  }
}

export async function benchmarkOperator(): Promise<Row[]> {
  const server = await startServer({ crds: join(import.meta.dirname, '../schemas/yugabyte') })
  async function countWritesDuring(work: string, activity: () => Promise<unknown>): Promise<Row> {
    const before = await getWriteCount(server)
    await activity()
    return { workload: work, crdkit: String((await getWriteCount(server)) - before), peer: '', ratio: '' }
  }
  try {
    const crdkitResult = await measureConvergence(server, 'operator-process.mjs', 'crdkit', 1_000_000)
    if (!crdkitResult.hasConverged) throw new Error('The objects did not converge')
    const whileIdle = await countWritesDuring(`Writes but for the Lease, in ${formatSeconds(IDLE_MS)} at rest`, () =>
      sleep(IDLE_MS),
    )
    let { child } = crdkitResult
    const afterRestart = await countWritesDuring(
      'The same, over a restart and a reconcile of every object',
      async () => {
        await stopOperator(child)
        child = startOperator(server, 'operator-process.mjs', 'crdkit')
        await reconcileAll(child)
        await stopOperator(child)
      },
    )
    child = startOperator(server, 'operator-process.mjs', 'crdkit')
    const heap = await measureHeap(server, child)
    await stopOperator(child)

    const peer = await measureConvergence(
      server,
      'peers/dot-i-operator.mjs',
      'peer',
      Math.max(PEER_TIMEOUT_MS, TARGET_SPEED_RATIO * crdkitResult.ms),
    )
    const { hasConverged } = peer
    const progress = hasConverged
      ? ''
      : `, stopped after ${formatInteger(peer.writes)} of ${formatInteger(3 * OBJECT_COUNT)} writes`
    return [
      {
        workload: `Converging ${formatInteger(OBJECT_COUNT)} objects with one child each`,
        crdkit: formatSeconds(crdkitResult.ms),
        peer: `@dot-i/k8s-operator ${formatSeconds(peer.ms)}${progress}`,
        ratio: `${hasConverged ? '' : 'over '}${formatRatio(peer.ms / crdkitResult.ms)} the speed`,
      },
      {
        workload: 'Writes for each object',
        crdkit: (crdkitResult.writes / OBJECT_COUNT).toFixed(2),
        peer: hasConverged ? (peer.writes / OBJECT_COUNT).toFixed(2) : '',
        ratio: '',
      },
      whileIdle,
      afterRestart,
      heap,
    ]
  } finally {
    await Promise.all([...running].map(stopOperator))
    await server.stop()
  }
}
