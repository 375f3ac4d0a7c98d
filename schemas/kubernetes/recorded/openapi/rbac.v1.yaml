# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.rbac.v1.AggregationRule:
      type: object
      properties:
        clusterRoleSelectors: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}, x-kubernetes-list-type: atomic}
    io.k8s.api.rbac.v1.ClusterRole:
      type: object
      properties:
        aggregationRule: {allOf: [{$ref: '#/components/schemas/io.k8s.api.rbac.v1.AggregationRule'}]}
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.rbac.v1.PolicyRule'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: rbac.authorization.k8s.io, kind: ClusterRole, version: v1}
    io.k8s.api.rbac.v1.ClusterRoleBinding:
      type: object
      required:
        - roleRef
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        roleRef: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.rbac.v1.RoleRef'}]}
        subjects: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.rbac.v1.Subject'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: rbac.authorization.k8s.io, kind: ClusterRoleBinding, version: v1}
    io.k8s.api.rbac.v1.PolicyRule:
      type: object
      required:
        - verbs
      properties:
        apiGroups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        nonResourceURLs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        resourceNames: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        resources: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        verbs: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.api.rbac.v1.Role:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        rules: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.rbac.v1.PolicyRule'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: rbac.authorization.k8s.io, kind: Role, version: v1}
    io.k8s.api.rbac.v1.RoleBinding:
      type: object
      required:
        - roleRef
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        roleRef: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.rbac.v1.RoleRef'}]}
        subjects: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.rbac.v1.Subject'}, x-kubernetes-list-type: atomic}
      x-kubernetes-group-version-kind:
        - {group: rbac.authorization.k8s.io, kind: RoleBinding, version: v1}
    io.k8s.api.rbac.v1.RoleRef:
      type: object
      required:
        - apiGroup
        - kind
        - name
      properties:
        apiGroup: {type: string, default: ''}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.rbac.v1.Subject:
      type: object
      required:
        - kind
        - name
      properties:
        apiGroup: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
        namespace: {type: string}
      x-kubernetes-map-type: atomic
