// Records the responses of a real API server to a suite.
import { ApiError, type Connection, type RawRequest } from '@crdkit/client'
import type { KubernetesVersion } from '@crdkit/runtime'
import { deleteFromEtcd, putInEtcd } from '../support/etcd.ts'
import type { RecordedResponse, Request, Suite } from './cases.ts'

export const CRDS_PATH = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
const DRY_RUN = { dryRun: 'All', fieldValidation: 'Warn' }
/** The metadata fields that the server generates for each object. */
const SYSTEM_FIELDS = ['uid', 'creationTimestamp', 'resourceVersion', 'generation', 'managedFields']

/** A server that may be filled with CRDs and invalid objects. */
export interface Target {
  readonly cluster: Connection
  readonly etcdUrl: string
  /** Waits until they are served. */
  installCrds(crds: object[]): Promise<void>
}

/** Returns `suite` with the responses of `target`. Deletes its CRD afterwards, because each CRD slows the server. */
export async function recordSuite(target: Target, suite: Suite): Promise<Suite> {
  const { crd } = suite
  const response = await sendRecordedRequest(target.cluster, {
    method: 'POST',
    path: CRDS_PATH,
    query: DRY_RUN,
    body: crd,
  })
  const answer = response.accepted ? { accepted: true } : { ...response, warnings: undefined }
  if (!answer.accepted || suite.requests.length === 0) return { ...suite, answer }

  await target.installCrds([crd])
  const requests: Request[] = []
  for (const request of suite.requests) requests.push({ ...request, answer: await recordRequest(target, crd, request) })
  await target.cluster.request({ method: 'DELETE', path: `${CRDS_PATH}/${crd.metadata.name}` })
  return { ...suite, answer, requests }
}

async function recordRequest(target: Target, { spec }: any, request: Request): Promise<RecordedResponse> {
  const providedNamespace = request.object.metadata?.namespace
  const namespace = spec.scope === 'Namespaced' ? providedNamespace || 'default' : undefined
  const scope = namespace ? `/namespaces/${namespace}` : ''
  const path = `/apis/${spec.group}/${spec.versions[0].name}${scope}/${spec.names.plural}`
  const etcdPrefix = ['/registry', spec.group, spec.names.plural, namespace].filter(Boolean).join('/')
  const response = request.old
    ? await sendUpdate(target, { path, etcdPrefix, namespace }, request)
    : await sendRecordedRequest(target.cluster, { method: 'POST', path, query: DRY_RUN, body: request.object })

  const metadata = (response.object as any)?.metadata ?? {}
  for (const field of providedNamespace ? SYSTEM_FIELDS : [...SYSTEM_FIELDS, 'namespace']) delete metadata[field]
  return response
}

/** Where the objects of a kind are, in the API and in etcd. */
interface Collection {
  readonly path: string
  readonly etcdPrefix: string
  readonly namespace: string | undefined
}

/** Sends a dry-run update. Writes `old` directly to etcd, because it may violate the current schema. */
async function sendUpdate(
  target: Target,
  collection: Collection,
  { op, old, object }: Request,
): Promise<RecordedResponse> {
  const { cluster, etcdUrl } = target
  const { name } = old.metadata
  const path = `${collection.path}/${encodeURIComponent(name)}`
  const key = `${collection.etcdPrefix}/${name}`
  const system = { namespace: collection.namespace, uid: 'u', generation: 1, creationTimestamp: '2024-01-01T00:00:00Z' }
  await putInEtcd({ etcdUrl }, key, { ...old, metadata: { ...system, ...old.metadata } })
  try {
    const { resourceVersion } = (await cluster.request<any>({ path })).metadata
    const body = { ...object, metadata: { ...object.metadata, resourceVersion } }
    return await sendRecordedRequest(cluster, {
      method: 'PUT',
      path: op === 'update' ? path : `${path}/status`,
      query: DRY_RUN,
      body,
    })
  } finally {
    await deleteFromEtcd({ etcdUrl }, key)
  }
}

/** Sends `request`, and returns the server's response for both an acceptance and a 400 or 422 rejection. */
export async function sendRecordedRequest(cluster: Connection, request: RawRequest): Promise<RecordedResponse> {
  const received: string[] = []
  const getWarnings = (): Pick<RecordedResponse, 'warnings'> => (received.length > 0 ? { warnings: received } : {})
  try {
    const object = await cluster.request({ ...request, onWarning: (warning) => received.push(warning) })
    return { accepted: true, object, ...getWarnings() }
  } catch (error) {
    if (!(error instanceof ApiError) || ![400, 422].includes(error.code)) throw error
    const { message, details } = error.status ?? {}
    const reasons = details?.causes ? { causes: details.causes as RecordedResponse['causes'] } : { message }
    return { accepted: false, code: error.code, ...reasons, ...getWarnings() }
  }
}

export async function getServerVersion(cluster: Connection): Promise<KubernetesVersion> {
  const { minor } = await cluster.request<{ minor: string }>({ path: '/version' })
  return `1.${Number.parseInt(minor, 10)}` as KubernetesVersion
}
