// Which objects a deployer deletes and creates again, so that the server's checks of an update do not apply.

import { getValueAtPath } from '@crdkit/runtime/internal'
import { getHookAnnotation, type Manifest } from '../manifests/manifest.ts'

/** `always`: the deployer never updates the object. `onRejection`: it recreates the object if the update is rejected. */
export type RecreationPolicy = 'always' | 'onRejection' | 'never'

const FLUX_FORCE = 'kustomize.toolkit.fluxcd.io/force'

/** Returns the policy that `manifest` has in Helm, Argo CD, Flux or kapp. */
export function getRecreationPolicy({ document: { value }, root }: Manifest): RecreationPolicy {
  const getEntry = (key: string, map = 'annotations'): string => String(getValueAtPath(value, ['metadata', map, key]))
  const kappStrategy = getEntry('kapp.k14s.io/update-strategy')
  const isCreateOnly = getEntry('kustomize.toolkit.fluxcd.io/ssa').toLowerCase() === 'ifnotpresent'
  if (getHookAnnotation(value) || isCreateOnly || kappStrategy === 'always-replace' || kappStrategy === 'skip')
    return 'always'

  const argoOptions = getEntry('argocd.argoproj.io/sync-options').split(',')
  const isForced =
    root?.recreatesOnRejection ||
    ['annotations', 'labels'].some((map) => getEntry(FLUX_FORCE, map).toLowerCase() === 'enabled') ||
    argoOptions.some((option) => option.trim() === 'Force=true') ||
    kappStrategy === 'fallback-on-replace'
  return isForced ? 'onRejection' : 'never'
}
