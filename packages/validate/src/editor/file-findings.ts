// Selects from the report of a run what an editor shows in each file.
import type { Problem } from '@crdkit/schema/internal/read'
import { formatSkipEntry } from '../manifests/skip.ts'
import {
  INPUT_WARNING,
  iterateLabelledFindings,
  type ManifestResult,
  type Report,
  type ValidationFinding,
} from '../report/report.ts'

/** A finding as an editor shows it. Without a `location` it concerns the whole file. */
export interface FileFinding extends ValidationFinding {
  /** Its causes in other files. */
  readonly causes?: readonly Problem[]
}

/** These say that a file was skipped, which is no reason to mark it while it is edited. */
const HIDDEN_REASONS = new Set(['Template', INPUT_WARNING])

/** Returns the findings of `result`. One that is located in another file becomes a cause of the preceding one. */
export function listOwnFindings(result: ManifestResult): FileFinding[] {
  const findings: FileFinding[] = []
  for (const finding of iterateLabelledFindings([result])) {
    const previous = findings.at(-1)
    const isCause = previous?.reason === 'UnusableCrd' && finding.reason === 'UnusableCrd'
    if (isCause) findings[findings.length - 1] = { ...previous, causes: [...(previous.causes ?? []), finding] }
    else findings.push(finding)
  }
  return findings
}

/** Returns the findings of a whole run by file. A file whose objects were all valid has an empty entry. */
export function groupFindingsByFile(report: Report): Map<string, FileFinding[]> {
  const findingsByFile = new Map<string, FileFinding[]>()
  const results = repeatMissingCrdsByFile(report)
  for (const { manifest } of results) findingsByFile.getOrInsert(manifest.document.file, [])
  for (const finding of [...results.flatMap(listOwnFindings), ...report.generalFindings]) {
    const file = finding.location?.file ?? finding.file
    if (file !== undefined && !HIDDEN_REASONS.has(finding.reason)) findingsByFile.getOrInsert(file, []).push(finding)
  }
  return findingsByFile
}

/** A run reports a missing CRD at the first object of its kind. This repeats it at the first one in each other file. */
function repeatMissingCrdsByFile({ results }: Report): ManifestResult[] {
  const firstByKind = new Map<string, { finding: ValidationFinding; files: Set<string> }>()
  return results.map((result) => {
    const { manifest, outcome, findings } = result
    const { file, locate } = manifest.document
    const finding = findings.find(({ reason }) => reason === 'MissingCrd')
    if (finding) firstByKind.set(formatSkipEntry(manifest), { finding, files: new Set([file]) })
    const first = firstByKind.get(formatSkipEntry(manifest))
    if (!first || first.files.has(file) || outcome !== 'invalid' || findings.length > 0) return result
    first.files.add(file)
    return { ...result, findings: [{ ...first.finding, location: locate(['kind']) }] }
  })
}
