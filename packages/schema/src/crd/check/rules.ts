// Formats the compile errors of `x-kubernetes-validations` rules as issues or warnings.

import { createIssue, type Path, quoteGoString } from '@crdkit/runtime/internal'
import type { RuleFailure } from '../../model/compile-rules.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'

/** Returns true if the rule might compile on a newer server. */
export function isUnsupportedRule({ errors }: RuleFailure): boolean {
  return errors.every(({ unsupported }) => unsupported)
}

/** Reports `failure`. `collector.path` must be that of the schema that has the rule. */
export function reportRuleFailure(failure: RuleFailure, collector: CrdIssueCollector): void {
  for (const { key, reason, message, offset, since } of failure.errors) {
    const source = failure.rule[key]
    const caret = typeof source === 'string' && offset !== undefined ? `\n${formatWithCaret(source, offset)}` : ''
    const rules = collector.resolvePath('x-kubernetes-validations')
    // An internal error means that `self` has no CEL type, which the server reports for the whole list of rules.
    const path = reason === 'InternalError' ? rules : [...rules, failure.index, key]
    collector.add({
      ...createIssue(path, reason, message + caret),
      ...(caret && { offset }),
      ...(since && { since }),
      ...(isUnsupportedRule(failure) && { unsupported: true }),
    })
  }
}

/** The number of characters that are shown on each side of the caret. */
const CONTEXT_LENGTH = 60

/** Returns the line of `source` that contains `offset`, with a caret under that character. */
export function formatWithCaret(source: string, offset: number): string {
  const before = [...(source.slice(0, offset).split('\n').at(-1) ?? '')]
  const after = [...(source.slice(offset).split('\n', 1)[0] ?? '')]
  const left = before.length > CONTEXT_LENGTH ? ['…', ...before.slice(-CONTEXT_LENGTH)] : before
  const right = after.length > CONTEXT_LENGTH ? [...after.slice(0, CONTEXT_LENGTH), '…'] : after
  const line = [...left, ...right].join('').replace(/\s/g, ' ')
  return `  | ${line.trimEnd()}\n  | ${' '.repeat(left.length)}^`
}

/** Returns the warning for a skipped rule. `schemaPath` is relative to the `openAPIV3Schema`. */
export function formatSkippedRuleWarning({ rule, errors }: RuleFailure, schemaPath: Path): string {
  const field = formatSchemaFieldPath(schemaPath) || 'the root'
  const cause = errors[0]?.since ? 'it is too new' : 'crdkit cannot compile it'
  return `the rule ${quoteGoString(rule.rule)} on ${field} was skipped, as ${cause}: ${errors[0]?.message}`
}

/** Returns the field path that the schema at `schemaPath` describes, such as `spec.ports[*].name`. */
export function formatSchemaFieldPath(schemaPath: Readonly<Path>): string {
  let field = ''
  for (let index = 0; index < schemaPath.length; index++) {
    field += schemaPath[index] === 'properties' ? `.${schemaPath[++index]}` : '[*]'
  }
  return field.replace(/^\./, '')
}
