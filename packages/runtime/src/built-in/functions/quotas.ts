// LimitRanges and ResourceQuotas, and the names of the resources that they limit.
import { validateQualifiedName } from '../../formats/names.ts'
import { createInvalidIssue } from '../../issues/builders.ts'
import { isObject } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { Write } from '../../write/request.ts'
import type { CheckContext } from '../named-functions.ts'

const COMPUTE_RESOURCES = /^((requests|limits)\.)?(cpu|memory)$/
const STORAGE_RESOURCES = /^(((requests|limits)\.)?ephemeral-storage|requests\.storage|(requests\.)?hugepages-.*)$/
const OBJECT_COUNT_RESOURCES =
  /^(pods|services(\.nodeports|\.loadbalancers)?|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas)$/

const isStandardQuotaResource = (name: string): boolean =>
  [COMPUTE_RESOURCES, STORAGE_RESOURCES, OBJECT_COUNT_RESOURCES].some((pattern) => pattern.test(name))

function validateResourceName(name: string, isKnown: boolean, expected: string): string[] {
  const errors = validateQualifiedName(name)
  return errors.length > 0 || isKnown ? errors : [`must be ${expected}, or have a domain as example.com/gpu does`]
}

/** Validates the name of a resource in a ResourceQuota. */
export function quotaResourceName(name: string): string[] {
  const expected = 'a standard quota resource, such as pods, requests.cpu or count/jobs.batch'
  return validateResourceName(name, name.includes('/') || isStandardQuotaResource(name), expected)
}

/** Validates the name of any standard or domain-qualified resource. */
export function anyResourceName(name: string): string[] {
  const isKnown = name.includes('/') || name === 'storage' || isStandardQuotaResource(name)
  return validateResourceName(name, isKnown, 'a resource of Kubernetes, such as cpu, memory or storage')
}

/**
 * Returns an Invalid error if `spec.hard` names a standard resource that the ResourceQuota `scope` does not support.
 */
export function quotaScopeFaults(scope: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  const isSupported = (name: string): boolean => {
    if (scope === 'VolumeAttributesClass') return name === 'persistentvolumeclaims' || name === 'requests.storage'
    return name === 'pods' || (scope !== 'BestEffort' && COMPUTE_RESOURCES.test(name))
  }
  const unsupported = Object.keys(owner.hard ?? {}).filter(
    (name) => isStandardQuotaResource(name) && !isSupported(name),
  )
  return unsupported.length > 0
    ? [createInvalidIssue(fieldPath, scope, `a quota with this scope cannot limit ${unsupported.join(', ')}`)]
    : []
}

/** For a `Container` item, defaults `default` from `max`, and `defaultRequest` from `default` and then from `min`. */
export function completeLimitRangeItem(item: JsonObject): void {
  if (item.type !== 'Container') return
  const mergeFallbacks = (field: string, ...fallbacks: (JsonValue | undefined)[]): void => {
    const sources = [...fallbacks, item[field]].filter(isObject)
    if (sources.length > 0)
      item[field] = Object.fromEntries(sources.flatMap((resourceList) => Object.entries(resourceList)))
  }
  mergeFallbacks('default', item.max)
  mergeFallbacks('defaultRequest', item.min, item.default)
}

/** Server quirk: a LimitRange without a name is given a random one. */
export function prepareLimitRange({ object: { metadata } }: Write): void {
  if (!metadata.name && !metadata.generateName) metadata.name = crypto.randomUUID()
}
