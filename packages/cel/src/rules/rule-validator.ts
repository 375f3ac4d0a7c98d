// Traverses a value and runs the rules of each node, within the cost budget of one object.
// The quirks are those of apiextensions-apiserver's pkg/apiserver/schema/cel/validation.go.
import type { JsonValue } from '@crdkit/runtime'
import type { Correlation } from '@crdkit/runtime/internal'
import { isObject, quoteGoString, serverHas } from '@crdkit/runtime/internal'
import { getCurrentCost, LIMIT_EXCEEDED, OBJECT_LIMIT } from '../cost/meter.ts'
import { type Frame, OLD_SELF, SELF } from '../evaluate/program.ts'
import { NONE, Optional } from '../values/optional.ts'
import { CelError, type Result } from '../values/value.ts'
import type { CompiledRule } from './compiled-rule.ts'
import { parseFieldPath } from './field-path.ts'
import type { RulePlan } from './rule-plan.ts'
import { formatErrorDetail, formatFailureDetail, OUT_OF_BUDGET, type RuleViolation } from './violations.ts'

export interface RuleValidatorOptions {
  /** Skips every rule that reads `oldSelf`, even with `optionalOldSelf`. */
  readonly skipsTransitions: boolean
  /** Ratchets a rule that is false on an unchanged value to a warning. */
  readonly ratchets: boolean
}

const NO_OLD_SELF = /* @__PURE__ */ new CelError('no such attribute(s): oldSelf')

const exceedsLimit = (result: Result): boolean => result instanceof CelError && result.message === LIMIT_EXCEEDED

/** Runs the rules on one value and collects the violations. */
export class RuleValidator {
  readonly violations: RuleViolation[] = []
  private readonly options: RuleValidatorOptions
  private readonly frame: Frame = [null, null]
  /** Negative once no further rule may run. */
  private budget = OBJECT_LIMIT

  constructor(options: RuleValidatorOptions) {
    this.options = options
  }

  /**
   * Runs the rules of `plan` on `value` and its descendants. `correlation` holds the old value, if there is one.
   * `nearest` decides whether a false rule is ratcheted. It is `correlation`, or for an uncorrelated value, such as an
   * item of an atomic list, that of the nearest correlated ancestor.
   */
  visit(plan: RulePlan, value: JsonValue, correlation?: Correlation, nearest?: Correlation): void {
    if (plan.rules.length > 0) this.runRules(plan, value, correlation?.old ?? undefined, nearest)
    const { element } = plan
    if (Array.isArray(value)) {
      if (!element || plan.schema.valueType !== 'array') return
      for (let index = 0; index < value.length; index++) {
        this.descend(element, value[index], index, false, correlation, nearest)
      }
    } else if (isObject(value)) {
      for (const { key, plan: fieldPlan } of correlation ? plan.fields : plan.fieldsWithoutOld) {
        if (Object.hasOwn(value, key)) this.descend(fieldPlan, value[key], key, true, correlation, nearest)
      }
      if (!element || plan.schema.valueType !== 'object') return
      for (const key of Object.keys(value)) this.descend(element, value[key], key, false, correlation, nearest)
    }
  }

  private descend(
    plan: RulePlan,
    value: JsonValue | undefined,
    key: string | number,
    isField: boolean,
    parent?: Correlation,
    nearest?: Correlation,
  ): void {
    if (value === undefined || value === null || this.budget < 0) return
    const correlation = parent?.getChild(key)
    if (!correlation && !plan.runsWithoutOld) return
    const { violations } = this
    const before = violations.length
    this.visit(plan, value, correlation, correlation ?? nearest)
    for (let index = before; index < violations.length; index++) violations[index]?.segments.push({ key, isField })
  }

  private runRules(plan: RulePlan, value: JsonValue, old: JsonValue | undefined, nearest?: Correlation): void {
    const { frame } = this
    // Server quirk: unless some rule of the node reads `oldSelf`, no message can.
    const oldSelf = plan.usesOldSelf && old !== undefined ? plan.schema.read(old) : undefined
    frame[SELF] = plan.schema.read(value)
    for (const rule of plan.rules) {
      const isOptional = rule.hasOptionalOldSelf
      if (rule.usesOldSelf && (this.options.skipsTransitions || (oldSelf === undefined && !isOptional))) continue
      frame[OLD_SELF] = !isOptional ? (oldSelf ?? NO_OLD_SELF) : oldSelf === undefined ? NONE : new Optional(oldSelf)
      const result = rule.runTest(frame)
      this.budget -= getCurrentCost()
      if (result === true && this.budget >= 0) continue
      // Server quirk: the message gets the bare old value, even where the rule got an optional.
      frame[OLD_SELF] = oldSelf ?? NO_OLD_SELF
      this.report(plan, rule, value, result, nearest)
      if (this.budget < 0) return
    }
  }

  private report(
    { schema: { node } }: RulePlan,
    rule: CompiledRule,
    value: JsonValue,
    result: Result,
    nearest?: Correlation,
  ): void {
    const base = { segments: [], displayedValue: node.type ?? '' }
    if (this.budget < 0) {
      this.violations.push({ ...base, detail: `validation failed ${OUT_OF_BUDGET}` })
    } else if (result instanceof CelError) {
      this.violations.push({ ...base, detail: formatErrorDetail(result, rule.source) })
      if (exceedsLimit(result)) this.budget = -1
    } else {
      const { fieldPath } = rule.source
      const fieldPathSegments = fieldPath ? parseFieldPath(fieldPath, node) : undefined
      const isRatcheted = this.options.ratchets && !rule.usesOldSelf && nearest?.unchanged === true
      const failure = this.buildFailureDetail(rule)
      const showsValue = this.budget >= 0 && serverHas('valuesInRuleMessages')
      const isContainer = node.type === 'object' || node.type === 'array'
      const displayedValue = !showsValue ? base.displayedValue : isContainer ? undefined : value
      this.violations.push({ ...base, displayedValue, fieldPathSegments, isRatcheted, ...failure })
    }
  }

  /** Returns the detail and reason for `rule`, which is false. Evaluates its `messageExpression`, if any. */
  private buildFailureDetail(rule: CompiledRule): Pick<RuleViolation, 'detail' | 'reason'> {
    const { messageExpression, reason } = rule.source
    if (!messageExpression) return { detail: formatFailureDetail(rule.source, null), reason }
    const computed = rule.runMessage(this.frame)
    this.budget -= getCurrentCost()
    if (this.budget < 0) return { detail: `messageExpression evaluation failed ${OUT_OF_BUDGET}` }
    if (!exceedsLimit(computed)) return { detail: formatFailureDetail(rule.source, computed), reason }
    this.budget = -1
    const notice = 'no further validation rules will be run due to call cost exceeds limit for messageExpression'
    return { detail: `${notice}: ${quoteGoString(messageExpression)}` }
  }
}
