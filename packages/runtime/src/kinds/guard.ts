import { isResourceField } from '../decode/resource-fields.ts'
import { isInInt64Range, narrowInteger } from '../json/exact.ts'
import { getOwn, isObject } from '../json/values.ts'
import { MAX_DEPTH } from '../json/wire.ts'
import { OBJECT_META } from '../metadata/schema.ts'
import type { SchemaNode, SchemaType } from '../model/descriptor.ts'
import { getDescriptor } from '../model/descriptor-access.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { Kind } from '../model/kind.ts'
import type { Resource } from '../model/meta.ts'

type ExpectedType = SchemaType | 'intOrString' | undefined

/**
 * Returns true if `value`, without defaulting, matches the TypeScript input type of `kind`. That includes `status`, and
 * allows extra fields. Use `admit` for what the type cannot express, such as bounds, patterns and rules.
 */
export function isKind<Written extends Resource>(kind: Kind<Written, Resource>, value: unknown): value is Written {
  const { schema } = getDescriptor(kind)
  if (!isObject(value) || value.apiVersion !== kind.apiVersion || value.kind !== kind.kind) return false
  return matchesType(OBJECT_META, value.metadata, 1) && matchesFields(schema, value, 0, true)
}

/** Returns true if `value` matches the type of `node`. For a recursive type, only `depth` stops a cyclic value. */
function matchesType(node: SchemaNode, value: JsonValue | undefined, depth: number): boolean {
  if (depth > MAX_DEPTH) return false
  const type = getExpectedType(node)
  const literals = getEnumLiterals(node, type)
  if (type === undefined && !literals) return true
  if (value === null) return node.nullable === true
  if (literals && !literals.includes(value as JsonValue)) return false
  switch (type) {
    case undefined:
      return true
    case 'intOrString':
      return typeof value === 'string' || isNumberValue(value)
    case 'integer':
    case 'number':
      return isNumberValue(value)
    case 'object':
      return (
        isObject(value) &&
        (node.embeddedResource ? matchesEmbeddedResource(node, value, depth) : matchesFields(node, value, depth, false))
      )
    case 'array':
      // Not `every`, which skips the holes of a sparse list.
      return Array.isArray(value) && value.findIndex((item) => !matchesType(node.items ?? {}, item, depth + 1)) < 0
    default:
      return typeof value === type
  }
}

/** A field of type `number` holds a `bigint` only for an int64 outside the safe range. */
function isNumberValue(value: unknown): boolean {
  return typeof value === 'bigint' ? isInInt64Range(value) && narrowInteger(value) === value : typeof value === 'number'
}

/**
 * Returns the generated type of `node`. An untyped node is an object if it declares fields, and `unknown` otherwise.
 */
function getExpectedType(node: SchemaNode): ExpectedType {
  if (node.intOrString) return 'intOrString'
  if (node.type) return node.type
  const hasFields = Object.keys(node.properties ?? {}).length > 0 || typeof node.additionalProperties === 'object'
  return hasFields ? 'object' : undefined
}

/** Returns the enum members, if the generated type is a union of their literals. */
function getEnumLiterals({ enum: members }: SchemaNode, type: ExpectedType): readonly JsonValue[] | undefined {
  if (!members?.length || type === 'object' || type === 'array') return undefined
  if (members.some((member) => typeof member === 'bigint')) return undefined
  return type === undefined && members.some((member) => member && typeof member === 'object') ? undefined : members
}

function matchesEmbeddedResource(node: SchemaNode, object: JsonObject, depth: number): boolean {
  const matchesResourceField = (key: string): boolean => {
    const declared = getOwn(node.properties, key)
    const value = object[key]
    const isRequired = key !== 'metadata' || node.required?.includes(key)
    if (value === undefined) return !isRequired || declared?.default !== undefined
    return key === 'metadata'
      ? matchesType(OBJECT_META, value, depth + 1)
      : typeof value === 'string' && matchesType(declared ?? {}, value, depth + 1)
  }
  return ['apiVersion', 'kind', 'metadata'].every(matchesResourceField) && matchesFields(node, object, depth, true)
}

function matchesFields(node: SchemaNode, object: JsonObject, depth: number, isResource: boolean): boolean {
  const { properties = {}, required, additionalProperties: values } = node
  for (const key of Object.keys(properties)) {
    if (isResource && isResourceField(key)) continue
    const child = properties[key] as SchemaNode
    const value = getOwn(object, key)
    // An older Kubernetes version may write null in a field of a built-in kind.
    if (value === null && node.history?.[key]?.earlier?.some(({ nullFilled }) => nullFilled)) continue
    if (
      value === undefined
        ? required?.includes(key) && child.default === undefined
        : !matchesType(child, value, depth + 1)
    )
      return false
  }
  return typeof values !== 'object' || Object.values(object).every((value) => matchesType(values, value, depth + 1))
}
