// Converts the options of a schema to its keywords.
import type { JsonValue } from '@crdkit/runtime'
import { findTypeMismatch } from './check-default.ts'
import {
  BOOLEAN,
  BOUND,
  checkOptions,
  createEnumType,
  createListType,
  INTEGER,
  JSON_VALUE,
  NUMBER,
  OBJECT,
  OptionError,
  type OptionTypes,
  STRING,
  STRING_LIST,
  STRING_MAP,
} from './check-options.ts'
import { getChildSchema, type JsonSchema, mergeKeys, splitSchemaPath } from './json-schema.ts'
import { getOriginRecorder } from './origin.ts'
import { createFieldCountRule, createPresenceRule, FIELD_COUNT_OPTIONS, IMMUTABLE_RULE } from './rules.ts'
import type { ArrayOptions, ObjectOptions, ValidationRule } from './types.ts'

export type AnyOptions = Omit<ArrayOptions<unknown>, 'default'> & ObjectOptions<unknown>

const RULES = 'x-kubernetes-validations'

/** The options whose keyword has another name. */
export const OPTION_KEYWORDS: { readonly [option: string]: string } = {
  rules: RULES,
  listType: 'x-kubernetes-list-type',
  listMapKeys: 'x-kubernetes-list-map-keys',
  mapType: 'x-kubernetes-map-type',
  preserveUnknownFields: 'x-kubernetes-preserve-unknown-fields',
  embeddedResource: 'x-kubernetes-embedded-resource',
}

export const RULE_OPTIONS: OptionTypes = {
  rule: STRING,
  message: STRING,
  messageExpression: STRING,
  reason: createEnumType('FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'),
  fieldPath: STRING,
  optionalOldSelf: BOOLEAN,
}

const OBJECT_LIST = createListType(OBJECT)

const COMMON_OPTIONS: OptionTypes = {
  ...{ description: STRING, title: STRING, default: JSON_VALUE, example: JSON_VALUE, nullable: BOOLEAN },
  ...{ allOf: OBJECT_LIST, anyOf: OBJECT_LIST, oneOf: OBJECT_LIST, not: OBJECT },
  ...{ immutable: BOOLEAN, rules: OBJECT_LIST, raw: OBJECT },
}
const SCALAR_OPTIONS: OptionTypes = { ...COMMON_OPTIONS, enum: createListType(JSON_VALUE), format: STRING }
const STRING_OPTIONS: OptionTypes = { ...SCALAR_OPTIONS, pattern: STRING, minLength: INTEGER, maxLength: INTEGER }
const NUMBER_OPTIONS: OptionTypes = {
  ...SCALAR_OPTIONS,
  minimum: BOUND,
  exclusiveMinimum: BOOLEAN,
  maximum: BOUND,
  exclusiveMaximum: BOOLEAN,
  multipleOf: NUMBER,
}
const INT_OR_STRING_OPTIONS: OptionTypes = { ...STRING_OPTIONS, ...NUMBER_OPTIONS }
const CONTAINER_OPTIONS: OptionTypes = { ...COMMON_OPTIONS, preserveUnknownFields: BOOLEAN, descriptions: STRING_MAP }

const OPTIONS_BY_TYPE: ReadonlyMap<unknown, OptionTypes> = new Map(
  Object.entries({
    string: STRING_OPTIONS,
    integer: NUMBER_OPTIONS,
    number: NUMBER_OPTIONS,
    array: {
      ...CONTAINER_OPTIONS,
      minItems: INTEGER,
      maxItems: INTEGER,
      listType: createEnumType('atomic', 'set', 'map'),
      listMapKeys: STRING_LIST,
    },
    object: {
      ...CONTAINER_OPTIONS,
      minProperties: INTEGER,
      maxProperties: INTEGER,
      mapType: createEnumType('atomic', 'granular'),
      embeddedResource: BOOLEAN,
      exactlyOneOf: STRING_LIST,
      atMostOneOf: STRING_LIST,
      atLeastOneOf: STRING_LIST,
    },
  }),
)

/** Returns the options that the type of `schema` has. */
export function getOptionTypes(schema: JsonSchema): OptionTypes {
  if (schema['x-kubernetes-int-or-string']) return INT_OR_STRING_OPTIONS
  return OPTIONS_BY_TYPE.get(schema.type) ?? COMMON_OPTIONS
}

/** Returns true for a value that the server omits from a CRD. It would be a permanent difference to a GitOps tool. */
export function isOmittedValue(name: string, value: unknown): boolean {
  if (name === 'default' || name === 'example') return value === null
  return value === false || value === '' || (Array.isArray(value) && value.length === 0)
}

/** Returns a copy of `base` with `options`. @throws TypeError if an option is unknown or has a wrong value. */
export function applyOptions(base: JsonSchema, options: AnyOptions): JsonSchema {
  checkOptions(`a schema of type ${base.type ?? 'any'}`, options, getOptionTypes(base))
  const { raw, descriptions = {}, immutable, rules, exactlyOneOf, atMostOneOf, atLeastOneOf, ...keywords } = options
  const overrides: Record<string, unknown> = {}
  if (options.listMapKeys?.length) {
    checkFieldNames('listMapKeys', options.listMapKeys, base.items ?? {})
    overrides['x-kubernetes-list-type'] = 'map'
  } else if (options.listType && options.listType !== 'map') overrides['x-kubernetes-list-map-keys'] = undefined
  for (const [name, value] of Object.entries(keywords)) {
    if (value !== undefined) overrides[OPTION_KEYWORDS[name] ?? name] = isOmittedValue(name, value) ? undefined : value
  }
  let schema = addRules(mergeKeys(base, overrides), createRules(base, options))
  for (const [path, description] of Object.entries(descriptions))
    schema = applyOptionsAtPath(schema, splitSchemaPath(path), { description })
  if (raw) schema = mergeKeys(schema, raw)
  const mismatch = options.default != null && findTypeMismatch(options.default as JsonValue, schema, 'default')
  if (mismatch) throw new OptionError('default', mismatch)
  getOriginRecorder()?.recordCall(schema, base)
  return schema
}

/** Returns a copy of `base` with `options` at the path of `segments`. */
export function applyOptionsAtPath(base: JsonSchema, segments: readonly string[], options: AnyOptions): JsonSchema {
  const [segment, ...rest] = segments
  if (segment === undefined) return applyOptions(base, options)
  const child = applyOptionsAtPath(getChildSchema(base, segment), rest, options)
  let schema: JsonSchema
  if (segment === '[]') schema = { ...base, [base.items ? 'items' : 'additionalProperties']: child }
  else {
    schema = { ...base, properties: { ...base.properties, [segment]: child } }
    if (rest.length === 0 && options.immutable) schema = addPresenceRules(schema, [segment])
  }
  getOriginRecorder()?.recordCopy(schema, base)
  return schema
}

/** Returns `object` with a rule for each of its immutable fields `names` that may be absent after defaulting. */
export function addPresenceRules(object: JsonSchema, names: readonly string[]): JsonSchema {
  const requiredNames = new Set(object.required)
  const mayBeAbsent = (name: string): boolean =>
    !requiredNames.has(name) && object.properties?.[name]?.default === undefined
  return addRules(object, names.filter(mayBeAbsent).map(createPresenceRule))
}

/** Returns `object` without the rules that `addPresenceRules` added for the fields `names`. */
export function removePresenceRules(object: JsonSchema, names: readonly string[]): JsonSchema {
  const removed = new Set(names.map((name) => createPresenceRule(name).rule))
  const rules = getRules(object).filter(({ rule }) => !removed.has(rule))
  return mergeKeys(object, { [RULES]: rules.length > 0 ? rules : undefined })
}

/** Returns true if `schema` has the option `immutable`. */
export function isImmutable(schema: JsonSchema): boolean {
  return getRules(schema).includes(IMMUTABLE_RULE)
}

function getRules(schema: JsonSchema): readonly ValidationRule[] {
  return (schema[RULES] ?? []) as readonly ValidationRule[]
}

function addRules(schema: JsonSchema, rules: readonly ValidationRule[]): JsonSchema {
  return rules.length > 0 ? { ...schema, [RULES]: [...getRules(schema), ...rules] } : schema
}

function createRules(base: JsonSchema, options: AnyOptions): ValidationRule[] {
  const rules = (options.rules ?? []).map((rule) => {
    checkOptions('a rule', rule, RULE_OPTIONS, ['rule'])
    return mergeKeys(rule) as unknown as ValidationRule
  })
  if (options.immutable && !isImmutable(base)) rules.push(IMMUTABLE_RULE)
  for (const option of Object.keys(FIELD_COUNT_OPTIONS) as (keyof typeof FIELD_COUNT_OPTIONS)[]) {
    const names = options[option]
    if (!names?.length) continue
    checkFieldNames(option, names, base)
    const requiredName = names.find((name) => base.required?.includes(name))
    if (requiredName !== undefined)
      throw new OptionError(option, `${option} names the required field ${requiredName}; add .optional() to it`)
    rules.push(createFieldCountRule(option, names))
  }
  return rules
}

function checkFieldNames(option: string, names: readonly string[], { properties = {} }: JsonSchema): void {
  const unknownName = names.find((name) => !Object.hasOwn(properties, name))
  if (unknownName === undefined) return
  const fields = Object.keys(properties).join(', ') || 'none'
  throw new OptionError(
    option,
    `${option} names the unknown field ${JSON.stringify(unknownName)}; the fields are ${fields}`,
  )
}
