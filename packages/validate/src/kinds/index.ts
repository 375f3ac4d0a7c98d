export type { KindIndex, KindSchema } from './kind-index.ts'
export { expandResource, METADATA_SCHEMA } from './resource-schema.ts'
export type { KindSummary } from './summaries.ts'
