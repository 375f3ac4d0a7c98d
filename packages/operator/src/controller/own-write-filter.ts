import { isLaterVersion } from '../support/identity.ts'

/** The watch events of an object during its reconcile. An event can arrive before the response to its write. */
interface EventsDuringReconcile {
  /** The versions that passed the filter. */
  versions: string[]
  latestVersion: string
}

/**
 * Filters out the events caused by a controller's writes to the reconciled object. Otherwise a status with a timestamp
 * would cause an infinite loop, and a status written on failure would bypass the backoff.
 */
export class OwnWriteFilter {
  /** By key, the resourceVersions of own writes that the watch has not delivered yet. */
  readonly #pendingVersions = new Map<string, string[]>()
  readonly #eventsByKey = new Map<string, EventsDuringReconcile>()

  beginReconcile(key: string): void {
    this.#eventsByKey.set(key, { versions: [], latestVersion: '' })
  }

  /** Records an own write. It must be conditional on the version that was read, or it could hide another change. */
  recordOwnWrite(key: string, version: string): void {
    this.#pendingVersions.getOrInsert(key, []).push(version)
  }

  /** Returns true if the update to `version` should enqueue `key`. During a reconcile, defers to `endReconcile`. */
  shouldEnqueue(key: string, version: string, passesFilter: boolean): boolean {
    const events = this.#eventsByKey.get(key)
    if (!events) return !this.#takeVersionsUpTo(key, version).includes(version) && passesFilter
    events.latestVersion = version
    if (passesFilter) events.versions.push(version)
    return false
  }

  /** Returns the resourceVersions that other writers produced during the reconcile of `key`. */
  endReconcile(key: string): string[] {
    const { versions = [], latestVersion = '' } = this.#eventsByKey.get(key) ?? {}
    this.#eventsByKey.delete(key)
    const ownVersions = this.#takeVersionsUpTo(key, latestVersion)
    return versions.filter((version) => !ownVersions.includes(version))
  }

  /** Discards the pending resourceVersions of a deleted object. */
  deleteKey(key: string): void {
    this.#pendingVersions.delete(key)
  }

  /** Returns the pending resourceVersions of `key`, and removes those up to and including `observedVersion`. */
  #takeVersionsUpTo(key: string, observedVersion: string): string[] {
    const pendingVersions = this.#pendingVersions.get(key) ?? []
    const laterVersions = pendingVersions.filter((version) => isLaterVersion(version, observedVersion))
    if (laterVersions.length > 0) this.#pendingVersions.set(key, laterVersions)
    else this.#pendingVersions.delete(key)
    return pendingVersions
  }
}
