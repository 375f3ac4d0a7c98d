// Reduces the findings of a run to those that the user must act on: each once, however many roots have it, and none that
// is in an excluded file or that the baseline accepts.
import type { Issue } from '@crdkit/runtime'
import { addErrors } from './checks/results.ts'
import type { Manifest } from './manifests/manifest.ts'
import type { FindingPredicate } from './options.ts'
import type { ManifestResult, ValidationFinding } from './report/report.ts'
import { formatTruncatedList } from './text/format.ts'

export interface RevisionOptions {
  readonly strict: boolean
  isExcluded(file: string): boolean
  readonly isAccepted: FindingPredicate | undefined
}

/** Returns `results` with the errors of their deployers, and without repeated, excluded and accepted findings. */
export function reviseResults(results: readonly ManifestResult[], options: RevisionOptions): ManifestResult[] {
  const rootsByKey = new Map<string, Set<string>>()
  return results
    .map((original) => {
      const { manifest } = original
      const result = addDeployerErrors(original, options.strict)
      if (result.findings.length === 0) return result
      const open = filterFindings(
        result,
        (finding) =>
          !(manifest.root && options.isExcluded(finding.location?.file ?? '')) &&
          !options.isAccepted?.(finding, manifest),
      )
      const outcome = getRemainingOutcome(result, open)
      return {
        ...filterFindings(open, (finding) => isFirstOccurrence(rootsByKey, finding, manifest.root?.name)),
        outcome,
      }
    })
    .map((result) =>
      result.manifest.root && result.findings.length > 0
        ? { ...result, findings: result.findings.map((finding) => addRoots(rootsByKey, finding, result.manifest)) }
        : result,
    )
}

/** Returns each of `findings`, which are those of builds, once. */
export function mergeBuildFindings(findings: readonly ValidationFinding[]): ValidationFinding[] {
  const rootsByKey = new Map<string, Set<string>>()
  return findings
    .filter((finding) => isFirstOccurrence(rootsByKey, finding, finding.roots?.[0] ?? ''))
    .map((finding) => addRoots(rootsByKey, finding))
}

function addDeployerErrors(result: ManifestResult, strict: boolean): ManifestResult {
  if (!result.manifest.deployerErrors) return result
  const { error = [], warning = [] } = Object.groupBy(result.manifest.deployerErrors, ({ severity }) => severity)
  const strictErrors = warning.map((finding): ValidationFinding => ({ ...finding, severity: 'error' }))
  return addErrors(addErrors(result, strictErrors, strict), error, true)
}

function filterFindings(result: ManifestResult, predicate: (finding: ValidationFinding) => boolean): ManifestResult {
  const findings = result.findings.filter(predicate)
  if (findings.length === result.findings.length) return result
  // One finding stands for all issues of its field.
  const hasField = (list: readonly ValidationFinding[], { field }: Issue): boolean =>
    list.some(({ issue }) => issue?.field === field)
  const issues = findings.some(({ issue }) => issue)
    ? result.issues?.filter((issue) => hasField(findings, issue) || !hasField(result.findings, issue))
    : []
  return { ...result, findings, issues }
}

/** Returns the outcome of `result` if it has only the findings of `remaining`. */
function getRemainingOutcome(result: ManifestResult, remaining: ManifestResult): ManifestResult['outcome'] {
  const hasError = ({ findings }: ManifestResult): boolean => findings.some(({ severity }) => severity === 'error')
  if (result.outcome === 'invalid') return hasError(result) && !hasError(remaining) ? 'valid' : 'invalid'
  return result.outcome === 'tolerated' && remaining.findings.length === 0 ? 'valid' : result.outcome
}

/** Records `root` for `finding`. A finding without a root is always a first occurrence. */
function isFirstOccurrence(
  rootsByKey: Map<string, Set<string>>,
  finding: ValidationFinding,
  root: string | undefined,
): boolean {
  if (root === undefined) return true
  const roots = rootsByKey.getOrInsertComputed(getFindingKey(finding), () => new Set())
  const isFirst = roots.size === 0
  roots.add(root)
  return isFirst
}

function addRoots(
  rootsByKey: Map<string, Set<string>>,
  finding: ValidationFinding,
  manifest?: Manifest,
): ValidationFinding {
  const roots = [...(rootsByKey.get(getFindingKey(finding)) ?? [])].filter((root) => root !== '')
  if (roots.length === 0) return finding
  const file = manifest?.document.file
  const origin = file === undefined || file === finding.location?.file ? '' : ` from ${file}`
  const note = `Rendered${origin} through ${formatTruncatedList(roots, 3)}.`
  return { ...finding, roots, hint: finding.hint ? `${finding.hint}\n${note}` : note }
}

/** An overlay can move an item to another index of its list. */
function getFindingKey({ location, reason, message }: ValidationFinding): string {
  return JSON.stringify([location?.file, location?.line, location?.column, reason, message.replace(/\[\d+\]/g, '')])
}
