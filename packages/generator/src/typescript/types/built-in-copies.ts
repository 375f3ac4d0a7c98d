// A CRD's copy of a built-in type has a looser schema than that type: controller-gen omits its enums, and older releases
// required fewer fields. The copy gets the stricter types, so that its values can be given to a built-in kind.
import type { SchemaNode } from '@crdkit/runtime/internal'
import { type BuiltInType, findTypeOfNode, isExactCopy, isObjectMeta } from '@crdkit/schema/internal/built-in'
import { EMPTY_SCHEMA, memoize, type Schema } from '@crdkit/schema/internal/model'
import type { TypeExpression } from './model.ts'

/** The part of an `Occurrence` that says whether it is in a built-in type. */
interface Occurrence {
  readonly schema: Schema
  readonly parent: Occurrence | undefined
  readonly builtInNode?: SchemaNode | undefined
}

/** Returns the enum of `builtInNode` if `schema`, its copy, is a string without one. */
export function getBuiltInEnum(schema: Schema, builtInNode: SchemaNode | undefined): TypeExpression<never> | undefined {
  const values = builtInNode?.enum as readonly string[] | undefined
  if (!values || schema.type !== 'string' || schema.checks.enum) return undefined
  return schema.default === undefined || values.includes(schema.default as string)
    ? { form: 'enum', values }
    : undefined
}

/** Returns `schema`, or the schema of `builtInNode` if a vendor has replaced that part of a copy with unknown fields. */
export function restoreSchemalessPart(schema: Schema, builtInNode: SchemaNode | undefined): Schema {
  const { properties, items, additionalProperties, extensions } = schema
  const isSchemaless = extensions.preserveUnknownFields && properties.size === 0 && !items && !additionalProperties
  return builtInNode && isSchemaless ? convertNode(builtInNode) : schema
}

/** Returns the schema that has the type of `node`. Metadata has no fields, which gives it the type `ObjectMeta`. */
const convertNode: (node: SchemaNode) => Schema = memoize((node: SchemaNode): Schema => {
  if (isObjectMeta(node)) return { ...EMPTY_SCHEMA, type: 'object', extensions: { preserveUnknownFields: true } }
  const { type, properties = {}, items, additionalProperties: values, format } = node
  return {
    ...EMPTY_SCHEMA,
    type,
    properties: new Map(Object.entries(properties).map(([name, field]) => [name, convertNode(field)])),
    items: items && convertNode(items),
    additionalProperties: typeof values === 'object' ? convertNode(values) : values,
    checks: { format, required: node.required?.filter((name) => properties[name]?.default === undefined) },
    extensions: {
      intOrString: node.intOrString || undefined,
      preserveUnknownFields: node.preserveUnknownFields || undefined,
    },
  }
})

/**
 * Returns the keys that each item of the built-in `list` must have. A release may start to require one, as for the `ip` of
 * `hostAliases`. Any other required field that a copy makes optional is the vendor's choice, and stays optional.
 */
export function getRequiredListKeys(list: SchemaNode | undefined): readonly string[] | undefined {
  const { required = [], properties } = list?.items ?? {}
  return list?.listMapKeys?.filter((key) => required.includes(key) && properties?.[key]?.default === undefined)
}

/**
 * Returns the type of `@crdkit/kubernetes` that the shape of `occurrences` is, if it is part of what `k8s` of
 * `crdkit/define` embeds. Enums distinguish that from controller-gen's copies, whose users may not depend on the package.
 * Without an enum the two are equal anyway.
 */
export function findEmbeddedType(occurrences: readonly Occurrence[], name: string): BuiltInType | undefined {
  const types = occurrences.flatMap((occurrence) =>
    occurrence.builtInNode && isEmbedded(occurrence) ? (findTypeOfNode(occurrence.builtInNode) ?? []) : [],
  )
  return types.find((type) => type.name === name) ?? types[0]
}

const isEmbedded: (occurrence: Occurrence) => boolean = memoize(({ schema, builtInNode, parent }: Occurrence) => {
  if (!builtInNode) return false
  return (parent !== undefined && isEmbedded(parent)) || (containsEnum(schema) && isExactCopy(schema, builtInNode))
})

const containsEnum: (schema: Schema) => boolean = memoize(
  ({ checks, items, properties }: Schema) =>
    checks.enum !== undefined || (items !== undefined && containsEnum(items)) || properties.values().some(containsEnum),
)
