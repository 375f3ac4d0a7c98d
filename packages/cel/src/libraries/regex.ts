// Upstream: apiserver's pkg/cel/library/regex.go.

import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import { REGEX_MATCH } from '../cost/cost.ts'
import type { Library, LibraryDefinition, PatternCompiler } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { findAll } from '../patterns/find.ts'
import { StringList } from '../values/collections.ts'
import { CelError, type Int, type Result } from '../values/value.ts'

/** `find` and `findAll`. `matches` is standard. */
export const regexLibrary: Library = { name: 'regex', define }

function define(): LibraryDefinition {
  const functions: Declarations = {
    '(string).find(string): string': { run: findFirst, cost: REGEX_MATCH, resultSize: 'atMost' },
    '(string).findAll(string): list(string)': { run: findMany, cost: REGEX_MATCH, resultSize: 'atMost' },
    '(string).findAll(string, int): list(string)': { run: findMany, cost: REGEX_MATCH, resultSize: 'atMost' },
  }
  return { since: OLDEST_VERSION, functions }
}

function findMatches(
  patternCompiler: PatternCompiler,
  text: string,
  source: string,
  limit: number,
): string[] | CelError {
  const pattern = patternCompiler(source)
  return pattern instanceof CelError ? new CelError(`Illegal regex: ${pattern.message}`) : findAll(pattern, text, limit)
}

// The compiler passes a `PatternCompiler` as `this`. For a literal pattern it returns the precompiled one.
function findFirst(this: PatternCompiler, text: string, source: string): Result {
  const matches = findMatches(this, text, source, 1)
  return matches instanceof CelError ? matches : (matches[0] ?? '')
}

function findMany(this: PatternCompiler, text: string, source: string, limit: Int = -1): Result {
  const matches = findMatches(this, text, source, Number(limit))
  return matches instanceof CelError ? matches : new StringList(matches)
}
