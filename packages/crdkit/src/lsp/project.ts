// Schedules the checks of the open documents of one project, and publishes their diagnostics.
import { statSync } from 'node:fs'
import { extname, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Problem } from '@crdkit/schema/internal/read'
import { type FileSystem, nodeFileSystem } from '@crdkit/validate'
import type { EditorSession } from '@crdkit/validate/internal/editor'
import { isCrdModule, isWithin } from '@crdkit/validate/internal/input'
import type { Diagnostic } from 'vscode-languageserver'
import { CheckWorker } from './check-worker.ts'
import type { Client } from './client.ts'
import { createSession } from './create-session.ts'
import { DebouncedTask } from './debounced-task.ts'
import type { OpenDocument } from './open-document.ts'
import { loadProjectSettings, type ProjectDefinition, type ProjectSettings } from './project-settings.ts'
import { formatProblem, toDiagnostic } from './to-diagnostics.ts'

/** In characters. A longer document is checked in a worker thread. */
const MAX_INLINE_LENGTH = 200_000
/** The main thread reads a longer document from disk, since it would otherwise index it again after each edit. */
const MAX_SHARED_LENGTH = 2_000_000

const INPUT_EXTENSION = /^(|\.(ya?ml|json|[cm]?[jt]s|lock|tgz|tpl|env|sourceignore))$/i

/** Long enough for the messages of a burst of edits to be handled first. */
const EDIT_DELAY_MS = 2
const OTHER_DOCUMENTS_DELAY_MS = 100
const TREE_DELAY_MS = 300

interface LoadedProject {
  readonly settings: ProjectSettings
  readonly session: EditorSession
}

export class Project implements Disposable {
  readonly definition: ProjectDefinition
  readonly documents: Set<OpenDocument> = new Set()
  /** The open documents of other projects that are beneath the root directory, as under another config file. */
  readonly #sharedDocuments = new Set<OpenDocument>()
  readonly #client: Client
  readonly #fileSystem: FileSystem
  /** The documents whose text the session lacks, and those that need a check. */
  readonly #unsyncedDocuments = new Set<OpenDocument>()
  readonly #uncheckedDocuments = new Set<OpenDocument>()
  readonly #largeFileWorker: CheckWorker
  readonly #treeWorker: CheckWorker
  readonly #tasks: Record<'edited' | 'others' | 'preload' | 'large' | 'tree', DebouncedTask>
  #loaded: Promise<LoadedProject>
  /** The URIs of the closed files on which input errors are shown. */
  #problemUris = new Set<string>()
  /** Incremented by every change, so that a result for earlier inputs is recognised. */
  #revision = 0

  constructor(definition: ProjectDefinition, client: Client, fileSystem: FileSystem) {
    this.definition = definition
    this.#client = client
    this.#fileSystem = fileSystem
    this.#largeFileWorker = new CheckWorker(definition)
    this.#treeWorker = new CheckWorker(definition)
    const createTask = (delayMs: number, action: () => Promise<void>): DebouncedTask =>
      new DebouncedTask(delayMs, action, (error) => client.reportError(error))
    this.#tasks = {
      edited: createTask(EDIT_DELAY_MS, () => this.#checkSmallDocuments()),
      others: createTask(OTHER_DOCUMENTS_DELAY_MS, () => this.#checkProject()),
      preload: createTask(OTHER_DOCUMENTS_DELAY_MS, async () => (await this.getSession()).preloadCrds()),
      large: createTask(OTHER_DOCUMENTS_DELAY_MS, () => this.#checkLargeDocuments()),
      tree: createTask(TREE_DELAY_MS, () => this.#checkTree()),
    }
    this.#loaded = this.#load()
  }

  /** Declares that `document` was opened, edited or saved. */
  updateDocument(document: OpenDocument): void {
    this.documents.add(document)
    this.#unsyncedDocuments.add(document)
    this.#uncheckedDocuments.delete(document)
    this.#uncheckedDocuments.add(document)
    this.#tasks.edited.schedule()
    this.#scheduleAllChecks()
  }

  /** Declares that `document`, which another project checks, was opened, edited or saved. */
  shareDocument(document: OpenDocument): void {
    if (!isWithin(document.path, this.definition.rootDirectory)) return
    this.#sharedDocuments.add(document)
    this.#unsyncedDocuments.add(document)
    this.#scheduleAllChecks()
  }

  closeDocument(document: OpenDocument): void {
    if (!this.documents.delete(document) && !this.#sharedDocuments.delete(document)) return
    this.#uncheckedDocuments.delete(document)
    this.#unsyncedDocuments.add(document)
    if (this.documents.size === 0) this.#publishProblems(new Map())
    if (![...this.documents].some(isLarge)) this.#largeFileWorker.stop()
    this.#scheduleAllChecks()
  }

  /** Declares that `changedPaths` were created, changed or deleted on disk. */
  invalidate(changedPaths: readonly string[]): void {
    this.#treeWorker.invalidate(changedPaths)
    // A renderer may read any file, but one that changes all the time, such as a log, must not start a check.
    const paths = changedPaths.filter(mayBeInput)
    if (paths.length === 0) return
    this.#loaded = this.#loaded.then((loaded) => {
      const { configFile } = this.definition
      if (paths.some((path) => path === configFile || path === loaded.settings.baselineFile)) return this.#load()
      loaded.session.invalidate(paths)
      return loaded
    })
    this.#largeFileWorker.invalidate(paths)
    this.#scheduleAllChecks()
  }

  /** Returns the session of the main thread, with the current text of the open documents. */
  async getSession(): Promise<EditorSession> {
    const { session } = await this.#loaded
    for (const document of this.#unsyncedDocuments) {
      const isOpen = this.documents.has(document) || this.#sharedDocuments.has(document)
      const text = isOpen ? document.text.getText() : undefined
      session.setBuffer(document.path, text && text.length > MAX_SHARED_LENGTH ? undefined : text)
    }
    this.#unsyncedDocuments.clear()
    return session
  }

  [Symbol.dispose](): void {
    for (const task of Object.values(this.#tasks)) task.cancel()
    this.documents.clear()
    this.#uncheckedDocuments.clear()
    this.#largeFileWorker.stop()
    this.#treeWorker.stop()
    this.#publishProblems(new Map())
  }

  async #load(): Promise<LoadedProject> {
    const settings = await loadProjectSettings(this.definition, this.#fileSystem)
    for (const problem of settings.problems)
      this.#client.showWarning(`${this.definition.configFile}: ${formatProblem(problem)}`)
    const session = createSession(this.definition, settings, {
      fileSystem: this.#fileSystem,
      onLoaded: () => this.#scheduleAllChecks(),
      onWarning: (warning) => this.#client.logWarning(formatProblem(warning)),
    })
    for (const document of this.documents.union(this.#sharedDocuments)) this.#unsyncedDocuments.add(document)
    // Each thread reads the settings when it starts.
    this.#largeFileWorker.stop()
    this.#treeWorker.stop()
    return { settings, session }
  }

  /** Any file may affect any other, as a CRD, a policy or a kustomization does. */
  #scheduleAllChecks(): void {
    this.#revision++
    if (this.documents.size === 0) return
    this.#tasks.others.schedule()
    this.#tasks.large.schedule()
    this.#tasks.tree.schedule()
  }

  async #checkProject(): Promise<void> {
    for (const document of this.documents) this.#uncheckedDocuments.add(document)
    this.#tasks.edited.schedule()
    const problems = await this.#listProblems()
    if (this.documents.size > 0) this.#publishProblems(problems)
    this.#tasks.preload.schedule()
  }

  async #checkSmallDocuments(): Promise<void> {
    while (this.#uncheckedDocuments.size > 0) {
      // The most recently edited document comes first.
      const document = [...this.#uncheckedDocuments].at(-1) as OpenDocument
      this.#uncheckedDocuments.delete(document)
      if (isLarge(document)) continue
      const { version } = document.text
      const diagnostics = await this.#checkDocument(document).catch((error) => {
        this.#client.reportError(error)
        return []
      })
      document.setFileResult({ version, diagnostics })
      this.#publish(document)
      await setImmediate()
      // The next run of this task, which waits for the end of a burst, checks what is left.
      if (document.text.version !== version) return
    }
  }

  async #checkDocument({ path, text }: OpenDocument): Promise<Diagnostic[]> {
    const { rootDirectory, configFile } = this.definition
    if (path === configFile || isCrdModule(path)) {
      const problems = await this.#listProblems(path === configFile ? text.getText() : undefined)
      return problems.get(path) ?? []
    }
    const findings = await (await this.getSession()).checkFile(path)
    return findings.map((finding) => toDiagnostic(finding, rootDirectory))
  }

  async #checkLargeDocuments(): Promise<void> {
    const versions = new Map([...this.documents].filter(isLarge).map((document) => [document, document.text.version]))
    if (versions.size === 0) return
    const paths = [...versions.keys()].map(({ path }) => path)
    const { diagnostics, errorMessage } = await this.#largeFileWorker.check(
      { scope: 'file', paths },
      this.#listBuffers(),
    )
    if (errorMessage) this.#client.showWarning(errorMessage)
    for (const [document, version] of versions) {
      const result = diagnostics.get(document.path)
      if (result) document.setFileResult({ version, diagnostics: result })
      this.#publish(document)
    }
  }

  async #checkTree(): Promise<void> {
    const revision = this.#revision
    const paths = [...this.documents].map(({ path }) => path).filter((path) => path !== this.definition.configFile)
    const isNeeded = paths.length > 0 && (await (await this.getSession()).needsTreeCheck())
    const response = isNeeded ? await this.#treeWorker.check({ scope: 'tree', paths }, this.#listBuffers()) : undefined
    if (revision !== this.#revision) return
    if (response?.errorMessage) this.#client.showWarning(`Nothing is rendered: ${response.errorMessage}`)
    for (const document of this.documents) {
      document.setTreeResult(response?.diagnostics.get(document.path))
      this.#publish(document)
    }
  }

  #listBuffers(): Map<string, string> {
    const documents = this.documents.union(this.#sharedDocuments)
    return new Map(documents.values().map(({ path, text }) => [path, text.getText()]))
  }

  /**
   * Returns, by absolute path, the errors in the config file, its inputs and the CRD modules. `configText` is the text
   * of the config file if it is open: it is checked, but takes effect only when it is saved.
   */
  async #listProblems(configText?: string): Promise<Map<string, Diagnostic[]>> {
    const { rootDirectory, configFile } = this.definition
    const readFile: FileSystem['readFile'] = (path) =>
      path === configFile ? Buffer.from(configText ?? '') : nodeFileSystem.readFile(path)
    const settings =
      configText === undefined
        ? (await this.#loaded).settings
        : await loadProjectSettings(this.definition, { ...nodeFileSystem, readFile })
    const problems: Problem[] = [...settings.problems, ...(await (await this.getSession()).listInputProblems())]
    const diagnostics = new Map<string, Diagnostic[]>()
    for (const problem of problems) {
      const file = problem.location?.file ?? configFile
      if (file === undefined) this.#client.showWarning(formatProblem(problem))
      else
        diagnostics
          .getOrInsert(resolve(rootDirectory, file), [])
          .push(toDiagnostic({ ...problem, severity: 'error', reason: 'UnusableInput' }, rootDirectory))
    }
    return diagnostics
  }

  /** An open file has these among its own diagnostics. */
  #publishProblems(problems: ReadonlyMap<string, Diagnostic[]>): void {
    const openPaths = new Set(this.documents.values().map(({ path }) => path))
    const previousUris = this.#problemUris
    this.#problemUris = new Set()
    for (const [path, diagnostics] of problems) {
      const uri = pathToFileURL(path).href
      previousUris.delete(uri)
      if (openPaths.has(path)) continue
      this.#problemUris.add(uri)
      this.#client.publishDiagnostics({ uri, diagnostics })
    }
    for (const uri of previousUris) this.#client.publishDiagnostics({ uri, diagnostics: [] })
  }

  #publish(document: OpenDocument): void {
    const update = this.documents.has(document) && document.takeUpdate()
    if (update) this.#client.publishDiagnostics(update)
  }
}

/** A path that does not exist may have been a directory. */
function mayBeInput(path: string): boolean {
  try {
    return INPUT_EXTENSION.test(extname(path)) || !statSync(path).isFile()
  } catch {
    return true
  }
}

function isLarge({ text }: OpenDocument): boolean {
  return text.getText().length > MAX_INLINE_LENGTH
}
