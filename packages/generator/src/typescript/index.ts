export type { OutputFile } from '../output-file.ts'
export {
  type ApiModule,
  type GeneratedCode,
  generateModules,
  generateRootIndex,
  generateTypeScript,
  type RootModule,
  type TypeScriptOptions,
} from './generate.ts'
export {
  EMPTY_LOCKFILE,
  getEntryExports,
  type ModuleExport,
  type NameLockfile,
  type RootExports,
} from './lockfile/model.ts'
export { parseLockfile } from './lockfile/parse.ts'
export { printGroupSections, printLockfile } from './lockfile/print.ts'
export { updateLockfile } from './lockfile/update.ts'
export { type NamingOptions, nameTypes } from './name-types.ts'
export { createFunctionNames } from './names/kind-names.ts'
export { MODULES } from './print/modules.ts'
export type { CompiledFiles, ImportExtension } from './print/source-file.ts'
export { getReferencedType } from './types/expression.ts'
export type * from './types/model.ts'
