import type { JsonValue, Kind } from '@crdkit/runtime'
import { admitRequest } from '@crdkit/runtime/apply'
import { deepEqual } from '@crdkit/runtime/internal'
import type { AnyStored } from '../support/identity.ts'

/** No stored entry has this time, so it marks the entry of an apply that changes something. */
const SENTINEL_TIME = new Date(0)

interface ApplyRequest {
  body: object
  fieldManager: string
  subresource?: 'status' | undefined
}

/**
 * Returns `old` after a forced apply, or `undefined` if the apply would be rejected. It uses the server's
 * algorithm, including defaults and list keys.
 */
export function predictApply(kind: Kind, old: AnyStored, request: ApplyRequest): AnyStored | undefined {
  const result = admitRequest(kind, { type: 'apply', ...request, old, force: true, now: SENTINEL_TIME })
  return result.ok ? (result.value as AnyStored) : undefined
}

/** Returns true if `predicted`, a result of `predictApply`, shows that neither `old` nor its field managers change. */
export function isNoOpApply(old: AnyStored, predicted: AnyStored | undefined): boolean {
  return (
    predicted !== undefined &&
    deepEqual(predicted.metadata.managedFields as JsonValue, old.metadata.managedFields as JsonValue)
  )
}
