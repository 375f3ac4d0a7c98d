// The operator that the benchmark runs, on the built packages. Its argument is a namespace. On each message it
// reconciles every object, and responds with its reconcile count and heap size.
import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from '@crdkit/client/node'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, jsonLogger } from '@crdkit/operator'
import { BackupKind } from '@crdkit/yugabyte'

const namespaces = process.argv.slice(2)
const pendingNames = new Set()
let reconciles = 0

const operator = createOperator(await connect(), {
  name: 'backups',
  namespaces,
  leaderElection: true,
  logger: jsonLogger('warn'),
})
const controller = operator.control(BackupKind, {
  owns: [ConfigMapKind],
  concurrency: 32,
  async reconcile({ metadata: { name }, spec: { keyspace } }, context) {
    await context.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { keyspace } })
    reconciles++
    pendingNames.delete(name)
    return { status: { message: keyspace } }
  },
  finalize() {},
})
const backups = operator.cache(BackupKind)

process.on('message', async () => {
  await operator.started
  for (const { metadata } of backups.list()) {
    pendingNames.add(metadata.name)
    controller.trigger(metadata)
  }
  while (pendingNames.size > 0) await sleep(20)
  globalThis.gc()
  process.send({ reconciles, heap: process.memoryUsage().heapUsed })
})

await operator.run()
process.disconnect()
