import type { Issue } from '@crdkit/runtime'
import type { Location, Problem } from '@crdkit/schema/internal/read'
import { formatManifestLabel, type Manifest } from '../manifests/manifest.ts'
import { formatSkipEntry } from '../manifests/skip.ts'
import { formatCount } from '../text/format.ts'

/** The correction that a hint suggests: the key or value `from`, at the location of the finding, becomes `to`. */
export interface Replacement {
  readonly from: string
  readonly to: string
  /** For a key that is not indented enough: the sibling key under which it belongs. */
  readonly parentKey?: string | undefined
}

/** One error or warning, with a readable message. */
export interface ValidationFinding extends Problem {
  readonly severity: 'error' | 'warning'
  /** The server's reason, such as `FieldValueRequired`, or one of crdkit's, such as `MissingCrd`. */
  readonly reason: string
  /** The file of a finding that has no `location`, such as one that cannot be opened. */
  readonly file?: string
  /** The server's original issue, if there is one. */
  readonly issue?: Issue
  readonly replacement?: Replacement | undefined
  /** The names of the roots that it was rendered through. */
  readonly roots?: readonly string[] | undefined
}

/** The reason of a warning about the inputs, which the option `onWarning` has already received. */
export const INPUT_WARNING = 'InputWarning'

/** The summary's text for each reason to skip an object. */
const SKIP_REASON_LABELS = {
  builtIn: 'for other tools',
  missingCrd: 'without a CRD',
  invalidCrd: 'whose CRD is invalid',
  filteredOut: 'filtered out',
  notKubernetes: 'not Kubernetes',
  laterKind: 'of a later Kubernetes',
  unrendered: 'whose kind is a placeholder',
} as const

export type SkipReason = keyof typeof SKIP_REASON_LABELS

/** The summary's noun for each type of thing that is not rendered. */
const OMISSION_LABELS = {
  remoteCharts: 'remote chart',
  remoteBases: 'remote base',
  remoteSources: 'remote source',
  plugins: 'plugin',
  generators: 'ApplicationSet generator',
  incompleteRoots: 'incomplete root',
} as const

export type OmissionType = keyof typeof OMISSION_LABELS

export interface RenderSummary {
  /** The number of roots that were rendered without an error. */
  readonly roots: number
  readonly failed: number
  readonly notRendered: Readonly<Partial<Record<OmissionType, number>>>
}

/** The validation result of one manifest. */
export interface ManifestResult {
  readonly manifest: Manifest
  /** `tolerated` is invalid, but only with `--strict`. */
  readonly outcome: 'valid' | 'invalid' | 'tolerated' | SkipReason
  /** True if it was validated as an update of an old object. */
  readonly isUpdate?: boolean
  /** True if `--old` has the object, but it was validated as a create. */
  readonly hasOldObject?: boolean
  readonly findings: readonly ValidationFinding[]
  /** Every cause that the server would report. Several may correspond to one finding. */
  readonly issues?: readonly Issue[] | undefined
  /** With `--print`: a valid object, as the server would store it. */
  readonly stored?: unknown
  /** They become findings once all objects are validated, one for each cause. */
  readonly undecided?: readonly UndecidedCheck[]
}

/** An admission check whose outcome depends on what the run cannot know. */
export interface UndecidedCheck {
  /** Such as `Pod Security` or `LimitRange/defaults`. */
  readonly check: string
  readonly cause: string
  readonly hint?: string | undefined
}

/** A release of the catalog whose CRDs a run used. */
export interface CatalogRelease {
  readonly project: string
  readonly version: string
  /** Why this version, such as `chart keda 2.17.0 at apps/keda.yaml:9`. */
  readonly reason: string
}

export interface Summary {
  readonly valid: number
  readonly invalid: number
  /** The number of objects that are invalid only with `--strict`. */
  readonly tolerated: number
  /** The number of objects that were validated as updates. */
  readonly updates: number
  readonly skipped: Readonly<Record<SkipReason, number>>
  /** The number of read errors in files. */
  readonly unreadable: number
  /** The number of excluded files. */
  readonly excludedFiles: number
  /** Each `GROUP/KIND` for which there was no CRD, sorted. */
  readonly kindsWithoutCrd: readonly string[]
  /** The paths of `--old` that do not exist because the manifests are new. */
  readonly missingOldPaths: readonly string[]
  /** Absent if no kind was looked up in the catalog. */
  readonly catalog?: {
    readonly releases: readonly CatalogRelease[]
    /** The projects whose CRDs could not be loaded, if `allowMissingCrds` makes that no error. */
    readonly skipped: readonly { readonly project: string; readonly reason: string }[]
  }
  /** Absent if the inputs belong to no root. */
  readonly rendering?: RenderSummary | undefined
}

/** The result of a run, which is the input of every output format. */
export interface Report {
  readonly ok: boolean
  /** True if a file cannot be read, a root cannot be built, or an object needs a CRD that cannot be compiled. */
  readonly hasUnusableInput: boolean
  readonly results: readonly ManifestResult[]
  readonly summary: Summary
  /** The findings that concern no single object, such as a file that cannot be read. */
  readonly generalFindings: readonly ValidationFinding[]
  /** The name of the first file or other input, for a format that requires a location for every finding. */
  readonly firstInput: string
}

/** `files.skipped` is the number of files that cannot be parsed and are no manifests. */
export function summarizeResults(
  results: readonly ManifestResult[],
  files: Pick<Summary, 'unreadable' | 'excludedFiles' | 'missingOldPaths'> & { readonly skipped: number },
): Summary {
  const { unreadable, excludedFiles, missingOldPaths } = files
  const skipped = {
    builtIn: 0,
    missingCrd: 0,
    invalidCrd: 0,
    filteredOut: 0,
    notKubernetes: files.skipped,
    laterKind: 0,
    unrendered: 0,
  }
  const summary = { valid: 0, invalid: 0, tolerated: 0, updates: 0, skipped, unreadable, excludedFiles }
  const withoutCrd = new Set<string>()
  for (const { manifest, outcome, isUpdate, findings } of results) {
    if (outcome === 'valid' || outcome === 'invalid' || outcome === 'tolerated') summary[outcome]++
    else skipped[outcome]++
    if (isUpdate) summary.updates++
    const lacksCrd = outcome === 'missingCrd' || findings.some(({ reason }) => reason === 'MissingCrd')
    if (lacksCrd) withoutCrd.add(formatSkipEntry(manifest))
  }
  return { ...summary, kindsWithoutCrd: [...withoutCrd].sort(), missingOldPaths }
}

/** Returns the number of objects that were validated, and not skipped. */
export function countValidatedObjects({ valid, invalid, tolerated }: Summary): number {
  return valid + invalid + tolerated
}

/** `3 objects checked (1 as an update): 2 valid, 1 invalid; 4 skipped (4 without a CRD)` */
export function describeSummary(summary: Summary): string {
  const { valid, invalid, tolerated, updates, skipped, unreadable, excludedFiles } = summary
  const asUpdates = updates === 0 ? '' : ` (${updates} as ${updates === 1 ? 'an update' : 'updates'})`
  const toleratedText = tolerated === 0 ? '' : `, ${tolerated} invalid only with --strict`
  const parts = [
    `${formatCount(countValidatedObjects(summary), 'object')} checked${asUpdates}: ${valid} valid, ${invalid} invalid${toleratedText}`,
  ]
  const skips = (Object.keys(SKIP_REASON_LABELS) as SkipReason[]).filter((reason) => skipped[reason] > 0)
  const total = skips.reduce((sum, reason) => sum + skipped[reason], 0)
  const reasons = skips.map((reason) => `${skipped[reason]} ${SKIP_REASON_LABELS[reason]}`)
  if (total > 0) parts.push(`${total} skipped (${reasons.join(', ')})`)
  if (unreadable > 0) parts.push(`${formatCount(unreadable, 'file')} unreadable`)
  if (excludedFiles > 0) parts.push(`${formatCount(excludedFiles, 'file')} excluded`)
  return [...parts, ...(summary.rendering ? describeRendering(summary.rendering) : [])].join('; ')
}

function describeRendering({ roots, failed, notRendered }: RenderSummary): string[] {
  const omissions = (Object.keys(OMISSION_LABELS) as OmissionType[]).flatMap((type) =>
    notRendered[type] ? [formatCount(notRendered[type], OMISSION_LABELS[type])] : [],
  )
  return [
    ...(roots + failed > 0 ? [`${formatCount(roots, 'root')} rendered${failed > 0 ? `, ${failed} failed` : ''}`] : []),
    ...(omissions.length > 0 ? [`not rendered: ${omissions.join(', ')}`] : []),
  ]
}

/** Returns the lines that precede the summary, such as `No CRD for example.com/Gadget, example.com/Widget`. */
export function formatNotes({ kindsWithoutCrd, missingOldPaths, catalog }: Summary): string[] {
  return [
    ...(catalog?.releases ?? []).map(({ project, version, reason }) => `Using ${project} ${version}: ${reason}`),
    ...(catalog?.skipped ?? []).map(({ reason }) => `Skipped: ${reason.split('\n')[0]}`),
    ...missingOldPaths.map((path) => `--old ${path} does not exist, so its objects are validated as new`),
    ...(kindsWithoutCrd.length > 0 ? [`No CRD for ${kindsWithoutCrd.join(', ')}`] : []),
  ]
}

/** Yields the findings of `results`, each prefixed with `Kind/name`: a line number in rendered output is not enough. */
export function* iterateLabelledFindings(results: readonly ManifestResult[]): Iterable<ValidationFinding> {
  for (const { manifest, findings } of results) {
    const label = formatManifestLabel(manifest)
    for (const finding of findings)
      yield label === '' ? finding : { ...finding, message: `${label}: ${finding.message}` }
  }
}

/** Returns the findings about objects, followed by those about the run. */
export function getAllFindings({ results, generalFindings }: Report): ValidationFinding[] {
  return [...iterateLabelledFindings(results), ...generalFindings]
}

/** Returns a finding's message, with its hint on the next line. */
export function formatFindingText({ message, hint }: ValidationFinding): string {
  return hint === undefined ? message : `${message}\n${hint}`
}

/** Orders by line, then by column. */
export function compareByLocation(
  a: { location?: Location | undefined },
  b: { location?: Location | undefined },
): number {
  return (a.location?.line ?? 0) - (b.location?.line ?? 0) || (a.location?.column ?? 0) - (b.location?.column ?? 0)
}
