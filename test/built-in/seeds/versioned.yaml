# Fields and kinds that only some Kubernetes versions or feature gates accept. seeds.ts removes what a server rejects.
apiVersion: v1
kind: Pod
metadata: { name: recent, labels: { app: recent } }
spec:
  hostnameOverride: recent.example.com
  os: { name: linux }
  schedulingGroup: { podGroupName: batch }
  tolerations: [{ key: example.com/tier, operator: Gt, value: '2' }]
  securityContext: { seLinuxChangePolicy: MountOption }
  volumes:
    - { name: settings, emptyDir: { mode: 493 } }
    - { name: model, image: { reference: 'registry.example.com/model:1', pullPolicy: Never } }
    - name: trust
      projected:
        defaultUser: 1000
        sources:
          - clusterTrustBundle: { signerName: example.com/signer, labelSelector: {}, path: roots.pem }
          - podCertificate: { signerName: example.com/signer, keyType: ED25519, keyPath: key.pem, maxExpirationSeconds: 7200 }
  initContainers:
    - { name: prepare, image: prepare:1, restartPolicy: OnFailure, resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }] }
  containers:
    - name: app
      image: app:1
      restartPolicy: Never
      restartPolicyRules: [{ action: Restart, exitCodes: { operator: In, values: [42] } }]
      env:
        - { name: REGION, valueFrom: { fileKeyRef: { volumeName: settings, path: app.env, key: REGION } } }
      lifecycle: { stopSignal: SIGHUP }
      livenessProbe: { httpGet: { port: 80, protocol: HTTP2 } }
      readinessProbe: { grpc: { port: 81, mode: TLS } }
      volumeMounts:
        - { name: model, mountPath: /model }
        - { name: settings, mountPath: /settings, bindMountOptions: [noexec] }
---
apiVersion: v1
kind: Pod
metadata: { name: legacy-claim }
spec:
  resourceClaims: [{ name: gpu, source: { resourceClaimName: gpu } }]
  containers: [{ name: app, image: app:1 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: parallel-update }
spec:
  selector: { matchLabels: { app: db } }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 25% } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: db:1 }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: to-zero }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: worker }
  minReplicas: 0
  maxReplicas: 4
  metrics: [{ type: External, external: { metric: { name: queue }, target: { type: Value, value: '1' } } }]
  behavior: { scaleUp: { tolerance: 50m } }
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: recent.example.com }
spec:
  tokenRequests: [{ audience: disk }]
  serviceAccountTokenInSecrets: true
  nodeAllocatableUpdatePeriodSeconds: 60
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: { name: partitioned }
spec:
  driver: gpu.example.com
  pool: { name: rack, resourceSliceCount: 2 }
  nodeName: worker
  devices:
    - name: half
      taints: [{ key: example.com/hot, value: 'true', effect: NoSchedule }]
      consumesCounters: [{ counterSet: gpu, counters: { memory: { value: 8Gi } } }]
      bindingConditions: [example.com/attached]
      bindingFailureConditions: [example.com/failed]
---
apiVersion: resource.k8s.io/v1
kind: DeviceTaintRule
metadata: { name: maintenance }
spec:
  deviceSelector: { driver: gpu.example.com, pool: rack, device: half }
  taint: { key: example.com/maintenance, value: planned, effect: NoSchedule }
---
apiVersion: storagemigration.k8s.io/v1
kind: StorageVersionMigration
metadata: { name: deployments }
spec:
  resource: { group: apps, resource: deployments }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: { name: add-label }
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules: [{ apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets] }]
  matchConditions: [{ name: always, expression: 'true' }]
  variables: [{ name: team, expression: "'shop'" }]
  mutations:
    - { patchType: JSONPatch, jsonPatch: { expression: "[JSONPatch{op: 'remove', path: '/spec'}]" } }
    - { patchType: ApplyConfiguration, applyConfiguration: { expression: 'Object{}' } }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: { name: add-label }
spec:
  policyName: add-label
  paramRef: { name: settings, parameterNotFoundAction: Deny }
  matchResources:
    resourceRules: [{ apiGroups: [example.com], apiVersions: [v1], operations: [UPDATE], resources: [widgets] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
kind: FlowSchema
metadata: { name: beta }
spec:
  priorityLevelConfiguration: { name: workload-low }
  rules:
    - subjects: [{ kind: User, user: { name: ci } }]
      nonResourceRules: [{ verbs: [get], nonResourceURLs: [/healthz] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
kind: PriorityLevelConfiguration
metadata: { name: beta }
spec:
  type: Limited
  limited: { nominalConcurrencyShares: 5, limitResponse: { type: Queue, queuing: { queues: 16, handSize: 4 } } }
