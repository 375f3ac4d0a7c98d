// The types of the catalog. An entry is JSON-compatible data, so the config file can hold one too.

/** A project, as `projects.ts` defines it. */
export interface CatalogProject {
  /** The `NAME` of `catalog:NAME`, and of the npm package `@crdkit/NAME`. */
  readonly name: string
  /** The name that the vendor uses. */
  readonly title: string
  /** The URL of the git repository, without `.git`. */
  readonly repository: string
  /** The tag of a release, with `{version}` for its version. Default: `v{version}`. */
  readonly tag?: string
  /** The SPDX identifier of the licence that covers the CRD files. */
  readonly license: string
  /** Where the CRDs are, newest range first. A release before the last `since` is not supported. */
  readonly crds: readonly CrdRange[]
  readonly charts?: readonly CatalogChart[]
  /** The project that has the same CRD names, and that a kind resolves to unless there is evidence for this one. */
  readonly variantOf?: string
  /** The names of the release assets that install this variant, and not the project in `variantOf`. */
  readonly assets?: readonly string[]
}

/** What `scripts/catalog.ts` reads from a project's repository and records in `releases.ts`. */
export interface CatalogReleases {
  /** The newest known release. */
  readonly latest: string
  /** The kinds by group, of all supported releases. One release may lack some. */
  readonly kinds: { readonly [group: string]: readonly string[] }
}

export interface CatalogEntry extends CatalogProject, CatalogReleases {}

/** The location of the CRDs from the release `since` up to the next range. */
export interface CrdRange {
  readonly since: string
  /** Files or globs, relative to the repository's root. Documents that are not CRDs are ignored. */
  readonly paths: readonly string[]
  /**
   * How the files become the CRDs that are installed.
   * - `plain`, the default: they are used unchanged.
   * - `helm`: they are chart templates with actions only in `metadata` and around whole documents.
   * - `kustomize`: each path is a directory with a kustomization, whose patches change its CRDs.
   * - `pins`: they contain URLs of other repositories' releases, each of which has its CRDs at `pinnedPaths`.
   */
  readonly format?: 'plain' | 'helm' | 'kustomize' | 'pins'
  readonly pinnedPaths?: readonly string[]
}

/** A Helm chart that installs a project's CRDs. */
export interface CatalogChart {
  /** The chart's name, which is also the last segment of its OCI reference. */
  readonly name: string
  /** Text that the chart's repository URL must contain, for a name that several publishers use. */
  readonly publisher?: string
  /** Where to read the project's version. Without it, the chart's version is the project's. */
  readonly appVersion?: AppVersionSource
  /** Without `appVersion`: the project's major version for each major version of the chart that differs from it. */
  readonly majorVersions?: { readonly [chartMajor: string]: number }
}

/** A file in git that states the project's version for one version of a chart. */
export interface AppVersionSource {
  /** Default: the project's repository. */
  readonly repository?: string
  /** The tag of a chart release, with `{version}` for the chart's version. */
  readonly tag: string
  readonly path: string
  /** A regular expression whose first group is the version. Default: the `appVersion` of a Chart.yaml. */
  readonly pattern?: string
  /** If set, the version is that of this other chart of the entry, which is a dependency. */
  readonly dependency?: string
}

/** A file of a repository at one tag. */
export interface RepositoryFile {
  readonly repository: string
  readonly tag: string
  /** Relative to the repository's root. */
  readonly path: string
  readonly bytes: Uint8Array
}

/**
 * Returns the files of `repository` at `tag` that match `patterns`, which are paths or globs, and follows symbolic links.
 * A pattern may match nothing. @throws InputError if the tag cannot be fetched.
 */
export type RepositoryReader = (
  repository: string,
  tag: string,
  patterns: readonly string[],
) => Promise<readonly RepositoryFile[]>
