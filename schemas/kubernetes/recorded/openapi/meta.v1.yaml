# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.apimachinery.pkg.apis.meta.v1.Condition:
      type: object
      required:
        - lastTransitionTime
        - message
        - reason
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string, default: ''}
        observedGeneration: {type: integer, format: int64}
        reason: {type: string, default: ''}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement:
      type: object
      required:
        - key
        - operator
      properties:
        key: {type: string, default: ''}
        operator: {type: string, default: ''}
        values: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1:
      type: object
    io.k8s.apimachinery.pkg.apis.meta.v1.GroupResource:
      type: object
      required:
        - group
        - resource
      properties:
        group: {type: string, default: ''}
        resource: {type: string, default: ''}
    io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector:
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement'}, x-kubernetes-list-type: atomic}
        matchLabels: {type: object, additionalProperties: {type: string}}
      x-kubernetes-map-type: atomic
    io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement:
      type: object
      required:
        - key
        - operator
      properties:
        key: {type: string, default: ''}
        operator: {type: string, default: ''}
        values: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
    io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry:
      type: object
      properties:
        apiVersion: {type: string}
        fieldsType: {type: string}
        fieldsV1: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1'}]}
        manager: {type: string}
        operation: {type: string}
        subresource: {type: string}
        time: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
    io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime:
      type: string
      format: date-time
    io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta:
      type: object
      properties:
        annotations: {type: object, additionalProperties: {type: string}}
        creationTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        deletionGracePeriodSeconds: {type: integer, format: int64}
        deletionTimestamp: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        finalizers: {type: array, items: {type: string}, x-kubernetes-list-type: set, x-kubernetes-patch-strategy: merge}
        generateName: {type: string}
        generation: {type: integer, format: int64}
        labels: {type: object, additionalProperties: {type: string}}
        managedFields: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry'}, x-kubernetes-list-type: atomic}
        name: {type: string}
        namespace: {type: string}
        ownerReferences: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference'}, x-kubernetes-list-map-keys: [uid], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: uid, x-kubernetes-patch-strategy: merge}
        resourceVersion: {type: string}
        selfLink: {type: string}
        uid: {type: string}
    io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference:
      type: object
      required:
        - apiVersion
        - kind
        - name
        - uid
      properties:
        apiVersion: {type: string, default: ''}
        blockOwnerDeletion: {type: boolean}
        controller: {type: boolean}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
        uid: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.apimachinery.pkg.apis.meta.v1.Time:
      type: string
      format: date-time
