// The `Status` objects with which the server rejects a request, with the messages of apimachinery's pkg/api/errors.
// The server quirks here are those of k8s.io/apiserver's pkg/registry/rest/create.go.
import type { Issue } from '@crdkit/runtime'
import { getErrorMessage, quoteGoString } from '@crdkit/runtime/internal'

/** The object that an error refers to. Most errors have the plural as `kind`. */
export interface ObjectIdentifier {
  readonly name: string
  readonly group: string
  readonly kind: string
}

type StatusCause = Pick<Issue, 'message' | 'field'> & { reason: string }
type StatusDetails = Partial<ObjectIdentifier> & { causes?: Partial<StatusCause>[]; retryAfterSeconds?: number }

/** Ends a request with a `Status`. */
export class StatusError extends Error {
  readonly status: {
    code: number
    reason: string | undefined
    details: StatusDetails | undefined
    [field: string]: unknown
  }
  /** The errors with their paths in the request's body, if decoding or validation rejected it. */
  issues: Issue[] | undefined

  constructor(code: number, reason: string | undefined, message: string, details?: StatusDetails, metadata = {}) {
    super(message)
    this.status = { kind: 'Status', apiVersion: 'v1', metadata, status: 'Failure', message, reason, details, code }
  }
}

/** Any other `error` is a bug in crdkit or in a hook, and becomes a 500. */
export function toStatusError(error: unknown): StatusError {
  return error instanceof StatusError ? error : createInternalError(getErrorMessage(error))
}

/** Such as `deployments.apps`, or `pods` in the core group. */
export function formatQualifiedName({ group, kind }: Pick<ObjectIdentifier, 'group' | 'kind'>): string {
  return group ? `${kind}.${group}` : kind
}

export function createStatusDetails({ name, group, kind }: ObjectIdentifier): StatusDetails {
  return { name: name || undefined, group: group || undefined, kind: kind || undefined }
}

function formatIdentifier(identifier: ObjectIdentifier): string {
  return `${formatQualifiedName(identifier)} ${quoteGoString(identifier.name)}`
}

export function createBadRequestError(message: string): StatusError {
  return new StatusError(400, 'BadRequest', message)
}

export function createForbiddenError(
  identifier: ObjectIdentifier,
  detail: string,
  causes?: StatusCause[],
): StatusError {
  return new StatusError(403, 'Forbidden', `${formatIdentifier(identifier)} is forbidden: ${detail}`, {
    ...createStatusDetails(identifier),
    causes,
  })
}

export function createNotFoundError(identifier: ObjectIdentifier): StatusError {
  return new StatusError(404, 'NotFound', `${formatIdentifier(identifier)} not found`, createStatusDetails(identifier))
}

/** Server quirk: the message cites name generation if the object has a `generateName`, even if it has a `name` too. */
export function createAlreadyExistsError(
  identifier: ObjectIdentifier,
  isTerminating: boolean,
  hasGenerateName: boolean,
): StatusError {
  const message = `${isTerminating ? 'object is being deleted: ' : ''}${formatIdentifier(identifier)} already exists`
  if (!hasGenerateName) return new StatusError(409, 'AlreadyExists', message, createStatusDetails(identifier))
  const generatedMessage = `${message}, the server was not able to generate a unique name for the object`
  return new StatusError(409, 'AlreadyExists', generatedMessage, {
    ...createStatusDetails(identifier),
    retryAfterSeconds: 1,
  })
}

export function createConflictError(identifier: ObjectIdentifier, detail: string): StatusError {
  return new StatusError(
    409,
    'Conflict',
    `Operation cannot be fulfilled on ${formatIdentifier(identifier)}: ${detail}`,
    createStatusDetails(identifier),
  )
}

export function createStaleVersionError(identifier: ObjectIdentifier): StatusError {
  return createConflictError(
    identifier,
    'the object has been modified; please apply your changes to the latest version and try again',
  )
}

export function createUnknownPathError(): StatusError {
  return new StatusError(404, 'NotFound', 'the server could not find the requested resource', {})
}

export function createMethodNotAllowedError(): StatusError {
  return new StatusError(405, 'MethodNotAllowed', 'the server does not allow this method on the requested resource', {})
}

export function createUnsupportedMediaTypeError(accepted: readonly string[]): StatusError {
  const message = `the body of the request was in an unknown format - accepted media types include: ${accepted.join(', ')}`
  return new StatusError(415, 'UnsupportedMediaType', message)
}

/** Formats several errors as one, such as `[a, b]`, without duplicates. */
export function formatAggregate(messages: readonly string[]): string {
  const distinct = [...new Set(messages)]
  return distinct.length === 1 ? (distinct[0] as string) : `[${distinct.join(', ')}]`
}

export function createInvalidError(identifier: ObjectIdentifier, issues: readonly StatusCause[]): StatusError {
  const summary = formatAggregate(issues.map(({ field, message }) => `${field}: ${message}`))
  const causes = issues.map(({ reason, message, field }) => ({ reason, message, field }))
  return new StatusError(422, 'Invalid', `${formatIdentifier(identifier)} is invalid: ${summary}`, {
    ...createStatusDetails(identifier),
    causes,
  })
}

export function createInternalError(message: string): StatusError {
  return new StatusError(500, 'InternalError', `Internal error occurred: ${message}`, { causes: [{ message }] })
}

/** Returns the status of a plain Go error, which has no `reason`. */
export function createGenericError(message: string): StatusError {
  return new StatusError(500, undefined, message)
}

/** Returns the error for a `feature` of kube-apiserver that crdkit lacks. */
export function createNotImplementedError(feature: string): StatusError {
  return new StatusError(
    501,
    'NotImplemented',
    `crdkit's in-memory API server does not model ${feature}. Use startServer for it.`,
  )
}

export function createVersionTooLargeError(version: number, current: number): StatusError {
  const causes = [{ reason: 'ResourceVersionTooLarge', message: 'Too large resource version' }]
  return new StatusError(504, 'Timeout', `Timeout: Too large resource version: ${version}, current: ${current}`, {
    causes,
  })
}

/** Returns the revision of `resourceVersion`, or 0 if it is empty. `createError` receives Go's parse error. */
export function parseResourceVersion(resourceVersion: string, createError: (message: string) => Error): number {
  if (/^\d*$/.test(resourceVersion)) return Number(resourceVersion)
  throw createError(`strconv.ParseUint: parsing ${quoteGoString(resourceVersion)}: invalid syntax`)
}
