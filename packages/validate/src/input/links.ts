// A finding quotes the file that it is about, so a symbolic link in an untrusted checkout must not make a search read
// a file from elsewhere on the machine. A path that the user names is not checked.
import { basename, dirname, join } from 'node:path'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { type FileCache, isWithin, iterateAncestors } from './file-cache.ts'

/** It is no part of the repository's content, and in CI its config file has a token. */
export const GIT_DIRECTORY: RegExp = /[\\/]\.git([\\/]|$)/i

/** Returns the nearest of `absolutePath` and its ancestors that is the root of a git repository. */
export function findRepositoryRoot(files: FileCache, absolutePath: string): string | undefined {
  return iterateAncestors(absolutePath).find((path) => files.exists(join(path, '.git')))
}

/** Returns true if `path` is a symbolic link to something outside both `searchRoot` and the repository of that. */
export function isOutsideLink(files: FileCache, path: string, searchRoot: string): boolean {
  if (!files.exists(path)) return false
  const target = files.getRealPath(path)
  if (target === join(files.getRealPath(dirname(path)), basename(path))) return false
  const realRoot = files.getRealPath(searchRoot)
  const boundary = findRepositoryRoot(files, realRoot) ?? realRoot
  return !isWithin(target, boundary) || GIT_DIRECTORY.test(target.slice(boundary.length))
}

export function createOutsideLinkProblem(path: string): Problem {
  return {
    message: `${path} is a symbolic link that leads outside the input and its repository, and was not read`,
    hint: 'To read it, name it as an input.',
  }
}

/** For a file that crdkit finds by its name, such as a lockfile. @throws InputError if it is a link to an outside file. */
export function rejectOutsideLink(files: FileCache, path: string): void {
  if (isOutsideLink(files, path, dirname(path)))
    throw new InputError({ message: `${path} is a symbolic link that leads outside its directory and repository` })
}
