import { stringifyJson } from '@crdkit/runtime/internal'

// The HTTP types that the request handler and its two transports share.
// The server quirks here are those of k8s.io/apiserver's pkg/endpoints/filters/warning.go.

/** An HTTP request with its complete body. */
export interface HttpRequest {
  readonly method: string
  /** Percent-encoded, including the query string. */
  readonly path: string
  /** By lower-case name. */
  readonly headers: { readonly [name: string]: string | undefined }
  readonly body: string
}

/** An HTTP response. */
export interface HttpResponse {
  readonly code: number
  /** By lower-case name. */
  readonly headers: { [name: string]: string }
  readonly body: string | EventStream
}

/** The body of a watch or a log. It generates lines on demand, so it buffers nothing for a stalled reader. */
export interface EventStream extends AsyncIterable<string> {
  /** Aborts if the transport must reset the connection instead of ending the response. */
  readonly resetSignal: AbortSignal
  /** Called when the reader disconnects. */
  close(): void
}

/** Handles a request. Rejects with a {@link ConnectionResetError} to send no response. */
export type RequestHandler = (request: HttpRequest) => Promise<HttpResponse>

/** Makes the transport reset the connection. */
export class ConnectionResetError extends Error {}

export function createJsonResponse(code: number, body: object): HttpResponse {
  return { code, headers: { 'content-type': 'application/json' }, body: stringifyJson(body) }
}

export function createTextResponse(code: number, body: string): HttpResponse {
  return { code, headers: { 'content-type': 'text/plain; charset=utf-8' }, body }
}

/**
 * Returns the `Warning` header for `warnings`, as UTF-8 bytes in a latin1 string. Server quirk: duplicate warnings are
 * merged, and one with a control character is dropped.
 */
export function formatWarningHeader(warnings: readonly string[]): string {
  const validWarnings = [...new Set(warnings)].filter((warning) => !/\p{Cc}/u.test(warning))
  const header = validWarnings.map((warning) => `299 - "${warning.replace(/["\\]/g, '\\$&')}"`).join(', ')
  return Buffer.from(header).toString('latin1')
}
