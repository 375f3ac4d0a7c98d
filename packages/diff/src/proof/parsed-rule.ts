import { type Expression, readsOldSelf } from '@crdkit/cel/internal'
import type { Rule } from '@crdkit/runtime/internal'
import { parseRuleTree, serializeRuleTokens } from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { memoize } from '@crdkit/schema/internal/model'

export interface ParsedRule {
  readonly source: Rule
  readonly tree: Expression
  /** `updates` if the rule reads `oldSelf`, `both` if it also has `optionalOldSelf`, and `writes` (all) otherwise. */
  readonly runsOn: 'writes' | 'updates' | 'both'
  readonly tokens: readonly string[]
  /** Equal for rules that differ only in whitespace, comments, quotes, parentheses and error reporting. */
  readonly key: string
}

export const getParsedRules: (schema: Schema) => readonly ParsedRule[] = memoize(({ extensions }) =>
  (extensions.rules ?? []).map((source): ParsedRule => {
    const tree = parseRuleTree(source)
    const tokens = serializeRuleTokens(tree)
    const runsOn = !readsOldSelf(tree) ? 'writes' : source.optionalOldSelf ? 'both' : 'updates'
    return { source, tree, runsOn, tokens, key: JSON.stringify([runsOn, ...tokens]) }
  }),
)
