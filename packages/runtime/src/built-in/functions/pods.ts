// Prepares a Pod between decoding and validation.
import { deepEqual, getOwn } from '../../json/values.ts'
import type { JsonObject } from '../../model/json.ts'
import type { ResourceJson, Write } from '../../write/request.ts'
import { listContainers, type Pod, type PodSelectorTerm, type PodSpec } from '../pod-json.ts'
import {
  APP_ARMOR_CONTAINER_PREFIX,
  formatProfileAnnotation,
  parseProfileAnnotation,
  profilesFromAnnotations,
} from '../pod-profiles.ts'
import { getQuantityNanos } from '../resource-list.ts'
import type { ServerConfig } from '../server-config.ts'

export function preparePod(write: Write, _sent: ResourceJson, server: ServerConfig): void {
  const pod = write.object as JsonObject as Pod
  if (write.operation === 'update') keepAdmittedFields(pod.spec, (write.old as JsonObject as Pod).spec)
  if (write.operation !== 'create') return
  addLabelKeysToSelectors(pod, server)
  if (server.isEnabled('AppArmorFields')) copyAppArmorAnnotations(pod)
  if (server.version <= '1.33') addAppArmorAnnotations(pod)
  write.object.status = createInitialStatus(pod.spec)
}

/** The taints that the DefaultTolerationSeconds admission plugin makes every pod tolerate. */
const DEFAULT_TOLERATED_TAINTS = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable']

/**
 * Copies the priority and default tolerations from `old` to `spec`. Default admission plugins set these again on each
 * update, so a manifest that lacks them does not remove them.
 */
function keepAdmittedFields(spec: PodSpec, old: PodSpec): void {
  if (old.priority !== undefined) spec.priority ??= old.priority
  if (old.preemptionPolicy !== undefined) spec.preemptionPolicy ??= old.preemptionPolicy
  for (const toleration of old.tolerations ?? []) {
    const { key = '', operator, effect } = toleration
    const isAdded = DEFAULT_TOLERATED_TAINTS.includes(key) && operator === 'Exists' && effect === 'NoExecute'
    if (isAdded && !spec.tolerations?.some((item) => item.key === key && item.effect === effect)) {
      spec.tolerations = [...(spec.tolerations ?? []), toleration]
    }
  }
}

/** Adds `matchLabelKeys` and `mismatchLabelKeys` to their selectors as expressions, with the pod's label values. */
function addLabelKeysToSelectors({ metadata, spec }: Pod, server: ServerConfig): void {
  const constraints =
    server.isEnabled('MatchLabelKeysInPodTopologySpreadSelectorMerge') && spec.topologySpreadConstraints
  const terms = [...listAffinityTerms(spec), ...(constraints || [])]
  for (const { labelSelector, matchLabelKeys = [], mismatchLabelKeys = [] } of terms) {
    for (const [operator, keys] of Object.entries({ In: matchLabelKeys, NotIn: mismatchLabelKeys })) {
      for (const key of keys) {
        const value = getOwn(metadata.labels, key)
        if (!labelSelector || value === undefined) continue
        labelSelector.matchExpressions ??= []
        labelSelector.matchExpressions.push({ key, operator, values: [value] })
      }
    }
  }
}

function listAffinityTerms({ affinity }: PodSpec): PodSelectorTerm[] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((item) => [
    ...(item?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(item?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
  ])
}

/** Copies each container's AppArmor annotation to its field, unless it has a profile or would inherit the same one. */
function copyAppArmorAnnotations({ metadata, spec }: Pod): void {
  if (spec.os?.name === 'windows') return
  for (const container of listContainers(spec)) {
    const annotation = getOwn(metadata.annotations, APP_ARMOR_CONTAINER_PREFIX + container.name) ?? ''
    const profile = parseProfileAnnotation(annotation, 'appArmorProfile')
    const name = profile?.localhostProfile
    const isValid = name === undefined || (name !== '' && name === name.trim())
    if (profile && isValid && !deepEqual(profile, spec.securityContext.appArmorProfile)) {
      profilesFromAnnotations.add(profile)
      container.securityContext = { appArmorProfile: profile, ...container.securityContext }
    }
  }
}

/** Gives each container that has an AppArmor profile the equivalent annotation, for older kubelets. */
function addAppArmorAnnotations({ metadata, spec }: Pod): void {
  if (spec.os?.name === 'windows') return
  for (const { name, securityContext } of listContainers(spec)) {
    const profile = securityContext?.appArmorProfile ?? spec.securityContext.appArmorProfile
    const annotation = profile && formatProfileAnnotation(profile)
    if (annotation) metadata.annotations = { [APP_ARMOR_CONTAINER_PREFIX + name]: annotation, ...metadata.annotations }
  }
}

function createInitialStatus(spec: PodSpec): JsonObject {
  const status = { phase: 'Pending', qosClass: getQosClass(spec) }
  if (!spec.schedulingGates) return status
  const message = 'Scheduling is blocked due to non-empty scheduling gates'
  return { ...status, conditions: [{ type: 'PodScheduled', status: 'False', reason: 'SchedulingGated', message }] }
}

/** Returns the QoS class from cpu and memory: the pod-level resources if set, or else those of the containers. */
function getQosClass(spec: PodSpec): string {
  const all = spec.resources ? [spec.resources] : listContainers(spec).map(({ resources }) => resources)
  const pairs = all.flatMap(({ requests, limits }) =>
    ['cpu', 'memory'].map((resource) => ({
      request: getQuantityNanos(requests?.[resource]),
      limit: getQuantityNanos(limits?.[resource]),
    })),
  )
  if (pairs.every(({ request, limit }) => request === 0n && limit === 0n)) return 'BestEffort'
  return pairs.every(({ request, limit }) => limit > 0n && request === limit) ? 'Guaranteed' : 'Burstable'
}
