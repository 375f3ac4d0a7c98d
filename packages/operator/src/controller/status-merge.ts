// Merges of status values. Lists are merged by their keys, and conditions by `type`; other lists are atomic.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { SchemaNode } from '@crdkit/runtime/internal'
import { deepEqual, getOwn, isObject } from '@crdkit/runtime/internal'
import { fieldSets } from '@crdkit/runtime/internal/apply'

type OptionalValue = JsonValue | undefined

/** Returns the part of `value` that is in `fields`, the field set of one manager at that value. */
export function extractFields(value: OptionalValue, fields: fieldSets.FieldSet, schema: SchemaNode): OptionalValue {
  if (value === undefined || fields === fieldSets.EMPTY) return undefined
  if (isObject(value) && schema.mapType !== 'atomic') {
    return mapFields(Object.keys(value), (key) =>
      extractFields(value[key], fieldSets.getChildSet(fields, `f:${key}`), getFieldSchema(schema, key)),
    )
  }
  if (!Array.isArray(value) || !schema.listType) return value
  const { listMapKeys: keys, items = {} } = schema
  if (!keys) return value.filter((item) => fields.children.has(fieldSets.createItemElement('v:', item)))
  return value.flatMap((item) => {
    const identity = mapFields(keys, (key) => getField(item, key))
    const extracted = extractFields(
      item,
      fieldSets.getChildSet(fields, fieldSets.createItemElement('k:', identity)),
      items,
    )
    return isObject(extracted) ? { ...identity, ...extracted } : []
  })
}

/** Returns `base` with the fields of `patch`. A `null` removes a field, and a condition replaces that of its type. */
export function mergeValues(base: OptionalValue, patch: OptionalValue, schema: SchemaNode, name = ''): OptionalValue {
  if (patch === undefined) return base
  if (patch === null) return schema.nullable ? null : undefined
  if (isObject(patch) && schema.mapType !== 'atomic') {
    const keys = new Set([...Object.keys(isObject(base) ? base : {}), ...Object.keys(patch)])
    return mapFields(keys, (key) =>
      mergeValues(getField(base, key), getOwn(patch, key), getFieldSchema(schema, key), key),
    )
  }
  const keys = getListKeys(schema, name)
  // An empty list clears the list, since no item can be removed otherwise.
  if (!keys || !Array.isArray(base) || !Array.isArray(patch) || patch.length === 0) return patch
  const mergedItems = base.map((item) => {
    const change = findItem(patch, item, keys)
    return change && name === 'conditions' ? change : (mergeValues(item, change, schema.items ?? {}) as JsonValue)
  })
  return [...mergedItems, ...patch.filter((item) => !findItem(base, item, keys))]
}

/**
 * Returns `value`, which was computed from `base`, with each part that it copied from `base` taken from `live`, so that it
 * reverts no change of another writer. `own` is the part of `live` that the controller itself wrote.
 */
export function rebaseValue(
  value: OptionalValue,
  { base, live, own }: Record<'base' | 'live' | 'own', OptionalValue>,
  schema: SchemaNode,
  name = '',
): OptionalValue {
  if (isObject(value) && schema.mapType !== 'atomic') {
    return mapFields(Object.keys(value), (key) => {
      const versions = { base: getField(base, key), live: getField(live, key), own: getField(own, key) }
      return rebaseValue(value[key], versions, getFieldSchema(schema, key), key)
    })
  }
  const keys = getListKeys(schema, name)
  if (!keys || !Array.isArray(value)) return own === undefined && deepEqual(value, base) ? (live ?? value) : value
  return value.map((item) => {
    const wasCopied = !findItem(own, item, keys) && deepEqual(item, findItem(base, item, keys))
    return wasCopied ? (findItem(live, item, keys) ?? item) : item
  })
}

export function getFieldSchema({ properties, additionalProperties }: SchemaNode, key: string): SchemaNode {
  return getOwn(properties, key) ?? (typeof additionalProperties === 'object' ? additionalProperties : {})
}

function getListKeys(schema: SchemaNode, name: string): readonly string[] | undefined {
  return schema.listMapKeys ?? (name === 'conditions' ? ['type'] : undefined)
}

function findItem(list: OptionalValue, item: JsonValue, keys: readonly string[]): OptionalValue {
  if (!Array.isArray(list)) return undefined
  return list.find((other) => keys.every((key) => deepEqual(getField(other, key), getField(item, key))))
}

function getField(value: OptionalValue, key: string): OptionalValue {
  return isObject(value) ? getOwn(value, key) : undefined
}

/** Returns an object with the `keys` for which `getValue` returns a value. */
function mapFields(keys: Iterable<string>, getValue: (key: string) => OptionalValue): JsonObject {
  const entries = Array.from(keys, (key) => [key, getValue(key)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}
