import type { UnknownField } from '@crdkit/cel/internal/policy'
import type { JsonObject, KubernetesVersion } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { ServedKind } from '../kinds/served-kind.ts'
import type { StorageCodec } from '../storage/codec.ts'
import { awaitValue, type Task } from '../task.ts'
import type { AdmissionObserver } from './observer.ts'

/**
 * Read access to the objects of a cluster, by collection name, such as `priorityclasses.scheduling.k8s.io`. Objects are
 * decoded and defaulted, as in storage, and immutable: plugins cache by their identity what they derive from them.
 */
export interface ObjectReader {
  /** False if the cluster may have objects that the reader lacks. A plugin must not reject for a missing one then. */
  readonly isComplete: boolean
  get(collection: string, namespace: string, name: string): ResourceJson | undefined
  /**
   * An empty `namespace` lists all namespaces. Return the same array until the collection changes: policies are indexed
   * once for each array.
   */
  list(collection: string, namespace: string): readonly ResourceJson[]
  /** Returns a built-in or custom kind that the cluster serves, such as the `paramKind` of a policy. */
  findKind(apiVersion: string, kind: string): ServedKind | undefined
}

export interface UserInfo {
  readonly username: string
  readonly uid?: string
  readonly groups: readonly string[]
  readonly extra?: { readonly [key: string]: readonly string[] }
}

/** What is known of a request before its body is decoded. */
export interface AdmissionAttributes {
  readonly served: ServedKind
  readonly operation: 'CREATE' | 'UPDATE' | 'DELETE'
  /** Empty for a write to the object itself. */
  readonly subresource: string
  /** True for each deletion that a `deletecollection` request causes. */
  readonly isDeleteCollection?: boolean
  readonly dryRun: boolean
  readonly kubernetesVersion: KubernetesVersion
  /** Undefined if the caller cannot know who will send the request. */
  readonly user?: UserInfo | undefined
  /**
   * The fields of the request's `CreateOptions`, `UpdateOptions` or `DeleteOptions`. Undefined if the caller only
   * simulates the request, and `dryRun` then says nothing about the real one.
   */
  readonly options?: JsonObject | undefined
  readonly reader: ObjectReader
  readonly codec: StorageCodec
  /** Receives the warnings of the response, which a rejection has too. A plugin calls `addAdmissionWarning`. */
  readonly warnings: string[]
  readonly observer?: AdmissionObserver | undefined
  /** Receives the fields that an undecided mutating policy may have changed, which are unknown to later policies. */
  readonly undecidedFields?: UnknownField[] | undefined
}

/** Shared by the mutating plugins of one request. */
export interface ReinvocationContext {
  /** A policy or webhook that changed the object sets it, and all mutating plugins then run a second, last time. */
  shouldReinvoke: boolean
  /** True in that second pass. Built-in plugins ignore it, and must be idempotent. */
  isReinvocation: boolean
}

export interface AdmissionRequest extends AdmissionAttributes {
  /** Undefined on a delete. For a subresource, it is the parent object. */
  readonly object: ResourceJson | undefined
  /** Undefined on a create. */
  readonly old: ResourceJson | undefined
  readonly reinvocation: ReinvocationContext
}

export interface AdmissionPlugin {
  readonly phase: 'mutating' | 'validating'
  /** Must be cheap. A write that no mutating plugin handles is decoded once instead of twice. */
  handles(attributes: AdmissionAttributes): boolean
  /**
   * Returns a mutated copy of `request.object`, or `undefined` to leave it unchanged.
   *
   * @throws {StatusError} to reject the request.
   */
  admit(request: AdmissionRequest): ResourceJson | undefined | Promise<ResourceJson | undefined>
}

/** Runs the `plugins` of `phase` in order, twice if one asks for reinvocation. Returns the object with their mutations. */
export function* runAdmission<Request extends Omit<AdmissionRequest, 'reinvocation'>>(
  plugins: readonly AdmissionPlugin[],
  phase: AdmissionPlugin['phase'],
  request: Request,
): Task<Request['object']> {
  let { object } = request
  const reinvocation: ReinvocationContext = { shouldReinvoke: false, isReinvocation: false }
  for (;;) {
    for (const plugin of plugins) {
      if (plugin.phase !== phase || !plugin.handles(request)) continue
      object = (yield* awaitValue(plugin.admit({ ...request, object, reinvocation }))) ?? object
    }
    if (reinvocation.isReinvocation || !reinvocation.shouldReinvoke) return object
    reinvocation.isReinvocation = true
  }
}
