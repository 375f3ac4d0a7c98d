import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { InputError } from '@crdkit/schema/internal/read'

export type FileType = 'file' | 'directory' | 'symlink' | 'other'

export interface FileStats {
  readonly type: FileType
  /** In bytes. */
  readonly size: number
}

export interface DirectoryEntry {
  readonly name: string
  readonly type: FileType
}

/** The operations through which a `Workspace` reads files. Every `path` is absolute. */
export interface FileSystem {
  /** Follows symbolic links. Returns `undefined` if `path` does not exist. */
  stat(path: string): FileStats | undefined
  /** If `buffer` is given, it is larger than the file, and the result may be a view of it. It can be ignored. */
  readFile(path: string, buffer?: Uint8Array): Uint8Array
  readDirectory(path: string): readonly DirectoryEntry[]
  /** Returns `path` with every symbolic link resolved. */
  getRealPath(path: string): string
}

/** The `FileSystem` of the operating system. */
export const nodeFileSystem: FileSystem = {
  stat(path) {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats && { type: getFileType(stats), size: stats.size }
  },
  readFile(path, buffer) {
    if (!buffer) return readFileSync(path)
    const descriptor = openSync(path, 'r')
    try {
      let size = 0
      for (let length = -1; length !== 0; size += length) length = readSync(descriptor, buffer.subarray(size))
      return buffer.subarray(0, size)
    } finally {
      closeSync(descriptor)
    }
  },
  readDirectory: (path) =>
    readdirSync(path, { withFileTypes: true }).map((entry) => ({ name: entry.name, type: getFileType(entry) })),
  getRealPath: (path) => realpathSync.native(path),
}

/** Yields the content of the file `path` as views of `buffer`, each of which overwrites the previous one. */
export function* readFileChunks(path: string, buffer: Uint8Array): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r')
  try {
    for (let length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer))
      yield buffer.subarray(0, length)
  } finally {
    closeSync(descriptor)
  }
}

function getFileType(entry: Stats | Dirent): FileType {
  if (entry.isFile()) return 'file'
  if (entry.isDirectory()) return 'directory'
  return entry.isSymbolicLink() ? 'symlink' : 'other'
}

/** Runs `operation`, and converts a system error to an `InputError` such as `cannot read a.yaml: permission denied`. */
export function runFileOperation<T>(verb: string, path: string, operation: () => T): T {
  try {
    return operation()
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1]
    throw cause === undefined ? error : new InputError({ message: `cannot ${verb} ${path}: ${cause}` })
  }
}
