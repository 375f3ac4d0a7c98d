// Finds, for each manifest, the projects that may define its kind and the nearest evidence for their release.
import { selectNearestByPath } from '../checks/nearest.ts'
import type { Project } from '../input/catalog/projects.ts'
import type { InputContext } from '../input/context.ts'
import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ValidateOptions } from '../options.ts'
import { findClosestMatch } from '../text/format.ts'
import { type Evidence, findEvidence } from './evidence.ts'
import { extractReferences } from './references.ts'
import { findSourceDocuments } from './source-documents.ts'

/** A project, and the evidence for its release if there is any. */
export type Choice = Evidence | (Pick<Evidence, 'project' | 'request'> & { readonly reference?: undefined })

export interface ChoiceGroup {
  /** Not empty. Each is equally near to all of `manifests`. */
  readonly choices: readonly Choice[]
  readonly manifests: Manifest[]
}

/**
 * Groups `manifests` by their choices, and omits those of no project. `allManifests`, and the other files of their
 * repositories, are searched for evidence.
 */
export async function groupByChoices(
  context: InputContext,
  allProjects: readonly Project[],
  manifests: readonly Manifest[],
  allManifests: readonly Manifest[],
  options: ValidateOptions,
): Promise<ChoiceGroup[]> {
  const kinds = [...Map.groupBy(manifests, ({ group, kind }) => `${group}/${kind}`).values()]
    .map((sameKind) => ({ sameKind, ...findCandidates(allProjects, sameKind[0] as Manifest) }))
    .filter(({ projects }) => projects.length > 0)
  if (kinds.length === 0) return []

  // A variant's file is no evidence for its base project, so every variant takes part.
  const names = new Set(kinds.flatMap(({ projects }) => projects.map(({ name }) => name)))
  const projects = allProjects.filter(({ name, variantOf = name }) => names.has(name) || names.has(variantOf))
  const manifestsByDocument = Map.groupBy(allManifests, ({ document }) => document)
  const documents = [...manifestsByDocument.keys()]
  const sourceDocuments = await findSourceDocuments(context, options, projects, documents)
  const evidence = await findEvidence(extractReferences([...documents, ...sourceDocuments]), projects)
  const isInCluster = ({ reference }: Evidence, cluster: string): boolean =>
    cluster !== '' && (manifestsByDocument.get(reference.document) ?? []).map(getClusterKey).includes(cluster)

  const groups = new Map<string, ChoiceGroup>()
  for (const { sameKind, projects: candidates, defaultProject } of kinds) {
    const pinnedProject = candidates.find(({ version }) => version !== undefined)
    const project = pinnedProject ?? defaultProject
    const versioned = preferMatching(
      pinnedProject ? [] : evidence.filter((item) => candidates.includes(item.project)),
      ({ request }) => request.constraint !== undefined,
    )
    const relevant = preferMatching(versioned, (item) => !isBundled(item, allProjects))
    for (const manifest of sameKind) {
      const inCluster = preferMatching(relevant, (item) => isInCluster(item, getClusterKey(manifest)))
      const nearest = selectNearestByPath(context, inCluster, manifest.document.file)
      const choices =
        nearest.length === 0 && project ? [{ project, request: { constraint: project.version } }] : nearest
      const key = nearest.map((item) => evidence.indexOf(item)).join() || `project ${project?.name}`
      if (choices.length > 0) groups.getOrInsert(key, { choices, manifests: [] }).manifests.push(manifest)
    }
  }
  return [...groups.values()]
}

/**
 * Returns the projects that may define the kind of `manifest`, and the one to use without evidence. A kind that the
 * catalog does not list may be in a newer release of a project with its group, or be misspelt.
 */
function findCandidates(
  allProjects: readonly Project[],
  { group, kind = '' }: Manifest,
): { projects: Project[]; defaultProject: Project | undefined } {
  const inGroup = allProjects.filter(({ kinds }) => Object.hasOwn(kinds, group))
  const listed = inGroup.filter(({ kinds }) => kinds[group]?.includes(kind))
  const similar = listed.length > 0 ? listed : inGroup.filter(({ kinds }) => findClosestMatch(kind, kinds[group] ?? []))
  const defaultProject = similar.find(({ variantOf }) => !variantOf) ?? similar[0]
  return { projects: similar.length > 0 ? similar : inGroup, defaultProject }
}

/**
 * Returns true for another project's chart that includes these CRDs, as Envoy Gateway's does Gateway API. A repository
 * that also installs them directly turns that copy off.
 */
function isBundled({ project, request }: Evidence, allProjects: readonly Project[]): boolean {
  const repository = request.chart?.appVersion?.repository
  return repository !== project.repository && allProjects.some((other) => other.repository === repository)
}

/** Returns the `items` that match `predicate`, or all if none does. */
function preferMatching<T>(items: readonly T[], predicate: (item: T) => boolean): readonly T[] {
  return items.some(predicate) ? items.filter(predicate) : items
}
