import type http from 'node:http'
import type https from 'node:https'
import type { Socket } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import { getErrorMessage } from '@crdkit/runtime/internal'
import { LinkedAbortController } from '../abort.ts'
import { getDefaultCaCertificates } from './ca-certificates.ts'
import type { TlsOptions } from './credentials.ts'

/** How long an HTTP proxy may take to open a tunnel. The SOCKS library allows the same. */
const HANDSHAKE_TIMEOUT_MS = 30_000

/** Creates an agent that tunnels its connections through `proxyUrl`. `options` are those of a direct agent. */
export async function createProxyAgent(
  proxyUrl: string,
  options: https.AgentOptions,
  tls: TlsOptions,
): Promise<http.Agent> {
  // Checked here, because the parser's own error would hold the proxy's password.
  if (!URL.canParse(proxyUrl)) throw new TypeError('The proxy URL is invalid')
  const proxy = new URL(proxyUrl)
  if (!/^(https?|socks(4a?|5h?)?):$/.test(proxy.protocol)) {
    throw new TypeError('The proxy URL must start with http://, https:// or socks5://')
  }
  const agent = proxy.protocol.startsWith('socks')
    ? await createSocksAgent(proxy)
    : await createHttpConnectAgent(proxy, tls)
  // The constructor options apply to the connection to the proxy, and `options` to the tunneled connection.
  Object.assign(agent.options, options)
  return agent
}

async function createSocksAgent(proxy: URL): Promise<https.Agent> {
  const { SocksProxyAgent } = await import('socks-proxy-agent')

  /** Keeps only the message of the library's errors, which contain its options and so the proxy password. */
  class RedactingSocksAgent extends SocksProxyAgent {
    override connect(...request: Parameters<InstanceType<typeof SocksProxyAgent>['connect']>): Promise<Socket> {
      return super.connect(...request).catch((error) => Promise.reject(new Error(getErrorMessage(error))))
    }
  }
  // As in kubectl, the proxy resolves the server's host name, which may be private. The library calls that socks5h.
  return new RedactingSocksAgent(proxy.href.replace(/^socks5:/, 'socks5h:'), { keepAlive: true })
}

async function createHttpConnectAgent(proxy: URL, tls: TlsOptions): Promise<https.Agent> {
  const { HttpsProxyAgent } = await import('https-proxy-agent')

  /** Adds a handshake timeout. The library waits indefinitely for an unresponsive proxy, keeping the process alive. */
  class TimeoutProxyAgent extends HttpsProxyAgent<string> {
    override async connect(...request: Parameters<InstanceType<typeof HttpsProxyAgent>['connect']>): Promise<Socket> {
      const handshake = new LinkedAbortController()
      handshake.abortAfter(HANDSHAKE_TIMEOUT_MS, 'The proxy did not respond')
      Object.assign(this.connectOpts, { signal: handshake.signal })
      try {
        return await super.connect(...request)
      } catch (error) {
        throw handshake.signal.reason ?? error
      } finally {
        handshake.release()
      }
    }
  }
  return new TimeoutProxyAgent(proxy, {
    keepAlive: true,
    ...(proxy.protocol === 'https:' && createProxyTlsOptions(tls)),
  })
}

/** Returns the TLS options for an HTTPS proxy: the server's, as in kubectl, plus the system's CA certificates. */
function createProxyTlsOptions({ ca = '', cert, key, rejectUnauthorized }: TlsOptions): ConnectionOptions {
  return {
    ca: [ca, ...getDefaultCaCertificates()],
    allowPartialTrustChain: true,
    cert,
    key,
    ...(rejectUnauthorized !== undefined && { rejectUnauthorized }),
  }
}
