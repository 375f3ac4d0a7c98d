import { type CrdSummary, summarizeCrd } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'

/** Selects CRDs. An undefined list matches all. */
export interface Filter {
  /** Group names, or `*.example.com` for every subdomain. */
  readonly groups?: readonly string[] | undefined
  /** Case-insensitive, as in kubectl. */
  readonly kinds?: readonly string[] | undefined
  readonly versions?: readonly string[] | undefined
}

/** The names that a `Filter` is matched against. */
export interface FilterIdentity {
  readonly groups: readonly string[]
  readonly kinds: readonly string[]
  readonly versions: readonly string[]
}

export const FILTER_KEYS = ['groups', 'kinds', 'versions'] as const

/** Returns true if the filter value `pattern` matches `name`. */
export function matchesFilterValue(pattern: string, name: string): boolean {
  return pattern.startsWith('*.') ? name.endsWith(pattern.slice(1)) : pattern.toLowerCase() === name.toLowerCase()
}

export function matchesFilter(filter: Filter, identity: FilterIdentity): boolean {
  return FILTER_KEYS.every(
    (filterKey) => identity[filterKey].length === 0 || matchesAnyName(filter[filterKey], identity[filterKey]),
  )
}

/** Reads the identity of an unvalidated CRD, so that a CRD that is filtered out cannot fail the run. */
export function getCrdIdentity(document: unknown): FilterIdentity {
  return getSummaryIdentity(summarizeCrd(document))
}

export function getSummaryIdentity({ group, names, versions }: CrdSummary): FilterIdentity {
  return {
    groups: [group].filter(Boolean),
    kinds: [names.kind].filter(Boolean),
    versions: versions.map(({ name }) => name).filter(Boolean),
  }
}

/** Returns the identity of a kind in the OpenAPI. In a filter, the core group is named `core`. */
export function getResourceIdentity({
  group,
  version,
  kind,
}: Record<'group' | 'version' | 'kind', string>): FilterIdentity {
  return { groups: [group || 'core'], kinds: [kind], versions: [version] }
}

/** Returns `crd` with only the versions that match the filter. */
export function filterCrdVersions(crd: CrdModel, { versions }: Filter): CrdModel {
  return versions ? { ...crd, versions: crd.versions.filter(({ name }) => matchesAnyName(versions, [name])) } : crd
}

function matchesAnyName(patterns: readonly string[] | undefined, names: readonly string[]): boolean {
  return patterns?.some((pattern) => names.some((name) => matchesFilterValue(pattern, name))) ?? true
}
