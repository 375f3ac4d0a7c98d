import { sleep } from '../abort.ts'
import { Deadline } from './deadline.ts'
import { serializeBody } from './request-body.ts'
import { readErrorResponse, readResponseBody } from './responses.ts'
import { type Backoff, getBackoffDelayMs, isSafeToRetry } from './retry.ts'
import type { Transport, TransportResponse } from './transport.ts'
import { createWarningPrinter, parseWarnings, type WarningHandler } from './warnings.ts'

export interface ConnectionOptions {
  /** The default namespace of clients and calls. Default: the context's, else `default`. */
  namespace?: string | undefined
  /** The manager name in `managedFields`. An apply requires one; other writes default to `crdkit`. */
  fieldManager?: string | undefined
  /** The timeout of one request, including retries and excluding a credential plugin's login. Default: 30,000. */
  timeoutMs?: number | undefined
  /** The maximum number of retries of a request that is safe to retry. Default: 4. */
  retries?: number | undefined
  /** Default: each warning is printed once with `console.warn`. */
  onWarning?: WarningHandler | undefined
}

/** The options that every call accepts. */
export interface RequestOptions {
  /** Aborts the call, which rejects with the signal's reason. */
  signal?: AbortSignal | undefined
  /** The timeout of each request, including retries; `Infinity` for none. Default: the connection's. */
  timeoutMs?: number | undefined
  /** The maximum number of retries of a request that is safe to retry. Default: the connection's. */
  retries?: number | undefined
  /** Receives this call's warnings, instead of the client's or the connection's handler. */
  onWarning?: WarningHandler | undefined
}

/** A request to any path of the server. */
export interface RawRequest extends RequestOptions {
  /** Default: `GET`. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | undefined
  /** Must already be URL-encoded: `/apis/apiextensions.k8s.io/v1/customresourcedefinitions`. */
  path: string
  /** The query parameters, which the connection URL-encodes. `undefined` values are omitted. */
  query?: Record<string, string | number | boolean | undefined> | undefined
  /** A string is sent as it is, and anything else as JSON, with a `bigint` as an integer. */
  body?: unknown
  /** Default: `application/json`, or a merge patch's for `PATCH`. */
  contentType?: string | undefined
  /** Default: `application/json`. */
  accept?: string | undefined
  /** Returns the response body as text, even if it is JSON. */
  asText?: boolean | undefined
}

/** A connection to one API server, which any number of clients share. */
export interface Connection {
  /** The server's URL. */
  readonly server: string
  readonly namespace: string
  readonly fieldManager: string | undefined
  readonly onWarning: WarningHandler
  /** Aborts on `close`. */
  readonly closed: AbortSignal
  /** Resolves to the unvalidated JSON or plain text of the response. Rejects with an `ApiError` for an error status. */
  request<T = unknown>(request: RawRequest): Promise<T>
  /** Yields the response body as it arrives. The timeout covers only the response headers, and nothing is retried. */
  stream(request: RawRequest & { onOpen?: (() => void) | undefined }): AsyncIterable<Uint8Array>
  /** Aborts every request and watch. Optional before exit: idle connections do not keep the process alive. */
  close(): void
}

const REQUEST_BACKOFF: Backoff = { initialMs: 100, maxMs: 5000 }

/**
 * Creates a connection over `transport`. In Node, `connect` from `@crdkit/client/node` creates one from a kubeconfig.
 */
export function createConnection(transport: Transport, options: ConnectionOptions = {}): Connection {
  const { timeoutMs: defaultTimeoutMs = 30_000, retries = 4, onWarning = createWarningPrinter() } = options
  const closeController = new AbortController()

  async function send(raw: RawRequest, deadline: Deadline, readAs: 'text' | 'chunks'): Promise<TransportResponse> {
    const { signal, duringLogin } = deadline
    signal.throwIfAborted()
    const response = await transport.send({ ...encodeRequest(raw), signal, readAs, duringLogin })
    const warnings = response.header('warning')
    if (warnings) for (const warning of parseWarnings(warnings)) (raw.onWarning ?? onWarning)(warning)
    if (response.status < 200 || response.status > 299) throw await readErrorResponse(response, describeRequest(raw))
    return response
  }

  async function sendWithRetries(raw: RawRequest, deadline: Deadline): Promise<unknown> {
    const { signal } = deadline
    for (let failureCount = 1; ; failureCount++) {
      try {
        const response = await send(raw, deadline, 'text')
        return await (raw.asText ? response.text() : readResponseBody(response, describeRequest(raw)))
      } catch (error) {
        signal.throwIfAborted()
        const delayMs = getBackoffDelayMs(failureCount, REQUEST_BACKOFF, error)
        const isExhausted = failureCount > (raw.retries ?? retries) || delayMs >= deadline.remainingMs
        if (isExhausted || !isSafeToRetry(raw.method ?? 'GET', error)) throw error
        await sleep(delayMs, signal)
      }
    }
  }

  function createDeadline(raw: RawRequest): Deadline {
    return new Deadline([raw.signal, closeController.signal], raw.timeoutMs ?? defaultTimeoutMs, describeRequest(raw))
  }

  return {
    server: transport.server,
    namespace: options.namespace || 'default',
    fieldManager: options.fieldManager || undefined,
    onWarning,
    closed: closeController.signal,

    async request<T>(raw: RawRequest): Promise<T> {
      const deadline = createDeadline(raw)
      try {
        return (await sendWithRetries(raw, deadline)) as T
      } catch (error) {
        // A warning handler that throws leaves the response unread, and its connection open.
        deadline.abort()
        throw error
      } finally {
        deadline.release()
      }
    },

    async *stream(raw) {
      const deadline = createDeadline(raw)
      try {
        const response = await send(raw, deadline, 'chunks')
        deadline.cancelTimeout()
        raw.onOpen?.()
        yield* response.chunks()
      } catch (error) {
        deadline.signal.throwIfAborted()
        throw error
      } finally {
        deadline.abort()
      }
    },

    close() {
      closeController.abort(new DOMException(`The connection to ${transport.server} was closed`, 'AbortError'))
      transport.close?.()
    },
  }
}

function describeRequest({ method = 'GET', path }: RawRequest): string {
  return `${method} ${path}`
}

function encodeRequest(raw: RawRequest): {
  method: string
  path: string
  headers: Record<string, string>
  body: string | undefined
} {
  const { method = 'GET', accept = 'application/json' } = raw
  // Without the slash, a path such as `@other.example` would name another host, which would get the credentials.
  if (!raw.path.startsWith('/')) throw new TypeError(`request.path must start with "/"`)

  let path = raw.path
  for (const [name, value] of Object.entries(raw.query ?? {})) {
    if (value !== undefined)
      path += `${path.includes('?') ? '&' : '?'}${encodeURIComponent(name)}=${encodeURIComponent(value)}`
  }
  if (raw.body === undefined) return { method, path, headers: { accept }, body: undefined }

  const contentType = raw.contentType ?? (method === 'PATCH' ? 'application/merge-patch+json' : 'application/json')
  const body = typeof raw.body === 'string' ? raw.body : serializeBody(raw.body)
  return { method, path, headers: { accept, 'content-type': contentType }, body }
}
