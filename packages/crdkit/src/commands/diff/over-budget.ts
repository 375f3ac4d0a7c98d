import { isDeepStrictEqual } from 'node:util'
import type { DiffFinding } from '@crdkit/diff/internal'
import type { EstimatedVersion } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'

/** Returns findings for the new CRDs that the server would reject for the estimated cost of their rules. */
export function createOverBudgetFindings(
  estimates: readonly EstimatedVersion[],
  old: readonly CrdModel[],
  next: readonly CrdModel[],
): DiffFinding[] {
  return estimates.flatMap(({ crd, version, expressions, issues, issuesIfUnchanged }) => {
    if (issues.length === 0) return []
    const [before, after] = [old, next].map(
      (crds) => crds.find(({ name }) => name === crd)?.versions.find(({ name }) => name === version)?.schema,
    )
    return (isDeepStrictEqual(before, after) ? issuesIfUnchanged : issues)
      .filter(({ isRedundant }) => !isRedundant)
      .map(({ path, summary }) => {
        const expression = expressions.find((candidate) => isDeepStrictEqual(candidate.path, path))
        const message = `the server rejects the CRD: ${summary}`
        const details = { path: expression?.field || '(root)', message, identity: [expression?.text] }
        return { severity: 'breaking', check: 'over-budget', crd, version, ...details }
      })
  })
}
