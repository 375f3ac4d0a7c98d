import type { ClusterIndex } from './clusters.ts'
import { getClusterKey, type Manifest } from './manifest.ts'

/** The indexes of the members without a root, by their variants in one set of mutually exclusive variants. */
interface Partition {
  readonly byVariant: Map<string, number[]>
  readonly withoutVariant: number[]
  /** The number of members that have been assigned. */
  memberCount: number
}

/** A list of items, each with a manifest, in which those of one cluster are found without testing those of every other. */
export class ClusterMembers<Item> {
  readonly #clusters: ClusterIndex
  readonly #itemsByRootCluster = new Map<string, Item[]>()
  readonly #unrooted: { readonly manifest: Manifest; readonly item: Item }[] = []
  readonly #partitions = new Map<string | number, Partition>()

  constructor(clusters: ClusterIndex) {
    this.#clusters = clusters
  }

  add(manifest: Manifest, item: Item): void {
    if (manifest.root) this.#itemsByRootCluster.getOrInsert(getClusterKey(manifest), []).push(item)
    else this.#unrooted.push({ manifest, item })
  }

  /** Returns the items whose manifests share a cluster with `manifest`, in the order in which they were added. */
  list(manifest: Manifest): readonly Item[] {
    if (manifest.root) return this.#itemsByRootCluster.get(getClusterKey(manifest)) ?? []
    if (this.#unrooted.length === 0) return []
    const indexes = this.#findCandidateIndexes(manifest)
    return (indexes?.flatMap((index) => this.#unrooted[index] ?? []) ?? this.#unrooted)
      .filter((member) => this.#clusters.sharesCluster(member.manifest, manifest))
      .map(({ item }) => item)
  }

  /**
   * In each set of variants, a member of the cluster has either no variant or one of those of `manifest`. Returns the
   * members that the most selective set leaves, or `undefined` if `manifest` has no variant.
   */
  #findCandidateIndexes(manifest: Manifest): number[] | undefined {
    let best: { groups: number[][]; size: number } | undefined
    for (const [set, variants] of this.#clusters.getVariants(manifest)) {
      const { byVariant, withoutVariant } = this.#getPartition(set)
      const groups = [withoutVariant, ...variants.map((variant) => byVariant.get(variant) ?? [])]
      const size = groups.reduce((sum, { length }) => sum + length, 0)
      if (!best || size < best.size) best = { groups, size }
    }
    return best && [...new Set(best.groups.flat())].sort((a, b) => a - b)
  }

  #getPartition(set: string | number): Partition {
    const partition = this.#partitions.getOrInsert(set, { byVariant: new Map(), withoutVariant: [], memberCount: 0 })
    for (const { manifest } of this.#unrooted.slice(partition.memberCount)) {
      const index = partition.memberCount++
      const variants = this.#clusters.getVariants(manifest).get(set)
      if (!variants) partition.withoutVariant.push(index)
      else for (const variant of variants) partition.byVariant.getOrInsert(variant, []).push(index)
    }
    return partition
  }
}
