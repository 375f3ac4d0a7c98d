import { createType, type Type } from '../declarations/signature.ts'
import type { CelSchema } from '../schema/cel-schema.ts'
import { getFormatReader } from '../schema/formatted.ts'
import { escapeName, isReserved, unescapeName } from '../syntax/names.ts'

/** The type of an object. It is named by its path, because on the server objects with equal schemas differ in type. */
interface ObjectType extends Type {
  readonly schema: CelSchema
  readonly path: string
}

export function isObjectType(type: Type): type is ObjectType {
  return 'schema' in type
}

const SCALAR_TYPES = { integer: 'int', number: 'double', boolean: 'bool' }

/**
 * Returns the type of the values of `schema`, which must be typed. `path`, such as `self.ports[]`, names object types.
 */
export function getSchemaType(schema: CelSchema, path: string): Type {
  const { type, intOrString, format } = schema.node
  if (intOrString || type === undefined) return createType('dyn')
  if (type === 'string') return createType(getFormatReader(format)?.[0] ?? 'string')
  if (type !== 'array' && type !== 'object') return createType(SCALAR_TYPES[type])
  const element = schema.getElement()
  if (!element) return { name: `object(${path})`, params: [], schema, path } satisfies ObjectType as Type
  const elementType = getSchemaType(element, `${path}[]`)
  return type === 'array' ? createType('list', elementType) : createType('map', createType('string'), elementType)
}

/** Returns the type of the field with the escaped `name`, or undefined if the object has no such typed field. */
export function getFieldType({ schema, path }: ObjectType, name: string): Type | undefined {
  const key = unescapeName(name)
  // A reserved word needs no escape after a dot.
  const isCanonical = key !== undefined && (escapeName(key) === name || isReserved(name))
  const field = isCanonical ? schema.getField(key) : undefined
  return field?.isTyped() ? getSchemaType(field, `${path}.${escapeName(key as string)}`) : undefined
}
