// Every function that the rules in schemas/kubernetes may name. `../named-functions.ts` has their signatures. The rules
// and generated code refer to them by name: `completeX` sets defaults, `prepareX` runs before validation, `xFaults`
// returns issues, and a function named after a string format returns error messages.

export * from './access.ts'
export * from './addresses.ts'
export * from './cluster.ts'
export * from './configuration.ts'
export * from './devices.ts'
export * from './jobs.ts'
export * from './names.ts'
export * from './pod-annotations.ts'
export * from './pod-defaults.ts'
export * from './pod-formats.ts'
export * from './pod-resources.ts'
export * from './pods.ts'
export * from './quotas.ts'
export * from './schedules.ts'
export * from './services.ts'
export * from './shared-formats.ts'
export * from './storage.ts'
export * from './workloads.ts'
