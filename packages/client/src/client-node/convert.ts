// Converts between plain JSON and the objects of @kubernetes/client-node, without importing that package.
import { parseJson } from '@crdkit/runtime/internal'
import { assertExactNumbers } from '../connection/request-body.ts'
import { type JsonName, renameFields, type WithClientNodeNames } from './rename.ts'

/** A value of `@kubernetes/client-node` as plain JSON: each `Date` is a string, and each field has its JSON name. */
export type FromClientNode<T> = T extends Date
  ? string
  : T extends readonly (infer Item)[]
    ? FromClientNode<Item>[]
    : T extends object
      ? { [Field in keyof T as JsonName<T, Field>]: FromClientNode<T[Field]> }
      : T

/**
 * The crdkit type `T` with `string | Date` for every string type, since `@kubernetes/client-node` has no enums. It omits
 * fields of type `unknown`, since a class does not satisfy the index signature of an object that keeps unknown fields.
 */
type WithoutEnums<T> = T extends string
  ? string | Date
  : T extends (infer Item)[]
    ? WithoutEnums<Item>[]
    : T extends object
      ? { [Field in keyof T as unknown extends T[Field] ? never : Field]: WithoutEnums<T[Field]> }
      : T

/** The client-node type `T` with every field optional, and `string | number` for a `Date`, a string or a quantity. */
type WithoutConstraints<T> = T extends Date | string
  ? string | number
  : T extends readonly (infer Item)[]
    ? readonly WithoutConstraints<Item>[]
    : T extends object
      ? { readonly [Field in keyof T as JsonName<T, Field>]?: WithoutConstraints<T[Field]> | null }
      : T

/** A JSON value as `@kubernetes/client-node` types it. That package keeps `null` values, but its types exclude them. */
export type ToClientNode<T> = ValueToClientNode<WithClientNodeNames<T>, typeof ROOT>

/** `ParentField` is the name of the field whose value is `T`. */
type ValueToClientNode<T, ParentField> = T extends readonly (infer Item)[]
  ? ValueToClientNode<Item, ParentField>[]
  : T extends object
    ? {
        -readonly [Field in keyof T]: FieldToClientNode<
          Exclude<T[Field], null>,
          Field,
          `${ParentField & string}.${Field & string}`
        >
      }
    : T

type FieldToClientNode<T, Field, PathSuffix> = PathSuffix extends (typeof TIMESTAMP_PATHS)[number]
  ? Replaced<T, string, Date>
  : PathSuffix extends (typeof QUANTITY_PATHS)[number]
    ? StringQuantities<T>
    : ValueToClientNode<T, Field>

type Replaced<T, Old, New> = T extends Old ? New : T

type StringQuantities<T> = T extends object
  ? { [Name in keyof T]: StringQuantities<T[Name]> }
  : Replaced<T, number | bigint, string>

/** The parent field name of the root value, which may be an object, its metadata or a pod spec. */
const ROOT = ''

// Each entry is the last two segments of a field path.
const TIMESTAMP_PATHS = [
  'metadata.creationTimestamp',
  'metadata.deletionTimestamp',
  '.creationTimestamp',
  '.deletionTimestamp',
  'managedFields.time',
] as const

/**
 * The fields of a pod spec that hold a quantity or a map of them. crdkit allows numbers there; client-node does not.
 */
const QUANTITY_PATHS = [
  'resources.limits',
  'resources.requests',
  'spec.overhead',
  '.overhead',
  'emptyDir.sizeLimit',
  'resourceFieldRef.divisor',
] as const

/** Returns a plain JSON copy of a value from `@kubernetes/client-node`, such as a `V1ObjectMeta` or a `V1PodSpec`. */
export function fromClientNode<T extends object>(value: T): FromClientNode<T>
/** Converts to a crdkit type that has enums, as in `fromClientNode<PodSpec>(spec)`. Enum values are not checked. */
export function fromClientNode<CrdkitType extends object = never>(value: WithoutEnums<NoInfer<CrdkitType>>): CrdkitType
export function fromClientNode(value: object): object {
  // That package rounds an int64 when it parses a response.
  assertExactNumbers(value)
  const json = JSON.stringify(value, function (this: Record<string, unknown>, field, jsonValue) {
    if (typeof jsonValue === 'bigint') return JSON.rawJSON(`${jsonValue}`)
    // The server writes whole seconds without a fraction.
    return this[field] instanceof Date ? this[field].toISOString().replace('.000Z', 'Z') : jsonValue
  })
  return renameFields(parseJson(json), 'json') as object
}

/**
 * Returns a copy of an object, its metadata or a part of its spec for `@kubernetes/client-node`. Metadata timestamps
 * become `Date`s, the quantities of a pod spec become strings, and fields such as `from` get that package's names.
 */
export function toClientNode<T extends object>(value: T): ToClientNode<T>
/** Converts to a client-node type that requires more fields than the server does: `toClientNode<V1PodSpec>(spec)`. */
export function toClientNode<ClientNodeType extends object = never>(
  value: WithoutConstraints<NoInfer<ClientNodeType>>,
): ClientNodeType
export function toClientNode(value: object): unknown {
  assertExactNumbers(value)
  return renameFields(convertToClientNodeValues(value, ROOT), 'client-node')
}

/** Returns a copy of `value` with timestamps as `Date`s and quantities as strings. */
function convertToClientNodeValues(value: unknown, parentField: string): unknown {
  if (Array.isArray(value)) return value.map((item) => convertToClientNodeValues(item, parentField))
  return mapFields(value, (child, field) => {
    const matchesPath = (pathSuffixes: readonly string[]): boolean => pathSuffixes.includes(`${parentField}.${field}`)
    if (typeof child === 'string' && matchesPath(TIMESTAMP_PATHS)) return new Date(child)
    return matchesPath(QUANTITY_PATHS) ? stringifyQuantities(child) : convertToClientNodeValues(child, field)
  })
}

function stringifyQuantities(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'bigint' ? `${value}` : mapFields(value, stringifyQuantities)
}

/** Returns a copy of the object `value` with `transform` applied to each field. Returns any other value unchanged. */
function mapFields(value: unknown, transform: (child: unknown, field: string) => unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof Date) return value
  return Object.fromEntries(Object.entries(value).map(([field, child]) => [field, transform(child, field)]))
}
