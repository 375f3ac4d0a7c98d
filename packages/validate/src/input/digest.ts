import { createCipheriv, createHash } from 'node:crypto'

export function computeSha256(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex')
}

/**
 * Returns the GMAC of the concatenated `chunks` under the 16-byte `key`. It is a universal hash: two contents that were chosen without
 * knowing `key` practically never collide. Without SHA instructions, SHA-256 takes more than ten times as long.
 */
export function computeKeyedHash(key: Uint8Array, chunks: Iterable<Uint8Array>): string {
  const cipher = createCipheriv('aes-128-gcm', key, new Uint8Array(12))
  for (const chunk of chunks) cipher.setAAD(chunk)
  cipher.final()
  return cipher.getAuthTag().toString('hex')
}
