import type { Kind } from '@crdkit/runtime'
import { formatPath, getStrategy, getValueAtPath } from '@crdkit/runtime/internal'
import type { Manifest } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { escapeUnprintable } from '../../text/safe-text.ts'
import type { ValidationContext } from '../context.ts'
import { MAX_FINDINGS_PER_OBJECT } from '../limits.ts'

/** Returns a warning for each field of `manifest` that the server silently drops, because its feature gate is off. */
export function findGatedFieldWarnings(
  manifest: Manifest,
  kind: Kind,
  { kubernetesVersion, oldObjects }: ValidationContext,
): ValidationFinding[] {
  const { document } = manifest
  const old = oldObjects.find(manifest, kind.scope)?.document.value
  const dropped = getStrategy(kind).findDroppedFields?.(document.value, old) ?? []
  // The server's own defaults are not the user's concern.
  const provided = dropped.filter(({ path }) => getValueAtPath(document.value, path) !== undefined)
  return provided.slice(0, MAX_FINDINGS_PER_OBJECT).map(({ path, gate }) => ({
    severity: 'warning',
    reason: 'GatedField',
    message: `${escapeUnprintable(formatPath(path))} is dropped: the feature gate ${gate} is off in Kubernetes ${kubernetesVersion}`,
    location: document.locate(path, 'key'),
    hint: `If your cluster enables it, pass --feature-gates ${gate}=true.`,
  }))
}
