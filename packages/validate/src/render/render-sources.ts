// Renders the roots that the files of a run affect, in each repository that those files are in.
import { basename, dirname, join, posix, relative, sep } from 'node:path'
import { decodeText } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { FileCache, isWithin } from '../input/file-cache.ts'
import { CRD_KIND_LINE } from '../input/file-category.ts'
import { nodeFileSystem } from '../input/file-system.ts'
import { CHART_FILE } from '../input/files.ts'
import { isHiddenName } from '../input/ignored-paths.ts'
import { isGitInput, isPathInput } from '../input/schemes.ts'
import type { Source } from '../input/source.ts'
import { findAncestorFiles, isKustomizationFile } from '../manifests/file-roles.ts'
import { KUSTOMIZATION_FILES } from '../manifests/kustomization.ts'
import { createManifest, type Manifest, type Root } from '../manifests/manifest.ts'
import type { FoundSources } from '../manifests/read-tree.ts'
import type { RenderSummary, ValidationFinding } from '../report/report.ts'
import type { FileSelection } from './deployment.ts'
import { findDeployments } from './find-roots.ts'
import { createPipedLocator } from './helm/piped.ts'
import type { HelmOptions } from './helm/renderer.ts'
import { INVENTORY_FILE_NAME, Inventory } from './inventory.ts'
import type { Omission, RenderedObject } from './plan.ts'
import { findFile, Repository } from './repository.ts'
import { RenderSession } from './session.ts'
import type { SourceFile } from './source-file.ts'
import { Toolchain } from './toolchain.ts'

export interface RenderSettings extends Pick<HelmOptions, 'pullsCharts' | 'kubernetesVersion'> {
  readonly usesDiskCache: boolean
  /** True for `--old`. */
  readonly isCopy: boolean
}

export interface RenderedSources {
  readonly manifests: readonly Manifest[]
  /** The findings that concern no single object. */
  readonly findings: readonly ValidationFinding[]
  readonly summary: RenderSummary
  /** The names of the files with CRDs that roots deploy, and that the inputs do not affect. */
  readonly crdFiles: readonly string[]
  /** The sources that no root reads. */
  readonly looseSources: readonly Source[]
  /** Those of `looseSources` that are in a repository which uses Flux. */
  readonly fluxSources: ReadonlySet<Source>
}

/** The inputs of a run that are in one repository. */
interface Scope {
  readonly repository: Repository
  /** Each source, with its absolute path. */
  readonly paths: ReadonlyMap<Source, string>
  /** The real paths of the directories that are inputs. */
  readonly directories: readonly string[]
  isExcluded(name: string): boolean
}

export async function renderSources(
  context: InputContext,
  found: FoundSources,
  settings: RenderSettings,
): Promise<RenderedSources> {
  await using cleanup = new AsyncDisposableStack()
  const toolchain = cleanup.use(new Toolchain(context, settings.usesDiskCache))
  const scopes = [...createPathScopes(context, found, settings.isCopy)]
  for (const input of found.inputs.filter(isGitInput)) scopes.push(await createGitScope(context, input, found, cleanup))
  const manifests: Manifest[] = []
  const findings: ValidationFinding[] = []
  const omissions = new Map<string, Omission>()
  const renderedSources = new Set<Source>()
  const fluxSources = new Set<Source>()
  const crdFiles: string[] = []
  const summary = { roots: 0, failed: 0 }

  for (const scope of scopes) {
    const { repository } = scope
    const filesBySource = new Map(scope.paths.entries().map(([source, path]) => [source, findFile(repository, path)]))
    const inputFiles = new Set(filesBySource.values().filter((file) => file !== undefined))
    const selection: FileSelection = {
      // A directory input does not list a file without an extension.
      isInput: (file) =>
        inputFiles.has(file) ||
        (isKustomizationFile(file.path) && scope.directories.some((path) => isWithin(file.path, path))),
      isExcluded: scope.isExcluded,
    }
    const inventory = new Inventory(
      listInventoryFiles(context, scope, inputFiles).filter(({ name }) => !scope.isExcluded(name)),
    )
    const session = new RenderSession(repository, inventory, toolchain, { ...settings, isOffline: context.isOffline })
    const deployments = await findDeployments(session, selection)
    const results = await waitForAll(deployments.map((deployment) => deployment.renderAffected()))

    const toolFiles = new Set<SourceFile>()
    const clustersByRootName = new Map<string, Set<string>>()
    for (const { name, cluster } of results.flat().flatMap(({ options }) => options.root ?? []))
      clustersByRootName.getOrInsertComputed(name, () => new Set()).add(cluster)
    const addClusterName = (root: Root): Root =>
      (clustersByRootName.get(root.name)?.size ?? 0) > 1 ? { ...root, name: `${root.name} of ${root.cluster}` } : root
    for (const { options, output } of results.flat()) {
      if (options.isImplicit) continue
      const root =
        options.root && addClusterName(options.isHelmInstall ? await session.helm.addApply(options.root) : options.root)
      const rootFindings = output.findings.filter(
        ({ location, file }) => !scope.isExcluded(location?.file ?? file ?? ''),
      )
      const hasFailed = rootFindings.some(({ severity }) => severity === 'error')
      if (root && (hasFailed || output.objects.length > 0)) summary[hasFailed ? 'failed' : 'roots']++
      for (const finding of rootFindings) findings.push({ ...finding, roots: root && [root.name] })
      for (const omission of output.omissions) omissions.set(omission.key, omission)
      for (const object of output.objects)
        if (!scope.isExcluded(object.document.file)) manifests.push(toManifest(object, root))
      for (const file of options.plan.files) if (isToolFile(file) && !scope.isExcluded(file.name)) toolFiles.add(file)
    }
    // They name the versions of charts.
    for (const { documents } of toolFiles)
      for (const document of documents.slice(0, 1)) manifests.push({ ...createManifest(document), role: 'tool' })

    const usedFiles = new Set(
      deployments.flatMap(({ cluster }) => cluster.builds.flatMap(({ options }) => [...options.plan.files])),
    )
    const renderedNames = new Set(manifests.map(({ document }) => document.file))
    for (const file of inventory.manifests)
      if (usedFiles.has(file) && !renderedNames.has(file.name) && file.matches(CRD_KIND_LINE)) crdFiles.push(file.name)
    for (const [source, file] of filesBySource) {
      // The files in a packed subchart are named as if it were a directory.
      const usedFile = file ?? findFile(repository, scope.paths.get(source)?.replace(/(\.tgz)[\\/].*/, '$1') ?? '')
      if (usedFile && usedFiles.has(usedFile)) renderedSources.add(source)
      else if (inventory.usesFlux) fluxSources.add(source)
    }
  }
  const counts = Map.groupBy(omissions.values(), ({ type }) => type)
    .entries()
    .map(([type, items]) => [type, items.length])
  return {
    manifests,
    findings,
    crdFiles,
    summary: { ...summary, notRendered: Object.fromEntries(counts) },
    looseSources: found.sources.filter((source) => !renderedSources.has(source)),
    fluxSources,
  }
}

/** Returns `manifests` with the locations of their templates, for those that come from `source`, the output of Helm. */
export function locatePipedManifests(
  context: InputContext,
  source: Source,
  manifests: readonly Manifest[],
): Manifest[] {
  const { files } = context
  const root = files.getRealPath('.')
  const repository = new Repository({ files, root, isGit: true, getName: (path) => path })
  const addLocations = createPipedLocator(repository, decodeText(source.bytes?.() ?? ''))
  return manifests.map((manifest) =>
    manifest.document.file === source.name ? { ...manifest, document: addLocations(manifest.document) } : manifest,
  )
}

/** Like `Promise.all`, but no program is still running in the staging directory when it rejects. */
async function waitForAll<T>(promises: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises)
  return Promise.all(promises)
}

function toManifest({ document, role, hasPlaceholders, findings }: RenderedObject, root: Root | undefined): Manifest {
  const manifest = createManifest(document)
  // An object of Flux has no placeholder unless its Kustomization leaves one, whatever `--unrendered` says.
  const isDecided = root?.apply?.fieldManager === 'kustomize-controller'
  return {
    ...manifest,
    role,
    root,
    namespace: manifest.namespace ?? root?.namespace,
    hasPlaceholders: hasPlaceholders || (isDecided ? false : undefined),
    deployerErrors: findings,
  }
}

function isToolFile({ path }: SourceFile): boolean {
  return isKustomizationFile(path) || basename(path) === CHART_FILE
}

/** Without git, the directory of the inputs may be a home directory, so only they and their ancestors are searched. */
function listInventoryFiles(
  context: InputContext,
  { repository, directories }: Scope,
  inputFiles: ReadonlySet<SourceFile>,
): SourceFile[] {
  const isListed = ({ path }: SourceFile): boolean => INVENTORY_FILE_NAME.test(basename(path))
  if (repository.isGit) return [...repository.walk(repository.root, INVENTORY_FILE_NAME)]
  const paths = [...[...inputFiles].map(({ path }) => path), ...directories.map((directory) => join(directory, '*'))]
  const ancestors = findAncestorFiles(context.files, paths, [...KUSTOMIZATION_FILES, CHART_FILE]).flatMap((path) =>
    repository.find(dirname(path)).type === 'directory' ? (findFile(repository, path) ?? []) : [],
  )
  return [...new Set([...ancestors, ...inputFiles.values().filter(isListed)])]
}

function createPathScopes(context: InputContext, found: FoundSources, isCopy: boolean): Scope[] {
  const { files } = context
  const workingDirectory = files.getAbsolutePath('.')
  const gitRoots = new Map<string, string | undefined>()
  const findGitRoot = (directory: string): string | undefined =>
    gitRoots.getOrInsertComputed(directory, () => {
      // A hidden directory of `--old`, such as `.base`, is a copy of the repository.
      const isCopyRoot = isCopy && isHiddenName(basename(directory)) && dirname(directory) === workingDirectory
      if (isCopyRoot || files.exists(join(directory, '.git'))) return directory
      return dirname(directory) === directory ? undefined : findGitRoot(dirname(directory))
    })
  const inputDirectories = found.inputs
    .filter((input) => isPathInput(context, input) && files.exists(input) && files.stat(input)?.type === 'directory')
    .map((input) => files.getAbsolutePath(input))
  const findRoot = (directory: string): string =>
    findGitRoot(inputDirectories.find((input) => isWithin(directory, input) && findGitRoot(input)) ?? directory) ??
    [workingDirectory, ...inputDirectories].find((ancestor) => isWithin(directory, ancestor)) ??
    directory

  const sources = found.sources.filter(({ name }) => isPathInput(context, name))
  const groups: Map<string, Source[]> = Map.groupBy(sources, ({ name }) =>
    findRoot(dirname(files.getAbsolutePath(name))),
  )
  for (const directory of inputDirectories) groups.getOrInsert(findRoot(directory), [])
  return [...groups].map(([root, group]) => {
    const realRoot = files.getRealPath(root)
    const toRealRoot = (path: string): string => join(realRoot, relative(root, files.getAbsolutePath(path)))
    const isAbsolute = group[0] !== undefined && group[0].name === files.getAbsolutePath(group[0].name)
    const getName = (path: string): string => {
      if (isAbsolute) return join(root, path)
      return root === workingDirectory ? path : files.getRelativePath(join(root, path))
    }
    return {
      repository: new Repository({ files, root: realRoot, isGit: findGitRoot(root) === root, getName }),
      paths: new Map(group.map((source) => [source, toRealRoot(source.name)])),
      directories: inputDirectories.filter((directory) => findRoot(directory) === root).map(toRealRoot),
      isExcluded: found.isExcluded,
    }
  })
}

async function createGitScope(
  context: InputContext,
  text: string,
  found: FoundSources,
  cleanup: AsyncDisposableStack,
): Promise<Scope> {
  const { extractGitTree } = await import('../input/git/extract-tree.ts')
  const { directory, prefix, path, basePath } = cleanup.use(await extractGitTree(context, { text, base: '.' }))
  const files = new FileCache(nodeFileSystem, directory)
  const getName = (relativePath: string): string => prefix + relativePath.replaceAll(sep, '/')
  const sources = found.sources.filter(({ name }) => name.startsWith(prefix))
  return {
    repository: new Repository({ files, root: directory, isGit: true, getName }),
    paths: new Map(sources.map((source) => [source, join(directory, source.name.slice(prefix.length))])),
    directories: [join(directory, path)],
    isExcluded: (name) => found.isExcluded(posix.relative(`/${basePath}`, `/${name.slice(prefix.length)}`)),
  }
}
