// Evaluates the CEL expressions in the checks of built-in kinds, with the engine that evaluates CRD rules.
import type { JsonValue } from '@crdkit/runtime'
import type { CheckBudget, CheckVariables } from '@crdkit/runtime/internal'
import { getCurrentCost } from '../cost/meter.ts'
import type { Environment } from '../declarations/library.ts'
import { compileExpression, runExpression } from '../evaluate/compile.ts'
import type { Evaluate, PatternSource } from '../evaluate/program.ts'
import { listsLibrary } from '../libraries/lists.ts'
import { quantityLibrary } from '../libraries/quantity.ts'
import { stringsLibrary } from '../libraries/strings.ts'
import { createEnvironment } from '../standard/environment.ts'
import { CompileError } from '../syntax/ast.ts'
import { parse } from '../syntax/parser.ts'
import { CelError } from '../values/value.ts'
import { toGoCelValue } from './go-values.ts'
import { syntaxLibrary } from './syntax.ts'

const VARIABLES = ['self', 'oldSelf', 'key', 'parent', 'owner', 'oldOwner', 'root', 'oldRoot'] as const

/** A compiled expression, whose frame has only the `variables` that its text names. */
interface CompiledCheck {
  readonly evaluate: Evaluate
  readonly variables: readonly (typeof VARIABLES)[number][]
}

const compiledChecks = /* @__PURE__ */ new Map<string, CompiledCheck>()
let environment: Environment | undefined

/** Compiles `expression`. Throws `CompileError` for a syntax error or an undeclared variable or function. */
export function compileCheck(expression: string): CompiledCheck {
  environment ??= createEnvironment([stringsLibrary, listsLibrary, quantityLibrary, syntaxLibrary])
  const variables = VARIABLES.filter((name) => expression.includes(name))
  const context = { environment, calls: undefined, patterns: NO_PATTERNS }
  return { evaluate: compileExpression(parse(expression), context, variables), variables }
}

/**
 * Evaluates `expression` and subtracts its cost from `budget`. A non-scalar result is returned as a string, which is
 * enough to compare it.
 */
export function evaluateCheck(expression: string, getVariable: CheckVariables, budget: CheckBudget): JsonValue | Error {
  const { evaluate, variables } = compiledChecks.getOrInsertComputed(expression, compileCheck)
  const frame = variables.map((name) => {
    const { plan, value } = getVariable(name)
    return toGoCelValue(plan, value)
  })
  const result = runExpression(evaluate, frame)
  budget.remaining -= getCurrentCost()
  if (result instanceof CelError) return new Error(`${result.message}, in ${expression}`)
  return typeof result === 'object' || typeof result === 'bigint' ? String(result) : result
}

function rejectPattern(): never {
  throw new CompileError('the expression of a built-in check cannot use a regular expression')
}

const NO_PATTERNS: PatternSource = { getLiteralPattern: rejectPattern, getDynamicCompiler: rejectPattern }
