import { getMinStoredSize } from '@crdkit/apiserver/internal'
import type { Issue, JsonValue } from '@crdkit/runtime'
import {
  attachExplanation,
  createBadRequestIssue,
  formatPath,
  getValueAtPath,
  listCrdWarnings,
  type Path,
  type ResourceJson,
  runWithVersion,
} from '@crdkit/runtime/internal'
import {
  CrdError,
  type CrdIssue,
  derivesCrds,
  expandToCrds,
  parseCrdModel,
  summarizeCrd,
  toCrdDiagnostic,
  validateCrdUpdate,
  validateNameConflicts,
} from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { IndexedCrd } from '../input/crd-index.ts'
import { CLUSTER_PREFIX } from '../input/documents.ts'
import { getIssueCheck, groupIssues, type IssueGroup } from '../manifests/issue-groups.ts'
import type { Manifest } from '../manifests/manifest.ts'
import { compareByLocation, type ManifestResult, type ValidationFinding } from '../report/report.ts'
import { applyCrd } from './apply/crd.ts'
import type { ValidationContext } from './context.ts'
import { MAX_FINDINGS_PER_OBJECT, truncateFindings } from './limits.ts'
import { createIssueFinding } from './messages.ts'
import { createWarningFinding, downgradeErrors } from './results.ts'
import { checkStoredSize } from './size.ts'
import { validateManifestObject } from './validate-object.ts'
import { isKnownSmall } from './writer.ts'

/** Validates `manifests`, which are CRDs or derive them, and adds their kinds to the registry. */
export function validateCrdManifests(
  manifests: readonly Manifest[],
  context: ValidationContext,
): Map<Manifest, ManifestResult> {
  // Remove all replaced CRDs first, so that a name that one CRD releases is available to another.
  const replaced = manifests.map(({ document }) =>
    expandToCrds(document).flatMap(({ value, file }) => context.registry.removeInstalled(summarizeCrd(value), file)),
  )
  const results = manifests.map((manifest, index) => validateDefinition(manifest, replaced[index] ?? [], context))
  return new Map(results.map((result) => [result.manifest, validateDerivingObject(result, context)]))
}

function validateDefinition(
  manifest: Manifest,
  replaced: readonly IndexedCrd[],
  context: ValidationContext,
): ManifestResult {
  const oldManifest = context.oldObjects.find(manifest, 'Cluster')
  // A CRD of `--crds` is the old object only if its `status` shows that it was read from a server.
  const oldCrds = oldManifest
    ? expandToCrds(oldManifest.document)
    : replaced.filter(({ head }) => head.storedVersions.length > 0).map((crd) => crd.read())
  const isDerived = derivesCrds(manifest.document.value)
  // Policies run once all CRDs are registered, since their params may need any of them.
  const applied = isDerived ? undefined : applyCrd(manifest, oldManifest, { ...context, admission: undefined })
  const issues = [...(applied?.issues ?? [])]
  const findings = groupIssues(issues, manifest.document.value).map((issueGroup) =>
    createIssueFinding(issueGroup, manifest.document),
  )
  const derivedIssueKeys = new Set<string>()
  for (const document of expandToCrds(applied?.merged ?? manifest.document)) {
    const old = oldCrds.find(({ value }) => summarizeCrd(value).name === summarizeCrd(document.value).name)
    const allIssues = validateAndRegisterCrd(document, old?.value, isDerived, context)
    const crdIssues = isDerived ? takeUnreportedIssues(allIssues, document, derivedIssueKeys) : allIssues
    const { kept, notices } = truncateFindings(crdIssues, manifest)
    const reported = kept.filter((issue: CrdIssue) => !issue.isRedundant)
    issues.push(...kept)
    findings.push(...notices)
    findings.push(...groupIssues(reported, document.value).map((issueGroup) => createCrdFinding(issueGroup, document)))
  }
  if (!isDerived && !isKnownSmall(manifest))
    findings.push(...checkStoredSize(manifest, getMinStoredSize(manifest.document.value as ResourceJson)))
  const outcome = issues.length + findings.length === 0 ? 'valid' : 'invalid'
  if (outcome === 'valid' && !isDerived)
    findings.push(...createSchemaWarnings(manifest, applied?.merged ?? manifest.document, oldManifest, context))
  return { manifest, outcome, isUpdate: oldManifest !== undefined, findings: findings.sort(compareByLocation), issues }
}

/**
 * Returns the `issues` of the derived CRD `document` that `reportedKeys` lacks, and adds them to it. One schema of the
 * source can occur in several derived CRDs and versions.
 */
function takeUnreportedIssues(issues: readonly Issue[], document: SourceDocument, reportedKeys: Set<string>): Issue[] {
  const unreported: Issue[] = []
  for (const issue of issues) {
    const key = JSON.stringify([document.locate(issue.path), issue.message])
    if (!reportedKeys.has(key)) unreported.push(issue)
    reportedKeys.add(key)
  }
  return unreported
}

/** `crd` is what the server receives for `manifest`, which after an apply is the merged CRD. */
function createSchemaWarnings(
  manifest: Manifest,
  crd: SourceDocument,
  old: Manifest | undefined,
  context: ValidationContext,
): ValidationFinding[] {
  const getVersions = ({ value }: SourceDocument): JsonValue => getValueAtPath(value, 'spec.versions') as JsonValue
  const warnings = runWithVersion(context.kubernetesVersion, () =>
    listCrdWarnings(getVersions(crd), old && getVersions(old.document)),
  )
  return warnings.slice(0, MAX_FINDINGS_PER_OBJECT).map((message) => createWarningFinding(manifest, 'Warning', message))
}

function validateAndRegisterCrd(
  document: SourceDocument,
  old: unknown,
  isDerived: boolean,
  context: ValidationContext,
): Issue[] {
  const { registry, kubernetesVersion } = context
  const { value, file } = document
  const head = summarizeCrd(value)
  const { crd, issues } = context.cache.memoize('crd', value as object, [old, context.settingsKey], () =>
    parseCrdDocument(document, old, isDerived, context),
  )
  const conflicts = crd ? validateNameConflicts(head, registry.listGroupCrds(head.group, file)) : []
  // On a conflict, the kind belongs to the CRD that was added first.
  if (!conflicts.some(({ path }) => path.at(-1) === 'kind')) {
    registry.add({ head, file, isDerived, parsed: crd && conflicts.length === 0 ? { crd, document } : undefined })
  }
  return [...issues, ...conflicts, ...(crd && old ? validateCrdUpdate(value, old, kubernetesVersion) : [])]
}

/** Parses a CRD. An unknown field is an issue, as in kubectl, but the CRD can still be used to validate objects. */
function parseCrdDocument(
  { value, file }: SourceDocument,
  old: unknown,
  isDerived: boolean,
  { skipUnsupportedRules, kubernetesVersion }: ValidationContext,
): { crd?: CrdModel; issues: Issue[] } {
  const unknownFieldIssues: Issue[] = []
  const onUnknownField = (path: Path, knownFields: readonly string[]): void => {
    const issue = createBadRequestIssue(path, `unknown field "${formatPath(path)}"`)
    unknownFieldIssues.push(attachExplanation(issue, { check: 'unknownField', knownFields }))
  }
  try {
    const options = {
      skipUnsupportedRules,
      kubernetesVersion,
      old,
      isInstalled: file.startsWith(CLUSTER_PREFIX),
      // The deriving controller drops such keys before the server sees them.
      onUnknownField: isDerived ? undefined : onUnknownField,
    }
    return { crd: parseCrdModel(value, options), issues: unknownFieldIssues }
  } catch (error) {
    if (error instanceof CrdError) return { issues: [...unknownFieldIssues, ...error.issues] }
    throw error
  }
}

/**
 * If the manifest derives CRDs, also validates it as a custom object, provided that the registry has its own CRD. The
 * server may store an object whose derived CRDs it rejects, so their errors fail it only with `--strict`.
 */
function validateDerivingObject(result: ManifestResult, context: ValidationContext): ManifestResult {
  const { manifest } = result
  const { document, group, kind = '' } = manifest
  if (!derivesCrds(document.value)) return result
  const objectResult = context.registry.find(group, kind, document.file) && validateManifestObject(manifest, context)
  return objectResult && (objectResult.outcome === 'invalid' || result.outcome === 'valid')
    ? objectResult
    : downgradeErrors(result, context)
}

function createCrdFinding(issueGroup: IssueGroup, document: SourceDocument): ValidationFinding {
  const { issue } = issueGroup
  if (getIssueCheck(issue) === 'unknownField') return createIssueFinding(issueGroup, document)
  return { ...toCrdDiagnostic(issue, document), severity: 'error', reason: issue.reason, issue }
}
