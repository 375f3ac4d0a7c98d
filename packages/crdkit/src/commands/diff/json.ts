import { type DiffReport, isUnproved, type ReportedFinding } from '@crdkit/diff/internal'
import { getFindingId } from './finding-id.ts'

/** Returns the value that `--format json` prints. Programs parse it, so keys may be added but never removed. */
export function toDiffJson({ findings, accepted, stale, additions }: DiffReport): object {
  const breaking = findings.filter(({ severity }) => severity === 'breaking').length
  return {
    breaking,
    warnings: findings.length - breaking,
    findings: findings.map((finding) => ({
      ...toJsonFinding(finding),
      ...(isUnproved(finding) && { unproved: true }),
    })),
    accepted: accepted.map((finding) => ({ ...toJsonFinding(finding), reason: finding.reason })),
    stale,
    additions,
  }
}

function toJsonFinding(finding: ReportedFinding): object {
  const { severity, check, crd, version, path, message, rule, oldRule, example, objects } = finding
  return {
    ...{ severity, check, crd, version, path, message, id: getFindingId(finding), rule, oldRule },
    example: example?.object,
    exampleStored: example?.stored,
    exampleSubresource: example?.subresource,
    objects,
  }
}
