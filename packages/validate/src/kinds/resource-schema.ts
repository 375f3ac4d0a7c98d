// The fields that every Kubernetes object has, and that a CRD need not declare.
import { OBJECT_META, type SchemaNode } from '@crdkit/runtime/internal'
import { EMPTY_SCHEMA, memoize, type Schema } from '@crdkit/schema/internal/model'

const METADATA_DESCRIPTIONS: Readonly<Record<string, string>> = {
  annotations: 'Data for tools and controllers. No selector reads it.',
  creationTimestamp: 'When the object was created. Set by the server.',
  deletionGracePeriodSeconds: 'How long the object has to terminate once it is deleted. Set by the server.',
  deletionTimestamp: 'Present once the object is being deleted. Set by the server.',
  finalizers: 'The server removes a deleted object only once this list is empty.',
  generateName: 'If name is absent, the server forms one from this prefix and a random suffix.',
  generation: 'Counts the changes of the desired state. Set by the server.',
  labels: 'The keys and values that selectors match.',
  managedFields: 'The fields that each field manager owns. Set by the server.',
  name: 'Unique among the objects of its kind in a namespace. It cannot be changed.',
  namespace: 'The namespace of the object, if its kind is namespaced.',
  ownerReferences: 'The object is garbage-collected once all of these are deleted.',
  resourceVersion: 'Changes with each write. An update that has an older value is rejected.',
  selfLink: 'Deprecated. The server does not set it.',
  uid: 'Distinguishes the object from earlier and later ones with its name. Set by the server.',
}

export const METADATA_SCHEMA: Schema = {
  ...convertMetadataNode(OBJECT_META),
  description: 'The name, namespace, labels and other fields that every object has.',
}

const HEADER_FIELDS: ReadonlyMap<string, Schema> = new Map([
  ['apiVersion', { ...EMPTY_SCHEMA, type: 'string', description: 'The API group and version of the object.' }],
  ['kind', { ...EMPTY_SCHEMA, type: 'string', description: 'The type of the object within its API group.' }],
  ['metadata', METADATA_SCHEMA],
])

/** Returns `schema`, of a whole or an embedded object, with `apiVersion`, `kind` and all fields of `metadata`. */
export const expandResource: (schema: Schema) => Schema = memoize((schema) => ({
  ...schema,
  properties: mergeProperties(HEADER_FIELDS, schema.properties),
}))

/** Returns `declared`, with the description and the fields that only `standard` has. */
export function mergeSchemas(standard: Schema, declared: Schema): Schema {
  return {
    ...declared,
    description: declared.description ?? standard.description,
    properties: mergeProperties(standard.properties, declared.properties),
  }
}

function mergeProperties(standard: Schema['properties'], declared: Schema['properties']): Schema['properties'] {
  const properties = new Map(declared)
  for (const [name, schema] of standard) {
    const declaredSchema = declared.get(name)
    properties.set(name, declaredSchema ? mergeSchemas(schema, declaredSchema) : schema)
  }
  return properties
}

function convertMetadataNode(node: SchemaNode, description?: string): Schema {
  const { type, format, properties = {}, additionalProperties: values, items } = node
  const convertField = ([name, field]: [string, SchemaNode]): [string, Schema] => [
    name,
    convertMetadataNode(field, node === OBJECT_META ? METADATA_DESCRIPTIONS[name] : undefined),
  ]
  return {
    ...EMPTY_SCHEMA,
    type,
    description,
    checks: { format },
    properties: new Map(Object.entries(properties).map(convertField)),
    additionalProperties: typeof values === 'object' ? convertMetadataNode(values) : values,
    items: items && convertMetadataNode(items),
  }
}
