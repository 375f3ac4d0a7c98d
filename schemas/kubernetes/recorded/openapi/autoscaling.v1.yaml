# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.autoscaling.v1.CrossVersionObjectReference:
      type: object
      required:
        - kind
        - name
      properties:
        apiVersion: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
      x-kubernetes-map-type: atomic
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: autoscaling, kind: HorizontalPodAutoscaler, version: v1}
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec:
      type: object
      required:
        - maxReplicas
        - scaleTargetRef
      properties:
        maxReplicas: {type: integer, format: int32, default: 0}
        minReplicas: {type: integer, format: int32}
        scaleTargetRef: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v1.CrossVersionObjectReference'}]}
        targetCPUUtilizationPercentage: {type: integer, format: int32}
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus:
      type: object
      required:
        - currentReplicas
        - desiredReplicas
      properties:
        currentCPUUtilizationPercentage: {type: integer, format: int32}
        currentReplicas: {type: integer, format: int32, default: 0}
        desiredReplicas: {type: integer, format: int32, default: 0}
        lastScaleTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        observedGeneration: {type: integer, format: int64}
