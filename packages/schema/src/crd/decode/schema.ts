// Decodes an `openAPIV3Schema` into the model, and reports the keywords and values that the model cannot represent. In
// apiextensions-apiserver, the quirks of decoding come from pkg/apis/apiextensions/v1/marshal.go, and that of `$schema`
// from pkg/apiserver/schema/convert.go.
import { compilePattern, PatternError } from '@crdkit/cel/internal'
import type { Rule } from '@crdkit/runtime/internal'
import { createInvalidIssue, isObject } from '@crdkit/runtime/internal'
import { EMPTY_SCHEMA, type Extensions, NO_KEYWORDS, type Schema, type ValueChecks } from '../../model/schema.ts'
import type { DecodeContext } from './decode-context.ts'
import {
  assertDepthLimit,
  createListDecoder,
  createStructDecoder,
  type Decoder,
  decodeBoolean,
  decodeFloat,
  decodeInt64,
  decodeJson,
  decodeObject,
  decodeString,
  decodeStringList,
  reportWrongType,
} from './values.ts'

type SchemaDraft = { -readonly [Key in keyof Schema]: Schema[Key] }
/** Reads one keyword into the schema. */
type KeywordReader = (schema: SchemaDraft, value: unknown, key: string, context: DecodeContext) => void

export const decodeSchema: Decoder<Schema> = (value, key, context) => {
  if (!isObject(value)) return reportWrongType(value, key, context, 'a schema')
  const schema: SchemaDraft = { ...EMPTY_SCHEMA }
  context.path.push(key)
  assertDepthLimit(context)
  for (const name in value) {
    const rawValue = value[name]
    const readKeyword = KEYWORDS.get(name)
    if (!readKeyword) context.onUnknownField?.(context.resolvePath(name), [...KEYWORDS.keys()])
    else if (rawValue !== null && rawValue !== undefined) readKeyword(schema, rawValue, name, context)
  }
  context.path.pop()
  return schema
}

function decodeField(rawSchema: unknown, name: string, context: DecodeContext): Schema | undefined {
  const cached = context.pool?.find(name, rawSchema)
  if (cached) return cached
  const issueCount = context.issues.length
  const schema = decodeSchema(rawSchema, name, context)
  if (schema && context.issues.length === issueCount) context.pool?.add(name, rawSchema, schema)
  return schema
}

const decodeProperties: Decoder<ReadonlyMap<string, Schema>> = (value, key, context) => {
  if (!isObject(value)) return reportWrongType(value, key, context, 'an object')
  const schemas = new Map<string, Schema>()
  context.path.push(key)
  for (const name of Object.keys(value).sort()) {
    const schema = decodeField(value[name] === null ? {} : value[name], name, context)
    if (schema) schemas.set(name, schema)
  }
  context.path.pop()
  return schemas
}

/** Server quirk: unknown keys below `items` and `additionalProperties` are dropped silently, even with strict validation. */
const decodeLenientSchema: Decoder<Schema> = (value, key, context) => {
  const { onUnknownField } = context
  context.onUnknownField = undefined
  const schema = decodeSchema(value, key, context)
  context.onUnknownField = onUnknownField
  return schema
}

const decodeAdditionalProperties: Decoder<Schema | boolean> = (value, key, context) =>
  typeof value === 'boolean' ? value : decodeLenientSchema(value, key, context)

/** Server quirk: `items` is ignored if it is neither an object nor a non-empty list. */
const decodeItems: Decoder<Schema> = (value, key, context) => {
  if (Array.isArray(value) && value.length > 0)
    context.addForbidden([key], 'items must be a schema object and not an array')
  return isObject(value) ? decodeLenientSchema(value, key, context) : undefined
}

const decodePattern: Decoder<ValueChecks['pattern']> = (value, key, context) => {
  const source = decodeString(value, key, context)
  if (!source) return undefined
  try {
    return compilePattern(source)
  } catch (error) {
    if (!(error instanceof PatternError)) throw error
    context.addInvalid([key], source, `must be a valid regular expression, but isn't: ${error.message}`)
    return undefined
  }
}

const decodeRawRule = createStructDecoder({
  rule: decodeString,
  message: omitEmpty(decodeString),
  messageExpression: omitEmpty(decodeString),
  reason: decodeString,
  fieldPath: omitEmpty(decodeString),
  optionalOldSelf: decodeBoolean,
})
const decodeRule: Decoder<Rule> = (value, key, context) => ({ rule: '', ...decodeRawRule(value, key, context) })

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'] as const

const decodeType: Decoder<Schema['type']> = (value, key, context) => {
  if (value === 'null') context.addForbidden([key], 'type cannot be set to null, use nullable as an alternative')
  return value === '' ? undefined : decodeEnum(value, key, context, TYPES)
}

function decodeEnum<T extends string>(
  value: unknown,
  key: string | number,
  context: DecodeContext,
  supported: readonly T[],
): T | undefined {
  const name = decodeString(value, key, context)
  return name === undefined ? undefined : context.checkOneOf([key], name, supported)
}

/** Wraps `decoder` to decode an empty string or list as absent, as Go's `omitempty` fields do. */
function omitEmpty<T extends { length: number }>(decoder: Decoder<T>): Decoder<T> {
  return (value, key, context) => {
    const result = decoder(value, key, context)
    return result?.length ? result : undefined
  }
}

/** Decodes a boolean for which `false` is the same as absent. */
const decodeTrueOrAbsent: Decoder<true> = (value, key, context) => decodeBoolean(value, key, context) || undefined

const decodePreserveUnknownFields: Decoder<true> = (value, key, context) => {
  if (value === false) context.addInvalid([key], false, 'must be true or undefined')
  return decodeTrueOrAbsent(value, key, context)
}

const decodeBranches = omitEmpty(createListDecoder(decodeSchema, {}))

function defineField<Key extends keyof Schema>(name: Key, decoder: Decoder<Schema[Key]>): [string, KeywordReader] {
  const readKeyword: KeywordReader = (schema, value, key, context) => {
    schema[name] = decoder(value, key, context) ?? schema[name]
  }
  return [name, readKeyword]
}

function defineCheck<Key extends keyof ValueChecks>(
  name: Key,
  decoder: Decoder<ValueChecks[Key]>,
): [string, KeywordReader] {
  const readKeyword: KeywordReader = (schema, value, key, context) => {
    schema.checks = setKeyword(schema.checks, name, decoder(value, key, context))
  }
  return [name, readKeyword]
}

function defineExtension<Key extends keyof Extensions>(
  suffix: string,
  name: Key,
  decoder: Decoder<Extensions[Key]>,
): [string, KeywordReader] {
  const readKeyword: KeywordReader = (schema, value, key, context) => {
    schema.extensions = setKeyword(schema.extensions, name, decoder(value, key, context))
  }
  return [`x-kubernetes-${suffix}`, readKeyword]
}

function setKeyword<T extends object, Key extends keyof T>(keywords: T, name: Key, value: T[Key] | undefined): T {
  if (value === undefined) return keywords
  const own = keywords === NO_KEYWORDS ? ({} as T) : keywords
  own[name] = value
  return own
}

/** Defines a JSON Schema keyword that is forbidden in a CRD. */
function defineForbidden<T>(
  name: string,
  decoder: Decoder<T>,
  detail: string = `${name} is not supported`,
): [string, KeywordReader] {
  const readKeyword: KeywordReader = (_, value, key, context) => {
    if (decoder(value, key, context) !== undefined) context.addForbidden([key], detail)
  }
  return [name, readKeyword]
}

/** Server quirk: `$schema` is detected only when the whole schema is converted, so the error has the root's path. */
const rejectSchemaDialect: KeywordReader = (_, value, key, context) => {
  if (!decodeString(value, key, context)) return
  const root = context.path.slice(0, context.path.indexOf('openAPIV3Schema') + 1)
  context.addWithSourcePath(context.resolvePath(key), createInvalidIssue(root, key, 'is not supported'))
}

const decodeKeys: Decoder<string[]> = (value, key, context) => Object.keys(decodeObject(value, key, context) ?? {})
const decodeExternalDocs = createStructDecoder({ description: decodeString, url: decodeString })

const KEYWORDS: ReadonlyMap<string, KeywordReader> = new Map([
  defineField('type', decodeType),
  defineField('nullable', decodeBoolean),
  defineField('default', (value, key, context) => decodeJson(value, key, context) ?? undefined),
  defineField('title', omitEmpty(decodeString)),
  defineField('description', omitEmpty(decodeString)),
  defineField('example', decodeJson),
  defineField('properties', decodeProperties),
  defineField('additionalProperties', decodeAdditionalProperties),
  defineField('items', decodeItems),

  defineCheck('required', omitEmpty(decodeStringList)),
  defineCheck('enum', omitEmpty(createListDecoder(decodeJson, null))),
  defineCheck('format', omitEmpty(decodeString)),
  defineCheck('pattern', decodePattern),
  defineCheck('minimum', decodeFloat),
  defineCheck('exclusiveMinimum', decodeTrueOrAbsent),
  defineCheck('maximum', decodeFloat),
  defineCheck('exclusiveMaximum', decodeTrueOrAbsent),
  defineCheck('multipleOf', decodeFloat),
  defineCheck('minLength', decodeInt64),
  defineCheck('maxLength', decodeInt64),
  defineCheck('minItems', decodeInt64),
  defineCheck('maxItems', decodeInt64),
  defineCheck('minProperties', decodeInt64),
  defineCheck('maxProperties', decodeInt64),
  defineCheck('allOf', decodeBranches),
  defineCheck('anyOf', decodeBranches),
  defineCheck('oneOf', decodeBranches),
  defineCheck('not', decodeSchema),

  defineExtension('int-or-string', 'intOrString', decodeTrueOrAbsent),
  defineExtension('preserve-unknown-fields', 'preserveUnknownFields', decodePreserveUnknownFields),
  defineExtension('embedded-resource', 'embeddedResource', decodeTrueOrAbsent),
  defineExtension('list-type', 'listType', (...args) => decodeEnum(...args, ['atomic', 'set', 'map'] as const)),
  defineExtension('list-map-keys', 'listMapKeys', omitEmpty(decodeStringList)),
  defineExtension('map-type', 'mapType', (...args) => decodeEnum(...args, ['atomic', 'granular'] as const)),
  defineExtension('validations', 'rules', omitEmpty(createListDecoder(decodeRule, {}))),

  defineForbidden('id', omitEmpty(decodeString)),
  ['$schema', rejectSchemaDialect],
  defineForbidden('$ref', decodeString),
  defineForbidden('patternProperties', omitEmpty(decodeKeys)),
  defineForbidden('definitions', omitEmpty(decodeKeys)),
  defineForbidden('dependencies', decodeObject),
  defineForbidden('additionalItems', decodeAdditionalProperties),
  defineForbidden(
    'uniqueItems',
    decodeTrueOrAbsent,
    'uniqueItems cannot be set to true; use x-kubernetes-list-type: set',
  ),
  ['externalDocs', (_, ...args) => void decodeExternalDocs(...args)],
])

/** Returns true if the server knows the keyword `name`. It drops all others. */
export function isKeyword(name: string): boolean {
  return KEYWORDS.has(name)
}
