# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.coordination.v1.Lease:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.coordination.v1.LeaseSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: coordination.k8s.io, kind: Lease, version: v1}
    io.k8s.api.coordination.v1.LeaseSpec:
      type: object
      properties:
        acquireTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
        holderIdentity: {type: string}
        leaseDurationSeconds: {type: integer, format: int32}
        leaseTransitions: {type: integer, format: int32}
        preferredHolder: {type: string}
        renewTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime'}]}
        strategy: {type: string}
