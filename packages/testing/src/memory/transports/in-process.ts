import { setImmediate } from 'node:timers/promises'
import { ConnectionError, type Transport, type TransportRequest, type TransportResponse } from '@crdkit/client'
import { ConnectionResetError, type EventStream, type RequestHandler } from '../protocol/http.ts'

/** Returns a transport that calls `handleRequest` directly. Bodies stay text, so client and server share no object. */
export function createInProcessTransport(server: string, handleRequest: RequestHandler): Transport {
  const createConnectionError = (): ConnectionError =>
    new ConnectionError(`The connection to ${server} failed: the server reset the connection`)

  async function sendRequest({
    method,
    path,
    headers,
    body = '',
    signal,
  }: TransportRequest): Promise<TransportResponse> {
    // Yields to the event loop, as network I/O would, so that a loop of requests does not starve timers.
    await setImmediate()
    signal.throwIfAborted()
    const response = await handleRequest({ method, path, headers: { 'user-agent': 'crdkit', ...headers }, body })
    const content = response.body
    if (typeof content !== 'string') {
      if (signal.aborted) content.close()
      signal.addEventListener('abort', () => content.close())
    }
    const getTextChunks = (): AsyncIterable<string> | string[] =>
      typeof content === 'string' ? [content] : readEventStream(content, signal)
    return {
      status: response.code,
      header: (name) => response.headers[name],
      async text() {
        if (typeof content === 'string') return content
        let text = ''
        for await (const chunk of getTextChunks()) text += chunk
        return text
      },
      async *chunks() {
        for await (const chunk of getTextChunks()) yield Buffer.from(chunk)
      },
    }
  }

  async function* readEventStream(stream: EventStream, signal: AbortSignal): AsyncGenerator<string> {
    yield* stream
    signal.throwIfAborted()
    if (stream.resetSignal.aborted) throw createConnectionError()
  }

  return {
    server,
    // A hook may never resolve, so an abort rejects without waiting for the handler.
    send: (request) =>
      new Promise((resolve, reject) => {
        request.signal.addEventListener('abort', () => reject(request.signal.reason))
        sendRequest(request).then(resolve, (error) =>
          reject(error instanceof ConnectionResetError ? createConnectionError() : error),
        )
      }),
  }
}
