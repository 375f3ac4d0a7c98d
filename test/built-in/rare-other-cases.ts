// The rare cases of the kinds that hold no pod. rare-cases.test.ts sends them to the server.
import type { JsonValue } from '@crdkit/runtime'
import type { EdgeCase } from './edge-case.ts'

const createItems = (count: number, createItem: (index: number) => JsonValue): JsonValue[] =>
  Array.from({ length: count }, (_, index) => createItem(index))
const HALF_OF_LIMIT = 'x'.repeat(512 * 1024)
const RULE = 'webhooks.0.rules.0.resources'
const QUEUING = 'spec.limited.limitResponse.queuing'
const STORAGE = 'spec.resources.requests.storage'
const MOUNT_OPTIONS = 'volume.beta.kubernetes.io/mount-options'

export const OTHER_CREATES: EdgeCase[] = [
  ['Service/shop', { 'spec.ports.1': { name: 'again', port: 80 } }, 'spec.ports[1]'],
  ['Service/shop', { 'spec.ports.1': { name: 'again', port: 80, protocol: 'UDP' } }],
  ['Service/shop', { 'spec.ports.0.targetPort': '8080' }, 'spec.ports[0].targetPort'],
  ['Service/shop', { 'spec.trafficDistribution': 'PreferSameNode' }],
  ['Service/on-nodes', { 'spec.clusterIP': 'None' }, 'spec.clusterIPs[0]'],
  ['Service/on-nodes', { 'spec.externalIPs': ['ff02::1'] }, 'spec.externalIPs[0]'],
  ['Service/two-families', { 'spec.ipFamilies': null, 'spec.clusterIPs.1': '10.0.0.8' }, 'spec.clusterIPs'],
  ['EndpointSlice/shop-v4', { 'endpoints.0.addresses': createItems(101, () => '192.0.2.4') }, 'endpoints[0].addresses'],
  ['EndpointSlice/shop-v4', { ports: createItems(101, (index) => ({ name: `p${index}` })) }],
  ['Ingress/shop', { 'spec.rules.0.http.paths.0.path': '/a%2Fb' }, 'spec.rules[0].http.paths[0].path'],
  ['Ingress/shop', { 'spec.rules.0.http.paths.1.path': '/a//(.*)' }],
  ['Ingress/shop', { 'spec.rules.0.host': '*' }, 'spec.rules[0].host'],
  ['IPAddress/192.0.2.9', { 'metadata.name': '2001:db8:0:1:1:1:1:1' }],
  ['IPAddress/192.0.2.9', { 'metadata.name': '2001:db8:0:0:1::1' }, 'metadata.name'],
  ['ConfigMap/settings', { data: { a: HALF_OF_LIMIT, b: HALF_OF_LIMIT } }, '[]'],
  ['ConfigMap/settings', { data: { a: HALF_OF_LIMIT, b: HALF_OF_LIMIT }, binaryData: null }],
  ['ConfigMap/settings', { 'data.logo': 'twice' }, 'data[logo]'],
  ['Secret/plain', { stringData: { a: HALF_OF_LIMIT, b: HALF_OF_LIMIT } }, 'data'],
  ['Secret/registry', { stringData: { '.dockerconfigjson': '["hunter2"]' } }, 'data[.dockerconfigjson]'],
  ['Secret/registry', { stringData: { '.dockerconfigjson': 'null' } }],
  ['LimitRange/others', { 'metadata.name': null }],
  ['LimitRange/containers', { 'spec.limits.0.maxLimitRequestRatio.cpu': '20' }],
  [
    'LimitRange/containers',
    { 'spec.limits.0.maxLimitRequestRatio.cpu': '21' },
    'spec.limits[0].maxLimitRequestRatio[cpu]',
  ],
  ['ResourceQuota/scoped', { 'spec.scopes': ['BestEffort'] }, 'spec.scopes'],
  ['ResourceQuota/scoped', { 'spec.scopes': ['Terminating', 'NotTerminating'] }, 'spec.scopes'],
  ['PriorityClass/high', { 'metadata.name': 'system-high' }, 'metadata.name'],
  ['PodDisruptionBudget/db', { 'metadata.name': 'Any Name' }],
  ['PersistentVolume/host', { 'spec.hostPath.path': '/./' }, 'spec.persistentVolumeReclaimPolicy'],
  ['PersistentVolume/nfs', { 'metadata.annotations': { [MOUNT_OPTIONS]: 'ro' } }],
  [
    'PersistentVolume/csi',
    { 'metadata.annotations': { [MOUNT_OPTIONS]: 'ro' } },
    `metadata.annotations.${MOUNT_OPTIONS}`,
  ],
  ['PersistentVolume/iscsi', { 'metadata.name': 'x'.repeat(49) }],
  ['PersistentVolume/iscsi', { 'metadata.name': 'x'.repeat(50) }, 'spec.iscsi.targetportal'],
  ['PersistentVolume/flex', { 'spec.flexVolume.options': { 'a.k8s.io/b': '' } }, 'spec.flexVolume.options[a.k8s.io/b]'],
  ['CSINode/node-a', { 'spec.drivers.0.nodeID': 'x'.repeat(256) }],
  ['CertificateSigningRequest/shop', { 'spec.signerName': 'kubernetes.io/legacy-unknown' }, 'spec.signerName'],
  ['MutatingWebhookConfiguration/changes', { [RULE]: ['*', 'pods'] }, 'webhooks[0].rules[0].resources'],
  ['MutatingWebhookConfiguration/changes', { [RULE]: ['pods', '*'] }],
  ['MutatingWebhookConfiguration/changes', { [RULE]: ['pods/*', 'pods/log'] }, 'webhooks[0].rules[0].resources[1]'],
  ['MutatingWebhookConfiguration/changes', { [RULE]: ['pods/log', 'pods/*'] }],
  ['ValidatingAdmissionPolicy/replicas', { 'spec.validations.0.reason': 'Unauthorized' }, 'spec.validations[0].reason'],
  [
    'ValidatingAdmissionPolicy/replicas',
    { 'spec.validations.0.expression': 'object.a = 1' },
    'spec.validations[0].expression',
  ],
  ['ValidatingAdmissionPolicy/replicas', { 'spec.validations.0.expression': '// Why\n{"a": 1}.all(k, v, v > 0)\n' }],
  ['ValidatingAdmissionPolicy/replicas', { 'spec.variables.0.name': 'namespace' }, 'spec.variables[0].name'],
  [
    'ValidatingAdmissionPolicyBinding/replicas',
    { 'spec.validationActions': ['Deny', 'Warn'] },
    'spec.validationActions',
  ],
  ['PriorityLevelConfiguration/shop', { [QUEUING]: { queues: 1024, handSize: 6 } }],
  ['PriorityLevelConfiguration/shop', { [QUEUING]: { queues: 1025, handSize: 6 } }, `${QUEUING}.handSize`],
  [
    'DeviceClass/gpu.example.com',
    { 'spec.selectors': createItems(33, () => ({ cel: { expression: 'true' } })) },
    'spec.selectors',
  ],
  ['DeviceClass/gpu.example.com', { 'spec.selectors.0.cel.expression': "cel.bind(d, device.driver, d != '')" }],
]

/** Each is an edit of the stored seed, as it was read. */
export const OTHER_UPDATES: EdgeCase[] = [
  ['Service/balanced', { 'spec.type': 'ClusterIP', 'spec.loadBalancerSourceRanges': null }],
  ['Service/on-nodes', { 'spec.type': 'ExternalName', 'spec.externalName': 'db.example.test' }],
  ['Service/on-nodes', { 'spec.type': 'ClusterIP', 'spec.ports.0.nodePort': 30081 }, 'spec.ports[0].nodePort'],
  ['Service/alias', { 'spec.type': 'ClusterIP', 'spec.clusterIP': 'None' }],
  ['Service/headless', { 'spec.clusterIP': null, 'spec.clusterIPs': null }],
  ['Service/two-families', { 'spec.ipFamilyPolicy': 'SingleStack' }],
  ['Service/two-families', { 'spec.clusterIPs': ['10.0.0.9'] }, 'spec.ipFamilyPolicy'],
  ['ServiceCIDR/spare', { 'spec.cidrs.1': 'fd00:30::/112' }],
  ['PersistentVolumeClaim/data', { [STORAGE]: '2Gi' }],
  ['PersistentVolumeClaim/data', { [STORAGE]: '500Mi' }, STORAGE],
  ['PersistentVolumeClaim/copy', { [STORAGE]: '2Gi' }, 'spec'],
  ['PersistentVolumeClaim/copy', { [STORAGE]: 2 ** 30 }],
  ['PersistentVolumeClaim/copy', { 'metadata.annotations': null, 'spec.storageClassName': 'fast' }],
  ['PersistentVolumeClaim/copy', { 'spec.storageClassName': 'slow' }, 'spec'],
  ['PersistentVolumeClaim/filled', { 'spec.storageClassName': 'slow' }],
]
