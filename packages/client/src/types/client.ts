import type { DefaultedOf, Kind } from '@crdkit/runtime'
import type { ConditionChange } from '../conditions.ts'
import type {
  ConditionOf,
  List,
  NameOrObject,
  OmitFields,
  Scale,
  Stored,
  Table,
  WritableMeta,
  WritableObject,
} from './objects.ts'
import type {
  ApplyOptions,
  CallOptions,
  DeleteCollectionOptions,
  DeleteOptions,
  InformerOptions,
  ListOptions,
  MutateOptions,
  SaveOptions,
  ScaleOptions,
  UpdateOptions,
  WaitOptions,
  WatchOptions,
  WriteOptions,
} from './options.ts'
import type {
  ApplyConfiguration,
  HasObjectMeta,
  JsonPatch,
  Patch,
  PatchTarget,
  StatusApplyConfiguration,
  StatusPatch,
  StatusTarget,
  StrategicPatch,
  StrategicStatusPatch,
} from './patches.ts'
import type {
  HasVerb,
  RequiresBuiltIn,
  RequiresConditions,
  RequiresScale,
  RequiresStatus,
  RequiresVerb,
} from './requirements.ts'
import type { Informer, WatchEvent } from './watching.ts'

/** Returns the updated object, or `undefined` to skip the write. It may mutate `current`, and may run many times. */
export type Change<K extends Kind> = (
  current: Stored<K>,
) => WritableObject<K> | undefined | Promise<WritableObject<K> | undefined>

/** The client of one kind. A call compiles only if the kind has what it needs, such as a verb or a subresource. */
export type Client<K extends Kind = Kind> = (HasVerb<K, 'get'> extends true ? unknown : ReviewClient<K>) &
  ObjectClient<K> &
  StatusClient<K> &
  ScaleClient<K> &
  ConditionClient<K> &
  StrategicClient<K>

/** The calls on the main resource, all of which a custom resource supports. Errors from the server are `ApiError`s. */
export interface ObjectClient<K extends Kind> {
  readonly kind: K

  get(this: RequiresVerb<K, 'get'>, name: string, options?: CallOptions<K>): Promise<Stored<K>>
  /** Returns `undefined` if the object does not exist. A CRD that is not installed is still an error. */
  find(this: RequiresVerb<K, 'get'>, name: string, options?: CallOptions<K>): Promise<Stored<K> | undefined>
  /** Returns all pages as one consistent list. */
  list(this: RequiresVerb<K, 'list'>, options?: ListOptions<K>): Promise<List<K>>
  /** Fetches one page at a time. Fails with a 410 if the continue token expires, which takes some minutes. */
  iterate(this: RequiresVerb<K, 'list'>, options?: ListOptions<K>): AsyncIterableIterator<Stored<K>>
  /** Returns the table that `kubectl get` shows. */
  table(this: RequiresVerb<K, 'list'>, options?: ListOptions<K>): Promise<Table>

  /** Creates the object. It is not retried after a connection error or a 5xx, since it may have been applied. */
  create(this: RequiresVerb<K, 'create'>, object: WritableObject<K>, options?: SaveOptions<K>): Promise<Stored<K>>
  /** Replaces the object, except for a status subresource. Requires the `resourceVersion` that was read. */
  update(this: RequiresVerb<K, 'update'>, object: WritableObject<K>, options?: UpdateOptions<K>): Promise<Stored<K>>
  /** An object is a merge patch, and an array a JSON patch. */
  patch<Path extends string = string>(
    this: RequiresVerb<K, 'patch'>,
    target: NameOrObject<K>,
    patch: Patch<K> | JsonPatch<K, PatchTarget<K>, Path>,
    options?: SaveOptions<K>,
  ): Promise<Stored<K>>
  /** Applies a whole object of the kind's own type, whose name is checked at run time. */
  apply<Meta>(
    this: RequiresVerb<K, 'patch'>,
    object: WritableObject<K> & HasObjectMeta<Meta>,
    options?: ApplyOptions<K>,
  ): Promise<Stored<K>>
  /** Server-side apply: creates the object or sets these fields, and removes this manager's other fields. */
  apply(
    this: RequiresVerb<K, 'patch'>,
    configuration: ApplyConfiguration<K>,
    options?: ApplyOptions<K>,
  ): Promise<Stored<K>>
  /** Reads the object, calls `change` and writes the result. Retries on a conflict. */
  mutate(
    this: RequiresVerb<K, 'update'>,
    target: NameOrObject<K>,
    change: Change<K>,
    options?: MutateOptions<K>,
  ): Promise<Stored<K>>

  /** Returns `undefined` if the object is removed, or the object if finalizers or a Pod's grace period delay that. */
  delete(
    this: RequiresVerb<K, 'delete'>,
    target: NameOrObject<K>,
    options?: DeleteOptions<K>,
  ): Promise<Stored<K> | undefined>
  /** Deletes the objects in one namespace that match the selectors, and returns them. */
  deleteCollection(this: RequiresVerb<K, 'deletecollection'>, options: DeleteCollectionOptions<K>): Promise<Stored<K>[]>

  /** Adds `finalizer` if it is absent, and keeps the others. The server rejects that once deletion has begun. */
  addFinalizer(
    this: RequiresVerb<K, 'patch'>,
    target: NameOrObject<K>,
    finalizer: string,
    options?: WriteOptions<K>,
  ): Promise<Stored<K>>
  /** Removes `finalizer` if present, and keeps the others. Returns `undefined` if the object then no longer exists. */
  removeFinalizer(
    this: RequiresVerb<K, 'patch'>,
    target: NameOrObject<K>,
    finalizer: string,
    options?: WriteOptions<K>,
  ): Promise<Stored<K> | undefined>

  /** Yields existing objects as `ADDED`, then every change. Recovers from lost connections and server restarts. */
  watch(this: RequiresVerb<K, 'watch'>, options?: WatchOptions<K>): AsyncIterableIterator<WatchEvent<K>>
  /** Creates a cache that a watch keeps current, with event handlers. It sends no request until `start`. */
  informer(this: RequiresVerb<K, 'watch'>, options?: InformerOptions<K>): Informer<K>
  /** Resolves once the object exists and `test` returns a truthy value for it, or rejects with a `TimeoutError`. */
  waitFor(
    this: RequiresVerb<K, 'watch'>,
    name: string,
    test: (object: Stored<K>) => unknown,
    options?: WaitOptions<K>,
  ): Promise<Stored<K>>
  /** Resolves once `target`, or the object that currently has that name, is deleted. Rejects with a `TimeoutError`. */
  waitForDeletion(this: RequiresVerb<K, 'watch'>, target: NameOrObject<K>, options?: WaitOptions<K>): Promise<void>
}

/** The calls of a kind with the `status` subresource. They write `status` and nothing else. */
export interface StatusClient<K extends Kind> {
  updateStatus(this: RequiresStatus<K>, object: WritableObject<K>, options?: UpdateOptions<K>): Promise<Stored<K>>
  /** An object is a merge patch such as `{ status: { phase: 'Ready' } }`, and an array a JSON patch. */
  patchStatus<Path extends string = string>(
    this: RequiresStatus<K>,
    target: NameOrObject<K>,
    patch: StatusPatch<K> | JsonPatch<K, StatusTarget<K>, Path>,
    options?: SaveOptions<K>,
  ): Promise<Stored<K>>
  applyStatus<Meta>(
    this: RequiresStatus<K>,
    object: WritableObject<K> & HasObjectMeta<Meta>,
    options?: ApplyOptions<K>,
  ): Promise<Stored<K>>
  applyStatus(
    this: RequiresStatus<K>,
    configuration: StatusApplyConfiguration<K>,
    options?: ApplyOptions<K>,
  ): Promise<Stored<K>>
  mutateStatus(
    this: RequiresStatus<K>,
    target: NameOrObject<K>,
    change: Change<K>,
    options?: MutateOptions<K>,
  ): Promise<Stored<K>>
}

/** The calls of a kind with the `scale` subresource. */
export interface ScaleClient<K extends Kind> {
  getScale(this: RequiresScale<K>, name: string, options?: CallOptions<K>): Promise<Scale>
  setScale(this: RequiresScale<K>, target: NameOrObject<K>, replicas: number, options?: ScaleOptions<K>): Promise<Scale>
}

/** The call of a kind whose status has `conditions`. */
export interface ConditionClient<K extends Kind> {
  /**
   * Replaces the condition of this type, keeps the others, and writes nothing if nothing changes. Given an object, it
   * records that copy's `generation` as `observedGeneration`, if the kind's conditions have that field.
   */
  setCondition(
    this: RequiresConditions<K> & RequiresVerb<K, 'patch'>,
    target: NameOrObject<K>,
    condition: ConditionChange<ConditionOf<K>>,
    options?: WriteOptions<K>,
  ): Promise<Stored<K>>
}

/** The calls of a built-in kind that send a strategic merge patch, as `kubectl patch` does. */
export interface StrategicClient<K extends Kind> {
  strategicPatch(
    this: RequiresBuiltIn<K> & RequiresVerb<K, 'patch'>,
    target: NameOrObject<K>,
    patch: StrategicPatch<K>,
    options?: SaveOptions<K>,
  ): Promise<Stored<K>>
  strategicPatchStatus(
    this: RequiresBuiltIn<K> & RequiresStatus<K>,
    target: NameOrObject<K>,
    patch: StrategicStatusPatch<K>,
    options?: SaveOptions<K>,
  ): Promise<Stored<K>>
}

/** The call of a kind that the server evaluates and does not store, such as a TokenReview. It has no name or `uid`. */
export interface ReviewClient<K extends Kind> {
  create(
    this: RequiresVerb<K, 'create'>,
    review: OmitFields<WritableObject<K>, 'metadata'> & { metadata?: WritableMeta<K> },
    options?: SaveOptions<K>,
  ): Promise<DefaultedOf<K>>
}
