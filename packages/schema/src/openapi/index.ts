// The front end for Kubernetes' OpenAPI v3: it gives the same model as the one for CRDs.
export { type OpenApi, readOpenApi } from './read-openapi.ts'
export type { ApiResource } from './resources.ts'
