import { ignoreInputError } from '@crdkit/schema/internal/read'
import type { Source } from '@crdkit/validate/internal/input'
import { computeDigest } from './digest.ts'

/** A source and the digest of its content. */
export interface HashedSource {
  readonly source: Source
  /** Undefined for a cluster, a CRD module and a file that cannot be read. */
  readonly content: { readonly digest: string; getBytes(): Uint8Array } | undefined
}

/** Reads and hashes `source`. An error is left for `indexParts`, which reports errors in the order of the sources. */
export function hashSource(source: Source): HashedSource {
  const { bytes, digest } = source
  if (!bytes) return { source, content: undefined }
  if (digest) return { source, content: { digest, getBytes: bytes } }
  // The bytes are retained, because the file may be a pipe, or change before it is parsed.
  const retainedBytes = ignoreInputError(bytes)
  return { source, content: retainedBytes && { digest: computeDigest(retainedBytes), getBytes: () => retainedBytes } }
}
