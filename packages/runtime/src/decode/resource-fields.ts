// `apiVersion`, `kind` and `metadata` have Kubernetes' own types, which take precedence over the schema.
import { createBadRequestIssue, createInvalidIssue } from '../issues/builders.ts'
import type { FieldPath } from '../issues/field-path.ts'
import { isNormalizedMetadata, readMetadata } from '../metadata/read.ts'
import type { JsonValue } from '../model/json.ts'
import { resolveFieldPath } from '../schema/visit.ts'
import type { DecodeState } from './state.ts'

/** Returns true if every resource has the field `key`. */
export function isResourceField(key: string): boolean {
  return key === 'apiVersion' || key === 'kind' || key === 'metadata'
}

/** Returns `value` of the resource field `key` as the server decodes it. `state.path` is the path of the resource. */
export function readResourceField(state: DecodeState, key: string, value: JsonValue): JsonValue {
  const isPlain = key === 'metadata' ? isNormalizedMetadata(value) : typeof value === 'string'
  return isPlain ? value : readUncommonField(state, key, value)
}

function readUncommonField(state: DecodeState, key: string, value: JsonValue): JsonValue {
  const getFieldPath = (): FieldPath => resolveFieldPath(state.root, [...state.path, key])
  const reportMalformed = (fieldPath: FieldPath, message: string): void => {
    if (!state.inDefault) state.malformed.push(createBadRequestIssue(fieldPath, message))
  }
  if (key !== 'metadata') {
    reportMalformed(getFieldPath(), createInvalidIssue([], value, 'must be a string').message)
    return value
  }
  const section = state.path.length === 0 ? 'metadata' : 'embedded metadata'
  return readMetadata(value, {
    getFieldPath,
    onMalformed: reportMalformed,
    onUnknown: (fieldPath, parent) => {
      if (!state.inDefault) state.unknownFields.push({ fieldPath, parent, section })
    },
  })
}
