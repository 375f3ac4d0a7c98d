import { lstatSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { runFileOperation } from '@crdkit/validate/internal/input'
import { createDirectory, getAncestorDirectories, removeEmptyDirectories } from '../../output/directories.ts'

/** File contents by path, relative to the project's directory. */
export type ProjectFiles = ReadonlyMap<string, string | Uint8Array>

/** Creates all of `files` in `directory`, or none. Replaces no file, and follows no symbolic link in `directory`. */
export function writeNewFiles(directory: string, files: ProjectFiles): void {
  const conflicts = new Set(files.keys().flatMap((path) => findConflict(directory, path)))
  const hint = 'Move it, or choose another directory. Nothing was written.'
  if (conflicts.size > 0)
    throw new InputError(...[...conflicts].map((path) => ({ message: `will not overwrite ${path}`, hint })))

  using rollback = new DisposableStack()
  for (const [path, content] of files) {
    const filePath = join(directory, path)
    runFileOperation('write', filePath, () => {
      rollback.adopt(createDirectory(dirname(filePath)), removeEmptyDirectories)
      writeFileSync(filePath, content, { flag: 'wx' })
      rollback.defer(() => rmSync(filePath))
    })
  }
  rollback.move()
}

/** Returns, as a list of at most one, `path` if it exists or its ancestor that is not a directory. */
function findConflict(directory: string, path: string): string[] {
  for (const candidate of [...getAncestorDirectories(path), path]) {
    const filePath = join(directory, candidate)
    const stats = runFileOperation('write', filePath, () => lstatSync(filePath, { throwIfNoEntry: false }))
    if (!stats) break
    if (candidate === path || !stats.isDirectory()) return [filePath]
  }
  return []
}
