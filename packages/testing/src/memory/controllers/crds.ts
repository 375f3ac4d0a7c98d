// The CRD controllers of kube-apiserver: they accept the names of a stored CRD, serve it, and delete its objects before
// it is removed.

import { CRD_COLLECTION, CRD_FINALIZER, formatTimestamp } from '@crdkit/apiserver/internal'
import type { JsonObject, Kind } from '@crdkit/runtime'
import { deepEqual, getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import type { ServerState } from '../state.ts'
import type { StoredChange } from '../store/collection.ts'
import {
  type Controller,
  ControllerClient,
  findObjectByAddress,
  getObjectAddress,
  type ObjectAddress,
} from './controller.ts'

type CrdCondition = { type: string; status: string; reason: string; message: string; lastTransitionTime?: string }

const createCondition = (type: string, isTrue: boolean, reason: string, message: string): CrdCondition => ({
  type,
  status: isTrue ? 'True' : 'False',
  reason,
  message,
})

function getAcceptedNames({ plural, singular, kind, listKind, shortNames, categories }: Kind): JsonObject {
  return {
    ...{ plural, singular, kind, listKind },
    ...(shortNames.length > 0 && { shortNames: [...shortNames] }),
    ...(categories.length > 0 && { categories: [...categories] }),
  }
}

export class CrdController implements Controller {
  readonly #state: ServerState
  readonly #client: ControllerClient
  /** The CRDs whose names conflict with those of a served CRD. */
  readonly #conflictingCrds = new Set<string>()
  /** By name of each served CRD, its generation and whether it was terminating when it was last registered. */
  readonly #servedStates = new Map<string, string>()

  constructor(state: ServerState) {
    this.#state = state
    this.#client = new ControllerClient(state, 'kube-apiserver')
  }

  getAffectedAddresses(collection: string, { before, after }: StoredChange): ObjectAddress[] {
    const getCrdAddress = (name: string): ObjectAddress => ({ collection: CRD_COLLECTION, namespace: '', name })
    if (collection !== CRD_COLLECTION) {
      const isLastObjectRemoved = !after && this.#state.store.getCollection(collection).isEmpty
      return isLastObjectRemoved &&
        findObjectByAddress(this.#state, getCrdAddress(collection))?.metadata.deletionTimestamp
        ? [getCrdAddress(collection)]
        : []
    }
    if (after) return [getObjectAddress(CRD_COLLECTION, after)]
    const name = before?.metadata.name as string
    this.#state.registry.remove(name)
    this.#servedStates.delete(name)
    this.#conflictingCrds.delete(name)
    this.#endWatches(name)
    return [...this.#conflictingCrds].map(getCrdAddress)
  }

  async reconcile(address: ObjectAddress, crd: ResourceJson): Promise<void> {
    const { registry, store } = this.#state
    const { name } = address
    const { kindVersions, servedVersions } = await this.#state.serverFields.crds.compile(crd)
    const isTerminating = crd.metadata.deletionTimestamp !== undefined
    const nameConflict = await this.#findNameConflict(name, kindVersions.storage)
    const servedState = `${crd.metadata.generation} ${isTerminating}`
    if (nameConflict) this.#conflictingCrds.add(name)
    else if (this.#servedStates.get(name) !== servedState) {
      this.#conflictingCrds.delete(name)
      this.#servedStates.set(name, servedState)
      if (!isTerminating) this.#endWatches(name)
      registry.define({ ...kindVersions, isTerminating }, servedVersions)
    }
    await this.#updateStatus(
      address,
      crd,
      nameConflict,
      nameConflict ? undefined : getAcceptedNames(kindVersions.storage),
    )
    if (!crd.metadata.finalizers?.includes(CRD_FINALIZER) || !isTerminating) return

    const objects = store.getCollection(name)
    for (const object of objects.list('', store.revision)) await this.#client.delete(getObjectAddress(name, object), {})
    if (objects.isEmpty) await this.#client.removeFinalizer(address, CRD_FINALIZER)
  }

  /** Ends the watches of `collection`, because a watch keeps the schema that it started with. */
  #endWatches(collection: string): void {
    for (const watch of this.#state.watches) if (watch.collection === collection) watch.end()
  }

  /**
   * Returns a false `NamesAccepted` condition if a name of `kind` is in use. Like kube-apiserver, it reports only the
   * last conflict, and derives the reason from its field.
   */
  async #findNameConflict(name: string, kind: Kind): Promise<CrdCondition | undefined> {
    const { findNameConflicts } = await import('@crdkit/schema/internal/crd')
    const others = this.#state.registry
      .listCustom()
      .map((served) => ({ name: served.collection, group: served.kind.group, names: served.kind }))
    const conflict = findNameConflicts({ name, group: kind.group, names: kind }, others).at(-1)
    if (!conflict) return undefined
    const field = String(conflict.path[0]).replace(/^./, (letter) => letter.toUpperCase())
    return createCondition('NamesAccepted', false, `${field}Conflict`, `"${conflict.name}" is already in use`)
  }

  async #updateStatus(
    address: ObjectAddress,
    crd: ResourceJson,
    nameConflict: CrdCondition | undefined,
    acceptedNames?: JsonObject,
  ): Promise<void> {
    const oldConditions = (getValueAtPath(crd, 'status.conditions') ?? []) as CrdCondition[]
    const desiredConditions = [
      nameConflict ?? createCondition('NamesAccepted', true, 'NoConflicts', 'no conflicts found'),
      !this.#servedStates.has(address.name)
        ? createCondition('Established', false, 'NotAccepted', 'not all names are accepted')
        : createCondition('Established', true, 'InitialNamesAccepted', 'the initial names have been accepted'),
    ]
    if (crd.metadata.deletionTimestamp) {
      desiredConditions.push(
        createCondition('Terminating', true, 'InstanceDeletionInProgress', 'CustomResource deletion is in progress'),
      )
    }
    const conditions = desiredConditions.map((next) => {
      const unchanged = oldConditions.find(({ type, status }) => type === next.type && status === next.status)
      return { ...next, lastTransitionTime: unchanged?.lastTransitionTime ?? formatTimestamp(this.#state.now()) }
    })
    const status = { ...(crd.status as JsonObject), conditions, ...(acceptedNames && { acceptedNames }) }
    if (!deepEqual(status, crd.status)) await this.#client.put(address, { ...crd, status }, 'status')
  }
}
