// The entries that a directory or glob input does not include. Other hidden entries are read, as by `kubectl apply -R`.
import { basename, join } from 'node:path'
import { decodeText } from '@crdkit/schema/internal/read'
import type { FileCache } from './file-cache.ts'

/** Version control data, installed packages, and the caches and histories of tools. */
export const IGNORED_NAMES: ReadonlySet<string> = new Set(
  `.git .hg .svn .bzr .jj .sl
  node_modules .yarn .pnpm-store .npm .venv .tox .nox .gradle .m2 .cargo .bundle
  .cache .terraform .terragrunt-cache .direnv .devbox .devenv .next .nuxt .svelte-kit .turbo .nx .parcel-cache
  .mypy_cache .pytest_cache .ruff_cache .history .idea .crdkit-lock`.split(/\s+/),
)

/** `..data` and its target in a mounted volume, macOS's `._NAME` resource forks, and Emacs's `.#NAME` lock files. */
const IGNORED_PREFIX = /^\.[._#]/

/** Files by which a directory declares itself a cache or a Python virtual environment. */
const MARKER_FILES = ['CACHEDIR.TAG', 'pyvenv.cfg']

/** Returns true if a file or directory called `name` is never an input, unless the user names it. */
export function isIgnoredName(name: string): boolean {
  return IGNORED_NAMES.has(name) || IGNORED_PREFIX.test(name)
}

/** Returns true if `name` is that of a hidden file or directory. */
export function isHiddenName(name: string): boolean {
  return /^\.(?!\.?$)/.test(name)
}

/**
 * Returns true if a search does not enter `directory`. `isHidden` says whether it, or a directory between it and the
 * root of the search, is hidden: a git checkout there is a second copy of a repository, such as the base of a pull request.
 */
export function isIgnoredDirectory(files: FileCache, directory: string, isHidden: boolean): boolean {
  if (isIgnoredName(basename(directory))) return true
  return (
    MARKER_FILES.some((name) => files.exists(join(directory, name))) ||
    (isHidden && isSeparateCheckout(files, directory))
  )
}

/** Returns true for the root of a git clone or worktree, and false for a submodule. */
function isSeparateCheckout(files: FileCache, directory: string): boolean {
  const path = join(directory, '.git')
  if (!files.exists(path)) return false
  return files.stat(path)?.type === 'directory' || !/[\\/]modules[\\/]/.test(decodeText(files.readBytes(path)))
}
