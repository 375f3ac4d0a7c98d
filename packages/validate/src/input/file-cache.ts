import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { InputError, YamlBlockCache } from '@crdkit/schema/internal/read'
import {
  type DirectoryEntry,
  type FileStats,
  type FileSystem,
  nodeFileSystem,
  readFileChunks,
  runFileOperation,
} from './file-system.ts'
import { checkInputSize } from './size-limit.ts'

const SCRATCH_BUFFER_BYTES = 4 * 2 ** 20
const CHUNK_BYTES = 256 * 2 ** 10
/** After a symbolic link, only the operating system can resolve `..`. */
const INNER_PARENT_SEGMENT = /[^./]\/\.\.(\/|$)/

interface CacheEntry {
  readonly values: Map<string, unknown>
  /** Resolved by the first `invalidate`, so a single run does not pay for it. */
  realPath?: string | undefined
}

/** Reads a `FileSystem`, and caches values by path until `invalidate`. A relative `path` starts at `rootDirectory`. */
export class FileCache {
  /** Shared by all files, because CRDs repeat each other's schemas. */
  blocks: YamlBlockCache = new YamlBlockCache()
  /** Called before a text with tens of thousands of objects is parsed. */
  onManyObjects: (() => void) | undefined
  readonly #entries = new Map<string, CacheEntry>()
  readonly #fileSystem: FileSystem
  readonly #rootDirectory: string
  #scratchBuffer: Uint8Array | undefined

  constructor(fileSystem: FileSystem, rootDirectory: string) {
    this.#fileSystem = fileSystem
    this.#rootDirectory = rootDirectory
  }

  getAbsolutePath(path: string): string {
    return resolve(this.#rootDirectory, path)
  }

  getRelativePath(path: string): string {
    return relative(this.#rootDirectory, this.getAbsolutePath(path))
  }

  /** Returns the value cached under `path` and `key`, and calls `compute` if there is none. */
  memoize<T>(path: string, key: string, compute: (systemPath: string) => T): T {
    const systemPath = this.#getSystemPath(path)
    const { values } = this.#entries.getOrInsertComputed(systemPath, () => ({ values: new Map() }))
    return values.getOrInsertComputed(key, () => compute(systemPath)) as T
  }

  /** Drops the values of `path`, its descendants and its ancestors, including those read through a symbolic link. */
  invalidate(path: string): void {
    const absolutePath = this.getAbsolutePath(path)
    const changedPaths = [absolutePath, this.#getCanonicalPath(absolutePath)]
    const isAffected = (cachedPath: string): boolean =>
      changedPaths.some((changedPath) => isWithin(cachedPath, changedPath) || isWithin(changedPath, cachedPath))
    for (const [cachedPath, entry] of this.#entries) {
      entry.realPath ??= this.#findRealPath(cachedPath)
      if (!entry.realPath || isAffected(cachedPath) || isAffected(entry.realPath)) this.#entries.delete(cachedPath)
    }
    // It would otherwise retain every version of an edited CRD.
    this.blocks = new YamlBlockCache()
  }

  /**
   * Drops the values of the file `path` alone, in constant time: only its content has changed. Returns false if there
   * were none.
   */
  invalidateContent(path: string): boolean {
    this.blocks = new YamlBlockCache()
    return this.#entries.delete(this.getAbsolutePath(path))
  }

  stat(path: string): FileStats | undefined {
    return this.memoize(path, 'stat', (systemPath) =>
      runFileOperation('read', path, () => this.#fileSystem.stat(systemPath)),
    )
  }

  /** Returns false also if `path` is inaccessible. */
  exists(path: string): boolean {
    try {
      return this.stat(path) !== undefined
    } catch {
      return false
    }
  }

  readDirectory(path: string): readonly DirectoryEntry[] {
    return this.memoize(path, 'entries', (systemPath) =>
      runFileOperation('read', path, () => this.#fileSystem.readDirectory(systemPath)),
    )
  }

  getRealPath(path: string): string {
    return this.memoize(path, 'realPath', (systemPath) => this.#fileSystem.getRealPath(systemPath))
  }

  /**
   * Reads a file within the size limit, without caching it. With `isTransient`, the next such call overwrites the
   * result: allocating memory for each of a large provider's CRDs costs more than hashing them.
   */
  readBytes(path: string, isTransient = false): Uint8Array {
    const systemPath = this.#getSystemPath(path)
    return runFileOperation('read', path, () => {
      const stats = this.#fileSystem.stat(systemPath)
      if (!stats) throw new InputError({ message: `cannot read ${path}: no such file or directory` })
      checkInputSize(path, stats.size)
      if (!isTransient || stats.size >= SCRATCH_BUFFER_BYTES) return this.#fileSystem.readFile(systemPath)
      this.#scratchBuffer ??= Buffer.allocUnsafe(SCRATCH_BUFFER_BYTES)
      return this.#fileSystem.readFile(systemPath, this.#scratchBuffer)
    })
  }

  /** Returns true for a regular file that is larger than one chunk of `consumeChunks`. */
  isLargeFile(path: string): boolean {
    // On macOS, each open of /dev/stdin continues at the offset of the last.
    if (this.getAbsolutePath(path).startsWith('/dev/')) return false
    const stats = this.stat(path)
    return stats?.type === 'file' && stats.size > CHUNK_BYTES
  }

  /** Passes the content of `path` to `consume`, which must be done with each chunk before it takes the next. */
  consumeChunks<T>(path: string, consume: (chunks: Iterable<Uint8Array>) => T): T {
    if (this.#fileSystem !== nodeFileSystem) return consume([this.readBytes(path, true)])
    checkInputSize(path, this.stat(path)?.size ?? 0)
    this.#scratchBuffer ??= Buffer.allocUnsafe(SCRATCH_BUFFER_BYTES)
    const chunks = readFileChunks(this.#getSystemPath(path), this.#scratchBuffer.subarray(0, CHUNK_BYTES))
    return runFileOperation('read', path, () => consume(chunks))
  }

  #getSystemPath(path: string): string {
    if (!INNER_PARENT_SEGMENT.test(path)) return this.getAbsolutePath(path)
    return isAbsolute(path) ? path : this.#rootDirectory + sep + path
  }

  #findRealPath(path: string): string | undefined {
    try {
      return this.#fileSystem.getRealPath(path)
    } catch {
      return undefined
    }
  }

  /** Returns the real path that `path` has, or had before it was deleted. */
  #getCanonicalPath(path: string): string {
    const parent = dirname(path)
    return this.#findRealPath(path) ?? (parent === path ? path : join(this.#getCanonicalPath(parent), basename(path)))
  }
}

/** Yields the absolute `path` and then each of its ancestors. */
export function* iterateAncestors(path: string): Generator<string> {
  yield path
  if (dirname(path) !== path) yield* iterateAncestors(dirname(path))
}

/** Returns true if `path` is `directory` or one of its descendants. Both are absolute. */
export function isWithin(path: string, directory: string): boolean {
  return path === directory || path.startsWith(directory.endsWith(sep) ? directory : directory + sep)
}
