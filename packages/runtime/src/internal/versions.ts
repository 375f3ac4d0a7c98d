// The Kubernetes versions, and how they differ.
export * from '../model/emulated-version.ts'
export * from '../model/history.ts'
export * from '../model/versions.ts'
