// One replica of the fault injection test: replica SERVER IDENTITY JOURNAL CRDS. It logs each call to the journal.
import { randomUUID } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { createConnection } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, jsonLogger } from '@crdkit/operator'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'

const [server, identity, journal, crds] = process.argv.slice(2) as [string, string, string, string]

function recordCall(call: string, { metadata: { uid } }: any): void {
  appendFileSync(journal, `${JSON.stringify({ at: Date.now(), identity, call, uid })}\n`)
}

const operator = createOperator(createConnection(nodeTransport({ server })), {
  name: 'widgets',
  leaderElection: { identity, leaseDurationMs: 3000, renewDeadlineMs: 2500, retryPeriodMs: 250 },
  logger: jsonLogger('error'),
})
const WidgetKind = kindOf(parseCrd(readDocuments(readFileSync(crds))[0]), 'v1')
const options = { owns: [ConfigMapKind], prune: true, backoff: { longestMs: 1000 } } as const
const createConfigMap = (name: string, data: Record<string, string>) =>
  ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data }) as const

operator.control(WidgetKind, {
  ...options,
  async reconcile(widget: any, context) {
    recordCall('reconcile', widget)
    const { metadata, spec } = widget
    for (const part of spec.parts) {
      await context.apply(createConfigMap(`${metadata.name}-${part}`, { text: spec.text }))
    }
    // Some objects requeue constantly, so that a resumed replica has pending work. The others depend on events.
    const requeueAfterMs = metadata.name.startsWith('busy') ? 20 : undefined
    return { status: { message: spec.text }, keepChildren: false, requeueAfterMs }
  },
  async finalize(widget) {
    // Long enough for a fault to be injected during `finalize`.
    await sleep(50)
    recordCall('finalized', widget)
  },
})

// A sibling with children of the same kind: a generated password, and a name that may already be in use.
operator.control(WidgetKind, {
  ...options,
  name: 'sibling',
  async reconcile(widget: any, context) {
    const { metadata, spec } = widget
    const name = `password-${metadata.name}`
    const password = (await context.get(ConfigMapKind, name))?.data?.password ?? randomUUID()
    await context.apply(createConfigMap(name, { password }))
    if (!spec.source) return
    await context.apply(createConfigMap(spec.source, { owner: metadata.name })).catch((error: Error) => {
      if (error.message.includes('adopt: true')) recordCall('rejected foreign', widget)
      else if (error.message.includes('is controlled by')) recordCall('rejected taken', widget)
      else throw error
    })
  },
})

// The pipe closes whenever the test process ends.
process.stdin.on('end', () => process.exit(1)).resume()
operator.run().then(
  () => process.exit(0),
  () => process.exit(1),
)
