import { checkRule, type RuleContext, type RuleError, type RuleExpression } from '@crdkit/cel/internal'
import type { Pattern, Rule, SchemaNode } from '@crdkit/runtime/internal'

/** The result of compiling one node's rules. It is independent of the node's path. */
export interface CompiledRules {
  /** The rules that compiled, with their patterns. */
  readonly rules: Rule[]
  readonly libraries: string[]
  readonly usesOldSelf: boolean
  readonly failures: RuleFailure[]
  /** The expressions of the rules that compiled, for cost estimation. */
  readonly expressions: CompiledExpression[]
}

export interface CompiledExpression extends RuleExpression {
  /** The index of its rule in `x-kubernetes-validations`. */
  readonly index: number
  readonly text: string
}

export interface RuleFailure {
  readonly index: number
  readonly rule: Rule
  readonly errors: readonly RuleError[]
}

/** Type-checks rules against their node. */
export function compileRules(
  node: SchemaNode,
  rules: readonly Rule[],
  context: RuleContext,
  internPattern = (pattern: Pattern): Pattern => pattern,
): CompiledRules {
  const compiled = {
    rules: [] as Rule[],
    libraries: [] as string[],
    usesOldSelf: false,
    failures: [] as RuleFailure[],
    expressions: [] as CompiledExpression[],
  }
  for (const [index, rule] of rules.entries()) {
    const result = checkRule(node, rule, context)
    if (!result.ok) {
      compiled.failures.push({ index, rule, errors: result.errors })
      continue
    }
    compiled.rules.push(result.patterns.length > 0 ? { ...rule, patterns: result.patterns.map(internPattern) } : rule)
    compiled.libraries.push(...result.libraries)
    compiled.expressions.push(
      ...result.expressions.map((compiledExpression) => ({
        ...compiledExpression,
        index,
        text: rule[compiledExpression.key] ?? '',
      })),
    )
    compiled.usesOldSelf ||= result.usesOldSelf
  }
  return compiled
}
