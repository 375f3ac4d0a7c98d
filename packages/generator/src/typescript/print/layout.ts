import { getPackageDirectory } from '@crdkit/schema/internal/model'
import { assignFileNames } from '../names/file-names.ts'
import { createFunctionNames, type FunctionNames } from '../names/kind-names.ts'
import type { ApiTypes, KindTypes } from '../types/model.ts'
import { type ImportExtension, SourceFile } from './source-file.ts'

/** No kind starts with an underscore. */
const SHARED_FILE_NAME = '_shared'

export function getKindFunctionNames({ names }: KindTypes): FunctionNames {
  return createFunctionNames(names.type)
}

/** The kinds that use a declaration, and its module's directory if that may be another module. */
export interface DeclarationScope {
  readonly kinds: readonly string[]
  readonly directory?: string
}

/** The files of one API version: one per kind, one for the declarations that several kinds use, and the index. */
export class ModuleLayout {
  /** Such as `example.com/v1`. */
  readonly directory: string
  /** Every name that the files declare. */
  readonly names = new Set<string>()
  readonly shared: SourceFile
  readonly index: SourceFile
  readonly #filesByKind = new Map<string, SourceFile>()

  constructor(api: ApiTypes, importExtension: ImportExtension, joinBuiltInKinds: boolean) {
    const { kinds, types } = api
    this.directory = getPackageDirectory(api)
    const createFile = (name: string): SourceFile => new SourceFile(name, this.names, importExtension)
    this.shared = createFile(SHARED_FILE_NAME)
    this.index = createFile('index')
    for (const { name, defaultedName } of types) this.names.add(name).add(defaultedName ?? `Defaulted${name}`)
    for (const [kind, fileName] of assignFileNames(kinds)) {
      for (const name of Object.values({ ...kind.names, ...getKindFunctionNames(kind) })) this.names.add(name)
      const isJoined = joinBuiltInKinds && kind.version.builtIn
      this.#filesByKind.set(kind.crd.names.kind, isJoined ? this.index : createFile(fileName))
    }
  }

  /** The files that hold one kind each. */
  get kindFiles(): SourceFile[] {
    return [...this.#filesByKind.values()].filter((file) => file !== this.index)
  }

  /**
   * Returns the file for a declaration that `kinds` use: the kind's file if there is one kind, or else the shared file.
   */
  getFile(kinds: readonly string[]): SourceFile {
    const [kind = '', another] = kinds
    return (another === undefined && this.#filesByKind.get(kind)) || this.shared
  }

  /**
   * Imports `name` into `file` if necessary, and returns its local name. Another module's declaration is always in its
   * shared file.
   */
  getReference(
    file: SourceFile,
    { kinds, directory = this.directory }: DeclarationScope,
    name: string,
    importKind: 'type' | 'value',
  ): string {
    if (directory === this.directory) return file.importSibling(this.getFile(kinds), name, importKind)
    const specifier = this.getSharedSpecifier(directory)
    return importKind === 'type' ? file.importType(specifier, name) : file.importValue(specifier, name)
  }

  /** Returns the specifier of the shared file of the module in `directory`. */
  getSharedSpecifier(directory: string): string {
    return `../../${directory}/${this.shared.specifier.slice('./'.length)}`
  }
}
