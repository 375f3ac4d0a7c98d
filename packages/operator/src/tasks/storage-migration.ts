// Rewrites the objects of a CRD in its storage version, and then removes the other versions from `storedVersions`.
import { metadataOf } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { getSafeMessage, hasStatusReason } from '../support/errors.ts'
import { formatGroupResource, formatObjectKey } from '../support/identity.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import type { TaskContext, TaskHandler } from './task.ts'

interface StoredCrd {
  metadata: { uid: string; generation: number; resourceVersion: string }
  spec: { versions: { name: string; storage: boolean }[] }
  status: { storedVersions: string[] }
}

const CRD_RESOURCE = { group: 'apiextensions.k8s.io', plural: 'customresourcedefinitions' }

/** An API server stores the old version until it has observed the changed CRD. It allows itself as long for a new CRD. */
const CRD_PROPAGATION_MS = 5000

const MAX_REPORTED_FAILURES = 5

/** Returns cluster-wide permissions, since `storedVersions` covers every namespace. */
export function getMigrationPermissions(kind: Kind): ResolvedPermission[] {
  const name = formatGroupResource(kind)
  return [
    { kind, verbs: ['list', 'patch'] },
    { kind: { ...CRD_RESOURCE, scope: 'Cluster' }, name, verbs: ['get'] },
    { kind: { ...CRD_RESOURCE, scope: 'Cluster' }, name, subresource: 'status', verbs: ['patch'] },
  ]
}

export function createStorageMigration(kind: Kind): TaskHandler {
  const name = formatGroupResource(kind)
  if (kind.builtIn) throw new TypeError(`migrateStorage needs a custom kind, but ${name} is built in`)
  const path = `/apis/${CRD_RESOURCE.group}/v1/${CRD_RESOURCE.plural}/${name}`
  const getSpecRevision = ({ metadata }: StoredCrd): string => `${metadata.uid}/${metadata.generation}`
  let propagatedRevision: string | undefined

  return async (context) => {
    const { connection, log } = context
    const crd = await connection.request<StoredCrd>({ path })
    const storageVersion = crd.spec.versions.find(({ storage }) => storage)?.name
    if (storageVersion !== kind.version)
      throw new Error(`The storage version of ${name} is ${storageVersion}, but migrateStorage expects ${kind.version}`)
    if (crd.status.storedVersions.every((version) => version === kind.version)) return undefined
    if (propagatedRevision !== getSpecRevision(crd)) {
      propagatedRevision = getSpecRevision(crd)
      return { requeueAfterMs: CRD_PROPAGATION_MS }
    }

    const objectCount = await rewriteObjects(kind, context)
    const latest = await connection.request<StoredCrd>({ path })
    // Another version may have been the storage version in between.
    if (getSpecRevision(latest) !== propagatedRevision) return { requeueAfterMs: 0 }
    const { resourceVersion } = latest.metadata
    const body = { metadata: { resourceVersion }, status: { storedVersions: [kind.version] } }
    await connection.request({ method: 'PATCH', path: `${path}/status`, body })
    log.info({ crd: name, storageVersion, objectCount }, 'Migrated the stored objects')
    return undefined
  }
}

/** Returns the number of objects. Throws after the last one if any could not be written. */
async function rewriteObjects(kind: Kind, { client, signal }: TaskContext): Promise<number> {
  // Listed at once, since a continue token could expire during the writes.
  const { items } = await client<Kind>(metadataOf(kind)).list(kind.scope === 'Cluster' ? {} : { allNamespaces: true })
  const failures: string[] = []
  for (const { metadata } of items) {
    signal.throwIfAborted()
    try {
      // An empty patch cannot overwrite a concurrent change. The server stores it if the encoded object differs.
      await client(kind).patch(metadata.name, {}, { namespace: metadata.namespace })
    } catch (error) {
      // A write in a deleted namespace is also rejected as NotFound, although the object is still stored.
      const isDeleted = hasStatusReason(error, 'NotFound') && error.status?.details?.kind !== 'namespaces'
      if (!isDeleted) failures.push(`${formatObjectKey(metadata)}: ${getSafeMessage(error)}`)
    }
  }
  if (failures.length === 0) return items.length
  const examples = failures.slice(0, MAX_REPORTED_FAILURES).join('; ')
  throw new Error(`${failures.length} of ${items.length} objects of ${kind.kind} could not be migrated: ${examples}`)
}
