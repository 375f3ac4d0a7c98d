// These types expand only along the fields that a caller writes, so a large kind does not slow the compiler.
import type { Kind, TraitsOf } from '@crdkit/runtime'
import type { OmitFields, StatusOf, WritableFields, WritableMeta } from './objects.ts'

/** A JSON merge patch: every field is optional, `null` removes one that may be absent, and a list is replaced whole. */
export type MergePatch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Field in keyof T]?: MergePatch<T[Field]> | NullIfOptional<T, Field> }
    : T

type NullIfOptional<T, Field extends keyof T> = string extends Field
  ? null
  : Partial<Pick<T, Field>> extends Pick<T, Field>
    ? null
    : never

/** The writable fields, without `status` if that is a subresource: a write to the main resource then ignores it. */
type WithoutStatus<K extends Kind> = OmitFields<
  WritableFields<K>,
  TraitsOf<K>['status'] extends true ? 'status' : never
>

/** The fields that `patch` may change. */
export type PatchTarget<K extends Kind> = OmitFields<WithoutStatus<K>, 'metadata'> & { metadata: WritableMeta<K> }

/** A merge patch of an object. With a `resourceVersion`, it is rejected if the object has changed since. */
export type Patch<K extends Kind> = MergePatch<PatchTarget<K>>

/** The fields that a JSON patch of the status may change. */
export interface StatusTarget<K extends Kind> {
  metadata: { resourceVersion: string }
  status?: StatusOf<K>
}

/** A merge patch of `status`. With a `resourceVersion`, it is rejected if the object has changed since. */
export interface StatusPatch<K extends Kind> {
  metadata?: { resourceVersion?: string; uid?: string }
  status: MergePatch<StatusOf<K>> | null
}

/**
 * A strategic merge patch: like a merge patch, but the items of some lists are merged by a key, such as containers by
 * name, and fields that start with `$` direct the merge.
 */
export type StrategicMergePatch<T> = T extends readonly (infer Item)[]
  ? StrategicMergePatch<Item>[]
  : T extends object
    ? string extends keyof T
      ? MergePatch<T>
      : { [Field in keyof T]?: StrategicMergePatch<T[Field]> | NullIfOptional<T, Field> } & Directives<T>
    : T

type Directives<T> = { $patch?: 'delete' | 'replace' | 'merge'; $retainKeys?: (keyof T)[] } & {
  [Field in keyof T & string as NonNullable<T[Field]> extends readonly unknown[]
    ? `$deleteFromPrimitiveList/${Field}` | `$setElementOrder/${Field}`
    : never]?: StrategicMergePatch<T[Field]>
}

/** A strategic merge patch of an object. Of a kind that is known only at run time, any object may be one. */
export type StrategicPatch<K extends Kind> = string extends K['kind'] ? object : StrategicMergePatch<PatchTarget<K>>

/** A strategic merge patch of `status`. */
export interface StrategicStatusPatch<K extends Kind> {
  metadata?: { resourceVersion?: string; uid?: string }
  status: StrategicMergePatch<StatusOf<K>> | null
}

/** One operation of a JSON patch. In a path, `~1` stands for `/` and `~0` for `~`; `jsonPointer` escapes them. */
export type JsonPatchOperation<WritePath extends string = string, ReadPath extends string = WritePath> =
  | { op: 'add' | 'replace'; path: WritePath; value: unknown }
  | { op: 'remove'; path: WritePath }
  | { op: 'move'; from: WritePath; path: WritePath }
  | { op: 'copy'; from: ReadPath; path: WritePath }
  | { op: 'test'; path: ReadPath; value: unknown }

/** A JSON patch that changes only fields of `Target`. A path that is computed is not checked. */
export type JsonPatch<K extends Kind, Target, Path extends string> = readonly JsonPatchOperation<
  CheckedPointer<Target, Path>,
  CheckedPointer<WritableFields<K>, Path>
>[]

/** `Path` if it is a valid JSON pointer into `T`, and otherwise a string literal that appears in the compiler error. */
type CheckedPointer<T, Path extends string> = Path extends unknown
  ? true extends IsValidPointer<T, Path>
    ? Path
    : 'a path to a field that this call can reach'
  : never

/** Whether the JSON pointer `Path` can select a value in `T`. */
type IsValidPointer<T, Path extends string> = Path extends ''
  ? true
  : Path extends `/${infer Key}/${infer Rest}`
    ? IsValidPointer<PointerSegmentType<T, Key>, `/${Rest}`>
    : Path extends `/${infer Key}`
      ? [PointerSegmentType<T, Key>] extends [never]
        ? false
        : true
      : string extends Path
        ? true
        : false

/** The type that one segment of a JSON pointer selects in a `T`, or `never` if it selects nothing. */
type PointerSegmentType<T, Key extends string> = unknown extends T
  ? unknown
  : T extends readonly (infer Item)[]
    ? Item
    : T extends object
      ? string extends Key
        ? unknown
        : Key extends keyof T
          ? T[Key]
          : Key extends `${string}~${string}`
            ? unknown
            : never
      : never

/**
 * A deep partial of `T` in which list items still require their map keys. `Keys` holds the paths of those keys relative
 * to `T`, such as `.ports[].name`.
 */
export type PartialWithListKeys<T, Keys extends string> = T extends readonly (infer Item)[]
  ? PartialWithListKeys<Item, StripPrefix<Keys, '[]'>>[]
  : T extends object
    ? [StripPrefix<Keys, '.'> & keyof T] extends [never]
      ? AppliedFields<T, Keys>
      : AppliedFields<T, Keys> & Required<Pick<T, StripPrefix<Keys, '.'> & NamedKeys<T>>>
    : T

type AppliedFields<T, Keys extends string> = {
  [Field in keyof T]?: PartialWithListKeys<
    T[Field],
    StripPrefix<Keys, string extends Field ? '.*' : `.${Field & string}`>
  >
}

/** The fields of a `T`, without its index signature. */
type NamedKeys<T> = keyof { [Field in keyof T as string extends Field ? never : Field]: 0 } & keyof T

/** The remainder of each path in `Keys` that starts with `Prefix`. */
type StripPrefix<Keys extends string, Prefix extends string> = Keys extends `${Prefix}${infer Rest}` ? Rest : never

type ListKeys<K extends Kind> = string extends TraitsOf<K>['listKeys'] ? never : `.${TraitsOf<K>['listKeys']}`

/** The fields that identify the object of an apply. */
type ApplyIdentity<K extends Kind> = {
  apiVersion: K['apiVersion']
  kind: K['kind']
  metadata: OmitFields<WritableMeta<K>, 'name' | 'managedFields'> & { name: string }
}

/**
 * Matches an object whose metadata has the type `ObjectMeta`, in which `name` is optional. A literal does not match,
 * so it is checked as an apply configuration, which requires a name.
 */
export interface HasObjectMeta<Meta> {
  metadata: 'managedFields' extends keyof Meta ? Meta : never
}

/** The fields that one manager applies, with the object's identity and the keys of list items. */
export type ApplyConfiguration<K extends Kind> = ApplyIdentity<K> &
  PartialWithListKeys<OmitFields<WithoutStatus<K>, keyof ApplyIdentity<K>>, ListKeys<K>>

/** The part of `status` that one manager applies, with the object's identity. */
export type StatusApplyConfiguration<K extends Kind> = ApplyIdentity<K> & {
  status: PartialWithListKeys<StatusOf<K>, StripPrefix<ListKeys<K>, '.status'>>
}
