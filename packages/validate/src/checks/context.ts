import type { PolicyModule } from '@crdkit/apiserver/internal'
import type { AdmitResult, FeatureGates, Kind, KubernetesVersion } from '@crdkit/runtime'
import type { ResultCache } from '../input/cache.ts'
import type { DependencyCache } from '../input/dependency-cache.ts'
import type { Manifest } from '../manifests/manifest.ts'
import type { OldObjectIndex } from '../manifests/old-object-index.ts'
import type { AdmissionConfigs } from './admission/config.ts'
import type { CrdRegistry } from './crd-registry.ts'
import type { ManifestWriter } from './writer.ts'

/** Simulates `kubectl apply` with the options of `--apply`, or those of a deployer. */
export interface Kubectl {
  /** `oldObject` is a live object or an old manifest. */
  apply(kind: Kind, manifest: unknown, oldObject: unknown, writer: ManifestWriter): AdmitResult<unknown>
}

/** The state and options of a validation run. */
export interface ValidationContext {
  readonly registry: CrdRegistry
  /** Undefined if no input enables admission. */
  readonly admission?: AdmissionConfigs | undefined
  /** Undefined if no input has a policy, a binding or a webhook configuration. */
  readonly policyModule: PolicyModule | undefined
  readonly cache: DependencyCache
  /** False if no later run can use the results of objects. */
  readonly cachesResults: boolean
  /** Where `CleanResults` are stored. Undefined if the run renders nothing, has old objects or has no disk cache. */
  readonly renderCache?: ResultCache | undefined
  /** A serialization of all options that affect the result of an object, for use as a cache dependency. */
  readonly settingsKey: string
  reportProgress(activity: string): void
  readonly oldObjects: OldObjectIndex
  /** The value of `--namespace`: the default for objects without `metadata.namespace`. */
  readonly namespace: string | undefined
  /** Without a result, the object is validated as a create, or as a replace of its old object. */
  readonly getKubectl: ((manifest: Manifest) => Kubectl | undefined) | undefined
  /** True if values may be placeholders that are substituted or decrypted later. */
  readonly unrendered: boolean
  readonly allowMissingCrds: boolean
  /** True if errors that are otherwise downgraded to warnings make their object invalid. */
  readonly strict: boolean
  readonly kubernetesVersion: KubernetesVersion
  readonly featureGates: FeatureGates | undefined
  /** False if `kubernetesVersion` is the default, and comes from neither an option nor a cluster. */
  readonly isVersionExplicit: boolean
  readonly skipUnsupportedRules: boolean
  /** True if results include the stored objects, which are otherwise dropped to save memory. */
  readonly includeStoredObjects: boolean
}
