// The format of the rare cases.
import type { JsonObject, JsonValue } from '@crdkit/runtime'

/** A seed's title, the values to set at its paths, and the rejected field. Without a field, the object is accepted. */
export type EdgeCase = [seed: string, changes: { [path: string]: JsonValue }, field?: string]

/** Returns a copy of `base` with `changes` applied. */
export function applyChanges(base: JsonObject, changes: EdgeCase[1]): JsonObject {
  const object = structuredClone(base)
  for (const [path, value] of Object.entries(changes)) {
    const segments = path.split('.')
    segments.slice(0, -1).reduce((parent: any, segment) => parent[segment], object)[segments.at(-1)!] = value
  }
  return object
}
