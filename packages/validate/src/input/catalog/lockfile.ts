// Finds, parses and formats `crdkit-lock.yaml`.
import { dirname, join } from 'node:path'
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import { dumpYaml, InputError, type SourceDocument } from '@crdkit/schema/internal/read'
import type { InputContext } from '../context.ts'
import type { FileCache } from '../file-cache.ts'
import { rejectOutsideLink } from '../links.ts'
import { readFile } from '../source.ts'

export const LOCKFILE_NAME = 'crdkit-lock.yaml'
const FORMAT = 1
const HEADER = '# Written by `crdkit catalog sync`. Commit it, and do not edit it.\n'

/** The files that a release reads from one repository. */
export interface LockedSource {
  /** Only identifies the source. The catalog or the config file says what is fetched. */
  readonly repository: string
  readonly tag: string
  readonly commit: string
  readonly paths: readonly string[]
  /** Of one line `SHA256  PATH` for each file, sorted by path, as `sha256sum` prints them. */
  readonly sha256: string
}

export interface LockedRelease {
  readonly project: string
  readonly version: string
  /** The inexact versions and the charts that resolve to this release, such as `newest`, `1.x` or `chart keda 2.17.0`. */
  readonly requests: readonly string[]
  readonly sources: readonly LockedSource[]
}

/** Returns the path of the lockfile in `directory` or its nearest ancestor, up to the root of the repository. */
export function findLockfile(files: FileCache, directory: string): string | undefined {
  const path = join(directory, LOCKFILE_NAME)
  if (files.exists(path)) return path
  const absolutePath = files.getAbsolutePath(directory)
  const isRoot = files.exists(join(directory, '.git')) || dirname(absolutePath) === absolutePath
  return isRoot ? undefined : findLockfile(files, join(directory, '..'))
}

export function readLockfile(context: InputContext, path: string): LockedRelease[] {
  rejectOutsideLink(context.files, path)
  const [document, secondDocument] = readFile(context, path)
  const hint = 'Restore it, or delete it and run crdkit catalog sync.'
  if (!document || secondDocument) throw new InputError({ message: `${path} must contain exactly one document`, hint })
  const format = getValueAtPath(document.value, ['format'])
  if (typeof format === 'number' && format > FORMAT) {
    const location = document.locate(['format'])
    throw new InputError({ message: `${path} has format ${format}, which needs a newer crdkit`, location })
  }
  function getField<T>(fieldPath: Path, description: string, isValid: (value: unknown) => boolean): T {
    const { value, locate } = document as SourceDocument
    const field = getValueAtPath(value, fieldPath)
    if (isValid(field)) return field as T
    throw new InputError({
      message: `${fieldPath.join('.')} must be ${description}`,
      location: locate(fieldPath),
      hint,
    })
  }
  const getString = (...fieldPath: Path): string =>
    getField(fieldPath, 'a string', (value) => typeof value === 'string')
  const mapList = <T>(fieldPath: Path, parseItem: (...itemPath: Path) => T): T[] =>
    getField<unknown[]>(fieldPath, 'a list', Array.isArray).map((_, index) => parseItem(...fieldPath, index))

  getField(['format'], String(FORMAT), (value) => value === FORMAT)
  return mapList(['releases'], (...release) => ({
    project: getString(...release, 'project'),
    version: getString(...release, 'version'),
    requests: mapList([...release, 'requests'], getString),
    sources: mapList([...release, 'sources'], (...source) => ({
      repository: getString(...source, 'repository'),
      tag: getString(...source, 'tag'),
      commit: getString(...source, 'commit'),
      paths: mapList([...source, 'paths'], getString),
      sha256: getString(...source, 'sha256'),
    })),
  }))
}

export function formatLockfile(releases: readonly LockedRelease[]): string {
  return HEADER + dumpYaml({ format: FORMAT, releases })
}

/** Returns the differences of `sources`, as they were fetched, from `lockedSources`. */
export function findLockViolations(lockedSources: readonly LockedSource[], sources: readonly LockedSource[]): string[] {
  return sources.flatMap(({ repository, tag, commit, paths, sha256 }) => {
    // The repository may differ from the locked one, as for a mirror, and the paths after an upgrade of crdkit.
    const sameTag = lockedSources.filter((source) => source.tag === tag)
    const locked =
      sameTag.find((source) => source.repository === repository) ?? (sources.length === 1 ? sameTag[0] : undefined)
    if (!locked) return []
    if (locked.commit !== commit)
      return `the tag ${tag} of ${repository} has moved\nlocked:  ${locked.commit}\nfetched: ${commit}`
    if (locked.paths.join('\n') !== paths.join('\n') || locked.sha256 === sha256) return []
    return `the files at ${tag} of ${repository} do not match their hash\nlocked:  ${locked.sha256}\nfetched: ${sha256}`
  })
}
