// The errors with which the server rejects a write, each with its `Status`.
// The server quirks here are those of k8s.io/apiserver's pkg/endpoints/handlers/patch.go.
import { quoteGoString } from '../go/text.ts'
import { createBadRequestIssue, createIssue } from '../issues/builders.ts'
import { SerializationError } from '../json/wire.ts'
import type { Issue, Path } from '../model/issue.ts'
import type { Kind } from '../model/kind.ts'
import { PatchError } from '../patch/patch-error.ts'
import { TypedValidationError } from './managers/context.ts'
import type { RefusalStatus } from './request.ts'

/** Aborts a request. It is caught inside this directory: callers get a result. */
export class StatusError extends Error {
  readonly status: RefusalStatus
  readonly issues: Issue[]

  constructor(status: RefusalStatus, issues: Issue[]) {
    super(status.message)
    this.status = status
    this.issues = issues
  }
}

/** The object that an `Invalid` status refers to. */
export interface InvalidObjectRef {
  readonly group: string
  readonly kind: string
  readonly name?: string | undefined
}

const REASONS: { readonly [code: number]: string } = {
  400: 'BadRequest',
  404: 'NotFound',
  413: 'RequestEntityTooLarge',
  415: 'UnsupportedMediaType',
  422: 'Invalid',
}

/** Returns an error whose status has `code` and `message`, and no details. */
export function createStatusError(code: number, message: string, issues?: Issue[]): StatusError {
  const reason = REASONS[code]
  return new StatusError(
    { code, ...(reason && { reason }), message },
    issues ?? [createIssue([], reason ?? 'InternalError', message)],
  )
}

/** Returns a 422 error with `causes`. `issues` replaces them in the result if they lack precise paths. */
export function createInvalidError(
  { group, kind, name = '' }: InvalidObjectRef,
  causes: Issue[],
  issues = causes,
): StatusError {
  const lines = [...new Set(causes.map(({ field, message }) => `${field}: ${message}`))]
  const listed = lines.length === 1 ? lines.join() : `[${lines.join(', ')}]`
  const message = `${qualifyName(kind, group)} ${quoteGoString(name)} is invalid: ${listed}`
  const details = {
    ...(name && { name }),
    ...(group && { group }),
    ...(kind && { kind }),
    causes: toStatusCauses(causes),
  }
  return new StatusError({ code: 422, reason: 'Invalid', message, details }, issues)
}

/** Returns a 409 error for fields that other managers own. */
export function createApplyConflictError(message: string, issues: Issue[]): StatusError {
  return new StatusError(
    { code: 409, reason: 'Conflict', message, details: { causes: toStatusCauses(issues) } },
    issues,
  )
}

/** Returns a 409 error for a request whose `uid` or `resourceVersion` differs from the stored object's. */
export function createPreconditionError({ group, plural }: Kind, name: string, path: Path, cause: string): StatusError {
  const message = `Operation cannot be fulfilled on ${qualifyName(plural, group)} ${quoteGoString(name)}: ${cause}`
  const details = { name, ...(group && { group }), kind: plural }
  return new StatusError({ code: 409, reason: 'Conflict', message, details }, [createIssue(path, 'Conflict', cause)])
}

/** Converts a known request `error` to a `StatusError`, and rethrows any other. */
export function toStatusError(error: unknown): StatusError {
  if (error instanceof StatusError) return error
  if (error instanceof TypedValidationError) return createStatusError(500, error.message, error.issues)
  if (error instanceof SerializationError)
    return createStatusError(400, error.message, [createBadRequestIssue(error.path, error.message)])
  if (!(error instanceof PatchError)) throw error
  const detailed = createStatusError(error.code, error.message)
  if (error.code !== 422) return detailed
  // Server quirk: the status does not say why a JSON patch failed.
  const message = 'the server rejected our request due to an error in our request'
  return new StatusError({ ...detailed.status, message, details: {} }, detailed.issues)
}

function toStatusCauses(issues: readonly Issue[]): { reason: string; message: string; field: string }[] {
  return issues.map(({ reason, message, field }) => ({ reason, message, field }))
}

function qualifyName(name: string, group: string): string {
  return group ? `${name}.${group}` : name
}
