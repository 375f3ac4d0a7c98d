// Resolves schema paths in schemas and in values.
import type { JsonValue } from '@crdkit/runtime'
import type { Path } from '@crdkit/runtime/internal'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import { getAdditionalFieldsSchema, getFieldSchema, getItemSchema } from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { ANY_KEY, ITEM, type SchemaPath, type SchemaPathSegment } from '../findings/schema-path.ts'

export interface ValueOccurrence {
  readonly fieldPath: Path
  readonly value: JsonValue
}

/** Returns the child of `schema` at `segment`. A numeric segment selects the item schema. */
export function getChildSchema(schema: Schema | undefined, segment: SchemaPathSegment | number): Schema | undefined {
  if (!schema) return undefined
  if (typeof segment === 'string') return getFieldSchema(schema, segment)
  return segment === ANY_KEY ? getAdditionalFieldsSchema(schema) : getItemSchema(schema)
}

export function getSchemaAtPath(root: Schema, path: SchemaPath | Path): Schema | undefined {
  return [...path].reduce<Schema | undefined>(getChildSchema, root)
}

/** Returns every value in `value` that the schema path `path` matches, with its field path. */
export function findOccurrences(
  value: JsonValue,
  schema: Schema | undefined,
  path: SchemaPath,
  fieldPath: Path = [],
): ValueOccurrence[] {
  const [segment, ...rest] = path
  if (segment === undefined) return [{ fieldPath, value }]
  const inner = getChildSchema(schema, segment)
  return getChildEntries(value, schema, segment).flatMap(([key, child]) =>
    findOccurrences(child, inner, rest, [...fieldPath, key]),
  )
}

function getChildEntries(
  value: JsonValue,
  schema: Schema | undefined,
  segment: SchemaPathSegment,
): [string | number, JsonValue][] {
  if (segment === ITEM) return Array.isArray(value) ? [...value.entries()] : []
  if (!isObject(value)) return []
  if (segment === ANY_KEY) return Object.entries(value).filter(([key]) => !schema?.properties.has(key))
  const child = getOwn(value, segment)
  return child === undefined ? [] : [[segment, child]]
}

/** Returns a copy of `root` with `value` at a path whose parent exists. */
export function replaceValueAtPath(root: JsonValue, [key, ...rest]: Path, value: JsonValue): JsonValue {
  if (key === undefined) return value
  if (Array.isArray(root)) return root.with(key as number, replaceValueAtPath(root[key as number] ?? null, rest, value))
  return isObject(root) ? { ...root, [key]: replaceValueAtPath(getOwn(root, `${key}`) ?? null, rest, value) } : root
}
