// Prints the lockfile: one entry per line, in a fixed order, so that diffs are small and git can merge them. Users
// commit this file, so a change to its syntax needs a new format number.
import type { LockfileEntry, ModuleEntries, NameLockfile, RootExports } from './model.ts'

export const LOCKFILE_FORMAT = 1
export const ROOT_SECTION = 'root'
export const VARIANT_MARK = '(defaulted)'

const HEADER = `# The type name lockfile: the schema path or role of each generated name, which later runs preserve. Commit this file.
# The only safe edit is to delete the lines of a name. The next run may then remove or reuse that name.
format ${LOCKFILE_FORMAT}
`

export function printLockfile({ modules, root }: NameLockfile): string {
  return HEADER + printRoot(root) + printSections([...modules.keys()], modules)
}

/** Returns the text of the sections of each API group of CRDs. The names of its types depend on no other section. */
export function printGroupSections({ modules }: NameLockfile): Map<string, string> {
  const directoriesByGroup = Map.groupBy(modules.keys(), (directory) => directory.split('/')[0] as string)
  return new Map(
    directoriesByGroup.entries().map(([group, directories]) => [group, printSections(directories, modules)]),
  )
}

function printSections(directories: readonly string[], modules: NameLockfile['modules']): string {
  return directories
    .toSorted()
    .map((directory) => `\n[${directory}]\n${printModule(modules.get(directory) as ModuleEntries)}`)
    .join('')
}

/** Formats the target of a name, such as `Widget.spec.ports[]` or `list of Widget`. */
export function formatEntryTarget({ role, subject }: LockfileEntry): string {
  return role === 'path' ? subject : `${role} of ${subject}`
}

function printModule(names: ModuleEntries): string {
  let text = ''
  for (const name of [...names.keys()].sort()) {
    const entry = names.get(name) as LockfileEntry
    text += `${name} ${entry.isExported ? 'is' : 'was'} ${formatEntryTarget(entry)}${entry.hasVariant ? ` ${VARIANT_MARK}` : ''}\n`
    for (const use of entry.uses.toSorted()) text += `${name} also ${use}\n`
  }
  return text
}

function printRoot({ modules, owners }: RootExports): string {
  if (modules.length === 0) return ''
  const lines = [...modules.map((directory) => ['*', directory]), ...owners].map(
    ([name, directory]) => `${name} from ${directory}\n`,
  )
  return `\n[${ROOT_SECTION}]\n${lines.sort().join('')}`
}
