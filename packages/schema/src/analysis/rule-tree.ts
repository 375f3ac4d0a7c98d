import {
  type CelValue,
  CompileError,
  celTypeName,
  type Expression,
  getSubexpressions,
  parse,
} from '@crdkit/cel/internal'
import type { Rule } from '@crdkit/runtime/internal'

/** Parses a rule. One that only a newer server can parse becomes a call of an unknown function on `self`. */
export function parseRuleTree({ rule }: Rule): Expression {
  try {
    return parse(rule)
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    return { kind: 'call', name: rule, args: [{ kind: 'identifier', name: 'self', offset: 0 }], offset: 0 }
  }
}

/** Returns a key that is equal for literals of the same type and value. */
export function getLiteralKey(value: CelValue): string {
  return `${celTypeName(value)} ${JSON.stringify(String(value))}`
}

/**
 * Returns one token for each node of `expression`, in pre-order. The ids in users' baselines are computed from these,
 * so their format must not change.
 */
export function serializeRuleTokens(expression: Expression): string[] {
  const children = getSubexpressions(expression)
  return [
    `${expression.kind}/${children.length} ${formatNodeDetail(expression)}`,
    ...children.flatMap(serializeRuleTokens),
  ]
}

function formatNodeDetail(expression: Expression): string {
  const formatOptionalFlags = (items: readonly { optional: boolean }[]): string =>
    items.map((item) => +item.optional).join('')
  switch (expression.kind) {
    case 'literal':
      return getLiteralKey(expression.value)
    case 'identifier':
      return expression.name
    case 'select':
      return `${formatOptionalFlags([expression])} ${expression.field}`
    case 'has':
      return expression.field
    case 'index':
      return formatOptionalFlags([expression])
    case 'call':
      return `${expression.target ? '.' : ''}${expression.name}`
    case 'list':
      return formatOptionalFlags(expression.items)
    case 'map':
      return formatOptionalFlags(expression.entries)
    case 'macro':
      return `${expression.name} ${expression.variables}`
    default:
      return ''
  }
}
