import type { Manifest } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { createErrorFinding } from './results.ts'

/** Locating and formatting a finding costs far more than detecting it, and one list can cause a million. */
export const MAX_FINDINGS_PER_OBJECT = 100

/** Returns the first `MAX_FINDINGS_PER_OBJECT` of `items`, and a `TooManyFindings` error if there are more. */
export function truncateFindings<T>(
  items: readonly T[],
  manifest: Manifest,
): { kept: T[]; notices: ValidationFinding[] } {
  const message = `more than ${MAX_FINDINGS_PER_OBJECT} findings; the rest are omitted`
  const notices =
    items.length > MAX_FINDINGS_PER_OBJECT ? [createErrorFinding(manifest, 'TooManyFindings', [], message)] : []
  return { kept: items.slice(0, MAX_FINDINGS_PER_OBJECT), notices }
}
