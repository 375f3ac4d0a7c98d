import type { Schema } from '@crdkit/schema/internal/model'
import { memoize } from '@crdkit/schema/internal/model'
import type { PartialValue } from '../findings/violation.ts'
import { createKnownValue } from '../keywords/known-value.ts'
import type { AssumptionOptions } from './assumptions.ts'
import { CandidateSet } from './candidate-set.ts'
import { catchProofAbort, TRUE } from './formula.ts'
import { getParsedRules } from './parsed-rule.ts'
import { getSymbolicField } from './read-values.ts'
import { createFieldFeature, selectRelatedRules } from './related-rules.ts'
import { SymbolicState } from './symbolic-state.ts'
import { createSymbolicValue } from './symbolic-value.ts'

type RuleSelector = AssumptionOptions['selectRules']

/** A cache by schema and key, because many findings share one ancestor object. */
const getSchemaCache = memoize((_: Schema) => new Map<string, readonly PartialValue[]>())

/** Returns partial objects that have the field `key` and satisfy the combinators and related rules of `schema`. */
export function findValidPartialValues(schema: Schema, key: string): readonly PartialValue[] {
  const selectRules: RuleSelector = ({ known }) =>
    selectRelatedRules(getParsedRules(known.node), [createFieldFeature(key)])
  return getSchemaCache(schema).getOrInsertComputed(key, () => [...solveConstraints(schema, selectRules, key)])
}

/** Returns a partial object that satisfies the combinators and all rules of `schema`, if one is found. */
export function solveAllRules(schema: Schema): PartialValue | undefined {
  return solveConstraints(schema, ({ known }) => getParsedRules(known.node)).next().value
}

function* solveConstraints(schema: Schema, selectRules: RuleSelector, key?: string): Generator<PartialValue> {
  for (const maxQuantifierDepth of [1, 0]) {
    const state = new SymbolicState()
    const candidates = new CandidateSet(state)
    const object = createSymbolicValue('self', createKnownValue(schema), TRUE, 'body')
    state.readValues.add(object)
    const isComplete = catchProofAbort(() => {
      if (key !== undefined) candidates.restrictTo(getSymbolicField(object, key, state)?.exists ?? TRUE)
      candidates.applyAssumptions({ selectRules, maxQuantifierDepth })
      return true
    })
    if (!isComplete && maxQuantifierDepth > 0) continue
    for (const [partial] of candidates.samplePartialValues([object])) if (partial) yield partial
    return
  }
}
