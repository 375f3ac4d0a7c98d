import { accessSync, constants, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { runFileOperation } from '@crdkit/validate/internal/input'
import { createDirectory, getAncestorDirectories, removeEmptyDirectories } from './directories.ts'
import { type FileChange, type Output, planOutput } from './plan.ts'
import { getTempFileDestination, getTempFilePath } from './reserved-names.ts'
import { runWithSignalsDeferred } from './signals.ts'

/** The temporary files and directories created so far, which are removed on failure. */
interface RollbackLog {
  readonly tempFiles: string[]
  readonly directories: string[]
}

/**
 * Updates all of `outputs` or none, and returns the changes. With `check`, returns them without writing. Unchanged
 * files are not rewritten, and files that crdkit did not write are never modified.
 */
export async function writeOutput(
  outputs: readonly Output[],
  { check = false }: { check?: boolean } = {},
): Promise<FileChange[]> {
  assertNoDuplicatePaths(outputs)
  const changes = outputs.flatMap((output) => planOutput(output))
  if (check || changes.length === 0) return changes
  assertNotBlocked(changes)

  const { runWithDirectoryLocks } = await import('./lock.ts')
  const directories = outputs.map(({ directory }) => directory)
  return runWithSignalsDeferred((abortSignal) =>
    runWithDirectoryLocks(directories, abortSignal, () => applyChanges(outputs, abortSignal)),
  )
}

/** Returns the path of a change's file, relative to the working directory. */
export function getChangedFilePath({ directory, path }: FileChange): string {
  return join(directory, path)
}

/**
 * Writes the changes of `outputs`. The caller must hold the directory locks. Until every temporary file is written, an
 * error or a signal leaves the previous output intact.
 */
async function applyChanges(outputs: readonly Output[], abortSignal: AbortSignal): Promise<FileChange[]> {
  // Another process may have written since the first comparison.
  const changes = outputs.flatMap((output) => planOutput(output, { comparesKeptFiles: true }))
  assertNotBlocked(changes)
  const obsoleteFiles = changes.filter(({ state }) => state === 'left over')
  const oldTempFiles = obsoleteFiles.filter(({ path }) => getTempFileDestination(path) !== undefined)
  const oldFiles = obsoleteFiles.filter(({ path }) => getTempFileDestination(path) === undefined)
  const newFiles = changes.filter((change) => 'content' in change)

  const rollbackLog: RollbackLog = { tempFiles: [], directories: [] }
  try {
    await forEachChange(oldTempFiles, 'remove', removeOutputFile)
    await forEachChange(oldFiles, 'remove', (change) => accessSync(dirname(getChangedFilePath(change)), constants.W_OK))
    await forEachChange(newFiles, 'write', (change) => {
      abortSignal.throwIfAborted()
      writeTempFile(getTempFilePath(getChangedFilePath(change)), change.content, rollbackLog)
    })
    abortSignal.throwIfAborted()
    // After this point, signals are deferred until completion. Remove before renaming: on a case-insensitive file
    // system, an obsolete `Foo.ts` and a new `FOO.ts` are the same file.
    await forEachChange(oldFiles, 'remove', removeOutputFile)
    await forEachChange(newFiles, 'write', (change) =>
      renameSync(getTempFilePath(getChangedFilePath(change)), getChangedFilePath(change)),
    )
  } catch (error) {
    for (const tempFile of rollbackLog.tempFiles) rmSync(tempFile, { force: true })
    removeEmptyDirectories(rollbackLog.directories)
    throw error
  }
  return changes
}

/**
 * Calls `operation` for each change, using `verb` in the error message. Yields to the event loop after each file, so
 * that signal handlers and the lock timer run.
 */
async function forEachChange<C extends FileChange>(
  changes: readonly C[],
  verb: string,
  operation: (change: C) => void,
): Promise<void> {
  for (const change of changes) {
    runFileOperation(verb, getChangedFilePath(change), () => operation(change))
    await setImmediate()
  }
}

function writeTempFile(tempFile: string, content: string | Uint8Array, rollbackLog: RollbackLog): void {
  rollbackLog.directories.push(...createDirectory(dirname(tempFile)))
  // Remove any existing entry. `wx` does not follow a symbolic link that is created after the removal.
  rmSync(tempFile, { force: true })
  rollbackLog.tempFiles.push(tempFile)
  writeFileSync(tempFile, content, { flag: 'wx' })
}

/** Removes the file of `change`, and each parent directory that becomes empty, except the output directory. */
function removeOutputFile(change: FileChange): void {
  rmSync(getChangedFilePath(change))
  removeEmptyDirectories(getAncestorDirectories(change.path).map((parent) => join(change.directory, parent)))
}

function assertNoDuplicatePaths(outputs: readonly Output[]): void {
  const absolutePaths = new Set<string>()
  for (const { directory, files, keptFiles = [] } of outputs) {
    for (const { path } of [...files, ...keptFiles]) {
      const absolutePath = resolve(directory, path)
      if (absolutePaths.has(absolutePath))
        throw new InputError({ message: `${join(directory, path)} would be written twice` })
      absolutePaths.add(absolutePath)
    }
  }
}

function assertNotBlocked(changes: readonly FileChange[]): void {
  const hint = 'Move it, or choose another output directory. Nothing was written.'
  const diagnostics = changes.flatMap((change): Problem[] =>
    change.state === 'blocked'
      ? [{ message: `will not overwrite ${getChangedFilePath(change)}: ${change.reason}`, hint }]
      : [],
  )
  if (diagnostics.length > 0) throw new InputError(...diagnostics)
}
