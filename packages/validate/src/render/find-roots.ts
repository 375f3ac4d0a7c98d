// Finds the entry points of a repository: the clusters that Flux is bootstrapped to, then the files that define roots
// and that no known root deploys, and last the kustomizations and charts that remain.
import { dirname, resolve } from 'node:path'
import { listReferences } from '../manifests/kustomization.ts'
import { type BuildOptions, Cluster } from './cluster.ts'
import { Deployment, type FileSelection } from './deployment.ts'
import { getDocument, getReadErrors } from './documents.ts'
import { findBootstraps, hasStrictSubstitution } from './flux/bootstrap.ts'
import { listChartRoots } from './helm/standalone.ts'
import { DEFINITION_TEXT } from './inventory.ts'
import { isComponent, listNodes } from './kustomize/load.ts'
import { listUnbuiltObjects } from './kustomize/plan.ts'
import { createStaticPlan, EMPTY_OUTPUT, type RenderOutput, readObjects } from './plan.ts'
import { findDirectory, getTreePath } from './repository.ts'
import type { RenderSession } from './session.ts'
import type { SourceFile } from './source-file.ts'

interface EntryPoint {
  /** Absolute. */
  readonly directory: string
  /** It is no entry point if other roots deploy all of these. */
  readonly files: readonly SourceFile[]
  /** True if another kustomization includes it. */
  readonly isIncluded?: boolean
  /** Returns its builds, each of which has its own cluster. */
  listBuilds(files: readonly SourceFile[]): BuildOptions[]
}

/** Returns the deployments of the repository, in which all roots that define other roots are rendered. */
export async function findDeployments(session: RenderSession, selection: FileSelection): Promise<Deployment[]> {
  const { inventory, repository } = session
  const bootstraps = findBootstraps(session)
  const isStrict = inventory.usesFlux && hasStrictSubstitution(session)
  const createDeployment = (name: string, entry: BuildOptions, isBootstrapped = false): Deployment => {
    const isOrphaned = !isBootstrapped && bootstraps.length > 0
    return new Deployment(
      { session, cluster: new Cluster(name, isBootstrapped), isOrphaned, isStrict },
      entry,
      selection,
    )
  }
  const bootstrapped = bootstraps.map(({ path, plan, isImplicit }) =>
    createDeployment(path, { root: isImplicit ? undefined : { name: path, cluster: path }, plan, isImplicit }, true),
  )
  await Promise.all(bootstrapped.map((deployment) => deployment.findRoots()))

  const usedFiles = new Set<SourceFile>()
  const addUsedFiles = ({ cluster }: Deployment): void => {
    for (const { options } of cluster.builds) for (const file of options.plan.files) usedFiles.add(file)
  }
  bootstrapped.forEach(addUsedFiles)
  const entryFiles = new Map<Deployment, readonly SourceFile[]>()
  const addEntryPoint = ({ directory, files, listBuilds }: EntryPoint): Deployment[] => {
    const unusedFiles = files.filter((file) => !usedFiles.has(file))
    return (unusedFiles.length > 0 ? listBuilds(unusedFiles) : []).map((entry) => {
      const deployment = createDeployment(entry.root?.cluster ?? getTreePath(repository, directory), entry)
      entryFiles.set(deployment, unusedFiles)
      addUsedFiles(deployment)
      return deployment
    })
  }

  const kustomizations = listKustomizationEntryPoints(session, usedFiles)
  const charts = inventory.charts.map((file) => createChartEntryPoint(session, file))
  const candidates = [...kustomizations, ...charts].filter(
    ({ files, listBuilds }) => !files.every((file) => usedFiles.has(file)) && listBuilds(files).some(definesRoots),
  )
  const listedFiles = new Set(
    kustomizations.flatMap(({ files, listBuilds }) => listBuilds(files)).flatMap(({ plan }) => [...plan.files]),
  )
  const looseFiles = inventory.deployerFiles.filter(
    (file) => !usedFiles.has(file) && !listedFiles.has(file) && file.problems.length === 0,
  )
  for (const entryPoint of sortEntryPoints(session, [...candidates, ...listLooseEntryPoints(looseFiles)])) {
    for (const deployment of addEntryPoint(entryPoint)) {
      await deployment.findRoots()
      addUsedFiles(deployment)
    }
  }
  omitDeployedEntryPoints(entryFiles)
  const definingDeployments = [...entryFiles.keys()]

  const standalone = kustomizations.flatMap(addEntryPoint)
  const plans = [...bootstrapped, ...entryFiles.keys()].flatMap(({ cluster }) =>
    cluster.builds.map(({ options }) => options.plan),
  )
  const layeredFiles = new Set(plans.flatMap((plan) => plan.valuesFiles ?? []))
  const entryCharts = new Set(definingDeployments.flatMap((deployment) => entryFiles.get(deployment) ?? []))
  const chartUseCounts = Map.groupBy(
    charts.flatMap(({ files, listBuilds }) => [...(listBuilds(files)[0]?.plan.files ?? [])]),
    (file) => file,
  )
  const chartDeployments = inventory.charts
    .filter((file) => !entryCharts.has(file))
    .flatMap((file) =>
      listChartRoots(session, file, usedFiles.has(file) || (chartUseCounts.get(file)?.length ?? 0) > 1, layeredFiles),
    )
    .map((entry) => createDeployment(entry.root?.cluster ?? '.', entry))
  return [...bootstrapped, ...definingDeployments, ...standalone, ...chartDeployments]
}

function definesRoots({ plan }: BuildOptions): boolean {
  return plan.mayContain(DEFINITION_TEXT)
}

/** Returns the kustomizations that are not in `usedFiles`. Those that no other one includes come first. */
function listKustomizationEntryPoints(session: RenderSession, usedFiles: ReadonlySet<SourceFile>): EntryPoint[] {
  const { inventory, repository } = session
  const files = inventory.kustomizations.filter((file) => !usedFiles.has(file))
  const includedDirectories = new Set(
    files.flatMap((file) =>
      listReferences(getDocument(file).value).map(({ text }) =>
        findDirectory(repository, resolve(dirname(file.path), text)),
      ),
    ),
  )
  const isIncluded = (file: SourceFile): number => Number(includedDirectories.has(dirname(file.path)))
  return files
    .sort((a, b) => isIncluded(a) - isIncluded(b))
    .map((file) => {
      let builds: BuildOptions[] | undefined
      return {
        directory: dirname(file.path),
        files: [file],
        isIncluded: isIncluded(file) === 1,
        listBuilds: () => (builds ??= [createKustomizationRoot(session, file)]),
      }
    })
}

function createKustomizationRoot(session: RenderSession, file: SourceFile): BuildOptions {
  const { usesFlux } = session.inventory
  const directory = dirname(file.path)
  const node = session.getLoader().loadFile(directory, file)
  const path = getTreePath(session.repository, directory)
  const root = { name: path === '.' ? file.name : path, cluster: path }
  const plan = session.planNode(node)
  // Flux would substitute variables and decrypt, with settings that are unknown, and has no load restriction.
  const transform = (output: RenderOutput): RenderOutput => ({
    ...output,
    objects: output.objects.map((object) => ({ ...object, hasPlaceholders: true })),
    findings: output.findings.filter(({ reason }) => reason !== 'LoadRestriction'),
  })
  if (!isComponent(node.document)) return { root, plan, transform: usesFlux ? transform : undefined }
  // A component cannot be built without the objects that it patches.
  const nodes = listNodes(node)
  const render = async (): Promise<RenderOutput> => ({
    ...EMPTY_OUTPUT,
    objects: listUnbuiltObjects(nodes, 'object'),
    findings: nodes.flatMap(({ findings, entries }) => [
      ...findings,
      ...entries.flatMap(({ role, file: input }) =>
        role === 'resource' || role === 'patch' ? getReadErrors(input) : [],
      ),
    ]),
  })
  return { root: undefined, plan: { ...plan, render }, transform: usesFlux ? transform : undefined }
}

function createChartEntryPoint(session: RenderSession, file: SourceFile): EntryPoint {
  let builds: BuildOptions[] | undefined
  return {
    directory: dirname(file.path),
    files: [file],
    listBuilds: () => (builds ??= listChartRoots(session, file, false, new Set())),
  }
}

/** Returns an entry point for each directory of `files`, which no kustomization lists. */
function listLooseEntryPoints(files: readonly SourceFile[]): EntryPoint[] {
  return [...Map.groupBy(files, ({ path }) => dirname(path))].map(([directory, group]) => ({
    directory,
    files: group,
    listBuilds: (unused) => [
      { root: undefined, plan: createStaticPlan({ objects: unused.flatMap((file) => readObjects(file)) }, unused) },
    ],
  }))
}

/** Puts last the entry points that others probably deploy, which saves rendering them twice. */
function sortEntryPoints({ ownSources }: RenderSession, entryPoints: readonly EntryPoint[]): EntryPoint[] {
  const getRank = ({ directory, isIncluded }: EntryPoint): number =>
    isIncluded ? 2 : Number(ownSources.isDeployedPath(directory))
  const ranks = new Map(entryPoints.map((entryPoint) => [entryPoint, getRank(entryPoint)]))
  return entryPoints.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
}

/** Removes from `entryFiles` each deployment whose entry point another one deploys. */
function omitDeployedEntryPoints(entryFiles: Map<Deployment, readonly SourceFile[]>): void {
  const deploymentsByFile = new Map<SourceFile, Deployment[]>()
  for (const deployment of entryFiles.keys())
    for (const file of deployment.deployedFiles) deploymentsByFile.getOrInsert(file, []).push(deployment)
  for (const [deployment, files] of entryFiles) {
    const isDeployed = (file: SourceFile): boolean =>
      deploymentsByFile.get(file)?.some((other) => other !== deployment && entryFiles.has(other)) ?? false
    if (files.every(isDeployed)) entryFiles.delete(deployment)
  }
}
