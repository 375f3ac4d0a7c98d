// The schemas of `k8s`.
import { BUILT_IN_TYPES } from '../built-in/index.ts'
import { addResourceFields, convertBuiltInNode, QUANTITY, TEMPLATE_METADATA } from './from-descriptor.ts'
import type { JsonSchema } from './json-schema.ts'
import type { AnyOptions } from './options.ts'
import { SchemaBuilder } from './schema-builder.ts'

/** `meta/v1.Condition`, with the constraints that the server checks for built-in kinds and its OpenAPI lacks. */
const CONDITION: JsonSchema = {
  type: 'object',
  required: ['lastTransitionTime', 'message', 'reason', 'status', 'type'],
  properties: {
    lastTransitionTime: { type: 'string', format: 'date-time' },
    message: { type: 'string', maxLength: 32768 },
    observedGeneration: { type: 'integer', format: 'int64', minimum: 0 },
    reason: { type: 'string', minLength: 1, maxLength: 1024, pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$' },
    status: { type: 'string', enum: ['True', 'False', 'Unknown'] },
    type: {
      type: 'string',
      maxLength: 316,
      pattern:
        '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$',
    },
  },
}

const CONDITIONS: JsonSchema = {
  type: 'array',
  items: CONDITION,
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['type'],
}

/** The schemas that are not converted from a built-in type's node. */
const SPECIAL_SCHEMAS: ReadonlyMap<string, JsonSchema> = new Map([
  ['condition', CONDITION],
  ['conditions', CONDITIONS],
  ['objectMeta', TEMPLATE_METADATA],
  ['quantity', QUANTITY],
  ['time', { type: 'string', format: 'date-time' }],
])

const convertedSchemas = new Map<string, JsonSchema>()

/** Returns the schema of `k8s[functionName]()`. */
export function getBuiltInSchema(functionName: string): JsonSchema {
  const convertType = (): JsonSchema => {
    const { node, name, apiVersion } = BUILT_IN_TYPES[functionName] as (typeof BUILT_IN_TYPES)[string]
    const schema = convertBuiltInNode(node)
    return apiVersion ? addResourceFields(schema, apiVersion, name) : schema
  }
  return SPECIAL_SCHEMAS.get(functionName) ?? convertedSchemas.getOrInsertComputed(functionName, convertType)
}

/** Returns the functions of `k8s`. `crdkit/define` adds their types, which `@crdkit/kubernetes` declares. */
export function createBuiltInFactories(): unknown {
  const createFactory = (name: string) => (options?: AnyOptions) =>
    new SchemaBuilder(getBuiltInSchema(name), name === 'conditions' ? 'optional' : undefined).with(options)
  const names = [...Object.keys(BUILT_IN_TYPES), ...SPECIAL_SCHEMAS.keys()]
  return Object.fromEntries(names.map((name) => [name, createFactory(name)]))
}
