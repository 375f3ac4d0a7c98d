import type { Pattern } from '@crdkit/runtime/internal'
import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { compilePattern, PatternError } from '../patterns/compile-pattern.ts'
import { CelError } from '../values/value.ts'

/** Lets `matches`, `find` and `findAll` take a pattern that is not a literal. */
export const dynamicRegexLibrary: Library = {
  name: 'dynamicRegex',
  define: (): LibraryDefinition => ({ since: OLDEST_VERSION, functions: {}, compileDynamicPattern }),
}

/** Compiles `source` at run time. A pattern that Go rejects becomes an evaluation error. */
export function compileDynamicPattern(source: string): Pattern | CelError {
  try {
    return compilePattern(source)
  } catch (error) {
    if (error instanceof PatternError) return new CelError(error.message)
    throw error
  }
}
