// Finds each occurrence of a schema that needs a type declaration in one API version, and groups them by shape. Two
// occurrences have the same shape if their titles, fields and field constraints are equal.
import { getOwn, type SchemaNode } from '@crdkit/runtime/internal'
import { findCopiedType, getElementNode, isObjectMeta } from '@crdkit/schema/internal/built-in'
import type { Schema } from '@crdkit/schema/internal/model'
import { getBuiltInEnum, getRequiredListKeys, restoreSchemalessPart } from './built-in-copies.ts'
import { getConstraintKey } from './constraint-key.ts'
import { getReferencedType, getScalarType, isArraySchema, isObjectSchema } from './expression.ts'
import type { TypeExpression } from './model.ts'

/** The position of a value in a kind's schema. The elements of a list or map have the path of their field. */
export interface Position {
  readonly kind: string
  /** The object that holds the field; absent at the root. */
  readonly parent: Occurrence | undefined
  /** The field's name; at the root, the kind. */
  readonly key: string
  readonly depth: number
  /** The number of the field's lists and maps that enclose the value. Zero for the field's whole value. */
  readonly elementDepth: number
}

/** One occurrence of a shape. */
export interface Occurrence extends Position {
  readonly schema: Schema
  /** Increases with the alphabetical order of paths. */
  readonly order: number
  /** The fields of an object, or the target type of an alias. */
  content: OccurrenceField[] | TypeExpression<Occurrence>
  open: boolean
  /** Equal for occurrences whose titles, fields and field constraints are equal. */
  shapeId: number
  /** Whether defaulting changes the type. */
  hasDefaults: boolean
  /** The built-in struct that this object copies. */
  builtInNode?: SchemaNode | undefined
}

/** A field of one occurrence. */
export interface OccurrenceField {
  readonly name: string
  readonly type: TypeExpression<Occurrence>
  readonly required: boolean
  readonly schema: Schema | undefined
}

/** The root schema of a kind. */
export interface Root {
  readonly apiVersion: string
  readonly kind: string
  readonly schema: Schema
}

/** A value's type, and a key that is equal for values with equal types and constraints. */
interface TypedSchema {
  readonly type: TypeExpression<Occurrence>
  readonly key: string
}

/** What a schema inherits from those that enclose it. */
interface Inherited {
  /** An enclosing list passes `x-kubernetes-preserve-unknown-fields` to its items. */
  readonly preserved: boolean
  /** Inside the copy of a built-in type, the node that the schema copies. */
  readonly builtInNode?: SchemaNode | undefined
  /** For an item of the copy of a built-in list, its keys that the built-in type requires. */
  readonly requiredKeys?: readonly string[] | undefined
}

const STRING: TypeExpression<never> = { form: 'keyword', name: 'string' }
const UNKNOWN: TypeExpression<never> = { form: 'keyword', name: 'unknown' }
const NEVER: TypeExpression<never> = { form: 'keyword', name: 'never' }
const OBJECT_META: TypeExpression<never> = { form: 'runtime', name: 'ObjectMeta' }
const RESOURCE_FIELDS = new Set(['apiVersion', 'kind', 'metadata'])

/** Returns every occurrence in `roots`, parents first. `roots` must be sorted. */
export function findOccurrences(roots: readonly Root[]): Occurrence[] {
  const finder = new OccurrenceFinder()
  for (const root of roots) finder.visitRoot(root)
  return finder.occurrences
}

/** Returns true for the whole `spec` or `status` of a kind, which is named regardless of its type. */
export function isSpecOrStatus({ depth, key, elementDepth }: Position): boolean {
  return depth === 1 && elementDepth === 0 && (key === 'spec' || key === 'status')
}

/** Returns the field names from the root to `position`. */
export function getPathKeys(position: Position): string[] {
  const keys: string[] = []
  for (let ancestor = position; ancestor.parent; ancestor = ancestor.parent) keys.push(ancestor.key)
  return keys.reverse()
}

/** Returns the path of `position`, such as `Widget.spec.ports`. */
export function formatOccurrencePath(position: Position): string {
  return [position.kind, ...getPathKeys(position)].join('.')
}

/** Compares occurrences by path length, then alphabetically. */
export function compareByPath(a: Occurrence, b: Occurrence): number {
  return a.depth - b.depth || a.order - b.order
}

class OccurrenceFinder {
  readonly occurrences: Occurrence[] = []
  /**
   * The type of each schema at its first occurrence, by `builtInNode`. At later ones, only the referenced occurrences
   * differ.
   */
  readonly #typesBySchema = new Map<Schema, Map<SchemaNode | undefined, TypedSchema>>()
  readonly #ids = new Map<string, number>()

  visitRoot({ apiVersion, kind, schema }: Root): void {
    const occurrence = this.#addOccurrence(schema, { kind, parent: undefined, key: kind, depth: 0, elementDepth: 0 })
    const createResourceField = (name: string, type: TypeExpression<never>): OccurrenceField => {
      return { name, type, required: true, schema: schema.properties.get(name) }
    }
    const fields = [
      createResourceField('apiVersion', { form: 'enum', values: [apiVersion] }),
      createResourceField('kind', { form: 'enum', values: [kind] }),
      createResourceField('metadata', OBJECT_META),
    ]
    this.#fillObject(occurrence, { fields, key: `kind ${kind}`, preserved: false })
  }

  #visit(declaredSchema: Schema, position: Position, inherited: Inherited): TypedSchema {
    const { preserved, builtInNode } = inherited
    const schema = restoreSchemalessPart(declaredSchema, builtInNode)
    const isCacheable = !preserved && !isSpecOrStatus(position)
    const cache = this.#typesBySchema.getOrInsertComputed(schema, () => new Map())
    const cached = isCacheable && cache.get(builtInNode)
    if (cached)
      return getReferencedType(cached.type) ? { type: this.#copyType(cached.type, position), key: cached.key } : cached
    const { type, key } = this.#visitNonNull(schema, position, inherited)
    const isNullable = schema.nullable && !isUnknown(type) && !builtInNode
    const typed: TypedSchema = {
      type: isNullable ? { form: 'nullable', of: type } : type,
      key: this.#internKey(`${this.#internKey(getConstraintKey(schema))}(${key})${isNullable ? '?' : ''}`).toString(),
    }
    if (isCacheable) cache.set(builtInNode, typed)
    return typed
  }

  /** Returns a copy of `type` for `position`, with new occurrences. */
  #copyType(type: TypeExpression<Occurrence>, position: Position): TypeExpression<Occurrence> {
    if ('of' in type) {
      return {
        form: type.form,
        of: this.#copyType(type.of, type.form === 'nullable' ? position : getElementPosition(position)),
      }
    }
    if (type.form !== 'named') return type
    const { schema, content, open, shapeId, hasDefaults, builtInNode } = type.type
    const occurrence = this.#addOccurrence(schema, position)
    const copyField = (occurrenceField: OccurrenceField): OccurrenceField =>
      getReferencedType(occurrenceField.type)
        ? {
            ...occurrenceField,
            type: this.#copyType(occurrenceField.type, getFieldPosition(occurrence, occurrenceField.name)),
          }
        : occurrenceField
    occurrence.content = Array.isArray(content) ? content.map(copyField) : this.#copyType(content, position)
    occurrence.open = open
    occurrence.shapeId = shapeId
    occurrence.hasDefaults = hasDefaults
    occurrence.builtInNode = builtInNode
    return { form: 'named', type: occurrence }
  }

  #visitNonNull(schema: Schema, position: Position, inherited: Inherited): TypedSchema {
    const { preserved, builtInNode } = inherited
    if (builtInNode && isObjectMeta(builtInNode) && isOpen(schema, preserved))
      return { type: OBJECT_META, key: 'ObjectMeta' }
    if (isObjectSchema(schema) && (schema.properties.size > 0 || schema.extensions.embeddedResource)) {
      const occurrence = this.#addOccurrence(schema, position)
      occurrence.builtInNode = builtInNode ?? findCopiedType(schema)?.node
      const fields = schema.extensions.embeddedResource ? createEmbeddedResourceFields(schema) : []
      const constraintKeys = fields.map((occurrenceField) => [
        occurrenceField.required,
        occurrenceField.schema && getConstraintKey(occurrenceField.schema),
      ])
      this.#fillObject(occurrence, { fields, key: JSON.stringify([schema.title, constraintKeys]), ...inherited })
      return createReference(occurrence)
    }
    if (!needsAlias(schema, position)) return this.#visitInline(schema, position, inherited)

    const occurrence = this.#addOccurrence(schema, position)
    const { type, key } = this.#visitInline(schema, position, inherited)
    occurrence.content = type
    // Untitled aliases are never merged, because sharing them removes no code.
    occurrence.shapeId = this.#internKey(JSON.stringify([schema.title ?? occurrence.order, key]))
    occurrence.hasDefaults = getReferencedType(type)?.hasDefaults ?? false
    return createReference(occurrence)
  }

  #visitInline(schema: Schema, position: Position, { preserved, builtInNode }: Inherited): TypedSchema {
    const elementNode = builtInNode && getElementNode(builtInNode)
    const { items, additionalProperties } = schema
    const preserves = preserved || schema.extensions.preserveUnknownFields === true
    if (isArraySchema(schema)) {
      const item =
        items &&
        this.#visit(items, getElementPosition(position), {
          preserved: preserves,
          builtInNode: elementNode,
          requiredKeys: getRequiredListKeys(builtInNode),
        })
      return { type: { form: 'array', of: item?.type ?? UNKNOWN }, key: `[${item?.key}]` }
    }
    if (!isObjectSchema(schema)) {
      const type = getBuiltInEnum(schema, builtInNode) ?? getScalarType(schema)
      return { type, key: 'name' in type ? type.name : JSON.stringify(type) }
    }
    if (typeof additionalProperties === 'object') {
      const value = this.#visit(additionalProperties, getElementPosition(position), {
        preserved: false,
        builtInNode: elementNode,
      })
      return { type: { form: 'map', of: value.type }, key: `{${value.key}}` }
    }
    const open = isOpen(schema, preserved)
    return { type: { form: 'map', of: open ? UNKNOWN : NEVER }, key: `{${open}}` }
  }

  /** Sets the fields and shape id of `occurrence`. `start.fields` are the fields that every resource has. */
  #fillObject(occurrence: Occurrence, start: { fields: OccurrenceField[]; key: string } & Inherited): void {
    const { schema } = occurrence
    const { fields } = start
    const isResource = fields.length > 0
    const required = schema.checks.required && new Set(schema.checks.required)
    occurrence.open = isOpen(schema, start.preserved)
    const key: (string | number)[] = [start.key, String(occurrence.open)]
    schema.properties.forEach((field, name) => {
      if (isResource && RESOURCE_FIELDS.has(name)) return
      const builtInNode = getOwn(occurrence.builtInNode?.properties, name)
      const typed = this.#visit(field, getFieldPosition(occurrence, name), { preserved: false, builtInNode })
      const occurrenceField = {
        name,
        type: typed.type,
        required: (required?.has(name) || !!start.requiredKeys?.includes(name)) && !hasDefault(field),
        schema: field,
      }
      fields.push(occurrenceField)
      key.push(this.#internKey(name), occurrenceField.required ? '!' : '?', typed.key)
    })
    occurrence.content = fields
    occurrence.shapeId = this.#internKey(key.join())
    occurrence.hasDefaults = fields.some(isChangedByDefaulting)
  }

  #addOccurrence(schema: Schema, { kind, parent, key, depth, elementDepth }: Position): Occurrence {
    const order = this.occurrences.length
    const occurrence: Occurrence = {
      kind,
      parent,
      key,
      depth,
      elementDepth,
      schema,
      order,
      content: NEVER,
      open: false,
      shapeId: -1,
      hasDefaults: false,
      builtInNode: undefined,
    }
    this.occurrences.push(occurrence)
    return occurrence
  }

  #internKey(key: string): number {
    return this.#ids.getOrInsert(key, this.#ids.size)
  }
}

function getFieldPosition(parent: Occurrence, key: string): Position {
  return { kind: parent.kind, parent, key, depth: parent.depth + 1, elementDepth: 0 }
}

function getElementPosition({ kind, parent, key, depth, elementDepth }: Position): Position {
  return { kind, parent, key, depth, elementDepth: elementDepth + 1 }
}

function createReference(occurrence: Occurrence): TypedSchema {
  return { type: { form: 'named', type: occurrence }, key: `#${occurrence.shapeId}` }
}

/**
 * Returns true if `schema` is declared as an alias. A title on a plain scalar is only a caption, such as "Replicas".
 */
function needsAlias(schema: Schema, position: Position): boolean {
  if (isSpecOrStatus(position)) return true
  return (
    Boolean(schema.title) && (isObjectSchema(schema) || isArraySchema(schema) || getScalarType(schema).form === 'enum')
  )
}

/**
 * Returns the standard fields of an embedded resource. The server requires `apiVersion` and `kind`, and decodes
 * `metadata` as `ObjectMeta`.
 */
function createEmbeddedResourceFields({ properties, checks }: Schema): OccurrenceField[] {
  return [...RESOURCE_FIELDS].map((name) => {
    const schema = properties.get(name)
    const isMetadata = name === 'metadata'
    const isRequired = !isMetadata || checks.required?.includes(name) === true
    const type = isMetadata ? OBJECT_META : schema ? getScalarType(schema) : STRING
    return { name, type, required: isRequired && !hasDefault(schema), schema }
  })
}

function isOpen({ additionalProperties, extensions }: Schema, preserved: boolean): boolean {
  if (additionalProperties !== undefined) return additionalProperties !== false
  return preserved || extensions.preserveUnknownFields === true
}

function isUnknown(type: TypeExpression<Occurrence>): boolean {
  return type.form === 'keyword' && type.name === 'unknown'
}

function hasDefault(schema: Schema | undefined): boolean {
  return schema?.default !== undefined
}

function isChangedByDefaulting({ required, schema, type }: OccurrenceField): boolean {
  return (!required && hasDefault(schema)) || getReferencedType(type)?.hasDefaults === true
}
