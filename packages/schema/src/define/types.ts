// The public types of `crdkit/define`. A schema's type parameter is the type of a value before defaulting. It selects
// the schema's options, and checks its default and the field names in them.
import type { JsonObject } from '@crdkit/runtime'

/** One entry of `x-kubernetes-validations`. */
export interface ValidationRule {
  /** A CEL expression over `self` and `oldSelf` that must be true. */
  readonly rule: string
  readonly message?: string
  readonly messageExpression?: string
  readonly reason?: 'FieldValueInvalid' | 'FieldValueForbidden' | 'FieldValueRequired' | 'FieldValueDuplicate'
  /** The field that the error names, relative to the rule's schema, such as `.replicas`. */
  readonly fieldPath?: string
  /** Runs the rule on a create too, with `oldSelf` as an optional value. */
  readonly optionalOldSelf?: boolean
}

/** Keys as they are written in a CRD. They are not checked. */
export type RawKeywords = { readonly [keyword: string]: unknown }

/** The options of every schema. */
export interface CommonOptions<T> {
  readonly description?: string
  /** Also names the generated type. */
  readonly title?: string
  /** Makes the field optional. */
  readonly default?: T
  readonly example?: unknown
  readonly nullable?: boolean
  /** An update may not change the value, nor add or remove the field. */
  readonly immutable?: boolean
  /** Added to the rules that the schema already has. */
  readonly rules?: readonly ValidationRule[]
  readonly allOf?: readonly RawKeywords[]
  readonly anyOf?: readonly RawKeywords[]
  readonly oneOf?: readonly RawKeywords[]
  readonly not?: RawKeywords
  /** Copied into the schema last. A key whose value is `undefined` is removed. */
  readonly raw?: RawKeywords
}

export interface StringOptions<T = string> extends CommonOptions<T> {
  readonly enum?: readonly T[]
  readonly format?: string
  /** A regular expression in Go's syntax. */
  readonly pattern?: string
  readonly minLength?: number
  readonly maxLength?: number
}

export interface NumberOptions<T = number | bigint> extends CommonOptions<T> {
  readonly enum?: readonly T[]
  readonly format?: string
  readonly minimum?: number | bigint
  readonly exclusiveMinimum?: boolean
  readonly maximum?: number | bigint
  readonly exclusiveMaximum?: boolean
  readonly multipleOf?: number
}

export interface IntOrStringOptions<T = number | string> extends StringOptions<T>, NumberOptions<T> {}

interface ContainerOptions<T> extends CommonOptions<T> {
  /** Keeps the fields that the schema does not declare. */
  readonly preserveUnknownFields?: boolean
  /** The descriptions of nested fields, by path, such as `matchExpressions[].key`. */
  readonly descriptions?: { readonly [path: string]: string }
}

/** The names of the fields of `T`, or of any member of the union `T`. */
export type FieldName<T> = unknown extends T ? string : T extends unknown ? keyof T & string : never

export interface ArrayOptions<Item> extends ContainerOptions<readonly Item[]> {
  readonly minItems?: number
  readonly maxItems?: number
  /** How server-side apply merges the list. The items of a `set`, and the keys of a `map`, must be unique. */
  readonly listType?: 'atomic' | 'set' | 'map'
  /** The fields that identify an item. Implies `listType: 'map'`. */
  readonly listMapKeys?: readonly FieldName<Item>[]
}

export interface ObjectOptions<T> extends ContainerOptions<T> {
  readonly minProperties?: number
  readonly maxProperties?: number
  /** `atomic`: server-side apply replaces the whole object. */
  readonly mapType?: 'atomic' | 'granular'
  /** The value is a Kubernetes object, whose `apiVersion`, `kind` and `metadata` the server validates. */
  readonly embeddedResource?: boolean
  readonly exactlyOneOf?: readonly FieldName<T>[]
  readonly atMostOneOf?: readonly FieldName<T>[]
  readonly atLeastOneOf?: readonly FieldName<T>[]
}

/** The options of a schema whose values have the type `T`. */
export type Options<T> = unknown extends T
  ? CommonOptions<unknown>
  : [T] extends [string]
    ? StringOptions<T>
    : [T] extends [number]
      ? NumberOptions<T | bigint>
      : [T] extends [string | number]
        ? IntOrStringOptions<T>
        : [T] extends [boolean]
          ? CommonOptions<T>
          : [T] extends [readonly (infer Item)[]]
            ? ArrayOptions<Item>
            : ObjectOptions<T>

/** Selects the overload whose result is an optional field. */
export interface HasDefault {
  readonly default: NonNullable<unknown>
}

/** A schema of any type. */
export interface AnySchema {
  /** For the compiler only. */
  readonly '~types': { readonly value: unknown; readonly isOptional: boolean }
}

/** The type of the values of the schema `S`, before defaulting. */
export type Infer<S extends AnySchema> = S['~types']['value']

/** The fields of an object, by name. */
export type Fields = { readonly [name: string]: AnySchema }

type Flatten<T> = { [Key in keyof T]: T[Key] } & {}

type OptionalName<F extends Fields> = {
  [Key in keyof F]: F[Key]['~types']['isOptional'] extends true ? Key : never
}[keyof F]

/** The type of an object with the fields `F`. */
export type InferFields<F extends Fields> = Flatten<
  { [Key in Exclude<keyof F, OptionalName<F>>]: Infer<F[Key]> } & { [Key in OptionalName<F>]?: Infer<F[Key]> }
>

/** The type of a union of `Variants`, whose field `Name` has the name of the variant. */
export type InferUnion<Name extends string, Variants extends { readonly [name: string]: Fields }> = {
  [Variant in keyof Variants]: Flatten<Record<Name, Variant> & InferFields<Variants[Variant]>>
}[keyof Variants]

type Element<T> = T extends readonly (infer Item)[] ? Item : string extends keyof T ? T[keyof T] : never

type Child<T, Segment> = Segment extends `${infer Name}[]`
  ? Element<Name extends '' ? T : Child<T, Name>>
  : T extends unknown
    ? Segment extends keyof T
      ? Exclude<T[Segment], null | undefined>
      : never
    : never

/** The type at `Path` in `T`, or `never` if there is no such path. */
export type ValueAt<T, Path> = Path extends `${infer Head}.${infer Rest}`
  ? ValueAt<Child<T, Head>, Rest>
  : Child<T, Path>

type ExistingPath<T, Path> = [ValueAt<T, Path>] extends [never] ? { readonly noSuchPath: Path } : unknown

/** A schema whose values have the type `T`. It is immutable: each method returns a new one. */
export interface Schema<T, IsOptional extends boolean = false> extends AnySchema {
  readonly '~types': { readonly value: T; readonly isOptional: IsOptional }
  /** The field may be absent. */
  optional(): Schema<T, true>
  /** The field is listed in `required`, even if it has a default. */
  required(): Schema<T>
  /** Adds or replaces options. */
  with(options: Options<T> & HasDefault): Schema<T, true>
  with(options: Options<T>): Schema<T, IsOptional>
  /** Adds or replaces options at `path`, such as `spec.containers[].image`. `[]` selects items, or a map's values. */
  at<Path extends string>(path: Path & ExistingPath<T, Path>, options: Options<ValueAt<T, Path>>): Schema<T, IsOptional>
  /** Returns the schema at `path`. */
  get<Path extends string>(path: Path & ExistingPath<T, Path>): Schema<ValueAt<T, Path>>
  /** Keeps only the fields `names` of an object. */
  pick<Name extends keyof T & string>(...names: Name[]): Schema<Pick<T, Name>, IsOptional>
  /** Removes the fields `names` from an object. */
  omit<Name extends keyof T & string>(...names: Name[]): Schema<Omit<T, Name>, IsOptional>
  /** Adds or replaces fields of an object. */
  extend<F extends Fields>(fields: F): Schema<Flatten<Omit<T, keyof F> & InferFields<F>>, IsOptional>
  /** Returns the OpenAPI schema. */
  toJSON(): JsonObject
}

/** A function that returns a schema of `T`. */
export interface SchemaFactory<T, IsOptional extends boolean = false> {
  (options: Options<T> & HasDefault): Schema<T, true>
  (options?: Options<T>): Schema<T, IsOptional>
}
