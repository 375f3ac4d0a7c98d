import type { JsonValue } from '@crdkit/runtime'
import {
  getFieldSchema,
  getItemSchema,
  getValueTypes,
  isFieldRequired,
  type ValueType,
} from '@crdkit/schema/internal/analysis'
import { memoize, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'

/** The constraints that hold for a value that the old CRD accepted, after pruning and defaulting. */
export interface KnownValue {
  /** The structural schema node of the value. */
  readonly node: Schema
  readonly types: readonly ValueType[]
  /** Schemas that the value satisfies: the node, and branches of combinators. */
  readonly schemas: readonly Schema[]
}

export const createKnownValue: (node: Schema) => KnownValue = memoize((node) => ({
  node,
  types: getValueTypes(node),
  schemas: flattenAllOf(node),
}))

/** Returns `known` narrowed by the assumption that the value also satisfies `branch`. */
export function assumeBranch(known: KnownValue, branch: Schema): KnownValue {
  // Only the branches of an int-or-string have types.
  const types = known.types.filter((type) => getValueTypes(branch).includes(type))
  return { ...known, types, schemas: [...known.schemas, ...flattenAllOf(branch)] }
}

/** Returns the constraints on the field `key`, or undefined if the object cannot have it. */
export function getKnownField({ node, schemas }: KnownValue, key: string): KnownValue | undefined {
  const field = getFieldSchema(node, key)
  const branches = schemas.flatMap((schema) => (schema === node ? [] : (schema.properties.get(key) ?? [])))
  return field && branches.reduce(assumeBranch, createKnownValue(field))
}

export function getKnownItems({ node, schemas }: KnownValue): KnownValue {
  const branches = schemas.flatMap((schema) => (schema === node ? [] : (schema.items ?? [])))
  return branches.reduce(assumeBranch, createKnownValue(getItemSchema(node)))
}

/** Returns true if the field `key` is required or has a default. */
export function isFieldGuaranteed({ node, schemas }: KnownValue, key: string): boolean {
  return node.properties.get(key)?.default !== undefined || schemas.some((schema) => isFieldRequired(schema, key))
}

/** Returns the values of `keyword` in all of `known.schemas`. */
export function getKeywordValues<Key extends keyof ValueChecks>(
  known: KnownValue,
  keyword: Key,
): NonNullable<ValueChecks[Key]>[] {
  return known.schemas.map(({ checks }) => checks[keyword]).filter((value) => value !== undefined)
}

/** Returns every value that `known` allows, or undefined if they cannot be enumerated. */
export function enumerateValues(known: KnownValue): readonly JsonValue[] | undefined {
  const { type } = known.node
  const [members, ...others] = getKeywordValues(known, 'enum').map((list) => list.filter((member) => member !== null))
  if (!members) return type === 'boolean' ? [true, false] : undefined
  // The server converts a value to each member's type, so among mixed members one may stand for other values.
  const isExact = (member: JsonValue): boolean =>
    type === 'integer'
      ? Number.isSafeInteger(member) || typeof member === 'bigint'
      : type !== 'number' && type !== 'object' && typeof member === type
  if (known.node.extensions.intOrString || ![members, ...others].flat().every(isExact)) return undefined
  return members.filter((member) => others.every((list) => list.includes(member)))
}

/** An enum of more strings than this is one unknown string in a proof, instead of one case for each member. */
const MAX_ENUM_CASES = 32

/** Returns the members of `known` if it is a long enum of strings, and otherwise an empty set. */
export const getLongEnumMembers: (known: KnownValue) => ReadonlySet<string> = memoize((known) => {
  const members = known.node.type === 'string' ? (enumerateValues(known) as readonly string[] | undefined) : undefined
  return new Set(members && members.length > MAX_ENUM_CASES ? members : [])
})

function flattenAllOf(schema: Schema): Schema[] {
  return [schema, ...(schema.checks.allOf ?? []).flatMap(flattenAllOf)]
}
