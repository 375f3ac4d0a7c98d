// Parses the lockfile that `print.ts` writes. After a git merge, lines and sections may repeat, in any order.

import type { Location } from '@crdkit/schema/internal/read'
import { InputError } from '@crdkit/schema/internal/read'
import { KIND_ROLES, type LockfileEntry, type NameLockfile } from './model.ts'
import { formatEntryTarget, LOCKFILE_FORMAT, ROOT_SECTION, VARIANT_MARK } from './print.ts'

const CONFLICT_MARKER = /^([<=>|])\1{6}/
const SECTION = /^\[([\w.-]+(?:\/[\w.-]+)?)\]$/
const TYPE_NAME = /^[A-Z]\w*$/
const PATH = /^[A-Za-z][\w.$@/:*+\\-]*(\[\])*$/
const USE = /^[A-Z]\w*\.[\w$@/:*+\\-]*(\[\])*$/
const NAMED_ROLES: readonly string[] = [...KIND_ROLES, 'definition']

/** Parses `text`, the content of the lockfile `file`. Throws `InputError` at the first invalid line. */
export function parseLockfile(file: string, text: string): NameLockfile {
  const parser = new LockfileParser()
  text.split(/\r\n?|\n/).forEach((lineText, index) => {
    const line = lineText.trim()
    if (line !== '' && !line.startsWith('#')) parser.parseLine(line, { file, line: index + 1, column: 1, lineText })
  })
  if (!parser.hasFormat) throw createMissingFormatError({ file, line: 1, column: 1, lineText: '' })
  return parser.lockfile
}

class LockfileParser {
  hasFormat = false
  readonly #modules = new Map<string, Map<string, LockfileEntry>>()
  readonly #rootModules = new Set<string>()
  readonly #owners = new Map<string, string>()
  /** By section and name. A use may precede the line of its name, or remain after that line was deleted. */
  readonly #uses = new Map<string, string[]>()
  #section: string | undefined

  get lockfile(): NameLockfile {
    return { modules: this.#modules, root: { modules: [...this.#rootModules].sort(), owners: this.#owners } }
  }

  parseLine(line: string, location: Location): void {
    if (CONFLICT_MARKER.test(line)) {
      const hint = 'Keep the lines of both sides, delete the markers, and run crdkit generate.'
      throw new InputError({ message: 'the type name lockfile has a merge conflict', location, hint })
    }
    const words = line.split(/\s+/)
    const section = SECTION.exec(line)?.[1]
    if (words[0] === 'format' && words.length === 2) this.#parseFormat(words[1], location)
    else if (!this.hasFormat) throw createMissingFormatError(location)
    else if (section) this.#section = section
    else if (this.#section === undefined) throw createSyntaxError(location, '[example.com/v1]')
    else if (this.#section === ROOT_SECTION) this.#parseRootLine(words, location)
    else this.#parseNameLine(this.#section, words, location)
  }

  #parseFormat(format: string | undefined, location: Location): void {
    if (format !== String(LOCKFILE_FORMAT)) {
      const message = `the type name lockfile has format ${format}, and this crdkit reads format ${LOCKFILE_FORMAT}`
      throw new InputError({ message, location, hint: 'Install the crdkit that wrote it, or a later version.' })
    }
    this.hasFormat = true
  }

  #parseRootLine([name = '', from, directory, ...rest]: readonly string[], location: Location): void {
    if (!/^(\*|[A-Za-z]\w*)$/.test(name) || from !== 'from' || !directory || rest.length > 0) {
      throw createSyntaxError(location, '* from example.com/v1')
    }
    const owner = this.#owners.get(name) ?? directory
    if (owner !== directory) throw createDuplicateNameError(name, owner, location)
    if (name === '*') this.#rootModules.add(directory)
    else this.#owners.set(name, directory)
  }

  #parseNameLine(directory: string, words: readonly string[], location: Location): void {
    const name = words[0] ?? ''
    const verb = words[1]
    const rest = words.slice(2)
    if (!TYPE_NAME.test(name)) {
      const hint = 'A type name is an uppercase letter, then letters, digits and underscores.'
      throw new InputError({ message: `${JSON.stringify(name)} is not a type name`, location, hint })
    }
    const key = `${directory} ${name}`
    const uses = this.#uses.getOrInsert(key, [])
    if (verb === 'also') {
      const use = rest.join(' ')
      if (!USE.test(use)) throw createSyntaxError(location, 'WidgetPort also WidgetPool.ports[]')
      uses.push(use)
      return
    }
    const hasVariant = rest.at(-1) === VARIANT_MARK
    const target = parseTarget(hasVariant ? rest.slice(0, -1) : rest)
    if (!target || (verb !== 'is' && verb !== 'was'))
      throw createSyntaxError(location, 'WidgetPort is Widget.spec.ports[]')
    const { role, subject } = target
    this.#addEntry(directory, { name, role, subject, isExported: verb === 'is', hasVariant, uses, location })
  }

  #addEntry(directory: string, entry: LockfileEntry): void {
    const names = this.#modules.getOrInsertComputed(directory, () => new Map())
    const duplicate = names.get(entry.name)
    if (duplicate && formatEntryTarget(duplicate) !== formatEntryTarget(entry))
      throw createDuplicateNameError(entry.name, formatEntryTarget(duplicate), entry.location)
    const merged = duplicate && {
      ...duplicate,
      isExported: duplicate.isExported || entry.isExported,
      hasVariant: duplicate.hasVariant || entry.hasVariant,
    }
    names.set(entry.name, merged ?? entry)
  }
}

/** Parses the target of a name from `words`: a path, or a role and subject such as `list of Widget`. */
function parseTarget(words: readonly string[]): Pick<LockfileEntry, 'role' | 'subject'> | undefined {
  const subject = words.at(-1) ?? ''
  if (!PATH.test(subject)) return undefined
  if (words.length === 1) return { role: 'path', subject }
  const [role = '', of] = words
  const hasRole = words.length === 3 && of === 'of' && NAMED_ROLES.includes(role)
  return hasRole ? { role: role as LockfileEntry['role'], subject } : undefined
}

function createMissingFormatError(location: Location): InputError {
  const message = `not a type name lockfile: it does not start with "format ${LOCKFILE_FORMAT}"`
  return new InputError({ message, location, hint: 'Restore the file, or delete it to assign all type names again.' })
}

function createSyntaxError(location: Location, example: string): InputError {
  const hint = `Expected a line such as: ${example}`
  return new InputError({ message: 'cannot parse this line of the type name lockfile', location, hint })
}

function createDuplicateNameError(name: string, other: string, location: Location | undefined): InputError {
  const hint = 'Two branches each added this name. Keep one of the lines and delete the other.'
  return new InputError({ message: `${name} is defined twice: here, and for ${other}`, location, hint })
}
