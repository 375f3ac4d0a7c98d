// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/validation/ratcheting.go.
import type { Correlation } from './correlation.ts'
import type { Violation } from './violation.ts'

/**
 * Returns true if `violation` is ignored on an update because the value is unchanged. If any ancestor is unchanged, so
 * is the innermost one that has an old counterpart, so only that one is compared.
 */
export function isRatcheted(violation: Violation, root: Correlation): boolean {
  const [first] = violation.path
  // Server quirk: fields of these names are not ratcheted on their own, even those in `status` on a status update.
  if (first === 'kind' || first === 'apiVersion') return root.unchanged
  let correlation = root
  // Server quirk: a violation inside a branch belongs to the whole value that the combinator validates.
  for (const segment of violation.path.slice(0, violation.branch?.depth)) {
    const child = correlation.getChild(segment)
    if (!child) break
    correlation = child
  }
  return correlation.unchanged
}
