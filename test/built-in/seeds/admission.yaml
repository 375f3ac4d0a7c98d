apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: checks }
webhooks:
  - name: check.example.test
    clientConfig: { service: { namespace: nowhere, name: absent, path: /check/pods, port: 8443 }, caBundle: AAEC }
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 5
    namespaceSelector: { matchLabels: { checked: 'yes' } }
    matchConditions: [{ name: named, expression: has(object.metadata.name) }]
    rules: [{ operations: [CREATE, UPDATE], apiGroups: [''], apiVersions: [v1], resources: [pods, pods/log], scope: Namespaced }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: changes }
webhooks:
  - name: change.example.test
    clientConfig: { url: 'https://change.example.test:8443/pods' }
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    matchPolicy: Exact
    reinvocationPolicy: IfNeeded
    rules: [{ operations: ['*'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*', 'pods/*', '*/scale'] }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: { name: replicas }
spec:
  failurePolicy: Fail
  paramKind: { apiVersion: example.com/v1, kind: Limit }
  matchConstraints:
    resourceRules: [{ operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments] }]
    excludeResourceRules: [{ operations: ['*'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*'], resourceNames: [shop] }]
  matchConditions: [{ name: named, expression: has(object.metadata.name) }]
  variables: [{ name: replicas, expression: 'object.spec.?replicas.orValue(1)' }]
  validations: [{ expression: object.spec.replicas < 5, message: Too many, messageExpression: "'Too many'", reason: Invalid }]
  auditAnnotations: [{ key: replicas, valueExpression: string(object.spec.replicas) }]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: replicas }
spec:
  policyName: replicas
  validationActions: [Deny, Audit]
  paramRef: { name: limit, namespace: shop, parameterNotFoundAction: Deny }
  matchResources: { matchPolicy: Exact, objectSelector: { matchLabels: { app: shop } } }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.metrics.example.test }
spec:
  group: metrics.example.test
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 10
  service: { namespace: nowhere, name: absent, port: 8443 }
  insecureSkipTLSVerify: true
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: shop }
spec:
  priorityLevelConfiguration: { name: shop }
  matchingPrecedence: 500
  distinguisherMethod: { type: ByUser }
  rules:
    - subjects:
        - { kind: User, user: { name: clerk } }
        - { kind: Group, group: { name: clerks } }
        - { kind: ServiceAccount, serviceAccount: { namespace: shop, name: shop } }
      resourceRules: [{ verbs: [get, list], apiGroups: [''], resources: [pods], namespaces: [shop] }]
      nonResourceRules: [{ verbs: ['*'], nonResourceURLs: [/metrics, /healthz/*] }]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: shop }
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 10
    lendablePercent: 20
    borrowingLimitPercent: 50
    limitResponse: { type: Queue, queuing: { queues: 128, handSize: 4, queueLengthLimit: 20 } }
