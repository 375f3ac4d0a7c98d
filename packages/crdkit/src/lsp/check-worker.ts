import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { getErrorMessage } from '@crdkit/runtime/internal'
import type { ProjectDefinition } from './project-settings.ts'
import type { CheckRequest, CheckResponse } from './worker-protocol.ts'

let temporaryDirectory: string | undefined

/** A session in another thread, which starts with the first check. */
export class CheckWorker {
  readonly #definition: ProjectDefinition
  readonly #changedPaths = new Set<string>()
  /** The buffers as the thread has them. */
  #sentBuffers: ReadonlyMap<string, string> = new Map()
  #thread: Worker | undefined
  #response: PromiseWithResolvers<CheckResponse> | undefined

  constructor(definition: ProjectDefinition) {
    this.#definition = definition
  }

  invalidate(paths: readonly string[]): void {
    if (this.#thread) for (const path of paths) this.#changedPaths.add(path)
  }

  /** `buffers` has the text of every open file. The caller waits for each check before it starts the next. */
  check(
    { scope, paths }: Pick<CheckRequest, 'scope' | 'paths'>,
    buffers: ReadonlyMap<string, string>,
  ): Promise<CheckResponse> {
    this.#thread ??= this.#startThread()
    const thread = this.#thread
    const changedBuffers = [...buffers.keys(), ...this.#sentBuffers.keys()]
      .filter((path) => buffers.get(path) !== this.#sentBuffers.get(path) || this.#changedPaths.has(path))
      .map((path) => [path, buffers.get(path)] as const)
    const request: CheckRequest = {
      scope,
      paths,
      buffers: new Map(changedBuffers),
      changedPaths: [...this.#changedPaths],
    }
    this.#sentBuffers = buffers
    this.#changedPaths.clear()
    this.#response = Promise.withResolvers()
    thread.postMessage(request)
    return this.#response.promise
  }

  /** Ends the thread. A running check returns no diagnostics, and the next one starts a new thread. */
  stop(): void {
    void this.#thread?.removeAllListeners('message').terminate()
    this.#response?.resolve({ diagnostics: new Map() })
    this.#thread = undefined
    this.#sentBuffers = new Map()
    this.#changedPaths.clear()
  }

  #startThread(): Worker {
    const file = createRequire(import.meta.url).resolve('crdkit/internal/lsp-worker')
    const env = { ...process.env, TMPDIR: getTemporaryDirectory(), TEMP: getTemporaryDirectory() }
    const thread = new Worker(file, { workerData: this.#definition, env, execArgv: [], stdout: true })
    // Standard output is the connection to the editor.
    thread.stdout.pipe(process.stderr, { end: false })
    thread.on('message', (response: CheckResponse) => this.#response?.resolve(response))
    return thread.on('error', (error) => {
      if (thread !== this.#thread) return
      this.#response?.resolve({ diagnostics: new Map(), errorMessage: getErrorMessage(error) })
      this.stop()
    })
  }
}

/** A thread that is stopped while it renders cannot remove its copies of the user's files, so the process does. */
function getTemporaryDirectory(): string {
  if (temporaryDirectory !== undefined) return temporaryDirectory
  const directory = mkdtempSync(join(tmpdir(), 'crdkit-lsp-'))
  process.once('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }))
  temporaryDirectory = directory
  return directory
}
