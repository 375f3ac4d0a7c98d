// Converts the result of a mutation's expression to a patch.
// The server quirks here are those of apiserver's pkg/cel/mutation/dynamic/objects.go.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { hasBehaviour, isObject, type KubernetesVersion, quoteGoString } from '@crdkit/runtime/internal'
import { Bytes } from '../values/bytes.ts'
import { ListValue, MapValue, StringList } from '../values/collections.ts'
import { Double, Uint } from '../values/numbers.ts'
import { Optional } from '../values/optional.ts'
import { Duration, Timestamp } from '../values/time.ts'
import { Boxed, CelError, getTypeName, type Result } from '../values/value.ts'
import { StructValue } from './patch-types.ts'
import { recoverUnknown } from './unknown.ts'

/** A value that the server leaves in a Go type that is not JSON, and then rejects. */
export class GoValue {
  readonly goType: string
  /** As `%v` prints it. */
  readonly text: string

  constructor(goType: string, text: string) {
    this.goType = goType
    this.text = text
  }
}

export type PatchValue = JsonValue | GoValue | PatchValue[] | { [key: string]: PatchValue }

/** A patch on which the server panics and closes the connection, whatever the `failurePolicy`. */
export class PatchPanic extends CelError {}

class ConversionError extends Error {}

/** Returns the fields of an `Object{…}`, or an error, which may be an `Unknown`. */
export function toApplyConfiguration(value: Result): { [key: string]: PatchValue } | CelError {
  return catchConversionError(() => {
    if (!(value instanceof StructValue))
      throw new ConversionError(`unsupported return type from ApplyConfiguration expression: ${getTypeName(value)}`)
    assertTypeNames(value)
    return convertStruct(value)
  })
}

/** Returns the operations in a list of `JSONPatch{…}`, or an error, which may be an `Unknown`. */
export function toJsonPatch(list: Result, version: KubernetesVersion): JsonObject[] | CelError {
  const mismatch = 'type mismatch: JSONPatchType.expression should evaluate to array'
  return catchConversionError(() => {
    if (!(list instanceof ListValue)) throw new ConversionError(mismatch)
    if (
      !hasBehaviour(version, 'nestedPatchObjects') &&
      list.toArray().some((patch) => patch instanceof StructValue && hasNestedStruct(patch.find('value')))
    )
      return new PatchPanic(
        `kube-apiserver ${version} crashes on a JSONPatch value that has an Object{…} in a list or map; write the object as a map`,
      )
    return list.toArray().map((patch) => {
      if (!(patch instanceof StructValue && patch.type === 'JSONPatch'))
        throw new ConversionError(`${mismatch} of JSONPatch`)
      const [op = '', path = '', from] = ['op', 'path', 'from'].map((field) => patch.find(field) as string | undefined)
      const value = patch.find('value')
      if (value instanceof StructValue) assertTypeNames(value)
      return { op, path, ...(from && { from }), ...(value !== undefined && { value: toJson(value) }) }
    })
  })
}

/** Returns true if `value` is a list or map that the expression built, with an `Object{…}` in it. */
function hasNestedStruct(value: Result | undefined): boolean {
  if (!(value instanceof Boxed) || 'raw' in value || value instanceof StructValue) return false
  const children =
    value instanceof ListValue
      ? value.toArray()
      : value instanceof MapValue
        ? value.keys().map((key) => value.find(key))
        : []
  return children.some((child) => child instanceof StructValue || hasNestedStruct(child))
}

function catchConversionError<T>(convert: () => T): T | CelError {
  try {
    return convert()
  } catch (error) {
    return error instanceof ConversionError ? new CelError(error.message) : recoverUnknown(error)
  }
}

/** Throws unless the type name of each literal in `root` spells its field path, as in `Object.spec.containers`. */
function assertTypeNames(root: StructValue): void {
  function findErrors(value: Result | undefined, expected: string): string[] {
    if (!(value instanceof Boxed) || 'raw' in value) return []
    if (value instanceof ListValue) return value.toArray().flatMap((item) => findErrors(item, expected))
    if (!(value instanceof MapValue)) return []
    const isStruct = value instanceof StructValue
    const errors = value
      .keys()
      .flatMap((key) => findErrors(value.find(key), isStruct ? `${expected}.${key}` : expected))
    if (!isStruct || value.type === expected) return errors
    const names = `${quoteGoString(value.type)}, expected ${quoteGoString(expected)}`
    return [`unexpected type name ${names}, which matches field name path from root Object type`, ...errors]
  }
  const errors = findErrors(root, root.type)
  if (errors.length > 0) throw new ConversionError(`type mismatch: ${errors.join('\n')}`)
}

/** Server quirk: a field may hold a list or map that the expression built, but those may not hold another. */
function convertStruct(struct: StructValue): { [key: string]: PatchValue } {
  return convertEntries(struct, (field) => {
    if (!(field instanceof Boxed) || 'raw' in field || field instanceof StructValue) return unwrapValue(field)
    if (field instanceof ListValue && !(field instanceof StringList)) return field.toArray().map(unwrapValue)
    return field instanceof MapValue ? convertEntries(field, unwrapValue) : unwrapValue(field)
  })
}

function convertEntries<T>(map: MapValue, convert: (value: Result) => T): { [key: string]: T } {
  const entries = map.keys().map((key) => {
    if (typeof key !== 'string') throw new ConversionError(`map key ${key} is of type ${getTypeName(key)}, not string`)
    return [key, convert(map.find(key) as Result)] as const
  })
  return Object.fromEntries(entries)
}

/** Returns the Go data of `value`, without converting what is inside a list or map. */
function unwrapValue(value: Result): PatchValue {
  if (value === null) return new GoValue('structpb.NullValue', 'NULL_VALUE')
  if (value instanceof CelError) throw new ConversionError(value.message)
  if (!(value instanceof Boxed)) return value
  if ('raw' in value) return value.raw as JsonValue
  if (value instanceof StructValue) return convertStruct(value)
  if (value instanceof Optional) return value.value === undefined ? null : unwrapValue(value.value)
  if (value instanceof Double || value instanceof Uint) return Number(value.value)
  if (value instanceof ListValue) return new GoValue(value.goType, `[${value.toArray().join(' ')}]`)
  if (!(value instanceof MapValue)) return new GoValue(value.goType, String(value))
  const entries = value.keys().map((key) => `${key}:${value.find(key)}`)
  return new GoValue(value.goType, `map[${entries.sort().join(' ')}]`)
}

/** Converts the `value` of a JSON patch operation, by the JSON mapping of protobuf. */
function toJson(value: Result): JsonValue {
  if (typeof value === 'bigint') return String(value)
  if (value instanceof CelError) throw new ConversionError(value.message)
  if (!(value instanceof Boxed)) return value
  if (value instanceof StructValue) return requireJson(convertStruct(value))
  if (value instanceof ListValue) return value.toArray().map(toJson)
  if (value instanceof MapValue) return convertEntries(value, toJson)
  if (value instanceof Double || value instanceof Uint) return Number(value.value)
  if (value instanceof Bytes) return btoa(value.latin1)
  if (value instanceof Duration || value instanceof Timestamp) return String(value)
  if (!(value instanceof Optional))
    throw createMarshalError(`type conversion error from '${value.type}' to '*structpb.Value'`)
  if (value.value === undefined) throw createMarshalError('optional.none() dereference')
  return toJson(value.value)
}

function requireJson(value: PatchValue): JsonValue {
  if (value instanceof GoValue) throw createMarshalError(`proto: invalid type: ${value.goType}`)
  if (Array.isArray(value) || isObject(value)) for (const child of Object.values(value)) requireJson(child)
  return value as JsonValue
}

function createMarshalError(cause: string): ConversionError {
  return new ConversionError(`JSONPath valueExpression evaluated to a type that could not marshal to JSON: ${cause}`)
}
