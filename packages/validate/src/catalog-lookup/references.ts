// Extracts what a document installs, with its version: Helm charts, and files of git repositories.
import { basename } from 'node:path'
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { CHART_FILE } from '../input/files.ts'

interface ReferenceBase {
  readonly document: SourceDocument
  /** Where `version` is in the document, or would be. */
  readonly path: Path
  /** A version or a range. For a repository, a tag or a branch. */
  readonly version: string | undefined
}

export type Reference = ReferenceBase &
  (
    | { readonly type: 'chart'; readonly name: string; readonly url: string }
    | { readonly type: 'repository'; readonly url: string; readonly file: string }
    | { readonly type: 'project'; readonly name: string }
  )

/** Returns a string of the document, or else of another with its kind and name, such as the base of a patch. */
type FieldReader = (...path: Path) => string | undefined

interface Extraction {
  readonly document: SourceDocument
  readonly getString: FieldReader
  /** Returns the paths of the items of a list. */
  listItems(...path: Path): Path[]
  findNamesakes(kind: string, name: string | undefined): readonly SourceDocument[]
}

const FLUX_DISTRIBUTION_VERSION = ['distribution', 'version']

/** By `GROUP/KIND`. */
const OBJECT_EXTRACTORS = new Map<string, (extraction: Extraction) => Reference[]>(
  Object.entries({
    'helm.toolkit.fluxcd.io/HelmRelease': (extraction: Extraction) => [
      ...extractFluxChart(extraction, ['spec', 'chart', 'spec']),
      // An inline OCIRepository.
      ...extractFluxSource(extraction, ['spec', 'chart', 'spec'], createChartReference),
      // The values of the chart flux-instance.
      ...extractFluxVersion(extraction, ['spec', 'values', 'instance', ...FLUX_DISTRIBUTION_VERSION]),
    ],
    'source.toolkit.fluxcd.io/HelmChart': (extraction: Extraction) => extractFluxChart(extraction, ['spec']),
    'source.toolkit.fluxcd.io/OCIRepository': (extraction: Extraction) =>
      extractFluxSource(extraction, ['spec'], createChartReference),
    'source.toolkit.fluxcd.io/GitRepository': (extraction: Extraction) =>
      extractFluxSource(extraction, ['spec'], createRepositoryReference),
    'fluxcd.controlplane.io/FluxInstance': (extraction: Extraction) =>
      extractFluxVersion(extraction, ['spec', ...FLUX_DISTRIBUTION_VERSION]),
    'fluxcd.controlplane.io/ResourceSet': extractResourceSet,
    'argoproj.io/Application': (extraction: Extraction) => extractArgoSources(extraction, ['spec']),
    'argoproj.io/ApplicationSet': (extraction: Extraction) =>
      extractArgoSources(extraction, ['spec', 'template', 'spec']),
    'helm.cattle.io/HelmChart': (extraction: Extraction) => extractChart(extraction, ['spec'], 'chart', 'repo'),
    '/Namespace': extractFluxNamespace,
  }),
)

export function extractReferences(documents: readonly SourceDocument[]): Reference[] {
  const byName = Map.groupBy(documents, (document) => `${readString(document, ['kind'])}/${readName(document)}`)
  const findNamesakes: Extraction['findNamesakes'] = (kind, name) => (name && byName.get(`${kind}/${name}`)) || []
  const files = new Set(documents.map(({ file }) => file))
  return documents.flatMap((document) => {
    // The lock has the exact versions.
    if (basename(document.file) === CHART_FILE && files.has(getChartLockPath(document.file))) return []
    const kind = readString(document, ['kind']) ?? ''
    const group = readString(document, ['apiVersion'])?.replace(/\/?[^/]*$/, '')
    const extract = OBJECT_EXTRACTORS.get(`${group}/${kind}`) ?? findFileExtractor(document.file)
    const getString: FieldReader = (...path) =>
      readString(document, path) ?? findString(findNamesakes(kind, readName(document)), path)
    const listItems = (...path: Path): Path[] => {
      const list = getValueAtPath(document.value, path)
      return Array.isArray(list) ? list.map((_, index) => [...path, index]) : []
    }
    return extract?.({ document, getString, listItems, findNamesakes }) ?? []
  })
}

export function getChartLockPath(chartPath: string): string {
  return chartPath.replace(/yaml$/, 'lock')
}

/** Returns the extractor of a renderer's file, whose documents are not Kubernetes objects. */
export function findFileExtractor(file: string): ((extraction: Extraction) => Reference[]) | undefined {
  const name = basename(file)
  if (/(^|:)(kustomization\.ya?ml|Kustomization)$/.test(name)) return extractKustomization
  if (/(^|:)(Chart\.(yaml|lock)|requirements\.yaml)$/.test(name)) {
    return (extraction) =>
      extraction.listItems('dependencies').flatMap((path) => extractChart(extraction, path, 'name', 'repository'))
  }
  if (!file.includes('helmfile')) return undefined
  return (extraction) =>
    extraction.listItems('releases').flatMap((path) => extractChart(extraction, path, 'chart', 'chart'))
}

/** Extracts the chart that the map at `path` describes with the keys `nameKey`, `urlKey` and `version`. */
function extractChart({ document, getString }: Extraction, path: Path, nameKey: string, urlKey: string): Reference[] {
  const name = getString(...path, nameKey)
  if (name === undefined) return []
  return [createChartReference(document, [...path, 'version'], `${getString(...path, urlKey) ?? ''}/${name}`)]
}

function extractFluxChart({ document, getString, findNamesakes }: Extraction, path: Path): Reference[] {
  const [name, sourceName] = [getString(...path, 'chart'), getString(...path, 'sourceRef', 'name')]
  // A chart in a GitRepository has the version of that repository.
  const isInHelmRepository = (getString(...path, 'sourceRef', 'kind') ?? 'HelmRepository') === 'HelmRepository'
  if (name === undefined || !isInHelmRepository) return []
  const url = findString(findNamesakes('HelmRepository', sourceName), ['spec', 'url']) ?? sourceName
  return [createChartReference(document, [...path, 'version'], `${url}/${name}`)]
}

function extractFluxSource(
  { document, getString }: Extraction,
  path: Path,
  create: typeof createChartReference,
): Reference[] {
  const url = getString(...path, 'url')
  // In Flux's order of precedence.
  const key = ['name', 'semver', 'tag'].find((candidate) => readString(document, [...path, 'ref', candidate])) ?? 'tag'
  return url === undefined ? [] : [create(document, [...path, 'ref', key], url)]
}

function extractFluxVersion({ document }: Extraction, path: Path): Reference[] {
  const version = readString(document, path)
  return version === undefined ? [] : [{ type: 'project', name: 'flux', document, path, version }]
}

function extractResourceSet({ document, listItems }: Extraction): Reference[] {
  const resources = listItems('spec', 'resources').map(
    (itemPath): SourceDocument => ({
      ...document,
      value: getValueAtPath(document.value, itemPath),
      locate: (path, part) => document.locate([...itemPath, ...path], part),
    }),
  )
  return extractReferences(resources)
}

/** `flux bootstrap` labels its namespace with the version of Flux. */
function extractFluxNamespace(extraction: Extraction): Reference[] {
  const getLabelPath = (name: string): Path => ['metadata', 'labels', `app.kubernetes.io/${name}`]
  const isFlux = readString(extraction.document, getLabelPath('part-of')) === 'flux'
  return isFlux ? extractFluxVersion(extraction, getLabelPath('version')) : []
}

function extractArgoSources({ document, getString, listItems }: Extraction, specPath: Path): Reference[] {
  return [[...specPath, 'source'], ...listItems(...specPath, 'sources')].flatMap((path) => {
    if (getValueAtPath(document.value, path) === undefined) return []
    const [url, chart, versionPath] = [
      getString(...path, 'repoURL'),
      getString(...path, 'chart'),
      [...path, 'targetRevision'],
    ]
    if (url === undefined) return []
    if (chart !== undefined) return createChartReference(document, versionPath, `${url}/${chart}`)
    if (url.startsWith('oci://')) return createChartReference(document, versionPath, url)
    return createRepositoryReference(document, versionPath, url, getString(...path, 'path'))
  })
}

function extractKustomization(extraction: Extraction): Reference[] {
  const { document, listItems } = extraction
  const remoteResources = ['resources', 'bases', 'components']
    .flatMap((key) => listItems(key))
    .flatMap((path): Reference[] => {
      const resource = parseResourceUrl(readString(document, path) ?? '')
      return resource ? [{ type: 'repository', document, path, ...resource }] : []
    })
  return [
    ...listItems('helmCharts').flatMap((path) => extractChart(extraction, path, 'name', 'repo')),
    ...remoteResources,
  ]
}

/** Splits the URL of a release asset, a raw file or a remote kustomization. */
function parseResourceUrl(text: string): { url: string; version: string | undefined; file: string } | undefined {
  const [address = '', query] = text.replace('//raw.githubusercontent.com/', '//github.com/').split('?')
  const [, url, rest = ''] =
    /^(.+?[/:][^/]+\/[^/]+?)(?:\.git)?(?:\/+(.*))?$/.exec(address.replace(/^(git::)?\w+:\/\//, '')) ?? []
  if (url === undefined) return undefined
  const parameters = new URLSearchParams(query)
  const ref = parameters.get('ref') ?? parameters.get('version')
  const prefix = text.includes('//raw.githubusercontent.com/') ? /^/ : /^(releases\/download|raw|blob)\//
  if (ref !== null || !prefix.test(rest)) return { url, version: ref ?? undefined, file: rest }
  const [version = '', ...segments] = rest
    .replace(prefix, '')
    .replace(/^refs\/tags\//, '')
    .split('/')
  return { url, version: version.replaceAll(/%2f/gi, '/'), file: segments.join('/') }
}

/** `url` ends with the chart's name. */
function createChartReference(document: SourceDocument, path: Path, url: string): Reference {
  // An OCI tag may have a digest, and has `_` in place of `+`.
  const version = readString(document, path)
    ?.replace(/@sha256:.*/, '')
    .replace('_', '+')
  return { type: 'chart', document, path, version, url, name: basename(url) }
}

function createRepositoryReference(document: SourceDocument, path: Path, url: string, file = ''): Reference {
  return {
    type: 'repository',
    document,
    path,
    version: readString(document, path)?.replace(/^refs\/tags\//, ''),
    url,
    file,
  }
}

function readString({ value }: SourceDocument, path: Path): string | undefined {
  const field = getValueAtPath(value, path)
  return typeof field === 'string' && field !== '' ? field : undefined
}

function readName(document: SourceDocument): string | undefined {
  return readString(document, ['metadata', 'name'])
}

function findString(documents: readonly SourceDocument[], path: Path): string | undefined {
  return documents
    .values()
    .map((document) => readString(document, path))
    .find((text) => text !== undefined)
}
