// Lists the files of a workspace with the kinds that each mentions, so that a check parses only those that it needs.

import { join, relative, sep } from 'node:path'
import { ignoreInputError } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { createExcludeMatcher } from '../input/exclude.ts'
import type { FileCache } from '../input/file-cache.ts'
import type { FileType } from '../input/file-system.ts'
import { isCrdModule, isManifestFile } from '../input/files.ts'
import { isHiddenName, isIgnoredDirectory, isIgnoredName } from '../input/ignored-paths.ts'
import { isOutsideLink } from '../input/links.ts'
import { isKustomizationFile } from '../manifests/file-roles.ts'
import { type IndexedFile, scanFile } from './scan-file.ts'
import { forEachInSlices } from './scheduling.ts'

/** The workspace may be a home directory. */
const MAX_DIRECTORIES = 20_000

export interface WorkspaceFiles {
  readonly files: readonly IndexedFile[]
  /** The paths of the CRD modules. */
  readonly modules: readonly string[]
}

export interface FileIndexOptions {
  readonly exclude: readonly string[]
  /** If false, only the root directory itself is listed. */
  readonly isRecursive: boolean
  /** Where the listing starts. Default: the root directory. */
  readonly directory?: string
}

export class FileIndex {
  readonly #context: InputContext
  readonly #options: FileIndexOptions
  readonly #changedNames = new Set<string>()
  /** By name, which is relative to the root directory. The value of an unreadable file is undefined. */
  #files = new Map<string, IndexedFile | undefined>()
  #modules: readonly string[] = []
  #isListingStale = true
  #update: Promise<void> | undefined

  constructor(context: InputContext, options: FileIndexOptions) {
    this.#context = context
    this.#options = options
  }

  /** Declares that a file was created or deleted. */
  invalidateListing(): void {
    this.#isListingStale = true
  }

  /** Declares that the content of the file `name` has changed. Returns false if it is not in the index. */
  invalidateFile(name: string): boolean {
    this.#changedNames.add(name)
    return this.#files.has(name)
  }

  /** An `IndexedFile` keeps its identity until its file is invalidated. */
  async list(): Promise<WorkspaceFiles> {
    while (this.#update || this.#isListingStale || this.#changedNames.size > 0) {
      this.#update ??= this.#refresh().finally(() => {
        this.#update = undefined
      })
      await this.#update
    }
    return { files: [...this.#files.values()].filter((file) => file !== undefined), modules: this.#modules }
  }

  async #refresh(): Promise<void> {
    let names = [...this.#changedNames].filter((name) => this.#files.has(name))
    this.#changedNames.clear()
    if (this.#isListingStale) {
      this.#isListingStale = false
      const paths = await listInputFiles(this.#context, this.#options)
      names = paths.filter((path) => !isCrdModule(path))
      this.#modules = paths.filter(isCrdModule)
      this.#files = new Map(names.map((name) => [name, undefined]))
    }
    await forEachInSlices(names, (name) => this.#files.set(name, scanFile(this.#context, name)))
  }
}

/** Lists what the input `.` includes. Unlike `findFiles`, it skips unreadable directories, has a limit, and does not block. */
async function listInputFiles(context: InputContext, options: FileIndexOptions): Promise<string[]> {
  const { exclude, isRecursive, directory: root = '.' } = options
  const { files } = context
  const isExcluded = await createExcludeMatcher(files, exclude, false)
  const directories = [{ directory: root, isHidden: false }]
  const realPaths = new Set<string>()
  const paths: string[] = []

  function visitEntry(directory: string, name: string, isHidden: boolean, type: FileType | undefined): void {
    const path = join(directory, name)
    if (type === 'file' && (isManifestFile(name) || isCrdModule(name) || isKustomizationFile(name))) paths.push(path)
    if (type !== 'directory' || !isRecursive || directories.length >= MAX_DIRECTORIES) return
    if (!isIgnoredDirectory(files, path, isHidden)) directories.push({ directory: path, isHidden })
  }

  await forEachInSlices(directories, ({ directory, isHidden }) => {
    if (!files.exists(directory) || realPaths.has(files.getRealPath(directory))) return
    realPaths.add(files.getRealPath(directory))
    for (const { name, type } of ignoreInputError(() => files.readDirectory(directory)) ?? []) {
      if (isIgnoredName(name)) continue
      ignoreInputError(() => {
        const targetType = type === 'symlink' ? getLinkTargetType(files, join(directory, name), root) : type
        visitEntry(directory, name, isHidden || isHiddenName(name), targetType)
      })
    }
  })
  if (directories.length >= MAX_DIRECTORIES)
    context.reportWarning({ message: `only the first ${MAX_DIRECTORIES} directories of the workspace are searched` })
  return paths.filter((path) => !isExcluded(path)).sort(comparePaths)
}

/** Returns `undefined` for a link that a search must not follow, or whose target it lists under its own name. */
function getLinkTargetType(files: FileCache, path: string, root: string): FileType | undefined {
  if (!files.exists(path) || isOutsideLink(files, path, root)) return undefined
  const targetSegments = relative(files.getRealPath(root), files.getRealPath(path)).split(sep)
  // `isIgnoredName` is true for `..` too.
  return targetSegments.some(isIgnoredName) ? files.stat(path)?.type : undefined
}

/** The order of a directory input: by the first segment that differs. */
export function comparePaths(a: string, b: string): number {
  return a.replace(/[\\/]/g, '\0') < b.replace(/[\\/]/g, '\0') ? -1 : 1
}
