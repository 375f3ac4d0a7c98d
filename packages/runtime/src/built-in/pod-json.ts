// The parts of decoded pods and workloads that functions read. Fields that the server always writes are not optional.
import type { ObjectMeta } from '../model/meta.ts'

export type ResourceList = { [resource: string]: string }

export type ResourceRequirements = { limits?: ResourceList; requests?: ResourceList }

export type Profile = { type: string; localhostProfile?: string }

export type SecurityContext = { appArmorProfile?: Profile; seccompProfile?: Profile }

export type ContainerPort = {
  containerPort: number
  protocol?: string
  name?: string
  hostIP?: string
  hostPort?: number
}

export type Container = {
  name: string
  restartPolicy?: string
  ports?: ContainerPort[]
  resources: ResourceRequirements
  securityContext?: SecurityContext
}

/** An affinity term or a spread constraint. */
export type PodSelectorTerm = {
  labelSelector?: { matchExpressions?: { key: string; operator: string; values?: string[] }[] }
  matchLabelKeys?: string[]
  mismatchLabelKeys?: string[]
}

export type PodAffinity = {
  requiredDuringSchedulingIgnoredDuringExecution?: PodSelectorTerm[]
  preferredDuringSchedulingIgnoredDuringExecution?: { podAffinityTerm: PodSelectorTerm }[]
}

export type PodSpec = {
  affinity?: { podAffinity?: PodAffinity; podAntiAffinity?: PodAffinity }
  containers?: Container[]
  initContainers?: Container[]
  ephemeralContainers?: Container[]
  enableServiceLinks?: boolean
  hostNetwork?: boolean
  nodeName?: string
  os?: { name: string }
  overhead?: ResourceList
  preemptionPolicy?: string
  priority?: number
  resources?: ResourceRequirements
  schedulingGates?: { name: string }[]
  securityContext: SecurityContext
  serviceAccount?: string
  serviceAccountName?: string
  terminationGracePeriodSeconds: number
  tolerations?: { key?: string; operator?: string; effect?: string; tolerationSeconds?: number }[]
  topologySpreadConstraints?: PodSelectorTerm[]
}

/** A Pod, or a template of one. */
export type Pod = { metadata: Pick<ObjectMeta, 'labels' | 'annotations'>; spec: PodSpec }

/** Returns the regular and init containers, without the ephemeral ones. */
export function listContainers({ containers = [], initContainers = [] }: PodSpec): Container[] {
  return [...containers, ...initContainers]
}
