import { basename, dirname, join } from 'node:path'
import { isWithin } from '../input/file-cache.ts'
import type { DirectoryEntry, FileStats, FileSystem } from '../input/file-system.ts'

interface TextBuffer {
  readonly bytes: Buffer
  readonly isSaved: boolean
}

/** Overlays an editor's buffers on another file system, in which neither a file nor its directory need exist. */
export class BufferFileSystem implements FileSystem {
  readonly #buffers = new Map<string, TextBuffer>()
  readonly #disk: FileSystem

  constructor(disk: FileSystem) {
    this.#disk = disk
  }

  /** Sets the content of `path`. Without `text`, it is read from the disk again. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) {
      this.#buffers.delete(path)
      return
    }
    const bytes = Buffer.from(text)
    this.#buffers.set(path, { bytes, isSaved: this.#equalsSavedFile(path, bytes) })
  }

  hasBuffer(path: string): boolean {
    return this.#buffers.has(path)
  }

  isUnsaved(path: string): boolean {
    return this.#buffers.get(path)?.isSaved === false
  }

  hasUnsavedBuffer(): boolean {
    return this.#buffers.values().some(({ isSaved }) => !isSaved)
  }

  stat(path: string): FileStats | undefined {
    const buffer = this.#buffers.get(path)
    if (buffer) return { type: 'file', size: buffer.bytes.length }
    const stats = this.#disk.stat(path)
    // Reading a pipe or a device blocks, and /dev/stdin would consume the editor's messages.
    if (stats) return stats.type === 'other' ? undefined : stats
    return this.#isUnsavedPath(path) ? { type: 'directory', size: 0 } : undefined
  }

  readFile(path: string, scratchBuffer?: Uint8Array): Uint8Array {
    return this.#buffers.get(path)?.bytes ?? this.#disk.readFile(path, scratchBuffer)
  }

  readDirectory(path: string): readonly DirectoryEntry[] {
    const savedEntries = this.#isUnsavedPath(path) ? [] : this.#disk.readDirectory(path)
    const entries = new Map(savedEntries.map((entry) => [entry.name, entry]))
    for (const file of this.#buffers.keys()) {
      if (file === path || !isWithin(file, path)) continue
      let child = file
      while (dirname(child) !== path) child = dirname(child)
      entries.getOrInsert(basename(child), { name: basename(child), type: child === file ? 'file' : 'directory' })
    }
    return [...entries.values()]
  }

  getRealPath(path: string): string {
    return this.#isUnsavedPath(path)
      ? join(this.getRealPath(dirname(path)), basename(path))
      : this.#disk.getRealPath(path)
  }

  /** Returns true if `path` exists only as a buffer, or as a directory that contains one. */
  #isUnsavedPath(path: string): boolean {
    return this.#buffers.keys().some((file) => isWithin(file, path)) && !this.#disk.stat(path)
  }

  #equalsSavedFile(path: string, bytes: Buffer): boolean {
    try {
      return this.#disk.stat(path)?.size === bytes.length && bytes.equals(this.#disk.readFile(path))
    } catch {
      return false
    }
  }
}
