import { join, posix } from 'node:path'
import picomatch from 'picomatch'
import { listTreeEntries, type SourceTree, type TreeEntry } from './repository.ts'

/** A tree and the directory in it at which the paths of a source start. */
export interface SourceRoot {
  readonly tree: SourceTree
  readonly directory: string
}

/** Returns the entries that `glob` matches, by path in the source. A directory without a wildcard matches what is beneath it, or with `isLiteral` itself. */
export function matchGlob({ tree, directory }: SourceRoot, glob: string, isLiteral = false): [string, TreeEntry][] {
  const { base, isGlob, glob: rest } = picomatch.scan(glob.replace(/^\.?\//, ''))
  const entry = tree.find(join(directory, base))
  if (entry.type !== 'directory') return entry.type === 'file' && !isGlob ? [[base, entry]] : []
  if (isLiteral) return [[base, entry]]
  const isMatch = picomatch(isGlob ? rest : '**', { dot: true })
  const maxDepth = !isGlob || /\*\*|\{/.test(rest) ? Number.POSITIVE_INFINITY : rest.split('/').length
  return [...listTreeEntries(tree, entry.path, (path) => path.split('/').length < maxDepth)].flatMap(([path, child]) =>
    isMatch(path) ? [[posix.join(base, path), child]] : [],
  )
}
