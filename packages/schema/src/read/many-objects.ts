/** With more objects than this, most of a run's memory is the overhead of each object, which is worth time to reduce. */
const MANY_OBJECTS = 30_000

/** An object has an `apiVersion`, a `kind` and a name, which take at least this many characters. */
const MIN_OBJECT_LENGTH = 50

/** Estimates, without parsing, whether the YAML or JSON `text` has more than `MANY_OBJECTS` objects. */
export function hasManyObjects(text: string): boolean {
  if (text.length < MANY_OBJECTS * MIN_OBJECT_LENGTH) return false
  let objectCount = 0
  // A search for an uppercase letter stops less often than one for `apiVersion`.
  for (let offset = text.indexOf('Version'); offset >= 0; offset = text.indexOf('Version', offset + 1))
    if (text.endsWith('api', offset) && ++objectCount > MANY_OBJECTS) return true
  return false
}
