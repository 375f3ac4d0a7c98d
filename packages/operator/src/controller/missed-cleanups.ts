import type { Client } from '@crdkit/client'
import { type AnyStored, formatObjectKey } from '../support/identity.ts'

/** Longer than the server's timeout for a request, and so for a delete that began before the finalizer was added. */
const RACE_WINDOW_MS = 120_000

/**
 * Server quirk: a delete that has begun on an object without finalizers ignores a concurrently added one. This class
 * keeps the last state of such an object until `finalize` has succeeded for it.
 */
export class MissedCleanups {
  /** The uids of the objects that recently got the finalizer. */
  readonly #trackedUids = new Set<string>()
  readonly #deletedByKey = new Map<string, AnyStored[]>()

  /** Called before the finalizer is added to `object`. */
  trackObject({ metadata: { uid } }: AnyStored): void {
    if (this.#trackedUids.has(uid)) return
    this.#trackedUids.add(uid)
    setTimeout(() => this.#trackedUids.delete(uid), RACE_WINDOW_MS).unref()
  }

  /** Records `object`, which has left the cache, if it was removed despite a recently added `finalizer`. */
  recordDeletion(object: AnyStored, finalizer: string | undefined): void {
    const { uid, deletionTimestamp, finalizers = [] } = object.metadata
    if (deletionTimestamp || !finalizer || !finalizers.includes(finalizer) || !this.#trackedUids.delete(uid)) return
    const metadata = { ...object.metadata, deletionTimestamp: new Date().toISOString() }
    this.#deletedByKey.getOrInsert(formatObjectKey(metadata), []).push({ ...object, metadata })
  }

  has(key: string): boolean {
    return this.#deletedByKey.has(key)
  }

  /** Returns a deleted object of `key` that awaits `finalize`. Skips one that only stopped matching the selector. */
  async find(key: string, client: Client): Promise<AnyStored | undefined> {
    const [object] = this.#deletedByKey.get(key) ?? []
    if (!object) return undefined
    const { name, namespace, uid } = object.metadata
    if ((await client.find(name, { namespace }))?.metadata.uid !== uid) return object
    this.markFinalized(key)
    return this.find(key, client)
  }

  /** Removes the object that `find` returned. */
  markFinalized(key: string): void {
    const remaining = this.#deletedByKey.get(key)?.slice(1) ?? []
    if (remaining.length > 0) this.#deletedByKey.set(key, remaining)
    else this.#deletedByKey.delete(key)
  }
}
