import { formatBearerHeader, sanitizeServerUrl } from '../connection/secrets.ts'
import type { Transport } from '../connection/transport.ts'
import { CREDENTIAL_FILE_TTL_MS, type TlsOptions } from './credentials.ts'
import { HttpTransport } from './http-transport.ts'
import { getProxyFromEnvironment } from './proxy-from-environment.ts'

export interface NodeTransportOptions {
  /** Such as `https://127.0.0.1:6443`. It may have a path. */
  server: string
  /** A bearer token, or a function that returns one. The function is called again after 30 seconds, and after a 401. */
  token?: string | (() => string | Promise<string>) | undefined
  tls?: TlsOptions | undefined
  /** An HTTP or SOCKS proxy. Default: from `HTTPS_PROXY` and `NO_PROXY`. */
  proxyUrl?: string | undefined
}

/** Creates a transport over keep-alive `node:https` connections from an explicit server URL and credentials. */
export function nodeTransport({ server, token, tls = {}, proxyUrl }: NodeTransportOptions): Transport {
  return new HttpTransport({
    server,
    proxyUrl: proxyUrl ?? getProxyFromEnvironment(sanitizeServerUrl(server)),
    async credentials() {
      const currentToken = typeof token === 'function' ? await token() : token
      const headers: Record<string, string> =
        currentToken === undefined ? {} : { authorization: formatBearerHeader(currentToken) }
      return { headers, tls, expiresAt: Date.now() + CREDENTIAL_FILE_TTL_MS }
    },
  })
}
