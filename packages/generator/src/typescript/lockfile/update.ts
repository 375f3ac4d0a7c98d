// Builds the new lockfile from the previous one and the names of this run, with warnings about changed exports.
import { getPackageDirectory } from '@crdkit/schema/internal/model'
import type { Problem } from '@crdkit/schema/internal/read'
import { toTypeName } from '../names/kind-names.ts'
import type { ApiTypes, KindTypes, NamedType } from '../types/model.ts'
import type { NamePaths } from './collect-paths.ts'
import {
  getEntryExports,
  KIND_ROLES,
  type KindRole,
  type LockfileEntry,
  type ModuleEntries,
  type NameLockfile,
} from './model.ts'
import { formatEntryTarget } from './print.ts'

/** A locked `Defaulted…` name whose type has no defaults. It is still exported, as an alias of that type. */
export interface RetainedVariant extends Pick<NamedType, 'kinds'> {
  readonly name: string
  readonly of: string
}

/** The declarations of one API version, with their lockfile entries. */
export interface LockedApi extends ApiTypes {
  /** The exported names only. */
  readonly entries: ModuleEntries
  readonly retainedVariants: readonly RetainedVariant[]
  /** The names that the `names` setting reassigned from another path. */
  readonly reassigned: readonly string[]
  /** The keys of the `names` setting that match a type of this API version. */
  readonly usedNameKeys: readonly string[]
}

/** The paths and uses of the names of CRD types. Built-in kinds have none. */
export interface NameAssignments {
  readonly paths: ReadonlyMap<string, NamePaths>
  readonly reassigned: readonly string[]
  readonly usedNameKeys: readonly string[]
}

/** Returns `api` with a lockfile entry for each export. `previous` is its section of the old lockfile. */
export function addLockfileEntries(api: ApiTypes, previous: ModuleEntries, assignments?: NameAssignments): LockedApi {
  const entries = new Map<string, LockfileEntry>()
  const retainedVariants: RetainedVariant[] = []
  const kindsByName = new Map(api.types.map(({ name, kinds }) => [name, kinds]))
  const addEntry = (name: string, role: LockfileEntry['role'], subject: string, hasVariant = false): void => {
    const uses = [...(assignments?.paths.get(name)?.uses ?? [])]
    entries.set(name, { name, role, subject, isExported: true, hasVariant, uses })
  }
  for (const kind of api.kinds) {
    for (const role of KIND_ROLES) {
      const name = kind.names[role]
      const baseName = getUnneededVariantBase(kind, role)
      if (baseName && previous.get(name)?.role !== role) continue
      if (baseName) retainedVariants.push({ name, of: baseName, kinds: kindsByName.get(baseName) ?? kind.type.kinds })
      addEntry(name, role, kind.crd.names.kind)
    }
  }
  for (const { name, defaultedName, kinds, path } of api.types) {
    if (entries.has(name)) continue
    const variant = `Defaulted${name}`
    const isRetained = !defaultedName && previous.get(name)?.hasVariant === true && !kindsByName.has(variant)
    if (isRetained) retainedVariants.push({ name: variant, of: name, kinds })
    const canonicalPath = assignments?.paths.get(name)?.path
    addEntry(
      name,
      canonicalPath ? 'path' : 'definition',
      canonicalPath ?? path,
      isRetained || defaultedName === variant,
    )
  }
  const { reassigned = [], usedNameKeys = [] } = assignments ?? {}
  return { ...api, entries, retainedVariants, reassigned, usedNameKeys }
}

/** Returns the name of the base type if `role` is a defaulted variant that the kind does not need. */
function getUnneededVariantBase({ names, type, spec, status }: KindTypes, role: KindRole): string | undefined {
  if (role === 'defaultedList' && !type.defaultedName) return names.list
  if (role === 'defaultedSpec' && !spec?.defaultedName) return names.spec
  return role === 'defaultedStatus' && !status?.defaultedName ? names.status : undefined
}

/**
 * Returns the lockfile after generating `apis`, with warnings. A removed name stays reserved, so it is never
 * reassigned. The sections of `keptDirectories`, whose modules were not generated again, stay as they are.
 */
export function updateLockfile(
  previous: NameLockfile,
  apis: readonly LockedApi[],
  keptDirectories: ReadonlySet<string> = new Set(),
): { lockfile: NameLockfile; warnings: Problem[] } {
  const modules = new Map(apis.map((api) => [getPackageDirectory(api), api.entries]))
  const warnings = apis.flatMap((api) => getRenameWarnings(api, previous.modules.get(getPackageDirectory(api))))
  for (const [directory, previousEntries] of previous.modules) {
    if (keptDirectories.has(directory)) modules.set(directory, previousEntries)
    const current = modules.get(directory)
    const missing = [...previousEntries.values()].filter(({ name }) => !current?.has(name))
    if (missing.length === 0) continue
    const reserved = missing.map((entry) => [entry.name, { ...entry, isExported: false, uses: [] }] as const)
    modules.set(directory, new Map([...(current ?? []), ...reserved]))
    const removed = missing.filter(({ isExported }) => isExported).flatMap(getEntryExports)
    const names = removed.map(({ name }) => name).sort()
    if (names.length > 0) warnings.push({ message: `removed from the exports of ${directory}: ${names.join(', ')}` })
  }
  return { lockfile: { modules, root: previous.root }, warnings }
}

function getRenameWarnings(api: LockedApi, previous: ModuleEntries | undefined): Problem[] {
  const reassigned = api.reassigned.map((name): Problem => {
    const [oldTarget, newTarget] = [previous, api.entries].map((entries) =>
      formatEntryTarget(entries?.get(name) as LockfileEntry),
    )
    return {
      message: `${name} of ${getPackageDirectory(api)} referred to ${oldTarget}, and the names setting reassigns it to ${newTarget}`,
    }
  })
  const kindConflicts = api.kinds.flatMap(({ crd: { names }, type }): Problem[] => {
    const conflicting = previous?.get(toTypeName(names.kind))
    if (!conflicting || previous?.has(type.name)) return []
    const message = `the new kind ${names.kind} is exported as ${type.name}, because ${conflicting.name} refers to ${formatEntryTarget(conflicting)}`
    const hint = `To give the kind its own name, delete the lines with ${conflicting.name} or ${type.name} from the type name lockfile.`
    return [{ message, hint }]
  })
  return [...reassigned, ...kindConflicts]
}
