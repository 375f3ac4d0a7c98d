// The base revision of a pull request has no directory for a new application. That differs from a mistyped `--old`.
import { dirname, join, relative, sep } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import type { FileCache } from '../input/file-cache.ts'
import { findFiles } from '../input/files.ts'
import { isGitInput, isPathInput } from '../input/schemes.ts'

/**
 * Returns the `oldInputs` that do not exist, and whose missing path segments are the last segments of one of
 * `manifestInputs`: `base/apps/shop` for `apps/shop`, if `base` exists. Any other missing path fails when it is read.
 */
export async function findMissingOldPaths(
  context: InputContext,
  oldInputs: readonly string[],
  manifestInputs: readonly string[],
): Promise<string[]> {
  const { files } = context
  const isPath = (input: string): boolean => isPathInput(context, input)
  const missingPaths: string[] = []
  for (const input of oldInputs.filter(isPath)) {
    if (files.exists(input)) continue
    const mirrorsManifests = manifestInputs
      .filter(isPath)
      .some((manifestInput) => isMirroredPath(files, files.getAbsolutePath(input), manifestInput))
    if (mirrorsManifests && !(await hasMatchingFiles(files, input))) missingPaths.push(input)
  }
  for (const input of oldInputs.filter((text) => isGitInput(text) && text.startsWith('git:'))) {
    if (await isNewGitPath(context, input, manifestInputs.filter(isPath))) missingPaths.push(input)
  }
  return missingPaths
}

/** Returns true if the commit of `input`, a `git:REF:PATH`, lacks its path, and that is one of `manifestPaths`. */
async function isNewGitPath(context: InputContext, input: string, manifestPaths: readonly string[]): Promise<boolean> {
  const { readGitInput } = await import('../input/git/read-input.ts')
  const { missingPaths, path, basePath } = await readGitInput(context, { text: input, base: '.' })
  const absolutePath = context.files.getAbsolutePath(relative(`/${basePath}`, `/${path}`))
  return missingPaths.length > 0 && manifestPaths.some((other) => context.files.getAbsolutePath(other) === absolutePath)
}

function isMirroredPath(files: FileCache, oldPath: string, manifestInput: string): boolean {
  let ancestor = oldPath
  while (!files.exists(ancestor)) ancestor = dirname(ancestor)
  const missingSuffix = relative(ancestor, oldPath)
  if (!files.getAbsolutePath(manifestInput).endsWith(sep + missingSuffix)) return false
  // For `apps/shop`, `base/shop` is a typo if `base/apps/shop` exists, and `shop` always is.
  const parentSegments = files.getAbsolutePath(manifestInput).slice(0, -missingSuffix.length).split(sep)
  const hasLongerMatch = parentSegments.some((_, start) =>
    files.exists(join(ancestor, ...parentSegments.slice(start), missingSuffix)),
  )
  return ancestor !== files.getAbsolutePath('.') && !hasLongerMatch
}

async function hasMatchingFiles(files: FileCache, glob: string): Promise<boolean> {
  try {
    return (await findFiles(files, glob, '.')).length > 0
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}
