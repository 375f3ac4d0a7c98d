// Keeps the catalog lookup of each open file, which searches the whole repository and may download a release.
import { InputError } from '@crdkit/schema/internal/read'
import { type CatalogLookup, type LookupRequest, lookUpCrds } from '../catalog-lookup/look-up.ts'
import type { ResultCache } from '../input/cache.ts'
import { type LoadState, tryLoad } from './scheduling.ts'
import type { SessionContext } from './session-context.ts'

interface CacheEntry {
  /** Identifies the kinds that were looked up. */
  readonly key: string
  readonly state: Promise<LoadState<CatalogLookup>>
}

export interface CachedLookup {
  readonly lookup: CatalogLookup
  /** True while a release is downloading. */
  readonly isPending: boolean
}

export class CatalogCache {
  readonly #session: SessionContext
  readonly #entries = new Map<string, CacheEntry>()

  constructor(session: SessionContext) {
    this.#session = session
  }

  /** Drops the lookup of `file`, or all lookups. */
  invalidate(file?: string): void {
    if (file === undefined) this.#entries.clear()
    else this.#entries.delete(file)
  }

  /** Returns the lookup for the manifests of `file`, with the releases that are in the disk cache or were downloaded. */
  async lookUp(file: string, request: LookupRequest, diskCache: ResultCache): Promise<CachedLookup> {
    const kinds = request.manifests.filter(request.isSelected).map(({ group, kind = '', role }) => {
      const isKnown = request.knownCrds.some((crd) => crd.names.kind === kind && crd.group === group)
      return `${group}/${kind} ${role} ${isKnown}`
    })
    const key = [...new Set(kinds)].sort().join()
    let entry = this.#entries.get(file)
    if (entry?.key !== key) {
      entry = { key, state: this.#load(request, diskCache) }
      this.#entries.set(file, entry)
    }
    const { value, problems, isPending = false } = await entry.state
    if (!value || problems.length > 0) throw new InputError(...problems)
    return { lookup: value, isPending }
  }

  async #load(request: LookupRequest, diskCache: ResultCache): Promise<LoadState<CatalogLookup>> {
    const { context, loader, canDownloadCatalog } = this.#session
    const lookUp = (isOffline: boolean): Promise<CatalogLookup> =>
      lookUpCrds({ ...context, isOffline }, request, diskCache)
    const cached = await tryLoad(() => lookUp(true))
    const needsDownload = cached.value?.isComplete === false && canDownloadCatalog && !context.isOffline
    return needsDownload ? loader.start(() => lookUp(false), cached.value) : cached
  }
}
