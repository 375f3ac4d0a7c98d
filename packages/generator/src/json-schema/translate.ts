// The server validates an object after it has pruned nulls and applied defaults. A JSON Schema validates the raw
// manifest, so each check is translated to its equivalent before those steps.

import type { JsonObject } from '@crdkit/runtime'
import {
  allowsResolvedValue,
  getAdditionalFieldsSchema,
  getFieldSlot,
  getItemSchema,
  getSchemaTypeName,
  getValueTypes,
  isUndeclared,
  probeValue,
  type ResolvedValue,
  resolveMissingValue,
  resolveNullValue,
  type Slot,
} from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { EMPTY_SCHEMA, memoize } from '@crdkit/schema/internal/model'
import {
  translateEnum,
  translateFormat,
  translateNumberKeywords,
  translateSizeBounds,
  translateStringKeywords,
} from './scalars.ts'
import {
  ACCEPT_ALL,
  createExact,
  createInexact,
  deriveTranslation,
  isEmptyTranslation,
  mergeTranslations,
  REJECT_ALL,
  type Translation,
  UNTRANSLATABLE,
} from './translation.ts'

type JsonType = 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object'

/** Five in six of the schemas of CRDs are copies, which the model interns. */
const getTranslatedSlots = memoize((_schema: Schema) => new Map<string, JsonObject>())

/**
 * Returns the JSON Schema of the field or item `slot`, with its title, description, default and example. Equal slots
 * share the result, so it must not be mutated.
 */
export function translateSlot(slot: Slot): JsonObject {
  return getTranslatedSlots(slot.schema).getOrInsertComputed(`${slot.position} ${slot.isRequired}`, () =>
    createSlotSchema(slot),
  )
}

function createSlotSchema(slot: Slot): JsonObject {
  const { title, description, default: defaultValue, example } = slot.schema
  if (isUndeclared(slot.schema)) return {}
  const acceptsNull = slot.position !== 'root' && allowsResolvedValue(slot, resolveNullValue(slot))
  return {
    ...(title && { title }),
    ...(description && { description }),
    ...translateChecks(slot.schema, slot.schema, acceptsNull).json,
    ...(defaultValue !== undefined && { default: defaultValue }),
    ...(example !== undefined && { examples: [example] }),
  }
}

/** Translates the checks of `source`, which is `node` itself or a branch of a combinator that applies to `node`. */
function translateChecks(source: Schema, node: Schema, acceptsNull: boolean): Translation {
  const combinators = translateCombinators(source, node)
  const skipsNull = acceptsNull && !isEmptyTranslation(combinators)
  return mergeTranslations(
    translateTypes(source, node, acceptsNull),
    translateFormat(source.checks),
    translateEnum(source.checks, acceptsNull),
    skipsNull ? deriveTranslation([combinators], { if: { type: 'null' }, else: combinators.json }) : combinators,
  )
}

/** ajv's strict mode requires a `type` next to each keyword, and allows a type array only to add null. */
function translateTypes(source: Schema, node: Schema, acceptsNull: boolean): Translation {
  const types = getJsonTypes(node).filter((type) => source === node || !source.type || source.type === type)
  const keywords = types.map((type) => translateTypeKeywords(type, source, node))
  if (getSchemaTypeName(node) === 'any' && keywords.every(isEmptyTranslation))
    return deriveTranslation(keywords, acceptsNull ? {} : { not: { type: 'null' } })
  const alternatives = types.map((type, index) => ({ type, ...keywords[index]?.json }))
  const [firstAlternative] = alternatives
  if (!firstAlternative) return REJECT_ALL
  if (alternatives.length === 1)
    return deriveTranslation(
      keywords,
      acceptsNull ? { ...firstAlternative, type: [firstAlternative.type, 'null'] } : firstAlternative,
    )
  return deriveTranslation(keywords, { anyOf: acceptsNull ? [...alternatives, { type: 'null' }] : alternatives })
}

function getJsonTypes(node: Schema): JsonType[] {
  const types = getValueTypes(node)
  if (!types.includes('fraction')) return types as JsonType[]
  return types.filter((type) => type !== 'integer').map((type) => (type === 'fraction' ? 'number' : type))
}

function translateTypeKeywords(type: JsonType, source: Schema, node: Schema): Translation {
  const { checks } = source
  switch (type) {
    case 'string':
      return translateStringKeywords(checks)
    case 'integer':
    case 'number':
      return translateNumberKeywords(checks, type)
    case 'array':
      return mergeTranslations(
        translateSizeBounds('Items', checks.minItems, checks.maxItems),
        source === node ? translateItems(node) : translateBranchItems(source, node),
      )
    case 'object':
      return mergeTranslations(
        source === node ? translateProperties(node) : translateBranchProperties(source, node),
        translatePropertyCounts(source, node),
      )
    default:
      return ACCEPT_ALL
  }
}

function translateItems(node: Schema): Translation {
  if (!node.items) return ACCEPT_ALL
  const json = { items: translateSlot({ schema: getItemSchema(node), position: 'item' }) }
  // ajv throws when it compares objects that have a field named `toString` or `valueOf`.
  const hasScalarItems = !getValueTypes(node.items).some((type) => type === 'object' || type === 'array')
  return createInexact(node.extensions.listType === 'set' && hasScalarItems ? { ...json, uniqueItems: true } : json)
}

function translateProperties(node: Schema): Translation {
  const slots = [...node.properties.keys()].map((key) => [key, getFieldSlot(node, key) as Slot] as const)
  const required = [...new Set(node.checks.required)].filter((key) => node.properties.get(key)?.default === undefined)
  const additionalSchema = getAdditionalFieldsSchema(node)
  return createInexact({
    ...createPropertyKeywords(
      slots.map(([key, slot]) => [key, translateSlot(slot)]),
      required,
    ),
    ...(!additionalSchema && { additionalProperties: false }),
    ...(additionalSchema &&
      !isUndeclared(additionalSchema) && {
        additionalProperties: translateSlot({ schema: additionalSchema, position: 'entry' }),
      }),
  })
}

function createPropertyKeywords(entries: readonly (readonly [string, JsonObject])[], required: string[]): JsonObject {
  const ownEntries = entries.filter(([key]) => !isPrototypeKey(key))
  const inherited = entries.filter(([key]) => isPrototypeKey(key)).map(([key, json]) => [`^${key}$`, json])
  return {
    ...(required.length > 0 && { required }),
    ...(ownEntries.length > 0 && { properties: Object.fromEntries(ownEntries) }),
    ...(inherited.length > 0 && { patternProperties: Object.fromEntries(inherited) }),
  }
}

/**
 * Returns true for a key such as `constructor`, which ajv's `properties` finds in every object. `patternProperties`
 * does not.
 */
function isPrototypeKey(key: string): boolean {
  return key in Object.prototype
}

/**
 * Translates `minProperties` and `maxProperties`. Defaults count towards the minimum; pruned nulls do not count towards
 * the maximum.
 */
function translatePropertyCounts({ checks }: Schema, node: Schema): Translation {
  const { minProperties, maxProperties } = checks
  if (minProperties === undefined && maxProperties === undefined) return ACCEPT_ALL
  const defaults = [...node.properties.values()].filter((property) => property.default !== undefined).length
  const hasNull = { not: { additionalProperties: { not: { type: 'null' } } } }
  return mergeTranslations(
    translateSizeBounds('Properties', (minProperties ?? 0) - defaults),
    maxProperties === undefined
      ? UNTRANSLATABLE
      : createInexact({ anyOf: [translateSizeBounds('Properties', 0, maxProperties).json, hasNull] }),
  )
}

function translateBranchItems(branch: Schema, node: Schema): Translation {
  if (!branch.items) return ACCEPT_ALL
  const inner = translateBranchSlot(branch.items, { schema: getItemSchema(node), position: 'item' })
  return deriveTranslation([inner], { items: inner.json })
}

function translateBranchProperties({ properties, checks }: Schema, node: Schema): Translation {
  const parts: Translation[] = []
  const entries: [string, JsonObject][] = []
  const required: string[] = []
  for (const key of new Set([...(checks.required ?? []), ...properties.keys()])) {
    const isRequired = checks.required?.includes(key) ?? false
    const found = getFieldSlot(node, key)
    if (!found && isRequired) return REJECT_ALL
    if (!found) continue
    const [slot, branch] = [{ ...found, isRequired }, properties.get(key) ?? EMPTY_SCHEMA]
    const inner = translateBranchSlot(branch, slot)
    if (isAcceptedByBranch(branch, slot, resolveMissingValue(slot)) === false) required.push(key)
    entries.push([key, inner.json])
    parts.push(
      inner,
      isPrototypeKey(key) || isAcceptedByBranch(branch, slot, resolveMissingValue(slot)) === undefined
        ? UNTRANSLATABLE
        : ACCEPT_ALL,
    )
  }
  return deriveTranslation(parts, createPropertyKeywords(entries, required))
}

function translateBranchSlot(branch: Schema, slot: Slot): Translation {
  const acceptsNull = isAcceptedByBranch(branch, slot, resolveNullValue(slot))
  const precision = acceptsNull === undefined ? UNTRANSLATABLE : ACCEPT_ALL
  if (branch === EMPTY_SCHEMA) return acceptsNull ? ACCEPT_ALL : createExact({ not: { type: 'null' } })
  return mergeTranslations(translateChecks(branch, slot.schema, acceptsNull ?? true), precision)
}

/**
 * Returns true if `branch` accepts `settled`, the result of defaulting a missing or null value, and undefined if
 * unknown.
 */
function isAcceptedByBranch(branch: Schema, { isRequired }: Slot, settled: ResolvedValue): boolean | undefined {
  if (settled === undefined) return !isRequired
  if (settled === null) return !branch.checks.enum
  if (branch === EMPTY_SCHEMA) return true
  return typeof settled === 'object' ? undefined : probeValue(branch, settled).ok
}

function translateCombinators({ checks }: Schema, node: Schema): Translation {
  const translateBranches = (branches: readonly Schema[] = []): Translation[] =>
    branches.map((branch) => translateChecks(branch, node, false))
  const combineBranches = (keyword: string, parts: Translation[]): Translation | undefined =>
    parts.length > 0 ? deriveTranslation(parts, { [keyword]: parts.map(({ json }) => json) }) : undefined
  const oneOf = translateBranches(checks.oneOf)
  const [not] = translateBranches(checks.not && [checks.not])
  // Only the branches of the int-or-string idiom have a type.
  const anyOf = checks.anyOf?.every(({ type }) => type) ? [] : translateBranches(checks.anyOf)
  return mergeTranslations(
    ...translateBranches(checks.allOf),
    combineBranches('anyOf', anyOf),
    // Under `oneOf`, two inexact branches could both match a value that matches only one on the server.
    combineBranches(oneOf.every(({ isExact }) => isExact) ? 'oneOf' : 'anyOf', oneOf),
    not && (not.isExact ? createExact({ not: not.json }) : UNTRANSLATABLE),
  )
}
