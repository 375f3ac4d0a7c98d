/**
 * Returns the integer that the server compares with if `bound` is an int64 outside the safe range, and `bound` otherwise.
 * Such a `number` is printed with its last digits as zeros, which is another integer.
 */
export function toExactBound(bound: number): number | bigint {
  const magnitude = Math.abs(bound)
  return magnitude > Number.MAX_SAFE_INTEGER && magnitude < 2 ** 63 ? BigInt(bound) : bound
}
