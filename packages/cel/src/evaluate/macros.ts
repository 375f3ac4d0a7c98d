// Runs macros as plain loops. The server expands each into a loop that updates a hidden variable, the accumulator,
// and charges for that expansion, so the loops here charge for operations that they do not perform.
// The expansions are in cel-go's parser/macro.go and ext/comprehensions.go.

import { CALL, LIST_LITERAL_UNITS, READ } from '../cost/cost.ts'
import { chargeCost } from '../cost/meter.ts'
import type { Macro } from '../syntax/ast.ts'
import { BuiltList, BuiltMap, ListValue, MapValue } from '../values/collections.ts'
import { NONE, Optional } from '../values/optional.ts'
import {
  addOperandError,
  CelError,
  createNoOverloadError,
  getTypeName,
  type Result,
  type Value,
} from '../values/value.ts'
import { getGoWrapperType, stripOptionalSchema } from './access.ts'
import type { CompileContext, Compiled, Evaluate, Frame } from './program.ts'

/** The compiled parts of a macro. */
interface Loop {
  readonly range: Evaluate
  readonly filter: Evaluate | undefined
  readonly body: Compiled
  /** The slot of the first variable; the second, if any, follows it. */
  readonly slot: number
  readonly hasTwoVariables: boolean
}

export function compileMacro(macro: Macro, context: CompileContext): Compiled {
  const inner = { ...context, variables: [...context.variables, ...macro.variables] }
  const loop: Loop = {
    range: context.compile(macro.range, context).run,
    filter: macro.filter && context.compile(macro.filter, inner).run,
    body: context.compile(macro.body, inner),
    slot: context.variables.length,
    hasTwoVariables: macro.variables.length === 2,
  }
  switch (macro.name) {
    case 'all':
    case 'exists':
      return { run: compileQuantifier(loop, macro.name === 'exists') }
    case 'existsOne':
      return { run: compileExistsOne(loop) }
    case 'map':
      return { run: compileListComprehension(loop) }
    case 'transformMap':
    case 'transformMapEntry':
      return { run: compileMapComprehension(loop, macro.name === 'transformMapEntry') }
    case 'bind':
      return { run: compileBinding(loop) }
    default: {
      const run = compileOptionalMap(loop, macro.name === 'optFlatMap')
      return { run, runInlined: run }
    }
  }
}

/** The items of a list, or the keys of a map, that a loop visits. */
class LoopItems {
  readonly count: number
  private readonly list: ListValue
  private readonly map: MapValue | undefined

  constructor(range: ListValue | MapValue) {
    this.map = range instanceof MapValue ? range : undefined
    this.list = range instanceof MapValue ? new BuiltList(range.keys()) : range
    this.count = this.list.size()
  }

  /** Sets the loop variables in `frame` for the iteration `index`. */
  bind({ slot, hasTwoVariables }: Loop, frame: Frame, index: number): void {
    const item = this.list.at(index)
    frame[slot] = hasTwoVariables && !this.map ? index : item
    if (!hasTwoVariables) return
    const value = this.map ? this.map.find(item as Value) : item
    frame[slot + 1] = value === undefined ? new CelError(`no such key: ${item}`) : value
  }
}

function evaluateRange(loop: Loop, frame: Frame): LoopItems | CelError {
  const range = loop.range(frame)
  if (range instanceof ListValue || range instanceof MapValue) return new LoopItems(range)
  if (range instanceof CelError) return range
  const type = getGoWrapperType(range)
  return new CelError(
    loop.hasTwoVariables ? `unsupported comprehension range type: ${type}` : `got '${type}', expected iterable type`,
  )
}

/**
 * Compiles `all` and `exists`. The first item whose body returns `shortCircuitValue` ends the loop, and overrides an
 * earlier error.
 */
function compileQuantifier(loop: Loop, shortCircuitValue: boolean): Evaluate {
  const body = loop.body.run
  // Before each item the server tests the accumulator, which `exists` negates first.
  const testCost = READ + CALL + (shortCircuitValue ? CALL : 0)
  return (frame) => {
    const items = evaluateRange(loop, frame)
    if (items instanceof CelError) return items
    let error: CelError | undefined
    chargeCost(READ)
    for (let index = 0; index < items.count; index++) {
      chargeCost(testCost + READ)
      items.bind(loop, frame, index)
      const value = body(frame)
      if (value === shortCircuitValue) {
        if (index + 1 < items.count) chargeCost(testCost)
        return shortCircuitValue
      }
      if (value !== !shortCircuitValue) error = addOperandError(error, value)
    }
    return error ?? !shortCircuitValue
  }
}

/**
 * Calls `collect` for each item that passes `filter`, and returns the error that becomes the macro's result, if any.
 * Server quirk: the loop continues after an error, and a later error of the filter replaces an earlier one.
 */
function visitItems(
  loop: Loop,
  frame: Frame,
  filter: Evaluate | undefined,
  collect: () => CelError | undefined,
): CelError | undefined {
  const items = evaluateRange(loop, frame)
  if (items instanceof CelError) return items
  let error: CelError | undefined
  chargeCost(READ)
  for (let index = 0; index < items.count; index++) {
    items.bind(loop, frame, index)
    const passes = filter ? filter(frame) : true
    if (passes === true) {
      const failure = collect()
      error ??= failure
    } else if (passes !== false) error = createNoOverloadError(passes)
  }
  return error
}

function compileExistsOne(loop: Loop): Evaluate {
  return (frame) => {
    let count = 0
    const error = visitItems(loop, frame, loop.body.run, () => {
      chargeCost(READ + CALL)
      count++
      return undefined
    })
    chargeCost(CALL)
    return error ?? count === 1
  }
}

function compileListComprehension(loop: Loop): Evaluate {
  // The server appends by `accumulator + [body]`.
  const appendCost = READ + CALL + (loop.body.constant ? 0 : LIST_LITERAL_UNITS)
  return (frame) => {
    const values: Value[] = []
    const error = visitItems(loop, frame, loop.filter, () => {
      chargeCost(appendCost)
      const value = loop.body.run(frame)
      if (value instanceof CelError) return value
      values.push(value)
      return undefined
    })
    return error ?? new BuiltList(values)
  }
}

function compileMapComprehension(loop: Loop, bodyReturnsEntries: boolean): Evaluate {
  return (frame) => {
    const map = new BuiltMap()
    const error = visitItems(loop, frame, loop.filter, () => {
      // The server calls a function on the accumulator, and for `transformMap` reads the key too.
      chargeCost(READ + CALL + (bodyReturnsEntries ? 0 : READ))
      const value = loop.body.run(frame)
      if (value instanceof CelError) return value
      if (!bodyReturnsEntries) return insertEntry(map, frame[loop.slot] as Value, value)
      if (!(value instanceof MapValue))
        return new CelError(`no such overload: cel.@mapInsert(map, ${getTypeName(value)})`)
      for (const key of value.keys()) {
        const failure = insertEntry(map, key, value.find(key))
        if (failure) return failure
      }
      return undefined
    })
    return error ?? map
  }
}

function insertEntry(map: BuiltMap, key: Value, value: Result | undefined): CelError | undefined {
  if (map.find(key) !== undefined) return new CelError(`insert failed: key ${key} already exists`)
  map.set(key, value)
  return undefined
}

/** Compiles `optMap` and `optFlatMap`. The server expands them to a conditional, so their result loses its schema. */
function compileOptionalMap({ range, body, slot }: Loop, bodyIsOptional: boolean): Evaluate {
  return (frame) => {
    const optional = range(frame)
    // The server calls `hasValue` and `value`.
    chargeCost(2 * CALL)
    if (optional instanceof CelError) return optional
    if (!(optional instanceof Optional)) return new CelError(`no such overload: hasValue(${getTypeName(optional)})`)
    if (optional.value === undefined) return NONE
    frame[slot] = optional.value
    const value = body.run(frame)
    return stripOptionalSchema(bodyIsOptional || value instanceof CelError ? value : new Optional(value))
  }
}

function compileBinding({ range, body, slot }: Loop): Evaluate {
  return (frame) => {
    const value = range(frame)
    // Server quirk: an empty list is replaced by a new one, which has no schema.
    frame[slot] = value instanceof ListValue && value.size() === 0 ? new BuiltList([]) : value
    return body.run(frame)
  }
}
