// Explains why the server does not serve an object that appears to be built in, and suggests a replacement.
import type { Kind } from '@crdkit/runtime'
import type { Manifest } from '../../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../../report/report.ts'
import { findClosestMatch, formatSuggestion } from '../../text/format.ts'
import type { ValidationContext } from '../context.ts'
import { addReplacement, createErrorFinding, createInvalidResult } from '../results.ts'
import { findRemovalRelease } from './removed-versions.ts'

/**
 * Returns the result for a kind that needs a later Kubernetes version or a feature gate, or `undefined` for any other.
 * If the user has not named a version, a kind of a later one is skipped with a warning.
 */
export function validateKindOfOtherServer(
  manifest: Manifest,
  kind: string,
  { registry, kubernetesVersion, isVersionExplicit }: ValidationContext,
): ManifestResult | undefined {
  const { apiVersion = '' } = manifest
  const {
    since = kubernetesVersion,
    until = kubernetesVersion,
    gate,
  } = registry.builtIn.findServers(apiVersion, kind) ?? {}
  const createError = (reason: string, requirement: string, hint?: string): ValidationFinding =>
    createErrorFinding(manifest, reason, ['apiVersion'], `${kind} in ${apiVersion} needs ${requirement}`, hint)
  if (since > kubernetesVersion) {
    if (isVersionExplicit) return createInvalidResult(manifest, createError('UnservedVersion', `Kubernetes ${since}`))
    const hint = 'Specify the version of your cluster with --kubernetes-version.'
    const finding = createError('DependsOnCluster', `Kubernetes ${since}`, hint)
    return { manifest, outcome: 'laterKind', findings: [{ ...finding, severity: 'warning' }] }
  }
  if (!gate || until < kubernetesVersion) return undefined
  const hint = `If your cluster enables the gate and this API version, pass --feature-gates ${gate}=true.`
  const requirement = `the feature gate ${gate}, which is off in Kubernetes ${kubernetesVersion}`
  return createInvalidResult(manifest, createError('UnservedVersion', requirement, hint))
}

/** Returns the error for a removed version, a version that is disabled by default, a wrong group or a misspelt kind. */
export function createUnservedKindError(manifest: Manifest, kind: string, served: readonly Kind[]): ValidationFinding {
  const { apiVersion = '', group } = manifest
  const successor = findSuccessorKind(served, group, kind)
  const hint = successor && `Use ${successor.apiVersion}.`

  const release = findRemovalRelease(apiVersion, kind)
  if (release) {
    const message = `${kind} in ${apiVersion} was removed in Kubernetes ${release}`
    const fallbackHint = kind === 'PodSecurityPolicy' ? 'Pod Security Admission replaces it.' : undefined
    const finding = createErrorFinding(manifest, 'RemovedVersion', ['apiVersion'], message, hint ?? fallbackHint)
    return addReplacement(finding, apiVersion, successor?.apiVersion)
  }
  const message = `Kubernetes does not serve ${kind} in ${apiVersion}${/alpha|beta/.test(apiVersion) ? ' by default' : ''}`
  if (successor) {
    const finding = createErrorFinding(manifest, 'UnservedVersion', ['apiVersion'], message, hint)
    return addReplacement(finding, apiVersion, successor.apiVersion)
  }

  const kindsInGroup = served.filter((candidate) => candidate.group === group).map((candidate) => candidate.kind)
  const candidates = findClosestMatch(kind, kindsInGroup) ? kindsInGroup : served.map((candidate) => candidate.kind)
  const finding = createErrorFinding(manifest, 'UnknownKind', ['kind'], message, formatSuggestion(kind, candidates))
  return addReplacement(finding, kind, findClosestMatch(kind, candidates))
}

/** Returns true if `kind` is the name of a built-in kind, or a likely misspelling of one. */
export function resemblesBuiltInKind(kind: string, builtInKinds: readonly Kind[]): boolean {
  const names = builtInKinds.map((candidate) => candidate.kind)
  return names.includes(kind) || findClosestMatch(kind, names) !== undefined
}

/** Returns the newest of `served` that is named `kind`, preferring one in `group`. */
function findSuccessorKind(served: readonly Kind[], group: string, kind: string): Kind | undefined {
  const sameNameKinds = served
    .filter((candidate) => candidate.kind === kind)
    .sort((a, b) => b.version.localeCompare(a.version))
  return sameNameKinds.find((candidate) => candidate.group === group) ?? sameNameKinds[0]
}
