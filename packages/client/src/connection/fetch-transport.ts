import { getErrorMessage } from '@crdkit/runtime/internal'
import { raceWithSignal } from '../abort.ts'
import { ConnectionError } from '../errors.ts'
import { formatBearerHeader, redactCredential, sanitizeServerUrl } from './secrets.ts'
import type { Transport, TransportRequest, TransportResponse } from './transport.ts'

/** The subset of `fetch` that the transport uses. */
export type Fetch = (
  url: string,
  init: {
    method: string
    headers: Record<string, string>
    body: string | null
    signal: AbortSignal
    redirect: 'manual'
  },
) => Promise<FetchResponse>

interface FetchResponse {
  status: number
  headers: { get(name: string): string | null }
  text(): Promise<string>
  body: { getReader(): { read(): Promise<{ done: boolean; value?: Uint8Array | undefined }> } } | null
}

export interface FetchTransportOptions {
  /** Such as `http://127.0.0.1:8001` for `kubectl proxy`. It may have a path. */
  server: string
  /** A bearer token, or a function that returns one and is called before every request. */
  token?: string | (() => string | Promise<string>) | undefined
  /** Sent with every request. */
  headers?: Record<string, string> | undefined
  /** Default: the global `fetch`. */
  fetch?: Fetch | undefined
}

/** Creates a transport over `fetch`, for browsers, runtimes other than Node, and `kubectl proxy`. */
export function fetchTransport(options: FetchTransportOptions): Transport {
  const server = sanitizeServerUrl(options.server)

  async function send({ method, path, body, signal, ...request }: TransportRequest): Promise<TransportResponse> {
    const { token, fetch = globalThis.fetch } = options
    const headers = { ...options.headers, ...request.headers }
    // `fetch` requests compression by default. Browsers ignore this header.
    if (request.readAs === 'chunks') headers['accept-encoding'] = 'identity'
    const currentToken = typeof token === 'function' ? await raceWithSignal(Promise.resolve(token()), signal) : token
    if (currentToken !== undefined) headers.authorization = formatBearerHeader(currentToken)

    // Following a redirect could repeat a write, or turn it into a GET that looks like success.
    const init = { method, headers, body: body ?? null, signal, redirect: 'manual' as const }
    const response = await fetch(server + path, init).catch(throwConnectionError)
    return {
      status: response.status,
      header: (name) => response.headers.get(name) ?? undefined,
      async text() {
        const text = await response.text().catch(throwConnectionError)
        return response.status < 300 ? text : redactCredential(text, headers.authorization)
      },
      async *chunks() {
        const reader = response.body?.getReader()
        while (reader) {
          const { done, value } = await reader.read().catch(throwConnectionError)
          if (done) return
          if (value) yield value
        }
      },
    }
  }

  function throwConnectionError(cause: unknown): never {
    // The message of Node's `fetch` error is only "fetch failed"; the reason is in its `cause`.
    const reason = cause instanceof Error && cause.cause ? cause.cause : cause
    throw new ConnectionError(`The connection to ${server} failed: ${getErrorMessage(reason)}`, { cause })
  }

  return { server, send }
}
