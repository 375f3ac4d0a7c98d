import type { FeatureGates, KubernetesVersion } from '@crdkit/runtime'
import { InputError } from '@crdkit/schema/internal/read'

/** Returns the feature gates that a run overrides. Throws an `InputError` for a gate that `version` lacks. */
export async function selectFeatureGates(
  featureGates: FeatureGates | undefined,
  version: KubernetesVersion,
): Promise<FeatureGates | undefined> {
  if (!featureGates) return undefined
  const { resolveFeatureGates } = await import('@crdkit/apiserver/internal/feature-gates')
  try {
    return resolveFeatureGates(featureGates, version)
  } catch (error) {
    throw error instanceof TypeError ? new InputError({ message: `--feature-gates: ${error.message}` }) : error
  }
}
