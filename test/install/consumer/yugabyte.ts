// A user's program on a ready-made package.
import { createConnection, fetchTransport } from '@crdkit/client'
import { createYBUniverseClient, defaultYBUniverse, validateYBUniverse, type YBUniverse } from '@crdkit/yugabyte'

const universe: YBUniverse = {
  apiVersion: 'operator.yugabyte.io/v1alpha1',
  kind: 'YBUniverse',
  metadata: { name: 'orders' },
  spec: { numNodes: 3, replicationFactor: 3 },
}
const enableYSQL: boolean | undefined = defaultYBUniverse(universe).spec?.enableYSQL
const changed = validateYBUniverse({ ...universe, spec: { numNodes: 3, replicationFactor: 1 } }, { old: universe })
// Building a client sends nothing.
const client = createYBUniverseClient(createConnection(fetchTransport({ server: 'http://127.0.0.1:8001' })), {
  namespace: 'default',
})

console.log(
  JSON.stringify({ enableYSQL, rejected: changed.ok ? null : changed.issues[0]?.field, get: typeof client.get }),
)
