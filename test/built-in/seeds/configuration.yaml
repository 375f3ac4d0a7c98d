apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: shop, uid: u-1, controller: true }]
data: { mode: fast, shop.yaml: 'a: 1' }
binaryData: { logo: AAEC }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: frozen }
immutable: true
data: { mode: fast }
binaryData: { logo: AAEC }
---
apiVersion: v1
kind: Secret
metadata: { name: plain }
data: { first: b25l }
stringData: { second: twö }
---
apiVersion: v1
kind: Secret
metadata: { name: frozen }
immutable: true
stringData: { first: one }
---
apiVersion: v1
kind: Secret
metadata: { name: tls }
type: kubernetes.io/tls
stringData: { tls.crt: certificate, tls.key: key }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
type: kubernetes.io/basic-auth
stringData: { username: shop }
---
apiVersion: v1
kind: Secret
metadata: { name: ssh }
type: kubernetes.io/ssh-auth
stringData: { ssh-privatekey: key }
---
apiVersion: v1
kind: Secret
metadata: { name: registry }
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
metadata: { name: old-registry }
type: kubernetes.io/dockercfg
data: { .dockercfg: e30= }
---
apiVersion: v1
kind: Secret
metadata: { name: token, annotations: { kubernetes.io/service-account.name: shop } }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: Namespace
metadata: { name: shop, labels: { team: a } }
spec: { finalizers: [example.com/keep] }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: shop }
automountServiceAccountToken: false
secrets: [{ name: token }]
imagePullSecrets: [{ name: registry }]
---
apiVersion: v1
kind: LimitRange
metadata: { name: containers }
spec:
  limits:
    - type: Container
      min: { cpu: 100m, memory: 1Mi }
      defaultRequest: { cpu: 500m }
      default: { cpu: '1', example.com/gpu: '1' }
      max: { cpu: '2', memory: 1Gi, hugepages-2Mi: 4Mi }
      maxLimitRequestRatio: { cpu: '4' }
---
apiVersion: v1
kind: LimitRange
metadata: { name: others }
spec:
  limits:
    - { type: Pod, max: { cpu: '4' } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi } }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: totals }
spec:
  hard: { pods: '10', requests.storage: 1Ti, services: '5', count/jobs.batch: '3', requests.example.com/gpu: '2' }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: scoped }
spec:
  hard: { pods: '10', limits.cpu: '4' }
  scopes: [NotTerminating, NotBestEffort]
  scopeSelector:
    matchExpressions:
      - { scopeName: PriorityClass, operator: In, values: [high] }
      - { scopeName: Terminating, operator: Exists }
