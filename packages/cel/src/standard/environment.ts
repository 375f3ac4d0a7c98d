import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Environment, Library, LibraryDefinition } from '../declarations/library.ts'
import { type Overload, parseOverloads } from '../declarations/overload.ts'
import { declareConversions } from './conversions.ts'
import { declareOptionalFunctions } from './optionals.ts'

interface NamedDefinition extends LibraryDefinition {
  readonly name: string
}

/** Creates an environment with the standard functions and those of `libraries`. */
export function createEnvironment(libraries: readonly Library[]): Environment {
  const definitions = libraries.map(({ name, define }) => ({ name, ...(define() as LibraryDefinition) }))
  // Many rules use only operators, so signatures are parsed when a function is first called.
  let table: Map<string, Overload[]> | undefined
  return {
    compileDynamicPattern: definitions.find(({ compileDynamicPattern }) => compileDynamicPattern)
      ?.compileDynamicPattern,
    resolveCalls: definitions.find(({ resolveCalls }) => resolveCalls)?.resolveCalls,
    getOverloads(name) {
      table ??= indexOverloads(definitions)
      return table.get(name)
    },
  }
}

function indexOverloads(definitions: readonly NamedDefinition[]): Map<string, Overload[]> {
  const overloads = [
    ...parseOverloads({ ...declareConversions(), ...declareOptionalFunctions() }, OLDEST_VERSION),
    ...definitions.flatMap(({ functions, since, name }) => parseOverloads(functions, since, name)),
  ]
  return Map.groupBy(overloads, ({ name }) => name)
}
