// Resolves the names in the lockfile to occurrences in the current schemas.
import { compareByPath, type Occurrence } from '../types/shapes.ts'
import type { LockfileEntry, ModuleEntries } from './model.ts'
import {
  findObjectOccurrence,
  formatLockfilePath,
  type PathResolver,
  splitLastSegment,
  stripElementSuffix,
} from './paths.ts'

/** The occurrence that a name is bound to, and its canonical path in the lockfile. */
export interface CanonicalLocation {
  readonly occurrence: Occurrence
  readonly path: string
}

/**
 * Returns the canonical location of each nested type name that still has an occurrence: the locked path if it exists,
 * or else the name's first other occurrence. A placeholder is used last, and never restores a removed name.
 */
export function findCanonicalLocations(
  lockedNames: ModuleEntries,
  occurrences: readonly Occurrence[],
  resolver: PathResolver,
): Map<string, CanonicalLocation> {
  const canonicalLocations = new Map<string, CanonicalLocation>()
  let occurrencesByName: ReadonlyMap<string, readonly Occurrence[]> | undefined
  for (const { name, role, subject, isExported } of lockedNames.values()) {
    if (role !== 'path') continue
    const canonical = resolver.resolvePath(subject)
    if (canonical && !resolver.isPlaceholder(canonical))
      canonicalLocations.set(name, { occurrence: canonical, path: subject })
    else if (isExported) {
      occurrencesByName ??= findOccurrencesByName(lockedNames, occurrences, resolver)
      const others = (occurrencesByName.get(name) ?? []).toSorted(compareByPath)
      const occurrence = others.find((other) => !resolver.isPlaceholder(other)) ?? canonical ?? others[0]
      if (occurrence)
        canonicalLocations.set(name, {
          occurrence,
          path: occurrence === canonical ? subject : formatLockfilePath(occurrence),
        })
    }
  }
  return canonicalLocations
}

/**
 * Returns the remaining occurrences of each name: its canonical path, and its uses in the occurrences of other names.
 */
function findOccurrencesByName(
  lockedNames: ModuleEntries,
  occurrences: readonly Occurrence[],
  resolver: PathResolver,
): Map<string, Occurrence[]> {
  const found = new Map<string, Occurrence[]>()
  const namesByObject = new Map<Occurrence, Set<string>>()
  const addOccurrence = (name: string, occurrence: Occurrence | undefined): void => {
    if (!occurrence) return
    found.getOrInsert(name, []).push(occurrence)
    const object = findObjectOccurrence(occurrence)
    if (object) namesByObject.getOrInsertComputed(object, () => new Set()).add(name)
  }
  const entries = [...lockedNames.values()].filter((entry) => entry.isExported && getCanonicalPath(entry) !== '')
  for (const entry of entries) addOccurrence(entry.name, resolver.resolvePath(getCanonicalPath(entry)))
  const usesByParentName = Map.groupBy(getTypeUses(entries), ({ parentName }) => parentName)
  // Parents precede children, so an occurrence has all its names before they are propagated to its fields.
  for (const occurrence of occurrences) {
    for (const parentName of namesByObject.get(occurrence) ?? []) {
      for (const { name, segment } of usesByParentName.get(parentName) ?? [])
        addOccurrence(name, resolver.resolveSegment(occurrence, segment))
    }
  }
  return found
}

/** States that `name` is the type at `segment` in every occurrence of the type `parentName`. */
interface TypeUse {
  readonly name: string
  readonly parentName: string
  readonly segment: string
}

/**
 * Returns the explicit uses of `entries`, and the implicit ones: a canonical path is a use by each name at its parent
 * path.
 */
function getTypeUses(entries: readonly LockfileEntry[]): TypeUse[] {
  const entriesByPath = Map.groupBy(entries, (entry) => stripElementSuffix(getCanonicalPath(entry)))
  return entries.flatMap((entry) => {
    const [parent, segment] = splitLastSegment(getCanonicalPath(entry))
    const implied = (entriesByPath.get(parent) ?? []).map((parentName) => [parentName.name, segment] as const)
    return [...implied, ...entry.uses.map(splitLastSegment)].map(
      ([parentName, segment]): TypeUse => ({ name: entry.name, parentName, segment }),
    )
  })
}

/** Returns the canonical path of an entry, or '' if it has no schema path, as for a kind's list type. */
function getCanonicalPath({ role, subject }: LockfileEntry): string {
  if (role === 'path' || role === 'type') return subject
  return role === 'spec' || role === 'status' ? `${subject}.${role}` : ''
}
