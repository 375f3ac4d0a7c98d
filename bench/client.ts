// The built client against its peers, on one real API server: CPU per request, and heap over a long watch.
// CPU is this process's own, so the server's work does not count.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Client } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import { startServer, type TestServer } from '@crdkit/testing'
import { type Backup, BackupKind, createBackupClient } from '@crdkit/yugabyte'
import { formatInteger, formatRatio, getMedian, measureHeapAfterGc, type Row } from './measure.ts'

const ROUNDS = 7
const REQUESTS_PER_ROUND = 100
const LIST_SIZE = 100
const WATCH_EVENTS = 100_000
const HEAP_SAMPLES = 5

const { group, version, plural, apiVersion, kind } = BackupKind
const namespace = 'default'

type Calls = Record<'get' | 'patch' | 'list', () => Promise<unknown>>

export function createBackup(name: string): Backup {
  const spec = { backupType: 'PGSQL_TABLE_TYPE', keyspace: name, storageConfig: 's3', universe: 'main' } as const
  return { apiVersion, kind, metadata: { name, namespace }, spec }
}

/** Each patch changes the object, so that the server performs a real write. */
let patchCount = 0
const createNextPatch = () => [{ op: 'add' as const, path: '/spec/timeBeforeDelete' as const, value: ++patchCount }]

const resolvePeer = createRequire(join(import.meta.dirname, 'peers/')).resolve
const importPeer = (name: string) => import(pathToFileURL(resolvePeer(name)).href)

async function createCustomObjectsCalls(kubeconfig: string): Promise<Calls> {
  const { KubeConfig, CustomObjectsApi } = await importPeer('@kubernetes/client-node')
  const config = new KubeConfig()
  config.loadFromFile(kubeconfig)
  const api = config.makeApiClient(CustomObjectsApi)
  const resource = { group, version, plural, namespace }
  return {
    get: () => api.getNamespacedCustomObject({ ...resource, name: 'b0' }),
    patch: () => api.patchNamespacedCustomObject({ ...resource, name: 'b0', body: createNextPatch() }),
    list: () => api.listNamespacedCustomObject(resource),
  }
}

async function createFluentCalls(kubeconfig: string): Promise<Calls> {
  // It reads its kubeconfig path only from the environment.
  process.env.KUBECONFIG = kubeconfig
  const { K8s, GenericKind, RegisterKind } = await importPeer('kubernetes-fluent-client')
  class FluentBackup extends GenericKind {}
  RegisterKind(FluentBackup, { group, version, kind, plural })
  return {
    get: () => K8s(FluentBackup).InNamespace(namespace).Get('b0'),
    patch: () => K8s(FluentBackup, { name: 'b0', namespace }).Patch(createNextPatch()),
    list: () => K8s(FluentBackup).InNamespace(namespace).Get(),
  }
}

async function measureCpuMicroseconds(call: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage()
  for (let request = 0; request < REQUESTS_PER_ROUND; request++) await call()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / REQUESTS_PER_ROUND
}

/**
 * Measures each client's CPU time for `call`, in alternating rounds. Garbage is collected before each round, to isolate
 * them.
 */
async function compareCpu(clients: Record<string, Calls>, call: keyof Calls, label: string): Promise<Row[]> {
  const measured = Object.entries(clients).map(([name, calls]) => ({ name, call: calls[call], rounds: [] as number[] }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const client of measured) {
      measureHeapAfterGc()
      client.rounds.push(await measureCpuMicroseconds(client.call))
    }
  }
  const [crdkitResult, ...peers] = measured.map(({ name, rounds }) => ({ name, cpu: getMedian(rounds) }))
  const crdkitCpu = crdkitResult?.cpu ?? Number.NaN
  return peers.map(
    ({ name, cpu }): Row => ({
      workload: `CPU per ${label}`,
      crdkit: `${formatInteger(crdkitCpu)} µs`,
      peer: `${name} ${formatInteger(cpu)} µs`,
      ratio: `${formatRatio(crdkitCpu / cpu)} the CPU`,
    }),
  )
}

/** Updates each of `objects` directly in etcd. The server sends the same events as for patches, but much faster. */
async function updateAllInEtcd(server: TestServer, objects: Backup[], generation: number): Promise<void> {
  const success = objects.map((object) => {
    const value = JSON.stringify({
      ...object,
      metadata: { ...object.metadata, resourceVersion: undefined, generation },
    })
    return {
      requestPut: {
        key: btoa(`/registry/${group}/${plural}/${namespace}/${object.metadata.name}`),
        value: btoa(value),
      },
    }
  })
  const response = await fetch(`${server.etcdUrl}/v3/kv/txn`, { method: 'POST', body: JSON.stringify({ success }) })
  const responseText = await response.text()
  if (!response.ok) throw new Error(`etcd rejected a transaction: ${responseText}`)
}

/**
 * Measures the heap over one watch stream. The events of one etcd transaction share a resourceVersion, so a new stream
 * could not resume among them.
 */
async function measureWatchHeap(server: TestServer, backups: Client<typeof BackupKind>): Promise<Row> {
  let eventCount = 0
  let onCaughtUp = (): void => {}
  const informer = backups.informer({
    reconnectAfterMs: 3_600_000,
    onUpdate: () => ++eventCount % LIST_SIZE === 0 && onCaughtUp(),
  })
  await informer.start()
  const objects = informer.list()

  const megabytes: string[] = []
  while (eventCount < WATCH_EVENTS) {
    const { promise: caughtUp, resolve } = Promise.withResolvers<void>()
    onCaughtUp = resolve
    await Promise.all([updateAllInEtcd(server, objects, patchCount + eventCount + 2), caughtUp])
    if (eventCount % (WATCH_EVENTS / HEAP_SAMPLES) === 0) megabytes.push((measureHeapAfterGc() / 2 ** 20).toFixed(1))
  }
  informer.stop()
  const work = `Heap after each ${formatInteger(WATCH_EVENTS / HEAP_SAMPLES)} of ${formatInteger(eventCount)} watch events`
  return { workload: work, crdkit: `${megabytes.join(', ')} MB`, peer: '', ratio: '' }
}

export async function benchmarkClient(): Promise<Row[]> {
  const server = await startServer({ crds: join(import.meta.dirname, '../schemas/yugabyte') })
  try {
    const backups = createBackupClient(await connect({ kubeconfig: server.kubeconfig }))
    for (let index = 0; index < LIST_SIZE; index++) await backups.create(createBackup(`b${index}`))

    // First, while no peer has left connections open whose closing would shrink the heap.
    const heap = await measureWatchHeap(server, backups)

    const clients = {
      crdkit: {
        get: () => backups.get('b0'),
        patch: () => backups.patch('b0', createNextPatch()),
        list: () => backups.list(),
      },
      CustomObjectsApi: await createCustomObjectsCalls(server.kubeconfig),
      'kubernetes-fluent-client': await createFluentCalls(server.kubeconfig),
    }
    return [
      ...(await compareCpu(clients, 'get', 'get')),
      ...(await compareCpu(clients, 'patch', 'patch')),
      ...(await compareCpu(clients, 'list', `list of ${LIST_SIZE}`)),
      heap,
    ]
  } finally {
    await server.stop()
  }
}
