// Creates the `objects` of `startMemoryServer`.

import {
  formatTimestamp,
  type KindRegistry,
  NAMESPACE_KIND,
  type ServedKind,
  setMetadata,
  setValueAtPath,
} from '@crdkit/apiserver/internal'
import type { Connection } from '@crdkit/client'
import type { Kind, Resource } from '@crdkit/runtime'
import { formatResourcePath } from './protocol/route.ts'
import type { ServerState } from './state.ts'

/**
 * Creates each object as a client would, then writes its status. A namespace that is missing is created first. Objects
 * become terminating last, since a terminating namespace rejects new objects.
 */
export async function seedObjects(
  connection: Connection,
  state: ServerState,
  objects: readonly Resource[],
): Promise<void> {
  const getCreationPriority = (object: Resource): number => Number(object.kind === 'Namespace')
  const seeded: [ServedKind, Resource, created: Resource][] = []
  for (const object of objects.toSorted((a, b) => getCreationPriority(b) - getCreationPriority(a))) {
    const served = requireServedKind(state.registry, object)
    seeded.push([served, object, await createObject(connection, state, served.kind, object)])
  }
  for (const [{ collection }, { metadata }, created] of seeded) {
    const { namespace = '', name = '' } = created.metadata ?? {}
    const stored = state.reader.get(collection, namespace, name)
    if (!stored || !metadata?.deletionTimestamp) continue
    const terminating = setMetadata(stored, {
      deletionTimestamp: formatTimestamp(Date.parse(metadata.deletionTimestamp)),
      deletionGracePeriodSeconds: metadata.deletionGracePeriodSeconds ?? (collection === 'namespaces' ? undefined : 0),
    })
    const object =
      collection === 'namespaces' ? setValueAtPath(terminating, 'status.phase', 'Terminating') : terminating
    state.store.put(collection, stored, object)
  }
}

async function createObject(
  connection: Connection,
  state: ServerState,
  kind: Kind,
  object: Resource,
): Promise<Resource> {
  const query = { fieldValidation: 'Strict' }
  const namespace = kind.scope === 'Namespaced' ? object.metadata?.namespace || connection.namespace : ''
  if (namespace && !state.reader.get('namespaces', '', namespace)) {
    const body = { metadata: { name: namespace } }
    await connection.request({ method: 'POST', path: formatResourcePath(NAMESPACE_KIND), body })
  }
  const body = { ...object, metadata: { ...object.metadata, resourceVersion: undefined } }
  const created = await connection.request<Resource>({
    method: 'POST',
    path: formatResourcePath(kind, { namespace }),
    query,
    body,
  })
  const { status } = object as { status?: unknown }
  if (!status || !kind.subresources.status) return created
  const path = `${formatResourcePath(kind, created.metadata)}/status`
  return connection.request<Resource>({ method: 'PATCH', path, query, body: { status } })
}

function requireServedKind(registry: KindRegistry, { apiVersion = '', kind = '' }: Resource): ServedKind {
  const served = registry.findByKind(apiVersion, kind)
  if (!served)
    throw new TypeError(`The kind ${kind} of ${apiVersion} is not served: add it to options.crds or options.kinds`)
  return served
}
