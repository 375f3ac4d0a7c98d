import { type Connection, type ConnectionOptions, createConnection, type TransportResponse } from '@crdkit/client'

/** One response. Its body is JSON, text, or the chunks of a stream, which then ends unless `hang` is set. */
export interface ScriptedResponse {
  status?: number
  headers?: Record<string, string>
  json?: unknown
  text?: string
  chunks?: (string | Uint8Array)[]
  hang?: boolean
}

export interface SentRequest {
  method: string
  path: string
  query: Record<string, string>
  signal: AbortSignal
  /** `Date.now()` when the request was sent, which follows the fake clock. */
  sentAt: number
}

/**
 * Creates a connection that returns `responses` in order, for cases that a real server produces too rarely or too late.
 * The last response is repeated. An `Error` is a network failure. A watch's `limit=1` list, which checks the server's
 * resourceVersion, gets a fixed response and is not recorded.
 */
export function createScriptedConnection(
  responses: (ScriptedResponse | Error)[],
  options?: ConnectionOptions,
): { connection: Connection; requests: SentRequest[]; warnings: string[] } {
  const requests: SentRequest[] = []
  const warnings: string[] = []
  const transport = {
    server: 'https://scripted.invalid',
    async send({ method, path, signal }: { method: string; path: string; signal: AbortSignal }) {
      const response = responses[Math.min(requests.length, responses.length - 1)]!
      const [pathname = '', query] = path.split('?')
      if (query?.endsWith('limit=1'))
        return toTransportResponse({ json: { metadata: { resourceVersion: '1000' } } }, signal)
      requests.push({
        method,
        path: pathname,
        query: Object.fromEntries(new URLSearchParams(query)),
        signal,
        sentAt: Date.now(),
      })
      if (response instanceof Error) throw response
      return toTransportResponse(response, signal)
    },
  }
  return {
    connection: createConnection(transport, {
      fieldManager: 'test',
      onWarning: (text) => warnings.push(text),
      ...options,
    }),
    requests,
    warnings,
  }
}

function toTransportResponse(
  { status = 200, headers, json, text, chunks = [], hang }: ScriptedResponse,
  signal: AbortSignal,
): TransportResponse {
  const waitForAbort = (): Promise<never> =>
    new Promise((_, reject) => {
      signal.throwIfAborted()
      signal.addEventListener('abort', () => reject(signal.reason))
    })
  return {
    status,
    header: (name) => headers?.[name],
    text: async () => (hang ? waitForAbort() : (text ?? JSON.stringify(json) ?? '')),
    async *chunks() {
      for (const chunk of chunks) yield typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      if (hang) await waitForAbort()
    },
  }
}
