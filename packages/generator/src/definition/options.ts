// Converts the keywords of a schema to options of `crdkit/define`. What the builder or the compiler would reject as an
// option, or would omit, goes into `raw`.
import type { JsonValue } from '@crdkit/runtime'
import { getOwn } from '@crdkit/runtime/internal'
import {
  areValidOptions,
  findTypeMismatch,
  getElementSchema,
  getOptionTypes,
  isOmittedValue,
  type JsonSchema,
  OPTION_KEYWORDS,
  RULE_OPTIONS,
} from '@crdkit/schema/internal/define'
import { PROTOTYPE_KEYS } from '../typescript/print/literals.ts'
import { type Entry, toLiteral, toProse } from './code.ts'

const OPTIONS_BY_KEYWORD: ReadonlyMap<string, string> = new Map(
  Object.entries(OPTION_KEYWORDS).map(([option, keyword]) => [keyword, option]),
)

/** Options that are not the name of a keyword. A CRD may still have such a key, which the server ignores. */
const BUILDER_OPTIONS: ReadonlySet<string> = new Set([
  ...Object.keys(OPTION_KEYWORDS),
  ...['raw', 'immutable', 'descriptions', 'exactlyOneOf', 'atMostOneOf', 'atLeastOneOf'],
])

/** Returns the options for the `keywords` of `schema`, the description first. */
export function convertKeywords(schema: JsonSchema, keywords: readonly string[]): Entry[] {
  const { options = [], raw = [] } = Object.groupBy(keywords, (keyword) =>
    isOption(schema, keyword) ? 'options' : 'raw',
  )
  const hasMapKeys = options.includes('x-kubernetes-list-map-keys')
  const entries = options
    .filter((keyword) => !(hasMapKeys && keyword === 'x-kubernetes-list-type'))
    .sort((a, b) => Number(b === 'description') - Number(a === 'description'))
    .map((keyword): Entry => {
      const option = OPTIONS_BY_KEYWORD.get(keyword) ?? keyword
      const value = schema[keyword]
      return [option, option === 'description' ? toProse(value as string) : toLiteral(value, option === 'rules')]
    })
  if (raw.length > 0)
    entries.push(['raw', toLiteral(Object.fromEntries(raw.map((keyword) => [keyword, schema[keyword]])))])
  return entries
}

/** Returns true if `schema` has `keyword`, and it can be written as an option. */
export function isOption(schema: JsonSchema, keyword: string): boolean {
  const option = OPTIONS_BY_KEYWORD.get(keyword) ?? keyword
  const value = schema[keyword]
  if (BUILDER_OPTIONS.has(keyword) || isOmittedValue(option, value)) return false
  if (!getOwn(getOptionTypes(schema), option)?.matches(value)) return false
  if (option === 'rules') return (value as unknown[]).every((rule) => areValidOptions(rule, RULE_OPTIONS, ['rule']))
  if (option === 'enum') return (value as JsonValue[]).every((member) => hasStaticType(member, schema))
  return option !== 'default' || hasStaticType(value as JsonValue, schema)
}

/** Returns true if the compiler accepts `value` for the TypeScript type of `schema`. */
function hasStaticType(value: JsonValue, schema: JsonSchema): boolean {
  return !findTypeMismatch(value, schema, '') && hasOnlyTypedParts(value, schema)
}

/** The TypeScript type of a schema has no `null`, `bigint` or undeclared field, even where the schema allows one. */
function hasOnlyTypedParts(value: JsonValue, schema: JsonSchema | undefined): boolean {
  if (value === null || typeof value === 'bigint' || !schema) return false
  if (typeof value !== 'object') return true
  const { properties } = schema
  if (properties && Object.keys(properties).some((name) => PROTOTYPE_KEYS.has(name))) return false
  return Object.entries(value).every(([key, child]) =>
    hasOnlyTypedParts(child, properties ? getOwn(properties, key) : getElementSchema(schema)),
  )
}
