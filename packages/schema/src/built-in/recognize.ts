// Recognises the copy of a built-in type in a CRD by its structure. Each Kubernetes release adds fields and removes a
// few, so a copy from another release matches only approximately.
import { deepEqual, getOwn, type SchemaNode } from '@crdkit/runtime/internal'
import type { Schema } from '../model/schema.ts'
import { type BuiltInType, isObjectMeta } from './built-in-type.ts'
import { BUILT_IN_TYPES } from './types.generated.ts'

/** Fewer fields, at any depth, fit unrelated types too, as `{ key, operator, values }` does. */
const MIN_SHARED_FIELDS = 4
/** A type with fewer fields of its own must have exactly those of the copy. */
const MIN_FIELDS_FOR_APPROXIMATION = 6
/** The JobSpec of Kubernetes 1.16 has about half of today's fields. */
const MIN_COVERAGE = 0.4
const MAX_EXTRA_RATIO = 0.2

/** The numbers of fields, at any depth, that both a schema and a type have, and that only the schema has. */
interface FieldCounts {
  shared: number
  extra: number
}

let typesByFieldName: Map<string, BuiltInType[]> | undefined
let typesByProperties: Map<object | undefined, BuiltInType> | undefined
const copiedTypes = new WeakMap<Schema, BuiltInType | undefined>()

/** Returns the built-in struct that the object `schema` copies, if any. */
export function findCopiedType(schema: Schema): BuiltInType | undefined {
  return copiedTypes.getOrInsertComputed(schema, findBestMatch)
}

/** Returns the built-in struct of `node`, which is a node of a `BuiltInType`. */
export function findTypeOfNode({ properties }: SchemaNode): BuiltInType | undefined {
  typesByProperties ??= new Map(listStructs().map((type) => [type.node.properties, type]))
  return properties && typesByProperties.get(properties)
}

/** Returns the node of the items of a list, or of the values of a map. */
export function getElementNode({ items, additionalProperties }: SchemaNode): SchemaNode | undefined {
  return items ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined)
}

/** Returns true if `schema` has the fields, required fields and enums of `node` at every depth, as `k8s` writes them. */
export function isExactCopy(schema: Schema, node: SchemaNode): boolean {
  if (isObjectMeta(node)) return true
  const { properties = {}, required = [] } = node
  const element = getElementSchema(schema)
  const elementNode = getElementNode(node)
  const isRequired = (name: string, names: readonly string[] = [], defaultValue: unknown): boolean =>
    names.includes(name) && defaultValue === undefined
  return (
    !schema.nullable &&
    Boolean(schema.extensions.preserveUnknownFields) === Boolean(node.preserveUnknownFields) &&
    deepEqual([...(schema.checks.enum ?? [])], [...(node.enum ?? [])]) &&
    (element && elementNode ? isExactCopy(element, elementNode) : element === elementNode) &&
    schema.properties.size === Object.keys(properties).length &&
    schema.properties.entries().every(([name, field]) => {
      const fieldNode = getOwn(properties, name)
      return (
        fieldNode !== undefined &&
        isRequired(name, schema.checks.required, field.default) === isRequired(name, required, fieldNode.default) &&
        isExactCopy(field, fieldNode)
      )
    })
  )
}

/** Returns true if `schema`, a copy of `type`, has a field at any depth that `type` lacks. */
export function hasExtraFields(schema: Schema, type: BuiltInType): boolean {
  const counts = { shared: 0, extra: 0 }
  compareTypes(schema, type.node, counts)
  return counts.extra > 0
}

function listStructs(): BuiltInType[] {
  return Object.values(BUILT_IN_TYPES).filter(({ apiVersion }) => apiVersion === undefined)
}

function indexTypesByFieldName(): Map<string, BuiltInType[]> {
  const index = new Map<string, BuiltInType[]>()
  // The status of a custom resource is its own, however much it resembles that of a built-in kind.
  for (const type of listStructs().filter(({ name }) => !/(Status|Condition)$/.test(name))) {
    for (const name of Object.keys(type.node.properties ?? {})) index.getOrInsert(name, []).push(type)
  }
  return index
}

function findBestMatch(schema: Schema): BuiltInType | undefined {
  typesByFieldName ??= indexTypesByFieldName()
  const sharedCounts = new Map<BuiltInType, number>()
  for (const name of schema.properties.keys()) {
    for (const type of typesByFieldName.get(name) ?? []) sharedCounts.set(type, (sharedCounts.get(type) ?? 0) + 1)
  }
  let bestType: BuiltInType | undefined
  let bestScore = 0
  for (const [type, sharedCount] of sharedCounts) {
    if (schema.properties.size - sharedCount > schema.properties.size * MAX_EXTRA_RATIO) continue
    const { properties = {} } = type.node
    const fieldCount = Object.keys(properties).length
    const coverage = sharedCount / fieldCount
    const hasSameFields = coverage === 1 && sharedCount === schema.properties.size
    if (!hasSameFields && (sharedCount < MIN_FIELDS_FOR_APPROXIMATION || coverage < MIN_COVERAGE)) continue
    const counts = { shared: 0, extra: 0 }
    if (!compareTypes(schema, type.node, counts)) continue
    if (counts.shared < MIN_SHARED_FIELDS || counts.extra > counts.shared * MAX_EXTRA_RATIO) continue
    // The coverage only breaks ties, as between Container and EphemeralContainer.
    const score = counts.shared + coverage
    if (score > bestScore) [bestType, bestScore] = [type, score]
  }
  return bestType
}

/**
 * Returns false if `schema` and `node` give one value different types, or if `schema` lacks a field that `node`
 * requires. Adds their fields to `counts`.
 */
function compareTypes(schema: Schema, node: SchemaNode, counts: FieldCounts): boolean {
  if (node.intOrString) return schema.type !== 'object' && schema.type !== 'array'
  if (node.type === undefined || schema.type === undefined) return true
  if (schema.type !== node.type) return false
  if (isObjectMeta(node)) return true
  const element = getElementSchema(schema)
  const elementNode = getElementNode(node)
  if (element && elementNode) return compareTypes(element, elementNode, counts)
  if (schema.properties.size > 0 && node.required?.some((name) => !schema.properties.has(name))) return false
  return schema.properties.entries().every(([name, field]) => {
    const fieldNode = getOwn(node.properties, name)
    counts[fieldNode ? 'shared' : 'extra']++
    return !fieldNode || compareTypes(field, fieldNode, counts)
  })
}

function getElementSchema({ items, additionalProperties }: Schema): Schema | undefined {
  return items ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined)
}
