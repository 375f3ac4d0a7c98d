// Reads files of a commit from git's object database. With no checkout, no filter or attribute of the repository applies.
import { posix } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { FileCache } from '../file-cache.ts'
import { findFiles } from '../files.ts'
import { GitTree, toTreePath } from './tree.ts'

export interface GitFile {
  /** Relative to the root of the repository. */
  readonly path: string
  /** True if it was selected by its own path, and not through a directory or glob. */
  readonly named: boolean
  /** Undefined for a symbolic link that is broken or leaves the repository, and for one with a `linkTarget`. */
  readonly bytes?: Uint8Array | undefined
  /** The SHA-256 of `bytes`, for a file from the cache. */
  readonly digest?: string | undefined
  /** Only in a whole tree: the path that a symbolic link resolves to, relative to the root. */
  readonly linkTarget?: string | undefined
}

export interface GitSnapshot {
  readonly commit: string
  readonly files: readonly GitFile[]
  /** The paths of the selection that do not exist, and its globs that match nothing. */
  readonly missingPaths: readonly string[]
}

/** Files, directories and globs, which select the same files as inputs on disk do, or else every file of any type. */
export type GitSelection = readonly string[] | 'all'

export interface ObjectDatabase {
  runGit(args: readonly string[], stdin?: string): Promise<Buffer>
  /** Downloads the blobs that a partial clone lacks. */
  fetchBlobs?(objectIds: readonly string[]): Promise<void>
}

export async function readSnapshot(
  database: ObjectDatabase,
  commit: string,
  selection: GitSelection,
): Promise<GitSnapshot> {
  const tree = new GitTree(String(await database.runGit(['ls-tree', '-r', '-t', '-z', '--full-tree', commit])))
  let selected = await selectFiles(tree, selection)
  // The target of a link is a blob, and may lead to further links.
  while (tree.unreadLinks.size > 0) {
    for (const [objectId, bytes] of await readBlobs(database, tree.unreadLinks))
      tree.linkTargets.set(objectId, String(bytes))
    tree.unreadLinks.clear()
    selected = await selectFiles(tree, selection)
  }
  const objectIds = selected.files.map(({ path, linkTarget }) =>
    linkTarget === undefined ? tree.findEntry(path)?.objectId : undefined,
  )
  const blobs = await readBlobs(database, new Set(objectIds.filter((objectId) => objectId !== undefined)))
  const files = selected.files.map((file, index) => ({ ...file, bytes: blobs.get(objectIds[index] ?? '') }))
  return { commit, files, missingPaths: selected.missingPaths }
}

async function selectFiles(tree: GitTree, selection: GitSelection): Promise<Omit<GitSnapshot, 'commit'>> {
  if (selection === 'all') {
    const files = [...tree.entries]
      .filter(([, { type }]) => type !== 'directory')
      .map(([path, { type }]) => ({
        path,
        named: false,
        linkTarget: type === 'symlink' ? tree.resolvePath(path) : undefined,
      }))
    return { files, missingPaths: [] }
  }
  const fileCache = new FileCache(tree, '/')
  const files = new Map<string, GitFile>()
  const missingPaths: string[] = []
  for (const selectedPath of selection) {
    const pattern = normalizeGitPath(selectedPath)
    try {
      const isLink = tree.entries.get(pattern)?.type === 'symlink'
      const isBroken = isLink && !tree.findEntry(pattern)
      const found = isBroken
        ? [{ path: pattern, named: true }]
        : await findFiles(fileCache, pattern, '.', { includesModules: true, root: '/' })
      for (const { path, named } of found) files.set(path, { path: toTreePath(path), named })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      missingPaths.push(selectedPath)
    }
  }
  return { files: [...files.values()], missingPaths }
}

/** Returns `path` with no redundant segment or slash, and `.` for the root. @throws InputError if it is above the root. */
export function normalizeGitPath(path: string): string {
  const normalized = posix.normalize(`./${path}`).replace(/\/$/, '')
  if (/^\.\.(\/|$)/.test(normalized)) throw new InputError({ message: `the path ${path} is outside the repository` })
  return normalized
}

async function readBlobs(database: ObjectDatabase, objectIds: ReadonlySet<string>): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>()
  if (objectIds.size === 0) return blobs
  await database.fetchBlobs?.([...objectIds])
  const output = await database.runGit(['cat-file', '--batch', '--buffer'], `${[...objectIds].join('\n')}\n`)
  let offset = 0
  for (const objectId of objectIds) {
    const start = output.indexOf('\n', offset) + 1
    const size = / blob (\d+)\n$/.exec(output.toString('latin1', offset, start))?.[1]
    if (size === undefined) throw new InputError({ message: `the git repository lacks the blob ${objectId}` })
    blobs.set(objectId, output.subarray(start, start + Number(size)))
    offset = start + Number(size) + 1
  }
  return blobs
}
