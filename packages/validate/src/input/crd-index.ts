// Indexes the kinds that inputs define, without parsing their schemas. A run needs few of a cluster's CRDs, and the
// schema is nearly all of a CRD's size.
import { type CrdSummary, derivesCrds, expandToCrds, summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import { InputError, type SourceDocument, type SourcePart, splitSource } from '@crdkit/schema/internal/read'
import type { ResultCache } from './cache.ts'
import type { InputContext } from './context.ts'
import { parseOrSkip } from './file-category.ts'
import type { Source, TextSource } from './source.ts'

/** A CRD whose schemas have not been read yet. */
export interface IndexedCrd {
  readonly head: CrdSummary
  readonly file: string
  /** True if the CRD is derived from an XRD or a ConstraintTemplate. */
  readonly isDerived: boolean
  /** Equal only for CRDs of equal content. Undefined if the source is not a `TextSource`. */
  readonly contentKey: string | undefined
  /** Returns the content of `file`. Undefined if the source is not a `TextSource`. */
  readonly readBytes?: () => Uint8Array
  /** @throws InputError if a schema is not YAML. */
  read(): SourceDocument
}

interface IndexEntry {
  readonly head: CrdSummary
  readonly isDerived: boolean
  /** The index of the file's part that contains the CRD, and the index of the CRD within that part. */
  readonly part: number
  readonly position: number
}

/** A text source and the hash of its content. `split` throws if the content has changed since it was hashed. */
interface HashedText {
  readonly source: TextSource
  readonly file: string
  readonly digest: string
  split(): SourcePart[]
  /** Set once the text is indexed. `null` if it cannot be parsed. */
  crds?: IndexedCrd[] | null
}

/** Returns the CRDs of `sources`. @throws InputError if a syntax error hides which kinds a source defines. */
export function indexCrds(context: InputContext, sources: readonly Source[], diskCache: ResultCache): IndexedCrd[] {
  const texts = sources
    .filter((source) => source.bytes)
    .map((source) =>
      context.cache.memoize('index', source, [], () => hashSource(context, source as TextSource, diskCache)),
    )
  const newTexts = texts.filter(({ crds }) => crds === undefined)
  if (newTexts.length > 0) {
    // One cache entry for all files: opening one for each of 2,000 files would take as long as reading the files.
    const key = ['index', newTexts.map(({ digest }) => digest)]
    const index = diskCache.getOrCompute(key, () => newTexts.map(indexIfParsable))
    for (const [position, text] of newTexts.entries()) {
      const entries = index[position]
      text.crds = entries ? createIndexedCrds(text, entries) : null
    }
  }
  return [
    ...texts.flatMap(
      (text) =>
        text.crds ??
        createIndexedCrds(
          text,
          parseOrSkip(context, text.source, () => text.split().flatMap(createIndexEntries)),
        ),
    ),
    ...sources.flatMap((source) => (source.bytes ? [] : source.read().flatMap(indexDocument))),
  ]
}

/** Returns null for a parse error. Whether that fails the run depends on the file's path, which the cache key lacks. */
function indexIfParsable(text: HashedText): IndexEntry[] | null {
  try {
    return text.split().flatMap(createIndexEntries)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

function hashSource({ files }: InputContext, source: TextSource, diskCache: ResultCache): HashedText {
  const { name: file, bytes, isOnDisk } = source
  // A file that the user names may be a pipe, which can be read only once.
  const retainedBytes = isOnDisk || (isOnDisk === false && files.isLargeFile(file)) ? undefined : bytes()
  const hashChunks = (chunks: Iterable<Uint8Array>): string => diskCache.hashContent(chunks)
  // Not `source.digest`, which a download lacks in its first run: the second would miss the cache.
  const digest = retainedBytes ? hashChunks([retainedBytes]) : files.consumeChunks(file, hashChunks)
  function split(): SourcePart[] {
    const content = retainedBytes ?? bytes()
    if (!retainedBytes && hashChunks([content]) !== digest)
      throw new InputError({ message: `${file} changed while it was read` })
    return splitSource(file, content, files.blocks)
  }
  return { source, file, digest, split }
}

function createIndexedCrds({ source, file, digest, split }: HashedText, entries: readonly IndexEntry[]): IndexedCrd[] {
  let parts: SourcePart[] | undefined
  const crdsByPart: SourceDocument[][] = []
  return entries.map(({ head, isDerived, part, position }) => ({
    head,
    file,
    isDerived,
    contentKey: `${digest}/${part}/${position}`,
    readBytes: source.bytes,
    read() {
      parts ??= split()
      crdsByPart[part] ??= parts[part]?.read().flatMap(expandToCrds) ?? []
      const document = crdsByPart[part][position]
      if (!document)
        throw new InputError({
          message: `cannot tell where ${head.name} ends in ${file}`,
          hint: 'Check its indentation.',
        })
      return document
    },
  }))
}

function createIndexEntries(source: SourcePart, part: number): IndexEntry[] {
  return source
    .readWithoutSchemas()
    .flatMap((value) => summarizeDefinedCrds(value).map((head) => ({ head, isDerived: derivesCrds(value) })))
    .map((entry, position) => ({ ...entry, part, position }))
}

function indexDocument(document: SourceDocument): IndexedCrd[] {
  const { file, value } = document
  const crds = expandToCrds(document)
  return summarizeDefinedCrds(value).map((head, index) => ({
    head,
    file,
    isDerived: derivesCrds(value),
    contentKey: undefined,
    read: () => crds[index] as SourceDocument,
  }))
}
