import type { Issue } from '../model/issue.ts'
import type { Kind } from '../model/kind.ts'

/**
 * The type of a write. `apply` is server-side apply, and `clientSideApply` is what `kubectl apply` would send for a
 * manifest. `update` is a PUT. `strategicMergePatch` is for built-in kinds only.
 */
export type RequestType =
  'create' | 'update' | 'apply' | 'clientSideApply' | 'mergePatch' | 'jsonPatch' | 'strategicMergePatch'

/** The input of `admitRequest`. */
export interface WriteRequest {
  type: RequestType
  /** The object or patch, serialized as by `JSON.stringify`. For the `scale` subresource it applies to a `Scale`. */
  body: unknown
  /** The stored object, with its `managedFields`. A create has none, and an apply without one creates. */
  old?: unknown
  /** The manager that will own the written fields. */
  fieldManager: string
  /** Makes an apply take ownership of conflicting fields. */
  force?: boolean | undefined
  subresource?: 'status' | 'scale' | undefined
  /** How to handle a field that is not in the schema. Default: `error`. Server-side apply always rejects one. */
  unknownFields?: 'error' | 'warn' | 'ignore' | undefined
  /** The timestamp for `managedFields`. Default: the current time. */
  now?: Date | undefined
  /** The kind's other versions, which `managedFields` may name. An unlisted version uses this kind's schema. */
  versions?: readonly Kind[] | undefined
  /** True if `versions` lists every version of the CRD. An apply then fails if `managedFields` name any other. */
  hasAllVersions?: boolean | undefined
}

/** The `Status` that the server returns for a rejected request. */
export interface RefusalStatus {
  /** The HTTP status. */
  code: number
  /** Such as `Invalid` or `Conflict`. Most 500 responses have none. */
  reason?: string
  message: string
  details?: {
    name?: string
    group?: string
    kind?: string
    causes?: { reason: string; message: string; field: string }[]
  }
}

/** A rejected request: `issues` has the paths of the invalid values, and `status` is the server's response. */
export interface RefusedRequest {
  ok: false
  issues: Issue[]
  warnings: string[]
  status: RefusalStatus
}

/** The object as the server would store it, with its `managedFields`, or the reasons for rejecting the request. */
export type RequestResult<T> = { ok: true; value: T; warnings: string[] } | RefusedRequest
