// Compiles variables, and chains of fields and indexes such as `self.ports[0].name`. A chain is evaluated as a unit,
// because an optional qualifier changes the behaviour of the later ones.
// The quirks are those of cel-go's interpreter/attributes.go, which calls such a chain an attribute.

import { serverHas } from '@crdkit/runtime/internal'
import { chargeCost } from '../cost/meter.ts'
import { resolveTypeName } from '../declarations/resolve-names.ts'
import { PlainListView } from '../schema/list-views.ts'
import { stripSchema } from '../schema/untyped.ts'
import { CompileError, type Expression, type Has, type Identifier, type Index, type Select } from '../syntax/ast.ts'
import { isSimpleKey, ListValue, MapValue } from '../values/collections.ts'
import { toExactInt } from '../values/numbers.ts'
import { NONE, Optional } from '../values/optional.ts'
import { Boxed, CelError, getTypeName, type Result, TypeValue, type Value } from '../values/value.ts'
import { compileFieldFastPath, type FieldChain } from './field-fast-path.ts'
import { type CompileContext, type Compiled, createConditional, createConstant, type Evaluate } from './program.ts'

/** One `.field` or `[index]` of a chain. */
interface Qualifier {
  readonly key: Evaluate
  /** The field's name, if the qualifier is a selection. */
  readonly name: string | undefined
  readonly optional: boolean
}

interface Chain {
  readonly start: Expression
  readonly qualifiers: readonly Qualifier[]
}

/** Server quirk: up to 1.36, an optional loses its value's schema in a variable or a branch of `?:`. */
export function stripOptionalSchema(value: Result): Result {
  return value instanceof Optional && value.value !== undefined && !serverHas('typedOptionals')
    ? new Optional(stripSchema(value.value))
    : value
}

export function compileAccess(expression: Identifier | Select | Has | Index, context: CompileContext): Compiled {
  const type = resolveTypeName(expression, context.variables)
  if (type) return createConstant(new TypeValue(type))

  const isPresenceTest = expression.kind === 'has'
  const chain = isPresenceTest
    ? splitChain(expression.operand, [compileQualifier(expression, context)], context)
    : splitChain(expression, [], context)
  const runInlined = compileChain(chain, isPresenceTest, context)
  if (expression.kind === 'identifier')
    return { run: compileVariable(getVariableSlot(expression, context), runInlined), runInlined }
  const run: Evaluate = (frame) => {
    if (isPresenceTest) return toPresence(runInlined(frame))
    chargeCost(1)
    return runInlined(frame)
  }

  const { start, qualifiers } = chain
  const names = qualifiers.flatMap(({ name, optional }) => (optional ? [] : (name ?? [])))
  if (start.kind !== 'identifier' || names.length === 0 || names.length < qualifiers.length) return { run, runInlined }
  const fields: FieldChain = { slot: getVariableSlot(start, context), names, isPresenceTest }
  return {
    run: compileFieldFastPath(fields, names.length + (isPresenceTest ? 0 : 1), run),
    runInlined: compileFieldFastPath(fields, names.length, runInlined),
  }
}

/** Compiles the read of the variable at `slot`. Only an optional needs `readChain`, which may strip its schema. */
function compileVariable(slot: number, readChain: Evaluate): Evaluate {
  return (frame) => {
    chargeCost(1)
    const value = frame[slot] as Result
    return value instanceof Optional ? readChain(frame) : value
  }
}

/** Splits `end` into its start expression and its qualifiers, and appends the qualifiers in `after`. */
function splitChain(end: Expression, after: readonly Qualifier[], context: CompileContext): Chain {
  const qualifiers = [...after]
  let start = end
  for (; start.kind === 'select' || start.kind === 'index'; start = start.operand)
    qualifiers.unshift(compileQualifier(start, context))
  return { start, qualifiers }
}

function compileChain({ start, qualifiers }: Chain, isPresenceTest: boolean, context: CompileContext): Evaluate {
  if (start.kind !== 'conditional') return compileQualifiers(compileStart(start, context), qualifiers, isPresenceTest)
  // The server reads `(c ? a.?x : b.?x).y` as `c ? a.?x.y : b.?x.y`. No optional is unwrapped, so `y` keeps its schema.
  const compileChainBranch = (end: Expression): Evaluate =>
    compileChain(splitChain(end, qualifiers, context), isPresenceTest, context)
  return createConditional(
    context.compile(start.condition, context).run,
    compileChainBranch(start.whenTrue),
    compileChainBranch(start.whenFalse),
  )
}

/**
 * Converts the optional that `has(a.?b.c)` reads into a bool.
 * Server quirk: this is skipped when `has` is a branch of `?:`, which then returns the optional itself.
 */
function toPresence(value: Result): Result {
  return value instanceof Optional ? value.value !== undefined : value
}

function compileStart(start: Expression, context: CompileContext): Evaluate {
  if (start.kind === 'identifier') {
    const slot = getVariableSlot(start, context)
    return (frame) => frame[slot] as Result
  }
  const { run, runInlined } = context.compile(start, context)
  return runInlined ?? run
}

function getVariableSlot({ name, offset }: Identifier, context: CompileContext): number {
  const slot = context.variables.lastIndexOf(name)
  if (slot < 0) throw new CompileError(`undeclared reference to '${name}'`, offset)
  return slot
}

function compileQualifier(expression: Select | Has | Index, context: CompileContext): Qualifier {
  const optional = expression.kind !== 'has' && expression.optional
  if (expression.kind !== 'index') {
    const { field } = expression
    return { key: () => field, name: field, optional }
  }
  const { run, runInlined, constant } = context.compile(expression.index, context)
  const error = constant && validateKey(constant.value)
  if (error) throw new CompileError(error.message, expression.index.offset)
  return { key: runInlined ?? run, name: undefined, optional }
}

/**
 * Returns a closure that applies `qualifiers` to the value of `root`, at one cost unit each. With `isPresenceTest`, it
 * returns whether the last one selects a value.
 */
function compileQualifiers(root: Evaluate, qualifiers: readonly Qualifier[], isPresenceTest: boolean): Evaluate {
  const last = qualifiers.at(-1)
  return (frame) => {
    let value = root(frame)
    // From the first optional qualifier on, a missing key makes the result `none`.
    let isOptional = value instanceof Optional
    if (value instanceof Optional) {
      if (value.value === undefined) return value
      value = serverHas('typedOptionals') ? value.value : stripSchema(value.value)
    }
    for (const qualifier of qualifiers) {
      if (value instanceof CelError) return value
      isOptional ||= qualifier.optional
      const key = qualifier.name ?? qualifier.key(frame)
      const found: Result | undefined =
        typeof key === 'string' && value instanceof MapValue
          ? value.find(key)
          : (validateKey(key) ?? lookUpKey(value, key as Value))
      if (found === undefined && isOptional) return NONE
      chargeCost(1)
      if (found instanceof CelError) return found
      if (isPresenceTest && qualifier === last && !isOptional) {
        return found !== undefined && !(value instanceof MapValue && value.isUnset(key as Value))
      }
      if (found === undefined) return createMissingKeyError(value, key)
      value = found
    }
    return isOptional ? new Optional(value) : value
  }
}

function createMissingKeyError(container: Value, key: Result): CelError {
  return new CelError(`${container instanceof ListValue ? 'index out of bounds' : 'no such key'}: ${key}`)
}

/** Returns an error unless `key` is a string, a bool or a number. */
function validateKey(key: Result): CelError | undefined {
  if (key instanceof CelError) return key
  return isSimpleKey(key) ? undefined : new CelError(`invalid qualifier type: ${getGoWrapperType(key)}`)
}

/** Returns the name of cel-go's type for the scalar `value`, such as `types.Int`, which some errors include. */
export function getGoWrapperType(value: Value): string {
  const name = getTypeName(value).replace(/^.*\.|_type$/, '')
  return `types.${name.charAt(0).toUpperCase()}${name.slice(1)}`
}

function lookUpKey(container: Value, key: Value): Result | undefined {
  if (container instanceof MapValue) return container.find(key)
  if (!(container instanceof ListValue)) return undefined
  const index = toExactInt(key)
  if (index === undefined) {
    const description = key instanceof Boxed ? `value ${key}` : `type '${getTypeName(key)}'`
    return new CelError(`unsupported index ${description} in list`)
  }
  if (index < 0 || index >= container.size()) return undefined
  // Server quirk: a whole double or a uint can index a list that a rule built, but not one from the object.
  if (key !== index && container instanceof PlainListView) return new CelError(`unsupported index: ${key}`)
  return container.at(Number(index))
}
