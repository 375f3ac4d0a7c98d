/** One cause of a rejected request, such as one invalid field. */
export interface StatusCause {
  /** Such as `FieldValueInvalid` or `FieldManagerConflict`. */
  reason: string
  /** Such as `spec.replicas`; empty if the cause is not about a field. */
  field: string
  message: string
}

/** The body with which kube-apiserver rejects a request. */
export interface Status {
  apiVersion: 'v1'
  kind: 'Status'
  status?: string
  code?: number
  reason?: string
  message?: string
  details?: {
    group?: string
    kind?: string
    name?: string
    uid?: string
    causes?: Partial<StatusCause>[]
    retryAfterSeconds?: number
  }
}

/** A field that an apply would take from another manager. */
export interface FieldConflict {
  /** Such as `.spec.replicas`. */
  field: string
  manager: string
}

/** The constructor options of `ApiError`. */
export interface ApiErrorInit {
  code: number
  reason: string
  status?: Status | undefined
  retryAfterMs?: number | undefined
}

/** A request was rejected. `instanceof` also recognises one from another installed copy of this package. */
export class ApiError extends Error {
  override readonly name = 'ApiError'
  /** The HTTP status code. */
  readonly code: number
  /** The server's reason, such as `NotFound` or `Conflict`, or `NotServed` if it does not know the kind at all. */
  readonly reason: string
  readonly causes: StatusCause[]
  /** For a rejected apply, the fields that other managers own. */
  readonly conflicts: FieldConflict[]
  /** The response body, if it was a `Status`. */
  readonly status: Status | undefined
  /** The retry delay that the server requested. */
  readonly retryAfterMs: number | undefined

  constructor(message: string, { code, reason, status, retryAfterMs }: ApiErrorInit) {
    super(message)
    this.code = code
    this.reason = reason
    this.causes = (status?.details?.causes ?? []).map((cause) => ({ reason: '', field: '', message: '', ...cause }))
    this.conflicts = this.causes.filter((cause) => cause.reason === 'FieldManagerConflict').map(parseFieldConflict)
    this.status = status
    this.retryAfterMs = retryAfterMs
    /** Marks `error` so that `instanceof` works across installed copies of this package. */
    addBrand(this)
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return hasBrand(value, 'ApiError')
  }
}

/** No complete response arrived. If the request was a write, it may or may not have been applied. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError'

  constructor(message: string, options?: { cause?: unknown }) {
    super(message, options)
    addBrand(this)
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return hasBrand(value, 'ConnectionError')
  }
}

/** A timeout expired. If the request was a write, it may or may not have been applied. */
export class TimeoutError extends Error {
  override readonly name = 'TimeoutError'

  constructor(message: string) {
    super(message)
    addBrand(this)
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return hasBrand(value, 'TimeoutError')
  }
}

/** Returns true if `error` is an `ApiError` with this `reason`. */
export function hasReason(error: unknown, reason: string): error is ApiError {
  return error instanceof ApiError && error.reason === reason
}

/** Parses the manager from the cause's `message`, its only source: `conflict with "kubectl" using example.com/v1`. */
function parseFieldConflict({ field, message }: StatusCause): FieldConflict {
  const quoted = /"((?:[^"\\]|\\.)*)"/.exec(message)?.[1] ?? ''
  return { field, manager: quoted.replace(/\\(["\\])/g, '$1') }
}

const BRAND = /* @__PURE__ */ Symbol.for('crdkit.error')

function addBrand(error: Error): void {
  Object.defineProperty(error, BRAND, { value: error.name })
}

function hasBrand(value: unknown, name: string): boolean {
  return typeof value === 'object' && value !== null && Reflect.get(value, BRAND) === name
}
