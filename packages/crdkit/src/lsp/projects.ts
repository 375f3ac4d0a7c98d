// Assigns each open document to a project, and tells the projects what changes on disk.
import { basename, relative, sep } from 'node:path'
import { isIgnoredName, isWithin } from '@crdkit/validate/internal/input'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import { CONFIG_FILE_NAMES } from '../config/config.ts'
import type { Client } from './client.ts'
import { DebouncedTask } from './debounced-task.ts'
import { DirectoryWatcher } from './directory-watcher.ts'
import { type DocumentLocation, getRealPath, locateDocument } from './locate-document.ts'
import { OpenDocument } from './open-document.ts'
import { Project } from './project.ts'
import type { ProjectDefinition } from './project-settings.ts'

/** A checkout changes many files, one after the other. */
const DISK_DELAY_MS = 20
/** Projects without an open document keep their caches, since an editor often closes one file to preview the next. */
const MAX_IDLE_PROJECTS = 4

export interface ProjectsOptions {
  readonly isTrusted: boolean
  /** True if the client reports the changes in its workspace folders. */
  readonly isClientWatching: boolean
}

export interface DocumentEntry {
  readonly document: OpenDocument
  readonly project: Project
}

export class Projects implements Disposable {
  readonly #client: Client
  readonly #options: ProjectsOptions
  /** By their serialized definition. */
  readonly #projects = new Map<string, Project>()
  /** By URI. */
  readonly #entries = new Map<string, DocumentEntry>()
  readonly #changedPaths = new Set<string>()
  readonly #diskTask: DebouncedTask
  readonly #watcher: DirectoryWatcher
  #workspaceDirectories: readonly string[] = []

  constructor(client: Client, options: ProjectsOptions) {
    this.#client = client
    this.#options = options
    this.#diskTask = new DebouncedTask(
      DISK_DELAY_MS,
      async () => this.#applyDiskChanges(),
      (error) => client.reportError(error),
    )
    this.#watcher = new DirectoryWatcher(
      (path) => options.isClientWatching && this.#workspaceDirectories.some((directory) => isWithin(path, directory)),
      (path) => this.invalidate(path),
    )
  }

  get workspaceDirectories(): readonly string[] {
    return this.#workspaceDirectories
  }

  setWorkspaceDirectories(directories: readonly string[]): void {
    this.#workspaceDirectories = directories
    this.#watcher[Symbol.dispose]()
    // They were watched by the client, or by the watchers that are now closed.
    for (const project of this.#projects.values()) project[Symbol.dispose]()
    this.#projects.clear()
    for (const { document } of [...this.#entries.values()]) this.#assignDocument(document.text)
  }

  findEntry(uri: string): DocumentEntry | undefined {
    return this.#entries.get(uri)
  }

  /** Declares that the document `text` was opened, edited or saved. */
  updateDocument(text: TextDocument): void {
    this.#applyDiskChanges()
    const entry = this.#entries.get(text.uri)
    if (entry?.document.text === text) this.#notifyProjects(entry)
    else this.#assignDocument(text)
  }

  closeDocument(uri: string): void {
    this.#removeEntry(uri)
    this.#client.publishDiagnostics({ uri, diagnostics: [] })
    const idleProjects = [...this.#projects].filter(([, { documents }]) => documents.size === 0)
    for (const [key, project] of idleProjects.slice(0, -MAX_IDLE_PROJECTS)) {
      project[Symbol.dispose]()
      this.#projects.delete(key)
    }
  }

  /** Declares that the file or directory `path` was created, changed or deleted on disk. */
  invalidate(path: string): void {
    const directory = this.#workspaceDirectories.find((candidate) => isWithin(path, candidate))
    const segments = directory === undefined ? [basename(path)] : relative(directory, path).split(sep)
    if (segments.some(isIgnoredName)) return
    // A stream of changes must not postpone the task forever.
    if (this.#changedPaths.size === 0) this.#diskTask.schedule()
    this.#changedPaths.add(path)
    if (directory !== undefined) this.#changedPaths.add([getRealPath(directory), ...segments].join(sep))
  }

  [Symbol.dispose](): void {
    this.#diskTask.cancel()
    this.#entries.clear()
    this.setWorkspaceDirectories([])
  }

  #applyDiskChanges(): void {
    const paths = [...this.#changedPaths]
    if (paths.length === 0) return
    this.#changedPaths.clear()
    for (const project of this.#projects.values()) project.invalidate(paths)
    if (!paths.some((path) => CONFIG_FILE_NAMES.includes(basename(path)))) return
    for (const { document, project } of [...this.#entries.values()]) {
      if (this.#locate(document.text.uri).project.configFile !== project.definition.configFile)
        this.#assignDocument(document.text)
    }
    for (const [key, project] of this.#projects) {
      if (project.documents.size > 0) continue
      project[Symbol.dispose]()
      this.#projects.delete(key)
    }
  }

  #assignDocument(text: TextDocument): void {
    this.#removeEntry(text.uri)
    const { path, project: definition } = this.#locate(text.uri)
    const project = this.#projects.getOrInsertComputed(JSON.stringify(definition), () =>
      this.#createProject(definition),
    )
    const entry = { document: new OpenDocument(text, path), project }
    this.#entries.set(text.uri, entry)
    this.#notifyProjects(entry)
  }

  #createProject(definition: ProjectDefinition): Project {
    const project = new Project(definition, this.#client, this.#watcher.fileSystem)
    for (const { document } of this.#entries.values()) project.shareDocument(document)
    return project
  }

  #notifyProjects({ document, project }: DocumentEntry): void {
    project.updateDocument(document)
    for (const other of this.#projects.values()) if (other !== project) other.shareDocument(document)
  }

  #removeEntry(uri: string): void {
    const entry = this.#entries.get(uri)
    this.#entries.delete(uri)
    if (entry) for (const project of this.#projects.values()) project.closeDocument(entry.document)
  }

  #locate(uri: string): DocumentLocation {
    return locateDocument(uri, this.#workspaceDirectories, this.#options.isTrusted, (message) =>
      this.#client.showWarning(message),
    )
  }
}
