import type { Status } from '@crdkit/client'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import { formatResourcePath, parseResourceRoute } from '../protocol/route.ts'
import { dispatchRequest } from '../router.ts'
import type { ServerState } from '../state.ts'
import type { StoredChange } from '../store/collection.ts'

/** Identifies one stored object. */
export interface ObjectAddress {
  readonly collection: string
  readonly namespace: string
  readonly name: string
}

/** Reacts to stored changes. It is level-triggered, so redundant reconciles are harmless. */
export interface Controller {
  /** Returns the addresses of the objects to reconcile after `change` in `collection`. */
  getAffectedAddresses(collection: string, change: StoredChange): Iterable<ObjectAddress>
  /** Called only if an object exists at `address`. */
  reconcile(address: ObjectAddress, stored: ResourceJson): Promise<void>
}

export function getObjectAddress(
  collection: string,
  { metadata: { namespace = '', name = '' } }: ResourceJson,
): ObjectAddress {
  return { collection, namespace, name }
}

export function findObjectByAddress(
  { store }: ServerState,
  { collection, namespace, name }: ObjectAddress,
): ResourceJson | undefined {
  return store.getCollection(collection).get(namespace, name)
}

/** Sends the writes of a controller. They run validation and hooks, but bypass fault injection and the request log. */
export class ControllerClient {
  readonly #state: ServerState
  readonly #fieldManager: string

  constructor(state: ServerState, fieldManager: string) {
    this.#state = state
    this.#fieldManager = fieldManager
  }

  delete(address: ObjectAddress, options: { propagationPolicy?: string | undefined }): Promise<void> {
    return this.#sendRequest('DELETE', address, '', options)
  }

  patch(address: ObjectAddress, patch: object, subresource = ''): Promise<void> {
    return this.#sendRequest('PATCH', address, subresource, patch)
  }

  put(address: ObjectAddress, object: object, subresource: string): Promise<void> {
    return this.#sendRequest('PUT', address, subresource, object)
  }

  removeFinalizer(address: ObjectAddress, finalizer: string): Promise<void> {
    const { finalizers = [], resourceVersion } = findObjectByAddress(this.#state, address)?.metadata ?? {}
    return this.patch(address, {
      metadata: { resourceVersion, finalizers: finalizers.filter((other) => other !== finalizer) },
    })
  }

  /** @throws if the response is an error other than 404. */
  async #sendRequest(method: string, address: ObjectAddress, subresource: string, body: object): Promise<void> {
    const stored = findObjectByAddress(this.#state, address)
    if (!stored) return
    const served = this.#state.registry.findForStoredObject(address.collection, stored.apiVersion as string)
    if (!served) return this.#state.store.remove(address.collection, stored)

    const path = `${formatResourcePath(served.kind, address)}/${subresource}`
    const contentType = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json'
    const request = {
      method,
      path,
      headers: { 'user-agent': this.#fieldManager, 'content-type': contentType },
      body: stringifyJson(body),
    }
    const response = await dispatchRequest(this.#state, request, parseResourceRoute(method, path))
    if (response.code >= 400 && response.code !== 404)
      throw new Error((parseJson(response.body as string) as Status).message)
  }
}
