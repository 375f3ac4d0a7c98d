// The public types for writing a controller.
import type { ApplyConfiguration, Client, StatusApplyConfiguration, Stored } from '@crdkit/client'
import type { Kind, WrittenOf } from '@crdkit/runtime'
import type { CacheListOptions } from '../cache/types.ts'
import type { ObjectKey, WholeKind } from '../support/identity.ts'
import type { AfterInference } from '../support/inference.ts'
import type { Logger } from '../support/logger.ts'

/** Returns true if an update should trigger a reconcile. Not called for a creation, a deletion or its start. */
export type UpdateFilter<K extends Kind> = { method(object: StoredUnion<K>, old: StoredUnion<K>): boolean }['method']

/** Distributes `Stored` over a union of kinds, so that `kind` discriminates the result. */
type StoredUnion<K extends Kind> = K extends unknown ? Stored<K> : never

/** Objects of a known kind. The namespace defaults to that of the object passed to `references` or `map`. */
export type Targets = string | ObjectKey | readonly (string | ObjectKey)[] | undefined

/** An entry of `owns` with options. The operator's permissions follow from them. */
export interface OwnedKind<K extends Kind = Kind> {
  kind: K
  /** Lets the operator run while the server does not serve the kind. See `context.isServed`. */
  optional?: boolean | undefined
  /** With `false`, no child gets an owner reference: it outlives its owner, is never pruned, and may be anywhere. */
  owner?: boolean | undefined
  /** Lets `context.apply` delete and create a child if the server rejects a change to an immutable field. */
  recreate?: boolean | undefined
  /** Allows `context.delete`. */
  delete?: boolean | undefined
}

/** The kind of an entry of `owns`. */
type EntryKind<Entry> = Entry extends Kind ? Entry : Entry extends { kind: infer K extends Kind } ? K : never

/** The options of `context.apply` and `context.create`. */
export interface ChildOptions {
  /** Accepts an existing object that has no controller, and that another writer created. */
  adopt?: boolean | undefined
  /** With `false`, this child gets no owner reference: it outlives its owner, and is never pruned. */
  owner?: boolean | undefined
}

/** A child of the kind that has this name among `Owned`. */
type Child<Owned extends Kind, Name> = { kind: Name } & (
  | ApplyConfiguration<KindByName<WholeKind<Owned>, Name>>
  | WrittenOf<KindByName<WholeKind<Owned>, Name>>
)

/** An item of `status.conditions`, or `never` if the kind has none. */
export type ConditionFields<K extends Kind> = ConditionItem<NonNullable<StatusFields<K>>> & {
  type: string
  status: string
}

type ConditionItem<Status> = 'conditions' extends keyof Status
  ? NonNullable<Status['conditions']> extends readonly (infer Item)[]
    ? Item
    : Record<string, unknown>
  : keyof Status extends never
    ? Record<string, unknown>
    : never

/** A kind that is not owned, but whose changes trigger reconciles of the controlled kind. */
export interface WatchedKind<Controlled extends Kind, K extends Kind> {
  kind: K
  /** Lets the operator run while the server does not serve the kind. See `context.isServed`. */
  optional?: boolean | undefined
  filter?: UpdateFilter<K> | undefined
  /** Returns the watched objects that `object` refers to. A change to one of them reconciles `object`. */
  references?(object: Stored<Controlled>): Targets
  /** Returns the controlled objects to reconcile when `object` changes. Called with both states of an update. */
  map?(object: Stored<K>): Targets
}

/** The fields of `status` that a controller sets. */
export type StatusFields<K extends Kind> = StatusApplyConfiguration<K>['status']

export interface FinalizeResult<K extends Kind> {
  /**
   * Written unless it is a no-op, with `observedGeneration` and each condition's `lastTransitionTime` set. From
   * `reconcile` it replaces the controller's fields, and from `finalize` it is merged into them.
   */
  status?: StatusFields<K> | undefined
  /** Requeues the object after this delay, or sooner on a change. From `finalize`, it also keeps the finalizer. */
  requeueAfterMs?: number | undefined
}

export interface ReconcileResult<K extends Kind> extends FinalizeResult<K> {
  /**
   * With `prune`: `true` removes no child, and `false` removes those that were not applied, even if that is all of them.
   * Default: `true` if the reconcile applied no child.
   */
  keepChildren?: boolean | undefined
}

// biome-ignore lint/suspicious/noConfusingVoidType: a function without a `return` returns `void`.
type HandlerResult<Result> = Result | void | Promise<Result | void>

type Handler<K extends Kind, HandlerContext, Result> = AfterInference<
  K,
  (object: Stored<K>, context: HandlerContext) => HandlerResult<Result>
>

/** The kind among `Kinds` that has this name. */
type KindByName<Kinds extends Kind, Name> = Kinds extends unknown ? (Name extends Kinds['kind'] ? Kinds : never) : never

/** An Event about the reconciled object, which `kubectl describe` shows. */
export interface EventReport {
  /** Default: `Normal`. */
  type?: 'Normal' | 'Warning' | undefined
  /** A machine-readable identifier, such as `BackupFailed`. */
  reason: string
  /** A human-readable message, truncated to 1,024 bytes. */
  note?: string | undefined
  /** The operation that the Event is about. Default: `Reconcile`. */
  action?: string | undefined
}

/** The API of one call of `reconcile` or `finalize`. Its requests fail once that ends or the lease is lost. */
export interface Context<K extends Kind = Kind, Owned extends Kind = never, Watched extends Kind = never> {
  /**
   * Writes `child` by forced server-side apply, and resolves to the stored object. Sets its owner and namespace, and
   * skips a no-op write. Rejects if the object has another controller or, without `adopt`, was created by another
   * writer. Also rejects if the child has changed since this reconcile read it, and the reconcile is then retried.
   */
  apply<Name extends Owned['kind']>(
    child: Child<Owned, Name>,
    options?: ChildOptions,
  ): Promise<Stored<KindByName<WholeKind<Owned>, Name>>>
  /** Creates `child` unless it exists, and resolves to the stored object. It is never updated or pruned. */
  create<Name extends Owned['kind']>(
    child: Child<Owned, Name>,
    options?: ChildOptions,
  ): Promise<Stored<KindByName<WholeKind<Owned>, Name>>>
  /**
   * Deletes a child of a kind that `owns` declares with `delete: true`. Resolves to false, and deletes nothing, if the
   * object is absent, terminating, or not a child of the reconciled object.
   */
  delete<Deleted extends Owned>(kind: Deleted, target: string | ObjectKey | Stored<NoInfer<Deleted>>): Promise<boolean>
  /** Returns false if `kind` is optional, and was not served when this reconcile began. */
  isServed(kind: Owned | Watched | WholeKind<Owned | Watched>): boolean
  /** Returns a copy of an object of a declared kind, from its cache or, if that may exclude it, from the server. */
  get<Read extends K | Owned | Watched | WholeKind<Owned | Watched>>(
    kind: Read,
    target: string | ObjectKey,
  ): Promise<Stored<Read> | undefined>
  /** Returns the frozen cached objects of a declared kind, by default in the reconciled object's namespace. */
  list<Read extends K | Owned | Watched>(kind: Read, options?: CacheListOptions): Stored<Read>[]
  /** Returns copies of the cached objects of an owned kind that are children of the reconciled object. */
  children<Read extends Owned>(kind: Read, options?: CacheListOptions): Stored<Read>[]
  /** Merges `status` into the stored one at once, such as before throwing. Conditions are merged by `type`. */
  setStatus(status: StatusFields<K>): Promise<void>
  /** Replaces the condition of this type. The conditions are written once, when the handler returns or throws. */
  setCondition(condition: ConditionFields<K>): void
  /** Returns the current time, which `advanceClock` moves in a test. */
  now(): Date
  /** Records an Event in the background. It never throws. */
  event(report: EventReport): void
  /** Returns a client of `kind` in the reconciled object's namespace. Declare its verbs in `permissions`. */
  client<Any extends Kind>(kind: Any): Client<Any>
  /** Aborts after `timeoutMs`, when the operator stops, and when the lease is lost. */
  readonly signal: AbortSignal
  /** Adds the controller and the object's key to each entry. */
  readonly log: Logger
}

export interface ControllerOptions<
  K extends Kind = Kind,
  Owned extends readonly (Kind | OwnedKind)[] = readonly (Kind | OwnedKind)[],
  Watched extends readonly Kind[] = readonly Kind[],
> {
  /** Reconciles a copy of the object toward its `spec`. It may run at any time, so it must be level-triggered. */
  reconcile: Handler<K, Context<K, EntryKind<Owned[number]>, Watched[number]>, ReconcileResult<K>>
  /** Cleans up what the garbage collector cannot. A finalizer blocks the deletion until this has succeeded. */
  finalize?: Handler<K, Context<K, EntryKind<Owned[number]>, Watched[number]>, FinalizeResult<K>> | undefined
  /** The kinds that `context.apply` and `context.create` accept. A change to a child reconciles its owner. */
  owns?: Owned | undefined
  watches?: { [Index in keyof Watched]: WatchedKind<K, Watched[Index]> }
  /** Filters updates of the controlled objects, as `generationChanged` does. Default: all but own writes pass. */
  filter?: UpdateFilter<K> | undefined
  /** Filters updates of children. Default: all pass. */
  childFilter?: UpdateFilter<EntryKind<Owned[number]>> | undefined
  /**
   * Deletes the children that this controller applied earlier and a successful reconcile omits: those of all owned
   * kinds, or of the listed ones. Default: `false`.
   */
  prune?: boolean | readonly Kind[] | undefined
  /** The type of the condition that a failed reconcile sets to `False`. Default: `Ready`, if a custom kind allows it. */
  failureCondition?: string | false | undefined
  /** For logs, metrics and field managers. Default: the kind's singular. */
  name?: string | undefined
  /** Default: the kind's group, a slash and the operator's name. */
  finalizer?: string | undefined
  /** The maximum number of concurrent reconciles. Default: 4. */
  concurrency?: number | undefined
  /** The timeout of one reconcile. Default: 5 minutes. */
  timeoutMs?: number | undefined
  /** The retry delay, which doubles with each consecutive failure. Default: from 100 ms to 5 minutes. */
  backoff?: { firstMs?: number | undefined; longestMs?: number | undefined } | undefined
  /** The interval at which every cached object is reconciled without an event. Default: 10 hours. */
  resyncMs?: number | undefined
}

/** A controller of an operator. */
export interface Controller {
  readonly name: string
  /** Enqueues the object `key`, such as for an event outside the cluster. Does nothing on a non-leader replica. */
  trigger(key: ObjectKey): void
}
