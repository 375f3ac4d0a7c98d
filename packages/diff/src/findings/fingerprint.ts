import { stringifyJson } from '@crdkit/runtime/internal'
import type { Schema } from '@crdkit/schema/internal/model'
import { memoize } from '@crdkit/schema/internal/model'
import { stringifyRounded } from './finding.ts'

/** Returns a string that is equal for combinator branches, or lists of branches, that differ only in order. */
type Fingerprint = (branches: Schema | readonly Schema[]) => string

/** For finding ids, so stored baselines depend on its form. It rounds enum members beyond 2^53. */
export const getIdFingerprint: Fingerprint = createFingerprint(stringifyRounded)

/** For comparing schemas. */
export const getExactFingerprint: Fingerprint = createFingerprint(stringifyJson)

function createFingerprint(stringifyMember: (member: unknown) => string): Fingerprint {
  const getFingerprint: Fingerprint = memoize((branches) =>
    'checks' in branches ? formatBranch(branches) : `[${branches.map(getFingerprint).sort()}]`,
  )

  function formatBranch({ type, properties, items, checks }: Schema): string {
    const { allOf, anyOf, oneOf, not, required, enum: members, pattern, ...bounds } = checks
    const own = [type, required?.toSorted(), members?.map((member) => stringifyMember(member)).sort(), pattern?.source]
    const fields = [...properties].map(([key, property]) => JSON.stringify(key) + getFingerprint(property))
    const inner = [items, allOf, anyOf, oneOf, not].map((part) => part && getFingerprint(part))
    return `(${JSON.stringify([own, Object.entries(bounds).sort()])};${fields};${inner})`
  }
  return getFingerprint
}
