// SARIF 2.1.0 for GitHub code scanning. GitHub rejects the whole log if one result has no location, or one with a
// scheme such as `https:`, and it requires the end position of each region.
import type { Location } from '@crdkit/schema/internal/read'
import { CLUSTER_PREFIX, STDIN_NAME } from '@crdkit/validate/internal/input'
import {
  formatFindingText,
  getAllFindings,
  type Report,
  type ValidationFinding,
} from '@crdkit/validate/internal/report'
import { writeJson } from '../../../terminal/json.ts'
import { VERSION } from '../../../version.ts'
import { getRepositoryPath } from './github.ts'
import { createSarifRule } from './sarif-rules.ts'

export function printSarif(report: Report): void {
  const findings = getAllFindings(report)
  const rules = [...new Set(findings.map(({ reason }) => reason))].sort().map(createSarifRule)
  const results = findings.map((finding) => toSarifResult(finding, report))
  writeJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'crdkit', version: VERSION, rules } }, columnKind: 'utf16CodeUnits', results }],
  })
}

/** Converts `finding`. One without a location is reported at the start of its file, or else of the first input. */
function toSarifResult(finding: ValidationFinding, { firstInput }: Report): object {
  const location = finding.location ?? { file: finding.file ?? firstInput, line: 1, column: 1, lineText: '' }
  return {
    ruleId: finding.reason,
    level: finding.severity,
    // In a SARIF message, `[text](target)` is a link.
    message: { text: formatFindingText(finding).replaceAll('](', '] (') },
    locations: [
      {
        physicalLocation: { artifactLocation: { uri: toArtifactUri(location.file) }, region: toSarifRegion(location) },
      },
    ],
  }
}

/** Returns the SARIF region of the token that starts at `line` and `column`. */
function toSarifRegion({ line, column, lineText }: Location): object {
  const length = lineText.slice(column - 1).search(/[\s,}\]]|$/)
  return { startLine: line, startColumn: column, endLine: line, endColumn: column + length }
}

function toArtifactUri(file: string): string {
  return (getArtifactPath(file) || '.').split('/').map(encodeURIComponent).join('/')
}

/** Returns a relative path for `file`. Standard input, URLs and clusters get a synthetic path that names the source. */
function getArtifactPath(file: string): string {
  if (file === STDIN_NAME) return 'stdin'
  if (file.startsWith('https://')) return `download/${file.slice('https://'.length)}`
  if (file.startsWith(CLUSTER_PREFIX)) return `cluster/${file.slice(CLUSTER_PREFIX.length).replace(/^\//, '')}`
  return getRepositoryPath(file)
}
