// Reading and checking an object's `metadata`.
export { checkMetadata, MAX_ANNOTATION_BYTES, subdomainName } from '../metadata/check.ts'
export { type MetadataListener, readMetadata } from '../metadata/read.ts'
export { OBJECT_META } from '../metadata/schema.ts'
