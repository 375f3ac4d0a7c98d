import { type Connection, createClient } from '@crdkit/client'
import { createConfigMapClient, createSecretClient } from '@crdkit/kubernetes/core/v1'
import { createOperator } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { onTestFinished } from 'vitest'
import { createTestNamespace } from '../../client/support/kinds.ts'
import { WidgetKind } from './kinds.ts'
import { createRecordingLogger } from './memory-fixture.ts'

/** Clients and operators in a new namespace of a server that several tests share. */
export async function createNamespaceFixture(cluster: Connection) {
  const namespace = await createTestNamespace(cluster)
  const widgets: any = createClient(WidgetKind, cluster, { namespace })
  const logs: any[] = []
  return {
    namespace,
    widgets,
    logs,
    configMaps: createConfigMapClient(cluster, { namespace }),
    secrets: createSecretClient(cluster, { namespace }),
    getErrors: () => logs.filter(({ level }) => level === 'error').map(({ err, msg }) => err?.message ?? msg),

    /** Starts an operator with these controllers of Widgets. */
    async startControllers(...controllers: any[]) {
      const options = { name: 'widgets', namespaces: [namespace], logger: createRecordingLogger(logs) }
      const operator = createOperator(cluster, options)
      for (const controller of controllers) operator.control(WidgetKind, controller)
      const running = await startOperator(operator)
      onTestFinished(() => running.stop())
      return running
    },

    /** Patches the spec of a Widget, and resolves to the Widget once its status has that `observedGeneration`. */
    async patchSpec(name: string, spec: object) {
      const { generation } = (await widgets.patch(name, { spec })).metadata
      return widgets.waitFor(name, ({ status }: any) => status?.observedGeneration === generation)
    },
  }
}

export function createSecret(name: string, fields: object) {
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, ...fields } as const
}
