import { decodeText, hasManyObjects, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import type { FileCache } from './file-cache.ts'

/** A file, download or other input that is read on demand. */
export interface Source {
  readonly name: string
  /** True if the user named this source directly, and not through a directory or glob. */
  readonly named: boolean
  /** Undefined for a cluster, which is not a single text. */
  readonly bytes?: () => Uint8Array
  /** True for a file found in a directory, which can be read twice. A file that the user names may be a pipe. */
  readonly isOnDisk?: boolean
  /** The SHA-256 of `bytes`, if the cache has already computed it. */
  readonly digest?: string | undefined
  read(): SourceDocument[]
}

/** A source that is one text. */
export interface TextSource extends Source {
  readonly bytes: () => Uint8Array
}

/** The part of an `InputContext` that reads files. */
interface FileContext {
  readonly files: FileCache
  reportProgress(activity: string): void
}

export function createTextSource(files: FileCache, name: string, named: boolean, bytes: () => Uint8Array): TextSource {
  // Its own call frame lets the bytes be collected while the text is parsed.
  const readText = (): string => decodeText(bytes())
  const read = (): SourceDocument[] => {
    const text = readText()
    if (hasManyObjects(text)) files.onManyObjects?.()
    return readSource(name, text, files.blocks)
  }
  return { name, named, bytes, read }
}

/** Returns the same object until `path` is invalidated, so that it can be the key of what is derived from the file. */
export function createFileSource({ files, reportProgress }: FileContext, path: string, named: boolean): TextSource {
  const readBytes = (): Uint8Array => {
    reportProgress(`Reading ${path}`)
    return files.readBytes(path)
  }
  return files.memoize(path, `source ${named} ${path}`, () => {
    const source = createTextSource(files, path, named, readBytes)
    return { ...source, isOnDisk: !named, read: () => memoizeDocuments(files, path, path, source.read) }
  })
}

/** Returns the documents of the file `path` under the name `name`. Calls `read` only once until `path` is invalidated. */
export function memoizeDocuments(
  files: FileCache,
  path: string,
  name: string,
  read: () => SourceDocument[],
): SourceDocument[] {
  return files.memoize(path, `documents ${name}`, read)
}

/** Reads the documents of one YAML or JSON file. */
export function readFile(context: FileContext, path: string): SourceDocument[] {
  return createFileSource(context, path, true).read()
}

/** Returns the files of a chart archive if `bytes` start with gzip's magic number, and otherwise one source. */
export async function createSources({ files }: FileContext, name: string, bytes: Uint8Array): Promise<Source[]> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return [createTextSource(files, name, true, () => bytes)]
  const { unpackChart } = await import('./chart-archive.ts')
  return (await unpackChart(name, bytes)).map(([path, content]) => createTextSource(files, path, false, () => content))
}
