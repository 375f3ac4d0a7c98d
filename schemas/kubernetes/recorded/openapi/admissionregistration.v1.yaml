# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.admissionregistration.v1.ApplyConfiguration:
      type: object
      properties:
        expression: {type: string}
    io.k8s.api.admissionregistration.v1.AuditAnnotation:
      type: object
      required:
        - key
        - valueExpression
      properties:
        key: {type: string, default: ''}
        valueExpression: {type: string, default: ''}
    io.k8s.api.admissionregistration.v1.ExpressionWarning:
      type: object
      required:
        - fieldRef
        - warning
      properties:
        fieldRef: {type: string, default: ''}
        warning: {type: string, default: ''}
    io.k8s.api.admissionregistration.v1.JSONPatch:
      type: object
      properties:
        expression: {type: string}
    io.k8s.api.admissionregistration.v1.MatchCondition:
      type: object
      required:
        - expression
        - name
      properties:
        expression: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.admissionregistration.v1.MatchResources:
      type: object
      properties:
        excludeResourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.NamedRuleWithOperations'}, x-kubernetes-list-type: atomic}
        matchPolicy: {type: string, enum: [Equivalent, Exact]}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        objectSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        resourceRules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.NamedRuleWithOperations'}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicy:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicySpec'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicy, version: v1}
    io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicyBinding:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicyBindingSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicyBinding, version: v1}
    io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicyBindingSpec:
      type: object
      properties:
        matchResources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources'}]}
        paramRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ParamRef'}]}
        policyName: {type: string}
    io.k8s.api.admissionregistration.v1.MutatingAdmissionPolicySpec:
      type: object
      properties:
        failurePolicy: {type: string, enum: [Fail, Ignore]}
        matchConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        matchConstraints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources'}]}
        mutations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.Mutation'}, x-kubernetes-list-type: atomic}
        paramKind: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ParamKind'}]}
        reinvocationPolicy: {type: string, enum: [IfNeeded, Never]}
        variables: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.Variable'}, x-kubernetes-list-type: atomic}
    io.k8s.api.admissionregistration.v1.MutatingWebhook:
      type: object
      required:
        - admissionReviewVersions
        - clientConfig
        - name
        - sideEffects
      properties:
        admissionReviewVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        clientConfig: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.WebhookClientConfig'}]}
        failurePolicy: {type: string, enum: [Fail, Ignore]}
        matchConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        matchPolicy: {type: string, enum: [Equivalent, Exact]}
        name: {type: string, default: ''}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        objectSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        reinvocationPolicy: {type: string}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.RuleWithOperations'}, x-kubernetes-list-type: atomic}
        sideEffects: {type: string, enum: [None, NoneOnDryRun, Some, Unknown]}
        timeoutSeconds: {type: integer, format: int32}
    io.k8s.api.admissionregistration.v1.MutatingWebhookConfiguration:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        webhooks: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MutatingWebhook'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration, version: v1}
    io.k8s.api.admissionregistration.v1.Mutation:
      type: object
      required:
        - patchType
      properties:
        applyConfiguration: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ApplyConfiguration'}]}
        jsonPatch: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.JSONPatch'}]}
        patchType: {type: string, default: '', enum: [ApplyConfiguration, JSONPatch]}
    io.k8s.api.admissionregistration.v1.NamedRuleWithOperations:
      type: object
      properties:
        apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        apiVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        operations: {type: array, items: {type: string, enum: ['*', CONNECT, CREATE, DELETE, UPDATE]}, x-kubernetes-list-type: atomic}
        resourceNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        scope: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1.ParamKind:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1.ParamRef:
      type: object
      properties:
        name: {type: string}
        namespace: {type: string}
        parameterNotFoundAction: {type: string}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1.RuleWithOperations:
      type: object
      properties:
        apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        apiVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        operations: {type: array, items: {type: string, enum: ['*', CONNECT, CREATE, DELETE, UPDATE]}, x-kubernetes-list-type: atomic}
        resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        scope: {type: string}
    io.k8s.api.admissionregistration.v1.ServiceReference:
      type: object
      required:
        - name
        - namespace
      properties:
        name: {type: string, default: ''}
        namespace: {type: string, default: ''}
        path: {type: string}
        port: {type: integer, format: int32}
    io.k8s.api.admissionregistration.v1.TypeChecking:
      type: object
      properties:
        expressionWarnings: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ExpressionWarning'}, x-kubernetes-list-type: atomic}
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicy:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicy, version: v1}
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBinding:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: ValidatingAdmissionPolicyBinding, version: v1}
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec:
      type: object
      properties:
        matchResources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources'}]}
        paramRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ParamRef'}]}
        policyName: {type: string}
        validationActions: {type: array, items: {type: string, enum: [Audit, Deny, Warn]}, x-kubernetes-list-type: set}
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec:
      type: object
      properties:
        auditAnnotations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.AuditAnnotation'}, x-kubernetes-list-type: atomic}
        failurePolicy: {type: string, enum: [Fail, Ignore]}
        matchConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        matchConstraints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources'}]}
        paramKind: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ParamKind'}]}
        validations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.Validation'}, x-kubernetes-list-type: atomic}
        variables: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.Variable'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map}
        observedGeneration: {type: integer, format: int64}
        typeChecking: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.TypeChecking'}]}
    io.k8s.api.admissionregistration.v1.ValidatingWebhook:
      type: object
      required:
        - admissionReviewVersions
        - clientConfig
        - name
        - sideEffects
      properties:
        admissionReviewVersions: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        clientConfig: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.WebhookClientConfig'}]}
        failurePolicy: {type: string, enum: [Fail, Ignore]}
        matchConditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        matchPolicy: {type: string, enum: [Equivalent, Exact]}
        name: {type: string, default: ''}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        objectSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.RuleWithOperations'}, x-kubernetes-list-type: atomic}
        sideEffects: {type: string, enum: [None, NoneOnDryRun, Some, Unknown]}
        timeoutSeconds: {type: integer, format: int32}
    io.k8s.api.admissionregistration.v1.ValidatingWebhookConfiguration:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        webhooks: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingWebhook'}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, version: v1}
    io.k8s.api.admissionregistration.v1.Validation:
      type: object
      required:
        - expression
      properties:
        expression: {type: string, default: ''}
        message: {type: string}
        messageExpression: {type: string}
        reason: {type: string}
    io.k8s.api.admissionregistration.v1.Variable:
      type: object
      required:
        - expression
        - name
      properties:
        expression: {type: string, default: ''}
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1.WebhookClientConfig:
      type: object
      properties:
        caBundle: {type: string, format: byte}
        service: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1.ServiceReference'}]}
        url: {type: string}
