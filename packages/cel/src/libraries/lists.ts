// Upstream: apiserver's pkg/cel/library/lists.go.

import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import { TRAVERSAL } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { type Declarations, declareForTypes } from '../declarations/overload.ts'
import { add, compare } from '../standard/operators.ts'
import { ListValue } from '../values/collections.ts'
import { Double, Uint } from '../values/numbers.ts'
import { Duration } from '../values/time.ts'
import { Boxed, CelError, createNoOverloadError, leftEquals, type Result, type Value } from '../values/value.ts'

/** `includes`, `indexOf`, `isSorted`, `lastIndexOf`, `max`, `min` and `sum` on lists. */
export const listsLibrary: Library = { name: 'lists', define }

const ORDERED_TYPES = 'int uint double bool duration timestamp string bytes'

function define(): LibraryDefinition {
  const functions: Declarations = {
    ...declareForTypes(ORDERED_TYPES, '(list(T)).isSorted(): bool', { run: isSorted, cost: TRAVERSAL }),
    ...declareForTypes(ORDERED_TYPES, '(list(T)).min(): T', {
      run: (list: ListValue) => findExtremum(list, 'min'),
      cost: TRAVERSAL,
    }),
    ...declareForTypes(ORDERED_TYPES, '(list(T)).max(): T', {
      run: (list: ListValue) => findExtremum(list, 'max'),
      cost: TRAVERSAL,
    }),
    '(list(int)).sum(): int': { run: createSum(0), cost: TRAVERSAL },
    '(list(uint)).sum(): uint': { run: createSum(new Uint(0n)), cost: TRAVERSAL },
    '(list(double)).sum(): double': { run: createSum(new Double(0)), cost: TRAVERSAL },
    '(list(duration)).sum(): duration': { run: createSum(new Duration(0n)), cost: TRAVERSAL },
    '(list(A)).indexOf(A): int': { run: createSearch('findIndex'), cost: TRAVERSAL },
    '(list(A)).lastIndexOf(A): int': { run: createSearch('findLastIndex'), cost: TRAVERSAL },
    '(dyn).includes(dyn): bool': {
      run: (target: Value, value: Value) =>
        (target instanceof ListValue ? target.toArray() : [target]).some((item) => leftEquals(item, value) === true),
      cost: TRAVERSAL,
      // A target that is not known to be a list is estimated as a list of scalars.
      estimate: (sizes, target) => Math.max(sizes.size(target), sizes.traversal(target)),
      since: '1.38',
    },
  }
  return { since: OLDEST_VERSION, functions }
}

function createSum(zero: Value): (list: ListValue) => Result {
  return (list) => {
    let sum = zero
    for (const item of list.toArray()) {
      const next = item instanceof CelError ? item : add(sum, item)
      if (next instanceof CelError) return next
      sum = next
    }
    return sum
  }
}

function createSearch(method: 'findIndex' | 'findLastIndex'): (list: ListValue, value: Value) => number {
  return (list, value) => {
    return list.toArray()[method]((item) => leftEquals(item, value) === true)
  }
}

function isOrdered(value: Result): boolean {
  return typeof value !== 'object' || (value instanceof Boxed && value.compare !== undefined)
}

/** Server quirk: neighbours that cannot be compared, such as NaN and a number, count as sorted. */
function isSorted(list: ListValue): Result {
  let previous: Result = null
  for (const item of list.toArray()) {
    if (!isOrdered(item)) return createNoOverloadError(item)
    if (compare(previous, item) === 1) return false
    previous = item
  }
  return true
}

function findExtremum(list: ListValue, name: 'min' | 'max'): Result {
  let best: Result = null
  for (const item of list.toArray()) {
    if (!isOrdered(item)) return createNoOverloadError(item)
    if (best === null || compare(best, item) === (name === 'min' ? 1 : -1)) best = item
  }
  return best ?? new CelError(`${name} called on empty list`)
}
