// Dispatches each manifest to the validator for its kind and role.
import { isCrdDocument, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { type Filter, getSummaryIdentity, matchesFilter } from '../input/filter.ts'
import type { Manifest } from '../manifests/manifest.ts'
import { createSkipMatcher } from '../manifests/skip.ts'
import type { ManifestResult } from '../report/report.ts'
import { reportUndecidedChecks } from './admission/undecided.ts'
import { applyPoliciesToCrd } from './admission/validate-crd.ts'
import { checkAllocations } from './allocations.ts'
import { getCrdKind } from './apply/crd.ts'
import { CleanResults } from './clean-results.ts'
import type { ValidationContext } from './context.ts'
import { checkDuplicates } from './duplicates.ts'
import { groupMissingCrds } from './missing-crd.ts'
import { validateObjectCached } from './object-cache.ts'
import { createErrorFinding, createInvalidResult } from './results.ts'
import { checkRequestSize } from './size.ts'
import { isToolConfig } from './tool-config.ts'
import { isPlaceholder } from './unrendered/placeholders.ts'
import { validateCrdManifests } from './validate-crds.ts'
import { validateManifestObject } from './validate-object.ts'
import { validateWrite } from './validate-write.ts'

/** The reasons of the findings that mean that no schema was found for an object. */
const HEADER_ERROR_REASONS = new Set(['NotAnObject', 'MissingCrd', 'UnknownKind', 'UnservedVersion', 'RemovedVersion'])

/** The number of objects between two reports of progress. */
const PROGRESS_STEP = 50

/**
 * Returns a predicate that is true for a manifest that matches `filter` and no entry of `skip`, and for any manifest
 * without `apiVersion` or `kind`.
 */
export function createManifestSelector(filter: Filter, skip: readonly string[]): (manifest: Manifest) => boolean {
  const isSkipped = createSkipMatcher(skip)
  return (manifest) => {
    const { apiVersion, group, kind, version } = manifest
    if (apiVersion === undefined || kind === undefined) return true
    if (isSkipped(manifest)) return false
    if (definesSelectedKind(manifest, filter)) return true
    return (
      !isCrdDocument(manifest.document.value) &&
      matchesFilter(filter, { groups: [group], kinds: [kind], versions: [version] })
    )
  }
}

/** Validates `manifests`, CRDs first, so that an object may precede its CRD. A skipped CRD still defines its kind. */
export function validateManifests(
  manifests: readonly Manifest[],
  filter: Filter,
  isSelected: (manifest: Manifest) => boolean,
  context: ValidationContext,
): ManifestResult[] {
  const crds = manifests.filter((manifest) => manifest.role === 'object' && definesSelectedKind(manifest, filter))
  const crdResults = validateCrdManifests(crds, context)
  const cleanResults = context.renderCache && CleanResults.open(crds, context)
  const results = manifests.map((manifest, index): ManifestResult => {
    if (index % PROGRESS_STEP === 0) context.reportProgress(`Checking object ${index + 1} of ${manifests.length}`)
    if (!isSelected(manifest)) return { manifest, outcome: 'filteredOut', findings: [] }
    const crdResult = crdResults.get(manifest)
    const sizeError = manifest.role === 'object' && manifest.kind !== undefined && checkRequestSize(manifest)
    if (sizeError && manifest.isMeantAsObject && !isToolConfig(manifest, context.registry))
      return createInvalidResult(manifest, sizeError)
    if (crdResult) return applyPoliciesToCrd(crdResult, context)
    const validate = (): ManifestResult => validateByRole(manifest, context)
    return cleanResults ? cleanResults.getOrValidate(manifest, validate) : validate()
  })
  cleanResults?.save()
  const grouped = reportUndecidedChecks(groupMissingCrds(rejectObjectsOfInvalidCrds(results)))
  return checkDuplicates(checkAllocations(grouped, context), context)
}

/** An object whose CRD is invalid is skipped only if that CRD fails the run. A filtered-out or derived CRD may not. */
function rejectObjectsOfInvalidCrds(results: readonly ManifestResult[]): readonly ManifestResult[] {
  if (!results.some(({ outcome }) => outcome === 'invalidCrd')) return results
  const failedKinds = new Set(
    results
      .filter(({ outcome }) => outcome === 'invalid')
      .flatMap(({ manifest }) => summarizeDefinedCrds(manifest.document.value))
      .map(({ group, names }) => `${group}/${names.kind}`),
  )
  return results.map((result) => {
    const { manifest, outcome } = result
    if (outcome !== 'invalidCrd' || failedKinds.has(`${manifest.group}/${manifest.kind}`)) return result
    return createInvalidResult(
      manifest,
      createErrorFinding(manifest, 'UnusableCrd', ['kind'], 'the server would reject the CRD of this kind'),
    )
  })
}

function definesSelectedKind({ document }: Manifest, filter: Filter): boolean {
  return summarizeDefinedCrds(document.value).some((head) => matchesFilter(filter, getSummaryIdentity(head)))
}

function validateByRole(manifest: Manifest, context: ValidationContext): ManifestResult {
  const { role, apiVersion, kind } = manifest
  if (role === 'tool') return { manifest, outcome: kind ? 'builtIn' : 'notKubernetes', findings: [] }
  if ((manifest.hasPlaceholders ?? context.unrendered) && (isPlaceholder(apiVersion) || isPlaceholder(kind))) {
    return { manifest, outcome: 'unrendered', findings: [] }
  }
  if (role === 'object') return validateObjectCached(manifest, context)
  const result = isCrdDocument(manifest.document.value)
    ? validateWrite(manifest, { kind: getCrdKind(context), converter: undefined }, context)
    : validateManifestObject(manifest, context)
  // kustomize ignores the `apiVersion` and `kind` of a patch that has a target, so they may have any value.
  const isHeaderIgnored =
    role === 'targetedPatch' && result.findings.some(({ reason }) => HEADER_ERROR_REASONS.has(reason))
  return isHeaderIgnored ? { manifest, outcome: 'builtIn', findings: [] } : result
}
