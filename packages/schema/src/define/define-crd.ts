import type { JsonObject, ScalePaths } from '@crdkit/runtime'
import {
  BOOLEAN,
  checkOptions,
  createEnumType,
  createListType,
  INTEGER,
  OBJECT,
  OptionError,
  type OptionTypes,
  STRING,
  STRING_LIST,
  STRING_MAP,
} from './check-options.ts'
import { mergeKeys } from './json-schema.ts'
import { isOmittedValue } from './options.ts'
import { copyWithOrigins, getOriginRecorder } from './origin.ts'
import { SchemaBuilder, toSchemaBuilder } from './schema-builder.ts'
import type { AnySchema, Fields, RawKeywords, ValidationRule } from './types.ts'

/** A column that `kubectl get` shows. */
export interface ColumnOptions {
  readonly name: string
  readonly type: 'boolean' | 'date' | 'integer' | 'number' | 'string'
  /** Such as `.spec.replicas`. */
  readonly jsonPath: string
  readonly description?: string
  readonly format?: string
  /** Above 0, the column appears only with `-o wide`. */
  readonly priority?: number
}

export interface VersionOptions {
  /** Required in an object, unless it is `.optional()` or has a default. */
  readonly spec?: AnySchema
  /** Always optional in an object. */
  readonly status?: AnySchema
  /** Other fields at the root of an object. */
  readonly fields?: Fields
  /** The whole root schema, in place of `spec`, `status` and `fields`. */
  readonly schema?: AnySchema
  readonly description?: string
  /** Rules on the whole object. */
  readonly rules?: readonly ValidationRule[]
  /** Default: true. */
  readonly served?: boolean
  /** Exactly one of several versions must set it. */
  readonly storage?: boolean
  /** True, or the text of the server's warning. */
  readonly deprecated?: boolean | string
  /** Default: true if the schema has a `status`. */
  readonly statusSubresource?: boolean
  readonly scale?: ScalePaths
  readonly printerColumns?: readonly ColumnOptions[]
  /** The paths that a field selector may name, such as `.spec.tier`. */
  readonly selectableFields?: readonly string[]
  /** Copied into the version last. A key whose value is `undefined` is removed. */
  readonly raw?: RawKeywords
}

/** `spec.conversion` of a CRD. */
export interface ConversionOptions {
  readonly strategy: 'None' | 'Webhook'
  readonly webhook?: {
    readonly conversionReviewVersions: readonly string[]
    readonly clientConfig?: {
      readonly url?: string
      readonly caBundle?: string
      readonly service?: {
        readonly namespace: string
        readonly name: string
        readonly path?: string
        readonly port?: number
      }
    }
  }
}

export interface CrdOptions {
  readonly group: string
  readonly kind: string
  readonly plural: string
  readonly scope: 'Namespaced' | 'Cluster'
  readonly singular?: string
  readonly listKind?: string
  readonly shortNames?: readonly string[]
  readonly categories?: readonly string[]
  /** Of the CRD itself. */
  readonly labels?: { readonly [key: string]: string }
  readonly annotations?: { readonly [key: string]: string }
  /** By name, such as `v1`. */
  readonly versions: { readonly [name: string]: VersionOptions }
  readonly conversion?: ConversionOptions
  /** Copied into `spec` last. */
  readonly raw?: RawKeywords
}

/** A CustomResourceDefinition as plain data. */
export interface CrdDocument {
  readonly apiVersion: 'apiextensions.k8s.io/v1'
  readonly kind: 'CustomResourceDefinition'
  readonly metadata: Pick<CrdOptions, 'labels' | 'annotations'> & { readonly name: string }
  readonly spec: JsonObject
}

export const NAME_OPTIONS: OptionTypes = {
  kind: STRING,
  plural: STRING,
  singular: STRING,
  listKind: STRING,
  shortNames: STRING_LIST,
  categories: STRING_LIST,
}

const CRD_OPTIONS: OptionTypes = {
  ...NAME_OPTIONS,
  group: STRING,
  scope: createEnumType('Namespaced', 'Cluster'),
  labels: STRING_MAP,
  annotations: STRING_MAP,
  versions: OBJECT,
  conversion: OBJECT,
  raw: OBJECT,
}

const VERSION_OPTIONS: OptionTypes = {
  spec: OBJECT,
  status: OBJECT,
  fields: OBJECT,
  schema: OBJECT,
  description: STRING,
  rules: createListType(OBJECT),
  served: BOOLEAN,
  storage: BOOLEAN,
  deprecated: {
    description: 'true, false or a string',
    matches: (value) => BOOLEAN.matches(value) || STRING.matches(value),
  },
  statusSubresource: BOOLEAN,
  scale: OBJECT,
  printerColumns: createListType(OBJECT),
  selectableFields: STRING_LIST,
  raw: OBJECT,
}

export const COLUMN_OPTIONS: OptionTypes = {
  name: STRING,
  type: createEnumType('boolean', 'date', 'integer', 'number', 'string'),
  jsonPath: STRING,
  description: STRING,
  format: STRING,
  priority: INTEGER,
}

export const SCALE_OPTIONS: OptionTypes = {
  specReplicasPath: STRING,
  statusReplicasPath: STRING,
  labelSelectorPath: STRING,
}

/** The fields that a version with `spec`, `status` or `fields` gets. */
export const RESOURCE_FIELDS = {
  apiVersion: { type: 'string' },
  kind: { type: 'string' },
  metadata: { type: 'object' },
}

/**
 * Returns the CustomResourceDefinition of `options`. The commands that read it check it as the server would.
 *
 * @throws TypeError if an option is unknown or has the wrong type.
 */
export function defineCrd(options: CrdOptions): CrdDocument {
  checkOptions('defineCrd', options, CRD_OPTIONS, ['group', 'kind', 'plural', 'scope', 'versions'])
  const { group, scope, labels, annotations, versions, conversion, raw, ...names } = options
  if (conversion) checkConversion(conversion)
  const isOnlyVersion = Object.keys(versions).length === 1
  const spec = {
    group,
    names: omitZeroValues(names),
    scope,
    versions: Object.entries(versions).map(([name, version]) => createVersion(name, version, isOnlyVersion)),
    conversion,
  }
  const document: CrdDocument = copyWithOrigins({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${names.plural}.${group}`, ...mergeKeys({ labels, annotations }) },
    spec: mergeKeys(spec, raw),
  })
  getOriginRecorder()?.recordCall(document)
  return document
}

/** @throws TypeError if `conversion` has an unknown key or a value of the wrong type. */
export function checkConversion(conversion: ConversionOptions): void {
  checkOptions('conversion', conversion, { strategy: createEnumType('None', 'Webhook'), webhook: OBJECT }, ['strategy'])
  const { webhook } = conversion
  if (!webhook) return
  const webhookTypes = { conversionReviewVersions: STRING_LIST, clientConfig: OBJECT }
  checkOptions('webhook', webhook, webhookTypes, ['conversionReviewVersions'])
  const { clientConfig = {} } = webhook
  checkOptions('clientConfig', clientConfig, { url: STRING, caBundle: STRING, service: OBJECT })
  const serviceTypes = { namespace: STRING, name: STRING, path: STRING, port: INTEGER }
  if (clientConfig.service) checkOptions('service', clientConfig.service, serviceTypes, ['namespace', 'name'])
}

function createVersion(name: string, options: VersionOptions, isOnlyVersion: boolean): JsonObject {
  checkOptions(`version ${name}`, options, VERSION_OPTIONS)
  const { served = true, storage = isOnlyVersion, deprecated, scale, printerColumns, selectableFields } = options
  for (const column of printerColumns ?? [])
    checkOptions('a printer column', column, COLUMN_OPTIONS, ['name', 'type', 'jsonPath'])
  if (scale) checkOptions('scale', scale, SCALE_OPTIONS, ['specReplicasPath', 'statusReplicasPath'])
  const root = createRootSchema(options).with(
    mergeKeys({ description: options.description, rules: options.rules }),
  ).json
  const { statusSubresource = root.properties?.status !== undefined } = options
  const version = {
    name,
    served,
    storage,
    ...omitZeroValues({
      deprecated: Boolean(deprecated),
      deprecationWarning: typeof deprecated === 'string' ? deprecated : undefined,
      subresources: (statusSubresource || scale) && omitZeroValues({ status: statusSubresource && {}, scale }),
      additionalPrinterColumns: printerColumns?.map(omitZeroValues),
      selectableFields: selectableFields?.map((jsonPath) => ({ jsonPath })),
    }),
    schema: { openAPIV3Schema: root },
  }
  return mergeKeys(version, options.raw)
}

function createRootSchema({ schema, spec, status, fields }: VersionOptions): SchemaBuilder {
  if (schema) {
    if (spec || status || fields)
      throw new OptionError('schema', 'a version with schema cannot have spec, status or fields')
    return toSchemaBuilder(schema, 'schema')
  }
  return new SchemaBuilder({ type: 'object', properties: RESOURCE_FIELDS }).extend({
    ...(spec && { spec }),
    ...(status && { status: toSchemaBuilder(status, 'status').optional() }),
    ...fields,
  })
}

/** Omits the values that the server omits, a column's `priority: 0` included. */
function omitZeroValues(object: object): JsonObject {
  return mergeKeys(
    Object.fromEntries(Object.entries(object).filter(([name, value]) => value !== 0 && !isOmittedValue(name, value))),
  )
}
