import type { Environment, Library } from '../declarations/library.ts'
import { createEnvironment } from '../standard/environment.ts'
import { dynamicRegexLibrary } from './dynamic-regex.ts'
import * as published from './published.ts'

/** The module and export name from which generated code imports a library. */
export interface LibraryImport {
  readonly module: string
  readonly name: string
}

const MODULES: Record<string, Record<string, Library>> = {
  '@crdkit/cel': published,
  '@crdkit/cel/dynamic-regex': { dynamicRegexLibrary },
}

/** Keyed by the library names that `checkRule` returns. */
export const libraryImports: Readonly<Record<string, LibraryImport>> = Object.fromEntries(
  Object.entries(MODULES).flatMap(([module, libraries]) =>
    Object.entries(libraries).map(([name, library]) => [library.name, { module, name }]),
  ),
)

export const ALL_LIBRARIES = Object.values(MODULES).flatMap((libraries) => Object.values(libraries))

let environment: Environment | undefined

/** Returns the environment with every library that a CRD's rules may call. */
export function getFullEnvironment(): Environment {
  environment ??= createEnvironment(ALL_LIBRARIES)
  return environment
}
