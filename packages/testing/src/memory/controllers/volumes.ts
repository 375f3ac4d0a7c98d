import { PROTECTION_FINALIZERS } from '@crdkit/apiserver/internal'
import type { JsonObject } from '@crdkit/runtime'
import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import type { ServerState } from '../state.ts'
import type { StoredChange } from '../store/collection.ts'
import { type Controller, ControllerClient, getObjectAddress, type ObjectAddress } from './controller.ts'

const CLAIM_COLLECTION = 'persistentvolumeclaims'

/**
 * Removes the protection finalizer of a terminating volume, and that of a terminating claim that no scheduled pod uses.
 */
export class VolumeController implements Controller {
  readonly #state: ServerState
  readonly #client: ControllerClient

  constructor(state: ServerState) {
    this.#state = state
    this.#client = new ControllerClient(state, 'kube-controller-manager')
  }

  getAffectedAddresses(collection: string, { before, after }: StoredChange): ObjectAddress[] {
    if (after)
      return PROTECTION_FINALIZERS[collection] && after.metadata.deletionTimestamp
        ? [getObjectAddress(collection, after)]
        : []
    if (collection !== 'pods' || !before) return []
    return getClaimNames(before).map((name) => ({ ...getObjectAddress(CLAIM_COLLECTION, before), name }))
  }

  async reconcile(address: ObjectAddress, { metadata }: ResourceJson): Promise<void> {
    const { store } = this.#state
    if (!metadata.deletionTimestamp) return
    const pods =
      address.collection === CLAIM_COLLECTION ? store.getCollection('pods').list(address.namespace, store.revision) : []
    if (pods.some((pod) => getClaimNames(pod).includes(address.name))) return
    await this.#client.removeFinalizer(address, PROTECTION_FINALIZERS[address.collection] as string)
  }
}

/** Returns the names of the claims that `pod` uses, or none if it has no `spec.nodeName`. */
function getClaimNames(pod: ResourceJson): string[] {
  const volumes = (
    getValueAtPath(pod, 'spec.nodeName') ? (getValueAtPath(pod, 'spec.volumes') ?? []) : []
  ) as JsonObject[]
  return volumes.flatMap(
    (volume) => (getValueAtPath(volume, 'persistentVolumeClaim.claimName') as string | undefined) ?? [],
  )
}
