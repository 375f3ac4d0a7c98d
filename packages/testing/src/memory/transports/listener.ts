import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { MAX_BODY_BYTES } from '../protocol/body.ts'
import type { HttpRequest, RequestHandler } from '../protocol/http.ts'

export interface HttpListener {
  readonly url: string
  /** Closes every connection, and keeps listening. */
  closeAllConnections(): void
  close(): Promise<void>
}

const HOST = '127.0.0.1'

/** Serves `handleRequest` over plain HTTP, on a free loopback port. It does not keep the process alive. */
export async function startHttpListener(handleRequest: RequestHandler): Promise<HttpListener> {
  const server = createServer((request, response) =>
    serveRequest(handleRequest, request, response).catch(() => response.destroy()),
  )
  // Closing an idle connection could race with the client's next request.
  server.keepAliveTimeout = 0
  server.on('connection', (socket) => socket.unref())
  await once(server.listen(0, HOST), 'listening')
  server.unref()
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    closeAllConnections: () => server.closeAllConnections(),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}

async function serveRequest(
  handleRequest: RequestHandler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method = 'GET', url: path = '/' } = request
  const result = await handleRequest({
    method,
    path,
    headers: request.headers as HttpRequest['headers'],
    body: await readRequestBody(request),
  })
  const { body } = result
  response.writeHead(result.code, result.headers)
  // A Buffer, because Node would write the headers in the encoding of a string body.
  if (typeof body === 'string') return void response.end(Buffer.from(body))

  if (response.destroyed) body.close()
  response.on('close', () => body.close())
  response.write(Buffer.alloc(0))
  await pipeline(body, response, { signal: body.resetSignal })
}

/** Returns the body of `request`, truncated after the chunk that exceeds `MAX_BODY_BYTES`. */
async function readRequestBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of request) {
    if (length <= MAX_BODY_BYTES) chunks.push(chunk)
    length += chunk.length
  }
  return Buffer.concat(chunks).toString()
}
