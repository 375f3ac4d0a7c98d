// Accumulates the runtime cost of the current expression, and aborts its evaluation at the limit.
// Evaluation is synchronous and never nested, so one meter serves all expressions.

/** The maximum runtime cost of one expression, in the server's cost units. */
export const EXPRESSION_LIMIT = 1_000_000

/** The maximum total runtime cost of the rules of one object. */
export const OBJECT_LIMIT = 10_000_000

/**
 * The server charges little or nothing for concatenating or comparing collections, and relies on the request timeout.
 * Offline there is no timeout, so the number of items that such operations visit is limited too.
 */
const OPERATION_LIMIT = 30_000_000

export const LIMIT_EXCEEDED = 'operation cancelled: actual cost limit exceeded'

/** Aborts the whole expression: unlike a `CelError`, `||` cannot discard it. On the server this is a Go panic. */
export class EvaluationAbortedError extends Error {}

const meter = { cost: 0, operationCount: 0 }

export function resetCost(): void {
  meter.cost = 0
  meter.operationCount = 0
}

/** Returns the cost charged since the last `resetCost`. */
export function getCurrentCost(): number {
  return meter.cost
}

/** Adds `units` to the cost. Throws `EvaluationAbortedError` if the total exceeds `EXPRESSION_LIMIT`. */
export function chargeCost(units: number): void {
  meter.cost += units
  if (meter.cost > EXPRESSION_LIMIT) throw new EvaluationAbortedError(LIMIT_EXCEEDED)
}

/** Counts operations that the server does not charge for. Throws `EvaluationAbortedError` past `OPERATION_LIMIT`. */
export function countOperations(count: number): void {
  meter.operationCount += count
  if (meter.operationCount > OPERATION_LIMIT) throw new EvaluationAbortedError(LIMIT_EXCEEDED)
}
