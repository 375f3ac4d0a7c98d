// Models the serialization of a request: `JSON.stringify` in the client, then Go's JSON decoder in the server.
import type { Path } from '../model/issue.ts'

/** The maximum nesting depth. Real objects stay under 30; this depth uses about 40% of Node's stack. */
export const MAX_DEPTH = 500

/** The maximum number of values in one object. A request of 3 MiB, the server's limit, can hold a third of this. */
export const MAX_VALUES = 5_000_000

/** Thrown for a value that cannot be serialized into a request. */
export class SerializationError extends TypeError {
  readonly path: Path

  constructor(message: string, path: Path) {
    super(message)
    this.path = path
  }
}

/**
 * Converts the top level of `value` to what the server would receive, or to undefined if it would be omitted.
 * A `bigint` is returned unchanged.
 */
export function toJsonValue(value: unknown, key: string | number): unknown {
  return typeof value === 'string' ? replaceLoneSurrogates(value) : convertNonString(value, key)
}

function convertNonString(value: unknown, key: string | number): unknown {
  const sent = typeof value === 'number' || typeof value === 'boolean' ? value : unwrapValue(value, key)
  if (typeof sent === 'object') return sent
  if (typeof sent === 'string') return replaceLoneSurrogates(sent)
  // Adding zero turns -0 into 0.
  if (typeof sent === 'number') return Number.isFinite(sent) ? sent + 0 : null
  return typeof sent === 'function' || typeof sent === 'symbol' ? undefined : sent
}

/** Replaces each lone surrogate by U+FFFD, as Go's decoder does. */
export function replaceLoneSurrogates(text: string): string {
  return text.toWellFormed()
}

/** Calls `toJSON` and unboxes a primitive, as `JSON.stringify` does. */
function unwrapValue(value: unknown, key: string | number): unknown {
  const toJSON = (value as { toJSON?: unknown } | undefined)?.toJSON
  const own: unknown = typeof toJSON === 'function' ? toJSON.call(value, String(key)) : value
  const isBoxed = own instanceof String || own instanceof Number || own instanceof Boolean || own instanceof BigInt
  return isBoxed ? own.valueOf() : own
}
