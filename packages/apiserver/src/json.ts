// Copy-on-write updates of objects, which the store and its readers share.
import type { JsonObject, JsonValue, ObjectMeta } from '@crdkit/runtime'
import { getOwn, isObject, type ResourceJson, setOwn, splitFieldPath } from '@crdkit/runtime/internal'

/** Returns a copy of `object` with `value` at the dotted `path`. Only the objects along `path` are copied. */
export function setValueAtPath<T extends JsonObject>(object: T, path: string, value: JsonValue): T {
  const setValue = (parent: JsonValue | undefined, [key, ...rest]: string[]): JsonValue => {
    if (key === undefined) return value
    const fields = isObject(parent) ? parent : {}
    return { ...fields, [key]: setValue(getOwn(fields, key), rest) }
  }
  return setValue(object, splitFieldPath(path)) as T
}

/** Returns a copy of `object` with `changes` merged into its metadata. A field set to `undefined` is removed. */
export function setMetadata(object: ResourceJson, changes: ObjectMeta): ResourceJson {
  return { ...object, metadata: omitUndefined({ ...object.metadata, ...changes }) }
}

export function omitUndefined(fields: object): JsonObject {
  const defined: JsonObject = {}
  for (const [key, value] of Object.entries(fields)) if (value !== undefined) setOwn(defined, key, value)
  return defined
}

/** Formats a Unix time as the server does: RFC 3339, in UTC and in whole seconds. */
export function formatTimestamp(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 19)}Z`
}
