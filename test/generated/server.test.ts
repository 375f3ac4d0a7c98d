// Each kind of the pregenerated packages, through its generated client, on a real server.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { ROOT } from './compiler.ts'
import { FAMILIES } from './families.ts'

/** A small valid `spec` for each kind. */
const SPECS: Record<string, Record<string, object>> = {
  kubeblocks: {
    BackupPolicyTemplate: {
      clusterDefinitionRef: 'mysql',
      backupPolicies: [{ componentDefRef: 'mysql', backupMethods: [{ name: 'dump' }] }],
    },
    Cluster: {
      clusterDefinitionRef: 'mysql',
      terminationPolicy: 'Halt',
      componentSpecs: [{ name: 'db', componentDefRef: 'mysql' }],
    },
    ClusterDefinition: { componentDefs: [{ name: 'mysql', workloadType: 'Stateful' }] },
    ClusterVersion: {
      clusterDefinitionRef: 'mysql',
      componentVersions: [{ componentDefRef: 'mysql', versionsContext: {} }],
    },
    ComponentClassDefinition: { groups: [{ template: 'cpu: 1' }] },
    ComponentResourceConstraint: { rules: [{ name: 'small', cpu: { max: '500m' }, memory: { sizePerCPU: '1Gi' } }] },
    ConfigConstraint: { formatterConfig: { format: 'ini' } },
    OpsRequest: { clusterRef: 'db', type: 'Restart', restart: [{ componentName: 'db' }] },
  },
  'openebs-jiva': {
    JivaVolume: { accessType: 'mount', capacity: '4Gi', pv: 'pv-1' },
    JivaVolumePolicy: { autoScaling: false, enableBufio: true },
    UpgradeTask: { fromVersion: '3.0.0', toVersion: '3.1.0' },
  },
  polardbx: { XStore: { topology: { nodeSets: [{ name: 'leader' }] } } },
  portworx: { StorageNode: { version: '3.0' } },
  yugabyte: {
    Backup: { backupType: 'PGSQL_TABLE_TYPE', keyspace: 'shop', storageConfig: 's3', universe: 'main' },
    Release: { config: { version: '2.20' } },
    RestoreJob: { backup: 'nightly', universe: 'main' },
    StorageConfig: { config_type: 'STORAGE_S3' },
    SupportBundle: { universeName: 'main' },
    YBUniverse: { numNodes: 3, replicationFactor: 3 },
  },
}

const KINDS = Object.entries(FAMILIES).flatMap(([family, exports]) =>
  Object.values<any>(exports).flatMap(({ kind }) => (kind ? [{ family, kind, exports }] : [])),
)

const crds = Object.keys(FAMILIES).map((family) => join(ROOT, 'schemas', family))

test('the pregenerated packages have 19 kinds', () => {
  expect(KINDS).toHaveLength(19)
})

describeWithServer('generated clients', { crds }, (server) => {
  // Concurrent, because the server delays each create while a CRD is new.
  test.concurrent.each(KINDS)('create, get, list, update and delete a $kind', async ({ family, kind, exports }) => {
    const client = exports[`create${kind}Client`](server().cluster)
    const { apiVersion, listKind } = exports[`${kind}Kind`]
    const object = { apiVersion, kind, metadata: { name: 'sample' }, spec: SPECS[family]![kind] }

    const created = await client.create(object)
    expect(created.spec).toEqual(exports[`validate${kind}`](object).value.spec)
    expect(created.spec).toEqual(exports[`default${kind}`](object).spec)
    expect(exports[`is${kind}`](created)).toBe(true)
    expect(await client.get('sample')).toEqual(created)
    expect(await client.list()).toMatchObject({ kind: listKind, items: [created] })

    const updated = await client.update({ ...created, metadata: { ...created.metadata, labels: { tier: 'gold' } } })
    expect(updated.metadata.labels).toEqual({ tier: 'gold' })
    expect(await client.get('sample')).toEqual(updated)

    await client.delete('sample')
    expect(await client.find('sample')).toBeUndefined()
  })
})
