import type { Pattern } from '@crdkit/runtime/internal'
import { hasBehaviour, type KubernetesVersion } from '@crdkit/runtime/internal'
import type { TypeContext } from '../declarations/library.ts'
import type { Overload } from '../declarations/overload.ts'
import { compileExpression } from '../evaluate/compile.ts'
import type { PatternSource } from '../evaluate/program.ts'
import { compileDynamicPattern, dynamicRegexLibrary } from '../libraries/dynamic-regex.ts'
import { staticTypesLibrary } from '../libraries/static-types.ts'
import { compilePattern, PatternError } from '../patterns/compile-pattern.ts'
import { CompileError, type Expression, getSubexpressions } from '../syntax/ast.ts'
import { parse } from '../syntax/parser.ts'
import { type CheckedTypes, checkTypes } from '../types/checker.ts'
import { formatType } from '../types/unifier.ts'
import { type FeatureUse, findVersionedFeatures } from './features.ts'
import { checkLiterals, checkTemplates } from './literals.ts'

/** The libraries and precompiled patterns that a rule's expressions need at run time. */
export interface RuleDependencies {
  readonly libraries: Set<string>
  readonly patterns: Map<string, Pattern>
}

export interface CheckedExpression {
  readonly tree: Expression
  /** The result type, formatted as in error messages. */
  readonly type: string
  readonly types: CheckedTypes
  readonly features: FeatureUse[]
}

/** Parses, type-checks and compiles `source` as the server does, and adds to `dependencies`. Throws `CompileError`. */
export function checkExpression(
  source: string,
  context: TypeContext,
  dependencies: RuleDependencies,
  version: KubernetesVersion,
): CheckedExpression {
  const tree = parse(source)
  const types = checkTypes(tree, context)
  checkLiterals(tree, types)
  if (hasBehaviour(version, 'checkedTemplates')) checkTemplates(tree, types, version)
  const calls = [...types.calls.values()]
  const resultTypes = new Set(calls.flat().map(({ result }) => result.name))
  for (const library of calls.flatMap((overloads) => getRequiredLibraries(overloads, resultTypes)))
    dependencies.libraries.add(library)
  if (needsStaticTypes(tree, types)) dependencies.libraries.add(staticTypesLibrary.name)
  compileExpression(tree, {
    environment: context.environment,
    calls: types.calls,
    patterns: createRecordingPatternSource(dependencies),
  })
  return { tree, type: formatType(types.getType(tree)), types, features: findVersionedFeatures(tree, types) }
}

/**
 * Returns the libraries that a call with the candidate `overloads` needs. If a standard overload matches too, as in
 * `string(dyn)`, a library overload counts only if one of its parameter types, such as `net.IP`, is in `resultTypes`.
 */
function getRequiredLibraries(overloads: readonly Overload[], resultTypes: ReadonlySet<string>): string[] {
  const hasStandardOverload = overloads.some(({ library }) => !library)
  return overloads
    .filter(({ params }) => !hasStandardOverload || params.some(({ name }) => resultTypes.has(name)))
    .flatMap(({ library }) => library ?? [])
}

/**
 * Returns true if `expression` needs the type checker at run time, because dispatch on values could select the wrong
 * overload. An empty list has no item type from which `sum` can take its zero. And an optional loses its schema in a
 * variable, a conditional, a macro or at the start of a chain, so that a duration is read as a string.
 */
function needsStaticTypes(expression: Expression, types: CheckedTypes): boolean {
  const { kind } = expression
  if (kind === 'call' && expression.name === 'sum') return true
  const isOptional = (part: Expression): boolean => types.getType(part).name === 'optional_type'
  if ((kind === 'identifier' || kind === 'conditional' || kind === 'macro') && isOptional(expression)) return true
  if ('operand' in expression && expression.operand.kind === 'call' && isOptional(expression.operand)) return true
  return getSubexpressions(expression).some((child) => needsStaticTypes(child, types))
}

/** Returns a `PatternSource` that records each literal pattern in `patterns`, and a dynamic one in `libraries`. */
function createRecordingPatternSource({ libraries, patterns }: RuleDependencies): PatternSource {
  return {
    getLiteralPattern(source, offset) {
      try {
        const pattern = compilePattern(source)
        patterns.set(source, pattern)
        return pattern
      } catch (error) {
        throw error instanceof PatternError ? new CompileError(error.message, offset) : error
      }
    },
    getDynamicCompiler() {
      libraries.add(dynamicRegexLibrary.name)
      return compileDynamicPattern
    },
  }
}
