// The tree of a commit as a `FileSystem`, so that directories and globs select the same files as on disk.
import { posix, sep } from 'node:path'
import type { DirectoryEntry, FileStats, FileSystem } from '../file-system.ts'

/** Linux's limits for one path. */
const MAX_PATH_LENGTH = 4096
const MAX_LINK_COUNT = 40
/** git rejects these in a checkout, but a tree can contain them. */
const UNSAFE_SEGMENT = sep === '/' ? /^(\.{0,2}|\.git)$/i : /^(\.{0,2}|\.git)$|[\\:]/i

export interface TreeEntry {
  readonly type: 'file' | 'directory' | 'symlink'
  readonly objectId: string
}

/** Paths are relative to the root of the repository, with or without a leading slash. */
export class GitTree implements FileSystem {
  /** By path. A submodule is an empty directory. */
  readonly entries: Map<string, TreeEntry> = new Map([['', { type: 'directory', objectId: '' }]])
  /** By object id, the target of each symbolic link that has been read. */
  readonly linkTargets: Map<string, string> = new Map()
  /** The object ids of the links that `resolvePath` needed and treated as broken, because `linkTargets` lacks them. */
  readonly unreadLinks: Set<string> = new Set()
  readonly #children = new Map<string, DirectoryEntry[]>()

  /** `listing` is the output of `git ls-tree -r -t -z`. */
  constructor(listing: string) {
    for (const [, mode, objectId = '', path = ''] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
      const [parent, name] = [getParentPath(path), path.slice(path.lastIndexOf('/') + 1)]
      const isValid = !UNSAFE_SEGMENT.test(name) && !path.startsWith('/') && !this.entries.has(path)
      if (!isValid || this.entries.get(parent)?.type !== 'directory') continue
      const type = mode === '120000' ? 'symlink' : mode?.startsWith('100') ? 'file' : 'directory'
      this.entries.set(path, { type, objectId })
      this.#children.getOrInsert(parent, []).push({ name, type })
    }
  }

  /** Returns `path` with its symbolic links resolved, or `undefined` if it does not exist or leaves the repository. */
  resolvePath(path: string): string | undefined {
    const pendingSegments = path.split('/').reverse()
    let current = ''
    let linkCount = 0
    for (let segment = pendingSegments.pop(); segment !== undefined; segment = pendingSegments.pop()) {
      if (segment === '' || segment === '.') continue
      if (segment === '..' && current === '') return undefined
      const next = segment === '..' ? getParentPath(current) : posix.join(current, segment)
      const entry = this.entries.get(next)
      if (!entry) return undefined
      if (entry.type !== 'symlink') {
        current = next
        continue
      }
      const target = this.linkTargets.get(entry.objectId)
      if (target === undefined) this.unreadLinks.add(entry.objectId)
      if (!target || target.startsWith('/') || target.length > MAX_PATH_LENGTH) return undefined
      if (++linkCount > MAX_LINK_COUNT) return undefined
      pendingSegments.push(...target.split('/').reverse())
    }
    return current
  }

  /** Follows symbolic links. */
  findEntry(path: string): TreeEntry | undefined {
    const realPath = this.resolvePath(toTreePath(path))
    return realPath === undefined ? undefined : this.entries.get(realPath)
  }

  stat(path: string): FileStats | undefined {
    const entry = this.findEntry(path)
    return entry && { type: entry.type, size: 0 }
  }

  readDirectory(path: string): readonly DirectoryEntry[] {
    const realPath = this.resolvePath(toTreePath(path))
    return (realPath !== undefined && this.#children.get(realPath)) || []
  }

  getRealPath(path: string): string {
    return `/${this.resolvePath(toTreePath(path)) ?? toTreePath(path)}`
  }

  readFile(path: string): Uint8Array {
    throw new Error(`GitTree has no content for ${path}: blobs are read in one batch, after the files are selected`)
  }
}

/** Converts a path of the operating system, as `FileCache` passes it, to a path in the tree. */
export function toTreePath(path: string): string {
  return (sep === '/' ? path : path.replace(/^[a-z]:/i, '').replaceAll(sep, '/')).replace(/^\/+/, '')
}

function getParentPath(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0))
}
