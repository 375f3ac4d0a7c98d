import type { JsonValue } from '@crdkit/runtime'
import type { Pattern, Rule, SchemaNode, SchemaType, VersionRange } from '@crdkit/runtime/internal'

/** One node of an `openAPIV3Schema`. Later stages read this, not the document. Equal nodes are usually interned. */
export interface Schema {
  readonly type: SchemaType | undefined
  readonly nullable: boolean
  /** Never `null`, which the server reads as no default. */
  readonly default: JsonValue | undefined
  readonly title: string | undefined
  readonly description: string | undefined
  readonly example: JsonValue | undefined
  /** Sorted by name, because the order in a file is not significant. */
  readonly properties: ReadonlyMap<string, Schema>
  readonly additionalProperties: Schema | boolean | undefined
  readonly items: Schema | undefined
  readonly checks: ValueChecks
  readonly extensions: Extensions
  /** In a built-in kind, the struct that this value is. The schemas of such a kind may form cycles. */
  readonly definition?: TypeDefinition
  /** In a built-in kind, marks a field that the server always serializes, with its zero value if it is unset. */
  readonly zeroFilled?: true
  /** In a built-in kind, the Kubernetes versions that have this field, unless all that have its struct do. */
  readonly versions?: VersionRange
}

/** A struct that is declared once, and used by reference. */
export interface TypeDefinition {
  /** Its name in the OpenAPI, such as `io.k8s.api.core.v1.PodSpec`. */
  readonly id: string
  readonly apiPackage: ApiPackage
  /** Its section in Kubernetes' reference. */
  readonly link: string | undefined
  /** The type itself, without what a field adds to it, such as a default or a description. */
  readonly schema: Schema
  readonly node: SchemaNode
}

/** A group and version, or a Go package without kinds, such as `meta/v1`. */
export interface ApiPackage {
  /** Empty for the core group. */
  readonly group: string
  readonly version: string
  /** The directory of the group: its name, or a short name such as `core` or `rbac`. */
  readonly groupDirectory: string
}

/** The keywords that reject values but do not affect pruning or defaulting. */
export interface ValueChecks {
  readonly required?: readonly string[]
  readonly enum?: readonly JsonValue[]
  readonly format?: string
  readonly pattern?: Pattern
  readonly minimum?: number
  readonly exclusiveMinimum?: true
  readonly maximum?: number
  readonly exclusiveMaximum?: true
  readonly multipleOf?: number
  readonly minLength?: number
  readonly maxLength?: number
  readonly minItems?: number
  readonly maxItems?: number
  readonly minProperties?: number
  readonly maxProperties?: number
  readonly allOf?: readonly Schema[]
  readonly anyOf?: readonly Schema[]
  readonly oneOf?: readonly Schema[]
  readonly not?: Schema
}

/** The `x-kubernetes-*` keywords. */
export interface Extensions {
  readonly intOrString?: true
  readonly preserveUnknownFields?: true
  readonly embeddedResource?: true
  readonly listType?: 'atomic' | 'set' | 'map'
  readonly listMapKeys?: readonly string[]
  readonly mapType?: 'atomic' | 'granular'
  readonly rules?: readonly Rule[]
}

/** The shared `checks` or `extensions` of every schema that has none, so that one identity comparison detects it. */
export const NO_KEYWORDS: ValueChecks & Extensions = Object.freeze({})

/** A schema without keywords, as a base for other schemas. */
export const EMPTY_SCHEMA: Schema = {
  type: undefined,
  nullable: false,
  default: undefined,
  title: undefined,
  description: undefined,
  example: undefined,
  properties: new Map(),
  additionalProperties: undefined,
  items: undefined,
  checks: NO_KEYWORDS,
  extensions: NO_KEYWORDS,
}
