import {
  EMPTY_LOCKFILE,
  generateModules,
  generateRootIndex,
  type ImportExtension,
  type NamingOptions,
  type OutputFile,
  parseLockfile,
  printGroupSections,
  printLockfile,
  updateLockfile,
} from '@crdkit/generator/internal/typescript'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import type { Renderer } from '../../incremental/renderer.ts'
import { NAME_LOCKFILE_PATH, readNameLockfile } from '../../output/name-lockfile.ts'
import { generatePackageFiles } from '../../package/files.ts'
import { createDistFiles, createModuleInteropFiles } from '../../package/layout.ts'
import { hasBuiltInKind, type ModuleSummary, summarizeModule } from '../../package/module-summary.ts'
import { planRootExports } from '../../package/root-exports.ts'
import type { ResolvedPackageSettings } from '../../package/settings.ts'

/** The settings of one target, merged from the flags and the config file. */
export interface CodeSettings {
  readonly naming: NamingOptions
  readonly importExtension: ImportExtension
  /** Undefined if the output is not a package. */
  readonly packageSettings: ResolvedPackageSettings | undefined
  readonly includesLockfile: boolean
  readonly includesDist: boolean
  readonly checksTypes: boolean
}

/** Returns the renderer of the code in `directory`. It calls `onWarning` for each change to the exported names. */
export function createCodeRenderer(
  directory: string,
  settings: CodeSettings,
  onWarning: (warning: Problem) => void,
): Renderer<ModuleSummary> {
  const { importExtension, packageSettings } = settings
  const source = readNameLockfile(directory)
  const previousLockfile = source ? parseLockfile(source.path, source.text) : EMPTY_LOCKFILE
  return {
    lockfileSections: printGroupSections(previousLockfile),
    async render(crds, keptSummaries) {
      const usedNameKeys = keptSummaries.flatMap((summary) => summary.usedNameKeys)
      const naming: NamingOptions = { ...settings.naming, lockfile: previousLockfile, usedNameKeys }
      const modules = generateModules(crds, { ...naming, importExtension })
      const summaries = modules.map(summarizeModule)
      const allSummaries = mergeSummaries(summaries, keptSummaries)
      if (allSummaries.length === 0)
        throw new InputError({ message: 'no CRD has a served version, so there is nothing to write' })

      const apis = modules.map(({ api }) => api)
      const keptDirectories = new Set(keptSummaries.map((summary) => summary.directory))
      const { lockfile, warnings } = updateLockfile(previousLockfile, apis, keptDirectories)
      const rootPlan = packageSettings && planRootExports(allSummaries, previousLockfile, lockfile)
      const { root = [], rootExports = lockfile.root, warning: rootWarning } = rootPlan ?? {}
      for (const warning of warnings.concat(rootWarning ?? []))
        onWarning({ ...warning, message: `${directory}: ${warning.message}` })

      const rootIndex = generateRootIndex(root, importExtension)
      const sourceFiles = [...modules, rootIndex].flatMap(({ files }) => files)
      if (settings.checksTypes) (await import('./type-check.ts')).checkTypes(sourceFiles, directory)
      const generateDistFiles = (): OutputFile[] => {
        const joinsKinds = hasBuiltInKind(summaries)
        const compiledModules = joinsKinds ? generateModules(crds, { ...naming, joinBuiltInKinds: true }) : modules
        const entryPoints = [...summaries.map((summary) => summary.directory), ...(root.length > 0 ? ['.'] : [])]
        return [
          ...createDistFiles([...compiledModules, rootIndex].flatMap((code) => code.compile())),
          ...createModuleInteropFiles(entryPoints),
        ]
      }
      const lockfileText = printLockfile({ ...lockfile, root: rootExports })
      const files = [
        // The lockfile is written first, so that it has every generated name even if the process is killed.
        ...(settings.includesLockfile ? [{ path: NAME_LOCKFILE_PATH, text: lockfileText }] : []),
        ...sourceFiles,
        ...(packageSettings ? generatePackageFiles({ modules: allSummaries, root }, packageSettings) : []),
        ...(settings.includesDist ? generateDistFiles() : []),
      ]
      return { files, summaries, lockfileSections: printGroupSections(lockfile) }
    },
  }
}

/** Returns both lists in the order of `generateModules`. No module is kept in a run that has built-in kinds. */
function mergeSummaries(generated: readonly ModuleSummary[], kept: readonly ModuleSummary[]): readonly ModuleSummary[] {
  if (kept.length === 0) return generated
  return [...generated, ...kept].sort((a, b) => Number(a.group > b.group) - Number(a.group < b.group))
}
