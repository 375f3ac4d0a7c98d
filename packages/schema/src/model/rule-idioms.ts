import type { Rule } from '@crdkit/runtime/internal'

/** Returns true if a rule is `self == oldSelf` without `optionalOldSelf`. */
export function isImmutabilityRule({ rule, optionalOldSelf }: Rule): boolean {
  return !optionalOldSelf && /^\(*(self==oldSelf|oldSelf==self)\)*$/.test(rule.replace(/\s/g, ''))
}
