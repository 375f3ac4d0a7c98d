// Validates the values that the scale subresource reads, regardless of the schema. They are never ratcheted.
// The server quirks here are those of apiextensions-apiserver's pkg/registry/customresource/validator.go.

import { formatGoValue, getGoTypeName, isNumber } from '../go/json.ts'
import { createInvalidIssue } from '../issues/builders.ts'
import { getOwn, isObject } from '../json/values.ts'
import type { ScalePaths } from '../model/descriptor.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'

const MAX_REPLICAS = 2_147_483_647

/** A field that the scale subresource reads. */
export interface ScaleField {
  readonly jsonPath: string
  readonly keys: readonly string[]
  readonly type: 'int64' | 'string'
}

/** Returns the fields of a scale subresource. The first is the one in `spec`. */
export function getScaleFields({ specReplicasPath, statusReplicasPath, labelSelectorPath }: ScalePaths): ScaleField[] {
  const fields = [createScaleField(specReplicasPath, 'int64'), createScaleField(statusReplicasPath, 'int64')]
  return labelSelectorPath ? [...fields, createScaleField(labelSelectorPath, 'string')] : fields
}

function createScaleField(jsonPath: string, type: ScaleField['type']): ScaleField {
  return { jsonPath, keys: jsonPath.replace(/^\./, '').split('.'), type }
}

/** Checks the values at the scale paths; on a status update, only those that it can change. */
export function checkScale(fields: readonly ScaleField[], object: JsonObject, statusOnly: boolean): Issue[] {
  const issues: Issue[] = []
  for (const field of statusOnly ? fields.slice(1) : fields) {
    const violation = findViolation(object, field)
    // Server quirk: the field keeps its leading dot.
    if (violation) issues.push(createInvalidIssue({ field: field.jsonPath, path: [...field.keys] }, ...violation))
  }
  return issues
}

type ScaleViolation = [displayedValue: JsonValue, detail: string]

function findViolation(object: JsonObject, field: ScaleField): ScaleViolation | undefined {
  const { keys, type } = field
  let value: JsonValue | undefined = object
  for (let depth = 0; depth < keys.length; depth++) {
    if (value === null) return undefined
    if (!isObject(value)) return createTypeViolation(field, value, depth + 1, 'map[string]interface{}')
    value = getOwn(value, keys[depth] as string)
    if (value === undefined) return undefined
  }
  if (getGoTypeName(value) !== type) return createTypeViolation(field, value, keys.length, type)
  if (!isNumber(value)) return undefined
  if (value < 0) return [value, 'should be a non-negative integer']
  return value > MAX_REPLICAS ? [value, `should be less than or equal to ${MAX_REPLICAS}`] : undefined
}

function createTypeViolation(
  { keys, type }: ScaleField,
  value: JsonValue,
  depth: number,
  expected: string,
): ScaleViolation {
  const found = `${formatGoValue(value)} is of the type ${getGoTypeName(value)}, expected ${expected}`
  return [type === 'int64' ? 0 : '', `.${keys.slice(0, depth).join('.')} accessor error: ${found}`]
}
