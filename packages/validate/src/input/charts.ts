// Skips the templates of Helm charts, which are valid YAML only after rendering, and warns about them.

import { basename, dirname, normalize, relative, sep } from 'node:path'
import { isObject } from '@crdkit/runtime/internal'
import { collectCrds, findCrdDocuments } from '@crdkit/schema/internal/crd'
import { decodeText, InputError, ignoreInputError, RENDER_TEMPLATE_HINT } from '@crdkit/schema/internal/read'
import { formatCount, formatTruncatedList } from '../text/format.ts'
import type { InputContext } from './context.ts'
import { CRD_KIND_LINE } from './file-category.ts'
import { CHART_FILE } from './files.ts'
import type { Source } from './source.ts'

/** Returns `sources` without chart templates. With `onlyCrds`, it warns only about templates that contain a CRD. */
export function omitChartTemplates(
  context: InputContext,
  sources: readonly Source[],
  onlyCrds: boolean,
): readonly Source[] {
  const manifests = sources.filter(({ name, named }) => !named && basename(name) === CHART_FILE)
  if (manifests.length === 0) return sources
  const templatesByChart = new Map(manifests.map(({ name }) => [dirname(name), [] as string[]]))
  const kept = sources.filter((source) => {
    const chart = findEnclosingChart(source.name, templatesByChart)
    if (chart === undefined) return true
    const path = relative(chart, source.name)
    const [directory] = path.split(sep)
    // Helm installs these without rendering.
    if (directory === 'crds') return true
    const isInTemplates = directory === 'templates'
    const { hasCrd, isTemplate } = context.cache.memoize('chartFile', source, [isInTemplates], () => {
      const text = decodeText(source.bytes?.() ?? '')
      const hasCrd = CRD_KIND_LINE.test(text)
      return { hasCrd, isTemplate: text.includes('{{') && !isUsable(source, isInTemplates, hasCrd) }
    })
    if (!isTemplate) return true
    if (hasCrd || !onlyCrds) templatesByChart.get(chart)?.push(path)
    return false
  })
  for (const [chart, templates] of templatesByChart) warnAboutTemplates(context, chart, templates, onlyCrds)
  for (const manifest of manifests) warnAboutMissingSubcharts(context, manifest, manifests)
  return kept
}

/** Returns the innermost directory in `charts` that contains `path`. */
function findEnclosingChart(path: string, charts: ReadonlyMap<string, unknown>): string | undefined {
  const directory = dirname(path)
  if (charts.has(directory)) return directory
  return directory === path ? undefined : findEnclosingChart(directory, charts)
}

/** Returns true if `source` is usable unrendered. CRD descriptions and a chart's examples may contain `{{` too. */
function isUsable(source: Source, isInTemplates: boolean, hasCrd: boolean): boolean {
  if (isInTemplates && !hasCrd) return false
  try {
    const documents = source.read()
    if (hasCrd) collectCrds(findCrdDocuments(documents), { skipUnsupportedRules: true })
    return true
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

function warnAboutTemplates(
  context: InputContext,
  chart: string,
  templates: readonly string[],
  onlyCrds: boolean,
): void {
  if (templates.length === 0) return
  const description = onlyCrds
    ? 'has CRDs only in templates, which are not read'
    : `has ${formatCount(templates.length, 'template')} that crdkit cannot check`
  context.reportWarning({
    message: `the chart in ${chart} ${description}: ${formatTruncatedList(templates, 4)}`,
    hint: RENDER_TEMPLATE_HINT,
  })
}

/** Warns about the dependencies of a chart that are not in its `charts/` directory, since they may contain CRDs. */
function warnAboutMissingSubcharts(context: InputContext, manifest: Source, chartFiles: readonly Source[]): void {
  const directory = normalize(`${dirname(manifest.name)}/charts/`)
  const present = chartFiles
    .filter(({ name }) => normalize(name).startsWith(directory))
    .map((chartFile) => readChartField(context, chartFile, 'name'))
  const dependencies = readChartField(context, manifest, 'dependencies')
  const absent = (Array.isArray(dependencies) ? dependencies : [])
    .flatMap((dependency) => (typeof dependency?.name === 'string' ? [dependency.name] : []))
    .filter((name) => !present.includes(name))
  if (absent.length === 0) return
  context.reportWarning({
    message: `the chart in ${dirname(manifest.name)} lacks subcharts, which may have CRDs: ${formatTruncatedList(absent)}`,
    hint: 'Run "helm dependency build" to get them.',
  })
}

/**
 * Returns the field `key` of a Chart.yaml. A parse error is ignored here, and reported when the file is read as input.
 */
function readChartField(context: InputContext, manifest: Source, key: string): unknown {
  const value = ignoreInputError(() => context.cache.memoize('chart', manifest, [], manifest.read))?.[0]?.value
  return isObject(value) ? value[key] : undefined
}
