import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '@crdkit/client'
import { ConfigMapKind, createConfigMapClient } from '@crdkit/kubernetes/core/v1'
import { createOperator, type Logger, type Operator, type OperatorOptions } from '@crdkit/operator'
import { type StartOptions, startOperator } from '@crdkit/operator/testing'
import { type MemoryServerOptions, startMemoryServer } from '@crdkit/testing'
import { onTestFinished } from 'vitest'
import { CRDS, createConfigMap, WidgetKind } from './kinds.ts'

/** Waits long enough for the in-memory API server to deliver an event, and for an unexpected reconcile to start. */
export const waitForQuiescence = () => sleep(80)

export function createRecordingLogger(entries: any[], bindings = {}): Logger {
  const createMethod = (level: string) => (fields: object, msg: string) =>
    entries.push({ level, msg, ...bindings, ...fields })
  return {
    debug: createMethod('debug'),
    info: createMethod('info'),
    warn: createMethod('warn'),
    error: createMethod('error'),
    child: (fields) => createRecordingLogger(entries, { ...bindings, ...fields }),
  }
}

/** A controller that applies a ConfigMap with the text of each Widget, and returns a status. */
export const mirrorController = {
  owns: [ConfigMapKind],
  async reconcile(widget: any, context: any) {
    await context.apply(createConfigMap(widget.metadata.name, { text: widget.spec.text ?? '' }))
    return { status: { message: 'Ready' } }
  },
} as const

/** Starts an in-memory API server. It and the operators started through the fixture stop when the test ends. */
export async function createTestFixture(serverOptions: MemoryServerOptions = {}) {
  const server = await startMemoryServer({ crds: CRDS, ...serverOptions })
  onTestFinished(() => server.stop())
  const logs: any[] = []

  const createTestOperator = (options: Partial<OperatorOptions> = {}) =>
    createOperator(server.cluster, { name: 'widgets', logger: createRecordingLogger(logs), ...options })

  async function start(operator: Operator, options?: StartOptions) {
    const running = await startOperator(operator, options)
    onTestFinished(() => running.stop().catch(() => {}))
    return running
  }

  return {
    server,
    logs,
    createTestOperator,
    start,
    widgets: createClient(WidgetKind, server.cluster) as any,
    configMaps: createConfigMapClient(server.cluster),
    /** Starts an operator with one controller of Widgets. */
    async startController(controller: any, options?: Partial<OperatorOptions>) {
      const operator = createTestOperator(options)
      const { trigger } = operator.control(WidgetKind, controller)
      return {
        operator,
        trigger: (name: string) => trigger({ namespace: 'default', name }),
        ...(await start(operator)),
      }
    },
    getErrors: () => logs.filter(({ level }) => level === 'error').map(({ err, msg }) => err?.message ?? msg),
    /** Returns the writes since the last call, such as `patch widgets/status a`. */
    takeWrites: () =>
      server.requests
        .splice(0)
        .filter(({ isWrite }) => isWrite)
        .map(({ verb, resource, subresource, name }) =>
          `${verb} ${resource}${subresource ? `/${subresource}` : ''} ${name ?? ''}`.trim(),
        ),
  }
}
