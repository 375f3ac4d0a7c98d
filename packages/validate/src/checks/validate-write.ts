import { getCollectionName } from '@crdkit/apiserver/internal'
import { type AdmitResult, admit, type Issue, type Kind } from '@crdkit/runtime'
import { getDescriptor, getExplanation, type Path, type ResourceJson } from '@crdkit/runtime/internal'
import { groupIssues } from '../manifests/issue-groups.ts'
import type { Manifest } from '../manifests/manifest.ts'
import { compareByLocation, type ManifestResult } from '../report/report.ts'
import { addChildResult, createChildManifest, toChildPaths } from './admission/child-results.ts'
import { AdmissionReporter } from './admission/findings.ts'
import { listWorkloadChildren } from './admission/workload-children.ts'
import type { Kubectl, ValidationContext } from './context.ts'
import { MAX_FINDINGS_PER_OBJECT, truncateFindings } from './limits.ts'
import { createIssueFinding } from './messages.ts'
import { addAssumedStatus, dependsOnUnknownStatus, hasServerSetFields } from './old-state.ts'
import { getRecreationPolicy } from './recreation.ts'
import { redactSecretIssues } from './redact-secret.ts'
import { addErrors, createWarningFinding } from './results.ts'
import { locateAtRuleOperand } from './rule-location.ts'
import { checkStoredSize } from './size.ts'
import { findDroppedFields } from './storage.ts'
import { persistsAfterPatch, stripPatchDirectives } from './unrendered/patches.ts'
import { isPlaceholder, substitutePlaceholders } from './unrendered/placeholders.ts'
import { mayBeCausedByPlaceholder } from './unrendered/suppress-errors.ts'
import { ManifestWriter, type WriteTarget } from './writer.ts'

/** Shared by the results of a run, which are all in memory at its end. */
const NO_FINDINGS: ManifestResult['findings'] = []

/** The request body for a manifest. */
interface RequestBody {
  readonly value: unknown
  /** The paths at which `value` has a substitute for a placeholder. */
  readonly placeholderPaths: readonly Path[]
}

interface ManifestRequest {
  readonly manifest: Manifest
  readonly target: WriteTarget
  readonly body: RequestBody
  /** Undefined for a create. */
  readonly oldBody: RequestBody | undefined
}

/** Validates `manifest`, whose kind is served, as an update if it has an old object, and otherwise as a create. */
export function validateWrite(manifest: Manifest, target: WriteTarget, context: ValidationContext): ManifestResult {
  const old = manifest.role === 'object' ? context.oldObjects.find(manifest, target.kind.scope) : undefined
  if (!old) return validateRequest(manifest, undefined, target, context)
  const validateCreate = (): ManifestResult => ({
    ...validateRequest(manifest, undefined, target, context),
    hasOldObject: true,
  })
  const recreationPolicy = getRecreationPolicy(manifest)
  if (recreationPolicy === 'always') return validateCreate()
  if (old.version !== manifest.version && target.converter) {
    const message = `checked as a new object, because only ${target.converter} can convert it from ${old.apiVersion}`
    const manifestResult = validateCreate()
    return {
      ...manifestResult,
      findings: [createWarningFinding(manifest, 'NotConverted', message), ...manifestResult.findings],
    }
  }
  const manifestResult = validateRequest(manifest, old, target, context)
  return manifestResult.outcome === 'invalid' && recreationPolicy === 'onRejection' ? validateCreate() : manifestResult
}

/** Validates `manifest` as an update of `old`, or as a create if `old` is undefined. */
function validateRequest(
  manifest: Manifest,
  old: Manifest | undefined,
  target: WriteTarget,
  context: ValidationContext,
): ManifestResult {
  const hasPlaceholders = mayHavePlaceholders(manifest, context)
  const body = createRequestBody(manifest, target.kind, hasPlaceholders)
  const oldBody = old && createRequestBody(old, target.kind, old.hasPlaceholders || hasPlaceholders)
  return validateWithAdmission({ manifest, target, body, oldBody }, context)
}

/** Validates `request`, and with an admission configuration also the Pod and the claims of a workload. */
function validateWithAdmission(request: ManifestRequest, context: ValidationContext): ManifestResult {
  const { manifest, target, body } = request
  const writer = new ManifestWriter(manifest, target, context)
  const plainResult = sendAndReport(request, writer, context)
  const log = writer.admissionLog
  if (!log) return plainResult
  const placeholderPaths = mayHavePlaceholders(manifest, context) ? body.placeholderPaths : undefined
  const collection = getCollectionName(target.kind)
  let result = new AdmissionReporter(manifest, log, placeholderPaths).revise(plainResult, collection)
  if (!log.admitted || !log.config.options.appliesToPods) return result
  for (const child of listWorkloadChildren(log.admitted, collection)) {
    if (log.mayBeMutated(child.templatePath)) continue
    const childRequest = {
      manifest: createChildManifest(manifest, child),
      target: { kind: context.registry.builtIn.find('v1', child.object.kind as string) as Kind, converter: undefined },
      body: { value: child.object, placeholderPaths: toChildPaths(body.placeholderPaths, child.templatePath) },
      oldBody: undefined,
    }
    result = addChildResult(result, child, validateWithAdmission(childRequest, { ...context, getKubectl: undefined }))
  }
  return result
}

function sendAndReport(
  { manifest, target: { kind, storageKind }, body: { value, placeholderPaths }, oldBody }: ManifestRequest,
  writer: ManifestWriter,
  context: ValidationContext,
): ManifestResult {
  const { document } = manifest
  const isCompleteObject = manifest.role === 'object'
  const oldValue = oldBody && addAssumedStatus(kind, oldBody.value)
  const result = isCompleteObject
    ? sendManifest(value, oldValue, kind, writer, context.getKubectl?.(manifest))
    : admit(kind, value)
  const warnings = (isCompleteObject ? result.warnings : [])
    .filter((message) => placeholderPaths.length === 0 || !isPlaceholder(message))
    .slice(0, MAX_FINDINGS_PER_OBJECT)
    .map((message) => createWarningFinding(manifest, 'Warning', message))

  const candidates = result.ok
    ? []
    : filterCertainIssues(redactSecretIssues(result.issues, value), manifest, kind, [
        ...placeholderPaths,
        ...(oldBody?.placeholderPaths ?? []),
      ])
  const { certain = [], uncertain = [] } = Object.groupBy(candidates, (issue) =>
    oldBody && dependsOnUnknownStatus(issue, kind, oldValue) ? 'uncertain' : 'certain',
  )
  for (const { message } of uncertain) {
    warnings.push(
      createWarningFinding(
        manifest,
        'DependsOnCluster',
        `a rule reads status, which the --old object lacks: ${message}`,
      ),
    )
  }
  const isUpdate = oldBody !== undefined
  if (certain.length > 0) {
    const { kept: issues, notices } = truncateFindings(certain, manifest)
    const errors = groupIssues(issues, document.value).map((issueGroup) => {
      const finding = createIssueFinding(issueGroup, document)
      return manifest.root ? locateAtRuleOperand(finding, document, getDescriptor(kind).schema) : finding
    })
    return {
      manifest,
      outcome: 'invalid',
      isUpdate,
      findings: [...warnings, ...errors.sort(compareByLocation), ...notices],
      issues,
    }
  }
  const manifestResult: ManifestResult = {
    manifest,
    outcome: 'valid',
    isUpdate,
    findings: warnings.length > 0 ? warnings : NO_FINDINGS,
  }
  if (!result.ok || !isCompleteObject) return manifestResult

  const stored = storageKind ? writer.readBack(result.value as ResourceJson) : result.value
  const isSecret = kind.builtIn !== undefined && kind.kind === 'Secret'
  const isPrinted = context.includeStoredObjects && !isSecret && placeholderPaths.length === 0
  const droppedFields = storageKind ? findDroppedFields(manifest, result.value, stored, storageKind) : []
  const storedResult = addErrors(
    isPrinted ? { ...manifestResult, stored } : manifestResult,
    droppedFields,
    context.strict,
  )
  return addErrors(storedResult, checkStoredSize(manifest, writer.excessiveByteCount), true)
}

function sendManifest(
  object: unknown,
  old: unknown,
  kind: Kind,
  writer: ManifestWriter,
  kubectl: Kubectl | undefined,
): AdmitResult<unknown> {
  if (kubectl) return kubectl.apply(kind, object, old, writer)
  const result = writer.send({ type: 'untracked', body: object, old })
  if (result.ok || !hasServerSetFields(kind, old)) return result
  // A replace would remove the immutable fields that the cluster has set, and every deployer keeps them.
  const merged = writer.send({ type: 'clientSideApply', fieldManager: 'kubectl', body: object, old })
  return merged.ok || merged.issues.length <= result.issues.length ? merged : result
}

function mayHavePlaceholders({ hasPlaceholders }: Manifest, { unrendered }: ValidationContext): boolean {
  return hasPlaceholders ?? unrendered
}

function createRequestBody({ document, role }: Manifest, kind: Kind, hasPlaceholders: boolean): RequestBody {
  const value = role === 'object' ? document.value : stripPatchDirectives(document.value)
  return hasPlaceholders ? substitutePlaceholders(getDescriptor(kind).schema, value) : { value, placeholderPaths: [] }
}

/**
 * Returns the `issues` that depend neither on the rest of a patched object nor on the values at `placeholderPaths`, up to
 * `MAX_FINDINGS_PER_OBJECT + 1` of them.
 */
function filterCertainIssues(
  issues: Issue[],
  { role, document }: Manifest,
  kind: Kind,
  placeholderPaths: readonly Path[],
): Issue[] {
  if (role === 'object' && placeholderPaths.length === 0) return issues.slice(0, MAX_FINDINGS_PER_OBJECT + 1)
  const { schema } = getDescriptor(kind)
  const certain = issues
    .values()
    .filter(
      (issue) =>
        getExplanation(issue)?.check !== 'rulesNotRun' &&
        (role === 'object' || persistsAfterPatch(issue, document.value)) &&
        !mayBeCausedByPlaceholder(placeholderPaths, issue, schema),
    )
  return certain.take(MAX_FINDINGS_PER_OBJECT + 1).toArray()
}
