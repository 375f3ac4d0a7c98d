# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.autoscaling.v2.ContainerResourceMetricSource:
      type: object
      required:
        - container
        - name
        - target
      properties:
        container: {type: string, default: ''}
        name: {type: string, default: ''}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget'}]}
    io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus:
      type: object
      required:
        - container
        - current
        - name
      properties:
        container: {type: string, default: ''}
        current: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus'}]}
        name: {type: string, default: ''}
    io.k8s.api.autoscaling.v2.CrossVersionObjectReference:
      type: object
      required:
        - kind
        - name
      properties:
        apiVersion: {type: string}
        kind: {type: string, default: ''}
        name: {type: string, default: ''}
    io.k8s.api.autoscaling.v2.ExternalMetricSource:
      type: object
      required:
        - metric
        - target
      properties:
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget'}]}
    io.k8s.api.autoscaling.v2.ExternalMetricStatus:
      type: object
      required:
        - current
        - metric
      properties:
        current: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus'}]}
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
    io.k8s.api.autoscaling.v2.HPAScalingPolicy:
      type: object
      required:
        - periodSeconds
        - type
        - value
      properties:
        periodSeconds: {type: integer, format: int32, default: 0}
        type: {type: string, default: ''}
        value: {type: integer, format: int32, default: 0}
    io.k8s.api.autoscaling.v2.HPAScalingRules:
      type: object
      properties:
        policies: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingPolicy'}, x-kubernetes-list-type: atomic}
        selectPolicy: {type: string}
        stabilizationWindowSeconds: {type: integer, format: int32}
        tolerance: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: autoscaling, kind: HorizontalPodAutoscaler, version: v2}
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior:
      type: object
      properties:
        scaleDown: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingRules'}]}
        scaleUp: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingRules'}]}
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        observedGeneration: {type: integer, format: int64}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec:
      type: object
      required:
        - maxReplicas
        - scaleTargetRef
      properties:
        behavior: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior'}]}
        maxReplicas: {type: integer, format: int32, default: 0}
        metrics: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricSpec'}, x-kubernetes-list-type: atomic}
        minReplicas: {type: integer, format: int32}
        scaleTargetRef: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference'}]}
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus:
      type: object
      required:
        - desiredReplicas
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        currentMetrics: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricStatus'}, x-kubernetes-list-type: atomic}
        currentReplicas: {type: integer, format: int32}
        desiredReplicas: {type: integer, format: int32, default: 0}
        lastScaleTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        observedGeneration: {type: integer, format: int64}
    io.k8s.api.autoscaling.v2.MetricIdentifier:
      type: object
      required:
        - name
      properties:
        name: {type: string, default: ''}
        selector: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector'}]}
    io.k8s.api.autoscaling.v2.MetricSpec:
      type: object
      required:
        - type
      properties:
        containerResource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ContainerResourceMetricSource'}]}
        external: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ExternalMetricSource'}]}
        object: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ObjectMetricSource'}]}
        pods: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.PodsMetricSource'}]}
        resource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ResourceMetricSource'}]}
        type: {type: string, default: ''}
    io.k8s.api.autoscaling.v2.MetricStatus:
      type: object
      required:
        - type
      properties:
        containerResource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus'}]}
        external: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ExternalMetricStatus'}]}
        object: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ObjectMetricStatus'}]}
        pods: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.PodsMetricStatus'}]}
        resource: {allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.ResourceMetricStatus'}]}
        type: {type: string, default: ''}
    io.k8s.api.autoscaling.v2.MetricTarget:
      type: object
      required:
        - type
      properties:
        averageUtilization: {type: integer, format: int32}
        averageValue: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        type: {type: string, default: ''}
        value: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.autoscaling.v2.MetricValueStatus:
      type: object
      properties:
        averageUtilization: {type: integer, format: int32}
        averageValue: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
        value: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity'}]}
    io.k8s.api.autoscaling.v2.ObjectMetricSource:
      type: object
      required:
        - describedObject
        - metric
        - target
      properties:
        describedObject: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference'}]}
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget'}]}
    io.k8s.api.autoscaling.v2.ObjectMetricStatus:
      type: object
      required:
        - current
        - describedObject
        - metric
      properties:
        current: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus'}]}
        describedObject: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference'}]}
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
    io.k8s.api.autoscaling.v2.PodsMetricSource:
      type: object
      required:
        - metric
        - target
      properties:
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget'}]}
    io.k8s.api.autoscaling.v2.PodsMetricStatus:
      type: object
      required:
        - current
        - metric
      properties:
        current: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus'}]}
        metric: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier'}]}
    io.k8s.api.autoscaling.v2.ResourceMetricSource:
      type: object
      required:
        - name
        - target
      properties:
        name: {type: string, default: ''}
        target: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget'}]}
    io.k8s.api.autoscaling.v2.ResourceMetricStatus:
      type: object
      required:
        - current
        - name
      properties:
        current: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus'}]}
        name: {type: string, default: ''}
