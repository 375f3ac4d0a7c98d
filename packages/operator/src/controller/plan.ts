import type { Kind } from '@crdkit/runtime'
import { validateDns1123Label, validateQualifiedName } from '@crdkit/runtime/internal'
import type { Caches } from '../cache/caches.ts'
import type { KindCache } from '../cache/kind-cache.ts'
import { assertPositive } from '../support/errors.ts'
import { type AnyStored, isMetadataKind, isSameVersion } from '../support/identity.ts'
import type { ResolvedPermission } from '../support/permission.ts'
import { getDefaultFailureCondition } from './conditions.ts'
import { Ownership } from './ownership.ts'
import type { ControllerOptions, OwnedKind, WatchedKind } from './types.ts'

/** A kind in `owns`. */
export interface OwnedSource {
  cache: KindCache
  hasOwnerReference: boolean
  isPruned: boolean
  allowsDelete: boolean
  allowsRecreate: boolean
  /** Returns the cached children of `owner`. */
  listChildren(owner: AnyStored): AnyStored[]
}

/** A deletion of one of these destroys data that no apply can restore. */
const DATA_BEARING_KINDS = ['PersistentVolumeClaim', 'PersistentVolume', 'Namespace', 'CustomResourceDefinition']

export interface WatchedSource extends WatchedKind<Kind, Kind> {
  cache: KindCache
}

/** The validated and defaulted options of a controller, and the caches that they require. */
export interface ControllerPlan {
  kind: Kind
  name: string
  options: ControllerOptions
  cache: KindCache
  owned: OwnedSource[]
  watched: WatchedSource[]
  ownership: Ownership
  /** The type of the condition that reports a failed reconcile, if there is one. */
  failureCondition: string | undefined
  /** Absent without `finalize`. */
  finalizer: string | undefined
  /** The finalizers that an earlier release of this controller may have added, `finalizer` among them. */
  knownFinalizers: string[]
  operatorName: string
  /** The operator's other controllers of this kind. */
  siblings: ControllerPlan[]
  /**
   * Differs from the manager of children, or the two applies to a controlled child would remove each other's fields.
   */
  statusManager: string
  concurrency: number
  timeoutMs: number
  resyncMs: number
  backoff: { firstMs: number; longestMs: number }
}

export function createControllerPlan(
  kind: Kind,
  options: ControllerOptions,
  operator: string,
  caches: Caches,
): ControllerPlan {
  const cache = caches.declareForController(kind)
  const { name = kind.singular || kind.kind.toLowerCase(), concurrency = 4, owns = [], watches = [] } = options
  const { timeoutMs = 300_000, resyncMs = 36_000_000, backoff: { firstMs = 100, longestMs = 300_000 } = {} } = options
  const defaultFinalizer = `${kind.group || kind.plural}/${operator}`
  const { finalizer = defaultFinalizer, prune = false, failureCondition = getDefaultFailureCondition(kind) } = options

  if (typeof options.reconcile !== 'function') throw new TypeError('options.reconcile must be a function')
  if (isMetadataKind(kind))
    throw new TypeError(`A controller of ${kind.kind} needs whole objects. Use metadataOf only in owns and watches`)
  assertPositive({ concurrency, timeoutMs, resyncMs, firstMs, longestMs })
  assertDnsLabel('controller', name)
  const [validationError] = validateQualifiedName(finalizer)
  if (validationError) throw new TypeError(`Invalid finalizer ${JSON.stringify(finalizer)}: ${validationError}`)

  const ownership = new Ownership(kind, operator)
  const owned = owns.map((entry) =>
    createOwnedSource('plural' in entry ? { kind: entry } : entry, { owner: kind, ownership, prune, caches }),
  )
  for (const pruned of typeof prune === 'boolean' ? [] : prune) {
    if (!findOwnedSource({ owned }, pruned)?.isPruned)
      throw new TypeError(`options.prune lists ${pruned.kind}, so owns must list it too, without owner: false`)
  }

  return {
    kind,
    name,
    options,
    cache,
    owned,
    ownership,
    failureCondition: failureCondition || undefined,
    watched: watches.map((watch) => createWatchedSource(watch, caches)),
    finalizer: options.finalize && finalizer,
    knownFinalizers: [...new Set([finalizer, defaultFinalizer])],
    operatorName: operator,
    siblings: [],
    statusManager: `${operator}/${name}`,
    concurrency,
    timeoutMs,
    resyncMs,
    backoff: { firstMs, longestMs },
  }
}

/** Throws unless `name` is a DNS label, since it is used in object names, labels and URLs. */
export function assertDnsLabel(description: string, name: string): void {
  const [validationError] = typeof name === 'string' ? validateDns1123Label(name) : ['must be a string']
  if (validationError) throw new TypeError(`Invalid ${description} name ${JSON.stringify(name)}: ${validationError}`)
}

function createOwnedSource(
  entry: OwnedKind,
  controller: { owner: Kind; ownership: Ownership; prune: boolean | readonly Kind[]; caches: Caches },
): OwnedSource {
  const { owner, ownership, prune, caches } = controller
  const {
    kind,
    owner: hasOwnerReference = true,
    delete: allowsDelete = false,
    recreate: allowsRecreate = false,
  } = entry
  const cache = caches.declareForController(kind, entry.optional)
  if (hasOwnerReference && owner.scope === 'Namespaced' && kind.scope === 'Cluster') {
    throw new TypeError(
      `A ${owner.kind} is namespaced, so it cannot own a ${kind.kind}: declare it as { kind, owner: false, delete: true }, and delete it in finalize`,
    )
  }
  if (allowsRecreate && kind.builtIn && DATA_BEARING_KINDS.includes(kind.kind))
    throw new TypeError(`recreate would destroy the data of a ${kind.kind}: use context.delete to do that explicitly`)
  const isListed = typeof prune === 'boolean' ? prune : prune.some((pruned) => isSameVersion(pruned, kind))
  const findChildren = cache.index((child) => ownership.getIndexValue(child))
  return {
    cache,
    hasOwnerReference,
    isPruned: isListed && hasOwnerReference,
    allowsDelete,
    allowsRecreate,
    listChildren: (object) => ownership.getIndexValues(object).flatMap((value) => findChildren(value)),
  }
}

function createWatchedSource(watch: WatchedKind<Kind, Kind>, caches: Caches): WatchedSource {
  if (!watch.references && !watch.map) throw new TypeError('Each entry of watches needs a kind, and references or map')
  return { ...watch, cache: caches.declareForController(watch.kind, watch.optional) }
}

/** Returns the entry of `owns` for a kind, or for the kind of an object. */
export function findOwnedSource(
  { owned }: Pick<ControllerPlan, 'owned'>,
  type: Pick<Kind, 'apiVersion' | 'kind'>,
): OwnedSource | undefined {
  return owned.find(({ cache }) => isSameVersion(cache.kind, type))
}

/** Returns the finalizers on `object` that the controller removes: its own, and obsolete ones that no sibling uses. */
export function getRemovableFinalizers(plan: ControllerPlan, object: AnyStored): string[] {
  const { finalizer, knownFinalizers, siblings, cache } = plan
  // Processes that split a kind by selectors can share the operator's name, and one of them can use the default.
  const candidates = finalizer && cache.hasSelector ? [finalizer] : knownFinalizers
  return candidates.filter(
    (finalizerName) =>
      object.metadata.finalizers?.includes(finalizerName) &&
      !siblings.some((sibling) => sibling.finalizer === finalizerName),
  )
}

/** Returns the write permissions that a controller needs. `Caches.permissions` has the read permissions. */
export function getControllerPermissions({ kind, cache, owned, finalizer }: ControllerPlan): ResolvedPermission[] {
  const controlledResource = { kind, namespaces: cache.namespaces }
  const permissions: ResolvedPermission[] = owned.map(({ cache, isPruned, allowsDelete, allowsRecreate }) => ({
    kind: cache.kind,
    namespaces: cache.namespaces,
    verbs: isPruned || allowsDelete || allowsRecreate ? ['create', 'patch', 'delete'] : ['create', 'patch'],
  }))
  // Without `finalize`, only for removing the finalizer of an earlier release.
  permissions.push({ ...controlledResource, verbs: ['patch'], isOptional: !finalizer })
  if (kind.subresources.status) {
    // A controller of a built-in kind rarely writes its status.
    permissions.push({
      ...controlledResource,
      subresource: 'status',
      verbs: ['patch'],
      isOptional: kind.builtIn === true,
    })
  }
  // `blockOwnerDeletion` needs this if OwnerReferencesPermissionEnforcement is enabled, as in OpenShift.
  if (owned.length > 0)
    permissions.push({ ...controlledResource, subresource: 'finalizers', verbs: ['update'], isOptional: true })
  return permissions
}
