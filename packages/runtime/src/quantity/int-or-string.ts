import { isNumber } from '../go/json.ts'

/** An integer or a string, such as a port's number or name, or a count or a percentage. */
export type IntOrString = number | string

/** Helpers for fields such as `maxUnavailable`, which hold a count or a percentage. */
export const IntOrString = {
  /** Returns true if `value` is an integer percentage, such as `'25%'`. */
  isPercentage(value: IntOrString): boolean {
    return typeof value === 'string' && /^[+-]?\d+%$/.test(value)
  },

  /**
   * Returns a numeric `value` unchanged, or a percentage of `total`, rounded down unless `options.round` is `'up'`.
   * Throws a `RangeError` for any other string, including `'3'`, which Kubernetes' controllers reject too.
   */
  resolve(value: IntOrString, total: number, options: { round?: 'down' | 'up' } = {}): number {
    if (isNumber(value)) return value
    if (!IntOrString.isPercentage(value)) {
      throw new RangeError(`${JSON.stringify(value)} is neither an integer nor a percentage, such as 25%`)
    }
    const share = (Number(value.slice(0, -1)) * total) / 100
    return options.round === 'up' ? Math.ceil(share) : Math.floor(share)
  },
}
