import { findFiles } from '../input/files.ts'
import { isPathInput } from '../input/schemes.ts'
import { CrdSet, mayDefineCrds } from './crd-set.ts'
import type { CrdSources, LoadedSources } from './crd-sources.ts'
import type { WorkspaceFiles } from './file-index.ts'
import { KustomizationGraph } from './kustomization-graph.ts'
import type { IndexedFile } from './scan-file.ts'
import { tryLoad } from './scheduling.ts'
import type { SessionContext } from './session-context.ts'

/** What the checks of all files share. */
export interface WorkspaceState extends Pick<LoadedSources, 'problems' | 'isPending'> {
  readonly crdSet: CrdSet
  readonly files: readonly IndexedFile[]
  readonly graph: KustomizationGraph
  /** Returns true if the `manifests` of the options include the file `name`. */
  isManifest(name: string): boolean
}

/** Each part of the result is cached until `revision` or one of the files that it is derived from changes. */
export async function loadWorkspaceState(
  session: SessionContext,
  crdSources: CrdSources,
  { files, modules }: WorkspaceFiles,
  revision: object,
): Promise<WorkspaceState> {
  const { context } = session
  const { cache } = context
  const isManifest = await cache.memoize('manifest matcher', revision, [], () => createManifestMatcher(session))
  const crdFiles = files.filter(mayDefineCrds)
  const crds = await cache.memoize('session CRDs', revision, crdFiles, async () => {
    const { problems, isPending, ...sources } = await crdSources.load(modules)
    const workspaceFiles = crdFiles.map(({ source }) => source)
    return { problems, isPending, crdSet: new CrdSet(session, { ...sources, workspaceFiles, isManifest }) }
  })
  const rootFiles = files.filter(({ isKustomization, hasDeployer }) => isKustomization || hasDeployer)
  const graph = cache.memoize('graph', revision, rootFiles, () => new KustomizationGraph(context, rootFiles))
  return { ...crds, files, graph, isManifest }
}

async function createManifestMatcher({ context, options }: SessionContext): Promise<WorkspaceState['isManifest']> {
  const { files } = context
  const inputs = options.manifests.filter((input) => isPathInput(context, input))
  if (inputs.some((input) => files.getRelativePath(input) === '')) return () => true
  const names = new Set<string>()
  for (const input of inputs) {
    const { value = [] } = await tryLoad(() => findFiles(files, input, '.'))
    for (const { path } of value) names.add(files.getRelativePath(path))
  }
  return (name) => names.has(name)
}
