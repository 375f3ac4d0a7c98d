// Converts the JSON of a resource to CEL values, according to its schema.
// Upstream: apiserver's pkg/cel/common: `UnstructuredToVal` in valuesunstructured.go, and schemas.go.
import type { SchemaNode } from '@crdkit/runtime/internal'
import { getOwn } from '@crdkit/runtime/internal'
import { Double } from '../values/numbers.ts'
import { CelError, isInt, type Result } from '../values/value.ts'
import { getFormatReader } from './formatted.ts'
import { MapListView, PlainListView, SetView } from './list-views.ts'
import { ObjectView, Preserved } from './object-view.ts'
import { getGoType, isRawObject, type Raw, rawToInt } from './raw.ts'
import type { ViewSchema } from './view-schema.ts'

/** The schema of `metadata.name` or `metadata.generateName` as the rules on its resource see it. */
export interface ResourceNameNode extends SchemaNode {
  /** The `maxLength` that the estimate of newer servers assumes. */
  readonly maxNameLength?: number
}

const MAX_NAME_LENGTH = 253

const UNTYPED_NODE: SchemaNode = {}

type Properties = NonNullable<SchemaNode['properties']>

/** How rules see the values of one schema node. Values are converted one level at a time, as they are read. */
export class CelSchema implements ViewSchema {
  /** The node's `type`, copied because nodes have too many shapes for V8 to read one quickly. */
  readonly valueType: SchemaNode['type'] | 'intOrString'
  private readonly readFormat: ((text: string) => Result) | undefined
  private readonly View: typeof PlainListView
  private element: CelSchema | undefined
  private fields: Map<string, CelSchema> | undefined
  readonly properties: Properties | undefined
  readonly node: SchemaNode

  constructor(node: SchemaNode, isResource: boolean) {
    const { intOrString, type, format, listType } = node
    this.node = node
    this.valueType = intOrString ? 'intOrString' : type
    this.readFormat = getFormatReader(format)?.[1]
    this.View = listType === 'set' ? SetView : listType === 'map' ? MapListView : PlainListView
    const declared = node.properties && Object.keys(node.properties).length > 0 ? node.properties : undefined
    this.properties = isResource ? addResourceFields(declared ?? {}) : declared
  }

  /** Checks the type of `raw`, because ratcheting lets stored values of the wrong type reach the rules. */
  read(raw: Raw): Result {
    if (raw === null)
      return this.node.nullable ? null : new CelError('invalid data, got null for schema with nullable=false')
    switch (this.valueType) {
      case 'string':
        return typeof raw !== 'string' ? createTypeError('string', raw) : this.readFormat ? this.readFormat(raw) : raw
      case 'object':
        if (isRawObject(raw)) return new ObjectView(raw, this)
        return createInvalidDataError('a map for the provided schema with type=object')
      case 'array':
        if (Array.isArray(raw)) return new this.View(raw, this.getElement() ?? getCelSchema(UNTYPED_NODE), this)
        return createInvalidDataError('an array for the provided schema with type=array')
      case 'integer':
        return rawToInt(raw) ?? createTypeError('int', raw)
      case 'boolean':
        return typeof raw === 'boolean' ? raw : createTypeError('bool', raw)
      case 'number':
        if (raw instanceof Double) return raw
        return isInt(raw) ? new Double(Number(raw) + 0) : createTypeError('float', raw)
      case 'intOrString':
        if (typeof raw === 'string') return raw
        return rawToInt(raw) ?? createInvalidDataError('XIntOrString value to be either a string or integer')
      default:
        return new Preserved(raw)
    }
  }

  getElement(): CelSchema | undefined {
    if (this.element) return this.element
    const { items, additionalProperties } = this.node
    const node = items ?? (this.properties ? undefined : additionalProperties)
    if (typeof node === 'object') this.element = getCelSchema(node)
    return this.element
  }

  getField(key: string): CelSchema | undefined {
    if (!this.properties) return this.getElement()
    this.fields ??= new Map()
    const cached = this.fields.get(key)
    const node = cached ? undefined : getOwn(this.properties, key)
    return node ? this.fields.getOrInsert(key, getCelSchema(node)) : cached
  }

  /** Returns true if the node has a CEL type. Rules can neither select an untyped value nor run on it or below it. */
  isTyped(): boolean {
    const { intOrString, type } = this.node
    if (intOrString) return true
    return type !== undefined && (this.getElement()?.isTyped() ?? type !== 'array')
  }
}

const schemas = /* @__PURE__ */ new WeakMap<SchemaNode, CelSchema>()
const rootSchemas = /* @__PURE__ */ new WeakMap<SchemaNode, CelSchema>()

/** Returns the cached `CelSchema` of `node`. */
export function getCelSchema(node: SchemaNode, isRoot = false): CelSchema {
  const cache = isRoot ? rootSchemas : schemas
  let schema = cache.get(node)
  if (!schema) {
    schema = new CelSchema(node, isRoot || node.embeddedResource === true)
    cache.set(node, schema)
  }
  return schema
}

/**
 * Adds `apiVersion`, `kind`, `metadata.name` and `metadata.generateName`, which rules on a resource can always read.
 * Server quirk: unless the schema declares all four, these replace whatever else it declares in `metadata`.
 */
function addResourceFields(properties: Properties): Properties {
  const { apiVersion, kind, metadata } = properties
  const { name, generateName } = metadata?.properties ?? {}
  const declaresAll = [apiVersion, kind, name, generateName].every((node) => node?.type === 'string')
  if (declaresAll && metadata?.type === 'object') return properties
  const toStringSchema = (node: SchemaNode | undefined): SchemaNode => ({ type: 'string', rules: node?.rules })
  const toNameSchema = (node: SchemaNode | undefined, limit: number): ResourceNameNode => ({
    ...toStringSchema(node),
    maxNameLength: Math.min(node?.maxLength ?? limit, limit),
  })
  const names = {
    name: toNameSchema(name, MAX_NAME_LENGTH),
    generateName: toNameSchema(generateName, MAX_NAME_LENGTH - 1),
  }
  return {
    ...properties,
    apiVersion: toStringSchema(apiVersion),
    kind: toStringSchema(kind),
    metadata: { type: 'object', properties: names, rules: metadata?.rules },
  }
}

const createInvalidDataError = (expected: string): CelError => new CelError(`invalid data, expected ${expected}`)
const createTypeError = (expected: string, raw: Raw): CelError =>
  createInvalidDataError(`${expected}, got ${getGoType(raw)}`)
