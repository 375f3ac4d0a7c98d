import type { Rule } from '@crdkit/runtime/internal'
import { isImmutabilityRule, joinWrappedLines, memoize } from '@crdkit/schema/internal/model'
import type { DifferenceDetails, DifferenceReporter } from '../findings/finding.ts'
import { createRuleViolation, type ValueViolation } from '../findings/violation.ts'
import { changesJsonValue, findChangesBelow, getChangeIdentity, type ValueChange } from '../keywords/value-change.ts'
import { getParsedRules, type ParsedRule } from '../proof/parsed-rule.ts'
import { type ProofResult, proveRule, type RuleContext } from '../proof/prove.ts'
import { getAccessedKeys, getFieldAccesses, isAccessAffected } from './field-accesses.ts'
import { pairRules } from './predecessors.ts'

/** Compares the CEL rules of a node, and checks the unchanged rules against the value changes at or below it. */
export function compareRules(context: RuleContext, report: DifferenceReporter): void {
  const { old, next, changes } = context
  const [oldRules, nextRules] = [getParsedRules(old), getParsedRules(next)]
  const oldRulesByKey = Map.groupBy(oldRules, ({ key }) => key)
  const nextKeys = new Set(nextRules.map(({ key }) => key))
  const predecessors = pairRules(
    oldRules.filter(({ key }) => !nextKeys.has(key)),
    nextRules.filter(({ key }) => !oldRulesByKey.has(key)),
  )
  const oldKeys = oldRules.map(({ key }) => key).sort()
  // The server validates a node's default against the node's rules, but never with a different value as `oldSelf`.
  const [rootValueChanges, others] = [
    changes.filter(changesRootValue),
    changes.filter((change) => !changesRootValue(change)),
  ]

  for (const rule of nextRules) {
    const matchingOldRules = oldRulesByKey.get(rule.key) ?? []
    const observedChanges = findObservedChanges(rule, others)
    const proof =
      matchingOldRules.length === 0 || observedChanges.length > 0
        ? proveRule(rule, { ...context, changes: others })
        : undefined
    const details: DifferenceDetails = {
      violation: createProofViolation(rule, context, proof),
      rule: formatRule(rule),
      ruleMessage: rule.source.message,
    }
    if (matchingOldRules.length === 0 && !proof?.isSafe) {
      // Which old rule is the predecessor depends on messages, so all of them identify the change.
      const identity = [rule.key, oldKeys, observedChanges.map(getChangeIdentity)]
      reportNewRule(rule, predecessors.get(rule), (check, message, extraDetails) =>
        report(check, message, { ...details, ...extraDetails, identity }),
      )
      continue
    }
    const replaced = rootValueChanges.filter(({ effect }) => effect === 'replaced' && rule.runsOn !== 'writes')
    const causes = [...replaced, ...(proof?.isSafe ? [] : observedChanges)]
    if (causes[0]) {
      const identity = [rule.key, causes.map(getChangeIdentity)]
      report('value-trips-check', `${causes[0].cause} can violate the rule ${formatRule(rule)}`, {
        ...details,
        identity,
      })
    }
    if (
      matchingOldRules.length > 0 &&
      !matchingOldRules.some((other) => hasSameReasonAndPath(rule.source, other.source))
    ) {
      const identity = [rule.key, rule.source.reason, rule.source.fieldPath]
      report('other', `the rule ${formatRule(rule)} reports another reason or fieldPath`, { identity })
    }
  }
}

function reportNewRule(rule: ParsedRule, predecessor: ParsedRule | undefined, report: DifferenceReporter): void {
  if (isImmutabilityRule(rule.source)) {
    report('immutable', `is now immutable: ${formatRule(rule)}`)
  } else if (predecessor) {
    const oldRule = formatRule(predecessor)
    report('rule-changed', `a rule changed from ${oldRule} to ${formatRule(rule)}`, { oldRule })
  } else {
    report('rule-added', `a rule was added: ${formatRule(rule)}`)
  }
}

function createProofViolation(
  { source, runsOn, tree }: ParsedRule,
  { path, next }: RuleContext,
  proof?: ProofResult,
): ValueViolation {
  const readsStored = ({ writes: undefined, updates: 'always', both: 'optionally' } as const)[runsOn]
  const violation = createRuleViolation(path, next, source, getAccessedKeys(tree))
  return { ...violation, getSeeds: () => proof?.getSeeds() ?? [], readsStored }
}

function changesRootValue(change: ValueChange): boolean {
  return change.path.length === 0 && changesJsonValue(change)
}

const getChangeIndexes = memoize(
  (changes: readonly ValueChange[]) => new Map(changes.map((change, index) => [change, index])),
)
const getRootChanges = memoize((changes: readonly ValueChange[]) => changes.filter(({ path }) => path.length === 0))

/** Returns the `changes` that can alter what `rule` reads. They keep their order, which is part of a finding's id. */
function findObservedChanges(rule: ParsedRule, changes: readonly ValueChange[]): ValueChange[] {
  if (changes.length === 0) return []
  const below = getAccessedKeys(rule.tree)?.flatMap((key) => findChangesBelow(changes, key))
  const indexes = getChangeIndexes(changes)
  return (below ? [...new Set([...getRootChanges(changes), ...below])] : changes)
    .filter((change) => isRuleAffected(rule, change))
    .sort((a, b) => (indexes.get(a) as number) - (indexes.get(b) as number))
}

function isRuleAffected(rule: ParsedRule, change: ValueChange): boolean {
  // A stored object is defaulted when it is read, so `oldSelf` and `self` both get the new default.
  if (isImmutabilityRule(rule.source) && change.effect === 'appears' && change.value !== null) return false
  return getFieldAccesses(rule.tree).some((access) => isAccessAffected(access, change.path, change))
}

function hasSameReasonAndPath(a: Rule, b: Rule): boolean {
  return (a.reason ?? 'FieldValueInvalid') === (b.reason ?? 'FieldValueInvalid') && a.fieldPath === b.fieldPath
}

function formatRule({ source }: ParsedRule): string {
  return joinWrappedLines(source.rule) + (source.optionalOldSelf ? ' (with optionalOldSelf)' : '')
}
