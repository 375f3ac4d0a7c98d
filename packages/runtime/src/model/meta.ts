/** Points at an object whose deletion also deletes this one. */
export interface OwnerReference {
  apiVersion: string
  kind: string
  name: string
  uid: string
  /** Marks the one owner that manages this object. */
  controller?: boolean
  /** Makes a foreground deletion of the owner wait for this object. */
  blockOwnerDeletion?: boolean
}

/** The fields that one manager owns, as server-side apply records them. */
export interface ManagedFieldsEntry {
  manager?: string
  operation?: string
  apiVersion?: string
  time?: string
  fieldsType?: string
  fieldsV1?: { [key: string]: unknown }
  subresource?: string
}

/** The `metadata` of every Kubernetes object. Timestamps are RFC 3339 strings. */
export interface ObjectMeta {
  name?: string
  /** Without a `name`, the server generates one from this prefix. */
  generateName?: string
  namespace?: string
  labels?: { [key: string]: string }
  annotations?: { [key: string]: string }
  /** A deleted object is not removed until this list is empty. */
  finalizers?: string[]
  ownerReferences?: OwnerReference[]
  /** Set by the server. Distinguishes objects that had the same name at different times. */
  uid?: string
  /** Set by the server on every write. An update that carries an older one is rejected. */
  resourceVersion?: string
  /** Set by the server. Counts changes to the desired state. */
  generation?: number
  creationTimestamp?: string
  /** Set by the server once a deletion is waiting for finalizers. */
  deletionTimestamp?: string
  deletionGracePeriodSeconds?: number
  managedFields?: ManagedFieldsEntry[]
  /** @deprecated Servers leave it empty. */
  selfLink?: string
}

/** The `metadata` of a list of objects. */
export interface ListMeta {
  /** Where a watch that follows this list starts. */
  resourceVersion?: string
  /** The token for the next page; empty or absent on the last. */
  continue?: string
  remainingItemCount?: number
}

/** What every Kubernetes object has. */
export interface Resource {
  apiVersion: string
  kind: string
  metadata: ObjectMeta
}
