// Assigns each file that is checked without rendering the role that a kustomization gives it.
import { basename, dirname, join, resolve } from 'node:path'
import { getValueAtPath, isObject } from '@crdkit/runtime/internal'
import { InputError } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import type { FileCache } from '../input/file-cache.ts'
import { rejectOutsideLink } from '../input/links.ts'
import { readFile } from '../input/source.ts'
import { findStrings, KUSTOMIZATION_FILES, listReferences } from './kustomization.ts'
import type { Manifest, ManifestRole } from './manifest.ts'

/** How a kustomization uses a file. `tool` is for what only kustomize reads, such as ConfigMap data. */
export interface FileUse {
  readonly role: 'resource' | 'patch' | 'tool'
  /** The `target` selector of a patch, which overrides the patch's own kind and name. */
  readonly target?: unknown
}

/** If a file is referenced twice, the use with the higher rank, which is validated more strictly, applies. */
const RANKS = { tool: 0, patch: 1, resource: 2 }
const VALUES_FIELDS = 'helmCharts.*.valuesFile helmCharts.*.additionalValuesFiles.*'

/** Returns the uses of files, by absolute path, in the kustomizations in the directories of `paths` and above them. */
export function findFileUses(context: InputContext, paths: readonly string[]): Map<string, FileUse> {
  const { files } = context
  const uses = new Map<string, FileUse>()
  const addUse = (path: string, use: FileUse): void => {
    if (RANKS[use.role] >= RANKS[uses.get(path)?.role ?? 'tool']) uses.set(path, use)
  }
  const inputs = new Set(paths.filter(isKustomizationFile).map((path) => files.getAbsolutePath(path)))
  for (const path of findAncestorFiles(files, paths, KUSTOMIZATION_FILES)) {
    const value = readKustomization(context, path, inputs.has(path))
    for (const { role, text, fieldPath } of listReferences(value)) {
      const target = getValueAtPath(value, [...fieldPath.slice(0, -1), 'target'])
      addUse(resolve(dirname(path), text), { role: role === 'resource' || role === 'patch' ? role : 'tool', target })
    }
    for (const [, text] of findStrings(value, VALUES_FIELDS)) addUse(resolve(dirname(path), text), { role: 'tool' })
  }
  return uses
}

/** Returns the absolute paths of the files called `names` in the directories of `paths`, up to the repository root. */
export function findAncestorFiles(files: FileCache, paths: readonly string[], names: readonly string[]): string[] {
  const directories = new Set([...new Set(paths.map(dirname))].map((directory) => files.getAbsolutePath(directory)))
  // The iteration includes the directories that it adds.
  for (const directory of directories) if (!files.exists(join(directory, '.git'))) directories.add(dirname(directory))
  return [...directories].flatMap((directory) =>
    names.map((name) => join(directory, name)).filter((path) => files.exists(path)),
  )
}

export function getManifestRole({ document: { file, value }, kind }: Manifest, use: FileUse | undefined): ManifestRole {
  if (isKustomizationFile(file) || isLocalConfig(value)) return 'tool'
  if (!use || use.role === 'resource') return 'object'
  return use.role === 'tool' ? 'tool' : getPatchRole(value, kind, use.target)
}

/** Returns the role of `patch`, whose header has `kind`. A list is a JSON patch, which cannot be checked alone. */
export function getPatchRole(patch: unknown, kind: unknown, target: unknown): ManifestRole {
  if (!isObject(patch)) return 'tool'
  if (!isObject(target)) return 'patch'
  return (target.kind ?? kind) === kind ? 'targetedPatch' : 'tool'
}

export function isKustomizationFile(path: string): boolean {
  return KUSTOMIZATION_FILES.includes(basename(path))
}

/** Returns true if kustomize and kpt omit `object` from their output: the annotation has any value but `false`. */
export function isLocalConfig(object: unknown): boolean {
  const annotation = getValueAtPath(object, ['metadata', 'annotations', 'config.kubernetes.io/local-config'])
  return annotation !== undefined && String(annotation) !== 'false'
}

/** Warns about a parse error, since the patches are then validated as complete objects. An input gets its own finding. */
function readKustomization(context: InputContext, path: string, isInput: boolean): unknown {
  try {
    const name = context.files.getRelativePath(path)
    rejectOutsideLink(context.files, name)
    return readFile(context, name)[0]?.value
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    for (const problem of isInput ? [] : error.problems)
      context.reportWarning({ ...problem, message: `this kustomization is not used: ${problem.message}` })
    return undefined
  }
}
