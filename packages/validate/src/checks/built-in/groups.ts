// Identifies Kubernetes' built-in API groups without loading any built-in kind.
import { distance } from 'fastest-levenshtein'

/**
 * The oldest groups, whose sets of kinds are stable. Listing the kinds detects a custom object whose `apiVersion` lacks
 * its group, as in `apiVersion: v1` with `kind: Widget`.
 */
const KINDS_BY_GROUP = new Map(
  Object.entries({
    '': `Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume
      PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`,
    apps: 'ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet',
    autoscaling: 'HorizontalPodAutoscaler Scale',
    batch: 'CronJob Job',
    extensions: 'DaemonSet Deployment Ingress NetworkPolicy PodSecurityPolicy ReplicaSet',
    policy: 'Eviction PodDisruptionBudget PodSecurityPolicy',
  }).map(([group, kinds]) => [group, new Set(kinds.split(/\s+/))]),
)

/** Groups that still gain kinds. Not every `*.k8s.io` is built in: `gateway.networking.k8s.io` consists of CRDs. */
const EXTENSIBLE_GROUPS = new Set(
  `admissionregistration apiextensions apiregistration authentication authorization certificates coordination discovery events
  flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource scheduling storage
  storagemigration`
    .split(/\s+/)
    .map((name) => `${name}.k8s.io`),
)

/** Returns true if `group` is within two edits of a built-in `*.k8s.io` group, or is any other group in that domain. */
export function resemblesBuiltInGroup(group: string): boolean {
  return /(^|\.)k8s\.io$/.test(group) || EXTENSIBLE_GROUPS.values().some((builtIn) => distance(group, builtIn) <= 2)
}

/** Returns true if `kind` in `group` is or was built into Kubernetes, so that it needs no CRD. */
export function isBuiltIn(group: string, kind: string): boolean {
  return KINDS_BY_GROUP.get(group)?.has(kind) ?? EXTENSIBLE_GROUPS.has(group)
}
