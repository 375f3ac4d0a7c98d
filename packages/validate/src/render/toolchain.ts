// Runs kustomize and helm for one validation: in parallel, with a timeout, on files in a private temporary directory.
import { mkdirSync, mkdtempDisposableSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { ResultCache } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import { runFileOperation } from '../input/file-system.ts'
import type { ProgramRequest, ProgramResult } from '../input/run-program.ts'

const TIMEOUT_SECONDS = 60

/** The arguments that print each program's version. */
const VERSION_ARGS = { kustomize: ['version'], kubectl: ['version', '--client'], helm: ['version', '--short'] }

export interface Tool {
  readonly program: ProgramRequest['program']
  /** What the program prints as its version. */
  readonly version: string
}

/** A tool that a build needs is not installed. */
export class MissingToolError extends InputError {}

export class Toolchain implements AsyncDisposable {
  readonly concurrency: number = availableParallelism()
  readonly #context: InputContext
  readonly #diskCache: ResultCache
  readonly #cleanup = new DisposableStack()
  readonly #waitingRuns: (() => void)[] = []
  readonly #removals: Promise<void>[] = []
  #runningCount = 0
  #directory: string | undefined

  constructor(context: InputContext, usesDiskCache: boolean) {
    this.#context = context
    this.#diskCache = new ResultCache(
      usesDiskCache ? context.cacheDirectory : undefined,
      'rendered',
      context.isResultCacheReadOnly,
    )
  }

  /** The staging directory, which only this user can read. */
  get directory(): string {
    // A build may still be queued when another one has ended the run with an error.
    if (this.#cleanup.disposed) throw new Error('the staging directory has been removed')
    this.#directory ??= runFileOperation('write to', tmpdir(), () =>
      realpathSync(this.#cleanup.use(mkdtempDisposableSync(join(tmpdir(), 'crdkit-render-'))).path),
    )
    return this.#directory
  }

  /** Returns the tool that builds the root `rootName`. `kubectl` stands in for kustomize. @throws MissingToolError */
  async findTool(program: 'kustomize' | 'helm', rootName: string): Promise<Tool> {
    for (const candidate of program === 'helm' ? [program] : [program, 'kubectl' as const]) {
      const { status, stdout, stderr } = await this.#readVersion(candidate)
      if (status === 'succeeded') return { program: candidate, version: stdout.trim() }
      if (status === 'notInstalled') continue
      throw new MissingToolError({
        message: `cannot render ${rootName}: ${candidate} fails to print its version: ${stderr.trim()}`,
        hint: 'Repair it, or pass --render none to check the files one by one.',
      })
    }
    throw new MissingToolError({
      message: `cannot render ${rootName}: ${program === 'helm' ? 'helm is not' : 'neither kustomize nor kubectl is'} on PATH`,
      hint: `Install ${program}, or pass --render none to check the files one by one.`,
    })
  }

  /** Calls `prepare` for the arguments once a processor is free, and runs `tool` with them. */
  async run({ program }: Tool, prepare: () => string[], env: ProgramRequest['env'] = {}): Promise<ProgramResult> {
    if (this.#runningCount < this.concurrency) this.#runningCount++
    else await new Promise<void>((resolve) => this.#waitingRuns.push(resolve))
    try {
      this.#context.reportProgress(`Running ${program}`)
      const timeoutMs = TIMEOUT_SECONDS * 1000
      const result = await this.#context.runProgram({ program, args: prepare(), env, timeoutMs })
      return result.status === 'timedOut' ? { ...result, stderr: `timed out after ${TIMEOUT_SECONDS} s` } : result
    } finally {
      const next = this.#waitingRuns.shift()
      if (next) next()
      else this.#runningCount--
    }
  }

  /** Writes `files`, by relative path, into the directory `name` of the staging directory, and returns its path. */
  stageFiles(name: string, files: Iterable<readonly [string, Uint8Array | string]>): string {
    const directory = join(this.directory, name)
    const createdDirectories = new Set<string>()
    runFileOperation('write to', this.directory, () => {
      for (const [relativePath, content] of files) {
        const path = join(directory, relativePath)
        if (!createdDirectories.has(dirname(path))) mkdirSync(dirname(path), { recursive: true })
        createdDirectories.add(dirname(path))
        writeFileSync(path, content)
      }
    })
    return directory
  }

  /** Starts to remove the directory `name` of the staging directory, which takes a tenth of a cold run if left to its end. */
  discardFiles(name: string): void {
    // The removal of the staging directory reports an error.
    this.#removals.push(rm(join(this.directory, name), { recursive: true }).catch(() => {}))
  }

  /** Returns what `setCached` stored for `inputs`, in this run or an earlier one. */
  getCached<T>(inputs: readonly unknown[]): T | undefined {
    return this.#diskCache.get(inputs)
  }

  setCached(inputs: readonly unknown[], value: unknown): void {
    this.#diskCache.set(inputs, value)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#diskCache.evictOldEntries()
    for (const removal of this.#removals) await removal
    this.#cleanup.dispose()
  }

  /** A workspace asks each program once. The file on `PATH` may be a version manager's shim, so it cannot be hashed. */
  #readVersion(program: Tool['program']): Promise<ProgramResult> {
    const { cache, runProgram } = this.#context
    return cache.memoize(`version of ${program}`, runProgram, [], () =>
      runProgram({ program, args: VERSION_ARGS[program], env: {}, timeoutMs: TIMEOUT_SECONDS * 1000 }),
    )
  }
}
