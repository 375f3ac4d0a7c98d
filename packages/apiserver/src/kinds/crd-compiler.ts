import type { Issue, Kind, KubernetesVersion } from '@crdkit/runtime'
import { getValueAtPath, type ResourceJson, stringifyJson } from '@crdkit/runtime/internal'
import { setValueAtPath } from '../json.ts'
import { createInvalidError, type StatusError } from '../status.ts'
import { renameToInternalField, toServerCauses } from './crd-causes.ts'
import type { KindVersions } from './served-kind.ts'

export const CRD_COLLECTION = 'customresourcedefinitions.apiextensions.k8s.io'

/** Blocks the removal of a CRD until its objects are deleted. */
export const CRD_FINALIZER = 'customresourcecleanup.apiextensions.k8s.io'

export interface CompiledCrd {
  readonly kindVersions: KindVersions
  readonly servedVersions: readonly Kind[]
}

/** Validates CRDs and compiles them to kinds. It loads `@crdkit/schema` on first use. */
export class CrdCompiler {
  /** A write compiles its CRD, and so does each status update that follows it. */
  #lastResult: { cacheKey: string; compiled: CompiledCrd } | undefined
  readonly #kubernetesVersion: KubernetesVersion

  constructor(kubernetesVersion: KubernetesVersion) {
    this.#kubernetesVersion = kubernetesVersion
  }

  /** @throws {StatusError} if `crd` is invalid. */
  async compile(crd: ResourceJson): Promise<CompiledCrd> {
    const cacheKey = stringifyJson([crd.metadata.name, crd.metadata.annotations, crd.spec])
    if (this.#lastResult?.cacheKey === cacheKey) return this.#lastResult.compiled
    const { CrdError, parseCrdModel } = await import('@crdkit/schema/internal/crd')
    const { createKindFromModel } = await import('@crdkit/schema/internal/model')
    try {
      const model = parseCrdModel(crd, { kubernetesVersion: this.#kubernetesVersion })
      const versions = model.versions.map((version) => createKindFromModel(model, version, this.#kubernetesVersion))
      const storage = versions[model.versions.findIndex((version) => version.storage)] as Kind
      const compiled = {
        kindVersions: { versions, storage, needsWebhook: model.conversion === 'Webhook' },
        servedVersions: versions.filter((_, index) => model.versions[index]?.served),
      }
      this.#lastResult = { cacheKey, compiled }
      return compiled
    } catch (error) {
      throw error instanceof CrdError ? createInvalidCrdError(crd, toServerCauses(crd, error.issues)) : error
    }
  }

  /** Validates a write of `crd`, and returns a copy with the storage version added to `status.storedVersions`. */
  async prepareAndValidate(crd: ResourceJson, old: ResourceJson | undefined): Promise<ResourceJson> {
    const { storage } = (await this.compile(crd)).kindVersions
    const { validateCrdUpdate } = await import('@crdkit/schema/internal/crd')
    const path = 'status.storedVersions'
    const storedVersions = [...new Set([...((getValueAtPath(crd, path) ?? []) as string[]), storage.version])]
    const issues = old ? validateCrdUpdate(crd, old, this.#kubernetesVersion, storedVersions) : []
    if (issues.length > 0) throw createInvalidCrdError(crd, issues.map(renameToInternalField))
    return setValueAtPath(crd, path, storedVersions)
  }
}

function createInvalidCrdError({ metadata: { name = '' } }: ResourceJson, issues: readonly Issue[]): StatusError {
  return createInvalidError({ name, group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' }, issues)
}
