// The field manager's view of a schema: which values are atomic, and which keys identify list items.
// The server quirks here are those of kube-openapi's pkg/schemaconv/openapi.go.
import { formatGoJson } from '../../go/json.ts'
import { getOwn, isObject, setOwn } from '../../json/values.ts'
import { OBJECT_META } from '../../metadata/schema.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { createItemElement, type PathElement } from './field-set.ts'
import { getListKeyDefault } from './zero-values.ts'

/** The category of a value in structured-merge-diff's schema. */
export type AtomKind = 'map' | 'list' | 'scalar'

const STRING: SchemaNode = { type: 'string' }

/** The node of a value without a schema: its maps are granular, and its lists atomic. */
const UNTYPED: SchemaNode = {}

const metaFields = OBJECT_META.properties as { readonly [name: string]: SchemaNode }
const ownerReference = metaFields.ownerReferences?.items as SchemaNode

/** `ObjectMeta`, with the merge strategies of its lists. */
const METADATA: SchemaNode = {
  type: 'object',
  properties: {
    ...metaFields,
    finalizers: { type: 'array', items: STRING, listType: 'set', patchStrategy: 'merge' },
    ownerReferences: {
      type: 'array',
      items: {
        ...ownerReference,
        properties: { ...ownerReference.properties, uid: { ...STRING, default: '' } },
        mapType: 'atomic',
      },
      listType: 'map',
      listMapKeys: ['uid'],
      patchStrategy: 'merge',
      patchMergeKey: 'uid',
    },
  },
}

const RESOURCE_FIELDS = { apiVersion: STRING, kind: STRING, metadata: METADATA }

/** A key of an object or a map. */
export interface Field {
  readonly schema: MergeSchema
  readonly element: PathElement
  readonly isDeclared: boolean
}

/** A schema node with its merge semantics. Child schemas are created lazily. */
export class MergeSchema {
  readonly node: SchemaNode
  readonly properties: SchemaNode['properties']
  /** Server quirk: unlike in pruning, `preserveUnknownFields` is inherited by all descendant objects. */
  readonly #allowsUnknownFields: boolean
  /** Undefined if the node is untyped. */
  readonly #atomKind: AtomKind | undefined
  readonly #isAtomicMap: boolean
  readonly #listType: SchemaNode['listType']
  readonly #children = new Map<SchemaNode, MergeSchema>()
  readonly #declaredFields = new Map<string, Field>()
  #items: MergeSchema | undefined
  /** The schema of undeclared keys, or null if they are not allowed. */
  #otherFields: MergeSchema | null | undefined

  constructor(node: SchemaNode, { isOpen: allowsUnknownFields = false, isResource = node.embeddedResource } = {}) {
    const { type } = node
    this.node = node
    this.#atomKind = type && (type === 'object' ? 'map' : type === 'array' ? 'list' : 'scalar')
    this.#isAtomicMap = node.mapType === 'atomic'
    this.#listType = node.listType
    this.properties = isResource ? { ...node.properties, ...RESOURCE_FIELDS } : node.properties
    this.#allowsUnknownFields = node !== METADATA && (allowsUnknownFields || node.preserveUnknownFields === true)
  }

  /** Returns the atom kind of the node's type. An untyped node uses the type of `value`, and treats null as a map. */
  getAtomKind(value: JsonValue): AtomKind {
    return this.#atomKind ?? (Array.isArray(value) ? 'list' : typeof value === 'object' ? 'map' : 'scalar')
  }

  /** Returns true if a value of `atomKind` is owned and replaced as a whole. */
  isAtomic(atomKind: AtomKind): boolean {
    return atomKind === 'map' ? this.#isAtomicMap : atomKind === 'scalar' || !this.#listType
  }

  hasProperty(key: string): boolean {
    return this.#findDeclaredField(key) !== undefined
  }

  /** Returns the schema of the field `key`, or undefined if the key is not allowed. */
  getFieldSchema(key: string): MergeSchema | undefined {
    return this.#findDeclaredField(key)?.schema ?? this.#getOtherFieldsSchema()
  }

  /** Returns the field `key` of a value that conforms to this schema. */
  getField(key: string): Field {
    return (
      this.#findDeclaredField(key) ?? {
        schema: this.#getOtherFieldsSchema() as MergeSchema,
        element: `f:${key}`,
        isDeclared: false,
      }
    )
  }

  get items(): MergeSchema {
    this.#items ??= this.#getOrCreateChild(this.node.items ?? UNTYPED)
    return this.#items
  }

  /** Returns the schema of the child at `element`, if there is one. */
  getChildSchema(element: PathElement): MergeSchema | undefined {
    return element.startsWith('f:') ? this.getFieldSchema(element.slice(2)) : this.items
  }

  /** Returns the path element of `item` in a set or map list. An absent key takes its default. */
  getItemElement(item: JsonValue): PathElement {
    if (this.#listType !== 'map') return createItemElement('v:', item)
    // Most lists have one key, and an item that sets it needs no object of keys.
    const names = this.node.listMapKeys
    const value = names?.length === 1 && isObject(item) ? getOwn(item, names[0] as string) : undefined
    if (typeof value === 'string') return `k:{${formatGoJson(names?.[0] as string)}:${formatGoJson(value)}}`
    return createItemElement('k:', this.getItemKeys(item))
  }

  /**
   * Returns the list map keys of `item`. Server quirk: an item that removal has made null has none, not even defaults.
   */
  getItemKeys(item: JsonValue): JsonObject {
    const keys: JsonObject = {}
    if (!isObject(item)) return keys
    for (const name of this.node.listMapKeys ?? []) {
      const itemValue = getOwn(item, name)
      const value = itemValue === undefined ? getListKeyDefault(this.items.node, name) : itemValue
      if (value !== undefined) setOwn(keys, name, value)
    }
    return keys
  }

  #findDeclaredField(key: string): Field | undefined {
    if (!this.properties) return undefined
    const cached = this.#declaredFields.get(key)
    const node = cached ? undefined : getOwn(this.properties, key)
    if (!node) return cached
    const field = { schema: this.#getOrCreateChild(node), element: `f:${key}`, isDeclared: true }
    return this.#declaredFields.getOrInsert(key, field)
  }

  /** Returns the schema of undeclared keys, if they are allowed. Server quirk: an object without properties allows any. */
  #getOtherFieldsSchema(): MergeSchema | undefined {
    if (this.#otherFields === undefined) {
      const others = this.node.additionalProperties
      const isAllowed = others ?? (this.#allowsUnknownFields || Object.keys(this.properties ?? {}).length === 0)
      this.#otherFields = isAllowed ? this.#getOrCreateChild(typeof others === 'object' ? others : UNTYPED) : null
    }
    return this.#otherFields ?? undefined
  }

  #getOrCreateChild(node: SchemaNode): MergeSchema {
    if (node === UNTYPED && this.node === UNTYPED) return this
    return this.#children.getOrInsertComputed(node, () => new MergeSchema(node, { isOpen: this.#allowsUnknownFields }))
  }
}

const rootSchemas = new WeakMap<SchemaNode, MergeSchema>()

/** Returns the cached merge schema of a resource whose root node is `root`. */
export function getMergeSchema(root: SchemaNode): MergeSchema {
  return rootSchemas.getOrInsertComputed(root, () => new MergeSchema(root, { isResource: true }))
}

export function toObjectOrEmpty(value: JsonValue | undefined): JsonObject {
  return isObject(value) ? value : {}
}

export function toListOrEmpty(value: JsonValue | undefined): JsonValue[] {
  return Array.isArray(value) ? value : []
}

export function isEmptyContainer(value: JsonObject | JsonValue[]): boolean {
  return (Array.isArray(value) ? value : Object.keys(value)).length === 0
}

/** Groups the items of a set or map list by path element. Only a stored list can have several items in one group. */
export function groupItems(schema: MergeSchema, list: JsonValue | undefined): Map<PathElement, JsonValue[]> {
  return Map.groupBy(toListOrEmpty(list), (item) => schema.getItemElement(item))
}
