import type { Connection, RawRequest, Status } from '@crdkit/client'
import type { Kind } from '@crdkit/runtime'
import { type AnyStored, getWholeKind, isMetadataKind } from '../support/identity.ts'
import type { Logger } from '../support/logger.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import { isDryRun, parseObjectPath } from '../support/requests.ts'
import { KindCache } from './kind-cache.ts'
import type { CacheOptions } from './types.ts'

/** The caches of one operator: exactly one shared cache for each declared kind. */
export class Caches {
  readonly #services: { connection: Connection; log: Logger }
  readonly #namespaces: readonly string[] | undefined
  readonly #byType = new Map<string, KindCache>()
  readonly #configuredCaches = new Set<KindCache>()
  readonly #privateCaches: KindCache[] = []

  constructor(namespaces: readonly string[] | undefined, services: { connection: Connection; log: Logger }) {
    this.#namespaces = namespaces
    this.#services = services
  }

  get all(): KindCache[] {
    return [...this.#byType.values(), ...this.#privateCaches]
  }

  get permissions(): ResolvedPermission[] {
    // `get` is for objects that a cache excludes, and reveals nothing that `list` does not.
    return this.all.map(({ kind, namespaces }) => ({ kind, namespaces, verbs: ['get', 'list', 'watch'] }))
  }

  /**
   * Returns the shared cache of `kind`, which it creates if necessary. A metadata-only kind shares the cache of whole
   * objects, since two caches would use more memory and could be inconsistent.
   */
  declare(kind: Kind, options?: CacheOptions): KindCache {
    if (!kind?.plural) throw new TypeError('kind must be a kind object, such as WidgetKind')
    const cache = this.#byType.getOrInsertComputed(
      getTypeKey(kind),
      () => new KindCache(getWholeKind(kind), { namespaces: this.#namespaces }, this.#services),
    )
    if (!isMetadataKind(kind)) cache.isMetadataOnly = false
    if (!options) return cache

    if (this.#configuredCaches.has(cache))
      throw new TypeError(`The cache of ${kind.kind} is shared, and its options are already set`)
    assertNamespaces(options.namespaces)
    this.#configuredCaches.add(cache)
    cache.options = { ...options, namespaces: options.namespaces ?? this.#namespaces }
    return cache
  }

  /** Returns the shared cache of a kind that a controller uses. The kind is optional if every controller says so. */
  declareForController(kind: Kind, isOptional = false): KindCache {
    const cache = this.declare(kind)
    cache.optionalFlags.push(isOptional)
    return cache
  }

  /** Creates an unshared metadata-only cache, which does not reflect the operator's own writes. */
  declarePrivateCache(kind: Kind, options: CacheOptions): KindCache {
    const cache = new KindCache(kind, options, this.#services)
    this.#privateCaches.push(cache)
    return cache
  }

  /** Records the response to a successful write in the cache of its kind, if there is one. */
  recordWrite(request: RawRequest, response: unknown): void {
    if (isDryRun(request)) return
    const { method, path } = request
    const object = response as AnyStored | undefined
    if (object?.kind === 'Status' && method === 'DELETE') this.#recordDeletion(path, response as Status)
    else if (object?.metadata?.resourceVersion)
      this.#byType.get(getTypeKey(object))?.recordWrite(object, isRemoved(object, method))
  }

  #recordDeletion(path: string, { details: { name, uid } = {} }: Status): void {
    const { apiVersion, namespace, plural } = parseObjectPath(path) ?? {}
    const cache = this.all.find(({ kind }) => kind.apiVersion === apiVersion && kind.plural === plural)
    const object = name && cache?.isSynced ? cache.get(name, { namespace }) : undefined
    if (object && object.metadata.uid === uid) cache?.recordWrite(object, true)
  }
}

export function assertNamespaces(namespaces: readonly string[] | undefined): void {
  if (namespaces === undefined || (Array.isArray(namespaces) && namespaces.length > 0 && namespaces.every(Boolean)))
    return
  throw new TypeError('namespaces must be a list of at least one name. Omit it for all namespaces')
}

function getTypeKey({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `${apiVersion} ${kind}`
}

/** Returns true if a write response shows a removed object, as after a delete or the last finalizer's removal. */
function isRemoved({ kind, metadata }: AnyStored, method: RawRequest['method']): boolean {
  if (!metadata.deletionTimestamp) return method === 'DELETE'
  // A Namespace has further finalizers in its spec.
  return !metadata.finalizers?.length && !metadata.deletionGracePeriodSeconds && kind !== 'Namespace'
}
