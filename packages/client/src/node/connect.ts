import { type Connection, type ConnectionOptions, createConnection } from '../connection/connection.ts'
import { HttpTransport, type KubeContext } from './http-transport.ts'
import { createClientNodeContext, type KubeConfigLike } from './kubeconfig/client-node.ts'
import { createContext } from './kubeconfig/context.ts'
import { findKubeconfigFiles, readKubeconfig } from './kubeconfig/files.ts'
import { findServiceAccountContext } from './service-account.ts'

export interface ConnectOptions extends ConnectionOptions {
  /**
   * A path, or your own `KubeConfig`, which is not changed. Default: the files in `KUBECONFIG`, else `~/.kube/config`.
   * In a pod, the service account is used if the files have no current context.
   */
  kubeconfig?: string | KubeConfigLike | undefined
  /** Default: the kubeconfig's current context. */
  context?: string | undefined
  /** The directory with a pod's `token`, `ca.crt` and `namespace`, if it is not the default one. */
  serviceAccountPath?: string | undefined
}

/** Finds a cluster and its credentials as kubectl does. It sends no request. */
export async function connect(options: ConnectOptions = {}): Promise<Connection> {
  const context = await findContext(options)
  return createConnection(new HttpTransport(context), { ...options, namespace: options.namespace ?? context.namespace })
}

async function findContext({ kubeconfig, context: name, serviceAccountPath }: ConnectOptions): Promise<KubeContext> {
  if (typeof kubeconfig === 'object') return createClientNodeContext(kubeconfig, name)

  const files = kubeconfig === undefined ? findKubeconfigFiles() : [kubeconfig]
  const config = await readKubeconfig(files)

  // An explicit context selects a specific cluster, which need not be the one that this pod runs in.
  const hasNoContext = name === undefined && !config?.['current-context']
  const inClusterContext = hasNoContext && findServiceAccountContext(serviceAccountPath)
  if (inClusterContext) return inClusterContext
  if (config) return createContext(config, name)

  const searchedLocation = process.env.KUBECONFIG ? `KUBECONFIG (${process.env.KUBECONFIG})` : '~/.kube/config'
  const kubeconfigSummary =
    files.length > 0 ? `only an empty kubeconfig at ${files.join(', ')}` : `no kubeconfig at ${searchedLocation}`
  const consequence = name === undefined ? ", and no pod's service account" : `, so no context ${JSON.stringify(name)}`
  throw new Error(`There is ${kubeconfigSummary}${consequence}`)
}
