import { compareCodePoints } from '@crdkit/runtime/internal'
import type { OutputFile } from '../../output-file.ts'
import { capitalize } from '../names/words.ts'
import {
  type CompiledFormat,
  createTypeStatement,
  printImportOrExport,
  type Statement,
  toCompiledSpecifier,
} from './statements.ts'

/** The file extension of a relative import. */
export type ImportExtension = 'js' | 'ts' | 'none'

/** The compiled forms of a `.ts` file, each with the path that it would have beside that file. */
export type CompiledFiles = Readonly<Record<CompiledFormat, OutputFile>>

const COMMONJS_PROLOGUE = "'use strict'\nObject.defineProperty(exports, '__esModule', { value: true })"

/** One generated file. It imports only the names that its declarations reference. */
export class SourceFile {
  /** The file's name without `.ts`. */
  readonly name: string
  /** The specifier with which files in the same directory import it. */
  readonly specifier: string
  readonly #ownNames: ReadonlySet<string>
  /** For each module, the imported names, and whether each is a type-only import. */
  readonly #imports = new Map<string, Map<string, boolean>>()
  /** For each imported name, its module. */
  readonly #modulesByName = new Map<string, string>()
  readonly #statements: Statement[] = []

  /** `ownNames` are all names that the API version declares. An import that conflicts with one is aliased. */
  constructor(name: string, ownNames: ReadonlySet<string>, importExtension: ImportExtension) {
    this.name = name
    this.specifier = importExtension === 'none' ? `./${name}` : `./${name}.${importExtension}`
    this.#ownNames = ownNames
  }

  get isEmpty(): boolean {
    return this.#statements.length === 0
  }

  /** The modules that it imports. */
  get modules(): string[] {
    return [...this.#imports.keys()]
  }

  /** Imports the type `name` from `module`, and returns its local name. */
  importType(module: string, name: string): string {
    return this.#import(module, name, true)
  }

  /** Imports the types of `module` as `namespace`, and returns that. Nothing else may be imported from `module`. */
  importTypeNamespace(module: string, namespace: string): string {
    this.#addImport(module, `* as ${namespace}`, true)
    return namespace
  }

  /** Imports the value `name` from `module`, and returns its local name. */
  importValue(module: string, name: string): string {
    return this.#import(module, name, false)
  }

  /** Imports `name` from `owner`, a file of the same API version, unless `owner` is this file. Returns `name`. */
  importSibling(owner: SourceFile, name: string, importKind: 'type' | 'value'): string {
    if (owner !== this) this.#addImport(owner.specifier, name, importKind === 'type')
    return name
  }

  /** Appends `statement`, separated by an empty line. A string declares only types. */
  add(statement: string | Statement): void {
    this.#statements.push(typeof statement === 'string' ? createTypeStatement(statement) : statement)
  }

  /** Returns the `.ts` file. `prefix` is the path of its directory with a trailing slash, or empty. */
  toOutputFile(prefix: string): OutputFile {
    return { path: `${prefix}${this.name}.ts`, text: this.#printText('source') }
  }

  /** Returns what a compiler would emit for `toOutputFile(prefix)`. */
  toCompiledFiles(prefix: string): CompiledFiles {
    const path = prefix + this.name
    return {
      declarations: { path: `${path}.d.ts`, text: this.#printText('declarations') },
      esm: { path: `${path}.js`, text: this.#printText('esm') },
      commonjs: { path: `${path}.js`, text: this.#printText('commonjs') },
    }
  }

  #printText(format: keyof Statement): string {
    const imports = [...this.#imports]
      .sort(([a], [b]) => Number(a.startsWith('.')) - Number(b.startsWith('.')) || compareCodePoints(a, b))
      .flatMap(([module, entries]) => printImport(module, entries, format) ?? [])
    const blocks = [
      format === 'commonjs' ? COMMONJS_PROLOGUE : '',
      imports.join('\n'),
      ...this.#statements.map((statement) => statement[format]),
    ]
    return `${blocks.filter(Boolean).join('\n\n') || 'export {}'}\n`
  }

  #import(module: string, name: string, isType: boolean): string {
    let local = name
    const hasConflict = (): boolean =>
      this.#ownNames.has(local) || (this.#modulesByName.get(local) ?? module) !== module
    if (hasConflict()) local = `${isType ? 'Crdkit' : 'crdkit'}${capitalize(name)}`
    while (hasConflict()) local += '_'
    this.#modulesByName.set(local, module)
    this.#addImport(module, local === name ? name : `${name} as ${local}`, isType)
    return local
  }

  #addImport(module: string, entry: string, isType: boolean): void {
    this.#imports.getOrInsertComputed(module, () => new Map()).set(entry, isType)
  }
}

/** Prints the import of the `entries` of `module` that `format` needs. Returns `undefined` if there are none. */
function printImport(
  module: string,
  entries: ReadonlyMap<string, boolean>,
  format: keyof Statement,
): string | undefined {
  const isNeeded = (name: string): boolean => format === 'source' || entries.get(name) === (format === 'declarations')
  const names = [...entries.keys()].filter(isNeeded).sort()
  const specifier = format === 'source' ? module : toCompiledSpecifier(module)
  if (names.length === 0) return undefined
  if (format === 'commonjs')
    return `const { ${names.map((name) => name.replace(' as ', ': ')).join(', ')} } = require('${specifier}')`
  if (names[0]?.startsWith('*')) return `import type ${names[0]} from '${specifier}'`
  if (names.every((name) => entries.get(name))) return printImportOrExport('import type', names, specifier)
  const marked = names.map((name) => (entries.get(name) ? `type ${name}` : name))
  return printImportOrExport('import', marked, specifier)
}
