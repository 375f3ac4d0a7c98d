// Renders an Argo CD Application as its repository server does.
import { resolve } from 'node:path'
import { stringifyJson } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import picomatch from 'picomatch'
import { isManifestFile } from '../../input/files.ts'
import { createManifest, type Root, toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { type BuildOptions, type Expansion, formatRootName } from '../cluster.ts'
import {
  createGeneratedDocument,
  getDocument,
  getItems,
  getReadErrors,
  getString,
  getSubdocument,
} from '../documents.ts'
import { findChartFile, type LocalChart, loadChart } from '../helm/chart.ts'
import type { RemoteChart } from '../helm/pull.ts'
import { createInlineValues, findValuesFiles, type ValuesFiles } from '../helm/values.ts'
import { extendKustomization } from '../kustomize/extend.ts'
import {
  createMissingReferenceError,
  createOmission,
  createStaticPlan,
  type Plan,
  type RenderedObject,
  type RenderOutput,
  readObjects,
} from '../plan.ts'
import { describeUnusableEntry, findKustomizationFile, listTreeEntries, suggestPathSegment } from '../repository.ts'
import type { RenderSession } from '../session.ts'

/** The revisions that the working tree stands for. A path may exist only in another one. */
const CURRENT_REVISION = /^(HEAD|(refs\/heads\/)?(main|master))$/
const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc.*)$/
/** A placeholder of the Argo CD Vault plugin, or the annotation that turns on its short form. */
const VAULT_TEXT = /<path:|avp\.kubernetes\.io\/path/

interface Application {
  readonly session: RenderSession
  readonly document: SourceDocument
  readonly sources: readonly SourceDocument[]
  readonly findings: ValidationFinding[]
}

/** Returns the roots of the Application `document`, one for each source. `definition` is it, or its ApplicationSet. */
export function expandApplication(
  session: RenderSession,
  definition: RenderedObject,
  document: SourceDocument,
  clusterName: string,
): Expansion {
  const items = getItems(document, 'spec', 'sources')
  const sources = items.length > 0 ? items : [getSubdocument(document, 'spec', 'source')]
  const application: Application = { session, document, sources, findings: [] }
  const root = createArgoRoot(document, clusterName)
  const builds = sources.flatMap((source): BuildOptions[] => {
    const plan = planSource(application, source)
    const transform = (output: RenderOutput): RenderOutput =>
      markPlaceholders(output, 'plugin' in toRecord(source.value))
    return plan ? [{ root, plan, definition, transform }] : []
  })
  return { builds, findings: application.findings }
}

function createArgoRoot(document: SourceDocument, clusterName: string): Root {
  const destination = getSubdocument(document, 'spec', 'destination')
  const server = getString(destination, 'name') ?? getString(destination, 'server') ?? 'in-cluster'
  const options = getItems(document, 'spec', 'syncPolicy', 'syncOptions').map(({ value }) => value)
  const mode = options.includes('ServerSideApply=true') ? 'server' : 'client'
  const namespace = getString(destination, 'namespace')
  return {
    name: formatRootName(document),
    cluster: IN_CLUSTER.test(server) ? clusterName : `${clusterName} ${server}`,
    namespace: namespace?.includes('{{') ? undefined : namespace,
    apply: options.includes('Replace=true')
      ? undefined
      : { mode, fieldManager: 'argocd-controller', forceConflicts: mode === 'server' },
    recreatesOnRejection: options.includes('Force=true'),
  }
}

function planSource(application: Application, source: SourceDocument): Plan | undefined {
  const { session, findings } = application
  const { repository } = session
  const [url, path, name] = ['repoURL', 'path', 'chart'].map((field) => getString(source, field))
  if (url === undefined || (path ?? name) === undefined) return undefined
  if (name !== undefined) {
    const version = getString(source, 'targetRevision')
    return planChart(application, source, {
      repository: url.includes('://') ? url : `oci://${url}`,
      name,
      version,
      source,
    })
  }
  const base = findOwnDirectory(application, source, path ?? '')
  const entry = base === undefined ? undefined : repository.find(resolve(base, `./${path}`))
  if (entry?.type !== 'directory') {
    if (!base || !entry || !CURRENT_REVISION.test(getString(source, 'targetRevision') ?? 'HEAD'))
      return createStaticPlan({ omissions: [createOmission('remoteSources', source)] })
    const message = `the path ${describeUnusableEntry(repository, path ?? '', entry)}`
    findings.push(
      createMissingReferenceError(
        getSubdocument(source, 'path'),
        message,
        suggestPathSegment(repository, base, path ?? ''),
      ),
    )
    return undefined
  }
  const { directory: directorySettings, plugin } = toRecord(source.value)
  const kustomization = directorySettings ? undefined : findKustomizationFile(repository, entry.path)
  const isChart = !directorySettings && findChartFile(repository, entry.path) !== undefined
  if (kustomization && (!isChart || 'kustomize' in toRecord(source.value))) {
    const extended = extendKustomization(
      getDocument(kustomization),
      getKustomizeSettings(getSubdocument(source, 'kustomize')),
    )
    return session.planNode(session.getLoader().loadDocument(entry.path, extended, kustomization))
  }
  if (isChart) return planChart(application, source, loadChart(repository, entry.path), entry.path)
  return planDirectory(session, entry.path, source, plugin !== undefined)
}

/** Returns the directory at which the paths of `source` start, if it is this repository. */
function findOwnDirectory(
  { session, document }: Application,
  source: SourceDocument,
  path: string,
): string | undefined {
  const url = getString(source, 'repoURL') ?? ''
  const isOwn = !/\{\{|\$\{/.test(path) && session.ownSources.isOwnSource(url, url, path)
  return isOwn ? session.ownSources.findBaseDirectory(document, path) : undefined
}

/** Returns the settings that Argo CD makes with `kustomize edit`. */
function getKustomizeSettings(settings: SourceDocument): Record<string, SourceDocument> {
  const fields = ['namePrefix', 'nameSuffix', 'namespace', 'commonAnnotations', 'patches', 'components']
  const labels = getSubdocument(settings, 'commonLabels')
  const { labelWithoutSelector, labelIncludeTemplates } = toRecord(settings.value)
  const labelItem = {
    pairs: labels.value,
    includeSelectors: !labelWithoutSelector,
    includeTemplates: labelIncludeTemplates === true,
  }
  const images = getItems(settings, 'images').map(({ value }) => {
    const [, name, image = '', newTag, digest] =
      /^(?:([^=]+)=)?(.*?)(?::([\w.-]+))?(?:@(.*))?$/.exec(String(value)) ?? []
    return { name: name ?? image, newName: image, newTag, digest }
  })
  const replicas = getItems(settings, 'replicas').map(({ value }) => ({
    ...toRecord(value),
    count: Number(toRecord(value).count),
  }))
  const generate = (field: string, items: unknown[]): SourceDocument =>
    createGeneratedDocument(items.length > 0 ? items : undefined, getSubdocument(settings, field))
  return {
    ...Object.fromEntries(fields.map((field) => [field, getSubdocument(settings, field)])),
    labels: generate('commonLabels', labels.value && !JSON.stringify(labels.value).includes('$') ? [labelItem] : []),
    images: generate('images', images),
    replicas: generate('replicas', replicas),
  }
}

/** `directory` is that of a local `chart`. */
function planChart(
  application: Application,
  source: SourceDocument,
  chart: LocalChart | RemoteChart,
  directory?: string,
): Plan | undefined {
  const { session, document } = application
  const helm = getSubdocument(source, 'helm')
  const { ignoreMissingValueFiles, skipCrds, skipSchemaValidation, skipTests, valuesObject, fileParameters } = toRecord(
    helm.value,
  )
  const valuesFiles = getItems(helm, 'valueFiles').map((field) => findArgoValuesFile(application, field, directory))
  const findings = ignoreMissingValueFiles ? [] : valuesFiles.flatMap((result) => result.findings)
  application.findings.push(...findings)
  const files = valuesFiles.flatMap((result) => result.files)
  const parameters = getItems(helm, 'parameters').map((parameter) => {
    const { name, value = '', forceString } = toRecord(parameter.value)
    const text = String(value).replace(/\$\{?(ARGOCD_\w+)\}?/g, '$${$1}')
    return `--set${forceString ? '-string' : ''}=${name}=${/^\{.*\}$/.test(text) ? text : text.replace(/(?<!\\),/g, '\\,')}`
  })
  return session.helm.plan({
    chart,
    source,
    name: getString(helm, 'releaseName') ?? getString(document, 'metadata', 'name'),
    namespace: getString(helm, 'namespace') ?? getString(document, 'spec', 'destination', 'namespace'),
    values: [...files, ...createInlineValues(getSubdocument(helm, valuesObject ? 'valuesObject' : 'values'))],
    hasUnknownValues:
      findings.length > 0 ||
      valuesFiles.some(({ hasRemoteFile }) => hasRemoteFile) ||
      Boolean(fileParameters) ||
      'plugin' in toRecord(source.value),
    options: [
      ...(skipCrds ? [] : ['--include-crds']),
      ...(skipSchemaValidation ? ['--skip-schema-validation'] : []),
      ...(skipTests ? ['--skip-tests'] : []),
      ...parameters,
    ],
  })
}

/** Resolves an item of `valueFiles`, which is relative to `chartDirectory`, to the repository, or with `$REF/` to a source. */
function findArgoValuesFile(
  application: Application,
  field: SourceDocument,
  chartDirectory: string | undefined,
): ValuesFiles {
  const { repository } = application.session
  const text = getString(field) ?? ''
  const [, ref, path = text] = /^\$([\w-]+)\/(.*)$/.exec(text) ?? []
  const source = application.sources.find((candidate) => ref !== undefined && getString(candidate, 'ref') === ref)
  const localDirectory = chartDirectory && text.startsWith('/') ? repository.root : chartDirectory
  const directory = source ? findOwnDirectory(application, source, path.replace(/\/?[^/]*$/, '')) : localDirectory
  if (directory === undefined || /[$*]|\{\{/.test(source ? path : text))
    return { files: [], findings: [], hasRemoteFile: true }
  return findValuesFiles(repository, directory, [{ ...field, value: path.replace(/^\/+/, '') }])
}

function planDirectory(session: RenderSession, directory: string, source: SourceDocument, hasPlugin: boolean): Plan {
  const settings = getSubdocument(source, 'directory')
  const [include, exclude] = ['include', 'exclude'].map((field) => {
    const glob = getString(settings, field)
    // In Argo CD, `*` also matches a slash.
    return glob === undefined ? undefined : picomatch(glob, { dot: true, bash: true })
  })
  const entries = [...listTreeEntries(session.repository, directory, () => toRecord(settings.value).recurse === true)]
  const selected = entries.flatMap(([path, entry]) =>
    entry.type === 'file' && include?.(path) !== false && !exclude?.(path) ? [entry.file] : [],
  )
  // Argo CD skips a file that does not look like a manifest.
  const files = selected.filter(
    (file) =>
      isManifestFile(file.path) && file.matches(/apiVersion|\bkind\b/) && !file.matches(/\+argocd:skip-file-rendering/),
  )
  const isPartlyRendered = hasPlugin || selected.some(({ path }) => path.endsWith('.jsonnet'))
  const plan = createStaticPlan({}, files)
  return {
    ...plan,
    render: async () => ({
      objects: files
        .flatMap((file) => readObjects(file))
        .filter(({ document }) => createManifest(document, false).isMeantAsObject),
      findings: hasPlugin ? [] : files.flatMap(getReadErrors),
      omissions: isPartlyRendered ? [createOmission('plugins', source)] : [],
    }),
  }
}

/** A plugin may fill in any placeholder, and the Vault plugin may run without being named. */
function markPlaceholders(output: RenderOutput, hasPlugin: boolean): RenderOutput {
  const objects = output.objects.map((object) => ({
    ...object,
    hasPlaceholders:
      object.hasPlaceholders || hasPlugin || VAULT_TEXT.test(object.text ?? stringifyJson(object.document.value)),
  }))
  return { ...output, objects }
}
