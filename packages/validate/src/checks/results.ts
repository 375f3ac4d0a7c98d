// Constructors of findings and manifest results.
import type { Path } from '@crdkit/runtime/internal'
import type { Manifest } from '../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import type { ValidationContext } from './context.ts'

export function createInvalidResult(manifest: Manifest, finding: ValidationFinding): ManifestResult {
  return { manifest, outcome: 'invalid', findings: [finding] }
}

/** Unless `strict` is set, converts the errors of an invalid `result` to warnings. */
export function downgradeErrors(result: ManifestResult, { strict }: Pick<ValidationContext, 'strict'>): ManifestResult {
  if (strict || result.outcome !== 'invalid') return result
  const findings = result.findings.map((finding): ValidationFinding => ({ ...finding, severity: 'warning' }))
  return { ...result, outcome: 'tolerated', findings }
}

/** Adds `errors` to `result`. Unless `isFatal` is set, they become warnings, and a skipped object stays skipped. */
export function addErrors(
  result: ManifestResult,
  errors: readonly ValidationFinding[],
  isFatal: boolean,
): ManifestResult {
  if (errors.length === 0) return result
  if (isFatal) return { ...result, outcome: 'invalid', findings: [...errors, ...result.findings], stored: undefined }
  const warnings = errors.map((finding): ValidationFinding => ({ ...finding, severity: 'warning' }))
  const outcome = result.outcome === 'valid' ? 'tolerated' : result.outcome
  return { ...result, outcome, findings: [...warnings, ...result.findings] }
}

export function createErrorFinding(
  { document }: Manifest,
  reason: string,
  path: Path,
  message: string,
  hint?: string,
): ValidationFinding {
  return { severity: 'error', reason, message, location: document.locate(path), hint }
}

/** Returns `finding` with the replacement of the key or value `from` by `to`, if there is a `to`. */
export function addReplacement(finding: ValidationFinding, from: string, to: string | undefined): ValidationFinding {
  return to === undefined ? finding : { ...finding, replacement: { from, to } }
}

/** A field at the start of a warning, such as `spec.containers[0].resources.limits[memory]`. */
const LEADING_FIELD = /^[a-z]\w*(?:\.\w+|\[[^\]]*\])+(?=:? )/

/** A warning has no path, so it is located at the field that it starts with, or else at the start of the object. */
export function createWarningFinding({ document }: Manifest, reason: string, message: string): ValidationFinding {
  const segments = LEADING_FIELD.exec(message)?.[0].match(/(?<=\[)[^\]]*|\w+/g) ?? []
  const path = segments.map((segment) => (/^\d+$/.test(segment) ? Number(segment) : segment))
  return {
    severity: 'warning',
    reason,
    message,
    location: path.length > 0 ? document.locate(path, 'key') : document.locate([]),
  }
}
