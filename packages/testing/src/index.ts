export type {
  AdmissionReviewRequest,
  AdmissionReviewResponse,
  ConversionReviewRequest,
  ConversionReviewResponse,
} from '@crdkit/runtime/internal'
export type { Failure, Faults } from './memory/faults/faults.ts'
export type { LoggedRequest, RequestMatcher } from './memory/faults/request-log.ts'
export type { AdmissionHook, ConversionHook, Hook } from './memory/hooks/hook.ts'
export { type MemoryServer, type MemoryServerOptions, startMemoryServer } from './memory/server.ts'
export type { PodLogOptions, PodLogs } from './memory/store/pod-logs.ts'
export type { CrdSource } from './read-crds.ts'
export { findPrograms, INSTALL_ADVICE, type Programs } from './real/binaries.ts'
export { type ServerOptions, startServer, type TestServer } from './real/server.ts'
