import type { FileSystemAdapter, GlobOptions } from 'tinyglobby'
import type { FileCache } from './file-cache.ts'
import type { FileType } from './file-system.ts'

/** Returns the paths in `files` that match `patterns`, hidden ones included. */
export async function matchGlobs(
  files: FileCache,
  patterns: readonly string[],
  options: GlobOptions & { readonly cwd: string },
): Promise<string[]> {
  const { globSync } = await import('tinyglobby')
  // These are the only functions and members that a synchronous search uses.
  const fs = {
    readdirSync: (path: string) => files.readDirectory(path).map(({ name, type }) => createDirent(name, type)),
    statSync: (path: string) => createDirent(path, files.stat(path)?.type),
    realpathSync: (path: string) => files.getRealPath(path),
  } as FileSystemAdapter
  const cwd = files.getAbsolutePath(options.cwd)
  return globSync(patterns, { ...options, cwd, fs, dot: true, expandDirectories: false })
}

function createDirent(name: string, type: FileType | undefined): object {
  return {
    name,
    isFile: () => type === 'file',
    isDirectory: () => type === 'directory',
    isSymbolicLink: () => type === 'symlink',
  }
}
