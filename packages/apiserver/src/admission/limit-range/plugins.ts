// The two phases of LimitRanger. The server applies the LimitRanges of a namespace in no fixed order.
import type { ResourceJson } from '@crdkit/runtime/internal'
import { identifyObject } from '../../kinds/served-kind.ts'
import { createForbiddenError, formatAggregate } from '../../status.ts'
import { setErrorSource, UNKNOWN_NAMESPACE } from '../observer.ts'
import type { AdmissionAttributes, AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import { checkBounds } from './bounds.ts'
import { setDefaultResources } from './defaults.ts'

const PLUGIN_NAME = 'LimitRanger'

/** Sets the default requests and limits of a pod's containers. */
export const LIMIT_RANGE_DEFAULTS_PLUGIN: AdmissionPlugin = {
  phase: 'mutating',
  handles: setsPodResources,
  admit(request) {
    let pod = request.object as ResourceJson
    for (const limitRange of listApplicable(request)) {
      const defaulted = setDefaultResources(pod, limitRange)
      if (defaulted !== pod) request.observer?.onMutation?.({ plugin: PLUGIN_NAME, object: limitRange })
      pod = defaulted
    }
    return pod
  },
}

/** Rejects a pod or a claim whose resources are out of bounds. */
export const LIMIT_RANGE_BOUNDS_PLUGIN: AdmissionPlugin = {
  phase: 'validating',
  handles: (attributes) => setsPodResources(attributes) || setsClaimResources(attributes),
  admit(request) {
    const object = request.object as ResourceJson
    for (const limitRange of listApplicable(request)) {
      const violations = checkBounds(object, limitRange)
      if (violations.length === 0) continue
      const detail = formatAggregate(violations.map(({ message }) => message))
      const source = { plugin: PLUGIN_NAME, object: limitRange, path: ['spec', 'limits'], violations }
      throw setErrorSource(createForbiddenError(identifyObject(object, request.served), detail), source)
    }
    if (!request.reader.isComplete) reportUnknownNamespace(object, request)
    return undefined
  },
}

function setsPodResources({ served, operation, subresource }: AdmissionAttributes): boolean {
  return served.collection === 'pods' && (subresource ? subresource === 'resize' : operation === 'CREATE')
}

function setsClaimResources({ served, operation, subresource }: AdmissionAttributes): boolean {
  return served.collection === 'persistentvolumeclaims' && operation !== 'DELETE' && !subresource
}

/** An object and a LimitRange that both lack a namespace are taken to be sent to the same one. */
function listApplicable({ object, old, reader }: AdmissionRequest): ResourceJson[] {
  if (old?.metadata.deletionTimestamp) return []
  const namespace = object?.metadata.namespace
  return reader.list('limitranges', namespace ?? '').filter(({ metadata }) => metadata.namespace === namespace)
}

/** Reports an undecided outcome if a LimitRange would reject `object`, and only one of the two has a namespace. */
function reportUnknownNamespace(object: ResourceJson, { reader, observer }: AdmissionRequest): void {
  const setDefaults = (limitRange: ResourceJson): ResourceJson =>
    object.kind === 'Pod' ? setDefaultResources(object, limitRange) : object
  const rejecting = reader
    .list('limitranges', '')
    .find(
      (limitRange) =>
        !limitRange.metadata.namespace !== !object.metadata.namespace &&
        checkBounds(setDefaults(limitRange), limitRange).length > 0,
    )
  if (rejecting) observer?.onUndecided?.({ plugin: PLUGIN_NAME, object: rejecting }, [UNKNOWN_NAMESPACE])
}
