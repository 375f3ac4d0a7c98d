// Upstream: cel-go's ext/sets.go.

import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Cost } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import type { ListValue } from '../values/collections.ts'
import type { Result } from '../values/value.ts'

/** `sets.contains`, `sets.equivalent` and `sets.intersects`. */
export const setsLibrary: Library = { name: 'sets', define }

function define(): LibraryDefinition {
  const functions: Declarations = {
    'sets.contains(list(A), list(A)): bool': { run: containsAll, cost: createPairwiseCost(1) },
    'sets.intersects(list(A), list(A)): bool': { run: intersects, cost: createPairwiseCost(1) },
    'sets.equivalent(list(A), list(A)): bool': { run: isEquivalent, cost: createPairwiseCost(2) },
  }
  return { since: OLDEST_VERSION, functions }
}

/** Returns the cost formula for comparing each item of one list with each of the other, `passes` times. */
function createPairwiseCost(passes: number): Cost {
  return (sizes, left, right) => 1 + sizes.size(left) * sizes.size(right) * passes
}

function containsAll(list: ListValue, part: ListValue): Result {
  for (const item of part.toArray()) {
    const found = list.contains(item)
    if (found !== true) return found
  }
  return true
}

function intersects(left: ListValue, right: ListValue): Result {
  return left.toArray().some((item) => right.contains(item) === true)
}

function isEquivalent(left: ListValue, right: ListValue): Result {
  const contains = containsAll(left, right)
  return contains === true ? containsAll(right, left) : contains
}
