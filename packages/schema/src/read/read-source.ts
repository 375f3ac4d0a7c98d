import { isObject } from '@crdkit/runtime/internal'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { YamlBlockCache } from './block-cache.ts'
import { InputError } from './input-error.ts'
import { getExpansionLimit, MAX_FILE_BYTES } from './limits.ts'
import { hasManyObjects } from './many-objects.ts'
import { type ReadContext, readChunk } from './read-chunk.ts'
import { mayBeInSecret } from './secrets.ts'
import type { SourceDocument } from './source.ts'
import { SourceText } from './source-text.ts'
import { SourceTextError } from './source-text-error.ts'
import { type DocumentChunk, splitChunks } from './split.ts'
import { stripSchemas } from './strip-schemas.ts'

/**
 * Reads the YAML or JSON `input` as kubectl does: empty documents are skipped and Lists unpacked.
 * Documents that are not Kubernetes objects are included, for the caller to validate.
 * `blockCache` speeds up reading CRDs. With it, the caller must not mutate the documents.
 *
 * @throws InputError with the file and line.
 */
export function readSource(file: string, input: string | Uint8Array, blockCache?: YamlBlockCache): SourceDocument[] {
  const context = createReadContext(file, input, blockCache)
  const documents: SourceDocument[] = []
  runWithErrorLocation(context, () => {
    for (const chunk of splitChunks(context.source.text))
      for (const document of readChunk(chunk, context)) documents.push(document)
  })
  return documents
}

/** The content between two document separators of a file: usually one document, or a List. */
export interface SourcePart {
  readonly chunk: DocumentChunk
  /**
   * Returns the values of its documents. Any `openAPIV3Schema` may be empty, and errors inside it may go undetected.
   */
  readWithoutSchemas(): unknown[]
  /** Returns its documents as {@link readSource} does. Each call parses the part again. */
  read(): SourceDocument[]
}

/** Splits `input` into parts that are parsed on demand. @throws InputError */
export function splitSource(file: string, input: string | Uint8Array, blockCache?: YamlBlockCache): SourcePart[] {
  const context = createReadContext(file, input, blockCache)
  const strippedContext: ReadContext = { ...context, budget: { ...context.budget }, blockCache: undefined }
  return runWithErrorLocation(context, () => [...splitChunks(context.source.text)]).map((chunk) => ({
    chunk,
    readWithoutSchemas: () =>
      runWithErrorLocation(context, () => readChunkWithoutSchemas(chunk, strippedContext)).map(({ value }) => value),
    // Each part has the full expansion budget, so that its result does not depend on which other parts were read.
    read: () => runWithErrorLocation(context, () => readChunk(chunk, { ...context, budget: { ...context.budget } })),
  }))
}

/** Reads `chunk` without its schemas, or in full if the remaining text does not parse. */
function readChunkWithoutSchemas(chunk: DocumentChunk, context: ReadContext): SourceDocument[] {
  const text = chunk.json ? chunk.text : stripSchemas(chunk.text)
  try {
    if (text.length < chunk.text.length) return readChunk({ start: chunk.start, text }, context)
  } catch (error) {
    if (!(error instanceof SourceTextError)) throw error
  }
  return readChunk(chunk, context)
}

function createReadContext(
  file: string,
  input: string | Uint8Array,
  blockCache: YamlBlockCache | undefined,
): ReadContext {
  if (input.length > MAX_FILE_BYTES) {
    throw new InputError({
      message: `${file} is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB, which is crdkit's limit for one file`,
      hint: 'Split it into several files.',
    })
  }
  const text = decodeText(input)
  return {
    source: new SourceText(file, text),
    budget: { remaining: getExpansionLimit(text.length) },
    blockCache,
    compactsValues: hasManyObjects(text),
  }
}

/** Returns `input` as a string without a byte order mark. Bytes are UTF-8, or UTF-16 with a byte order mark. */
export function decodeText(input: string | Uint8Array): string {
  return typeof input === 'string' ? input.replace(/^\ufeff/, '') : legacyHookDecode(input)
}

/** Calls `read`, and converts a `SourceTextError` to an `InputError` with its line and column. */
function runWithErrorLocation<T>({ source }: ReadContext, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof SourceTextError)) throw error
    const location = source.getLocation(error.offset)
    const lineText = mayBeInSecret(source.text, error.offset) ? '' : location.lineText
    throw new InputError({ message: error.message, location: { ...location, lineText }, hint: error.hint })
  }
}

/**
 * Reads the Kubernetes objects in YAML or JSON as kubectl does: with YAML 1.1's scalars (`no` is false, `0555` is
 * octal), empty documents skipped and Lists unpacked. Bytes are UTF-8, or UTF-16 with a byte order mark.
 * An int64 outside the safe range of `number` is a `bigint`.
 *
 * @throws InputError if the text is invalid or exceeds a limit, or a document lacks `apiVersion` or `kind`.
 */
export function readDocuments(input: string | Uint8Array): unknown[] {
  return readSource('<input>', input).map(({ value, locate }) => {
    const missing = ['apiVersion', 'kind'].find(
      (key) => !isObject(value) || !value[key] || typeof value[key] !== 'string',
    )
    if (missing === undefined) return value
    throw new InputError({
      message: `this document is not a Kubernetes object: it has no "${missing}"`,
      location: locate([]),
    })
  })
}
