import type { Problem } from '@crdkit/schema/internal/read'
import { createTemplateWarning } from '../input/file-category.ts'
import type { OldObjects } from '../manifests/old-objects.ts'
import type { ManifestTree } from '../manifests/read-tree.ts'
import type { ValidateOptions } from '../options.ts'
import {
  countValidatedObjects,
  INPUT_WARNING,
  type ManifestResult,
  type RenderSummary,
  type Report,
  type Summary,
  summarizeResults,
  type ValidationFinding,
} from './report.ts'

export interface RenderedTree extends ManifestTree {
  /** Undefined if the inputs belong to no root. */
  readonly rendering?: { readonly findings: readonly ValidationFinding[]; readonly summary: RenderSummary } | undefined
}

/** Builds the report of a run: adds the summary and the findings that concern no single object, and computes `ok`. */
export function buildReport(
  results: readonly ManifestResult[],
  { unreadable, skippedFiles, excludedFiles, firstInput, rendering }: RenderedTree,
  old: OldObjects,
  inputWarnings: readonly Problem[],
  flags: ValidateOptions,
): Omit<Report, 'hasUnusableInput'> {
  const objectSummary = summarizeResults(results, {
    unreadable: unreadable.length,
    excludedFiles,
    skipped: skippedFiles.length,
    missingOldPaths: old.missingPaths,
  })
  const summary = rendering ? { ...objectSummary, rendering: rendering.summary } : objectSummary
  const generalFindings = [
    ...(rendering?.findings ?? []),
    ...unreadable.map((problem): ValidationFinding => ({ ...problem, severity: 'error', reason: 'Unreadable' })),
    ...skippedFiles
      .filter(({ category }) => category === 'template')
      .map(
        ({ file }): ValidationFinding => ({
          ...createTemplateWarning(file),
          file,
          severity: 'warning',
          reason: 'Template',
        }),
      ),
    ...inputWarnings.map((problem): ValidationFinding => ({ ...problem, severity: 'warning', reason: INPUT_WARNING })),
    ...old.warnings.map((problem): ValidationFinding => ({ ...problem, severity: 'warning', reason: 'NotRead' })),
    ...checkNonEmptyRun(summary, results, flags),
  ]
  const hasWarning = generalFindings.length > 0 || results.some(({ findings }) => findings.length > 0)
  const hasError = summary.invalid > 0 || generalFindings.some(({ severity }) => severity === 'error')
  return { ok: !hasError && !(flags.failOnWarnings && hasWarning), results, summary, generalFindings, firstInput }
}

/** Returns an error if no object was validated, and a warning if none has an old object: CI would always pass. */
function checkNonEmptyRun(
  summary: Summary,
  results: readonly ManifestResult[],
  { allowEmpty, old = [] }: ValidateOptions,
): ValidationFinding[] {
  if (countValidatedObjects(summary) === 0) {
    if (allowEmpty || summary.unreadable > 0 || summary.rendering?.failed) return []
    const cause = results.length > 0 ? 'Every object was skipped.' : 'The input contains no object.'
    const hint = `${cause} If that is expected, pass --allow-empty.`
    return [{ severity: 'error', reason: 'NothingChecked', message: 'nothing was checked', hint }]
  }
  const hasOldInput = old.length > summary.missingOldPaths.length
  if (!hasOldInput || results.some(({ isUpdate, hasOldObject }) => isUpdate || hasOldObject)) return []
  const hint = 'Objects pair by group, kind, namespace and name. --namespace is for those that name no namespace.'
  return [{ severity: 'warning', reason: 'NothingPaired', message: 'no object has a version in --old', hint }]
}
