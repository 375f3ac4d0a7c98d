// Compiles calls of operators and functions. Each charges the cost that its overload declares.
// The quirks are those of cel-go's interpreter/decorators.go (constants) and cel/library.go (`or` and `orValue`).

import { getMatcher, serverHas } from '@crdkit/runtime/internal'
import { chargeCost, countOperations } from '../cost/meter.ts'
import type { PatternCompiler } from '../declarations/library.ts'
import type { Implementation, Overload } from '../declarations/overload.ts'
import { type Invocation, resolveInvocation } from '../declarations/resolve-names.ts'
import { CONVERSION } from '../standard/conversions.ts'
import { type Binary, createUnsupportedError, getBinaryOperator, getUnaryOperator } from '../standard/operators.ts'
import { type Call, CompileError } from '../syntax/ast.ts'
import { getKeyIdentity, isSimpleKey, ListValue } from '../values/collections.ts'
import { Optional } from '../values/optional.ts'
import { VALUE_SIZES } from '../values/sizes.ts'
import {
  CelError,
  createNoOverloadError,
  createNotListerPanic,
  getTypeName,
  type Result,
  type Value,
} from '../values/value.ts'
import { acceptsArguments, type BinaryCost, compileOperatorCost } from './overloads.ts'
import { type CompileContext, type Compiled, createConstant, type Evaluate } from './program.ts'

export function compileCall(call: Call, context: CompileContext): Compiled {
  const invocation = resolveInvocation(call, context.environment)
  const args = invocation.args.map((argument) => context.compile(argument, context))
  const [first, second] = args
  const builtIn =
    first && (second ? compileBinary(call, invocation, [first, second], context) : compileUnary(invocation, first))
  if (builtIn) return builtIn

  const run = compileFunction(call, invocation, args, context)
  if (!CONVERSION.test(invocation.name) || !first?.constant) return { run }
  const value = run([])
  if (value instanceof CelError) throw new CompileError(value.message, invocation.args[0]?.offset)
  return createConstant(value)
}

/** Compiles a unary operator, which costs one unit. Returns undefined if `name` is not one. */
function compileUnary({ name }: Invocation, { run: operand }: Compiled): Compiled | undefined {
  const operator = getUnaryOperator(name)
  if (!operator) return undefined
  return {
    run: (frame) => {
      const value = operand(frame)
      chargeCost(1)
      return value instanceof CelError ? value : operator(value)
    },
  }
}

/** Compiles a binary operator. Returns undefined if `invocation` is not one. */
function compileBinary(
  call: Call,
  invocation: Invocation,
  [left, right]: [Compiled, Compiled],
  context: CompileContext,
): Compiled | undefined {
  const { name } = invocation
  if (name === 'or' || name === 'orValue') return { run: compileFallback(name, left.run, right.run) }
  const membership = name === '@in' ? compileConstantMembership(left.run, right.constant?.value) : undefined
  if (membership) return membership
  const operator = name === 'matches' ? createMatchesOperator(invocation, right, context) : getBinaryOperator(name)
  if (!operator) return undefined
  const getCost = compileOperatorCost(invocation, left, right)
  const isAmbiguous = context.hasDynamicVariables && context.calls?.get(call)?.length !== 1
  return { run: applyBinary(operator, isAmbiguous ? toUnitCost(getCost) : getCost, left.run, right) }
}

/** Server quirk: an operator costs one unit if static types do not select one overload, as in `dyn in dyn`. */
function toUnitCost(getCost: BinaryCost): BinaryCost {
  return (left, right) => {
    countOperations(getCost(left, right))
    return 1
  }
}

/** Both operands are evaluated, even if the first one fails. */
function applyBinary(
  operator: Binary,
  getCost: BinaryCost,
  leftOperand: Evaluate,
  { run, constant }: Compiled,
): Evaluate {
  const rightValue = constant?.value
  return (frame) => {
    const left = leftOperand(frame)
    const right = rightValue ?? run(frame)
    if (left instanceof CelError || right instanceof CelError) {
      chargeCost(1)
      return left instanceof CelError ? left : right
    }
    chargeCost(getCost(left, right))
    return operator(left, right)
  }
}

/** Compiles `or` and `orValue`, which evaluate `fallback` only if `preferred` is empty. They cost nothing. */
function compileFallback(name: 'or' | 'orValue', preferred: Evaluate, fallback: Evaluate): Evaluate {
  return (frame) => {
    const value = preferred(frame)
    // Server quirk: on older servers a value that is not optional is the result.
    if (!(value instanceof Optional)) return serverHas('checkedFallbacks') ? createNoOverloadError(value) : value
    if (value.value === undefined) return fallback(frame)
    return name === 'or' ? value : value.value
  }
}

/**
 * Compiles `x in [1, 2]` to a set lookup that costs nothing, as the server does. Returns undefined unless `list` is a
 * constant list of simple keys.
 */
function compileConstantMembership(operand: Evaluate, list: Result | undefined): Compiled | undefined {
  if (!(list instanceof ListValue)) return undefined
  // Server quirk: `x in []` is false even if `x` fails.
  if (list.size() === 0) return createConstant(false)
  const items = list.toArray() as Value[]
  if (!items.every(isSimpleKey)) return undefined
  const members = new Set(items.map(getKeyIdentity))
  return {
    run: (frame) => {
      const value = operand(frame)
      return value instanceof CelError ? value : members.has(getKeyIdentity(value))
    },
  }
}

/** Returns the compiler for the pattern `argument`. For a constant pattern, that returns the precompiled one. */
function getPatternCompiler({ args }: Invocation, argument: Compiled, context: CompileContext): PatternCompiler {
  const source = argument.constant?.value
  if (typeof source !== 'string') return context.patterns.getDynamicCompiler()
  const pattern = context.patterns.getLiteralPattern(source, args[1]?.offset ?? 0)
  return () => pattern
}

/** Returns the implementation of `matches`, which caches the matcher of the most recent pattern. */
function createMatchesOperator(invocation: Invocation, source: Compiled, context: CompileContext): Binary {
  const patternCompiler = getPatternCompiler(invocation, source, context)
  let last: { source: string; test: (text: string) => boolean } | undefined
  return (text, pattern) => {
    if (typeof text !== 'string')
      return source.constant ? createNoOverloadError() : createUnsupportedError('matches', text)
    if (typeof pattern !== 'string') return createNoOverloadError()
    if (last?.source !== pattern) {
      const compiled = patternCompiler(pattern)
      if (compiled instanceof CelError) return compiled
      last = { source: pattern, test: getMatcher(compiled) }
    }
    // As a function it costs one unit, however long the text is.
    if (!invocation.isMethod) countOperations(text.length + pattern.length)
    return last.test(text)
  }
}

/** Compiles a call of a declared function. At run time it calls the first overload that matches the argument values. */
function compileFunction(
  call: Call,
  invocation: Invocation,
  args: readonly Compiled[],
  context: CompileContext,
): Evaluate {
  const { name, isMethod } = invocation
  const declared = context.calls?.get(call) ?? context.environment.getOverloads(name) ?? []
  const overloads = declared.filter(
    (overload) => overload.isMethod === isMethod && overload.params.length === args.length,
  )
  if (overloads.length === 0) throw new CompileError(`undeclared reference to '${name}'`, call.offset, true)
  // `find` and `findAll` receive the pattern compiler as `this`.
  const patternCompiler = /^find(?:All)?$/.test(name)
    ? getPatternCompiler(invocation, args[1] as Compiled, context)
    : undefined
  const operands = args.map(({ run }) => run)
  const abortsOnError = overloads.some((overload) => overload.trustsItsList)

  return (frame) => {
    const values = new Array<Value>(operands.length)
    for (let index = 0; index < values.length; index++) {
      const value = (operands[index] as Evaluate)(frame)
      if (value instanceof CelError) {
        if (abortsOnError && !value.isUnknown) throw createNotListerPanic()
        return value
      }
      values[index] = value
    }
    const overload = overloads.find((candidate) => acceptsArguments(candidate, values))
    if (overload) return callOverload(overload, values, patternCompiler)
    chargeCost(1)
    if (patternCompiler && args[1]?.constant) return createNoOverloadError()
    return new CelError(`no such overload: ${name}(${values.map(getTypeName).join(', ')})`)
  }
}

/** Calls an overload and charges its cost: before the call if possible, so that a call over the limit never runs. */
function callOverload(
  { run, cost, isBilledByResult }: Overload,
  values: Value[],
  patternCompiler?: PatternCompiler,
): Result {
  if (!isBilledByResult) chargeCost(cost(VALUE_SIZES, values[0] ?? null, values[1] ?? null))
  const result = (run as Implementation).apply(patternCompiler, values as never[])
  if (isBilledByResult) chargeCost(cost(VALUE_SIZES, result, null))
  return result
}
