// Server quirk: an apply validates and stores a custom resource's metadata as it was sent, with empty values that no
// response contains. See apiextensions-apiserver's pkg/apiserver/customresource_handler.go.
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { ResourceJson } from '../write/request.ts'

/** The metadata fields that decoding drops if they are empty. */
export const DROPPED_IF_EMPTY = ['labels', 'annotations', 'finalizers', 'ownerReferences', 'generateName'] as const

export function isEmptyField(value: JsonValue | undefined): boolean {
  return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** Returns a copy of `object` with the empty metadata fields of `applied` that decoding has dropped. */
export function restoreEmptyMetadataFields(object: ResourceJson, applied: JsonObject): ResourceJson {
  const dropped = DROPPED_IF_EMPTY.filter((key) => object.metadata[key] === undefined && isEmptyField(applied[key]))
  const empty = Object.fromEntries(dropped.map((key) => [key, applied[key]]))
  return { ...object, metadata: { ...object.metadata, ...empty } } as ResourceJson
}
