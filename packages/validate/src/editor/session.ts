// Validates the files that are open in an editor. `checkFile` is a run of `validate` on one file, whose other inputs
// are kept between keystrokes. `checkTree` is a run on the whole workspace, with rendering.
import type { Problem } from '@crdkit/schema/internal/read'
import { createInputContext, type WorkspaceOptions } from '../input/create-context.ts'
import { createExcludeMatcher } from '../input/exclude.ts'
import { nodeFileSystem } from '../input/file-system.ts'
import { CHART_FILE } from '../input/files.ts'
import { getScheme, isPathInput } from '../input/schemes.ts'
import type { KindIndex } from '../kinds/kind-index.ts'
import type { ValidateOptions } from '../options.ts'
import { runValidation } from '../run-validation.ts'
import { BufferFileSystem } from './buffer-file-system.ts'
import { CatalogCache } from './catalog-cache.ts'
import { toInstalledCrds } from './crd-set.ts'
import { CrdSources } from './crd-sources.ts'
import { type FileFinding, groupFindingsByFile } from './file-findings.ts'
import { FileIndex } from './file-index.ts'
import { readOpenFile } from './read-open-file.ts'
import { BackgroundLoader, tryLoad } from './scheduling.ts'
import type { SessionContext } from './session-context.ts'
import { validateFile } from './validate-file.ts'
import { loadWorkspaceState, type WorkspaceState } from './workspace-state.ts'

/** Invalidating a path takes time in proportion to the size of the cache, so more than these empty it instead. */
const MAX_INVALIDATED_PATHS = 20

export interface EditorSessionOptions extends WorkspaceOptions {
  /** The settings of the config file. */
  readonly options: ValidateOptions
  /** If false, no module, renderer or credential plugin runs, and only the built-in catalog is downloaded. */
  readonly isTrusted: boolean
  /** If false, subdirectories are not searched. */
  readonly isRecursive: boolean
  /** Called when a background load has ended, after which files must be checked again. */
  readonly onLoaded: () => void
}

/** Every `path` is absolute. The file names in findings are relative to the root directory. */
export class EditorSession {
  readonly #buffers: BufferFileSystem
  readonly #session: SessionContext
  readonly #index: FileIndex
  readonly #crdSources: CrdSources
  readonly #catalog: CatalogCache
  /** Replaced when anything changes but the content of an indexed file. */
  #revision = {}

  constructor({ options, isTrusted, isRecursive, onLoaded, ...workspaceOptions }: EditorSessionOptions) {
    this.#buffers = new BufferFileSystem(workspaceOptions.fileSystem ?? nodeFileSystem)
    const runModules = isTrusted ? workspaceOptions.runModules : undefined
    const context = createInputContext({ ...workspaceOptions, fileSystem: this.#buffers, runModules })
    const projects = Object.values(context.getCatalogOptions().projects ?? {})
    this.#session = {
      context,
      options,
      isTrusted,
      canDownloadCatalog:
        isTrusted || projects.every(({ repository, charts, crds }) => !(repository ?? charts ?? crds)),
      loader: new BackgroundLoader(() => {
        this.#revision = {}
        onLoaded()
      }),
      isUnsaved: (name) => this.#buffers.isUnsaved(context.files.getAbsolutePath(name)),
    }
    this.#index = new FileIndex(context, { exclude: options.exclude ?? [], isRecursive })
    this.#crdSources = new CrdSources(this.#session)
    this.#catalog = new CatalogCache(this.#session)
  }

  /** Sets the text of the open file `path`, or without `text` closes it. */
  setBuffer(path: string, text: string | undefined): void {
    const { files } = this.#session.context
    const name = files.getRelativePath(path)
    const existed = files.exists(path)
    this.#buffers.setBuffer(path, text)
    files.invalidateContent(path)
    if (text === undefined) this.#catalog.invalidate(name)
    if (files.exists(path) !== existed) {
      files.invalidate(path)
      this.#index.invalidateListing()
      this.#revision = {}
    } else if (!this.#index.invalidateFile(name)) this.#revision = {}
  }

  /** Declares that the files or directories `paths` were created, changed or deleted on disk. */
  invalidate(paths: readonly string[]): void {
    const { files } = this.#session.context
    if (paths.length > MAX_INVALIDATED_PATHS) files.invalidate('/')
    else for (const path of paths) files.invalidate(path)
    this.#index.invalidateListing()
    this.#crdSources.invalidateModules()
    this.#catalog.invalidate()
    this.#revision = {}
  }

  /** Waits for the running downloads and modules. Returns false if there is none. */
  waitForLoads(): Promise<boolean> {
    return this.#session.loader.waitForLoads()
  }

  /** Returns why inputs of the config file or CRD modules cannot be loaded. */
  async listInputProblems(): Promise<readonly Problem[]> {
    return (await this.#loadState()).problems
  }

  /** Returns the findings of the file `path`. It runs no program, and does not wait for the network. */
  async checkFile(path: string): Promise<FileFinding[]> {
    const { context, options } = this.#session
    const name = context.files.getRelativePath(path)
    if ((await createExcludeMatcher(context.files, options.exclude ?? [], false))(name)) return []
    const state = await this.#loadState()
    const file = readOpenFile(context, state.graph, name)
    const syntaxErrors = file.unreadable.map(
      (problem): FileFinding => ({ ...problem, severity: 'error', reason: 'Unreadable' }),
    )
    if (file.manifests.length === 0) return syntaxErrors
    const { value: findings, problems } = await tryLoad(() =>
      validateFile(this.#session, this.#catalog, state, name, file.manifests),
    )
    if (findings || !file.manifests.some(({ isMeantAsObject }) => isMeantAsObject))
      return [...syntaxErrors, ...(findings ?? [])]
    return [...syntaxErrors, ...problems.map(createInputFinding)]
  }

  /** Indexes the CRDs that no check has needed, for which `getKindIndex` would otherwise wait. */
  async preloadCrds(): Promise<void> {
    await (await this.#loadState()).crdSet.selectAll()
  }

  /** Returns the kinds that the objects of the file `path` can have. It is the same index until a CRD changes. */
  async getKindIndex(path: string): Promise<KindIndex> {
    const { context, options } = this.#session
    const { createKindIndex } = await import('../kinds/kind-index.ts')
    const { crds } = await (await this.#loadState()).crdSet.selectAll()
    const indexes = context.cache.memoize('kind indexes', crds, [], () => new Map<string, Promise<KindIndex>>())
    // `checkFile` downloads the releases that a file needs.
    return indexes.getOrInsertComputed(context.files.getRelativePath(path), (name) =>
      createKindIndex({ ...context, isOffline: true }, options, name, toInstalledCrds(crds, options)),
    )
  }

  /** Returns true if `checkTree` may run, and may find what `checkFile` cannot. */
  async needsTreeCheck(): Promise<boolean> {
    const { context, options, isTrusted } = this.#session
    if (!isTrusted) return false
    const { files } = await this.#loadState()
    const hasRoots = files.some(
      ({ isKustomization, hasDeployer, source }) => isKustomization || hasDeployer || source.name.endsWith(CHART_FILE),
    )
    return (
      (hasRoots && options.render !== 'none') ||
      options.old !== undefined ||
      (options.policies ?? []).some((input) => !isPathInput(context, input)) ||
      this.#crdSources.listInputs().some((input) => getScheme(context, input).readMinorVersion)
    )
  }

  /**
   * Validates the `manifests` of the options as `crdkit validate` does. Returns the findings by absolute path, with an
   * entry for each file that has an object or a finding. Requires trust. @throws InputError
   */
  async checkTree(): Promise<Map<string, FileFinding[]>> {
    const { context, options, isTrusted } = this.#session
    if (!isTrusted) throw new Error('checkTree runs renderers, and needs the option isTrusted')
    let state = await this.#loadState()
    while (await this.waitForLoads()) state = await this.#loadState()
    const { crdSet, isManifest } = state
    const { crds, workspaceCrds } = await crdSet.selectAll()
    // The run reads the others itself, as manifests.
    const installedCrds = crds.filter((crd) => !workspaceCrds.has(crd) || !isManifest(crd.file))
    const report = await runValidation(
      { ...context, isResultCacheReadOnly: this.#buffers.hasUnsavedBuffer() },
      options,
      {
        readInstalledCrds: async () => ({
          ...toInstalledCrds(installedCrds, options),
          inputs: this.#crdSources.listInputs(),
        }),
      },
    )
    const findings = groupFindingsByFile(report).entries()
    return new Map(findings.map(([name, fileFindings]) => [context.files.getAbsolutePath(name), fileFindings]))
  }

  async #loadState(): Promise<WorkspaceState> {
    return loadWorkspaceState(this.#session, this.#crdSources, await this.#index.list(), this.#revision)
  }
}

/** An error that ends a run is shown at the start of the file. */
function createInputFinding(problem: Problem): FileFinding {
  const { message, hint } = problem
  return { severity: 'error', reason: 'UnusableInput', message, hint, causes: problem.location ? [problem] : [] }
}
