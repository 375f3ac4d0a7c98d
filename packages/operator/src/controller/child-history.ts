// The state of one owner's children that a controller keeps between reconciles.

/** Records that the child at `resourceVersion` matched the apply body with this `digest`. */
export interface AppliedRecord {
  digest: string
  uid: string
  resourceVersion: string
}

/** After this many reconciles that each prune a child that the previous one created, child names count as unstable. */
const MAX_CHURNING_RECONCILES = 10

/** A child that is created again directly after its prune this often in a row is in a cycle, however long it lives. */
const MAX_RECREATIONS = 3

/** Children are identified by `getObjectId`. */
export class ChildHistory {
  readonly ownerUid: string
  /** By child, the latest apply. */
  readonly applied = new Map<string, AppliedRecord>()
  /**
   * The uids of the children that existed before this process first reconciled the owner, and that it has not written.
   * It is emptied once a child shows that the owner's children were already migrated.
   */
  readonly preexistingUids: Set<string>
  /** Whether one of those children had the field manager of version 0.1.0 when it was applied. */
  isMigrating = false
  /** The children that the current reconcile created, and those that the previous one did. */
  #created = new Set<string>()
  #previouslyCreated = new Set<string>()
  /** The children that the current reconcile pruned directly after their creation. */
  #transient = new Set<string>()
  /** The `#transient` sets of the latest reconciles that had any, back to the last one that changed no child. */
  #earlierTransient: Set<string>[] = []
  /** The children that the current reconcile pruned, and those pruned earlier and not yet observed absent. */
  #pruned = new Set<string>()
  #previouslyPruned = new Set<string>()
  readonly #recreationCounts = new Map<string, number>()
  /** By child, how often in a row an apply deleted it for an immutable field. */
  readonly #replacementCounts = new Map<string, number>()
  #hadTerminatingChildren = false
  #generation: number | undefined

  constructor(ownerUid: string, childUids: Iterable<string>) {
    this.ownerUid = ownerUid
    this.preexistingUids = new Set(childUids)
  }

  beginReconcile(generation: number | undefined, hasTerminatingChildren: boolean): void {
    const isSameGeneration = generation === this.#generation
    const wasSteady = this.#created.size === 0 && this.#transient.size === 0 && !this.#hadTerminatingChildren
    const transient = [...this.#earlierTransient, this.#transient].filter(({ size }) => size > 0)
    this.#earlierTransient = isSameGeneration && !wasSteady ? transient.slice(-MAX_CHURNING_RECONCILES) : []
    this.#previouslyCreated = isSameGeneration ? this.#created : new Set()
    const pending = this.#hadTerminatingChildren ? this.#previouslyPruned : new Set<string>()
    for (const id of this.#previouslyPruned.difference(pending)) this.#recreationCounts.delete(id)
    if (!isSameGeneration) this.#recreationCounts.clear()
    if (!isSameGeneration) this.#replacementCounts.clear()
    this.#previouslyPruned = isSameGeneration ? pending.union(this.#pruned) : new Set()
    this.#created = new Set()
    this.#transient = new Set()
    this.#pruned = new Set()
    this.#hadTerminatingChildren = hasTerminatingChildren
    this.#generation = generation
  }

  /** Whether the recent reconciles, this one included, each pruned a child that their predecessor created. */
  get isChurning(): boolean {
    return this.#transient.size > 0 && this.#earlierTransient.length === MAX_CHURNING_RECONCILES
  }

  recordApply(id: string, record: AppliedRecord, wasCreated: boolean): void {
    this.applied.set(id, record)
    if (wasCreated && this.#previouslyPruned.delete(id))
      this.#recreationCounts.set(id, (this.#recreationCounts.get(id) ?? 0) + 1)
    if (wasCreated) this.#created.add(id)
    else this.#replacementCounts.delete(id)
  }

  recordReplacement(id: string): void {
    this.#replacementCounts.set(id, (this.#replacementCounts.get(id) ?? 0) + 1)
  }

  isReplacementLooping(id: string): boolean {
    return (this.#replacementCounts.get(id) ?? 0) >= MAX_RECREATIONS
  }

  recordPrune(id: string): void {
    this.applied.delete(id)
    this.#pruned.add(id)
    if (this.#previouslyCreated.has(id)) this.#transient.add(id)
  }

  /** Returns true if the child was pruned and created again, so that another prune would continue the cycle. */
  isInCycle(id: string): boolean {
    const wasTransient = this.#earlierTransient.some((ids) => ids.has(id))
    return (wasTransient && this.#previouslyCreated.has(id)) || (this.#recreationCounts.get(id) ?? 0) >= MAX_RECREATIONS
  }
}
