# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.storagemigration.v1.StorageVersionMigration:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storagemigration.v1.StorageVersionMigrationSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.storagemigration.v1.StorageVersionMigrationStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: storagemigration.k8s.io, kind: StorageVersionMigration, version: v1}
    io.k8s.api.storagemigration.v1.StorageVersionMigrationSpec:
      type: object
      required:
        - resource
      properties:
        resource: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.GroupResource'}]}
    io.k8s.api.storagemigration.v1.StorageVersionMigrationStatus:
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        resourceVersion: {type: string}
