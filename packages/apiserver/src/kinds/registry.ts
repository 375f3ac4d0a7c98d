import type { FeatureGates, Kind, KubernetesVersion } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { getDescriptor } from '@crdkit/runtime/internal'
import { BuiltInKinds } from './built-in.ts'
import { createServedKind, getCollectionName, type KindVersions, type ServedKind } from './served-kind.ts'

/** The kinds that one server serves. */
export class KindRegistry {
  readonly kubernetesVersion: KubernetesVersion
  readonly builtIn: BuiltInKinds
  readonly #servedBuiltIn = new Map<Kind, ServedKind>()
  /** The served versions of each custom kind, by collection name, which is also the name of its CRD. */
  readonly #custom = new Map<string, ServedKind[]>()

  constructor(kubernetesVersion: KubernetesVersion, featureGates?: FeatureGates) {
    this.builtIn = new BuiltInKinds(kubernetesVersion, featureGates)
    this.kubernetesVersion = kubernetesVersion
  }

  find({ group, version, plural }: Pick<Kind, 'group' | 'version' | 'plural'>): ServedKind | undefined {
    const candidates =
      this.#custom.get(getCollectionName({ group, plural })) ??
      this.#serveBuiltIn(this.builtIn.listGroupVersion(group ? `${group}/${version}` : version))
    return candidates.find(({ kind }) => kind.version === version && kind.plural === plural)
  }

  findByKind(apiVersion: string, kind: string): ServedKind | undefined {
    return this.listGroupVersion(apiVersion).find((served) => served.kind.kind === kind)
  }

  listGroupVersion(apiVersion: string): ServedKind[] {
    const custom = this.listCustom().filter(({ kind }) => kind.apiVersion === apiVersion)
    return [...this.#serveBuiltIn(this.builtIn.listGroupVersion(apiVersion)), ...custom]
  }

  /** Returns a served version of `collection`: `apiVersion` if that is served, and otherwise the first. */
  findForStoredObject(collection: string, apiVersion: string): ServedKind | undefined {
    const sameVersion = this.listGroupVersion(apiVersion).find((served) => served.collection === collection)
    return sameVersion ?? this.#custom.get(collection)?.[0]
  }

  /** Returns all built-in and custom kinds. Loads every built-in group version. */
  listAll(): ServedKind[] {
    return [...this.#serveBuiltIn(this.builtIn.listAll()), ...this.listCustom()]
  }

  listCustom(): ServedKind[] {
    return [...this.#custom.values()].flat()
  }

  /** Replaces the served versions of a custom kind. */
  define(kindVersions: KindVersions, servedVersions: readonly Kind[]): void {
    const served = servedVersions.map((kind) => createServedKind(kind, kindVersions))
    this.#custom.set(getCollectionName(kindVersions.storage), served)
  }

  /** Serves generated kinds. The first version of each kind is its storage version. */
  defineKinds(kinds: readonly Kind[]): void {
    const { kubernetesVersion } = this
    const custom = [...new Set(kinds)]
      .filter((kind) => !kind.builtIn)
      .map((kind): Kind => defineKind({ ...getDescriptor(kind), kubernetesVersion }))
    for (const versions of Map.groupBy(custom, getCollectionName).values()) {
      this.define({ versions, storage: versions[0] as Kind }, versions)
    }
  }

  remove(collection: string): void {
    this.#custom.delete(collection)
  }

  /**
   * Returns the cached `ServedKind` of each of `kinds`. Both API groups of Event share one collection. A
   * HorizontalPodAutoscaler is stored in the API version of the request that wrote it.
   */
  #serveBuiltIn(kinds: readonly Kind[]): ServedKind[] {
    const createServed = (kind: Kind): ServedKind => {
      const apiVersions = kind.kind === 'Event' ? ['v1', 'events.k8s.io/v1'] : [kind.apiVersion]
      const versions = apiVersions.map((apiVersion) => this.builtIn.find(apiVersion, kind.kind) as Kind)
      return createServedKind(kind, { versions, storage: versions[0] as Kind })
    }
    return kinds.map((kind) => this.#servedBuiltIn.getOrInsertComputed(kind, createServed))
  }
}
