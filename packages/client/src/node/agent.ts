import http from 'node:http'
import https from 'node:https'
import { isIP } from 'node:net'
import { type ConnectionOptions, checkServerIdentity, createSecureContext } from 'node:tls'
import { getDefaultCaCertificates } from './ca-certificates.ts'
import type { TlsOptions } from './credentials.ts'
import { createProxyAgent } from './proxy-agent.ts'

/** The idle time before TCP keep-alive probes start. They keep NATs and load balancers from dropping an idle watch. */
export const TCP_KEEP_ALIVE_DELAY_MS = 30_000

/**
 * Closes idle connections before the server (90 s) or a load balancer (often 60 s) does, since a write that is sent on
 * a closing connection cannot be retried.
 */
const POOL_OPTIONS = { keepAlive: true, keepAliveMsecs: TCP_KEEP_ALIVE_DELAY_MS, timeout: 30_000 }

/** Creates a connection pool for `server` with one TLS identity, through `proxyUrl` if that is set. */
export async function createAgent(server: URL, proxyUrl: string | undefined, tls: TlsOptions): Promise<http.Agent> {
  const isSecure = server.protocol === 'https:'
  const options = { ...POOL_OPTIONS, ...(isSecure && createTlsConnectionOptions(server, tls)) }
  if (proxyUrl) return createProxyAgent(proxyUrl, options, tls)
  return isSecure ? new https.Agent(options) : new http.Agent(options)
}

function createTlsConnectionOptions(server: URL, tls: TlsOptions): ConnectionOptions {
  const { servername, rejectUnauthorized, ...identity } = tls
  const name = (servername || server.hostname).replace(/^\[|\]$/g, '')
  const ca = tls.ca || getDefaultCaCertificates()
  return {
    // Go trusts every certificate in `ca`. By default, Node requires the chain to end in a self-signed certificate.
    secureContext: createSecureContext({ ...identity, ca, allowPartialTrustChain: true }),
    // SNI does not allow an IP address, but the certificate is still checked against it.
    servername: isIP(name) ? '' : name,
    checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
    // An `undefined` would still replace Node's default.
    ...(rejectUnauthorized !== undefined && { rejectUnauthorized }),
  }
}
