import { BuiltInKinds } from '@crdkit/apiserver/internal'
import { resolveFeatureGates } from '@crdkit/apiserver/internal/feature-gates'
import type { FeatureGates, Kind, KubernetesVersion, UnknownResource } from '@crdkit/runtime'
import { assertVersion, DEFAULT_VERSION } from '@crdkit/runtime/internal'

/** Selects the server that a built-in kind emulates. */
export interface BuiltInKindOptions {
  /** Default: `'1.36'`. */
  readonly kubernetesVersion?: KubernetesVersion | undefined
  /** Overrides the defaults of that version, as in `{ HPAScaleToZero: true }`. */
  readonly featureGates?: FeatureGates | undefined
}

const kindsByServer = new Map<string, BuiltInKinds>()

/**
 * Returns a built-in kind, such as `builtInKind('apps/v1', 'Deployment')`, for `admit` or a client, or undefined if the
 * server does not serve it. Each group version is loaded on first use.
 *
 * @throws {TypeError} for an unknown version or feature gate.
 */
export function builtInKind(
  apiVersion: string,
  kind: string,
  { kubernetesVersion = DEFAULT_VERSION, featureGates }: BuiltInKindOptions = {},
): Kind<UnknownResource> | undefined {
  assertVersion(kubernetesVersion)
  const kinds = kindsByServer.getOrInsertComputed(
    JSON.stringify([kubernetesVersion, featureGates]),
    () => new BuiltInKinds(kubernetesVersion, featureGates && resolveFeatureGates(featureGates, kubernetesVersion)),
  )
  return kinds.find(apiVersion, kind)
}
