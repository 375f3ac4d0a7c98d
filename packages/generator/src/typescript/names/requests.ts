// Determines the names that each shape needs, and the source of each name.
import type { KindNames } from '../types/model.ts'
import { compareByPath, isSpecOrStatus, type Occurrence } from '../types/shapes.ts'
import { createTypeRecognizer } from './recognize.ts'
import { splitWords } from './words.ts'

/** The sources of a name. In a conflict, the earlier source takes precedence. */
export const NAME_SOURCES = ['kind', 'setting', 'title', 'kubernetes', 'path'] as const

/** A name that a shape needs. The first of a shape's names declares it, and any others are aliases. */
export interface NameRequest {
  readonly source: (typeof NAME_SOURCES)[number]
  /** Empty if the name comes from the path. */
  readonly preferredName: string
  /** The occurrence whose path qualifies the name. */
  readonly canonical: Occurrence
  /** The occurrences that use this name. Empty for a title or setting that is only an alias of `<Kind>Spec`. */
  readonly occurrences: readonly Occurrence[]
}

/** The occurrences of one shape, sorted by path, and its name requests, the declaring one first. */
export interface ShapeGroup {
  readonly occurrences: readonly [Occurrence, ...Occurrence[]]
  readonly requests: readonly NameRequest[]
}

/** The names that are fixed before any nested type is named. */
export interface FixedNames {
  readonly kinds: ReadonlyMap<string, KindNames>
  readonly settings: ReadonlyMap<Occurrence, string>
}

/** Returns the name requests of one shape, the declaring one first. `occurrences` must be sorted by path. */
export function requestNames(
  occurrences: readonly [Occurrence, ...Occurrence[]],
  fixedNames: FixedNames,
): NameRequest[] {
  const fixed = occurrences.filter(hasFixedName).map((occurrence) => createFixedRequest(occurrence, fixedNames))
  const free = occurrences.filter((occurrence) => !hasFixedName(occurrence))
  const requests = [...fixed, ...createAutomaticRequests(occurrences[0], free)].flatMap((request) =>
    applySettings(request, fixedNames),
  )
  const merged = [...Map.groupBy(requests, ({ preferredName }) => preferredName).values()].map(mergeRequests)
  const ranked = merged.sort(compareBySource)

  // Another occurrence of a kind's `spec` or `status` shape reuses that name instead of a path-based one.
  const [first] = ranked
  const last = ranked.at(-1)
  if (first?.source !== 'kind' || last?.source !== 'path') return ranked
  return [mergeRequests([first, last]), ...ranked.slice(1, -1)]
}

/** Compares requests in assignment order: by source, then by path. */
export function compareBySource(a: NameRequest, b: NameRequest): number {
  return NAME_SOURCES.indexOf(a.source) - NAME_SOURCES.indexOf(b.source) || compareByPath(a.canonical, b.canonical)
}

function hasFixedName(occurrence: Occurrence): boolean {
  return occurrence.depth === 0 || isSpecOrStatus(occurrence)
}

function createFixedRequest(occurrence: Occurrence, { kinds }: FixedNames): NameRequest {
  const role = occurrence.depth === 0 ? 'type' : occurrence.key === 'spec' ? 'spec' : 'status'
  return {
    source: 'kind',
    preferredName: kinds.get(occurrence.kind)?.[role] ?? '',
    canonical: occurrence,
    occurrences: [occurrence],
  }
}

function createAutomaticRequests(first: Occurrence, occurrences: readonly Occurrence[]): NameRequest[] {
  const title = first.depth > 0 ? splitWords(first.schema.title ?? '').join('') : ''
  if (title) return [{ source: 'title', preferredName: title, canonical: first, occurrences }]
  return [...Map.groupBy(occurrences, createTypeRecognizer(first.schema))].map(([name, group]): NameRequest => {
    return { source: name ? 'kubernetes' : 'path', preferredName: name ?? '', canonical: group[0], occurrences: group }
  })
}

/**
 * Applies `settings` to `request`. One setting renames every occurrence. With several, each applies to its own field.
 */
function applySettings(request: NameRequest, { settings }: FixedNames): NameRequest[] {
  const configured = request.occurrences.filter((occurrence) => settings.has(occurrence))
  const [first] = configured
  if (!first) return [request]
  const findConfiguredOccurrence = (occurrence: Occurrence): Occurrence =>
    configured.find(({ key, parent }) => key === occurrence.key && parent?.shapeId === occurrence.parent?.shapeId) ??
    first
  const occurrencesBySetting = Map.groupBy(
    request.source === 'kind' ? [] : request.occurrences,
    findConfiguredOccurrence,
  )
  const renamed = configured.map((canonical): NameRequest => {
    return {
      source: 'setting',
      preferredName: settings.get(canonical) ?? '',
      canonical,
      occurrences: occurrencesBySetting.get(canonical) ?? [],
    }
  })
  return request.source === 'kind' ? [request, ...renamed] : renamed
}

function mergeRequests(requests: [NameRequest, ...NameRequest[]]): NameRequest {
  return { ...requests.sort(compareBySource)[0], occurrences: requests.flatMap(({ occurrences }) => occurrences) }
}
