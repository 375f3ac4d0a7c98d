// Finds the files of the inputs, and reads those that are checked without rendering.
import { dirname, join, sep } from 'node:path'
import { omitChartTemplates } from '../input/charts.ts'
import type { InputContext } from '../input/context.ts'
import { createArgumentInputs, findSources } from '../input/documents.ts'
import { createExcludeMatcher } from '../input/exclude.ts'
import { type FileCache, isWithin } from '../input/file-cache.ts'
import { CHART_FILE, type FoundFile } from '../input/files.ts'
import { isHiddenName } from '../input/ignored-paths.ts'
import { formatInputName, isPathInput } from '../input/schemes.ts'
import type { Source } from '../input/source.ts'
import type { ValidateOptions } from '../options.ts'
import { type FileUse, findFileUses, getManifestRole, isKustomizationFile } from './file-roles.ts'
import { type Manifest, type ReadFailure, readManifests } from './manifest.ts'

export interface ManifestTree {
  readonly manifests: readonly Manifest[]
  readonly unreadable: readonly ReadFailure[]
  /** The files that cannot be parsed and are skipped: templates, and other tools' files. */
  readonly skippedFiles: readonly ReadFailure[]
  /** The number of excluded files. */
  readonly excludedFiles: number
  /** The name of the first file or other input. */
  readonly firstInput: string
  /** Takes the name of a file. */
  isExcluded(name: string): boolean
}

export interface FoundSources extends Pick<ManifestTree, 'excludedFiles' | 'firstInput' | 'isExcluded'> {
  readonly inputs: readonly string[]
  /** They include the templates of charts. */
  readonly sources: readonly Source[]
}

/** Finds the sources of `inputs`. `isCopy` is for `--old`, whose root differs from that of the `exclude` patterns. */
export async function findManifestSources(
  context: InputContext,
  inputs: readonly string[],
  flags: ValidateOptions,
  isCopy: boolean,
): Promise<FoundSources> {
  const { files } = context
  const matchesExclude = await createExcludeMatcher(files, flags.exclude ?? [], isCopy)
  const excluded = new Set<string>()
  const otherInputs = isCopy
    ? []
    : findNestedHiddenInputs(context, inputs, [...(flags.crds ?? []), ...(flags.old ?? []), ...(flags.policies ?? [])])
  const isOtherInput = (path: string): boolean =>
    otherInputs.some((input) => isWithin(files.getAbsolutePath(path), input))
  // With `--allow-empty`, the named files may be all changed files, as a git hook passes them, and not manifests.
  const skipsTemplates = flags.allowEmpty && flags.render === 'none'
  const excludes = ({ path, named }: FoundFile): boolean => {
    if (isOtherInput(path)) return true
    if (matchesExclude(path) || (named && skipsTemplates && isChartTemplate(files, path))) excluded.add(path)
    return excluded.has(path)
  }
  const sources = await findSources(context, createArgumentInputs(inputs), { ...flags, excludes, keepsTemplates: true })
  return {
    inputs,
    sources,
    excludedFiles: excluded.size,
    // An empty directory is an input without a source.
    firstInput: sources[0]?.name ?? formatInputName(inputs[0] ?? '.'),
    isExcluded: (path) => isOtherInput(path) || matchesExclude(path),
  }
}

/** Parses the sources of `found`, and assigns each document its kustomize role. */
export function parseManifestSources(context: InputContext, found: FoundSources, flags: ValidateOptions): ManifestTree {
  const isFile = (sourceName: string): boolean => isPathInput(context, sourceName)
  const sources = omitChartTemplates(context, found.sources, false)
  const { manifests, unreadable } = readManifests(
    context,
    sources,
    ({ name, named }) => named && !(flags.allowEmpty && isFile(name)),
  )
  // Otherwise the files of a kustomization are rendered, and are not among the sources.
  const uses =
    flags.render === 'none' ? findFileUses(context, sources.map(({ name }) => name).filter(isFile)) : undefined
  const getUse = (file: string): FileUse | undefined => uses?.get(context.files.getAbsolutePath(file))
  const { failures = [], skippedFiles = [] } = Object.groupBy(
    unreadable.filter(({ file }) => getUse(file)?.role !== 'tool'),
    ({ file, category }) =>
      category === 'invalid' || isKustomizationFile(file) || getUse(file) ? 'failures' : 'skippedFiles',
  )
  return {
    ...found,
    manifests: manifests.map((manifest): Manifest => {
      const use = getUse(manifest.document.file)
      const role = getManifestRole(manifest, use)
      if (use?.role === 'resource') return { ...manifest, role, isInManifestFile: true, isMeantAsObject: true }
      return role === manifest.role ? manifest : { ...manifest, role }
    }),
    unreadable: failures,
    skippedFiles,
  }
}

/**
 * Returns the absolute paths of the hidden `otherInputs` that contain none of `manifestInputs`. In
 * `validate . --crds .crds --old .base`, the files of `.crds` and `.base` are not manifests.
 */
function findNestedHiddenInputs(
  context: InputContext,
  manifestInputs: readonly string[],
  otherInputs: readonly string[],
): string[] {
  return otherInputs
    .filter(
      (input) => isPathInput(context, input) && context.files.getRelativePath(input).split(sep).some(isHiddenName),
    )
    .map((input) => context.files.getAbsolutePath(input))
    .filter((path) => !manifestInputs.some((input) => isWithin(context.files.getAbsolutePath(input), path)))
}

/** Returns true if `file` is in the `templates` directory of a Helm chart. */
function isChartTemplate(files: FileCache, file: string): boolean {
  const segments = dirname(file).split(sep)
  const hasChart = (end: number): boolean => files.exists(join(segments.slice(0, end).join(sep), CHART_FILE))
  return segments.some((name, index) => name === 'templates' && hasChart(index))
}
