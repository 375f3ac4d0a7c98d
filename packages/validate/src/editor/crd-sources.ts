// Loads the sources of CRDs that are not simply files of the workspace: its modules, and the config file's inputs.
import { dirname } from 'node:path'
import type { Problem } from '@crdkit/schema/internal/read'
import type { Input, InputContext } from '../input/context.ts'
import { type CrdInputs, createCrdInputs } from '../input/crds.ts'
import { findSources } from '../input/documents.ts'
import { loadModules } from '../input/modules.ts'
import { formatInputName, getScheme, isCatalogInput, isGitInput, isPathInput } from '../input/schemes.ts'
import type { Source } from '../input/source.ts'
import type { CrdSetSources } from './crd-set.ts'
import { type LoadState, tryLoad } from './scheduling.ts'
import type { SessionContext } from './session-context.ts'

export interface LoadedSources extends Pick<CrdSetSources, 'modules' | 'configInputs'> {
  /** The inputs and modules that cannot be loaded. */
  readonly problems: readonly Problem[]
  /** True while an input or module is loading for the first time. */
  readonly isPending: boolean
}

type SourceState = LoadState<readonly Source[]>
type SourceReader = (overrides: Partial<InputContext>) => Promise<Source[]>

export class CrdSources {
  readonly #session: SessionContext
  readonly #configInputs: readonly CrdInputs[]
  /** By input of the config file that is not a path. */
  readonly #remoteStates = new Map<Input, Promise<SourceState>>()
  /** By directory. */
  #moduleStates = new Map<string, SourceState>()
  #areModulesStale = true

  constructor(session: SessionContext) {
    const { crds, targets = [], kubeconfig } = session.options
    this.#session = session
    this.#configInputs = crds ? [createCrdInputs(crds, { kubeconfig })] : targets
  }

  /** Returns the text of each of the config file's inputs. */
  listInputs(): string[] {
    return this.#configInputs.flatMap(({ inputs }) => inputs.map(({ text }) => text))
  }

  /** Declares that a file changed on disk. The modules that import it run again. */
  invalidateModules(): void {
    this.#areModulesStale = true
  }

  /** Returns what is available without waiting for the network or for the modules `modulePaths`. */
  async load(modulePaths: readonly string[]): Promise<LoadedSources> {
    const moduleStates = this.#runModules(modulePaths)
    const inputs = this.#configInputs.flatMap((group) => group.inputs.map((input) => ({ input, group })))
    const inputStates = await Promise.all(inputs.map(({ input, group }) => this.#loadInput(input, group)))
    const states = [...inputStates, ...moduleStates]
    return {
      modules: moduleStates.flatMap(({ value = [] }) => value),
      configInputs: inputs.map(({ group: { filter } }, index) => ({
        sources: inputStates[index]?.value ?? [],
        filter,
      })),
      problems: states.flatMap(({ problems }) => problems),
      isPending: states.some(({ isPending, value }) => isPending && !value),
    }
  }

  #loadInput(input: Input, group: CrdInputs): Promise<SourceState> {
    const { context } = this.#session
    const read: SourceReader = (overrides) =>
      findSources({ ...context, ...overrides }, [input], { ...group, onlyCrds: true })
    // `#runModules` runs the modules.
    if (isPathInput(context, input.text)) return tryLoad(() => read({ runModules: undefined, reportWarning() {} }))
    return this.#remoteStates.getOrInsertComputed(input, () => this.#loadRemoteInput(input, read))
  }

  /** Reads `input` from the cache, and in the background from its origin if it is not cached or may have changed. */
  async #loadRemoteInput({ text, location }: Input, read: SourceReader): Promise<SourceState> {
    const { context, loader, isTrusted, canDownloadCatalog } = this.#session
    // Even offline, these run a credential plugin, or git with the repository's own configuration.
    const runsProgram = context.schemes.includes(getScheme(context, text)) || text.startsWith('git:')
    const cached = runsProgram ? undefined : await tryLoad(() => read({ isOffline: true }))
    if (isCatalogInput(text) ? canDownloadCatalog : isTrusted)
      return cached?.value && !isGitInput(text) ? cached : loader.start(() => read({}), cached?.value)
    if (cached?.value) return cached
    const message = `${formatInputName(text)} is not read, because the workspace is not trusted`
    const hint = runsProgram ? undefined : 'Trust the workspace, or run crdkit validate once to add it to the cache.'
    return { problems: [{ message, location, hint }] }
  }

  /** Runs the modules of each directory together, so that an error in one does not affect other directories. */
  #runModules(paths: readonly string[]): SourceState[] {
    const { context, loader, isTrusted } = this.#session
    if (isTrusted && this.#areModulesStale) {
      this.#areModulesStale = false
      let previousRun: Promise<unknown> = Promise.resolve()
      const states = Map.groupBy(paths, (path) => dirname(path))
        .entries()
        .map(([directory, modules]) => {
          const files = modules.map((path) => ({ path, named: false }))
          // Each run starts a thread, so they are sequential.
          const run = previousRun.then(() => loadModules(context, { text: directory, base: '.' }, files))
          previousRun = Promise.allSettled([run])
          const previousSources = this.#moduleStates.get(directory)?.value
          return [directory, loader.start(async () => (await run).moduleSources, previousSources)] as const
        })
      this.#moduleStates = new Map(states)
    }
    return [...this.#moduleStates.values()]
  }
}
