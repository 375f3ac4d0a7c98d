// How the storage of built-in kinds differs from that of custom ones. Their descriptors lack this data.
import type { Kind } from '@crdkit/runtime'
import { DEFAULT_VERSION, getDescriptor } from '@crdkit/runtime/internal'

/** A field that a field selector can name. `path` defaults to its name, and the value if `absent` to the empty string. */
interface SelectableField {
  readonly path?: string
  readonly absent?: string
}

export interface KindTraits {
  /** True if a new object gets a `generation`. */
  readonly hasGeneration: boolean
  /** True if a PUT needs a `resourceVersion`. */
  readonly requiresResourceVersion: boolean
  /** True if a PUT creates an object that is missing. */
  readonly isCreatedByUpdate: boolean
  /** True if the response to a delete is the object instead of a `Status`. */
  readonly returnsDeleted: boolean
  /** True if a delete without `propagationPolicy` orphans the object's dependents. */
  readonly orphansByDefault: boolean
  /** True if kube-apiserver enforces such an object, while crdkit only stores it. */
  readonly isUnenforced: boolean
  readonly fields: { readonly [field: string]: SelectableField } | undefined
}

const parseWordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/))

const WEBHOOK_KINDS = 'MutatingWebhookConfiguration ValidatingWebhookConfiguration'
const ADMISSION_KINDS = `${WEBHOOK_KINDS} MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy
  ValidatingAdmissionPolicyBinding`

const WITH_GENERATION =
  parseWordSet(`${ADMISSION_KINDS} CronJob CustomResourceDefinition DaemonSet Deployment DeviceClass
  EndpointSlice FlowSchema Ingress IngressClass Job NetworkPolicy PodDisruptionBudget PodTemplate PriorityClass
  PriorityLevelConfiguration ReplicaSet ReplicationController ResourceSlice StatefulSet`)

/** The kinds that have a `generation` only from some Kubernetes version on, with that version. */
const WITH_GENERATION_SINCE = new Map([
  ['Pod', '1.33'],
  ['HorizontalPodAutoscaler', '1.37'],
  ['DeviceTaintRule', '1.37'],
])

const REQUIRING_RESOURCE_VERSION =
  parseWordSet(`${ADMISSION_KINDS} APIService CSIDriver CSINode CSIStorageCapacity CustomResourceDefinition
  Lease PodDisruptionBudget RuntimeClass VolumeAttachment`)

const CREATED_BY_UPDATE = parseWordSet(`ClusterRole ClusterRoleBinding Endpoints Event Lease LimitRange Role RoleBinding
  RuntimeClass Service`)

const RETURNING_DELETED =
  parseWordSet(`CSIDriver CSINode DeviceClass Namespace PersistentVolume PersistentVolumeClaim Pod
  PodTemplate ResourceClaim ResourceClaimTemplate ResourceQuota ResourceSlice Service ServiceAccount StorageClass
  VolumeAttachment VolumeAttributesClass`)

const ORPHANING = parseWordSet('Job ReplicationController')

const UNENFORCED = parseWordSet(`${WEBHOOK_KINDS} APIService ResourceQuota`)

const createSelectableFields = (fields: string): { [field: string]: SelectableField } =>
  Object.fromEntries([...parseWordSet(fields)].map((field) => [field, {}]))

const createReferenceFields = (field: string): { [field: string]: SelectableField } =>
  createSelectableFields('kind namespace name uid apiVersion resourceVersion fieldPath'.replace(/\w+/g, `${field}.$&`))

const SELECTABLE_FIELDS: { readonly [apiVersionAndKind: string]: KindTraits['fields'] } = {
  'v1 Event': {
    ...createReferenceFields('involvedObject'),
    ...createSelectableFields('reason reportingComponent type'),
    source: { path: 'source.component' },
  },
  'v1 Namespace': createSelectableFields('status.phase'),
  'v1 Node': { 'spec.unschedulable': { absent: 'false' } },
  'v1 Pod': {
    ...createSelectableFields(`spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName status.phase status.podIP
      status.nominatedNodeName`),
    'spec.hostNetwork': { absent: 'false' },
  },
  'v1 ReplicationController': { 'status.replicas': { absent: '0' } },
  'v1 Secret': createSelectableFields('type'),
  'v1 Service': createSelectableFields('spec.clusterIP spec.type'),
  'batch/v1 Job': { 'status.successful': { path: 'status.succeeded', absent: '0' } },
  'certificates.k8s.io/v1 CertificateSigningRequest': createSelectableFields('spec.signerName'),
  'events.k8s.io/v1 Event': {
    ...createReferenceFields('regarding'),
    ...createSelectableFields('reason reportingController type'),
  },
  'resource.k8s.io/v1 ResourceSlice': createSelectableFields('spec.driver spec.nodeName'),
}

export function getKindTraits(servedKind: Kind): KindTraits {
  const { apiVersion, kind, builtIn } = servedKind
  const { kubernetesVersion = DEFAULT_VERSION } = getDescriptor(servedKind)
  const generationSince = WITH_GENERATION_SINCE.get(kind)
  const isListedIn = (kinds: Set<string>): boolean => builtIn === true && kinds.has(kind)
  return {
    hasGeneration: !builtIn || (generationSince ? kubernetesVersion >= generationSince : isListedIn(WITH_GENERATION)),
    requiresResourceVersion: !builtIn || isListedIn(REQUIRING_RESOURCE_VERSION),
    isCreatedByUpdate: isListedIn(CREATED_BY_UPDATE),
    returnsDeleted: isListedIn(RETURNING_DELETED),
    orphansByDefault: isListedIn(ORPHANING),
    isUnenforced: isListedIn(UNENFORCED),
    fields: SELECTABLE_FIELDS[`${apiVersion} ${kind}`],
  }
}
