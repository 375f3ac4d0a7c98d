// A disk cache of results. It cannot change a result: an entry's key is a hash of all its inputs, a corrupt entry is a
// miss, and one that cannot be written is recomputed by the next run.

import { randomBytes, randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { stringifyJson } from '@crdkit/runtime/internal'
import type { InputContext } from './context.ts'
import { computeKeyedHash, computeSha256 } from './digest.ts'

/** Identifies this build of crdkit. The build replaces the expression with a hash of every package's source. */
export const SOURCE_HASH: string | undefined = process.env.CRDKIT_SOURCE_HASH
const MAX_CACHE_BYTES = 256 * 2 ** 20
/** The minimum disk space of a file on most file systems. */
const BLOCK_BYTES = 4096
const CHECKSUM_LENGTH = 64

/** Writes the cache file `name` atomically, by renaming a temporary file. */
export function writeCacheEntry(directory: string, name: string, bytes: Uint8Array, isPrivate = false): void {
  const temporaryPath = join(directory, randomUUID())
  mkdirSync(directory, { recursive: true })
  try {
    writeFileSync(temporaryPath, bytes, { mode: isPrivate ? 0o600 : 0o666 })
    renameSync(temporaryPath, join(directory, name))
  } catch (error) {
    rmSync(temporaryPath, { force: true })
    throw error
  }
}

/** Writes `payload` with a checksum, which also covers `name`. With `isPrivate`, only this user can read it. */
export function writeCheckedEntry(directory: string, name: string, payload: Uint8Array, isPrivate = false): void {
  writeCacheEntry(directory, name, Buffer.concat([Buffer.from(computeSha256(name, payload)), payload]), isPrivate)
}

/** Returns the payload of `writeCheckedEntry`, or `undefined` for a missing or corrupt entry. */
export function readCheckedEntry(directory: string, name: string): Buffer | undefined {
  const entry = ignoreSystemErrors(() => readFileSync(join(directory, name)))
  const payload = entry?.subarray(CHECKSUM_LENGTH)
  return payload && entry?.toString('latin1', 0, CHECKSUM_LENGTH) === computeSha256(name, payload) ? payload : undefined
}

/** Stores `bytes` under their SHA-256, and returns that. */
export function writeDownload(cacheDirectory: string, bytes: Uint8Array): string {
  const digest = computeSha256(bytes)
  writeCacheEntry(join(cacheDirectory, 'sha256'), digest, bytes)
  return digest
}

/** Returns `undefined` for a missing or corrupt entry. */
export function readDownload(cacheDirectory: string, digest: string): Uint8Array | undefined {
  const bytes = ignoreSystemErrors(() => readFileSync(join(cacheDirectory, 'sha256', digest)))
  return bytes && computeSha256(bytes) === digest ? bytes : undefined
}

/** Calls `write` if there is a cache directory. A write error, as in a read-only home directory, is only a warning. */
export function storeDownloads(context: InputContext, write: (cacheDirectory: string) => void): void {
  try {
    if (context.cacheDirectory) write(context.cacheDirectory)
  } catch (error) {
    context.reportWarning({
      message: `cannot cache the download: ${(error as Error).message}`,
      hint: 'Set CRDKIT_CACHE_DIR.',
    })
  }
}

/** Stores results on disk: in `built` the indexes and compiled models of CRDs, and in `rendered` the output of builds and which of its objects are valid. */
export class ResultCache {
  readonly #directory: string | undefined
  readonly #isPrivate: boolean
  readonly #isReadOnly: boolean
  #hasNewEntries = false
  #hashKey: Uint8Array | undefined

  /** Without a `cacheDirectory`, every result is computed and none is stored. */
  constructor(cacheDirectory: string | undefined, name: 'built' | 'rendered' = 'built', isReadOnly = false) {
    this.#isReadOnly = isReadOnly
    this.#directory = cacheDirectory && join(cacheDirectory, name)
    // The output of a build may have Secrets.
    this.#isPrivate = name === 'rendered'
  }

  /** Returns a hash of the concatenated `chunks` for use in `inputs`. It differs between cache directories, and from run to run without one. */
  hashContent(chunks: Iterable<Uint8Array>): string {
    this.#hashKey ??= this.getOrCompute(['hash key'], () => randomBytes(16))
    return computeKeyedHash(this.#hashKey, chunks)
  }

  /** Returns the cached or new result of `compute`, which must be plain data and depend only on `inputs`. */
  getOrCompute<T>(inputs: readonly unknown[], compute: () => T): T {
    const stored = this.#read(inputs)
    if (stored) return deserialize(stored)
    const result = compute()
    this.set(inputs, result)
    return result
  }

  get<T>(inputs: readonly unknown[]): T | undefined {
    const stored = this.#read(inputs)
    return stored && deserialize(stored)
  }

  set(inputs: readonly unknown[], result: unknown): void {
    const directory = this.#directory
    if (directory === undefined || this.#isReadOnly) return
    // Unlike JSON, V8 serialization preserves shared nodes, so the entry is smaller and its kind compiles faster.
    const payload = serialize(result)
    ignoreSystemErrors(() => writeCheckedEntry(directory, computeResultKey(inputs), payload, this.#isPrivate))
    this.#hasNewEntries = true
  }

  #read(inputs: readonly unknown[]): Buffer | undefined {
    return this.#directory === undefined ? undefined : readCheckedEntry(this.#directory, computeResultKey(inputs))
  }

  /** Removes the oldest entries until the cache is within `MAX_CACHE_BYTES`. Does nothing if no entry was added. */
  evictOldEntries(): void {
    const directory = this.#directory
    if (directory === undefined || !this.#hasNewEntries) return
    ignoreSystemErrors(() => {
      const entries = readdirSync(directory).flatMap((name) => {
        const stats = statSync(join(directory, name), { throwIfNoEntry: false })
        return stats?.isFile() ? [{ name, size: Math.max(stats.size, BLOCK_BYTES), time: stats.mtimeMs }] : []
      })
      let totalBytes = 0
      for (const { name, size } of entries.sort((a, b) => b.time - a.time)) {
        totalBytes += size
        if (totalBytes > MAX_CACHE_BYTES) rmSync(join(directory, name), { force: true })
      }
    })
  }
}

function computeResultKey(inputs: readonly unknown[]): string {
  return computeSha256(stringifyJson([SOURCE_HASH, process.versions.v8, ...inputs]))
}

/** Returns `undefined` if `operation` throws a system error, as for a missing entry or a full or read-only disk. */
function ignoreSystemErrors<T>(operation: () => T): T | undefined {
  try {
    return operation()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === undefined) throw error
    return undefined
  }
}
