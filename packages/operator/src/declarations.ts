// An operator's declarations, which the `/manifests` and `/testing` entry points read.
import type { Caches } from './cache/caches.ts'
import type { KindController } from './controller/controller.ts'
import type { EventRecorder } from './manager/events.ts'
import type { Clock } from './support/clock.ts'
import type { ResolvedPermission } from './support/permission.ts'
import type { LeaderTask } from './tasks/task.ts'
import type { Operator, OperatorOptions } from './types.ts'
import type { Webhook } from './webhooks/webhook.ts'

export interface Declarations {
  options: OperatorOptions
  permissions: ResolvedPermission[]
  webhooks: readonly Webhook[]
  /** True if the operator has a controller or a task, which must not run on two replicas at once. */
  hasLeaderWork: boolean
}

/** The components of an operator that the test helpers observe and control. */
export interface OperatorInternals {
  getDeclarations(): Declarations
  /** Replaces options. Call it before `run`. */
  overrideOptions(options: Pick<OperatorOptions, 'probes' | 'webhooks'>): void
  /** Makes `run` start no controller and no task. */
  disableWorkers(): void
  defaultNamespace: string
  caches: Caches
  clock: Clock
  controllers: readonly KindController[]
  tasks: readonly LeaderTask[]
  events: EventRecorder
}

/** A registered symbol, so that the CommonJS build can read an operator that the ES module created. */
export const INTERNALS: unique symbol = Symbol.for('crdkit.operator')

export function getOperatorInternals(operator: Operator): OperatorInternals {
  const readInternals = (operator as { [INTERNALS]?: () => OperatorInternals } | undefined)?.[INTERNALS]
  if (!readInternals) throw new TypeError('operator must be a result of createOperator')
  return readInternals.call(operator)
}

export function getOperatorDeclarations(operator: Operator): Declarations {
  return getOperatorInternals(operator).getDeclarations()
}
