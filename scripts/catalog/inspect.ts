// Compares an entry with its repository.
import { type CrdSummary, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { splitSource } from '@crdkit/schema/internal/read'
import { resolveChartVersion } from '../../packages/validate/src/catalog/charts.ts'
import type { CatalogProject, CatalogReleases } from '../../packages/validate/src/catalog/entry.ts'
import { readRelease } from '../../packages/validate/src/catalog/read-release.ts'
import { compareVersions, findCrdRange, parseTag } from '../../packages/validate/src/catalog/versions.ts'
import { createRepositoryReader, getRemote } from '../../packages/validate/src/input/catalog/release.ts'
import type { InputContext } from '../../packages/validate/src/input/context.ts'
import { listGitTags } from '../../packages/validate/src/input/git/remote.ts'
import { readLicenseFiles } from './license.ts'

export const FETCH_OPTIONS = { directory: '.', refresh: false }

/**
 * Returns the newest release of `project`, and the kinds of the first and last release of each range. The `kinds` that
 * `project` has are kept, since a release in between may have them.
 *
 * @throws if one of those releases has no CRD, a chart does not lead to a release, or the licence is another one.
 */
export async function inspectProject(
  context: InputContext,
  project: CatalogProject & Partial<CatalogReleases>,
): Promise<CatalogReleases> {
  const readRepository = createRepositoryReader(context, FETCH_OPTIONS)
  const versions = await listVersions(context, project)
  const latest = versions.at(-1) as string
  const kindsByGroup = new Map(Object.entries(project.kinds ?? {}).map(([group, kinds]) => [group, new Set(kinds)]))
  for (const range of project.crds) {
    if (!versions.includes(range.since)) throw new Error(`${range.since} is not a release`)
    const last = versions.findLast((version) => findCrdRange(project, version) === range) as string
    for (const version of new Set([range.since, last])) {
      const crds = await summarizeRelease(context, project, version)
      if (crds.length === 0) throw new Error(`${version} has no CRD at ${range.paths.join(', ')}`)
      for (const { group, names } of crds) kindsByGroup.getOrInsert(group, new Set()).add(names.kind)
    }
  }
  for (const chart of project.charts ?? []) {
    if (!chart.appVersion) continue
    const chartVersion = (await listVersions(context, { ...project, ...chart.appVersion })).at(-1) as string
    const version = await resolveChartVersion(project, chart, chartVersion, readRepository)
    if (!versions.includes(version))
      throw new Error(`chart ${chart.name} ${chartVersion} states ${version}, which is not a release`)
  }
  await readLicenseFiles(project, latest, readRepository)
  const groups = [...kindsByGroup.keys()].sort()
  return {
    latest,
    kinds: Object.fromEntries(groups.map((group) => [group, [...(kindsByGroup.get(group) ?? [])].sort()])),
  }
}

export async function summarizeRelease(
  context: InputContext,
  project: CatalogProject,
  version: string,
): Promise<CrdSummary[]> {
  return (await readRelease(project, version, createRepositoryReader(context, FETCH_OPTIONS)))
    .flatMap(({ path, bytes }) => splitSource(path, bytes))
    .flatMap((part) => part.readWithoutSchemas())
    .flatMap(summarizeDefinedCrds)
}

/** Returns the versions that `source.repository` has tags for, oldest first. @throws if there is none. */
async function listVersions(
  context: InputContext,
  source: Pick<CatalogProject, 'repository' | 'tag'>,
): Promise<string[]> {
  const tags = await listGitTags(context, getRemote(context, source.repository, FETCH_OPTIONS), true)
  const versions = tags.flatMap((tag) => parseTag(source, tag) ?? []).sort(compareVersions)
  if (versions.length === 0) throw new Error(`no tag of ${source.repository} matches the tag pattern`)
  return versions
}
