// A chart on its own is rendered with its default values, and with each values file that follows a naming convention.
import { dirname, posix } from 'node:path'
import { toRecord } from '../../manifests/manifest.ts'
import type { BuildOptions } from '../cluster.ts'
import { getDocument } from '../documents.ts'
import { createStaticPlan } from '../plan.ts'
import { getTreePath } from '../repository.ts'
import type { RenderSession } from '../session.ts'
import type { SourceFile } from '../source-file.ts'
import { loadChart } from './chart.ts'

/** `values-prod.yaml`, `prod.values.yaml`, `values/prod.yaml`, and chart-testing's `ci/prod-values.yaml`. */
const VALUES_FILE = /^(values[-_.](?!schema\.)[^/]+|[^/]+[-_.]values|values\/[^/]+|ci\/[^/]*values[^/]*)\.ya?ml$/

/** Returns the roots of the chart of `chartFile`. `isUsed` is true if a deployer or another chart gives it values. */
export function listChartRoots(
  session: RenderSession,
  chartFile: SourceFile,
  isUsed: boolean,
  layeredFiles: ReadonlySet<SourceFile>,
): BuildOptions[] {
  const { repository, helm } = session
  const directory = dirname(chartFile.path)
  const chart = loadChart(repository, directory)
  const source = getDocument(chartFile)
  if (toRecord(source.value).type === 'library')
    return [{ root: undefined, plan: createStaticPlan({}, chart.files.values()) }]
  const valuesFiles = [...chart.files].filter(([path, file]) => VALUES_FILE.test(path) && !layeredFiles.has(file))
  const chartPath = getTreePath(repository, directory)
  const createRoot = (name: string, values: SourceFile[], mayLackValues: boolean): BuildOptions => ({
    root: { name, cluster: name },
    plan: helm.plan({ chart, source, values, options: ['--include-crds'], mayLackValues }),
    isHelmInstall: true,
  })
  const defaultName = chartPath === '.' ? 'the chart' : chartPath
  return [
    createRoot(defaultName, [], isUsed || valuesFiles.length > 0),
    ...valuesFiles.map(([path, file]) => createRoot(posix.join(chartPath, path), [file], false)),
  ]
}
