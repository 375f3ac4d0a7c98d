// Matches findings against the baseline. An entry accepts one change, and only at the locations in its `places`.
import type { DiffReport, ReportedFinding } from '@crdkit/diff/internal'
import type { BaselineEntry, BaselineFinding } from '../../baseline/baseline-file.ts'
import { getFindingId } from './finding-id.ts'

/** Returns true if this run compared `crd` at `version`. Entries for what a filter excludes are not stale. */
export type IsCompared = (crd: string, version: string | undefined) => boolean

/** Splits `allFindings` into open and accepted findings, and lists the baseline locations that match no finding. */
export function applyBaseline(
  allFindings: readonly ReportedFinding[],
  entries: readonly BaselineEntry[],
  isCompared: IsCompared,
): Omit<DiffReport, 'additions'> {
  const reasons = new Map(
    entries.flatMap(({ id, places, reason }) => places.map((place) => [`${id} ${place}`, reason])),
  )
  const findingKeys = new Set(allFindings.map(getBaselineKey))
  const isStale = (id: string, location: string): boolean => {
    const [crd = '', version] = location.split(' ')
    return !findingKeys.has(`${id} ${location}`) && isCompared(crd, version)
  }
  return {
    findings: allFindings.filter((finding) => !reasons.has(getBaselineKey(finding))),
    accepted: allFindings.flatMap((finding) => {
      const reason = reasons.get(getBaselineKey(finding))
      return reason === undefined ? [] : [{ ...finding, reason }]
    }),
    stale: entries.flatMap(({ id, places }) =>
      places.filter((place) => isStale(id, place)).map((place) => ({ id, place })),
    ),
  }
}

export function toBaselineFinding(finding: ReportedFinding): BaselineFinding {
  return { id: getFindingId(finding), change: finding.message, place: formatBaselineLocation(finding) }
}

function formatBaselineLocation({ crd, version, path }: ReportedFinding): string {
  return [crd, version, path].filter((part) => part !== undefined).join(' ')
}

function getBaselineKey(finding: ReportedFinding): string {
  return `${getFindingId(finding)} ${formatBaselineLocation(finding)}`
}
