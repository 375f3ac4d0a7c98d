import type { AdmissionRequest } from '@crdkit/apiserver/internal'
import { type LabelSelector, listRequirements, matchesRequirements, type ResourceJson } from '@crdkit/runtime/internal'
import type { AdmissionHook } from './hook.ts'

/** Returns true if `request` matches the `objectSelector` and the `namespaceSelector` of `hook`. */
export function matchesHookSelectors(hook: AdmissionHook, { object, old, reader, served }: AdmissionRequest): boolean {
  const matches = (selector: LabelSelector | undefined, candidate: ResourceJson | undefined): boolean =>
    candidate !== undefined && matchesRequirements(listRequirements(selector), candidate.metadata.labels)
  if (!matches(hook.objectSelector, object) && !matches(hook.objectSelector, old)) return false

  const target = (object ?? old) as ResourceJson
  if (served.kind.group === '' && served.kind.kind === 'Namespace') return matches(hook.namespaceSelector, target)
  const { namespace } = target.metadata
  if (!namespace || !hook.namespaceSelector) return true
  return matches(hook.namespaceSelector, reader.get('namespaces', '', namespace))
}
