// The server unmarshals `metadata` into a Go struct and marshals it again. This module has the same effect.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/schema/objectmeta/coerce.go.
import { normalizeTimestamp } from '../go/meta-time.ts'
import { extendFieldPath, type FieldPath } from '../issues/field-path.ts'
import { getOwn, isObject } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { getSchemaPlan, type SchemaPlan } from '../schema/plan.ts'
import { createTypeMismatchError, type GoReader, readAsGo } from '../schema/read-as-go.ts'
import { OBJECT_META } from './schema.ts'

/** Receives the errors in a `metadata` value. */
export interface MetadataListener {
  /** Returns the field path of the `metadata`. Called only if there is an error. */
  readonly getFieldPath: () => FieldPath
  readonly onMalformed: (fieldPath: FieldPath, message: string) => void
  readonly onUnknown: (fieldPath: FieldPath, parent: SchemaNode) => void
}

/** Returns the known, well-formed, non-empty fields of `metadata`. The result may share references with the input. */
export function readMetadata(metadata: JsonValue, listener: MetadataListener): JsonObject {
  const reader: GoReader = {
    readFormatted: (node, value) =>
      typeof value === 'string' ? normalizeTimestamp(value, 'seconds') : createTypeMismatchError(node, value),
    finishStruct: sortInDeclaredOrder,
    onMalformed: (path, { message }) =>
      void listener.onMalformed(extendFieldPath(listener.getFieldPath(), ...path), message),
    onUnknown: (path, parent) => void listener.onUnknown(extendFieldPath(listener.getFieldPath(), ...path), parent),
  }
  return (readAsGo(getSchemaPlan(OBJECT_META), metadata, reader) as JsonObject | undefined) ?? {}
}

/** Returns true if `readMetadata` would neither change `metadata` nor report errors. Recognizes only common fields. */
export function isNormalizedMetadata(metadata: JsonValue): metadata is JsonObject {
  if (!isObject(metadata)) return false
  for (const key in metadata) {
    const value = metadata[key]
    const isPlain =
      key === 'name' || key === 'namespace'
        ? typeof value === 'string' && value !== ''
        : (key === 'labels' || key === 'annotations') && isMapOfStrings(value)
    if (!isPlain) return false
  }
  return true
}

function isMapOfStrings(value: JsonValue | undefined): boolean {
  if (!isObject(value)) return false
  let isEmpty = true
  for (const key in value) {
    if (typeof value[key] !== 'string') return false
    isEmpty = false
  }
  return !isEmpty
}

/** Orders the keys of an owner reference, which is compared and printed as JSON, and adds its missing required keys. */
function sortInDeclaredOrder({ node, required }: SchemaPlan, struct: JsonObject): JsonObject {
  if (!required) return struct
  const keys = Object.keys(node.properties ?? {}).filter((key) => key in struct || required.includes(key))
  return Object.fromEntries(keys.map((key) => [key, getOwn(struct, key) ?? '']))
}
