// Helpers that the client, the operator and the test servers share.
export {
  formatLabelSelector,
  type LabelSelector,
  listRequirements,
  matchesRequirements,
} from '../metadata/label-selector.ts'
export type * from '../model/reviews.ts'

/** The largest delay of `setTimeout`. A larger one fires immediately. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1

/** Returns the message of any thrown value. */
export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Freezes `value` and the arrays and plain objects in it. Instances of the user's classes stay mutable. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return value
  for (const child of Object.values(Object.freeze(value))) deepFreeze(child)
  return value
}
