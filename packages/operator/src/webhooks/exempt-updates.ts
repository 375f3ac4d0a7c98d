// The updates that reach no admission handler.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { type AdmissionReviewRequest, deepEqual, isObject, omitKey } from '@crdkit/runtime/internal'

export type ReviewRequest = AdmissionReviewRequest['request'] & Record<'object' | 'oldObject', JsonObject | null>

/** What identifies the operator's own writes. */
export interface OperatorIdentity {
  fieldManager: string
  /** Returns the finalizers that the operator's controllers add to objects of the webhook's kind. */
  getFinalizers(): string[]
}

/**
 * Returns true if an update only removes finalizers or owner references from an object that is being deleted. A handler
 * that validated or mutated the other fields again could make the object undeletable.
 */
export function isDeletionCleanup({ operation, object, oldObject }: ReviewRequest): boolean {
  if (operation !== 'UPDATE' || !object || !oldObject) return false
  const [metadata, oldMetadata] = [object.metadata as JsonObject, oldObject.metadata as JsonObject]
  if (!oldMetadata.deletionTimestamp) return false
  const getItems = (source: JsonObject, field: string): JsonValue[] => (source[field] ?? []) as JsonValue[]
  // The garbage collector clears `blockOwnerDeletion` to break a cycle of owners.
  const getIdentity = (item: JsonValue): JsonValue => (isObject(item) ? omitKey(item, 'blockOwnerDeletion') : item)
  const hasNoNewItem = (field: string): boolean =>
    getItems(metadata, field).every((item) =>
      getItems(oldMetadata, field).some((oldItem) => deepEqual(getIdentity(item), getIdentity(oldItem))),
    )
  const fields = ['finalizers', 'ownerReferences']
  return fields.every(hasNoNewItem) && isEqualExceptMetadata(object, oldObject, fields)
}

/**
 * Returns true if an update only appends the operator's own finalizers, or is the no-op write of its storage version
 * migration. A handler that rejects an object from before its rules would otherwise block both.
 */
export function isOwnMetadataWrite(
  { operation, object, oldObject, options }: ReviewRequest,
  operator: OperatorIdentity,
): boolean {
  if (operation !== 'UPDATE' || !object || !oldObject) return false
  const getFinalizers = ({ metadata }: JsonObject): string[] => ((metadata as JsonObject).finalizers ?? []) as string[]
  const [finalizers, oldFinalizers] = [getFinalizers(object), getFinalizers(oldObject)]
  const added = finalizers.slice(oldFinalizers.length)
  const isOwnWrite =
    added.length > 0
      ? added.every((finalizer) => operator.getFinalizers().includes(finalizer))
      : (options as { fieldManager?: string } | undefined)?.fieldManager === operator.fieldManager
  return (
    isOwnWrite &&
    deepEqual(finalizers, [...oldFinalizers, ...added]) &&
    isEqualExceptMetadata(object, oldObject, ['finalizers'])
  )
}

/** Compares two objects without their `managedFields` and the metadata in `fields`. */
function isEqualExceptMetadata(a: JsonObject, b: JsonObject, fields: string[]): boolean {
  const omitFields = (source: JsonObject): JsonObject => ({
    ...source,
    metadata: [...fields, 'managedFields'].reduce(omitKey, source.metadata as JsonObject),
  })
  return deepEqual(omitFields(a), omitFields(b))
}
