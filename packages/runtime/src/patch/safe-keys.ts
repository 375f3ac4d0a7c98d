// To the server, `__proto__` and `constructor` are ordinary keys. The patch libraries drop or reject them, so such keys
// are escaped with a prefix before a library call.
import { isObject, setOwn } from '../json/values.ts'
import { MAX_DEPTH } from '../json/wire.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { PatchError } from './patch-error.ts'

const ESCAPE_PREFIX = '!'

export function escapeKey(key: string): string {
  return key in Object.prototype || key.startsWith(ESCAPE_PREFIX) ? ESCAPE_PREFIX + key : key
}

/** Returns a copy of `value` with escaped keys, which is safe to pass to a patch library. */
export function escapeKeys(value: JsonValue): JsonValue {
  return renameKeys(value, escapeKey)
}

/** Reverses `escapeKeys`. */
export function unescapeKeys(value: JsonValue): JsonValue {
  return renameKeys(value, (key) => (key.startsWith(ESCAPE_PREFIX) ? key.slice(ESCAPE_PREFIX.length) : key))
}

function renameKeys(value: JsonValue, rename: (key: string) => string, depth = 0): JsonValue {
  // The depth of the request has been checked, but a JSON patch can move one subtree into another.
  if (depth > MAX_DEPTH) throw new PatchError(422, `the patch nests the object more than ${MAX_DEPTH} levels deep`)
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, rename, depth + 1))
  if (!isObject(value)) return value
  const renamed: JsonObject = {}
  for (const key of Object.keys(value))
    setOwn(renamed, rename(key), renameKeys(value[key] as JsonValue, rename, depth + 1))
  return renamed
}
