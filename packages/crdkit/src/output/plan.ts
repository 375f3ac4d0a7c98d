import { closeSync, openSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { decodeText, InputError } from '@crdkit/schema/internal/read'
import { isHiddenOrNodeModules } from '@crdkit/validate/internal/input'
import { addMarker, MAX_MARKER_BYTES, parseMarker, supportsMarker } from './marker.ts'
import { normalizeLineEndings, OutputReader, tryRead } from './reader.ts'
import { getTempFileDestination, LOCK_DIRECTORY_NAME } from './reserved-names.ts'

/** A generated file that was found to be up to date, and so was not generated again. */
export interface KeptFile {
  readonly path: string
  /** With its marker. */
  readonly content: Uint8Array
}

/** The expected files of an output directory. */
export interface OutputContent {
  readonly files: readonly OutputFile[]
  readonly keptFiles?: readonly KeptFile[]
}

/** The files that one command generates for one output directory. */
export interface Output extends OutputContent {
  readonly command: string
  readonly directory: string
  /** The files are the user's to edit once they are written: they get no marker, and are never replaced or removed. */
  readonly isUserOwned?: boolean
}

/** One difference between an output directory and its expected content. `path` is relative to `directory`. */
export type FileChange = { readonly directory: string; readonly path: string } & (
  | { readonly state: 'missing' | 'stale'; readonly content: string | Uint8Array }
  | { readonly state: 'left over' }
  | { readonly state: 'blocked'; readonly reason: string }
)

/** Excludes `..` segments, and characters that could end a marker comment or are special in a file system. */
const SAFE_PATH = /^[\w@+-][\w.@+-]*(\/[\w@+-][\w.@+-]*)*$/

/**
 * Returns the differences between `directory` and the expected files. Writes nothing. The `keptFiles` have just been
 * read, so they are compared only with `comparesKeptFiles`.
 */
export function planOutput(output: Output, { comparesKeptFiles = false } = {}): FileChange[] {
  const { command, directory, files, keptFiles = [] } = output
  const reader = new OutputReader(directory)
  const changes = [...files, ...(comparesKeptFiles ? keptFiles : [])].flatMap(
    (file) => planFileChange(output, reader, file) ?? [],
  )
  const expectedPaths = new Set([...files, ...keptFiles].map(({ path }) => path))
  for (const path of listMarkableFiles(directory, '')) {
    if (!expectedPaths.has(path) && isGeneratedFile(command, directory, path))
      changes.push({ directory, path, state: 'left over' })
  }
  return changes
}

/** Compares `file` with the file on disk. Returns `undefined` if that is up to date. */
function planFileChange(
  { command, directory, isUserOwned }: Output,
  reader: OutputReader,
  file: OutputFile | KeptFile,
): FileChange | undefined {
  const { path } = file
  if (!SAFE_PATH.test(path)) throw new InputError({ message: `${JSON.stringify(path)} is not a safe name for a file` })
  const createBlockedChange = (reason: string): FileChange => ({ directory, path, state: 'blocked', reason })
  const content = 'content' in file ? file.content : isUserOwned ? file.text : addMarker(command, file)

  const existing = reader.readFile(path)
  if (!existing) return { directory, path, state: 'missing', content }
  if ('blockedReason' in existing) return createBlockedChange(existing.blockedReason)
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  if (existing.equals(bytes) || normalizeLineEndings(existing).equals(normalizeLineEndings(bytes))) return undefined
  if (isUserOwned) return createBlockedChange('it exists with other text')
  const marker = parseMarker(decodeText(existing))
  if (!marker) return createBlockedChange('crdkit did not write it')
  // On a case-insensitive file system, the existing file may be ours with a path that differs only in case.
  if (marker.command !== command || marker.path.toLowerCase() !== path.toLowerCase()) {
    return createBlockedChange(`it belongs to another output, of crdkit ${marker.command}`)
  }
  return { directory, path, state: 'stale', content }
}

/** Lists the files under `prefix` whose type supports a marker, and their temporary files. Follows no symbolic link. */
function listMarkableFiles(directory: string, prefix: string, isInLockedOutput = false): string[] {
  const entries = tryRead(() => readdirSync(join(directory, prefix), { withFileTypes: true })) ?? []
  // Temporary files in a locked nested output belong to the process that holds its lock.
  const skipsTempFiles = isInLockedOutput || (prefix !== '' && entries.some(({ name }) => name === LOCK_DIRECTORY_NAME))
  return entries.flatMap((entry) => {
    const path = prefix + entry.name
    if (entry.isDirectory())
      return isHiddenOrNodeModules(entry.name) ? [] : listMarkableFiles(directory, `${path}/`, skipsTempFiles)
    const finalPath = skipsTempFiles ? path : (getTempFileDestination(path) ?? path)
    return entry.isFile() && supportsMarker(finalPath) ? [path] : []
  })
}

/** Returns true if `command` generated the file at `path`, or if it is an abandoned temporary file. */
function isGeneratedFile(command: string, directory: string, path: string): boolean {
  const header = tryRead(() => readFileHeader(join(directory, path)))
  if (header === undefined) return false
  const marker = parseMarker(header)
  const destinationPath = getTempFileDestination(path)
  // A process can be killed before it writes the marker of a temporary file.
  if (!marker) return destinationPath !== undefined
  return marker.command === command && marker.path === (destinationPath ?? path)
}

function readFileHeader(path: string): string {
  const file = openSync(path, 'r')
  try {
    const bytes = Buffer.alloc(MAX_MARKER_BYTES)
    return bytes.toString('utf8', 0, readSync(file, bytes))
  } finally {
    closeSync(file)
  }
}
