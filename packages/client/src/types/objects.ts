import type { DefaultedOf, Kind, ListMeta, Resource, TraitsOf, UnknownResource, WrittenOf } from '@crdkit/runtime'

/** The metadata that every object from a server has. */
export interface StoredMeta {
  name: string
  uid: string
  resourceVersion: string
  creationTimestamp: string
}

/** The metadata that every object of a namespaced kind has. */
export interface NamespacedStoredMeta extends StoredMeta {
  namespace: string
}

/** An object as a server returns it: defaulted, and with its identity. */
export type Stored<K extends Kind> = Simplify<DefaultedOf<K>> &
  (string extends K['kind'] ? UnknownResource : unknown) &
  StoredIdentity<K>

/** The fields that identify a stored object. */
export type StoredIdentity<K extends Kind> = {
  apiVersion: K['apiVersion']
  kind: K['kind']
  metadata: K['scope'] extends 'Namespaced' ? NamespacedStoredMeta : StoredMeta
}

/**
 * `T` as a mapped type, because an interface is not assignable to `UnknownResource`. This makes an object of any kind
 * assignable to `Stored<Kind>`, and its client to `Client`.
 */
type Simplify<T> = { [Field in keyof T]: T[Field] }

/** A stored object of any kind. */
export type StoredObject = Stored<Kind>

/**
 * The target of a write: a name, or the object that was read. With an object, the write uses its namespace, and fails
 * with `NotFound` if the object was deleted and recreated.
 */
export type NameOrObject<K extends Kind = Kind> = string | StoredIdentity<K>

/** A consistent snapshot of the objects of a kind. Assignable to the generated list type. */
export interface List<K extends Kind> {
  // This comes first, so that the compiler compares two lists field by field, and any of them is a `List<Kind>`.
  items: Stored<K>[]
  apiVersion: K['apiVersion']
  kind: TraitsOf<K> extends { listKind: infer Name } ? Name : string extends K['kind'] ? string : `${K['kind']}List`
  metadata: ListMeta & { resourceVersion: string }
}

/** Like `Omit`, but it keeps the named fields of a type that also has an index signature. */
export type OmitFields<T, Name> = { [Field in keyof T as Field extends Name ? never : Field]: T[Field] }

/** The writable fields of `K`. A kind that is known only at run time may have any field. */
export type WritableFields<K extends Kind> = string extends K['kind'] ? UnknownResource : WrittenOf<K>

/** The writable metadata of `K`, without `namespace` for a cluster-scoped kind. */
export type WritableMeta<K extends Kind> = K['scope'] extends 'Cluster'
  ? OmitFields<WrittenOf<K>['metadata'], 'namespace'>
  : WrittenOf<K>['metadata']

/** A whole object to write. */
export type WritableObject<K extends Kind> = string extends K['kind']
  ? Resource | UnknownResource
  : K['scope'] extends 'Cluster'
    ? OmitFields<WrittenOf<K>, 'metadata'> & { metadata: WritableMeta<K> }
    : WrittenOf<K>

/** The type of a kind's `status`. */
export type StatusOf<K extends Kind> = 'status' extends keyof WritableFields<K>
  ? Required<WritableFields<K>>['status']
  : unknown

interface AnyCondition {
  type: string
  status: string
  [field: string]: unknown
}

/** The type of the items of `status.conditions`, or `never` if the kind has none. */
export type ConditionOf<K extends Kind> = StatusCondition<Exclude<StatusOf<K>, null>>

type StatusCondition<Status> = unknown extends Status
  ? AnyCondition
  : 'conditions' extends keyof Status
    ? unknown extends Status['conditions']
      ? AnyCondition
      : NonNullable<Status['conditions']> extends readonly (infer Item)[]
        ? Item
        : string extends keyof Status
          ? AnyCondition
          : never
    : never

/** The `scale` subresource of an object. */
export interface Scale {
  apiVersion: 'autoscaling/v1'
  kind: 'Scale'
  metadata: StoredMeta & { namespace?: string }
  spec: { replicas: number }
  status: { replicas: number; selector?: string }
}

/** A column of the table that `kubectl get` shows. */
export interface TableColumn {
  name: string
  type: string
  format: string
  description: string
  /** Above 0, kubectl shows the column only with `-o wide`. */
  priority: number
}

/** The table that `kubectl get` shows: the name, then the CRD's printer columns. */
export interface Table {
  columns: TableColumn[]
  /** One cell for each column, `null` where the object has no value. */
  rows: { cells: (string | number | boolean | null)[]; metadata: Resource['metadata'] & StoredMeta }[]
}
