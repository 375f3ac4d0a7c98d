import { mkdirSync, rmdirSync } from 'node:fs'
import { dirname, posix, resolve } from 'node:path'

/** Creates `directory` and its ancestors. Returns the newly created directories, outermost first. */
export function createDirectory(directory: string): string[] {
  const outermost = mkdirSync(resolve(directory), { recursive: true })
  if (outermost === undefined) return []
  const createdDirectories: string[] = []
  for (let path = resolve(directory); path !== dirname(path); path = dirname(path)) {
    createdDirectories.unshift(path)
    // On Windows, Node gives `outermost` a prefix.
    if (outermost.endsWith(path)) break
  }
  return createdDirectories
}

/** Returns the ancestors of `path`, outermost first: `a` and `a/b` for `a/b/c.ts`. */
export function getAncestorDirectories(path: string): string[] {
  const parent = posix.dirname(path)
  return parent === '.' ? [] : [...getAncestorDirectories(parent), parent]
}

/** Removes each of `directories` that is empty, in reverse order. Another process may have added a file to one. */
export function removeEmptyDirectories(directories: readonly string[]): void {
  for (const directory of directories.toReversed()) {
    try {
      rmdirSync(directory)
    } catch {
      // The directory is not empty, or another process has removed it.
    }
  }
}
