// Writes the tree of a commit to disk, for programs that read files, such as kustomize and helm.
import { mkdirSync, mkdtempDisposableSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import type { Input, InputContext } from '../context.ts'
import { runFileOperation } from '../file-system.ts'
import { type GitInput, readGitInput } from './read-input.ts'

/** Disposing it removes `directory`. */
export interface ExtractedTree extends Pick<GitInput, 'commit' | 'prefix' | 'path' | 'basePath'>, Disposable {
  /** The real path of a temporary directory, which is the root of the repository. An empty `.git` marks it as such. */
  readonly directory: string
}

/**
 * Extracts the whole tree of the git input `input`, whose `path` need not exist. No file is executable, and a symbolic
 * link that is broken or leaves the repository is omitted.
 */
export async function extractGitTree(context: InputContext, input: Input): Promise<ExtractedTree> {
  const { files, commit, prefix, path, basePath } = await readGitInput(context, input, true)
  using cleanup = new DisposableStack()
  const directory = realpathSync(cleanup.use(mkdtempDisposableSync(join(tmpdir(), 'crdkit-tree-'))).path)
  runFileOperation('extract', prefix + path, () => {
    for (const parent of new Set(['.git', ...files.map((file) => dirname(file.path))]))
      mkdirSync(join(directory, parent), { recursive: true })
    for (const file of files) if (file.bytes) writeFileSync(join(directory, file.path), file.bytes)
    // Links come last, so that nothing is written through one.
    for (const file of files) {
      const linkPath = join(directory, file.path)
      if (file.linkTarget !== undefined)
        symlinkSync(relative(dirname(linkPath), join(directory, file.linkTarget)) || '.', linkPath)
    }
  })
  const owner = cleanup.move()
  return { directory, commit, prefix, path, basePath, [Symbol.dispose]: () => owner.dispose() }
}
