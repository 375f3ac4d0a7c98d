// `--exclude`: selects the files that a run does not read. Patterns have `.gitignore` semantics.
import { sep } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import type { FileCache } from './file-cache.ts'

/** Returns true if `pattern` is relative to a fixed directory. One without an inner slash matches at any depth. */
export function isAnchored(pattern: string): boolean {
  return /\/./.test(pattern) && !pattern.startsWith('**/')
}

/**
 * Returns a predicate that is true if a file or one of its ancestor directories matches one of `patterns`. With
 * `atAnyDepth`, no pattern is anchored, for a copy of the tree under another root.
 */
export async function createExcludeMatcher(
  files: FileCache,
  patterns: readonly string[],
  atAnyDepth: boolean,
): Promise<(file: string) => boolean> {
  if (patterns.length === 0) return () => false
  const invalidPattern = patterns.find((pattern) => pattern === '' || /^!(?!\()/.test(pattern))
  if (invalidPattern !== undefined) {
    const message = `cannot exclude ${JSON.stringify(invalidPattern)}: a pattern must not be empty or start with "!"`
    throw new InputError({ message })
  }
  const { default: picomatch } = await import('picomatch')
  const createGlobMatcher = (globs: string[]): ((path: string) => boolean) =>
    picomatch(
      globs.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    )
  const toRootRelative = (path: string): string => files.getRelativePath(path).replaceAll(sep, '/') || '**'
  const isFixed = (pattern: string): boolean => isAnchored(pattern) && !atAnyDepth
  const matchesAnchored = createGlobMatcher(patterns.filter(isFixed).map(toRootRelative))
  const matchesUnanchored = createGlobMatcher(
    patterns
      .filter((pattern) => !isFixed(pattern))
      .map((pattern) => `**/${stripParentSegments(toRootRelative(pattern))}`),
  )
  return (file) => {
    const path = toRootRelative(file)
    return matchesAnchored(path) || matchesUnanchored(stripParentSegments(path))
  }
}

/** Removes the leading `..` segments of `path`, which no wildcard matches. */
function stripParentSegments(path: string): string {
  return path.replace(/^(\.\.\/)+/, '')
}
