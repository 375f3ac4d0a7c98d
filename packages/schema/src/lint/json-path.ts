import { getOwn } from '@crdkit/runtime/internal'
import { getElementSchema, type JsonSchema } from '../define/json-schema.ts'

/** A field name after a dot, or a subscript or filter in brackets. */
const SEGMENT = /\.((?:\\.|[^.[\\])+)|\[(?:'([^']*)'|\?\(.*?\)|[^\]]*)\]/g

/** Returns false if the JSONPath `jsonPath` surely selects nothing in an object of the schema `root`. */
export function isDeclaredPath(root: JsonSchema, jsonPath: string): boolean {
  // The schema does not declare the standard fields, and a wildcard or recursive descent may match any field.
  if (/^\.(metadata|apiVersion|kind)\b|\.[.*]/.test(jsonPath)) return true
  let schema = root
  for (const [, dottedName, quotedName] of jsonPath.matchAll(SEGMENT)) {
    const name = dottedName?.replace(/\\(.)/g, '$1') ?? quotedName
    const child =
      name === undefined ? getElementSchema(schema) : (getOwn(schema.properties, name) ?? schema.additionalProperties)
    if (typeof child !== 'object' || child === null)
      return Boolean(
        child || schema['x-kubernetes-preserve-unknown-fields'] || schema['x-kubernetes-embedded-resource'],
      )
    schema = child
  }
  return true
}
