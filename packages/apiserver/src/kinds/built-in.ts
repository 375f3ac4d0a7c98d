import type { FeatureGates, Kind, KubernetesVersion, UnknownResource } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { DEFAULT_VERSION, getDescriptor, isInVersionRange, type ServerCondition } from '@crdkit/runtime/internal'
import { type KindExports, listEntryPoints, loadEntryPoint } from './built-in-modules.ts'

/** The kinds of `@crdkit/kubernetes` that one server serves, as it validates them. They are loaded on first use. */
export class BuiltInKinds {
  readonly #exportsByEntryPoint = new Map<string, KindExports>()
  readonly #kindsByExports = new Map<KindExports, Kind<UnknownResource>[]>()
  /** Maps a generated kind to this server's, or to undefined if this server does not serve it. */
  readonly #servedKinds = new Map<Kind<UnknownResource>, Kind<UnknownResource> | undefined>()
  readonly #kubernetesVersion: KubernetesVersion
  readonly #featureGates: FeatureGates | undefined
  #entryPoints: string[] | undefined

  /** `featureGates` must be the result of `resolveFeatureGates`. */
  constructor(kubernetesVersion: KubernetesVersion, featureGates?: FeatureGates) {
    this.#kubernetesVersion = kubernetesVersion
    this.#featureGates = featureGates
  }

  find(apiVersion: string, kind: string): Kind<UnknownResource> | undefined {
    const generated = this.#findGenerated(apiVersion, kind)
    return generated && this.#getServed(generated)
  }

  /** Returns the servers that have a kind, whether or not this one does, or undefined if no supported version has it. */
  findServers(apiVersion: string, kind: string): ServerCondition | undefined {
    const generated = this.#findGenerated(apiVersion, kind)
    return generated && getServerCondition(generated)
  }

  /** Returns no kinds if `apiVersion` is not built in. */
  listGroupVersion(apiVersion: string): Kind<UnknownResource>[] {
    const kindExports = this.#findExports(apiVersion)
    return kindExports ? this.#listServed(kindExports).filter((kind) => kind.apiVersion === apiVersion) : []
  }

  /** Returns true if `group` is built in. Checks only `v1`, which every built-in group has. */
  hasGroup(group: string): boolean {
    return this.listGroupVersion(group ? `${group}/v1` : 'v1').length > 0
  }

  /** Loads every group version. */
  listAll(): Kind<UnknownResource>[] {
    return this.#listEntryPoints().flatMap((entryPoint) => this.#listServed(this.#loadExports(entryPoint)))
  }

  #listEntryPoints(): string[] {
    this.#entryPoints ??= listEntryPoints()
    return this.#entryPoints
  }

  #findExports(apiVersion: string): KindExports | undefined {
    // An entry point has the first label of its group, and the only groups with more labels end in `.k8s.io`.
    const [, group = 'core', version] = /^(?:([a-z]+)(?:(?:\.[a-z]+)*\.k8s\.io)?\/)?(v\d\w*)$/.exec(apiVersion) ?? []
    const entryPoint = `${group}/${version}`
    return this.#listEntryPoints().includes(entryPoint) ? this.#loadExports(entryPoint) : undefined
  }

  #loadExports(entryPoint: string): KindExports {
    return this.#exportsByEntryPoint.getOrInsertComputed(entryPoint, loadEntryPoint)
  }

  #findGenerated(apiVersion: string, kind: string): Kind<UnknownResource> | undefined {
    const generated = this.#findExports(apiVersion)?.[`${kind}Kind`]
    return generated?.apiVersion === apiVersion ? generated : undefined
  }

  #listServed(kindExports: KindExports): Kind<UnknownResource>[] {
    return this.#kindsByExports.getOrInsertComputed(kindExports, () =>
      Object.values(kindExports).flatMap((value) => (value?.builtIn && this.#getServed(value)) || []),
    )
  }

  #getServed(generated: Kind<UnknownResource>): Kind<UnknownResource> | undefined {
    return this.#servedKinds.getOrInsertComputed(generated, () =>
      this.#isServed(getServerCondition(generated)) ? this.#configureKind(generated) : undefined,
    )
  }

  /** Returns `kind` as this server has it. That is the generated kind itself, unless they differ. */
  #configureKind(kind: Kind<UnknownResource>): Kind<UnknownResource> {
    const [kubernetesVersion, featureGates] = [this.#kubernetesVersion, this.#featureGates]
    const descriptor = getDescriptor(kind)
    // A kind that gains the field `status` gains the subresource with it.
    const lacksStatus = !isInVersionRange(kubernetesVersion, descriptor.schema.history?.status)
    if (kubernetesVersion === DEFAULT_VERSION && !featureGates && !lacksStatus) return kind
    const subresources = { ...descriptor.subresources, ...(lacksStatus && { status: false }) }
    return defineKind({ ...descriptor, subresources, kubernetesVersion, featureGates })
  }

  /** A kind with a gate is in an API that is off by default, so only an override serves it. */
  #isServed(condition: ServerCondition): boolean {
    const { gate } = condition
    return isInVersionRange(this.#kubernetesVersion, condition) && (!gate || this.#featureGates?.[gate] === true)
  }
}

function getServerCondition(kind: Kind): ServerCondition {
  return getDescriptor(kind).builtIn?.served ?? {}
}
