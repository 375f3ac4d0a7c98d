import { type Client, type Connection, createClient, type JsonPatchOperation } from '@crdkit/client'
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { deepEqual, isObject, omitKey } from '@crdkit/runtime/internal'
import { hasStatusReason } from '../support/errors.ts'
import type { AnyStored } from '../support/identity.ts'
import {
  createFailureCondition,
  FAILURE_REASON,
  findFailureCondition,
  getOwnConditions,
  getRetainedConditions,
  hasAtomicConditions,
  mayWriteFailureCondition,
  omitFailureCondition,
} from './conditions.ts'
import { createEmptyCollectionPatch } from './empty-collection-patch.ts'
import { isNoOpApply, predictApply } from './noop-apply.ts'
import type { ControllerPlan } from './plan.ts'
import { MAX_WRITE_ATTEMPTS, StaleReadError } from './stale-read.ts'
import {
  createFallbackCondition,
  extractStatus,
  getConditions,
  getStatusSchema,
  prepareStatus,
  type StatusCondition,
} from './status.ts'
import { mergeValues, rebaseValue } from './status-merge.ts'

/** `replace` removes the fields that the controller wrote earlier and omits; `merge` keeps them. */
export type StatusMode = 'replace' | 'merge'

/** The object of one reconcile, and the controller's writes to it. No write can affect a recreated object. */
export class ReconciledObject {
  /** The object at the start of the reconcile, including the finalizer. Later changes are not in it. */
  object: AnyStored
  readonly #plan: ControllerPlan
  #client: Client
  readonly #onOwnWrite: (version: string) => void
  /** The latest state that the reconcile has read or written. */
  #latest: AnyStored
  /** Whether `#latest` has changes of another writer, which the event of a later write must not hide. */
  #hasForeignChanges = false
  #previousStatusWrite: Promise<unknown> = Promise.resolve()
  /** By type, the arguments of `setCondition` that are not written yet. */
  readonly #pendingConditions = new Map<string, StatusCondition>()
  /** Whether the reconcile has itself set the failure condition's type to `False`, with a more specific reason. */
  #hasReportedFailure = false
  /** Whether a status write removes the failure condition of an earlier reconcile. */
  #hasSucceeded = false

  constructor(object: AnyStored, plan: ControllerPlan, connection: Connection, onOwnWrite: (version: string) => void) {
    this.object = object
    this.#latest = object
    this.#plan = plan
    this.#client = createClient(plan.kind, connection, { namespace: object.metadata.namespace })
    this.#onOwnWrite = onOwnWrite
  }

  /** The object with this reconcile's writes, or `object` if another writer has changed it in between. */
  get latestOwnState(): AnyStored {
    return this.#hasForeignChanges ? this.object : this.#latest
  }

  async addFinalizer(finalizer: string): Promise<void> {
    const { name, resourceVersion, finalizers = [] } = this.object.metadata
    if (finalizers.includes(finalizer)) return
    try {
      const metadata = { resourceVersion, finalizers: [...finalizers, finalizer] }
      this.#recordWrite(await this.#client.patch(name, { metadata }))
    } catch (error) {
      if (!hasStatusReason(error, 'Conflict')) throw error
      this.#latest = await this.#client.addFinalizer(this.object, finalizer)
    }
    // `reconcile` has not been called yet, so it can get the latest state.
    this.object = this.#latest
  }

  async removeFinalizer(finalizer: string): Promise<void> {
    await this.#client.removeFinalizer(this.object, finalizer)
  }

  setCondition(condition: StatusCondition): void {
    if (typeof condition?.type !== 'string' || typeof condition.status !== 'string')
      throw new TypeError('A condition needs the strings type and status')
    this.#pendingConditions.set(condition.type, { ...condition })
  }

  /** Merges `provided` into the status at once. Its conditions supersede the pending ones of their types. */
  mergeStatus(provided: unknown): Promise<void> {
    for (const { type } of getConditions(provided)) this.#pendingConditions.delete(type)
    return this.#enqueueWrite(() => this.#setStatus(provided, 'merge'))
  }

  /** Writes the status that a handler returned, if any, together with the pending conditions. */
  writeResult(status: unknown, mode: StatusMode, { hasFailed = false } = {}): Promise<void> {
    return this.#enqueueWrite(async () => {
      this.#hasSucceeded = !hasFailed
      const conditions = this.#takePendingConditions()
      if (conditions.length > 0) await this.#setStatusWithConditions(status || {}, conditions, status ? mode : 'merge')
      else if (status) await this.#setStatus(status, mode)
      if (!hasFailed) await this.#clearFailureCondition()
    })
  }

  /** Writes the pending conditions and the failure condition through `connection`, after the reconcile has thrown. */
  writeFailure(failure: { message: string; updatesMessage: boolean }, connection: Connection): Promise<void> {
    return this.#enqueueWrite(async () => {
      const { kind, failureCondition: type } = this.#plan
      this.#client = createClient(kind, connection, { namespace: this.object.metadata.namespace })
      this.#hasSucceeded = false
      const pending = this.#takePendingConditions()
      this.#recordReportedFailure(pending)
      const addsFailure = type && !this.#hasReportedFailure
      if (addsFailure && !(await this.#loadManagedFields())) return
      const conditions = addsFailure ? pending.filter((condition) => condition.type !== type) : [...pending]
      if (addsFailure && (conditions.length < pending.length || mayWriteFailureCondition(this.#plan, this.#latest))) {
        const previous = failure.updatesMessage
          ? undefined
          : findFailureCondition(this.#plan, this.#latest.status)?.message
        conditions.push(createFailureCondition(kind, type, typeof previous === 'string' ? previous : failure.message))
      }
      // A reconciler may skip a generation that `status.observedGeneration` reports, so a failure must not advance it.
      if (conditions.length > 0) await this.#setStatus({ conditions }, 'merge', { setsGeneration: false })
    })
  }

  async #setStatusWithConditions(status: unknown, conditions: StatusCondition[], mode: StatusMode): Promise<void> {
    if (!isObject(status)) throw new TypeError('status must be an object')
    if (!(await this.#loadManagedFields())) return
    const base = status.conditions ?? (mode === 'replace' ? getRetainedConditions(this.#plan, this.#latest) : [])
    await this.#setStatus({ ...status, conditions: mergeValues(base, conditions, {}, 'conditions') }, mode)
  }

  /** Removes the failure condition of an earlier reconcile, if no status write of this one has. */
  async #clearFailureCondition(): Promise<void> {
    const plan = this.#plan
    if (!findFailureCondition(plan, this.#latest.status) || !(await this.#loadManagedFields())) return
    if (mayWriteFailureCondition(plan, this.#latest)) return this.#setStatus({}, 'merge', { setsGeneration: false })

    // Another writer has added to the atomic list, and so manages it. After an apply, a later one would remove it all.
    const { conditions } = omitFailureCondition(plan, this.#latest.status as JsonObject)
    const isSiblingFailure = plan.siblings.some((sibling) => getOwnConditions(sibling, this.#latest).length > 0)
    if (!hasAtomicConditions(plan.kind) || !conditions || isSiblingFailure) return
    const { name, resourceVersion } = this.#latest.metadata
    await this.#patchStatus([
      { op: 'replace', path: '/metadata/resourceVersion', value: resourceVersion },
      { op: 'replace', path: '/status/conditions', value: conditions },
    ]).catch((error: unknown) => {
      throw hasStatusReason(error, 'Conflict') ? new StaleReadError(plan.kind.kind, name) : error
    })
  }

  async #patchStatus(patch: JsonPatchOperation[]): Promise<void> {
    const { name } = this.object.metadata
    const hasSubresource = this.#plan.kind.subresources.status
    this.#recordWrite(await (hasSubresource ? this.#client.patchStatus(name, patch) : this.#client.patch(name, patch)))
  }

  #takePendingConditions(): StatusCondition[] {
    const conditions = [...this.#pendingConditions.values()]
    this.#pendingConditions.clear()
    return conditions
  }

  #recordReportedFailure(conditions: StatusCondition[]): void {
    const condition = conditions.find(({ type }) => type === this.#plan.failureCondition)
    if (condition) this.#hasReportedFailure = condition.status === 'False' && condition.reason !== FAILURE_REASON
  }

  #omitFailureAfterSuccess(status: JsonObject): JsonObject {
    return this.#hasSucceeded ? omitFailureCondition(this.#plan, status) : status
  }

  /** Reads the live object if the cache's `transform` removed `managedFields`. Returns false if it was recreated. */
  async #loadManagedFields(): Promise<boolean> {
    return !this.#latest.status || this.#latest.metadata.managedFields !== undefined || this.#readLiveObject()
  }

  /** Concurrent calls are written in the order in which they were made. */
  #enqueueWrite(writeStatus: () => Promise<void>): Promise<void> {
    const write = this.#previousStatusWrite.then(writeStatus)
    this.#previousStatusWrite = write.catch(() => {})
    return write
  }

  async #setStatus(provided: unknown, mode: StatusMode, { setsGeneration = true } = {}): Promise<void> {
    const stored = (this.#latest.status ?? {}) as JsonValue
    if (mode === 'replace' && deepEqual(this.#omitFailureAfterSuccess(this.#prepareStatus(provided)), stored)) return
    if (!(await this.#loadManagedFields())) return
    const prepared = this.#prepareStatus(provided)
    const status = setsGeneration ? prepared : omitKey(prepared, 'observedGeneration')
    try {
      await this.#writeStatus(status, mode)
      this.#recordReportedFailure(getConditions(status))
    } catch (error) {
      if (hasStatusReason(error, 'Invalid')) await this.#writeFailingConditions(status)
      throw error
    }
  }

  #prepareStatus(provided: unknown): JsonObject {
    const { kind, statusManager: manager } = this.#plan
    return prepareStatus(provided, { kind, manager, reconciled: this.object, stored: this.#latest })
  }

  /** Writes only the conditions that `rejected` changes from `True`, so that an invalid status does not keep them. */
  async #writeFailingConditions(rejected: JsonObject): Promise<void> {
    const trueTypes = getConditions(this.#latest.status).flatMap(({ type, status }) => (status === 'True' ? type : []))
    const failing = getConditions(rejected).filter(({ type, status }) => status !== 'True' && trueTypes.includes(type))
    if (failing.length === 0) return
    for (const conditions of [
      failing,
      failing.map((failingCondition) => createFallbackCondition(this.#plan.kind, failingCondition)),
    ]) {
      try {
        await this.#writeStatus(this.#prepareStatus({ conditions }), 'merge')
        return this.#recordReportedFailure(conditions)
      } catch (error) {
        if (!hasStatusReason(error, 'Invalid')) throw error
      }
    }
  }

  /** Writes the status conditionally on `#latest`. After a conflict, recomputes it from the live object. */
  async #writeStatus(provided: JsonObject, mode: StatusMode): Promise<void> {
    const { kind, statusManager } = this.#plan
    const schema = getStatusSchema(kind)
    // An atomic list of conditions is sent whole, with those of other writers.
    const sendsAllConditions = provided.conditions && hasAtomicConditions(kind)
    for (let attempt = 1; attempt <= MAX_WRITE_ATTEMPTS; attempt++) {
      const own = extractStatus(kind, this.#latest, statusManager)
      const versions = { base: this.object.status as JsonValue, live: this.#latest.status as JsonValue, own }
      const rebased = this.#hasForeignChanges ? rebaseValue(provided, versions, schema) : provided
      const kept = sendsAllConditions ? { ...own, conditions: getConditions(this.#latest.status) } : own
      const status = mode === 'merge' ? mergeValues(kept, rebased, schema) : rebased
      try {
        return await this.#applyStatus(this.#omitFailureAfterSuccess(status as JsonObject))
      } catch (error) {
        if (!hasStatusReason(error, 'Conflict')) throw error
        if (!(await this.#readLiveObject())) return
      }
    }
    throw new StaleReadError(kind.kind, this.object.metadata.name)
  }

  async #applyStatus(status: JsonObject): Promise<void> {
    const { kind, statusManager: fieldManager } = this.#plan
    const { name, namespace, uid } = this.object.metadata
    const subresource = kind.subresources.status ? 'status' : undefined
    const body = {
      apiVersion: kind.apiVersion,
      kind: kind.kind,
      metadata: { name, ...(namespace && { namespace }) },
      status,
    }
    const old = this.#latest
    if (deepEqual(status, (old.status ?? {}) as JsonValue)) return
    // The stored status may also hold defaults, and other controllers' fields.
    if (old.status && isNoOpApply(old, predictApply(kind, old, { body, fieldManager, subresource }))) return

    const sendApply = async (): Promise<void> => {
      const { resourceVersion } = this.#latest.metadata
      const conditional = { ...body, metadata: { ...body.metadata, uid, resourceVersion } }
      this.#recordWrite(
        await this.#client[subresource ? 'applyStatus' : 'apply'](conditional, { fieldManager, force: true }),
      )
    }
    try {
      await sendApply()
    } catch (error) {
      await this.#patchStatus(createEmptyCollectionPatch(error, { status }, old))
      await sendApply()
    }
  }

  /**
   * Reads the live object. Returns false if another object has its name. Throws if this controller has written status
   * fields that the reconcile has not seen, as a previous leader may have, since the write would overwrite them.
   */
  async #readLiveObject(): Promise<boolean> {
    const { kind, statusManager } = this.#plan
    const { name, uid, resourceVersion } = this.#latest.metadata
    const live = await this.#client.get(name)
    if (live.metadata.uid !== uid) return false
    if (live.metadata.resourceVersion !== resourceVersion) {
      const seen = extractStatus(kind, live, statusManager, this.#latest.status ?? {})
      if (!deepEqual(seen, extractStatus(kind, live, statusManager))) throw new StaleReadError(kind.kind, name)
      this.#hasForeignChanges = true
    }
    this.#latest = live
    return true
  }

  #recordWrite(response: AnyStored): void {
    const { resourceVersion } = response.metadata
    if (!this.#hasForeignChanges && resourceVersion !== this.#latest.metadata.resourceVersion)
      this.#onOwnWrite(resourceVersion)
    this.#latest = response
  }
}
