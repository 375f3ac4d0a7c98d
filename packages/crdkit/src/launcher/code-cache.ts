// Caches V8's bytecode for every function of a file. `module.enableCompileCache` stores only a file's top-level code,
// and compiling the functions is a quarter of a short run.
//
// An entry is code, so the directory must be one that only those who can modify the program can write to: never
// CRDKIT_CACHE_DIR, which may be shared or in an untrusted checkout. The checksum of an entry also covers the source,
// so a stale or corrupt entry is a miss.
const { accessSync, constants, mkdirSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs')
const { sep } = process.getBuiltinModule('node:path')
const { Script } = process.getBuiltinModule('node:vm')
const { crc32 } = process.getBuiltinModule('node:zlib')

const CHECKSUM_BYTES = 4

export class CodeCache {
  readonly #directory: string | undefined
  #isWritable: boolean | undefined

  /** Without a `directory`, nothing is read or stored. */
  constructor(directory: string | undefined) {
    this.#directory = directory && `${directory}${sep}${process.version}-${process.arch}`
  }

  /** Runs the script `path`, and returns its value. `entryName` is its name in the cache. */
  runFile(path: string, entryName: string): unknown {
    const bytes = readFileSync(path)
    const source = bytes.toString()
    const directory = this.#directory
    if (directory === undefined) return new Script(source, { filename: path }).runInThisContext()

    const entryPath = `${directory}${sep}${entryName}.bin`
    const sourceChecksum = crc32(bytes)
    const cachedData = readEntry(entryPath, sourceChecksum)
    // V8 rejects the bytecode of a process with other flags. Replacing it would make two such users evict each other.
    if (cachedData) return new Script(source, { filename: path, cachedData }).runInThisContext()

    this.#isWritable ??= prepareDirectory(directory)
    // The program sets the variable before it changes a flag.
    if (!this.#isWritable || process.env.NODE_DISABLE_COMPILE_CACHE)
      return new Script(source, { filename: path }).runInThisContext()
    const script = compileEagerly(source, path)
    writeEntry(entryPath, sourceChecksum, script.createCachedData())
    return script.runInThisContext()
  }
}

function compileEagerly(source: string, filename: string): InstanceType<typeof Script> {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8')
  setFlagsFromString('--no-lazy')
  try {
    return new Script(source, { filename })
  } finally {
    setFlagsFromString('--lazy')
  }
}

/** Creates `directory`, and returns false if this process cannot write to it. */
function prepareDirectory(directory: string): boolean {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o755 })
    accessSync(directory, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** Returns `undefined` for a missing, stale or corrupt entry. */
function readEntry(path: string, sourceChecksum: number): Buffer | undefined {
  try {
    const entry = readFileSync(path)
    const bytecode = entry.subarray(0, -CHECKSUM_BYTES)
    return entry.readUint32LE(bytecode.length) === crc32(bytecode, sourceChecksum) ? bytecode : undefined
  } catch {
    return undefined
  }
}

/** A reader that finds a partial entry, as after a full disk or a concurrent write, replaces it. */
function writeEntry(path: string, sourceChecksum: number, bytecode: Buffer): void {
  const entry = Buffer.concat([bytecode], bytecode.length + CHECKSUM_BYTES)
  entry.writeUint32LE(crc32(bytecode, sourceChecksum), bytecode.length)
  try {
    writeFileSync(path, entry, { mode: 0o644 })
  } catch {
    // The next run compiles the file again.
  }
}
