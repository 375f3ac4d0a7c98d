// The input schemes that need the client, which is imported only when one of them is used.
import { CLUSTER_PREFIX, type InputScheme } from '@crdkit/validate/internal/input'
import type { ClusterConnectOptions } from './cluster.ts'

export const CLUSTER_SCHEMES: readonly InputScheme[] = [
  {
    matches: (text) => text.startsWith(CLUSTER_PREFIX),
    async findSources(context, { text }, { kubeconfig }) {
      const { readClusterCrds } = await import('./cluster.ts')
      context.reportProgress(`Listing the CRDs of ${text}`)
      const documents = await readClusterCrds(text, parseClusterInput(text, kubeconfig))
      return [{ name: text, named: true, read: () => documents }]
    },
    async readMinorVersion(text, { kubeconfig }) {
      const { readMinorVersion } = await import('./cluster.ts')
      return readMinorVersion(text, parseClusterInput(text, kubeconfig))
    },
    async readObjects(context, text, request) {
      const { readLiveObjects } = await import('./live-objects.ts')
      context.reportProgress(`Reading the objects of ${text}`)
      return readLiveObjects(text, parseClusterInput(text, request.kubeconfig), request)
    },
    async readAdmissionConfig(context, text, { kubeconfig }) {
      const { readClusterAdmissionConfig } = await import('./cluster-admission.ts')
      context.reportProgress(`Reading the policies of ${text}`)
      return readClusterAdmissionConfig(context, text, parseClusterInput(text, kubeconfig))
    },
  },
  {
    matches: (text) => text.startsWith('cluster-openapi:'),
    async findSources(context, { text }, { kubeconfig, filter }) {
      const { readClusterOpenApi } = await import('./cluster-openapi.ts')
      const documents = await readClusterOpenApi(context, text, parseClusterInput(text, kubeconfig), filter)
      return [{ name: text, named: true, read: () => documents }]
    },
  },
]

/** Parses `text`, which has the form `SCHEME:[CONTEXT]`, where CONTEXT is the name of a kubeconfig context. */
export function parseClusterInput(text: string, kubeconfig: string | undefined): ClusterConnectOptions {
  return { context: text.slice(text.indexOf(':') + 1) || undefined, kubeconfig }
}
