import { ApiError, type Connection } from '@crdkit/client'
import { isObject } from '@crdkit/runtime/internal'
import type { CrdDocument } from './read-crds.ts'

const CRD_COLLECTION_PATH = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'

/** The metadata to clear, because a CRD may have been exported from another cluster. */
const CLEARED_METADATA = { resourceVersion: undefined, uid: undefined, managedFields: undefined }

const BOUND_KEYWORDS = new Set(['minimum', 'maximum', 'multipleOf'])
const DATA_KEYWORDS = new Set(['default', 'enum', 'example'])

export function getCrdPath(crd: CrdDocument): string {
  return `${CRD_COLLECTION_PATH}/${encodeURIComponent(crd.metadata.name)}`
}

/** Creates a CRD, or replaces the spec of the one that has its name. */
export async function storeCrd(cluster: Connection, crd: CrdDocument): Promise<void> {
  const spec = preserveBounds(crd.spec)
  const body = { ...crd, spec, metadata: { ...crd.metadata, ...CLEARED_METADATA } }
  try {
    await cluster.request({ method: 'POST', path: CRD_COLLECTION_PATH, body })
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === 'AlreadyExists')) throw error
    const patch = [{ op: 'replace', path: '/spec', value: spec }]
    await cluster.request({
      method: 'PATCH',
      path: getCrdPath(crd),
      body: patch,
      contentType: 'application/json-patch+json',
    })
  }
}

/**
 * Returns a copy of `value` whose bounds are raw JSON. The client rejects a `number` beyond 2^53 as possibly rounded,
 * but the server holds a bound as a float64 too, so nothing is lost.
 */
function preserveBounds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(preserveBounds)
  if (!isObject(value)) return value
  const entries = Object.entries(value).map(([key, child]) => {
    if (DATA_KEYWORDS.has(key) && typeof value.type === 'string') return [key, child]
    return [key, BOUND_KEYWORDS.has(key) && Number.isFinite(child) ? JSON.rawJSON(`${child}`) : preserveBounds(child)]
  })
  return Object.fromEntries(entries)
}

/** @throws if the `NamesAccepted` condition of a stored CRD is false, because another CRD uses one of its names. */
export function assertNamesAccepted({ metadata, status }: CrdDocument): void {
  const conflict = status?.conditions?.find(({ type, status }) => type === 'NamesAccepted' && status === 'False')
  if (conflict) throw new Error(`The names of the CRD ${metadata.name} were not accepted: ${conflict.message}`)
}
