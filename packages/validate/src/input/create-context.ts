import { InputError, type Problem } from '@crdkit/schema/internal/read'
import type { CatalogOptions } from './catalog-options.ts'
import type { InputContext, InputScheme, ModuleRunner } from './context.ts'
import { DependencyCache } from './dependency-cache.ts'
import { FileCache } from './file-cache.ts'
import { type FileSystem, nodeFileSystem } from './file-system.ts'
import { type ProgramRunner, runSystemProgram } from './run-program.ts'

export interface WorkspaceOptions {
  /** The absolute path at which relative inputs start. */
  readonly rootDirectory: string
  /** Default: `nodeFileSystem`. */
  readonly fileSystem?: FileSystem | undefined
  /** Where downloads and compiled CRDs are stored, on the real disk. Without it, nothing is written. */
  readonly cacheDirectory?: string | undefined
  /** If true, nothing is downloaded. Default: true if the environment variable `CRDKIT_OFFLINE` is set, and not to `0` or `false`. */
  readonly offline?: boolean | undefined
  /** Returns the user's additions to the catalog. Called by each run that uses the catalog. */
  readonly getCatalogOptions?: (() => CatalogOptions) | undefined
  /** Additional forms of input. */
  readonly schemes?: readonly InputScheme[] | undefined
  /** Runs CRD modules (`*.crd.ts`), which are code: pass `runCrdModules` if you trust them. Without it, they are skipped. */
  readonly runModules?: ModuleRunner | undefined
  /** Restricts `runModules` to some inputs. @internal */
  readonly getModuleSkipReason?: InputContext['getModuleSkipReason'] | undefined
  /** Runs kustomize, kubectl and helm, which only the `render` modes other than `none` do. Default: those on `PATH`. */
  readonly runProgram?: ProgramRunner | undefined
  /** Returns the stream of the input `-`. Without it, that input is an error. */
  readonly openStdin?: (() => AsyncIterable<Uint8Array>) | undefined
  /** Receives each warning about the inputs as it occurs, even if the run then throws. */
  readonly onWarning?: ((warning: Problem) => void) | undefined
  readonly onProgress?: ((activity: string) => void) | undefined
  /** Called before an input with tens of thousands of objects is parsed. @internal */
  readonly onManyObjects?: (() => void) | undefined
}

/** Returns a context with empty caches. */
export function createInputContext(options: WorkspaceOptions): InputContext {
  let isStdinConsumed = false
  const files = new FileCache(options.fileSystem ?? nodeFileSystem, options.rootDirectory)
  files.onManyObjects = options.onManyObjects
  return {
    files,
    cache: new DependencyCache(),
    schemes: options.schemes ?? [],
    cacheDirectory: options.cacheDirectory,
    isOffline: options.offline ?? !/^(|0|false)$/i.test(process.env.CRDKIT_OFFLINE ?? ''),
    runModules: options.runModules,
    getModuleSkipReason: (input) => options.getModuleSkipReason?.(input),
    getCatalogOptions: options.getCatalogOptions ?? (() => ({})),
    runProgram: options.runProgram ?? runSystemProgram,
    openStdin() {
      if (!options.openStdin) throw new InputError({ message: 'the input - needs the option openStdin' })
      if (isStdinConsumed) throw new InputError({ message: 'standard input (-) can be read only once' })
      isStdinConsumed = true
      return options.openStdin()
    },
    reportWarning: (warning) => options.onWarning?.(warning),
    reportProgress: (activity) => options.onProgress?.(activity),
  }
}
