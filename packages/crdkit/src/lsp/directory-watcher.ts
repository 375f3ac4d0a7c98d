import { type FSWatcher, watch } from 'node:fs'
import { dirname, join } from 'node:path'
import { type FileSystem, nodeFileSystem } from '@crdkit/validate'

/** Watches each directory that is listed, or that a file is read from, through `fileSystem`. */
export class DirectoryWatcher implements Disposable {
  readonly fileSystem: FileSystem = {
    ...nodeFileSystem,
    readDirectory: (path) => {
      this.watchDirectory(path)
      return nodeFileSystem.readDirectory(path)
    },
    readFile: (path, buffer) => {
      this.watchDirectory(dirname(path))
      return nodeFileSystem.readFile(path, buffer)
    },
  }
  /** The value is undefined for a directory that cannot be watched, or need not be. */
  readonly #watchers = new Map<string, FSWatcher | undefined>()
  readonly #isWatchedByClient: (directory: string) => boolean
  readonly #onChange: (path: string) => void

  constructor(isWatchedByClient: (directory: string) => boolean, onChange: (path: string) => void) {
    this.#isWatchedByClient = isWatchedByClient
    this.#onChange = onChange
  }

  watchDirectory(directory: string): void {
    this.#watchers.getOrInsertComputed(directory, () =>
      this.#isWatchedByClient(directory) ? undefined : this.#createWatcher(directory),
    )
  }

  [Symbol.dispose](): void {
    for (const watcher of this.#watchers.values()) watcher?.close()
    this.#watchers.clear()
  }

  #createWatcher(directory: string): FSWatcher | undefined {
    try {
      return watch(directory, { persistent: false }, (event, name) => {
        const path = join(directory, name ?? '')
        if (event === 'rename' && this.#watchers.has(path)) this.#closeSubtree(path)
        this.#onChange(path)
      }).on('error', () => this.#closeSubtree(directory))
    } catch {
      // The system limits the number of watchers. A file is still read again when it is saved or closed.
      return undefined
    }
  }

  /** A watcher follows its directory, so one that is created again under that name needs a new watcher. */
  #closeSubtree(root: string): void {
    for (const [directory, watcher] of this.#watchers) {
      if (directory !== root && !directory.startsWith(join(root, '/'))) continue
      watcher?.close()
      this.#watchers.delete(directory)
    }
  }
}
