// Compiles a syntax tree to closures. It needs no static types: `checkRule` checked them during code generation.
// Upstream: cel-go's interpreter/planner.go and interpreter/interpretable.go.
import { LIST_LITERAL_UNITS, MAP_LITERAL_UNITS } from '../cost/cost.ts'
import { chargeCost, EvaluationAbortedError, resetCost } from '../cost/meter.ts'
import {
  CompileError,
  type Conditional,
  type Expression,
  type Item,
  type ListLiteral,
  type Logical,
  type MapLiteral,
} from '../syntax/ast.ts'
import { BuiltList, BuiltMap } from '../values/collections.ts'
import { Optional } from '../values/optional.ts'
import { addOperandError, CelError, type Result } from '../values/value.ts'
import { compileAccess, stripOptionalSchema } from './access.ts'
import { compileCall } from './calls.ts'
import { compileMacro } from './macros.ts'
import {
  type CompileContext,
  type Compiled,
  createConditional,
  createConstant,
  type Evaluate,
  type Frame,
  isConstant,
} from './program.ts'

/**
 * Compiles `expression`, with one frame slot for each of `variables`. Throws `CompileError` where the server's planner
 * fails.
 */
export function compileExpression(
  expression: Expression,
  context: Omit<CompileContext, 'variables' | 'compile'>,
  variables: readonly string[] = ['self', 'oldSelf'],
): Evaluate {
  // Constant parts are evaluated while compiling, so the meter must not hold the cost of an earlier expression.
  resetCost()
  try {
    return compile(expression, { ...context, variables, compile }).run
  } catch (error) {
    throw error instanceof EvaluationAbortedError ? new CompileError(error.message) : error
  }
}

/** Evaluates a compiled expression on `frame`. Afterwards `getCurrentCost` returns its cost. */
export function runExpression(evaluate: Evaluate, frame: Frame): Result {
  resetCost()
  try {
    return evaluate(frame)
  } catch (error) {
    // With `dyn`, macros can nest lists deeply enough to overflow the stack.
    if (error instanceof RangeError) return new CelError('a computed value is too deep or too large')
    if (error instanceof EvaluationAbortedError) return new CelError(error.message)
    throw error
  }
}

function compile(expression: Expression, context: CompileContext): Compiled {
  switch (expression.kind) {
    case 'literal':
      return createConstant(expression.value)
    case 'call':
      return compileCall(expression, context)
    case 'and':
    case 'or':
      return { run: compileLogical(expression, context) }
    case 'conditional':
      return compileConditional(expression, context)
    case 'list':
      return compileList(expression, context)
    case 'map':
      return compileMap(expression, context)
    case 'macro':
      return compileMacro(expression, context)
    default:
      return compileAccess(expression, context)
  }
}

/** Compiles `&&` and `||`. A term that short-circuits, such as a false one of `&&`, overrides an error in any other. */
function compileLogical({ kind, terms }: Logical, context: CompileContext): Evaluate {
  const runs = terms.map((term) => compile(term, context).run)
  const shortCircuitValue = kind === 'or'
  return (frame) => {
    let error: CelError | undefined
    for (let index = 0; index < runs.length; index++) {
      const value = (runs[index] as Evaluate)(frame)
      if (value === shortCircuitValue) return shortCircuitValue
      if (value !== !shortCircuitValue) error = addOperandError(error, value)
    }
    return error ?? !shortCircuitValue
  }
}

function compileConditional(expression: Conditional, context: CompileContext): Compiled {
  const condition = compile(expression.condition, context).run
  const run = createConditional(
    condition,
    compileBranch(expression.whenTrue, context),
    compileBranch(expression.whenFalse, context),
  )
  return { run, runInlined: run }
}

function compileBranch(expression: Expression, context: CompileContext): Evaluate {
  const { run, runInlined } = compile(expression, context)
  if (expression.kind === 'literal') return run
  return runInlined ?? ((frame) => stripOptionalSchema(run(frame)))
}

interface CompiledItem extends Compiled {
  readonly optional: boolean
}

function compileItem({ value, optional }: Item, context: CompileContext): CompiledItem {
  return { ...compile(value, context), optional }
}

function compileList(list: ListLiteral, context: CompileContext): Compiled {
  const items = list.items.map((item) => compileItem(item, context))
  return compileCollectionLiteral(items, LIST_LITERAL_UNITS, (frame) => {
    const values: Result[] = []
    for (const { run, optional } of items) {
      const value = run(frame)
      if (value instanceof CelError) return value
      if (!optional) values.push(value)
      else if (!(value instanceof Optional)) return createNonOptionalError('list element', value)
      else if (value.value !== undefined) values.push(value.value)
    }
    return new BuiltList(values)
  })
}

function compileMap(map: MapLiteral, context: CompileContext): Compiled {
  const entries = map.entries.map((entry) => [compile(entry.key, context), compileItem(entry, context)] as const)
  return compileCollectionLiteral(entries.flat(), MAP_LITERAL_UNITS, (frame) => {
    const built = new BuiltMap()
    for (const [keyPart, { run, optional }] of entries) {
      const key = keyPart.run(frame)
      if (key instanceof CelError) return key
      const value = run(frame)
      if (value instanceof CelError) return value
      // Server quirk: a duplicate key is not an error, and the last value wins.
      if (!optional) built.set(key, value)
      else if (value instanceof Optional) built.set(key, value.value)
      else return createNonOptionalError(`entry '${key}'`, value)
    }
    return built
  })
}

function createNonOptionalError(part: string, value: Result): CelError {
  return new CelError(`cannot initialize optional ${part} from non-optional value ${value}`)
}

/**
 * Compiles a list or map literal. If all `parts` are constant, it is built once and costs nothing, as on the server.
 */
function compileCollectionLiteral(parts: readonly Compiled[], cost: number, build: Evaluate): Compiled {
  if (parts.every(isConstant)) return createConstant(build([]))
  return {
    run: (frame) => {
      chargeCost(cost)
      return build(frame)
    },
  }
}
