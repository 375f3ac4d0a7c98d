# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.autoscaling.v2.ContainerResourceMetricSource:
    zeroFilled: [container, name, target]
  io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus:
    zeroFilled: [container, current, name]
  io.k8s.api.autoscaling.v2.CrossVersionObjectReference:
    zeroOmitted: [apiVersion]
    zeroFilled: [kind, name]
  io.k8s.api.autoscaling.v2.ExternalMetricSource:
    zeroFilled: [metric, target]
  io.k8s.api.autoscaling.v2.ExternalMetricStatus:
    zeroFilled: [current, metric]
  io.k8s.api.autoscaling.v2.HPAScalingPolicy:
    zeroFilled: [periodSeconds, type, value]
  io.k8s.api.autoscaling.v2.HPAScalingRules:
    defaults: {selectPolicy: Max}
    history: {tolerance: {since: '1.33'}}
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior:
    zeroFilled: [scaleDown, scaleUp]
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
    history: {observedGeneration: {since: '1.37'}}
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec:
    zeroFilled: [maxReplicas, scaleTargetRef]
    defaults: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}], minReplicas: 1}
  io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus:
    zeroOmitted: [currentReplicas]
    zeroFilled: [desiredReplicas]
    nullFilled: [currentMetrics]
  io.k8s.api.autoscaling.v2.MetricIdentifier:
    zeroFilled: [name]
  io.k8s.api.autoscaling.v2.MetricSpec:
    zeroFilled: [type]
  io.k8s.api.autoscaling.v2.MetricStatus:
    zeroFilled: [type]
  io.k8s.api.autoscaling.v2.MetricTarget:
    zeroFilled: [type]
  io.k8s.api.autoscaling.v2.MetricValueStatus: {}
  io.k8s.api.autoscaling.v2.ObjectMetricSource:
    zeroFilled: [describedObject, metric, target]
  io.k8s.api.autoscaling.v2.ObjectMetricStatus:
    zeroFilled: [current, describedObject, metric]
  io.k8s.api.autoscaling.v2.PodsMetricSource:
    zeroFilled: [metric, target]
  io.k8s.api.autoscaling.v2.PodsMetricStatus:
    zeroFilled: [current, metric]
  io.k8s.api.autoscaling.v2.ResourceMetricSource:
    zeroFilled: [name, target]
  io.k8s.api.autoscaling.v2.ResourceMetricStatus:
    zeroFilled: [current, name]
