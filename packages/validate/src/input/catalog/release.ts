// Fetches the files of one release of a project.
import { InputError } from '@crdkit/schema/internal/read'
import type { RepositoryReader } from '../../catalog/entry.ts'
import { readRelease } from '../../catalog/read-release.ts'
import { compareVersions, formatTag, parseTag } from '../../catalog/versions.ts'
import { SOURCE_HASH } from '../cache.ts'
import type { InputContext } from '../context.ts'
import { computeSha256 } from '../digest.ts'
import { type GitRemote, parseGitRemote } from '../git/address.ts'
import { readRecord, writeRecord } from '../git/record-cache.ts'
import { fetchGitSnapshot, UnknownRefError } from '../git/remote.ts'
import type { GitFile } from '../git/snapshot.ts'
import { findLockViolations, type LockedSource } from './lockfile.ts'
import type { Project } from './projects.ts'

const NEAREST_VERSION_COUNT = 2

export interface FetchOptions {
  /** Where the relative path of a repository starts. */
  readonly directory: string
  /** If true, cached tags are resolved again. */
  readonly refresh: boolean
  /** A cached tag is resolved again if its commit is not among these. */
  readonly lockedSources?: readonly LockedSource[] | undefined
}

export interface Release {
  /** The `path` of each is a git input that names the original file. */
  readonly files: readonly GitFile[]
  readonly sources: readonly LockedSource[]
}

/** Returns the CRD files of `project` at `version`. The caller compares their sources with the lockfile. */
export async function fetchRelease(
  context: InputContext,
  project: Project,
  version: string,
  options: FetchOptions,
): Promise<Release> {
  const { name } = getRemote(context, project.repository, options)
  // The snapshots are cached too, but applying a kustomization to them takes longer than validating most trees.
  const key = ['release', SOURCE_HASH, name, formatTag(project, version), project.crds]
  const cached = options.refresh ? undefined : readRecord<Release>(context, key)
  if (cached && findLockViolations(options.lockedSources ?? [], cached.sources).length === 0) return cached

  const sources: LockedSource[] = []
  const readRepository = createRepositoryReader(context, options, (source) => sources.push(source))
  const files = await readRelease(project, version, readRepository).catch((error) => {
    const isUnknownVersion = error instanceof UnknownRefError && error.ref === formatTag(project, version)
    throw isUnknownVersion ? createUnknownVersionError(project, version, error.tags) : error
  })
  return writeRecord<Release>(context, key, {
    files: files.map(({ repository, tag, path, bytes }) => ({
      path: `git+${repository}#${tag}:${path}`,
      named: false,
      bytes,
    })),
    sources: sources.sort((a, b) => (a.repository < b.repository ? -1 : 1)),
  })
}

export function getRemote({ files }: InputContext, repository: string, { directory }: FetchOptions): GitRemote {
  return parseGitRemote(repository, files.getAbsolutePath(directory))
}

/** Returns a reader that fetches through git, and passes each result to `onSource`. */
export function createRepositoryReader(
  context: InputContext,
  options: FetchOptions,
  onSource?: (source: LockedSource) => void,
): RepositoryReader {
  return async (url, tag, paths) => {
    const remote = getRemote(context, url, options)
    // A relative path stays relative, so that the lockfile is the same in every checkout.
    const repository = url.startsWith('.') ? url : remote.name
    const sameTag = options.lockedSources?.filter((source) => source.tag === tag) ?? []
    const expectedCommit = (sameTag.find((source) => source.repository === repository) ?? sameTag[0])?.commit
    const request = { remote, ref: tag, selection: paths, expectedCommit, refresh: options.refresh }
    const snapshot = await fetchGitSnapshot(context, request)
    const files = snapshot.files.map(({ path, bytes }) => {
      if (bytes) return { repository, tag, path, bytes }
      throw new InputError({ message: `${path} at ${tag} of ${repository} is a broken symbolic link` })
    })
    const checksums = files
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ path, bytes }) => `${computeSha256(bytes)}  ${path}\n`)
    onSource?.({ repository, tag, commit: snapshot.commit, paths, sha256: computeSha256(...checksums) })
    return files
  }
}

function createUnknownVersionError(project: Project, version: string, tags: readonly string[]): InputError {
  const versions = tags.flatMap((tag) => parseTag(project, tag) ?? []).sort(compareVersions)
  const { earlier = [], later = [] } = Object.groupBy(versions, (candidate) =>
    compareVersions(candidate, version) < 0 ? 'earlier' : 'later',
  )
  const nearest = [...earlier.slice(-NEAREST_VERSION_COUNT), ...later.slice(0, NEAREST_VERSION_COUNT)]
  return new InputError({
    message: `${project.name} has no release ${version}`,
    hint:
      nearest.length > 0
        ? `The nearest are ${nearest.join(', ')}.`
        : `No tag has the form ${formatTag(project, 'X.Y.Z')}.`,
  })
}
