// The Pod and the claims that a controller would create for a workload. Values that the controller computes, such as
// uids and hashes, are constants of the right form.
import { POD_TEMPLATE_PATHS } from '@crdkit/apiserver/internal'
import type { JsonObject } from '@crdkit/runtime'
import { getValueAtPath, type Path, type ResourceJson } from '@crdkit/runtime/internal'

const UID = '00000000-0000-4000-8000-000000000000'
const HASH = '5d4f8b7c69'

/** The taints that every pod of a DaemonSet tolerates, with their effects. */
const DAEMON_TOLERATIONS = [
  ['not-ready', 'NoExecute'],
  ['unreachable', 'NoExecute'],
  ['disk-pressure', 'NoSchedule'],
  ['memory-pressure', 'NoSchedule'],
  ['pid-pressure', 'NoSchedule'],
  ['unschedulable', 'NoSchedule'],
].map(([taint, effect]) => ({ key: `node.kubernetes.io/${taint}`, operator: 'Exists', effect }) as JsonObject)

export interface WorkloadChild {
  /** Such as `its Pod`. */
  readonly label: string
  readonly object: JsonObject
  /** The path of the child's template in the workload. */
  readonly templatePath: Path
}

interface Template {
  readonly metadata?: { name?: string; labels?: JsonObject; annotations?: JsonObject; finalizers?: string[] }
  readonly spec?: JsonObject & { volumes?: { name: string }[]; tolerations?: JsonObject[] }
}

/** What a controller adds to a pod template. */
interface PodAdditions {
  readonly owner: { apiVersion: string; kind: string; name: string }
  /** If undefined, the name is generated from the owner's. */
  readonly name?: string
  readonly labels?: JsonObject
  readonly finalizers?: string[]
  readonly spec?: JsonObject
}

/** Returns the children of `workload`, an admitted object in `collection`. Another kind has none. */
export function listWorkloadChildren(workload: ResourceJson, collection: string): WorkloadChild[] {
  const templatePath = POD_TEMPLATE_PATHS.get(collection)
  if (!templatePath || workload.kind === 'PodTemplate') return []
  const template = (getValueAtPath(workload, templatePath) ?? {}) as Template
  const pod = createPod(template, getPodAdditions(workload, template), workload.metadata.namespace)
  const claims = listClaimTemplates(workload).map((claim, index) => ({
    label: `its claim ${JSON.stringify(claim.metadata?.name ?? '')}`,
    object: createClaim(claim, workload),
    templatePath: ['spec', 'volumeClaimTemplates', index],
  }))
  return [{ label: 'its Pod', object: pod, templatePath }, ...claims]
}

function createPod({ metadata = {}, spec }: Template, additions: PodAdditions, namespace?: string): JsonObject {
  const { owner, name } = additions
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name,
      generateName: `${owner.name}-`,
      namespace,
      labels: { ...metadata.labels, ...additions.labels },
      annotations: metadata.annotations,
      finalizers: [...(metadata.finalizers ?? []), ...(additions.finalizers ?? [])],
      ownerReferences: [{ ...owner, uid: UID, controller: true, blockOwnerDeletion: true }],
    },
    spec: { ...spec, ...additions.spec },
  } as JsonObject
}

function getPodAdditions(workload: ResourceJson, template: Template): PodAdditions {
  const name = getWorkloadName(workload)
  const owner = { apiVersion: workload.apiVersion as string, kind: workload.kind as string, name }
  switch (workload.kind) {
    case 'Deployment':
      return {
        // The controller truncates the name to fit the limit of 253 characters.
        owner: { ...owner, kind: 'ReplicaSet', name: `${name.slice(0, 200)}-${HASH}` },
        labels: { 'pod-template-hash': HASH },
      }
    case 'DaemonSet':
      return {
        owner,
        labels: { 'controller-revision-hash': HASH, 'pod-template-generation': '1' },
        spec: { tolerations: [...(template.spec?.tolerations ?? []), ...DAEMON_TOLERATIONS] },
      }
    case 'StatefulSet':
      return { owner, ...getStatefulPodAdditions(workload, template) }
    case 'Job':
      return getJobPodAdditions(name, getValueAtPath(workload, 'spec.manualSelector') === true)
    case 'CronJob':
      // The suffix is the scheduled time in minutes.
      return getJobPodAdditions(`${name}-30000000`, false)
    default:
      return { owner }
  }
}

function getJobPodAdditions(name: string, hasManualSelector: boolean): PodAdditions {
  const prefix = 'batch.kubernetes.io/'
  const labels = {
    'job-name': name,
    [`${prefix}job-name`]: name,
    'controller-uid': UID,
    [`${prefix}controller-uid`]: UID,
  }
  return {
    owner: { apiVersion: 'batch/v1', kind: 'Job', name },
    labels: hasManualSelector ? {} : labels,
    finalizers: [`${prefix}job-tracking`],
  }
}

function getStatefulPodAdditions(workload: ResourceJson, { spec }: Template): Omit<PodAdditions, 'owner'> {
  const name = getStatefulPodName(workload)
  // A claim replaces the volume of its name. The others keep their indexes, by which findings are located.
  const volumes = new Map<string, JsonObject>(spec?.volumes?.map((volume) => [volume.name, volume]))
  for (const { metadata: { name: claimName = '' } = {} } of listClaimTemplates(workload))
    volumes.set(claimName, { name: claimName, persistentVolumeClaim: { claimName: `${claimName}-${name}` } })
  return {
    name,
    labels: {
      'controller-revision-hash': `${getWorkloadName(workload)}-${HASH}`,
      'statefulset.kubernetes.io/pod-name': name,
      'apps.kubernetes.io/pod-index': String(getFirstOrdinal(workload)),
    },
    spec: {
      hostname: name,
      subdomain: getValueAtPath(workload, 'spec.serviceName') ?? '',
      volumes: [...volumes.values()],
    },
  }
}

function createClaim({ metadata = {}, spec }: Template, workload: ResourceJson): JsonObject {
  const selectorLabels = getValueAtPath(workload, 'spec.selector.matchLabels') as JsonObject | undefined
  return {
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: {
      ...metadata,
      name: `${metadata.name ?? ''}-${getStatefulPodName(workload)}`,
      namespace: workload.metadata.namespace,
      labels: { ...metadata.labels, ...selectorLabels },
    },
    spec,
  } as JsonObject
}

function listClaimTemplates(workload: ResourceJson): Template[] {
  return (getValueAtPath(workload, 'spec.volumeClaimTemplates') ?? []) as Template[]
}

function getWorkloadName({ metadata: { name, generateName = '' } }: ResourceJson): string {
  return name ?? `${generateName.slice(0, 58)}${HASH.slice(0, 5)}`
}

function getFirstOrdinal(statefulSet: ResourceJson): number {
  return Number(getValueAtPath(statefulSet, 'spec.ordinals.start') ?? 0)
}

function getStatefulPodName(statefulSet: ResourceJson): string {
  return `${getWorkloadName(statefulSet)}-${getFirstOrdinal(statefulSet)}`
}
