import { getValueAtPath } from '@crdkit/runtime/internal'
import type { ManifestResult, ValidationFinding } from '../../report/report.ts'
import type { ValidationContext } from '../context.ts'

const FIELD = 'spec.minReplicas'

/**
 * Makes the error for an autoscaler's `minReplicas: 0` a warning, if the run names neither a version nor the feature
 * gate. The default version rejects it, but 1.37 accepts it, and many earlier clusters turn the gate on.
 */
export function tolerateScaleToZero(result: ManifestResult, context: ValidationContext): ManifestResult {
  const { manifest } = result
  const isUndecided = !context.isVersionExplicit && Object.keys(context.featureGates ?? {}).length === 0
  if (
    !isUndecided ||
    manifest.kind !== 'HorizontalPodAutoscaler' ||
    getValueAtPath(manifest.document.value, FIELD) !== 0
  )
    return result
  const findings = result.findings.map(
    (finding): ValidationFinding =>
      finding.issue?.field === FIELD
        ? {
            severity: 'warning',
            reason: 'DependsOnCluster',
            message: `${FIELD}: 0 needs Kubernetes 1.37, or the feature gate HPAScaleToZero`,
            location: finding.location,
            hint: 'Pass --kubernetes-version, or --feature-gates HPAScaleToZero=true.',
          }
        : finding,
  )
  const outcome = findings.some(({ severity }) => severity === 'error') ? 'invalid' : 'valid'
  return { ...result, outcome, findings, issues: result.issues?.filter(({ field }) => field !== FIELD) }
}
