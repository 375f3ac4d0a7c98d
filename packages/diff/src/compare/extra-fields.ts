// Finds the fields that one schema keeps and another prunes: the additions of a new CRD, or the fields of a served
// version that the storage version drops.
import {
  getAdditionalFieldsSchema,
  getEffectiveRootSchema,
  getFieldSchema,
  getItemSchema,
  getValueTypes,
  isUndeclared,
} from '@crdkit/schema/internal/analysis'
import type { Schema } from '@crdkit/schema/internal/model'
import { ANY_KEY, ITEM, type SchemaPath } from '../findings/schema-path.ts'

export interface ExtraField {
  readonly path: SchemaPath
  readonly schema: Schema
}

/** Returns the outermost fields that the version schema `schema` keeps and `other` prunes. */
export function findExtraFields(schema: Schema, other: Schema): ExtraField[] {
  return [...iterateExtraFields(getEffectiveRootSchema(schema), getEffectiveRootSchema(other), [])]
}

function* iterateExtraFields(schema: Schema, other: Schema | undefined, path: SchemaPath): Generator<ExtraField> {
  if (!other) return yield { path, schema }
  if (schema === other || (isUndeclared(schema) && isUndeclared(other))) return
  const canBothHaveType = (type: 'object' | 'array'): boolean =>
    [schema, other].every((operand) => getValueTypes(operand).includes(type))
  if (canBothHaveType('array')) yield* iterateExtraFields(getItemSchema(schema), getItemSchema(other), [...path, ITEM])
  if (!canBothHaveType('object')) return
  for (const key of schema.properties.keys()) {
    yield* iterateExtraFields(getFieldSchema(schema, key) as Schema, getFieldSchema(other, key), [...path, key])
  }
  const values = getAdditionalFieldsSchema(schema)
  if (values) yield* iterateExtraFields(values, getAdditionalFieldsSchema(other), [...path, ANY_KEY])
}
