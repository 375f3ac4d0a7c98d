import { join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { compareVersions } from '../../catalog/versions.ts'
import type { InputContext } from '../context.ts'
import { createGitSources } from '../git/read-input.ts'
import type { Source } from '../source.ts'
import { findLockfile, findLockViolations, LOCKFILE_NAME, type LockedRelease, readLockfile } from './lockfile.ts'
import { listProjects, type Project } from './projects.ts'
import { type FetchOptions, fetchRelease, type Release } from './release.ts'
import { formatRequest, resolveVersion, type VersionRequest } from './resolve-version.ts'

/**
 * `use` reads the lockfile and trusts the cache. `sync` also compares every tag with its repository. `update` does so
 * too, and ignores the lockfile.
 */
export type LockMode = 'use' | 'sync' | 'update'

/** A release differs from the lockfile. Unlike a failed download, this is never a reason to skip a check. */
export class LockViolationError extends InputError {}

/** Resolves and fetches the releases of one run, each once, subject to the lockfile. */
export class CatalogSession {
  readonly projects: readonly Project[]
  /** The existing lockfile, or else where to create one. */
  readonly lockfilePath: string
  readonly mode: LockMode
  readonly #context: InputContext
  readonly #fetchOptions: FetchOptions
  /** Undefined if there is no lockfile to obey. */
  readonly #lockedReleases: readonly LockedRelease[] | undefined
  readonly #versions = new Map<Project, Map<string, Promise<string>>>()
  readonly #releases = new Map<Project, Map<string, Promise<Release>>>()

  constructor(context: InputContext, mode: LockMode) {
    const options = context.getCatalogOptions()
    const { directory = '.' } = options
    const existingPath = findLockfile(context.files, directory)
    this.projects = listProjects(options)
    this.lockfilePath = existingPath ?? join(directory, LOCKFILE_NAME)
    this.mode = mode
    this.#context = context
    this.#fetchOptions = { directory, refresh: mode !== 'use' }
    this.#lockedReleases = existingPath && mode !== 'update' ? readLockfile(context, existingPath) : undefined
  }

  /** Returns the version that the lockfile has for `request`. For the newest, any locked release of `project` will do. */
  findLockedVersion(project: Project, request: VersionRequest): string | undefined {
    const name = formatRequest(request)
    const releases = this.#lockedReleases?.filter((release) => release.project === project.name) ?? []
    const exactMatch = releases.find(({ requests }) => name !== undefined && requests.includes(name))
    // A sync resolves a new request as a run without a lockfile does, so its result does not depend on earlier ones.
    if (exactMatch || request.constraint !== undefined || this.mode !== 'use') return exactMatch?.version
    return releases
      .map(({ version }) => version)
      .sort(compareVersions)
      .at(-1)
  }

  async resolveVersion(project: Project, request: VersionRequest): Promise<string> {
    const resolve = async (): Promise<string> =>
      this.findLockedVersion(project, request) ?? resolveVersion(this.#context, project, request, this.#fetchOptions)
    const name = formatRequest(request)
    return name === undefined
      ? resolve()
      : this.#versions.getOrInsert(project, new Map()).getOrInsertComputed(name, resolve)
  }

  /** Returns the files of a release. @throws InputError if it cannot be fetched, or differs from the lockfile. */
  async loadRelease(project: Project, version: string): Promise<Source[]> {
    const lockedSources = this.#findLockedRelease(project.name, version)?.sources
    const { files, sources } = await this.#releases
      .getOrInsert(project, new Map())
      .getOrInsertComputed(version, () =>
        fetchRelease(this.#context, project, version, { ...this.#fetchOptions, lockedSources }),
      )
    const problems = findLockViolations(lockedSources ?? [], sources).map((violation) => ({
      message: `${project.name} ${version} differs from ${this.lockfilePath}: ${violation}`,
      hint: 'If the change is expected, review it and run crdkit catalog sync --update.',
    }))
    if (problems.length > 0) throw new LockViolationError(...problems)
    return createGitSources(this.#context, '', files)
  }

  /** Reports a warning if a run uses a release that the lockfile lacks. */
  warnIfNotLocked(project: string, version: string): void {
    if (!this.#lockedReleases || this.mode !== 'use' || this.#findLockedRelease(project, version)) return
    this.#context.reportWarning({
      message: `${this.lockfilePath} lacks ${project} ${version}`,
      hint: 'Run crdkit catalog sync.',
    })
  }

  /** Returns the releases that were loaded, sorted, as the content of a lockfile. */
  async listLoadedReleases(): Promise<LockedRelease[]> {
    const releases: LockedRelease[] = []
    for (const [project, byVersion] of this.#releases) {
      for (const [version, release] of byVersion) {
        const requests: string[] = []
        for (const [name, resolution] of this.#versions.get(project) ?? [])
          if ((await resolution) === version) requests.push(name)
        releases.push({ project: project.name, version, requests: requests.sort(), sources: (await release).sources })
      }
    }
    return releases.sort(compareReleases)
  }

  #findLockedRelease(name: string, version: string): LockedRelease | undefined {
    return this.#lockedReleases?.find((release) => release.project === name && release.version === version)
  }
}

/** Orders by project, then by version. */
export function compareReleases(
  a: Pick<LockedRelease, 'project' | 'version'>,
  b: Pick<LockedRelease, 'project' | 'version'>,
): number {
  if (a.project !== b.project) return a.project < b.project ? -1 : 1
  return compareVersions(a.version, b.version) || (a.version < b.version ? -1 : 1)
}

/** Returns the session of the run that has `context`. The first call sets its `mode`. */
export function getCatalogSession(context: InputContext, mode: LockMode = 'use'): CatalogSession {
  return context.cache.memoize('catalogSession', context, [], () => new CatalogSession(context, mode))
}
