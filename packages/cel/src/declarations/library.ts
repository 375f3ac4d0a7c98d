import type { KubernetesVersion, Pattern } from '@crdkit/runtime/internal'
import type { CelSchema } from '../schema/cel-schema.ts'
import type { Call, Expression } from '../syntax/ast.ts'
import type { CelError } from '../values/value.ts'
import type { Declarations, Overload } from './overload.ts'

/**
 * A set of functions that only some rules need. A bundle contains only the libraries that its generated code imports.
 */
export interface Library {
  readonly name: string
  /** Opaque: only this package reads it. */
  readonly define: () => unknown
}

/** The return value of `Library.define`. */
export interface LibraryDefinition extends CompilerExtensions {
  /** The first Kubernetes version that accepts the library in a new rule. */
  readonly since: KubernetesVersion
  readonly functions: Declarations
}

/** Parts of the compiler that are large and rarely needed, and so come from libraries. */
interface CompilerExtensions {
  /** Compiles a regular expression that a rule computes at run time. */
  readonly compileDynamicPattern?: PatternCompiler
  /** Narrows the overloads of each call by static types. */
  readonly resolveCalls?: (expression: Expression, context: TypeContext) => ResolvedCalls
}

/** Compiles the regular expression `source`, or returns Go's error. */
export type PatternCompiler = (source: string) => Pattern | CelError

/** The inputs of type checking, other than the expression. */
export interface TypeContext {
  readonly environment: Environment
  readonly self: CelSchema
  readonly optionalOldSelf: boolean
}

/** For each call, the overloads that match the static types of its arguments. */
export type ResolvedCalls = ReadonlyMap<Call, readonly Overload[]>

/** The functions that expressions can call. */
export interface Environment extends CompilerExtensions {
  getOverloads(name: string): readonly Overload[] | undefined
}
