import type { CatalogChart, CrdRange } from '../catalog/entry.ts'

/** A project that is added to the catalog, or settings that replace those of the project with the same name. */
export interface CatalogProjectOptions {
  /** The release to use, whatever the repository states. */
  readonly version?: string
  /** The URL of the git repository. */
  readonly repository?: string
  /** The tag of a release, with `{version}` for its version. Default: `v{version}`. */
  readonly tag?: string
  /** The release to use if the repository states none. */
  readonly latest?: string
  /** Where the CRDs are, for each range of releases. A range without `since` has no lower bound. */
  readonly crds?: readonly (Omit<CrdRange, 'since'> & { readonly since?: string })[]
  /** The kinds that `validate` looks up in this project, by group. */
  readonly kinds?: { readonly [group: string]: readonly string[] }
  readonly charts?: readonly CatalogChart[]
}

export interface CatalogOptions {
  /** By name, as in the config file's section `catalog`. */
  readonly projects?: { readonly [name: string]: CatalogProjectOptions } | undefined
  /** Where the search for `crdkit-lock.yaml` starts. Default: `rootDirectory`. */
  readonly directory?: string | undefined
}
