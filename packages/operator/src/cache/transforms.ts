import type { ObjectMeta } from '@crdkit/runtime'

/** A `transform` that omits `managedFields` and the last-applied annotation, which can double an object's size. */
export function withoutManagedFields<T extends { metadata: ObjectMeta }>(object: T): T {
  const { managedFields: _, ...metadata } = object.metadata
  if (metadata.annotations) {
    const { 'kubectl.kubernetes.io/last-applied-configuration': _manifest, ...annotations } = metadata.annotations
    metadata.annotations = annotations
  }
  return { ...object, metadata }
}
