import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult } from '../report/report.ts'
import type { ValidationContext } from './context.ts'
import { validateManifestObject } from './validate-object.ts'

/** Returns the result of `validateManifestObject`, from the cache if none of the dependencies of `manifest` has changed. */
export function validateObjectCached(manifest: Manifest, context: ValidationContext): ManifestResult {
  const validate = (): ManifestResult => validateManifestObject(manifest, context)
  const dependencies = context.cachesResults ? getDependencies(manifest, context) : undefined
  return dependencies ? context.cache.memoize('result', manifest.document, dependencies, validate) : validate()
}

/**
 * Returns everything but its document that the result for `manifest` depends on, or `undefined` if it cannot be cached.
 * A check that reads another object must add that object here.
 */
function getDependencies(
  manifest: Manifest,
  { registry, oldObjects, admission, settingsKey }: ValidationContext,
): unknown[] | undefined {
  const { group, kind, document } = manifest
  // A rendered document is new in every run.
  if (kind === undefined || !manifest.isMeantAsObject || manifest.root) return undefined
  const lookup = registry.find(group, kind, document.file, getClusterKey(manifest))
  // The errors of an unusable CRD are reported with the first object that needs it.
  if (lookup && lookup.status !== 'found') return undefined
  return [
    settingsKey,
    manifest.isInManifestFile,
    manifest.hasPlaceholders,
    manifest.deployerErrors,
    lookup?.crd,
    lookup ? registry.getNameConflicts(lookup.crd, document.file)[0]?.message : registry.findSimilarCrd(group, kind),
    oldObjects.find(manifest, 'Namespaced')?.document,
    oldObjects.find(manifest, 'Cluster')?.document,
    admission?.find(manifest)?.options.fingerprint,
  ]
}
