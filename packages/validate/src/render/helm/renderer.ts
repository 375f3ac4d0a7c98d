// Renders charts with `helm template`, and caches the results.
import { basename, join } from 'node:path'
import { InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import { isPlaceholder } from '../../checks/unrendered/placeholders.ts'
import { computeSha256 } from '../../input/digest.ts'
import { CHART_FILE } from '../../input/files.ts'
import type { ProgramResult } from '../../input/run-program.ts'
import type { Root } from '../../manifests/manifest.ts'
import { getDocument, getReadErrors } from '../documents.ts'
import {
  createOmission,
  createRenderError,
  EMPTY_OUTPUT,
  type Omission,
  type Plan,
  type RenderedObject,
  type RenderOutput,
} from '../plan.ts'
import { collectScalars } from '../redact.ts'
import { catchInputError, type SourceFile } from '../source-file.ts'
import type { Tool, Toolchain } from '../toolchain.ts'
import { getArchivePath, type LocalChart, omitDependencies } from './chart.ts'
import { createHelmErrors, MISSING_VALUES } from './errors.ts'
import { createChartDocument, indexSourceComments } from './locate.ts'
import { ChartPuller, type PullResult, type RemoteChart } from './pull.ts'
import { hasPackedReferences, omitExternalReferences, SCHEMA_FILE } from './schema.ts'

const DEFAULT_RELEASE_NAME = 'release-name'
const KIND_LINE = /^kind:/m
const ACTION = /\{\{/

/** A chart and its settings. */
export interface Release {
  readonly chart: LocalChart | RemoteChart
  /** Where the release is defined. */
  readonly source: SourceDocument
  readonly name?: string | undefined
  readonly namespace?: string | undefined
  /** In order of increasing precedence. */
  readonly values: readonly SourceFile[]
  /** Further arguments, each in the form `--OPTION=VALUE` if it has a text of the user's. */
  readonly options?: readonly string[]
  /** True if the deployer has further values, which are not in the repository. */
  readonly hasUnknownValues?: boolean
  /** True if the chart may demand values, because other releases of it supply them. */
  readonly mayLackValues?: boolean
}

export interface HelmOptions {
  /** Whether to pull remote charts. */
  readonly pullsCharts: boolean
  readonly isOffline: boolean
  /** Such as `1.34`. */
  readonly kubernetesVersion: string
  /** Returns the API versions and kinds that the cluster is assumed to serve in addition to the built-in ones. */
  listApiVersions(): readonly string[]
}

/** The files of a chart as Helm gets them, by path. */
type StagedFiles = Map<string, Uint8Array | string>

export class HelmRenderer {
  readonly #toolchain: Toolchain
  readonly #options: HelmOptions
  readonly #puller: ChartPuller
  readonly #stagedDirectories = new Map<string, string>()
  readonly #runs = new Map<string, Promise<ProgramResult>>()

  constructor(toolchain: Toolchain, options: HelmOptions) {
    this.#toolchain = toolchain
    this.#options = options
    this.#puller = new ChartPuller(toolchain, options.isOffline)
  }

  get pullsCharts(): boolean {
    return this.#options.pullsCharts
  }

  /** Returns `root` with the apply of the installed Helm. Helm 3 patches on the client, without kubectl's annotation. */
  async addApply(root: Root): Promise<Root> {
    const { version } = await this.#toolchain.findTool('helm', root.name)
    return /^v?3\./.test(version) ? root : { ...root, apply: { mode: 'server', fieldManager: 'helm' } }
  }

  plan(release: Release): Plan {
    const chartFiles = getChartFiles(release)
    let output: Promise<RenderOutput> | undefined
    return {
      files: new Set([
        ...chartFiles.entries().flatMap(([path, file]) => (isLooseManifest(path, file) ? [] : [file])),
        ...release.values,
      ]),
      valuesFiles: release.values,
      mayContain: (pattern) =>
        chartFiles.entries().some(([path, file]) => /(^|\/)templates\//.test(path) && file.matches(pattern)),
      render: () => (output ??= this.#render(release)),
    }
  }

  async #render(release: Release): Promise<RenderOutput> {
    const { chart, source } = release
    const valuesErrors = release.values.flatMap(getReadErrors)
    const { files, findings, omissions } =
      'files' in chart ? await this.#stageLocal(chart) : await this.#stageRemote(chart)
    if (files.size === 0 || findings.length + valuesErrors.length > 0)
      return { objects: [], findings: [...findings, ...valuesErrors], omissions }

    const { status, stdout, stderr } = await this.#runTemplate(release, files)
    const chartFiles = getChartFiles(release)
    const defaultValues = chartFiles.get('values.yaml')
    const getValues = (): SourceDocument[] =>
      [defaultValues ?? [], release.values].flat().flatMap(({ documents }) => documents)
    const findTemplate = (path: string): SourceFile | undefined => findChartTemplate(chartFiles, path)
    const hasPlaceholders =
      release.options?.some(isPlaceholder) ||
      release.values.some(({ documents }) => documents.some(({ value }) => collectScalars(value).some(isPlaceholder)))
    if (status !== 'succeeded') {
      const readErrors = [chartFiles.get(CHART_FILE), defaultValues].flatMap(getReadErrors)
      if (readErrors.length > 0) return { objects: [], findings: readErrors, omissions }
      const message = stderr.replaceAll(this.#toolchain.directory, '')
      const errors = createHelmErrors(message, { values: getValues(), release: source, findTemplate })
      const mayLackValues =
        release.mayLackValues || release.hasUnknownValues || (hasPlaceholders && /execution error/.test(stderr))
      const mayLackSubchart =
        omissions.length > 0 && /no template "|not defined|nil pointer|execution error/.test(stderr)
      const isInconclusive =
        errors.length === 0 ||
        mayLackSubchart ||
        release.hasUnknownValues ||
        (mayLackValues && MISSING_VALUES.test(stderr))
      if (!isInconclusive) return { objects: [], findings: errors, omissions }
      return { ...EMPTY_OUTPUT, omissions: [...omissions, createOmission('incompleteRoots', source)] }
    }

    const documents = catchInputError(() => readSource('the output of helm', stdout))
    if (documents instanceof InputError) {
      const [{ message, location } = { message: '' }] = documents.problems
      const path = indexSourceComments(stdout)(location?.line ?? 0)?.path ?? ''
      const template = findTemplate(path)
      const problem = {
        message: `the output of ${path} cannot be read: ${message}`,
        location: (template ? getDocument(template) : source).locate([]),
      }
      return { objects: [], findings: [createRenderError(problem)], omissions }
    }
    const findComment = indexSourceComments(stdout)
    const values = getValues()
    const inputs = [...chartFiles.values(), ...release.values]
    const objects = documents.map((document): RenderedObject => {
      const template = findTemplate(findComment(document.locate([]).line)?.path ?? '')
      return {
        document: createChartDocument(document, { template, values, release: source }),
        role: release.hasUnknownValues ? 'patch' : 'object',
        hasPlaceholders,
        dependsOn: (predicate) => inputs.some(predicate),
      }
    })
    return { objects, findings: [], omissions }
  }

  async #stageRemote(
    chart: RemoteChart,
  ): Promise<Pick<RenderOutput, 'findings' | 'omissions'> & { files: StagedFiles }> {
    const { archive, error } = await this.#pull(chart)
    return {
      files: new Map(archive ? [['chart.tgz', archive]] : []),
      findings: error ? [error] : [],
      omissions: archive || error ? [] : [createChartOmission(chart)],
    }
  }

  async #stageLocal(chart: LocalChart): Promise<Pick<RenderOutput, 'findings' | 'omissions'> & { files: StagedFiles }> {
    const files: StagedFiles = new Map()
    for (const [path, { bytes }] of chart.files) {
      const schema = basename(path) === SCHEMA_FILE ? omitExternalReferences(bytes, this.#allowsNetwork) : undefined
      files.set(path, schema ?? bytes)
    }
    const pulls = await Promise.all(
      chart.remoteDependencies.map(async (dependency) => ({ dependency, ...(await this.#pull(dependency)) })),
    )
    for (const { dependency, archive } of pulls) if (archive) files.set(getArchivePath(dependency), archive)
    const absent = pulls.flatMap(({ dependency, archive }) => (archive ? [] : [dependency]))
    for (const [listPath, dependencies] of Map.groupBy(absent, (dependency) => dependency.listPath)) {
      const indexes = dependencies.map(({ index }) => index)
      files.set(listPath, omitDependencies(getDocument(chart.files.get(listPath) as SourceFile), indexes))
    }
    const findings = [...chart.findings, ...pulls.flatMap(({ error }) => error ?? [])]
    return { files, findings, omissions: absent.map(createChartOmission) }
  }

  get #allowsNetwork(): boolean {
    return this.#options.pullsCharts && !this.#options.isOffline
  }

  async #pull(chart: RemoteChart): Promise<PullResult> {
    return this.#options.pullsCharts ? this.#puller.pull(chart) : {}
  }

  async #runTemplate(release: Release, files: StagedFiles): Promise<ProgramResult> {
    const tool = await this.#toolchain.findTool('helm', release.source.file)
    const chartHash = computeSha256(...files.entries().map(([path, content]) => computeSha256(path, '\0', content)))
    const usesCapabilities = files
      .entries()
      .some(([path, content]) => path.endsWith('.tgz') || Buffer.from(content).includes('APIVersions'))
    const args = [
      // The highest patch release satisfies a chart's `kubeVersion` if any does.
      `--kube-version=${this.#options.kubernetesVersion}.99`,
      `--namespace=${getKnownValue(release.namespace) ?? 'default'}`,
      ...(usesCapabilities ? this.#options.listApiVersions().map((version) => `--api-versions=${version}`) : []),
      ...(release.options ?? []),
      '--',
      getKnownValue(release.name) ?? DEFAULT_RELEASE_NAME,
    ]
    const cacheKey = [tool, chartHash, this.#allowsNetwork, args, release.values.map(({ hash }) => hash)]
    return this.#runs.getOrInsertComputed(JSON.stringify(cacheKey), async () => {
      const stdout = this.#toolchain.getCached<string>(cacheKey)
      if (stdout !== undefined) return { status: 'succeeded', stdout, stderr: '' }
      const result = await this.#runHelm(tool, release, files, chartHash, args)
      if (result.status === 'succeeded') this.#toolchain.setCached(cacheKey, result.stdout)
      return result
    })
  }

  async #runHelm(
    tool: Tool,
    release: Release,
    files: StagedFiles,
    chartHash: string,
    args: string[],
  ): Promise<ProgramResult> {
    const stageOnce = (hash: string, content: Iterable<readonly [string, Uint8Array | string]>): string =>
      this.#stagedDirectories.getOrInsertComputed(hash, () => this.#toolchain.stageFiles(hash, content))
    const skipsSchemas = await hasPackedReferences(files, this.#allowsNetwork)
    const absentPath = join(this.#toolchain.directory, 'absent')
    return this.#toolchain.run(
      tool,
      () => [
        'template',
        ...(skipsSchemas ? ['--skip-schema-validation'] : []),
        ...release.values.map(
          ({ hash, bytes }) => `--values=${join(stageOnce(hash, [['values.yaml', bytes]]), 'values.yaml')}`,
        ),
        ...args,
        join(stageOnce(chartHash, files), 'files' in release.chart ? '' : 'chart.tgz'),
      ],
      { HELM_PLUGINS: absentPath, KUBECONFIG: absentPath, HELM_DEBUG: 'false' },
    )
  }
}

/** Returns the file of `path`, which in Helm's output starts with the name of the chart and has the aliases of subcharts. */
export function findChartTemplate(files: ReadonlyMap<string, SourceFile>, path: string): SourceFile | undefined {
  const exactMatch = files.get(path.slice(path.indexOf('/') + 1)) ?? files.get(path)
  const suffix = /\/charts\/[^/]+(\/(templates|crds)\/.*)$/.exec(path)?.[1]
  if (exactMatch || !suffix) return exactMatch
  const candidates = [...files].filter(([candidate]) => candidate.startsWith('charts/') && candidate.endsWith(suffix))
  return candidates.length === 1 ? candidates[0]?.[1] : undefined
}

/** Returns true for a manifest in the directory of a chart that Helm does not install, such as an example. */
function isLooseManifest(path: string, file: SourceFile): boolean {
  return (
    /^(?!(templates|crds|charts|ci)\/|values).*\.ya?ml$/.test(path) && file.matches(KIND_LINE) && !file.matches(ACTION)
  )
}

function getChartFiles({ chart }: Release): ReadonlyMap<string, SourceFile> {
  return 'files' in chart ? chart.files : new Map()
}

function createChartOmission({ source }: RemoteChart): Omission {
  return createOmission('remoteCharts', source)
}

/** Returns `text` unless it has a variable of Flux or a parameter of an ApplicationSet. */
function getKnownValue(text: string | undefined): string | undefined {
  return text?.includes('{') ? undefined : text
}
