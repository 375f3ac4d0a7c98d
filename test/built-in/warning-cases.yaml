# Objects for which a current server gives warnings. An older or newer one may reject some.
# The server truncates the warnings of a response after 4,096 characters, so each object stays below that.
apiVersion: v1
kind: PodTemplate
metadata: { name: annotated }
template:
  metadata:
    annotations:
      scheduler.alpha.kubernetes.io/critical-pod: ''
      security.alpha.kubernetes.io/unsafe-sysctls: ''
      seccomp.security.alpha.kubernetes.io/pod: runtime/default
      container.seccomp.security.alpha.kubernetes.io/web: unconfined
      container.apparmor.security.beta.kubernetes.io/setup: runtime/default
      container.apparmor.security.beta.kubernetes.io/proxy: unconfined
  spec:
    securityContext: { appArmorProfile: { type: RuntimeDefault } }
    initContainers:
      - { name: setup, image: a, ports: [{ containerPort: 80, name: http }] }
    containers:
      - name: web
        image: a
        resources: { limits: { memory: 512m, ephemeral-storage: 1.5 } }
        env:
          - { name: PATH, value: /a }
          - { name: PATH, value: '$(PATH):/b' }
          - { name: PATH, value: $(PATH) }
          - { name: PATH, valueFrom: { fieldRef: { fieldPath: metadata.name } } }
        ports:
          - { containerPort: 80, name: http }
          - { containerPort: 80, hostPort: 80 }
          - { containerPort: 80, hostPort: 80, hostIP: 192.0.2.1 }
          - { containerPort: 81, hostIP: 192.0.2.1, name: other }
      - { name: proxy, image: a, securityContext: { appArmorProfile: { type: Unconfined } } }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: scheduling }
template:
  spec:
    containers: [{ name: a, image: a }]
    nodeSelector: { beta.kubernetes.io/os: linux, node-role.kubernetes.io/master: '' }
    hostAliases: [{ ip: '2001:DB8::1', hostnames: [a] }, { ip: '2001:DB8::1', hostnames: [b] }]
    dnsConfig: { nameservers: ['2001:db8:0::1'] }
    imagePullSecrets: [{ name: a }, { name: a }, {}, {}]
    overhead: { memory: 100m }
    terminationGracePeriodSeconds: -1
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{ matchExpressions: [{ key: beta.kubernetes.io/arch, operator: Exists }] }]
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            preference: { matchExpressions: [{ key: app.kubernetes.io/created-by, operator: In, values: [a b] }] }
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: zone }]
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm: { topologyKey: zone } }]
    topologySpreadConstraints:
      - { maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: volumes }
template:
  spec:
    containers: [{ name: a, image: a }]
    volumes:
      - { name: git, gitRepo: { repository: a } }
      - { name: os, storageos: { volumeName: a } }
      - { name: ceph, cephfs: { monitors: [a] } }
      - name: claim
        ephemeral:
          volumeClaimTemplate:
            spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1m }, limits: { storage: 2m } } }
      - { name: map, configMap: { name: a, items: [{ key: a, path: a/b }, { key: b, path: a/ }, { key: c, path: ab }] } }
      - { name: secret, secret: { secretName: a, items: [{ key: a, path: a }, { key: b, path: a }] } }
      - name: projected
        projected:
          sources:
            - {}
            - { secret: { name: a, items: [{ key: a, path: token }] } }
            - { serviceAccountToken: { path: token/a } }
---
apiVersion: v1
kind: Pod
metadata:
  name: a.b
  annotations:
    container.apparmor.security.beta.kubernetes.io/copied: unconfined
    container.apparmor.security.beta.kubernetes.io/declared: unconfined
spec:
  containers:
    - { name: copied, image: a, resources: { limits: { memory: 1m } } }
    - { name: declared, image: a, securityContext: { appArmorProfile: { type: Unconfined } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: a.b }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web }, annotations: { container.apparmor.security.beta.kubernetes.io/a: unconfined } }
    spec: { containers: [{ name: a, image: a, env: [{ name: A }, { name: A }] }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: a }
spec:
  revisionHistoryLimit: -1
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: a, image: a, env: [{ name: A }, { name: A }] }] }
  volumeClaimTemplates:
    - metadata: { name: data, annotations: { volume.beta.kubernetes.io/storage-class: a } }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1m } } }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: a.b }
spec:
  schedule: '@daily'
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 100001
      parallelism: 10001
      template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a }] } }
---
apiVersion: v1
kind: Service
metadata: { name: headless, annotations: { service.kubernetes.io/topology-aware-hints: auto } }
spec:
  clusterIP: None
  sessionAffinity: ClientIP
  externalIPs: ['2001:DB8::1']
  loadBalancerIP: 192.0.2.01
  externalName: example.com
  trafficDistribution: PreferClose
---
apiVersion: v1
kind: Service
metadata: { name: lenient }
spec:
  type: LoadBalancer
  ports: [{ port: 80 }]
  externalIPs: ['::ffff:192.0.2.1', 192.0.2.01]
  loadBalancerSourceRanges: [192.0.2.1/24, 192.0.02.0/24, 192.0.02.1/24, '2001:DB8::/64']
---
apiVersion: v1
kind: Service
metadata: { name: external-ips }
spec: { ports: [{ port: 80 }], externalIPs: [192.0.2.1] }
---
apiVersion: v1
kind: Service
metadata: { name: alias }
spec: { type: ExternalName, externalName: example.com, externalIPs: [192.0.2.1] }
---
apiVersion: v1
kind: Endpoints
metadata: { name: a }
subsets: [{ notReadyAddresses: [{ ip: '2001:DB8::1' }], ports: [{ port: 80 }] }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: a }
addressType: FQDN
endpoints: [{ addresses: [a.example.com] }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: a, annotations: { kubernetes.io/ingress.class: a } }
spec: { defaultBackend: { service: { name: a, port: { number: 80 } } } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: a }
spec: { podSelector: {}, egress: [{ to: [{ ipBlock: { cidr: '2001:DB8::/32', except: ['2001:DB8::/64'] } }] }] }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: a, annotations: { volume.beta.kubernetes.io/storage-class: a } }
spec:
  accessModes: [ReadWriteOnce]
  capacity: { storage: 1Gi }
  persistentVolumeReclaimPolicy: Recycle
  storageos: { volumeName: a }
  nodeAffinity:
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key: beta.kubernetes.io/arch, operator: Exists }] }] }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: options, annotations: { volume.beta.kubernetes.io/mount-options: ro } }
spec: { accessModes: [ReadWriteOnce], capacity: { storage: 1Gi }, nfs: { server: a, path: /a } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: a, annotations: { volume.beta.kubernetes.io/storage-class: a } }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1m } } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: a }
provisioner: example.com/a
allowedTopologies: [{ matchLabelExpressions: [{ key: failure-domain.beta.kubernetes.io/region, values: [a] }] }]
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: { name: a }
storageClassName: a
nodeTopology:
  matchLabels: { beta.kubernetes.io/os: linux }
  matchExpressions: [{ key: beta.kubernetes.io/instance-type, operator: Exists }]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: a }
spec: { tokenRequests: [{ audience: a }] }
---
apiVersion: v1
kind: Node
metadata: { name: a }
spec: { externalID: a, podCIDRs: ['2001:DB8::/64'] }
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: a }
handler: a
scheduling: { nodeSelector: { beta.kubernetes.io/os: linux } }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: a, annotations: { kubernetes.io/enforce-mountable-secrets: 'true' } }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: a }
spec: { hard: { cpu: 2, limits.cpu: 1, requests.memory: 2Gi, limits.memory: 1Gi } }
---
apiVersion: v1
kind: Secret
metadata: { name: switched }
type: kubernetes.io/tls
stringData: { tls.crt: "-----BEGIN EC PRIVATE KEY-----\nAAAA\n-----END EC PRIVATE KEY-----\n", tls.key: '' }
---
apiVersion: v1
kind: Secret
metadata: { name: without-key }
type: kubernetes.io/tls
stringData: { tls.crt: "-----BEGIN CERTIFICATE-----\r\nAAAA\r\n-----END CERTIFICATE-----", tls.key: REPLACE }
---
apiVersion: v1
kind: Secret
metadata: { name: malformed }
type: kubernetes.io/tls
stringData:
  tls.crt: "-----BEGIN CERTIFICATE-----\nMIIBAAAA\n-----END CERTIFICATE-----\n"
  tls.key: "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: a.static.k8s.io }
spec: { policyName: a, validationActions: [Warn] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: a }
webhooks:
  - name: a.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: { url: 'https://127.0.0.1:1/' }
    rules: [{ apiGroups: [authentication.k8s.io], apiVersions: [v1], operations: [CREATE], resources: [tokenreviews] }]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: kilns.example.com }
spec:
  group: example.com
  scope: Cluster
  names: { kind: Kiln, plural: kilns }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            color: { type: string, format: color }
            name: { type: string, format: k8s-short-name }
            start: { type: string, format: date-time }
            heat: { type: integer, format: uint32 }
            shelves: { type: array, x-kubernetes-list-type: set, items: { type: object, x-kubernetes-map-type: atomic } }
