# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.scheduling.v1.PriorityClass:
      type: object
      required:
        - value
      properties:
        apiVersion: {type: string}
        description: {type: string}
        globalDefault: {type: boolean}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        preemptionPolicy: {type: string, enum: [Never, PreemptLowerPriority]}
        value: {type: integer, format: int32, default: 0}
      x-kubernetes-group-version-kind:
        - {group: scheduling.k8s.io, kind: PriorityClass, version: v1}
    io.k8s.api.scheduling.v1.WorkloadPodGroupAllDisruptionMode:
      type: object
    io.k8s.api.scheduling.v1.WorkloadPodGroupBasicSchedulingPolicy:
      type: object
    io.k8s.api.scheduling.v1.WorkloadPodGroupDisruptionMode:
      type: object
      properties:
        all: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupAllDisruptionMode'}]}
        single: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupSingleDisruptionMode'}]}
    io.k8s.api.scheduling.v1.WorkloadPodGroupGangSchedulingPolicy:
      type: object
      properties:
        minCount: {type: integer, format: int32}
    io.k8s.api.scheduling.v1.WorkloadPodGroupResourceClaim:
      type: object
      required:
        - name
      properties:
        name: {type: string}
        resourceClaimName: {type: string}
        resourceClaimTemplateName: {type: string}
    io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingConstraints:
      type: object
      properties:
        topology: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadTopologyConstraint'}, x-kubernetes-list-type: atomic}
    io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingPolicy:
      type: object
      properties:
        basic: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupBasicSchedulingPolicy'}]}
        gang: {allOf: [{$ref: '#/components/schemas/io.k8s.api.scheduling.v1.WorkloadPodGroupGangSchedulingPolicy'}]}
    io.k8s.api.scheduling.v1.WorkloadPodGroupSingleDisruptionMode:
      type: object
    io.k8s.api.scheduling.v1.WorkloadTopologyConstraint:
      type: object
      required:
        - key
      properties:
        key: {type: string}
