// Estimates macros. The server expands each into a loop that updates a hidden variable, the accumulator, and estimates
// that expansion. The expansions are in cel-go's parser/macro.go, ext/comprehensions.go and cel/library.go.
import { CALL, LIST_LITERAL_UNITS, MAP_LITERAL_UNITS, READ } from '../cost/cost.ts'
import type { Macro } from '../syntax/ast.ts'
import { estimateOperand } from './calls.ts'
import { ANY_SIZE, createExactSize, type Estimator, mergeSizeRanges, type Operand, type Variable } from './operand.ts'
import { ValuePath } from './value-path.ts'

type Variables = ReadonlyMap<string, Variable>

/** The overhead of a loop, excluding its range, filter and body: once, and for each item. */
const LOOP_COSTS = {
  // Each iteration tests the accumulator, which `exists` negates first, and joins it with the body.
  all: { once: READ, each: READ + CALL + READ },
  exists: { once: READ, each: READ + CALL + CALL + READ },
  // Each iteration increments a count, which is compared with 1 at the end.
  existsOne: { once: READ + CALL, each: READ + CALL },
  // Each iteration is `accumulator + [body]`.
  map: { once: LIST_LITERAL_UNITS + READ, each: READ + CALL + LIST_LITERAL_UNITS },
  // Each iteration inserts into the accumulator, for which `transformMap` reads the key.
  transformMap: { once: MAP_LITERAL_UNITS + READ, each: READ + CALL + READ },
  transformMapEntry: { once: MAP_LITERAL_UNITS + READ, each: READ + CALL },
}

/** The server binds a variable by a loop over an empty list. */
const BINDING_COST = LIST_LITERAL_UNITS

export function estimateMacro(macro: Macro, outer: Variables, estimator: Estimator): Operand {
  const { name } = macro
  if (name === 'bind') return estimateBinding(macro, outer, estimator)
  if (name === 'optMap' || name === 'optFlatMap') return estimateOptionalMap(macro, outer, estimator)

  const range = estimator.estimate(macro.range, outer)
  const variables = addVariables(outer, macro, createLoopVariables(macro, range, estimator))
  const filter = macro.filter && estimator.estimate(macro.filter, variables)
  const body = estimateOperand(macro.body, variables, estimator)
  // Server quirk: the range is measured only now, when the body may have overwritten its path.
  const iterations = estimator.getSize(range)
  const { once, each } = LOOP_COSTS[name]
  const loopCost = estimator.capCost(iterations.max * (each + (filter?.cost ?? 0) + body.cost), [range])
  const loop = { expression: macro, cost: range.cost + once + loopCost }

  // Server quirk: older servers assign the size of the range even to the bool result of `all`.
  if (!estimator.derivesSizes) return { ...loop, size: iterations }
  if (name === 'all' || name === 'exists' || name === 'existsOne') return loop
  if (name !== 'map') return { ...loop, size: iterations }
  const value = mergeSizeRanges(createExactSize(0), estimator.getSize(body))
  return { ...loop, size: iterations, entrySizes: { isList: true, key: createExactSize(1), value } }
}

function addVariables(outer: Variables, macro: Macro, bound: readonly Variable[]): Variables {
  return new Map([...outer, ...macro.variables.map((name, index) => [name, bound[index] as Variable] as const)])
}

function createLoopVariables({ variables }: Macro, range: Operand, estimator: Estimator): Variable[] {
  const { path = ValuePath.EMPTY, entrySizes } = range
  const type = estimator.getType(range).name
  // Older servers append to the path again at each use of the variable.
  if (!estimator.derivesSizes) {
    return [() => (type === 'dyn' ? {} : { path: path.append(type === 'list' ? '@items' : '@keys') })]
  }
  const createVariable = (segment: string, part: 'key' | 'value'): Variable => {
    const known = { path: path.append(segment), boundSize: entrySizes?.[part] }
    return () => known
  }
  const isList = entrySizes?.isList ?? type === 'list'
  if (variables.length === 1) return [isList ? createVariable('@items', 'value') : createVariable('@keys', 'key')]
  return [createVariable(isList ? '@indices' : '@keys', 'key'), createVariable(isList ? '@items' : '@values', 'value')]
}

function estimateBinding(macro: Macro, outer: Variables, estimator: Estimator): Operand {
  const value = estimator.estimate(macro.range, outer)
  const known = { path: value.path, boundSize: estimator.findSize(value), entrySizes: value.entrySizes }
  const body = estimator.estimate(macro.body, addVariables(outer, macro, [() => known]))
  return { expression: macro, cost: BINDING_COST + value.cost + body.cost, size: estimator.findSize(body) }
}

/**
 * Estimates `optMap` and `optFlatMap`. They expand to
 * `range.hasValue() ? bind(x, range.value(), body) : optional.none()`, and `optMap` wraps the body.
 */
function estimateOptionalMap(macro: Macro, outer: Variables, estimator: Estimator): Operand {
  const range = estimator.estimate(macro.range, outer)
  // Older servers treat the variable as a top-level one, like `self`.
  const variables = estimator.derivesSizes ? addVariables(outer, macro, [() => ({})]) : outer
  const body = estimator.estimate(macro.body, variables)
  const isFlat = macro.name === 'optFlatMap'
  const cost = 2 * (range.cost + CALL) + BINDING_COST + body.cost + (isFlat ? 0 : CALL)
  const none = estimator.findSize({ expression: macro, cost: 0 }) ?? ANY_SIZE
  return { expression: macro, cost, size: isFlat ? mergeSizeRanges(estimator.getSize(body), none) : none }
}
