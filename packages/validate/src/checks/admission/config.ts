import type { ObjectReader, ServedKind } from '@crdkit/apiserver/internal'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { haveEqualContent } from '../../manifests/clusters.ts'
import type { Manifest } from '../../manifests/manifest.ts'
import type { TypeMeta } from './config-kinds.ts'

/** The definitions of one object that configures admission. */
export interface ConfigEntry {
  readonly collection: string
  /** Empty for a cluster-scoped object, or for one whose namespace is unknown. */
  readonly namespace: string
  readonly name: string
  /** At most one complete object for each file, and the patches of the object. */
  readonly definitions: readonly Manifest[]
}

export interface ConfigOptions {
  readonly entries: readonly ConfigEntry[]
  /** By `APIVERSION KIND`, each `paramKind` that has a schema. */
  readonly paramKinds: ReadonlyMap<string, ServedKind>
  /** Differs from that of any configuration with other documents or CRDs, in this run or another. */
  readonly fingerprint: string
  readonly hasBindings: boolean
  /** False if nothing applies to Pods or claims, so that those of workloads need not be checked. */
  readonly appliesToPods: boolean
  /** The namespace of the objects that set none, if it is known. */
  readonly defaultNamespace: string | undefined
  /** Returns the kind as it is served to the manifests in `file`. */
  findKind(typeMeta: TypeMeta, file: string): ServedKind | undefined
  /** Returns `manifest` as it is stored, or `undefined` if the server would reject it. */
  decode(manifest: Manifest, entry: ConfigEntry): ResourceJson | undefined
}

/** The Namespaces, LimitRanges, policies, bindings and params of one cluster. Each is decoded when it is first read. */
export class AdmissionConfig {
  readonly options: ConfigOptions
  readonly #entries = new Map<string, ConfigEntry>()
  /** By collection and namespace. The empty namespace has the whole collection. */
  readonly #entryLists = new Map<string, ConfigEntry[]>()
  readonly #ambiguousLists = new Map<string, ConfigEntry[]>()
  readonly #objects = new Map<ConfigEntry, ResourceJson | undefined>()
  readonly #objectLists = new Map<string, ResourceJson[]>()
  readonly #manifests = new Map<ResourceJson, Manifest>()
  readonly #ambiguous: ReadonlySet<ConfigEntry>

  constructor(options: ConfigOptions) {
    this.options = options
    this.#ambiguous = new Set(options.entries.filter(({ definitions }) => !haveEqualContent(definitions)))
    for (const entry of options.entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const { collection, namespace, name } = entry
      this.#entries.set(`${collection}/${namespace}/${name}`, entry)
      for (const key of new Set([`${collection}/`, `${collection}/${namespace}`]))
        this.#entryLists.getOrInsert(key, []).push(entry)
      // An object depends on its own Namespace, and not on the list of all.
      if (this.#ambiguous.has(entry) && collection !== 'namespaces')
        this.#ambiguousLists.getOrInsert(`${collection}/${namespace}`, []).push(entry)
    }
  }

  /**
   * Returns a reader for the manifests in `file`. It omits an object whose definitions differ, and passes its entry to
   * `onAmbiguous` if it is requested.
   */
  createReader(file: string, onAmbiguous: (entry: ConfigEntry) => void): ObjectReader {
    return {
      isComplete: false,
      get: (collection, namespace, name) => {
        const entry = this.#entries.get(`${collection}/${namespace}/${name}`)
        if (entry && this.#ambiguous.has(entry)) onAmbiguous(entry)
        return entry && this.#getObject(entry)
      },
      list: (collection, namespace) => {
        const key = `${collection}/${namespace}`
        for (const entry of this.#ambiguousLists.get(key) ?? []) onAmbiguous(entry)
        return this.#objectLists.getOrInsertComputed(key, () =>
          (this.#entryLists.get(key) ?? []).flatMap((entry) => this.#getObject(entry) ?? []),
        )
      },
      findKind: (apiVersion, kind) =>
        this.options.paramKinds.get(`${apiVersion} ${kind}`) ?? this.options.findKind({ apiVersion, kind }, file),
    }
  }

  /** Returns the manifest of an `object` that a reader has returned. */
  getManifest(object: ResourceJson): Manifest {
    return this.#manifests.get(object) as Manifest
  }

  /** Returns the manifests of the objects of a `paramKind`. */
  listParamManifests({ apiVersion, kind }: TypeMeta): Manifest[] {
    const collection = this.options.paramKinds.get(`${apiVersion} ${kind}`)?.collection
    return (this.#entryLists.get(`${collection}/`) ?? []).flatMap(({ definitions }) => definitions)
  }

  #getObject(entry: ConfigEntry): ResourceJson | undefined {
    return this.#objects.getOrInsertComputed(entry, () => {
      const manifest = entry.definitions[0] as Manifest
      const object = this.#ambiguous.has(entry) ? undefined : this.options.decode(manifest, entry)
      if (object) this.#manifests.set(object, manifest)
      return object
    })
  }
}

export interface AdmissionConfigs {
  /** Returns the configuration of the cluster of `manifest`, or `undefined` if nothing there enables admission. */
  find(manifest: Manifest): AdmissionConfig | undefined
}
