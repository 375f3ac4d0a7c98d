// Resolves a git input to its files.
import { posix } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import type { Input, InputContext, ReadOptions } from '../context.ts'
import { CHART_FILE, isChartArchive, isCrdModule } from '../files.ts'
import { isCrdOutput } from '../modules.ts'
import { checkInputSize } from '../size-limit.ts'
import { createSources, createTextSource, type Source } from '../source.ts'
import { type GitAddress, isRelativeGitPath, parseGitInput } from './address.ts'
import { fetchGitSnapshot } from './remote.ts'
import { runGit } from './run-git.ts'
import { type GitFile, type GitSnapshot, normalizeGitPath, readSnapshot } from './snapshot.ts'

export interface GitInput extends GitSnapshot {
  /** The input up to its path, without credentials. With a file's path appended, it is that file's name in messages. */
  readonly prefix: string
  /** The input's path or glob, relative to the root of the repository. `.` for the root. */
  readonly path: string
  /** The input's base directory, relative to the root of the current repository. `.` for a remote one. */
  readonly basePath: string
}

/** Reads the files that the path of `input` selects, or with `isWholeTree` every file of its commit. */
export async function readGitInput(context: InputContext, input: Input, isWholeTree = false): Promise<GitInput> {
  const directory = context.files.getAbsolutePath(input.base)
  const address = parseGitInput(input.text, directory)
  const { remote, ref, prefix } = address
  if (!remote) return readLocalInput(context, address, directory, isWholeTree)
  const path = normalizeGitPath(address.path)
  const snapshot = await fetchGitSnapshot(context, { remote, ref, selection: isWholeTree ? 'all' : [path] })
  return { ...snapshot, prefix, path, basePath: '.' }
}

async function readLocalInput(
  context: InputContext,
  address: GitAddress,
  directory: string,
  isWholeTree: boolean,
): Promise<GitInput> {
  const { ref, prefix } = address
  // A partial clone fetches a missing blob on demand.
  const environment = context.isOffline ? { GIT_ALLOW_PROTOCOL: 'none' } : undefined
  const run = (args: readonly string[], stdin?: string): Promise<Buffer> =>
    runGit(args, { directory, purpose: `read ${prefix}${address.path}`, environment, stdin })
  const [basePrefix, resolution] = await Promise.all([
    run(['rev-parse', '--show-prefix']),
    run(['cat-file', '--batch-check'], `${ref}^{commit}\n`),
  ])
  const commit = /^([\da-f]+) commit \d+\n$/.exec(String(resolution))?.[1]
  if (!commit) {
    throw new InputError({
      message: `the current git repository has no commit ${JSON.stringify(ref)}`,
      hint: 'A shallow clone, as in CI, lacks other branches until they are fetched.',
    })
  }
  const basePath = normalizeGitPath(String(basePrefix).replace(/\n$/, ''))
  const path = normalizeGitPath(isRelativeGitPath(address.path) ? `${basePath}/${address.path}` : address.path)
  return { ...(await readSnapshot({ runGit: run }, commit, isWholeTree ? 'all' : [path])), prefix, path, basePath }
}

export async function findGitSources(context: InputContext, input: Input, options: ReadOptions): Promise<Source[]> {
  const { files, missingPaths, prefix, path, basePath } = await readGitInput(context, input)
  if (missingPaths.length > 0) {
    throw new InputError({
      message: `cannot read ${prefix}${path}: no such file or directory in that commit`,
      hint: basePath === '.' ? undefined : 'The path starts at the root of the repository, unless it starts with "./".',
    })
  }
  const isIncluded = (file: GitFile): boolean =>
    !options.excludes?.({ path: posix.relative(`/${basePath}`, `/${file.path}`), named: file.named })
  const includedFiles = files.filter(isIncluded)
  const modules = includedFiles.filter(({ path, named }) => isCrdModule(path) && (named || options.onlyCrds))
  const hasOutput = modules.length > 0 && includedFiles.some(({ bytes }) => bytes && isCrdOutput(bytes))
  for (const file of hasOutput ? [] : modules) {
    context.reportWarning({
      message: `${prefix}${file.path} was not run`,
      hint: 'Only a module on disk is run. Commit the output of crdkit crd, and read that.',
    })
  }
  return createGitSources(context, prefix, includedFiles)
}

/** Returns the sources of `files`, with packed charts unpacked and without CRD modules. Their names start with `prefix`. */
export async function createGitSources(
  context: InputContext,
  prefix: string,
  files: readonly GitFile[],
): Promise<Source[]> {
  // A chart is found by the directory name of its Chart.yaml, so one at the root needs a separator before it.
  const root = files.some(({ path }) => path === CHART_FILE) ? `${prefix}/` : prefix
  const sources = files
    .filter(({ path }) => !isCrdModule(path))
    .map((file) => {
      const name = root + file.path
      function readBytes(): Uint8Array {
        if (!file.bytes)
          throw new InputError({ message: `cannot read ${name}: a symbolic link is broken or leaves the repository` })
        checkInputSize(name, file.bytes.length)
        return file.bytes
      }
      return context.cache.memoize('gitSources', file, [name], async () =>
        isChartArchive(name)
          ? createSources(context, name, readBytes())
          : [{ ...createTextSource(context.files, name, file.named, readBytes), digest: file.digest }],
      )
    })
  return (await Promise.all(sources)).flat()
}
