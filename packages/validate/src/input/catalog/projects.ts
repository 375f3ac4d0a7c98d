// Merges the user's projects into the catalog.
import { InputError } from '@crdkit/schema/internal/read'
import { CATALOG } from '../../catalog/entries.ts'
import type { CatalogEntry } from '../../catalog/entry.ts'
import { formatSuggestion, formatTruncatedList } from '../../text/format.ts'
import type { CatalogOptions, CatalogProjectOptions } from '../catalog-options.ts'

export interface Project extends CatalogEntry {
  /** The release that the user has chosen. */
  readonly version?: string | undefined
}

/** Returns the user's projects, followed by the others, so that theirs take precedence for a kind. */
export function listProjects({ projects = {} }: CatalogOptions): Project[] {
  return [
    ...Object.entries(projects).map(([name, options]) => createProject(name, options)),
    ...CATALOG.filter(({ name }) => !Object.hasOwn(projects, name)),
  ]
}

function createProject(name: string, options: CatalogProjectOptions): Project {
  const entry = CATALOG.find((candidate) => candidate.name === name)
  const merged = { name, title: name, license: '', kinds: {}, ...entry, ...options }
  const { repository, crds, version, latest = version } = merged
  if (repository === undefined || crds === undefined || latest === undefined) {
    throw new InputError({
      message: `catalog.${name} is a new project, so it needs "repository", "crds", and "latest" or "version"`,
      hint: formatSuggestion(
        name,
        CATALOG.map((candidate) => candidate.name),
      ),
    })
  }
  return { ...merged, repository, latest, crds: crds.map((range) => ({ since: '0.0.0', ...range })) }
}

/** @throws InputError with the nearest names. */
export function getProject(projects: readonly Project[], name: string): Project {
  const project = projects.find((candidate) => candidate.name === name)
  if (project) return project
  const text = name.toLowerCase()
  const relatedNames = projects
    .filter(
      (candidate) =>
        text !== '' &&
        (candidate.name.includes(text) ||
          text.includes(candidate.name) ||
          Object.hasOwn(candidate.kinds, text) ||
          candidate.charts?.some((chart) => chart.name === text)),
    )
    .map((candidate) => JSON.stringify(candidate.name))
  const suggestion =
    formatSuggestion(
      name,
      projects.map((candidate) => candidate.name),
    ) ?? (relatedNames.length > 0 ? `Did you mean ${formatTruncatedList(relatedNames)}?` : undefined)
  throw new InputError({
    message: `the catalog has no project ${JSON.stringify(name)}`,
    hint: suggestion ?? 'Run crdkit catalog list for the names, or add the project to the config file.',
  })
}
