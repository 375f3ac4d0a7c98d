// Collects the canonical path and the uses of each name, for the lockfile.
import { getReferencedType } from '../types/expression.ts'
import type { NamedType } from '../types/model.ts'
import type { Occurrence } from '../types/shapes.ts'
import type { AssignedName } from './apply-lockfile.ts'
import type { CanonicalLocation } from './canonical-locations.ts'
import type { ModuleEntries } from './model.ts'
import { formatLockfilePath, formatPathSegment, type PathResolver, splitLastSegment } from './paths.ts'

/** The canonical path of a name, and its other uses. */
export interface NamePaths {
  readonly path: string
  readonly uses: Set<string>
}

/** The result of naming the types of one API version. */
export interface NamingResult {
  readonly names: Iterable<AssignedName>
  readonly typeByOccurrence: ReadonlyMap<Occurrence, NamedType>
  /** The canonical locations that come from the lockfile. */
  readonly lockedLocations: ReadonlyMap<string, CanonicalLocation>
}

/** Returns the canonical path and the uses of each name. `previous` is the module's section of the old lockfile. */
export function collectNamePaths(
  { names, typeByOccurrence, lockedLocations }: NamingResult,
  previous: ModuleEntries,
  resolver: PathResolver,
): Map<string, NamePaths> {
  const pathsByName = new Map<string, NamePaths & AssignedName>()
  for (const { name, canonical } of names) {
    pathsByName.set(name, {
      name,
      canonical,
      path: lockedLocations.get(name)?.path ?? formatLockfilePath(canonical),
      uses: new Set(),
    })
  }
  for (const { name: parentName, canonical } of pathsByName.values()) {
    for (const occurrence of getFieldOccurrences(canonical)) {
      const used = pathsByName.get(typeByOccurrence.get(occurrence)?.name ?? '')
      if (used && used.canonical !== occurrence) used.uses.add(`${parentName}.${formatPathSegment(occurrence)}`)
    }
  }
  // A name that became an alias is the type of few fields. Its old uses remain valid if they still have its shape.
  for (const { name, canonical, uses } of pathsByName.values()) {
    for (const use of previous.get(name)?.uses ?? []) {
      if (uses.has(use)) continue
      const [parentName, segment] = splitLastSegment(use)
      const occurrence = resolver.resolveSegment(pathsByName.get(parentName)?.canonical, segment)
      if (occurrence !== canonical && occurrence?.shapeId === canonical.shapeId) uses.add(use)
    }
  }
  return pathsByName
}

/** Returns the occurrences in an object's fields. A field has several if it is a titled list or map of objects. */
function getFieldOccurrences({ content }: Occurrence): Occurrence[] {
  const occurrences: Occurrence[] = []
  for (const { type } of Array.isArray(content) ? content : []) {
    let occurrence = getReferencedType(type)
    for (
      ;
      occurrence;
      occurrence = Array.isArray(occurrence.content) ? undefined : getReferencedType(occurrence.content)
    )
      occurrences.push(occurrence)
  }
  return occurrences
}
