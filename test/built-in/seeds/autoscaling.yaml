apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: simple }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop }
  minReplicas: 2
  maxReplicas: 5
  targetCPUUtilizationPercentage: 70
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: resources }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop }
  minReplicas: 2
  maxReplicas: 5
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - type: ContainerResource
      containerResource: { name: memory, container: web, target: { type: AverageValue, averageValue: 1Gi } }
  behavior:
    scaleDown: { stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{ type: Pods, value: 1, periodSeconds: 60 }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: custom }
spec:
  scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: shop }
  maxReplicas: 5
  metrics:
    - { type: Pods, pods: { metric: { name: requests }, target: { type: AverageValue, averageValue: '10' } } }
    - type: Object
      object:
        describedObject: { apiVersion: v1, kind: Service, name: shop }
        metric: { name: requests }
        target: { type: Value, value: 2k }
    - type: External
      external: { metric: { name: queue, selector: { matchLabels: { queue: orders } } }, target: { type: Value, value: '30' } }
