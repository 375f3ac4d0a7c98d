import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import type { AddressInfo } from 'node:net'
import { type Connection, type ConnectionOptions, createConnection } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import type { TestServer } from '@crdkit/testing'

export interface RecordedRequest {
  method: string
  path: string
  query: Record<string, string>
  headers: http.IncomingHttpHeaders
  isWatch: boolean
}

/** What the proxy does instead of forwarding a request and its response. */
export type Fault =
  | 'disconnect' // closes the connection; the server never receives the request
  | 'drop-response' // the server processes the request, and then the connection closes
  | 'stall' // never responds
  | { code: number; headers?: Record<string, string>; body?: string }

type Target = Pick<TestServer, 'url' | 'token'> & { ca?: string }

const getHttpModule = ({ url }: Target) => (url.startsWith('https:') ? https : http)

/** A plain HTTP proxy on loopback which, like `kubectl proxy`, adds the credentials, and which injects faults. */
export class FaultProxy {
  readonly requests: RecordedRequest[] = []
  /** Returns the fault for `request`, if any. Returning a promise delays the request. */
  fault: (request: RecordedRequest) => Fault | undefined | Promise<Fault | undefined> = () => undefined
  /** Added to each request that is forwarded. */
  headers: http.OutgoingHttpHeaders = {}
  connectionCount = 0
  /** The server to which subsequent requests are forwarded. */
  target: Target
  readonly #agent: http.Agent
  readonly #listener = http.createServer((request, response) => this.#handleRequest(request, response))
  readonly #watches = new Map<http.ServerResponse, http.IncomingMessage>()

  static async start(target: Target): Promise<FaultProxy> {
    const proxy = new FaultProxy(target)
    await once(proxy.#listener.listen(0, '127.0.0.1'), 'listening')
    return proxy
  }

  private constructor(target: Target) {
    this.#agent = new (getHttpModule(target).Agent)({ keepAlive: true })
    this.target = target
    this.#listener.on('connection', () => this.connectionCount++)
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`
  }

  get openWatchCount(): number {
    return this.#watches.size
  }

  connect(options?: ConnectionOptions): Connection {
    return createConnection(nodeTransport({ server: this.url }), { fieldManager: 'test', ...options })
  }

  /** Applies one of `faults` to each of the next requests that satisfy `matches`, and then forwards normally. */
  injectFaults(faults: Fault[], matches: (request: RecordedRequest) => boolean = () => true): void {
    const remainingFaults = [...faults]
    this.fault = (request) => (matches(request) ? remainingFaults.shift() : undefined)
  }

  disconnectAll(): void {
    this.#listener.closeAllConnections()
  }

  disconnectWatches(): void {
    for (const response of this.#watches.keys()) response.destroy()
  }

  /** Stops forwarding the data of open watches without closing them, which simulates a dead connection. */
  stallWatches(): void {
    for (const upstreamResponse of this.#watches.values()) upstreamResponse.unpipe().resume()
  }

  async close(): Promise<void> {
    this.#listener.close()
    this.#listener.closeAllConnections()
    this.#agent.destroy()
    await once(this.#listener, 'close')
  }

  async #handleRequest(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const url = new URL(request.url!, this.url)
    const query = Object.fromEntries(url.searchParams)
    const recorded = {
      method: request.method!,
      path: url.pathname,
      query,
      headers: request.headers,
      isWatch: 'watch' in query,
    }
    this.requests.push(recorded)

    const fault = await this.fault(recorded)
    if (fault === 'disconnect') response.destroy()
    else if (typeof fault === 'object') response.writeHead(fault.code, fault.headers).end(fault.body)
    else if (fault !== 'stall' && !response.destroyed)
      this.#forwardRequest(request, response, recorded, fault === 'drop-response')
  }

  #forwardRequest(
    request: http.IncomingMessage,
    response: http.ServerResponse,
    recorded: RecordedRequest,
    dropsResponse: boolean,
  ): void {
    const { host: _, ...received } = request.headers
    const headers = { ...received, ...this.headers, authorization: `Bearer ${this.target.token}` }
    const options = { path: request.url, method: request.method, headers, agent: this.#agent, ca: this.target.ca }
    const upstream = getHttpModule(this.target).request(this.target.url, options, (upstreamResponse) => {
      if (dropsResponse) return void response.destroy()
      if (recorded.isWatch) this.#watches.set(response, upstreamResponse)
      response.writeHead(upstreamResponse.statusCode!, upstreamResponse.headers).flushHeaders()
      upstreamResponse.on('error', () => response.destroy()).pipe(response)
    })
    upstream.on('error', () => response.destroy())
    response.on('close', () => {
      this.#watches.delete(response)
      if (!response.writableFinished) upstream.destroy()
    })
    request.pipe(upstream)
  }
}
