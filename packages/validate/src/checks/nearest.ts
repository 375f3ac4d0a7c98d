// If directories such as `staging` and `prod` have different releases of a CRD, a manifest's path selects the release.
import { sep } from 'node:path'
import type { InputContext } from '../input/context.ts'
import { isPathInput, STDIN_NAME } from '../input/schemes.ts'

interface FileItem {
  readonly file: string
}

/**
 * Returns the `candidates` whose paths share the longest prefix with `file`. Ties are broken by the number of directory
 * names in common, so `infrastructure/prod` is selected for `apps/prod`.
 */
export function selectNearestByPath<T extends FileItem>(
  context: InputContext,
  candidates: readonly T[],
  file: string,
): readonly T[] {
  if (candidates.length < 2 || !isPathInput(context, file)) return candidates
  const fileSegments = getPathSegments(context, file)
  const closest = selectByMaxScore(context, candidates, (segments) => {
    const mismatchIndex = segments.findIndex((segment, index) => segment !== fileSegments[index])
    return mismatchIndex < 0 ? segments.length : mismatchIndex
  })
  const directoryNames = new Set(fileSegments.slice(0, -1))
  return selectByMaxScore(
    context,
    closest,
    (segments) => new Set(segments.slice(0, -1).filter((segment) => directoryNames.has(segment))).size,
  )
}

/** Returns the `candidates` with the fewest path segments: a CRD nearer to the root applies to more of the tree. */
export function selectShallowest<T extends FileItem>(
  context: InputContext,
  candidates: readonly T[],
  file: string,
): readonly T[] {
  return candidates.length < 2 || !isPathInput(context, file)
    ? candidates
    : selectByMaxScore(context, candidates, (segments) => -segments.length)
}

function selectByMaxScore<T extends FileItem>(
  context: InputContext,
  candidates: readonly T[],
  getScore: (segments: string[]) => number,
): T[] {
  const scores = candidates.map(({ file }) => getScore(getPathSegments(context, file)))
  const maxScore = scores.reduce((a, b) => Math.max(a, b))
  return candidates.filter((_, index) => scores[index] === maxScore)
}

/** Splits the absolute path of `file`. An input that is not a path is treated as a file in the root directory. */
function getPathSegments(context: InputContext, file: string): string[] {
  return context.files.getAbsolutePath(isPathInput(context, file) ? file : STDIN_NAME).split(sep)
}
