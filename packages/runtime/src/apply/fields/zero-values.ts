// Go's zero values, as far as they affect field ownership in built-in kinds.
// The server quirks here are those of k8s.io/api's core/v1/types.go.
import { getOwn, isObject } from '../../json/values.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'

const ZERO_VALUES: { readonly [type: string]: JsonValue } = { string: '', integer: 0, number: 0, boolean: false }

/** Pointer fields that defaulting always sets. */
const DEFAULTED_STRUCTS = ['securityContext', 'persistentVolumeClaimRetentionPolicy']

/**
 * Returns the zero value of a Go struct, without defaults. A create does not own the fields that this value has.
 * An optional `0` or `false` is a default, and so are the `DEFAULTED_STRUCTS`.
 */
export function createZeroStruct({ properties, required = [], zeroFilled = [] }: SchemaNode): JsonObject {
  const struct: JsonObject = {}
  for (const key of required) if (getOwn(properties, key)?.type === 'array') struct[key] = null
  for (const key of zeroFilled) {
    const field = getOwn(properties, key) as SchemaNode
    if (field.type === 'object' && !DEFAULTED_STRUCTS.includes(key)) struct[key] = createZeroStruct(field)
    else if (field.type === 'string' || required.includes(key))
      struct[key] = ZERO_VALUES[field.type ?? 'integer'] ?? null
  }
  return struct
}

/**
 * Returns the built-in `value` with the nulls that the server serializes for absent fields. An update owns those too.
 * Server quirk: a list that is empty in `sent` becomes null only in storage, so sending it counts as a change.
 */
export function addNullFields(node: SchemaNode | undefined, value: JsonValue, sent?: unknown): JsonValue {
  if (Array.isArray(value)) return value.map((item) => addNullFields(node?.items, item))
  if (!node?.properties || !isObject(value)) return value
  const struct = { ...value }
  for (const [key, field] of listFieldsWithNulls(node)) {
    const fieldValue = getOwn(value, key)
    const sentValue = isObject(sent) ? getOwn(sent, key) : undefined
    if (fieldValue !== undefined && fieldValue !== null) struct[key] = addNullFields(field, fieldValue, sentValue)
    else if (field.nullable) struct[key] = Array.isArray(sentValue) ? [] : null
  }
  return struct
}

const fieldsWithNulls = /* @__PURE__ */ new WeakMap<SchemaNode, [string, SchemaNode][]>()

/** Returns the fields of `node` that are nullable, or have a nullable field below them. Few do. */
function listFieldsWithNulls(node: SchemaNode): [string, SchemaNode][] {
  let fields = fieldsWithNulls.get(node)
  if (fields) return fields
  const allFields = Object.entries(node.properties ?? {})
  // A recursive schema finds this entry.
  fieldsWithNulls.set(node, allFields)
  const hasNulls = (field: SchemaNode): boolean =>
    field.items ? hasNulls(field.items) : listFieldsWithNulls(field).length > 0
  fields = allFields.filter(([, field]) => field.nullable || hasNulls(field))
  fieldsWithNulls.set(node, fields)
  return fields
}

/** Returns the value of the list map key `key` if an item omits it: its default, or the zero of a non-pointer field. */
export function getListKeyDefault(item: SchemaNode, key: string): JsonValue | undefined {
  const field = getOwn(item.properties, key)
  if ((field?.default ?? null) !== null) return field?.default
  // Server quirk: the name of a reference that has no other field is omitted when empty, yet has the default `""`.
  const isOnlyField = Object.keys(item.properties ?? {}).length === 1
  const hasZero = item.zeroFilled?.includes(key) || (isOnlyField && item.zeroOmitted?.includes(key))
  return hasZero ? ZERO_VALUES[field?.type ?? ''] : undefined
}
