// Finds the function of `k8s` that a schema can be written with.
import type { JsonObject } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import { BUILT_IN_TYPES, type BuiltInType } from '@crdkit/schema/internal/built-in'
import { getBuiltInSchema, type JsonSchema } from '@crdkit/schema/internal/define'

/** A call of `k8s[functionName]`, and the keywords of the schema that it stands for. */
export interface BuiltInCall {
  readonly functionName: string
  readonly keywords: readonly string[]
  readonly descriptions: readonly (readonly [path: string, description: string])[]
}

/** The keywords that belong to an object's type, and not to the field that has it. */
const STRUCT_KEYWORDS = ['type', 'properties', 'required', 'x-kubernetes-map-type']

const FUNCTION_NAMES: ReadonlyMap<BuiltInType, string> = new Map(
  Object.entries(BUILT_IN_TYPES).map(([functionName, type]) => [type, functionName]),
)

export function getFunctionName(type: BuiltInType): string {
  return FUNCTION_NAMES.get(type) as string
}

/** Returns a call whose schema is `schema`, but for its descriptions and for keywords that options can add. */
export function findExactCall(schema: JsonSchema, copiedType: BuiltInType | undefined): BuiltInCall | undefined {
  let functionName = copiedType ? getFunctionName(copiedType) : 'quantity'
  if (schema.properties?.lastTransitionTime) functionName = 'condition'
  if (schema.items?.properties?.lastTransitionTime) functionName = 'conditions'
  const builtIn = getBuiltInSchema(functionName)
  if (builtIn.type !== schema.type) return undefined
  const descriptions: [string, string][] = []
  const stripped = extractDescriptions(schema, '', descriptions)
  const keywords = Object.keys(builtIn)
  const isEqual = keywords.every((keyword) =>
    deepEqual(stripped[keyword] as JsonObject, builtIn[keyword] as JsonObject),
  )
  return isEqual ? { functionName, keywords, descriptions } : undefined
}

/** Returns a call that replaces a copy of `type`, unless one of its `listKeys` would then be optional. */
export function findReplacingCall(type: BuiltInType, listKeys: readonly string[]): BuiltInCall | undefined {
  const functionName = getFunctionName(type)
  const { required = [] } = getBuiltInSchema(functionName)
  return listKeys.every((key) => required.includes(key))
    ? { functionName, keywords: STRUCT_KEYWORDS, descriptions: [] }
    : undefined
}

/** Returns `schema` without the descriptions below the root, which it appends to `descriptions`. */
function extractDescriptions(schema: JsonSchema, path: string, descriptions: [string, string][]): JsonSchema {
  const { description, properties, items, additionalProperties: values } = schema
  const copy: Record<string, unknown> = { ...schema }
  if (path && description && typeof description === 'string') {
    descriptions.push([path, description])
    delete copy.description
  }
  if (items) copy.items = extractDescriptions(items, `${path}[]`, descriptions)
  if (values && values !== true) copy.additionalProperties = extractDescriptions(values, `${path}[]`, descriptions)
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [
      name,
      extractDescriptions(field, path ? `${path}.${name}` : name, descriptions),
    ])
    copy.properties = Object.fromEntries(fields)
  }
  return copy
}
