// What `a == b` implies for the fields of two objects: each is present in both or in neither, and equal if present.
import { unescapeName } from '@crdkit/cel/internal'
import { getAdditionalFieldsSchema } from '@crdkit/schema/internal/analysis'
import { memoize, type Schema } from '@crdkit/schema/internal/model'
import { applyFunction } from './calls.ts'
import { and, type BoolFormula, ifThenElse, implies, not } from './formula.ts'
import { isTyped, lookUpName } from './read-values.ts'
import type { ObjectEquality, SymbolicState } from './symbolic-state.ts'
import { type Cases, flatMapCombinations, type Term } from './terms.ts'

/** Yields the assumptions about the fields of `equality` that rules have accessed since the last call. */
export function* generateFieldEqualities(
  { left, right, covered }: ObjectEquality,
  state: SymbolicState,
): Generator<BoolFormula> {
  if (!isComparedExactly(left.schema) || left.part.region !== 'body' || right.part.region !== 'body') return
  const compare = (terms: readonly Term[]): Cases => applyFunction({ name: '_==_', isMethod: false }, terms, state)
  for (const key of new Set([...left.part.fields.keys(), ...right.part.fields.keys()]).difference(covered)) {
    covered.add(key)
    const [a, b] = [lookUpName(left, key, state), lookUpName(right, key, state)]
    if (!a || !b) continue
    const areObjectsEqual = state.getTruthConditions(compare([left, right])).isTrue
    const areValuesEqual = state.getTruthConditions(flatMapCombinations([a.getValue(), b.getValue()], compare)).isTrue
    yield implies(
      and(left.part.exists, right.part.exists, areObjectsEqual),
      ifThenElse(a.isPresent, and(b.isPresent, areValuesEqual), not(b.isPresent)),
    )
  }
}

/**
 * Server quirk: `==` compares only the sizes and the left side's keys, and overlooks a field that is null, unknown or
 * untyped, or whose name looks escaped. Returns true if an object of `schema` can have no such field.
 */
const isComparedExactly = memoize(
  (schema: Schema): boolean =>
    schema.type === 'object' &&
    !schema.extensions.embeddedResource &&
    !getAdditionalFieldsSchema(schema) &&
    schema.properties.entries().every(([key, field]) => unescapeName(key) === key && isTyped(field) && !field.nullable),
)
