// Deletes objects whose owners do not exist, and implements the finalizers `orphan` and `foregroundDeletion`.
import type { OwnerReference } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { ServerState } from '../state.ts'
import type { StoredChange } from '../store/collection.ts'
import { FOREGROUND_FINALIZER, ORPHAN_FINALIZER } from '../verbs/termination.ts'
import {
  type Controller,
  ControllerClient,
  findObjectByAddress,
  getObjectAddress,
  type ObjectAddress,
} from './controller.ts'

/**
 * `waiting`: in foreground deletion. `unknown`: cannot be looked up, so its dependents are retained as if it were
 * `live`.
 */
type OwnerState = 'live' | 'unknown' | 'waiting' | 'orphaning' | 'gone'

function isAwaitingFinalizer(finalizer: string, { metadata }: ResourceJson): boolean {
  return metadata.deletionTimestamp !== undefined && metadata.finalizers?.includes(finalizer) === true
}

export class GarbageCollector implements Controller {
  readonly #state: ServerState
  readonly #client: ControllerClient
  /** The addresses of dependents, by owner UID and then by dependent UID. */
  readonly #dependents = new Map<string, Map<string, ObjectAddress>>()

  constructor(state: ServerState) {
    this.#state = state
    this.#client = new ControllerClient(state, 'kube-controller-manager')
  }

  *getAffectedAddresses(collection: string, { before, after }: StoredChange): Iterable<ObjectAddress> {
    const object = (after ?? before) as ResourceJson
    const address = getObjectAddress(collection, object)
    const uid = object.metadata.uid as string
    for (const owner of before?.metadata.ownerReferences ?? []) {
      const siblings = this.#dependents.get(owner.uid)
      siblings?.delete(uid)
      if (siblings?.size === 0) this.#dependents.delete(owner.uid)
      const { state, ownerAddress } = this.#findOwner(owner, address)
      if (ownerAddress && (state === 'waiting' || state === 'orphaning')) yield ownerAddress
    }
    for (const owner of after?.metadata.ownerReferences ?? []) {
      this.#dependents.getOrInsertComputed(owner.uid, () => new Map()).set(uid, address)
    }

    const isAwaitingDependents =
      after !== undefined &&
      (isAwaitingFinalizer(FOREGROUND_FINALIZER, after) || isAwaitingFinalizer(ORPHAN_FINALIZER, after))
    if (!after || isAwaitingDependents) yield* this.#getDependents(object)
    const hasNonLiveOwner = after?.metadata.ownerReferences?.some(
      (owner) => this.#findOwner(owner, address).state !== 'live',
    )
    if (isAwaitingDependents || hasNonLiveOwner) yield address
  }

  async reconcile(address: ObjectAddress, object: ResourceJson): Promise<void> {
    const owners = (object.metadata.ownerReferences ?? []).map((owner) => ({
      owner,
      ...this.#findOwner(owner, address),
    }))
    const getOwnersInState = (...states: OwnerState[]): OwnerReference[] =>
      owners.filter(({ state }) => states.includes(state)).map(({ owner }) => owner)

    const retainedOwners = getOwnersInState('live', 'unknown')
    if (getOwnersInState('orphaning').length > 0) {
      await this.#setOwners(address, object, getOwnersInState('live', 'unknown', 'waiting', 'gone'))
    } else if (object.metadata.deletionTimestamp) {
      await this.#removeCompletedFinalizers(address, object)
    } else if (retainedOwners.length < owners.length && retainedOwners.length > 0) {
      await this.#setOwners(address, object, retainedOwners)
    } else if (retainedOwners.length < owners.length) {
      await this.#deleteDependent(address, object, getOwnersInState('waiting').length > 0)
    }
  }

  #getDependents({ metadata }: ResourceJson): ObjectAddress[] {
    return [...(this.#dependents.get(metadata.uid as string)?.values() ?? [])]
  }

  /** Returns the state of `owner`, and its address if it exists. A namespaced owner is looked up in `namespace`. */
  #findOwner(owner: OwnerReference, { namespace }: ObjectAddress): { state: OwnerState; ownerAddress?: ObjectAddress } {
    const served = this.#state.registry.listGroupVersion(owner.apiVersion).find(({ kind }) => kind.kind === owner.kind)
    const isNamespaced = served?.kind.scope === 'Namespaced'
    if (!served || (isNamespaced && !namespace)) return { state: 'unknown' }
    const ownerAddress = { collection: served.collection, namespace: isNamespaced ? namespace : '', name: owner.name }
    const stored = findObjectByAddress(this.#state, ownerAddress)
    if (stored?.metadata.uid !== owner.uid) return { state: 'gone' }
    return {
      state: isAwaitingFinalizer(ORPHAN_FINALIZER, stored)
        ? 'orphaning'
        : isAwaitingFinalizer(FOREGROUND_FINALIZER, stored)
          ? 'waiting'
          : 'live',
      ownerAddress,
    }
  }

  #setOwners(
    address: ObjectAddress,
    { metadata: { resourceVersion } }: ResourceJson,
    ownerReferences: OwnerReference[],
  ): Promise<void> {
    return this.#client.patch(address, { metadata: { resourceVersion, ownerReferences } })
  }

  async #deleteDependent(address: ObjectAddress, object: ResourceJson, isOwnerWaiting: boolean): Promise<void> {
    const { finalizers = [], ownerReferences = [] } = object.metadata
    const dependents = this.#getDependents(object).map(
      (dependent) => findObjectByAddress(this.#state, dependent) as ResourceJson,
    )
    if (isOwnerWaiting && dependents.some((dependent) => isAwaitingFinalizer(FOREGROUND_FINALIZER, dependent))) {
      // Clears `blockOwnerDeletion`, since an ownership cycle would otherwise deadlock.
      await this.#setOwners(
        address,
        object,
        ownerReferences.map((owner) => ({ ...owner, blockOwnerDeletion: false })),
      )
    }
    const isForeground = (isOwnerWaiting && dependents.length > 0) || finalizers.includes(FOREGROUND_FINALIZER)
    const propagationPolicy = isForeground
      ? 'Foreground'
      : finalizers.includes(ORPHAN_FINALIZER)
        ? 'Orphan'
        : 'Background'
    await this.#client.delete(address, { propagationPolicy })
  }

  /** Removes `orphan` once `object` has no dependents, and `foregroundDeletion` once it has no blocking ones. */
  async #removeCompletedFinalizers(address: ObjectAddress, object: ResourceJson): Promise<void> {
    const dependents = this.#getDependents(object)
    const isBlocking = (dependent: ObjectAddress): boolean | undefined =>
      findObjectByAddress(this.#state, dependent)?.metadata.ownerReferences?.some(
        ({ uid, blockOwnerDeletion }) => uid === object.metadata.uid && blockOwnerDeletion,
      )
    if (isAwaitingFinalizer(ORPHAN_FINALIZER, object) && dependents.length === 0)
      await this.#client.removeFinalizer(address, ORPHAN_FINALIZER)
    if (isAwaitingFinalizer(FOREGROUND_FINALIZER, object) && !dependents.some(isBlocking))
      await this.#client.removeFinalizer(address, FOREGROUND_FINALIZER)
  }
}
