// The cache holds a digest of each generated file, and not its text. A record therefore applies only while the output
// directory still has that text, and an edited or deleted file is generated again.
import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { addMarker } from '../output/marker.ts'
import type { KeptFile } from '../output/plan.ts'
import { normalizeLineEndings, OutputReader, tryRead } from '../output/reader.ts'
import { computeDigest } from './digest.ts'

export interface FileDigest {
  readonly path: string
  /** Of the text with its marker. */
  readonly digest: string
}

export function computeFileDigest(command: string, file: OutputFile): FileDigest {
  return { path: file.path, digest: computeDigest(addMarker(command, file)) }
}

/** Returns the files of `digests` with their content, or `undefined` unless each is up to date in `directory`. */
export function readKeptFiles(directory: string, digests: readonly FileDigest[]): KeptFile[] | undefined {
  const reader = new OutputReader(directory)
  const files: KeptFile[] = []
  for (const { path, digest } of digests) {
    const bytes = tryRead(() => reader.readFile(path))
    if (!bytes || 'blockedReason' in bytes) return undefined
    const content = computeDigest(bytes) === digest ? bytes : normalizeLineEndings(bytes)
    if (content !== bytes && computeDigest(content) !== digest) return undefined
    files.push({ path, content })
  }
  return files
}
