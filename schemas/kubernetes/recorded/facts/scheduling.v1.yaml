# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.scheduling.v1.PriorityClass:
    zeroOmitted: [description, globalDefault]
    zeroFilled: [metadata, value]
    defaults: {preemptionPolicy: PreemptLowerPriority}
  io.k8s.api.scheduling.v1.WorkloadPodGroupDisruptionMode: {}
  io.k8s.api.scheduling.v1.WorkloadPodGroupGangSchedulingPolicy: {}
  io.k8s.api.scheduling.v1.WorkloadPodGroupResourceClaim:
    zeroFilled: [name]
  io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingConstraints: {}
  io.k8s.api.scheduling.v1.WorkloadPodGroupSchedulingPolicy: {}
  io.k8s.api.scheduling.v1.WorkloadTopologyConstraint:
    zeroFilled: [key]
