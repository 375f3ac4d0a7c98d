import { hash } from 'node:crypto'
import { type Client, createClient, isOwnedBy } from '@crdkit/client'
import type { ObjectMeta, Resource } from '@crdkit/runtime'
import { isObject, stringifyJson } from '@crdkit/runtime/internal'
import type { KindCache } from '../cache/kind-cache.ts'
import { hasStatusReason } from '../support/errors.ts'
import { type AnyStored, type ObjectKey, resolveObjectKey } from '../support/identity.ts'
import { deleteForRecreation, isImmutableFieldError, isOwnChild } from './child-deletion.ts'
import type { ChildScope } from './child-scope.ts'
import { createEmptyCollectionPatch } from './empty-collection-patch.ts'
import { isSecret } from './field-managers.ts'
import { isNoOpApply, predictApply } from './noop-apply.ts'
import { findController } from './ownership.ts'
import { findOwnedSource } from './plan.ts'
import { getObjectId } from './read-set.ts'
import { hasSameDesiredState, MAX_WRITE_ATTEMPTS, StaleReadError } from './stale-read.ts'
import type { ChildOptions } from './types.ts'

/** An apply with this resourceVersion creates an absent object, and gets a Conflict for an existing one. */
const CREATE_ONLY_VERSION = '1'

/** One call of `context.apply` or `context.create`. */
interface ChildRequest {
  cache: KindCache
  client: Client
  key: ObjectKey
  id: string
  body: Resource
  digest: string
  adopt: boolean
  hasOwnerReference: boolean
  allowsRecreate: boolean
}

/** Applies and creates the children of one owner during one reconcile. Each write is conditional on the state that was read. */
export class Children {
  /** The children that this reconcile has tried to apply. One whose failure was caught must not be pruned. */
  readonly appliedIds: Set<string> = new Set()
  /** The children that this reconcile has passed to `create`. */
  readonly createdIds: Set<string> = new Set()
  readonly scope: ChildScope

  constructor(scope: ChildScope) {
    this.scope = scope
  }

  async apply(child: Resource, options: ChildOptions = {}): Promise<AnyStored> {
    const request = this.#createRequest(child, options)
    const { cache, client, key, id, digest } = request
    const { history, reads } = this.scope
    this.appliedIds.add(id)

    let current = await this.#readCurrent(request, child as AnyStored)
    for (let attempt = 1; ; attempt++) {
      try {
        const stored = await (current ? this.#update(request, current) : this.#sendApply(request, undefined))
        const { uid, resourceVersion } = stored.metadata
        history.recordApply(id, { digest, uid, resourceVersion }, !current)
        reads.recordWrite(cache.kind, key)
        return structuredClone(stored)
      } catch (error) {
        if (current && isImmutableFieldError(error) && this.#mayRecreate(request, current)) {
          await deleteForRecreation(this.scope, cache, { id, current, replacement: request.body })
          current = undefined
          continue
        }
        const isConflict = hasStatusReason(error, 'Conflict', current ? 'NotFound' : 'AlreadyExists')
        if (!isConflict) throw error
        const live = await client.find(key.name)
        cache.recordRead(key, live)
        if (live) this.#assertWritable(request, live)
        // The body may depend on `current`, such as a password that was generated because the child was absent.
        if (!current || !live || !hasSameDesiredState(current, live) || attempt >= MAX_WRITE_ATTEMPTS) {
          throw new StaleReadError(child.kind, key.name)
        }
        current = live
      }
    }
  }

  /** Creates `child` unless it exists. The create is no apply, so its field manager entry exempts the child from prune. */
  async create(child: Resource, options: ChildOptions = {}): Promise<AnyStored> {
    const request = this.#createRequest(child, options)
    const { cache, client, key, id, body } = request
    const { managers, reads } = this.scope
    this.createdIds.add(id)
    const cached = cache.get(key.name, key)
    const isSufficient = cached ? !cache.isMetadataOnly && cached.metadata.managedFields : !cache.mayExclude(key)
    const existing = isSufficient ? cached : await client.find(key.name)
    let stored: AnyStored
    try {
      stored = await (existing ? this.#link(request, existing) : client.create(body, { fieldManager: managers.own }))
    } catch (error) {
      if (!hasStatusReason(error, ...(existing ? ['Conflict', 'NotFound'] : ['AlreadyExists']))) throw error
      const live = await client.find(key.name)
      cache.recordRead(key, live)
      if (!live || existing) throw new StaleReadError(child.kind, key.name)
      stored = await this.#link(request, live)
    }
    reads.recordWrite(cache.kind, key)
    return structuredClone(stored)
  }

  /** Makes `existing` a created child of the owner. It writes only metadata, and only if that differs. */
  async #link(request: ChildRequest, existing: AnyStored): Promise<AnyStored> {
    const { hasOwnerReference } = request
    const { owner, plan, managers, history } = this.scope
    this.#assertWritable(request, existing)
    history.preexistingUids.delete(existing.metadata.uid)
    const wasApplied = managers.hasOwnEntry(existing)
    if (!wasApplied && plan.ownership.isLinked(existing, owner, hasOwnerReference)) return existing
    if (hasOwnerReference && !isOwnedBy(existing, owner)) await this.#assertOwnerNotDeleted()
    return this.#patchLink(request, existing, wasApplied ? { managedFields: managers.getCreatedEntries(existing) } : {})
  }

  /** Sets the owner reference or the owner annotation of `child`, removes the other, and adds `extraMetadata`. */
  #patchLink(
    { client, key, hasOwnerReference }: ChildRequest,
    child: AnyStored,
    extraMetadata: ObjectMeta = {},
  ): Promise<AnyStored> {
    const {
      owner,
      plan: { ownership },
      managers,
    } = this.scope
    const { resourceVersion, ownerReferences, annotations } = ownership.linkChild(
      child,
      owner,
      hasOwnerReference,
    ).metadata
    const ownerAnnotation = { [ownership.annotation]: annotations?.[ownership.annotation] ?? null }
    const metadata = { resourceVersion, ownerReferences, annotations: ownerAnnotation, ...extraMetadata }
    return client.patch(key.name, { metadata }, { fieldManager: managers.own })
  }

  /** An object that is being adopted, or that another controller applies too, has contents that an apply cannot restore. */
  #mayRecreate({ id, digest, allowsRecreate }: ChildRequest, current: AnyStored): boolean {
    const { managers, history } = this.scope
    const record = history.applied.get(id)
    // If this body produced `current`, the server changed the field itself, and would do so again.
    const isSameBody = record?.digest === digest && record.uid === current.metadata.uid
    const wasApplied = managers.hasOwnEntry(current) || managers.isUnattributed(current)
    return (
      allowsRecreate &&
      !isSameBody &&
      wasApplied &&
      isOwnChild(this.scope, current) &&
      !managers.hasSiblingEntry(current)
    )
  }

  #createRequest(child: Resource, options: ChildOptions): ChildRequest {
    const { owner, plan, connection } = this.scope
    const { apiVersion, kind } = child
    const source = findOwnedSource(plan, child)
    if (!source) throw new TypeError(`To apply a ${kind} of ${apiVersion}, add its kind to owns`)
    const { cache, allowsRecreate } = source
    const { adopt = false, owner: keepsReference = true } = options
    const hasOwnerReference = source.hasOwnerReference && keepsReference
    // Omits the server-set fields, which a child has if it was built from a stored object.
    const { uid: _uid, resourceVersion: _version, managedFields: _fields, ...metadata } = child.metadata ?? {}
    const { name, namespace } = metadata
    if (!name) throw new TypeError(`The ${kind} needs metadata.name, so that the next reconcile can find it`)
    const key = resolveObjectKey(cache.kind, { name, namespace }, owner.metadata.namespace)
    const body = plan.ownership.linkChild(
      { ...encodeStringData(child), metadata: { ...metadata, ...key } },
      owner,
      hasOwnerReference,
    )
    const client = createClient(cache.kind, connection, { namespace: key.namespace })
    const digest = hash('sha1', stringifyJson(body), 'base64')
    return {
      cache,
      client,
      key,
      id: getObjectId(cache.kind, key),
      body,
      digest,
      adopt,
      hasOwnerReference,
      allowsRecreate,
    }
  }

  /**
   * Returns the whole child as the reconcile read it, or its latest known state if the reconcile did not read it.
   * Throws a `StaleReadError` if it finds that the read was outdated.
   */
  async #readCurrent(request: ChildRequest, child: AnyStored): Promise<AnyStored | undefined> {
    const { cache, client, key } = request
    const { reads } = this.scope
    const read = reads.find(cache.kind, key)
    const knownChild = read ? read.object : cache.get(key.name, key)
    const isSufficient = knownChild
      ? !('metadataOnly' in knownChild) && (knownChild.metadata.managedFields || this.#isUnchanged(request, knownChild))
      : read || !cache.mayExclude(key)
    const current = isSufficient ? knownChild : await client.find(key.name)

    const isMissingFromList = current !== undefined && reads.wasMissingFromList(cache.kind, current)
    const source = read?.object ?? (current && child.metadata.uid === current.metadata.uid ? child : undefined)
    const isOutdated = source?.metadata.resourceVersion && !(current && hasSameDesiredState(source, current))
    if (!isOutdated && !isMissingFromList) return current
    cache.recordRead(key, current)
    // A child that the cache's selector excludes is missing from every list, so a retry would not help.
    if (!isOutdated && !cache.get(key.name, key)) return current
    if (current) this.#assertWritable(request, current)
    throw new StaleReadError(cache.kind.kind, key.name)
  }

  /** Returns true if the request's body produced `current`, including server-side changes such as a webhook's. */
  #isUnchanged({ id, digest }: ChildRequest, current: AnyStored): boolean {
    const record = this.scope.history.applied.get(id)
    return record?.digest === digest && record.resourceVersion === current.metadata.resourceVersion
  }

  async #update(request: ChildRequest, current: AnyStored): Promise<AnyStored> {
    const { cache, client, key, body } = request
    const { owner, managers, history } = this.scope
    this.#assertWritable(request, current)
    if (this.#isUnchanged(request, current)) return current
    if (request.hasOwnerReference && !isOwnedBy(current, owner)) await this.#assertOwnerNotDeleted()
    if (!request.hasOwnerReference && isOwnedBy(current, owner)) {
      // An apply would keep a reference that another field manager shares, as that of `create` does.
      return this.#update(request, await this.#patchLink(request, current))
    }
    if (history.preexistingUids.delete(current.metadata.uid)) {
      if (managers.isUnattributed(current)) history.isMigrating = true
      else if (managers.hasOwnEntry(current)) history.preexistingUids.clear()
    }

    const migrated = managers.migrateEntries(current)
    const predicted = predictApply(cache.kind, migrated, { body, fieldManager: managers.own })
    const claimed = managers.claimSharedFields(migrated, predicted ?? migrated)
    if (claimed === current) return isNoOpApply(current, predicted) ? current : this.#sendApply(request, current)
    const { resourceVersion, managedFields } = claimed.metadata
    return this.#sendApply(request, await client.patch(key.name, { metadata: { resourceVersion, managedFields } }))
  }

  /** Applies the body on condition that the child still equals `current`, or is still absent. */
  async #sendApply({ client, key, body }: ChildRequest, current: AnyStored | undefined): Promise<AnyStored> {
    const applyTo = (base: AnyStored | undefined): Promise<AnyStored> => {
      // Without the uid, the server would create a child that was deleted.
      const { uid, resourceVersion = CREATE_ONLY_VERSION } = base?.metadata ?? {}
      const conditional = { ...body, metadata: { ...body.metadata, uid, resourceVersion } }
      return client.apply(conditional as AnyStored, { fieldManager: this.scope.managers.own, force: true })
    }
    try {
      return await applyTo(current)
    } catch (error) {
      return applyTo(await client.patch(key.name, createEmptyCollectionPatch(error, body, current)))
    }
  }

  /**
   * Throws unless `child` belongs to this owner or may be adopted: an apply overwrites it, and makes it a dependent.
   */
  #assertWritable({ id, adopt }: ChildRequest, child: AnyStored): void {
    const { owner, plan, managers, history } = this.scope
    const description = `${child.kind} ${JSON.stringify(child.metadata.name)}`
    const otherOwner = plan.ownership.findOtherOwner(child, owner)
    if (otherOwner) throw new Error(`${description} is controlled by ${otherOwner}`)
    if (findController(child)) return
    if (adopt || history.applied.get(id)?.uid === child.metadata.uid) return
    if (managers.hasWritten(child) || managers.hasSiblingEntry(child) || managers.isUnattributed(child)) return
    throw new Error(
      `${description} exists, and was not applied for ${owner.kind} ${JSON.stringify(owner.metadata.name)}. To adopt it, apply it with { adopt: true }`,
    )
  }

  /** Throws if the live owner is deleted or terminating. The cache may not show yet that it orphaned its children. */
  async #assertOwnerNotDeleted(): Promise<void> {
    const { owner, plan, connection } = this.scope
    const { name, namespace, uid } = owner.metadata
    const liveOwner = await createClient(plan.kind, connection).find(name, { namespace })
    if (liveOwner?.metadata.uid === uid && !liveOwner.metadata.deletionTimestamp) return
    throw new Error(`${owner.kind} ${JSON.stringify(name)} was deleted, so it cannot adopt a child`)
  }
}

/**
 * Moves the strings of a Secret's `stringData` to `data`. The server does so only after it has recorded the field
 * managers, so it would never remove a key that a later apply omits. Any other value is left for it to reject.
 */
function encodeStringData(child: Resource): Resource {
  const { stringData, data, ...rest } = child as Resource & { stringData?: unknown; data?: object }
  if (!isSecret(child) || !isObject(stringData)) return child
  const entries = Object.entries(stringData).filter(([, value]) => value !== undefined)
  if (!entries.every(([, value]) => typeof value === 'string')) return child
  const encoded = entries.map(([key, value]) => [key, Buffer.from(value as string).toString('base64')])
  return { ...rest, data: { ...data, ...Object.fromEntries(encoded) } } as Resource
}
