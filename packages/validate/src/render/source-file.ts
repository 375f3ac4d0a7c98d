import { decodeText, InputError, type Problem, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import { computeSha256 } from '../input/digest.ts'
import type { FileCache } from '../input/file-cache.ts'
import { memoizeDocuments } from '../input/source.ts'

/** A file that a build reads. Its content is read, hashed and parsed on demand, each at most once. */
export class SourceFile {
  /** The name in messages. */
  readonly name: string
  /** The real, absolute path. Empty for a file that crdkit generates. */
  readonly path: string
  readonly #key: string
  readonly #readBytes: () => Uint8Array
  readonly #files: FileCache | undefined
  readonly #matchResults = new Map<RegExp, boolean>()
  #bytes: Uint8Array | undefined
  #text: string | undefined
  #id: string | undefined
  #hash: string | undefined
  #parsed: { documents: readonly SourceDocument[]; problems: readonly Problem[] } | undefined

  /** With `files`, the documents are shared with the `Source` of the same file. */
  constructor(name: string, path: string, key: string, readBytes: () => Uint8Array, files?: FileCache) {
    this.name = name
    this.path = path
    this.#key = key
    this.#readBytes = readBytes
    this.#files = files
  }

  /** Returns a generated file with `text`, whose locations are those of `documents`. */
  static fromText(name: string, text: string, documents: readonly SourceDocument[]): SourceFile {
    const file = new SourceFile(name, '', text, () => Buffer.from(text))
    file.#parsed = { documents, problems: [] }
    return file
  }

  /** Its name in a staging directory, which has no text of the user's and is the same in every checkout. */
  get id(): string {
    this.#id ??= `file-${computeSha256(this.#key).slice(0, 16)}`
    return this.#id
  }

  /** @throws InputError */
  get bytes(): Uint8Array {
    this.#bytes ??= this.#readBytes()
    return this.#bytes
  }

  get text(): string {
    this.#text ??= decodeText(this.bytes)
    return this.#text
  }

  get hash(): string {
    this.#hash ??= computeSha256(this.bytes)
    return this.#hash
  }

  /** Empty if the file has `problems`. */
  get documents(): readonly SourceDocument[] {
    return this.#parse().documents
  }

  /** The reasons why the file cannot be read as YAML or JSON. */
  get problems(): readonly Problem[] {
    return this.#parse().problems
  }

  /** Returns true if the text matches `pattern`, and false also if the file cannot be read. */
  matches(pattern: RegExp): boolean {
    return this.#matchResults.getOrInsertComputed(
      pattern,
      () => catchInputError(() => pattern.test(this.text)) === true,
    )
  }

  #parse(): { documents: readonly SourceDocument[]; problems: readonly Problem[] } {
    if (this.#parsed) return this.#parsed
    const read = (): SourceDocument[] => readSource(this.name, this.bytes)
    const result = catchInputError(() =>
      this.#files ? memoizeDocuments(this.#files, this.path, this.name, read) : read(),
    )
    this.#parsed =
      result instanceof InputError ? { documents: [], problems: result.problems } : { documents: result, problems: [] }
    return this.#parsed
  }
}

/** Returns the result of `operation`, or the `InputError` that it throws. */
export function catchInputError<T>(operation: () => T): T | InputError {
  try {
    return operation()
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
}
