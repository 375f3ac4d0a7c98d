import { createHash } from 'node:crypto'
import { type DiffFinding, getDifferenceIdentity } from '@crdkit/diff/internal'
import { isObject } from '@crdkit/runtime/internal'
import { memoize } from '@crdkit/schema/internal/model'

const ID_LENGTH = 16

/**
 * Returns the id of `finding`, which is independent of its location and message: a hash of the canonical JSON of its
 * identity. Ids are stored in users' baselines, so the algorithm must never change.
 */
export const getFindingId: (finding: DiffFinding) => string = memoize((finding) => {
  const hash = createHash('sha256')
  for (const [index, part] of getDifferenceIdentity(finding).entries())
    hash.update(index === 0 ? '[' : ',').update(Array.isArray(part) ? encodeArray(part) : stringifyCanonically(part))
  return hash.update(']').digest('hex').slice(0, ID_LENGTH)
})

/** The findings on the rules of one node share an array with all of its old rules. */
const encodeArray = memoize((part: readonly unknown[]) => Buffer.from(stringifyCanonically(part)))

function stringifyCanonically(value: unknown): string {
  return JSON.stringify(value ?? null, canonicalizeJsonValue)
}

function canonicalizeJsonValue(_: string, value: unknown): unknown {
  // Stored ids were computed from rounded integers.
  if (typeof value === 'bigint') return Number(value)
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}
