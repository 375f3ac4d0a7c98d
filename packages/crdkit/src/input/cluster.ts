import { createClient } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import type { Resource } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { stringifyJson } from '@crdkit/runtime/internal'
import { InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'

/** CRDs are large, so the timeout of one list page is longer than the client's default of 30 seconds. */
const PAGE_TIMEOUT_MS = 120_000

/** The minimal descriptor that the client needs to list CRDs. */
const CRD_KIND = defineKind({
  format: 1,
  since: '0.1.0',
  group: 'apiextensions.k8s.io',
  version: 'v1',
  kind: 'CustomResourceDefinition',
  listKind: 'CustomResourceDefinitionList',
  plural: 'customresourcedefinitions',
  singular: 'customresourcedefinition',
  scope: 'Cluster',
  schema: { type: 'object', preserveUnknownFields: true },
})

export interface ClusterConnectOptions {
  readonly context: string | undefined
  readonly kubeconfig: string | undefined
}

/** Reads each CRD of a live cluster as a JSON file named `cluster:CONTEXT/widgets.example.com`. */
export async function readClusterCrds(input: string, connectOptions: ClusterConnectOptions): Promise<SourceDocument[]> {
  const { apiVersion, kind } = CRD_KIND
  return (await listCrds(input, connectOptions)).flatMap((crd) =>
    // The items of a built-in list have no apiVersion or kind.
    readSource(`${input}/${crd.metadata.name}`, stringifyJson({ ...crd, apiVersion, kind }, 2)),
  )
}

async function listCrds(input: string, connectOptions: ClusterConnectOptions): Promise<Resource[]> {
  try {
    const client = createClient(CRD_KIND, await connect(connectOptions))
    return (await client.list({ timeoutMs: PAGE_TIMEOUT_MS })).items
  } catch (error) {
    throw new InputError({ message: `cannot list the CRDs of "${input}": ${(error as Error).message}` })
  }
}

/** Returns the cluster's minor version, or its emulated one if set. Some providers add a suffix, as in `31+`. */
export async function readMinorVersion(input: string, connectOptions: ClusterConnectOptions): Promise<number> {
  try {
    const cluster = await connect(connectOptions)
    const { minor, emulationMinor } = await cluster.request<{ minor: string; emulationMinor?: string }>({
      path: '/version',
    })
    const minorVersion = Number.parseInt(emulationMinor || minor, 10)
    if (Number.isNaN(minorVersion)) throw new Error('the response of /version has no numeric "minor"')
    return minorVersion
  } catch (error) {
    const message = `cannot read the Kubernetes version of "${input}": ${(error as Error).message}`
    throw new InputError({ message, hint: 'Pass --kubernetes-version.' })
  }
}
