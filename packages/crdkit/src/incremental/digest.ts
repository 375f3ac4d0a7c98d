import { createHash } from 'node:crypto'

/** Hashing is most of a run in which nothing has changed. Without hardware support, SHA-256 takes twice as long. */
export function computeDigest(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('blake2b512')).digest('base64')
}
