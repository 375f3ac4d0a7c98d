// Splits the inputs into parts, usually one for each document, and finds the API groups that each part defines CRDs of.
// A part that an earlier run has seen is parsed only if one of its groups has to be generated again.

import { summarizeDefinedCrds } from '@crdkit/schema/internal/crd'
import {
  ignoreInputError,
  readSource,
  type SourceDocument,
  splitSource,
  YAML_ANCHOR,
} from '@crdkit/schema/internal/read'
import { isOpenApi, parseOrSkip } from '@crdkit/validate/internal/input'
import { inputContext } from '../input/context.ts'
import { computeDigest } from './digest.ts'
import type { HashedSource } from './hashed-source.ts'

/** What the cache knows about a part. */
export interface PartRecord {
  /** Undefined if the source has no `content`. */
  readonly digest: string | undefined
  readonly groups: readonly string[]
  readonly hasOpenApi: boolean
}

export interface Part extends PartRecord {
  read(): SourceDocument[]
}

/** The parts of each source, by the digest of its content. */
export type PartIndex = ReadonlyMap<string, readonly PartRecord[]>

/**
 * Returns the parts of `sources` in order, and the index for the next run. Parses each part that `previousIndex` lacks.
 * Errors and warnings are those of `readInputs`.
 */
export function indexParts(
  sources: readonly HashedSource[],
  previousIndex: PartIndex,
): { parts: Part[]; index: PartIndex } {
  const recordsByDigest = new Map([...previousIndex.values()].flat().map((record) => [record.digest, record]))
  const index = new Map<string, readonly PartRecord[]>()
  const parts = sources.flatMap(({ source, content }): Part[] => {
    const readWhole = content
      ? () => readSource(source.name, content.getBytes(), inputContext.files.blocks)
      : source.read
    const createUncachedPart = (): Part => createPart(undefined, parseOrSkip(inputContext, source, readWhole))
    if (!content) return [createUncachedPart()]

    let chunks: Chunk[] | undefined
    const getChunks = (): Chunk[] => (chunks ??= splitIntoChunks(source.name, content, readWhole))
    const sourceParts =
      previousIndex.get(content.digest)?.map((record, position) => ({
        ...record,
        read: () => (getChunks()[position] as Chunk).read(),
      })) ??
      ignoreInputError(() =>
        getChunks().map(({ getDigest, read }) => {
          const digest = getDigest()
          const record = recordsByDigest.get(digest)
          return record ? { ...record, read } : createPart(digest, read())
        }),
      )
    // Whether a syntax error fails the run depends on the file's path, and on the files around it.
    if (!sourceParts) return [createUncachedPart()]
    index.set(
      content.digest,
      sourceParts.map(({ digest, groups, hasOpenApi }) => ({ digest, groups, hasOpenApi })),
    )
    return sourceParts
  })
  return { parts, index }
}

/** The text of one part. */
interface Chunk {
  getDigest(): string
  read(): SourceDocument[]
}

function splitIntoChunks(
  file: string,
  content: NonNullable<HashedSource['content']>,
  readWhole: Chunk['read'],
): Chunk[] {
  const sourceParts = splitSource(file, content.getBytes(), inputContext.files.blocks)
  const getSourceDigest = (): string => content.digest
  if (sourceParts.length === 1) return sourceParts.map(({ read }) => ({ getDigest: getSourceDigest, read }))
  // The limit on the expansion of aliases applies to the whole file.
  if (sourceParts.some(({ chunk }) => YAML_ANCHOR.test(chunk.text)))
    return [{ getDigest: getSourceDigest, read: readWhole }]
  return sourceParts.map(({ chunk, read }) => ({
    getDigest: () => computeDigest(chunk.json ? '\0json' : '\0yaml', chunk.text),
    read,
  }))
}

function createPart(digest: string | undefined, documents: SourceDocument[]): Part {
  const groups = new Set(documents.flatMap(({ value }) => summarizeDefinedCrds(value)).map(({ group }) => group))
  return { digest, groups: [...groups], hasOpenApi: documents.some(isOpenApi), read: () => documents }
}
