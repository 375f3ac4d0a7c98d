// Fetches files of a remote repository into a temporary one: one commit, its trees, and then only the selected blobs.
import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { formatSuggestion } from '../../text/format.ts'
import type { InputContext } from '../context.ts'
import type { GitRemote } from './address.ts'
import { trackDownload } from './progress.ts'
import { readRecord, writeRecord } from './record-cache.ts'
import { runGit } from './run-git.ts'
import { type GitSelection, type GitSnapshot, type ObjectDatabase, readSnapshot } from './snapshot.ts'

const COMMIT_HASH = /^([\da-f]{40}|[\da-f]{64})$/
const FETCH = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-write-fetch-head',
  '--recurse-submodules=no',
  '--filter=blob:none',
]
/** Not `origin`, for which the user's global configuration may have settings. */
const REMOTE = 'crdkit'
const TAG_LIST_LIFETIME_MS = 24 * 3_600_000

type GitRunner = ObjectDatabase['runGit']

export interface GitRequest {
  readonly remote: GitRemote
  /** A tag, a branch, `HEAD`, a full ref name or a full commit hash. */
  readonly ref: string
  readonly selection: GitSelection
  /** A cached snapshot of another commit is not used. The caller compares this with the result. */
  readonly expectedCommit?: string | undefined
  /** If true, even a cached tag is resolved again. */
  readonly refresh?: boolean | undefined
}

interface CachedSnapshot extends GitSnapshot {
  /** True for a tag or a commit, and false for a branch. */
  readonly isImmutable: boolean
}

interface CachedTags {
  readonly tags: readonly string[]
  /** When they were listed, in milliseconds since the epoch. */
  readonly time: number
  readonly files: readonly []
}

/** The remote has no such ref. */
export class UnknownRefError extends InputError {
  readonly ref: string
  /** The names of the remote's tags. */
  readonly tags: readonly string[]

  constructor({ remote, ref }: GitRequest, refNames: readonly string[]) {
    const shortNames = refNames.map((name) => name.replace(/^refs\/(tags|heads)\//, ''))
    const hint = /^[\da-f]{7,}$/i.test(ref) ? 'A commit needs its full hash.' : formatSuggestion(ref, shortNames)
    super({ message: `${remote.name} has no tag or branch ${JSON.stringify(ref)}`, hint })
    this.ref = ref
    this.tags = getTagNames(refNames)
  }
}

/**
 * Returns the selected files at `request.ref`. A cached tag or commit needs no network. Any other ref is resolved on
 * every call, unless `context.isOffline`.
 */
export async function fetchGitSnapshot(context: InputContext, request: GitRequest): Promise<GitSnapshot> {
  const { remote, ref, selection, expectedCommit, refresh } = request
  const key = ['snapshot', remote.name, ref, selection]
  const cached = readRecord<CachedSnapshot>(context, key)
  const isCurrent = cached?.isImmutable && !refresh && cached.commit === (expectedCommit ?? cached.commit)
  if (cached && (isCurrent || context.isOffline)) return cached
  return connectToRemote(context, remote, `fetch ${ref} of ${remote.name}`, async (run) => {
    const target = COMMIT_HASH.test(ref) ? { name: ref, commit: ref } : await resolveRef(request, run)
    if (target.commit === cached?.commit) return cached
    const isImmutable = COMMIT_HASH.test(ref) || target.name.startsWith('refs/tags/')
    return writeRecord<CachedSnapshot>(context, key, {
      ...(await downloadSnapshot(target, selection, run)),
      isImmutable,
    })
  })
}

/** Returns the names of the tags of `remote`. Without `refresh`, the list may be up to a day old, or offline any age. */
export async function listGitTags(
  context: InputContext,
  remote: GitRemote,
  refresh: boolean,
): Promise<readonly string[]> {
  const key = ['tags', remote.name]
  const cached = readRecord<CachedTags>(context, key)
  if (cached && (context.isOffline || (!refresh && Date.now() < cached.time + TAG_LIST_LIFETIME_MS))) return cached.tags
  return connectToRemote(context, remote, `list the tags of ${remote.name}`, async (run) => {
    const tags = getTagNames([...(await listRefs(run, ['--tags', REMOTE])).keys()])
    return writeRecord<CachedTags>(context, key, { tags, time: Date.now(), files: [] }).tags
  })
}

/** Calls `operation` with a git whose repository is an empty temporary directory, and whose `REMOTE` is `remote`. */
async function connectToRemote<T>(
  context: InputContext,
  remote: GitRemote,
  purpose: string,
  operation: (run: GitRunner) => Promise<T>,
): Promise<T> {
  if (context.isOffline) {
    throw new InputError({
      message: `cannot ${purpose}: it is not in the cache, and crdkit is offline`,
      hint: 'Run once without --offline and CRDKIT_OFFLINE.',
    })
  }
  using _progress = trackDownload(context, remote)
  await using directory = await mkdtempDisposable(join(tmpdir(), 'crdkit-git-'))
  const settings = { [`remote.${REMOTE}.url`]: remote.url, 'fetch.negotiationAlgorithm': 'noop' }
  const environment = { GIT_DIR: directory.path }
  return await operation((args, stdin) =>
    runGit(args, { directory: directory.path, purpose, settings, environment, stdin }),
  )
}

interface ResolvedRef {
  /** The full name, or the hash if that is all the user gave. */
  readonly name: string
  readonly commit: string
}

async function downloadSnapshot(target: ResolvedRef, selection: GitSelection, run: GitRunner): Promise<GitSnapshot> {
  const objectFormat = target.commit.length === 40 ? 'sha1' : 'sha256'
  await run(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`])
  await run([...FETCH, '--depth=1', REMOTE, `+${target.name}:refs/fetched`])
  // A branch may have moved since it was resolved.
  const commit = String(await run(['rev-parse', '--verify', 'refs/fetched^{commit}'])).trim()
  async function fetchBlobs(objectIds: readonly string[]): Promise<void> {
    await run([...FETCH, '--stdin', REMOTE], `${objectIds.join('\n')}\n`)
  }
  return readSnapshot({ runGit: run, fetchBlobs }, commit, selection)
}

/** A tag takes precedence over a branch, as in git. */
async function resolveRef(request: GitRequest, run: GitRunner): Promise<ResolvedRef> {
  const { ref } = request
  const isFullName = ref === 'HEAD' || ref.startsWith('refs/')
  // Without these flags, a forge also lists a ref for every pull request.
  const commits = await listRefs(run, isFullName ? [REMOTE, ref] : ['--tags', '--heads', REMOTE])
  for (const name of isFullName ? [ref] : [`refs/tags/${ref}`, `refs/heads/${ref}`]) {
    const commit = commits.get(name)
    if (commit) return { name, commit }
  }
  throw new UnknownRefError(request, [...commits.keys()])
}

/** Returns the commit of each ref that `git ls-remote ARGS` lists, by its full name. */
async function listRefs(run: GitRunner, args: readonly string[]): Promise<Map<string, string>> {
  // The line `TAG^{}`, with the commit of an annotated tag, follows and replaces that of the tag object.
  const lines = String(await run(['ls-remote', ...args])).matchAll(/^([\da-f]+)\t([^\s^:*]+)(?:\^\{\})?$/gm)
  return new Map(lines.map(([, objectId = '', name = '']) => [name, objectId] as const))
}

function getTagNames(refNames: readonly string[]): string[] {
  return refNames.flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.[1] ?? [])
}
