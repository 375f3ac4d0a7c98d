// The in-memory API server, the client and the operator at two sizes.
import { ConfigMapKind, createConfigMapClient, createNamespaceClient, SecretKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, jsonLogger } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { type MemoryServer, startMemoryServer } from '@crdkit/testing'
import { BackupKind, createBackupClient } from '@crdkit/yugabyte'
import { createBackup } from './client.ts'
import { measureGrowth, measureMilliseconds } from './growth.ts'
import type { Row } from './measure.ts'

const SIZE = 200

/** Prepares `server` for a job on the objects called `names`, and returns the part that is timed. */
type Job = (server: MemoryServer, names: string[]) => Promise<() => Promise<unknown>>

const createConfigMap = (name: string, metadata: object = {}) =>
  ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, ...metadata } }) as const

async function createBackups({ cluster }: MemoryServer, names: string[]): Promise<void> {
  for (const name of names) await createBackupClient(cluster).create(createBackup(name))
}

/** Runs an operator until it is idle. Each Backup reads the Secret of its name, and applies the ConfigMaps of `listChildren`. */
async function runOperator({ cluster }: MemoryServer, listChildren: (name: string) => string[]): Promise<void> {
  const operator = createOperator(cluster, { name: 'backups', logger: jsonLogger('error') })
  operator.control(BackupKind, {
    owns: [ConfigMapKind],
    watches: [{ kind: SecretKind, references: ({ metadata }) => metadata.name }],
    prune: true,
    async reconcile({ metadata: { name } }, context) {
      await context.get(SecretKind, name)
      for (const child of listChildren(name)) await context.apply(createConfigMap(child))
      return { status: { message: `${context.children(ConfigMapKind).length} children` } }
    },
    finalize() {},
  })
  await using running = await startOperator(operator, { timeoutMs: 300_000 })
  await running.waitUntilIdle()
}

const JOBS: Record<string, Job> = {
  'In memory, creates under an informer': async (server, names) => {
    const informer = createBackupClient(server.cluster).informer({})
    await informer.start()
    return () => createBackups(server, names).finally(() => informer.stop())
  },
  'In memory, objects in a list with pages of 10': async (server, names) => {
    await createBackups(server, names)
    return () => createBackupClient(server.cluster).list({ pageSize: 10 })
  },
  'In memory, namespaces that are each listed and deleted': async ({ cluster }, names) => {
    const namespaces = createNamespaceClient(cluster)
    for (const namespace of names) {
      await namespaces.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } })
      await createConfigMapClient(cluster, { namespace }).create(createConfigMap('settings'))
    }
    return async () => {
      for (const namespace of names) {
        await createConfigMapClient(cluster, { namespace }).list()
        await namespaces.delete(namespace)
      }
    }
  },
  'In memory, dependents of a deleted owner': async ({ cluster }, names) => {
    const { apiVersion, kind, metadata } = await createBackupClient(cluster).create(createBackup('owner'))
    const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, blockOwnerDeletion: true }]
    for (const name of names) await createConfigMapClient(cluster).create(createConfigMap(name, { ownerReferences }))
    return () => createBackupClient(cluster).delete('owner', { propagationPolicy: 'Foreground' })
  },
  'An operator in memory, objects with one child each': async (server, names) => {
    await createBackups(server, names)
    return () => runOperator(server, (name) => [name])
  },
  'An operator in memory, children of one object': async (server, names) => {
    await createBackups(server, ['owner'])
    return () => runOperator(server, () => names)
  },
}

export async function benchmarkServerGrowth(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [workload, prepareJob] of Object.entries(JOBS)) {
    const row = await measureGrowth(workload, SIZE, async (size) => {
      await using server = await startMemoryServer({ kinds: [BackupKind], collectGarbage: true, logRequests: false })
      const names = Array.from({ length: size }, (_, index) => `object-${index}`)
      return await measureMilliseconds(await prepareJob(server, names))
    })
    rows.push(row)
  }
  return rows
}
