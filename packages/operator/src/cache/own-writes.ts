import { type AnyStored, formatObjectKey, isLaterVersion } from '../support/identity.ts'

/** The server's response to one of the operator's writes. */
export interface OwnWrite {
  object: AnyStored
  /** The write removed the object. Its response has no new resourceVersion, so only the watch can confirm it. */
  isRemoved: boolean
  recordedAt: number
}

/** A selector may exclude a written object from the watch permanently, so its response expires after this time. */
const TTL_WITH_SELECTOR_MS = 10_000

interface OwnWritesOptions {
  /** Returns the object that the informer holds under the key of `object`. */
  getInformerObject(object: AnyStored): AnyStored | undefined
  /** Called if the watch passes the version of `object` without holding it: no delete event may ever arrive. */
  onMissedDelete(object: AnyStored): void
  hasSelector: boolean
}

/** The responses to the operator's writes that are newer than the state of one informer. */
export class OwnWrites {
  readonly #options: OwnWritesOptions
  readonly #writes = new Map<string, OwnWrite>()
  /** The latest resourceVersion that the watch has delivered. */
  #observedVersion = ''

  constructor(options: OwnWritesOptions) {
    this.#options = options
  }

  get(key: string): OwnWrite | undefined {
    const write = this.#writes.get(key)
    if (!write || !this.#isOutdated(write)) return write
    this.#writes.delete(key)
    return undefined
  }

  listWrites(): OwnWrite[] {
    return [...this.#writes.keys()].flatMap((key) => this.get(key) ?? [])
  }

  recordWrite(object: AnyStored, isRemoved: boolean): void {
    const key = formatObjectKey(object.metadata)
    const write: OwnWrite = { object, isRemoved, recordedAt: performance.now() }
    const earlier = this.#writes.get(key)
    if (earlier && !isNewerWrite(write, earlier)) return
    if (!this.#isOutdated(write)) this.#writes.set(key, write)
    // With a selector, a no-op write would report an excluded object as deleted every time.
    else if (!this.#options.hasSelector) this.#reportIfDeleted(write)
  }

  /** Records that the watch has delivered all events up to `version`, and discards the outdated writes. */
  advanceTo(version: string): void {
    // A lower version indicates an etcd restore, which has lost the writes.
    const wasRestored = isLaterVersion(this.#observedVersion, version)
    this.#observedVersion = version
    for (const [key, write] of this.#writes) {
      if (!wasRestored && !this.#isOutdated(write)) continue
      this.#writes.delete(key)
      this.#reportIfDeleted(write)
    }
  }

  #isOutdated({ object, isRemoved, recordedAt }: OwnWrite): boolean {
    if (this.#options.hasSelector && performance.now() - recordedAt > TTL_WITH_SELECTOR_MS) return true
    if (isLaterVersion(object.metadata.resourceVersion, this.#observedVersion)) return false
    return !isRemoved || !this.#isInInformer(object)
  }

  #isInInformer(object: AnyStored): boolean {
    return this.#options.getInformerObject(object)?.metadata.uid === object.metadata.uid
  }

  #reportIfDeleted({ object, isRemoved }: OwnWrite): void {
    if (!isRemoved && !this.#isInInformer(object)) this.#options.onMissedDelete(object)
  }
}

/** Returns true if `write` is newer than `earlier`. Responses can arrive out of order. */
function isNewerWrite(write: OwnWrite, earlier: OwnWrite): boolean {
  const [metadata, earlierMetadata] = [write.object.metadata, earlier.object.metadata]
  if (metadata.uid === earlierMetadata.uid && (write.isRemoved || earlier.isRemoved)) return write.isRemoved
  return isLaterVersion(metadata.resourceVersion, earlierMetadata.resourceVersion)
}
