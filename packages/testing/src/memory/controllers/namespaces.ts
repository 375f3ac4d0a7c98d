import { getNamespaceFinalizers, setNamespaceFinalizers } from '@crdkit/apiserver/internal'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { ServerState } from '../state.ts'
import type { StoredChange } from '../store/collection.ts'
import {
  type Controller,
  ControllerClient,
  findObjectByAddress,
  getObjectAddress,
  type ObjectAddress,
} from './controller.ts'

const FINALIZER = 'kubernetes'

/** Deletes the objects in a terminating namespace, and then removes its `kubernetes` finalizer. */
export class NamespaceController implements Controller {
  readonly #state: ServerState
  readonly #client: ControllerClient

  constructor(state: ServerState) {
    this.#state = state
    this.#client = new ControllerClient(state, 'kube-controller-manager')
  }

  getAffectedAddresses(collection: string, { before, after }: StoredChange): ObjectAddress[] {
    if (after)
      return collection === 'namespaces' && after.metadata.deletionTimestamp
        ? [getObjectAddress(collection, after)]
        : []
    const name = before?.metadata.namespace
    if (!name || this.#state.store.getCollection(collection).hasObjectsInNamespace(name)) return []
    const address = { collection: 'namespaces', namespace: '', name }
    return findObjectByAddress(this.#state, address)?.metadata.deletionTimestamp ? [address] : []
  }

  async reconcile(address: ObjectAddress, namespace: ResourceJson): Promise<void> {
    const { store } = this.#state
    const finalizers = getNamespaceFinalizers(namespace)
    if (!namespace.metadata.deletionTimestamp || !finalizers.includes(FINALIZER)) return
    for (const [name, collection] of store.collections) {
      for (const object of collection.list(address.name, store.revision)) {
        await this.#client.delete(getObjectAddress(name, object), { propagationPolicy: 'Background' })
      }
    }
    if ([...store.collections.values()].some((collection) => collection.hasObjectsInNamespace(address.name))) return
    const remainingFinalizers = finalizers.filter((finalizer) => finalizer !== FINALIZER)
    await this.#client.put(address, setNamespaceFinalizers(namespace, remainingFinalizers), 'finalize')
  }
}
