import type { JsonValue } from '@crdkit/runtime'
import { type Container, compareCodePoints, type Pod, type ResourceJson } from '@crdkit/runtime/internal'
import { setMetadata, setValueAtPath } from '../../json.ts'
import { listLimits } from './limits.ts'

const ANNOTATION = 'kubernetes.io/limit-ranger'

/**
 * Returns a copy of `pod` whose containers have the default requests and limits of `limitRange`, and whose annotation
 * lists them. Returns `pod` itself if no container lacks one.
 */
export function setDefaultResources(pod: ResourceJson, limitRange: ResourceJson): ResourceJson {
  const limits = listLimits(limitRange).filter(({ type }) => type === 'Container')
  const defaults = [
    ['requests', 'request', Object.assign({}, ...limits.map((limit) => limit.defaultRequest))],
    ['limits', 'limit', Object.assign({}, ...limits.map((limit) => limit.default))],
  ] as const
  const changes: string[] = []

  function setContainerDefaults(container: Container, containerType: string): Container {
    const resources = { ...container.resources }
    for (const [field, noun, values] of defaults) {
      const missing = Object.keys(values).filter((resource) => resources[field]?.[resource] === undefined)
      if (missing.length === 0) continue
      resources[field] = { ...values, ...resources[field] }
      changes.push(`${missing.sort(compareCodePoints).join(', ')} ${noun} for ${containerType} ${container.name}`)
    }
    return { ...container, resources }
  }

  let result = pod
  for (const [field, containerType] of [
    ['containers', 'container'],
    ['initContainers', 'init container'],
  ] as const) {
    const containers = (pod as unknown as Pod).spec[field]?.map((item) => setContainerDefaults(item, containerType))
    if (containers) result = setValueAtPath(result, `spec.${field}`, containers as JsonValue)
  }
  if (changes.length === 0) return pod
  const annotations = { ...pod.metadata.annotations, [ANNOTATION]: `LimitRanger plugin set: ${changes.join('; ')}` }
  return setMetadata(result, { annotations })
}
