import { sanitizeServerUrl } from '../../connection/secrets.ts'
import type { Kubeconfig } from './decode.ts'

/** The entries of a kubeconfig that one context refers to. */
export interface SelectedContext<Cluster, User> {
  /** The server's URL, without credentials. */
  server: string
  namespace: string | undefined
  clusterName: string
  cluster: Cluster
  userName: string
  user: User | undefined
}

/** Looks up the context `name`, by default the current one. Throws if it refers to an entry that does not exist. */
export function selectContext<Cluster extends { server?: string }, User>(
  config: Kubeconfig<Cluster, User>,
  name: string | undefined = config['current-context'],
): SelectedContext<Cluster, User> {
  if (!name) throw new Error('The kubeconfig has no current-context: set one, or pass { context }')
  const { cluster: clusterName = '', user: userName = '', namespace } = getEntry(config.contexts, 'context', name)
  const cluster = getEntry(config.clusters, 'cluster', clusterName)
  const server = sanitizeServerUrl(cluster.server ?? '')
  // Plain HTTP, as to `kubectl proxy`, needs no credentials.
  const requiresUser = userName !== '' && server.startsWith('https:')
  const user = requiresUser ? getEntry(config.users, 'user', userName) : config.users?.get(userName)
  return { server, namespace: namespace?.trim(), clusterName, cluster, userName, user }
}

/**
 * Returns true if credentials may be sent to `server`. kubectl sends none over plain HTTP. The exception is a loopback
 * address whose cluster entry disables TLS verification, which is how `@kubernetes/client-node` reaches a test server.
 */
export function acceptsCredentials(server: string, skipsTlsVerification: boolean | undefined): boolean {
  const { protocol, hostname } = new URL(server)
  return (
    protocol === 'https:' || (skipsTlsVerification === true && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname))
  )
}

function getEntry<Entry>(entries: Map<string, Entry> | undefined, entryType: string, name: string): Entry {
  const entry = entries?.get(name)
  if (entry) return entry
  const names = Array.from(entries?.keys() ?? [], (key) => JSON.stringify(key)).join(', ') || 'none'
  throw new Error(`The kubeconfig has no ${entryType} ${JSON.stringify(name)}. It has: ${names}`)
}
