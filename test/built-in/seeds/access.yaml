apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: reader }
rules: [{ apiGroups: [''], resources: [pods], resourceNames: [shop], verbs: [get, list] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: 'shop:reader' }
rules:
  - { apiGroups: [apps], resources: [deployments], verbs: [get] }
  - { nonResourceURLs: [/metrics], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: gathered }
aggregationRule: { clusterRoleSelectors: [{ matchLabels: { gather: 'yes' } }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: reader }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader }
subjects: [{ kind: ServiceAccount, name: shop }, { kind: User, name: 'shop:clerk', apiGroup: rbac.authorization.k8s.io }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: reader }
roleRef: { kind: ClusterRole, name: 'shop:reader' }
subjects: [{ kind: ServiceAccount, name: shop, namespace: shop }, { kind: Group, name: clerks }]
---
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: { name: shop }
spec:
  signerName: example.com/shop
  usages: [client auth, digital signature]
  expirationSeconds: 3600
  request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHT01FSUNBUUF3RHpFTk1Bc0dBMVVFQXd3RWMyaHZjREFxTUFVR0F5dGxjQU1oQUNkbFVLYWV6QWp2MHBnNwptTG1WUDJSYnVsS3VYZ21FYXFiQkdNNzBRV2c0b0FBd0JRWURLMlZ3QTBFQXhicUtqelBrY0IzbFdFT0thRkg2CjhqcVZBQXpNVGRKTHVtVUg1a3oxRjRPMzVCV1RPWVpKcjk5VGdoVldLd25aYjFaeVJsTDBYNEdGUkFUblRoT2cKQ3c9PQotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
---
apiVersion: authentication.k8s.io/v1
kind: TokenReview
spec: { token: not-a-token, audiences: [shop] }
---
apiVersion: authentication.k8s.io/v1
kind: SelfSubjectReview
metadata: {}
---
apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec:
  user: clerk
  resourceAttributes:
    verb: list
    resource: pods
    fieldSelector: { requirements: [{ key: spec.nodeName, operator: In, values: [node-a] }] }
    labelSelector: { requirements: [{ key: app, operator: In, values: [shop] }] }
---
apiVersion: authorization.k8s.io/v1
kind: LocalSubjectAccessReview
metadata: { namespace: default }
spec: { groups: [clerks], resourceAttributes: { namespace: default, verb: list, labelSelector: { rawSelector: a=b } } }
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectAccessReview
spec: { nonResourceAttributes: { verb: get, path: /metrics } }
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectRulesReview
spec: { namespace: default }
