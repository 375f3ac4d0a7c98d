// The CEL rules that options and unions stand for.
import { escapeName } from '@crdkit/cel/internal'
import type { ValidationRule } from './types.ts'

export const IMMUTABLE_RULE: ValidationRule = { rule: 'self == oldSelf', message: 'is immutable' }

/** For each option that limits how many of several fields are set: the CEL comparison, and the words of its message. */
export const FIELD_COUNT_OPTIONS = {
  exactlyOneOf: ['== 1', 'exactly one'],
  atMostOneOf: ['<= 1', 'at most one'],
  atLeastOneOf: ['>= 1', 'at least one'],
} as const

export function createFieldCountRule(
  option: keyof typeof FIELD_COUNT_OPTIONS,
  names: readonly string[],
): ValidationRule {
  const [comparison, quantifier] = FIELD_COUNT_OPTIONS[option]
  const count = names.map((name) => `(has(self.${toCelName(name)}) ? 1 : 0)`).join(' + ')
  return { rule: `${count} ${comparison}`, message: `${quantifier} of ${names.join(', ')} must be set` }
}

/** Returns the rule for the parent of an optional immutable field, whose own rule runs only if both objects have it. */
export function createPresenceRule(name: string): ValidationRule {
  const celName = toCelName(name)
  const rule = `has(self.${celName}) == has(oldSelf.${celName})`
  return { rule, message: 'is immutable, and cannot be added or removed', fieldPath: toFieldPath(name) }
}

/** Returns the rules that allow the field `name` only in `allowedVariants`, and require it in `requiredVariants`. */
export function createVariantRules(
  discriminator: string,
  name: string,
  allowedVariants: readonly string[] | undefined,
  requiredVariants: readonly string[],
): ValidationRule[] {
  const isSet = `has(self.${toCelName(name)})`
  const compare = (variants: readonly string[], operator: string): string[] =>
    variants.map((variant) => `self.${toCelName(discriminator)} ${operator} ${JSON.stringify(variant)}`)
  const fieldPath = toFieldPath(name)
  const rules: ValidationRule[] = []
  if (allowedVariants) {
    const rule = [`!${isSet}`, ...compare(allowedVariants, '==')].join(' || ')
    const message = `may be set only if ${discriminator} is ${allowedVariants.join(' or ')}`
    rules.push({ rule, message, reason: 'FieldValueForbidden', fieldPath })
  }
  if (requiredVariants.length > 0) {
    const rule = `${isSet} || ${compare(requiredVariants, '!=').join(' && ')}`
    const message = `must be set if ${discriminator} is ${requiredVariants.join(' or ')}`
    rules.push({ rule, message, reason: 'FieldValueRequired', fieldPath })
  }
  return rules
}

function toCelName(name: string): string {
  const celName = escapeName(name)
  if (celName === undefined) throw new TypeError(`a CEL rule cannot refer to a field named ${JSON.stringify(name)}`)
  return celName
}

function toFieldPath(name: string): string {
  return name.includes('.') ? `['${name}']` : `.${name}`
}
