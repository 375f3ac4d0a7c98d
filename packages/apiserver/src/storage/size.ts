// The size limits of a request to kube-apiserver, and of an object in etcd.
import type { Kind } from '@crdkit/runtime'
import {
  formatGoStructJson,
  getDescriptor,
  getOwn,
  isObject,
  type ResourceJson,
  type SchemaNode,
} from '@crdkit/runtime/internal'
import { setMetadata } from '../json.ts'

export const MAX_REQUEST_BYTES = 3 * 2 ** 20
/** The default of etcd's `--max-request-bytes`. */
export const MAX_STORED_BYTES = 1.5 * 2 ** 20
/** A protobuf field has a tag, and a length or a value, of at least one byte each. */
const MIN_FIELD_BYTES = 2

export function getJsonSize(value: unknown): number {
  return Buffer.byteLength(formatGoStructJson(value))
}

/** Returns a lower bound of the bytes that `object` takes in etcd. Without `kind`, it is stored as JSON, as a CRD is. */
export function getStoredSize(object: unknown, kind?: Kind): number {
  const isProtobuf = kind?.builtIn && kind.kind !== 'CustomResourceDefinition'
  return isProtobuf ? getMinProtobufSize(getDescriptor(kind).schema, object) : getJsonSize(object)
}

/** Returns the stored size of `object` without `managedFields`, which the server drops from an object that is too large. */
export function getMinStoredSize(object: ResourceJson, kind?: Kind): number {
  return getStoredSize(setMetadata(object, { managedFields: undefined }), kind)
}

/** Returns a lower bound of the size of `value` as protobuf, which has the keys of maps but no field names. */
function getMinProtobufSize(node: SchemaNode | undefined, value: unknown): number {
  if (typeof value === 'string') {
    if (node?.format === 'date-time' || node?.format === 'micro-time') return MIN_FIELD_BYTES
    return MIN_FIELD_BYTES + Buffer.byteLength(value, node?.format === 'byte' ? 'base64' : 'utf8')
  }
  if (Array.isArray(value)) return value.reduce((sum, item) => sum + getMinProtobufSize(node?.items, item), 0)
  if (!isObject(value)) return value === null ? 0 : MIN_FIELD_BYTES
  let byteCount = MIN_FIELD_BYTES
  for (const [key, child] of Object.entries(value)) {
    if (node?.additionalProperties) byteCount += MIN_FIELD_BYTES + Buffer.byteLength(key)
    const childNode = getOwn(node?.properties, key) ?? node?.additionalProperties
    // The field set of a `managedFields` entry is embedded as JSON.
    if (key === 'fieldsV1' && isObject(child)) byteCount += getJsonSize(child)
    else byteCount += getMinProtobufSize(typeof childNode === 'object' ? childNode : undefined, child)
  }
  return byteCount
}
