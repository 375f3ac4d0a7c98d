import type { JsonValue } from '@crdkit/runtime'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import type { OpenApiSchema } from '../../support/arbitraries.ts'

/**
 * Returns true if `value` contains a value of the wrong type that the server accepts only by accident, which `diff` and
 * `schema` are documented to ignore: 250000000.5 as an integer, or a list or string for another type with a format.
 */
export function hasWrongType(schema: OpenApiSchema, value: JsonValue): boolean {
  const { type, format, properties, items, additionalProperties: values } = schema
  if (typeof value === 'number')
    return (type === 'integer' || 'x-kubernetes-int-or-string' in schema) && value % 1 !== 0
  if (typeof value === 'string') return format !== undefined && type !== undefined && type !== 'string'
  if (Array.isArray(value)) {
    return items ? value.some((item) => hasWrongType(items, item)) : format !== undefined
  }
  if (!isObject(value)) return false
  return Object.entries(value).some(([key, child]) => {
    const field = getOwn(properties, key) ?? values
    return typeof field === 'object' && hasWrongType(field, child)
  })
}
