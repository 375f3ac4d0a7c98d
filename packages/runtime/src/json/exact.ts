// JSON text with exact integers. kube-apiserver stores every int64 exactly, and a `number` has only 53 bits, so an
// int64 outside the safe range is a `bigint` in memory.

/** Matches every text that has a number with 16 or more integer digits. 2^53 has 16. */
const LONG_NUMBER = /(?:^|[:,[])\s*-?\d{16}/

/** Rules out most texts 20 times faster than `LONG_NUMBER`. V8 skips ahead for 16 separate digits, but not for `{16}`. */
const LONG_DIGITS = /\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d/

/** Returns true if `value` is within the range of Go's int64. */
export function isInInt64Range(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value
}

/**
 * Returns the `bigint` that the server reads if `value` is a `number` outside the safe range whose JSON is an int64.
 * Returns any other `value` unchanged. Equal integers are then `===`, whichever type they had.
 */
export function normalizeInteger<T>(value: T): T | bigint {
  if (typeof value !== 'number') return value
  const magnitude = Math.abs(value)
  // JSON has the shortest digits that identify the float, padded with zeros, and not its exact value.
  return magnitude > Number.MAX_SAFE_INTEGER && magnitude < 2 ** 63 ? BigInt(String(value)) : value
}

/** Returns `value` as a `number` if it is a safe integer, and unchanged otherwise. */
export function narrowInteger(value: bigint): number | bigint {
  const rounded = Number(value)
  return Number.isSafeInteger(rounded) ? rounded : value
}

/**
 * Converts `value` for an integer field, whose generated type is `number`. Outside the safe range of `number` the
 * result is still a `bigint` at run time, so that no digit is lost. `BigInt(field)` is the inverse.
 *
 * @throws {RangeError} if `value` is outside the range of int64.
 */
export function toInt64(value: bigint): number {
  if (!isInInt64Range(value)) throw new RangeError(`${value} is outside the range of int64`)
  return narrowInteger(value) as number
}

/** `JSON.parse`, except that an int64 outside the safe range of `number` becomes a `bigint`. */
export function parseJson(text: string): unknown {
  // A reviver makes parsing several times slower.
  return JSON.parse(text, LONG_DIGITS.test(text) && LONG_NUMBER.test(text) ? reviveInteger : undefined)
}

function reviveInteger(_key: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value !== 'number' || Number.isSafeInteger(value)) return value
  const source = context?.source ?? ''
  // The server parses a number with a fraction or an exponent, or one beyond int64, as a float64.
  return /^-?\d+$/.test(source) && isInInt64Range(BigInt(source)) ? BigInt(source) : value
}

/** `JSON.stringify`, except that a `bigint` is written as an integer. */
export function stringifyJson(value: unknown, indentation?: number): string {
  try {
    return JSON.stringify(value, undefined, indentation)
  } catch {
    // A replacer makes serializing several times slower. An error with another cause than a `bigint` is thrown again.
    return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? JSON.rawJSON(`${part}`) : part), indentation)
  }
}
