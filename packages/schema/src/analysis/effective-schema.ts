// The effective schema after pruning, with the server's implicit behavior made explicit so that any two nodes are
// comparable: a preserved field has a schema, and so has the `metadata` of a resource.

import type { JsonValue } from '@crdkit/runtime'
import type { Schema } from '../model/index.ts'
import { EMPTY_SCHEMA } from '../model/index.ts'
import { memoize } from '../model/memoize.ts'

/** `integer` and `fraction` together are `type: number`. Null is handled separately. */
export type ValueType = 'string' | 'integer' | 'fraction' | 'boolean' | 'object' | 'array'

const ALL_TYPES: readonly ValueType[] = ['string', 'integer', 'fraction', 'boolean', 'object', 'array']

/** The schema of a preserved unknown field. */
const PRESERVED: Schema = { ...EMPTY_SCHEMA, nullable: true, extensions: { preserveUnknownFields: true } }
/** The schema of a value under `additionalProperties: true`, where all fields of objects are pruned. */
const EMPTIED: Schema = { ...EMPTY_SCHEMA, nullable: true }

const STRING: Schema = { ...EMPTY_SCHEMA, type: 'string' }
const STRING_MAP: Schema = { ...EMPTY_SCHEMA, type: 'object', additionalProperties: STRING }
const METADATA_FIELDS: readonly (readonly [string, Schema])[] = [
  ['name', STRING],
  ['generateName', STRING],
  ['namespace', STRING],
  ['labels', STRING_MAP],
  ['annotations', STRING_MAP],
  ['finalizers', { ...EMPTY_SCHEMA, type: 'array', items: STRING }],
]

export function getValueTypes({ type, extensions }: Schema): readonly ValueType[] {
  if (extensions.intOrString) return ['integer', 'string']
  if (type === 'number') return ['integer', 'fraction']
  return type ? [type] : ALL_TYPES
}

export function getSchemaTypeName({ type, extensions }: Schema): string {
  return extensions.intOrString ? 'int-or-string' : (type ?? 'any')
}

/** The formats that give a string another type in CEL. The server does not normalize these names. */
const CEL_FORMATS: ReadonlySet<string | undefined> = new Set(['date', 'date-time', 'duration', 'byte'])

export function getCelFormat({ type, checks }: Schema): string | undefined {
  return type === 'string' && CEL_FORMATS.has(checks.format) ? checks.format : undefined
}

export function isMapSchema({ additionalProperties }: Schema): boolean {
  return typeof additionalProperties === 'object'
}

/** Returns a key that is equal for nodes with the same CEL type, ignoring their children. */
export function getCelTypeKey(schema: Schema): string {
  return `${getSchemaTypeName(schema)} ${isMapSchema(schema)} ${getCelFormat(schema)}`
}

/** Returns true if `schema` is a placeholder for a value that the CRD keeps but does not declare. */
export function isUndeclared(schema: Schema): boolean {
  return schema === PRESERVED || schema === EMPTIED
}

/** Returns the schema of the fields that are not in `properties`, or undefined if they are pruned. */
export function getAdditionalFieldsSchema({ additionalProperties, extensions }: Schema): Schema | undefined {
  if (additionalProperties === undefined) return extensions.preserveUnknownFields ? PRESERVED : undefined
  if (typeof additionalProperties === 'boolean') return additionalProperties ? EMPTIED : undefined
  return expandEmbeddedResource(additionalProperties)
}

/** Returns the schema of the field `key`, or undefined if it is pruned. */
export function getFieldSchema(schema: Schema, key: string): Schema | undefined {
  const property = schema.properties.get(key)
  return property ? expandEmbeddedResource(property) : getAdditionalFieldsSchema(schema)
}

/** Returns the schema of a list's items, which inherit `x-kubernetes-preserve-unknown-fields`. */
export function getItemSchema({ items, extensions }: Schema): Schema {
  if (!items) return extensions.preserveUnknownFields ? PRESERVED : EMPTIED
  return expandEmbeddedResource(extensions.preserveUnknownFields ? addPreserveUnknownFields(items) : items)
}

/** Returns true if a null that pruning kept is valid. Server quirk: every enum rejects null, even one that lists it. */
export function acceptsNull(schema: Schema): boolean {
  return (schema.nullable || getSchemaTypeName(schema) === 'any') && !schema.checks.enum
}

/** A schema with its position in its parent. */
export interface Slot {
  readonly schema: Schema
  /** An `entry` is a value of a map. Unlike a `field`, it is not defaulted when it is omitted. */
  readonly position: 'root' | 'field' | 'entry' | 'item'
  readonly isRequired?: boolean
}

/** A value after defaulting and null pruning. `undefined` means absent. */
export type ResolvedValue = JsonValue | undefined

const getKeySet = memoize((keys: readonly string[]): ReadonlySet<string> => new Set(keys))

/** Returns true if `required` contains `key`. It is called for every field, so it uses a cached set. */
export function isFieldRequired({ checks: { required } }: Schema, key: string): boolean {
  return required !== undefined && getKeySet(required).has(key)
}

export function getFieldSlot(parent: Schema, key: string): Slot | undefined {
  const schema = getFieldSchema(parent, key)
  const position = parent.properties.has(key) ? 'field' : 'entry'
  return schema && { schema, position, isRequired: isFieldRequired(parent, key) }
}

/** Returns the value that an omitted field has after defaulting. */
export function resolveMissingValue({ schema, position }: Slot): ResolvedValue {
  return position === 'field' ? schema.default : undefined
}

/** Returns what replaces a null: null if it is kept, the default, or undefined if it is dropped. */
export function resolveNullValue({ schema, position }: Slot): ResolvedValue {
  if (schema.nullable) return null
  return schema.default ?? (position === 'item' ? null : undefined)
}

/** Returns true if `resolved`, which may be absent or null, is valid in a slot. A default is assumed to be valid. */
export function allowsResolvedValue({ schema, isRequired }: Slot, resolved: ResolvedValue): boolean {
  return resolved === undefined ? !isRequired : resolved !== null || acceptsNull(schema)
}

/** Returns a version's `schema` with `apiVersion`, `kind` and `metadata` declared and required. */
export const getEffectiveRootSchema: (schema: Schema) => Schema = memoize((schema) =>
  toResourceSchema(schema, ['apiVersion', 'kind', 'metadata']),
)

const toEmbeddedResourceSchema = memoize((schema: Schema) => toResourceSchema(schema, ['apiVersion', 'kind']))

function expandEmbeddedResource(schema: Schema): Schema {
  return schema.extensions.embeddedResource ? toEmbeddedResourceSchema(schema) : schema
}

function toResourceSchema(schema: Schema, required: readonly string[]): Schema {
  const declared = schema.properties.get('metadata') ?? { ...EMPTY_SCHEMA, type: 'object' }
  const metadata = disablePruning({ ...declared, properties: new Map([...METADATA_FIELDS, ...declared.properties]) })
  return {
    ...schema,
    properties: new Map([['apiVersion', STRING], ['kind', STRING], ...schema.properties, ['metadata', metadata]]),
    checks: { ...schema.checks, required: [...new Set([...required, ...(schema.checks.required ?? [])])] },
  }
}

function disablePruning(schema: Schema): Schema {
  const properties = new Map([...schema.properties].map(([key, property]) => [key, disablePruning(property)]))
  return addPreserveUnknownFields({ ...schema, properties })
}

function addPreserveUnknownFields(schema: Schema): Schema {
  return { ...schema, extensions: { ...schema.extensions, preserveUnknownFields: true } }
}
