// Validates the children of a workload, and adds their findings to the workload's result.
import type { Issue } from '@crdkit/runtime'
import { type Path, toFieldPath } from '@crdkit/runtime/internal'
import type { Manifest } from '../../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../../report/report.ts'
import { pathsOverlap } from './field-paths.ts'
import { isAdmissionFinding } from './findings.ts'
import type { WorkloadChild } from './workload-children.ts'

/** Returns a manifest for `child` whose locations are in its template in `workload`. */
export function createChildManifest(workload: Manifest, { object, templatePath }: WorkloadChild): Manifest {
  const { document } = workload
  return {
    ...workload,
    document: {
      ...document,
      value: object,
      locate: (path, ...options) => document.locate([...templatePath, ...path], ...options),
    },
  }
}

/** Returns the paths in a child that a change at one of `paths` in its workload affects. */
export function toChildPaths<Segment extends string | number>(
  paths: readonly (readonly Segment[])[],
  templatePath: Path,
): Segment[][] {
  return paths.flatMap((path) => {
    if (path[0] === 'metadata' && (path[1] === 'name' || path[1] === 'namespace')) return [[...path]]
    return pathsOverlap(path, templatePath) ? [path.slice(templatePath.length)] : []
  })
}

/** Adds to the `result` of a workload the errors of `child`, and those of its warnings that admission causes. */
export function addChildResult(
  result: ManifestResult,
  { label, templatePath }: WorkloadChild,
  childResult: ManifestResult,
): ManifestResult {
  const workloadIssues = new Map<Issue, Issue>()
  const toWorkloadIssue = (issue: Issue): Issue =>
    workloadIssues.getOrInsertComputed(issue, () => ({
      ...issue,
      ...toFieldPath([...templatePath, ...issue.path]),
      message: `${label}: ${issue.message}`,
    }))
  const ownMessages = new Set(result.findings.map(({ message }) => message))
  const added = childResult.findings.filter(
    (finding) => finding.severity === 'error' || (isAdmissionFinding(finding) && !ownMessages.has(finding.message)),
  )
  // Pod Security warns about the workload for each violation for which it rejects the Pod.
  const repeatedWarnings = new Set(added.map(({ message }) => message.replace(/^violates/, 'would violate')))
  const relabel = ({ issue, ...finding }: ValidationFinding): ValidationFinding => ({
    ...finding,
    message: `${label}: ${finding.message}`,
    ...(issue && { issue: toWorkloadIssue(issue) }),
  })
  return {
    ...result,
    ...(childResult.outcome === 'invalid' && { outcome: 'invalid', stored: undefined }),
    findings: [...result.findings.filter(({ message }) => !repeatedWarnings.has(message)), ...added.map(relabel)],
    issues: [...(result.issues ?? []), ...(childResult.issues ?? []).map(toWorkloadIssue)],
    undecided: [...(result.undecided ?? []), ...(childResult.undecided ?? [])],
  }
}
