// The credentials of a user in a kubeconfig file, with kubectl's precedence among them.
import { readFile } from 'node:fs/promises'
import { CredentialError } from '../../connection/credential-error.ts'
import { tryParseJson } from '../../connection/responses.ts'
import { formatBearerHeader } from '../../connection/secrets.ts'
import { CREDENTIAL_FILE_TTL_MS, type CredentialSource, type Credentials } from '../credentials.ts'
import type { Cluster, User } from './decode.ts'
import { runPlugin } from './exec-plugin.ts'
import { createImpersonationHeaders } from './impersonation.ts'

/** Returns true if `user` has an exec plugin and no other credentials, which is when kubectl runs it. */
export function needsPlugin(user: User): boolean {
  const hasCertificate = user['client-certificate'] || user['client-certificate-data']
  return Boolean(user.exec) && !(hasCertificate || user.token || user.tokenFile || user.username)
}

export function createCredentialSource(cluster: Cluster, user: User, userName: string): CredentialSource {
  return async ({ signal }) => {
    const ca = await readPem(cluster, 'certificate-authority')
    const plugin = user.exec && needsPlugin(user) ? await runPlugin(user.exec, { cluster, ca }, signal) : undefined
    const headers: Credentials['headers'] = createImpersonationHeaders(user)
    const authorization = plugin?.token ? formatBearerHeader(plugin.token) : await getAuthorization(user, userName)
    if (authorization) headers.authorization = authorization
    const cert = plugin?.clientCertificateData || (await readPem(user, 'client-certificate'))
    const tls = {
      ca,
      cert,
      key: cert && (plugin?.clientKeyData || (await readPem(user, 'client-key'))),
      servername: cluster['tls-server-name'],
      rejectUnauthorized: cluster['insecure-skip-tls-verify'] ? false : undefined,
    }
    const expiresAt = plugin
      ? Date.parse(plugin.expirationTimestamp ?? '') || Number.POSITIVE_INFINITY
      : Date.now() + CREDENTIAL_FILE_TTL_MS
    return { headers, tls, expiresAt }
  }
}

/** Returns the PEM text in `entry[field + '-data']`, or else in the file `entry[field]`. */
async function readPem(
  entry: Cluster & User,
  field: 'certificate-authority' | 'client-certificate' | 'client-key',
): Promise<string | undefined> {
  const file = entry[field]
  return file ? readCredentialFile(file, field) : entry[`${field}-data`]?.toString()
}

/** The error omits `file`, because a key or a token is sometimes pasted into the field that takes its path. */
async function readCredentialFile(file: string, field: string): Promise<string> {
  const text = await readFile(file, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
    throw new CredentialError(`Cannot read the file that the kubeconfig's ${field} names (${code})`)
  })
  // An empty certificate authority would mean the system's trust store.
  if (text.trim() === '') throw new CredentialError(`The kubeconfig's ${field} names the empty file ${file}`)
  return text
}

async function getAuthorization(user: User, userName: string): Promise<string | undefined> {
  const { token, tokenFile, username, password = '', 'auth-provider': provider } = user
  if (tokenFile) {
    return formatBearerHeader(
      await readCredentialFile(tokenFile, 'tokenFile').catch((error) => token || Promise.reject(error)),
    )
  }
  if (token) return formatBearerHeader(token)
  if (username) return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
  return provider && formatBearerHeader(getOidcToken(provider.config?.['id-token'] ?? '', userName))
}

/** Does not refresh `idToken`: many providers then revoke the refresh token, which only kubectl replaces in the file. */
function getOidcToken(idToken: string, userName: string): string {
  const payload = Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString()
  const { exp = 0 } = (tryParseJson(payload) ?? {}) as { exp?: number }
  if (Date.now() / 1000 < exp) return idToken
  throw new CredentialError(
    `The oidc id-token of the kubeconfig's user ${JSON.stringify(userName)} has expired or is missing. ` +
      'Run a kubectl command to refresh it, or log in again, and then connect again',
  )
}
