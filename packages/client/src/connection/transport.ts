declare global {
  /** Merges with the platform's own, so that these types compile with neither the DOM's nor Node's declarations. */
  interface AbortSignal {
    readonly aborted: boolean
  }
}

/** One HTTP request, without credentials. */
export interface TransportRequest {
  method: string
  /** Escaped, with its query, and relative to the server: `/apis/example.com/v1/widgets?limit=500`. */
  path: string
  headers: Record<string, string>
  body: string | undefined
  /** When it aborts, the transport must close the connection, even while the response body is being read. */
  signal: AbortSignal
  /** How a successful response will be read. Compression suits `text`; with `chunks` it could delay watch events. */
  readAs?: 'text' | 'chunks' | undefined
  /** Awaits `login`, which may be interactive, without counting that time toward the request's timeout. */
  duringLogin?: (<T>(login: Promise<T>) => Promise<T>) | undefined
}

/** A response whose headers have arrived. The caller reads its body once, with either `text` or `chunks`. */
export interface TransportResponse {
  status: number
  /** Returns the header with the lower-case `name`. Repeated headers are joined with commas. */
  header(name: string): string | undefined
  text(): Promise<string>
  chunks(): AsyncIterable<Uint8Array>
}

/**
 * Sends requests to one server and adds the credentials. The connection handles timeouts, retries and error responses,
 * so a fake transport still tests the real client. A transport reports a network failure as a `ConnectionError`.
 */
export interface Transport {
  /** The server's URL, without credentials. */
  readonly server: string
  send(request: TransportRequest): Promise<TransportResponse>
  /** Closes idle connections. */
  close?(): void
}
