import type { Pattern } from '@crdkit/runtime/internal'
import type { Environment, PatternCompiler, ResolvedCalls } from '../declarations/library.ts'
import type { Expression } from '../syntax/ast.ts'
import { createNoOverloadError, type Result } from '../values/value.ts'

/** The values of the variables: `self`, `oldSelf`, then those of the enclosing macros. */
export type Frame = Result[]

export const SELF = 0
export const OLD_SELF = 1

/** A compiled expression. */
export type Evaluate = (frame: Frame) => Result

export interface Compiled {
  readonly run: Evaluate
  /** Present if the server knows the value when it compiles the rule. A constant costs nothing. */
  readonly constant?: { readonly value: Result }
  /**
   * The closure to use when the expression is an index, a branch of `?:` or the start of a chain. There the server
   * merges a variable, a chain or a conditional into the parent expression, and does not charge its own unit.
   */
  readonly runInlined?: Evaluate
}

/** Provides the compiled regular expressions of a rule. */
export interface PatternSource {
  /** Throws `CompileError` if the pattern is invalid. */
  getLiteralPattern(source: string, offset: number): Pattern
  getDynamicCompiler(): PatternCompiler
}

/** The state that the compiler's modules share. */
export interface CompileContext {
  readonly environment: Environment
  readonly patterns: PatternSource
  /** Defined only if a library provides `resolveCalls`. */
  readonly calls: ResolvedCalls | undefined
  /** True for the expressions of admission policies, whose objects are plain JSON of the type `dyn`. Needs `calls`. */
  readonly hasDynamicVariables?: boolean
  /** The names of the frame's slots. */
  readonly variables: readonly string[]
  /** Compiles a subexpression. It is injected to avoid import cycles between the compiler's modules. */
  readonly compile: (expression: Expression, context: CompileContext) => Compiled
}

/** Returns the closure of the `?:` operator. */
export function createConditional(condition: Evaluate, whenTrue: Evaluate, whenFalse: Evaluate): Evaluate {
  return (frame) => {
    const value = condition(frame)
    return value === true ? whenTrue(frame) : value === false ? whenFalse(frame) : createNoOverloadError(value)
  }
}

export function createConstant(value: Result): Compiled {
  return { run: () => value, constant: { value } }
}

export function isConstant(compiled: Compiled): boolean {
  return compiled.constant !== undefined
}
