# Pods, each with the fields of one subject.
apiVersion: v1
kind: Pod
metadata: { name: plain, labels: { app: shop } }
spec:
  containers:
    - { name: web, image: 'registry.example.com:5000/shop/web' }
---
apiVersion: v1
kind: Pod
metadata:
  name: probed
  annotations: { controller.kubernetes.io/pod-deletion-cost: '-5' }
spec:
  restartPolicy: OnFailure
  activeDeadlineSeconds: 600
  terminationGracePeriodSeconds: 20
  initContainers:
    - name: migrate
      image: shop/migrate:latest
      ports: [{ containerPort: 7000, hostPort: 8080 }, { containerPort: 7001, hostPort: 8081 }]
    - name: proxy
      image: proxy:1.2
      restartPolicy: Always
      resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }]
      startupProbe: { tcpSocket: { port: 15000 }, failureThreshold: 30 }
      lifecycle: { preStop: { sleep: { seconds: 5 } } }
  containers:
    - name: web
      image: shop/web:2
      imagePullPolicy: Never
      terminationMessagePolicy: FallbackToLogsOnError
      ports:
        - { name: http, containerPort: 80, hostPort: 8080, hostIP: 127.0.0.1 }
        - { name: dns, containerPort: 53, hostPort: 8080, hostIP: 127.0.0.1, protocol: UDP }
      resizePolicy:
        - { resourceName: cpu, restartPolicy: NotRequired }
        - { resourceName: memory, restartPolicy: RestartContainer }
      livenessProbe:
        httpGet: { port: http, path: /live, scheme: HTTPS, httpHeaders: [{ name: X-Probe, value: live }] }
        initialDelaySeconds: 3
        timeoutSeconds: 2
        periodSeconds: 5
        successThreshold: 1
        terminationGracePeriodSeconds: 10
      readinessProbe: { grpc: { port: 9000, service: shop }, successThreshold: 2 }
      startupProbe: { exec: { command: [test, -e, /ready] } }
      lifecycle:
        postStart: { httpGet: { port: 80 } }
        preStop: { exec: { command: [drain] } }
        stopSignal: SIGINT
---
apiVersion: v1
kind: Pod
metadata: { name: configured }
spec:
  serviceAccountName: shop
  imagePullSecrets: [{ name: registry }]
  hostname: till
  subdomain: tills
  hostAliases: [{ ip: 192.0.2.7, hostnames: [db.example.com] }]
  readinessGates: [{ conditionType: example.com/warm }]
  dnsPolicy: None
  dnsConfig:
    nameservers: [192.0.2.53, '2001:db8::53']
    searches: [shop.example.com., _tcp.example.com]
    options: [{ name: ndots, value: '2' }]
  containers:
    - name: web
      image: web
      env:
        - { name: MODE, value: live }
        - { name: POD, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
        - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
        - { name: CPU, valueFrom: { resourceFieldRef: { resource: limits.cpu, divisor: 1m } } }
        - { name: HEAP, valueFrom: { resourceFieldRef: { resource: requests.memory, divisor: 1Mi } } }
        - { name: COLOUR, valueFrom: { configMapKeyRef: { name: theme, key: colour } } }
        - { name: TOKEN, valueFrom: { secretKeyRef: { name: tokens, key: api.token, optional: true } } }
      envFrom:
        - { prefix: THEME_, configMapRef: { name: theme } }
        - secretRef: { name: tokens }
---
apiVersion: v1
kind: Pod
metadata: { name: sized }
spec:
  overhead: { cpu: 50m, memory: 16Mi }
  resources:
    limits: { cpu: '4', memory: 2Gi }
    requests: { cpu: '2' }
  resourceClaims:
    - { name: gpu, resourceClaimName: shared-gpu }
    - { name: nic, resourceClaimTemplateName: fast-nic }
  initContainers:
    - { name: logs, image: logs, restartPolicy: Always, resources: { requests: { cpu: 500m, memory: 64Mi } } }
    - { name: warm, image: warm, resources: { limits: { cpu: 1, memory: 1536Mi } } }
  containers:
    - name: model
      image: model
      resources:
        limits: { cpu: '2', memory: 1Gi, ephemeral-storage: 1G, hugepages-2Mi: 64Mi, example.com/gpu: '2' }
        requests: { cpu: 0.5, hugepages-2Mi: 64Mi, example.com/gpu: '2' }
        claims: [{ name: gpu }, { name: nic, request: first }, { name: nic, request: second }]
---
apiVersion: v1
kind: Pod
metadata: { name: placed, labels: { app: shop, release: blue, tenant: acme } }
spec:
  priorityClassName: high
  priority: 100
  preemptionPolicy: Never
  runtimeClassName: sandbox
  schedulingGates: [{ name: example.com/quota }, { name: review }]
  nodeSelector: { kubernetes.io/os: linux }
  tolerations:
    - { key: example.com/spot, operator: Equal, value: 'true', effect: NoExecute, tolerationSeconds: 60 }
    - { operator: Exists }
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: zone
      whenUnsatisfiable: DoNotSchedule
      minDomains: 2
      nodeAffinityPolicy: Honor
      nodeTaintsPolicy: Ignore
      labelSelector: { matchLabels: { app: shop } }
      matchLabelKeys: [release]
    - { maxSkew: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: disk, operator: In, values: [ssd] }, { key: cores, operator: Gt, values: ['8'] }]
            matchFields: [{ key: metadata.name, operator: NotIn, values: [node-1] }]
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 10, preference: { matchExpressions: [{ key: spot, operator: DoesNotExist }] } }
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: zone
          labelSelector: { matchExpressions: [{ key: app, operator: In, values: [cache] }] }
          namespaces: [caches]
          matchLabelKeys: [release]
          mismatchLabelKeys: [tenant]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm: { topologyKey: kubernetes.io/hostname, namespaceSelector: { matchLabels: { team: shop } } }
  containers: [{ name: web, image: web }]
---
apiVersion: v1
kind: Pod
metadata:
  name: confined
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: runtime/default
    container.seccomp.security.alpha.kubernetes.io/web: localhost/profiles/web.json
    container.apparmor.security.beta.kubernetes.io/web: localhost/web
    container.apparmor.security.beta.kubernetes.io/build: unconfined
spec:
  os: { name: linux }
  hostUsers: false
  shareProcessNamespace: true
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000]
    supplementalGroupsPolicy: Strict
    seLinuxChangePolicy: Recursive
    seLinuxOptions: { level: 's0:c1' }
    sysctls: [{ name: net.core.somaxconn, value: '1024' }, { name: kernel.shmmax, value: '1' }]
    seccompProfile: { type: RuntimeDefault }
    appArmorProfile: { type: RuntimeDefault }
  containers:
    - name: web
      image: web
      securityContext:
        runAsUser: 0
        runAsGroup: 0
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: { add: [NET_BIND_SERVICE], drop: [ALL] }
        seccompProfile: { type: Localhost, localhostProfile: profiles/web.json }
        appArmorProfile: { type: Localhost, localhostProfile: web }
    - { name: build, image: build, securityContext: { procMount: Unmasked, privileged: true } }
---
apiVersion: v1
kind: Pod
metadata:
  name: mirrored
  annotations: { kubernetes.io/config.mirror: abc }
spec:
  nodeName: node-1
  hostNetwork: true
  hostPID: true
  hostIPC: true
  dnsPolicy: ClusterFirstWithHostNet
  securityContext: { sysctls: [{ name: vm.swappiness, value: '1' }] }
  containers:
    - name: agent
      image: agent
      ports: [{ containerPort: 9100 }, { containerPort: 9101, hostPort: 9101 }]
      resources: { limits: { cpu: 100m, memory: 64Mi } }
---
apiVersion: v1
kind: Pod
metadata: { name: windows }
spec:
  os: { name: windows }
  hostNetwork: true
  securityContext:
    windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM' }
  containers:
    - name: agent
      image: agent
      securityContext:
        windowsOptions: { hostProcess: true, gmsaCredentialSpecName: agents, gmsaCredentialSpec: '{}' }
    - { name: logs, image: logs, securityContext: { runAsNonRoot: true } }
