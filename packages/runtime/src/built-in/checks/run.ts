// Traverses a built-in object, and runs the checks of each type in it.

import { formatGoJson } from '../../go/json.ts'
import { MAX_ISSUES_PER_PASS } from '../../issues/builders.ts'
import type { Check } from '../../model/check.ts'
import type { BuiltIn, CheckBudget } from '../../model/descriptor.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { SchemaPlan } from '../../schema/plan.ts'
import type { Write } from '../../write/request.ts'
import { type CheckContext, getNamedFunction } from '../named-functions.ts'
import type { ServerConfig } from '../server-config.ts'
import { type CheckPlan, getCheckPlans } from './check-plan.ts'
import { type ConstraintViolation, findFieldViolations, findKeywordViolations, isChanged } from './constraints.ts'
import { createRootContext, type FieldContext, getContextPath, listChildContainers } from './field-context.ts'
import { collectKeys, matchesKeyFilter } from './key-filter.ts'
import { applyFieldAlias, createCheckIssue, getReportedContext, getReportedFieldPath } from './messages.ts'
import { parseSelector, selectFields } from './selector.ts'
import { createCheckVariables, MAX_COST_PER_OBJECT } from './variables.ts'
import { WarningCollector } from './warnings.ts'

/** The state of one traversal. */
interface CheckState {
  readonly rootPlan: SchemaPlan
  readonly root: FieldContext
  readonly builtIn: BuiltIn
  readonly server: ServerConfig
  readonly write: Write
  readonly selectChecks: (type: SchemaPlan) => readonly CheckPlan[]
  /** The results of `selectChecks`. */
  readonly checksByType: Map<SchemaPlan, readonly CheckPlan[]>
  readonly issues: Issue[]
  readonly warnings: WarningCollector
  /** The messages about expressions that could not be evaluated. */
  readonly failures: string[]
  /** The paths of the values that are exempt from checks, each with the paths below it that are not. All are JSON. */
  readonly exempt: Map<string, string[]>
  /** The fields that the server reports under another name, with that name. */
  readonly aliases: Map<FieldContext, string>
  readonly budget: CheckBudget
}

/**
 * Runs the checks on the prepared `write.object`. `warnings` are those that the server gives if it accepts the object,
 * and `failures` report expressions that could not be evaluated.
 */
export function runChecks(
  rootPlan: SchemaPlan,
  builtIn: BuiltIn,
  server: ServerConfig,
  write: Write,
): { issues: Issue[]; warnings: string[]; failures: string[] } {
  const root = createRootContext(rootPlan, write.object, write.old)
  const state: CheckState = {
    rootPlan,
    root,
    builtIn,
    server,
    write,
    selectChecks: createCheckSelector(server, write),
    checksByType: new Map(),
    issues: [],
    warnings: new WarningCollector(),
    failures: [],
    exempt: new Map(),
    aliases: new Map(),
    budget: { remaining: MAX_COST_PER_OBJECT },
  }
  visitField(state, root)
  if (state.budget.remaining < 0) state.failures.push('some checks could not be run: the object has too many items')
  for (const [context, alias] of state.aliases) applyFieldAlias(rootPlan, context, alias, state.issues)
  return {
    issues: omitRedundantIssues(state.issues.filter((issue) => !isExempt(state, issue))),
    warnings: state.warnings.listWarnings(write.operation),
    failures: state.failures,
  }
}

function isExempt({ exempt }: CheckState, { path }: Issue): boolean {
  if (exempt.size === 0) return false
  const prefixes = path.map((_, end) => formatGoJson(path.slice(0, end + 1)))
  return prefixes.some((prefix) => exempt.get(prefix)?.every((exception) => !prefixes.includes(exception)))
}

/** Returns true if a create has enough issues. An update needs all, since the old object's are ratcheted. */
function hasReachedIssueLimit(state: CheckState): boolean {
  const { issues, write } = state
  return (
    issues.length >= MAX_ISSUES_PER_PASS && write.operation === 'create' && !isExempt(state, issues.at(-1) as Issue)
  )
}

/** Runs the checks of the object or list at `context`, and of those in it. */
function visitField(state: CheckState, context: FieldContext): void {
  const { plan: type } = context
  if (type.preservesUnknown || hasReachedIssueLimit(state)) return
  for (const plan of state.checksByType.getOrInsertComputed(type, state.selectChecks))
    if (!plan.needsOld || context.old !== undefined) runCheck(state, plan, context)
  for (const child of listChildContainers(context)) {
    const { segment } = child
    const isUnchecked =
      type.node.unchecked?.includes(segment as string) || (context === state.root && segment === 'status')
    if (!isUnchecked) visitField(state, child)
  }
}

/** Returns a function that lists the checks of a type that apply to `write` on `server`. */
function createCheckSelector(server: ServerConfig, { operation, object, old }: Write): CheckState['selectChecks'] {
  const keys = collectKeys(old, collectKeys(object))
  const isApplicable = ({ keyFilter, on, condition }: CheckPlan): boolean =>
    matchesKeyFilter(keyFilter, keys) &&
    (!on || on === (old ? 'update' : operation)) &&
    (!condition || server.meetsCondition(condition))
  return (type) => getCheckPlans(type).filter(isApplicable)
}

function runCheck(state: CheckState, plan: CheckPlan, owner: FieldContext): void {
  const seen = plan.unique ? new Set<string>() : undefined
  for (const context of selectFields(owner, plan.selector)) {
    if (hasReachedIssueLimit(state)) return
    // An absent value can only violate `immutable`.
    if (context.value === undefined && !plan.immutable) continue
    // If `when` cannot be evaluated, a constraint is skipped and an exemption applies.
    if (plan.when && !(evaluateExpression(state, plan.when, owner, context) ?? plan.check.exempt)) continue
    if (plan.immutable && owner.old !== undefined && isChanged(context, plan.check.except))
      addViolation(state, plan.check, { context, reason: 'Invalid', detail: 'field is immutable' })
    if (context.value === undefined) continue
    if (plan.isModifier) applyModifiers(state, plan.check, owner, context)
    checkConstraints(state, plan, owner, context, seen)
    if (plan.use) runCheckFunction(state, plan.check, owner, context)
  }
}

/** Records the keys of `check` that change how the violations of other checks at `context` are reported. */
function applyModifiers(state: CheckState, check: Check, owner: FieldContext, context: FieldContext): void {
  if (check.exempt) {
    const exceptions = check.except?.flatMap((path) => selectFields(context, parseSelector(path))) ?? []
    state.exempt.set(formatContextPath(context), exceptions.map(formatContextPath))
  }
  if (check.silentUnlessChanged && isUnchangedUpdate(state, owner, check.silentUnlessChanged))
    state.warnings.silence(getContextPath(context))
  if (check.alias) state.aliases.set(context, check.alias)
}

/** Checks the present value at `context`. `seen` has the earlier values of a check with `unique`. */
function checkConstraints(
  state: CheckState,
  { check, hasFieldConstraint, keywords, format, unique, rule }: CheckPlan,
  owner: FieldContext,
  context: FieldContext,
  seen: Set<string> | undefined,
): void {
  const { value } = context
  if (hasFieldConstraint) for (const each of findFieldViolations(check, context)) addViolation(state, check, each)
  if (keywords) for (const each of findKeywordViolations(keywords, context)) addViolation(state, check, each)
  if (format && typeof value === 'string') {
    for (const detail of getNamedFunction<'format'>(state.builtIn, format)(value))
      addViolation(state, check, { context, reason: 'Invalid', detail })
  }
  if (seen) {
    const identity = typeof unique === 'string' ? evaluateExpression(state, unique, owner, context) : value
    if (identity !== undefined && checkAndMarkSeen(seen, identity))
      addViolation(state, check, { context, reason: 'Duplicate' })
  }
  if (rule && evaluateExpression(state, rule, owner, context) === false)
    addViolation(state, check, { context, reason: 'Invalid', detail: `failed rule: ${rule}` })
}

/** Calls the function that `check` names as `use` on the present value at `context`. */
function runCheckFunction(state: CheckState, check: Check, owner: FieldContext, context: FieldContext): void {
  const checkContext: CheckContext = {
    fieldPath: getReportedFieldPath(state.rootPlan, context, check.field),
    old: context.old,
    owner: owner.value as JsonObject,
    write: state.write,
    server: state.server,
  }
  const validate = getNamedFunction<'use'>(state.builtIn, check.use as string)
  for (const issue of validate(context.value as JsonValue, checkContext)) {
    if (check.warning) state.warnings.add(check.warning, { ...issue, detail: issue.message })
    else state.issues.push(issue)
  }
}

function addViolation({ rootPlan, issues, warnings }: CheckState, check: Check, violation: ConstraintViolation): void {
  if (!check.warning) {
    issues.push(createCheckIssue(rootPlan, check, violation))
    return
  }
  const context = getReportedContext(check, violation)
  const fieldPath = getReportedFieldPath(rootPlan, context, check.field)
  warnings.add(check.warning, { ...fieldPath, detail: violation.detail, value: context.value })
}

/** Returns true if the write is an update that changes none of `paths` under `owner`. */
function isUnchangedUpdate({ write }: CheckState, owner: FieldContext, paths: readonly string[]): boolean {
  const isPathChanged = (path: string): boolean =>
    selectFields(owner, parseSelector(path)).some((field) => isChanged(field))
  return write.old !== undefined && !paths.some(isPathChanged)
}

function formatContextPath(context: FieldContext): string {
  return formatGoJson(getContextPath(context))
}

/** Adds `value` to `seen`, and returns true if it was there already. */
function checkAndMarkSeen(seen: Set<string>, value: JsonValue): boolean {
  const text = formatGoJson(value)
  const wasSeen = seen.has(text)
  seen.add(text)
  return wasSeen
}

/**
 * Returns the value of `expression`. If evaluation fails, warns and returns undefined, so the object is not rejected.
 */
function evaluateExpression(
  state: CheckState,
  expression: string,
  owner: FieldContext,
  context: FieldContext,
): JsonValue | undefined {
  if (state.budget.remaining < 0) return undefined
  const result = state.builtIn.expressions?.(expression, createCheckVariables(state.root, owner, context), state.budget)
  if (!(result instanceof Error)) return result
  const { field } = getReportedFieldPath(state.rootPlan, context, undefined)
  state.failures.push(`${field}: a check could not be run: ${result.message}`)
  return undefined
}

/** Drops duplicate issues, and other issues of a missing required value, such as that an empty name is malformed. */
function omitRedundantIssues(issues: readonly Issue[]): Issue[] {
  const isRequired = ({ reason }: Issue): boolean => reason === 'FieldValueRequired'
  const missing = new Set(issues.filter(isRequired).map(({ path }) => formatGoJson(path)))
  const seen = new Set<string>()
  return issues.filter(
    (issue) =>
      (isRequired(issue) || !missing.has(formatGoJson(issue.path))) &&
      !checkAndMarkSeen(seen, [issue.field, issue.message]),
  )
}
