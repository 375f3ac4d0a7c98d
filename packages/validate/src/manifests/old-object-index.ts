import type { CrdModel } from '@crdkit/schema/internal/model'
import type { Manifest } from './manifest.ts'

/** An index of the objects of `--old`, by group, kind, namespace and name. */
export class OldObjectIndex {
  readonly #byKey = new Map<string, Manifest>()
  readonly #defaultNamespace: string

  /** `newManifests` are those that will be looked up. */
  constructor(manifests: readonly Manifest[], defaultNamespace: string, newManifests: readonly Manifest[] = []) {
    this.#defaultNamespace = defaultNamespace
    const newClusters = new Set(newManifests.flatMap(({ root }) => (root ? listSuffixes(root.cluster) : [])))
    const oldClusters = new Set(manifests.map(({ root }) => root?.cluster))
    for (const manifest of manifests) {
      // The objects of a new overlay are not updates of another overlay's.
      const isClusterTaken =
        manifest.root !== undefined &&
        newClusters.size > 0 &&
        (oldClusters.size > 1 || listSuffixes(manifest.root.cluster).some((suffix) => newClusters.has(suffix)))
      for (const scope of ['Namespaced', 'Cluster'] as const)
        for (const key of this.#getLookupKeys(manifest, scope, isClusterTaken)) this.#byKey.set(key, manifest)
    }
  }

  find(manifest: Manifest, scope: CrdModel['scope']): Manifest | undefined {
    if (this.#byKey.size === 0) return undefined
    const key = this.#getLookupKeys(manifest, scope).find((key) => this.#byKey.has(key))
    return key === undefined ? undefined : this.#byKey.get(key)
  }

  /**
   * Returns the object's identity combined with each suffix of its cluster and of its file path, longest first.
   * `dev/db.yaml` and `prod/db.yaml` may contain the same identity for two clusters, and each must pair with its own
   * old object.
   */
  #getLookupKeys(manifest: Manifest, scope: CrdModel['scope'], isOnlyByCluster = false): string[] {
    const { group, kind, namespace, name, document, root } = manifest
    if (name === undefined) return []
    const effectiveNamespace = scope === 'Cluster' ? null : (namespace ?? this.#defaultNamespace)
    const identity = JSON.stringify([group, kind, effectiveNamespace, name])
    const clusterKeys = root ? listSuffixes(root.cluster).map((suffix) => `${identity}\n${suffix}`) : []
    if (isOnlyByCluster) return clusterKeys
    return [...clusterKeys, ...listSuffixes(document.file).map((suffix) => identity + suffix), identity]
  }
}

/** The path of a git input follows a colon. */
function listSuffixes(path: string): string[] {
  const segments = path.split(/[\\/:]/)
  return segments.map((_, start) => segments.slice(start).join('/'))
}
