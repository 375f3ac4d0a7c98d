# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.policy.v1.PodDisruptionBudget:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.policy.v1.PodDisruptionBudgetSpec: {}
  io.k8s.api.policy.v1.PodDisruptionBudgetStatus:
    zeroOmitted: [observedGeneration]
    zeroFilled: [currentHealthy, desiredHealthy, disruptionsAllowed, expectedPods]
