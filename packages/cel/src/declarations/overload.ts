// An overload is one signature of a function or operator, with its implementation, cost and first Kubernetes version.

import type { FeatureVersion } from '@crdkit/runtime/internal'
import { type Cost, ONE_UNIT, type ResultSize } from '../cost/cost.ts'
import type { Result } from '../values/value.ts'
import { parseSignature, type Signature } from './signature.ts'

/** Takes arguments of the signature's types; a method's target comes first. The caller charges the cost. */
export type Implementation = (...args: never[]) => Result

export interface Overload extends Signature {
  /** Undefined for operators, which the compiler implements. */
  readonly run: Implementation | undefined
  /** The runtime cost of a call. */
  readonly cost: Cost
  /** The estimated worst-case cost of a call. For most overloads it equals `cost`. */
  readonly estimate: Cost
  /** The formula that estimates the result's size. Without it a string or collection result is unbounded. */
  readonly resultSize: ResultSize | undefined
  /** True if `cost` and `estimate` measure the call's result instead of its arguments. */
  readonly isBilledByResult: boolean
  /**
   * Server quirk: the overload accepts lists of any item type, and an operand that is an error aborts the whole rule,
   * because the server casts it to a list to compute the cost.
   */
  readonly trustsItsList: boolean
  /** The first Kubernetes version that accepts it in a new rule. */
  readonly since: FeatureVersion
  /** Absent for the standard functions. */
  readonly library: string | undefined
}

/** An overload as its library declares it. `cost` defaults to one unit, and `since` to that of the library. */
export type Declaration = Partial<Omit<Overload, keyof Signature | 'library'>>

/** Keyed by signature, such as `(string).split(string): list(string)`. A bare function is short for `{ run }`. */
export type Declarations = Readonly<Record<string, Declaration | Implementation>>

/** Parses the signatures of `declarations`, and sets the defaults of omitted fields. */
export function parseOverloads(declarations: Declarations, since: FeatureVersion, library?: string): Overload[] {
  return Object.entries(declarations).map(([signature, rawDeclaration]) => {
    const declaration = typeof rawDeclaration === 'function' ? { run: rawDeclaration } : rawDeclaration
    const { run, cost = ONE_UNIT, estimate = cost, resultSize, isBilledByResult = false } = declaration
    const { name, isMethod, params, result } = parseSignature(signature)
    return {
      name,
      isMethod,
      params,
      result,
      run,
      cost,
      estimate,
      resultSize,
      isBilledByResult,
      trustsItsList: declaration.trustsItsList ?? false,
      since: declaration.since ?? since,
      library,
    }
  })
}

/** Returns `declaration` once for each of the space-separated `types`, with that type replacing `T` in `signature`. */
export function declareForTypes(
  types: string,
  signature: string,
  declaration: Declaration | Implementation = {},
): Declarations {
  return Object.fromEntries(types.split(' ').map((type) => [signature.replaceAll(/\bT\b/g, type), declaration]))
}
