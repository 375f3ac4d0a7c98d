// Selects for each manifest the admission configuration of its cluster.
import type { ServedKind } from '@crdkit/apiserver/internal'
import { computeSha256 } from '../../input/digest.ts'
import { ClusterMembers } from '../../manifests/cluster-members.ts'
import { ClusterIndex } from '../../manifests/clusters.ts'
import type { Manifest } from '../../manifests/manifest.ts'
import type { PolicyInputs } from '../../manifests/policy-inputs.ts'
import type { ValidationContext } from '../context.ts'
import { AdmissionConfig, type AdmissionConfigs, type ConfigEntry } from './config.ts'
import { ConfigDecoder } from './config-decoder.ts'
import {
  enablesAdmission,
  findConfigCollection,
  findParamKind,
  getGroupKind,
  getParamGroupKind,
  isPolicyBinding,
  mayApplyToPods,
} from './config-kinds.ts'

/** Numbers documents and kinds, which keep their identity across the runs of a `Workspace` until their file changes. */
const objectIds = new WeakMap<object, number>()
let lastObjectId = 0

/** Returns `undefined` if `policies` is empty and none of `manifests` enables admission. */
export function indexAdmissionConfigs(
  manifests: readonly Manifest[],
  policies: PolicyInputs,
  defaultNamespace: string | undefined,
  context: ValidationContext,
): AdmissionConfigs | undefined {
  const isEnabled = policies.manifests.length > 0 || manifests.some(enablesAdmission)
  return isEnabled ? new AdmissionConfigIndex(manifests, policies, defaultNamespace, context) : undefined
}

class AdmissionConfigIndex implements AdmissionConfigs {
  readonly #clusters: ClusterIndex
  readonly #decoder: ConfigDecoder
  readonly #defaultNamespace: string | undefined
  /** The manifests and the objects of `--policies` that are of a configuration kind or of a `paramKind`. */
  readonly #applied: ClusterMembers<Manifest>
  readonly #installed: readonly Manifest[]
  readonly #byScope = new Map<string, AdmissionConfig | undefined>()
  readonly #byFingerprint = new Map<string, AdmissionConfig>()

  /** `context` must have no admission configuration. */
  constructor(
    manifests: readonly Manifest[],
    policies: PolicyInputs,
    defaultNamespace: string | undefined,
    context: ValidationContext,
  ) {
    const paramKinds = [...manifests, ...policies.manifests].flatMap((manifest) => findParamKind(manifest) ?? [])
    const paramGroupKinds = new Set(paramKinds.map(getParamGroupKind))
    const isConfig = (manifest: Manifest): boolean =>
      (manifest.role === 'object' || manifest.role === 'patch') &&
      manifest.name !== undefined &&
      (findConfigCollection(manifest) !== undefined || paramGroupKinds.has(getGroupKind(manifest)))
    this.#installed = policies.manifests.filter(isConfig)
    this.#clusters = new ClusterIndex(manifests)
    this.#applied = new ClusterMembers(this.#clusters)
    for (const manifest of manifests.filter(isConfig)) this.#applied.add(manifest, manifest)
    this.#decoder = new ConfigDecoder(policies, context)
    this.#defaultNamespace = defaultNamespace
  }

  find(manifest: Manifest): AdmissionConfig | undefined {
    return this.#byScope.getOrInsertComputed(this.#clusters.getScopeKey(manifest), () =>
      this.#createConfig(this.#applied.list(manifest)),
    )
  }

  #createConfig(applied: readonly Manifest[]): AdmissionConfig | undefined {
    const manifests = [...this.#installed, ...applied]
    if (!manifests.some(enablesAdmission)) return undefined
    const paramKinds = this.#resolveParamKinds(manifests)
    const ids = [...manifests.map(({ document }) => document), ...paramKinds.values().map(({ kind }) => kind)].map(
      (object) => objectIds.getOrInsertComputed(object, () => ++lastObjectId),
    )
    const fingerprint = computeSha256(JSON.stringify([ids, this.#installed.length, manifests.map(({ role }) => role)]))
    return this.#byFingerprint.getOrInsertComputed(fingerprint, () => {
      const byGroupKind = new Map(paramKinds.values().map((served) => [getGroupKind(served.kind), served]))
      // A manifest replaces the object of `--policies` that has its identity.
      const entries = new Map([this.#installed, applied].flatMap((layer) => this.#listEntries(layer, byGroupKind)))
      return new AdmissionConfig({
        entries: [...entries.values()],
        paramKinds,
        fingerprint,
        hasBindings: manifests.some(isPolicyBinding),
        appliesToPods: manifests.some(mayApplyToPods),
        defaultNamespace: this.#defaultNamespace,
        findKind: (typeMeta, file) => this.#decoder.findKind(typeMeta, file),
        decode: (manifest, { namespace }) =>
          this.#decoder.decode(manifest, namespace, byGroupKind.get(getGroupKind(manifest))),
      })
    })
  }

  #resolveParamKinds(manifests: readonly Manifest[]): Map<string, ServedKind> {
    const paramKinds = new Map<string, ServedKind>()
    for (const policy of manifests) {
      const paramKind = findParamKind(policy)
      const served = paramKind && this.#decoder.findKind(paramKind, policy.document.file)
      if (served) paramKinds.set(`${paramKind.apiVersion} ${paramKind.kind}`, served)
    }
    return paramKinds
  }

  /** Groups `manifests` by the object that they define, and returns each entry with a unique key. */
  #listEntries(
    manifests: readonly Manifest[],
    paramKinds: ReadonlyMap<string, ServedKind>,
  ): [key: string, entry: ConfigEntry][] {
    const entries = new Map<string, ConfigEntry & { definitions: Manifest[] }>()
    for (const manifest of manifests) {
      const served = paramKinds.get(getGroupKind(manifest))
      const collection = findConfigCollection(manifest) ?? served?.collection
      if (!collection) continue
      const isNamespaced = collection === 'limitranges' || served?.kind.scope === 'Namespaced'
      const namespace = isNamespaced ? (manifest.namespace ?? this.#defaultNamespace ?? '') : ''
      const name = manifest.name as string
      const key = `${collection}/${namespace}/${name}`
      const { definitions } = entries.getOrInsert(key, { collection, namespace, name, definitions: [] })
      // Within a file, the later definition overwrites the earlier.
      if (definitions.at(-1)?.document.file === manifest.document.file) definitions.pop()
      definitions.push(manifest)
    }
    return [...entries].filter(([, { definitions }]) => definitions.some(({ role }) => role === 'object'))
  }
}
