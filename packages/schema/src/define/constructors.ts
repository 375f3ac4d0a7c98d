import type { Kind, WrittenOf } from '@crdkit/runtime'
import { getDescriptor } from '@crdkit/runtime/internal'
import { formatValue, OBJECT, STRING_LIST } from './check-options.ts'
import { convertKind } from './from-descriptor.ts'
import { ANY_OBJECT, INT_OR_STRING, type JsonSchema } from './json-schema.ts'
import type { AnyOptions } from './options.ts'
import { SchemaBuilder, toSchemaBuilder } from './schema-builder.ts'
import type {
  AnySchema,
  ArrayOptions,
  Fields,
  HasDefault,
  Infer,
  InferFields,
  InferUnion,
  ObjectOptions,
  RawKeywords,
  Schema,
  SchemaFactory,
  StringOptions,
} from './types.ts'
import { createUnion } from './union.ts'

type Variants = { readonly [name: string]: Fields }
type MapOf<Value extends AnySchema> = { readonly [key: string]: Infer<Value> }

/** The functions of `s`. */
export interface SchemaConstructors {
  readonly string: SchemaFactory<string>
  readonly integer: SchemaFactory<number>
  readonly number: SchemaFactory<number>
  readonly boolean: SchemaFactory<boolean>
  readonly intOrString: SchemaFactory<number | string>
  /** Any JSON value, which the server keeps whole. */
  readonly unknown: SchemaFactory<unknown>

  /** A string that is one of `values`. */
  enum<const Value extends string>(
    values: readonly Value[],
    options: NoInfer<StringOptions<Value>> & HasDefault,
  ): Schema<Value, true>
  enum<const Value extends string>(values: readonly Value[], options?: NoInfer<StringOptions<Value>>): Schema<Value>

  array<Item extends AnySchema>(
    items: Item,
    options: ArrayOptions<Infer<Item>> & HasDefault,
  ): Schema<readonly Infer<Item>[], true>
  array<Item extends AnySchema>(items: Item, options?: ArrayOptions<Infer<Item>>): Schema<readonly Infer<Item>[]>

  /** An object with any keys, whose values have the schema `values`. */
  map<Value extends AnySchema>(
    values: Value,
    options: ObjectOptions<MapOf<Value>> & HasDefault,
  ): Schema<MapOf<Value>, true>
  map<Value extends AnySchema>(values: Value, options?: ObjectOptions<MapOf<Value>>): Schema<MapOf<Value>>

  /** An object. Each of `fields` is required, unless it has a default or is `.optional()`. */
  object<F extends Fields>(
    fields: F,
    options: NoInfer<ObjectOptions<InferFields<F>>> & HasDefault,
  ): Schema<InferFields<F>, true>
  object<F extends Fields>(fields: F, options?: NoInfer<ObjectOptions<InferFields<F>>>): Schema<InferFields<F>>

  /** An object whose field `discriminator` names one of `variants`, and which has only the fields of that variant. */
  union<Name extends string, V extends Variants>(
    discriminator: Name,
    variants: V,
    options: NoInfer<ObjectOptions<InferUnion<Name, V>>> & HasDefault,
  ): Schema<InferUnion<Name, V>, true>
  union<Name extends string, V extends Variants>(
    discriminator: Name,
    variants: V,
    options?: NoInfer<ObjectOptions<InferUnion<Name, V>>>,
  ): Schema<InferUnion<Name, V>>

  /** An object that contains itself as `self`, validated to `depth` levels. Deeper objects are kept unvalidated. */
  recursive<S extends AnySchema>(
    depth: number,
    createSchema: (self: Schema<{ readonly [field: string]: unknown }>) => S,
  ): S

  /** A whole object of a generated `kind`. `.get(path)` selects a part of it. */
  from<K extends Kind>(kind: K): Schema<WrittenOf<K>>

  /** An OpenAPI schema, as it is written in a CRD. */
  raw(schema: RawKeywords): Schema<unknown>
}

/** Returns a function from options to a schema that starts as `json`. */
export function createSchemaFactory(json: JsonSchema): (options?: AnyOptions) => SchemaBuilder {
  return (options) => new SchemaBuilder(json).with(options)
}

/** The constructors of schemas. */
export const s = {
  string: createSchemaFactory({ type: 'string' }),
  integer: createSchemaFactory({ type: 'integer' }),
  number: createSchemaFactory({ type: 'number' }),
  boolean: createSchemaFactory({ type: 'boolean' }),
  intOrString: createSchemaFactory(INT_OR_STRING),
  unknown: createSchemaFactory({ 'x-kubernetes-preserve-unknown-fields': true }),
  enum(values: readonly string[], options?: AnyOptions) {
    if (!STRING_LIST.matches(values) || values.length === 0)
      throw new TypeError(`the values of s.enum must be a non-empty array of strings, not ${formatValue(values)}`)
    return new SchemaBuilder({ type: 'string', enum: values }).with(options)
  },
  array: (items: unknown, options?: AnyOptions) =>
    new SchemaBuilder({ type: 'array', items: toSchemaBuilder(items, 'items').json }).with(options),
  map: (values: unknown, options?: AnyOptions) =>
    new SchemaBuilder({ type: 'object', additionalProperties: toSchemaBuilder(values, 'values').json }).with(options),
  object: (fields: unknown, options?: AnyOptions) => new SchemaBuilder({ type: 'object' }).extend(fields).with(options),
  union: (discriminator: string, variants: Variants, options?: AnyOptions) =>
    createUnion(discriminator, variants).with(options),
  recursive(depth: number, createSchema: (self: SchemaBuilder) => unknown) {
    if (!Number.isInteger(depth) || depth < 1)
      throw new TypeError(`the depth of s.recursive must be a positive integer, not ${formatValue(depth)}`)
    let schema = new SchemaBuilder(ANY_OBJECT)
    for (let level = 0; level < depth; level++)
      schema = toSchemaBuilder(createSchema(schema), 'the result of createSchema')
    return schema
  },
  from: (kind: Kind) => new SchemaBuilder(convertKind(getDescriptor(kind))).with(),
  raw(schema: JsonSchema) {
    if (!OBJECT.matches(schema)) throw new TypeError(`s.raw needs an OpenAPI schema, not ${formatValue(schema)}`)
    return new SchemaBuilder(schema).with()
  },
} satisfies Record<keyof SchemaConstructors, unknown> as unknown as SchemaConstructors
