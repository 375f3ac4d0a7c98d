import type { JsonValue } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import type { AnyStored } from '../support/identity.ts'

/** The maximum number of attempts of a write whose conflicts come from changes that cannot affect it. */
export const MAX_WRITE_ATTEMPTS = 5

/** A write was computed from an outdated object and was not stored. The reconcile is retried, and counts no error. */
export class StaleReadError extends Error {
  override readonly name = 'StaleReadError'

  constructor(kind: string, name: string, detail = 'changed after this reconcile read it') {
    super(`${kind} ${JSON.stringify(name)} ${detail}; the reconcile will be retried`)
  }
}

/** Returns true if `a` and `b` are one object with equal spec, labels and annotations. Its status may differ. */
export function hasSameDesiredState({ metadata: a }: AnyStored, { metadata: b }: AnyStored): boolean {
  if (a.uid !== b.uid) return false
  if (a.resourceVersion === b.resourceVersion) return true
  return (
    a.generation !== undefined &&
    a.generation === b.generation &&
    deepEqual(a.labels as JsonValue, b.labels as JsonValue) &&
    deepEqual(a.annotations as JsonValue, b.annotations as JsonValue)
  )
}
