import { parseJson } from '@crdkit/runtime/internal'
import { ApiError, ConnectionError, type Status } from '../errors.ts'
import type { TransportResponse } from './transport.ts'

/** The server's reason for each HTTP status code, for responses that hold no `Status`. */
const REASON_BY_CODE: Record<number, string> = {
  400: 'BadRequest',
  401: 'Unauthorized',
  403: 'Forbidden',
  405: 'MethodNotAllowed',
  409: 'Conflict',
  410: 'Expired',
  413: 'RequestEntityTooLarge',
  415: 'UnsupportedMediaType',
  422: 'Invalid',
  429: 'TooManyRequests',
  500: 'InternalError',
  503: 'ServiceUnavailable',
  504: 'Timeout',
}

const MAX_EXCERPT_LENGTH = 300

/** Returns true if `value` is a `Status`. Checks `apiVersion` too, since a CRD may name its kind `Status`. */
export function isStatus(value: unknown): value is Status {
  const status = value as Partial<Status> | null | undefined
  return status?.kind === 'Status' && (status.apiVersion ?? 'v1') === 'v1'
}

/** Returns `undefined` if `text` is not JSON. An int64 beyond 2^53 becomes a `bigint`. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}

/** Returns the JSON or plain text of a successful `response`. `requestLabel` is the request's method and path. */
export async function readResponseBody(response: TransportResponse, requestLabel: string): Promise<unknown> {
  const text = await response.text()
  const type = response.header('content-type') ?? 'no type'
  const body = tryParseJson(text)
  if (body !== undefined || text === '') return body
  if (type.startsWith('text/plain')) return text
  throw new ConnectionError(
    `${requestLabel}: the response (${type}) is not JSON. It was truncated, or is not from an API server`,
  )
}

/** Returns the `ApiError` for a `response` whose status code is not 2xx. */
export async function readErrorResponse(response: TransportResponse, requestLabel: string): Promise<ApiError> {
  const text = await response.text()
  const body = tryParseJson(text)
  const code = response.status
  const retryAfterMs = parseRetryAfter(response.header('retry-after'))
  if (isStatus(body) && !isUnknownPath(body)) return createApiError(body, code, retryAfterMs)

  if (code === 404) {
    const message = `${requestLabel}: the server does not serve this path. Is the CRD installed, and this version served?`
    return new ApiError(message, { code, reason: 'NotServed', status: isStatus(body) ? body : undefined })
  }
  const excerpt = text.slice(0, MAX_EXCERPT_LENGTH).replace(/\p{Cc}+/gu, ' ')
  const message = `${requestLabel}: HTTP ${code} ${excerpt}`.trim()
  return new ApiError(message, { code, reason: REASON_BY_CODE[code] ?? 'Unknown', retryAfterMs })
}

/** Returns the `ApiError` for `status`, which comes from a response or from a watch's `ERROR` event. */
export function createApiError(status: Status, code = status.code ?? 500, retryAfterMs?: number): ApiError {
  const reason = status.reason || (REASON_BY_CODE[code] ?? 'Unknown')
  const seconds = status.details?.retryAfterSeconds
  retryAfterMs ??= seconds === undefined ? undefined : seconds * 1000
  return new ApiError(status.message || reason, { code, reason, status, retryAfterMs })
}

/** Returns true for the `Status` that some API groups send for an unknown path. Most send plain text instead. */
function isUnknownPath({ message, details }: Status): boolean {
  return !details?.name && message === 'the server could not find the requested resource'
}

/** Returns a `Retry-After` header in milliseconds. The server sends seconds; a gateway may send a date. */
function parseRetryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Number.isNaN(ms) ? undefined : Math.max(0, ms)
}
