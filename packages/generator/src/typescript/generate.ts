import type { CrdModel } from '@crdkit/schema/internal/model'
import type { OutputFile } from '../output-file.ts'
import type { ModuleExport } from './lockfile/model.ts'
import type { LockedApi } from './lockfile/update.ts'
import { filterBuiltInKinds } from './name-definitions.ts'
import { type NamingOptions, nameTypes } from './name-types.ts'
import { BuiltInConstants } from './print/built-in-constants.ts'
import { declareRetainedVariant, declareType } from './print/declarations.ts'
import { declareDescriptors } from './print/descriptors.ts'
import { declareFunctions, declareKindTypes } from './print/kind-exports.ts'
import { ModuleLayout } from './print/layout.ts'
import { type CompiledFiles, type ImportExtension, SourceFile } from './print/source-file.ts'
import { createReexport, createTypeReexport, joinStatements } from './print/statements.ts'

/** The options of `generateTypeScript`. */
export interface TypeScriptOptions extends NamingOptions {
  /** How the generated files import each other: `./Widget.js`, `./Widget.ts` or `./Widget`. Default: `js`. */
  readonly importExtension?: ImportExtension | undefined
  /**
   * Emits the built-in kinds of a module into its `index.ts`, for code that is executed but not read. Each file adds to
   * Node's load time, and `core/v1` has many kinds.
   */
  readonly joinBuiltInKinds?: boolean | undefined
}

/** TypeScript files, which can also be printed as JavaScript and declarations. */
export interface GeneratedCode {
  readonly files: readonly OutputFile[]
  /** Returns the compiled forms of each of `files`. */
  compile(): CompiledFiles[]
}

/** A module that the root of a package exports. */
export interface RootModule {
  readonly directory: string
  /** Set if the root exports only a subset of the module, because another module exported one of its names first. */
  readonly selectedExports: readonly ModuleExport[] | undefined
}

/** The code for one group and version. */
export interface ApiModule extends GeneratedCode {
  readonly api: LockedApi
  /** The directory of all `files`, such as `example.com/v1` or `core/v1`. */
  readonly directory: string
  /** The names that the module exports, or reserves for defaulted variants. */
  readonly names: readonly string[]
  /** The modules of other packages that it imports. */
  readonly imports: readonly string[]
}

/** Returns the files `<group>/<version>/<Kind>.ts` and `index.ts` for every served version. */
export function generateTypeScript(crds: readonly CrdModel[], options: TypeScriptOptions = {}): OutputFile[] {
  return generateModules(crds, options).flatMap(({ files }) => files)
}

/** Returns the files of `generateTypeScript` grouped by module, with each module's names and imports. */
export function generateModules(crds: readonly CrdModel[], options: TypeScriptOptions = {}): ApiModule[] {
  const { importExtension = 'js', joinBuiltInKinds = false } = options
  const modules = nameTypes(crds, options).map((api) =>
    declareModuleTypes(api, new ModuleLayout(api, importExtension, joinBuiltInKinds)),
  )
  const layouts = new Map(modules.map(({ layout }) => [layout.directory, layout]))
  const builtIn = new BuiltInConstants(filterBuiltInKinds(modules.flatMap(({ api }) => api.kinds)), layouts)
  for (const { api, layout } of modules) declareDescriptors(api.kinds, layout, builtIn)
  return modules.map(finishModule)
}

/** Returns the root `index.ts` of a package, or no file if `root` is empty. */
export function generateRootIndex(root: readonly RootModule[], importExtension: ImportExtension): GeneratedCode {
  const index = new SourceFile('index', new Set(), importExtension)
  const reexports = root.map(({ directory, selectedExports }) =>
    createReexport(`./${directory}/${index.specifier.slice('./'.length)}`, selectedExports),
  )
  index.add(joinStatements(reexports))
  return printFiles(root.length > 0 ? [index] : [], '')
}

function printFiles(files: readonly SourceFile[], prefix: string): GeneratedCode {
  return {
    files: files.map((file) => file.toOutputFile(prefix)),
    compile: () => files.map((file) => file.toCompiledFiles(prefix)),
  }
}

interface ModuleDraft extends Pick<ApiModule, 'api' | 'names'> {
  readonly layout: ModuleLayout
}

/** Declares the types and functions of `api` in `layout`. Descriptors are declared later. */
function declareModuleTypes(api: LockedApi, layout: ModuleLayout): ModuleDraft {
  const roots = new Set(api.kinds.map(({ type }) => type))
  for (const kind of api.kinds) declareKindTypes(kind, layout)
  for (const type of api.types) if (!roots.has(type)) declareType(type, layout)
  for (const variant of api.retainedVariants) declareRetainedVariant(variant, layout)
  for (const kind of api.kinds) declareFunctions(kind, layout.getFile(kind.type.kinds))
  return { api, layout, names: [...layout.names] }
}

function finishModule({ api, layout, names }: ModuleDraft): ApiModule {
  const { directory } = layout
  const files = [...layout.kindFiles, layout.shared, buildIndexFile(api, layout)].filter((file) => !file.isEmpty)
  const imports = new Set(files.flatMap((file) => file.modules).filter((module) => !module.startsWith('.')))
  return {
    api,
    directory,
    ...printFiles(files, `${directory}/`),
    names,
    imports: [...imports].sort(),
  }
}

/**
 * Fills and returns `index.ts`. It re-exports the shared file's types by name, because that file's constants are
 * internal.
 */
function buildIndexFile({ types, retainedVariants }: LockedApi, layout: ModuleLayout): SourceFile {
  const { kindFiles, shared, index } = layout
  const sharedNames = [...types, ...retainedVariants]
    .filter(({ kinds }) => layout.getFile(kinds) === shared)
    .flatMap((type) => ('defaultedName' in type && type.defaultedName ? [type.name, type.defaultedName] : [type.name]))
  const reexports = kindFiles.map(({ specifier }) => createReexport(specifier))
  if (sharedNames.length > 0) reexports.push(createTypeReexport(sharedNames.sort(), shared.specifier))
  index.add(joinStatements(reexports))
  return index
}
