import type { Location } from '@crdkit/schema/internal/read'
import type { ManifestResult, Report, ValidationFinding } from '@crdkit/validate/internal/report'
import { writeJson } from '../../../terminal/json.ts'

type Manifest = ManifestResult['manifest']

/** Prints the report as JSON, with every cause that the server would return, in the server's text and order. */
export function printValidationJson({ ok, summary, results, generalFindings }: Report, includeObjects: boolean): void {
  const findings = [...results.flatMap(toJsonFindings), ...generalFindings.map((finding) => toJsonFinding(finding))]
  const objects = includeObjects ? results.flatMap(({ stored }) => stored ?? []) : undefined
  writeJson({ ok, summary, findings, objects })
}

function toJsonFindings({ manifest, outcome, findings, issues = [] }: ManifestResult): object[] {
  const severity = outcome === 'tolerated' ? 'warning' : 'error'
  const findingsByIssue = new Map(findings.map((finding) => [finding.issue, finding]))
  const causes = issues.map((issue): ValidationFinding => {
    const { location = manifest.document.locate(issue.path), hint, roots } = findingsByIssue.get(issue) ?? {}
    return { severity, reason: issue.reason, message: issue.message, location, hint, issue, roots }
  })
  return [...causes, ...findings.filter(({ issue }) => !issue)].map((finding) => toJsonFinding(finding, manifest))
}

function toJsonFinding(
  { severity, reason, message, location, hint, issue, roots }: ValidationFinding,
  manifest?: Manifest,
): object {
  const object = manifest && toJsonIdentity(manifest)
  return {
    severity,
    ...toJsonLocation(location),
    object,
    reason,
    field: issue?.field,
    message,
    path: issue?.path,
    hint,
    roots,
  }
}

function toJsonIdentity({ apiVersion, kind, namespace, name }: Manifest): object {
  return { apiVersion, kind, namespace, name }
}

function toJsonLocation(location: Location | undefined): object | undefined {
  return location && { file: location.file, line: location.line, column: location.column }
}
