// Decides whether a rule of the new CRD can reject an object that the old CRD accepts. Symbolic evaluation gives a
// formula for the objects that fail the rule, which is conjoined with the assumptions from the old CRD. If the result
// is unsatisfiable, the rule is safe. Otherwise its assignments seed the example search.
import { checkRule, EXPRESSION_LIMIT, estimateCost } from '@crdkit/cel/internal'
import type { Rule } from '@crdkit/runtime/internal'
import { getEmulatedVersion } from '@crdkit/runtime/internal'
import { compileSchemaNode, memoize, type Schema } from '@crdkit/schema/internal/model'
import type { SchemaPath } from '../findings/schema-path.ts'
import type { SearchSeed } from '../findings/violation.ts'
import { createKnownValue } from '../keywords/known-value.ts'
import type { ValueChange } from '../keywords/value-change.ts'
import type { AssumptionOptions } from './assumptions.ts'
import { CandidateSet } from './candidate-set.ts'
import { evaluateSymbolically } from './evaluate.ts'
import { and, type BoolFormula, catchProofAbort, FALSE, implies, not, ProofAbortedError, TRUE } from './formula.ts'
import { getParsedRules, type ParsedRule } from './parsed-rule.ts'
import {
  createNewSchemaView,
  createView,
  getSymbolicElement,
  getSymbolicField,
  isTyped,
  readView,
} from './read-values.ts'
import { createFieldFeature, getRuleFeatures, selectRelatedRules } from './related-rules.ts'
import { SymbolicState } from './symbolic-state.ts'
import { createSymbolicValue, type SymbolicValue } from './symbolic-value.ts'
import {
  type Cases,
  chooseCases,
  createOptionalTerm,
  flatMapCases,
  type TruthConditions,
  type ValueTerm,
} from './terms.ts'

/** A schema node that exists in both the old and the new schema. */
export interface RuleContext {
  readonly oldRoot: Schema
  readonly path: SchemaPath
  readonly old: Schema
  readonly next: Schema
  /** The values that the new schema changes at or beneath the node. Paths start at the node. */
  readonly changes: readonly ValueChange[]
}

export interface ProofResult {
  readonly isSafe: boolean
  /** Returns values that are likely to fail the rule. */
  getSeeds(): Iterable<SearchSeed>
}

/**
 * A new rule that can exceed the cost limit is still safe if it costs at most this multiple of an old rule, which
 * excludes an additional loop.
 */
const COST_TOLERANCE = 10

/** How much of the old CRD a proof assumes. */
interface ProofStrategy extends Pick<AssumptionOptions, 'maxQuantifierDepth'> {
  readonly assumesAncestorRules: boolean
}

/** Each strategy assumes less than the one before it, and is tried if that one aborts. */
const STRATEGIES: readonly ProofStrategy[] = [
  { maxQuantifierDepth: 1, assumesAncestorRules: true },
  { maxQuantifierDepth: 0, assumesAncestorRules: true },
  { maxQuantifierDepth: 0, assumesAncestorRules: false },
]

export function proveRule(rule: ParsedRule, context: RuleContext, strategies = STRATEGIES): ProofResult {
  const [strategy, ...fallbacks] = strategies
  const proof = new RuleProof(context)
  const isSafe = catchProofAbort(() => proof.provesSafety(rule, strategy as ProofStrategy))
  if (isSafe === undefined && proof.hasEvaluatedRule && fallbacks.length > 0) return proveRule(rule, context, fallbacks)
  return { isSafe: isSafe ?? false, getSeeds: () => proof.generateSeeds() }
}

class RuleProof {
  readonly #context: RuleContext
  readonly #state = new SymbolicState()
  #self: SymbolicValue | undefined
  #oldSelf: SymbolicValue | undefined
  readonly #candidates = new CandidateSet(this.#state)
  readonly #ancestors = new Set<SymbolicValue>()
  #isFalse = FALSE
  /** False while an abort is due to the rule itself, and not to the assumptions. */
  hasEvaluatedRule = false

  constructor(context: RuleContext) {
    this.#context = context
  }

  provesSafety(rule: ParsedRule, { maxQuantifierDepth, assumesAncestorRules }: ProofStrategy): boolean {
    const { next, path, changes } = this.#context
    const state = this.#state
    const isUpdate = { writes: FALSE, updates: TRUE, both: state.table.getVariable('is an update') }[rule.runsOn]
    this.#self = this.#createValueAtPath('self', TRUE)
    if (rule.runsOn !== 'writes') this.#oldSelf = this.#createValueAtPath('oldSelf', isUpdate)

    const { isTrue, isFalse } = this.#evaluateRule(rule, isUpdate, (value) => createNewSchemaView(value, next, changes))
    const { canAbort, hasCostlyOperation } = state
    const testedKeys = state.stringTests.getKeys()
    this.#isFalse = isFalse
    this.hasEvaluatedRule = true
    this.#candidates.restrictTo(and(this.#self.exists, implies(isUpdate, this.#oldSelf?.exists ?? TRUE), not(isTrue)))
    const features = [
      ...getRuleFeatures(rule),
      ...path.filter((key) => typeof key === 'string').map(createFieldFeature),
    ]
    const selectRules = (value: SymbolicValue): readonly ParsedRule[] =>
      assumesAncestorRules || !this.#ancestors.has(value)
        ? selectRelatedRules(getParsedRules(value.known.node), features)
        : []
    // Old transition rules are not assumptions about one value. The old value satisfies the other rules, like `self`.
    for (const oldRule of selectRules(this.#self).filter(({ runsOn }) => this.#oldSelf && runsOn !== 'writes')) {
      const { isTrue } = this.#evaluateRule(oldRule, isUpdate, createView)
      this.#candidates.restrictTo(oldRule.runsOn === 'updates' ? implies(isUpdate, isTrue) : isTrue)
    }
    this.#candidates.applyAssumptions({ selectRules, maxQuantifierDepth })
    this.#candidates.excludeImpossibleStrings(testedKeys)
    return this.#candidates.isEmpty && !canAbort && !(hasCostlyOperation && this.#canExceedCostLimit(rule))
  }

  /** Yields seeds for which the rule is false first: they make clearer examples than an error on a missing field. */
  *generateSeeds(): Generator<SearchSeed> {
    const roots = [this.#self, this.#oldSelf].filter((value) => value !== undefined)
    for (const [value, stored] of this.#candidates.samplePartialValues(roots, this.#isFalse))
      if (value) yield { value, stored }
  }

  /** Creates the node's symbolic value, and its ancestors, whose rules may constrain it. */
  #createValueAtPath(name: string, exists: BoolFormula): SymbolicValue {
    const state = this.#state
    const { oldRoot, path } = this.#context
    let value = createSymbolicValue(name, createKnownValue(oldRoot), exists, 'root')
    for (const segment of path) {
      // Server quirk: no rule runs below a value without a type.
      if (!isTyped(value.known.node)) throw new ProofAbortedError()
      state.readValues.add(value)
      this.#ancestors.add(value)
      // Unlike the witness of a loop, this element is known not to be null.
      value =
        typeof segment === 'string'
          ? (getSymbolicField(value, segment, state) as SymbolicValue)
          : getSymbolicElement(value, 'own', TRUE, state)
    }
    state.readValues.add(value)
    return value
  }

  #evaluateRule(
    { tree, runsOn }: ParsedRule,
    isUpdate: BoolFormula,
    createView: (value: SymbolicValue) => ValueTerm,
  ): TruthConditions {
    const state = this.#state
    const variables = new Map([['self', readView(createView(this.#self as SymbolicValue), state)]])
    if (runsOn !== 'writes') {
      const stored = readView(createView(this.#oldSelf as SymbolicValue), state)
      const createOptional = (): Cases =>
        chooseCases(
          isUpdate,
          () => flatMapCases(stored, createOptionalTerm),
          () => createOptionalTerm(undefined),
        )
      variables.set('oldSelf', runsOn === 'both' ? createOptional() : stored)
    }
    return state.getTruthConditions(evaluateSymbolically(tree, variables, state))
  }

  /** Returns true if the rule can exceed the cost limit, which rejects an object even if the rule is always true. */
  #canExceedCostLimit({ source }: ParsedRule): boolean {
    const { old, next, path } = this.#context
    const cost = estimateRuleCost(source, next, path.length === 0)
    if (cost <= EXPRESSION_LIMIT) return false
    return cost > COST_TOLERANCE * getMaxRuleCost(old, path.length === 0)
  }
}

const getRuntimeNode = memoize(compileSchemaNode)

const getMaxCostCache = memoize((_: Schema) => new Map<string, number>())

/** Returns the highest cost estimate among the rules of `schema`, or 0 if it has none. */
function getMaxRuleCost(schema: Schema, isRoot: boolean): number {
  return getMaxCostCache(schema).getOrInsertComputed(`${isRoot} ${getEmulatedVersion()}`, () =>
    (schema.extensions.rules ?? []).reduce((max, rule) => Math.max(max, estimateRuleCost(rule, schema, isRoot)), 0),
  )
}

/** Returns the server's worst-case cost estimate for one evaluation of `rule`. */
function estimateRuleCost(rule: Rule, schema: Schema, isRoot: boolean): number {
  const node = getRuntimeNode(schema)
  const checked = checkRule(node, rule, { isRoot, correlatable: true })
  const [expression] = checked.ok ? checked.expressions : []
  return expression ? estimateCost(expression, { node, isRoot, version: getEmulatedVersion() }) : Infinity
}
