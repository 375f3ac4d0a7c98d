import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { runFileOperation } from '@crdkit/validate/internal/input'
import { lockSync } from 'proper-lockfile'
import { printDiagnostic } from '../terminal/diagnostic.ts'
import { EXIT_CODE } from '../terminal/exit-code.ts'
import { flushOutput, stderr } from '../terminal/printer.ts'
import { createDirectory, removeEmptyDirectories } from './directories.ts'
import { LOCK_DIRECTORY_NAME } from './reserved-names.ts'

/** A timer refreshes each lock. One that is older than this belongs to a killed process, and is taken over. */
const STALE_LOCK_MS = 10_000
const RETRY_INTERVAL_MS = 50
/** Locks are held briefly, so the waiting message is printed only after this many attempts. */
const ATTEMPTS_BEFORE_MESSAGE = 20

/**
 * Acquires the lock of each of `directories`, waiting if necessary, and runs `work`. Creates missing directories, and
 * removes them again if they stay empty. `work` must yield to the event loop regularly, so that the lock timers run.
 */
export async function runWithDirectoryLocks<T>(
  directories: readonly string[],
  abortSignal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const createdDirectories: string[] = []
  const releaseCallbacks: (() => void)[] = []
  const createAndResolve = (directory: string): string => {
    createdDirectories.push(...createDirectory(directory))
    return realpathSync.native(directory)
  }
  try {
    const realPaths = new Set(
      directories.map((directory) => runFileOperation('write', directory, () => createAndResolve(directory))),
    )
    // Every process locks in the same order, which prevents deadlock.
    for (const directory of [...realPaths].sort()) releaseCallbacks.push(await acquireLock(directory, abortSignal))
    return await work()
  } finally {
    for (const release of releaseCallbacks) release()
    removeEmptyDirectories(createdDirectories)
  }
}

async function acquireLock(directory: string, abortSignal: AbortSignal): Promise<() => void> {
  for (let attemptCount = 1; ; attemptCount++) {
    const release = runFileOperation('write', directory, () => tryAcquireLock(directory))
    if (release) return release
    if (attemptCount === ATTEMPTS_BEFORE_MESSAGE) {
      stderr.printLine(`Waiting for another run of crdkit, which holds ${join(directory, LOCK_DIRECTORY_NAME)}`)
      flushOutput()
    }
    await setTimeout(RETRY_INTERVAL_MS, undefined, { signal: abortSignal })
  }
}

/** Returns the function that releases the lock, or `undefined` if another process holds the lock. */
function tryAcquireLock(directory: string): (() => void) | undefined {
  // The previous lock holder removes the directory if it created it and then failed.
  createDirectory(directory)
  try {
    const lockfilePath = join(directory, LOCK_DIRECTORY_NAME)
    return lockSync(directory, {
      lockfilePath,
      stale: STALE_LOCK_MS,
      onCompromised: () => exitOnCompromisedLock(directory),
    })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined
    throw error
  }
}

/**
 * Exits a process that was suspended until its lock became stale. Does not roll back, because the temporary files may
 * belong to the new lock holder.
 */
function exitOnCompromisedLock(directory: string): never {
  printDiagnostic(stderr, 'error', {
    message: `another crdkit process has taken over the lock of ${directory}`,
    hint: 'Run the command again.',
  })
  flushOutput()
  process.exit(EXIT_CODE.error)
}
