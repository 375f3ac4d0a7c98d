import type { Pattern, Rule } from '@crdkit/runtime/internal'
import type { Environment, PatternCompiler } from '../declarations/library.ts'
import { compileExpression, runExpression } from '../evaluate/compile.ts'
import type { Evaluate, Frame, PatternSource } from '../evaluate/program.ts'
import type { CelSchema } from '../schema/cel-schema.ts'
import { CompileError, readsOldSelf } from '../syntax/ast.ts'
import { parse } from '../syntax/parser.ts'
import { CelError, type Result } from '../values/value.ts'

/** A rule of one node. Its expressions are compiled when they first run. */
export class CompiledRule {
  readonly source: Rule
  readonly usesOldSelf: boolean
  readonly hasOptionalOldSelf: boolean
  private readonly self: CelSchema
  private readonly environment: () => Environment
  private test: Evaluate | undefined
  private message: Evaluate | undefined

  constructor(source: Rule, self: CelSchema, environment: () => Environment) {
    this.source = source
    this.self = self
    this.environment = environment
    this.hasOptionalOldSelf = source.optionalOldSelf === true
    this.usesOldSelf = source.rule.includes('oldSelf') && mentionsOldSelf(source.rule)
  }

  /** Evaluates `rule`. Afterwards `getCurrentCost` returns its cost. */
  runTest(frame: Frame): Result {
    this.test ??= this.compile(this.source.rule)
    return runExpression(this.test, frame)
  }

  /** Evaluates `messageExpression`. Afterwards `getCurrentCost` returns its cost. */
  runMessage(frame: Frame): Result {
    this.message ??= this.compile(this.source.messageExpression ?? '')
    return runExpression(this.message, frame)
  }

  private compile(text: string): Evaluate {
    const environment = this.environment()
    try {
      const tree = parse(text)
      const optionalOldSelf = this.hasOptionalOldSelf
      const calls = environment.resolveCalls?.(tree, { environment, self: this.self, optionalOldSelf })
      return compileExpression(tree, { environment, calls, patterns: createPatternSource(this.source, environment) })
    } catch (error) {
      // Generated code contains only checked rules, so this one was edited or its library is missing.
      if (!(error instanceof CompileError)) throw error
      return () => new CelError(`rule compile error: ${error.message}`)
    }
  }
}

function mentionsOldSelf(text: string): boolean {
  try {
    return readsOldSelf(parse(text))
  } catch {
    // The rule then runs, and reports why it cannot be parsed.
    return false
  }
}

function createPatternSource({ patterns = [] }: Rule, { compileDynamicPattern }: Environment): PatternSource {
  const getDynamicCompiler = (): PatternCompiler => {
    if (!compileDynamicPattern)
      throw new CompileError("a pattern that is not precompiled needs '@crdkit/cel/dynamic-regex'")
    return compileDynamicPattern
  }
  const getLiteralPattern = (source: string): Pattern => {
    const pattern = patterns.find((candidate) => candidate.source === source) ?? getDynamicCompiler()(source)
    if (pattern instanceof CelError) throw new CompileError(pattern.message)
    return pattern
  }
  return { getLiteralPattern, getDynamicCompiler }
}
