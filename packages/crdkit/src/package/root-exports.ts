// Computes the root exports of a package. Existing exports are kept, and a module is added only if no name conflicts.

import {
  getEntryExports,
  type NameLockfile,
  type RootExports,
  type RootModule,
} from '@crdkit/generator/internal/typescript'
import type { Problem } from '@crdkit/schema/internal/read'
import type { ModuleSummary } from './module-summary.ts'

export interface RootPlan {
  /** Empty if the package has no root export. */
  readonly root: readonly RootModule[]
  readonly rootExports: RootExports
  readonly warning: Problem | undefined
}

const ROOT_REMOVED_WARNING: Problem = {
  message: 'the package has no root export any more, because all modules that it exported were removed',
  hint: 'To export the remaining modules from the root, delete the section [root] from crdkit-names.txt.',
}

/** Computes the root exports from the type name lockfile before and after this run. */
export function planRootExports(
  modules: readonly ModuleSummary[],
  before: NameLockfile,
  after: NameLockfile,
): RootPlan {
  const rootDirectories = selectRootModules(modules, before.root.modules, after)
  const previousExporters = getExportersByName(before.root.modules, before)
  const owners = new Map<string, string>()
  for (const [name, [first = '', second]] of getExportersByName(rootDirectories, after)) {
    // A constructor has the owner of its type. A lockfile may record only the latter.
    const lockedOwner = before.root.owners.get(name) ?? before.root.owners.get(name.replace(/^build/, ''))
    if (second) owners.set(name, lockedOwner ?? previousExporters.get(name)?.[0] ?? first)
  }
  const root = modules
    .filter(({ directory }) => rootDirectories.includes(directory))
    .map(({ directory }): RootModule => {
      const entries = [...(after.modules.get(directory)?.values() ?? [])]
      const allExports = entries.filter(({ isExported }) => isExported).flatMap(getEntryExports)
      const ownedExports = allExports.filter(({ name }) => (owners.get(name) ?? directory) === directory)
      return { directory, selectedExports: ownedExports.length < allExports.length ? ownedExports : undefined }
    })
  const hadRoot = before.root.modules.some((directory) => {
    return [...(before.modules.get(directory)?.values() ?? [])].some(({ isExported }) => isExported)
  })
  return {
    root,
    rootExports: { modules: rootDirectories, owners },
    warning: hadRoot && root.length === 0 ? ROOT_REMOVED_WARNING : undefined,
  }
}

/**
 * Returns the directories of the modules that the root exports. Two versions of one kind export the same names, and
 * only the lockfile can disambiguate them, so a new root has all modules or none. A removed module stays in the list,
 * so that its names never resolve to another version.
 */
function selectRootModules(
  modules: readonly ModuleSummary[],
  previousDirectories: readonly string[],
  lockfile: NameLockfile,
): string[] {
  const directories = modules.map(({ directory }) => directory)
  if (previousDirectories.length === 0) {
    const names = modules.flatMap((module) => module.names)
    return new Set(names).size === names.length ? directories : []
  }
  const candidates = [...new Set([...previousDirectories, ...directories])]
  const conflicting = new Set(
    [...getExportersByName(candidates, lockfile).values()].filter((exporters) => exporters.length > 1).flat(),
  )
  return candidates.filter((directory) => previousDirectories.includes(directory) || !conflicting.has(directory))
}

/** Maps each name to those of `directories` whose lockfile entries include it, as a current or a former export. */
function getExportersByName(directories: readonly string[], { modules }: NameLockfile): Map<string, string[]> {
  const exporters = new Map<string, string[]>()
  for (const directory of directories.toSorted()) {
    const exports = [...(modules.get(directory)?.values() ?? [])].flatMap(getEntryExports)
    for (const { name } of exports) exporters.getOrInsert(name, []).push(directory)
  }
  return exporters
}
