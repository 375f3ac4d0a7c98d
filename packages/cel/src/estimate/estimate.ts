// Estimates the worst-case cost of an expression from the size bounds in its schema.
// Upstream: cel-go's checker/cost.go.
import type { SchemaNode } from '@crdkit/runtime/internal'
import { hasBehaviour, type KubernetesVersion, runWithVersion } from '@crdkit/runtime/internal'
import { CALL, LIST_LITERAL_UNITS, MAP_LITERAL_UNITS, READ } from '../cost/cost.ts'
import type { Overload } from '../declarations/overload.ts'
import { resolveTypeName } from '../declarations/resolve-names.ts'
import type { Type } from '../declarations/signature.ts'
import { type CelSchema, getCelSchema } from '../schema/cel-schema.ts'
import type { Conditional, Expression, Index, ListLiteral, MapLiteral, Select } from '../syntax/ast.ts'
import type { CheckedTypes } from '../types/checker.ts'
import { isObjectType } from '../types/schema-types.ts'
import { getValueSize } from '../values/value.ts'
import { estimateCall, estimateOperand } from './calls.ts'
import { estimateMacro } from './macros.ts'
import {
  ANY_SIZE,
  createExactSize,
  type Estimator,
  isScalar,
  mergeEntrySizes,
  mergeSizeRanges,
  type Operand,
  type SizeRange,
  UNLIMITED,
  type Variable,
} from './operand.ts'
import { type BoundLocation, getMaxSizeAtPath } from './schema-sizes.ts'
import { ValuePath } from './value-path.ts'

/** A type-checked expression. */
export interface TypedExpression {
  readonly tree: Expression
  readonly types: CheckedTypes
}

/**
 * The schema of `self` and the Kubernetes version to estimate for. The bounds may differ from those at type checking.
 */
export interface EstimateTarget {
  readonly node: SchemaNode
  readonly isRoot: boolean
  readonly version: KubernetesVersion
}

/** Collects the inputs that determine an estimate, to suggest how to reduce it. */
export interface CostDrivers {
  readonly bounds: BoundLocation[]
  /** The offset of the first subexpression of unknown size, if that makes the cost exceed every budget. */
  unsizedAt?: number
}

/** Returns the server's estimate of the maximum cost of one evaluation, and records its inputs in `drivers`. */
export function estimateCost({ tree, types }: TypedExpression, target: EstimateTarget, drivers?: CostDrivers): number {
  const estimator = new CostEstimator(types, target, drivers)
  return Math.min(UNLIMITED, runWithVersion(target.version, () => estimator.estimate(tree, new Map())).cost)
}

type Variables = ReadonlyMap<string, Variable>

/** A size or cost above this cannot come from a bound in a schema, only from a value of unknown size. */
const UNBOUNDED_THRESHOLD = UNLIMITED / 100

class CostEstimator implements Estimator {
  readonly version: KubernetesVersion
  readonly derivesSizes: boolean
  readonly #types: CheckedTypes
  readonly #self: CelSchema
  readonly #drivers: CostDrivers | undefined

  constructor(types: CheckedTypes, { node, isRoot, version }: EstimateTarget, drivers: CostDrivers | undefined) {
    this.version = version
    this.derivesSizes = hasBehaviour(version, 'derivedSizes')
    this.#types = types
    this.#self = getCelSchema(node, isRoot)
    this.#drivers = drivers
  }

  estimate(expression: Expression, variables: Variables): Operand {
    switch (expression.kind) {
      case 'literal':
        return { expression, cost: 0, size: createExactSize(getValueSize(expression.value) ?? 1) }
      case 'identifier':
        return this.#estimateIdentifier(expression, expression.name, variables)
      case 'select':
        return this.#estimateSelect(expression, variables)
      case 'has':
        return { expression, cost: this.estimate(expression.operand, variables).cost }
      case 'index':
        return this.#estimateIndex(expression, variables)
      case 'call':
        return estimateCall(expression, this.#types.calls.get(expression) as Overload[], variables, this)
      case 'and':
      case 'or':
        return { expression, cost: sumCosts(expression.terms.map((term) => this.estimate(term, variables))) }
      case 'conditional':
        return this.#estimateConditional(expression, variables)
      case 'list':
      case 'map':
        return this.#estimateCollection(expression, variables)
      case 'macro':
        return estimateMacro(expression, variables, this)
    }
  }

  getType({ expression }: Operand): Type {
    return this.#types.getType(expression)
  }

  findSize(operand: Operand): SizeRange | undefined {
    const size = operand.size ?? this.#getSizeAtPath(operand.path)
    return size ?? (isScalar(this.getType(operand), this.version) ? createExactSize(1) : operand.boundSize)
  }

  getSize(operand: Operand): SizeRange {
    return this.findSize(operand) ?? ANY_SIZE
  }

  resolveSize(operand: Operand): void {
    operand.size ??= this.#getSizeAtPath(operand.path)
    if (operand.size) return
    operand.unresolvedPath = operand.path
    operand.path = undefined
  }

  getItemSize({ path }: Operand): SizeRange {
    return this.#getSizeAtPath(path, '@items') ?? ANY_SIZE
  }

  capCost(cost: number, operands: readonly Operand[]): number {
    if (this.#drivers && cost > UNBOUNDED_THRESHOLD) {
      const unsized = operands.find((operand) => this.getSize(operand).max > UNBOUNDED_THRESHOLD) ?? operands[0]
      this.#drivers.unsizedAt ??= unsized?.expression.offset
    }
    return Math.min(UNLIMITED, cost)
  }

  #getSizeAtPath(path: ValuePath | undefined, ...extraSegments: string[]): SizeRange | undefined {
    if (!path?.length) return undefined
    const bounds = this.#drivers?.bounds
    const onBound = bounds && ((bound: BoundLocation) => bounds.push(bound))
    const max = getMaxSizeAtPath(this.#self, [...path.getSegmentsAfterRoot(), ...extraSegments], this.version, onBound)
    return max === undefined ? undefined : { min: 0, max }
  }

  #estimateIdentifier(expression: Expression, name: string, variables: Variables): Operand {
    return { expression, cost: READ, ...(variables.get(name)?.() ?? { path: ValuePath.EMPTY.append(name) }) }
  }

  #estimateSelect(expression: Select, variables: Variables): Operand {
    const typeName = resolveTypeName(expression, [])
    if (typeName) return this.#estimateIdentifier(expression, typeName, variables)
    const operand = this.estimate(expression.operand, variables)
    if (expression.optional) return { expression, cost: operand.cost + CALL }
    if (hasBehaviour(this.version, 'reworkedSelectCost'))
      return { expression, cost: operand.cost + READ, path: operand.path?.append(expression.field) }
    // Server quirk: a field of a `dyn` or of an optional is free.
    const type = this.getType(operand)
    const cost = operand.cost + (type.name === 'map' || isObjectType(type) ? READ : 0)
    return { expression, cost, path: (operand.path ?? ValuePath.EMPTY).append(expression.field) }
  }

  #estimateIndex(expression: Index, variables: Variables): Operand {
    const operand = this.estimate(expression.operand, variables)
    const cost = operand.cost + this.estimate(expression.index, variables).cost + CALL
    if (expression.optional || this.getType(operand).name === 'optional_type') return { expression, cost }
    const element = { expression, cost, path: (operand.path ?? ValuePath.EMPTY).append('@items') }
    return this.derivesSizes ? { ...element, size: operand.entrySizes?.value ?? this.findSize(element) } : element
  }

  #estimateConditional(expression: Conditional, variables: Variables): Operand {
    const condition = this.estimate(expression.condition, variables)
    const whenTrue = estimateOperand(expression.whenTrue, variables, this)
    const whenFalse = estimateOperand(expression.whenFalse, variables, this)
    return {
      expression,
      cost: condition.cost + Math.max(whenTrue.cost, whenFalse.cost),
      size: mergeSizeRanges(this.getSize(whenTrue), this.getSize(whenFalse)),
      entrySizes: mergeEntrySizes(whenTrue.entrySizes, whenFalse.entrySizes),
    }
  }

  #estimateCollection(expression: ListLiteral | MapLiteral, variables: Variables): Operand {
    const isList = expression.kind === 'list'
    const keys: Operand[] = []
    const values: Operand[] = []
    for (const item of isList ? expression.items : expression.entries) {
      if ('key' in item) keys.push(estimateOperand(item.key as Expression, variables, this))
      values.push(estimateOperand(item.value, variables, this))
    }
    const cost = (isList ? LIST_LITERAL_UNITS : MAP_LITERAL_UNITS) + sumCosts(keys) + sumCosts(values)
    const getUnionSize = (parts: readonly Operand[]): SizeRange =>
      parts.length === 0 ? createExactSize(0) : parts.map((part) => this.getSize(part)).reduce(mergeSizeRanges)
    const contents = { isList, key: isList ? createExactSize(1) : getUnionSize(keys), value: getUnionSize(values) }
    return {
      expression,
      cost,
      size: createExactSize(values.length),
      entrySizes: this.derivesSizes ? contents : undefined,
    }
  }
}

function sumCosts(operands: readonly Operand[]): number {
  return operands.reduce((sum, { cost }) => sum + cost, 0)
}
