# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.admissionregistration.v1beta1.ApplyConfiguration:
      type: object
      properties:
        expression: {type: string}
    io.k8s.api.admissionregistration.v1beta1.JSONPatch:
      type: object
      properties:
        expression: {type: string}
    io.k8s.api.admissionregistration.v1beta1.MatchCondition:
      type: object
      required:
        - expression
        - name
      properties:
        expression: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.admissionregistration.v1beta1.MatchResources:
      type: object
      properties:
        excludeResourceRules: {type: array, items: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations'}]}, x-kubernetes-list-type: atomic}
        matchPolicy: {type: string}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        objectSelector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
        resourceRules: {type: array, items: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations'}]}, x-kubernetes-list-type: atomic}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicy:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicySpec'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicy, version: v1beta1}
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: admissionregistration.k8s.io, kind: MutatingAdmissionPolicyBinding, version: v1beta1}
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec:
      type: object
      properties:
        matchResources: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchResources'}]}
        paramRef: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ParamRef'}]}
        policyName: {type: string}
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicySpec:
      type: object
      properties:
        failurePolicy: {type: string}
        matchConditions: {type: array, items: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchCondition'}]}, x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: name, x-kubernetes-patch-strategy: merge}
        matchConstraints: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchResources'}]}
        mutations: {type: array, items: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.Mutation'}]}, x-kubernetes-list-type: atomic}
        paramKind: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ParamKind'}]}
        reinvocationPolicy: {type: string}
        variables: {type: array, items: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.Variable'}]}, x-kubernetes-list-type: atomic}
    io.k8s.api.admissionregistration.v1beta1.Mutation:
      type: object
      required:
        - patchType
      properties:
        applyConfiguration: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ApplyConfiguration'}]}
        jsonPatch: {allOf: [{$ref: '#/components/schemas/io.k8s.api.admissionregistration.v1beta1.JSONPatch'}]}
        patchType: {type: string, default: '', enum: [ApplyConfiguration, JSONPatch]}
    io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations:
      type: object
      properties:
        apiGroups: {type: array, items: {type: string, default: ''}, x-kubernetes-list-type: atomic}
        apiVersions: {type: array, items: {type: string, default: ''}, x-kubernetes-list-type: atomic}
        operations: {type: array, items: {type: string, default: '', enum: ['*', CONNECT, CREATE, DELETE, UPDATE]}, x-kubernetes-list-type: atomic}
        resourceNames: {type: array, items: {type: string, default: ''}, x-kubernetes-list-type: atomic}
        resources: {type: array, items: {type: string, default: ''}, x-kubernetes-list-type: atomic}
        scope: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1beta1.ParamKind:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1beta1.ParamRef:
      type: object
      properties:
        name: {type: string}
        namespace: {type: string}
        parameterNotFoundAction: {type: string}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
      x-kubernetes-map-type: atomic
    io.k8s.api.admissionregistration.v1beta1.Variable:
      type: object
      required:
        - expression
        - name
      properties:
        expression: {type: string, default: ''}
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
