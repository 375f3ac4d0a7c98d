// Resolves a chart's version, or a range of versions, to one release of a project.
import { InputError } from '@crdkit/schema/internal/read'
import { resolveChartVersion } from '../../catalog/charts.ts'
import type { CatalogChart } from '../../catalog/entry.ts'
import { parseTag } from '../../catalog/versions.ts'
import type { InputContext } from '../context.ts'
import { listGitTags } from '../git/remote.ts'
import type { Project } from './projects.ts'
import { createRepositoryReader, type FetchOptions, getRemote } from './release.ts'

const EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/

/** What a repository or an input asks for. */
export interface VersionRequest {
  /** If set, `constraint` is a version of this chart, and not of the project. */
  readonly chart?: CatalogChart | undefined
  /** A version or a range, as Helm reads it. Undefined for the newest. */
  readonly constraint?: string | undefined
}

export function isExactVersion(text: string): boolean {
  return EXACT_VERSION.test(text)
}

/** Returns true if `text` is a version or a range, and false for a branch or a placeholder. */
export async function isVersionConstraint(text: string): Promise<boolean> {
  if (isExactVersion(text)) return true
  const { default: semver } = await import('semver')
  return semver.validRange(toNpmRange(text)) !== null
}

/** Returns the request's name in the lockfile, or `undefined` if it is itself the project's version. */
export function formatRequest({ chart, constraint }: VersionRequest): string | undefined {
  if (constraint === undefined) return 'newest'
  if (chart?.appVersion || chart?.majorVersions) return `chart ${chart.name} ${constraint}`
  return isExactVersion(constraint) ? undefined : constraint
}

/** Returns the version of `project`, without a `v`. */
export async function resolveVersion(
  context: InputContext,
  project: Project,
  { chart, constraint }: VersionRequest,
  options: FetchOptions,
): Promise<string> {
  if (constraint === undefined) return project.latest.replace(/^v/, '')
  const version = isExactVersion(constraint)
    ? constraint
    : await resolveRange(context, project, chart, constraint, options)
  if (!chart) return version.replace(/^v/, '')
  return resolveChartVersion(project, chart, version, createRepositoryReader(context, options))
}

/** Returns the newest version in `range`. The catalog's newest release takes precedence, since it needs no request. */
async function resolveRange(
  context: InputContext,
  project: Project,
  chart: CatalogChart | undefined,
  range: string,
  options: FetchOptions,
): Promise<string> {
  const { default: semver } = await import('semver')
  const latest = toChartVersion(chart, project.latest)
  if (!chart?.appVersion && semver.satisfies(latest, toNpmRange(range))) return latest
  const { repository, tag } = { ...project, ...chart?.appVersion }
  const remote = getRemote(context, repository, options)
  const versions = (await listGitTags(context, remote, options.refresh)).flatMap(
    (name) => parseTag({ tag }, name) ?? [],
  )
  const version = semver.maxSatisfying(
    versions.map((candidate) => toChartVersion(chart, candidate)),
    toNpmRange(range),
  )
  if (version) return version
  throw new InputError({ message: `no tag of ${remote.name} has a version in the range ${JSON.stringify(range)}` })
}

/** Reverses `chart.majorVersions`. */
function toChartVersion(chart: CatalogChart | undefined, version: string): string {
  const majors = Object.entries(chart?.majorVersions ?? {})
  return version.replace(
    /\d+/,
    (major) => majors.find(([, projectMajor]) => projectMajor === Number(major))?.[0] ?? major,
  )
}

/** Helm also separates comparisons with commas. */
function toNpmRange(range: string): string {
  return range.replaceAll(',', ' ')
}
