// The files of a repository that may be or define roots, found by their names and their text.
import { basename, dirname, join } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { iterateAncestors } from '../input/file-cache.ts'
import { CHART_FILE } from '../input/files.ts'
import { isKustomizationFile } from '../manifests/file-roles.ts'
import { getKindPattern, matchesReference, type ObjectReference } from './cluster.ts'
import { getString } from './documents.ts'
import type { SourceFile } from './source-file.ts'

/** The names of the files that an inventory is made of. */
export const INVENTORY_FILE_NAME: RegExp = /\.ya?ml$|^Kustomization$/

/** Matches a file with an object of Flux or an application of Argo CD. */
export const DEPLOYER_TEXT: RegExp =
  /apiVersion["']?: *["']?((kustomize|helm|source)\.toolkit|source\.extensions)\.fluxcd\.io\/|\bkind["']?: *["']?(Application(Set)?|FluxInstance)\b/

/** Matches a file with an object that may define a root in the repository, or the source of one. */
export const DEFINITION_TEXT: RegExp =
  /kustomize\.toolkit\.fluxcd\.io\/v\d|\bkind["']?: *["']?(Application(Set)?|ArtifactGenerator|ExternalArtifact|GitRepository)\b/

const FLUX_KUSTOMIZATION_TEXT = /kustomize\.toolkit\.fluxcd\.io\/v\d/
const CUSTOM_HEADER = /^apiVersion: *["']?([a-z\d.-]+\.[a-z]+\/v\w+)["']?\r?\nkind: *["']?(\w+)/gm

export class Inventory {
  readonly kustomizations: readonly SourceFile[]
  /** The Chart.yaml of each chart that is not a subchart. */
  readonly charts: readonly SourceFile[]
  /** The other files, except those that are part of a chart. */
  readonly manifests: readonly SourceFile[]
  /** The `manifests` that match `DEPLOYER_TEXT`. */
  readonly deployerFiles: readonly SourceFile[]
  readonly usesFlux: boolean
  readonly #documentsByKind = new Map<string, readonly SourceDocument[]>()
  readonly #nameIndexes = new Map<string, ReadonlyMap<string | undefined, readonly SourceDocument[]>>()
  #apiVersions: readonly string[] | undefined

  constructor(files: readonly SourceFile[]) {
    const isChartFile = ({ path }: SourceFile): boolean => basename(path) === CHART_FILE
    const chartParts = new Set(
      files.filter(isChartFile).flatMap(({ path }) => ['templates', 'charts'].map((name) => join(dirname(path), name))),
    )
    const {
      kustomizations = [],
      charts = [],
      manifests = [],
    } = Object.groupBy(
      files.filter(
        ({ path }) => chartParts.size === 0 || !iterateAncestors(path).some((ancestor) => chartParts.has(ancestor)),
      ),
      (file) => (isKustomizationFile(file.path) ? 'kustomizations' : isChartFile(file) ? 'charts' : 'manifests'),
    )
    // Some repositories have a Flux Kustomization in a file of that name.
    const isFluxFile = (file: SourceFile): boolean =>
      file.matches(FLUX_KUSTOMIZATION_TEXT) &&
      file.documents.some((document) => isOfKind(document, 'Kustomization', 'fluxcd.io'))
    this.kustomizations = kustomizations.filter((file) => !isFluxFile(file))
    this.charts = charts
    this.manifests = [...manifests, ...kustomizations.filter(isFluxFile)]
    this.deployerFiles = this.manifests.filter((file) => file.matches(DEPLOYER_TEXT))
    this.usesFlux = this.deployerFiles.some((file) => file.matches(FLUX_KUSTOMIZATION_TEXT))
  }

  /** Returns the unrendered documents of `kind`. */
  findDocuments(kind: string): readonly SourceDocument[] {
    return this.#documentsByKind.getOrInsertComputed(kind, () =>
      this.manifests
        .filter((file) => file.matches(getKindPattern(kind)))
        .flatMap(({ documents }) => documents.filter((document) => getString(document, 'kind') === kind)),
    )
  }

  /** Returns the unrendered documents of `reference`. */
  findReferenced(reference: ObjectReference): SourceDocument[] {
    const index = this.#nameIndexes.getOrInsertComputed(reference.kind, (kind) =>
      Map.groupBy(this.findDocuments(kind), (document) => getString(document, 'metadata', 'name')),
    )
    return (index.get(reference.name) ?? []).filter((document) => matchesReference({ document }, reference))
  }

  /** Returns each `GROUP/VERSION` and `GROUP/VERSION/KIND` of which the repository has an object. */
  listApiVersions(): readonly string[] {
    this.#apiVersions ??= [
      ...new Set(
        this.manifests
          .filter((file) => file.matches(/^apiVersion:/m))
          .flatMap(({ text }) => [...text.matchAll(CUSTOM_HEADER)])
          .filter(([, apiVersion = '']) => !/^[a-z]+(\.authorization)?\.k8s\.io\//.test(apiVersion))
          .flatMap(([, apiVersion = '', kind]) => [apiVersion, `${apiVersion}/${kind}`]),
      ),
    ].sort()
    return this.#apiVersions
  }
}

/** Returns true if `document` has `kind`, in an API group that ends with `groupSuffix`. */
export function isOfKind(document: SourceDocument, kind: string, groupSuffix: string): boolean {
  return (
    getString(document, 'kind') === kind && (getString(document, 'apiVersion')?.includes(`${groupSuffix}/`) ?? false)
  )
}
