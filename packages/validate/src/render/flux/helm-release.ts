// Renders a HelmRelease as helm-controller does.
import { resolve } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { computeSha256 } from '../../input/digest.ts'
import { toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import type { Expansion } from '../cluster.ts'
import { createGeneratedDocument, getItems, getString, getSubdocument } from '../documents.ts'
import { findChartFile, type LocalChart, loadChart } from '../helm/chart.ts'
import type { RemoteChart } from '../helm/pull.ts'
import { createInlineValues, findValuesFiles } from '../helm/values.ts'
import { extendKustomization } from '../kustomize/extend.ts'
import { createMissingReferenceError, type RenderedObject } from '../plan.ts'
import { describeUnusableEntry, suggestPathSegment } from '../repository.ts'
import type { SourceFile } from '../source-file.ts'
import { type FluxContext, findSettingsObject } from './context.ts'
import { createFluxRoot } from './kustomization.ts'
import { resolveSource } from './sources.ts'

const MAX_RELEASE_NAME_LENGTH = 53

interface ResolvedChart {
  /** Undefined if there are `findings`. */
  readonly chart?: LocalChart | RemoteChart
  /** The files of `valuesFiles`. */
  readonly values?: readonly SourceFile[]
  readonly findings?: readonly ValidationFinding[]
}

/** Returns the root that the HelmRelease `definition` deploys to `clusterName`. */
export async function expandHelmRelease(
  context: FluxContext,
  definition: RenderedObject,
  clusterName: string,
): Promise<Expansion> {
  const { session } = context
  const { document } = definition
  const spec = getSubdocument(document, 'spec')
  const { chart, values: chartValues = [], findings = [] } = await resolveChart(context, document)
  if (!chart) return { builds: [], findings }
  const namespace = getString(spec, 'targetNamespace') ?? getString(document, 'metadata', 'namespace')
  const root = { ...createFluxRoot(document, clusterName, 'helm-controller'), namespace }
  const source = getSubdocument(spec, toRecord(spec.value).chartRef ? 'chartRef' : 'chart')
  if (!('files' in chart) && !session.helm.pullsCharts)
    return { builds: [{ root, definition, plan: session.helm.plan({ chart, source, values: [] }) }], findings }

  const referenced = await resolveValuesFrom(context, document)
  const { crds, disableSchemaValidation } = toRecord(toRecord(spec.value).install)
  const chartPlan = session.helm.plan({
    chart,
    source,
    name: getReleaseName(document),
    namespace,
    values: [...chartValues, ...referenced.values, ...createInlineValues(getSubdocument(spec, 'values'))],
    hasUnknownValues: referenced.hasUnknownValues || (context.isOrphaned && !('files' in chart)),
    options: [
      ...(crds === 'Skip' ? [] : ['--include-crds']),
      ...(disableSchemaValidation ? ['--skip-schema-validation'] : []),
      ...(toRecord(toRecord(spec.value).test).enable ? [] : ['--skip-tests']),
      ...referenced.options,
    ],
  })
  const plan = getItems(spec, 'postRenderers').reduce((input, postRenderer) => {
    const [patches, images] = ['patches', 'images'].map((field) => getSubdocument(postRenderer, 'kustomize', field))
    const settings = { patches, images } as Record<string, SourceDocument>
    return session.planPostRenderer(input, extendKustomization(createGeneratedDocument({}, postRenderer), settings))
  }, chartPlan)
  const references = [...getItems(spec, 'valuesFrom'), source, getSubdocument(source, 'spec', 'sourceRef')]
  const settingNames = references.flatMap((reference) => getString(reference, 'name') ?? [])
  return { builds: [{ root, definition, plan, settingNames }], findings }
}

async function resolveChart(context: FluxContext, release: SourceDocument): Promise<ResolvedChart> {
  const reference = getSubdocument(release, 'spec', 'chartRef')
  const kind = getString(reference, 'kind')
  if (kind === undefined) {
    const template = getSubdocument(release, 'spec', 'chart')
    const spec = getSubdocument(template, 'spec')
    return getString(template, 'kind') === 'OCIRepository'
      ? resolveOciSpec(spec)
      : resolveChartSpec(context, release, spec)
  }
  const unknownChart = { repository: undefined, name: '', version: undefined, source: reference }
  if (kind === 'ExternalArtifact') {
    const source = resolveSource(context, release, reference, '.')
    const candidates = source
      ? ['.', ...source.tree.list(source.directory)].map((name) => resolve(source.directory, name))
      : []
    const directory =
      source?.tree === context.session.repository
        ? undefined
        : candidates.find((path) => source && findChartFile(source.tree, path))
    return { chart: source && directory ? loadChart(source.tree, directory) : unknownChart }
  }
  const isNeeded = kind === 'HelmChart' || context.session.helm.pullsCharts
  const target = isNeeded ? (await findSettingsObject(context, release, reference))?.document : undefined
  if (!target) return { chart: unknownChart }
  const spec = getSubdocument(target, 'spec')
  if (kind === 'HelmChart') return resolveChartSpec(context, target, spec)
  return resolveOciSpec(spec)
}

/** Resolves `spec`, the specification of an OCIRepository. */
function resolveOciSpec(spec: SourceDocument): ResolvedChart {
  const [, repository, name = ''] = /^(.*)\/([^/]+)$/.exec(getString(spec, 'url') ?? '') ?? []
  const [digest, semver, tag] = ['digest', 'semver', 'tag'].map((field) => getString(spec, 'ref', field))
  // Helm selects a tag only by a version.
  const version = semver ?? (/^v?\d+\.\d/.test(tag ?? '') ? tag?.replaceAll('_', '+') : undefined)
  const chart = { ...getAccess(spec, digest || version ? repository : undefined), source: getSubdocument(spec, 'ref') }
  return { chart: digest ? { ...chart, name: `${name}@${digest}`, version: undefined } : { ...chart, name, version } }
}

/** Resolves `spec`, the specification of a HelmChart in `owner`. */
async function resolveChartSpec(
  context: FluxContext,
  owner: SourceDocument,
  spec: SourceDocument,
): Promise<ResolvedChart> {
  const reference = getSubdocument(spec, 'sourceRef')
  const name = getString(spec, 'chart') ?? ''
  const remoteChart = { repository: undefined, name, version: getString(spec, 'version'), source: spec }
  if (getString(reference, 'kind') === 'HelmRepository') {
    // `valuesFiles` would be inside the archive.
    const isPulled = context.session.helm.pullsCharts && getItems(spec, 'valuesFiles').length === 0
    const repository = isPulled ? await findSettingsObject(context, owner, reference) : undefined
    const repositorySpec = repository && getSubdocument(repository.document, 'spec')
    return {
      chart: { ...remoteChart, ...(repositorySpec && getAccess(repositorySpec, getString(repositorySpec, 'url'))) },
    }
  }
  const source = name === '' || /\$\{|\.tgz$/.test(name) ? undefined : resolveSource(context, owner, reference, name)
  if (!source) return { chart: remoteChart }
  const { tree, directory } = source
  const entry = tree.find(resolve(directory, `./${name}`))
  if (entry.type !== 'directory' || !findChartFile(tree, entry.path)) {
    const cause =
      entry.type === 'directory'
        ? `${JSON.stringify(name)} has no Chart.yaml`
        : describeUnusableEntry(tree, name, entry)
    const hint = suggestPathSegment(tree, directory, name)
    return { findings: [createMissingReferenceError(getSubdocument(spec, 'chart'), `the chart ${cause}`, hint)] }
  }
  const { files, findings } = findValuesFiles(tree, directory, getItems(spec, 'valuesFiles'))
  if (findings.length > 0 && !toRecord(spec.value).ignoreMissingValuesFiles) return { findings }
  return { chart: loadChart(tree, entry.path), values: files }
}

/** Returns how to reach the source with `spec`. One whose credentials are in the cluster is not pulled. */
function getAccess(spec: SourceDocument, url: string | undefined): Pick<RemoteChart, 'repository' | 'isPlainHttp'> {
  const { secretRef, certSecretRef, serviceAccountName, provider = 'generic', insecure } = toRecord(spec.value)
  const isPrivate = secretRef || certSecretRef || serviceAccountName || provider !== 'generic'
  return { repository: isPrivate ? undefined : url, isPlainHttp: insecure === true }
}

async function resolveValuesFrom(
  context: FluxContext,
  release: SourceDocument,
): Promise<{ values: SourceFile[]; options: string[]; hasUnknownValues: boolean }> {
  const result = { values: [] as SourceFile[], options: [] as string[], hasUnknownValues: false }
  for (const item of getItems(release, 'spec', 'valuesFrom')) {
    const targetPath = getString(item, 'targetPath')
    // The values of a Secret are not used, so that no message can show them.
    const source =
      getString(item, 'kind') === 'ConfigMap' ? await findSettingsObject(context, release, item) : undefined
    const field = source && getSubdocument(source.document, 'data', getString(item, 'valuesKey') ?? 'values.yaml')
    const text = field && getString(field)
    if (targetPath)
      result.options.push(text === undefined ? `--set-literal=${targetPath}=\${VALUE}` : `--set=${targetPath}=${text}`)
    else if (field && text) result.values.push(...createInlineValues(field))
    else result.hasUnknownValues = true
  }
  return result
}

function getReleaseName(release: SourceDocument): string {
  const parts = [getString(release, 'spec', 'targetNamespace') ?? [], getString(release, 'metadata', 'name') ?? []]
  const name = getString(release, 'spec', 'releaseName') ?? parts.flat().join('-')
  return name.length > MAX_RELEASE_NAME_LENGTH ? `${name.slice(0, 40)}-${computeSha256(name).slice(0, 12)}` : name
}
