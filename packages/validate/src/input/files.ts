import { basename, dirname, isAbsolute, join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { type FileCache, isWithin } from './file-cache.ts'
import type { DirectoryEntry } from './file-system.ts'
import { matchGlobs } from './glob.ts'
import { IGNORED_NAMES, isHiddenName, isIgnoredDirectory, isIgnoredName } from './ignored-paths.ts'
import { isOutsideLink } from './links.ts'

export interface FoundFile {
  readonly path: string
  /** True if the user named this file directly, and not through a directory or glob. */
  readonly named: boolean
}

export interface FindOptions {
  /** True if a directory or glob includes CRD modules. */
  readonly includesModules?: boolean | undefined
  /** The directory that symbolic links must not leave, unless they stay in its repository. Default: the input's. */
  readonly root?: string
  /** Receives each symbolic link that is omitted for that reason. It may be called twice for one link. */
  onOutsideLink?(path: string): void
}

interface Search extends FindOptions {
  readonly files: FileCache
  readonly root: string
  /** The real paths of the directories that have been listed. */
  readonly visited: Set<string>
}

/** The file that marks its directory as a Helm chart. */
export const CHART_FILE = 'Chart.yaml'

const GLOB = /[*?[{]/

/** Returns the files of the path or glob `input`, in a deterministic order. A relative `input` starts at `base`. */
export async function findFiles(
  files: FileCache,
  input: string,
  base: string,
  options: FindOptions = {},
): Promise<FoundFile[]> {
  const path = joinBasePath(base, input)
  const stats = files.stat(path)
  const isIncluded = (file: FoundFile): boolean => options.includesModules || !isCrdModule(file.path)
  const createSearch = (root: string): Search => ({ files, root, visited: new Set(), ...options })
  if (stats?.type === 'directory') return findDirectoryFiles(createSearch(path), path).filter(isIncluded)
  if (stats) return [{ path, named: true }]
  if (!GLOB.test(input)) throw new InputError({ message: `cannot read ${path}: no such file or directory` })
  const search = createSearch(joinBasePath(base, getGlobDirectory(input)))
  const matches = (await findGlobFiles(search, input, base)).filter(isIncluded)
  if (matches.length === 0) throw new InputError({ message: `no YAML or JSON file matches ${path}` })
  return matches
}

/** Joins `base` and `path`. Unlike with `resolve`, a relative result stays relative. */
export function joinBasePath(base: string, path: string): string {
  return isAbsolute(path) || base === '.' ? path : join(base, path)
}

/** Returns true for a hidden entry or `node_modules`, which the search for stale output skips. */
export function isHiddenOrNodeModules(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules'
}

export function isManifestFile(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path)
}

export function isCrdModule(path: string): boolean {
  return /\.crd\.m?ts$/.test(path)
}

export function isChartArchive(path: string): boolean {
  return /\.(tgz|tar\.gz)$/i.test(path)
}

/** Returns true if `path` is an archive in a chart's `charts/`. Other archives in a directory input are ignored. */
function isPackedSubchart(files: FileCache, path: string): boolean {
  return isChartArchive(path) && basename(dirname(path)) === 'charts' && files.exists(join(path, '../..', CHART_FILE))
}

/**
 * Lists `directory` recursively. Follows symbolic links, which mounted volumes consist of, but visits each directory
 * once.
 */
function findDirectoryFiles(search: Search, directory: string, isHidden = false): FoundFile[] {
  const { files, visited } = search
  const realPath = files.getRealPath(directory)
  if (visited.has(realPath)) return []
  visited.add(realPath)
  return files
    .readDirectory(directory)
    .filter(({ name }) => !isIgnoredName(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      findEntryFiles(search, join(directory, entry.name), entry, isHidden || isHiddenName(entry.name)),
    )
}

function findEntryFiles(search: Search, path: string, entry: DirectoryEntry, isHidden: boolean): FoundFile[] {
  const { files } = search
  const isLink = entry.type === 'symlink'
  const target = isLink ? files.stat(path) : entry
  const isDirectory = target?.type === 'directory'
  // A broken link is included, so that reading it reports an error.
  const isIncluded = isDirectory
    ? !isIgnoredDirectory(files, path, isHidden)
    : hasInputName(files, path) && (!target || target.type === 'file')
  if (!isIncluded || (isLink && omitIfOutside(search, path))) return []
  return isDirectory ? findDirectoryFiles(search, path, isHidden) : [{ path, named: false }]
}

function hasInputName(files: FileCache, path: string): boolean {
  return isManifestFile(path) || isCrdModule(path) || isPackedSubchart(files, path)
}

/** Returns true, and reports `path`, if it is a symbolic link that `search` must not follow. */
function omitIfOutside({ files, root, onOutsideLink }: Search, path: string): boolean {
  const isOutside = isOutsideLink(files, path, root)
  if (isOutside) onOutsideLink?.(path)
  return isOutside
}

async function findGlobFiles(search: Search, pattern: string, base: string): Promise<FoundFile[]> {
  const { files } = search
  const literalSegments = new Set(pattern.split(/[/{},]/))
  const matches = await matchGlobs(files, [pattern], {
    cwd: base,
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    ignore: [...IGNORED_NAMES.difference(literalSegments)].map((name) => `**/${name}/**`),
  })
  const namedDirectory = files.getAbsolutePath(joinBasePath(base, getGlobDirectory(pattern)))
  const hasOutsideLink = (path: string): boolean =>
    !isWithin(namedDirectory, files.getAbsolutePath(path)) &&
    (hasOutsideLink(join(path, '..')) || omitIfOutside(search, path))
  return matches.sort().flatMap((match) => {
    const path = joinBasePath(base, match)
    const isDirectory = files.stat(path)?.type === 'directory'
    // `crds/*` does not match a README, but `crds/*.txt` matches files of that extension.
    const isIncluded = isDirectory || hasInputName(files, path) || !pattern.endsWith('*')
    if (!isIncluded || isIgnoredMatch(files, match, base, literalSegments) || hasOutsideLink(path)) return []
    return isDirectory ? findDirectoryFiles(search, path) : [{ path, named: false }]
  })
}

/** Returns the leading segments of `pattern` that have no wildcard. */
function getGlobDirectory(pattern: string): string {
  return pattern.slice(0, pattern.lastIndexOf('/', pattern.search(GLOB)) + 1) || '.'
}

/** Returns true if a wildcard matched an ignored entry in the path `match`. `literalSegments` are those of the glob. */
function isIgnoredMatch(files: FileCache, match: string, base: string, literalSegments: ReadonlySet<string>): boolean {
  const segments = match.split('/')
  let isHidden = false
  return segments.some((segment, index) => {
    if (segment === '' || literalSegments.has(segment)) return false
    isHidden ||= isHiddenName(segment)
    return isIgnoredDirectory(files, joinBasePath(base, segments.slice(0, index + 1).join('/')), isHidden)
  })
}
