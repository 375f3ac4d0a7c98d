// Generated from schemas/kubernetes by scripts/build-built-in-types.ts. Do not edit.
import type { SchemaNode } from '@crdkit/runtime/internal'
import type { BuiltInType } from './built-in-type.ts'

const string: SchemaNode = { type: 'string' }
const meta_v1_ManagedFieldsEntry: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  fieldsType: string,
  fieldsV1: { preserveUnknownFields: true },
  manager: string,
  operation: string,
  subresource: string,
  time: { type: 'string', format: 'date-time' },
} }
const meta_v1_OwnerReference: SchemaNode = { type: 'object', required: ['apiVersion', 'kind', 'name', 'uid'], mapType: 'atomic', properties: {
  apiVersion: string,
  blockOwnerDeletion: { type: 'boolean' },
  controller: { type: 'boolean' },
  kind: string,
  name: string,
  uid: string,
} }
const meta_v1_ObjectMeta: SchemaNode = { type: 'object', required: [], properties: {
  annotations: { type: 'object', additionalProperties: string },
  creationTimestamp: { type: 'string', format: 'date-time', nullable: true },
  deletionGracePeriodSeconds: { type: 'integer', format: 'int64' },
  deletionTimestamp: { type: 'string', format: 'date-time' },
  finalizers: { type: 'array', listType: 'set', items: string },
  generateName: string,
  generation: { type: 'integer', format: 'int64' },
  labels: { type: 'object', additionalProperties: string },
  managedFields: { type: 'array', items: meta_v1_ManagedFieldsEntry },
  name: string,
  namespace: string,
  ownerReferences: { type: 'array', listType: 'map', listMapKeys: ['uid'], items: meta_v1_OwnerReference },
  resourceVersion: string,
  selfLink: string,
  uid: string,
} }
const core_v1_ObjectReference: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  apiVersion: string,
  fieldPath: string,
  kind: string,
  name: string,
  namespace: string,
  resourceVersion: string,
  uid: string,
} }
const core_v1_Binding: SchemaNode = { type: 'object', required: ['target'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  target: core_v1_ObjectReference,
} }
const core_v1_ComponentCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  error: string,
  message: string,
  status: string,
  type: string,
} }
const core_v1_ComponentStatus: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_ComponentCondition },
  kind: string,
  metadata: meta_v1_ObjectMeta,
} }
const core_v1_ConfigMap: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  binaryData: { type: 'object', additionalProperties: { type: 'string', format: 'byte' } },
  data: { type: 'object', additionalProperties: string },
  immutable: { type: 'boolean' },
  kind: string,
  metadata: meta_v1_ObjectMeta,
} }
const core_v1_EndpointAddress: SchemaNode = { type: 'object', required: ['ip'], mapType: 'atomic', properties: {
  hostname: string,
  ip: string,
  nodeName: string,
  targetRef: core_v1_ObjectReference,
} }
const core_v1_EndpointPort: SchemaNode = { type: 'object', required: ['port'], mapType: 'atomic', properties: {
  appProtocol: string,
  name: string,
  port: { type: 'integer', format: 'int32' },
  protocol: { type: 'string', default: 'TCP', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const core_v1_EndpointSubset: SchemaNode = { type: 'object', required: [], properties: {
  addresses: { type: 'array', items: core_v1_EndpointAddress },
  notReadyAddresses: { type: 'array', items: core_v1_EndpointAddress },
  ports: { type: 'array', items: core_v1_EndpointPort },
} }
const core_v1_Endpoints: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  subsets: { type: 'array', items: core_v1_EndpointSubset },
} }
const core_v1_EventSeries: SchemaNode = { type: 'object', required: [], properties: {
  count: { type: 'integer', format: 'int32' },
  lastObservedTime: { type: 'string', format: 'micro-time', nullable: true },
} }
const core_v1_EventSource: SchemaNode = { type: 'object', required: [], properties: {
  component: string,
  host: string,
} }
const core_v1_Event: SchemaNode = { type: 'object', required: ['metadata'], properties: {
  action: string,
  apiVersion: string,
  count: { type: 'integer', format: 'int32' },
  eventTime: { type: 'string', format: 'micro-time', nullable: true },
  firstTimestamp: { type: 'string', format: 'date-time', nullable: true },
  involvedObject: core_v1_ObjectReference,
  kind: string,
  lastTimestamp: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  metadata: meta_v1_ObjectMeta,
  reason: string,
  related: core_v1_ObjectReference,
  reportingComponent: string,
  reportingInstance: string,
  series: core_v1_EventSeries,
  source: core_v1_EventSource,
  type: string,
} }
const core_v1_LimitRangeItem: SchemaNode = { type: 'object', required: ['type'], properties: {
  default: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  defaultRequest: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  max: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  maxLimitRequestRatio: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  min: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  type: string,
} }
const core_v1_LimitRangeSpec: SchemaNode = { type: 'object', required: [], properties: {
  limits: { type: 'array', nullable: true, items: core_v1_LimitRangeItem },
} }
const core_v1_LimitRange: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_LimitRangeSpec,
} }
const core_v1_NamespaceSpec: SchemaNode = { type: 'object', required: [], properties: {
  finalizers: { type: 'array', items: string },
} }
const core_v1_NamespaceCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const core_v1_NamespaceStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_NamespaceCondition },
  phase: { type: 'string', default: 'Active', enum: ['Active', 'Terminating'] },
} }
const core_v1_Namespace: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_NamespaceSpec,
  status: core_v1_NamespaceStatus,
} }
const core_v1_ConfigMapNodeConfigSource: SchemaNode = { type: 'object', required: ['kubeletConfigKey', 'name', 'namespace'], properties: {
  kubeletConfigKey: string,
  name: string,
  namespace: string,
  resourceVersion: string,
  uid: string,
} }
const core_v1_NodeConfigSource: SchemaNode = { type: 'object', required: [], properties: {
  configMap: core_v1_ConfigMapNodeConfigSource,
} }
const core_v1_NodePodPreemptionPolicy: SchemaNode = { type: 'object', required: [], properties: {
  disableResizePreemption: { type: 'array', listType: 'set', items: string },
} }
const core_v1_Taint: SchemaNode = { type: 'object', required: ['effect', 'key'], properties: {
  effect: { type: 'string', enum: ['NoExecute', 'NoSchedule', 'PreferNoSchedule'] },
  key: string,
  timeAdded: { type: 'string', format: 'date-time' },
  value: string,
} }
const core_v1_NodeSpec: SchemaNode = { type: 'object', required: [], properties: {
  configSource: core_v1_NodeConfigSource,
  externalID: string,
  podCIDR: string,
  podCIDRs: { type: 'array', listType: 'set', items: string },
  podPreemptionPolicy: core_v1_NodePodPreemptionPolicy,
  providerID: string,
  taints: { type: 'array', items: core_v1_Taint },
  unschedulable: { type: 'boolean' },
} }
const core_v1_NodeAddress: SchemaNode = { type: 'object', required: ['address', 'type'], properties: {
  address: string,
  type: string,
} }
const core_v1_NodeCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastHeartbeatTime: { type: 'string', format: 'date-time', nullable: true },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const core_v1_NodeConfigStatus: SchemaNode = { type: 'object', required: [], properties: {
  active: core_v1_NodeConfigSource,
  assigned: core_v1_NodeConfigSource,
  error: string,
  lastKnownGood: core_v1_NodeConfigSource,
} }
const core_v1_DaemonEndpoint: SchemaNode = { type: 'object', required: ['Port'], properties: {
  Port: { type: 'integer', format: 'int32' },
} }
const core_v1_NodeDaemonEndpoints: SchemaNode = { type: 'object', required: [], properties: {
  kubeletEndpoint: core_v1_DaemonEndpoint,
} }
const core_v1_NodeFeatures: SchemaNode = { type: 'object', required: [], properties: {
  supplementalGroupsPolicy: { type: 'boolean' },
} }
const core_v1_ContainerImage: SchemaNode = { type: 'object', required: [], properties: {
  names: { type: 'array', nullable: true, items: string },
  sizeBytes: { type: 'integer', format: 'int64' },
} }
const core_v1_NodeSwapStatus: SchemaNode = { type: 'object', required: [], properties: {
  capacity: { type: 'integer', format: 'int64' },
} }
const core_v1_NodeSystemInfo: SchemaNode = { type: 'object', required: ['architecture', 'bootID', 'containerRuntimeVersion', 'kernelVersion', 'kubeProxyVersion', 'kubeletVersion', 'machineID', 'operatingSystem', 'osImage', 'systemUUID'], properties: {
  architecture: string,
  bootID: string,
  containerRuntimeVersion: string,
  kernelVersion: string,
  kubeProxyVersion: string,
  kubeletVersion: string,
  machineID: string,
  operatingSystem: string,
  osImage: string,
  runningInUserNamespace: { type: 'boolean' },
  swap: core_v1_NodeSwapStatus,
  systemUUID: string,
} }
const core_v1_NodeRuntimeHandlerFeatures: SchemaNode = { type: 'object', required: [], properties: {
  cgroupNamespaces: { type: 'boolean' },
  recursiveReadOnlyMounts: { type: 'boolean' },
  userNamespaces: { type: 'boolean' },
} }
const core_v1_NodeRuntimeHandler: SchemaNode = { type: 'object', required: [], properties: {
  features: core_v1_NodeRuntimeHandlerFeatures,
  name: string,
} }
const core_v1_AttachedVolume: SchemaNode = { type: 'object', required: ['devicePath', 'name'], properties: {
  devicePath: string,
  name: string,
} }
const core_v1_NodeStatus: SchemaNode = { type: 'object', required: [], properties: {
  addresses: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_NodeAddress },
  allocatable: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  capacity: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_NodeCondition },
  config: core_v1_NodeConfigStatus,
  daemonEndpoints: core_v1_NodeDaemonEndpoints,
  declaredFeatures: { type: 'array', items: string },
  features: core_v1_NodeFeatures,
  images: { type: 'array', items: core_v1_ContainerImage },
  nodeInfo: core_v1_NodeSystemInfo,
  phase: { type: 'string', enum: ['Pending', 'Running', 'Terminated'] },
  runtimeHandlers: { type: 'array', items: core_v1_NodeRuntimeHandler },
  volumesAttached: { type: 'array', items: core_v1_AttachedVolume },
  volumesInUse: { type: 'array', items: string },
} }
const core_v1_Node: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_NodeSpec,
  status: core_v1_NodeStatus,
} }
const core_v1_AWSElasticBlockStoreVolumeSource: SchemaNode = { type: 'object', required: ['volumeID'], properties: {
  fsType: string,
  partition: { type: 'integer', format: 'int32' },
  readOnly: { type: 'boolean' },
  volumeID: string,
} }
const core_v1_AzureDiskVolumeSource: SchemaNode = { type: 'object', required: ['diskName', 'diskURI'], properties: {
  cachingMode: { type: 'string', default: 'ReadWrite', enum: ['None', 'ReadOnly', 'ReadWrite'] },
  diskName: string,
  diskURI: string,
  fsType: { type: 'string', default: 'ext4' },
  kind: { type: 'string', default: 'Shared', enum: ['Dedicated', 'Managed', 'Shared'] },
  readOnly: { type: 'boolean' },
} }
const core_v1_AzureFilePersistentVolumeSource: SchemaNode = { type: 'object', required: ['secretName', 'shareName'], properties: {
  readOnly: { type: 'boolean' },
  secretName: string,
  secretNamespace: { type: 'string', nullable: true },
  shareName: string,
} }
const core_v1_SecretReference: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  name: string,
  namespace: string,
} }
const core_v1_CephFSPersistentVolumeSource: SchemaNode = { type: 'object', required: ['monitors'], properties: {
  monitors: { type: 'array', items: string },
  path: string,
  readOnly: { type: 'boolean' },
  secretFile: string,
  secretRef: core_v1_SecretReference,
  user: string,
} }
const core_v1_CinderPersistentVolumeSource: SchemaNode = { type: 'object', required: ['volumeID'], properties: {
  fsType: string,
  readOnly: { type: 'boolean' },
  secretRef: core_v1_SecretReference,
  volumeID: string,
} }
const core_v1_CSIPersistentVolumeSource: SchemaNode = { type: 'object', required: ['driver', 'volumeHandle'], properties: {
  controllerExpandSecretRef: core_v1_SecretReference,
  controllerPublishSecretRef: core_v1_SecretReference,
  driver: string,
  fsType: string,
  nodeExpandSecretRef: core_v1_SecretReference,
  nodePublishSecretRef: core_v1_SecretReference,
  nodeStageSecretRef: core_v1_SecretReference,
  readOnly: { type: 'boolean' },
  volumeAttributes: { type: 'object', additionalProperties: string },
  volumeHandle: string,
} }
const core_v1_FCVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  fsType: string,
  lun: { type: 'integer', format: 'int32' },
  readOnly: { type: 'boolean' },
  targetWWNs: { type: 'array', items: string },
  wwids: { type: 'array', items: string },
} }
const core_v1_FlexPersistentVolumeSource: SchemaNode = { type: 'object', required: ['driver'], properties: {
  driver: string,
  fsType: string,
  options: { type: 'object', additionalProperties: string },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_SecretReference,
} }
const core_v1_FlockerVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  datasetName: string,
  datasetUUID: string,
} }
const core_v1_GCEPersistentDiskVolumeSource: SchemaNode = { type: 'object', required: ['pdName'], properties: {
  fsType: string,
  partition: { type: 'integer', format: 'int32' },
  pdName: string,
  readOnly: { type: 'boolean' },
} }
const core_v1_GlusterfsPersistentVolumeSource: SchemaNode = { type: 'object', required: ['endpoints', 'path'], properties: {
  endpoints: string,
  endpointsNamespace: string,
  path: string,
  readOnly: { type: 'boolean' },
} }
const core_v1_HostPathVolumeSource: SchemaNode = { type: 'object', required: ['path'], properties: {
  path: string,
  type: { type: 'string', enum: ['', 'BlockDevice', 'CharDevice', 'Directory', 'DirectoryOrCreate', 'File', 'FileOrCreate', 'Socket'] },
} }
const core_v1_ISCSIPersistentVolumeSource: SchemaNode = { type: 'object', required: ['iqn', 'targetPortal'], properties: {
  chapAuthDiscovery: { type: 'boolean' },
  chapAuthSession: { type: 'boolean' },
  fsType: string,
  initiatorName: string,
  iqn: string,
  iscsiInterface: { type: 'string', default: 'default' },
  lun: { type: 'integer', format: 'int32' },
  portals: { type: 'array', items: string },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_SecretReference,
  targetPortal: string,
} }
const core_v1_LocalVolumeSource: SchemaNode = { type: 'object', required: ['path'], properties: {
  fsType: string,
  path: string,
} }
const core_v1_NFSVolumeSource: SchemaNode = { type: 'object', required: ['path', 'server'], properties: {
  path: string,
  readOnly: { type: 'boolean' },
  server: string,
} }
const core_v1_NodeSelectorRequirement: SchemaNode = { type: 'object', required: ['key', 'operator'], properties: {
  key: string,
  operator: { type: 'string', enum: ['DoesNotExist', 'Exists', 'Gt', 'In', 'Lt', 'NotIn'] },
  values: { type: 'array', items: string },
} }
const core_v1_NodeSelectorTerm: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  matchExpressions: { type: 'array', items: core_v1_NodeSelectorRequirement },
  matchFields: { type: 'array', items: core_v1_NodeSelectorRequirement },
} }
const core_v1_NodeSelector: SchemaNode = { type: 'object', required: ['nodeSelectorTerms'], mapType: 'atomic', properties: {
  nodeSelectorTerms: { type: 'array', items: core_v1_NodeSelectorTerm },
} }
const core_v1_VolumeNodeAffinity: SchemaNode = { type: 'object', required: [], properties: {
  required: core_v1_NodeSelector,
} }
const core_v1_PhotonPersistentDiskVolumeSource: SchemaNode = { type: 'object', required: ['pdID'], properties: {
  fsType: string,
  pdID: string,
} }
const core_v1_PortworxVolumeSource: SchemaNode = { type: 'object', required: ['volumeID'], properties: {
  fsType: string,
  readOnly: { type: 'boolean' },
  volumeID: string,
} }
const core_v1_QuobyteVolumeSource: SchemaNode = { type: 'object', required: ['registry', 'volume'], properties: {
  group: string,
  readOnly: { type: 'boolean' },
  registry: string,
  tenant: string,
  user: string,
  volume: string,
} }
const core_v1_RBDPersistentVolumeSource: SchemaNode = { type: 'object', required: ['image', 'monitors'], properties: {
  fsType: string,
  image: string,
  keyring: { type: 'string', default: '/etc/ceph/keyring' },
  monitors: { type: 'array', items: string },
  pool: { type: 'string', default: 'rbd' },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_SecretReference,
  user: { type: 'string', default: 'admin' },
} }
const core_v1_ScaleIOPersistentVolumeSource: SchemaNode = { type: 'object', required: ['gateway', 'system'], properties: {
  fsType: { type: 'string', default: 'xfs' },
  gateway: string,
  protectionDomain: string,
  readOnly: { type: 'boolean' },
  secretRef: { ...core_v1_SecretReference, nullable: true },
  sslEnabled: { type: 'boolean' },
  storageMode: { type: 'string', default: 'ThinProvisioned' },
  storagePool: string,
  system: string,
  volumeName: string,
} }
const core_v1_StorageOSPersistentVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  fsType: string,
  readOnly: { type: 'boolean' },
  secretRef: core_v1_ObjectReference,
  volumeName: string,
  volumeNamespace: string,
} }
const core_v1_VsphereVirtualDiskVolumeSource: SchemaNode = { type: 'object', required: ['volumePath'], properties: {
  fsType: string,
  storagePolicyID: string,
  storagePolicyName: string,
  volumePath: string,
} }
const core_v1_PersistentVolumeSpec: SchemaNode = { type: 'object', required: [], properties: {
  accessModes: { type: 'array', items: { type: 'string', enum: ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'] } },
  awsElasticBlockStore: core_v1_AWSElasticBlockStoreVolumeSource,
  azureDisk: core_v1_AzureDiskVolumeSource,
  azureFile: core_v1_AzureFilePersistentVolumeSource,
  capacity: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  cephfs: core_v1_CephFSPersistentVolumeSource,
  cinder: core_v1_CinderPersistentVolumeSource,
  claimRef: core_v1_ObjectReference,
  csi: core_v1_CSIPersistentVolumeSource,
  fc: core_v1_FCVolumeSource,
  flexVolume: core_v1_FlexPersistentVolumeSource,
  flocker: core_v1_FlockerVolumeSource,
  gcePersistentDisk: core_v1_GCEPersistentDiskVolumeSource,
  glusterfs: core_v1_GlusterfsPersistentVolumeSource,
  hostPath: core_v1_HostPathVolumeSource,
  iscsi: core_v1_ISCSIPersistentVolumeSource,
  local: core_v1_LocalVolumeSource,
  mountOptions: { type: 'array', items: string },
  nfs: core_v1_NFSVolumeSource,
  nodeAffinity: core_v1_VolumeNodeAffinity,
  persistentVolumeReclaimPolicy: { type: 'string', enum: ['Delete', 'Recycle', 'Retain'] },
  photonPersistentDisk: core_v1_PhotonPersistentDiskVolumeSource,
  portworxVolume: core_v1_PortworxVolumeSource,
  quobyte: core_v1_QuobyteVolumeSource,
  rbd: core_v1_RBDPersistentVolumeSource,
  scaleIO: core_v1_ScaleIOPersistentVolumeSource,
  storageClassName: string,
  storageos: core_v1_StorageOSPersistentVolumeSource,
  volumeAttributesClassName: string,
  volumeMode: { type: 'string', enum: ['Block', 'Filesystem'] },
  vsphereVolume: core_v1_VsphereVirtualDiskVolumeSource,
} }
const core_v1_PersistentVolumeStatus: SchemaNode = { type: 'object', required: [], properties: {
  lastPhaseTransitionTime: { type: 'string', format: 'date-time' },
  message: string,
  phase: { type: 'string', default: 'Pending', enum: ['Available', 'Bound', 'Failed', 'Pending', 'Released'] },
  reason: string,
} }
const core_v1_PersistentVolume: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_PersistentVolumeSpec,
  status: core_v1_PersistentVolumeStatus,
} }
const core_v1_TypedLocalObjectReference: SchemaNode = { type: 'object', required: ['kind', 'name'], mapType: 'atomic', properties: {
  apiGroup: string,
  kind: string,
  name: string,
} }
const core_v1_TypedObjectReference: SchemaNode = { type: 'object', required: ['kind', 'name'], properties: {
  apiGroup: string,
  kind: string,
  name: string,
  namespace: string,
} }
const core_v1_VolumeResourceRequirements: SchemaNode = { type: 'object', required: [], properties: {
  limits: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  requests: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const meta_v1_LabelSelectorRequirement: SchemaNode = { type: 'object', required: ['key', 'operator'], properties: {
  key: string,
  operator: string,
  values: { type: 'array', items: string },
} }
const meta_v1_LabelSelector: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  matchExpressions: { type: 'array', items: meta_v1_LabelSelectorRequirement },
  matchLabels: { type: 'object', additionalProperties: string },
} }
const core_v1_PersistentVolumeClaimSpec: SchemaNode = { type: 'object', required: [], properties: {
  accessModes: { type: 'array', items: { type: 'string', enum: ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'] } },
  dataSource: core_v1_TypedLocalObjectReference,
  dataSourceRef: core_v1_TypedObjectReference,
  resources: core_v1_VolumeResourceRequirements,
  selector: meta_v1_LabelSelector,
  storageClassName: string,
  volumeAttributesClassName: string,
  volumeMode: { type: 'string', default: 'Filesystem', enum: ['Block', 'Filesystem'] },
  volumeName: string,
} }
const core_v1_PersistentVolumeClaimCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastProbeTime: { type: 'string', format: 'date-time', nullable: true },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const core_v1_VolumeHealthCondition: SchemaNode = { type: 'object', required: ['reason', 'status'], properties: {
  message: string,
  reason: string,
  status: { type: 'string', enum: ['DataLoss', 'Degraded', 'Healthy', 'Inaccessible', 'Unknown'] },
} }
const core_v1_VolumeHealthStatus: SchemaNode = { type: 'object', required: [], properties: {
  healthConditions: { type: 'array', listType: 'map', listMapKeys: ['status', 'reason'], items: core_v1_VolumeHealthCondition },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
} }
const core_v1_ModifyVolumeStatus: SchemaNode = { type: 'object', required: ['status'], properties: {
  status: { type: 'string', enum: ['InProgress', 'Infeasible', 'Pending'] },
  targetVolumeAttributesClassName: string,
} }
const core_v1_PersistentVolumeClaimStatus: SchemaNode = { type: 'object', required: [], properties: {
  accessModes: { type: 'array', items: { type: 'string', enum: ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'] } },
  allocatedResourceStatuses: { type: 'object', additionalProperties: { type: 'string', enum: ['ControllerResizeFailed', 'ControllerResizeInProgress', 'ControllerResizeInfeasible', 'NodeResizeFailed', 'NodeResizeInProgress', 'NodeResizeInfeasible', 'NodeResizePending'] } },
  allocatedResources: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  capacity: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_PersistentVolumeClaimCondition },
  currentVolumeAttributesClassName: string,
  healthStatus: core_v1_VolumeHealthStatus,
  modifyVolumeStatus: core_v1_ModifyVolumeStatus,
  phase: { type: 'string', default: 'Pending', enum: ['Bound', 'Lost', 'Pending'] },
} }
const core_v1_PersistentVolumeClaim: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: { type: 'string', default: 'v1' },
  kind: { type: 'string', default: 'PersistentVolumeClaim' },
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_PersistentVolumeClaimSpec,
  status: core_v1_PersistentVolumeClaimStatus,
} }
const core_v1_PreferredSchedulingTerm: SchemaNode = { type: 'object', required: ['preference', 'weight'], properties: {
  preference: core_v1_NodeSelectorTerm,
  weight: { type: 'integer', format: 'int32' },
} }
const core_v1_NodeAffinity: SchemaNode = { type: 'object', required: [], properties: {
  preferredDuringSchedulingIgnoredDuringExecution: { type: 'array', items: core_v1_PreferredSchedulingTerm },
  requiredDuringSchedulingIgnoredDuringExecution: core_v1_NodeSelector,
} }
const core_v1_PodAffinityTerm: SchemaNode = { type: 'object', required: ['topologyKey'], properties: {
  labelSelector: meta_v1_LabelSelector,
  matchLabelKeys: { type: 'array', items: string },
  mismatchLabelKeys: { type: 'array', items: string },
  namespaceSelector: meta_v1_LabelSelector,
  namespaces: { type: 'array', items: string },
  topologyKey: string,
} }
const core_v1_WeightedPodAffinityTerm: SchemaNode = { type: 'object', required: ['podAffinityTerm', 'weight'], properties: {
  podAffinityTerm: core_v1_PodAffinityTerm,
  weight: { type: 'integer', format: 'int32' },
} }
const core_v1_PodAffinity: SchemaNode = { type: 'object', required: [], properties: {
  preferredDuringSchedulingIgnoredDuringExecution: { type: 'array', items: core_v1_WeightedPodAffinityTerm },
  requiredDuringSchedulingIgnoredDuringExecution: { type: 'array', items: core_v1_PodAffinityTerm },
} }
const core_v1_PodAntiAffinity: SchemaNode = { type: 'object', required: [], properties: {
  preferredDuringSchedulingIgnoredDuringExecution: { type: 'array', items: core_v1_WeightedPodAffinityTerm },
  requiredDuringSchedulingIgnoredDuringExecution: { type: 'array', items: core_v1_PodAffinityTerm },
} }
const core_v1_Affinity: SchemaNode = { type: 'object', required: [], properties: {
  nodeAffinity: core_v1_NodeAffinity,
  podAffinity: core_v1_PodAffinity,
  podAntiAffinity: core_v1_PodAntiAffinity,
} }
const core_v1_ConfigMapKeySelector: SchemaNode = { type: 'object', required: ['key'], mapType: 'atomic', properties: {
  key: string,
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_ObjectFieldSelector: SchemaNode = { type: 'object', required: ['fieldPath'], mapType: 'atomic', properties: {
  apiVersion: { type: 'string', default: 'v1' },
  fieldPath: string,
} }
const core_v1_FileKeySelector: SchemaNode = { type: 'object', required: ['key', 'path', 'volumeName'], mapType: 'atomic', properties: {
  key: string,
  optional: { type: 'boolean' },
  path: string,
  volumeName: string,
} }
const core_v1_ResourceFieldSelector: SchemaNode = { type: 'object', required: ['resource'], mapType: 'atomic', properties: {
  containerName: string,
  divisor: { format: 'quantity', intOrString: true },
  resource: string,
} }
const core_v1_SecretKeySelector: SchemaNode = { type: 'object', required: ['key'], mapType: 'atomic', properties: {
  key: string,
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_EnvVarSource: SchemaNode = { type: 'object', required: [], properties: {
  configMapKeyRef: core_v1_ConfigMapKeySelector,
  fieldRef: core_v1_ObjectFieldSelector,
  fileKeyRef: core_v1_FileKeySelector,
  resourceFieldRef: core_v1_ResourceFieldSelector,
  secretKeyRef: core_v1_SecretKeySelector,
} }
const core_v1_EnvVar: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  value: string,
  valueFrom: core_v1_EnvVarSource,
} }
const core_v1_ConfigMapEnvSource: SchemaNode = { type: 'object', required: [], properties: {
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_SecretEnvSource: SchemaNode = { type: 'object', required: [], properties: {
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_EnvFromSource: SchemaNode = { type: 'object', required: [], properties: {
  configMapRef: core_v1_ConfigMapEnvSource,
  prefix: string,
  secretRef: core_v1_SecretEnvSource,
} }
const core_v1_ExecAction: SchemaNode = { type: 'object', required: [], properties: {
  command: { type: 'array', items: string },
} }
const core_v1_HTTPHeader: SchemaNode = { type: 'object', required: ['name', 'value'], properties: {
  name: string,
  value: string,
} }
const core_v1_HTTPGetAction: SchemaNode = { type: 'object', required: ['port'], properties: {
  host: string,
  httpHeaders: { type: 'array', items: core_v1_HTTPHeader },
  path: { type: 'string', default: '/' },
  port: { intOrString: true },
  protocol: { type: 'string', enum: ['HTTP1', 'HTTP2'] },
  scheme: { type: 'string', default: 'HTTP', enum: ['HTTP', 'HTTPS'] },
} }
const core_v1_SleepAction: SchemaNode = { type: 'object', required: ['seconds'], properties: {
  seconds: { type: 'integer', format: 'int64' },
} }
const core_v1_TCPSocketAction: SchemaNode = { type: 'object', required: ['port'], properties: {
  host: string,
  port: { intOrString: true },
} }
const core_v1_LifecycleHandler: SchemaNode = { type: 'object', required: [], properties: {
  exec: core_v1_ExecAction,
  httpGet: core_v1_HTTPGetAction,
  sleep: core_v1_SleepAction,
  tcpSocket: core_v1_TCPSocketAction,
} }
const core_v1_Lifecycle: SchemaNode = { type: 'object', required: [], properties: {
  postStart: core_v1_LifecycleHandler,
  preStop: core_v1_LifecycleHandler,
  stopSignal: { type: 'string', enum: ['SIGABRT', 'SIGALRM', 'SIGBUS', 'SIGCHLD', 'SIGCLD', 'SIGCONT', 'SIGFPE', 'SIGHUP', 'SIGILL', 'SIGINT', 'SIGIO', 'SIGIOT', 'SIGKILL', 'SIGPIPE', 'SIGPOLL', 'SIGPROF', 'SIGPWR', 'SIGQUIT', 'SIGRTMAX', 'SIGRTMAX-1', 'SIGRTMAX-10', 'SIGRTMAX-11', 'SIGRTMAX-12', 'SIGRTMAX-13', 'SIGRTMAX-14', 'SIGRTMAX-2', 'SIGRTMAX-3', 'SIGRTMAX-4', 'SIGRTMAX-5', 'SIGRTMAX-6', 'SIGRTMAX-7', 'SIGRTMAX-8', 'SIGRTMAX-9', 'SIGRTMIN', 'SIGRTMIN+1', 'SIGRTMIN+10', 'SIGRTMIN+11', 'SIGRTMIN+12', 'SIGRTMIN+13', 'SIGRTMIN+14', 'SIGRTMIN+15', 'SIGRTMIN+2', 'SIGRTMIN+3', 'SIGRTMIN+4', 'SIGRTMIN+5', 'SIGRTMIN+6', 'SIGRTMIN+7', 'SIGRTMIN+8', 'SIGRTMIN+9', 'SIGSEGV', 'SIGSTKFLT', 'SIGSTOP', 'SIGSYS', 'SIGTERM', 'SIGTRAP', 'SIGTSTP', 'SIGTTIN', 'SIGTTOU', 'SIGURG', 'SIGUSR1', 'SIGUSR2', 'SIGVTALRM', 'SIGWINCH', 'SIGXCPU', 'SIGXFSZ'] },
} }
const core_v1_GRPCAction: SchemaNode = { type: 'object', required: ['port'], properties: {
  mode: { type: 'string', enum: ['Plaintext', 'TLS'] },
  port: { type: 'integer', format: 'int32' },
  service: string,
} }
const core_v1_Probe: SchemaNode = { type: 'object', required: [], properties: {
  exec: core_v1_ExecAction,
  failureThreshold: { type: 'integer', format: 'int32', default: 3 },
  grpc: core_v1_GRPCAction,
  httpGet: core_v1_HTTPGetAction,
  initialDelaySeconds: { type: 'integer', format: 'int32' },
  periodSeconds: { type: 'integer', format: 'int32', default: 10 },
  successThreshold: { type: 'integer', format: 'int32', default: 1 },
  tcpSocket: core_v1_TCPSocketAction,
  terminationGracePeriodSeconds: { type: 'integer', format: 'int64' },
  timeoutSeconds: { type: 'integer', format: 'int32', default: 1 },
} }
const core_v1_ContainerPort: SchemaNode = { type: 'object', required: ['containerPort'], properties: {
  containerPort: { type: 'integer', format: 'int32' },
  hostIP: string,
  hostPort: { type: 'integer', format: 'int32' },
  name: string,
  protocol: { type: 'string', default: 'TCP', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const core_v1_ContainerResizePolicy: SchemaNode = { type: 'object', required: ['resourceName', 'restartPolicy'], properties: {
  resourceName: string,
  restartPolicy: string,
} }
const core_v1_ResourceClaim: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  request: string,
} }
const core_v1_ResourceRequirements: SchemaNode = { type: 'object', required: [], properties: {
  claims: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_ResourceClaim },
  limits: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  requests: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const core_v1_ContainerRestartRuleOnExitCodes: SchemaNode = { type: 'object', required: ['operator'], properties: {
  operator: string,
  values: { type: 'array', listType: 'set', items: { type: 'integer', format: 'int32' } },
} }
const core_v1_ContainerRestartRule: SchemaNode = { type: 'object', required: ['action'], properties: {
  action: string,
  exitCodes: core_v1_ContainerRestartRuleOnExitCodes,
} }
const core_v1_AppArmorProfile: SchemaNode = { type: 'object', required: ['type'], properties: {
  localhostProfile: string,
  type: { type: 'string', enum: ['Localhost', 'RuntimeDefault', 'Unconfined'] },
} }
const core_v1_Capabilities: SchemaNode = { type: 'object', required: [], properties: {
  add: { type: 'array', items: string },
  drop: { type: 'array', items: string },
} }
const core_v1_CgroupOptions: SchemaNode = { type: 'object', required: [], properties: {
  mountMode: { type: 'string', enum: ['ReadOnly', 'ReadWrite'] },
} }
const core_v1_SELinuxOptions: SchemaNode = { type: 'object', required: [], properties: {
  level: string,
  role: string,
  type: string,
  user: string,
} }
const core_v1_SecurityProfileOCIBase: SchemaNode = { type: 'object', required: ['type'], properties: {
  localhostProfile: string,
  type: { type: 'string', enum: ['Localhost', 'RuntimeDefault'] },
} }
const core_v1_SecurityProfileOCI: SchemaNode = { type: 'object', required: ['ref'], properties: {
  baseProfile: core_v1_SecurityProfileOCIBase,
  ref: string,
} }
const core_v1_SeccompProfile: SchemaNode = { type: 'object', required: ['type'], properties: {
  localhostProfile: string,
  oci: core_v1_SecurityProfileOCI,
  type: { type: 'string', enum: ['Localhost', 'OCI', 'RuntimeDefault', 'Unconfined'] },
} }
const core_v1_WindowsSecurityContextOptions: SchemaNode = { type: 'object', required: [], properties: {
  gmsaCredentialSpec: string,
  gmsaCredentialSpecName: string,
  hostProcess: { type: 'boolean' },
  runAsUserName: string,
} }
const core_v1_SecurityContext: SchemaNode = { type: 'object', required: [], properties: {
  allowPrivilegeEscalation: { type: 'boolean' },
  appArmorProfile: core_v1_AppArmorProfile,
  capabilities: core_v1_Capabilities,
  cgroupOptions: core_v1_CgroupOptions,
  privileged: { type: 'boolean' },
  procMount: { type: 'string', enum: ['Default', 'Unmasked'] },
  readOnlyRootFilesystem: { type: 'boolean' },
  runAsGroup: { type: 'integer', format: 'int64' },
  runAsNonRoot: { type: 'boolean' },
  runAsUser: { type: 'integer', format: 'int64' },
  seLinuxOptions: core_v1_SELinuxOptions,
  seccompProfile: core_v1_SeccompProfile,
  windowsOptions: core_v1_WindowsSecurityContextOptions,
} }
const core_v1_VolumeDevice: SchemaNode = { type: 'object', required: ['devicePath', 'name'], properties: {
  devicePath: string,
  name: string,
} }
const core_v1_VolumeMount: SchemaNode = { type: 'object', required: ['mountPath', 'name'], properties: {
  bindMountOptions: { type: 'array', listType: 'set', items: string },
  mountPath: string,
  mountPropagation: { type: 'string', enum: ['Bidirectional', 'HostToContainer', 'None'] },
  name: string,
  readOnly: { type: 'boolean' },
  recursiveReadOnly: string,
  subPath: string,
  subPathExpr: string,
} }
const core_v1_Container: SchemaNode = { type: 'object', required: ['name'], properties: {
  args: { type: 'array', items: string },
  command: { type: 'array', items: string },
  env: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_EnvVar },
  envFrom: { type: 'array', items: core_v1_EnvFromSource },
  hostCgroupNamespace: { type: 'boolean' },
  image: string,
  imagePullPolicy: { type: 'string', enum: ['Always', 'IfNotPresent', 'Never'] },
  lifecycle: core_v1_Lifecycle,
  livenessProbe: core_v1_Probe,
  name: string,
  ports: { type: 'array', listType: 'map', listMapKeys: ['containerPort', 'protocol'], items: core_v1_ContainerPort },
  readinessProbe: core_v1_Probe,
  resizePolicy: { type: 'array', items: core_v1_ContainerResizePolicy },
  resources: core_v1_ResourceRequirements,
  restartPolicy: string,
  restartPolicyRules: { type: 'array', items: core_v1_ContainerRestartRule },
  securityContext: core_v1_SecurityContext,
  startupProbe: core_v1_Probe,
  stdin: { type: 'boolean' },
  stdinOnce: { type: 'boolean' },
  terminationMessagePath: { type: 'string', default: '/dev/termination-log' },
  terminationMessagePolicy: { type: 'string', default: 'File', enum: ['FallbackToLogsOnError', 'File'] },
  tty: { type: 'boolean' },
  volumeDevices: { type: 'array', listType: 'map', listMapKeys: ['devicePath'], items: core_v1_VolumeDevice },
  volumeMounts: { type: 'array', listType: 'map', listMapKeys: ['mountPath'], items: core_v1_VolumeMount },
  workingDir: string,
} }
const core_v1_PodDNSConfigOption: SchemaNode = { type: 'object', required: [], properties: {
  name: string,
  value: string,
} }
const core_v1_PodDNSConfig: SchemaNode = { type: 'object', required: [], properties: {
  nameservers: { type: 'array', items: string },
  options: { type: 'array', items: core_v1_PodDNSConfigOption },
  searches: { type: 'array', items: string },
} }
const core_v1_EphemeralContainer: SchemaNode = { type: 'object', required: ['name'], properties: {
  args: { type: 'array', items: string },
  command: { type: 'array', items: string },
  env: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_EnvVar },
  envFrom: { type: 'array', items: core_v1_EnvFromSource },
  hostCgroupNamespace: { type: 'boolean' },
  image: string,
  imagePullPolicy: { type: 'string', enum: ['Always', 'IfNotPresent', 'Never'] },
  lifecycle: core_v1_Lifecycle,
  livenessProbe: core_v1_Probe,
  name: string,
  ports: { type: 'array', listType: 'map', listMapKeys: ['containerPort', 'protocol'], items: core_v1_ContainerPort },
  readinessProbe: core_v1_Probe,
  resizePolicy: { type: 'array', items: core_v1_ContainerResizePolicy },
  resources: core_v1_ResourceRequirements,
  restartPolicy: string,
  restartPolicyRules: { type: 'array', items: core_v1_ContainerRestartRule },
  securityContext: core_v1_SecurityContext,
  startupProbe: core_v1_Probe,
  stdin: { type: 'boolean' },
  stdinOnce: { type: 'boolean' },
  targetContainerName: string,
  terminationMessagePath: { type: 'string', default: '/dev/termination-log' },
  terminationMessagePolicy: { type: 'string', default: 'File', enum: ['FallbackToLogsOnError', 'File'] },
  tty: { type: 'boolean' },
  volumeDevices: { type: 'array', listType: 'map', listMapKeys: ['devicePath'], items: core_v1_VolumeDevice },
  volumeMounts: { type: 'array', listType: 'map', listMapKeys: ['mountPath'], items: core_v1_VolumeMount },
  workingDir: string,
} }
const core_v1_EvictionResponder: SchemaNode = { type: 'object', required: ['name', 'priority'], mapType: 'atomic', properties: {
  name: string,
  priority: { type: 'integer', format: 'int32' },
} }
const core_v1_HostAlias: SchemaNode = { type: 'object', required: ['ip'], properties: {
  hostnames: { type: 'array', items: string },
  ip: string,
} }
const core_v1_LocalObjectReference: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  name: string,
} }
const core_v1_PodOS: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const core_v1_PodReadinessGate: SchemaNode = { type: 'object', required: ['conditionType'], properties: {
  conditionType: string,
} }
const core_v1_ClaimSource: SchemaNode = { type: 'object', required: [], properties: {
  resourceClaimName: string,
  resourceClaimTemplateName: string,
} }
const core_v1_PodResourceClaim: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  resourceClaimName: string,
  resourceClaimTemplateName: string,
  source: core_v1_ClaimSource,
} }
const core_v1_PodSchedulingGate: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const core_v1_PodSchedulingGroup: SchemaNode = { type: 'object', required: [], properties: {
  podGroupName: string,
} }
const core_v1_Sysctl: SchemaNode = { type: 'object', required: ['name', 'value'], properties: {
  name: string,
  value: string,
} }
const core_v1_PodSecurityContext: SchemaNode = { type: 'object', required: [], properties: {
  appArmorProfile: core_v1_AppArmorProfile,
  fsGroup: { type: 'integer', format: 'int64' },
  fsGroupChangePolicy: { type: 'string', enum: ['Always', 'OnRootMismatch'] },
  runAsGroup: { type: 'integer', format: 'int64' },
  runAsNonRoot: { type: 'boolean' },
  runAsUser: { type: 'integer', format: 'int64' },
  seLinuxChangePolicy: string,
  seLinuxOptions: core_v1_SELinuxOptions,
  seccompProfile: core_v1_SeccompProfile,
  supplementalGroups: { type: 'array', items: { type: 'integer', format: 'int64' } },
  supplementalGroupsPolicy: { type: 'string', enum: ['Merge', 'Strict'] },
  sysctls: { type: 'array', items: core_v1_Sysctl },
  windowsOptions: core_v1_WindowsSecurityContextOptions,
} }
const core_v1_Toleration: SchemaNode = { type: 'object', required: [], properties: {
  effect: { type: 'string', enum: ['NoExecute', 'NoSchedule', 'PreferNoSchedule'] },
  key: string,
  operator: { type: 'string', enum: ['Equal', 'Exists', 'Gt', 'Lt'] },
  tolerationSeconds: { type: 'integer', format: 'int64' },
  value: string,
} }
const core_v1_TopologySpreadConstraint: SchemaNode = { type: 'object', required: ['maxSkew', 'topologyKey', 'whenUnsatisfiable'], properties: {
  labelSelector: meta_v1_LabelSelector,
  matchLabelKeys: { type: 'array', items: string },
  maxSkew: { type: 'integer', format: 'int32' },
  minDomains: { type: 'integer', format: 'int32' },
  nodeAffinityPolicy: { type: 'string', enum: ['Honor', 'Ignore'] },
  nodeTaintsPolicy: { type: 'string', enum: ['Honor', 'Ignore'] },
  topologyKey: string,
  whenUnsatisfiable: { type: 'string', enum: ['DoNotSchedule', 'ScheduleAnyway'] },
} }
const core_v1_AzureFileVolumeSource: SchemaNode = { type: 'object', required: ['secretName', 'shareName'], properties: {
  readOnly: { type: 'boolean' },
  secretName: string,
  shareName: string,
} }
const core_v1_CephFSVolumeSource: SchemaNode = { type: 'object', required: ['monitors'], properties: {
  monitors: { type: 'array', items: string },
  path: string,
  readOnly: { type: 'boolean' },
  secretFile: string,
  secretRef: core_v1_LocalObjectReference,
  user: string,
} }
const core_v1_CinderVolumeSource: SchemaNode = { type: 'object', required: ['volumeID'], properties: {
  fsType: string,
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
  volumeID: string,
} }
const core_v1_KeyToPath: SchemaNode = { type: 'object', required: ['key', 'path'], properties: {
  key: string,
  mode: { type: 'integer', format: 'int32' },
  path: string,
  user: { type: 'integer', format: 'int64' },
} }
const core_v1_ConfigMapVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  defaultMode: { type: 'integer', format: 'int32', default: 420 },
  defaultUser: { type: 'integer', format: 'int64' },
  items: { type: 'array', items: core_v1_KeyToPath },
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_CSIVolumeSource: SchemaNode = { type: 'object', required: ['driver'], properties: {
  driver: string,
  fsType: string,
  nodePublishSecretRef: core_v1_LocalObjectReference,
  readOnly: { type: 'boolean' },
  volumeAttributes: { type: 'object', additionalProperties: string },
} }
const core_v1_DownwardAPIVolumeFile: SchemaNode = { type: 'object', required: ['path'], properties: {
  fieldRef: core_v1_ObjectFieldSelector,
  mode: { type: 'integer', format: 'int32' },
  path: string,
  resourceFieldRef: core_v1_ResourceFieldSelector,
  user: { type: 'integer', format: 'int64' },
} }
const core_v1_DownwardAPIVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  defaultMode: { type: 'integer', format: 'int32', default: 420 },
  defaultUser: { type: 'integer', format: 'int64' },
  items: { type: 'array', items: core_v1_DownwardAPIVolumeFile },
} }
const core_v1_EmptyDirVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  medium: string,
  mode: { type: 'integer', format: 'int32' },
  sizeLimit: { format: 'quantity', intOrString: true },
} }
const core_v1_PersistentVolumeClaimTemplate: SchemaNode = { type: 'object', required: ['spec'], properties: {
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_PersistentVolumeClaimSpec,
} }
const core_v1_EphemeralVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  volumeClaimTemplate: core_v1_PersistentVolumeClaimTemplate,
} }
const core_v1_FlexVolumeSource: SchemaNode = { type: 'object', required: ['driver'], properties: {
  driver: string,
  fsType: string,
  options: { type: 'object', additionalProperties: string },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
} }
const core_v1_GitRepoVolumeSource: SchemaNode = { type: 'object', required: ['repository'], properties: {
  directory: string,
  repository: string,
  revision: string,
} }
const core_v1_GlusterfsVolumeSource: SchemaNode = { type: 'object', required: ['endpoints', 'path'], properties: {
  endpoints: string,
  path: string,
  readOnly: { type: 'boolean' },
} }
const core_v1_ImageVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  pullPolicy: { type: 'string', enum: ['Always', 'IfNotPresent', 'Never'] },
  reference: string,
} }
const core_v1_ISCSIVolumeSource: SchemaNode = { type: 'object', required: ['iqn', 'lun', 'targetPortal'], properties: {
  chapAuthDiscovery: { type: 'boolean' },
  chapAuthSession: { type: 'boolean' },
  fsType: string,
  initiatorName: string,
  iqn: string,
  iscsiInterface: { type: 'string', default: 'default' },
  lun: { type: 'integer', format: 'int32' },
  portals: { type: 'array', items: string },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
  targetPortal: string,
} }
const core_v1_PersistentVolumeClaimVolumeSource: SchemaNode = { type: 'object', required: ['claimName'], properties: {
  claimName: string,
  readOnly: { type: 'boolean' },
} }
const core_v1_ClusterTrustBundleProjection: SchemaNode = { type: 'object', required: ['path'], properties: {
  labelSelector: meta_v1_LabelSelector,
  name: string,
  optional: { type: 'boolean' },
  path: string,
  signerName: string,
  user: { type: 'integer', format: 'int64' },
} }
const core_v1_ConfigMapProjection: SchemaNode = { type: 'object', required: [], properties: {
  items: { type: 'array', items: core_v1_KeyToPath },
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_DownwardAPIProjection: SchemaNode = { type: 'object', required: [], properties: {
  items: { type: 'array', items: core_v1_DownwardAPIVolumeFile },
} }
const core_v1_PodCertificateProjection: SchemaNode = { type: 'object', required: ['keyType', 'signerName'], properties: {
  certificateChainPath: string,
  credentialBundlePath: string,
  keyPath: string,
  keyType: string,
  maxExpirationSeconds: { type: 'integer', format: 'int32' },
  signerName: string,
  user: { type: 'integer', format: 'int64' },
  userAnnotations: { type: 'object', additionalProperties: string },
} }
const core_v1_SecretProjection: SchemaNode = { type: 'object', required: [], properties: {
  items: { type: 'array', items: core_v1_KeyToPath },
  name: string,
  optional: { type: 'boolean' },
} }
const core_v1_ServiceAccountTokenProjection: SchemaNode = { type: 'object', required: ['path'], properties: {
  audience: string,
  expirationSeconds: { type: 'integer', format: 'int64', default: 3600 },
  path: string,
  user: { type: 'integer', format: 'int64' },
} }
const core_v1_VolumeProjection: SchemaNode = { type: 'object', required: [], properties: {
  clusterTrustBundle: core_v1_ClusterTrustBundleProjection,
  configMap: core_v1_ConfigMapProjection,
  downwardAPI: core_v1_DownwardAPIProjection,
  podCertificate: core_v1_PodCertificateProjection,
  secret: core_v1_SecretProjection,
  serviceAccountToken: core_v1_ServiceAccountTokenProjection,
} }
const core_v1_ProjectedVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  defaultMode: { type: 'integer', format: 'int32', default: 420 },
  defaultUser: { type: 'integer', format: 'int64' },
  sources: { type: 'array', items: core_v1_VolumeProjection },
} }
const core_v1_RBDVolumeSource: SchemaNode = { type: 'object', required: ['image', 'monitors'], properties: {
  fsType: string,
  image: string,
  keyring: { type: 'string', default: '/etc/ceph/keyring' },
  monitors: { type: 'array', items: string },
  pool: { type: 'string', default: 'rbd' },
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
  user: { type: 'string', default: 'admin' },
} }
const core_v1_ScaleIOVolumeSource: SchemaNode = { type: 'object', required: ['gateway', 'secretRef', 'system'], properties: {
  fsType: { type: 'string', default: 'xfs' },
  gateway: string,
  protectionDomain: string,
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
  sslEnabled: { type: 'boolean' },
  storageMode: { type: 'string', default: 'ThinProvisioned' },
  storagePool: string,
  system: string,
  volumeName: string,
} }
const core_v1_SecretVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  defaultMode: { type: 'integer', format: 'int32', default: 420 },
  defaultUser: { type: 'integer', format: 'int64' },
  items: { type: 'array', items: core_v1_KeyToPath },
  optional: { type: 'boolean' },
  secretName: string,
} }
const core_v1_StorageOSVolumeSource: SchemaNode = { type: 'object', required: [], properties: {
  fsType: string,
  readOnly: { type: 'boolean' },
  secretRef: core_v1_LocalObjectReference,
  volumeName: string,
  volumeNamespace: string,
} }
const core_v1_Volume: SchemaNode = { type: 'object', required: ['name'], properties: {
  awsElasticBlockStore: core_v1_AWSElasticBlockStoreVolumeSource,
  azureDisk: core_v1_AzureDiskVolumeSource,
  azureFile: core_v1_AzureFileVolumeSource,
  cephfs: core_v1_CephFSVolumeSource,
  cinder: core_v1_CinderVolumeSource,
  configMap: core_v1_ConfigMapVolumeSource,
  csi: core_v1_CSIVolumeSource,
  downwardAPI: core_v1_DownwardAPIVolumeSource,
  emptyDir: core_v1_EmptyDirVolumeSource,
  ephemeral: core_v1_EphemeralVolumeSource,
  fc: core_v1_FCVolumeSource,
  flexVolume: core_v1_FlexVolumeSource,
  flocker: core_v1_FlockerVolumeSource,
  gcePersistentDisk: core_v1_GCEPersistentDiskVolumeSource,
  gitRepo: core_v1_GitRepoVolumeSource,
  glusterfs: core_v1_GlusterfsVolumeSource,
  hostPath: core_v1_HostPathVolumeSource,
  image: core_v1_ImageVolumeSource,
  iscsi: core_v1_ISCSIVolumeSource,
  name: string,
  nfs: core_v1_NFSVolumeSource,
  persistentVolumeClaim: core_v1_PersistentVolumeClaimVolumeSource,
  photonPersistentDisk: core_v1_PhotonPersistentDiskVolumeSource,
  portworxVolume: core_v1_PortworxVolumeSource,
  projected: core_v1_ProjectedVolumeSource,
  quobyte: core_v1_QuobyteVolumeSource,
  rbd: core_v1_RBDVolumeSource,
  scaleIO: core_v1_ScaleIOVolumeSource,
  secret: core_v1_SecretVolumeSource,
  storageos: core_v1_StorageOSVolumeSource,
  vsphereVolume: core_v1_VsphereVirtualDiskVolumeSource,
} }
const core_v1_WorkloadReference: SchemaNode = { type: 'object', required: ['name', 'podGroup'], properties: {
  name: string,
  podGroup: string,
  podGroupReplicaKey: string,
} }
const core_v1_PodSpec: SchemaNode = { type: 'object', required: ['containers'], properties: {
  activeDeadlineSeconds: { type: 'integer', format: 'int64' },
  affinity: core_v1_Affinity,
  automountServiceAccountToken: { type: 'boolean' },
  containers: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_Container },
  dnsConfig: core_v1_PodDNSConfig,
  dnsPolicy: { type: 'string', default: 'ClusterFirst', enum: ['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'] },
  enableServiceLinks: { type: 'boolean' },
  ephemeralContainers: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_EphemeralContainer },
  evictionResponders: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_EvictionResponder },
  hostAliases: { type: 'array', listType: 'map', listMapKeys: ['ip'], items: core_v1_HostAlias },
  hostIPC: { type: 'boolean' },
  hostNetwork: { type: 'boolean' },
  hostPID: { type: 'boolean' },
  hostUsers: { type: 'boolean' },
  hostname: string,
  hostnameOverride: string,
  imagePullSecrets: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_LocalObjectReference },
  initContainers: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_Container },
  nodeName: string,
  nodeSelector: { type: 'object', mapType: 'atomic', additionalProperties: string },
  os: core_v1_PodOS,
  overhead: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  podNetwork: { type: 'string', enum: ['Default', 'Isolated'] },
  preemptionPolicy: { type: 'string', enum: ['Never', 'PreemptLowerPriority'] },
  priority: { type: 'integer', format: 'int32' },
  priorityClassName: string,
  readinessGates: { type: 'array', items: core_v1_PodReadinessGate },
  resourceClaims: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_PodResourceClaim },
  resources: core_v1_ResourceRequirements,
  restartPolicy: { type: 'string', default: 'Always', enum: ['Always', 'Never', 'OnFailure'] },
  runtimeClassName: string,
  schedulerName: { type: 'string', default: 'default-scheduler' },
  schedulingGates: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_PodSchedulingGate },
  schedulingGroup: core_v1_PodSchedulingGroup,
  securityContext: core_v1_PodSecurityContext,
  serviceAccount: string,
  serviceAccountName: string,
  setHostnameAsFQDN: { type: 'boolean' },
  shareProcessNamespace: { type: 'boolean' },
  subdomain: string,
  terminationGracePeriodSeconds: { type: 'integer', format: 'int64', default: 30 },
  tolerations: { type: 'array', items: core_v1_Toleration },
  topologySpreadConstraints: { type: 'array', listType: 'map', listMapKeys: ['topologyKey', 'whenUnsatisfiable'], items: core_v1_TopologySpreadConstraint },
  volumes: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_Volume },
  workloadRef: core_v1_WorkloadReference,
} }
const core_v1_PodCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastProbeTime: { type: 'string', format: 'date-time', nullable: true },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  reason: string,
  status: string,
  type: string,
} }
const core_v1_ResourceHealth: SchemaNode = { type: 'object', required: ['resourceID'], properties: {
  health: string,
  message: string,
  resourceID: string,
} }
const core_v1_ResourceStatus: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  resources: { type: 'array', listType: 'map', listMapKeys: ['resourceID'], items: core_v1_ResourceHealth },
} }
const core_v1_ContainerStateRunning: SchemaNode = { type: 'object', required: [], properties: {
  startedAt: { type: 'string', format: 'date-time', nullable: true },
} }
const core_v1_ContainerStateTerminated: SchemaNode = { type: 'object', required: ['exitCode'], properties: {
  containerID: string,
  exitCode: { type: 'integer', format: 'int32' },
  finishedAt: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  signal: { type: 'integer', format: 'int32' },
  startedAt: { type: 'string', format: 'date-time', nullable: true },
} }
const core_v1_ContainerStateWaiting: SchemaNode = { type: 'object', required: [], properties: {
  message: string,
  reason: string,
} }
const core_v1_ContainerState: SchemaNode = { type: 'object', required: [], properties: {
  running: core_v1_ContainerStateRunning,
  terminated: core_v1_ContainerStateTerminated,
  waiting: core_v1_ContainerStateWaiting,
} }
const core_v1_LinuxContainerUser: SchemaNode = { type: 'object', required: ['gid', 'uid'], properties: {
  gid: { type: 'integer', format: 'int64' },
  supplementalGroups: { type: 'array', items: { type: 'integer', format: 'int64' } },
  uid: { type: 'integer', format: 'int64' },
} }
const core_v1_ContainerUser: SchemaNode = { type: 'object', required: [], properties: {
  linux: core_v1_LinuxContainerUser,
} }
const core_v1_ImageVolumeStatus: SchemaNode = { type: 'object', required: ['imageRef'], properties: {
  imageRef: string,
} }
const core_v1_VolumeStatus: SchemaNode = { type: 'object', required: [], properties: {
  image: core_v1_ImageVolumeStatus,
} }
const core_v1_VolumeMountStatus: SchemaNode = { type: 'object', required: ['mountPath', 'name'], properties: {
  mountPath: string,
  name: string,
  readOnly: { type: 'boolean' },
  recursiveReadOnly: string,
  volumeStatus: core_v1_VolumeStatus,
} }
const core_v1_ContainerStatus: SchemaNode = { type: 'object', required: ['image', 'imageID', 'name', 'ready', 'restartCount'], properties: {
  allocatedResources: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  allocatedResourcesStatus: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_ResourceStatus },
  containerID: string,
  image: string,
  imageID: string,
  lastState: core_v1_ContainerState,
  name: string,
  ready: { type: 'boolean' },
  resources: core_v1_ResourceRequirements,
  restartCount: { type: 'integer', format: 'int32' },
  started: { type: 'boolean' },
  state: core_v1_ContainerState,
  stopSignal: { type: 'string', enum: ['SIGABRT', 'SIGALRM', 'SIGBUS', 'SIGCHLD', 'SIGCLD', 'SIGCONT', 'SIGFPE', 'SIGHUP', 'SIGILL', 'SIGINT', 'SIGIO', 'SIGIOT', 'SIGKILL', 'SIGPIPE', 'SIGPOLL', 'SIGPROF', 'SIGPWR', 'SIGQUIT', 'SIGRTMAX', 'SIGRTMAX-1', 'SIGRTMAX-10', 'SIGRTMAX-11', 'SIGRTMAX-12', 'SIGRTMAX-13', 'SIGRTMAX-14', 'SIGRTMAX-2', 'SIGRTMAX-3', 'SIGRTMAX-4', 'SIGRTMAX-5', 'SIGRTMAX-6', 'SIGRTMAX-7', 'SIGRTMAX-8', 'SIGRTMAX-9', 'SIGRTMIN', 'SIGRTMIN+1', 'SIGRTMIN+10', 'SIGRTMIN+11', 'SIGRTMIN+12', 'SIGRTMIN+13', 'SIGRTMIN+14', 'SIGRTMIN+15', 'SIGRTMIN+2', 'SIGRTMIN+3', 'SIGRTMIN+4', 'SIGRTMIN+5', 'SIGRTMIN+6', 'SIGRTMIN+7', 'SIGRTMIN+8', 'SIGRTMIN+9', 'SIGSEGV', 'SIGSTKFLT', 'SIGSTOP', 'SIGSYS', 'SIGTERM', 'SIGTRAP', 'SIGTSTP', 'SIGTTIN', 'SIGTTOU', 'SIGURG', 'SIGUSR1', 'SIGUSR2', 'SIGVTALRM', 'SIGWINCH', 'SIGXCPU', 'SIGXFSZ'] },
  user: core_v1_ContainerUser,
  volumeMounts: { type: 'array', listType: 'map', listMapKeys: ['mountPath'], items: core_v1_VolumeMountStatus },
} }
const core_v1_ContainerExtendedResourceRequest: SchemaNode = { type: 'object', required: ['containerName', 'requestName', 'resourceName'], properties: {
  containerName: string,
  requestName: string,
  resourceName: string,
} }
const core_v1_PodExtendedResourceClaimStatus: SchemaNode = { type: 'object', required: ['requestMappings', 'resourceClaimName'], properties: {
  requestMappings: { type: 'array', items: core_v1_ContainerExtendedResourceRequest },
  resourceClaimName: string,
} }
const core_v1_ExtraNodeAllocatableResource: SchemaNode = { type: 'object', required: ['containerName', 'limits'], properties: {
  containerName: string,
  limits: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  requests: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const core_v1_HostIP: SchemaNode = { type: 'object', required: ['ip'], properties: {
  ip: string,
} }
const core_v1_NodeAllocatableMappedResources: SchemaNode = { type: 'object', required: ['name', 'quantity'], properties: {
  name: string,
  quantity: { format: 'quantity', intOrString: true },
} }
const core_v1_NodeAllocatableOverheadResources: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  perContainer: { format: 'quantity', intOrString: true },
  perPod: { format: 'quantity', intOrString: true },
} }
const core_v1_NodeAllocatableResourceClaimStatus: SchemaNode = { type: 'object', required: ['resourceClaimName'], properties: {
  containers: { type: 'array', listType: 'set', items: string },
  mapping: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_NodeAllocatableMappedResources },
  overhead: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_NodeAllocatableOverheadResources },
  resourceClaimName: string,
  resources: { type: 'object', nullable: true, additionalProperties: { format: 'quantity', intOrString: true } },
} }
const core_v1_PodIP: SchemaNode = { type: 'object', required: ['ip'], properties: {
  ip: string,
} }
const core_v1_PodResourceClaimStatus: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  resourceClaimName: string,
} }
const core_v1_PodVolumeHealth: SchemaNode = { type: 'object', required: ['name'], properties: {
  healthConditions: { type: 'array', listType: 'map', listMapKeys: ['status', 'reason'], items: core_v1_VolumeHealthCondition },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  name: string,
} }
const core_v1_PodVolumeStatus: SchemaNode = { type: 'object', required: ['name'], properties: {
  healthStatus: core_v1_VolumeHealthStatus,
  hostPhase: { type: 'string', enum: ['HostMounted', 'Pending', 'Unmounting'] },
  name: string,
} }
const core_v1_PodStatus: SchemaNode = { type: 'object', required: [], properties: {
  allocatedResources: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_PodCondition },
  containerStatuses: { type: 'array', items: core_v1_ContainerStatus },
  ephemeralContainerStatuses: { type: 'array', items: core_v1_ContainerStatus },
  extendedResourceClaimStatus: core_v1_PodExtendedResourceClaimStatus,
  extraNodeAllocatableResources: { type: 'array', listType: 'map', listMapKeys: ['containerName'], items: core_v1_ExtraNodeAllocatableResource },
  hostIP: string,
  hostIPs: { type: 'array', items: core_v1_HostIP },
  initContainerStatuses: { type: 'array', items: core_v1_ContainerStatus },
  message: string,
  nodeAllocatableResourceClaimStatuses: { type: 'array', listType: 'map', listMapKeys: ['resourceClaimName'], items: core_v1_NodeAllocatableResourceClaimStatus },
  nominatedNodeName: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  phase: { type: 'string', enum: ['Failed', 'Pending', 'Running', 'Succeeded', 'Unknown'] },
  podIP: string,
  podIPs: { type: 'array', listType: 'map', listMapKeys: ['ip'], items: core_v1_PodIP },
  qosClass: { type: 'string', enum: ['BestEffort', 'Burstable', 'Guaranteed'] },
  reason: string,
  resize: string,
  resourceClaimStatuses: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_PodResourceClaimStatus },
  resources: core_v1_ResourceRequirements,
  startTime: { type: 'string', format: 'date-time' },
  volumeHealth: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_PodVolumeHealth },
  volumeStatuses: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_PodVolumeStatus },
} }
const core_v1_Pod: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_PodSpec,
  status: core_v1_PodStatus,
} }
const core_v1_PodTemplateSpec: SchemaNode = { type: 'object', required: [], properties: {
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_PodSpec,
} }
const core_v1_PodTemplate: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  template: core_v1_PodTemplateSpec,
} }
const core_v1_ReplicationControllerSpec: SchemaNode = { type: 'object', required: [], properties: {
  minReadySeconds: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32', default: 1 },
  selector: { type: 'object', mapType: 'atomic', additionalProperties: string },
  template: core_v1_PodTemplateSpec,
} }
const core_v1_ReplicationControllerCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const core_v1_ReplicationControllerStatus: SchemaNode = { type: 'object', required: ['replicas'], properties: {
  availableReplicas: { type: 'integer', format: 'int32' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: core_v1_ReplicationControllerCondition },
  fullyLabeledReplicas: { type: 'integer', format: 'int32' },
  observedGeneration: { type: 'integer', format: 'int64' },
  readyReplicas: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32' },
} }
const core_v1_ReplicationController: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_ReplicationControllerSpec,
  status: core_v1_ReplicationControllerStatus,
} }
const core_v1_ScopedResourceSelectorRequirement: SchemaNode = { type: 'object', required: ['operator', 'scopeName'], properties: {
  operator: { type: 'string', enum: ['DoesNotExist', 'Exists', 'In', 'NotIn'] },
  scopeName: { type: 'string', enum: ['BestEffort', 'CrossNamespacePodAffinity', 'NotBestEffort', 'NotTerminating', 'PriorityClass', 'Terminating', 'VolumeAttributesClass'] },
  values: { type: 'array', items: string },
} }
const core_v1_ScopeSelector: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  matchExpressions: { type: 'array', items: core_v1_ScopedResourceSelectorRequirement },
} }
const core_v1_ResourceQuotaSpec: SchemaNode = { type: 'object', required: [], properties: {
  hard: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  scopeSelector: core_v1_ScopeSelector,
  scopes: { type: 'array', items: { type: 'string', enum: ['BestEffort', 'CrossNamespacePodAffinity', 'NotBestEffort', 'NotTerminating', 'PriorityClass', 'Terminating', 'VolumeAttributesClass'] } },
} }
const core_v1_ResourceQuotaStatus: SchemaNode = { type: 'object', required: [], properties: {
  hard: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  used: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const core_v1_ResourceQuota: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_ResourceQuotaSpec,
  status: core_v1_ResourceQuotaStatus,
} }
const core_v1_Secret: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  data: { type: 'object', additionalProperties: { type: 'string', format: 'byte' } },
  immutable: { type: 'boolean' },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  stringData: { type: 'object', additionalProperties: string },
  type: { type: 'string', default: 'Opaque' },
} }
const core_v1_ServicePort: SchemaNode = { type: 'object', required: ['port'], properties: {
  appProtocol: string,
  name: string,
  nodePort: { type: 'integer', format: 'int32' },
  port: { type: 'integer', format: 'int32' },
  protocol: { type: 'string', default: 'TCP', enum: ['SCTP', 'TCP', 'UDP'] },
  targetPort: { intOrString: true },
} }
const core_v1_ClientIPConfig: SchemaNode = { type: 'object', required: [], properties: {
  timeoutSeconds: { type: 'integer', format: 'int32', default: 10800 },
} }
const core_v1_SessionAffinityConfig: SchemaNode = { type: 'object', required: [], properties: {
  clientIP: core_v1_ClientIPConfig,
} }
const core_v1_ServiceSpec: SchemaNode = { type: 'object', required: [], properties: {
  allocateLoadBalancerNodePorts: { type: 'boolean' },
  clusterIP: string,
  clusterIPs: { type: 'array', items: string },
  externalIPs: { type: 'array', items: string },
  externalName: string,
  externalTrafficPolicy: { type: 'string', enum: ['Cluster', 'Local'] },
  healthCheckNodePort: { type: 'integer', format: 'int32' },
  internalTrafficPolicy: { type: 'string', enum: ['Cluster', 'Local'] },
  ipFamilies: { type: 'array', items: { type: 'string', enum: ['', 'IPv4', 'IPv6'] } },
  ipFamilyPolicy: { type: 'string', enum: ['PreferDualStack', 'RequireDualStack', 'SingleStack'] },
  loadBalancerClass: string,
  loadBalancerIP: string,
  loadBalancerSourceRanges: { type: 'array', items: string },
  ports: { type: 'array', listType: 'map', listMapKeys: ['port', 'protocol'], items: core_v1_ServicePort },
  publishNotReadyAddresses: { type: 'boolean' },
  selector: { type: 'object', mapType: 'atomic', additionalProperties: string },
  sessionAffinity: { type: 'string', default: 'None', enum: ['ClientIP', 'None'] },
  sessionAffinityConfig: core_v1_SessionAffinityConfig,
  trafficDistribution: string,
  type: { type: 'string', default: 'ClusterIP', enum: ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort'] },
} }
const meta_v1_Condition: SchemaNode = { type: 'object', required: ['lastTransitionTime', 'message', 'reason', 'status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time' },
  message: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  reason: string,
  status: string,
  type: string,
} }
const core_v1_PortStatus: SchemaNode = { type: 'object', required: ['port', 'protocol'], properties: {
  error: string,
  port: { type: 'integer', format: 'int32' },
  protocol: { type: 'string', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const core_v1_LoadBalancerIngress: SchemaNode = { type: 'object', required: [], properties: {
  hostname: string,
  ip: string,
  ipMode: string,
  ports: { type: 'array', items: core_v1_PortStatus },
} }
const core_v1_LoadBalancerStatus: SchemaNode = { type: 'object', required: [], properties: {
  ingress: { type: 'array', items: core_v1_LoadBalancerIngress },
} }
const core_v1_ServiceStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  loadBalancer: core_v1_LoadBalancerStatus,
} }
const core_v1_Service: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: core_v1_ServiceSpec,
  status: core_v1_ServiceStatus,
} }
const core_v1_ServiceAccount: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  automountServiceAccountToken: { type: 'boolean' },
  imagePullSecrets: { type: 'array', items: core_v1_LocalObjectReference },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  secrets: { type: 'array', listType: 'map', listMapKeys: ['name'], items: core_v1_ObjectReference },
} }
const core_v1_TopologySelectorLabelRequirement: SchemaNode = { type: 'object', required: ['key', 'values'], properties: {
  key: string,
  values: { type: 'array', items: string },
} }
const core_v1_TopologySelectorTerm: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  matchLabelExpressions: { type: 'array', items: core_v1_TopologySelectorLabelRequirement },
} }
const meta_v1_FieldSelectorRequirement: SchemaNode = { type: 'object', required: ['key', 'operator'], properties: {
  key: string,
  operator: string,
  values: { type: 'array', items: string },
} }
const meta_v1_GroupResource: SchemaNode = { type: 'object', required: ['group', 'resource'], properties: {
  group: string,
  resource: string,
} }
const apps_v1_ControllerRevision: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  data: { preserveUnknownFields: true },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  revision: { type: 'integer', format: 'int64' },
} }
const apps_v1_RollingUpdateDaemonSet: SchemaNode = { type: 'object', required: [], properties: {
  maxSurge: { intOrString: true },
  maxUnavailable: { intOrString: true },
} }
const apps_v1_DaemonSetUpdateStrategy: SchemaNode = { type: 'object', required: [], properties: {
  rollingUpdate: apps_v1_RollingUpdateDaemonSet,
  type: { type: 'string', default: 'RollingUpdate', enum: ['OnDelete', 'RollingUpdate'] },
} }
const apps_v1_DaemonSetSpec: SchemaNode = { type: 'object', required: ['selector', 'template'], properties: {
  minReadySeconds: { type: 'integer', format: 'int32' },
  revisionHistoryLimit: { type: 'integer', format: 'int32', default: 10 },
  selector: meta_v1_LabelSelector,
  template: core_v1_PodTemplateSpec,
  updateStrategy: apps_v1_DaemonSetUpdateStrategy,
} }
const apps_v1_DaemonSetCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const apps_v1_DaemonSetStatus: SchemaNode = { type: 'object', required: ['currentNumberScheduled', 'desiredNumberScheduled', 'numberMisscheduled', 'numberReady'], properties: {
  collisionCount: { type: 'integer', format: 'int32' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: apps_v1_DaemonSetCondition },
  currentNumberScheduled: { type: 'integer', format: 'int32' },
  desiredNumberScheduled: { type: 'integer', format: 'int32' },
  numberAvailable: { type: 'integer', format: 'int32' },
  numberMisscheduled: { type: 'integer', format: 'int32' },
  numberReady: { type: 'integer', format: 'int32' },
  numberUnavailable: { type: 'integer', format: 'int32' },
  observedGeneration: { type: 'integer', format: 'int64' },
  updatedNumberScheduled: { type: 'integer', format: 'int32' },
} }
const apps_v1_DaemonSet: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apps_v1_DaemonSetSpec,
  status: apps_v1_DaemonSetStatus,
} }
const scheduling_v1_WorkloadPodGroupDisruptionMode: SchemaNode = { type: 'object', required: [], properties: {
  all: { type: 'object' },
  single: { type: 'object' },
} }
const scheduling_v1_WorkloadPodGroupResourceClaim: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  resourceClaimName: string,
  resourceClaimTemplateName: string,
} }
const scheduling_v1_WorkloadTopologyConstraint: SchemaNode = { type: 'object', required: ['key'], properties: {
  key: string,
} }
const scheduling_v1_WorkloadPodGroupSchedulingConstraints: SchemaNode = { type: 'object', required: [], properties: {
  topology: { type: 'array', items: scheduling_v1_WorkloadTopologyConstraint },
} }
const scheduling_v1_WorkloadPodGroupGangSchedulingPolicy: SchemaNode = { type: 'object', required: [], properties: {
  minCount: { type: 'integer', format: 'int32' },
} }
const scheduling_v1_WorkloadPodGroupSchedulingPolicy: SchemaNode = { type: 'object', required: [], properties: {
  basic: { type: 'object' },
  gang: scheduling_v1_WorkloadPodGroupGangSchedulingPolicy,
} }
const apps_v1_DeploymentSchedulingConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  disruptionMode: scheduling_v1_WorkloadPodGroupDisruptionMode,
  resourceClaims: { type: 'array', listType: 'map', listMapKeys: ['name'], items: scheduling_v1_WorkloadPodGroupResourceClaim },
  schedulingConstraints: scheduling_v1_WorkloadPodGroupSchedulingConstraints,
  schedulingPolicy: scheduling_v1_WorkloadPodGroupSchedulingPolicy,
} }
const apps_v1_RollingUpdateDeployment: SchemaNode = { type: 'object', required: [], properties: {
  maxSurge: { intOrString: true },
  maxUnavailable: { intOrString: true },
} }
const apps_v1_DeploymentStrategy: SchemaNode = { type: 'object', required: [], properties: {
  rollingUpdate: apps_v1_RollingUpdateDeployment,
  type: { type: 'string', default: 'RollingUpdate', enum: ['Recreate', 'RollingUpdate'] },
} }
const apps_v1_DeploymentSpec: SchemaNode = { type: 'object', required: ['selector', 'template'], properties: {
  minReadySeconds: { type: 'integer', format: 'int32' },
  paused: { type: 'boolean' },
  progressDeadlineSeconds: { type: 'integer', format: 'int32', default: 600 },
  replicas: { type: 'integer', format: 'int32', default: 1 },
  revisionHistoryLimit: { type: 'integer', format: 'int32', default: 10 },
  scheduling: apps_v1_DeploymentSchedulingConfiguration,
  selector: meta_v1_LabelSelector,
  strategy: apps_v1_DeploymentStrategy,
  template: core_v1_PodTemplateSpec,
} }
const apps_v1_DeploymentCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  lastUpdateTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const apps_v1_DeploymentStatus: SchemaNode = { type: 'object', required: [], properties: {
  availableReplicas: { type: 'integer', format: 'int32' },
  collisionCount: { type: 'integer', format: 'int32' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: apps_v1_DeploymentCondition },
  observedGeneration: { type: 'integer', format: 'int64' },
  readyReplicas: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32' },
  terminatingReplicas: { type: 'integer', format: 'int32' },
  unavailableReplicas: { type: 'integer', format: 'int32' },
  updatedReplicas: { type: 'integer', format: 'int32' },
} }
const apps_v1_Deployment: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apps_v1_DeploymentSpec,
  status: apps_v1_DeploymentStatus,
} }
const apps_v1_ReplicaSetSpec: SchemaNode = { type: 'object', required: ['selector'], properties: {
  minReadySeconds: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32', default: 1 },
  selector: meta_v1_LabelSelector,
  template: core_v1_PodTemplateSpec,
} }
const apps_v1_ReplicaSetCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const apps_v1_ReplicaSetStatus: SchemaNode = { type: 'object', required: ['replicas'], properties: {
  availableReplicas: { type: 'integer', format: 'int32' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: apps_v1_ReplicaSetCondition },
  fullyLabeledReplicas: { type: 'integer', format: 'int32' },
  observedGeneration: { type: 'integer', format: 'int64' },
  readyReplicas: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32' },
  terminatingReplicas: { type: 'integer', format: 'int32' },
} }
const apps_v1_ReplicaSet: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apps_v1_ReplicaSetSpec,
  status: apps_v1_ReplicaSetStatus,
} }
const apps_v1_StatefulSetOrdinals: SchemaNode = { type: 'object', required: [], properties: {
  start: { type: 'integer', format: 'int32' },
} }
const apps_v1_StatefulSetPersistentVolumeClaimRetentionPolicy: SchemaNode = { type: 'object', required: [], properties: {
  whenDeleted: { type: 'string', default: 'Retain' },
  whenScaled: { type: 'string', default: 'Retain' },
} }
const apps_v1_RollingUpdateStatefulSetStrategy: SchemaNode = { type: 'object', required: [], properties: {
  maxUnavailable: { intOrString: true },
  partition: { type: 'integer', format: 'int32' },
} }
const apps_v1_StatefulSetUpdateStrategy: SchemaNode = { type: 'object', required: [], properties: {
  rollingUpdate: apps_v1_RollingUpdateStatefulSetStrategy,
  type: { type: 'string', enum: ['OnDelete', 'Recreate', 'RollingUpdate'] },
} }
const apps_v1_StatefulSetSpec: SchemaNode = { type: 'object', required: ['selector', 'template'], properties: {
  minReadySeconds: { type: 'integer', format: 'int32' },
  ordinals: apps_v1_StatefulSetOrdinals,
  persistentVolumeClaimRetentionPolicy: apps_v1_StatefulSetPersistentVolumeClaimRetentionPolicy,
  podManagementPolicy: { type: 'string', default: 'OrderedReady', enum: ['OrderedReady', 'Parallel'] },
  replicas: { type: 'integer', format: 'int32', default: 1 },
  revisionHistoryLimit: { type: 'integer', format: 'int32', default: 10 },
  selector: meta_v1_LabelSelector,
  serviceName: string,
  template: core_v1_PodTemplateSpec,
  updateStrategy: apps_v1_StatefulSetUpdateStrategy,
  volumeClaimTemplates: { type: 'array', items: core_v1_PersistentVolumeClaim },
} }
const apps_v1_StatefulSetCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const apps_v1_StatefulSetStatus: SchemaNode = { type: 'object', required: ['replicas'], properties: {
  availableReplicas: { type: 'integer', format: 'int32' },
  collisionCount: { type: 'integer', format: 'int32' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: apps_v1_StatefulSetCondition },
  currentReplicas: { type: 'integer', format: 'int32' },
  currentRevision: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  readyReplicas: { type: 'integer', format: 'int32' },
  replicas: { type: 'integer', format: 'int32' },
  updateRevision: string,
  updatedReplicas: { type: 'integer', format: 'int32' },
} }
const apps_v1_StatefulSet: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apps_v1_StatefulSetSpec,
  status: apps_v1_StatefulSetStatus,
} }
const batch_v1_PodFailurePolicyOnExitCodesRequirement: SchemaNode = { type: 'object', required: ['operator', 'values'], properties: {
  containerName: string,
  operator: { type: 'string', enum: ['In', 'NotIn'] },
  values: { type: 'array', listType: 'set', items: { type: 'integer', format: 'int32' } },
} }
const batch_v1_PodFailurePolicyOnPodConditionsPattern: SchemaNode = { type: 'object', required: ['type'], properties: {
  status: { type: 'string', default: 'True' },
  type: string,
} }
const batch_v1_PodFailurePolicyRule: SchemaNode = { type: 'object', required: ['action'], properties: {
  action: { type: 'string', enum: ['Count', 'FailIndex', 'FailJob', 'Ignore'] },
  name: string,
  onExitCodes: batch_v1_PodFailurePolicyOnExitCodesRequirement,
  onPodConditions: { type: 'array', items: batch_v1_PodFailurePolicyOnPodConditionsPattern },
} }
const batch_v1_PodFailurePolicy: SchemaNode = { type: 'object', required: [], properties: {
  rules: { type: 'array', nullable: true, items: batch_v1_PodFailurePolicyRule },
} }
const batch_v1_JobSchedulingConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  disruptionMode: scheduling_v1_WorkloadPodGroupDisruptionMode,
  resourceClaims: { type: 'array', listType: 'map', listMapKeys: ['name'], items: scheduling_v1_WorkloadPodGroupResourceClaim },
  schedulingConstraints: scheduling_v1_WorkloadPodGroupSchedulingConstraints,
  schedulingPolicy: scheduling_v1_WorkloadPodGroupSchedulingPolicy,
} }
const batch_v1_SuccessPolicyRule: SchemaNode = { type: 'object', required: [], properties: {
  succeededCount: { type: 'integer', format: 'int32' },
  succeededIndexes: string,
} }
const batch_v1_SuccessPolicy: SchemaNode = { type: 'object', required: ['rules'], properties: {
  rules: { type: 'array', items: batch_v1_SuccessPolicyRule },
} }
const batch_v1_JobSpec: SchemaNode = { type: 'object', required: ['template'], properties: {
  activeDeadlineSeconds: { type: 'integer', format: 'int64' },
  backoffLimit: { type: 'integer', format: 'int32' },
  backoffLimitPerIndex: { type: 'integer', format: 'int32' },
  completionMode: { type: 'string', enum: ['Indexed', 'NonIndexed'] },
  completions: { type: 'integer', format: 'int32' },
  managedBy: string,
  manualSelector: { type: 'boolean' },
  maxFailedIndexes: { type: 'integer', format: 'int32' },
  parallelism: { type: 'integer', format: 'int32' },
  podFailurePolicy: batch_v1_PodFailurePolicy,
  podReplacementPolicy: { type: 'string', enum: ['Failed', 'TerminatingOrFailed'] },
  scheduling: batch_v1_JobSchedulingConfiguration,
  selector: meta_v1_LabelSelector,
  successPolicy: batch_v1_SuccessPolicy,
  suspend: { type: 'boolean' },
  template: core_v1_PodTemplateSpec,
  ttlSecondsAfterFinished: { type: 'integer', format: 'int32' },
} }
const batch_v1_JobTemplateSpec: SchemaNode = { type: 'object', required: [], properties: {
  metadata: meta_v1_ObjectMeta,
  spec: batch_v1_JobSpec,
} }
const batch_v1_CronJobSpec: SchemaNode = { type: 'object', required: ['jobTemplate', 'schedule'], properties: {
  concurrencyPolicy: { type: 'string', default: 'Allow', enum: ['Allow', 'Forbid', 'Replace'] },
  failedJobsHistoryLimit: { type: 'integer', format: 'int32', default: 1 },
  jobTemplate: batch_v1_JobTemplateSpec,
  schedule: string,
  startingDeadlineSeconds: { type: 'integer', format: 'int64' },
  successfulJobsHistoryLimit: { type: 'integer', format: 'int32', default: 3 },
  suspend: { type: 'boolean' },
  timeZone: string,
} }
const batch_v1_CronJobStatus: SchemaNode = { type: 'object', required: [], properties: {
  active: { type: 'array', items: core_v1_ObjectReference },
  lastScheduleTime: { type: 'string', format: 'date-time' },
  lastSuccessfulTime: { type: 'string', format: 'date-time' },
} }
const batch_v1_CronJob: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: batch_v1_CronJobSpec,
  status: batch_v1_CronJobStatus,
} }
const batch_v1_JobCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastProbeTime: { type: 'string', format: 'date-time', nullable: true },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const batch_v1_UncountedTerminatedPods: SchemaNode = { type: 'object', required: [], properties: {
  failed: { type: 'array', listType: 'set', items: string },
  succeeded: { type: 'array', listType: 'set', items: string },
} }
const batch_v1_JobStatus: SchemaNode = { type: 'object', required: [], properties: {
  active: { type: 'integer', format: 'int32' },
  completedIndexes: string,
  completionTime: { type: 'string', format: 'date-time' },
  conditions: { type: 'array', items: batch_v1_JobCondition },
  failed: { type: 'integer', format: 'int32' },
  failedIndexes: string,
  ready: { type: 'integer', format: 'int32' },
  startTime: { type: 'string', format: 'date-time' },
  succeeded: { type: 'integer', format: 'int32' },
  terminating: { type: 'integer', format: 'int32' },
  uncountedTerminatedPods: batch_v1_UncountedTerminatedPods,
} }
const batch_v1_Job: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: batch_v1_JobSpec,
  status: batch_v1_JobStatus,
} }
const rbac_v1_AggregationRule: SchemaNode = { type: 'object', required: [], properties: {
  clusterRoleSelectors: { type: 'array', items: meta_v1_LabelSelector },
} }
const rbac_v1_PolicyRule: SchemaNode = { type: 'object', required: ['verbs'], properties: {
  apiGroups: { type: 'array', items: string },
  nonResourceURLs: { type: 'array', items: string },
  resourceNames: { type: 'array', items: string },
  resources: { type: 'array', items: string },
  verbs: { type: 'array', items: string },
} }
const rbac_v1_ClusterRole: SchemaNode = { type: 'object', required: [], properties: {
  aggregationRule: rbac_v1_AggregationRule,
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  rules: { type: 'array', nullable: true, items: rbac_v1_PolicyRule },
} }
const rbac_v1_RoleRef: SchemaNode = { type: 'object', required: ['kind', 'name'], mapType: 'atomic', properties: {
  apiGroup: { type: 'string', default: 'rbac.authorization.k8s.io' },
  kind: string,
  name: string,
} }
const rbac_v1_Subject: SchemaNode = { type: 'object', required: ['kind', 'name'], mapType: 'atomic', properties: {
  apiGroup: string,
  kind: string,
  name: string,
  namespace: string,
} }
const rbac_v1_ClusterRoleBinding: SchemaNode = { type: 'object', required: ['roleRef'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  roleRef: rbac_v1_RoleRef,
  subjects: { type: 'array', items: rbac_v1_Subject },
} }
const rbac_v1_Role: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  rules: { type: 'array', nullable: true, items: rbac_v1_PolicyRule },
} }
const rbac_v1_RoleBinding: SchemaNode = { type: 'object', required: ['roleRef'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  roleRef: rbac_v1_RoleRef,
  subjects: { type: 'array', items: rbac_v1_Subject },
} }
const networking_v1_ParentReference: SchemaNode = { type: 'object', required: ['name', 'resource'], properties: {
  group: string,
  name: string,
  namespace: string,
  resource: string,
} }
const networking_v1_IPAddressSpec: SchemaNode = { type: 'object', required: ['parentRef'], properties: {
  parentRef: networking_v1_ParentReference,
} }
const networking_v1_IPAddress: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: networking_v1_IPAddressSpec,
} }
const networking_v1_ServiceBackendPort: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  name: string,
  number: { type: 'integer', format: 'int32' },
} }
const networking_v1_IngressServiceBackend: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  port: networking_v1_ServiceBackendPort,
} }
const networking_v1_IngressBackend: SchemaNode = { type: 'object', required: [], properties: {
  resource: core_v1_TypedLocalObjectReference,
  service: networking_v1_IngressServiceBackend,
} }
const networking_v1_HTTPIngressPath: SchemaNode = { type: 'object', required: ['backend', 'pathType'], properties: {
  backend: networking_v1_IngressBackend,
  path: string,
  pathType: { type: 'string', enum: ['Exact', 'ImplementationSpecific', 'Prefix'] },
} }
const networking_v1_HTTPIngressRuleValue: SchemaNode = { type: 'object', required: ['paths'], properties: {
  paths: { type: 'array', items: networking_v1_HTTPIngressPath },
} }
const networking_v1_IngressRule: SchemaNode = { type: 'object', required: [], properties: {
  host: string,
  http: networking_v1_HTTPIngressRuleValue,
} }
const networking_v1_IngressTLS: SchemaNode = { type: 'object', required: [], properties: {
  hosts: { type: 'array', items: string },
  secretName: string,
} }
const networking_v1_IngressSpec: SchemaNode = { type: 'object', required: [], properties: {
  defaultBackend: networking_v1_IngressBackend,
  ingressClassName: string,
  rules: { type: 'array', items: networking_v1_IngressRule },
  tls: { type: 'array', items: networking_v1_IngressTLS },
} }
const networking_v1_IngressPortStatus: SchemaNode = { type: 'object', required: ['port', 'protocol'], properties: {
  error: string,
  port: { type: 'integer', format: 'int32' },
  protocol: { type: 'string', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const networking_v1_IngressLoadBalancerIngress: SchemaNode = { type: 'object', required: [], properties: {
  hostname: string,
  ip: string,
  ports: { type: 'array', items: networking_v1_IngressPortStatus },
} }
const networking_v1_IngressLoadBalancerStatus: SchemaNode = { type: 'object', required: [], properties: {
  ingress: { type: 'array', items: networking_v1_IngressLoadBalancerIngress },
} }
const networking_v1_IngressStatus: SchemaNode = { type: 'object', required: [], properties: {
  loadBalancer: networking_v1_IngressLoadBalancerStatus,
} }
const networking_v1_Ingress: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: networking_v1_IngressSpec,
  status: networking_v1_IngressStatus,
} }
const networking_v1_IngressClassParametersReference: SchemaNode = { type: 'object', required: ['kind', 'name'], properties: {
  apiGroup: string,
  kind: string,
  name: string,
  namespace: string,
  scope: { type: 'string', default: 'Cluster' },
} }
const networking_v1_IngressClassSpec: SchemaNode = { type: 'object', required: [], properties: {
  controller: string,
  parameters: networking_v1_IngressClassParametersReference,
} }
const networking_v1_IngressClass: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: networking_v1_IngressClassSpec,
} }
const networking_v1_NetworkPolicyPort: SchemaNode = { type: 'object', required: [], properties: {
  endPort: { type: 'integer', format: 'int32' },
  port: { intOrString: true },
  protocol: { type: 'string', default: 'TCP', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const networking_v1_IPBlock: SchemaNode = { type: 'object', required: ['cidr'], properties: {
  cidr: string,
  except: { type: 'array', items: string },
} }
const networking_v1_NetworkPolicyPeer: SchemaNode = { type: 'object', required: [], properties: {
  ipBlock: networking_v1_IPBlock,
  namespaceSelector: meta_v1_LabelSelector,
  podSelector: meta_v1_LabelSelector,
} }
const networking_v1_NetworkPolicyEgressRule: SchemaNode = { type: 'object', required: [], properties: {
  ports: { type: 'array', items: networking_v1_NetworkPolicyPort },
  to: { type: 'array', items: networking_v1_NetworkPolicyPeer },
} }
const networking_v1_NetworkPolicyIngressRule: SchemaNode = { type: 'object', required: [], properties: {
  from: { type: 'array', items: networking_v1_NetworkPolicyPeer },
  ports: { type: 'array', items: networking_v1_NetworkPolicyPort },
} }
const networking_v1_NetworkPolicySpec: SchemaNode = { type: 'object', required: [], properties: {
  egress: { type: 'array', items: networking_v1_NetworkPolicyEgressRule },
  ingress: { type: 'array', items: networking_v1_NetworkPolicyIngressRule },
  podSelector: meta_v1_LabelSelector,
  policyTypes: { type: 'array', items: { type: 'string', enum: ['Egress', 'Ingress'] } },
} }
const networking_v1_NetworkPolicy: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: networking_v1_NetworkPolicySpec,
} }
const networking_v1_ServiceCIDRSpec: SchemaNode = { type: 'object', required: [], properties: {
  cidrs: { type: 'array', items: string },
} }
const networking_v1_ServiceCIDRStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
} }
const networking_v1_ServiceCIDR: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: networking_v1_ServiceCIDRSpec,
  status: networking_v1_ServiceCIDRStatus,
} }
const autoscaling_v2_HPAScalingPolicy: SchemaNode = { type: 'object', required: ['periodSeconds', 'type', 'value'], properties: {
  periodSeconds: { type: 'integer', format: 'int32' },
  type: string,
  value: { type: 'integer', format: 'int32' },
} }
const autoscaling_v2_HPAScalingRules: SchemaNode = { type: 'object', required: [], properties: {
  policies: { type: 'array', items: autoscaling_v2_HPAScalingPolicy },
  selectPolicy: { type: 'string', default: 'Max' },
  stabilizationWindowSeconds: { type: 'integer', format: 'int32' },
  tolerance: { format: 'quantity', intOrString: true },
} }
const autoscaling_v2_HorizontalPodAutoscalerBehavior: SchemaNode = { type: 'object', required: [], properties: {
  scaleDown: autoscaling_v2_HPAScalingRules,
  scaleUp: autoscaling_v2_HPAScalingRules,
} }
const autoscaling_v2_MetricTarget: SchemaNode = { type: 'object', required: ['type'], properties: {
  averageUtilization: { type: 'integer', format: 'int32' },
  averageValue: { format: 'quantity', intOrString: true },
  type: string,
  value: { format: 'quantity', intOrString: true },
} }
const autoscaling_v2_ContainerResourceMetricSource: SchemaNode = { type: 'object', required: ['container', 'name', 'target'], properties: {
  container: string,
  name: string,
  target: autoscaling_v2_MetricTarget,
} }
const autoscaling_v2_MetricIdentifier: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
  selector: meta_v1_LabelSelector,
} }
const autoscaling_v2_ExternalMetricSource: SchemaNode = { type: 'object', required: ['metric', 'target'], properties: {
  metric: autoscaling_v2_MetricIdentifier,
  target: autoscaling_v2_MetricTarget,
} }
const autoscaling_v2_CrossVersionObjectReference: SchemaNode = { type: 'object', required: ['kind', 'name'], properties: {
  apiVersion: string,
  kind: string,
  name: string,
} }
const autoscaling_v2_ObjectMetricSource: SchemaNode = { type: 'object', required: ['describedObject', 'metric', 'target'], properties: {
  describedObject: autoscaling_v2_CrossVersionObjectReference,
  metric: autoscaling_v2_MetricIdentifier,
  target: autoscaling_v2_MetricTarget,
} }
const autoscaling_v2_PodsMetricSource: SchemaNode = { type: 'object', required: ['metric', 'target'], properties: {
  metric: autoscaling_v2_MetricIdentifier,
  target: autoscaling_v2_MetricTarget,
} }
const autoscaling_v2_ResourceMetricSource: SchemaNode = { type: 'object', required: ['name', 'target'], properties: {
  name: string,
  target: autoscaling_v2_MetricTarget,
} }
const autoscaling_v2_MetricSpec: SchemaNode = { type: 'object', required: ['type'], properties: {
  containerResource: autoscaling_v2_ContainerResourceMetricSource,
  external: autoscaling_v2_ExternalMetricSource,
  object: autoscaling_v2_ObjectMetricSource,
  pods: autoscaling_v2_PodsMetricSource,
  resource: autoscaling_v2_ResourceMetricSource,
  type: string,
} }
const autoscaling_v2_HorizontalPodAutoscalerSpec: SchemaNode = { type: 'object', required: ['maxReplicas', 'scaleTargetRef'], properties: {
  behavior: autoscaling_v2_HorizontalPodAutoscalerBehavior,
  maxReplicas: { type: 'integer', format: 'int32' },
  metrics: { type: 'array', default: [{'type':'Resource', 'resource':{'name':'cpu', 'target':{'type':'Utilization', 'averageUtilization':80}}}], items: autoscaling_v2_MetricSpec },
  minReplicas: { type: 'integer', format: 'int32', default: 1 },
  scaleTargetRef: autoscaling_v2_CrossVersionObjectReference,
} }
const autoscaling_v2_HorizontalPodAutoscalerCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  reason: string,
  status: string,
  type: string,
} }
const autoscaling_v2_MetricValueStatus: SchemaNode = { type: 'object', required: [], properties: {
  averageUtilization: { type: 'integer', format: 'int32' },
  averageValue: { format: 'quantity', intOrString: true },
  value: { format: 'quantity', intOrString: true },
} }
const autoscaling_v2_ContainerResourceMetricStatus: SchemaNode = { type: 'object', required: ['container', 'current', 'name'], properties: {
  container: string,
  current: autoscaling_v2_MetricValueStatus,
  name: string,
} }
const autoscaling_v2_ExternalMetricStatus: SchemaNode = { type: 'object', required: ['current', 'metric'], properties: {
  current: autoscaling_v2_MetricValueStatus,
  metric: autoscaling_v2_MetricIdentifier,
} }
const autoscaling_v2_ObjectMetricStatus: SchemaNode = { type: 'object', required: ['current', 'describedObject', 'metric'], properties: {
  current: autoscaling_v2_MetricValueStatus,
  describedObject: autoscaling_v2_CrossVersionObjectReference,
  metric: autoscaling_v2_MetricIdentifier,
} }
const autoscaling_v2_PodsMetricStatus: SchemaNode = { type: 'object', required: ['current', 'metric'], properties: {
  current: autoscaling_v2_MetricValueStatus,
  metric: autoscaling_v2_MetricIdentifier,
} }
const autoscaling_v2_ResourceMetricStatus: SchemaNode = { type: 'object', required: ['current', 'name'], properties: {
  current: autoscaling_v2_MetricValueStatus,
  name: string,
} }
const autoscaling_v2_MetricStatus: SchemaNode = { type: 'object', required: ['type'], properties: {
  containerResource: autoscaling_v2_ContainerResourceMetricStatus,
  external: autoscaling_v2_ExternalMetricStatus,
  object: autoscaling_v2_ObjectMetricStatus,
  pods: autoscaling_v2_PodsMetricStatus,
  resource: autoscaling_v2_ResourceMetricStatus,
  type: string,
} }
const autoscaling_v2_HorizontalPodAutoscalerStatus: SchemaNode = { type: 'object', required: ['desiredReplicas'], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: autoscaling_v2_HorizontalPodAutoscalerCondition },
  currentMetrics: { type: 'array', nullable: true, items: autoscaling_v2_MetricStatus },
  currentReplicas: { type: 'integer', format: 'int32' },
  desiredReplicas: { type: 'integer', format: 'int32' },
  lastScaleTime: { type: 'string', format: 'date-time' },
  observedGeneration: { type: 'integer', format: 'int64' },
} }
const autoscaling_v2_HorizontalPodAutoscaler: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: autoscaling_v2_HorizontalPodAutoscalerSpec,
  status: autoscaling_v2_HorizontalPodAutoscalerStatus,
} }
const admissionregistration_v1_MatchCondition: SchemaNode = { type: 'object', required: ['expression', 'name'], properties: {
  expression: string,
  name: string,
} }
const admissionregistration_v1_NamedRuleWithOperations: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  apiGroups: { type: 'array', items: string },
  apiVersions: { type: 'array', items: string },
  operations: { type: 'array', items: { type: 'string', enum: ['*', 'CONNECT', 'CREATE', 'DELETE', 'UPDATE'] } },
  resourceNames: { type: 'array', items: string },
  resources: { type: 'array', items: string },
  scope: { type: 'string', default: '*' },
} }
const admissionregistration_v1_MatchResources: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  excludeResourceRules: { type: 'array', items: admissionregistration_v1_NamedRuleWithOperations },
  matchPolicy: { type: 'string', default: 'Equivalent', enum: ['Equivalent', 'Exact'] },
  namespaceSelector: meta_v1_LabelSelector,
  objectSelector: meta_v1_LabelSelector,
  resourceRules: { type: 'array', items: admissionregistration_v1_NamedRuleWithOperations },
} }
const admissionregistration_v1_ApplyConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  expression: string,
} }
const admissionregistration_v1_JSONPatch: SchemaNode = { type: 'object', required: [], properties: {
  expression: string,
} }
const admissionregistration_v1_Mutation: SchemaNode = { type: 'object', required: ['patchType'], properties: {
  applyConfiguration: admissionregistration_v1_ApplyConfiguration,
  jsonPatch: admissionregistration_v1_JSONPatch,
  patchType: { type: 'string', enum: ['ApplyConfiguration', 'JSONPatch'] },
} }
const admissionregistration_v1_ParamKind: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  apiVersion: string,
  kind: string,
} }
const admissionregistration_v1_Variable: SchemaNode = { type: 'object', required: ['expression', 'name'], mapType: 'atomic', properties: {
  expression: string,
  name: string,
} }
const admissionregistration_v1_MutatingAdmissionPolicySpec: SchemaNode = { type: 'object', required: [], properties: {
  failurePolicy: { type: 'string', default: 'Fail', enum: ['Fail', 'Ignore'] },
  matchConditions: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_MatchCondition },
  matchConstraints: admissionregistration_v1_MatchResources,
  mutations: { type: 'array', items: admissionregistration_v1_Mutation },
  paramKind: admissionregistration_v1_ParamKind,
  reinvocationPolicy: { type: 'string', enum: ['IfNeeded', 'Never'] },
  variables: { type: 'array', items: admissionregistration_v1_Variable },
} }
const admissionregistration_v1_MutatingAdmissionPolicy: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: admissionregistration_v1_MutatingAdmissionPolicySpec,
} }
const admissionregistration_v1_ParamRef: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  name: string,
  namespace: string,
  parameterNotFoundAction: string,
  selector: meta_v1_LabelSelector,
} }
const admissionregistration_v1_MutatingAdmissionPolicyBindingSpec: SchemaNode = { type: 'object', required: [], properties: {
  matchResources: admissionregistration_v1_MatchResources,
  paramRef: admissionregistration_v1_ParamRef,
  policyName: string,
} }
const admissionregistration_v1_MutatingAdmissionPolicyBinding: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: admissionregistration_v1_MutatingAdmissionPolicyBindingSpec,
} }
const admissionregistration_v1_ServiceReference: SchemaNode = { type: 'object', required: ['name', 'namespace'], properties: {
  name: string,
  namespace: string,
  path: string,
  port: { type: 'integer', format: 'int32', default: 443 },
} }
const admissionregistration_v1_WebhookClientConfig: SchemaNode = { type: 'object', required: [], properties: {
  caBundle: { type: 'string', format: 'byte' },
  service: admissionregistration_v1_ServiceReference,
  url: string,
} }
const admissionregistration_v1_RuleWithOperations: SchemaNode = { type: 'object', required: [], properties: {
  apiGroups: { type: 'array', items: string },
  apiVersions: { type: 'array', items: string },
  operations: { type: 'array', items: { type: 'string', enum: ['*', 'CONNECT', 'CREATE', 'DELETE', 'UPDATE'] } },
  resources: { type: 'array', items: string },
  scope: { type: 'string', default: '*' },
} }
const admissionregistration_v1_MutatingWebhook: SchemaNode = { type: 'object', required: ['admissionReviewVersions', 'clientConfig', 'name', 'sideEffects'], properties: {
  admissionReviewVersions: { type: 'array', items: string },
  clientConfig: admissionregistration_v1_WebhookClientConfig,
  failurePolicy: { type: 'string', default: 'Fail', enum: ['Fail', 'Ignore'] },
  matchConditions: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_MatchCondition },
  matchPolicy: { type: 'string', default: 'Equivalent', enum: ['Equivalent', 'Exact'] },
  name: string,
  namespaceSelector: meta_v1_LabelSelector,
  objectSelector: meta_v1_LabelSelector,
  reinvocationPolicy: { type: 'string', default: 'Never' },
  rules: { type: 'array', items: admissionregistration_v1_RuleWithOperations },
  sideEffects: { type: 'string', enum: ['None', 'NoneOnDryRun', 'Some', 'Unknown'] },
  timeoutSeconds: { type: 'integer', format: 'int32', default: 10 },
} }
const admissionregistration_v1_MutatingWebhookConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  webhooks: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_MutatingWebhook },
} }
const admissionregistration_v1_AuditAnnotation: SchemaNode = { type: 'object', required: ['key', 'valueExpression'], properties: {
  key: string,
  valueExpression: string,
} }
const admissionregistration_v1_Validation: SchemaNode = { type: 'object', required: ['expression'], properties: {
  expression: string,
  message: string,
  messageExpression: string,
  reason: string,
} }
const admissionregistration_v1_ValidatingAdmissionPolicySpec: SchemaNode = { type: 'object', required: [], properties: {
  auditAnnotations: { type: 'array', items: admissionregistration_v1_AuditAnnotation },
  failurePolicy: { type: 'string', default: 'Fail', enum: ['Fail', 'Ignore'] },
  matchConditions: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_MatchCondition },
  matchConstraints: admissionregistration_v1_MatchResources,
  paramKind: admissionregistration_v1_ParamKind,
  validations: { type: 'array', items: admissionregistration_v1_Validation },
  variables: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_Variable },
} }
const admissionregistration_v1_ExpressionWarning: SchemaNode = { type: 'object', required: ['fieldRef', 'warning'], properties: {
  fieldRef: string,
  warning: string,
} }
const admissionregistration_v1_TypeChecking: SchemaNode = { type: 'object', required: [], properties: {
  expressionWarnings: { type: 'array', items: admissionregistration_v1_ExpressionWarning },
} }
const admissionregistration_v1_ValidatingAdmissionPolicyStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  observedGeneration: { type: 'integer', format: 'int64' },
  typeChecking: admissionregistration_v1_TypeChecking,
} }
const admissionregistration_v1_ValidatingAdmissionPolicy: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: admissionregistration_v1_ValidatingAdmissionPolicySpec,
  status: admissionregistration_v1_ValidatingAdmissionPolicyStatus,
} }
const admissionregistration_v1_ValidatingAdmissionPolicyBindingSpec: SchemaNode = { type: 'object', required: [], properties: {
  matchResources: admissionregistration_v1_MatchResources,
  paramRef: admissionregistration_v1_ParamRef,
  policyName: string,
  validationActions: { type: 'array', listType: 'set', items: { type: 'string', enum: ['Audit', 'Deny', 'Warn'] } },
} }
const admissionregistration_v1_ValidatingAdmissionPolicyBinding: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: admissionregistration_v1_ValidatingAdmissionPolicyBindingSpec,
} }
const admissionregistration_v1_ValidatingWebhook: SchemaNode = { type: 'object', required: ['admissionReviewVersions', 'clientConfig', 'name', 'sideEffects'], properties: {
  admissionReviewVersions: { type: 'array', items: string },
  clientConfig: admissionregistration_v1_WebhookClientConfig,
  failurePolicy: { type: 'string', default: 'Fail', enum: ['Fail', 'Ignore'] },
  matchConditions: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_MatchCondition },
  matchPolicy: { type: 'string', default: 'Equivalent', enum: ['Equivalent', 'Exact'] },
  name: string,
  namespaceSelector: meta_v1_LabelSelector,
  objectSelector: meta_v1_LabelSelector,
  rules: { type: 'array', items: admissionregistration_v1_RuleWithOperations },
  sideEffects: { type: 'string', enum: ['None', 'NoneOnDryRun', 'Some', 'Unknown'] },
  timeoutSeconds: { type: 'integer', format: 'int32', default: 10 },
} }
const admissionregistration_v1_ValidatingWebhookConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  webhooks: { type: 'array', listType: 'map', listMapKeys: ['name'], items: admissionregistration_v1_ValidatingWebhook },
} }
const apiextensions_v1_ServiceReference: SchemaNode = { type: 'object', required: ['name', 'namespace'], properties: {
  name: string,
  namespace: string,
  path: string,
  port: { type: 'integer', format: 'int32', default: 443 },
} }
const apiextensions_v1_WebhookClientConfig: SchemaNode = { type: 'object', required: [], properties: {
  caBundle: { type: 'string', format: 'byte' },
  service: apiextensions_v1_ServiceReference,
  url: string,
} }
const apiextensions_v1_WebhookConversion: SchemaNode = { type: 'object', required: ['conversionReviewVersions'], properties: {
  clientConfig: apiextensions_v1_WebhookClientConfig,
  conversionReviewVersions: { type: 'array', items: string },
} }
const apiextensions_v1_CustomResourceConversion: SchemaNode = { type: 'object', required: ['strategy'], properties: {
  strategy: string,
  webhook: apiextensions_v1_WebhookConversion,
} }
const apiextensions_v1_CustomResourceDefinitionNames: SchemaNode = { type: 'object', required: ['kind', 'plural'], properties: {
  categories: { type: 'array', items: string },
  kind: string,
  listKind: string,
  plural: string,
  shortNames: { type: 'array', items: string },
  singular: string,
} }
const apiextensions_v1_CustomResourceColumnDefinition: SchemaNode = { type: 'object', required: ['jsonPath', 'name', 'type'], properties: {
  description: string,
  format: string,
  jsonPath: string,
  name: string,
  priority: { type: 'integer', format: 'int32' },
  type: string,
} }
const apiextensions_v1_ExternalDocumentation: SchemaNode = { type: 'object', required: [], properties: {
  description: string,
  url: string,
} }
const apiextensions_v1_ValidationRule: SchemaNode = { type: 'object', required: ['rule'], properties: {
  fieldPath: string,
  message: string,
  messageExpression: string,
  optionalOldSelf: { type: 'boolean' },
  reason: { type: 'string', enum: ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired'] },
  rule: string,
} }
const apiextensions_v1_JSONSchemaProps: SchemaNode = { type: 'object', required: [], properties: {
  $ref: string,
  $schema: string,
  additionalItems: { preserveUnknownFields: true },
  additionalProperties: { preserveUnknownFields: true },
  allOf: { type: 'array', items: { type: 'object', preserveUnknownFields: true } },
  anyOf: { type: 'array', items: { type: 'object', preserveUnknownFields: true } },
  default: { preserveUnknownFields: true },
  definitions: { type: 'object', additionalProperties: { type: 'object', preserveUnknownFields: true } },
  dependencies: { type: 'object', additionalProperties: { preserveUnknownFields: true } },
  description: string,
  enum: { type: 'array', items: { preserveUnknownFields: true } },
  example: { preserveUnknownFields: true },
  exclusiveMaximum: { type: 'boolean' },
  exclusiveMinimum: { type: 'boolean' },
  externalDocs: apiextensions_v1_ExternalDocumentation,
  format: string,
  id: string,
  items: { preserveUnknownFields: true },
  maxItems: { type: 'integer', format: 'int64' },
  maxLength: { type: 'integer', format: 'int64' },
  maxProperties: { type: 'integer', format: 'int64' },
  maximum: { type: 'number' },
  minItems: { type: 'integer', format: 'int64' },
  minLength: { type: 'integer', format: 'int64' },
  minProperties: { type: 'integer', format: 'int64' },
  minimum: { type: 'number' },
  multipleOf: { type: 'number' },
  not: { type: 'object', preserveUnknownFields: true },
  nullable: { type: 'boolean' },
  oneOf: { type: 'array', items: { type: 'object', preserveUnknownFields: true } },
  pattern: string,
  patternProperties: { type: 'object', additionalProperties: { type: 'object', preserveUnknownFields: true } },
  properties: { type: 'object', additionalProperties: { type: 'object', preserveUnknownFields: true } },
  required: { type: 'array', items: string },
  title: string,
  type: string,
  uniqueItems: { type: 'boolean' },
  'x-kubernetes-embedded-resource': { type: 'boolean' },
  'x-kubernetes-int-or-string': { type: 'boolean' },
  'x-kubernetes-list-map-keys': { type: 'array', items: string },
  'x-kubernetes-list-type': string,
  'x-kubernetes-map-type': string,
  'x-kubernetes-preserve-unknown-fields': { type: 'boolean' },
  'x-kubernetes-validations': { type: 'array', listType: 'map', listMapKeys: ['rule'], items: apiextensions_v1_ValidationRule },
} }
const apiextensions_v1_CustomResourceValidation: SchemaNode = { type: 'object', required: [], properties: {
  openAPIV3Schema: apiextensions_v1_JSONSchemaProps,
} }
const apiextensions_v1_SelectableField: SchemaNode = { type: 'object', required: ['jsonPath'], properties: {
  jsonPath: string,
} }
const apiextensions_v1_CustomResourceSubresourceScale: SchemaNode = { type: 'object', required: ['specReplicasPath', 'statusReplicasPath'], properties: {
  labelSelectorPath: string,
  specReplicasPath: string,
  statusReplicasPath: string,
} }
const apiextensions_v1_CustomResourceSubresources: SchemaNode = { type: 'object', required: [], properties: {
  scale: apiextensions_v1_CustomResourceSubresourceScale,
  status: { type: 'object' },
} }
const apiextensions_v1_CustomResourceDefinitionVersion: SchemaNode = { type: 'object', required: ['name', 'served', 'storage'], properties: {
  additionalPrinterColumns: { type: 'array', items: apiextensions_v1_CustomResourceColumnDefinition },
  deprecated: { type: 'boolean' },
  deprecationWarning: string,
  name: string,
  schema: apiextensions_v1_CustomResourceValidation,
  selectableFields: { type: 'array', items: apiextensions_v1_SelectableField },
  served: { type: 'boolean' },
  storage: { type: 'boolean' },
  subresources: apiextensions_v1_CustomResourceSubresources,
} }
const apiextensions_v1_CustomResourceDefinitionSpec: SchemaNode = { type: 'object', required: ['group', 'names', 'scope', 'versions'], properties: {
  conversion: apiextensions_v1_CustomResourceConversion,
  group: string,
  names: apiextensions_v1_CustomResourceDefinitionNames,
  preserveUnknownFields: { type: 'boolean' },
  scope: string,
  versions: { type: 'array', items: apiextensions_v1_CustomResourceDefinitionVersion },
} }
const apiextensions_v1_CustomResourceDefinitionCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  observedGeneration: { type: 'integer', format: 'int64' },
  reason: string,
  status: string,
  type: string,
} }
const apiextensions_v1_CustomResourceDefinitionStatus: SchemaNode = { type: 'object', required: [], properties: {
  acceptedNames: apiextensions_v1_CustomResourceDefinitionNames,
  conditions: { type: 'array', nullable: true, listType: 'map', listMapKeys: ['type'], items: apiextensions_v1_CustomResourceDefinitionCondition },
  observedGeneration: { type: 'integer', format: 'int64' },
  storedVersions: { type: 'array', nullable: true, items: string },
} }
const apiextensions_v1_CustomResourceDefinition: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apiextensions_v1_CustomResourceDefinitionSpec,
  status: apiextensions_v1_CustomResourceDefinitionStatus,
} }
const apiregistration_v1_ServiceReference: SchemaNode = { type: 'object', required: [], properties: {
  name: string,
  namespace: string,
  port: { type: 'integer', format: 'int32', default: 443 },
} }
const apiregistration_v1_APIServiceSpec: SchemaNode = { type: 'object', required: ['groupPriorityMinimum', 'versionPriority'], properties: {
  caBundle: { type: 'string', format: 'byte' },
  group: string,
  groupPriorityMinimum: { type: 'integer', format: 'int32' },
  insecureSkipTLSVerify: { type: 'boolean' },
  service: apiregistration_v1_ServiceReference,
  version: string,
  versionPriority: { type: 'integer', format: 'int32' },
} }
const apiregistration_v1_APIServiceCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const apiregistration_v1_APIServiceStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: apiregistration_v1_APIServiceCondition },
} }
const apiregistration_v1_APIService: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: apiregistration_v1_APIServiceSpec,
  status: apiregistration_v1_APIServiceStatus,
} }
const authentication_v1_UserInfo: SchemaNode = { type: 'object', required: [], properties: {
  extra: { type: 'object', additionalProperties: { type: 'array', items: string } },
  groups: { type: 'array', items: string },
  uid: string,
  username: string,
} }
const authentication_v1_SelfSubjectReviewStatus: SchemaNode = { type: 'object', required: [], properties: {
  userInfo: authentication_v1_UserInfo,
} }
const authentication_v1_SelfSubjectReview: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  status: authentication_v1_SelfSubjectReviewStatus,
} }
const authentication_v1_TokenReviewSpec: SchemaNode = { type: 'object', required: [], properties: {
  audiences: { type: 'array', items: string },
  token: string,
} }
const authentication_v1_TokenReviewStatus: SchemaNode = { type: 'object', required: [], properties: {
  audiences: { type: 'array', items: string },
  authenticated: { type: 'boolean' },
  error: string,
  user: authentication_v1_UserInfo,
} }
const authentication_v1_TokenReview: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: authentication_v1_TokenReviewSpec,
  status: authentication_v1_TokenReviewStatus,
} }
const authorization_v1_AuthorizationOptions: SchemaNode = { type: 'object', required: ['handledDecisionTypes'], properties: {
  handledDecisionTypes: { type: 'array', listType: 'set', items: { type: 'string', enum: ['Allow', 'ConditionsMap', 'Deny', 'NoOpinion', 'Union'] } },
} }
const authorization_v1_NonResourceAttributes: SchemaNode = { type: 'object', required: [], properties: {
  path: string,
  verb: string,
} }
const authorization_v1_FieldSelectorAttributes: SchemaNode = { type: 'object', required: [], properties: {
  rawSelector: string,
  requirements: { type: 'array', items: meta_v1_FieldSelectorRequirement },
} }
const authorization_v1_LabelSelectorAttributes: SchemaNode = { type: 'object', required: [], properties: {
  rawSelector: string,
  requirements: { type: 'array', items: meta_v1_LabelSelectorRequirement },
} }
const authorization_v1_ResourceAttributes: SchemaNode = { type: 'object', required: [], properties: {
  fieldSelector: authorization_v1_FieldSelectorAttributes,
  group: string,
  labelSelector: authorization_v1_LabelSelectorAttributes,
  name: string,
  namespace: string,
  resource: string,
  subresource: string,
  verb: string,
  version: string,
} }
const authorization_v1_SubjectAccessReviewSpec: SchemaNode = { type: 'object', required: [], properties: {
  authorizationOptions: authorization_v1_AuthorizationOptions,
  extra: { type: 'object', additionalProperties: { type: 'array', items: string } },
  groups: { type: 'array', items: string },
  nonResourceAttributes: authorization_v1_NonResourceAttributes,
  resourceAttributes: authorization_v1_ResourceAttributes,
  uid: string,
  user: string,
} }
const authorization_v1_UnconditionalDecision: SchemaNode = { type: 'object', required: [], properties: {
  evaluationError: string,
  reason: string,
} }
const authorization_v1_Condition: SchemaNode = { type: 'object', required: ['id'], properties: {
  condition: string,
  description: string,
  id: string,
  type: string,
} }
const authorization_v1_ConditionsMap: SchemaNode = { type: 'object', required: [], properties: {
  allowConditions: { type: 'array', listType: 'map', listMapKeys: ['id'], items: authorization_v1_Condition },
  denyConditions: { type: 'array', listType: 'map', listMapKeys: ['id'], items: authorization_v1_Condition },
  noOpinionConditions: { type: 'array', listType: 'map', listMapKeys: ['id'], items: authorization_v1_Condition },
} }
const authorization_v1_NamedConditionsAwareDecision: SchemaNode = { type: 'object', required: ['authorizerName', 'decision'], properties: {
  authorizerName: string,
  decision: { type: 'object', preserveUnknownFields: true },
} }
const authorization_v1_ConditionsAwareDecision: SchemaNode = { type: 'object', required: ['type'], properties: {
  allow: authorization_v1_UnconditionalDecision,
  conditionsMap: authorization_v1_ConditionsMap,
  deny: authorization_v1_UnconditionalDecision,
  noOpinion: authorization_v1_UnconditionalDecision,
  type: { type: 'string', enum: ['Allow', 'ConditionsMap', 'Deny', 'NoOpinion', 'Union'] },
  union: { type: 'array', listType: 'map', listMapKeys: ['authorizerName'], items: authorization_v1_NamedConditionsAwareDecision },
} }
const authorization_v1_SubjectAccessReviewStatus: SchemaNode = { type: 'object', required: ['allowed'], properties: {
  allowed: { type: 'boolean' },
  conditionalDecision: authorization_v1_ConditionsAwareDecision,
  denied: { type: 'boolean' },
  evaluationError: string,
  reason: string,
} }
const authorization_v1_LocalSubjectAccessReview: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: authorization_v1_SubjectAccessReviewSpec,
  status: authorization_v1_SubjectAccessReviewStatus,
} }
const authorization_v1_SelfSubjectAccessReviewSpec: SchemaNode = { type: 'object', required: [], properties: {
  authorizationOptions: authorization_v1_AuthorizationOptions,
  nonResourceAttributes: authorization_v1_NonResourceAttributes,
  resourceAttributes: authorization_v1_ResourceAttributes,
} }
const authorization_v1_SelfSubjectAccessReview: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: authorization_v1_SelfSubjectAccessReviewSpec,
  status: authorization_v1_SubjectAccessReviewStatus,
} }
const authorization_v1_SelfSubjectRulesReviewSpec: SchemaNode = { type: 'object', required: [], properties: {
  namespace: string,
} }
const authorization_v1_NonResourceRule: SchemaNode = { type: 'object', required: ['verbs'], properties: {
  nonResourceURLs: { type: 'array', items: string },
  verbs: { type: 'array', items: string },
} }
const authorization_v1_ResourceRule: SchemaNode = { type: 'object', required: ['verbs'], properties: {
  apiGroups: { type: 'array', items: string },
  resourceNames: { type: 'array', items: string },
  resources: { type: 'array', items: string },
  verbs: { type: 'array', items: string },
} }
const authorization_v1_SubjectRulesReviewStatus: SchemaNode = { type: 'object', required: ['incomplete'], properties: {
  evaluationError: string,
  incomplete: { type: 'boolean' },
  nonResourceRules: { type: 'array', nullable: true, items: authorization_v1_NonResourceRule },
  resourceRules: { type: 'array', nullable: true, items: authorization_v1_ResourceRule },
} }
const authorization_v1_SelfSubjectRulesReview: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: authorization_v1_SelfSubjectRulesReviewSpec,
  status: authorization_v1_SubjectRulesReviewStatus,
} }
const authorization_v1_SubjectAccessReview: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: authorization_v1_SubjectAccessReviewSpec,
  status: authorization_v1_SubjectAccessReviewStatus,
} }
const autoscaling_v1_CrossVersionObjectReference: SchemaNode = { type: 'object', required: ['kind', 'name'], mapType: 'atomic', properties: {
  apiVersion: string,
  kind: string,
  name: string,
} }
const autoscaling_v1_HorizontalPodAutoscalerSpec: SchemaNode = { type: 'object', required: ['maxReplicas', 'scaleTargetRef'], properties: {
  maxReplicas: { type: 'integer', format: 'int32' },
  minReplicas: { type: 'integer', format: 'int32', default: 1 },
  scaleTargetRef: autoscaling_v1_CrossVersionObjectReference,
  targetCPUUtilizationPercentage: { type: 'integer', format: 'int32', default: 80 },
} }
const autoscaling_v1_HorizontalPodAutoscalerStatus: SchemaNode = { type: 'object', required: ['currentReplicas', 'desiredReplicas'], properties: {
  currentCPUUtilizationPercentage: { type: 'integer', format: 'int32' },
  currentReplicas: { type: 'integer', format: 'int32' },
  desiredReplicas: { type: 'integer', format: 'int32' },
  lastScaleTime: { type: 'string', format: 'date-time' },
  observedGeneration: { type: 'integer', format: 'int64' },
} }
const autoscaling_v1_HorizontalPodAutoscaler: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: autoscaling_v1_HorizontalPodAutoscalerSpec,
  status: autoscaling_v1_HorizontalPodAutoscalerStatus,
} }
const certificates_v1_CertificateSigningRequestSpec: SchemaNode = { type: 'object', required: ['request', 'signerName'], properties: {
  expirationSeconds: { type: 'integer', format: 'int32' },
  extra: { type: 'object', additionalProperties: { type: 'array', items: string } },
  groups: { type: 'array', items: string },
  request: { type: 'string', format: 'byte' },
  signerName: string,
  uid: string,
  usages: { type: 'array', items: { type: 'string', enum: ['any', 'cert sign', 'client auth', 'code signing', 'content commitment', 'crl sign', 'data encipherment', 'decipher only', 'digital signature', 'email protection', 'encipher only', 'ipsec end system', 'ipsec tunnel', 'ipsec user', 'key agreement', 'key encipherment', 'microsoft sgc', 'netscape sgc', 'ocsp signing', 's/mime', 'server auth', 'signing', 'timestamping'] } },
  username: string,
} }
const certificates_v1_CertificateSigningRequestCondition: SchemaNode = { type: 'object', required: ['status', 'type'], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  lastUpdateTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const certificates_v1_CertificateSigningRequestStatus: SchemaNode = { type: 'object', required: [], properties: {
  certificate: { type: 'string', format: 'byte' },
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: certificates_v1_CertificateSigningRequestCondition },
} }
const certificates_v1_CertificateSigningRequest: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: certificates_v1_CertificateSigningRequestSpec,
  status: certificates_v1_CertificateSigningRequestStatus,
} }
const certificates_v1_ClusterTrustBundleSpec: SchemaNode = { type: 'object', required: ['trustBundle'], properties: {
  signerName: string,
  trustBundle: string,
} }
const certificates_v1_ClusterTrustBundle: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: certificates_v1_ClusterTrustBundleSpec,
} }
const certificates_v1_PodCertificateRequestSpec: SchemaNode = { type: 'object', required: ['nodeName', 'nodeUID', 'podName', 'podUID', 'serviceAccountName', 'serviceAccountUID', 'signerName', 'stubPKCS10Request'], properties: {
  maxExpirationSeconds: { type: 'integer', format: 'int32', default: 86400 },
  nodeName: string,
  nodeUID: string,
  podName: string,
  podUID: string,
  serviceAccountName: string,
  serviceAccountUID: string,
  signerName: string,
  stubPKCS10Request: { type: 'string', format: 'byte' },
  unverifiedUserAnnotations: { type: 'object', additionalProperties: string },
} }
const certificates_v1_PodCertificateRequestStatus: SchemaNode = { type: 'object', required: [], properties: {
  beginRefreshAt: { type: 'string', format: 'date-time' },
  certificateChain: string,
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  notAfter: { type: 'string', format: 'date-time' },
  notBefore: { type: 'string', format: 'date-time' },
} }
const certificates_v1_PodCertificateRequest: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: certificates_v1_PodCertificateRequestSpec,
  status: certificates_v1_PodCertificateRequestStatus,
} }
const coordination_v1_LeaseSpec: SchemaNode = { type: 'object', required: [], properties: {
  acquireTime: { type: 'string', format: 'micro-time' },
  holderIdentity: string,
  leaseDurationSeconds: { type: 'integer', format: 'int32' },
  leaseTransitions: { type: 'integer', format: 'int32' },
  preferredHolder: string,
  renewTime: { type: 'string', format: 'micro-time' },
  strategy: string,
} }
const coordination_v1_Lease: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: coordination_v1_LeaseSpec,
} }
const discovery_v1_EndpointConditions: SchemaNode = { type: 'object', required: [], properties: {
  ready: { type: 'boolean' },
  serving: { type: 'boolean' },
  terminating: { type: 'boolean' },
} }
const discovery_v1_ForNode: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const discovery_v1_ForZone: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const discovery_v1_EndpointHints: SchemaNode = { type: 'object', required: [], properties: {
  forNodes: { type: 'array', items: discovery_v1_ForNode },
  forZones: { type: 'array', items: discovery_v1_ForZone },
} }
const discovery_v1_Endpoint: SchemaNode = { type: 'object', required: ['addresses'], properties: {
  addresses: { type: 'array', listType: 'set', items: string },
  conditions: discovery_v1_EndpointConditions,
  deprecatedTopology: { type: 'object', additionalProperties: string },
  hints: discovery_v1_EndpointHints,
  hostname: string,
  nodeName: string,
  targetRef: core_v1_ObjectReference,
  zone: string,
} }
const discovery_v1_EndpointPort: SchemaNode = { type: 'object', required: [], mapType: 'atomic', properties: {
  appProtocol: string,
  name: string,
  port: { type: 'integer', format: 'int32' },
  protocol: { type: 'string', default: 'TCP', enum: ['SCTP', 'TCP', 'UDP'] },
} }
const discovery_v1_EndpointSlice: SchemaNode = { type: 'object', required: ['addressType'], properties: {
  addressType: { type: 'string', enum: ['FQDN', 'IPv4', 'IPv6'] },
  apiVersion: string,
  endpoints: { type: 'array', nullable: true, items: discovery_v1_Endpoint },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  ports: { type: 'array', nullable: true, items: discovery_v1_EndpointPort },
} }
const events_v1_EventSeries: SchemaNode = { type: 'object', required: ['count'], properties: {
  count: { type: 'integer', format: 'int32' },
  lastObservedTime: { type: 'string', format: 'micro-time', nullable: true },
} }
const events_v1_Event: SchemaNode = { type: 'object', required: [], properties: {
  action: string,
  apiVersion: string,
  deprecatedCount: { type: 'integer', format: 'int32' },
  deprecatedFirstTimestamp: { type: 'string', format: 'date-time', nullable: true },
  deprecatedLastTimestamp: { type: 'string', format: 'date-time', nullable: true },
  deprecatedSource: core_v1_EventSource,
  eventTime: { type: 'string', format: 'micro-time', nullable: true },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  note: string,
  reason: string,
  regarding: core_v1_ObjectReference,
  related: core_v1_ObjectReference,
  reportingController: string,
  reportingInstance: string,
  series: events_v1_EventSeries,
  type: string,
} }
const flowcontrol_v1_FlowDistinguisherMethod: SchemaNode = { type: 'object', required: ['type'], properties: {
  type: string,
} }
const flowcontrol_v1_PriorityLevelConfigurationReference: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const flowcontrol_v1_NonResourcePolicyRule: SchemaNode = { type: 'object', required: ['nonResourceURLs', 'verbs'], properties: {
  nonResourceURLs: { type: 'array', listType: 'set', items: string },
  verbs: { type: 'array', listType: 'set', items: string },
} }
const flowcontrol_v1_ResourcePolicyRule: SchemaNode = { type: 'object', required: ['apiGroups', 'resources', 'verbs'], properties: {
  apiGroups: { type: 'array', listType: 'set', items: string },
  clusterScope: { type: 'boolean' },
  namespaces: { type: 'array', nullable: true, listType: 'set', items: string },
  resources: { type: 'array', listType: 'set', items: string },
  verbs: { type: 'array', listType: 'set', items: string },
} }
const flowcontrol_v1_GroupSubject: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const flowcontrol_v1_ServiceAccountSubject: SchemaNode = { type: 'object', required: ['name', 'namespace'], properties: {
  name: string,
  namespace: string,
} }
const flowcontrol_v1_UserSubject: SchemaNode = { type: 'object', required: ['name'], properties: {
  name: string,
} }
const flowcontrol_v1_Subject: SchemaNode = { type: 'object', required: ['kind'], properties: {
  group: flowcontrol_v1_GroupSubject,
  kind: string,
  serviceAccount: flowcontrol_v1_ServiceAccountSubject,
  user: flowcontrol_v1_UserSubject,
} }
const flowcontrol_v1_PolicyRulesWithSubjects: SchemaNode = { type: 'object', required: ['subjects'], properties: {
  nonResourceRules: { type: 'array', items: flowcontrol_v1_NonResourcePolicyRule },
  resourceRules: { type: 'array', items: flowcontrol_v1_ResourcePolicyRule },
  subjects: { type: 'array', items: flowcontrol_v1_Subject },
} }
const flowcontrol_v1_FlowSchemaSpec: SchemaNode = { type: 'object', required: ['priorityLevelConfiguration'], properties: {
  distinguisherMethod: flowcontrol_v1_FlowDistinguisherMethod,
  matchingPrecedence: { type: 'integer', format: 'int32', default: 1000 },
  priorityLevelConfiguration: flowcontrol_v1_PriorityLevelConfigurationReference,
  rules: { type: 'array', items: flowcontrol_v1_PolicyRulesWithSubjects },
} }
const flowcontrol_v1_FlowSchemaCondition: SchemaNode = { type: 'object', required: [], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const flowcontrol_v1_FlowSchemaStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: flowcontrol_v1_FlowSchemaCondition },
} }
const flowcontrol_v1_FlowSchema: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: flowcontrol_v1_FlowSchemaSpec,
  status: flowcontrol_v1_FlowSchemaStatus,
} }
const flowcontrol_v1_ExemptPriorityLevelConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  lendablePercent: { type: 'integer', format: 'int32' },
  nominalConcurrencyShares: { type: 'integer', format: 'int32' },
} }
const flowcontrol_v1_QueuingConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  handSize: { type: 'integer', format: 'int32', default: 8 },
  queueLengthLimit: { type: 'integer', format: 'int32', default: 50 },
  queues: { type: 'integer', format: 'int32', default: 64 },
} }
const flowcontrol_v1_LimitResponse: SchemaNode = { type: 'object', required: ['type'], properties: {
  queuing: flowcontrol_v1_QueuingConfiguration,
  type: string,
} }
const flowcontrol_v1_LimitedPriorityLevelConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  borrowingLimitPercent: { type: 'integer', format: 'int32' },
  lendablePercent: { type: 'integer', format: 'int32' },
  limitResponse: flowcontrol_v1_LimitResponse,
  nominalConcurrencyShares: { type: 'integer', format: 'int32', default: 30 },
} }
const flowcontrol_v1_PriorityLevelConfigurationSpec: SchemaNode = { type: 'object', required: ['type'], properties: {
  exempt: flowcontrol_v1_ExemptPriorityLevelConfiguration,
  limited: flowcontrol_v1_LimitedPriorityLevelConfiguration,
  type: string,
} }
const flowcontrol_v1_PriorityLevelConfigurationCondition: SchemaNode = { type: 'object', required: [], properties: {
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: string,
  type: string,
} }
const flowcontrol_v1_PriorityLevelConfigurationStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: flowcontrol_v1_PriorityLevelConfigurationCondition },
} }
const flowcontrol_v1_PriorityLevelConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: flowcontrol_v1_PriorityLevelConfigurationSpec,
  status: flowcontrol_v1_PriorityLevelConfigurationStatus,
} }
const node_v1_Overhead: SchemaNode = { type: 'object', required: [], properties: {
  podFixed: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const node_v1_Scheduling: SchemaNode = { type: 'object', required: [], properties: {
  nodeSelector: { type: 'object', mapType: 'atomic', additionalProperties: string },
  tolerations: { type: 'array', items: core_v1_Toleration },
} }
const node_v1_RuntimeClass: SchemaNode = { type: 'object', required: ['handler'], properties: {
  apiVersion: string,
  handler: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  overhead: node_v1_Overhead,
  scheduling: node_v1_Scheduling,
} }
const policy_v1_PodDisruptionBudgetSpec: SchemaNode = { type: 'object', required: [], properties: {
  maxUnavailable: { intOrString: true },
  minAvailable: { intOrString: true },
  selector: meta_v1_LabelSelector,
  unhealthyPodEvictionPolicy: { type: 'string', enum: ['AlwaysAllow', 'IfHealthyBudget'] },
} }
const policy_v1_PodDisruptionBudgetStatus: SchemaNode = { type: 'object', required: ['currentHealthy', 'desiredHealthy', 'disruptionsAllowed', 'expectedPods'], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  currentHealthy: { type: 'integer', format: 'int32' },
  desiredHealthy: { type: 'integer', format: 'int32' },
  disruptedPods: { type: 'object', additionalProperties: { type: 'string', format: 'date-time' } },
  disruptionsAllowed: { type: 'integer', format: 'int32' },
  expectedPods: { type: 'integer', format: 'int32' },
  observedGeneration: { type: 'integer', format: 'int64' },
} }
const policy_v1_PodDisruptionBudget: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: policy_v1_PodDisruptionBudgetSpec,
  status: policy_v1_PodDisruptionBudgetStatus,
} }
const resource_v1_OpaqueDeviceConfiguration: SchemaNode = { type: 'object', required: ['driver', 'parameters'], properties: {
  driver: string,
  parameters: { preserveUnknownFields: true },
} }
const resource_v1_DeviceClassConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  opaque: resource_v1_OpaqueDeviceConfiguration,
} }
const resource_v1_CapacityRequirements: SchemaNode = { type: 'object', required: [], properties: {
  requests: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const resource_v1_ExtendedResourceRequest: SchemaNode = { type: 'object', required: [], properties: {
  capacity: resource_v1_CapacityRequirements,
} }
const resource_v1_CELDeviceSelector: SchemaNode = { type: 'object', required: ['expression'], properties: {
  expression: string,
} }
const resource_v1_DeviceSelector: SchemaNode = { type: 'object', required: [], properties: {
  cel: resource_v1_CELDeviceSelector,
} }
const resource_v1_DeviceClassSpec: SchemaNode = { type: 'object', required: [], properties: {
  config: { type: 'array', items: resource_v1_DeviceClassConfiguration },
  extendedResourceName: string,
  extendedResourceRequest: resource_v1_ExtendedResourceRequest,
  selectors: { type: 'array', items: resource_v1_DeviceSelector },
} }
const resource_v1_DeviceClass: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_DeviceClassSpec,
} }
const resource_v1_DeviceTaintSelector: SchemaNode = { type: 'object', required: [], properties: {
  all: { type: 'boolean' },
  device: string,
  driver: string,
  pool: string,
} }
const resource_v1_DeviceTaint: SchemaNode = { type: 'object', required: ['effect', 'key'], properties: {
  effect: { type: 'string', enum: ['NoExecute', 'NoSchedule', 'None'] },
  key: string,
  timeAdded: { type: 'string', format: 'date-time' },
  value: string,
} }
const resource_v1_DeviceTaintRuleSpec: SchemaNode = { type: 'object', required: ['taint'], properties: {
  deviceSelector: resource_v1_DeviceTaintSelector,
  taint: resource_v1_DeviceTaint,
} }
const resource_v1_DeviceTaintRuleStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
} }
const resource_v1_DeviceTaintRule: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_DeviceTaintRuleSpec,
  status: resource_v1_DeviceTaintRuleStatus,
} }
const resource_v1_DeviceClaimConfiguration: SchemaNode = { type: 'object', required: [], properties: {
  opaque: resource_v1_OpaqueDeviceConfiguration,
  requests: { type: 'array', items: string },
} }
const resource_v1_DeviceConstraint: SchemaNode = { type: 'object', required: [], properties: {
  distinctAttribute: string,
  matchAttribute: string,
  requests: { type: 'array', items: string },
} }
const resource_v1_DeviceDerivedAttribute: SchemaNode = { type: 'object', required: ['expression', 'name'], properties: {
  expression: string,
  name: string,
} }
const resource_v1_DeviceToleration: SchemaNode = { type: 'object', required: [], properties: {
  effect: { type: 'string', enum: ['NoExecute', 'NoSchedule', 'None'] },
  key: string,
  operator: { type: 'string', default: 'Equal', enum: ['Equal', 'Exists'] },
  tolerationSeconds: { type: 'integer', format: 'int64' },
  value: string,
} }
const resource_v1_ExactDeviceRequest: SchemaNode = { type: 'object', required: ['deviceClassName'], properties: {
  adminAccess: { type: 'boolean' },
  allocationMode: { type: 'string', default: 'ExactCount' },
  capacity: resource_v1_CapacityRequirements,
  count: { type: 'integer', format: 'int64' },
  derivedAttributes: { type: 'array', items: resource_v1_DeviceDerivedAttribute },
  deviceClassName: string,
  selectors: { type: 'array', items: resource_v1_DeviceSelector },
  tolerations: { type: 'array', items: resource_v1_DeviceToleration },
} }
const resource_v1_DeviceSubRequest: SchemaNode = { type: 'object', required: ['deviceClassName', 'name'], properties: {
  allocationMode: { type: 'string', default: 'ExactCount' },
  capacity: resource_v1_CapacityRequirements,
  count: { type: 'integer', format: 'int64' },
  derivedAttributes: { type: 'array', items: resource_v1_DeviceDerivedAttribute },
  deviceClassName: string,
  name: string,
  selectors: { type: 'array', items: resource_v1_DeviceSelector },
  tolerations: { type: 'array', items: resource_v1_DeviceToleration },
} }
const resource_v1_DeviceRequest: SchemaNode = { type: 'object', required: ['name'], properties: {
  exactly: resource_v1_ExactDeviceRequest,
  firstAvailable: { type: 'array', items: resource_v1_DeviceSubRequest },
  name: string,
} }
const resource_v1_DeviceClaim: SchemaNode = { type: 'object', required: [], properties: {
  config: { type: 'array', items: resource_v1_DeviceClaimConfiguration },
  constraints: { type: 'array', items: resource_v1_DeviceConstraint },
  requests: { type: 'array', nullable: true, items: resource_v1_DeviceRequest },
} }
const resource_v1_ResourceClaimSpec: SchemaNode = { type: 'object', required: [], properties: {
  devices: resource_v1_DeviceClaim,
} }
const resource_v1_DeviceAllocationConfiguration: SchemaNode = { type: 'object', required: ['source'], properties: {
  opaque: resource_v1_OpaqueDeviceConfiguration,
  requests: { type: 'array', items: string },
  source: string,
} }
const resource_v1_CounterSetConsumption: SchemaNode = { type: 'object', required: ['counterSet', 'counters'], properties: {
  counterSet: string,
  counters: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
} }
const resource_v1_DeviceRequestAllocationResult: SchemaNode = { type: 'object', required: ['device', 'driver', 'pool', 'request'], properties: {
  adminAccess: { type: 'boolean' },
  bindingConditions: { type: 'array', items: string },
  bindingFailureConditions: { type: 'array', items: string },
  consumedCapacity: { type: 'object', additionalProperties: { format: 'quantity', intOrString: true } },
  consumedCounters: { type: 'array', listType: 'map', listMapKeys: ['counterSet'], items: resource_v1_CounterSetConsumption },
  device: string,
  driver: string,
  pool: string,
  request: string,
  shareID: string,
  skipNodeOperations: { type: 'array', listType: 'set', items: { type: 'string', enum: ['*', 'NodePrepareResources', 'NodeUnprepareResources'] } },
  tolerations: { type: 'array', items: resource_v1_DeviceToleration },
} }
const resource_v1_DeviceAllocationResult: SchemaNode = { type: 'object', required: [], properties: {
  config: { type: 'array', items: resource_v1_DeviceAllocationConfiguration },
  results: { type: 'array', items: resource_v1_DeviceRequestAllocationResult },
} }
const resource_v1_AllocationResult: SchemaNode = { type: 'object', required: [], properties: {
  allocationTimestamp: { type: 'string', format: 'date-time' },
  devices: resource_v1_DeviceAllocationResult,
  nodeSelector: core_v1_NodeSelector,
} }
const resource_v1_NetworkDeviceData: SchemaNode = { type: 'object', required: [], properties: {
  hardwareAddress: string,
  interfaceName: string,
  ips: { type: 'array', items: string },
} }
const resource_v1_AllocatedDeviceStatus: SchemaNode = { type: 'object', required: ['device', 'driver', 'pool'], properties: {
  conditions: { type: 'array', nullable: true, listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  data: { preserveUnknownFields: true },
  device: string,
  driver: string,
  networkData: resource_v1_NetworkDeviceData,
  pool: string,
  shareID: string,
} }
const resource_v1_ResourceClaimConsumerReference: SchemaNode = { type: 'object', required: ['name', 'resource', 'uid'], properties: {
  apiGroup: string,
  name: string,
  resource: string,
  uid: string,
} }
const resource_v1_ResourceClaimStatus: SchemaNode = { type: 'object', required: [], properties: {
  allocation: resource_v1_AllocationResult,
  devices: { type: 'array', listType: 'map', listMapKeys: ['driver', 'device', 'pool', 'shareID'], items: resource_v1_AllocatedDeviceStatus },
  reservedFor: { type: 'array', listType: 'map', listMapKeys: ['uid'], items: resource_v1_ResourceClaimConsumerReference },
} }
const resource_v1_ResourceClaim: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_ResourceClaimSpec,
  status: resource_v1_ResourceClaimStatus,
} }
const resource_v1_ResourceClaimTemplateSpec: SchemaNode = { type: 'object', required: [], properties: {
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_ResourceClaimSpec,
} }
const resource_v1_ResourceClaimTemplate: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_ResourceClaimTemplateSpec,
} }
const resource_v1_DeviceAttribute: SchemaNode = { type: 'object', required: [], properties: {
  bool: { type: 'boolean' },
  bools: { type: 'array', items: { type: 'boolean' } },
  int: { type: 'integer', format: 'int64' },
  ints: { type: 'array', items: { type: 'integer', format: 'int64' } },
  string: string,
  strings: { type: 'array', items: string },
  version: string,
  versions: { type: 'array', items: string },
} }
const resource_v1_CapacityRequestPolicyRange: SchemaNode = { type: 'object', required: ['min'], properties: {
  max: { format: 'quantity', intOrString: true },
  min: { format: 'quantity', intOrString: true },
  step: { format: 'quantity', intOrString: true },
} }
const resource_v1_CapacityRequestPolicy: SchemaNode = { type: 'object', required: [], properties: {
  default: { format: 'quantity', nullable: true, intOrString: true },
  validRange: resource_v1_CapacityRequestPolicyRange,
  validValues: { type: 'array', items: { format: 'quantity', intOrString: true } },
} }
const resource_v1_DeviceCapacity: SchemaNode = { type: 'object', required: ['value'], properties: {
  requestPolicy: resource_v1_CapacityRequestPolicy,
  value: { format: 'quantity', intOrString: true },
} }
const resource_v1_CounterValueFrom: SchemaNode = { type: 'object', required: ['capacityName'], properties: {
  capacityName: string,
} }
const resource_v1_CounterRequirement: SchemaNode = { type: 'object', required: [], properties: {
  value: { format: 'quantity', intOrString: true },
  valueFrom: resource_v1_CounterValueFrom,
} }
const resource_v1_DeviceCounterConsumption: SchemaNode = { type: 'object', required: ['counterSet', 'counters'], properties: {
  compatibilityGroups: { type: 'array', items: string },
  counterSet: string,
  counters: { type: 'object', additionalProperties: resource_v1_CounterRequirement },
} }
const resource_v1_NodeAllocatableResourceMapping: SchemaNode = { type: 'object', required: [], properties: {
  allocationMultiplier: { format: 'quantity', default: '1', intOrString: true },
  capacityKey: string,
} }
const resource_v1_NodeAllocatableMapping: SchemaNode = { type: 'object', required: [], properties: {
  capacityKey: string,
  capacityMultiplier: { format: 'quantity', intOrString: true },
  deviceMultiplier: { format: 'quantity', intOrString: true },
} }
const resource_v1_NodeAllocatableOverhead: SchemaNode = { type: 'object', required: [], properties: {
  perContainer: { format: 'quantity', intOrString: true },
  perPod: { format: 'quantity', intOrString: true },
} }
const resource_v1_NodeAllocatableResource: SchemaNode = { type: 'object', required: [], properties: {
  mapping: resource_v1_NodeAllocatableMapping,
  overhead: resource_v1_NodeAllocatableOverhead,
} }
const resource_v1_Device: SchemaNode = { type: 'object', required: ['name'], properties: {
  allNodes: { type: 'boolean' },
  allowMultipleAllocations: { type: 'boolean' },
  attributes: { type: 'object', additionalProperties: resource_v1_DeviceAttribute },
  bindingConditions: { type: 'array', items: string },
  bindingFailureConditions: { type: 'array', items: string },
  bindsToNode: { type: 'boolean' },
  capacity: { type: 'object', additionalProperties: resource_v1_DeviceCapacity },
  consumesCounters: { type: 'array', items: resource_v1_DeviceCounterConsumption },
  name: string,
  nodeAllocatableResourceMappings: { type: 'object', additionalProperties: resource_v1_NodeAllocatableResourceMapping },
  nodeAllocatableResources: { type: 'object', additionalProperties: resource_v1_NodeAllocatableResource },
  nodeName: string,
  nodeSelector: core_v1_NodeSelector,
  taints: { type: 'array', items: resource_v1_DeviceTaint },
} }
const resource_v1_ResourcePool: SchemaNode = { type: 'object', required: ['name', 'resourceSliceCount'], properties: {
  generation: { type: 'integer', format: 'int64' },
  name: string,
  resourceSliceCount: { type: 'integer', format: 'int64' },
} }
const resource_v1_Counter: SchemaNode = { type: 'object', required: ['value'], properties: {
  consumptionPolicy: resource_v1_CapacityRequestPolicy,
  value: { format: 'quantity', intOrString: true },
} }
const resource_v1_CounterSet: SchemaNode = { type: 'object', required: ['counters', 'name'], properties: {
  counters: { type: 'object', additionalProperties: resource_v1_Counter },
  name: string,
} }
const resource_v1_ResourceSliceSpec: SchemaNode = { type: 'object', required: ['driver', 'pool'], properties: {
  allNodes: { type: 'boolean' },
  devices: { type: 'array', nullable: true, items: resource_v1_Device },
  driver: string,
  nodeName: string,
  nodeSelector: core_v1_NodeSelector,
  partitionTypeAttribute: string,
  perDeviceNodeSelection: { type: 'boolean' },
  pool: resource_v1_ResourcePool,
  sharedCounters: { type: 'array', items: resource_v1_CounterSet },
  skipNodeOperations: { type: 'array', listType: 'set', items: { type: 'string', enum: ['*', 'NodePrepareResources', 'NodeUnprepareResources'] } },
} }
const resource_v1_ResourceSlice: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: resource_v1_ResourceSliceSpec,
} }
const scheduling_v1_PriorityClass: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  description: string,
  globalDefault: { type: 'boolean' },
  kind: string,
  metadata: meta_v1_ObjectMeta,
  preemptionPolicy: { type: 'string', default: 'PreemptLowerPriority', enum: ['Never', 'PreemptLowerPriority'] },
  value: { type: 'integer', format: 'int32' },
} }
const storage_v1_TokenRequest: SchemaNode = { type: 'object', required: [], properties: {
  audience: string,
  expirationSeconds: { type: 'integer', format: 'int64' },
} }
const storage_v1_CSIDriverSpec: SchemaNode = { type: 'object', required: [], properties: {
  attachRequired: { type: 'boolean', default: true },
  fsGroupPolicy: { type: 'string', default: 'ReadWriteOnceWithFSType' },
  nodeAllocatableUpdatePeriodSeconds: { type: 'integer', format: 'int64' },
  podInfoOnMount: { type: 'boolean' },
  preventPodSchedulingIfMissing: { type: 'boolean' },
  requiresRepublish: { type: 'boolean' },
  seLinuxMount: { type: 'boolean' },
  serviceAccountTokenInSecrets: { type: 'boolean' },
  storageCapacity: { type: 'boolean' },
  tokenRequests: { type: 'array', items: storage_v1_TokenRequest },
  volumeLifecycleModes: { type: 'array', default: ['Persistent'], listType: 'set', items: string },
} }
const storage_v1_CSIDriver: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: storage_v1_CSIDriverSpec,
} }
const storage_v1_CSINodeDriverRegistration: SchemaNode = { type: 'object', required: ['name', 'nodeID'], properties: {
  name: string,
  nodeID: string,
} }
const storage_v1_VolumeNodeResources: SchemaNode = { type: 'object', required: [], properties: {
  count: { type: 'integer', format: 'int32' },
} }
const storage_v1_CSINodeDriver: SchemaNode = { type: 'object', required: ['name', 'nodeID'], properties: {
  allocatable: storage_v1_VolumeNodeResources,
  name: string,
  nodeID: string,
  topologyKeys: { type: 'array', nullable: true, items: string },
} }
const storage_v1_CSINodeSpec: SchemaNode = { type: 'object', required: [], properties: {
  driverRegistrations: { type: 'array', listType: 'map', listMapKeys: ['name'], items: storage_v1_CSINodeDriverRegistration },
  drivers: { type: 'array', nullable: true, listType: 'map', listMapKeys: ['name'], items: storage_v1_CSINodeDriver },
} }
const storage_v1_StorageHealthCondition: SchemaNode = { type: 'object', required: ['reason', 'status'], properties: {
  accessMode: { type: 'string', enum: ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod'] },
  lastTransitionTime: { type: 'string', format: 'date-time', nullable: true },
  message: string,
  reason: string,
  status: { type: 'string', enum: ['StorageDegraded', 'StorageHealthUnknown', 'StorageHealthy', 'StorageUnreachable'] },
  volumeMode: { type: 'string', enum: ['Block', 'Filesystem'] },
} }
const storage_v1_StorageHealth: SchemaNode = { type: 'object', required: ['name'], properties: {
  healthConditions: { type: 'array', items: storage_v1_StorageHealthCondition },
  name: string,
} }
const storage_v1_CSINodeStatus: SchemaNode = { type: 'object', required: [], properties: {
  storageHealth: { type: 'array', listType: 'map', listMapKeys: ['name'], items: storage_v1_StorageHealth },
} }
const storage_v1_CSINode: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: storage_v1_CSINodeSpec,
  status: storage_v1_CSINodeStatus,
} }
const storage_v1_CSIStorageCapacity: SchemaNode = { type: 'object', required: ['storageClassName'], properties: {
  apiVersion: string,
  capacity: { format: 'quantity', intOrString: true },
  kind: string,
  maximumVolumeSize: { format: 'quantity', intOrString: true },
  metadata: meta_v1_ObjectMeta,
  nodeTopology: meta_v1_LabelSelector,
  storageClassName: string,
} }
const storage_v1_StorageClass: SchemaNode = { type: 'object', required: ['provisioner'], properties: {
  allowVolumeExpansion: { type: 'boolean' },
  allowedTopologies: { type: 'array', items: core_v1_TopologySelectorTerm },
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  mountOptions: { type: 'array', items: string },
  parameters: { type: 'object', additionalProperties: string },
  provisioner: string,
  reclaimPolicy: { type: 'string', default: 'Delete', enum: ['Delete', 'Recycle', 'Retain'] },
  volumeBindingMode: { type: 'string', default: 'Immediate', enum: ['Immediate', 'WaitForFirstConsumer'] },
} }
const storage_v1_VolumeAttachmentSource: SchemaNode = { type: 'object', required: [], properties: {
  inlineVolumeSpec: core_v1_PersistentVolumeSpec,
  persistentVolumeName: string,
} }
const storage_v1_VolumeAttachmentSpec: SchemaNode = { type: 'object', required: ['attacher', 'nodeName', 'source'], properties: {
  attacher: string,
  nodeName: string,
  source: storage_v1_VolumeAttachmentSource,
} }
const storage_v1_VolumeError: SchemaNode = { type: 'object', required: [], properties: {
  errorCode: { type: 'integer', format: 'int32' },
  message: string,
  time: { type: 'string', format: 'date-time', nullable: true },
} }
const storage_v1_VolumeAttachmentStatus: SchemaNode = { type: 'object', required: ['attached'], properties: {
  attachError: storage_v1_VolumeError,
  attached: { type: 'boolean' },
  attachmentMetadata: { type: 'object', additionalProperties: string },
  detachError: storage_v1_VolumeError,
} }
const storage_v1_VolumeAttachment: SchemaNode = { type: 'object', required: ['spec'], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: storage_v1_VolumeAttachmentSpec,
  status: storage_v1_VolumeAttachmentStatus,
} }
const storage_v1_VolumeAttributesClass: SchemaNode = { type: 'object', required: ['driverName'], properties: {
  apiVersion: string,
  driverName: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  parameters: { type: 'object', additionalProperties: string },
} }
const storagemigration_v1_StorageVersionMigrationSpec: SchemaNode = { type: 'object', required: ['resource'], properties: {
  resource: meta_v1_GroupResource,
} }
const storagemigration_v1_StorageVersionMigrationStatus: SchemaNode = { type: 'object', required: [], properties: {
  conditions: { type: 'array', listType: 'map', listMapKeys: ['type'], items: meta_v1_Condition },
  resourceVersion: string,
} }
const storagemigration_v1_StorageVersionMigration: SchemaNode = { type: 'object', required: [], properties: {
  apiVersion: string,
  kind: string,
  metadata: meta_v1_ObjectMeta,
  spec: storagemigration_v1_StorageVersionMigrationSpec,
  status: storagemigration_v1_StorageVersionMigrationStatus,
} }

/** By the name of its function in `k8s`. */
export const BUILT_IN_TYPES: { readonly [functionName: string]: BuiltInType } = {
  binding: { module: 'core/v1', name: 'Binding', apiVersion: 'v1', node: core_v1_Binding },
  componentStatus: { module: 'core/v1', name: 'ComponentStatus', apiVersion: 'v1', node: core_v1_ComponentStatus },
  configMap: { module: 'core/v1', name: 'ConfigMap', apiVersion: 'v1', node: core_v1_ConfigMap },
  endpoints: { module: 'core/v1', name: 'Endpoints', apiVersion: 'v1', node: core_v1_Endpoints },
  event: { module: 'core/v1', name: 'Event', apiVersion: 'v1', node: core_v1_Event },
  limitRange: { module: 'core/v1', name: 'LimitRange', apiVersion: 'v1', node: core_v1_LimitRange },
  namespace: { module: 'core/v1', name: 'Namespace', apiVersion: 'v1', node: core_v1_Namespace },
  node: { module: 'core/v1', name: 'Node', apiVersion: 'v1', node: core_v1_Node },
  persistentVolume: { module: 'core/v1', name: 'PersistentVolume', apiVersion: 'v1', node: core_v1_PersistentVolume },
  persistentVolumeClaim: { module: 'core/v1', name: 'PersistentVolumeClaim', apiVersion: 'v1', node: core_v1_PersistentVolumeClaim },
  pod: { module: 'core/v1', name: 'Pod', apiVersion: 'v1', node: core_v1_Pod },
  podTemplate: { module: 'core/v1', name: 'PodTemplate', apiVersion: 'v1', node: core_v1_PodTemplate },
  replicationController: { module: 'core/v1', name: 'ReplicationController', apiVersion: 'v1', node: core_v1_ReplicationController },
  resourceQuota: { module: 'core/v1', name: 'ResourceQuota', apiVersion: 'v1', node: core_v1_ResourceQuota },
  secret: { module: 'core/v1', name: 'Secret', apiVersion: 'v1', node: core_v1_Secret },
  service: { module: 'core/v1', name: 'Service', apiVersion: 'v1', node: core_v1_Service },
  serviceAccount: { module: 'core/v1', name: 'ServiceAccount', apiVersion: 'v1', node: core_v1_ServiceAccount },
  awsElasticBlockStoreVolumeSource: { module: 'core/v1', name: 'AWSElasticBlockStoreVolumeSource', node: core_v1_AWSElasticBlockStoreVolumeSource },
  affinity: { module: 'core/v1', name: 'Affinity', node: core_v1_Affinity },
  appArmorProfile: { module: 'core/v1', name: 'AppArmorProfile', node: core_v1_AppArmorProfile },
  attachedVolume: { module: 'core/v1', name: 'AttachedVolume', node: core_v1_AttachedVolume },
  azureDiskVolumeSource: { module: 'core/v1', name: 'AzureDiskVolumeSource', node: core_v1_AzureDiskVolumeSource },
  azureFilePersistentVolumeSource: { module: 'core/v1', name: 'AzureFilePersistentVolumeSource', node: core_v1_AzureFilePersistentVolumeSource },
  azureFileVolumeSource: { module: 'core/v1', name: 'AzureFileVolumeSource', node: core_v1_AzureFileVolumeSource },
  csiPersistentVolumeSource: { module: 'core/v1', name: 'CSIPersistentVolumeSource', node: core_v1_CSIPersistentVolumeSource },
  csiVolumeSource: { module: 'core/v1', name: 'CSIVolumeSource', node: core_v1_CSIVolumeSource },
  capabilities: { module: 'core/v1', name: 'Capabilities', node: core_v1_Capabilities },
  cephFSPersistentVolumeSource: { module: 'core/v1', name: 'CephFSPersistentVolumeSource', node: core_v1_CephFSPersistentVolumeSource },
  cephFSVolumeSource: { module: 'core/v1', name: 'CephFSVolumeSource', node: core_v1_CephFSVolumeSource },
  cgroupOptions: { module: 'core/v1', name: 'CgroupOptions', node: core_v1_CgroupOptions },
  cinderPersistentVolumeSource: { module: 'core/v1', name: 'CinderPersistentVolumeSource', node: core_v1_CinderPersistentVolumeSource },
  cinderVolumeSource: { module: 'core/v1', name: 'CinderVolumeSource', node: core_v1_CinderVolumeSource },
  claimSource: { module: 'core/v1', name: 'ClaimSource', node: core_v1_ClaimSource },
  clientIPConfig: { module: 'core/v1', name: 'ClientIPConfig', node: core_v1_ClientIPConfig },
  clusterTrustBundleProjection: { module: 'core/v1', name: 'ClusterTrustBundleProjection', node: core_v1_ClusterTrustBundleProjection },
  componentCondition: { module: 'core/v1', name: 'ComponentCondition', node: core_v1_ComponentCondition },
  configMapEnvSource: { module: 'core/v1', name: 'ConfigMapEnvSource', node: core_v1_ConfigMapEnvSource },
  configMapKeySelector: { module: 'core/v1', name: 'ConfigMapKeySelector', node: core_v1_ConfigMapKeySelector },
  configMapNodeConfigSource: { module: 'core/v1', name: 'ConfigMapNodeConfigSource', node: core_v1_ConfigMapNodeConfigSource },
  configMapProjection: { module: 'core/v1', name: 'ConfigMapProjection', node: core_v1_ConfigMapProjection },
  configMapVolumeSource: { module: 'core/v1', name: 'ConfigMapVolumeSource', node: core_v1_ConfigMapVolumeSource },
  container: { module: 'core/v1', name: 'Container', node: core_v1_Container },
  containerExtendedResourceRequest: { module: 'core/v1', name: 'ContainerExtendedResourceRequest', node: core_v1_ContainerExtendedResourceRequest },
  containerImage: { module: 'core/v1', name: 'ContainerImage', node: core_v1_ContainerImage },
  containerPort: { module: 'core/v1', name: 'ContainerPort', node: core_v1_ContainerPort },
  containerResizePolicy: { module: 'core/v1', name: 'ContainerResizePolicy', node: core_v1_ContainerResizePolicy },
  containerRestartRule: { module: 'core/v1', name: 'ContainerRestartRule', node: core_v1_ContainerRestartRule },
  containerRestartRuleOnExitCodes: { module: 'core/v1', name: 'ContainerRestartRuleOnExitCodes', node: core_v1_ContainerRestartRuleOnExitCodes },
  containerState: { module: 'core/v1', name: 'ContainerState', node: core_v1_ContainerState },
  containerStateRunning: { module: 'core/v1', name: 'ContainerStateRunning', node: core_v1_ContainerStateRunning },
  containerStateTerminated: { module: 'core/v1', name: 'ContainerStateTerminated', node: core_v1_ContainerStateTerminated },
  containerStateWaiting: { module: 'core/v1', name: 'ContainerStateWaiting', node: core_v1_ContainerStateWaiting },
  containerStatus: { module: 'core/v1', name: 'ContainerStatus', node: core_v1_ContainerStatus },
  containerUser: { module: 'core/v1', name: 'ContainerUser', node: core_v1_ContainerUser },
  daemonEndpoint: { module: 'core/v1', name: 'DaemonEndpoint', node: core_v1_DaemonEndpoint },
  downwardAPIProjection: { module: 'core/v1', name: 'DownwardAPIProjection', node: core_v1_DownwardAPIProjection },
  downwardAPIVolumeFile: { module: 'core/v1', name: 'DownwardAPIVolumeFile', node: core_v1_DownwardAPIVolumeFile },
  downwardAPIVolumeSource: { module: 'core/v1', name: 'DownwardAPIVolumeSource', node: core_v1_DownwardAPIVolumeSource },
  emptyDirVolumeSource: { module: 'core/v1', name: 'EmptyDirVolumeSource', node: core_v1_EmptyDirVolumeSource },
  endpointAddress: { module: 'core/v1', name: 'EndpointAddress', node: core_v1_EndpointAddress },
  endpointPort: { module: 'core/v1', name: 'EndpointPort', node: core_v1_EndpointPort },
  endpointSubset: { module: 'core/v1', name: 'EndpointSubset', node: core_v1_EndpointSubset },
  envFromSource: { module: 'core/v1', name: 'EnvFromSource', node: core_v1_EnvFromSource },
  envVar: { module: 'core/v1', name: 'EnvVar', node: core_v1_EnvVar },
  envVarSource: { module: 'core/v1', name: 'EnvVarSource', node: core_v1_EnvVarSource },
  ephemeralContainer: { module: 'core/v1', name: 'EphemeralContainer', node: core_v1_EphemeralContainer },
  ephemeralVolumeSource: { module: 'core/v1', name: 'EphemeralVolumeSource', node: core_v1_EphemeralVolumeSource },
  eventSeries: { module: 'core/v1', name: 'EventSeries', node: core_v1_EventSeries },
  eventSource: { module: 'core/v1', name: 'EventSource', node: core_v1_EventSource },
  evictionResponder: { module: 'core/v1', name: 'EvictionResponder', node: core_v1_EvictionResponder },
  execAction: { module: 'core/v1', name: 'ExecAction', node: core_v1_ExecAction },
  extraNodeAllocatableResource: { module: 'core/v1', name: 'ExtraNodeAllocatableResource', node: core_v1_ExtraNodeAllocatableResource },
  fcVolumeSource: { module: 'core/v1', name: 'FCVolumeSource', node: core_v1_FCVolumeSource },
  fileKeySelector: { module: 'core/v1', name: 'FileKeySelector', node: core_v1_FileKeySelector },
  flexPersistentVolumeSource: { module: 'core/v1', name: 'FlexPersistentVolumeSource', node: core_v1_FlexPersistentVolumeSource },
  flexVolumeSource: { module: 'core/v1', name: 'FlexVolumeSource', node: core_v1_FlexVolumeSource },
  flockerVolumeSource: { module: 'core/v1', name: 'FlockerVolumeSource', node: core_v1_FlockerVolumeSource },
  gcePersistentDiskVolumeSource: { module: 'core/v1', name: 'GCEPersistentDiskVolumeSource', node: core_v1_GCEPersistentDiskVolumeSource },
  grpcAction: { module: 'core/v1', name: 'GRPCAction', node: core_v1_GRPCAction },
  gitRepoVolumeSource: { module: 'core/v1', name: 'GitRepoVolumeSource', node: core_v1_GitRepoVolumeSource },
  glusterfsPersistentVolumeSource: { module: 'core/v1', name: 'GlusterfsPersistentVolumeSource', node: core_v1_GlusterfsPersistentVolumeSource },
  glusterfsVolumeSource: { module: 'core/v1', name: 'GlusterfsVolumeSource', node: core_v1_GlusterfsVolumeSource },
  httpGetAction: { module: 'core/v1', name: 'HTTPGetAction', node: core_v1_HTTPGetAction },
  httpHeader: { module: 'core/v1', name: 'HTTPHeader', node: core_v1_HTTPHeader },
  hostAlias: { module: 'core/v1', name: 'HostAlias', node: core_v1_HostAlias },
  hostIP: { module: 'core/v1', name: 'HostIP', node: core_v1_HostIP },
  hostPathVolumeSource: { module: 'core/v1', name: 'HostPathVolumeSource', node: core_v1_HostPathVolumeSource },
  iscsiPersistentVolumeSource: { module: 'core/v1', name: 'ISCSIPersistentVolumeSource', node: core_v1_ISCSIPersistentVolumeSource },
  iscsiVolumeSource: { module: 'core/v1', name: 'ISCSIVolumeSource', node: core_v1_ISCSIVolumeSource },
  imageVolumeSource: { module: 'core/v1', name: 'ImageVolumeSource', node: core_v1_ImageVolumeSource },
  imageVolumeStatus: { module: 'core/v1', name: 'ImageVolumeStatus', node: core_v1_ImageVolumeStatus },
  keyToPath: { module: 'core/v1', name: 'KeyToPath', node: core_v1_KeyToPath },
  lifecycle: { module: 'core/v1', name: 'Lifecycle', node: core_v1_Lifecycle },
  lifecycleHandler: { module: 'core/v1', name: 'LifecycleHandler', node: core_v1_LifecycleHandler },
  limitRangeItem: { module: 'core/v1', name: 'LimitRangeItem', node: core_v1_LimitRangeItem },
  limitRangeSpec: { module: 'core/v1', name: 'LimitRangeSpec', node: core_v1_LimitRangeSpec },
  linuxContainerUser: { module: 'core/v1', name: 'LinuxContainerUser', node: core_v1_LinuxContainerUser },
  loadBalancerIngress: { module: 'core/v1', name: 'LoadBalancerIngress', node: core_v1_LoadBalancerIngress },
  loadBalancerStatus: { module: 'core/v1', name: 'LoadBalancerStatus', node: core_v1_LoadBalancerStatus },
  localObjectReference: { module: 'core/v1', name: 'LocalObjectReference', node: core_v1_LocalObjectReference },
  localVolumeSource: { module: 'core/v1', name: 'LocalVolumeSource', node: core_v1_LocalVolumeSource },
  modifyVolumeStatus: { module: 'core/v1', name: 'ModifyVolumeStatus', node: core_v1_ModifyVolumeStatus },
  nfsVolumeSource: { module: 'core/v1', name: 'NFSVolumeSource', node: core_v1_NFSVolumeSource },
  namespaceCondition: { module: 'core/v1', name: 'NamespaceCondition', node: core_v1_NamespaceCondition },
  namespaceSpec: { module: 'core/v1', name: 'NamespaceSpec', node: core_v1_NamespaceSpec },
  namespaceStatus: { module: 'core/v1', name: 'NamespaceStatus', node: core_v1_NamespaceStatus },
  nodeAddress: { module: 'core/v1', name: 'NodeAddress', node: core_v1_NodeAddress },
  nodeAffinity: { module: 'core/v1', name: 'NodeAffinity', node: core_v1_NodeAffinity },
  nodeAllocatableMappedResources: { module: 'core/v1', name: 'NodeAllocatableMappedResources', node: core_v1_NodeAllocatableMappedResources },
  nodeAllocatableOverheadResources: { module: 'core/v1', name: 'NodeAllocatableOverheadResources', node: core_v1_NodeAllocatableOverheadResources },
  nodeAllocatableResourceClaimStatus: { module: 'core/v1', name: 'NodeAllocatableResourceClaimStatus', node: core_v1_NodeAllocatableResourceClaimStatus },
  nodeCondition: { module: 'core/v1', name: 'NodeCondition', node: core_v1_NodeCondition },
  nodeConfigSource: { module: 'core/v1', name: 'NodeConfigSource', node: core_v1_NodeConfigSource },
  nodeConfigStatus: { module: 'core/v1', name: 'NodeConfigStatus', node: core_v1_NodeConfigStatus },
  nodeDaemonEndpoints: { module: 'core/v1', name: 'NodeDaemonEndpoints', node: core_v1_NodeDaemonEndpoints },
  nodeFeatures: { module: 'core/v1', name: 'NodeFeatures', node: core_v1_NodeFeatures },
  nodePodPreemptionPolicy: { module: 'core/v1', name: 'NodePodPreemptionPolicy', node: core_v1_NodePodPreemptionPolicy },
  nodeRuntimeHandler: { module: 'core/v1', name: 'NodeRuntimeHandler', node: core_v1_NodeRuntimeHandler },
  nodeRuntimeHandlerFeatures: { module: 'core/v1', name: 'NodeRuntimeHandlerFeatures', node: core_v1_NodeRuntimeHandlerFeatures },
  nodeSelector: { module: 'core/v1', name: 'NodeSelector', node: core_v1_NodeSelector },
  nodeSelectorRequirement: { module: 'core/v1', name: 'NodeSelectorRequirement', node: core_v1_NodeSelectorRequirement },
  nodeSelectorTerm: { module: 'core/v1', name: 'NodeSelectorTerm', node: core_v1_NodeSelectorTerm },
  nodeSpec: { module: 'core/v1', name: 'NodeSpec', node: core_v1_NodeSpec },
  nodeStatus: { module: 'core/v1', name: 'NodeStatus', node: core_v1_NodeStatus },
  nodeSwapStatus: { module: 'core/v1', name: 'NodeSwapStatus', node: core_v1_NodeSwapStatus },
  nodeSystemInfo: { module: 'core/v1', name: 'NodeSystemInfo', node: core_v1_NodeSystemInfo },
  objectFieldSelector: { module: 'core/v1', name: 'ObjectFieldSelector', node: core_v1_ObjectFieldSelector },
  objectReference: { module: 'core/v1', name: 'ObjectReference', node: core_v1_ObjectReference },
  embeddedPersistentVolumeClaim: { module: 'core/v1', name: 'EmbeddedPersistentVolumeClaim', node: core_v1_PersistentVolumeClaim },
  persistentVolumeClaimCondition: { module: 'core/v1', name: 'PersistentVolumeClaimCondition', node: core_v1_PersistentVolumeClaimCondition },
  persistentVolumeClaimSpec: { module: 'core/v1', name: 'PersistentVolumeClaimSpec', node: core_v1_PersistentVolumeClaimSpec },
  persistentVolumeClaimStatus: { module: 'core/v1', name: 'PersistentVolumeClaimStatus', node: core_v1_PersistentVolumeClaimStatus },
  persistentVolumeClaimTemplate: { module: 'core/v1', name: 'PersistentVolumeClaimTemplate', node: core_v1_PersistentVolumeClaimTemplate },
  persistentVolumeClaimVolumeSource: { module: 'core/v1', name: 'PersistentVolumeClaimVolumeSource', node: core_v1_PersistentVolumeClaimVolumeSource },
  persistentVolumeSpec: { module: 'core/v1', name: 'PersistentVolumeSpec', node: core_v1_PersistentVolumeSpec },
  persistentVolumeStatus: { module: 'core/v1', name: 'PersistentVolumeStatus', node: core_v1_PersistentVolumeStatus },
  photonPersistentDiskVolumeSource: { module: 'core/v1', name: 'PhotonPersistentDiskVolumeSource', node: core_v1_PhotonPersistentDiskVolumeSource },
  podAffinity: { module: 'core/v1', name: 'PodAffinity', node: core_v1_PodAffinity },
  podAffinityTerm: { module: 'core/v1', name: 'PodAffinityTerm', node: core_v1_PodAffinityTerm },
  podAntiAffinity: { module: 'core/v1', name: 'PodAntiAffinity', node: core_v1_PodAntiAffinity },
  podCertificateProjection: { module: 'core/v1', name: 'PodCertificateProjection', node: core_v1_PodCertificateProjection },
  podCondition: { module: 'core/v1', name: 'PodCondition', node: core_v1_PodCondition },
  podDNSConfig: { module: 'core/v1', name: 'PodDNSConfig', node: core_v1_PodDNSConfig },
  podDNSConfigOption: { module: 'core/v1', name: 'PodDNSConfigOption', node: core_v1_PodDNSConfigOption },
  podExtendedResourceClaimStatus: { module: 'core/v1', name: 'PodExtendedResourceClaimStatus', node: core_v1_PodExtendedResourceClaimStatus },
  podIP: { module: 'core/v1', name: 'PodIP', node: core_v1_PodIP },
  podOS: { module: 'core/v1', name: 'PodOS', node: core_v1_PodOS },
  podReadinessGate: { module: 'core/v1', name: 'PodReadinessGate', node: core_v1_PodReadinessGate },
  podResourceClaim: { module: 'core/v1', name: 'PodResourceClaim', node: core_v1_PodResourceClaim },
  podResourceClaimStatus: { module: 'core/v1', name: 'PodResourceClaimStatus', node: core_v1_PodResourceClaimStatus },
  podSchedulingGate: { module: 'core/v1', name: 'PodSchedulingGate', node: core_v1_PodSchedulingGate },
  podSchedulingGroup: { module: 'core/v1', name: 'PodSchedulingGroup', node: core_v1_PodSchedulingGroup },
  podSecurityContext: { module: 'core/v1', name: 'PodSecurityContext', node: core_v1_PodSecurityContext },
  podSpec: { module: 'core/v1', name: 'PodSpec', node: core_v1_PodSpec },
  podStatus: { module: 'core/v1', name: 'PodStatus', node: core_v1_PodStatus },
  podTemplateSpec: { module: 'core/v1', name: 'PodTemplateSpec', node: core_v1_PodTemplateSpec },
  podVolumeHealth: { module: 'core/v1', name: 'PodVolumeHealth', node: core_v1_PodVolumeHealth },
  podVolumeStatus: { module: 'core/v1', name: 'PodVolumeStatus', node: core_v1_PodVolumeStatus },
  portStatus: { module: 'core/v1', name: 'PortStatus', node: core_v1_PortStatus },
  portworxVolumeSource: { module: 'core/v1', name: 'PortworxVolumeSource', node: core_v1_PortworxVolumeSource },
  preferredSchedulingTerm: { module: 'core/v1', name: 'PreferredSchedulingTerm', node: core_v1_PreferredSchedulingTerm },
  probe: { module: 'core/v1', name: 'Probe', node: core_v1_Probe },
  projectedVolumeSource: { module: 'core/v1', name: 'ProjectedVolumeSource', node: core_v1_ProjectedVolumeSource },
  quobyteVolumeSource: { module: 'core/v1', name: 'QuobyteVolumeSource', node: core_v1_QuobyteVolumeSource },
  rbdPersistentVolumeSource: { module: 'core/v1', name: 'RBDPersistentVolumeSource', node: core_v1_RBDPersistentVolumeSource },
  rbdVolumeSource: { module: 'core/v1', name: 'RBDVolumeSource', node: core_v1_RBDVolumeSource },
  replicationControllerCondition: { module: 'core/v1', name: 'ReplicationControllerCondition', node: core_v1_ReplicationControllerCondition },
  replicationControllerSpec: { module: 'core/v1', name: 'ReplicationControllerSpec', node: core_v1_ReplicationControllerSpec },
  replicationControllerStatus: { module: 'core/v1', name: 'ReplicationControllerStatus', node: core_v1_ReplicationControllerStatus },
  resourceClaim: { module: 'core/v1', name: 'ResourceClaim', node: core_v1_ResourceClaim },
  resourceFieldSelector: { module: 'core/v1', name: 'ResourceFieldSelector', node: core_v1_ResourceFieldSelector },
  resourceHealth: { module: 'core/v1', name: 'ResourceHealth', node: core_v1_ResourceHealth },
  resourceQuotaSpec: { module: 'core/v1', name: 'ResourceQuotaSpec', node: core_v1_ResourceQuotaSpec },
  resourceQuotaStatus: { module: 'core/v1', name: 'ResourceQuotaStatus', node: core_v1_ResourceQuotaStatus },
  resourceRequirements: { module: 'core/v1', name: 'ResourceRequirements', node: core_v1_ResourceRequirements },
  resourceStatus: { module: 'core/v1', name: 'ResourceStatus', node: core_v1_ResourceStatus },
  seLinuxOptions: { module: 'core/v1', name: 'SELinuxOptions', node: core_v1_SELinuxOptions },
  scaleIOPersistentVolumeSource: { module: 'core/v1', name: 'ScaleIOPersistentVolumeSource', node: core_v1_ScaleIOPersistentVolumeSource },
  scaleIOVolumeSource: { module: 'core/v1', name: 'ScaleIOVolumeSource', node: core_v1_ScaleIOVolumeSource },
  scopeSelector: { module: 'core/v1', name: 'ScopeSelector', node: core_v1_ScopeSelector },
  scopedResourceSelectorRequirement: { module: 'core/v1', name: 'ScopedResourceSelectorRequirement', node: core_v1_ScopedResourceSelectorRequirement },
  seccompProfile: { module: 'core/v1', name: 'SeccompProfile', node: core_v1_SeccompProfile },
  secretEnvSource: { module: 'core/v1', name: 'SecretEnvSource', node: core_v1_SecretEnvSource },
  secretKeySelector: { module: 'core/v1', name: 'SecretKeySelector', node: core_v1_SecretKeySelector },
  secretProjection: { module: 'core/v1', name: 'SecretProjection', node: core_v1_SecretProjection },
  secretReference: { module: 'core/v1', name: 'SecretReference', node: core_v1_SecretReference },
  secretVolumeSource: { module: 'core/v1', name: 'SecretVolumeSource', node: core_v1_SecretVolumeSource },
  securityContext: { module: 'core/v1', name: 'SecurityContext', node: core_v1_SecurityContext },
  securityProfileOCI: { module: 'core/v1', name: 'SecurityProfileOCI', node: core_v1_SecurityProfileOCI },
  securityProfileOCIBase: { module: 'core/v1', name: 'SecurityProfileOCIBase', node: core_v1_SecurityProfileOCIBase },
  serviceAccountTokenProjection: { module: 'core/v1', name: 'ServiceAccountTokenProjection', node: core_v1_ServiceAccountTokenProjection },
  servicePort: { module: 'core/v1', name: 'ServicePort', node: core_v1_ServicePort },
  serviceSpec: { module: 'core/v1', name: 'ServiceSpec', node: core_v1_ServiceSpec },
  serviceStatus: { module: 'core/v1', name: 'ServiceStatus', node: core_v1_ServiceStatus },
  sessionAffinityConfig: { module: 'core/v1', name: 'SessionAffinityConfig', node: core_v1_SessionAffinityConfig },
  sleepAction: { module: 'core/v1', name: 'SleepAction', node: core_v1_SleepAction },
  storageOSPersistentVolumeSource: { module: 'core/v1', name: 'StorageOSPersistentVolumeSource', node: core_v1_StorageOSPersistentVolumeSource },
  storageOSVolumeSource: { module: 'core/v1', name: 'StorageOSVolumeSource', node: core_v1_StorageOSVolumeSource },
  sysctl: { module: 'core/v1', name: 'Sysctl', node: core_v1_Sysctl },
  tcpSocketAction: { module: 'core/v1', name: 'TCPSocketAction', node: core_v1_TCPSocketAction },
  taint: { module: 'core/v1', name: 'Taint', node: core_v1_Taint },
  toleration: { module: 'core/v1', name: 'Toleration', node: core_v1_Toleration },
  topologySelectorLabelRequirement: { module: 'core/v1', name: 'TopologySelectorLabelRequirement', node: core_v1_TopologySelectorLabelRequirement },
  topologySelectorTerm: { module: 'core/v1', name: 'TopologySelectorTerm', node: core_v1_TopologySelectorTerm },
  topologySpreadConstraint: { module: 'core/v1', name: 'TopologySpreadConstraint', node: core_v1_TopologySpreadConstraint },
  typedLocalObjectReference: { module: 'core/v1', name: 'TypedLocalObjectReference', node: core_v1_TypedLocalObjectReference },
  typedObjectReference: { module: 'core/v1', name: 'TypedObjectReference', node: core_v1_TypedObjectReference },
  volume: { module: 'core/v1', name: 'Volume', node: core_v1_Volume },
  volumeDevice: { module: 'core/v1', name: 'VolumeDevice', node: core_v1_VolumeDevice },
  volumeHealthCondition: { module: 'core/v1', name: 'VolumeHealthCondition', node: core_v1_VolumeHealthCondition },
  volumeHealthStatus: { module: 'core/v1', name: 'VolumeHealthStatus', node: core_v1_VolumeHealthStatus },
  volumeMount: { module: 'core/v1', name: 'VolumeMount', node: core_v1_VolumeMount },
  volumeMountStatus: { module: 'core/v1', name: 'VolumeMountStatus', node: core_v1_VolumeMountStatus },
  volumeNodeAffinity: { module: 'core/v1', name: 'VolumeNodeAffinity', node: core_v1_VolumeNodeAffinity },
  volumeProjection: { module: 'core/v1', name: 'VolumeProjection', node: core_v1_VolumeProjection },
  volumeResourceRequirements: { module: 'core/v1', name: 'VolumeResourceRequirements', node: core_v1_VolumeResourceRequirements },
  volumeStatus: { module: 'core/v1', name: 'VolumeStatus', node: core_v1_VolumeStatus },
  vsphereVirtualDiskVolumeSource: { module: 'core/v1', name: 'VsphereVirtualDiskVolumeSource', node: core_v1_VsphereVirtualDiskVolumeSource },
  weightedPodAffinityTerm: { module: 'core/v1', name: 'WeightedPodAffinityTerm', node: core_v1_WeightedPodAffinityTerm },
  windowsSecurityContextOptions: { module: 'core/v1', name: 'WindowsSecurityContextOptions', node: core_v1_WindowsSecurityContextOptions },
  workloadReference: { module: 'core/v1', name: 'WorkloadReference', node: core_v1_WorkloadReference },
  condition: { module: 'meta/v1', name: 'Condition', node: meta_v1_Condition },
  fieldSelectorRequirement: { module: 'meta/v1', name: 'FieldSelectorRequirement', node: meta_v1_FieldSelectorRequirement },
  groupResource: { module: 'meta/v1', name: 'GroupResource', node: meta_v1_GroupResource },
  labelSelector: { module: 'meta/v1', name: 'LabelSelector', node: meta_v1_LabelSelector },
  labelSelectorRequirement: { module: 'meta/v1', name: 'LabelSelectorRequirement', node: meta_v1_LabelSelectorRequirement },
  controllerRevision: { module: 'apps/v1', name: 'ControllerRevision', apiVersion: 'apps/v1', node: apps_v1_ControllerRevision },
  daemonSet: { module: 'apps/v1', name: 'DaemonSet', apiVersion: 'apps/v1', node: apps_v1_DaemonSet },
  deployment: { module: 'apps/v1', name: 'Deployment', apiVersion: 'apps/v1', node: apps_v1_Deployment },
  replicaSet: { module: 'apps/v1', name: 'ReplicaSet', apiVersion: 'apps/v1', node: apps_v1_ReplicaSet },
  statefulSet: { module: 'apps/v1', name: 'StatefulSet', apiVersion: 'apps/v1', node: apps_v1_StatefulSet },
  daemonSetCondition: { module: 'apps/v1', name: 'DaemonSetCondition', node: apps_v1_DaemonSetCondition },
  daemonSetSpec: { module: 'apps/v1', name: 'DaemonSetSpec', node: apps_v1_DaemonSetSpec },
  daemonSetStatus: { module: 'apps/v1', name: 'DaemonSetStatus', node: apps_v1_DaemonSetStatus },
  daemonSetUpdateStrategy: { module: 'apps/v1', name: 'DaemonSetUpdateStrategy', node: apps_v1_DaemonSetUpdateStrategy },
  deploymentCondition: { module: 'apps/v1', name: 'DeploymentCondition', node: apps_v1_DeploymentCondition },
  deploymentSchedulingConfiguration: { module: 'apps/v1', name: 'DeploymentSchedulingConfiguration', node: apps_v1_DeploymentSchedulingConfiguration },
  deploymentSpec: { module: 'apps/v1', name: 'DeploymentSpec', node: apps_v1_DeploymentSpec },
  deploymentStatus: { module: 'apps/v1', name: 'DeploymentStatus', node: apps_v1_DeploymentStatus },
  deploymentStrategy: { module: 'apps/v1', name: 'DeploymentStrategy', node: apps_v1_DeploymentStrategy },
  replicaSetCondition: { module: 'apps/v1', name: 'ReplicaSetCondition', node: apps_v1_ReplicaSetCondition },
  replicaSetSpec: { module: 'apps/v1', name: 'ReplicaSetSpec', node: apps_v1_ReplicaSetSpec },
  replicaSetStatus: { module: 'apps/v1', name: 'ReplicaSetStatus', node: apps_v1_ReplicaSetStatus },
  rollingUpdateDaemonSet: { module: 'apps/v1', name: 'RollingUpdateDaemonSet', node: apps_v1_RollingUpdateDaemonSet },
  rollingUpdateDeployment: { module: 'apps/v1', name: 'RollingUpdateDeployment', node: apps_v1_RollingUpdateDeployment },
  rollingUpdateStatefulSetStrategy: { module: 'apps/v1', name: 'RollingUpdateStatefulSetStrategy', node: apps_v1_RollingUpdateStatefulSetStrategy },
  statefulSetCondition: { module: 'apps/v1', name: 'StatefulSetCondition', node: apps_v1_StatefulSetCondition },
  statefulSetOrdinals: { module: 'apps/v1', name: 'StatefulSetOrdinals', node: apps_v1_StatefulSetOrdinals },
  statefulSetPersistentVolumeClaimRetentionPolicy: { module: 'apps/v1', name: 'StatefulSetPersistentVolumeClaimRetentionPolicy', node: apps_v1_StatefulSetPersistentVolumeClaimRetentionPolicy },
  statefulSetSpec: { module: 'apps/v1', name: 'StatefulSetSpec', node: apps_v1_StatefulSetSpec },
  statefulSetStatus: { module: 'apps/v1', name: 'StatefulSetStatus', node: apps_v1_StatefulSetStatus },
  statefulSetUpdateStrategy: { module: 'apps/v1', name: 'StatefulSetUpdateStrategy', node: apps_v1_StatefulSetUpdateStrategy },
  cronJob: { module: 'batch/v1', name: 'CronJob', apiVersion: 'batch/v1', node: batch_v1_CronJob },
  job: { module: 'batch/v1', name: 'Job', apiVersion: 'batch/v1', node: batch_v1_Job },
  cronJobSpec: { module: 'batch/v1', name: 'CronJobSpec', node: batch_v1_CronJobSpec },
  cronJobStatus: { module: 'batch/v1', name: 'CronJobStatus', node: batch_v1_CronJobStatus },
  jobCondition: { module: 'batch/v1', name: 'JobCondition', node: batch_v1_JobCondition },
  jobSchedulingConfiguration: { module: 'batch/v1', name: 'JobSchedulingConfiguration', node: batch_v1_JobSchedulingConfiguration },
  jobSpec: { module: 'batch/v1', name: 'JobSpec', node: batch_v1_JobSpec },
  jobStatus: { module: 'batch/v1', name: 'JobStatus', node: batch_v1_JobStatus },
  jobTemplateSpec: { module: 'batch/v1', name: 'JobTemplateSpec', node: batch_v1_JobTemplateSpec },
  podFailurePolicy: { module: 'batch/v1', name: 'PodFailurePolicy', node: batch_v1_PodFailurePolicy },
  podFailurePolicyOnExitCodesRequirement: { module: 'batch/v1', name: 'PodFailurePolicyOnExitCodesRequirement', node: batch_v1_PodFailurePolicyOnExitCodesRequirement },
  podFailurePolicyOnPodConditionsPattern: { module: 'batch/v1', name: 'PodFailurePolicyOnPodConditionsPattern', node: batch_v1_PodFailurePolicyOnPodConditionsPattern },
  podFailurePolicyRule: { module: 'batch/v1', name: 'PodFailurePolicyRule', node: batch_v1_PodFailurePolicyRule },
  successPolicy: { module: 'batch/v1', name: 'SuccessPolicy', node: batch_v1_SuccessPolicy },
  successPolicyRule: { module: 'batch/v1', name: 'SuccessPolicyRule', node: batch_v1_SuccessPolicyRule },
  uncountedTerminatedPods: { module: 'batch/v1', name: 'UncountedTerminatedPods', node: batch_v1_UncountedTerminatedPods },
  clusterRole: { module: 'rbac/v1', name: 'ClusterRole', apiVersion: 'rbac.authorization.k8s.io/v1', node: rbac_v1_ClusterRole },
  clusterRoleBinding: { module: 'rbac/v1', name: 'ClusterRoleBinding', apiVersion: 'rbac.authorization.k8s.io/v1', node: rbac_v1_ClusterRoleBinding },
  role: { module: 'rbac/v1', name: 'Role', apiVersion: 'rbac.authorization.k8s.io/v1', node: rbac_v1_Role },
  roleBinding: { module: 'rbac/v1', name: 'RoleBinding', apiVersion: 'rbac.authorization.k8s.io/v1', node: rbac_v1_RoleBinding },
  aggregationRule: { module: 'rbac/v1', name: 'AggregationRule', node: rbac_v1_AggregationRule },
  policyRule: { module: 'rbac/v1', name: 'PolicyRule', node: rbac_v1_PolicyRule },
  roleRef: { module: 'rbac/v1', name: 'RoleRef', node: rbac_v1_RoleRef },
  subject: { module: 'rbac/v1', name: 'Subject', node: rbac_v1_Subject },
  ipAddress: { module: 'networking/v1', name: 'IPAddress', apiVersion: 'networking.k8s.io/v1', node: networking_v1_IPAddress },
  ingress: { module: 'networking/v1', name: 'Ingress', apiVersion: 'networking.k8s.io/v1', node: networking_v1_Ingress },
  ingressClass: { module: 'networking/v1', name: 'IngressClass', apiVersion: 'networking.k8s.io/v1', node: networking_v1_IngressClass },
  networkPolicy: { module: 'networking/v1', name: 'NetworkPolicy', apiVersion: 'networking.k8s.io/v1', node: networking_v1_NetworkPolicy },
  serviceCIDR: { module: 'networking/v1', name: 'ServiceCIDR', apiVersion: 'networking.k8s.io/v1', node: networking_v1_ServiceCIDR },
  httpIngressPath: { module: 'networking/v1', name: 'HTTPIngressPath', node: networking_v1_HTTPIngressPath },
  httpIngressRuleValue: { module: 'networking/v1', name: 'HTTPIngressRuleValue', node: networking_v1_HTTPIngressRuleValue },
  ipAddressSpec: { module: 'networking/v1', name: 'IPAddressSpec', node: networking_v1_IPAddressSpec },
  ipBlock: { module: 'networking/v1', name: 'IPBlock', node: networking_v1_IPBlock },
  ingressBackend: { module: 'networking/v1', name: 'IngressBackend', node: networking_v1_IngressBackend },
  ingressClassParametersReference: { module: 'networking/v1', name: 'IngressClassParametersReference', node: networking_v1_IngressClassParametersReference },
  ingressClassSpec: { module: 'networking/v1', name: 'IngressClassSpec', node: networking_v1_IngressClassSpec },
  ingressLoadBalancerIngress: { module: 'networking/v1', name: 'IngressLoadBalancerIngress', node: networking_v1_IngressLoadBalancerIngress },
  ingressLoadBalancerStatus: { module: 'networking/v1', name: 'IngressLoadBalancerStatus', node: networking_v1_IngressLoadBalancerStatus },
  ingressPortStatus: { module: 'networking/v1', name: 'IngressPortStatus', node: networking_v1_IngressPortStatus },
  ingressRule: { module: 'networking/v1', name: 'IngressRule', node: networking_v1_IngressRule },
  ingressServiceBackend: { module: 'networking/v1', name: 'IngressServiceBackend', node: networking_v1_IngressServiceBackend },
  ingressSpec: { module: 'networking/v1', name: 'IngressSpec', node: networking_v1_IngressSpec },
  ingressStatus: { module: 'networking/v1', name: 'IngressStatus', node: networking_v1_IngressStatus },
  ingressTLS: { module: 'networking/v1', name: 'IngressTLS', node: networking_v1_IngressTLS },
  networkPolicyEgressRule: { module: 'networking/v1', name: 'NetworkPolicyEgressRule', node: networking_v1_NetworkPolicyEgressRule },
  networkPolicyIngressRule: { module: 'networking/v1', name: 'NetworkPolicyIngressRule', node: networking_v1_NetworkPolicyIngressRule },
  networkPolicyPeer: { module: 'networking/v1', name: 'NetworkPolicyPeer', node: networking_v1_NetworkPolicyPeer },
  networkPolicyPort: { module: 'networking/v1', name: 'NetworkPolicyPort', node: networking_v1_NetworkPolicyPort },
  networkPolicySpec: { module: 'networking/v1', name: 'NetworkPolicySpec', node: networking_v1_NetworkPolicySpec },
  parentReference: { module: 'networking/v1', name: 'ParentReference', node: networking_v1_ParentReference },
  serviceBackendPort: { module: 'networking/v1', name: 'ServiceBackendPort', node: networking_v1_ServiceBackendPort },
  serviceCIDRSpec: { module: 'networking/v1', name: 'ServiceCIDRSpec', node: networking_v1_ServiceCIDRSpec },
  serviceCIDRStatus: { module: 'networking/v1', name: 'ServiceCIDRStatus', node: networking_v1_ServiceCIDRStatus },
  horizontalPodAutoscaler: { module: 'autoscaling/v2', name: 'HorizontalPodAutoscaler', apiVersion: 'autoscaling/v2', node: autoscaling_v2_HorizontalPodAutoscaler },
  containerResourceMetricSource: { module: 'autoscaling/v2', name: 'ContainerResourceMetricSource', node: autoscaling_v2_ContainerResourceMetricSource },
  containerResourceMetricStatus: { module: 'autoscaling/v2', name: 'ContainerResourceMetricStatus', node: autoscaling_v2_ContainerResourceMetricStatus },
  crossVersionObjectReference: { module: 'autoscaling/v2', name: 'CrossVersionObjectReference', node: autoscaling_v2_CrossVersionObjectReference },
  externalMetricSource: { module: 'autoscaling/v2', name: 'ExternalMetricSource', node: autoscaling_v2_ExternalMetricSource },
  externalMetricStatus: { module: 'autoscaling/v2', name: 'ExternalMetricStatus', node: autoscaling_v2_ExternalMetricStatus },
  hpaScalingPolicy: { module: 'autoscaling/v2', name: 'HPAScalingPolicy', node: autoscaling_v2_HPAScalingPolicy },
  hpaScalingRules: { module: 'autoscaling/v2', name: 'HPAScalingRules', node: autoscaling_v2_HPAScalingRules },
  horizontalPodAutoscalerBehavior: { module: 'autoscaling/v2', name: 'HorizontalPodAutoscalerBehavior', node: autoscaling_v2_HorizontalPodAutoscalerBehavior },
  horizontalPodAutoscalerCondition: { module: 'autoscaling/v2', name: 'HorizontalPodAutoscalerCondition', node: autoscaling_v2_HorizontalPodAutoscalerCondition },
  horizontalPodAutoscalerSpec: { module: 'autoscaling/v2', name: 'HorizontalPodAutoscalerSpec', node: autoscaling_v2_HorizontalPodAutoscalerSpec },
  horizontalPodAutoscalerStatus: { module: 'autoscaling/v2', name: 'HorizontalPodAutoscalerStatus', node: autoscaling_v2_HorizontalPodAutoscalerStatus },
  metricIdentifier: { module: 'autoscaling/v2', name: 'MetricIdentifier', node: autoscaling_v2_MetricIdentifier },
  metricSpec: { module: 'autoscaling/v2', name: 'MetricSpec', node: autoscaling_v2_MetricSpec },
  metricStatus: { module: 'autoscaling/v2', name: 'MetricStatus', node: autoscaling_v2_MetricStatus },
  metricTarget: { module: 'autoscaling/v2', name: 'MetricTarget', node: autoscaling_v2_MetricTarget },
  metricValueStatus: { module: 'autoscaling/v2', name: 'MetricValueStatus', node: autoscaling_v2_MetricValueStatus },
  objectMetricSource: { module: 'autoscaling/v2', name: 'ObjectMetricSource', node: autoscaling_v2_ObjectMetricSource },
  objectMetricStatus: { module: 'autoscaling/v2', name: 'ObjectMetricStatus', node: autoscaling_v2_ObjectMetricStatus },
  podsMetricSource: { module: 'autoscaling/v2', name: 'PodsMetricSource', node: autoscaling_v2_PodsMetricSource },
  podsMetricStatus: { module: 'autoscaling/v2', name: 'PodsMetricStatus', node: autoscaling_v2_PodsMetricStatus },
  resourceMetricSource: { module: 'autoscaling/v2', name: 'ResourceMetricSource', node: autoscaling_v2_ResourceMetricSource },
  resourceMetricStatus: { module: 'autoscaling/v2', name: 'ResourceMetricStatus', node: autoscaling_v2_ResourceMetricStatus },
  mutatingAdmissionPolicy: { module: 'admissionregistration/v1', name: 'MutatingAdmissionPolicy', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_MutatingAdmissionPolicy },
  mutatingAdmissionPolicyBinding: { module: 'admissionregistration/v1', name: 'MutatingAdmissionPolicyBinding', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_MutatingAdmissionPolicyBinding },
  mutatingWebhookConfiguration: { module: 'admissionregistration/v1', name: 'MutatingWebhookConfiguration', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_MutatingWebhookConfiguration },
  validatingAdmissionPolicy: { module: 'admissionregistration/v1', name: 'ValidatingAdmissionPolicy', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_ValidatingAdmissionPolicy },
  validatingAdmissionPolicyBinding: { module: 'admissionregistration/v1', name: 'ValidatingAdmissionPolicyBinding', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_ValidatingAdmissionPolicyBinding },
  validatingWebhookConfiguration: { module: 'admissionregistration/v1', name: 'ValidatingWebhookConfiguration', apiVersion: 'admissionregistration.k8s.io/v1', node: admissionregistration_v1_ValidatingWebhookConfiguration },
  applyConfiguration: { module: 'admissionregistration/v1', name: 'ApplyConfiguration', node: admissionregistration_v1_ApplyConfiguration },
  auditAnnotation: { module: 'admissionregistration/v1', name: 'AuditAnnotation', node: admissionregistration_v1_AuditAnnotation },
  expressionWarning: { module: 'admissionregistration/v1', name: 'ExpressionWarning', node: admissionregistration_v1_ExpressionWarning },
  jsonPatch: { module: 'admissionregistration/v1', name: 'JSONPatch', node: admissionregistration_v1_JSONPatch },
  matchCondition: { module: 'admissionregistration/v1', name: 'MatchCondition', node: admissionregistration_v1_MatchCondition },
  matchResources: { module: 'admissionregistration/v1', name: 'MatchResources', node: admissionregistration_v1_MatchResources },
  mutatingAdmissionPolicyBindingSpec: { module: 'admissionregistration/v1', name: 'MutatingAdmissionPolicyBindingSpec', node: admissionregistration_v1_MutatingAdmissionPolicyBindingSpec },
  mutatingAdmissionPolicySpec: { module: 'admissionregistration/v1', name: 'MutatingAdmissionPolicySpec', node: admissionregistration_v1_MutatingAdmissionPolicySpec },
  mutatingWebhook: { module: 'admissionregistration/v1', name: 'MutatingWebhook', node: admissionregistration_v1_MutatingWebhook },
  mutation: { module: 'admissionregistration/v1', name: 'Mutation', node: admissionregistration_v1_Mutation },
  namedRuleWithOperations: { module: 'admissionregistration/v1', name: 'NamedRuleWithOperations', node: admissionregistration_v1_NamedRuleWithOperations },
  paramKind: { module: 'admissionregistration/v1', name: 'ParamKind', node: admissionregistration_v1_ParamKind },
  paramRef: { module: 'admissionregistration/v1', name: 'ParamRef', node: admissionregistration_v1_ParamRef },
  ruleWithOperations: { module: 'admissionregistration/v1', name: 'RuleWithOperations', node: admissionregistration_v1_RuleWithOperations },
  serviceReference: { module: 'admissionregistration/v1', name: 'ServiceReference', node: admissionregistration_v1_ServiceReference },
  typeChecking: { module: 'admissionregistration/v1', name: 'TypeChecking', node: admissionregistration_v1_TypeChecking },
  validatingAdmissionPolicyBindingSpec: { module: 'admissionregistration/v1', name: 'ValidatingAdmissionPolicyBindingSpec', node: admissionregistration_v1_ValidatingAdmissionPolicyBindingSpec },
  validatingAdmissionPolicySpec: { module: 'admissionregistration/v1', name: 'ValidatingAdmissionPolicySpec', node: admissionregistration_v1_ValidatingAdmissionPolicySpec },
  validatingAdmissionPolicyStatus: { module: 'admissionregistration/v1', name: 'ValidatingAdmissionPolicyStatus', node: admissionregistration_v1_ValidatingAdmissionPolicyStatus },
  validatingWebhook: { module: 'admissionregistration/v1', name: 'ValidatingWebhook', node: admissionregistration_v1_ValidatingWebhook },
  validation: { module: 'admissionregistration/v1', name: 'Validation', node: admissionregistration_v1_Validation },
  variable: { module: 'admissionregistration/v1', name: 'Variable', node: admissionregistration_v1_Variable },
  webhookClientConfig: { module: 'admissionregistration/v1', name: 'WebhookClientConfig', node: admissionregistration_v1_WebhookClientConfig },
  customResourceDefinition: { module: 'apiextensions/v1', name: 'CustomResourceDefinition', apiVersion: 'apiextensions.k8s.io/v1', node: apiextensions_v1_CustomResourceDefinition },
  customResourceColumnDefinition: { module: 'apiextensions/v1', name: 'CustomResourceColumnDefinition', node: apiextensions_v1_CustomResourceColumnDefinition },
  customResourceConversion: { module: 'apiextensions/v1', name: 'CustomResourceConversion', node: apiextensions_v1_CustomResourceConversion },
  customResourceDefinitionCondition: { module: 'apiextensions/v1', name: 'CustomResourceDefinitionCondition', node: apiextensions_v1_CustomResourceDefinitionCondition },
  customResourceDefinitionNames: { module: 'apiextensions/v1', name: 'CustomResourceDefinitionNames', node: apiextensions_v1_CustomResourceDefinitionNames },
  customResourceDefinitionSpec: { module: 'apiextensions/v1', name: 'CustomResourceDefinitionSpec', node: apiextensions_v1_CustomResourceDefinitionSpec },
  customResourceDefinitionStatus: { module: 'apiextensions/v1', name: 'CustomResourceDefinitionStatus', node: apiextensions_v1_CustomResourceDefinitionStatus },
  customResourceDefinitionVersion: { module: 'apiextensions/v1', name: 'CustomResourceDefinitionVersion', node: apiextensions_v1_CustomResourceDefinitionVersion },
  customResourceSubresourceScale: { module: 'apiextensions/v1', name: 'CustomResourceSubresourceScale', node: apiextensions_v1_CustomResourceSubresourceScale },
  customResourceSubresources: { module: 'apiextensions/v1', name: 'CustomResourceSubresources', node: apiextensions_v1_CustomResourceSubresources },
  customResourceValidation: { module: 'apiextensions/v1', name: 'CustomResourceValidation', node: apiextensions_v1_CustomResourceValidation },
  externalDocumentation: { module: 'apiextensions/v1', name: 'ExternalDocumentation', node: apiextensions_v1_ExternalDocumentation },
  jsonSchemaProps: { module: 'apiextensions/v1', name: 'JSONSchemaProps', node: apiextensions_v1_JSONSchemaProps },
  selectableField: { module: 'apiextensions/v1', name: 'SelectableField', node: apiextensions_v1_SelectableField },
  apiextensionsV1ServiceReference: { module: 'apiextensions/v1', name: 'ServiceReference', node: apiextensions_v1_ServiceReference },
  validationRule: { module: 'apiextensions/v1', name: 'ValidationRule', node: apiextensions_v1_ValidationRule },
  apiextensionsV1WebhookClientConfig: { module: 'apiextensions/v1', name: 'WebhookClientConfig', node: apiextensions_v1_WebhookClientConfig },
  webhookConversion: { module: 'apiextensions/v1', name: 'WebhookConversion', node: apiextensions_v1_WebhookConversion },
  apiService: { module: 'apiregistration/v1', name: 'APIService', apiVersion: 'apiregistration.k8s.io/v1', node: apiregistration_v1_APIService },
  apiServiceCondition: { module: 'apiregistration/v1', name: 'APIServiceCondition', node: apiregistration_v1_APIServiceCondition },
  apiServiceSpec: { module: 'apiregistration/v1', name: 'APIServiceSpec', node: apiregistration_v1_APIServiceSpec },
  apiServiceStatus: { module: 'apiregistration/v1', name: 'APIServiceStatus', node: apiregistration_v1_APIServiceStatus },
  apiregistrationV1ServiceReference: { module: 'apiregistration/v1', name: 'ServiceReference', node: apiregistration_v1_ServiceReference },
  selfSubjectReview: { module: 'authentication/v1', name: 'SelfSubjectReview', apiVersion: 'authentication.k8s.io/v1', node: authentication_v1_SelfSubjectReview },
  tokenReview: { module: 'authentication/v1', name: 'TokenReview', apiVersion: 'authentication.k8s.io/v1', node: authentication_v1_TokenReview },
  selfSubjectReviewStatus: { module: 'authentication/v1', name: 'SelfSubjectReviewStatus', node: authentication_v1_SelfSubjectReviewStatus },
  tokenReviewSpec: { module: 'authentication/v1', name: 'TokenReviewSpec', node: authentication_v1_TokenReviewSpec },
  tokenReviewStatus: { module: 'authentication/v1', name: 'TokenReviewStatus', node: authentication_v1_TokenReviewStatus },
  userInfo: { module: 'authentication/v1', name: 'UserInfo', node: authentication_v1_UserInfo },
  localSubjectAccessReview: { module: 'authorization/v1', name: 'LocalSubjectAccessReview', apiVersion: 'authorization.k8s.io/v1', node: authorization_v1_LocalSubjectAccessReview },
  selfSubjectAccessReview: { module: 'authorization/v1', name: 'SelfSubjectAccessReview', apiVersion: 'authorization.k8s.io/v1', node: authorization_v1_SelfSubjectAccessReview },
  selfSubjectRulesReview: { module: 'authorization/v1', name: 'SelfSubjectRulesReview', apiVersion: 'authorization.k8s.io/v1', node: authorization_v1_SelfSubjectRulesReview },
  subjectAccessReview: { module: 'authorization/v1', name: 'SubjectAccessReview', apiVersion: 'authorization.k8s.io/v1', node: authorization_v1_SubjectAccessReview },
  authorizationOptions: { module: 'authorization/v1', name: 'AuthorizationOptions', node: authorization_v1_AuthorizationOptions },
  authorizationV1Condition: { module: 'authorization/v1', name: 'Condition', node: authorization_v1_Condition },
  conditionsAwareDecision: { module: 'authorization/v1', name: 'ConditionsAwareDecision', node: authorization_v1_ConditionsAwareDecision },
  conditionsMap: { module: 'authorization/v1', name: 'ConditionsMap', node: authorization_v1_ConditionsMap },
  fieldSelectorAttributes: { module: 'authorization/v1', name: 'FieldSelectorAttributes', node: authorization_v1_FieldSelectorAttributes },
  labelSelectorAttributes: { module: 'authorization/v1', name: 'LabelSelectorAttributes', node: authorization_v1_LabelSelectorAttributes },
  namedConditionsAwareDecision: { module: 'authorization/v1', name: 'NamedConditionsAwareDecision', node: authorization_v1_NamedConditionsAwareDecision },
  nonResourceAttributes: { module: 'authorization/v1', name: 'NonResourceAttributes', node: authorization_v1_NonResourceAttributes },
  nonResourceRule: { module: 'authorization/v1', name: 'NonResourceRule', node: authorization_v1_NonResourceRule },
  resourceAttributes: { module: 'authorization/v1', name: 'ResourceAttributes', node: authorization_v1_ResourceAttributes },
  resourceRule: { module: 'authorization/v1', name: 'ResourceRule', node: authorization_v1_ResourceRule },
  selfSubjectAccessReviewSpec: { module: 'authorization/v1', name: 'SelfSubjectAccessReviewSpec', node: authorization_v1_SelfSubjectAccessReviewSpec },
  selfSubjectRulesReviewSpec: { module: 'authorization/v1', name: 'SelfSubjectRulesReviewSpec', node: authorization_v1_SelfSubjectRulesReviewSpec },
  localSubjectAccessReviewSpec: { module: 'authorization/v1', name: 'LocalSubjectAccessReviewSpec', node: authorization_v1_SubjectAccessReviewSpec },
  localSubjectAccessReviewStatus: { module: 'authorization/v1', name: 'LocalSubjectAccessReviewStatus', node: authorization_v1_SubjectAccessReviewStatus },
  subjectRulesReviewStatus: { module: 'authorization/v1', name: 'SubjectRulesReviewStatus', node: authorization_v1_SubjectRulesReviewStatus },
  unconditionalDecision: { module: 'authorization/v1', name: 'UnconditionalDecision', node: authorization_v1_UnconditionalDecision },
  autoscalingV1HorizontalPodAutoscaler: { module: 'autoscaling/v1', name: 'HorizontalPodAutoscaler', apiVersion: 'autoscaling/v1', node: autoscaling_v1_HorizontalPodAutoscaler },
  autoscalingV1CrossVersionObjectReference: { module: 'autoscaling/v1', name: 'CrossVersionObjectReference', node: autoscaling_v1_CrossVersionObjectReference },
  autoscalingV1HorizontalPodAutoscalerSpec: { module: 'autoscaling/v1', name: 'HorizontalPodAutoscalerSpec', node: autoscaling_v1_HorizontalPodAutoscalerSpec },
  autoscalingV1HorizontalPodAutoscalerStatus: { module: 'autoscaling/v1', name: 'HorizontalPodAutoscalerStatus', node: autoscaling_v1_HorizontalPodAutoscalerStatus },
  certificateSigningRequest: { module: 'certificates/v1', name: 'CertificateSigningRequest', apiVersion: 'certificates.k8s.io/v1', node: certificates_v1_CertificateSigningRequest },
  clusterTrustBundle: { module: 'certificates/v1', name: 'ClusterTrustBundle', apiVersion: 'certificates.k8s.io/v1', node: certificates_v1_ClusterTrustBundle },
  podCertificateRequest: { module: 'certificates/v1', name: 'PodCertificateRequest', apiVersion: 'certificates.k8s.io/v1', node: certificates_v1_PodCertificateRequest },
  certificateSigningRequestCondition: { module: 'certificates/v1', name: 'CertificateSigningRequestCondition', node: certificates_v1_CertificateSigningRequestCondition },
  certificateSigningRequestSpec: { module: 'certificates/v1', name: 'CertificateSigningRequestSpec', node: certificates_v1_CertificateSigningRequestSpec },
  certificateSigningRequestStatus: { module: 'certificates/v1', name: 'CertificateSigningRequestStatus', node: certificates_v1_CertificateSigningRequestStatus },
  clusterTrustBundleSpec: { module: 'certificates/v1', name: 'ClusterTrustBundleSpec', node: certificates_v1_ClusterTrustBundleSpec },
  podCertificateRequestSpec: { module: 'certificates/v1', name: 'PodCertificateRequestSpec', node: certificates_v1_PodCertificateRequestSpec },
  podCertificateRequestStatus: { module: 'certificates/v1', name: 'PodCertificateRequestStatus', node: certificates_v1_PodCertificateRequestStatus },
  lease: { module: 'coordination/v1', name: 'Lease', apiVersion: 'coordination.k8s.io/v1', node: coordination_v1_Lease },
  leaseSpec: { module: 'coordination/v1', name: 'LeaseSpec', node: coordination_v1_LeaseSpec },
  endpointSlice: { module: 'discovery/v1', name: 'EndpointSlice', apiVersion: 'discovery.k8s.io/v1', node: discovery_v1_EndpointSlice },
  endpoint: { module: 'discovery/v1', name: 'Endpoint', node: discovery_v1_Endpoint },
  endpointConditions: { module: 'discovery/v1', name: 'EndpointConditions', node: discovery_v1_EndpointConditions },
  endpointHints: { module: 'discovery/v1', name: 'EndpointHints', node: discovery_v1_EndpointHints },
  discoveryV1EndpointPort: { module: 'discovery/v1', name: 'EndpointPort', node: discovery_v1_EndpointPort },
  forNode: { module: 'discovery/v1', name: 'ForNode', node: discovery_v1_ForNode },
  forZone: { module: 'discovery/v1', name: 'ForZone', node: discovery_v1_ForZone },
  eventsV1Event: { module: 'events/v1', name: 'Event', apiVersion: 'events.k8s.io/v1', node: events_v1_Event },
  eventsV1EventSeries: { module: 'events/v1', name: 'EventSeries', node: events_v1_EventSeries },
  flowSchema: { module: 'flowcontrol/v1', name: 'FlowSchema', apiVersion: 'flowcontrol.apiserver.k8s.io/v1', node: flowcontrol_v1_FlowSchema },
  priorityLevelConfiguration: { module: 'flowcontrol/v1', name: 'PriorityLevelConfiguration', apiVersion: 'flowcontrol.apiserver.k8s.io/v1', node: flowcontrol_v1_PriorityLevelConfiguration },
  exemptPriorityLevelConfiguration: { module: 'flowcontrol/v1', name: 'ExemptPriorityLevelConfiguration', node: flowcontrol_v1_ExemptPriorityLevelConfiguration },
  flowDistinguisherMethod: { module: 'flowcontrol/v1', name: 'FlowDistinguisherMethod', node: flowcontrol_v1_FlowDistinguisherMethod },
  flowSchemaCondition: { module: 'flowcontrol/v1', name: 'FlowSchemaCondition', node: flowcontrol_v1_FlowSchemaCondition },
  flowSchemaSpec: { module: 'flowcontrol/v1', name: 'FlowSchemaSpec', node: flowcontrol_v1_FlowSchemaSpec },
  flowSchemaStatus: { module: 'flowcontrol/v1', name: 'FlowSchemaStatus', node: flowcontrol_v1_FlowSchemaStatus },
  groupSubject: { module: 'flowcontrol/v1', name: 'GroupSubject', node: flowcontrol_v1_GroupSubject },
  limitResponse: { module: 'flowcontrol/v1', name: 'LimitResponse', node: flowcontrol_v1_LimitResponse },
  limitedPriorityLevelConfiguration: { module: 'flowcontrol/v1', name: 'LimitedPriorityLevelConfiguration', node: flowcontrol_v1_LimitedPriorityLevelConfiguration },
  nonResourcePolicyRule: { module: 'flowcontrol/v1', name: 'NonResourcePolicyRule', node: flowcontrol_v1_NonResourcePolicyRule },
  policyRulesWithSubjects: { module: 'flowcontrol/v1', name: 'PolicyRulesWithSubjects', node: flowcontrol_v1_PolicyRulesWithSubjects },
  priorityLevelConfigurationCondition: { module: 'flowcontrol/v1', name: 'PriorityLevelConfigurationCondition', node: flowcontrol_v1_PriorityLevelConfigurationCondition },
  priorityLevelConfigurationReference: { module: 'flowcontrol/v1', name: 'PriorityLevelConfigurationReference', node: flowcontrol_v1_PriorityLevelConfigurationReference },
  priorityLevelConfigurationSpec: { module: 'flowcontrol/v1', name: 'PriorityLevelConfigurationSpec', node: flowcontrol_v1_PriorityLevelConfigurationSpec },
  priorityLevelConfigurationStatus: { module: 'flowcontrol/v1', name: 'PriorityLevelConfigurationStatus', node: flowcontrol_v1_PriorityLevelConfigurationStatus },
  queuingConfiguration: { module: 'flowcontrol/v1', name: 'QueuingConfiguration', node: flowcontrol_v1_QueuingConfiguration },
  resourcePolicyRule: { module: 'flowcontrol/v1', name: 'ResourcePolicyRule', node: flowcontrol_v1_ResourcePolicyRule },
  serviceAccountSubject: { module: 'flowcontrol/v1', name: 'ServiceAccountSubject', node: flowcontrol_v1_ServiceAccountSubject },
  flowcontrolV1Subject: { module: 'flowcontrol/v1', name: 'Subject', node: flowcontrol_v1_Subject },
  userSubject: { module: 'flowcontrol/v1', name: 'UserSubject', node: flowcontrol_v1_UserSubject },
  runtimeClass: { module: 'node/v1', name: 'RuntimeClass', apiVersion: 'node.k8s.io/v1', node: node_v1_RuntimeClass },
  overhead: { module: 'node/v1', name: 'Overhead', node: node_v1_Overhead },
  scheduling: { module: 'node/v1', name: 'Scheduling', node: node_v1_Scheduling },
  podDisruptionBudget: { module: 'policy/v1', name: 'PodDisruptionBudget', apiVersion: 'policy/v1', node: policy_v1_PodDisruptionBudget },
  podDisruptionBudgetSpec: { module: 'policy/v1', name: 'PodDisruptionBudgetSpec', node: policy_v1_PodDisruptionBudgetSpec },
  podDisruptionBudgetStatus: { module: 'policy/v1', name: 'PodDisruptionBudgetStatus', node: policy_v1_PodDisruptionBudgetStatus },
  deviceClass: { module: 'resource/v1', name: 'DeviceClass', apiVersion: 'resource.k8s.io/v1', node: resource_v1_DeviceClass },
  deviceTaintRule: { module: 'resource/v1', name: 'DeviceTaintRule', apiVersion: 'resource.k8s.io/v1', node: resource_v1_DeviceTaintRule },
  resourceV1ResourceClaim: { module: 'resource/v1', name: 'ResourceClaim', apiVersion: 'resource.k8s.io/v1', node: resource_v1_ResourceClaim },
  resourceClaimTemplate: { module: 'resource/v1', name: 'ResourceClaimTemplate', apiVersion: 'resource.k8s.io/v1', node: resource_v1_ResourceClaimTemplate },
  resourceSlice: { module: 'resource/v1', name: 'ResourceSlice', apiVersion: 'resource.k8s.io/v1', node: resource_v1_ResourceSlice },
  allocatedDeviceStatus: { module: 'resource/v1', name: 'AllocatedDeviceStatus', node: resource_v1_AllocatedDeviceStatus },
  allocationResult: { module: 'resource/v1', name: 'AllocationResult', node: resource_v1_AllocationResult },
  celDeviceSelector: { module: 'resource/v1', name: 'CELDeviceSelector', node: resource_v1_CELDeviceSelector },
  capacityRequestPolicy: { module: 'resource/v1', name: 'CapacityRequestPolicy', node: resource_v1_CapacityRequestPolicy },
  capacityRequestPolicyRange: { module: 'resource/v1', name: 'CapacityRequestPolicyRange', node: resource_v1_CapacityRequestPolicyRange },
  capacityRequirements: { module: 'resource/v1', name: 'CapacityRequirements', node: resource_v1_CapacityRequirements },
  counter: { module: 'resource/v1', name: 'Counter', node: resource_v1_Counter },
  counterRequirement: { module: 'resource/v1', name: 'CounterRequirement', node: resource_v1_CounterRequirement },
  counterSet: { module: 'resource/v1', name: 'CounterSet', node: resource_v1_CounterSet },
  counterSetConsumption: { module: 'resource/v1', name: 'CounterSetConsumption', node: resource_v1_CounterSetConsumption },
  counterValueFrom: { module: 'resource/v1', name: 'CounterValueFrom', node: resource_v1_CounterValueFrom },
  device: { module: 'resource/v1', name: 'Device', node: resource_v1_Device },
  deviceAllocationConfiguration: { module: 'resource/v1', name: 'DeviceAllocationConfiguration', node: resource_v1_DeviceAllocationConfiguration },
  deviceAllocationResult: { module: 'resource/v1', name: 'DeviceAllocationResult', node: resource_v1_DeviceAllocationResult },
  deviceAttribute: { module: 'resource/v1', name: 'DeviceAttribute', node: resource_v1_DeviceAttribute },
  deviceCapacity: { module: 'resource/v1', name: 'DeviceCapacity', node: resource_v1_DeviceCapacity },
  deviceClaim: { module: 'resource/v1', name: 'DeviceClaim', node: resource_v1_DeviceClaim },
  deviceClaimConfiguration: { module: 'resource/v1', name: 'DeviceClaimConfiguration', node: resource_v1_DeviceClaimConfiguration },
  deviceClassConfiguration: { module: 'resource/v1', name: 'DeviceClassConfiguration', node: resource_v1_DeviceClassConfiguration },
  deviceClassSpec: { module: 'resource/v1', name: 'DeviceClassSpec', node: resource_v1_DeviceClassSpec },
  deviceConstraint: { module: 'resource/v1', name: 'DeviceConstraint', node: resource_v1_DeviceConstraint },
  deviceCounterConsumption: { module: 'resource/v1', name: 'DeviceCounterConsumption', node: resource_v1_DeviceCounterConsumption },
  deviceDerivedAttribute: { module: 'resource/v1', name: 'DeviceDerivedAttribute', node: resource_v1_DeviceDerivedAttribute },
  deviceRequest: { module: 'resource/v1', name: 'DeviceRequest', node: resource_v1_DeviceRequest },
  deviceRequestAllocationResult: { module: 'resource/v1', name: 'DeviceRequestAllocationResult', node: resource_v1_DeviceRequestAllocationResult },
  deviceSelector: { module: 'resource/v1', name: 'DeviceSelector', node: resource_v1_DeviceSelector },
  deviceSubRequest: { module: 'resource/v1', name: 'DeviceSubRequest', node: resource_v1_DeviceSubRequest },
  deviceTaint: { module: 'resource/v1', name: 'DeviceTaint', node: resource_v1_DeviceTaint },
  deviceTaintRuleSpec: { module: 'resource/v1', name: 'DeviceTaintRuleSpec', node: resource_v1_DeviceTaintRuleSpec },
  deviceTaintRuleStatus: { module: 'resource/v1', name: 'DeviceTaintRuleStatus', node: resource_v1_DeviceTaintRuleStatus },
  deviceTaintSelector: { module: 'resource/v1', name: 'DeviceTaintSelector', node: resource_v1_DeviceTaintSelector },
  deviceToleration: { module: 'resource/v1', name: 'DeviceToleration', node: resource_v1_DeviceToleration },
  exactDeviceRequest: { module: 'resource/v1', name: 'ExactDeviceRequest', node: resource_v1_ExactDeviceRequest },
  extendedResourceRequest: { module: 'resource/v1', name: 'ExtendedResourceRequest', node: resource_v1_ExtendedResourceRequest },
  networkDeviceData: { module: 'resource/v1', name: 'NetworkDeviceData', node: resource_v1_NetworkDeviceData },
  nodeAllocatableMapping: { module: 'resource/v1', name: 'NodeAllocatableMapping', node: resource_v1_NodeAllocatableMapping },
  nodeAllocatableOverhead: { module: 'resource/v1', name: 'NodeAllocatableOverhead', node: resource_v1_NodeAllocatableOverhead },
  nodeAllocatableResource: { module: 'resource/v1', name: 'NodeAllocatableResource', node: resource_v1_NodeAllocatableResource },
  nodeAllocatableResourceMapping: { module: 'resource/v1', name: 'NodeAllocatableResourceMapping', node: resource_v1_NodeAllocatableResourceMapping },
  opaqueDeviceConfiguration: { module: 'resource/v1', name: 'OpaqueDeviceConfiguration', node: resource_v1_OpaqueDeviceConfiguration },
  resourceClaimConsumerReference: { module: 'resource/v1', name: 'ResourceClaimConsumerReference', node: resource_v1_ResourceClaimConsumerReference },
  resourceClaimSpec: { module: 'resource/v1', name: 'ResourceClaimSpec', node: resource_v1_ResourceClaimSpec },
  resourceClaimStatus: { module: 'resource/v1', name: 'ResourceClaimStatus', node: resource_v1_ResourceClaimStatus },
  resourceClaimTemplateSpec: { module: 'resource/v1', name: 'ResourceClaimTemplateSpec', node: resource_v1_ResourceClaimTemplateSpec },
  resourcePool: { module: 'resource/v1', name: 'ResourcePool', node: resource_v1_ResourcePool },
  resourceSliceSpec: { module: 'resource/v1', name: 'ResourceSliceSpec', node: resource_v1_ResourceSliceSpec },
  priorityClass: { module: 'scheduling/v1', name: 'PriorityClass', apiVersion: 'scheduling.k8s.io/v1', node: scheduling_v1_PriorityClass },
  workloadPodGroupDisruptionMode: { module: 'scheduling/v1', name: 'WorkloadPodGroupDisruptionMode', node: scheduling_v1_WorkloadPodGroupDisruptionMode },
  workloadPodGroupGangSchedulingPolicy: { module: 'scheduling/v1', name: 'WorkloadPodGroupGangSchedulingPolicy', node: scheduling_v1_WorkloadPodGroupGangSchedulingPolicy },
  workloadPodGroupResourceClaim: { module: 'scheduling/v1', name: 'WorkloadPodGroupResourceClaim', node: scheduling_v1_WorkloadPodGroupResourceClaim },
  workloadPodGroupSchedulingConstraints: { module: 'scheduling/v1', name: 'WorkloadPodGroupSchedulingConstraints', node: scheduling_v1_WorkloadPodGroupSchedulingConstraints },
  workloadPodGroupSchedulingPolicy: { module: 'scheduling/v1', name: 'WorkloadPodGroupSchedulingPolicy', node: scheduling_v1_WorkloadPodGroupSchedulingPolicy },
  workloadTopologyConstraint: { module: 'scheduling/v1', name: 'WorkloadTopologyConstraint', node: scheduling_v1_WorkloadTopologyConstraint },
  csiDriver: { module: 'storage/v1', name: 'CSIDriver', apiVersion: 'storage.k8s.io/v1', node: storage_v1_CSIDriver },
  csiNode: { module: 'storage/v1', name: 'CSINode', apiVersion: 'storage.k8s.io/v1', node: storage_v1_CSINode },
  csiStorageCapacity: { module: 'storage/v1', name: 'CSIStorageCapacity', apiVersion: 'storage.k8s.io/v1', node: storage_v1_CSIStorageCapacity },
  storageClass: { module: 'storage/v1', name: 'StorageClass', apiVersion: 'storage.k8s.io/v1', node: storage_v1_StorageClass },
  volumeAttachment: { module: 'storage/v1', name: 'VolumeAttachment', apiVersion: 'storage.k8s.io/v1', node: storage_v1_VolumeAttachment },
  volumeAttributesClass: { module: 'storage/v1', name: 'VolumeAttributesClass', apiVersion: 'storage.k8s.io/v1', node: storage_v1_VolumeAttributesClass },
  csiDriverSpec: { module: 'storage/v1', name: 'CSIDriverSpec', node: storage_v1_CSIDriverSpec },
  csiNodeDriver: { module: 'storage/v1', name: 'CSINodeDriver', node: storage_v1_CSINodeDriver },
  csiNodeDriverRegistration: { module: 'storage/v1', name: 'CSINodeDriverRegistration', node: storage_v1_CSINodeDriverRegistration },
  csiNodeSpec: { module: 'storage/v1', name: 'CSINodeSpec', node: storage_v1_CSINodeSpec },
  csiNodeStatus: { module: 'storage/v1', name: 'CSINodeStatus', node: storage_v1_CSINodeStatus },
  storageHealth: { module: 'storage/v1', name: 'StorageHealth', node: storage_v1_StorageHealth },
  storageHealthCondition: { module: 'storage/v1', name: 'StorageHealthCondition', node: storage_v1_StorageHealthCondition },
  tokenRequest: { module: 'storage/v1', name: 'TokenRequest', node: storage_v1_TokenRequest },
  volumeAttachmentSource: { module: 'storage/v1', name: 'VolumeAttachmentSource', node: storage_v1_VolumeAttachmentSource },
  volumeAttachmentSpec: { module: 'storage/v1', name: 'VolumeAttachmentSpec', node: storage_v1_VolumeAttachmentSpec },
  volumeAttachmentStatus: { module: 'storage/v1', name: 'VolumeAttachmentStatus', node: storage_v1_VolumeAttachmentStatus },
  volumeError: { module: 'storage/v1', name: 'VolumeError', node: storage_v1_VolumeError },
  volumeNodeResources: { module: 'storage/v1', name: 'VolumeNodeResources', node: storage_v1_VolumeNodeResources },
  storageVersionMigration: { module: 'storagemigration/v1', name: 'StorageVersionMigration', apiVersion: 'storagemigration.k8s.io/v1', node: storagemigration_v1_StorageVersionMigration },
  storageVersionMigrationSpec: { module: 'storagemigration/v1', name: 'StorageVersionMigrationSpec', node: storagemigration_v1_StorageVersionMigrationSpec },
  storageVersionMigrationStatus: { module: 'storagemigration/v1', name: 'StorageVersionMigrationStatus', node: storagemigration_v1_StorageVersionMigrationStatus },
}
