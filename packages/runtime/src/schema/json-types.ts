// The JSON types that the server distinguishes, as bit flags. A set of types, such as int-or-string, is one number.
// The server sets a node's types in apiextensions-apiserver's pkg/apiserver/validation/validation.go.
import { isInt64 } from '../go/json.ts'
import type { SchemaNode, SchemaType } from '../model/descriptor.ts'
import type { JsonValue } from '../model/json.ts'

export const STRING = 1
export const INTEGER = 2
export const FLOAT = 4
export const BOOLEAN = 8
export const ARRAY = 16
export const OBJECT = 32

const BITS: Record<SchemaType, number> = {
  string: STRING,
  integer: INTEGER,
  number: INTEGER | FLOAT,
  boolean: BOOLEAN,
  array: ARRAY,
  object: OBJECT,
}

/**
 * Returns the types that a node allows, or 0 if it is untyped. Server quirk: int-or-string overrides a declared type.
 */
export function getAllowedTypeBits({ type, intOrString }: SchemaNode): number {
  if (intOrString) return INTEGER | STRING
  return type ? BITS[type] : 0
}

/** Returns the type bit of a non-null `value`. */
export function getTypeBit(value: JsonValue): number {
  if (typeof value === 'string') return STRING
  if (typeof value === 'object') return Array.isArray(value) ? ARRAY : OBJECT
  if (typeof value === 'boolean') return BOOLEAN
  return isInt64(value) ? INTEGER : FLOAT
}
