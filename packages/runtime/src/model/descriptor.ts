// The data that generated code holds. Users keep that code for years, so a format only ever gains optional fields.
import type { Check } from './check.ts'
import type { FeatureGates, FieldHistory, GatedField, ServerCondition } from './history.ts'
import type { Issue } from './issue.ts'
import type { JsonObject, JsonValue } from './json.ts'
import type { KubernetesVersion } from './versions.ts'

export type SchemaType = 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean'

/** A Go regular expression, compiled when the code was generated. */
export interface Pattern {
  readonly source: string
  /** The automaton; `pattern/program.ts` gives the notation. */
  readonly program: string
}

/** One entry of `x-kubernetes-validations`. */
export interface Rule {
  readonly rule: string
  readonly message?: string
  readonly messageExpression?: string
  readonly reason?: string
  readonly fieldPath?: string
  readonly optionalOldSelf?: boolean
  /** The literal regular expressions of `rule` and `messageExpression`. */
  readonly patterns?: readonly Pattern[]
}

/**
 * A schema without its descriptions. Keywords have their OpenAPI names, and extensions lose `x-kubernetes-`.
 * Equal nodes are one object, so derived data can be cached by identity, and a node does not know its own path.
 */
export interface SchemaNode {
  readonly type?: SchemaType
  readonly nullable?: boolean
  readonly default?: JsonValue
  readonly properties?: { readonly [name: string]: SchemaNode }
  readonly additionalProperties?: SchemaNode | boolean
  readonly items?: SchemaNode

  readonly required?: readonly string[]
  readonly enum?: readonly JsonValue[]
  /** Verbatim from the CRD. */
  readonly format?: string
  readonly pattern?: Pattern
  readonly minimum?: number
  readonly exclusiveMinimum?: boolean
  readonly maximum?: number
  readonly exclusiveMaximum?: boolean
  readonly multipleOf?: number
  readonly minLength?: number
  readonly maxLength?: number
  readonly minItems?: number
  readonly maxItems?: number
  readonly minProperties?: number
  readonly maxProperties?: number
  readonly allOf?: readonly SchemaNode[]
  readonly anyOf?: readonly SchemaNode[]
  readonly oneOf?: readonly SchemaNode[]
  readonly not?: SchemaNode

  readonly intOrString?: boolean
  readonly preserveUnknownFields?: boolean
  readonly embeddedResource?: boolean
  /** Absent for an atomic list. */
  readonly listType?: 'set' | 'map'
  readonly listMapKeys?: readonly string[]
  /** Absent for a granular map, and in a descriptor without `hasMapTypes`. */
  readonly mapType?: 'atomic'
  readonly rules?: readonly Rule[]

  // The remaining keys are for built-in kinds, whose nodes represent Go types. Their `required` and `enum` only
  // describe the TypeScript types: the server's constraints are in `checks`. Their `format` says how a value is
  // decoded: `int32`, `int64`, `byte`, `date-time`, `micro-time`, or `quantity` together with `intOrString`.

  /** Fields that are not pointers and have `omitempty`: the server reads `""`, `0` or `false` there as absent. */
  readonly zeroOmitted?: readonly string[]
  /** Fields that the server always serializes, as `""`, `0`, `false` or `{}` if unset. Excludes lists and maps. */
  readonly zeroFilled?: readonly string[]
  /** How a strategic merge patch treats this list or object: `merge`, `retainKeys`, both with a comma, or `replace`. */
  readonly patchStrategy?: string
  readonly patchMergeKey?: string
  /** The name of a function that fills in the defaults that depend on other fields. */
  readonly completedBy?: string
  readonly checks?: readonly Check[]
  /** Fields under which the checks of nested types do not run. */
  readonly unchecked?: readonly string[]
  /** The fields that some Kubernetes versions lack or decode differently. */
  readonly history?: { readonly [field: string]: FieldHistory }
  readonly gatedFields?: readonly GatedField[]
}

/** Predicates for string formats, by the format's name without dashes. An unlisted format is not validated. */
export interface Formats {
  readonly [name: string]: (text: string) => boolean
}

/** An object that has been pruned and defaulted, and has passed the checks that must precede its rules. */
export interface RuleRequest {
  readonly schema: SchemaNode
  readonly value: JsonObject
  /** The stored object on an update, pruned and defaulted. */
  readonly old: JsonObject | undefined
  /** The object was read from a server, so no rule that mentions `oldSelf` runs, not even with `optionalOldSelf`. */
  readonly stored: boolean
  /** Whether a false rule on an unchanged value is only a warning. Default: true. */
  readonly ratchets?: boolean
  readonly kubernetesVersion?: KubernetesVersion
}

/** Runs the CEL rules of a schema. `@crdkit/cel` implements it; a kind without rules does not load it. */
export type RuleEngine = (request: RuleRequest) => { issues: Issue[]; warnings: string[] }

/** A column that `kubectl get` shows. */
export interface PrinterColumn {
  readonly name: string
  readonly type: string
  readonly jsonPath: string
  readonly description?: string
  readonly format?: string
  readonly priority?: number
}

/** Where the `scale` subresource finds its values. */
export interface ScalePaths {
  readonly specReplicasPath: string
  readonly statusReplicasPath: string
  readonly labelSelectorPath?: string
}

/** The CEL expressions of a built-in kind's checks. `@crdkit/cel` has the one implementation. */
export type CheckExpressions = (expression: string, variables: CheckVariables, budget: CheckBudget) => JsonValue | Error

/** The remaining CEL cost budget of one object. Each evaluation subtracts its cost. */
export interface CheckBudget {
  remaining: number
}

/** The part of the runtime's `SchemaPlan` that an expression needs to read a value. */
export interface TypePlan {
  readonly node: SchemaNode
  readonly items: TypePlan | undefined
  readonly values: TypePlan | undefined
  readonly preservesUnknown: boolean
  readonly hasFields: boolean
  getProperty(key: string): TypePlan | undefined
}

/** A value with its schema, as a variable of a check. An absent value evaluates to its Go zero value. */
export interface TypedValue {
  readonly plan: TypePlan
  readonly value: JsonValue | undefined
}

/** Returns the value of the variable `name` of a check's expression. */
export type CheckVariables = (
  name: 'self' | 'oldSelf' | 'key' | 'parent' | 'owner' | 'oldOwner' | 'root' | 'oldRoot',
) => TypedValue

/** The behaviour of a kind from Kubernetes' OpenAPI, which replaces that of a CRD. Only such kinds import its code. */
export interface BuiltIn {
  /** `builtInStrategy` of `@crdkit/runtime/built-in`. */
  readonly strategy: (descriptor: KindDescriptor) => object
  /** The servers that have the kind. Default: all. */
  readonly served?: ServerCondition
  /**
   * The name of the function that validates `metadata.name`. By default a name need only be a valid URL path segment.
   */
  readonly nameRule?: string
  /** The name of the function that prepares an object of this kind between decoding and validation. */
  readonly preparedBy?: string
  /** The functions that the kind and its nodes name. */
  readonly functions?: { readonly [name: string]: (...parameters: never[]) => unknown }
  /** Present when a check has a CEL expression. */
  readonly expressions?: CheckExpressions
}

/** One served version of one CRD, or of one built-in kind. */
export interface KindDescriptor {
  /** Format 2 is format 1 with a `bigint` in a `default` or an `enum`. */
  readonly format: 1 | 2
  /** The first runtime version that reads this format. An older runtime names it in its error. */
  readonly since: string
  /** Empty for the core group. */
  readonly group: string
  readonly version: string
  readonly kind: string
  readonly listKind: string
  readonly plural: string
  readonly singular: string
  readonly shortNames?: readonly string[]
  readonly categories?: readonly string[]
  readonly scope: 'Namespaced' | 'Cluster'
  readonly subresources?: { readonly status?: boolean; readonly scale?: ScalePaths }
  readonly printerColumns?: readonly PrinterColumn[]
  /** JSON paths, such as `.spec.colour`, that a field selector may name. */
  readonly selectableFields?: readonly string[]
  /** The warning that the server sends with every response, if this version is deprecated. */
  readonly deprecationWarning?: string
  /** One warning for each rule that could not be compiled and is missing from `schema`. Every result repeats them. */
  readonly skippedRules?: readonly string[]
  readonly schema: SchemaNode
  /** True if `schema` marks its atomic maps. Older generated code lacks it, and its maps may be of either type. */
  readonly hasMapTypes?: true
  /** Set for a CRD with `spec.preserveUnknownFields`, whose objects keep a disallowed null, and are rejected. */
  readonly keepsNulls?: true
  readonly formats?: Formats
  /** Present when the schema has a rule. */
  readonly rules?: RuleEngine
  /** As discovery lists them. Absent for a custom resource, which has them all. */
  readonly verbs?: readonly string[]
  readonly builtIn?: BuiltIn
  /** The server version to emulate, unless a call overrides it. Generated code does not set it. */
  readonly kubernetesVersion?: KubernetesVersion | undefined
  /** Overrides that server's feature gates, for a built-in kind. Generated code does not set it. */
  readonly featureGates?: FeatureGates | undefined
}
