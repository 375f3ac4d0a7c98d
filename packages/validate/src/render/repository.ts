// The files that builds may read. A program never sees the user's files, only copies of those that are found here.
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { type FileCache, isWithin } from '../input/file-cache.ts'
import { CHART_FILE } from '../input/files.ts'
import { isHiddenName, isIgnoredDirectory, isIgnoredName } from '../input/ignored-paths.ts'
import { GIT_DIRECTORY } from '../input/links.ts'
import { KUSTOMIZATION_FILES } from '../manifests/kustomization.ts'
import { formatSuggestion } from '../text/format.ts'
import { catchInputError, SourceFile } from './source-file.ts'

/** `outside` is a path that leaves the tree, directly or through a symbolic link. */
export type TreeEntry =
  | { readonly type: 'file'; readonly file: SourceFile }
  | { readonly type: 'directory'; readonly path: string }
  | { readonly type: 'missing' | 'outside' }

/** A repository, or an artifact that Flux assembles from one. Every `path` is absolute. */
export interface SourceTree {
  readonly root: string
  /** Names the tree in messages. */
  readonly description: string
  find(path: string): TreeEntry
  /** Returns the sorted names in `directory`, without version control data and caches. */
  list(directory: string): readonly string[]
}

export interface RepositoryOptions {
  readonly files: FileCache
  /** A real, absolute path. */
  readonly root: string
  /** False if `root` is only the directory of the inputs, and not that of a git repository. */
  readonly isGit: boolean
  /** Returns the name in messages of the file at `relativePath`. */
  getName(relativePath: string): string
}

export class Repository implements SourceTree {
  readonly root: string
  readonly description: string = 'the repository'
  readonly isGit: boolean
  readonly #files: FileCache
  readonly #getName: (relativePath: string) => string
  readonly #readableDirectories: string[]
  readonly #entries = new Map<string, TreeEntry>()

  constructor({ files, root, isGit, getName }: RepositoryOptions) {
    this.#files = files
    this.root = root
    this.isGit = isGit
    this.#getName = getName
    this.#readableDirectories = [root]
  }

  find(path: string): TreeEntry {
    const entry = this.#entries.get(path) ?? this.#resolveEntry(resolve(path))
    // Without git, a later lookup can make a directory readable.
    if (entry.type !== 'outside') this.#entries.set(path, entry)
    return entry
  }

  list(directory: string): readonly string[] {
    const entries = catchInputError(() => this.#files.readDirectory(directory))
    return (entries instanceof InputError ? [] : entries.map(({ name }) => name))
      .filter((name) => !isIgnoredName(name))
      .sort()
  }

  /** Returns the name in messages of the file or directory `path`. */
  getName(path: string): string {
    return this.#getName(relative(this.root, path))
  }

  /** Returns the files beneath the real path `directory` whose names match `pattern`, as a directory input finds them. */
  *walk(directory: string, pattern: RegExp, isHidden = false): Iterable<SourceFile> {
    for (const name of this.list(directory)) {
      const path = join(directory, name)
      const type = this.#getEntryTypes(directory).get(name)
      const isChildHidden = isHidden || isHiddenName(name)
      if (type === 'directory') {
        if (!isIgnoredDirectory(this.#files, path, isChildHidden)) yield* this.walk(path, pattern, isChildHidden)
      } else if (type === 'file' && pattern.test(name)) yield this.#getFile(path)
    }
  }

  /** Returns the URLs of the git remotes, if `.git` is a directory. */
  getRemoteUrls(): string[] {
    const path = join(this.root, '.git', 'config')
    const text = this.#files.exists(path) ? this.#getFile(path).text : ''
    return [...text.matchAll(/^\s*url\s*=\s*(\S+)/gm)].map(([, url = '']) => url)
  }

  #resolveEntry(path: string): TreeEntry {
    if (GIT_DIRECTORY.test(path.slice(this.root.length))) return { type: 'outside' }
    // The listing of a real directory saves two system calls for each of its files.
    const parent = path !== this.root && isWithin(path, this.root) ? this.find(dirname(path)) : undefined
    if (parent?.type === 'directory') {
      const type = this.#getEntryTypes(parent.path).get(basename(path))
      const realPath = join(parent.path, basename(path))
      if (type === 'file') return { type, file: this.#getFile(realPath) }
      if (type === 'directory') return { type, path: realPath }
      if (type !== 'symlink') return { type: 'missing' }
    }
    if (!this.#files.exists(path)) return { type: isWithin(path, this.root) || !this.isGit ? 'missing' : 'outside' }
    const realPath = this.#files.getRealPath(path)
    if (!this.#isReadable(realPath)) return { type: 'outside' }
    const type = this.#files.stat(realPath)?.type
    if (type === 'directory') return { type, path: realPath }
    return type === 'file' ? { type, file: this.#getFile(realPath) } : { type: 'missing' }
  }

  /** Without git there is no known boundary, so any kustomization or chart may be read, and nothing else. */
  #isReadable(realPath: string): boolean {
    if (GIT_DIRECTORY.test(realPath.slice(this.root.length))) return false
    if (this.#readableDirectories.some((directory) => isWithin(realPath, directory))) return true
    const isBuildDirectory =
      !this.isGit && [...KUSTOMIZATION_FILES, CHART_FILE].some((name) => this.#files.exists(join(realPath, name)))
    if (isBuildDirectory) this.#readableDirectories.push(realPath)
    return isBuildDirectory
  }

  #getEntryTypes(directory: string): ReadonlyMap<string, string> {
    return this.#files.memoize(directory, 'entry types', () => {
      const entries = catchInputError(() => this.#files.readDirectory(directory))
      return new Map(entries instanceof InputError ? [] : entries.map(({ name, type }) => [name, type]))
    })
  }

  #getFile(path: string): SourceFile {
    const key = isWithin(path, this.root)
      ? path.slice(this.root.length).replace(/^[\\/]/, '')
      : relative(this.root, path)
    const name = this.#getName(key)
    return this.#files.memoize(
      path,
      `source file ${name} ${key}`,
      () => new SourceFile(name, path, key, () => this.#files.readBytes(path), this.#files),
    )
  }
}

export function findFile(tree: SourceTree, path: string): SourceFile | undefined {
  const entry = tree.find(path)
  return entry.type === 'file' ? entry.file : undefined
}

/** Returns the canonical path of the directory `path`, if it exists. */
export function findDirectory(tree: SourceTree, path: string): string | undefined {
  const entry = tree.find(path)
  return entry.type === 'directory' ? entry.path : undefined
}

export function findKustomizationFile(tree: SourceTree, directory: string): SourceFile | undefined {
  return KUSTOMIZATION_FILES.values()
    .map((name) => findFile(tree, join(directory, name)))
    .find((file) => file !== undefined)
}

/**
 * Returns the entries beneath `directory` by relative path, with `/` as the separator. Enters only the directories for
 * which `shouldEnter` is true, and never one that contains itself through a symbolic link.
 */
export function* listTreeEntries(
  tree: SourceTree,
  directory: string,
  shouldEnter: (relativePath: string, path: string) => boolean = () => true,
  prefix = '',
  ancestors: readonly string[] = [directory],
): Iterable<[relativePath: string, entry: TreeEntry]> {
  for (const name of tree.list(directory)) {
    const entry = tree.find(join(directory, name))
    yield [prefix + name, entry]
    if (entry.type === 'directory' && !ancestors.includes(entry.path) && shouldEnter(prefix + name, entry.path))
      yield* listTreeEntries(tree, entry.path, shouldEnter, `${prefix}${name}/`, [...ancestors, entry.path])
  }
}

/** Returns `path` relative to the root of `tree`, with `/` as the separator. */
export function getTreePath(tree: SourceTree, path: string): string {
  return relative(tree.root, path).replaceAll(sep, '/') || '.'
}

/** Returns why a reference to `text` cannot be read, given its `entry` in `tree`. */
export function describeUnusableEntry(tree: SourceTree, text: string, entry: TreeEntry): string {
  const causes = {
    missing: `does not exist in ${tree.description}`,
    outside: `is outside ${tree.description}`,
    file: 'is not a directory',
    directory: 'is not a file',
  }
  return `${JSON.stringify(text)} ${causes[entry.type]}`
}

/** Returns a hint with the name that the first missing segment of `path`, relative to `directory`, may stand for. */
export function suggestPathSegment(tree: SourceTree, directory: string, path: string): string | undefined {
  let parent = directory
  for (const segment of path.split('/')) {
    const child = findDirectory(tree, join(parent, segment))
    if (!child) return formatSuggestion(segment, tree.list(parent))
    parent = child
  }
  return undefined
}
