# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.node.v1.Overhead:
      type: object
      properties:
        podFixed: {type: object, additionalProperties: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}}
    io.k8s.api.node.v1.RuntimeClass:
      type: object
      required:
        - handler
      properties:
        apiVersion: {type: string}
        handler: {type: string, default: ''}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        overhead: {allOf: [{$ref: '#/components/schemas/io.k8s.api.node.v1.Overhead'}]}
        scheduling: {allOf: [{$ref: '#/components/schemas/io.k8s.api.node.v1.Scheduling'}]}
      x-kubernetes-group-version-kind:
        - {group: node.k8s.io, kind: RuntimeClass, version: v1}
    io.k8s.api.node.v1.Scheduling:
      type: object
      properties:
        nodeSelector: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
        tolerations: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.core.v1.Toleration'}, x-kubernetes-list-type: atomic}
