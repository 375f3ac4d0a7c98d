import type { Kind, KubernetesVersion } from '@crdkit/runtime'
import type { LabelSelector } from '@crdkit/runtime/internal'
import type { RequestOptions } from '../connection/connection.ts'
import type { WarningHandler } from '../connection/warnings.ts'
import type { List, Stored } from './objects.ts'

/**
 * `T` for a namespaced kind, and `undefined` for a cluster-scoped one. While `K` is a type parameter, nothing is
 * assignable to a conditional type, but `T` is to an indexed access on one. So a generic function can pass a `T`.
 */
type IfNamespaced<K extends Kind, T> =
  (K['scope'] extends 'Cluster' ? { value: never } : { value: T })['value'] | undefined

/**
 * How the server handles an unknown field: it rejects the write, drops the field with a warning, or drops it silently.
 */
export type FieldValidation = 'Strict' | 'Warn' | 'Ignore'

/** Defaults for the calls of one client. */
export interface ClientOptions<K extends Kind = Kind> {
  /** The default namespace of calls. Default: the connection's. */
  namespace?: IfNamespaced<K, string>
  /** Default: the connection's. */
  fieldManager?: string | undefined
  /** Default: `Strict`. */
  fieldValidation?: FieldValidation | undefined
  /** Validates every object, patch and apply before it is sent. Default: `false`. */
  validate?: boolean | undefined
  /** The server version that `validate` emulates. Default: crdkit's. */
  kubernetesVersion?: KubernetesVersion | undefined
  /** The timeout of each request. Default: the connection's. */
  timeoutMs?: number | undefined
  /** Default: the connection's. */
  onWarning?: WarningHandler | undefined
}

export interface CallOptions<K extends Kind = Kind> extends RequestOptions {
  /** Default: the object's, else the client's, else the connection's. */
  namespace?: IfNamespaced<K, string>
}

export interface WriteOptions<K extends Kind = Kind> extends CallOptions<K> {
  /** The server validates and responds as usual, but stores nothing. */
  dryRun?: boolean | undefined
  fieldManager?: string | undefined
  fieldValidation?: FieldValidation | undefined
}

/** For the calls that send an object or a patch. */
export interface SaveOptions<K extends Kind = Kind> extends WriteOptions<K> {
  /**
   * Validates the write first, and sends nothing if it is invalid. Except for a create, this reads the stored object.
   */
  validate?: boolean | undefined
}

export interface UpdateOptions<K extends Kind = Kind> extends SaveOptions<K> {
  /** Allows an object without `metadata.resourceVersion`, which replaces whatever is stored. Custom kinds reject it. */
  unconditional?: boolean | undefined
}

export interface MutateOptions<K extends Kind = Kind> extends SaveOptions<K> {
  /** The maximum number of read-modify-write attempts before a conflict is thrown. Default: 50. */
  maxAttempts?: number | undefined
}

export interface ApplyOptions<K extends Kind = Kind> extends SaveOptions<K> {
  /** Takes ownership of fields that other managers own, instead of failing with `conflicts`. */
  force?: boolean | undefined
}

export interface ScaleOptions<K extends Kind = Kind> extends WriteOptions<K> {
  /** Fails with a conflict if the object has changed since this version. */
  resourceVersion?: string | undefined
}

export type { LabelSelector }

export interface Selectors {
  /** `'app=db,tier!=test'`, the labels that must all match, or a selector from another object. */
  labelSelector?: string | Record<string, string> | LabelSelector | undefined
  /** `'metadata.name!=a'`, or the values that must all match. A CRD lists its other `selectableFields`. */
  fieldSelector?: string | Record<string, string | number | bigint | boolean> | undefined
}

interface DeletionOptions {
  /** What happens to the objects that this one owns. Default: `Background`. */
  propagationPolicy?: 'Background' | 'Foreground' | 'Orphan' | undefined
  /** How long a Pod has to stop; 0 removes it at once. Default: the Pod's own. Other kinds ignore it. */
  gracePeriodSeconds?: number | undefined
  dryRun?: boolean | undefined
}

export interface DeleteOptions<K extends Kind = Kind> extends CallOptions<K>, DeletionOptions {
  /** Fails with a conflict unless the stored object still has these. */
  preconditions?: { uid?: string | undefined; resourceVersion?: string | undefined } | undefined
  /** Resolves to `undefined` if there is no such object. */
  ignoreNotFound?: boolean | undefined
}

export interface DeleteCollectionOptions<K extends Kind = Kind> extends CallOptions<K>, DeletionOptions, Selectors {
  /** Required to delete without a selector, so that an accidentally empty selector deletes nothing. */
  all?: boolean | undefined
}

export interface ListOptions<K extends Kind = Kind> extends CallOptions<K>, Selectors {
  allNamespaces?: IfNamespaced<K, boolean>
  /** The maximum number of objects in one response. Default: 500. */
  pageSize?: number | undefined
}

export interface WatchOptions<K extends Kind = Kind> extends ListOptions<K> {
  /** Ends the watch, whose loop then finishes without an error. */
  signal?: AbortSignal | undefined
  /** Reports only what changed after this list, which must have had the same namespace and selectors. */
  since?: List<K> | undefined
  /** Reports only what changed after this version. Throws a 410 if it is too old; with `since` the watch recovers. */
  resourceVersion?: string | undefined
  /** The maximum age of a connection, which bounds how long a dead one is undetected. Default: 5 to 10 minutes. */
  reconnectAfterMs?: number | undefined
  /** Called with each error that the watch recovers from. Default: reports a warning. */
  onRetry?: ((error: Error) => void) | undefined
}

export interface WaitOptions<K extends Kind = Kind> extends CallOptions<K> {
  /** The timeout of the whole wait; `Infinity` for none. Default: 60,000. */
  timeoutMs?: number | undefined
}

/** A function type with bivariant parameters, like a method, so that the client of any kind is a `Client`. */
type InformerHandler<Args extends unknown[]> = { method(...args: Args): unknown }['method'] | undefined

/** Handlers run one at a time, in order, and a promise that one returns is awaited. */
export interface InformerHandlers<K extends Kind = Kind> {
  onAdd?: InformerHandler<[object: Stored<K>]>
  onUpdate?: InformerHandler<[object: Stored<K>, old: Stored<K>]>
  /** The object was deleted, or no longer matches the selectors. */
  onDelete?: InformerHandler<[object: Stored<K>]>
  /** Called with a handler's error, and the informer continues. Without it the informer stops, and `done` rejects. */
  onError?: InformerHandler<[error: unknown, object: Stored<K>]>
}

export interface InformerOptions<K extends Kind = Kind>
  extends Omit<WatchOptions<K>, 'since' | 'resourceVersion'>,
    InformerHandlers<K> {
  /** Returns the value to cache for each object, such as a copy without its largest fields. */
  transform?: { method(object: Stored<K>): Stored<K> }['method'] | undefined
  /** Called with the cache's resourceVersion after each list and each batch of events, before any handler. */
  onProgress?: ((resourceVersion: string) => void) | undefined
}
