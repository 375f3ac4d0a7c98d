# The kinds that run pods from a template.
apiVersion: apps/v1
kind: Deployment
metadata: { name: rolling }
spec:
  replicas: 3
  minReadySeconds: 5
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 2
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 50%, maxUnavailable: 0 } }
  selector:
    matchLabels: { app: shop }
    matchExpressions:
      - { key: tier, operator: In, values: [web, api] }
      - { key: track, operator: NotIn, values: [canary] }
      - { key: app, operator: Exists }
      - { key: retired, operator: DoesNotExist }
  template:
    metadata: { labels: { app: shop, tier: web } }
    spec: { restartPolicy: Always, containers: [{ name: web, image: web }] }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: recreated }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec:
      hostNetwork: true
      containers:
        - name: web
          image: web
          ports: [{ containerPort: 80 }]
          resources: { limits: { cpu: 1, example.com/gpu: 1 }, requests: { cpu: 100m, example.com/gpu: 1 } }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: web }
spec:
  replicas: 2
  minReadySeconds: 1
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: web, image: web }] }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: web }
spec:
  replicas: 2
  minReadySeconds: 1
  selector: { app: shop }
  template:
    metadata: { labels: { app: shop, tier: web } }
    spec: { containers: [{ name: web, image: web }] }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  minReadySeconds: 5
  revisionHistoryLimit: 2
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 10%, maxUnavailable: 0 } }
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: agent }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  replicas: 3
  minReadySeconds: 5
  revisionHistoryLimit: 2
  ordinals: { start: 1 }
  podManagementPolicy: Parallel
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1, maxUnavailable: 2 } }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      hostname: db
      containers:
        - { name: db, image: db, volumeMounts: [{ name: data, mountPath: /data }, { name: log, mountPath: /log }] }
      volumes: [{ name: log, persistentVolumeClaim: { claimName: replaced } }]
  volumeClaimTemplates:
    - metadata: { name: data, labels: { app: db } }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
    - metadata: { name: log }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: { name: db-1 }
revision: 1
data: { spec: { replicas: 3 } }
---
apiVersion: batch/v1
kind: Job
metadata: { name: once }
spec:
  activeDeadlineSeconds: 600
  ttlSecondsAfterFinished: 60
  backoffLimit: 2
  podReplacementPolicy: TerminatingOrFailed
  template:
    spec: { restartPolicy: OnFailure, containers: [{ name: work, image: work }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: indexed }
spec:
  completionMode: Indexed
  completions: 6
  parallelism: 3
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  managedBy: example.com/queue
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      - { action: FailIndex, onExitCodes: { containerName: work, operator: In, values: [1, 42] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: 'True' }] }
  successPolicy:
    rules: [{ succeededIndexes: '0,2-4', succeededCount: 2 }]
  manualSelector: true
  selector: { matchLabels: { batch: one } }
  template:
    metadata: { labels: { batch: one } }
    spec: { restartPolicy: Never, containers: [{ name: work, image: work }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: suspended }
spec:
  suspend: true
  template:
    metadata: { labels: { batch: two }, annotations: { queue: slow } }
    spec:
      restartPolicy: Never
      nodeSelector: { pool: batch }
      tolerations: [{ key: spot, operator: Exists }]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: {} }]
      containers: [{ name: work, image: work }]
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: nightly }
spec:
  schedule: '*/15 1-3,5 ? JAN-jun mon'
  timeZone: Europe/Berlin
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 0
  jobTemplate:
    metadata: { labels: { batch: nightly } }
    spec:
      parallelism: 2
      template:
        spec: { restartPolicy: Never, containers: [{ name: work, image: work }] }
