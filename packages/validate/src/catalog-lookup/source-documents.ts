// Finds the files that may state a release but are not manifests of the run: those that only a renderer reads, such as
// kustomizations, and those elsewhere in the repository.
import { basename } from 'node:path'
import { decodeText, InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import type { Project } from '../input/catalog/projects.ts'
import type { InputContext } from '../input/context.ts'
import { createExcludeMatcher } from '../input/exclude.ts'
import { type FileCache, isWithin } from '../input/file-cache.ts'
import { CHART_FILE, findFiles } from '../input/files.ts'
import { findRepositoryRoot } from '../input/links.ts'
import { isPathInput } from '../input/schemes.ts'
import type { ValidateOptions } from '../options.ts'
import { normalizeRepositoryUrl } from './evidence.ts'
import { findFileExtractor, getChartLockPath } from './references.ts'

/** Only the kinds and lists that `references.ts` reads, so that most files need not be parsed. */
const REFERENCE_TEXT =
  /\b(HelmRelease|HelmChart|OCIRepository|GitRepository|FluxInstance|Application(Set)?)\b|^(helmCharts|resources|bases|components|dependencies|releases):/m
/** These supply a URL or a version without naming the project. */
const AUXILIARY_TEXT = /^kind: *["']?(HelmRepository|FluxInstance)\b/m
/** The first document of gotk-components.yaml, whose CRDs are slow to parse. */
const FLUX_NAMESPACE = /^# Flux Version: [\s\S]*?^kind: Namespace\b[\s\S]*?(?=^---)/m

/** Returns the documents that may refer to one of `projects`, except those in the files of `knownDocuments`. */
export async function findSourceDocuments(
  context: InputContext,
  options: ValidateOptions,
  projects: readonly Project[],
  knownDocuments: readonly SourceDocument[],
): Promise<SourceDocument[]> {
  const { files } = context
  const isExcluded = await createExcludeMatcher(files, options.exclude ?? [], false)
  const toAbsolutePaths = (names: Iterable<string>): string[] =>
    [...names].filter((name) => isPathInput(context, name)).map((name) => files.getAbsolutePath(name))
  // A rendered object may be attributed to the kustomization that generates it.
  const knownFiles = new Set(knownDocuments.map(({ file }) => file).filter((file) => !findFileExtractor(file)))
  const [knownPaths, oldPaths] = [new Set(toAbsolutePaths(knownFiles)), toAbsolutePaths(options.old ?? [])]
  const names = projects.flatMap(({ name, repository, charts = [] }) => [
    name,
    basename(normalizeRepositoryUrl(repository)),
    ...charts.map((chart) => chart.name),
  ])
  const projectText = new RegExp([...new Set(names)].map(RegExp.escape).join('|'), 'i')
  return (await listRepositoryFiles(context, options.manifests))
    .flatMap((path) => (basename(path) === CHART_FILE ? [path, getChartLockPath(path)] : path))
    .filter((path) => {
      const absolutePath = files.getAbsolutePath(path)
      return !knownPaths.has(absolutePath) && !oldPaths.some((old) => isWithin(absolutePath, old)) && !isExcluded(path)
    })
    .flatMap((path) =>
      files.memoize(path, `evidence ${path} ${projectText}`, () => readDocuments(files, path, projectText)),
    )
}

/** Lists the git repository of each of `inputs`, or else the input itself. That of standard input is the current one. */
async function listRepositoryFiles(context: InputContext, inputs: readonly string[]): Promise<string[]> {
  const { files } = context
  const roots = new Set(
    inputs.flatMap((input) => {
      if (input === '-') return findRelativeRoot(files, '.') ?? []
      return isPathInput(context, input) ? (findRelativeRoot(files, input) ?? input) : []
    }),
  )
  const paths = new Set<string>()
  for (const root of roots) {
    // A file that the user names may be a pipe, and is a manifest anyway.
    for (const { path, named } of await findFiles(files, root, '.').catch(ignoreInputError)) if (!named) paths.add(path)
  }
  return [...paths]
}

/** Returns a relative path. */
export function findRelativeRoot(files: FileCache, path: string): string | undefined {
  const root = findRepositoryRoot(files, files.getAbsolutePath(path))
  return root && (files.getRelativePath(root) || '.')
}

function readDocuments(files: FileCache, path: string, projectText: RegExp): SourceDocument[] {
  try {
    const text = decodeText(files.readBytes(path))
    const fluxNamespace = FLUX_NAMESPACE.exec(text)
    if (fluxNamespace) return readSource(path, text.slice(0, fluxNamespace.index + fluxNamespace[0].length))
    return AUXILIARY_TEXT.test(text) || (REFERENCE_TEXT.test(text) && projectText.test(text))
      ? readSource(path, text)
      : []
  } catch (error) {
    return ignoreInputError(error)
  }
}

/** An unreadable file or directory is reported only if it is an input. */
function ignoreInputError(error: unknown): never[] {
  if (error instanceof InputError) return []
  throw error
}
