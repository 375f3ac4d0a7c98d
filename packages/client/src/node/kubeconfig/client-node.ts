// Connects through the caller's `KubeConfig` of @kubernetes/client-node, without importing that package. The object
// supplies the credentials, because only it knows its plugin policy and its custom authenticators.

import { readFile } from 'node:fs/promises'
import type { RequestOptions } from 'node:https'
import { getErrorMessage } from '@crdkit/runtime/internal'
import { CredentialError } from '../../connection/credential-error.ts'
import { formatBearerHeader } from '../../connection/secrets.ts'
import { CREDENTIAL_FILE_TTL_MS, type CredentialSource, type Credentials } from '../credentials.ts'
import type { KubeContext } from '../http-transport.ts'
import { getProxyFromEnvironment } from '../proxy-from-environment.ts'
import type { Context } from './decode.ts'
import { createImpersonationHeaders } from './impersonation.ts'
import { acceptsCredentials, selectContext } from './select-context.ts'

interface ClientNodeCluster {
  name: string
  server: string
  skipTLSVerify?: boolean | undefined
  proxyUrl?: string | undefined
}

interface ClientNodeUser {
  name: string
  token?: string | undefined
  impersonateUser?: string | undefined
  exec?: unknown
  authProvider?: { name?: string; config?: { tokenFile?: string } } | null | undefined
}

/** A `KubeConfig` of `@kubernetes/client-node`. */
export interface KubeConfigLike {
  getCurrentContext(): string
  getContexts(): { name: string; cluster: string; user?: string | undefined; namespace?: string | undefined }[]
  getClusters(): ClientNodeCluster[]
  getUsers(): ClientNodeUser[]
  applyToHTTPSOptions(options: object): Promise<void>
}

/** Selects the context `name` of `config`, which is not modified. */
export function createClientNodeContext(config: KubeConfigLike, name: string | undefined): KubeContext {
  const entries = {
    'current-context': config.getCurrentContext(),
    contexts: indexByName<Context & { name: string }>(config.getContexts()),
    clusters: indexByName(config.getClusters()),
    users: indexByName(config.getUsers()),
  }
  const { server, namespace, cluster, user: declaredUser = { name: '' } } = selectContext(entries, name)
  const user: ClientNodeUser = acceptsCredentials(server, cluster.skipTLSVerify)
    ? declaredUser
    : { name: declaredUser.name, impersonateUser: declaredUser.impersonateUser }
  return {
    server,
    namespace,
    proxyUrl: cluster.proxyUrl || getProxyFromEnvironment(server),
    credentials: createCredentialSource(config, cluster, user),
    mayRequireLogin: Boolean(user.exec),
  }
}

function indexByName<Entry extends { name: string }>(entries: Entry[]): Map<string, Entry> {
  return new Map(entries.toReversed().map((entry) => [entry.name, entry]))
}

function createCredentialSource(
  config: KubeConfigLike,
  cluster: ClientNodeCluster,
  user: ClientNodeUser,
): CredentialSource {
  const tokenFile = user.authProvider?.config?.tokenFile
  let rejectionCount = 0
  return async ({ afterRejection }) => {
    // That package keeps a token after a 401. It caches a plugin's by user name, so a new name runs the plugin again.
    if (afterRejection) rejectionCount++
    const currentUser = tokenFile
      ? { ...user, authProvider: undefined, token: await readFile(tokenFile, 'utf8') }
      : { ...user, name: `${user.name}#${rejectionCount}` }
    const credentials = await getCredentials(config, cluster, currentUser).catch((cause) => {
      throw new CredentialError(getErrorMessage(cause))
    })
    if (user.authProvider?.name !== 'oidc' || credentials.headers.authorization) return credentials
    throw new CredentialError(`The oidc id-token of the user ${JSON.stringify(user.name)} has expired or is missing`)
  }
}

async function getCredentials(
  config: KubeConfigLike,
  cluster: ClientNodeCluster,
  user: ClientNodeUser,
): Promise<Credentials> {
  // That package also creates an agent, which is not used. These overrides keep it from failing or entering its cache.
  const clusterWithoutProxy = { ...cluster, name: `crdkit:${cluster.name}`, server: 'https:', proxyUrl: undefined }
  const view: KubeConfigLike = Object.assign(Object.create(config), {
    getCurrentCluster: () => clusterWithoutProxy,
    getCurrentUser: () => user,
  })
  const options: RequestOptions = {}
  await view.applyToHTTPSOptions(options)

  const { ca, cert, key, servername, rejectUnauthorized, auth } = options
  const headers: Credentials['headers'] = {}
  for (const [name, value] of Object.entries(options.headers ?? {})) headers[name.toLowerCase()] = String(value)
  Object.assign(headers, createImpersonationHeaders({ as: user.impersonateUser }))
  if (user.token) headers.authorization = formatBearerHeader(user.token)
  if (auth) headers.authorization ??= `Basic ${Buffer.from(auth).toString('base64')}`
  return {
    headers,
    tls: { ca: ca?.toString(), cert: cert?.toString(), key: key?.toString(), servername, rejectUnauthorized },
    expiresAt: Date.now() + CREDENTIAL_FILE_TTL_MS,
  }
}
