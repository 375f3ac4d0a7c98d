// The server stores the empty values and nulls that an apply sends in a custom resource's metadata, and omits them from
// responses. They make the next write count as a change.
import type { JsonObject, JsonValue, ObjectMeta } from '@crdkit/runtime'
import { getOwn, isObject, type ResourceJson } from '@crdkit/runtime/internal'
import { DROPPED_IF_EMPTY, isEmptyField, restoreEmptyMetadataFields } from '@crdkit/runtime/internal/apply'
import { setMetadata } from '../json.ts'

/** Returns a copy of `object` with the empty values and nulls of `appliedMetadata`. */
export function addEmptyMetadata(object: ResourceJson, appliedMetadata: JsonObject): ResourceJson {
  const changes: JsonObject = {}
  for (const field of DROPPED_IF_EMPTY) {
    const [applied, decoded] = [appliedMetadata[field], object.metadata[field] as JsonValue | undefined]
    if (isObject(decoded) && isObject(applied)) {
      changes[field] = mapValues(decoded, (value, key) =>
        value === '' && getOwn(applied, key) === null ? null : value,
      )
    }
  }
  return setMetadata(restoreEmptyMetadataFields(object, appliedMetadata), changes as ObjectMeta)
}

/** Returns `stored` without empty metadata fields, and with an empty string for each null label or annotation. */
export function omitEmptyMetadata(stored: ResourceJson): ResourceJson {
  const changes: { [field: string]: JsonValue | undefined } = {}
  for (const field of DROPPED_IF_EMPTY) {
    const value = stored.metadata[field] as JsonValue | undefined
    if (isEmptyField(value)) changes[field] = undefined
    else if (isObject(value) && Object.values(value).includes(null))
      changes[field] = mapValues(value, (text) => text ?? '')
  }
  return Object.keys(changes).length > 0 ? setMetadata(stored, changes as ObjectMeta) : stored
}

function mapValues(map: JsonObject, mapValue: (value: JsonValue, key: string) => JsonValue): JsonObject {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, mapValue(value, key)]))
}
