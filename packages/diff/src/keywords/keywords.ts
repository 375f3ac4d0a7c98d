// The keywords that constrain a single value, and the conditions under which the old schema implies each.

import type { JsonValue } from '@crdkit/runtime'
import type { Pattern } from '@crdkit/runtime/internal'
import { deepEqual, NAME_FORMATS, normalizeFormatName, serverHas } from '@crdkit/runtime/internal'
import {
  findRegexWitness,
  getSchemaTypeName,
  probeValue,
  type ValueType,
  type WitnessResult,
} from '@crdkit/schema/internal/analysis'
import type { Schema, ValueChecks } from '@crdkit/schema/internal/model'
import { allFormats, EMPTY_SCHEMA, toExactBound } from '@crdkit/schema/internal/model'
import { enumerateValues, getKeywordValues, type KnownValue } from './known-value.ts'
import {
  assumeFormatRange,
  hasEnforcedNumberFormat,
  isBoundOutOfRange,
  meetsNumberFormat,
  rejectsEveryNumber,
} from './number-formats.ts'
import { impliesMultiple, isExclusive, meetsBound } from './numbers.ts'

interface KeywordProof {
  /** The value types that the keyword applies to. Absent if it applies to all. */
  readonly types?: readonly ValueType[]
  /** Called only if `target` has the keyword. */
  isImplied(known: KnownValue, target: Required<ValueChecks>, node: Schema): boolean
}

const NUMERIC_TYPES: readonly ValueType[] = ['integer', 'fraction']

/** Go's maximum repeat count. A pattern rarely implies a greater `maxLength`, and the search for one is slow. */
const MAX_REPEAT_COUNT = 1000

const KEYWORDS = {
  enum: {
    isImplied: (known, target) =>
      getKeywordValues(known, 'enum').some((list) => subtractMembers(list, target.enum).length === 0),
  },
  format: { isImplied: (known, _, node) => meetsFormat(known, node) },
  pattern: {
    types: ['string'],
    isImplied: (known, target) => findPatternMismatch(known, target.pattern).outcome === 'none',
  },
  minimum: {
    types: NUMERIC_TYPES,
    isImplied: (known, target) => meetsBound(assumeFormatRange(known), target, 'minimum'),
  },
  maximum: {
    types: NUMERIC_TYPES,
    isImplied: (known, target) => meetsBound(assumeFormatRange(known), target, 'maximum'),
  },
  multipleOf: { types: NUMERIC_TYPES, isImplied: (known, target) => meetsMultiple(known, target.multipleOf) },
  minLength: { types: ['string'], isImplied: (known, target) => meetsMinLength(known, target.minLength) },
  maxLength: { types: ['string'], isImplied: (known, target) => meetsMaxLength(known, target.maxLength) },
  minItems: { types: ['array'], isImplied: (known, target) => getLowerBound(known, 'minItems') >= target.minItems },
  maxItems: { types: ['array'], isImplied: (known, target) => getUpperBound(known, 'maxItems') <= target.maxItems },
  minProperties: { types: ['object'], isImplied: (known, target) => getMinFieldCount(known) >= target.minProperties },
  maxProperties: {
    types: ['object'],
    isImplied: (known, target) => getUpperBound(known, 'maxProperties') <= target.maxProperties,
  },
} satisfies { [Name in keyof ValueChecks]: KeywordProof }

export type KeywordName = keyof typeof KEYWORDS

export const KEYWORD_NAMES = Object.keys(KEYWORDS) as KeywordName[]

/** Maps a format to a format that accepts a superset of its values. */
const WIDER_FORMATS: ReadonlyMap<string, string> = new Map([
  ['uuid3', 'uuid'],
  ['uuid4', 'uuid'],
  ['uuid5', 'uuid'],
  ['isbn10', 'isbn'],
  ['isbn13', 'isbn'],
  ['k8sshortname', 'k8slongname'],
])

/** Returns the keywords of `target` that a non-null value described by `known` may fail. */
export function findUnmetKeywords(known: KnownValue, target: Schema): KeywordName[] {
  return KEYWORD_NAMES.filter((name) => target.checks[name] !== undefined && !isKeywordMet(known, target, name))
}

function isKeywordMet(known: KnownValue, node: Schema, name: KeywordName): boolean {
  const target = node.checks
  const { types, isImplied }: KeywordProof = KEYWORDS[name]
  if (types && !known.types.some((type) => types.includes(type))) return true
  if (isBoundOutOfRange(node, name)) return rejectsEveryNumber(known)
  if (isImplied(known, target as Required<ValueChecks>, node)) return true
  const { exclusiveMinimum, exclusiveMaximum } = target
  const keywordSchema: Schema = {
    ...EMPTY_SCHEMA,
    ...(name === 'format' && hasEnforcedNumberFormat(node) && { type: node.type }),
    checks: { [name]: target[name], exclusiveMinimum, exclusiveMaximum },
  }
  const members = enumerateValues(known)
  // A probe is linear in the length of an enum, so the members that it lists are not probed.
  const undecided = members && name === 'enum' ? subtractMembers(members, target.enum ?? []) : members
  return undecided?.every((member) => probeValue(keywordSchema, member).ok) ?? false
}

/** Returns the non-null `members` that are not in `others`. */
export function subtractMembers(members: readonly JsonValue[], others: readonly JsonValue[]): JsonValue[] {
  const scalars = new Set(others)
  const isListed = (member: JsonValue): boolean =>
    typeof member === 'object' ? others.some((other) => deepEqual(member, other)) : scalars.has(member)
  return members.filter((member) => member !== null && !isListed(member))
}

/** Searches for a string that `known` allows and that does not match `pattern`. */
export function findPatternMismatch(known: KnownValue, pattern: Pattern): WitnessResult {
  const matching = getKeywordValues(known, 'pattern')
  if (matching.some(({ source }) => source === pattern.source)) return { outcome: 'none' }
  const [minLength, maxLength] = [getLowerBound(known, 'minLength'), getUpperBound(known, 'maxLength')]
  return findRegexWitness({ matching, avoiding: [pattern], minLength, maxLength })
}

/**
 * Formats the value of the keyword `name`. Finding ids use `isRounded`, because stored baselines depend on that form.
 */
export function formatKeywordValue(
  checks: ValueChecks,
  name: KeywordName,
  { isRounded = false } = {},
): string | undefined {
  const value = name === 'pattern' ? checks.pattern?.source : checks[name]
  if (value === undefined) return undefined
  const isOpen = (name === 'minimum' || name === 'maximum') && isExclusive(checks, name)
  return `${typeof value === 'number' && !isRounded ? toExactBound(value) : value}${isOpen ? ' (exclusive)' : ''}`
}

function meetsFormat(known: KnownValue, target: Schema): boolean {
  if (hasEnforcedNumberFormat(target)) return meetsNumberFormat(known, target)
  if (!isEnforcedFormat(target.checks.format)) return true
  const targetKey = normalizeFormatName(target.checks.format)
  const knownKeys = getKeywordValues(known, 'format').map(normalizeFormatName)
  const stringsPass =
    !known.types.includes('string') ||
    targetKey === 'password' ||
    knownKeys.some((key) => key === targetKey || WIDER_FORMATS.get(key) === targetKey)
  // Server quirk: in a node without a type, a format also rejects every type except strings and lists.
  const rejectsOtherTypes = (schema: Schema): boolean =>
    getSchemaTypeName(schema) === 'any' && isEnforcedFormat(schema.checks.format)
  const hasOtherTypes =
    known.types.some((type) => type !== 'string' && type !== 'array') && !known.schemas.some(rejectsOtherTypes)
  return stringsPass && !(hasOtherTypes && rejectsOtherTypes(target))
}

/** Returns true if the server enforces `format` on strings. */
export function isEnforcedFormat(format: string | undefined): format is string {
  const name = normalizeFormatName(format ?? '')
  return name in allFormats || (Object.hasOwn(NAME_FORMATS, name) && serverHas('nameFormats'))
}

function meetsMultiple(known: KnownValue, target: number): boolean {
  const factors = getKeywordValues(known, 'multipleOf')
  return [...factors, ...(known.types.includes('fraction') ? [] : [1])].some((factor) =>
    impliesMultiple(factor, target),
  )
}

function meetsMinLength(known: KnownValue, length: number): boolean {
  if (getLowerBound(known, 'minLength') >= length) return true
  return findRegexWitness({ matching: getKeywordValues(known, 'pattern'), maxLength: length - 1 }).outcome === 'none'
}

function meetsMaxLength(known: KnownValue, length: number): boolean {
  if (getUpperBound(known, 'maxLength') <= length) return true
  const matching = getKeywordValues(known, 'pattern')
  return (
    matching.length > 0 &&
    length <= MAX_REPEAT_COUNT &&
    findRegexWitness({ matching, minLength: length + 1 }).outcome === 'none'
  )
}

function getMinFieldCount(known: KnownValue): number {
  return Math.max(getLowerBound(known, 'minProperties'), new Set(getKeywordValues(known, 'required').flat()).size)
}

function getLowerBound(known: KnownValue, keyword: 'minLength' | 'minItems' | 'minProperties'): number {
  return Math.max(0, ...getKeywordValues(known, keyword))
}

function getUpperBound(known: KnownValue, keyword: 'maxLength' | 'maxItems' | 'maxProperties'): number {
  return Math.min(...getKeywordValues(known, keyword))
}
