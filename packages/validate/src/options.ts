import type { FeatureGates, Issue } from '@crdkit/runtime'
import type { Problem } from '@crdkit/schema/internal/read'
import type { ObjectIdentity } from './input/context.ts'
import type { CrdInputs, InputFlags } from './input/crds.ts'

/** @internal */
export type FindingPredicate = (
  finding: Problem & { readonly severity: string; readonly reason: string; readonly issue?: Issue },
  object: ObjectIdentity,
) => boolean

/** The options of one run. Each has the meaning of the `crdkit validate` flag of the same name. */
export interface ValidateOptions extends InputFlags {
  /** The inputs to validate. */
  readonly manifests: readonly string[]
  readonly crds?: readonly string[]
  /** The CRD inputs of a config file's targets, each with its own filter. Ignored if `crds` is set. */
  readonly targets?: readonly CrdInputs[]
  readonly old?: readonly string[]
  /** The inputs with the cluster's own Namespaces, LimitRanges, admission policies, bindings and params. */
  readonly policies?: readonly string[]
  readonly namespace?: string
  readonly exclude?: readonly string[]
  readonly skip?: readonly string[]
  /** Default: `local`. With `none`, no program is run. */
  readonly render?: 'none' | 'local' | 'all'
  readonly unrendered?: boolean
  readonly apply?: 'client' | 'server'
  readonly fieldManager?: string
  readonly forceConflicts?: boolean
  readonly allowMissingCrds?: boolean
  readonly allowEmpty?: boolean
  readonly failOnWarnings?: boolean
  readonly kubernetesVersion?: string
  readonly featureGates?: FeatureGates
  readonly strict?: boolean
  /** If false, compiled CRDs and builds are neither read from nor written to `cacheDirectory`. */
  readonly cache?: boolean
  /** If true, the result has the valid objects other than Secrets as the server would store them. */
  readonly includeStoredObjects?: boolean
  /** If true, the results of objects are not cached for a later run. @internal */
  readonly isLastRun?: boolean
  /** Returns true for a finding that a baseline accepts. @internal */
  readonly isAccepted?: FindingPredicate | undefined
}
