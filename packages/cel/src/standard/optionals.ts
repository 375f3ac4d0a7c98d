// Upstream: cel-go's cel/library.go.
import type { Declarations } from '../declarations/overload.ts'
import { BuiltList, type ListValue } from '../values/collections.ts'
import { NONE, Optional } from '../values/optional.ts'
import { Boxed, CelError, type Result, type Value } from '../values/value.ts'

/**
 * Returns the declarations of the functions on optionals. `or` and `orValue` are lazy, so the compiler implements them.
 */
export function declareOptionalFunctions(): Declarations {
  return {
    'optional.of(A): optional(A)': (value: Value) => new Optional(value),
    'optional.ofNonZeroValue(A): optional(A)': (value: Value) => (isZero(value) ? NONE : new Optional(value)),
    'optional.none(): optional(A)': () => NONE,
    '(optional(A)).hasValue(): bool': ({ value }: Optional) => value !== undefined,
    '(optional(A)).value(): A': ({ value }: Optional) =>
      value === undefined ? new CelError('optional.none() dereference') : value,
    '(list(A)).first(): optional(A)': { run: (list: ListValue) => getOptionalItem(list, 0), since: '1.33' },
    '(list(A)).last(): optional(A)': {
      run: (list: ListValue) => getOptionalItem(list, list.size() - 1),
      since: '1.33',
    },
    'optional.unwrap(list(optional(A))): list(A)': { run: unwrap, since: '1.33' },
    '(list(optional(A))).unwrapOpt(): list(A)': { run: unwrap, since: '1.33' },
  }
}

/** Server quirk: an empty list or map from the object is not zero, though one that a rule built is. */
function isZero(value: Value): boolean {
  return value instanceof Boxed ? value.isZero?.() === true : !value
}

function getOptionalItem(list: ListValue, index: number): Optional {
  return list.size() === 0 ? NONE : new Optional(list.at(index))
}

function unwrap(list: ListValue): Result {
  const values: Result[] = []
  for (const item of list.toArray()) {
    if (!(item instanceof Optional)) return new CelError(`value ${item} is not optional`)
    if (item.value !== undefined) values.push(item.value)
  }
  return new BuiltList(values)
}
