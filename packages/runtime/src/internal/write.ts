// The decode stage of a write, for a server that reads objects from its storage; and the validator for names in URLs.
export { decodeValue } from '../decode/index.ts'
export { pathSegmentName } from '../metadata/check.ts'
export { admitDecoded, normalizeWarnings } from '../write/admit.ts'
export { decodeBody, decodeStored } from '../write/decode.ts'
export { IssueCollector, type ResourceJson } from '../write/request.ts'
export { getStrategy } from '../write/strategy-cache.ts'
