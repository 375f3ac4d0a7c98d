// The server unmarshals built-in kinds, and the `metadata` of every object, into Go structs and marshals them again.
// This has the same effect on JSON. The behaviour is that of Go's encoding/json, with keys matched exactly.
import { isNumber } from '../go/json.ts'
import { forEachField, getOwn, isObject, setOwn } from '../json/values.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { Path } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { getTypeBit } from './json-types.ts'
import type { SchemaPlan } from './plan.ts'

/** The callbacks of `readAsGo`. Path arrays are reused, so copy one to keep it. */
export interface GoReader {
  /** True if the input is a private copy, whose objects can be changed in place. */
  readonly mutatesInput?: boolean
  /** Normalizes a value whose node has a format or is an int-or-string. Returns undefined for an omitted zero value. */
  readFormatted(node: SchemaNode, value: JsonValue): JsonValue | undefined | Error
  /** Called with each `struct` after its fields have been read. Returns the final struct. */
  finishStruct(plan: SchemaPlan, struct: JsonObject): JsonObject
  /** These two receive an invalid value, and return its replacement, or undefined to drop it. */
  onMalformed(path: Readonly<Path>, error: Error, value: JsonValue, node: SchemaNode): JsonValue | undefined
  onUnknown(path: Readonly<Path>, parent: SchemaNode, value: JsonValue): JsonValue | undefined
}

/**
 * Returns `value` after a round trip through Go, or undefined for null. The result may share references with `value`.
 */
export function readAsGo(plan: SchemaPlan, value: JsonValue, reader: GoReader, path: Path = []): JsonValue | undefined {
  if (value === null) return undefined
  if (plan.preservesUnknown) return value
  if (plan.node.format || plan.node.intOrString) {
    const read = reader.readFormatted(plan.node, value)
    return read instanceof Error ? reader.onMalformed(path, read, value, plan.node) : read
  }
  if (plan.types !== 0 && (plan.types & getTypeBit(value)) === 0) {
    return reader.onMalformed(path, createTypeMismatchError(plan.node, value), value, plan.node)
  }
  if (plan.items && Array.isArray(value)) {
    return value.map((item, index) => readElement(plan.items as SchemaPlan, item, reader, path, index))
  }
  if (!isObject(value) || plan.types === 0) return value
  const object = reader.mutatesInput ? value : { ...value }
  return plan.values ? readMap(plan.values, object, reader, path) : readStruct(plan, object, reader, path)
}

/** Returns the error for a `value` whose JSON type differs from its node's. */
export function createTypeMismatchError({ type, intOrString }: SchemaNode, value: JsonValue): TypeError {
  const actualType = Array.isArray(value) ? 'array' : isNumber(value) ? 'number' : typeof value
  return new TypeError(
    `cannot unmarshal ${actualType} into a field of type ${intOrString ? 'integer or string' : type}`,
  )
}

/** Returns the zero value of the Go type of `plan`, with a struct's own zeros and defaults. A time has none in JSON. */
export function getZeroValue(plan: SchemaPlan, reader: GoReader): JsonValue | undefined {
  const { type, format, intOrString } = plan.node
  if (intOrString) return format === 'quantity' ? '0' : 0
  if (type === 'object') return plan.values || plan.preservesUnknown ? {} : reader.finishStruct(plan, {})
  if (type === 'array') return []
  if (type === 'string') return format?.endsWith('time') ? undefined : ''
  return type && (type === 'boolean' ? false : 0)
}

/** Returns true if the scalar `value` is the zero value of its Go type. */
export function isZero(value: JsonValue | undefined): boolean {
  return value === '' || value === 0 || value === false
}

/** Returns true if `struct` has the field `key`, other than as a zero value that the server always serializes. */
export function isSet(node: SchemaNode, struct: JsonObject, key: string): boolean {
  const value = getOwn(struct, key)
  return value !== undefined && !(isZero(value) && node.zeroFilled?.includes(key))
}

/** Reads a list item or map value. A null becomes the zero value. */
function readElement(plan: SchemaPlan, value: JsonValue, reader: GoReader, path: Path, segment: Path[0]): JsonValue {
  path.push(segment)
  const element = readAsGo(plan, value, reader, path) ?? getZeroValue(plan, reader) ?? null
  path.pop()
  return element
}

function readMap(values: SchemaPlan, map: JsonObject, reader: GoReader, path: Path): JsonObject {
  forEachField(map, (rawValue, key) => {
    const value = readElement(values, rawValue, reader, path, key)
    if (value !== rawValue) setOwn(map, key, value)
  })
  return map
}

function readStruct(plan: SchemaPlan, struct: JsonObject, reader: GoReader, path: Path): JsonObject {
  forEachField(struct, (rawValue, key) => {
    const field = plan.getProperty(key)
    path.push(key)
    const value = field ? readAsGo(field, rawValue, reader, path) : reader.onUnknown(path, plan.node, rawValue)
    path.pop()
    if (value === undefined || (field && isOmitted(plan, field, key, value))) delete struct[key]
    else if (value !== rawValue) setOwn(struct, key, value)
  })
  return reader.finishStruct(plan, struct)
}

/** Returns true if Go omits `value`: an empty list or map, or a zero in a non-pointer `omitempty` field. */
function isOmitted(struct: SchemaPlan, field: SchemaPlan, key: string, value: JsonValue): boolean {
  if (typeof value !== 'object') return isZero(value) && struct.node.zeroOmitted?.includes(key) === true
  return (field.items ?? field.values) !== undefined && Object.keys(value ?? {}).length === 0
}
