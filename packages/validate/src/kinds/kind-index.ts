// Lists and resolves the kinds of a run for `explain` and the language server, with the CRDs that validation selects.
import { BuiltInKinds } from '@crdkit/apiserver/internal'
import type { FeatureGates, Kind, KubernetesVersion } from '@crdkit/runtime'
import { formatApiVersion, getDescriptor, getStrategy, type Path } from '@crdkit/runtime/internal'
import { ServerConfig } from '@crdkit/runtime/internal/checks'
import { decodeCrdVersions } from '@crdkit/schema/internal/crd'
import type { Schema } from '@crdkit/schema/internal/model'
import { InputError, type Location } from '@crdkit/schema/internal/read'
import { addFluxOperatorKinds } from '../catalog-lookup/flux-operator.ts'
import { isBuiltIn } from '../checks/built-in/groups.ts'
import { selectNearestReleases } from '../checks/crd-registry.ts'
import { selectShallowest } from '../checks/nearest.ts'
import { ResultCache } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import { type IndexedCrd, indexCrds } from '../input/crd-index.ts'
import { selectFeatureGates } from '../input/feature-gates.ts'
import type { InstalledCrds } from '../input/installed-crds.ts'
import { selectKubernetesVersion } from '../input/kubernetes-version.ts'
import { createManifest } from '../manifests/manifest.ts'
import type { ValidateOptions } from '../options.ts'
import { BuiltInSchemaConverter } from './built-in-schema.ts'
import { expandResource } from './resource-schema.ts'
import { getSourcePath } from './source-file.ts'
import { type KindSummary, summarizeBuiltInKinds, summarizeCatalog, summarizeCrds } from './summaries.ts'

/** One served version of a kind. */
export interface KindSchema {
  readonly apiVersion: string
  readonly kind: string
  readonly scope: string | undefined
  readonly deprecationWarning: string | undefined
  /** It has `apiVersion`, `kind` and `metadata`. That of a built-in kind may have cycles. */
  readonly schema: Schema
  /** The file of its CRD, a release of the catalog, or a version of Kubernetes. */
  readonly source: string
  /** Of a built-in kind: its section in Kubernetes' reference. */
  readonly referenceUrl?: string
  /** Of a custom kind: returns the key at `schemaPath` of `schema`, in a file on disk with an absolute path. */
  locate?(schemaPath: Path): Location | undefined
}

/** The CRDs of one kind, in order of precedence. */
interface KindCrds {
  readonly crds: readonly IndexedCrd[]
  /** The release of the catalog that has them. */
  readonly release?: string
}

interface IndexSettings {
  readonly options: ValidateOptions
  readonly file: string
  readonly kubernetesVersion: KubernetesVersion
  readonly featureGates: FeatureGates | undefined
  readonly diskCache: ResultCache
  /** The API groups of the repository's objects, if it was searched. */
  readonly usedGroups: ReadonlySet<string> | undefined
}

/** Returns the kinds of the objects in `file`. It does not read the CRD inputs of `options`. */
export async function createKindIndex(
  workspaceContext: InputContext,
  options: ValidateOptions,
  file: string,
  { crds, inputs }: InstalledCrds,
  usedGroups?: ReadonlySet<string>,
): Promise<KindIndex> {
  // A context identifies a run, and so its catalog session.
  const context = { ...workspaceContext }
  const diskCache = new ResultCache(options.cache === false ? undefined : context.cacheDirectory)
  const kubernetesVersion = await selectKubernetesVersion(context, options, inputs)
  const featureGates = await selectFeatureGates(options.featureGates, kubernetesVersion)
  return new KindIndex(context, crds, { options, file, kubernetesVersion, featureGates, diskCache, usedGroups })
}

/** A snapshot: it retains what it resolves, and does not see later changes to files. */
export class KindIndex {
  readonly kubernetesVersion: KubernetesVersion
  readonly #context: InputContext
  readonly #settings: IndexSettings
  readonly #builtIn: BuiltInKinds
  readonly #converter: BuiltInSchemaConverter
  readonly #installedCrds: ReadonlyMap<string, readonly IndexedCrd[]>
  readonly #catalogCrds = new Map<string, KindCrds>()
  #summaries: Promise<KindSummary[]> | undefined

  constructor(context: InputContext, crds: readonly IndexedCrd[], settings: IndexSettings) {
    const { kubernetesVersion, featureGates } = settings
    this.kubernetesVersion = kubernetesVersion
    this.#context = context
    this.#settings = settings
    this.#builtIn = new BuiltInKinds(kubernetesVersion, featureGates)
    this.#converter = new BuiltInSchemaConverter(new ServerConfig(kubernetesVersion, featureGates))
    this.#installedCrds = Map.groupBy(crds, ({ head }) => `${head.group}/${head.names.kind}`)
  }

  listBuiltInKinds(): KindSummary[] {
    return summarizeBuiltInKinds(this.#builtIn.listAll())
  }

  /** Returns the built-in kinds, then those of the CRDs, then the other kinds of the catalog. Downloads nothing. */
  listKinds(): Promise<KindSummary[]> {
    this.#summaries ??= this.#summarizeKinds()
    return this.#summaries
  }

  /** Returns the served versions of a custom kind, the preferred one first. @throws InputError as `resolveKind` does. */
  async listCrdVersions(group: string, kind: string): Promise<readonly string[]> {
    const { crds } = await this.#findCrds(group, kind)
    return summarizeCrds(crds.map(({ head }) => head))[0]?.versions ?? []
  }

  /**
   * Returns undefined if the kind is not served in `apiVersion`.
   * @throws InputError if its CRD cannot be decoded, or its release of the catalog cannot be loaded.
   */
  async resolveKind(apiVersion: string, kind: string): Promise<KindSchema | undefined> {
    const slashIndex = apiVersion.indexOf('/')
    const [group, version] = [apiVersion.slice(0, Math.max(slashIndex, 0)), apiVersion.slice(slashIndex + 1)]
    const { crds, release } = await this.#findCrds(group, kind)
    const crd = crds.find(({ head }) => head.versions.some(({ name, served }) => served && name === version))
    if (crd) return this.#describeCrdVersion(crd, version, release)
    const builtInKind = this.#builtIn.find(apiVersion, kind)
    return builtInKind && this.#describeBuiltInKind(builtInKind)
  }

  async #summarizeKinds(): Promise<KindSummary[]> {
    const crds = this.#installedCrds.values().flatMap((releases) => this.#selectCrds(releases))
    const catalog = this.#settings.options.crds ? [] : await summarizeCatalog(this.#context, this.#settings.usedGroups)
    return [
      ...this.listBuiltInKinds(),
      ...summarizeCrds([...crds].map(({ head }) => head)),
      ...catalog.filter(({ group, kind }) => !this.#installedCrds.has(`${group}/${kind}`)),
    ]
  }

  /** Validation merges the nearest `releases`, and if they conflict uses the shallowest. */
  #selectCrds(releases: readonly IndexedCrd[]): IndexedCrd[] {
    const nearest = selectNearestReleases(this.#context, releases, this.#settings.file)
    return [...new Set([...selectShallowest(this.#context, nearest, this.#settings.file), ...nearest])]
  }

  async #findCrds(group: string, kind: string): Promise<KindCrds> {
    const key = `${group}/${kind}`
    const installed = this.#installedCrds.get(key)
    if (installed) return { crds: this.#selectCrds(installed) }
    if (this.#settings.options.crds || isBuiltIn(group, kind) || !group.includes('.')) return { crds: [] }
    const found = this.#catalogCrds.get(key) ?? (await this.#loadCatalogCrds(group, kind))
    // A half-typed kind is not retained.
    if (found.crds.length > 0) this.#catalogCrds.set(key, found)
    return found
  }

  async #loadCatalogCrds(group: string, kind: string): Promise<KindCrds> {
    const { options, file, diskCache } = this.#settings
    const { selectReleases } = await import('../catalog-lookup/select-releases.ts')
    const locate = (): Location => ({ file, line: 1, column: 1, lineText: '' })
    const manifest = createManifest({ value: { apiVersion: `${group}/`, kind }, file, locate })
    const { releases, failures } = await selectReleases(this.#context, [manifest], [], options)
    const [release] = releases
    if (failures[0]) throw new InputError(failures[0].problem)
    if (!release) return { crds: [] }
    const crds = indexCrds(this.#context, release.sources, diskCache)
      .filter(({ head }) => head.group === group && head.names.kind === kind)
      .map((crd) => addFluxOperatorKinds(this.#context, crd))
    return { crds, release: `catalog:${release.project}@${release.version}` }
  }

  #describeCrdVersion(crd: IndexedCrd, version: string, release: string | undefined): KindSchema | undefined {
    const { document, versions } = this.#context.cache.memoize('decodedVersions', crd, [], () => {
      const document = crd.read()
      return { document, versions: decodeCrdVersions(document) }
    })
    const versionIndex = versions.findIndex(({ name }) => name === version)
    const decoded = versions[versionIndex]
    if (!decoded) return undefined
    const rootPath = ['spec', 'versions', versionIndex, 'schema', 'openAPIV3Schema']
    return {
      apiVersion: formatApiVersion({ group: crd.head.group, version }),
      kind: crd.head.names.kind,
      scope: decoded.scope,
      deprecationWarning: decoded.deprecationWarning,
      schema: expandResource(decoded.schema),
      source: release ?? crd.file,
      locate: (schemaPath) => {
        const location = document.locate([...rootPath, ...schemaPath], 'key')
        const file = getSourcePath(this.#context, crd, location.file)
        return file === undefined ? undefined : { ...location, file }
      },
    }
  }

  #describeBuiltInKind(builtInKind: Kind): KindSchema {
    const { apiVersion, group, version, kind, scope } = builtInKind
    const anchor = `${kind}-${version}-${group || 'core'}`.toLowerCase().replaceAll('.', '-')
    return {
      apiVersion,
      kind,
      scope,
      deprecationWarning: getStrategy(builtInKind).staticWarnings[0],
      schema: expandResource(this.#converter.convertNode(getDescriptor(builtInKind).schema)),
      source: `Kubernetes ${this.kubernetesVersion}`,
      referenceUrl: `https://kubernetes.io/docs/reference/generated/kubernetes-api/v${this.kubernetesVersion}/#${anchor}`,
    }
  }
}
