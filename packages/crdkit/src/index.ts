export type { AdmitOptions, AdmitResult, Issue, Kind, KubernetesVersion } from '@crdkit/runtime'
export { admit } from '@crdkit/runtime'
export * from '@crdkit/schema'
export { builtInKind } from '@crdkit/validate/internal/kinds'
