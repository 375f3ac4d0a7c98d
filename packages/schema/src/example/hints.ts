// Collects the fields and values that a node's rules and combinators reference, as candidates to satisfy them.
import { type Expression, getSubexpressions, unescapeName } from '@crdkit/cel/internal'
import type { JsonValue } from '@crdkit/runtime'
import { parseRuleTree } from '../analysis/rule-tree.ts'
import { memoize, type Schema } from '../model/index.ts'

export interface SearchHints {
  readonly keys: ReadonlySet<string>
  readonly values: readonly JsonValue[]
}

export const collectSearchHints: (schema: Schema) => SearchHints = memoize(findSearchHints)

function findSearchHints(schema: Schema): SearchHints {
  const keys = new Set<string>()
  const values = new Set<JsonValue>()

  function visitRule(expression: Expression): void {
    if (expression.kind === 'select' || expression.kind === 'has') {
      keys.add(unescapeName(expression.field) ?? expression.field)
    } else if (expression.kind === 'literal') {
      const { value } = expression
      if (typeof value === 'string') values.add(value).add(`${value}example`).add(`example${value}`)
      if (typeof value === 'number')
        values
          .add(value)
          .add(value + 1)
          .add(value - 1)
    }
    getSubexpressions(expression).forEach(visitRule)
  }

  function visitBranch(branch: Schema): void {
    for (const key of [...(branch.checks.required ?? []), ...branch.properties.keys()]) keys.add(key)
    for (const member of branch.checks.enum ?? []) values.add(member)
    for (const part of [...branch.properties.values(), ...getPositiveBranches(branch)]) visitBranch(part)
  }

  for (const rule of schema.extensions.rules ?? []) visitRule(parseRuleTree(rule))
  getPositiveBranches(schema).forEach(visitBranch)
  return { keys, values: [...values] }
}

/** Returns the branches of `allOf`, `anyOf` and `oneOf`. */
export function getPositiveBranches({ checks }: Schema): Schema[] {
  return [...(checks.allOf ?? []), ...(checks.anyOf ?? []), ...(checks.oneOf ?? [])]
}
