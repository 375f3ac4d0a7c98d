// The checks of a built-in type, preprocessed for traversing objects.
import type { Check } from '../../model/check.ts'
import type { ServerCondition } from '../../model/history.ts'
import type { SchemaPlan } from '../../schema/plan.ts'
import { getKeywordPlan, hasFieldConstraint } from './constraints.ts'
import { createKeyFilter, type KeyFilter } from './key-filter.ts'
import { parseSelector, type Selector } from './selector.ts'

/** What each run of a check reads. All plans have one layout, which V8 reads far faster than the checks' many. */
export interface CheckPlan extends Pick<Check, 'on' | 'when' | 'immutable' | 'format' | 'unique' | 'rule' | 'use'> {
  readonly check: Check
  readonly selector: Selector
  readonly keyFilter: KeyFilter
  /** Undefined if the check runs on every server. */
  readonly condition: ServerCondition | undefined
  readonly keywords: SchemaPlan | undefined
  readonly hasFieldConstraint: boolean
  /** True if the check changes how other checks are reported. */
  readonly isModifier: boolean
  readonly needsOld: boolean
}

const plansByType = /* @__PURE__ */ new WeakMap<SchemaPlan, readonly CheckPlan[]>()

/** Returns the plans of the checks of `type`, created on first use and shared by all kinds that have the type. */
export function getCheckPlans(type: SchemaPlan): readonly CheckPlan[] {
  return plansByType.getOrInsertComputed(type, createCheckPlans)
}

function createCheckPlans({ node: { checks = [] } }: SchemaPlan): CheckPlan[] {
  return checks.map((check) => {
    const { on, when, immutable, format, unique, rule, use, since, until, gate, withoutGate } = check
    return {
      on,
      when,
      immutable,
      format,
      unique,
      rule,
      use,
      check,
      selector: parseSelector(check.for),
      keyFilter: createKeyFilter(check),
      condition: (since ?? until ?? gate ?? withoutGate) ? { since, until, gate, withoutGate } : undefined,
      keywords: getKeywordPlan(check),
      hasFieldConstraint: hasFieldConstraint(check),
      isModifier: (check.exempt ?? check.silentUnlessChanged ?? check.alias) !== undefined,
      needsOld: /\bold(Self|Owner|Root)\b/.test(`${when} ${rule}`),
    }
  })
}
