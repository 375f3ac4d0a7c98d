import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, getOwn, isObject } from '@crdkit/runtime/internal'
import { formatValue } from './check-options.ts'
import { getElementSchema, type JsonSchema } from './json-schema.ts'

const TYPE_PREDICATES: { readonly [type: string]: (value: JsonValue) => boolean } = {
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  integer: (value) => Number.isInteger(value) || typeof value === 'bigint',
  number: (value) => typeof value === 'number' || typeof value === 'bigint',
  array: Array.isArray,
  object: isObject,
  'integer or string': (value) => typeof value === 'string' || Number.isInteger(value) || typeof value === 'bigint',
}

/**
 * Returns a message if `value` does not have the type of `schema`, as the compiler would report. Bounds, patterns and
 * rules are checked with the whole CRD. `path` names `value` in the message.
 */
export function findTypeMismatch(value: JsonValue, schema: JsonSchema, path: string): string | undefined {
  if (value === null && schema.nullable) return undefined
  const type = schema['x-kubernetes-int-or-string'] ? 'integer or string' : schema.type
  if (type && getOwn(TYPE_PREDICATES, type)?.(value) === false)
    return `${path} must be of type ${type}, not ${formatValue(value)}`
  if (schema.enum?.length && !schema.enum.some((member) => deepEqual(member, value)))
    return `${path} must be one of ${schema.enum.map(formatValue).join(', ')}, not ${formatValue(value)}`
  if (typeof value !== 'object' || value === null) return undefined

  const missingName = isObject(value) ? schema.required?.find((name) => getOwn(value, name) === undefined) : undefined
  if (missingName !== undefined) return `${path} lacks the required field ${JSON.stringify(missingName)}`
  const isOpen = [
    'x-kubernetes-preserve-unknown-fields',
    'x-kubernetes-embedded-resource',
    'additionalProperties',
  ].some((keyword) => schema[keyword])
  for (const [key, child] of Object.entries(value)) {
    if (child === undefined) continue
    const childSchema = getOwn(schema.properties, key) ?? getElementSchema(schema)
    if (!childSchema && !isOpen) return `${path} has the unknown field ${JSON.stringify(key)}`
    const childPath = Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`
    const mismatch = childSchema && findTypeMismatch(child, childSchema, childPath)
    if (mismatch) return mismatch
  }
  return undefined
}
