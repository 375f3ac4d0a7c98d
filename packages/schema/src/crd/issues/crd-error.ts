import type { Issue } from '@crdkit/runtime'
import type { CrdIssue } from './issue-collector.ts'

/** The server would reject this CRD, or it has a rule that crdkit cannot compile. */
export class CrdError extends Error {
  override readonly name: string = 'CrdError'
  /** Each `path` is a path in the input document, and `field` is that path as text. */
  readonly issues: readonly Issue[]

  constructor(issues: readonly Issue[]) {
    const hasUnsupported = issues.some((issue: CrdIssue) => issue.unsupported && !issue.since)
    super(
      [...issues.map(describeIssue), ...(hasUnsupported ? [formatSkipHint('skipUnsupportedRules')] : [])].join('\n'),
    )
    this.issues = issues
  }
}

/** Formats an issue as its field and message. */
export function describeIssue({ field, message, path }: Issue): string {
  return path.length > 0 ? `${field}: ${message}` : message
}

/** Returns the hint for a rule that crdkit cannot compile, which names the option that skips it. */
export function formatSkipHint(optionName: string): string {
  return `If the rule is meant for a newer server, pass ${optionName} to skip it. Every validation then reports a warning.`
}
