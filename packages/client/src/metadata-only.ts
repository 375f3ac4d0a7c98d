import type { Kind, ObjectMeta } from '@crdkit/runtime'

/** The metadata of an object, with the object's own `apiVersion` and `kind`. */
export interface MetadataOnly<K extends Kind> {
  apiVersion: K['apiVersion']
  kind: K['kind']
  metadata: ObjectMeta
  /** Makes a client reject a write of this value, which would erase the object's other fields. */
  metadataOnly: true
}

/** The result of {@link metadataOf}. */
export interface MetadataKind<K extends Kind = Kind>
  extends Kind<
    MetadataOnly<K>,
    MetadataOnly<K>,
    { scope: K['scope']; status: false; scale: false; listKeys: never; verbs: (typeof READ_VERBS)[number] }
  > {
  readonly metadataOnly: true
  /** The kind that was passed to `metadataOf`. */
  readonly whole: K
}

const READ_VERBS = ['get', 'list', 'watch'] as const

/**
 * Returns a variant of `kind` for `createClient`, whose client gets, lists and watches only the metadata of objects.
 * The server omits the other fields, so a cache of Secrets or Pods stays small.
 */
export function metadataOf<K extends Kind>(kind: K): MetadataKind<K>
export function metadataOf(kind: Kind): Kind & { metadataOnly: true; whole: Kind } {
  const subresources = { status: false, scale: undefined }
  return { ...kind, subresources, verbs: READ_VERBS, metadataOnly: true, whole: kind }
}
