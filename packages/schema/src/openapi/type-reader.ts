// Turns the OpenAPI's types into the model's schemas and the runtime's nodes. Both are graphs, and may have cycles.

import type { JsonValue } from '@crdkit/runtime'
import type { FieldHistory, SchemaNode, SchemaType } from '@crdkit/runtime/internal'
import { stringifyJson } from '@crdkit/runtime/internal'
import { EMPTY_SCHEMA, type Schema } from '../model/schema.ts'
import { MAX_NESTING } from '../read/limits.ts'
import { type ApiPackageIndex, isKubernetesType } from './api-packages.ts'
import type { DocumentCursor } from './cursor.ts'
import { createEmptyOverlay, type Overlay } from './overlays.ts'
import type { OpenApiComponent } from './sources.ts'

/** One type as a model schema for the emitters, and as a node for the runtime. */
export interface ResolvedType {
  readonly schema: Schema
  readonly node: SchemaNode
}

const ANY: SchemaNode = { preserveUnknownFields: true }

/** The types with custom Go decoding, which their schemas do not describe. */
const SPECIAL_TYPES: ReadonlyMap<string, SchemaNode> = new Map([
  ['io.k8s.apimachinery.pkg.api.resource.Quantity', { intOrString: true, format: 'quantity' }],
  ['io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime', { type: 'string', format: 'micro-time' }],
  ['io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1', ANY],
  ['io.k8s.apimachinery.pkg.runtime.RawExtension', { ...ANY, mapType: 'atomic' }],
])

const DECODED_FORMATS = ['int32', 'int64', 'byte', 'date-time']
const REFERENCE_PREFIX = '#/components/schemas/'

/** Reads each type once, when it is first reached. */
export class TypeReader {
  readonly #components: ReadonlyMap<string, OpenApiComponent>
  readonly #overlays: ReadonlyMap<string, Overlay>
  readonly #packages: ApiPackageIndex
  readonly #types = new Map<string, ResolvedType>()
  /** Interned nodes. A key has the id of the base node and the node's own keywords. */
  readonly #nodes = new Map<string, SchemaNode>()
  readonly #nodeIds = new Map<SchemaNode, number>()
  #depth = 0

  constructor(
    components: ReadonlyMap<string, OpenApiComponent>,
    overlays: ReadonlyMap<string, Overlay>,
    packages: ApiPackageIndex,
  ) {
    this.#components = components
    this.#overlays = overlays
    this.#packages = packages
  }

  /** Returns the type `id`, which must exist. */
  readType(id: string): ResolvedType {
    const special = SPECIAL_TYPES.get(id)
    if (special) return this.#createLeaf(special)
    const resolved =
      this.#types.get(id) ?? this.#readNestedValue((this.#components.get(id) as OpenApiComponent).schema, id)
    this.#types.set(id, resolved)
    return resolved
  }

  /** Reads `source` and enforces the depth limit. `id` names the type if it declares its fields inline. */
  #readNestedValue(source: DocumentCursor, id: string): ResolvedType {
    if (++this.#depth > MAX_NESTING)
      throw source.createError(`types are nested more than ${MAX_NESTING} deep, which is crdkit's limit`)
    const resolved = this.#readValue(source, id)
    this.#depth--
    return resolved
  }

  #readValue(source: DocumentCursor, id: string): ResolvedType {
    // A reference with other keywords beside it is wrapped in `allOf`.
    const reference = (source.getField('allOf').getItems()[0] ?? source).getField('$ref')
    if (reference.exists) return this.#resolveReference(reference)
    if (source.getField('properties').getEntries().length > 0) return this.#readStruct(source, id)
    const format = source.getField('format').readOptionalString()
    if (format === 'int-or-string' || source.getField('x-kubernetes-int-or-string').readBoolean())
      return this.#createLeaf({ intOrString: true })
    if (!source.getField('type').exists) return this.#createLeaf(ANY)
    const readType: SchemaType = source
      .getField('type')
      .readOneOf(['object', 'array', 'string', 'integer', 'number', 'boolean'])
    if (readType === 'array') return this.#readList(source, id)
    if (readType === 'object') return this.#readMap(source, id)
    const members = source
      .getField('enum')
      .getItems()
      .map(({ value }) => value as JsonValue)
    return this.#createLeaf({
      type: readType,
      ...(format && DECODED_FORMATS.includes(format) && { format }),
      ...(members.length > 0 && { enum: members }),
    })
  }

  #resolveReference(reference: DocumentCursor): ResolvedType {
    const target = reference.readString()
    const id = target.slice(REFERENCE_PREFIX.length).replaceAll('~1', '/').replaceAll('~0', '~')
    if (target.startsWith(REFERENCE_PREFIX) && this.#components.has(id)) return this.readType(id)
    throw reference.createError(`no input defines ${JSON.stringify(target)}`)
  }

  #createLeaf(own: SchemaNode): ResolvedType {
    const { type: readType, format, enum: members, intOrString, preserveUnknownFields } = own
    const checks = { ...(format && { format }), ...(members && { enum: members }) }
    const extensions = { ...(intOrString && { intOrString }), ...(preserveUnknownFields && { preserveUnknownFields }) }
    return { schema: { ...EMPTY_SCHEMA, type: readType, checks, extensions }, node: this.#intern(own) }
  }

  #readList(source: DocumentCursor, id: string): ResolvedType {
    const item = this.#readNestedValue(source.getField('items'), `${id}Item`)
    const marker = source.getField('x-kubernetes-list-type')
    const listType = marker.exists ? marker.readOneOf(['atomic', 'set', 'map']) : 'atomic'
    const extensions = {
      ...(listType !== 'atomic' && { listType }),
      ...(listType === 'map' && { listMapKeys: source.getField('x-kubernetes-list-map-keys').readStringList() }),
    }
    return {
      schema: { ...EMPTY_SCHEMA, type: 'array', items: item.schema, extensions },
      node: this.#intern({ type: 'array', ...extensions }, item.node, (own) => ({ ...own, items: item.node })),
    }
  }

  #readMap(source: DocumentCursor, id: string): ResolvedType {
    const values = source.getField('additionalProperties')
    if (typeof values.value !== 'object') {
      // In Kubernetes' own packages this is a struct without fields. Elsewhere it may be a type that decodes itself.
      return this.#createLeaf({ type: 'object', ...(!isKubernetesType(id) && ANY) })
    }
    const value = this.#readNestedValue(values, `${id}Value`)
    return {
      schema: { ...EMPTY_SCHEMA, type: 'object', additionalProperties: value.schema },
      node: this.#intern({ type: 'object' }, value.node, (own) => ({ ...own, additionalProperties: value.node })),
    }
  }

  #readStruct(source: DocumentCursor, id: string): ResolvedType {
    const overlay = this.#overlays.get(id) ?? createEmptyOverlay()
    const { zeroOmitted, zeroFilled, completedBy, unchecked, optional } = overlay
    const required = source
      .getField('required')
      .readStringList()
      .filter((name) => !optional.includes(name) && isInAllVersions(overlay, name))
    const checks = overlay.checks.map(({ check }) => check)
    const gatedFields = overlay.gatedFields.map(({ field }) => field)
    const history = [...overlay.history].filter(([, entry]) => Object.keys(entry).length > 0)
    const fields = new Map<string, Schema>()
    const properties: Record<string, SchemaNode> = {}
    const atomic = isAtomic(source) && { mapType: 'atomic' as const }
    const node: SchemaNode = {
      type: 'object',
      ...atomic,
      properties,
      ...omitEmpty({ required, zeroOmitted, zeroFilled, completedBy, unchecked, checks, gatedFields }),
      ...(history.length > 0 && { history: Object.fromEntries(history) }),
    }
    const link = this.#packages.getReferenceUrl(id, this.#components.get(id)?.release)
    const schema: Schema = {
      ...EMPTY_SCHEMA,
      type: 'object',
      description: source.getField('description').readOptionalString(),
      properties: fields,
      checks: { required },
      extensions: { ...atomic },
      definition: {
        id,
        apiPackage: this.#packages.getTypePackage(id),
        link,
        node,
        get schema() {
          return schema
        },
      },
    }
    // A field may reference this type, so it is cached before its fields are read.
    if (this.#components.get(id)?.schema === source) this.#types.set(id, { schema, node })
    for (const [name, field] of source
      .getField('properties')
      .getEntries()
      .sort(([a], [b]) => (a < b ? -1 : 1))) {
      const resolved = this.#readField(field, name, id, { ...overlay, required })
      fields.set(name, resolved.schema)
      Object.defineProperty(properties, name, { value: resolved.node, enumerable: true })
    }
    return { schema, node }
  }

  /** Returns the type of the field `name`, with the keywords that apply to this field only. */
  #readField(
    source: DocumentCursor,
    name: string,
    parentId: string,
    overlay: Overlay & { required: string[] },
  ): ResolvedType {
    const { schema, node } = this.#readNestedValue(
      source,
      parentId + name.replace(/(?:^|[^A-Za-z\d]+)(.?)/g, (_, first) => first.toUpperCase()),
    )
    const defaultValue =
      overlay.defaults.has(name) || overlay.isRecorded ? overlay.defaults.get(name) : readDeclaredDefault(source)
    // A required field is never absent from a stored object, and so is never null.
    const isNullFilled =
      overlay.nullFilled.includes(name) && !overlay.required.includes(name) && defaultValue === undefined
    const nullable =
      (isNullFilled || source.getField('nullable').readBoolean()) && Boolean(node.type ?? node.intOrString)
    const atomic = isAtomic(source) && !node.mapType && { mapType: 'atomic' as const }
    const own: SchemaNode = {
      ...atomic,
      ...(nullable && { nullable }),
      ...(defaultValue !== undefined && { default: defaultValue }),
      ...omitEmpty({
        patchStrategy: source.getField('x-kubernetes-patch-strategy').readOptionalString(),
        patchMergeKey: source.getField('x-kubernetes-patch-merge-key').readOptionalString(),
      }),
    }
    const { earlier = [] } = overlay.history.get(name) ?? {}
    const isAlwaysFilled =
      isInAllVersions(overlay, name) && earlier.every((facts) => facts.zeroFilled || facts.default !== undefined)
    return {
      schema: {
        ...schema,
        description: source.getField('description').readOptionalString(),
        // The types may not guarantee a value that some versions do not fill in.
        default: isAlwaysFilled ? defaultValue : undefined,
        nullable:
          (nullable || earlier.some(({ nullFilled }) => nullFilled)) && !overlay.typedWithoutNull.includes(name),
        extensions: { ...schema.extensions, ...atomic },
        ...(isAlwaysFilled && overlay.zeroFilled.includes(name) && { zeroFilled: true }),
        ...(!isInAllVersions(overlay, name) && { versions: overlay.history.get(name) as FieldHistory }),
      },
      node: Object.keys(own).length === 0 ? node : this.#intern(own, node, () => ({ ...node, ...own })),
    }
  }

  #intern(own: SchemaNode, base?: SchemaNode, build = (keywords: SchemaNode): SchemaNode => keywords): SchemaNode {
    const key = `${base && this.#nodeIds.getOrInsert(base, this.#nodeIds.size)} ${stringifyJson(own)}`
    return this.#nodes.getOrInsertComputed(key, () => build(own))
  }
}

/** Returns true if every Kubernetes version that has a type has its field `name`. */
function isInAllVersions({ history }: Overlay, name: string): boolean {
  const { since, until } = history.get(name) ?? {}
  return since === undefined && until === undefined
}

function isAtomic(source: DocumentCursor): boolean {
  return source.getField('x-kubernetes-map-type').value === 'atomic'
}

/**
 * Returns the `default` of `source`, unless it is a Go zero value. The OpenAPI declares one for every non-pointer
 * field, but the server does not apply it.
 */
function readDeclaredDefault(source: DocumentCursor): JsonValue | undefined {
  const { value } = source.getField('default')
  return value && stringifyJson(value) !== '{}' ? (value as JsonValue) : undefined
}

function omitEmpty<Members extends Record<string, string | readonly unknown[] | undefined>>(
  members: Members,
): Partial<Members> {
  return Object.fromEntries(Object.entries(members).filter(([, value]) => value?.length)) as Partial<Members>
}
