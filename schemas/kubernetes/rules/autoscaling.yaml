# HorizontalPodAutoscalers. The server checks both versions in the shape of v2.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  autoscaling.v1.HorizontalPodAutoscaler:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  autoscaling.v2.HorizontalPodAutoscaler:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }

  autoscaling.v1.HorizontalPodAutoscalerSpec:
    checks:
      - { for: minReplicas|maxReplicas, minimum: 1 }
      - &replicasInOrder { for: maxReplicas, rule: self >= owner.minReplicas, message: may not be below minReplicas }
      - &targetHasGroup
        for: scaleTargetRef
        since: '1.34'
        when: self.kind != 'ReplicationController'
        rule: self.apiVersion.indexOf('/') > 0
        at: apiVersion
        message: must name the group of the target, as apps/v1 does
      - { for: targetCPUUtilizationPercentage, minimum: 1, field: '/spec.metrics[0].resource.target.averageUtilization' }

  autoscaling.v2.HorizontalPodAutoscalerSpec:
    checks:
      - { for: maxReplicas, minimum: 1 }
      - { for: minReplicas, minimum: 0 }
      - for: minReplicas
        withoutGate: HPAScaleToZero
        rule: self != 0
        message: must be at least 1, unless the cluster has the feature gate HPAScaleToZero
      - when: self.minReplicas == 0
        rule: self.metrics.exists(metric, metric.type in ['Object', 'External'])
        at: metrics
        reason: Forbidden
        message: minReplicas 0 needs a metric of the type Object or External
      - *replicasInOrder
      - *targetHasGroup

  autoscaling.v1.CrossVersionObjectReference:
    checks: &reference
      - required: [kind, name]
      - { for: kind|name, format: pathSegmentName }
      - { for: apiVersion, since: '1.34', rule: size(self.split('/')) <= 2, message: may have only one slash }

  autoscaling.v2.CrossVersionObjectReference:
    checks: *reference

  autoscaling.v2.MetricSpec:
    checks:
      - required: [type]
      - { for: type, enum: [ContainerResource, External, Object, Pods, Resource] }
      - { when: self.type == 'Object', required: [object], forbidden: [external, pods, resource, containerResource] }
      - { when: self.type == 'External', required: [external], forbidden: [object, pods, resource, containerResource] }
      - { when: self.type == 'Pods', required: [pods], forbidden: [object, external, resource, containerResource] }
      - { when: self.type == 'Resource', required: [resource], forbidden: [object, external, pods, containerResource] }
      - { when: self.type == 'ContainerResource', required: [containerResource], forbidden: [object, external, pods, resource] }

  autoscaling.v2.ObjectMetricSource:
    checks:
      - &someValue { for: target, atLeastOne: [value, averageValue], at: averageValue }

  autoscaling.v2.ExternalMetricSource:
    checks:
      - *someValue
      - { for: target, atMostOne: [averageValue, value] }

  autoscaling.v2.PodsMetricSource:
    checks:
      - { for: target, required: [averageValue] }

  autoscaling.v2.ResourceMetricSource:
    checks:
      - required: [name]
      - &someAverage { for: target, atLeastOne: [averageUtilization, averageValue], at: averageUtilization }
      - &oneAverage { for: target, atMostOne: [averageUtilization, averageValue] }

  autoscaling.v2.ContainerResourceMetricSource:
    checks:
      - required: [name, container]
      - { for: name, format: containerResourceName }
      - { for: container, format: dns1123Label }
      - *someAverage
      - *oneAverage

  autoscaling.v2.MetricIdentifier:
    unchecked: [selector]
    checks:
      - required: [name]
      - { for: name, format: pathSegmentName }

  autoscaling.v2.MetricTarget:
    checks:
      - required: [type]
      - { for: type, enum: [Utilization, Value, AverageValue], reason: Invalid }
      - { for: value|averageValue, rule: "quantity(self).isGreaterThan(quantity('0'))", message: must be greater than zero }
      - { for: averageUtilization, minimum: 1 }

  autoscaling.v2.HorizontalPodAutoscalerBehavior:
    completedBy: completeScalingBehavior

  autoscaling.v2.HPAScalingRules:
    checks:
      - { for: stabilizationWindowSeconds, minimum: 0, maximum: 3600 }
      - { for: selectPolicy, enum: [Disabled, Max, Min] }
      - { for: tolerance, rule: sign(quantity(self)) >= 0, message: may not be negative }

  autoscaling.v2.HPAScalingPolicy:
    checks:
      - { for: type, enum: [Percent, Pods] }
      - { for: value, minimum: 1 }
      - { for: periodSeconds, minimum: 1, maximum: 1800 }
