// Decides whether a delete marks an object as terminating, removes it, or does both.

import {
  CRD_COLLECTION,
  CRD_FINALIZER,
  formatTimestamp,
  getNamespaceFinalizers,
  type ServedKind,
  setMetadata,
  setValueAtPath,
} from '@crdkit/apiserver/internal'
import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import type { DeleteParameters } from '../protocol/options.ts'

export interface DeletionPlan {
  /** The object with its `deletionTimestamp`, to store before any removal. */
  readonly marked?: ResourceJson
  readonly isRemoved: boolean
}

/** The finalizers that select the garbage collector's propagation policy. */
export const ORPHAN_FINALIZER = 'orphan'
export const FOREGROUND_FINALIZER = 'foregroundDeletion'

export function planDeletion(
  served: ServedKind,
  object: ResourceJson,
  options: DeleteParameters,
  now: number,
): DeletionPlan {
  const { deletionTimestamp } = object.metadata
  const finalizers = getDeletionFinalizers(served, object, options)
  const objectWithFinalizers = setMetadata(object, { finalizers: finalizers.length > 0 ? finalizers : undefined })
  const deletionMetadata = { deletionTimestamp: deletionTimestamp ?? formatTimestamp(now) }

  if (served.collection === 'namespaces' && (!deletionTimestamp || getNamespaceFinalizers(object).length > 0)) {
    return {
      marked: setValueAtPath(setMetadata(objectWithFinalizers, deletionMetadata), 'status.phase', 'Terminating'),
      isRemoved: false,
    }
  }
  if (served.collection === CRD_COLLECTION && !deletionTimestamp) {
    const crdFinalizers = [...new Set([...(object.metadata.finalizers ?? []), CRD_FINALIZER])]
    return { marked: setMetadata(object, { ...deletionMetadata, finalizers: crdFinalizers }), isRemoved: false }
  }
  if (served.collection === 'pods') {
    const seconds = getPodGracePeriod(object, options)
    return {
      marked: markAsDeleted(objectWithFinalizers, now, seconds),
      isRemoved: seconds === 0 && finalizers.length === 0,
    }
  }
  return finalizers.length > 0
    ? { marked: markAsDeleted(objectWithFinalizers, now, 0), isRemoved: false }
    : { isRemoved: true }
}

/**
 * Returns the finalizers of the object after the delete. `options.propagationPolicy` overrides a policy finalizer on
 * the object, which overrides the default of its kind.
 */
function getDeletionFinalizers(
  { traits, collection }: ServedKind,
  { metadata }: ResourceJson,
  options: DeleteParameters,
): string[] {
  const { finalizers = [] } = metadata
  if (collection === 'events') return finalizers
  const isPolicyFinalizer = (finalizer: string): boolean =>
    finalizer === ORPHAN_FINALIZER || finalizer === FOREGROUND_FINALIZER
  const policy = options.propagationPolicy
  const defaultFinalizer =
    finalizers.find(isPolicyFinalizer) ?? (traits.orphansByDefault ? ORPHAN_FINALIZER : undefined)
  const policyFinalizer = policy
    ? { Orphan: ORPHAN_FINALIZER, Foreground: FOREGROUND_FINALIZER }[policy]
    : defaultFinalizer
  if (policyFinalizer && finalizers.includes(policyFinalizer)) return finalizers
  return [
    ...finalizers.filter((finalizer) => !isPolicyFinalizer(finalizer)),
    ...(policyFinalizer ? [policyFinalizer] : []),
  ]
}

/**
 * Returns the grace period in seconds: 0 unless `pod` is scheduled and has not terminated. In a cluster, the kubelet
 * then deletes it again with a grace period of 0.
 */
function getPodGracePeriod(pod: ResourceJson, { gracePeriodSeconds }: DeleteParameters): number {
  const isTerminated = ['Succeeded', 'Failed'].includes(getValueAtPath(pod, 'status.phase') as string)
  if (isTerminated || !getValueAtPath(pod, 'spec.nodeName')) return 0
  const seconds = gracePeriodSeconds ?? Number(getValueAtPath(pod, 'spec.terminationGracePeriodSeconds') ?? 0)
  return seconds < 0 ? 1 : seconds
}

/** Returns `object` marked for deletion in `seconds`. A repeated delete can only shorten the grace period. */
function markAsDeleted(object: ResourceJson, now: number, seconds: number): ResourceJson {
  const { deletionTimestamp, deletionGracePeriodSeconds: oldGracePeriod = 0, generation } = object.metadata
  const start = deletionTimestamp ? Date.parse(deletionTimestamp) - oldGracePeriod * 1000 : now
  const period = deletionTimestamp ? Math.min(seconds, oldGracePeriod) : seconds
  return setMetadata(object, {
    deletionTimestamp: formatTimestamp(start + period * 1000),
    deletionGracePeriodSeconds: period,
    generation: generation && !deletionTimestamp ? generation + 1 : generation,
  })
}
