// `validate` without `--crds`: gets the CRDs that a run lacks from the catalog.
import { type CrdSummary, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { isBuiltIn } from '../checks/built-in/groups.ts'
import type { CrdRegistry } from '../checks/crd-registry.ts'
import type { ResultCache } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import { indexCrds } from '../input/crd-index.ts'
import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ValidateOptions } from '../options.ts'
import type { ManifestResult, Report, ValidationFinding } from '../report/report.ts'
import { addFluxOperatorKinds } from './flux-operator.ts'
import type { LoadedRelease, SelectedReleases } from './select-releases.ts'

export interface CatalogLookup {
  readonly crdSummaries: readonly CrdSummary[]
  /** False if a release could not be loaded. */
  readonly isComplete: boolean
  /** Adds each CRD to `registry`, for the manifests for which its release was selected. */
  registerCrds(registry: CrdRegistry): void
  /** Returns `report` with the releases that were used, and those that could not be loaded. */
  completeReport(report: Report): Report
}

export interface LookupRequest {
  readonly options: ValidateOptions
  readonly manifests: readonly Manifest[]
  /** Returns true for a manifest that the run validates. The others can still state a release. */
  readonly isSelected: (manifest: Manifest) => boolean
  /** The CRDs that the run has. */
  readonly knownCrds: readonly CrdSummary[]
}

export async function lookUpCrds(
  context: InputContext,
  request: LookupRequest,
  diskCache: ResultCache,
): Promise<CatalogLookup> {
  const selected = await selectMissingReleases(context, request)
  const knownKinds = listKinds(request.knownCrds)
  const releasesByUse = new Map<string, LoadedRelease>()
  const crds = selected.releases.flatMap((release) => {
    for (const manifest of release.manifests) {
      for (const cluster of [getClusterKey(manifest), undefined])
        releasesByUse.set(JSON.stringify([manifest.group, manifest.kind, manifest.document.file, cluster]), release)
    }
    return indexCrds(context, release.sources, diskCache)
      .filter(({ head }) => !knownKinds.has(`${head.group}/${head.names.kind}`))
      .map((crd) => ({ crd: addFluxOperatorKinds(context, crd), release }))
  })
  return {
    crdSummaries: crds.map(({ crd }) => crd.head),
    isComplete: selected.failures.length === 0,
    registerCrds(registry) {
      for (const { crd, release } of crds) {
        const { group, names } = crd.head
        registry.add(
          crd,
          (file, cluster) => releasesByUse.get(JSON.stringify([group, names.kind, file, cluster])) === release,
        )
      }
    },
    completeReport: (report) => completeReport(report, selected, request.options),
  }
}

export async function selectMissingReleases(
  context: InputContext,
  { options, manifests, isSelected, knownCrds }: LookupRequest,
): Promise<SelectedReleases> {
  const knownKinds = listKinds(knownCrds)
  const needsCrd = (manifest: Manifest): boolean => {
    const { group, kind, role, isMeantAsObject, document } = manifest
    if (kind === undefined || role === 'tool' || !isMeantAsObject || !group.includes('.')) return false
    if (isBuiltIn(group, kind) || knownKinds.has(`${group}/${kind}`)) return false
    // An XRD is validated as the CRDs that it defines.
    return isSelected(manifest) && summarizeDefinedCrds(document.value).length === 0
  }
  const missing = options.crds ? [] : manifests.filter(needsCrd)
  if (missing.length === 0) return { releases: [], failures: [] }
  const { selectReleases } = await import('./select-releases.ts')
  return selectReleases(context, missing, manifests, options)
}

function listKinds(crds: readonly CrdSummary[]): Set<string> {
  return new Set(crds.map(({ group, names }) => `${group}/${names.kind}`))
}

function completeReport(report: Report, { releases, failures }: SelectedReleases, options: ValidateOptions): Report {
  if (releases.length + failures.length === 0) return report
  const hints = new Map([
    ...releases.flatMap(({ project, version, manifests }) =>
      manifests.map((manifest) => [getUseKey(manifest), `${project} ${version} has no such kind.`] as const),
    ),
    ...failures.flatMap(({ project, manifests }) =>
      manifests.map((manifest) => [getUseKey(manifest), `The CRDs of ${project} could not be loaded.`] as const),
    ),
  ])
  const [skipped, fatal] = options.allowMissingCrds ? [failures, []] : [[], failures]
  const errors = fatal.map(
    ({ problem }): ValidationFinding => ({ ...problem, severity: 'error', reason: 'CatalogUnavailable' }),
  )
  const catalog = {
    releases: releases.map(({ project, version, reason }) => ({ project, version, reason })),
    skipped: skipped.map(({ project, problem }) => ({ project, reason: problem.message })),
  }
  return {
    ...report,
    ok: report.ok && errors.length === 0,
    hasUnusableInput: report.hasUnusableInput || errors.length > 0,
    results: report.results.map((result) => explainMissingCrd(result, hints.get(getUseKey(result.manifest)))),
    summary: { ...report.summary, catalog },
    generalFindings: [...errors, ...report.generalFindings],
  }
}

/** The manifests with one key use one release. */
function getUseKey(manifest: Manifest): string {
  return `${manifest.group}/${manifest.kind} ${manifest.document.file}\0${getClusterKey(manifest)}`
}

/** Prepends `explanation` to the hint of the `MissingCrd` finding of `result`. */
function explainMissingCrd(result: ManifestResult, explanation: string | undefined): ManifestResult {
  if (explanation === undefined || result.findings.length === 0) return result
  const findings = result.findings.map((finding) =>
    finding.reason === 'MissingCrd' ? { ...finding, hint: `${explanation} ${finding.hint}` } : finding,
  )
  return { ...result, findings }
}
