import {
  formatLabelSelector,
  type LabelSelector,
  listRequirements,
  matchesRequirements,
} from '@crdkit/runtime/internal'
import type { AnyStored } from '../support/identity.ts'
import type { CacheListOptions } from './types.ts'

/** Returns a predicate for the objects that `options` select. Throws a `TypeError` for an invalid `labelSelector`. */
export function createObjectFilter({
  namespace,
  labelSelector = {},
}: CacheListOptions): (object: AnyStored) => boolean {
  if (typeof labelSelector !== 'object')
    throw new TypeError('labelSelector must be a map of labels, or have matchLabels or matchExpressions')
  // Called for its validation.
  formatLabelSelector(labelSelector)
  const isLabelMap = Object.values(labelSelector).every((value) => typeof value === 'string')
  const requirements = listRequirements((isLabelMap ? { matchLabels: labelSelector } : labelSelector) as LabelSelector)
  return ({ metadata }) =>
    (!namespace || metadata.namespace === namespace) && matchesRequirements(requirements, metadata.labels)
}
