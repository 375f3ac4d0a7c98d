// Random CEL rules that compile and stay within the server's estimate of cost.
import type { OpenApiRule, OpenApiSchema } from './crd.ts'
import type { RandomSource } from './random.ts'

/** The constraints that a node's ancestors put on its rules. */
export interface RuleScope {
  /** In a list or map the server multiplies a rule's cost by the maximum number of elements in a request. */
  readonly inCollection: boolean
  /** Whether rules may use `oldSelf`. */
  readonly correlatable: boolean
}

/** Returns a rule for `schema`, which must have a CEL type. */
export function generateRule(random: RandomSource, schema: OpenApiSchema, scope: RuleScope): OpenApiRule {
  const fields = Object.entries(schema.properties ?? {})
    .filter(([name, field]) => /^([a-g]|spec|status)$/.test(name) && isVisible(field))
    .map(([name]) => name)
  const field = fields.length > 0 ? random.pick(fields) : undefined
  const isTransition = scope.correlatable && random.pickBoolean(0.35)
  const candidates = isTransition ? listTransitionRules(schema, field, scope) : listPlainRules(schema, field, scope)
  const rule: OpenApiRule = { rule: random.pick(candidates) }
  if (rule.rule.includes('hasValue')) rule.optionalOldSelf = true
  if (random.pickBoolean(0.3)) rule.message = 'is not right'
  if (random.pickBoolean(0.15)) rule.messageExpression = "'is ' + 'wrong'"
  if (random.pickBoolean(0.15))
    rule.reason = random.pick(['FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'])
  if (field && random.pickBoolean(0.2)) rule.fieldPath = `.${field}`
  return rule
}

/** Returns true if a schema has a CEL type. An untyped value has none, nor has a list or map of such values. */
export function isVisible({ type, items, additionalProperties: values }: OpenApiSchema): boolean {
  if (items) return isVisible(items)
  return typeof values === 'object' ? isVisible(values) : type !== undefined
}

function listPlainRules(schema: OpenApiSchema, field: string | undefined, { inCollection }: RuleScope): string[] {
  const { type, format, items, additionalProperties } = schema
  if (type === 'integer') return ['self >= 0', 'self != 3', 'self % 2 == 0', '12 / self > 1']
  if (type === 'number') return ['self < 10.5', 'self != 0.5']
  if (type === 'boolean') return ['self']
  if (type === 'string' && !format) {
    return inCollection ? ["self != 'b'"] : ["self != 'b'", "self.startsWith('a')", "self.matches('^[a-z]*$')"]
  }
  if (type === 'array' && items?.type === 'integer' && !inCollection) return ['self.all(n, n < 10)', 'self[0] > 0']
  if (type === 'array' || typeof additionalProperties === 'object') return ['size(self) < 3', 'size(self) != 1']
  return field ? [`has(self.${field})`, `!has(self.${field})`] : ['1 < 2']
}

function listTransitionRules(schema: OpenApiSchema, field: string | undefined, { inCollection }: RuleScope): string[] {
  const rules = ['oldSelf.hasValue()']
  if (schema.type === 'integer') rules.push('self >= oldSelf')
  if (field) rules.push(`has(self.${field}) == has(oldSelf.${field})`)
  return inCollection ? rules : ['self == oldSelf', 'self == oldSelf', ...rules]
}
