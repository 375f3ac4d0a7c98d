// Converts between the facts of a type, which are lists of fields, and the facts of each field.
import type { DecodingFacts } from './decoding.ts'
import type { FieldFacts } from './release.ts'

const FLAGS = ['zeroOmitted', 'zeroFilled', 'nullFilled'] as const

export function getFieldFacts(facts: DecodingFacts | undefined, field: string): FieldFacts {
  const flags = FLAGS.filter((flag) => facts?.[flag]?.includes(field)).map((flag) => [flag, true])
  const defaultValue = facts?.defaults?.[field]
  return { ...Object.fromEntries(flags), ...(defaultValue !== undefined && { default: defaultValue }) }
}

export function joinFieldFacts(fields: readonly (readonly [name: string, facts: FieldFacts])[]): DecodingFacts {
  const lists = FLAGS.map((flag) => [flag, fields.filter(([, facts]) => facts[flag]).map(([name]) => name)] as const)
  const defaults = fields.flatMap(([name, facts]) => (facts.default === undefined ? [] : [[name, facts.default]]))
  return {
    ...Object.fromEntries(lists.filter(([, names]) => names.length > 0)),
    ...(defaults.length > 0 && { defaults: Object.fromEntries(defaults) }),
  }
}
