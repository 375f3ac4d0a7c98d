// Converts the manifests that configure admission to the objects that the server would store.
import {
  ADMISSION_GROUP,
  createServedKind,
  type KindVersions,
  type ServedKind,
  setMetadata,
} from '@crdkit/apiserver/internal'
import type { Kind } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { collectCrds, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { formatManifestLabel, type Manifest } from '../../manifests/manifest.ts'
import { OldObjectIndex } from '../../manifests/old-object-index.ts'
import type { PolicyInputs } from '../../manifests/policy-inputs.ts'
import type { ValidationContext } from '../context.ts'
import { validateManifestObject } from '../validate-object.ts'
import { ManifestWriter } from '../writer.ts'
import { findConfigCollection, getGroupKind, getParamGroupKind, type TypeMeta } from './config-kinds.ts'

export class ConfigDecoder {
  readonly #policies: PolicyInputs
  readonly #context: ValidationContext
  readonly #servedKinds = new Map<Kind, ServedKind>()

  /** @throws InputError if the server would reject a Namespace, LimitRange, policy or binding in a file of `policies`. */
  constructor(policies: PolicyInputs, context: ValidationContext) {
    this.#policies = policies
    this.#context = context
    const errors = policies.manifests
      .filter((manifest) => manifest.role === 'object' && !policies.live.has(manifest) && this.#mayBeConfig(manifest))
      .flatMap((manifest) => this.#listErrors(manifest))
    if (errors.length > 0) throw new InputError(...errors)
  }

  /** Returns a built-in kind, or one that a CRD of the run or of `--policies` serves to the manifests in `file`. */
  findKind(typeMeta: TypeMeta, file: string): ServedKind | undefined {
    const { registry } = this.#context
    const [group = '', version] = typeMeta.apiVersion.split('/')
    const builtIn = registry.builtIn.find(typeMeta.apiVersion, typeMeta.kind)
    if (builtIn) return this.#serveKind(builtIn, () => ({ versions: [builtIn], storage: builtIn }))
    const lookup = registry.find(group, typeMeta.kind, file)
    const crd = lookup?.status === 'found' ? lookup.crd : this.#findPolicyCrd(getParamGroupKind(typeMeta))
    if (!version || !crd?.versions.some(({ name, served }) => served && name === version)) return undefined
    const kind = registry.getKind(crd, version)
    return this.#serveKind(kind, () => ({
      versions: crd.versions.map(({ name }) => registry.getKind(crd, name)),
      storage: kind,
      needsWebhook: crd.conversion === 'Webhook',
    }))
  }

  /**
   * Returns `manifest` as it is stored in `namespace`, which is empty if there is none or it is unknown. Returns
   * `undefined` if the server would reject it, or if policies read it as `paramKind` and only a server can convert it.
   */
  decode(manifest: Manifest, namespace: string, paramKind: ServedKind | undefined): ResourceJson | undefined {
    const { apiVersion = '', kind: kindName = '', document } = manifest
    const isConvertible = !paramKind?.kind.builtIn && !paramKind?.kindVersions.needsWebhook
    if (!isConvertible && paramKind?.kind.apiVersion !== apiVersion) return undefined
    if (this.#policies.live.has(manifest)) return document.value as ResourceJson
    const kind = this.findKind({ apiVersion, kind: kindName }, document.file)?.kind
    if (!kind) return undefined
    return this.#context.cache.memoize(
      'admission config',
      document,
      [kind, namespace, this.#context.settingsKey],
      () => {
        const writer = new ManifestWriter(manifest, { kind, converter: undefined }, this.#context)
        const result = writer.send({ type: 'untracked', body: document.value, old: undefined })
        if (!result.ok) return undefined
        return namespace ? setMetadata(result.value, { namespace }) : result.value
      },
    )
  }

  #serveKind(kind: Kind, getVersions: () => KindVersions): ServedKind {
    return this.#servedKinds.getOrInsertComputed(kind, () => createServedKind(kind, getVersions()))
  }

  /** Returns true for a kind that configures admission, and for an unknown kind that may be a misspelling of one. */
  #mayBeConfig(manifest: Manifest): boolean {
    const { apiVersion = '', group, kind = '' } = manifest
    if (findConfigCollection(manifest)) return true
    return (group === '' || group === ADMISSION_GROUP) && !this.#context.registry.builtIn.find(apiVersion, kind)
  }

  #listErrors(manifest: Manifest): Problem[] {
    const context = { ...this.#context, getKubectl: undefined, oldObjects: new OldObjectIndex([], '') }
    const { findings } = context.cache.memoize('policy input', manifest.document, [context.settingsKey], () =>
      validateManifestObject(manifest, context),
    )
    return findings
      .filter(({ severity }) => severity === 'error')
      .map((finding) => ({ ...finding, message: `--policies: ${formatManifestLabel(manifest)}: ${finding.message}` }))
  }

  #findPolicyCrd(groupKind: string): CrdModel | undefined {
    const { cache, kubernetesVersion } = this.#context
    const document = this.#policies.manifests.find(({ document: { value } }) =>
      summarizeDefinedCrds(value).some(({ group, names }) => getGroupKind({ group, kind: names.kind }) === groupKind),
    )?.document
    if (!document) return undefined
    const crds = cache.memoize('policy CRD', document, [kubernetesVersion], () =>
      collectCrds([document], { kubernetesVersion, skipUnsupportedRules: true, isInstalled: true }),
    )
    return crds.find(({ group, names }) => getGroupKind({ group, kind: names.kind }) === groupKind)
  }
}
