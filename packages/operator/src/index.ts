export { withoutManagedFields } from './cache/transforms.ts'
export type { Cache, CacheListOptions, CacheOptions } from './cache/types.ts'
export { generationChanged } from './controller/sources.ts'
export type {
  ChildOptions,
  ConditionFields,
  Context,
  Controller,
  ControllerOptions,
  EventReport,
  FinalizeResult,
  OwnedKind,
  ReconcileResult,
  StatusFields,
  Targets,
  UpdateFilter,
  WatchedKind,
} from './controller/types.ts'
export type { LeaderElectionOptions } from './manager/election.ts'
export type { OperatorPorts } from './manager/lifecycle.ts'
export type { ProbeOptions } from './manager/probes.ts'
export { createOperator } from './operator.ts'
export { LeaseLostError, TerminalError } from './support/errors.ts'
export type { ObjectKey } from './support/identity.ts'
export { jsonLogger, type Logger, type LogLevel } from './support/logger.ts'
export type { Permission } from './support/permission.ts'
export type { TaskContext, TaskHandler, TaskOptions, TaskResult } from './tasks/task.ts'
export type { Operator, OperatorOptions, RunOptions } from './types.ts'
export type {
  AdmissionHandler,
  AdmissionOptions,
  AdmissionRequest,
  MutationHandler,
  MutationOptions,
  Unvalidated,
} from './webhooks/admission.ts'
export { type Conversion, type Converted, defineConversion } from './webhooks/conversion.ts'
export type { WebhookServerOptions } from './webhooks/server.ts'
