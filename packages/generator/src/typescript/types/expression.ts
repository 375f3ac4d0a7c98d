import type { Schema } from '@crdkit/schema/internal/model'
import { isQuantityPattern } from '@crdkit/schema/internal/model'
import type { Field, LiteralValue, TypeExpression } from './model.ts'

/** Returns the declaration that `expression` references, inside any lists and maps. */
export function getReferencedType<Ref>(expression: TypeExpression<Ref>): Ref | undefined {
  if ('of' in expression) return getReferencedType(expression.of)
  return expression.form === 'named' ? expression.type : undefined
}

/** Returns a copy of `expression` with its reference replaced by the result of `convert`. */
export function mapReference<From, To>(
  expression: TypeExpression<From>,
  convert: (ref: From) => To,
): TypeExpression<To> {
  if ('of' in expression) return { form: expression.form, of: mapReference(expression.of, convert) }
  return expression.form === 'named' ? { form: 'named', type: convert(expression.type) } : expression
}

/** Returns true if an optional field is always present after defaulting. */
export function isDefaultedField({ required, schema }: Field): boolean {
  return !required && (schema?.default !== undefined || schema?.zeroFilled === true)
}

/**
 * Returns true if the schema is typed as an object. That includes a typeless one with fields, although the server
 * accepts a scalar for it.
 */
export function isObjectSchema({ type, properties, additionalProperties, extensions }: Schema): boolean {
  if (extensions.intOrString) return false
  return type === 'object' || (type === undefined && (properties.size > 0 || typeof additionalProperties === 'object'))
}

/** Returns true if the schema is typed as an array. */
export function isArraySchema({ type, extensions }: Schema): boolean {
  return type === 'array' && !extensions.intOrString
}

/** Returns the type of a `schema` that is neither an object nor an array, ignoring `nullable`. */
export function getScalarType(schema: Schema): TypeExpression<never> {
  const { type, checks, extensions } = schema
  const literals = getEnumLiterals(schema)
  if (literals) return literals.length > 0 ? { form: 'enum', values: literals } : { form: 'keyword', name: 'never' }
  if (extensions.intOrString) {
    const isQuantity = checks.pattern ? isQuantityPattern(checks.pattern.source) : checks.format === 'quantity'
    return { form: 'runtime', name: isQuantity ? 'Quantity' : 'IntOrString' }
  }
  if (type === 'string' || type === 'boolean') return { form: 'keyword', name: type }
  return { form: 'keyword', name: type === undefined ? 'unknown' : 'number' }
}

/** Returns the enum members that match the schema's type, or undefined if literal types cannot express them. */
function getEnumLiterals({ type, checks, extensions }: Schema): LiteralValue[] | undefined {
  if (!checks.enum?.length) return undefined
  const members = [...new Set(checks.enum)].filter((member) => member !== null)
  // Integer fields have the type `number`, which has no literal for a `bigint`.
  if (members.some((member) => typeof member === 'bigint')) return undefined
  const literals = members.filter((member) => typeof member !== 'object' && typeof member !== 'bigint')
  if (extensions.intOrString) return literals.filter((member) => typeof member !== 'boolean')
  if (type === undefined) return literals.length === members.length ? literals : undefined
  return literals.filter((member) => typeof member === (type === 'integer' ? 'number' : type))
}
