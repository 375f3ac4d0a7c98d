// The maximum size of the values of a schema, from its bounds or else from the request size limit.
// Upstream: apiserver's pkg/cel/common/schemas.go, and apiextensions-apiserver's
// pkg/apiserver/schema/cel/compilation.go.
import type { SchemaNode } from '@crdkit/runtime/internal'
import { getUtf8Length, hasBehaviour, type KubernetesVersion } from '@crdkit/runtime/internal'
import { type CelSchema, getCelSchema, type ResourceNameNode } from '../schema/cel-schema.ts'
import { escapeName, unescapeName } from '../syntax/names.ts'

const REQUEST_BYTES = 3 * 1024 * 1024

/** The request size limit, minus the quotes or brackets of a single value that fills the request. */
const CONTENT_BYTES = REQUEST_BYTES - 2

/** `maxLength` counts code points, and the estimate assumes four bytes for each. */
const BYTES_PER_CHARACTER = 4

/** The minimum and maximum JSON size that the server assumes for string formats that CEL reads as time values. */
const TIME_FORMATS = new Map([
  ['duration', { min: 3, max: 32 }],
  ['date', { min: 12, max: 12 }],
  ['date-time', { min: 21, max: 32 }],
])

/** The keyword that bounds a size, or would if it were set, and the path from the rule's schema to its schema. */
export interface BoundLocation {
  readonly schemaPath: readonly string[]
  readonly keyword: 'maxItems' | 'maxProperties' | 'maxLength'
}

/**
 * Returns the maximum size of the values at the path `segments` below `self`, or undefined if the schema has none.
 * Calls `onBound` with the location of the keyword that bounds them.
 */
export function getMaxSizeAtPath(
  self: CelSchema,
  segments: readonly string[],
  version: KubernetesVersion,
  onBound?: (bound: BoundLocation) => void,
): number | undefined {
  let schema = self
  const schemaPath: string[] = []
  for (const [index, segment] of segments.entries()) {
    // Server quirk: map keys are assumed to be empty.
    if (segment === '@keys') return isMap(schema) && index === segments.length - 1 ? 0 : undefined
    const isElement = segment === '@items' || segment === '@values'
    const key = isElement ? undefined : getPropertyKey(schema, segment)
    const next = isElement ? schema.getElement() : key === undefined ? undefined : schema.getField(key)
    if (!next?.isTyped()) return undefined
    if (key === undefined) schemaPath.push(isMap(schema) ? 'additionalProperties' : 'items')
    else schemaPath.push('properties', key)
    schema = next
  }
  const keyword = getBoundKeyword(schema)
  if (keyword) onBound?.({ schemaPath, keyword })
  return getMaxSize(schema, version)
}

/**
 * Returns the property that the escaped `name` selects.
 * Server quirk: `self.namespace` compiles, but only `self.__namespace__` has a size. A map's `self.key` has none.
 */
function getPropertyKey({ properties }: CelSchema, name: string): string | undefined {
  const key = properties && unescapeName(name)
  return key !== undefined && escapeName(key) === name ? key : undefined
}

function isMap(schema: CelSchema): boolean {
  return schema.node.type === 'object' && schema.getElement() !== undefined
}

function getBoundKeyword(schema: CelSchema): BoundLocation['keyword'] | undefined {
  const { type, intOrString } = schema.node
  if (intOrString || type === 'string') return 'maxLength'
  return type === 'array' ? 'maxItems' : isMap(schema) ? 'maxProperties' : undefined
}

/** Server quirk: numbers, booleans and objects have the size 0, so comparing two objects is free. */
function getMaxSize(schema: CelSchema, version: KubernetesVersion): number {
  const { type, intOrString, maxLength, maxItems, maxProperties } = schema.node
  if (intOrString) {
    const isBounded = maxLength !== undefined && hasBehaviour(version, 'intOrStringLength')
    return isBounded ? Math.max(0, maxLength) * BYTES_PER_CHARACTER : CONTENT_BYTES
  }
  const { maxNameLength } = schema.node as ResourceNameNode
  if (maxNameLength !== undefined && hasBehaviour(version, 'resourceNameLength'))
    return getMaxStringSize({ maxLength: maxNameLength })
  if (type === 'string') return getMaxStringSize(schema.node)
  const element = schema.getElement()
  if (!element) return 0
  // An item needs a comma, and an entry also a short key with its quotes and colon.
  const [bound, overhead] = type === 'array' ? [maxItems, 1] : [maxProperties, 6]
  return Math.max(0, bound ?? Math.floor(CONTENT_BYTES / (getMinJsonSize(element) + overhead)))
}

function getMaxStringSize({ format = '', maxLength, enum: members = [] }: SchemaNode): number {
  const time = TIME_FORMATS.get(format)
  if (time) return time.max
  if (maxLength !== undefined) return Math.max(0, maxLength) * (format === 'byte' ? 1 : BYTES_PER_CHARACTER)
  if (members.length === 0 || format === 'byte') return CONTENT_BYTES
  return members.reduce<number>(
    (max, member) => Math.max(max, typeof member === 'string' ? getUtf8Length(member) : 0),
    0,
  )
}

const minObjectSizes = new WeakMap<CelSchema, number>()

/** Returns the minimum size in bytes of a value of `schema` as JSON. */
function getMinJsonSize(schema: CelSchema): number {
  const { type, intOrString, format = '', required } = schema.node
  if (intOrString || type === 'integer' || type === 'number') return 1
  if (type === 'boolean') return 'true'.length
  if (type === 'string') return TIME_FORMATS.get(format)?.min ?? '""'.length
  if (!required || !schema.properties) return '{}'.length
  return minObjectSizes.getOrInsertComputed(schema, () => computeMinObjectSize(schema, required))
}

function computeMinObjectSize(schema: CelSchema, required: readonly string[]): number {
  let bytes = '{}'.length
  for (const key of new Set(required)) {
    const field = schema.getField(key)
    if (field?.isTyped() && field.node.default === undefined)
      bytes += getUtf8Length(`"${key}":,`) + getMinJsonSize(field)
  }
  return bytes
}

/** Returns the maximum number of values of `node` that fit into one request. */
export function getMaxCardinality(node: SchemaNode, isRoot: boolean): number {
  return Math.floor(REQUEST_BYTES / (getMinJsonSize(getCelSchema(node, isRoot)) + ','.length))
}

/**
 * Returns the schema of the field `key` as the rules on `resource` see it. There `metadata`, `kind` and `apiVersion`
 * may lose their bounds.
 */
export function getResourceFieldSchema(resource: SchemaNode, key: string, isRoot: boolean): SchemaNode | undefined {
  return getCelSchema(resource, isRoot).getField(key)?.node
}
