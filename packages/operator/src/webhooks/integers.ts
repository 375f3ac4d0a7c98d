// An int64 outside the safe range of `number` is a `bigint` in a review. These functions keep it exact in the response.
import { isInInt64Range } from '@crdkit/runtime/internal'
import jsonPatch, { type Operation } from 'fast-json-patch'

type NumericLeaf = [path: string, value: number | bigint]

/**
 * Throws if the server could store an integer of `result`, which a handler derived from `input`, as another number: a
 * `bigint` outside int64, or a `number` that is unsafe and within int64. A float64 that `input` already has is exempt.
 */
export function assertExactIntegers(result: object, input: object): void {
  let inputValues: Set<number | bigint> | undefined
  for (const [path, value] of findInexactIntegers(result)) {
    inputValues ??= new Set(findInexactIntegers(input).map(([, inputValue]) => inputValue))
    if (inputValues.has(value)) continue
    throw new RangeError(
      typeof value === 'bigint'
        ? `${path} is a bigint outside the range of int64`
        : `${path} is a number beyond Number.MAX_SAFE_INTEGER, which may have been rounded; use a bigint`,
    )
  }
}

function findInexactIntegers(root: object): NumericLeaf[] {
  const leaves: NumericLeaf[] = []
  const segments: string[] = []

  function visit(value: unknown): void {
    if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value)) {
        segments.push(key)
        visit(child)
        segments.pop()
      }
    } else if ((typeof value === 'number' || typeof value === 'bigint') && isInexact(value)) {
      leaves.push([segments.join('.'), value])
    }
  }
  visit(root)
  return leaves
}

function isInexact(value: number | bigint): boolean {
  if (typeof value === 'bigint') return !isInInt64Range(value)
  // The largest int64 rounds up to 2^63.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63
}

/** Returns the JSON patch from `before` to `after`. Both are results of `parseJson`. */
export function createJsonPatch(before: object, after: object): Operation[] {
  // fast-json-patch copies each value through `JSON.stringify`, which throws for a `bigint`.
  return jsonPatch
    .compare(encodeScalars(before), encodeScalars(after))
    .map((operation) =>
      'value' in operation ? { ...operation, value: jsonPatch.getValueByPointer(after, operation.path) } : operation,
    )
}

/** Replaces each number and `bigint` by its digits. Strings get another prefix, so that none equals an encoded number. */
function encodeScalars(object: object): object {
  const encode = (_key: string, value: unknown): unknown => {
    if (typeof value === 'string') return `string:${value}`
    return typeof value === 'bigint' || typeof value === 'number' ? `number:${value}` : value
  }
  return JSON.parse(JSON.stringify(object, encode))
}
