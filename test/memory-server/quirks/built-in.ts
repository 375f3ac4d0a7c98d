// Behaviour that is specific to individual built-in kinds.
import {
  apply,
  get,
  ignoreMessage,
  ignorePaths,
  mergePatch,
  post,
  put,
  type RequestSequences,
  type RequestSpec,
  remove,
  strategicMergePatch,
} from './request-sequence.ts'

const labels = { app: 'a' }
const containers = [{ name: 'main', image: 'web:1' }]
const template = { metadata: { labels }, spec: { containers } }
const workload = { selector: { matchLabels: labels }, template }
const job = { template: { spec: { containers, restartPolicy: 'Never' } } }
const storage = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]
const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' }

/** Each server allocates different addresses and ports. */
const ALLOCATED_PATHS = /\.(clusterIPs?(\.0)?|nodePort)$/

const IGNORED_PATHS_BY_KIND: Record<string, RegExp> = {
  // The real server assigns the template generation annotation to the field manager of the create.
  DaemonSet: /quirks.*f:metadata/,
  // The PUT omits the selector, for which the real server reports one more cause.
  Job: /message$|causes\.spec\.selector,FieldValueInvalid$/,
}

const NAMESPACED_KINDS: [apiVersion: string, kind: string, plural: string, content: object][] = [
  ['v1', 'Secret', 'secrets', { stringData: { a: 'b' } }],
  ['v1', 'Service', 'services', { spec: { type: 'NodePort', ports: [{ port: 80 }] } }],
  ['v1', 'ServiceAccount', 'serviceaccounts', {}],
  ['v1', 'Pod', 'pods', { spec: { containers } }],
  ['v1', 'PersistentVolumeClaim', 'persistentvolumeclaims', { spec: storage }],
  [
    'events.k8s.io/v1',
    'Event',
    'events',
    {
      eventTime: '2001-01-01T00:00:00.000000Z',
      type: 'Normal',
      reason: 'Made',
      action: 'Make',
      reportingController: 'example.com/c',
      reportingInstance: 'one',
      regarding: { namespace: '$ns' },
    },
  ],
  ['v1', 'PodTemplate', 'podtemplates', { template }],
  ['v1', 'Endpoints', 'endpoints', {}],
  ['v1', 'Event', 'events', { involvedObject: { namespace: '$ns', name: 'a' }, reason: 'Made' }],
  ['v1', 'ReplicationController', 'replicationcontrollers', { spec: { template } }],
  ['apps/v1', 'Deployment', 'deployments', { spec: workload }],
  ['apps/v1', 'StatefulSet', 'statefulsets', { spec: workload }],
  ['apps/v1', 'DaemonSet', 'daemonsets', { spec: workload }],
  ['apps/v1', 'ReplicaSet', 'replicasets', { spec: workload }],
  ['apps/v1', 'ControllerRevision', 'controllerrevisions', { revision: 1, data: {} }],
  ['batch/v1', 'Job', 'jobs', { spec: job }],
  ['batch/v1', 'CronJob', 'cronjobs', { spec: { schedule: '@daily', jobTemplate: { spec: job } } }],
  [
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    'horizontalpodautoscalers',
    { spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'a' } } },
  ],
  ['coordination.k8s.io/v1', 'Lease', 'leases', { spec: { holderIdentity: 'me' } }],
  ['discovery.k8s.io/v1', 'EndpointSlice', 'endpointslices', { addressType: 'IPv4' }],
  [
    'networking.k8s.io/v1',
    'Ingress',
    'ingresses',
    { spec: { defaultBackend: { service: { name: 'a', port: { number: 80 } } } } },
  ],
  ['networking.k8s.io/v1', 'NetworkPolicy', 'networkpolicies', { spec: {} }],
  ['policy/v1', 'PodDisruptionBudget', 'poddisruptionbudgets', { spec: { minAvailable: 1 } }],
  ['rbac.authorization.k8s.io/v1', 'Role', 'roles', { rules }],
  ['rbac.authorization.k8s.io/v1', 'RoleBinding', 'rolebindings', { roleRef }],
]

const CLUSTER_SCOPED_KINDS: typeof NAMESPACED_KINDS = [
  [
    'v1',
    'PersistentVolume',
    'persistentvolumes',
    { spec: { accessModes: ['ReadWriteOnce'], capacity: { storage: '1Gi' }, hostPath: { path: '/a' } } },
  ],
  ['networking.k8s.io/v1', 'IngressClass', 'ingressclasses', { spec: { controller: 'example.com/c' } }],
  ['node.k8s.io/v1', 'RuntimeClass', 'runtimeclasses', { handler: 'runc' }],
  ['rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', 'clusterrolebindings', { roleRef }],
  ['storage.k8s.io/v1', 'CSIDriver', 'csidrivers', { spec: {} }],
  ['v1', 'Node', 'nodes', {}],
  ['rbac.authorization.k8s.io/v1', 'ClusterRole', 'clusterroles', { rules }],
  ['scheduling.k8s.io/v1', 'PriorityClass', 'priorityclasses', { value: 1 }],
  ['storage.k8s.io/v1', 'StorageClass', 'storageclasses', { provisioner: 'example.com/disk' }],
]

/** Returns a named sequence that creates, updates and deletes an object, and calls its subresources. */
function createLifecycleSequence(
  [apiVersion, kind, plural, content]: (typeof NAMESPACED_KINDS)[number],
  scope: string,
): [string, RequestSpec[]] {
  const collectionPath = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/${scope}${plural}`
  const createObject = (metadata = {}) => ({ apiVersion, kind, metadata: { name: 'a', ...metadata }, ...content })
  const requests = [
    put(`${collectionPath}/a?dryRun=All`, createObject()),
    post(collectionPath, createObject()),
    get(`${collectionPath}?fieldSelector=metadata.name=a`),
    get(`${collectionPath}?fieldSelector=spec.other=a`),
    put(`${collectionPath}/a?dryRun=All`, createObject()),
    mergePatch(`${collectionPath}/a`, { metadata: { annotations: { a: 'b' } } }),
    apply(`${collectionPath}/a?fieldManager=m`, createObject({ labels: { b: 'c' } })),
    strategicMergePatch(`${collectionPath}/a/status`, { metadata: { labels: { c: 'd' } } }),
    get(`${collectionPath}/a/scale`),
    mergePatch(`${collectionPath}/a/scale`, { spec: { replicas: 3 } }),
    remove(`${collectionPath}/a`),
    get(`${collectionPath}/a`),
  ]
  return [
    `${kind} of ${apiVersion}: lifecycle`,
    requests.map((request) => ignorePaths(IGNORED_PATHS_BY_KIND[kind] ?? ALLOCATED_PATHS, request)),
  ]
}

const CORE = '/api/v1/namespaces/$ns'
const DEPLOYMENTS = '/apis/apps/v1/namespaces/$ns/deployments'
const SERVICES = `${CORE}/services`
const createNamedObject = (name: string, fields: object = {}) => ({ metadata: { name }, ...fields })

export const BUILT_IN_CASES: RequestSequences = {
  ...Object.fromEntries(NAMESPACED_KINDS.map((row) => createLifecycleSequence(row, 'namespaces/$ns/'))),
  ...Object.fromEntries(CLUSTER_SCOPED_KINDS.map((row) => createLifecycleSequence(row, ''))),
  'a namespace': [
    get('/api/v1/namespaces/default'),
    remove('/api/v1/namespaces/default'),
    remove('/api/v1/namespaces'),
    post('/api/v1/namespaces', createNamedObject('a.b')),
    post(`${CORE}/configmaps`, createNamedObject('a')),
    mergePatch(CORE, { spec: { finalizers: [] }, metadata: { labels: null } }),
    remove(CORE, { preconditions: { uid: 'other' } }),
    remove(`${CORE}?dryRun=All`),
    remove(CORE),
    remove(CORE),
    post(`${CORE}/configmaps`, createNamedObject('b')),
    mergePatch(`${CORE}/configmaps/a`, { data: { a: 'b' } }),
    get('/api/v1/namespaces?fieldSelector=status.phase=Terminating'),
    get(`${CORE}/status`),
    get(`${CORE}/finalize`),
    put(`${CORE}/finalize`, createNamedObject('$ns')),
    get(CORE),
    get(`${CORE}/configmaps/a`),
  ],
  'immutable and secret data': [
    post(`${CORE}/configmaps`, createNamedObject('a', { immutable: true, data: { a: 'b' } })),
    mergePatch(`${CORE}/configmaps/a`, { data: { a: 'c' } }),
    post(`${CORE}/configmaps`, createNamedObject('b', { data: { 'a b': '' } })),
    post(`${CORE}/secrets`, createNamedObject('a', { data: { a: 'YQ==' }, stringData: { a: 'b' } })),
    mergePatch(`${CORE}/secrets/a`, { type: 'other' }),
    post(`${CORE}/secrets`, createNamedObject('b', { data: { a: '!' } })),
    post(`${CORE}/secrets`, createNamedObject('c', { type: 'kubernetes.io/tls' })),
    get(`${CORE}/secrets?fieldSelector=type=Opaque`),
  ].map(ignoreMessage),
  'a Deployment': [
    post(DEPLOYMENTS, createNamedObject('a', { spec: workload, status: { replicas: 3 } })),
    strategicMergePatch(`${DEPLOYMENTS}/a`, {
      spec: {
        template: { spec: { containers: [{ name: 'side', image: 'side:1', resources: { limits: { cpu: 0.5 } } }] } },
      },
    }),
    strategicMergePatch(`${DEPLOYMENTS}/a`, { spec: { template: { spec: { containers: [{ image: 'x' }] } } } }),
    mergePatch(`${DEPLOYMENTS}/a`, { spec: { replicas: -1 } }),
    mergePatch(`${DEPLOYMENTS}/a/status`, { spec: { replicas: 9 }, status: { replicas: 1, observedGeneration: 2 } }),
    put(`${DEPLOYMENTS}/a/scale`, createNamedObject('a', { spec: { replicas: 0 } })),
    put(`${DEPLOYMENTS}/a/scale`, createNamedObject('a', { spec: { replicas: -1 } })),
    apply(
      `${DEPLOYMENTS}/a/scale?fieldManager=m&force=true`,
      createNamedObject('a', { apiVersion: 'autoscaling/v1', kind: 'Scale', spec: { replicas: 4 } }),
    ),
    get(`${DEPLOYMENTS}/a`),
    remove(`${DEPLOYMENTS}/a`, { propagationPolicy: 'Foreground' }),
  ],
  'a Pod on a node': [
    post(`${CORE}/pods`, createNamedObject('a', { spec: { containers, nodeName: 'n' } })),
    mergePatch(`${CORE}/pods/a`, { spec: { containers: [{ name: 'main', image: 'web:2' }] } }),
    get(`${CORE}/pods?fieldSelector=spec.nodeName=n,status.phase=Pending`),
    remove(`${CORE}/pods/a`),
    remove(`${CORE}/pods/a?gracePeriodSeconds=60`),
    remove(`${CORE}/pods/a?gracePeriodSeconds=5`),
    remove(`${CORE}/pods/a?gracePeriodSeconds=0`),
    get(`${CORE}/pods/a`),
  ],
  'the requested addresses and ports of a Service': [
    ...['a', 'b'].map((name) =>
      post(SERVICES, createNamedObject(name, { spec: { clusterIP: '10.0.0.9', ports: [{ port: 80 }] } })),
    ),
    ...[
      ['c', 30_009],
      ['d', 30_009],
      ['e', 80],
    ].map(([name, nodePort]) =>
      post(SERVICES, createNamedObject(`${name}`, { spec: { type: 'NodePort', ports: [{ port: 80, nodePort }] } })),
    ),
    post(SERVICES, createNamedObject('f', { spec: { clusterIP: 'None' } })),
    post(SERVICES, createNamedObject('g', { spec: { clusterIP: 'None', selector: labels } })),
    post(SERVICES, createNamedObject('h', { spec: { type: 'ExternalName', externalName: 'example.com' } })),
    post(SERVICES, createNamedObject('i', { spec: { type: 'LoadBalancer', ports: [{ port: 80 }] } })),
    mergePatch(`${SERVICES}/c`, { spec: { type: 'ClusterIP' } }),
    ignoreMessage(mergePatch(`${SERVICES}/a`, { spec: { clusterIP: '10.0.0.10' } })),
    put(`${SERVICES}/a`, createNamedObject('a', { spec: { ports: [{ port: 81 }] } })),
    remove(SERVICES),
  ].map((request) => ignorePaths(request.ignoredPaths ?? ALLOCATED_PATHS, request)),
  'the priority and tolerations of a Pod': [
    ...[
      { priorityClassName: 'absent' },
      { priorityClassName: 'system-node-critical' },
      { tolerations: [{ operator: 'Exists' }] },
      { tolerations: [{ key: 'node.kubernetes.io/not-ready', operator: 'Exists' }] },
    ].map((fields) => post(`${CORE}/pods?dryRun=All`, createNamedObject('a', { spec: { containers, ...fields } }))),
  ],
  'the notation of a quantity': [
    '1.005',
    '1.5',
    '0.005',
    '+1',
    '01',
    '1E3',
    '1e1',
    '1000m',
    '+3Gi',
    '08Gi',
    '1.500k',
  ].map((storage) =>
    post(
      `${CORE}/persistentvolumeclaims?dryRun=All`,
      createNamedObject('a', { spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } } }),
    ),
  ),
  'self-subject reviews': [
    post('/apis/authorization.k8s.io/v1/selfsubjectaccessreviews', {
      spec: { resourceAttributes: { verb: 'get', resource: 'pods' } },
    }),
    get('/apis/authorization.k8s.io/v1/selfsubjectaccessreviews'),
    ignorePaths(/metadata|extra/, post('/apis/authentication.k8s.io/v1/selfsubjectreviews', {})),
  ],
}
