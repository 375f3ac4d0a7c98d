// Converts a context of a kubeconfig file to a `KubeContext`.
import type { KubeContext } from '../http-transport.ts'
import { getProxyFromEnvironment } from '../proxy-from-environment.ts'
import { createCredentialSource, needsPlugin } from './credentials.ts'
import type { Cluster, Kubeconfig, User } from './decode.ts'
import { acceptsCredentials, selectContext } from './select-context.ts'

export function createContext(config: Kubeconfig, name: string | undefined): KubeContext {
  const { server, namespace, cluster, clusterName, userName, user: declaredUser = {} } = selectContext(config, name)
  // Impersonation also applies without credentials, or a call through `kubectl proxy` would run as the proxy's user.
  const user = acceptsCredentials(server, cluster['insecure-skip-tls-verify'])
    ? declaredUser
    : Object.fromEntries(Object.entries(declaredUser).filter(([field]) => /^as($|-)/.test(field)))
  assertValidEntry('cluster', clusterName, server.startsWith('https:') ? findClusterError(cluster) : undefined)
  assertValidEntry('user', userName, findUserError(user))
  return {
    server,
    namespace,
    proxyUrl: cluster['proxy-url'] || getProxyFromEnvironment(server),
    disableCompression: cluster['disable-compression'],
    credentials: createCredentialSource(cluster, user, userName),
    mayRequireLogin: needsPlugin(user),
  }
}

function assertValidEntry(entryType: string, name: string, error: string | undefined): void {
  if (error) throw new Error(`The kubeconfig's ${entryType} ${JSON.stringify(name)} ${error}`)
}

function findClusterError(cluster: Cluster): string | undefined {
  const { 'certificate-authority': file, 'certificate-authority-data': data } = cluster
  if (file && data) return 'sets both certificate-authority and certificate-authority-data'
  if ((file || data) && cluster['insecure-skip-tls-verify']) {
    return 'sets both a certificate authority and insecure-skip-tls-verify'
  }
  return undefined
}

/** Returns why the identity of `user` is ambiguous or unsupported. */
function findUserError(user: User): string | undefined {
  for (const field of ['client-certificate', 'client-key'] as const) {
    if (user[field] && user[`${field}-data`]) return `sets both ${field} and ${field}-data`
  }
  const hasCertificate = user['client-certificate'] || user['client-certificate-data']
  if (hasCertificate && !user['client-key'] && !user['client-key-data'])
    return 'sets a client certificate without its key'
  if ((user.token || user.tokenFile) && (user.username || user.password))
    return 'sets both a token and basic authentication'
  if (user['token-file'] && !user.token && !user.tokenFile) return 'sets token-file, which kubectl spells tokenFile'

  const hasImpersonatedAttributes =
    user['as-uid'] || user['as-groups']?.length || Object.keys(user['as-user-extra'] ?? {}).length
  if (hasImpersonatedAttributes && !user.as) return 'sets as-uid, as-groups or as-user-extra without "as"'

  const { exec, 'auth-provider': provider } = user
  if (exec && provider) return 'sets both exec and auth-provider'
  if (exec && !exec.command) return 'sets exec without a command'
  if (provider && provider.name !== 'oidc') return 'sets an auth-provider other than oidc: use an exec plugin instead'
  return undefined
}
