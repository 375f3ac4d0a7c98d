import type { RawRequest, Status } from '@crdkit/client'
import type { CacheChange } from '../cache/kind-cache.ts'
import type { AnyStored } from '../support/identity.ts'

/**
 * How many child events may interrupt the backoff while each reconcile writes and fails. Further events are treated as
 * effects of those writes, such as a Deployment's status or another failing controller's write.
 */
const MAX_INTERRUPTIONS = 5

/** An event of one object. `version` is a resourceVersion, or `deleted`. */
export interface ObjectEvent {
  uid: string
  version: string
  isChild: boolean
}

interface KeyState {
  /** The resourceVersions, by uid, that the latest reconcile wrote, and those that the previous one wrote. */
  writes: Map<string, Set<string>>
  previousWrites: Map<string, Set<string>>
  /** The events received during the running reconcile, which `endReconcile` evaluates. Otherwise `undefined`. */
  deferred: ObjectEvent[] | undefined
  interruptionCount: number
}

/** Prevents events that a failing reconcile causes from ending its backoff. Tracks running and failed keys. */
export class BackoffGuard {
  readonly #states = new Map<string, KeyState>()

  beginReconcile(key: string): void {
    const { writes: previousWrites = new Map(), interruptionCount = 0 } = this.#states.get(key) ?? {}
    this.#states.set(key, { writes: new Map(), previousWrites, deferred: [], interruptionCount })
  }

  /** Records a request of the running reconcile. `outcome` is the response or the error. */
  recordRequest(key: string, { method = 'GET' }: RawRequest, outcome: unknown): void {
    const writes = this.#states.get(key)?.writes
    if (!writes || method === 'GET' || !outcome || outcome instanceof Error) return
    const objects = (outcome as { items?: AnyStored[] | null }).items ?? [outcome as AnyStored]
    for (const object of objects) {
      const uid = object.metadata?.uid ?? (outcome as Status).details?.uid
      if (!uid) continue
      const versions = writes.getOrInsert(uid, new Set()).add(object.metadata?.resourceVersion)
      if (method === 'DELETE') versions.add('deleted')
    }
  }

  /** Returns true if `event` should enqueue `key` at once. */
  shouldEnqueue(key: string, event: ObjectEvent): boolean {
    const state = this.#states.get(key)
    if (!state) return true
    if (!state.deferred) return tryInterruptBackoff(state, event)
    state.deferred.push(event)
    return false
  }

  /** Returns true if an event during the reconcile should enqueue `key`. */
  endReconcile(key: string, { hasFailed, ownerUid }: { hasFailed: boolean; ownerUid: string }): boolean {
    const state = this.#states.get(key) as KeyState
    const { deferred = [] } = state
    state.deferred = undefined
    if (!hasFailed) {
      this.#states.delete(key)
      return deferred.length > 0
    }
    if (state.writes.keys().every((uid) => uid === ownerUid)) state.interruptionCount = 0
    return deferred.some((event) => tryInterruptBackoff(state, event))
  }
}

export function toObjectEvent({ object, old }: CacheChange, isChild: boolean): ObjectEvent {
  const { uid, resourceVersion } = ((object ?? old) as AnyStored).metadata
  return { uid, version: object ? resourceVersion : 'deleted', isChild }
}

/** Returns true if the event may end the backoff, and counts it if it is a child's. An own write never may. */
function tryInterruptBackoff(state: KeyState, { uid, version, isChild }: ObjectEvent): boolean {
  if ([state.writes, state.previousWrites].some((writes) => writes.get(uid)?.has(version))) return false
  return !isChild || ++state.interruptionCount <= MAX_INTERRUPTIONS
}
