// Explains the findings of an object whose CRD is missing or unusable, with what the session knows of the workspace.
import type { Problem } from '@crdkit/schema/internal/read'
import type { Manifest } from '../manifests/manifest.ts'
import type { Report } from '../report/report.ts'
import { mayDefineCrds, type SelectedCrds } from './crd-set.ts'
import type { FileFinding } from './file-findings.ts'
import { parseWithRoles } from './read-open-file.ts'
import type { SessionContext } from './session-context.ts'
import type { WorkspaceState } from './workspace-state.ts'

const UNTRUSTED_CATALOG: Problem = {
  message:
    "Nothing is downloaded, because the config file changes the catalog's sources, and the workspace is not trusted.",
}

/** `validate` fails an invalid CRD among its manifests, and skips its objects, so for them it is only a warning. */
export function reviseUnusableCrd(
  finding: FileFinding,
  { group, kind }: Manifest,
  state: WorkspaceState & SelectedCrds,
): FileFinding {
  const [crd, otherRelease] = state.crds.filter(({ head }) => head.group === group && head.names.kind === kind)
  const isManifest = crd && !otherRelease && state.workspaceCrds.has(crd) && state.isManifest(crd.file)
  return isManifest ? { ...finding, severity: 'warning' } : finding
}

/** Adds why the CRD may be missing. If a template may define it, only rendering can tell, and nothing is reported. */
export function reviseMissingCrd(
  { context, canDownloadCatalog }: SessionContext,
  finding: FileFinding,
  { kind = '' }: Manifest,
  { files, graph, crds, problems }: WorkspaceState & SelectedCrds,
  { generalFindings }: Report,
): FileFinding[] {
  const indexedNames = new Set(crds.map(({ file }) => file))
  const unindexedFiles = files
    .filter((file) => mayDefineCrds(file) && file.kinds.has(kind) && !indexedNames.has(file.source.name))
    .map(({ source }) => parseWithRoles(context, graph, [source]))
  if (unindexedFiles.some(({ manifests, unreadable }) => manifests.length + unreadable.length === 0)) return []
  const catalogErrors = generalFindings.filter(({ reason }) => reason === 'CatalogUnavailable')
  const causes = [
    ...unindexedFiles.flatMap(({ unreadable }) => unreadable),
    ...(canDownloadCatalog || catalogErrors.length === 0 ? catalogErrors : [UNTRUSTED_CATALOG]),
    // Each is also shown in its own file.
    ...problems.map(({ message }) => ({ message })),
  ]
  return [{ ...finding, causes }]
}
