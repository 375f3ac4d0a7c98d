// The runtime internals that crdkit's other packages use. It is one entry point because Node takes about a millisecond
// to load even an empty module.
export * from './descriptor.ts'
export * from './formats.ts'
export * from './go.ts'
export * from './issues.ts'
export * from './json.ts'
export * from './metadata.ts'
export * from './patterns.ts'
export * from './pods.ts'
export * from './schema.ts'
export * from './support.ts'
export * from './versions.ts'
export * from './write.ts'
