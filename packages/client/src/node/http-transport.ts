import http from 'node:http'
import https from 'node:https'
import { urlToHttpOptions } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { redactCredential, sanitizeServerUrl } from '../connection/secrets.ts'
import type { Transport, TransportRequest, TransportResponse } from '../connection/transport.ts'
import { ConnectionError } from '../errors.ts'
import { createAgent, TCP_KEEP_ALIVE_DELAY_MS } from './agent.ts'
import { CredentialCache, type CredentialSource, type Credentials, type TlsOptions } from './credentials.ts'
import { ResponseTooLargeError, readResponseText } from './response-text.ts'

/** The address, proxy and credentials of a server. */
export interface ServerConfig {
  server: string
  proxyUrl: string | undefined
  credentials: CredentialSource
  /** Whether getting credentials may require an interactive login. */
  mayRequireLogin?: boolean | undefined
  disableCompression?: boolean | undefined
}

/** A server's configuration and the default namespace. */
export interface KubeContext extends ServerConfig {
  namespace: string | undefined
}

/** Sends requests over keep-alive connections, and renews credentials that expire or are rejected. */
export class HttpTransport implements Transport {
  readonly server: string
  readonly #address: http.RequestOptions
  readonly #pathPrefix: string
  readonly #config: ServerConfig
  readonly #credentials: CredentialCache
  #pool: { tls: TlsOptions; agent: Promise<http.Agent> } | undefined

  constructor(config: ServerConfig) {
    this.server = sanitizeServerUrl(config.server)
    const url = new URL(this.server)
    const { protocol, hostname, port } = urlToHttpOptions(url)
    this.#address = { protocol, hostname, port }
    this.#pathPrefix = this.server.slice(url.origin.length)
    this.#config = config
    this.#credentials = new CredentialCache(config.credentials)
  }

  async send(request: TransportRequest): Promise<TransportResponse> {
    const credentials = await this.#getCredentials(request)
    const response = await this.#sendWithCredentials(request, credentials)
    if (response.status !== 401) return response

    // The server did not process the request, so even a create can be retried with new credentials.
    const errorBody = await response.text()
    this.#credentials.markRejected(credentials)
    const renewed = await this.#getCredentials(request)
    const isUnchanged = isDeepStrictEqual([renewed.headers, renewed.tls], [credentials.headers, credentials.tls])
    return isUnchanged ? { ...response, text: async () => errorBody } : this.#sendWithCredentials(request, renewed)
  }

  close(): void {
    // If creating the agent failed, its request has already reported the error.
    this.#pool?.agent.then((agent) => agent.destroy()).catch(() => {})
  }

  #getCredentials({ signal, duringLogin }: TransportRequest): Credentials | Promise<Credentials> {
    const { validCredentials } = this.#credentials
    if (validCredentials) return validCredentials
    const renewal = this.#credentials.waitForRenewal(signal)
    return this.#config.mayRequireLogin && duringLogin ? duringLogin(renewal) : renewal
  }

  /**
   * Returns the agent for `tls`, a new one if `tls` changed. The old agent's requests finish and its sockets time out.
   */
  #getAgent(tls: TlsOptions): Promise<http.Agent> {
    const pool = this.#pool
    const isReusable = pool && (pool.tls === tls || isDeepStrictEqual(pool.tls, tls))
    this.#pool = { tls, agent: isReusable ? pool.agent : createAgent(new URL(this.server), this.#config.proxyUrl, tls) }
    return this.#pool.agent
  }

  async #sendWithCredentials(request: TransportRequest, credentials: Credentials): Promise<TransportResponse> {
    const { method, signal } = request
    const agent = await this.#getAgent(credentials.tls)
    signal.throwIfAborted()
    const headers: http.OutgoingHttpHeaders = { 'user-agent': 'crdkit', ...credentials.headers, ...request.headers }
    // As bytes, or Node would encode the headers along with the text, and change those that are not ASCII.
    const body = request.body === undefined ? undefined : Buffer.from(request.body)
    // Node sets no Content-Length for the body of a DELETE.
    if (body) headers['content-length'] = body.length
    // The server compresses only large responses, which are nearly always lists.
    const acceptsGzip = method === 'GET' && request.readAs === 'text' && !this.#config.disableCompression
    if (acceptsGzip) headers['accept-encoding'] = 'gzip'

    return new Promise((resolve, reject) => {
      const { request: startRequest } = this.#address.protocol === 'https:' ? https : http
      const outgoing = startRequest({ ...this.#address, method, path: this.#pathPrefix + request.path, headers, agent })
      const abort = (): void => {
        outgoing.destroy()
        reject(signal.reason)
      }
      signal.addEventListener('abort', abort)
      outgoing.on('close', () => signal.removeEventListener('abort', abort))
      // The agent may enable TCP keep-alive on a TLS socket only once its first response ends, and a watch's does not
      // end.
      outgoing.on('socket', (socket) => socket.setKeepAlive(true, TCP_KEEP_ALIVE_DELAY_MS))
      // The proxy agent would otherwise return the proxy's error response as the server's.
      outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
        if (statusCode !== 200) outgoing.destroy(new Error(`the proxy responded with HTTP ${statusCode}`))
      })
      outgoing.on('error', (error) => reject(this.#createConnectionError(error)))
      outgoing.on('response', (incoming) => resolve(this.#toTransportResponse(incoming, headers.authorization)))
      outgoing.end(body)
    })
  }

  #toTransportResponse(incoming: http.IncomingMessage, authorization: string | undefined): TransportResponse {
    const status = incoming.statusCode ?? 0
    const toConnectionError = (error: unknown): ConnectionError => this.#createConnectionError(error as Error)
    return {
      status,
      header: (name) => incoming.headers[name]?.toString(),
      async text() {
        const text = await readResponseText(incoming).catch((error) => {
          throw error instanceof ResponseTooLargeError ? error : toConnectionError(error)
        })
        return status < 300 ? text : redactCredential(text, authorization)
      },
      async *chunks() {
        try {
          yield* incoming
        } catch (error) {
          throw toConnectionError(error)
        }
      },
    }
  }

  #createConnectionError(cause: NodeJS.ErrnoException): ConnectionError {
    // When connecting fails for every address of a host, Node's error has a code and no message.
    return new ConnectionError(`The connection to ${this.server} failed: ${cause.message || cause.code}`, { cause })
  }
}
