# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.autoscaling.v1.CrossVersionObjectReference:
    zeroOmitted: [apiVersion]
    zeroFilled: [kind, name]
  io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec:
    zeroFilled: [maxReplicas, scaleTargetRef]
    defaults: {minReplicas: 1, targetCPUUtilizationPercentage: 80}
  io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus:
    zeroFilled: [currentReplicas, desiredReplicas]
