// Navigates the schema of a kind, for `explain` and the language features.
import type { Path } from '@crdkit/runtime/internal'
import { isQuantityPattern, type Schema } from '@crdkit/schema/internal/model'
import { expandResource } from '@crdkit/validate/internal/kinds'

/** A schema at its position in a kind. */
export interface Field {
  /** An item of a list has the name of the list. */
  readonly name: string
  readonly schema: Schema
  readonly isRequired: boolean
  /** The path from the `openAPIV3Schema` to `schema`. */
  readonly schemaPath: Path
}

export function createRootField(name: string, schema: Schema): Field {
  return { name, schema, isRequired: false, schemaPath: [] }
}

/** Returns the declared field `name` of `parent`. */
export function getField(parent: Field, name: string): Field | undefined {
  const { properties, checks } = parent.schema
  const schema = properties.get(name)
  return schema && createChild(parent, name, ['properties', name], schema, checks.required?.includes(name))
}

/** Returns the declared fields of `parent`, sorted by name. */
export function listFields(parent: Field): Field[] {
  return [...parent.schema.properties.keys()].sort().flatMap((name) => getField(parent, name) ?? [])
}

export function getListItem(list: Field): Field | undefined {
  const { items } = list.schema
  return items && createChild(list, list.name, ['items'], items)
}

export function getMapValue(map: Field, key: string): Field | undefined {
  const values = map.schema.additionalProperties
  return typeof values === 'object' ? createChild(map, key, ['additionalProperties'], values) : undefined
}

/** Returns the innermost item or value of a list or map, and any other `field` itself. */
export function getElement(field: Field): Field {
  const element = getListItem(field) ?? getMapValue(field, field.name)
  return element ? getElement(element) : field
}

/** Returns a name such as `string`, `[]object` or `map[string]integer`. */
export function formatTypeName({ type, items, additionalProperties: values, checks, extensions }: Schema): string {
  if (items) return `[]${formatTypeName(items)}`
  if (typeof values === 'object') return `map[string]${formatTypeName(values)}`
  if (checks.format === 'quantity' || (checks.pattern && isQuantityPattern(checks.pattern.source))) return 'quantity'
  return extensions.intOrString ? 'int-or-string' : (type ?? 'any')
}

function createChild(parent: Field, name: string, relativePath: Path, schema: Schema, isRequired = false): Field {
  return {
    name,
    schema: schema.extensions.embeddedResource ? expandResource(schema) : schema,
    isRequired,
    schemaPath: [...parent.schemaPath, ...relativePath],
  }
}
