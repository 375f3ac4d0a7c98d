import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { getOwn } from '@crdkit/runtime/internal'

/** A node of an `openAPIV3Schema`, as it is written in a CRD. */
export interface JsonSchema {
  readonly type?: string
  readonly properties?: { readonly [name: string]: JsonSchema }
  readonly additionalProperties?: JsonSchema | boolean
  readonly items?: JsonSchema
  readonly required?: readonly string[]
  readonly enum?: readonly JsonValue[]
  readonly default?: JsonValue
  readonly [keyword: string]: unknown
}

/** An int-or-string, as controller-gen writes it. */
export const INT_OR_STRING: JsonSchema = {
  anyOf: [{ type: 'integer' }, { type: 'string' }],
  'x-kubernetes-int-or-string': true,
}

/** An object whose fields are all kept. */
export const ANY_OBJECT: JsonSchema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }

/** Returns the schema of the items of a list, or of the values of a map. */
export function getElementSchema({ items, additionalProperties }: JsonSchema): JsonSchema | undefined {
  return items ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined)
}

/** Splits a path such as `containers[].image` into `containers`, `[]` and `image`. */
export function splitSchemaPath(path: string): string[] {
  return path.match(/\[\]|[^.[]+|\[/g) ?? []
}

/** Returns the child of `schema` for a `segment` of a path. @throws TypeError if there is none. */
export function getChildSchema(schema: JsonSchema, segment: string): JsonSchema {
  const child = segment === '[]' ? getElementSchema(schema) : getOwn(schema.properties, segment)
  if (child) return child
  if (segment === '[]') throw new TypeError('[] in a path must follow a list or a map')
  const names = Object.keys(schema.properties ?? {})
  const expected = getElementSchema(schema)
    ? 'a list or map needs [] first'
    : `its fields are ${names.join(', ') || 'none'}`
  throw new TypeError(`the schema has no field ${JSON.stringify(segment)}; ${expected}`)
}

/** Returns `object` with the keys of `overrides`, and without the keys whose value is `undefined`. */
export function mergeKeys(object: object, overrides: object = {}): JsonObject {
  const entries = Object.entries<JsonValue | undefined>({ ...object, ...overrides })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as JsonObject
}
