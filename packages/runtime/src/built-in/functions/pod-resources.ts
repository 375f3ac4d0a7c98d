// Validates resource names, and the constraints that need arithmetic on quantities.

import { validateQualifiedName } from '../../formats/names.ts'
import { createInvalidIssue } from '../../issues/builders.ts'
import { extendFieldPath } from '../../issues/field-path.ts'
import { getOwn } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import { Quantity } from '../../quantity/quantity.ts'
import { checkCondition } from '../check-condition.ts'
import type { CheckContext } from '../named-functions.ts'
import type { PodSpec, ResourceRequirements } from '../pod-json.ts'
import { sumPodResources } from '../pod-totals.ts'
import { getQuantityNanos, isExtendedResource, isHugePages, NANOS_PER_UNIT } from '../resource-list.ts'

/** Validates the name of a resource that a container can request. */
export function containerResourceName(name: string): string[] {
  const errors = validateQualifiedName(name)
  if (errors.length > 0) return errors
  if (name.includes('/'))
    return checkCondition(isExtendedResource(name) || name.includes('kubernetes.io/'), "may not start with 'requests.'")
  const isStandard = ['cpu', 'memory', 'ephemeral-storage'].includes(name) || isHugePages(name)
  return checkCondition(isStandard, 'must be cpu, memory, ephemeral-storage or hugepages-SIZE, or have a domain')
}

/** Validates the name of an extended resource, such as `example.com/gpu`. */
export function extendedResourceName(name: string): string[] {
  const isValid = isExtendedResource(name) && validateQualifiedName(`requests.${name}`).length === 0
  return checkCondition(isValid, 'must be the name of an extended resource, such as example.com/gpu')
}

/** The resources whose quantities must be integers, in addition to extended resources. */
const INTEGER_RESOURCES = [
  ...['pods', 'resourcequotas', 'replicationcontrollers', 'secrets', 'configmaps', 'persistentvolumeclaims'],
  ...['services', 'services.nodeports', 'services.loadbalancers'],
]

/** Returns an issue if `quantity` in a resource list is negative, or is fractional for an integer resource. */
export function resourceAmountFaults(quantity: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const resource = String(fieldPath.path.at(-1))
  const isInteger = isExtendedResource(resource) || INTEGER_RESOURCES.includes(resource)
  return [
    ...checkCondition(!String(quantity).startsWith('-'), 'must be greater than or equal to 0'),
    ...checkCondition(!isInteger || getQuantityNanos(quantity) % NANOS_PER_UNIT === 0n, 'must be a whole number'),
  ].map((error) => createInvalidIssue(fieldPath, quantity, error))
}

/** Returns an issue if `request` exceeds the limit of its resource. The limit may be a default, so it is named. */
export function checkRequestWithinLimit(request: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  const resource = String(fieldPath.path.at(-1))
  const limit = getOwn((owner as ResourceRequirements).limits, resource)
  if (!Quantity.isValid(limit) || getQuantityNanos(request) <= getQuantityNanos(limit)) return []
  return [createInvalidIssue(fieldPath, request, `must be less than or equal to ${resource} limit of ${limit}`)]
}

/** Returns an issue unless the huge page `quantity` is a multiple of the page size. */
export function hugePageFaults(quantity: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const resource = String(fieldPath.path.at(-1))
  if (!isHugePages(resource)) return []
  const size = resource.slice('hugepages-'.length)
  const page = getQuantityNanos(size)
  if (page <= 0n || page % NANOS_PER_UNIT !== 0n)
    return [createInvalidIssue(fieldPath, quantity, `${resource} does not name a valid page size`)]
  // The server counts whole bytes, and rounds up.
  const bytes = (getQuantityNanos(quantity) + NANOS_PER_UNIT - 1n) / NANOS_PER_UNIT
  return bytes % (page / NANOS_PER_UNIT) === 0n
    ? []
    : [createInvalidIssue(fieldPath, quantity, `must be a multiple of ${size}`)]
}

/** Returns an issue for each pod-level request, or huge page limit, that is less than the total of the containers. */
export function podTotalFaults(resources: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  return (['requests', 'limits'] as const).flatMap((resourceField) =>
    [...sumPodResources(owner as PodSpec, resourceField)].flatMap(([resource, total]) => {
      const quantity = getOwn((resources as ResourceRequirements)[resourceField], resource)
      const isChecked = resourceField === 'requests' || isHugePages(resource)
      if (!isChecked || !Quantity.isValid(quantity) || Quantity.compare(quantity, total) >= 0) return []
      const quantityPath = {
        ...extendFieldPath(fieldPath, resourceField, resource),
        field: `${fieldPath.field}.${resourceField}[${resource}]`,
      }
      return [
        createInvalidIssue(quantityPath, quantity, `must be at least the total of the containers, which is ${total}`),
      ]
    }),
  )
}
