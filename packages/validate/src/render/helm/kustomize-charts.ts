// Renders the `helmCharts` of a kustomization. kustomize's own `--enable-helm` would download into the user's directory.
import { resolve } from 'node:path'
import { getValueAtPath } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { getItems, getString, getSubdocument } from '../documents.ts'
import { createRenderError, createStaticPlan, type Plan } from '../plan.ts'
import { describeUnusableEntry, findDirectory, type SourceTree } from '../repository.ts'
import { loadChart } from './chart.ts'
import type { HelmRenderer } from './renderer.ts'
import { createInlineValues, findValuesFiles } from './values.ts'

/** The options of `helm template` that the boolean fields of an item turn on. */
const OPTIONS_BY_FIELD = { includeCRDs: '--include-crds', skipHooks: '--no-hooks', skipTests: '--skip-tests' }

/** Returns the build of the item `item` of the `helmCharts` of `kustomization`, which is in `directory`. */
export function planKustomizeChart(
  renderer: HelmRenderer,
  tree: SourceTree,
  directory: string,
  kustomization: SourceDocument,
  item: SourceDocument,
): Plan {
  const [name = '', version, repository] = ['name', 'version', 'repo'].map((field) => getString(item, field))
  const chartHome = getString(kustomization, 'helmGlobals', 'chartHome') ?? 'charts'
  const chartPath = repository && version ? `${chartHome}/${name}-${version}/${name}` : `${chartHome}/${name}`
  const chartDirectory = name === '' ? undefined : findDirectory(tree, resolve(directory, chartPath))
  const mainValues = findValuesFiles(tree, directory, [getSubdocument(item, 'valuesFile')])
  const additionalValues = findValuesFiles(tree, directory, getItems(item, 'additionalValuesFiles'))
  const findings = [...mainValues.findings, ...additionalValues.findings]
  if (name === '' || (!chartDirectory && !repository)) {
    const cause = name
      ? describeUnusableEntry(tree, chartPath, tree.find(resolve(directory, chartPath)))
      : 'name is required'
    findings.push(createRenderError({ message: `helmCharts: ${cause}`, location: item.locate(['name']) }))
  }
  if (findings.length > 0) return createStaticPlan({ findings }, [...mainValues.files, ...additionalValues.files])

  const inlineValues = createInlineValues(getSubdocument(item, 'valuesInline'))
  const mode = inlineValues.length > 0 ? getString(item, 'valuesMerge') : undefined
  const fileValues = mode === 'replace' ? [] : mainValues.files
  const values = mode === 'merge' ? [...inlineValues, ...fileValues] : [...fileValues, ...inlineValues]
  return renderer.plan({
    chart: chartDirectory ? loadChart(tree, chartDirectory) : { repository, name, version, source: item },
    source: item,
    name: getString(item, 'releaseName'),
    namespace: getString(item, 'namespace') ?? getString(kustomization, 'namespace'),
    values: [...values, ...additionalValues.files],
    hasUnknownValues: mainValues.hasRemoteFile || additionalValues.hasRemoteFile,
    options: [
      ...Object.entries(OPTIONS_BY_FIELD).flatMap(([field, option]) =>
        getValueAtPath(item.value, [field]) ? [option] : [],
      ),
      ...getItems(item, 'apiVersions').map(({ value }) => `--api-versions=${value}`),
    ],
  })
}
