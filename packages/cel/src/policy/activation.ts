// Evaluates the expressions of a policy on one request. Upstream: apiserver's pkg/admission/plugin/cel/activation.go.
import { type KubernetesVersion, quoteGoString, runWithVersion } from '@crdkit/runtime/internal'
import { chargeCost, getCurrentCost, resetCost } from '../cost/meter.ts'
import { runExpression } from '../evaluate/compile.ts'
import { MapValue } from '../values/collections.ts'
import { CelError, type Result, type Value } from '../values/value.ts'
import type { PolicyExpression } from './compile.ts'
import { recoverUnknown } from './unknown.ts'

/** The values that the policies of one request have in common. */
export interface ActivationInputs {
  readonly version: KubernetesVersion
  readonly object: Result
  readonly oldObject: Result
  readonly request: Result
  readonly namespaceObject: Result
  readonly authorizer: Result
  /** By `sharingKey`. Starts empty. */
  readonly sharedResults: Map<string, SharedResult>
}

interface SharedResult {
  readonly value: Result
  /** Excludes the cost of the variables that the expression has read. */
  readonly cost: number
  readonly variableNames: ReadonlySet<string>
}

/** The value of `variables`, and the evaluator of the expressions that share its lazily computed fields. */
export class Activation extends MapValue {
  /** The total cost of the expressions and variables so far. */
  cost = 0
  readonly #inputs: ActivationInputs
  readonly #params: Result
  readonly #variables: ReadonlyMap<string, PolicyExpression> | undefined
  #values: Map<string, Result> | undefined
  /** The variables that the current expression has read, if its result is to be shared. */
  #readNames: Set<string> | undefined

  constructor(inputs: ActivationInputs, params: Result, variables?: ReadonlyMap<string, PolicyExpression>) {
    super()
    this.#inputs = inputs
    this.#params = params
    this.#variables = variables
  }

  evaluate(expression: PolicyExpression): Result {
    return runWithVersion(this.#inputs.version, () => this.#run(expression))
  }

  override get type(): string {
    return 'kubernetes.variables'
  }

  get goType(): string {
    return '*lazy.MapValue'
  }

  size(): number {
    return this.keys().length
  }

  keys(): string[] {
    return [...(this.#variables?.keys() ?? [])]
  }

  equals(other: Result): boolean {
    return other === this
  }

  /** Evaluates the variable `name` on first use. It has a cost limit of its own. */
  find(name: Value): Result | undefined {
    this.#readNames?.add(name as string)
    const known = this.#values?.get(name as string)
    if (known !== undefined) return known
    const expression = this.#variables?.get(name as string)
    if (!expression) return undefined
    const outerCost = getCurrentCost()
    let value = this.#run(expression)
    resetCost()
    chargeCost(outerCost)
    if (value instanceof CelError && !value.isUnknown)
      value = new CelError(`composited variable ${quoteGoString(String(name))} fails to evaluate: ${value.message}`)
    this.#values ??= new Map()
    this.#values.set(name as string, value)
    return value
  }

  #run({ evaluate, sharingKey }: PolicyExpression): Result {
    const { object, oldObject, request, namespaceObject, authorizer, sharedResults } = this.#inputs
    const shared = sharingKey && sharedResults.get(sharingKey)
    if (shared) {
      // The server evaluates the expression again, and with it these variables, which count towards the budget.
      for (const name of shared.variableNames) this.find(name)
      this.cost += shared.cost
      return shared.value
    }
    const outerNames = this.#readNames
    const variableNames = sharingKey ? new Set<string>() : undefined
    this.#readNames = variableNames
    let value: Result
    try {
      // In the order of `FRAME_SLOTS`.
      value = runExpression(evaluate, [object, oldObject, request, namespaceObject, authorizer, this.#params, this])
    } catch (error) {
      value = recoverUnknown(error)
    }
    this.#readNames = outerNames
    const cost = getCurrentCost()
    this.cost += cost
    if (sharingKey && variableNames) sharedResults.set(sharingKey, { value, cost, variableNames })
    return value
  }
}
