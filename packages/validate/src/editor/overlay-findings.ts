// A base need not be valid without its overlays. Where nothing is built, a finding is reported only if no overlay
// writes a field that could resolve it.
import { getDescriptor, type Path, type SchemaNode } from '@crdkit/runtime/internal'
import type { CrdRegistry } from '../checks/crd-registry.ts'
import { mayBeCausedByPlaceholder } from '../checks/unrendered/suppress-errors.ts'
import { getIssueCheck } from '../manifests/issue-groups.ts'
import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import type { KustomizationGraph } from './kustomization-graph.ts'

const ADMISSION_REASONS = new Set(['PodSecurity', 'LimitRange', 'AdmissionPolicy'])

/** Returns `result` without the findings that an overlay in `graph` may resolve. */
export function omitOverlayFindings(
  result: ManifestResult,
  graph: KustomizationGraph,
  registry: CrdRegistry,
): ManifestResult {
  const { manifest, findings } = result
  const writtenPaths = manifest.role === 'object' && findings.length > 0 ? graph.listWrittenPaths(manifest) : []
  if (writtenPaths.length === 0) return result
  const schema = findCustomSchema(manifest, registry) ?? {}
  return { ...result, findings: findings.filter((finding) => !mayResolveFinding(writtenPaths, finding, schema)) }
}

/** The schema has the CEL rules. A built-in kind has none. */
function findCustomSchema(manifest: Manifest, registry: CrdRegistry): SchemaNode | undefined {
  const { group, version, kind = '', document } = manifest
  const lookup = registry.find(group, kind, document.file, getClusterKey(manifest))
  const isServed = lookup?.status === 'found' && lookup.crd.versions.some(({ name }) => name === version)
  return isServed ? getDescriptor(registry.getKind(lookup.crd, version)).schema : undefined
}

function mayResolveFinding(
  writtenPaths: readonly Path[],
  { reason, issue }: ValidationFinding,
  schema: SchemaNode,
): boolean {
  if (ADMISSION_REASONS.has(reason)) return true
  if (!issue) return false
  // A patch selects list items by key, so its indexes may stand for any.
  const paths = writtenPaths.map((path) =>
    path.map((segment, depth) => (typeof segment === 'number' ? (issue.path[depth] ?? segment) : segment)),
  )
  const overlapsIssue = (path: Path): boolean =>
    path.every((segment, depth) => depth >= issue.path.length || segment === issue.path[depth])
  const check = getIssueCheck(issue)
  if (check === 'unknownField') return paths.some((path) => path.length > 0 && overlapsIssue(path))
  // Like a placeholder, a written field has a value that is not known yet.
  return mayBeCausedByPlaceholder(paths, issue, schema) || (check !== 'rule' && paths.some(overlapsIssue))
}
