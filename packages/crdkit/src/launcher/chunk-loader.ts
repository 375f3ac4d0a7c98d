// Loads the CommonJS chunks of the CLI's bundle. Unlike Node's loader, it resolves no paths, and compiles through a
// `CodeCache`.
import type { CodeCache } from './code-cache.ts'

// An `import` of a built-in module reads all of its lazy exports, which loads more of Node.
const { readFileSync } = process.getBuiltinModule('node:fs')
const { createRequire } = process.getBuiltinModule('node:module')
const { sep } = process.getBuiltinModule('node:path')
const { debuglog } = process.getBuiltinModule('node:util')

const logDebug = debuglog('crdkit')

/** The value of a file: its one chunk, or the chunks of a pack, by name. */
type ChunkFile = Readonly<Record<string, (...args: unknown[]) => void>>

interface ChunkModule {
  readonly exports: object
}

export class ChunkLoader {
  readonly #directory: string
  readonly #codeCache: CodeCache
  /** The file of each chunk that scripts/pack-chunks.mjs has moved into a pack. */
  readonly #packNames: Readonly<Record<string, string>>
  readonly #files = new Map<string, ChunkFile>()
  readonly #modules = new Map<string, ChunkModule>()

  constructor(directory: string, codeCache: CodeCache) {
    this.#directory = directory
    this.#codeCache = codeCache
    this.#packNames = JSON.parse(readFileSync(`${directory}${sep}packs.json`, 'utf8'))
  }

  /** Returns the exports of the chunk `./NAME`, of a built-in module or of an installed package. */
  readonly require = (specifier: string): object => {
    if (specifier.startsWith('./')) return (this.#modules.get(specifier) ?? this.#loadChunk(specifier)).exports
    return process.getBuiltinModule(specifier) ?? createRequire(this.#directory + sep)(specifier)
  }

  /**
   * Returns a placeholder for the exports of `specifier`. The first read of a property loads the module, and calls
   * `replacePlaceholder` with its exports.
   */
  readonly #requireLazily = (specifier: string, replacePlaceholder: (exports: object) => void): object =>
    new Proxy(
      {},
      {
        get: (_target, name) => {
          const exports = this.require(specifier)
          replacePlaceholder(exports)
          return Reflect.get(exports, name)
        },
      },
    )

  #loadChunk(specifier: string): ChunkModule {
    const name = specifier.slice('./'.length)
    logDebug('load %s', name)
    const fileName = this.#packNames[name] ?? name
    const path = this.#directory + sep + fileName
    const chunks = this.#files.getOrInsertComputed(fileName, () => this.#codeCache.runFile(path, fileName) as ChunkFile)
    const module = { exports: {} }
    this.#modules.set(specifier, module)
    chunks[name]?.(module, module.exports, this.require, this.#requireLazily, path, this.#directory)
    return module
  }
}
