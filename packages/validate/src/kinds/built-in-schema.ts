// Converts the nodes of a built-in kind to the model of a CRD's schema, as one server has them: with its fields and
// defaults, and with each unconditional check as a keyword of the field that it selects.
import {
  type Check,
  getOwn,
  isInVersionRange,
  NUMBER_KEYWORDS,
  type SchemaNode,
  SIZE_KEYWORDS,
} from '@crdkit/runtime/internal'
import { type FeatureGate, parseSelector, type Selector, type ServerConfig } from '@crdkit/runtime/internal/checks'
import { EMPTY_SCHEMA, type Schema, type ValueChecks } from '@crdkit/schema/internal/model'
import { METADATA_SCHEMA, mergeSchemas } from './resource-schema.ts'

/** A check of an enclosing type, and the remainder of its selector. */
interface PendingCheck {
  readonly check: Check
  readonly selector: Selector
}

type SchemaDraft = { -readonly [Key in keyof Schema]: Schema[Key] }

/** The kind CustomResourceDefinition has no checks, because `schema/crd` validates it. By a field of each type. */
const CRD_CHECKS = new Map<string, readonly Check[]>([
  [
    'x-kubernetes-validations',
    [
      { for: 'type', enum: ['array', 'boolean', 'integer', 'number', 'object', 'string'] },
      { for: 'x-kubernetes-list-type', enum: ['atomic', 'map', 'set'] },
      { for: 'x-kubernetes-map-type', enum: ['atomic', 'granular'] },
    ],
  ],
  [
    'preserveUnknownFields',
    [
      { for: 'scope', enum: ['Cluster', 'Namespaced'] },
      { for: 'conversion.strategy', enum: ['None', 'Webhook'] },
      { for: 'versions[].additionalPrinterColumns[].type', enum: ['boolean', 'date', 'integer', 'number', 'string'] },
    ],
  ],
  [
    'optionalOldSelf',
    [
      {
        for: 'reason',
        enum: ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired'],
      },
    ],
  ],
])

export class BuiltInSchemaConverter {
  readonly #server: ServerConfig
  /** Only nodes without pending checks. A recursive type is among them, so its schema is a cycle too. */
  readonly #schemas = new Map<SchemaNode, Schema>()

  constructor(server: ServerConfig) {
    this.#server = server
  }

  convertNode(node: SchemaNode, inherited: readonly PendingCheck[] = []): Schema {
    const cached = inherited.length === 0 ? this.#schemas.get(node) : undefined
    if (cached) return cached
    const pending = [...this.#listChecks(node), ...inherited]
    const checks = pending.filter(({ selector }) => selector.length === 0).map(({ check }) => check)
    const { type, nullable = false, intOrString, preserveUnknownFields, listType, listMapKeys, mapType } = node
    const isImmutable = checks.some(({ immutable, except }) => immutable && !except)
    const schema: SchemaDraft = {
      ...EMPTY_SCHEMA,
      type,
      nullable,
      default: node.default,
      checks: mergeChecks(node, checks),
      extensions: {
        intOrString: intOrString || undefined,
        preserveUnknownFields: preserveUnknownFields || undefined,
        listType,
        listMapKeys,
        mapType,
        rules: isImmutable ? [{ rule: 'self == oldSelf' }] : undefined,
      },
    }
    if (inherited.length === 0) this.#schemas.set(node, schema)
    const { items, additionalProperties: values } = node
    schema.items = items && this.convertNode(items, selectChecks(pending))
    schema.additionalProperties = typeof values === 'object' ? this.convertNode(values, selectChecks(pending)) : values
    schema.properties = this.#convertFields(node, pending, schema)
    return schema
  }

  #convertFields(node: SchemaNode, pending: readonly PendingCheck[], parent: Schema): Map<string, Schema> {
    const { version } = this.#server
    const fields = new Map<string, Schema>()
    for (const [name, field] of Object.entries(node.properties ?? {})) {
      const history = getOwn(node.history, name)
      if (!isInVersionRange(version, history)) continue
      let schema = this.convertNode(field, selectChecks(pending, name))
      const earlier = history?.earlier?.find(({ until }) => version <= until)
      if (earlier) schema = { ...schema, default: earlier.default }
      const gate = this.#findDisabledGate(node, name)
      if (gate)
        schema = {
          ...schema,
          description: `Dropped, because the feature gate ${gate} is off in Kubernetes ${version}.`,
        }
      fields.set(name, name === 'metadata' ? mergeSchemas(METADATA_SCHEMA, schema) : schema)
    }
    // In Go, these two keywords of a CRD's schema are unions that the OpenAPI leaves untyped.
    if (node.properties?.not === node) fields.set('items', parent).set('additionalProperties', parent)
    return fields
  }

  #findDisabledGate({ gatedFields = [] }: SchemaNode, name: string): string | undefined {
    return gatedFields.find(
      (field) =>
        field.for.split('|').includes(name) &&
        !field.when &&
        isInVersionRange(this.#server.version, field) &&
        !this.#server.isEnabled(field.gate as FeatureGate),
    )?.gate
  }

  #listChecks({ checks = [], properties = {} }: SchemaNode): PendingCheck[] {
    return [...checks, ...Object.keys(properties).flatMap((name) => CRD_CHECKS.get(name) ?? [])]
      .filter((check) => !check.when && !check.warning && check.on !== 'update' && this.#server.meetsCondition(check))
      .map((check) => ({ check, selector: parseSelector(check.for) }))
  }
}

/** Returns the checks that continue into the field `name`, or without it into the items or values. */
function selectChecks(pending: readonly PendingCheck[], name?: string): PendingCheck[] {
  return pending
    .filter(({ selector: [first] }) =>
      name === undefined ? first === '[]' : Array.isArray(first) && first.includes(name),
    )
    .map(({ check, selector }) => ({ check, selector: selector.slice(1) }))
}

/** A later one of `checks` belongs to an enclosing type, which can only be stricter. */
function mergeChecks(node: SchemaNode, checks: readonly Check[]): ValueChecks {
  const keywords = ['enum', 'format', ...NUMBER_KEYWORDS, ...SIZE_KEYWORDS]
  const sources = [node, ...checks]
  return {
    ...Object.fromEntries(sources.flatMap((source) => Object.entries(pickKeys(source, keywords)))),
    required: [...new Set(sources.flatMap(({ required = [] }) => required))],
  }
}

function pickKeys(source: object, keys: readonly string[]): object {
  return Object.fromEntries(keys.filter((key) => key in source).map((key) => [key, source[key as keyof object]]))
}
