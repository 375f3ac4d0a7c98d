import { ApiError, type Connection } from '@crdkit/client'
import type { CrdDocument } from '../read-crds.ts'
import { assertNamesAccepted, getCrdPath, storeCrd } from '../store-crd.ts'
import { pollUntil } from './poll.ts'

/** Creates or replaces `crds`, and waits until discovery lists every served version. */
export async function installCrds(cluster: Connection, crds: CrdDocument[], timeoutMs: number): Promise<void> {
  for (const crd of crds) await storeCrd(cluster, crd)
  // Of several with one name, the last has replaced the others.
  for (const crd of new Map(crds.map((crd) => [crd.metadata.name, crd])).values()) {
    const formatTimeoutMessage = (): string => `The CRD ${crd.metadata.name} was not served within ${timeoutMs} ms`
    await pollUntil(() => ignoreTransientErrors(backdateIfEstablished(cluster, crd)), timeoutMs, formatTimeoutMessage)
    await pollUntil(() => ignoreTransientErrors(isServed(cluster, crd)), timeoutMs, formatTimeoutMessage)
  }
}

/**
 * Returns true if `crd` is established, and then backdates its conditions: to let other replicas catch up, the server
 * delays every create by 2 s until a CRD has been established for 5 s. A test has no other replicas.
 */
async function backdateIfEstablished(cluster: Connection, crd: CrdDocument): Promise<boolean> {
  const stored = await cluster.request<CrdDocument>({ path: getCrdPath(crd) })
  const conditions = stored.status?.conditions ?? []
  assertNamesAccepted(stored)
  if (!conditions.some(({ type, status }) => type === 'Established' && status === 'True')) return false

  const lastTransitionTime = new Date(Date.now() - 60_000).toISOString()
  const status = { conditions: conditions.map((condition) => ({ ...condition, lastTransitionTime })) }
  await cluster.request({
    method: 'PATCH',
    path: `${getCrdPath(crd)}/status`,
    body: { metadata: stored.metadata, status },
  })
  return true
}

/**
 * Returns true if discovery lists every served version of the CRD. kubectl needs discovery, and it is updated by the
 * same notifications as the resource handler.
 */
async function isServed(cluster: Connection, { spec }: CrdDocument): Promise<boolean> {
  for (const version of spec.versions.filter(({ served }) => served)) {
    const path = `/apis/${spec.group}/${version.name}`
    const { resources } = await cluster.request<{ resources: { name: string }[] }>({ path })
    if (!resources.some(({ name }) => name === spec.names.plural)) return false
  }
  return true
}

/**
 * Resolves to false for a Conflict or NotServed error, which occur while the server's controllers process a new CRD.
 */
async function ignoreTransientErrors(result: Promise<boolean>): Promise<boolean> {
  try {
    return await result
  } catch (error) {
    if (error instanceof ApiError && ['Conflict', 'NotServed'].includes(error.reason)) return false
    throw error
  }
}
