import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'

const tempDirectories: string[] = []

export function removeTempDirectories(): void {
  for (const directory of tempDirectories.splice(0)) rmSync(directory, { recursive: true, force: true })
}

/** Creates a temporary directory with `files`, which is removed after the tests of the current file. */
export function createTempDirectory(files: Record<string, string | Uint8Array> = {}): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'crdkit-test-')))
  tempDirectories.push(directory)
  writeFiles(directory, files)
  return directory
}

export function writeFiles(directory: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), content)
  }
}

/** Returns the text of every file under `directory`, keyed by relative path. */
export function readFiles(directory: string): Record<string, string> {
  return Object.fromEntries(
    listFilesRecursively(directory).map((path) => [relative(directory, path), readFileSync(path, 'utf8')]),
  )
}

/** Returns the sorted paths of all files under `directory`. */
export function listFilesRecursively(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
}
