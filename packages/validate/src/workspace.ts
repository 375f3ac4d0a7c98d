import { isAbsolute } from 'node:path'
import type { InputContext } from './input/context.ts'
import { createInputContext, type WorkspaceOptions } from './input/create-context.ts'
import type { KindIndex } from './kinds/kind-index.ts'
import type { ValidateOptions } from './options.ts'
import type { ValidationResult } from './report/diagnostics.ts'
import type { Report } from './report/report.ts'

/** Validates manifests, and caches what it derives from each file until that file is invalidated. */
export class Workspace {
  readonly #context: InputContext

  constructor(options: WorkspaceOptions) {
    if (!isAbsolute(options.rootDirectory)) {
      throw new TypeError(`rootDirectory must be an absolute path, not ${JSON.stringify(options.rootDirectory)}`)
    }
    this.#context = createInputContext(options)
  }

  /** @throws InputError if an input does not exist, `crds` or `old` cannot be parsed, or an option is invalid. */
  async validate(options: ValidateOptions): Promise<ValidationResult> {
    const { createResult } = await import('./report/diagnostics.ts')
    return createResult(await this.createReport(options))
  }

  /** Like `validate`, with the outcome of each object, for crdkit's formatters. @internal */
  async createReport(options: ValidateOptions): Promise<Report> {
    // Imported on demand, so that a program that imports `crdkit` for `admit` does not load it.
    const { runValidation } = await import('./run-validation.ts')
    return runValidation(this.#context, options)
  }

  /**
   * Returns the kinds that a run with `options` would have for an object in the root directory. With
   * `searchesRepository`, they include those whose CRDs are anywhere in its repository. @internal
   */
  async indexKinds(options: Omit<ValidateOptions, 'manifests'>, searchesRepository: boolean): Promise<KindIndex> {
    const { indexWorkspaceKinds } = await import('./editor/kinds.ts')
    return indexWorkspaceKinds(this.#context, options, searchesRepository)
  }

  /** Declares that the file or directory `path` was created, changed or deleted. */
  invalidate(path: string): void {
    this.#context.files.invalidate(path)
  }
}
