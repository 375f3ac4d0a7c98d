export { admitRequest } from './admit-request.ts'
export type { RefusalStatus, RefusedRequest, RequestResult, RequestType, WriteRequest } from './request.ts'
