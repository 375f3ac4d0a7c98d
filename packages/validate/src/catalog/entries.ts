// The catalog. Import this module dynamically, so that a run that does not use the catalog does not load it.
import type { CatalogEntry, CatalogReleases } from './entry.ts'
import { PROJECTS } from './projects.ts'
import { RELEASES } from './releases.ts'

export const CATALOG: readonly CatalogEntry[] = PROJECTS.map((project) => ({
  ...project,
  ...(RELEASES[project.name] as CatalogReleases),
}))
