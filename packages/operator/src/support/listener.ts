import { once } from 'node:events'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { waitWithTimeout } from './time.ts'

/** The address to listen on. */
export interface ListenOptions {
  /** With 0 the operating system chooses a port, which `operator.started` reports. */
  port: number
  /** Default: all interfaces, as a pod needs. */
  host?: string | undefined
}

/** A listening server. */
export interface Listener {
  port: number
  /** Adds `Connection: close` to later responses, so that no client reuses a connection while `close` ends it. */
  startDraining(): void
  close(): Promise<void>
}

/** Starts `server`. The result's `close` waits up to `graceMs` for requests in flight, but not for idle connections. */
export async function startListener(server: Server, { port, host }: ListenOptions, graceMs: number): Promise<Listener> {
  // `closeIdleConnections` skips a connection that has not sent a request yet, and `closeAllConnections` one in its TLS
  // handshake.
  const sockets = new Set<Socket>()
  const responses = new Set<ServerResponse>()
  let isDraining = false
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)))
  })
  server.prependListener('request', (_request, response) => {
    responses.add(response.once('close', () => responses.delete(response)))
    if (isDraining) disableKeepAlive(response)
  })

  function startDraining(): void {
    isDraining = true
    responses.forEach(disableKeepAlive)
  }

  async function waitForResponses(): Promise<void> {
    // Iteration also visits the responses that are added during it.
    for (const response of responses) await new Promise((resolve) => response.once('close', resolve))
  }

  await once(server.listen(port, host), 'listening')
  return {
    port: (server.address() as AddressInfo).port,
    startDraining,
    async close() {
      startDraining()
      const closed = once(server.close(), 'close')
      await waitWithTimeout(graceMs, waitForResponses())
      for (const socket of sockets) socket.destroy()
      await closed
    },
  }
}

function disableKeepAlive(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('connection', 'close')
}

/** Returns the request's path without the query, in which kube-apiserver passes a webhook's timeout. */
export function getRequestPath({ url = '' }: IncomingMessage): string {
  return url.split('?', 1)[0] as string
}

export function sendResponse(
  response: ServerResponse,
  code: number,
  body: string,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(code, { 'content-type': type, 'x-content-type-options': 'nosniff' }).end(body)
}
