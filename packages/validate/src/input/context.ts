import type { Location, Problem, SourceDocument } from '@crdkit/schema/internal/read'
import type { CatalogOptions } from './catalog-options.ts'
import type { DependencyCache } from './dependency-cache.ts'
import type { FileCache } from './file-cache.ts'
import type { FoundFile } from './files.ts'
import type { Filter } from './filter.ts'
import type { ProgramRunner } from './run-program.ts'
import type { Source } from './source.ts'

/** Everything outside its arguments that reading an input uses or affects. One run has one context. */
export interface InputContext {
  readonly files: FileCache
  readonly cache: DependencyCache
  /** Schemes in addition to the built-in ones, which they precede. */
  readonly schemes: readonly InputScheme[]
  /** Where downloads and compiled CRDs are stored. Without it, nothing is written. */
  readonly cacheDirectory: string | undefined
  /** If true, no result is added to `cacheDirectory`, because an input is an editor's unsaved text. */
  readonly isResultCacheReadOnly?: boolean
  /** If true, URL and git inputs are read only from `cacheDirectory`. */
  readonly isOffline: boolean
  /** Without it, no CRD module is run. */
  readonly runModules: ModuleRunner | undefined
  /** Returns the reason why the modules of `input` must not run, or undefined if they may. */
  getModuleSkipReason(input: Input): string | undefined
  getCatalogOptions(): CatalogOptions
  readonly runProgram: ProgramRunner
  openStdin(): AsyncIterable<Uint8Array>
  reportWarning(warning: Problem): void
  reportProgress(activity: string): void
}

/**
 * Runs the CRD modules `paths`, which are absolute or relative to `rootDirectory`, without caching any file that they
 * import. @throws InputError if one fails.
 */
export type ModuleRunner = (paths: readonly string[], rootDirectory: string) => Promise<ModuleOutput>

export interface ModuleOutput {
  /** The exported CRDs. The `file` of each is the member of `paths` that exports it. */
  readonly documents: readonly SourceDocument[]
  /** The absolute paths of the files that the modules loaded. */
  readonly dependencies: readonly string[]
}

/** One input as the user wrote it, such as a path, a glob, `-` or a URL. */
export interface Input {
  readonly text: string
  /** The directory at which a relative path starts. */
  readonly base: string
  /** Where the config file names it. */
  readonly location?: Location
}

export interface ReadOptions {
  readonly kubeconfig?: string | undefined
  /** Lets a scheme skip the requests for kinds that the caller would discard. */
  readonly filter?: Filter
  /**
   * True if the caller uses only the CRDs, so that a directory includes its CRD modules, and skipping a chart's
   * other templates needs no warning.
   */
  readonly onlyCrds?: boolean
  /** True if the caller handles the templates of charts itself. */
  readonly keepsTemplates?: boolean
  /** Returns true for a file that must not be read. */
  readonly excludes?: (file: FoundFile) => boolean
}

/** One form of input, such as `https://…`. The name of each of its sources also satisfies `matches`. */
export interface InputScheme {
  matches(text: string): boolean
  /** A `Source` that is returned again by a later run is not parsed again. @throws InputError */
  findSources(context: InputContext, input: Input, options: ReadOptions): Promise<readonly Source[]>
  /** For a server: returns the minor number of its Kubernetes version. */
  readMinorVersion?(text: string, options: ReadOptions): Promise<number>
  /** For a server: replaces `findSources` for `--old`, and reads only the objects of `request`. */
  readObjects?(context: InputContext, text: string, request: ObjectRequest): Promise<LiveObjects>
  /** For a server: replaces `findSources` for `--policies`, and reads only the objects that configure admission. */
  readAdmissionConfig?(context: InputContext, text: string, options: ReadOptions): Promise<readonly SourceDocument[]>
}

export interface ObjectIdentity {
  readonly group: string
  readonly version: string
  readonly kind: string | undefined
  readonly namespace: string | undefined
  readonly name: string | undefined
}

export interface ObjectRequest extends Pick<ReadOptions, 'kubeconfig'> {
  readonly objects: readonly ObjectIdentity[]
  /** The namespace of the `objects` that have none. */
  readonly namespace: string | undefined
}

export interface LiveObjects {
  readonly documents: readonly SourceDocument[]
  /** The namespace of the request, or else the server connection's default. */
  readonly namespace: string
  /** Names the objects that could not be read. */
  readonly warnings: readonly Problem[]
}
