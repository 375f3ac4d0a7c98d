// The server compares an integer with truncated bounds, and any other number with the exact bounds. Each implication is
// therefore checked for integers and for fractions.
import type { ValueChecks } from '@crdkit/schema/internal/model'
import type { KnownValue } from './known-value.ts'

type BoundName = 'minimum' | 'maximum'

const INT64_LIMIT = 2 ** 63

/** Returns true if every number that `known` allows satisfies the bound `side` of `target`. */
export function meetsBound(known: KnownValue, target: ValueChecks, side: BoundName): boolean {
  const knownChecks = known.schemas.map(({ checks }) => checks)
  const integersMeet = knownChecks.some((checks) => getIntegerLimit(checks, side) >= getIntegerLimit(target, side))
  const fractionsMeet = knownChecks.some((checks) => impliesFractionBound(checks, target, side))
  return (integersMeet || !known.types.includes('integer')) && (fractionsMeet || !known.types.includes('fraction'))
}

/** Returns true if every multiple of `factor` is a multiple of `target`, in the server's arithmetic. */
export function impliesMultiple(factor: number, target: number): boolean {
  // The server finds no multiple of a factor that is not positive.
  if (factor <= 0 || target <= 0) return factor <= 0
  if (Number.isInteger(factor) && Number.isInteger(target)) return factor % target === 0
  // A factor below 1 rejects every integer, and halving it is the only change that preserves rounding.
  return factor === target || (factor < 1 && target < factor && Number.isInteger(Math.log2(factor / target)))
}

export function isExclusive(checks: ValueChecks, side: BoundName): boolean {
  return (side === 'minimum' ? checks.exclusiveMinimum : checks.exclusiveMaximum) === true
}

/** Returns true if `bound` does not fit an int64. Server quirk: such a bound becomes the minimum int64. */
export function overflowsInt64(bound: number): boolean {
  return Math.abs(bound) >= INT64_LIMIT
}

/** Returns the first integer that the bound `side` allows, negated for a maximum, so that higher is always stricter. */
function getIntegerLimit(checks: ValueChecks, side: BoundName): bigint {
  const bound = checks[side]
  if (bound === undefined) return BigInt(-INT64_LIMIT)
  const truncated = BigInt(overflowsInt64(bound) ? -INT64_LIMIT : Math.trunc(bound))
  return (side === 'minimum' ? truncated : -truncated) + (isExclusive(checks, side) ? 1n : 0n)
}

function impliesFractionBound(checks: ValueChecks, target: ValueChecks, side: BoundName): boolean {
  const [knownBound, targetBound] = [checks[side], target[side]]
  if (knownBound === undefined || targetBound === undefined) return targetBound === undefined
  if (knownBound === targetBound) return isExclusive(checks, side) || !isExclusive(target, side)
  return side === 'minimum' ? knownBound > targetBound : knownBound < targetBound
}
