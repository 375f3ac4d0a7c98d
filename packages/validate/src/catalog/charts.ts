// Maps a Helm chart and its version to a project's release.
import { decodeText, InputError } from '@crdkit/schema/internal/read'
import type { CatalogChart, CatalogProject, RepositoryReader } from './entry.ts'
import { formatTag } from './versions.ts'

const APP_VERSION_PATTERN = String.raw`^appVersion: *["']?v?([^\s"']+)`

/** Bitnami publishes charts of its own under the names of many vendors' charts, with unrelated versions. */
const REPACKAGER = 'bitnami'

/**
 * Returns the chart of `entry` that is named `name`. `url` is the chart's Helm repository or OCI reference, if known. Any
 * host matches, since it may be a mirror.
 */
export function findChart(entry: CatalogProject, name: string, url = ''): CatalogChart | undefined {
  return entry.charts?.find(
    (chart) =>
      chart.name === name &&
      (chart.publisher === undefined ? !url.includes(REPACKAGER) : url.includes(chart.publisher)),
  )
}

/** Returns the release of `entry` that `chart` installs at the exact version `chartVersion`, without a `v`. */
export async function resolveChartVersion(
  entry: CatalogProject,
  chart: CatalogChart,
  chartVersion: string,
  readRepository: RepositoryReader,
): Promise<string> {
  if (!chart.appVersion) {
    return chartVersion.replace(/^v?(\d+)/, (_, major: string) => String(chart.majorVersions?.[major] ?? major))
  }
  const { repository = entry.repository, path, pattern = APP_VERSION_PATTERN, dependency } = chart.appVersion
  const tag = formatTag(chart.appVersion, chartVersion)
  const [file] = await readRepository(repository, tag, [path])
  const version = file && new RegExp(pattern, 'm').exec(decodeText(file.bytes))?.[1]
  if (!version) {
    throw new InputError({ message: `${path} at ${tag} of ${repository} does not state a release of ${entry.name}` })
  }
  const dependencyChart = entry.charts?.find(({ name }) => name === dependency && name !== chart.name)
  return dependencyChart ? resolveChartVersion(entry, dependencyChart, version, readRepository) : version
}
