// Applies the names in the lockfile to the name requests. With an empty lockfile, each request gets a new name.
import { InputError } from '@crdkit/schema/internal/read'
import { assignNames } from '../names/assign.ts'
import { NameTable } from '../names/name-table.ts'
import type { NameRequest, ShapeGroup } from '../names/requests.ts'
import type { NameSettings } from '../names/settings.ts'
import { compareByPath, type Occurrence } from '../types/shapes.ts'
import type { CanonicalLocation } from './canonical-locations.ts'
import { isKindEntry, type LockfileEntry, type ModuleEntries } from './model.ts'

/** A name and its canonical occurrence. */
export interface AssignedName {
  readonly name: string
  readonly canonical: Occurrence
}

/** The shapes, and the one name of each of their requests. */
export interface NamedShapes {
  readonly shapes: readonly ShapeGroup[]
  readonly names: ReadonlyMap<NameRequest, AssignedName>
}

/**
 * Removes the entries that the `names` setting overrides; it cannot override the exports of kinds. Returns the
 * remaining entries and canonical locations, and the `reassigned` names, which the setting binds to another shape.
 */
export function applySettingOverrides(
  lockedNames: ModuleEntries,
  lockedLocations: ReadonlyMap<string, CanonicalLocation>,
  configuredNames: ReadonlyMap<Occurrence, string>,
): { lockedEntries: LockfileEntry[]; canonicalLocations: Map<string, CanonicalLocation>; reassigned: string[] } {
  const shapes = new Map([...configuredNames].map(([{ shapeId }, name]) => [name, shapeId]))
  const isOverridden = (entry: LockfileEntry): boolean => shapes.has(entry.name) && !isKindEntry(entry)
  const overridden = [...lockedNames.values()].filter(isOverridden).map(({ name }) => name)
  return {
    lockedEntries: [...lockedNames.values()].filter((entry) => !isOverridden(entry)),
    canonicalLocations: new Map([...lockedLocations].filter(([name]) => !shapes.has(name))),
    reassigned: overridden.filter((name) => lockedLocations.get(name)?.occurrence.shapeId !== shapes.get(name)),
  }
}

/**
 * Returns a table that reserves the names of all `entries`, including removed ones. Throws `InputError` for a conflict.
 */
export function createNameTable(entries: readonly LockfileEntry[]): NameTable {
  const table = new NameTable()
  for (const { name, role } of entries) if (role !== 'path') table.reserve(name)
  for (const { name, role, location } of entries) {
    if (role !== 'path') continue
    if (!table.isFree(name)) {
      const hint = 'It conflicts with a global type or a "Defaulted…" name. Delete its lines.'
      throw new InputError({ message: `a nested type cannot be named ${name}`, location, hint })
    }
    table.reserveWithVariant(name)
  }
  return table
}

/**
 * Returns a function that looks up the locked name of a kind's export in `entries`. A merge can leave one export with
 * two names. The exported one then takes precedence, so that the next run chooses the same.
 */
export function createKindNameLookup(
  entries: readonly LockfileEntry[],
): (kind: string, role: string) => string | undefined {
  const ranked = entries.filter(isKindEntry).sort((a, b) => Number(a.isExported) - Number(b.isExported))
  const names = new Map(ranked.map(({ subject, role, name }) => [`${subject} ${role}`, name]))
  return (kind, role) => names.get(`${kind} ${role}`)
}

/**
 * Assigns each request the locked names whose canonical occurrence it contains, or else a new name. A request with
 * several names is split. The result depends only on `canonicalLocations`, not on which names are new, so the next run
 * generates the same code.
 */
export function assignNamesWithLockfile(
  shapes: readonly ShapeGroup[],
  canonicalLocations: ReadonlyMap<string, CanonicalLocation>,
  table: NameTable,
  settings: NameSettings,
): NamedShapes {
  const requestsByShape = new Map(shapes.map(({ occurrences, requests }) => [occurrences[0].shapeId, requests]))
  const lockedByRequest = Map.groupBy(
    [...canonicalLocations].map(([name, { occurrence }]): AssignedName => ({ name, canonical: occurrence })),
    (requestNames) => findRequest(requestNames, requestsByShape.get(requestNames.canonical.shapeId) ?? []),
  )
  const requests = shapes.flatMap((shape) => shape.requests)
  const unnamed = requests.filter((request) => isFixedRequest(request) || !lockedByRequest.has(request))
  const assigned = assignNames(unnamed, table, settings)
  // A new title is exported in addition to the locked names, if its name is free.
  for (const request of requests) {
    if (request.source !== 'title' || assigned.has(request) || !table.isFree(request.preferredName)) continue
    table.reserveWithVariant(request.preferredName)
    assigned.set(request, request.preferredName)
  }

  const names = new Map<NameRequest, AssignedName>()
  const named = shapes.map(({ occurrences, requests }): ShapeGroup => {
    const splitRequests: NameRequest[] = []
    for (const request of requests) {
      const requestNames: AssignedName[] = lockedByRequest.get(request) ?? []
      const name = assigned.get(request)
      if (name) requestNames.push({ name, canonical: request.canonical })
      for (const [part, partName] of splitRequest(request, requestNames)) {
        splitRequests.push(part)
        names.set(part, partName)
      }
    }
    return { occurrences, requests: splitRequests }
  })
  return { shapes: named, names }
}

/** Returns true if the request gets its preferred name regardless of the lockfile. */
function isFixedRequest({ source }: NameRequest): boolean {
  return source === 'kind' || source === 'setting'
}

/**
 * Returns the one of `requests` that a locked name belongs to. A title's canonical occurrence may be a `spec`, which is
 * not among its occurrences.
 */
function findRequest({ name, canonical }: AssignedName, requests: readonly NameRequest[]): NameRequest | undefined {
  if (requests.length === 1) return requests[0]
  return (
    requests.find(({ source, preferredName }) => source === 'title' && preferredName === name) ??
    requests.find((request) => !isFixedRequest(request) && request.canonical === canonical) ??
    requests.find(({ occurrences }) => occurrences.includes(canonical))
  )
}

/**
 * Splits `request` into one request per name, the preferred name first. If shapes have merged, each name keeps the
 * field of its canonical occurrence. A setting or title applies to every field, and the older names remain as aliases.
 */
function splitRequest(request: NameRequest, names: readonly AssignedName[]): (readonly [NameRequest, AssignedName])[] {
  if (names.length === 1) return names.map((assignedName) => [request, assignedName])
  const getPriority = ({ name }: AssignedName): number => Number(name === request.preferredName)
  const ranked = names.toSorted(
    (a, b) => getPriority(b) - getPriority(a) || compareByPath(a.canonical, b.canonical) || (a.name < b.name ? -1 : 1),
  )
  const [first] = ranked
  const getFieldKey = ({ parent, key }: Occurrence): string => `${parent?.shapeId} ${key}`
  const namesByField = Map.groupBy(ranked, ({ canonical }) => getFieldKey(canonical))
  const renamesAll = request.source === 'setting' || request.source === 'title'
  const occurrencesByName = Map.groupBy(request.occurrences, (occurrence) =>
    renamesAll ? first : (namesByField.get(getFieldKey(occurrence))?.[0] ?? first),
  )
  return ranked.map((assignedName): [NameRequest, AssignedName] => {
    const canonical = assignedName === first ? request.canonical : assignedName.canonical
    return [{ ...request, canonical, occurrences: occurrencesByName.get(assignedName) ?? [] }, assignedName]
  })
}
