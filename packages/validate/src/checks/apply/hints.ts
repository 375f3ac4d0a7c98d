// Hints for the errors that only `kubectl apply` causes.
import type { Issue } from '@crdkit/runtime'
import { getUtf8Length, getValueAtPath, MAX_ANNOTATION_BYTES } from '@crdkit/runtime/internal'
import { toRecord } from '../../manifests/manifest.ts'

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export function isConflict({ reason }: Issue): boolean {
  return reason === 'FieldManagerConflict'
}

/** Returns true if `issue` says that the annotations are too large, and those of `manifest` are within the limit. */
export function isLastAppliedSizeError({ reason, field }: Issue, manifest: unknown): boolean {
  if (reason !== 'FieldValueTooLong' || field !== 'metadata.annotations') return false
  const annotations = Object.entries(toRecord(getValueAtPath(manifest, ['metadata', 'annotations'])))
  return getUtf8Length(annotations.flat().join('')) <= MAX_ANNOTATION_BYTES
}

export function getApplyHint(issue: Issue, manifest: unknown): string | undefined {
  if (isConflict(issue)) return 'Remove the field from the manifest, or take ownership of it with --force-conflicts.'
  if (issue.reason === 'InternalError' && issue.field === 'metadata.managedFields')
    return "The live object's managedFields name a version that the CRD lacks. Remove those entries, or restore the version."
  if (!isLastAppliedSizeError(issue, manifest)) return undefined
  return 'Client-side apply keeps a copy of the whole object in an annotation. Use server-side apply.'
}
