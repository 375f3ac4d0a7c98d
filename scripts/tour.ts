// The demo that `npm start` runs: a generated package, first offline and then with the in-memory API server.
import {
  type Cluster,
  ClusterKind,
  type ClusterSpec,
  createClusterClient,
  defaultCluster,
  validateCluster,
} from '@crdkit/kubeblocks'
import { startMemoryServer } from '@crdkit/testing'

const component = { name: 'db', componentDefRef: 'postgresql' }
const spec: ClusterSpec = {
  clusterDefinitionRef: 'postgresql',
  terminationPolicy: 'Delete',
  componentSpecs: [component],
}
const cluster: Cluster = {
  apiVersion: 'apps.kubeblocks.io/v1alpha1',
  kind: 'Cluster',
  metadata: { name: 'orders' },
  spec,
}

function createClusterWithSpec(change: Partial<ClusterSpec>): Cluster {
  return { ...cluster, spec: { ...spec, ...change } }
}

function printResult(title: string, result: ReturnType<typeof validateCluster>): void {
  console.log(`\n${title}`)
  if (result.ok) console.log('  accepted')
  else for (const { field, message } of result.issues) console.log(`  rejected: ${field}: ${message}`)
}

console.log('\nA KubeBlocks Cluster, checked by @crdkit/kubeblocks as kube-apiserver would check it.')

console.log('\nIts component, as written and with defaults')
for (const { spec } of [cluster, defaultCluster(cluster)]) console.log(`  ${JSON.stringify(spec?.componentSpecs?.[0])}`)

printResult('Creating it', validateCluster(cluster))
printResult(
  'Creating it with "lots" of memory',
  validateCluster(createClusterWithSpec({ resources: { memory: 'lots' } })),
)
printResult(
  'Changing an immutable field',
  validateCluster(createClusterWithSpec({ clusterDefinitionRef: 'mysql' }), { old: cluster }),
)

console.log('\nA typed client creates, applies and watches it, on an in-memory API server')
const server = await startMemoryServer({ kinds: [ClusterKind] })
const clusters = createClusterClient(server.cluster)
const events = clusters.watch()

async function printNextEvent(): Promise<void> {
  const { value } = await events.next()
  if (!value) throw new Error('The watch has ended')
  const { metadata, spec } = value.object
  const managers = metadata.managedFields?.map(({ manager }) => manager).join(' and ')
  console.log(
    `  ${value.type} ${metadata.name}: ${spec?.componentSpecs?.[0]?.replicas} replica(s), fields owned by ${managers}`,
  )
}

await clusters.create(cluster, { fieldManager: 'installer' })
await printNextEvent()
const scaled = createClusterWithSpec({ componentSpecs: [{ ...component, replicas: 3 }] })
await clusters.apply(scaled, { fieldManager: 'autoscaler', force: true })
await printNextEvent()
await server.stop()
