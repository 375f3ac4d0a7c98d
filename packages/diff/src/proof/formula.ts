// Boolean formulas as reduced ordered binary decision diagrams (BDDs). Equivalent formulas are the same object, so an
// unsatisfiable formula is `FALSE` itself.
import { TripleMap } from './triple-map.ts'

/** A BDD node, which branches on one variable. `TRUE` and `FALSE` are the terminals, with variable 0. */
export interface BoolFormula {
  readonly id: number
  /** Higher variables are nearer the root, so adding a new variable copies no node. */
  readonly variable: number
  readonly ifTrue: BoolFormula
  readonly ifFalse: BoolFormula
  readonly table: FormulaTable
}

/** The variables that are true. */
export type Assignment = ReadonlySet<number>

export const FALSE = { id: 0, variable: 0 } as BoolFormula
export const TRUE = { id: 1, variable: 0 } as BoolFormula

/** Thrown when a proof exceeds a limit or reaches a construct that it cannot model. */
export class ProofAbortedError extends Error {}

/** Returns the result of `compute`, or undefined if it throws a `ProofAbortedError`. */
export function catchProofAbort<Result>(compute: () => Result): Result | undefined {
  try {
    return compute()
  } catch (error) {
    if (error instanceof ProofAbortedError) return undefined
    throw error
  }
}

/** Limits nodes and operations, so that a proof aborts after about the same time for any rule. */
const MAX_STEPS = 200_000
/** Limits the recursion depth: operations recurse once for each variable. */
const MAX_VARIABLES = 2000

/** The formulas of one proof. */
export class FormulaTable {
  readonly #nodes = new TripleMap<BoolFormula>()
  readonly #iteCache = new TripleMap<BoolFormula>()
  readonly #variables = new Map<string, BoolFormula>()
  #stepCount = 0

  /** Returns the free variable `name`, and creates it on first use. */
  getVariable(name: string): BoolFormula {
    const formula = this.#variables.getOrInsertComputed(name, () =>
      this.#getNode(this.#variables.size + 1, TRUE, FALSE),
    )
    if (this.#variables.size > MAX_VARIABLES) throw new ProofAbortedError()
    return formula
  }

  /** Restores the step budget, so that the formulas of an aborted proof can still be sampled. */
  resetStepCount(): void {
    this.#stepCount = 0
  }

  countStep(): void {
    if (++this.#stepCount > MAX_STEPS) throw new ProofAbortedError()
  }

  /** Implements `ifThenElse` for a `condition` that is not a terminal. */
  applyIfThenElse(condition: BoolFormula, whenTrue: BoolFormula, whenFalse: BoolFormula): BoolFormula {
    const cached = this.#iteCache.get(condition.id, whenTrue.id, whenFalse.id)
    if (cached) return cached
    this.countStep()
    const top = Math.max(condition.variable, whenTrue.variable, whenFalse.variable)
    const result = this.#getNode(
      top,
      ifThenElse(assumeTrue(condition, top), assumeTrue(whenTrue, top), assumeTrue(whenFalse, top)),
      ifThenElse(assumeFalse(condition, top), assumeFalse(whenTrue, top), assumeFalse(whenFalse, top)),
    )
    return this.#iteCache.add(condition.id, whenTrue.id, whenFalse.id, result)
  }

  #getNode(variable: number, ifTrue: BoolFormula, ifFalse: BoolFormula): BoolFormula {
    if (ifTrue === ifFalse) return ifTrue
    const nodes = this.#nodes
    return (
      nodes.get(variable, ifTrue.id, ifFalse.id) ??
      nodes.add(variable, ifTrue.id, ifFalse.id, { id: nodes.size + 2, variable, ifTrue, ifFalse, table: this })
    )
  }
}

/** Returns `formula` with `variable` set to true. `formula` has no higher variable. */
function assumeTrue(formula: BoolFormula, variable: number): BoolFormula {
  return formula.variable === variable ? formula.ifTrue : formula
}

function assumeFalse(formula: BoolFormula, variable: number): BoolFormula {
  return formula.variable === variable ? formula.ifFalse : formula
}

export function ifThenElse(condition: BoolFormula, whenTrue: BoolFormula, whenFalse: BoolFormula): BoolFormula {
  if (condition === TRUE || whenTrue === whenFalse) return whenTrue
  if (condition === FALSE) return whenFalse
  return whenTrue === TRUE && whenFalse === FALSE
    ? condition
    : condition.table.applyIfThenElse(condition, whenTrue, whenFalse)
}

export function not(formula: BoolFormula): BoolFormula {
  return ifThenElse(formula, FALSE, TRUE)
}

export function and(...formulas: BoolFormula[]): BoolFormula {
  return formulas.reduce((all, formula) => ifThenElse(all, formula, FALSE), TRUE)
}

export function or(...formulas: BoolFormula[]): BoolFormula {
  return formulas.reduce((any, formula) => ifThenElse(any, TRUE, formula), FALSE)
}

export function implies(premise: BoolFormula, conclusion: BoolFormula): BoolFormula {
  return ifThenElse(premise, conclusion, TRUE)
}

export function isSatisfied(formula: BoolFormula, assignment: Assignment): boolean {
  let rest = formula
  while (rest.variable > 0) rest = assignment.has(rest.variable) ? rest.ifTrue : rest.ifFalse
  return rest === TRUE
}

/** Returns the variables that `formula` depends on. */
export function collectVariables(formula: BoolFormula): Set<number> {
  const nodes = new Set([formula])
  for (const node of nodes) if (node.variable > 0) nodes.add(node.ifTrue).add(node.ifFalse)
  return new Set([...nodes].map(({ variable }) => variable).filter((variable) => variable > 0))
}

/**
 * Yields assignments that satisfy `formula`. The first has the fewest true variables, so it describes a small object.
 */
export function* generateAssignments(formula: BoolFormula): Generator<Assignment> {
  const minTrueCounts = new Map<BoolFormula, number>().set(TRUE, 0).set(FALSE, Infinity)
  const getMinTrueCount = (node: BoolFormula): number => {
    const count = minTrueCounts.get(node) ?? Math.min(getMinTrueCount(node.ifTrue) + 1, getMinTrueCount(node.ifFalse))
    minTrueCounts.set(node, count)
    return count
  }
  const queue: [rest: BoolFormula, trueVariables: number[]][] = [[formula, []]]
  for (const [start, trueVariables] of queue) {
    let rest = start
    while (rest.variable > 0) {
      const isTrue = getMinTrueCount(rest.ifTrue) + 1 < getMinTrueCount(rest.ifFalse)
      queue.push(isTrue ? [rest.ifFalse, [...trueVariables]] : [rest.ifTrue, [...trueVariables, rest.variable]])
      if (isTrue) trueVariables.push(rest.variable)
      rest = isTrue ? rest.ifTrue : rest.ifFalse
    }
    if (rest === TRUE) yield new Set(trueVariables)
  }
}
