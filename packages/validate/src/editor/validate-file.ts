// A run of `validate` on one file, without rendering, whose other inputs come from the caches of a session.
import { type CrdSummary, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { findParamKind } from '../checks/admission/config-kinds.ts'
import type { CrdRegistry } from '../checks/crd-registry.ts'
import { createManifestSelector } from '../checks/validate-all.ts'
import { isPathInput } from '../input/schemes.ts'
import type { Manifest } from '../manifests/manifest.ts'
import type { ValidateOptions } from '../options.ts'
import { type RunSteps, runValidation } from '../run-validation.ts'
import type { CatalogCache } from './catalog-cache.ts'
import { reviseMissingCrd, reviseUnusableCrd } from './crd-findings.ts'
import { type CrdQuery, toInstalledCrds } from './crd-set.ts'
import { type FileFinding, listOwnFindings } from './file-findings.ts'
import { comparePaths } from './file-index.ts'
import { omitOverlayFindings } from './overlay-findings.ts'
import { createTree } from './read-open-file.ts'
import { findRelatedManifests, mayRequestAllocation } from './related-manifests.ts'
import type { SessionContext } from './session-context.ts'
import type { WorkspaceState } from './workspace-state.ts'

/** Returns the findings of `manifests`, which are those of the file `name`. @throws InputError */
export async function validateFile(
  session: SessionContext,
  catalog: CatalogCache,
  workspaceState: WorkspaceState,
  name: string,
  manifests: readonly Manifest[],
): Promise<FileFinding[]> {
  const { context, options } = session
  const allManifests = addRelatedManifests(session, workspaceState, name, manifests)
  const ownCrds = manifests.flatMap(({ document }) => summarizeDefinedCrds(document.value))
  // The kinds of other inputs and of a filter are not known here.
  const needsAllCrds = [options.policies, options.group, options.kind, options.version].some(Boolean)
  const { crdSet } = workspaceState
  const selected = await (needsAllCrds ? crdSet.selectAll() : crdSet.select(createQuery(allManifests, ownCrds)))
  const state = { ...workspaceState, ...selected }
  // The run would treat another copy of one of the file's own CRDs as its old object.
  const ownCrdNames = new Set(ownCrds.map((crd) => crd.name))
  const crds = state.crds.filter((crd) => !(ownCrdNames.has(crd.head.name) && state.workspaceCrds.has(crd)))
  let isPending = state.isPending
  let registry: CrdRegistry | undefined
  const steps: RunSteps = {
    readInstalledCrds: async () => toInstalledCrds(crds, options),
    readInputTree: async () => createTree(allManifests),
    createManifestSelector(...args) {
      const isSelected = createManifestSelector(...args)
      return (manifest) => isSelected(manifest) && (manifest.document.file === name || mayRequestAllocation(manifest))
    },
    async lookUpCrds(_context, request, diskCache) {
      const cached = await catalog.lookUp(name, request, diskCache)
      isPending ||= cached.isPending
      return {
        ...cached.lookup,
        registerCrds(runRegistry) {
          registry = runRegistry
          cached.lookup.registerCrds(runRegistry)
        },
      }
    },
  }
  const runContext = { ...context, isResultCacheReadOnly: crds.some(({ file }) => session.isUnsaved(file)) }
  const report = await runValidation(runContext, createRunOptions(session, state), steps)
  const isRendered =
    usesDeployer(options, state) || (options.render !== 'none' && state.graph.listReferrers(name).length > 0)

  return report.results
    .filter(({ manifest }) => manifest.document.file === name)
    .map((result) =>
      registry && options.render !== 'none' ? omitOverlayFindings(result, state.graph, registry) : result,
    )
    .flatMap((result) =>
      listOwnFindings(result).flatMap((finding) => {
        if (finding.reason === 'UnusableCrd') return reviseUnusableCrd(finding, result.manifest, state)
        // Rendering supplies the namespaces and the values that decide it.
        if (finding.reason === 'AdmissionUndecided' && isRendered) return []
        if (finding.reason !== 'MissingCrd') return finding
        return isPending ? [] : reviseMissingCrd(session, finding, result.manifest, state, report)
      }),
    )
}

function createQuery(manifests: readonly Manifest[], definedCrds: readonly CrdSummary[]): CrdQuery {
  const paramKinds = manifests.flatMap((manifest) => findParamKind(manifest) ?? [])
  return {
    groups: new Set([...manifests, ...definedCrds].map(({ group }) => group)),
    // Every file with a CRD mentions this kind.
    kinds: new Set(
      [...manifests, ...paramKinds].map(({ kind = '' }) => kind).filter((kind) => kind !== 'CustomResourceDefinition'),
    ),
  }
}

/** Omits the inputs that need a program or the network. */
function createRunOptions({ context, options }: SessionContext, state: WorkspaceState): ValidateOptions {
  return {
    ...options,
    manifests: ['.'],
    old: undefined,
    policies: options.policies?.filter((input) => isPathInput(context, input)),
    render: 'none',
    allowEmpty: true,
    unrendered: options.unrendered || usesDeployer(options, state),
  }
}

function usesDeployer({ render }: ValidateOptions, { files }: WorkspaceState): boolean {
  return render !== 'none' && files.some(({ hasDeployer }) => hasDeployer)
}

/** Keeps the order of a directory input: of two conflicting objects, the later one fails. */
function addRelatedManifests(
  { context }: SessionContext,
  { files, graph, isManifest }: WorkspaceState,
  name: string,
  manifests: readonly Manifest[],
): Manifest[] {
  const otherFiles = files.filter(({ source }) => source.name !== name && isManifest(source.name))
  const { earlier = [], later = [] } = Object.groupBy(
    findRelatedManifests(context, graph, otherFiles, manifests),
    ({ document }) => (comparePaths(document.file, name) < 0 ? 'earlier' : 'later'),
  )
  return [...earlier, ...manifests, ...later]
}
