import type { ObjectMeta, OwnerReference } from '@crdkit/runtime'

/** An object that has been read from a server, of any kind. */
export interface Owner {
  apiVersion: string
  kind: string
  metadata: { name: string; uid: string; namespace?: string | undefined }
}

/** An owner as `@kubernetes/client-node` types it, with every field optional. They are checked at run time. */
interface UncheckedOwner {
  apiVersion?: string | undefined
  kind?: string | undefined
  metadata?: { name?: string | undefined; uid?: string | undefined; namespace?: string | undefined } | undefined
}

/** An object of crdkit or of `@kubernetes/client-node`, whose metadata types differ only in their timestamps. */
interface Ownable {
  metadata?: Omit<ObjectMeta, 'creationTimestamp' | 'deletionTimestamp' | 'managedFields'> | undefined
}

export interface OwnerOptions {
  /** Whether this is the one owner that manages the object. Default: `true`. */
  controller?: boolean | undefined
  /** Whether a foreground deletion of the owner waits for the object. Default: as `controller`. */
  blockOwnerDeletion?: boolean | undefined
}

/** Returns the `metadata.ownerReferences` entry that makes the garbage collector delete an object with `owner`. */
export function ownerReference(owner: UncheckedOwner, options: OwnerOptions = {}): OwnerReference {
  const { controller = true, blockOwnerDeletion = controller } = options
  const { apiVersion, kind, metadata: { name, uid } = {} } = owner
  if (!name || !uid)
    throw new TypeError(
      'The owner must have metadata.name and metadata.uid: pass an object that was read from the server',
    )
  // The items of a list of a built-in kind lack both.
  if (!apiVersion || !kind) throw new TypeError(`The owner ${name} has no apiVersion or kind: set both`)
  return { apiVersion, kind, name, uid, controller, blockOwnerDeletion }
}

/**
 * Returns a copy of `object` with an owner reference to `owner`. Throws for a second controller, and for an owner in
 * another namespace, which the garbage collector would treat as deleted. An object without a namespace gets the
 * owner's.
 */
export function withOwner<const T extends Ownable>(object: T, owner: UncheckedOwner, options?: OwnerOptions): T {
  const reference = ownerReference(owner, options)
  const ownerNamespace = owner.metadata?.namespace
  const { namespace = ownerNamespace, ownerReferences = [] } = object.metadata ?? {}
  if (ownerNamespace && namespace !== ownerNamespace) {
    throw new TypeError(
      `${owner.kind} ${reference.name} in namespace ${ownerNamespace} cannot own an object in ${namespace}`,
    )
  }

  const otherReferences = ownerReferences.filter((other) => !refersToSameObject(other, reference))
  const existingController = reference.controller && otherReferences.find((other) => other.controller)
  if (existingController)
    throw new TypeError(`The object is already controlled by ${existingController.kind} ${existingController.name}`)
  const metadata = {
    ...object.metadata,
    ...(ownerNamespace && { namespace }),
    ownerReferences: [...otherReferences, reference],
  }
  return { ...object, metadata }
}

/** Returns true if `object` has an owner reference with the `uid` of `owner`. Names are not compared. */
export function isOwnedBy(object: Ownable, owner: UncheckedOwner): boolean {
  return object.metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid) ?? false
}

/** Compares group, kind and name, but not version or `uid`, so that a recreated owner replaces its old reference. */
function refersToSameObject(a: OwnerReference, b: OwnerReference): boolean {
  const getGroupPrefix = ({ apiVersion }: OwnerReference): string => apiVersion.slice(0, apiVersion.indexOf('/') + 1)
  return a.kind === b.kind && a.name === b.name && getGroupPrefix(a) === getGroupPrefix(b)
}
