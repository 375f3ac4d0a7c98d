// Nodes, Leases, autoscalers and flow control.
import { createInvalidIssue } from '../../issues/builders.ts'
import { isObject } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { ResourceJson, Write } from '../../write/request.ts'
import type { CheckContext } from '../named-functions.ts'

/** Syncs `podCIDR` with the first of `podCIDRs`. If they differ, `podCIDR` replaces the list. */
export function completeNodeSpec(spec: JsonObject): void {
  const first = Array.isArray(spec.podCIDRs) ? spec.podCIDRs[0] : undefined
  if (spec.podCIDR && spec.podCIDR !== first) spec.podCIDRs = [spec.podCIDR]
  else if (first) spec.podCIDR = first
}

/** Drops the obsolete `configSource`. Keeps the sent status on a create, because a kubelet registers with one. */
export function prepareNode(write: Write, sent: ResourceJson): void {
  if (!(write.old?.spec as JsonObject | undefined)?.configSource) delete (write.object.spec as JsonObject).configSource
  if (write.old) return
  const { config: _, ...status } = sent.status as JsonObject
  write.object.status = status.capacity ? { allocatable: structuredClone(status.capacity), ...status } : status
}

/** Sets the default HPA policies: per 15 seconds, scale up by 100% or 4 pods, and scale down by 100%. */
export function completeScalingBehavior({ scaleUp, scaleDown }: JsonObject): void {
  const createPolicy = (type: string, value: number): JsonObject => ({ type, value, periodSeconds: 15 })
  if (isObject(scaleDown)) scaleDown.policies ??= [createPolicy('Percent', 100)]
  if (!isObject(scaleUp)) return
  scaleUp.policies ??= [createPolicy('Pods', 4), createPolicy('Percent', 100)]
  scaleUp.stabilizationWindowSeconds ??= 0
}

/** Returns an issue if shuffle sharding with `handSize` and `queues` needs more than 60 bits of hash entropy. */
export function handSizeFaults(handSize: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  const bits = Math.log2(owner.queues as number) * (handSize as number)
  return bits > 60
    ? [createInvalidIssue(fieldPath, handSize, 'needs more than 60 bits of entropy: reduce handSize or queues')]
    : []
}
